cni: cilium
disable-kube-proxy: true
tls-san+: second.example.com
