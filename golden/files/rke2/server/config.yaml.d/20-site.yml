tls-san+: [third.example.com]
kubelet-arg: [max-pods=180]
