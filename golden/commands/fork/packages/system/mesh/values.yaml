replicas: 1
retired: true
labels: {team: net}
greeting: "{{ .Values.fromDefault }}"
peers:
- {name: a}
tunnel: {mtu: 1400}
