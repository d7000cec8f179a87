extends: base.spec
gitops: {source: {name: fleet, url: "https://git.example.com/fleet.git"}}
postInstall: [more.yaml]
rootTenant: {apps: {Redis: {cache: {}}}}
tenants:
  acme:
    etcd: true
    resourceQuotas: {cpu: 64, memory: 256Gi}
    apps: {Etcd: {etcd: {size: 8Gi}}}
    tenants:
      dev:
        apps:
          Kubernetes: {apps: {}}
          KubernetesNodes: {apps-md0: {cluster: apps, minReplicas: 2}}
          VMDisk: {web: {storage: 40Gi}}
          VMInstance: {web: {disks: [{name: web}], external: true}}
      prod: {resourceQuotas: {cpu: 16}}
