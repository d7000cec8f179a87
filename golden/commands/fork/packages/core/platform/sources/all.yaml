apiVersion: cozystack.io/v1alpha1
kind: PackageSource
metadata: {name: cozystack.networking}
spec:
  variants:
  - name: kubeovn-cilium-generic
    components:
    - {name: cilium, path: system/cilium, install: {namespace: cozy-cilium}}
---
apiVersion: cozystack.io/v1alpha1
kind: PackageSource
metadata: {name: cozystack.mesh}
spec:
  variants:
  - name: default
    dependsOn: [cozystack.networking]
    components:
    - {name: mesh, path: system/mesh, install: {namespace: cozy-mesh}}
