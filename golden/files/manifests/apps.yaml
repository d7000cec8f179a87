apiVersion: apps.cozystack.io/v1alpha1
kind: Tenant
metadata: {name: dev, namespace: tenant-acme}
spec: {monitoring: false, resourceQuotas: {cpu: 16}}
---
apiVersion: apps.cozystack.io/v1alpha1
kind: Bucket
metadata: {name: assets, namespace: tenant-acme-dev}
---
apiVersion: apps.cozystack.io/v1alpha1
kind: MariaDB
metadata: {name: shop}
spec: {replicas: 2, users: {shop: {password: hunter22, maxUserConnections: 10}}}
---
apiVersion: apps.cozystack.io/v1alpha1
kind: VMDisk
metadata: {name: web, namespace: tenant-acme}
spec: {storage: 20Gi, source: {image: {name: ubuntu-24.04}}}
