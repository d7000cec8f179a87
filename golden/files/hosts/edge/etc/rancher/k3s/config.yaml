node-name: edge1
node-ip: 10.4.0.11
cluster-init: true
tls-san: [10.4.0.5]
