{{- define "image" -}}
{{ .image.repository }}:{{ (index .root.Values "image-tag") | default "}}" }}
{{- end }}
{{- define "walk" }}{{ range . }}{{ include "walk" . }}{{ end }}{{ end }}
{{- define "by.computed.name" }}{{ .Values.fromHelper }}{{ end }}
