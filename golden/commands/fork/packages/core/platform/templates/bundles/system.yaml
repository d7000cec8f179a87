{{ include "package" (list "cozystack.networking" $) }}
{{ include "package.optional" (list "cozystack.mesh" $) }}
zone: {{ .Values.mesh.zone }}
