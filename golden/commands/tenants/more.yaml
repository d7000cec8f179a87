apiVersion: v1
kind: ConfigMap
metadata: {name: early, namespace: default}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: late, namespace: tenant-acme-dev}
