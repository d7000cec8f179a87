wire: {{ .Values.mtu }} {{ .Values.cipher }} {{ .Values.global.registry }}
