apiVersion: v2
name: harbour
type: application
version: 0.1.0
templateOptions: {talosVersion: v1.12, kubernetesVersion: v1.34.3, withSecrets: secrets.yaml, valueFiles: []}
