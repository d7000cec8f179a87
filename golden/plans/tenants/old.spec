extends: base.spec
tenants:
  acme:
    etcd: true
    apps:
      Postgres: {db: {size: 50Gi, resources: {cpu: 2}}}
      VMDisk: {web: {source: {upload: {}}}}
      VMInstance: {web: {disks: [{name: web}]}}
    tenants:
      dev: {apps: {Postgres: {db: {}}}}
