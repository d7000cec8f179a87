apiVersion: cozystack.io/v1alpha1
kind: Package
metadata:
  name: cozystack.cozystack-platform
  labels: {team: platform}
spec:
  variant: isp-full
  components:
    platform:
      values:
        publishing: {host: lab.example.net, apiServerEndpoint: "https://10.8.0.5:6443"}
        networking:
          kubeovn: {MASTER_NODES: 10.8.0.11}
