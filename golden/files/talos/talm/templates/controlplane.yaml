{{- include "harbour.config" . }}
