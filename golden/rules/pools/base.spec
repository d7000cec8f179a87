name: demo
cozystack: {version: 1.7.0}
kubernetes: {distro: k3s, version: 1.34.3}
publishing: {host: demo.example.com}
rules: {critical-fix: ignore, known-from-source: ignore}
storage:
  pools: {nvme: {type: zfs}, hdd: {type: lvm-thin}}
  defaultPool: nvme
nodes:
  cp1: {role: control-plane, address: 10.0.0.11, dataDisks: {nvme: [/dev/nvme1n1]}}
  w1..2: {address: 10.0.0.21..22, dataDisks: {nvme: [/dev/nvme1n1], hdd: [/dev/sdb]}}
