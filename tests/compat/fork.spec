extends: base.spec
name: fork
cozystack:
  version: 1.8.0
  catalog: released/catalog.yaml
  enable: [mesh]
  values: {mesh: {enabled: true}}
kubernetes: {distro: k3s, version: 1.34.3}
nodes:
  cp1: {role: control-plane, address: 10.0.0.10}
