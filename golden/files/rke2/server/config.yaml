node-name: fir
node-ip: 10.5.0.10
tls-san: [first.example.com]
kubelet-arg: max-pods=100
disable-kube-proxy: false
