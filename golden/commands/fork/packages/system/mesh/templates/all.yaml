{{/* .Values.inComment */}}
replicas: {{ .Values.replicas }}
labels: {{ toYaml .Values.labels | nindent 2 }}
checksum: {{ toYaml .Values | sha256sum }}
greeting: {{ tpl .Values.greeting $ }}
image: {{ include "image" (dict "image" .Values.agent.image "root" $) }}
tree: {{ include "walk" .Values.tree }}
{{- if.Values.logs.since }}
{{- else with .Values.probe }}
port: {{ .port }} {{ $.Values.fromRoot }}
{{- end }}
{{- range $position, $peer := .Values.peers }}
peer: {{ $peer.name }} {{ dig "tls" "secret" "" $peer }}
{{- end }}
{{- $settings := dict }}
{{- $_ := mergeOverwrite $settings .Values.settings }}
{{- $_ := set $settings "mode" .Values.mode }}
settings: {{ toJson $settings }}
{{- range list "east" "west" }}
{{ (get $.Values.sides .).weight }}
{{- end }}
{{- if and (hasKey .Values "legacy") (kindIs "string" .Values.either) }}{{ end }}
