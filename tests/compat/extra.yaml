apiVersion: v1
kind: ConfigMap
metadata: {name: extra, namespace: default}
data: {mode: "0644"}
