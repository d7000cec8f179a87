# Each kind of application, with the schema of its `spec` in $defs.
# Written by `python3 -m tools.generate cozystack`. docs/upstream.md describes the form.
# The facts come from the Cozystack project and the charts that it ships (Apache-2.0).
x-data:
  BootBox: {package: bootbox-application, plural: bootboxes, prefix: ""}
  Bucket:
    names: {is: [{longest: 43, object: Job, deletes: true}], since: 1.6.0, until: 1.7.1}
    package: bucket-application
    plural: buckets
    prefix: "bucket-"
  ClickHouse:
    names:
      is: [{longest: 34, object: CronJob, when: {backup.enabled: true, backup.schedule: true}}]
      until: 1.7.1
    package: clickhouse-application
    plural: clickhouses
    prefix: "clickhouse-"
  ComputePlane: {since: 1.7.0, package: computeplane-application, plural: computeplanes, prefix: ""}
  Etcd: {package: etcd-application, plural: etcds, prefix: ""}
  ExternalDNS: {package: external-dns-application, plural: externaldns, prefix: ""}
  FoundationDB: {package: foundationdb-application, plural: foundationdbs, prefix: "foundationdb-"}
  HTTPCache:
    until: 1.6.6
    names: [{longest: 38, object: Service}]
    package: http-cache-application
    plural: httpcaches
    prefix: "http-cache-"
  Harbor: {package: harbor-application, plural: harbors, prefix: "harbor-"}
  Info: {package: info-application, plural: infos, prefix: ""}
  Ingress: {package: ingress-application, plural: ingresses, prefix: ""}
  Kafka: {package: kafka-application, plural: kafkas, prefix: "kafka-"}
  Kubernetes:
    names: [{since: 1.6.0, until: 1.6.6, longest: 29, object: Job},
      {since: 1.7.0, longest: 32, object: Helm release},
      {until: 1.6.6, longest: 40, object: Job, deletes: true}]
    package: kubernetes-application
    plural: kuberneteses
    prefix: "kubernetes-"
  KubernetesNodes:
    since: 1.6.0
    package: kubernetes-nodes-application
    plural: kubernetesnodeses
    prefix: "kubernetes-nodes-"
  MariaDB:
    names: {is: [{longest: 37, object: CronJob, when: {backup.enabled: true}}], until: 1.7.1}
    package: mariadb-application
    plural: mariadbs
    prefix: "mariadb-"
  MongoDB: {package: mongodb-application, plural: mongodbs, prefix: "mongodb-"}
  Monitoring: {package: monitoring-application, plural: monitorings, prefix: ""}
  NATS: {package: nats-application, plural: natses, prefix: "nats-"}
  OpenBAO: {package: openbao-application, plural: openbaos, prefix: "openbao-"}
  OpenSearch: {package: opensearch-application, plural: opensearches, prefix: "opensearch-"}
  Postgres:
    names: [{longest: 41, object: Cluster, operator: true},
      {longest: 39, object: Service, when: {external: true}}]
    package: postgres-application
    plural: postgreses
    prefix: "postgres-"
  Qdrant:
    names: {is: [{longest: 41, object: Job, deletes: true}], since: 1.6.0, until: 1.7.1}
    package: qdrant-application
    plural: qdrants
    prefix: "qdrant-"
  RabbitMQ: {package: rabbitmq-application, plural: rabbitmqs, prefix: "rabbitmq-"}
  Redis:
    names: [{longest: 42, object: RedisFailover, operator: true},
      {longest: 45, object: Service, when: {external: true}}]
    package: redis-application
    plural: redises
    prefix: "redis-"
  SeaweedFS: {package: seaweedfs-application, plural: seaweedfses, prefix: ""}
  TCPBalancer: {package: tcp-balancer-application, plural: tcpbalancers, prefix: "tcp-balancer-"}
  Tenant: {package: tenant-application, plural: tenants, prefix: "tenant-"}
  VMDisk: {package: vm-disk-application, plural: vmdisks, prefix: "vm-disk-"}
  VMInstance: {package: vm-instance-application, plural: vminstances, prefix: "vm-instance-"}
  VPN: {package: vpn-application, plural: vpns, prefix: "vpn-"}
  Valkey: {since: 1.7.0, package: valkey-application, plural: valkeys, prefix: "valkey-"}
  VirtualPrivateCloud:
    package: virtualprivatecloud-application
    plural: virtualprivateclouds
    prefix: "virtualprivatecloud-"
$defs:
  BootBox:
    properties:
      machines:
        default: []
        items:
          properties:
            arch: {type: string}
            hostname: {type: string}
            ip:
              properties: {address: {type: string}, gateway: {type: string}, netmask: {type: string}}
              required: [address, gateway, netmask]
              type: object
            leaseTime: {type: integer}
            mac: {items: {type: string}, type: array}
            nameServers: {items: {type: string}, type: array}
            timeServers: {items: {type: string}, type: array}
            uefi: {type: boolean}
          required: [arch, hostname, ip, leaseTime, uefi]
          type: object
        type: array
      whitelist: {default: [], items: {type: string}, type: array}
      whitelistHTTP: {default: true, type: boolean}
    type: object
  Bucket:
    properties:
      locking: {default: false, type: boolean}
      storagePool: {default: "", type: string, x-data: {since: 1.5.0, refers: storagepool}}
      users:
        additionalProperties: {properties: {readonly: {type: boolean}}, type: object}
        default: {}
        type: object
    type: object
  ClickHouse:
    properties:
      backup:
        default: {}
        properties:
          cleanupStrategy: {default: "--keep-last=3 --keep-daily=3 --keep-within-weekly=1m", type: string}
          enabled: {default: false, type: boolean}
          endpoint: {default: "", type: string}
          endpointCA:
            since: 1.7.0
            default: {}
            properties: {key: {default: ca.crt, type: string}, name: {default: "", type: string}}
            type: object
          resticPassword: {default: "<password>", type: string}
          s3AccessKey: {default: "<your-access-key>", type: string}
          s3Bucket: {default: s3.example.org/clickhouse-backups, type: string}
          s3CredentialsSecret:
            default: {}
            properties:
              accessKeyIDKey: {default: "", type: string}
              bucketKey: {default: "", type: string}
              endpointKey: {default: "", type: string}
              name: {default: "", type: string}
              regionKey: {default: "", type: string}
              secretAccessKeyKey: {default: "", type: string}
            type: object
          s3PathOverride: {default: "", type: string}
          s3Region: {default: us-east-1, type: string}
          s3SecretKey: {default: "<your-secret-key>", type: string}
          schedule: {default: "", type: string}
          useSystemBucket: {since: 1.5.0, default: false, type: boolean}
        required: [enabled, {is: s3AccessKey, until: 1.4.6}, {is: s3Bucket, until: 1.4.6},
          {is: s3Region, until: 1.4.6}, {is: s3SecretKey, until: 1.4.6}]
        type: object
      clickhouseKeeper:
        default: {}
        properties:
          enabled: {default: true, type: boolean}
          replicas: {default: 3, type: integer}
          resourcesPreset:
            default: t1.micro
            enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge,
              c1.nano, c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano,
              s1.micro, s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro,
              u1.small, u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small,
              m1.medium, m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large,
              xlarge, "2xlarge"]
            type: string
          size:
            default: "1Gi"
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        type: object
      logStorageSize:
        default: "2Gi"
        pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
        x-kubernetes-int-or-string: true
      logTTL: {default: 15, type: integer}
      replicas: {default: 2, type: integer}
      resources:
        default: {}
        properties:
          cpu:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          memory:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        type: object
      resourcesPreset:
        default: t1.small
        enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge, c1.nano,
          c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano, s1.micro,
          s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro, u1.small,
          u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small, m1.medium,
          m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large, xlarge, "2xlarge"]
        type: string
      shards: {default: 1, type: integer}
      size:
        default: "10Gi"
        pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
        x-kubernetes-int-or-string: true
      storageClass: {default: "", type: string, x-data: {since: 1.5.0, fixed: true, refers: storageclass}}
      users:
        additionalProperties:
          properties: {password: {type: string}, readonly: {type: boolean}}
          type: object
        default: {}
        type: object
      version: {since: 1.6.3, type: string}
    type: object
  ComputePlane:
    since: 1.7.0
    properties:
      nodeGroups:
        additionalProperties:
          properties:
            diskSize:
              default: "20Gi"
              pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
              x-kubernetes-int-or-string: true
            gpus:
              items:
                properties: {name: {type: string, x-data: {refers: gpu}}}
                required: [name]
                type: object
              type: array
            instanceType: {default: u1.medium, type: string, x-data: {refers: instancetype}}
            kubelet:
              properties:
                evictionHardMemory: {default: "7%", type: string}
                evictionSoftMemory: {default: "10%", type: string}
                kubeReservedCpu: {type: string}
                kubeReservedMemory: {type: string}
                systemReservedCpu: {type: string}
                systemReservedMemory: {type: string}
              type: object
            maxReplicas: {default: 10, type: integer}
            minReplicas: {default: 0, type: integer}
            resources:
              properties:
                cpu:
                  pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                  x-kubernetes-int-or-string: true
                memory:
                  pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                  x-kubernetes-int-or-string: true
              type: object
            roles: {items: {type: string}, type: array}
            storageClass: {type: string, x-data: {refers: storageclass}}
          required: [diskSize, instanceType, maxReplicas, minReplicas]
          type: object
        default: {}
        type: object
    type: object
  Etcd:
    properties:
      backup:
        until: 1.5.4
        default: {}
        properties:
          destinationPath: {default: "", type: string}
          enabled: {default: false, type: boolean}
          endpointURL: {default: "", type: string}
          failedJobsHistoryLimit: {default: 1, type: integer}
          forcePathStyle: {default: true, type: boolean}
          region: {default: "", type: string}
          s3AccessKey: {default: "", type: string}
          s3SecretKey: {default: "", type: string}
          schedule: {default: "0 2 * * *", type: string}
          successfulJobsHistoryLimit: {default: 3, type: integer}
        type: object
      replicas: {default: 3, type: integer}
      resources:
        default: {}
        properties:
          cpu:
            default: "1000m"
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          memory:
            default: "512Mi"
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        type: object
      size:
        default: "4Gi"
        pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
        x-kubernetes-int-or-string: true
      storageClass: {default: "", type: string}
      version: {since: 1.6.0, default: 3.6.11, type: string}
    type: object
  ExternalDNS:
    properties:
      annotationPrefix: {default: "", type: string}
      aws:
        default: {accessKeyId: "", region: "", secretAccessKey: "", zoneType: ""}
        type: object
        x-kubernetes-preserve-unknown-fields: true
      azure:
        default: {aadClientId: "", aadClientSecret: "", resourceGroup: "", subscriptionId: "", tenantId: ""}
        type: object
        x-kubernetes-preserve-unknown-fields: true
      cloudflare:
        default: {apiEmail: "", apiKey: "", apiToken: "", proxied: false}
        type: object
        x-kubernetes-preserve-unknown-fields: true
      digitalocean: {default: {token: ""}, type: object, x-kubernetes-preserve-unknown-fields: true}
      domainFilters: {default: [], items: {type: string}, type: array}
      exoscale:
        default: {apiKey: "", apiSecret: ""}
        type: object
        x-kubernetes-preserve-unknown-fields: true
      extraArgs: {default: [], items: {type: string}, type: array}
      gatewayAPI: {default: false, type: boolean}
      godaddy:
        default: {apiKey: "", apiSecret: ""}
        type: object
        x-kubernetes-preserve-unknown-fields: true
      google:
        default: {project: "", serviceAccountKey: ""}
        type: object
        x-kubernetes-preserve-unknown-fields: true
      linode: {default: {token: ""}, type: object, x-kubernetes-preserve-unknown-fields: true}
      ovh:
        default: {applicationKey: "", applicationSecret: "", consumerKey: "", endpoint: ""}
        type: object
        x-kubernetes-preserve-unknown-fields: true
      policy: {default: upsert-only, enum: [create-only, sync, upsert-only], type: string}
      provider:
        enum: [cloudflare, aws, azure, google, digitalocean, linode, ovh, exoscale, godaddy, inmemory]
        type: string
      resources:
        default: {}
        properties:
          cpu:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          memory:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        type: object
      resourcesPreset:
        default: t1.nano
        enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge, c1.nano,
          c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano, s1.micro,
          s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro, u1.small,
          u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small, m1.medium,
          m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large, xlarge, "2xlarge"]
        type: string
    type: object
  FoundationDB:
    properties:
      automaticReplacements: {default: true, type: boolean}
      backup:
        default: {}
        properties:
          enabled: {default: false, type: boolean}
          retentionPolicy: {default: "7d", type: string}
          s3:
            default: {}
            properties:
              bucket: {default: "", type: string}
              credentials:
                default: {}
                properties:
                  accessKeyId: {default: "", type: string}
                  secretAccessKey: {default: "", type: string}
                required: [accessKeyId, secretAccessKey]
                type: object
              endpoint: {default: "", type: string}
              region: {default: us-east-1, type: string}
            required: [bucket, credentials, endpoint, region]
            type: object
        required: [enabled, retentionPolicy, s3]
        type: object
      cluster:
        default: {}
        properties:
          faultDomain:
            default: {}
            properties:
              key: {default: kubernetes.io/hostname, type: string}
              valueFrom: {default: spec.nodeName, type: string}
            required: [key, valueFrom]
            type: object
          processCounts:
            default: {}
            properties:
              cluster_controller: {default: 1, type: integer}
              stateless: {default: -1, type: integer}
              storage: {default: 3, type: integer}
            required: [cluster_controller, stateless, storage]
            type: object
          redundancyMode: {default: double, type: string}
          storageEngine: {default: ssd-2, type: string}
          version: {until: 1.6.6, default: 7.3.63, type: string}
        required: [faultDomain, processCounts, redundancyMode, storageEngine, {is: version, until: 1.6.6}]
        type: object
      customParameters: {default: [], items: {type: string}, type: array}
      imageType:
        default: {one: [{is: unified, until: 1.4.6}, {is: split, since: 1.5.0}]}
        enum: [unified, split]
        type: string
      monitoring:
        default: {}
        properties: {enabled: {default: true, type: boolean}}
        required: [enabled]
        type: object
      resources:
        default: {}
        properties:
          cpu:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          memory:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        type: object
      resourcesPreset:
        default: c1.small
        enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge, c1.nano,
          c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano, s1.micro,
          s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro, u1.small,
          u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small, m1.medium,
          m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large, xlarge, "2xlarge"]
        type: string
      securityContext:
        default: {}
        properties: {runAsGroup: {default: 4059, type: integer}, runAsUser: {default: 4059, type: integer}}
        required: [runAsGroup, runAsUser]
        type: object
      storage:
        default: {}
        properties:
          size:
            default: "16Gi"
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          storageClass: {default: "", type: string, x-data: {since: 1.5.0, fixed: true, refers: storageclass}}
        required: [size, storageClass]
        type: object
      version: {since: 1.7.0, default: v7.3, enum: [v7.3, v7.4], type: string}
    type: object
  HTTPCache:
    until: 1.6.6
    properties:
      endpoints: {default: [], items: {type: string}, type: array}
      external: {default: false, type: boolean}
      haproxy:
        default: {}
        properties:
          replicas: {default: 2, type: integer}
          resources:
            default: {}
            properties:
              cpu:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
              memory:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
            type: object
          resourcesPreset:
            default: t1.nano
            enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge,
              c1.nano, c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano,
              s1.micro, s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro,
              u1.small, u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small,
              m1.medium, m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large,
              xlarge, "2xlarge"]
            type: string
        required: [replicas, resourcesPreset]
        type: object
      nginx:
        default: {}
        properties:
          replicas: {default: 2, type: integer}
          resources:
            default: {}
            properties:
              cpu:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
              memory:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
            type: object
          resourcesPreset:
            default: t1.nano
            enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge,
              c1.nano, c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano,
              s1.micro, s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro,
              u1.small, u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small,
              m1.medium, m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large,
              xlarge, "2xlarge"]
            type: string
        required: [replicas, resourcesPreset]
        type: object
      size:
        default: "10Gi"
        pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
        x-kubernetes-int-or-string: true
      storageClass: {default: "", type: string, x-data: {since: 1.5.0, fixed: true, refers: storageclass}}
    type: object
  Harbor:
    properties:
      core:
        default: {}
        properties:
          resources:
            default: {}
            properties:
              cpu:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
              memory:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
            type: object
          resourcesPreset:
            default: t1.small
            enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge,
              c1.nano, c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano,
              s1.micro, s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro,
              u1.small, u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small,
              m1.medium, m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large,
              xlarge, "2xlarge"]
            type: string
        type: object
      database:
        default: {}
        properties:
          replicas: {default: 2, type: integer}
          size:
            default: "5Gi"
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        required: [replicas, size]
        type: object
      host: {default: "", type: string}
      jobservice:
        default: {}
        properties:
          resources:
            default: {}
            properties:
              cpu:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
              memory:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
            type: object
          resourcesPreset:
            default: t1.nano
            enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge,
              c1.nano, c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano,
              s1.micro, s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro,
              u1.small, u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small,
              m1.medium, m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large,
              xlarge, "2xlarge"]
            type: string
        type: object
      redis:
        default: {}
        properties:
          replicas: {default: 2, type: integer}
          size:
            default: "1Gi"
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        required: [replicas, size]
        type: object
      registry:
        default: {}
        properties:
          resources:
            default: {}
            properties:
              cpu:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
              memory:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
            type: object
          resourcesPreset:
            default: t1.small
            enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge,
              c1.nano, c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano,
              s1.micro, s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro,
              u1.small, u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small,
              m1.medium, m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large,
              xlarge, "2xlarge"]
            type: string
        type: object
      storageClass: {default: "", type: string, x-data: {since: 1.5.0, fixed: true, refers: storageclass}}
      trivy:
        default: {}
        properties:
          enabled: {default: true, type: boolean}
          resources:
            default: {}
            properties:
              cpu:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
              memory:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
            type: object
          resourcesPreset:
            default: t1.nano
            enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge,
              c1.nano, c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano,
              s1.micro, s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro,
              u1.small, u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small,
              m1.medium, m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large,
              xlarge, "2xlarge"]
            type: string
          size:
            default: "5Gi"
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        required: [enabled, size]
        type: object
    type: object
  Info: {properties: {}, type: object}
  Ingress:
    properties:
      cloudflareProxy: {default: false, type: boolean}
      proxyProtocol: {since: 1.5.0, default: false, type: boolean}
      replicas: {default: 2, type: integer}
      resources:
        default: {}
        properties:
          cpu:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          memory:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        type: object
      resourcesPreset:
        default: t1.micro
        enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge, c1.nano,
          c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano, s1.micro,
          s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro, u1.small,
          u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small, m1.medium,
          m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large, xlarge, "2xlarge"]
        type: string
      whitelist: {default: [], items: {type: string}, type: array}
    type: object
  Kafka:
    properties:
      external: {default: false, type: boolean}
      kafka:
        default: {}
        properties:
          replicas: {default: 3, type: integer}
          resources:
            default: {}
            properties:
              cpu:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
              memory:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
            type: object
          resourcesPreset:
            default: c1.small
            enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge,
              c1.nano, c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano,
              s1.micro, s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro,
              u1.small, u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small,
              m1.medium, m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large,
              xlarge, "2xlarge"]
            type: string
          size:
            default: "10Gi"
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          storageClass: {default: "", type: string, x-data: {since: 1.5.0, fixed: true, refers: storageclass}}
        required: [replicas, resourcesPreset, size, storageClass]
        type: object
      tls: {since: 1.5.0, default: {}, properties: {enabled: {type: boolean}}, type: object}
      topics:
        default: []
        items:
          properties:
            config: {type: object, x-kubernetes-preserve-unknown-fields: true}
            name: {type: string}
            partitions: {type: integer}
            replicas: {type: integer}
          required: [config, name, partitions, replicas]
          type: object
        type: array
      version: {since: 1.7.0, type: string}
      zookeeper:
        default: {}
        properties:
          replicas: {default: 3, type: integer}
          resources:
            default: {}
            properties:
              cpu:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
              memory:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
            type: object
          resourcesPreset:
            default: c1.small
            enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge,
              c1.nano, c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano,
              s1.micro, s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro,
              u1.small, u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small,
              m1.medium, m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large,
              xlarge, "2xlarge"]
            type: string
          size:
            default: "5Gi"
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          storageClass: {default: "", type: string, x-data: {since: 1.5.0, fixed: true, refers: storageclass}}
        required: [replicas, resourcesPreset, size, storageClass]
        type: object
    type: object
  Kubernetes:
    properties:
      addons:
        default: {}
        properties:
          certManager:
            default: {}
            properties:
              enabled: {default: false, type: boolean}
              valuesOverride: {default: {}, type: object, x-kubernetes-preserve-unknown-fields: true}
            required: [enabled, valuesOverride]
            type: object
          cilium:
            default: {}
            properties:
              valuesOverride: {default: {}, type: object, x-kubernetes-preserve-unknown-fields: true}
            required: [valuesOverride]
            type: object
          coredns:
            default: {}
            properties:
              valuesOverride: {default: {}, type: object, x-kubernetes-preserve-unknown-fields: true}
            required: [valuesOverride]
            type: object
          fluxcd:
            until: 1.6.6
            default: {}
            properties:
              enabled: {default: false, type: boolean}
              valuesOverride: {default: {}, type: object, x-kubernetes-preserve-unknown-fields: true}
            required: [enabled, valuesOverride]
            type: object
          gatewayAPI:
            default: {}
            properties: {enabled: {default: false, type: boolean}}
            required: [enabled]
            type: object
          gpuOperator:
            default: {}
            properties:
              enabled: {default: false, type: boolean}
              valuesOverride: {default: {}, type: object, x-kubernetes-preserve-unknown-fields: true}
            required: [enabled, valuesOverride]
            type: object
          hami:
            default: {}
            properties:
              enabled: {default: false, type: boolean}
              valuesOverride: {default: {}, type: object, x-kubernetes-preserve-unknown-fields: true}
            required: [enabled, valuesOverride]
            type: object
          ingressNginx:
            default: {}
            properties:
              enabled: {default: false, type: boolean}
              exposeMethod: {default: Proxied, enum: [Proxied, LoadBalancer], type: string}
              hosts: {default: [], items: {type: string}, type: array}
              valuesOverride: {default: {}, type: object, x-kubernetes-preserve-unknown-fields: true}
            required: [enabled, exposeMethod, valuesOverride]
            type: object
          monitoringAgents:
            default: {}
            properties:
              enabled: {default: false, type: boolean}
              valuesOverride: {default: {}, type: object, x-kubernetes-preserve-unknown-fields: true}
            required: [enabled, valuesOverride]
            type: object
          ouroboros:
            default: {}
            properties:
              enabled: {default: false, type: boolean}
              valuesOverride: {default: {}, type: object, x-kubernetes-preserve-unknown-fields: true}
            required: [enabled, valuesOverride]
            type: object
          velero:
            default: {}
            properties:
              enabled: {default: false, type: boolean}
              valuesOverride: {default: {}, type: object, x-kubernetes-preserve-unknown-fields: true}
            required: [enabled, valuesOverride]
            type: object
          verticalPodAutoscaler:
            default: {}
            properties:
              valuesOverride: {default: {}, type: object, x-kubernetes-preserve-unknown-fields: true}
            required: [valuesOverride]
            type: object
        required: [certManager, cilium, coredns, {is: fluxcd, until: 1.6.6}, gatewayAPI, gpuOperator, hami,
          ingressNginx, monitoringAgents, ouroboros, velero, verticalPodAutoscaler]
        type: object
      controlPlane:
        default: {}
        properties:
          apiServer:
            default: {}
            properties:
              extraArgs: {since: 1.6.0, default: [], items: {type: string}, type: array}
              extraVolumeMounts:
                since: 1.6.0
                default: []
                items: {type: object, x-kubernetes-preserve-unknown-fields: true}
                type: array
              extraVolumes:
                since: 1.6.0
                default: []
                items: {type: object, x-kubernetes-preserve-unknown-fields: true}
                type: array
              resources:
                default: {}
                properties:
                  cpu:
                    pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                    x-kubernetes-int-or-string: true
                  memory:
                    pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                    x-kubernetes-int-or-string: true
                type: object
              resourcesPreset:
                default: c1.medium
                enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge,
                  c1.nano, c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge,
                  s1.nano, s1.micro, s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge,
                  u1.nano, u1.micro, u1.small, u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge,
                  m1.nano, m1.micro, m1.small, m1.medium, m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano,
                  micro, small, medium, large, xlarge, "2xlarge"]
                type: string
            required: [resources, resourcesPreset]
            type: object
          controllerManager:
            default: {}
            properties:
              resources:
                default: {}
                properties:
                  cpu:
                    pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                    x-kubernetes-int-or-string: true
                  memory:
                    pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                    x-kubernetes-int-or-string: true
                type: object
              resourcesPreset:
                default: t1.micro
                enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge,
                  c1.nano, c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge,
                  s1.nano, s1.micro, s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge,
                  u1.nano, u1.micro, u1.small, u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge,
                  m1.nano, m1.micro, m1.small, m1.medium, m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano,
                  micro, small, medium, large, xlarge, "2xlarge"]
                type: string
            required: [resources, resourcesPreset]
            type: object
          konnectivity:
            default: {}
            properties:
              server:
                default: {}
                properties:
                  resources:
                    default: {}
                    properties:
                      cpu:
                        pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                        x-kubernetes-int-or-string: true
                      memory:
                        pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                        x-kubernetes-int-or-string: true
                    type: object
                  resourcesPreset:
                    default: t1.micro
                    enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge,
                      t1.4xlarge, c1.nano, c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge,
                      c1.4xlarge, s1.nano, s1.micro, s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge,
                      s1.4xlarge, u1.nano, u1.micro, u1.small, u1.medium, u1.large, u1.xlarge, u1.2xlarge,
                      u1.4xlarge, m1.nano, m1.micro, m1.small, m1.medium, m1.large, m1.xlarge, m1.2xlarge,
                      m1.4xlarge, nano, micro, small, medium, large, xlarge, "2xlarge"]
                    type: string
                required: [resources, resourcesPreset]
                type: object
            required: [server]
            type: object
          replicas: {default: 2, type: integer}
          scheduler:
            default: {}
            properties:
              resources:
                default: {}
                properties:
                  cpu:
                    pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                    x-kubernetes-int-or-string: true
                  memory:
                    pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                    x-kubernetes-int-or-string: true
                type: object
              resourcesPreset:
                default: t1.micro
                enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge,
                  c1.nano, c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge,
                  s1.nano, s1.micro, s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge,
                  u1.nano, u1.micro, u1.small, u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge,
                  m1.nano, m1.micro, m1.small, m1.medium, m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano,
                  micro, small, medium, large, xlarge, "2xlarge"]
                type: string
            required: [resources, resourcesPreset]
            type: object
        required: [apiServer, controllerManager, konnectivity, replicas, scheduler]
        type: object
      host: {default: "", type: string}
      images:
        until: 1.6.6
        default: {}
        properties:
          kubectl: {since: 1.6.0, default: "", type: string}
          talosCsrSigner: {since: 1.6.0, default: "", type: string}
          waitForKubeconfig: {default: "", type: string}
        type: object
      nodeGroups:
        until: 1.6.6
        additionalProperties:
          properties:
            diskSize:
              default: "20Gi"
              pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
              x-kubernetes-int-or-string: true
            gpus:
              items:
                properties: {name: {type: string, x-data: {since: 1.5.0, refers: gpu}}}
                required: [name]
                type: object
              type: array
            instanceType: {default: u1.medium, type: string, x-data: {since: 1.5.0, refers: instancetype}}
            kubelet:
              properties:
                evictionHardMemory: {default: "7%", type: string}
                evictionSoftMemory: {default: "10%", type: string}
                kubeReservedCpu: {type: string}
                kubeReservedMemory: {type: string}
                systemReservedCpu: {type: string}
                systemReservedMemory: {type: string}
              type: object
            maxReplicas: {default: 10, type: integer}
            maxUnhealthy: {since: 1.6.0, type: string}
            minReplicas: {default: 0, type: integer}
            nodeStartupTimeout: {since: 1.6.0, type: string}
            resources:
              properties:
                cpu:
                  pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                  x-kubernetes-int-or-string: true
                memory:
                  pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                  x-kubernetes-int-or-string: true
              type: object
            roles: {items: {type: string}, type: array}
            storageClass: {type: string, x-data: {since: 1.5.0, refers: storageclass}}
          required: [diskSize, instanceType, maxReplicas, minReplicas,
            {one: [{is: resources, until: 1.4.4}, {is: resources, since: 1.5.0, until: 1.5.1}]}]
          type: object
        default:
          md0:
            until: 1.5.4
            diskSize: "20Gi"
            gpus: []
            instanceType: u1.medium
            kubelet: {}
            maxReplicas: 10
            minReplicas: 0
            resources: {}
            roles: [ingress-nginx]
            storageClass: ""
        type: object
      nodeHealthCheck:
        since: 1.6.0
        until: 1.6.6
        default: {}
        properties:
          maxUnhealthy: {default: "50%", type: string}
          nodeStartupTimeout: {default: "10m", type: string}
        required: [maxUnhealthy, nodeStartupTimeout]
        type: object
      oidc:
        since: 1.6.0
        default: {}
        properties:
          customConfig:
            default: {}
            properties:
              config: {default: "", type: string}
              secretRef: {default: {}, properties: {name: {default: "", type: string}}, type: object}
            type: object
          mode: {default: None, enum: [None, System, CustomConfig], type: string}
          users:
            default: []
            items:
              properties: {email: {type: string}, role: {enum: [admin, view], type: string}}
              required: [email, role]
              type: object
            type: array
        required: [mode]
        type: object
      proxmox: {since: 1.7.0, x-unchecked: only a changelog tells of this field}
      storageClass:
        default: replicated
        type: string
        x-data: {since: 1.5.0, fixed: true, refers: storageclass}
      substrate: {since: 1.7.0, default: kubevirt, enum: [kubevirt, proxmox], type: string}
      talos:
        since: 1.6.0
        default: {}
        properties:
          imageFactoryURL: {default: "https://factory.talos.dev", type: string}
          installerRepository: {default: factory.talos.dev/installer, type: string}
          registryMirrors:
            since: 1.7.0
            default: {}
            type: object
            x-kubernetes-preserve-unknown-fields: true
          schematicID:
            default: ce4c980550dd2ab1b17bbf2b08801c7eb59418eafe8f279833297925d67c7515
            type: string
          version: {default: v1.13.6, type: string}
        required: [imageFactoryURL, installerRepository, {is: registryMirrors, since: 1.7.0}, schematicID,
          version]
        type: object
      version:
        default: v1.35
        enum: [v1.35, v1.34, v1.33, v1.32, v1.31, {is: v1.30, until: 1.5.4}]
        type: string
    type: object
  KubernetesNodes:
    since: 1.6.0
    properties:
      cluster: {default: "", type: string}
      diskSize:
        default: "20Gi"
        pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
        x-kubernetes-int-or-string: true
      gpus:
        default: []
        items: {properties: {name: {type: string, x-data: {refers: gpu}}}, required: [name], type: object}
        type: array
      images: {until: 1.6.6, default: {}, properties: {kubectl: {default: "", type: string}}, type: object}
      instanceType: {default: u1.medium, type: string, x-data: {refers: instancetype}}
      kernelModules: {since: 1.7.0, x-unchecked: only a changelog tells of this field}
      kubelet:
        default: {}
        properties:
          evictionHardMemory: {default: "7%", type: string}
          evictionSoftMemory: {default: "10%", type: string}
          kubeReservedCpu: {type: string}
          kubeReservedMemory: {type: string}
          systemReservedCpu: {type: string}
          systemReservedMemory: {type: string}
        type: object
      logSerialConsole: {since: 1.7.0, default: false, type: boolean}
      maxNodeProvisionTime: {since: 1.7.0, default: "30m", type: string}
      maxReplicas: {default: 10, type: integer}
      maxUnavailable: {since: 1.7.2, x-unchecked: only a changelog tells of this field}
      maxUnhealthy: {default: "50%", type: string}
      minReplicas: {default: 0, type: integer}
      nodeStartupTimeout:
        default: {one: [{is: "10m", until: 1.6.6}, {is: "20m", since: 1.7.0}]}
        type: string
      podCpuLimit:
        since: 1.7.0
        pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
        x-kubernetes-int-or-string: true
      podCpuRequest:
        since: 1.7.0
        pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
        x-kubernetes-int-or-string: true
      proxmox: {since: 1.7.0, x-unchecked: only a changelog tells of this field}
      readyFalseTimeout: {since: 1.7.0, default: "10m", type: string}
      readyUnknownTimeout: {since: 1.7.0, default: "5m", type: string}
      resources:
        default: {}
        properties:
          cpu:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          memory:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        type: object
      roles: {default: [], items: {type: string}, type: array}
      storageClass: {default: replicated, type: string, x-data: {refers: storageclass}}
      substrate: {since: 1.7.0, default: kubevirt, enum: [kubevirt, proxmox], type: string}
      talos:
        default: {}
        properties:
          imageFactoryCA: {since: 1.7.0, x-unchecked: only a changelog tells of this field}
          imageFactoryURL: {default: "https://factory.talos.dev", type: string}
          installerRepository: {default: factory.talos.dev/installer, type: string}
          registryMirrors:
            since: 1.7.0
            default: {}
            type: object
            x-kubernetes-preserve-unknown-fields: true
          schematicID:
            default: ce4c980550dd2ab1b17bbf2b08801c7eb59418eafe8f279833297925d67c7515
            type: string
          version: {default: v1.13.6, type: string}
        required: [imageFactoryURL, installerRepository, {is: registryMirrors, since: 1.7.0}, schematicID,
          version]
        type: object
      version: {default: v1.35, enum: [v1.35, v1.34, v1.33, v1.32, v1.31], type: string}
    type: object
  MariaDB:
    properties:
      backup:
        default: {}
        properties:
          cleanupStrategy: {default: "--keep-last=3 --keep-daily=3 --keep-within-weekly=1m", type: string}
          enabled: {default: false, type: boolean}
          resticPassword: {default: "<password>", type: string}
          s3AccessKey: {default: "<your-access-key>", type: string}
          s3Bucket: {default: s3.example.org/mariadb-backups, type: string}
          s3Region: {default: us-east-1, type: string}
          s3SecretKey: {default: "<your-secret-key>", type: string}
          schedule: {default: "0 2 * * *", type: string}
        required: [cleanupStrategy, enabled, resticPassword, s3AccessKey, s3Bucket, s3Region, s3SecretKey,
          schedule]
        type: object
      databases:
        additionalProperties:
          properties:
            roles:
              properties:
                admin: {items: {type: string}, type: array}
                readonly: {items: {type: string}, type: array}
              type: object
          type: object
        default: {}
        type: object
      external: {default: false, type: boolean}
      replicas: {default: 2, type: integer}
      resources:
        default: {}
        properties:
          cpu:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          memory:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        type: object
      resourcesPreset:
        default: t1.nano
        enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge, c1.nano,
          c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano, s1.micro,
          s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro, u1.small,
          u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small, m1.medium,
          m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large, xlarge, "2xlarge"]
        type: string
      size:
        default: "10Gi"
        pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
        x-kubernetes-int-or-string: true
      storageClass: {default: "", type: string, x-data: {since: 1.5.0, fixed: true, refers: storageclass}}
      tls: {since: 1.7.0, x-unchecked: only a changelog tells of this field}
      users:
        additionalProperties:
          properties: {maxUserConnections: {type: integer}, password: {until: 1.6.6, type: string}}
          required: [maxUserConnections, {is: password, until: 1.6.6}]
          type: object
        default: {}
        type: object
      version: {default: v11.8, enum: [v11.8, v11.4, v10.11, v10.6], type: string}
    type: object
  MongoDB:
    properties:
      backup:
        default: {}
        properties:
          destinationPath: {default: "s3://bucket/path/to/folder/", type: string}
          enabled: {default: false, type: boolean}
          endpointURL: {default: "http://minio-gateway-service:9000", type: string}
          insecureSkipTLSVerify: {since: 1.7.0, default: false, type: boolean}
          retentionPolicy: {default: "30d", type: string}
          s3AccessKey: {default: "", type: string}
          s3SecretKey: {default: "", type: string}
          schedule: {default: "0 2 * * *", type: string}
          useSystemBucket: {since: 1.7.0, type: boolean}
        required: [enabled]
        type: object
      bootstrap:
        default: {}
        properties:
          backupName: {default: "", type: string}
          enabled: {default: false, type: boolean}
          recoveryTime: {default: "", type: string}
        required: [backupName, enabled]
        type: object
      databases:
        additionalProperties:
          properties:
            roles:
              properties:
                admin: {items: {type: string}, type: array}
                readonly: {items: {type: string}, type: array}
              type: object
          type: object
        default: {}
        type: object
      external: {default: false, type: boolean}
      replicas: {default: 3, type: integer}
      resources:
        default: {}
        properties:
          cpu:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          memory:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        type: object
      resourcesPreset:
        default: t1.small
        enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge, c1.nano,
          c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano, s1.micro,
          s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro, u1.small,
          u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small, m1.medium,
          m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large, xlarge, "2xlarge"]
        type: string
      sharding: {default: false, type: boolean}
      shardingConfig:
        default: {}
        properties:
          configServerSize:
            default: "3Gi"
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          configServers: {default: 3, type: integer}
          mongos: {default: 2, type: integer}
          shards:
            default: [{name: rs0, replicas: 3, size: "10Gi"}]
            items:
              properties:
                name: {type: string}
                replicas: {type: integer}
                size:
                  pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                  x-kubernetes-int-or-string: true
              required: [name, replicas, size]
              type: object
            type: array
        required: [configServerSize, configServers, mongos]
        type: object
      size:
        default: "10Gi"
        pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
        x-kubernetes-int-or-string: true
      storageClass: {default: "", type: string, x-data: {since: 1.5.0, fixed: true, refers: storageclass}}
      tls: {since: 1.7.0, x-unchecked: only a changelog tells of this field}
      users:
        additionalProperties: {properties: {password: {type: string}}, type: object}
        default: {}
        type: object
      version: {default: v8, enum: [v8, v7, v6], type: string}
    type: object
  Monitoring:
    properties:
      alerta:
        default: {}
        properties:
          alerts:
            default: {}
            properties:
              email: {since: 1.6.5, x-unchecked: only a changelog tells of this field}
              slack:
                default: {}
                properties:
                  disabledSeverity: {default: [], items: {type: string}, type: array}
                  url: {default: "", type: string}
                required: [url]
                type: object
              telegram:
                default: {}
                properties:
                  chatID: {default: "", type: string}
                  disabledSeverity: {default: [], items: {type: string}, type: array}
                  token: {default: "", type: string}
                required: [chatID, token]
                type: object
            type: object
          resources:
            default: {}
            properties:
              limits:
                default: {}
                properties:
                  cpu:
                    default: 1
                    pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                    x-kubernetes-int-or-string: true
                  memory:
                    default: "1Gi"
                    pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                    x-kubernetes-int-or-string: true
                type: object
              requests:
                default: {}
                properties:
                  cpu:
                    default: "100m"
                    pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                    x-kubernetes-int-or-string: true
                  memory:
                    default: "256Mi"
                    pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                    x-kubernetes-int-or-string: true
                type: object
            type: object
          storage: {default: "10Gi", type: string}
          storageClassName: {default: "", type: string}
        type: object
      grafana:
        default: {}
        properties:
          db: {default: {}, properties: {size: {default: "10Gi", type: string}}, type: object}
          resources:
            default: {}
            properties:
              limits:
                default: {}
                properties:
                  cpu:
                    default: 1
                    pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                    x-kubernetes-int-or-string: true
                  memory:
                    default: "1Gi"
                    pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                    x-kubernetes-int-or-string: true
                type: object
              requests:
                default: {}
                properties:
                  cpu:
                    default: "100m"
                    pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                    x-kubernetes-int-or-string: true
                  memory:
                    default: "256Mi"
                    pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                    x-kubernetes-int-or-string: true
                type: object
            type: object
        type: object
      host: {default: "", type: string}
      logsStorages:
        default: [{name: generic, retentionPeriod: "1", storage: "10Gi", storageClassName: replicated}]
        items:
          properties:
            name: {type: string}
            retentionPeriod: {default: "1", type: string}
            storage: {default: "10Gi", type: string}
            storageClassName: {default: replicated, type: string}
          required: [name, retentionPeriod, storage, storageClassName]
          type: object
        type: array
      metricsStorages:
        default:
          -
            deduplicationInterval: "15s"
            name: shortterm
            retentionPeriod: "3d"
            storage: "10Gi"
            storageClassName: ""
          -
            deduplicationInterval: "5m"
            name: longterm
            retentionPeriod: "14d"
            storage: "10Gi"
            storageClassName: ""
        items:
          properties:
            deduplicationInterval: {type: string}
            name: {type: string}
            retentionPeriod: {type: string}
            storage: {default: "10Gi", type: string}
            storageClassName: {type: string}
            vminsert:
              properties:
                maxAllowed:
                  properties:
                    cpu:
                      default: 1
                      pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                      x-kubernetes-int-or-string: true
                    memory:
                      default: "1Gi"
                      pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                      x-kubernetes-int-or-string: true
                  type: object
                minAllowed:
                  properties:
                    cpu:
                      default: "100m"
                      pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                      x-kubernetes-int-or-string: true
                    memory:
                      default: "256Mi"
                      pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                      x-kubernetes-int-or-string: true
                  type: object
              type: object
            vmselect:
              properties:
                maxAllowed:
                  properties:
                    cpu:
                      default: 1
                      pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                      x-kubernetes-int-or-string: true
                    memory:
                      default: "1Gi"
                      pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                      x-kubernetes-int-or-string: true
                  type: object
                minAllowed:
                  properties:
                    cpu:
                      default: "100m"
                      pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                      x-kubernetes-int-or-string: true
                    memory:
                      default: "256Mi"
                      pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                      x-kubernetes-int-or-string: true
                  type: object
              type: object
            vmstorage:
              properties:
                maxAllowed:
                  properties:
                    cpu:
                      default: 1
                      pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                      x-kubernetes-int-or-string: true
                    memory:
                      default: "1Gi"
                      pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                      x-kubernetes-int-or-string: true
                  type: object
                minAllowed:
                  properties:
                    cpu:
                      default: "100m"
                      pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                      x-kubernetes-int-or-string: true
                    memory:
                      default: "256Mi"
                      pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                      x-kubernetes-int-or-string: true
                  type: object
              type: object
          required: [deduplicationInterval, name, retentionPeriod, storage]
          type: object
        type: array
      oidc:
        since: 1.6.0
        default: {}
        properties:
          customConfig:
            default: {}
            properties:
              config: {default: {}, type: object}
              secretRef: {default: {}, properties: {name: {default: "", type: string}}, type: object}
            type: object
          mode: {default: None, enum: [None, System, CustomConfig], type: string}
          users:
            default: []
            items:
              properties: {email: {type: string}, role: {enum: [Admin, Editor, Viewer], type: string}}
              required: [email, role]
              type: object
            type: array
        required: [mode]
        type: object
      tracingCentral: {since: 1.7.0, x-unchecked: only a changelog tells of this field}
      tracingCentralHost: {since: 1.7.0, x-unchecked: only a changelog tells of this field}
      tracingStorages: {since: 1.7.0, x-unchecked: only a changelog tells of this field}
      vmagent:
        default: {}
        properties:
          externalLabels: {default: {cluster: cozystack}, type: object}
          remoteWrite:
            default:
              urls: ["http://vminsert-shortterm:8480/insert/0/prometheus",
                "http://vminsert-longterm:8480/insert/0/prometheus"]
            type: object
        type: object
    type: object
  NATS:
    properties:
      config:
        default: {}
        properties:
          merge: {default: {}, type: object, x-kubernetes-preserve-unknown-fields: true}
          resolver: {default: {}, type: object, x-kubernetes-preserve-unknown-fields: true}
        type: object
      external: {default: false, type: boolean}
      jetstream:
        default: {}
        properties:
          enabled: {default: true, type: boolean}
          size:
            default: "10Gi"
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        required: [enabled, size]
        type: object
      replicas: {default: 2, type: integer}
      resources:
        default: {}
        properties:
          cpu:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          memory:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        type: object
      resourcesPreset:
        default: t1.nano
        enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge, c1.nano,
          c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano, s1.micro,
          s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro, u1.small,
          u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small, m1.medium,
          m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large, xlarge, "2xlarge"]
        type: string
      storageClass: {default: "", type: string, x-data: {since: 1.5.0, fixed: true, refers: storageclass}}
      tls: {since: 1.5.0, default: {}, properties: {enabled: {type: boolean}}, type: object}
      users:
        additionalProperties: {properties: {password: {type: string}}, type: object}
        default: {}
        type: object
    type: object
  OpenBAO:
    properties:
      external: {default: false, type: boolean}
      replicas: {default: 1, type: integer}
      resources:
        default: {}
        properties:
          cpu:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          memory:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        type: object
      resourcesPreset:
        default: t1.small
        enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge, c1.nano,
          c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano, s1.micro,
          s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro, u1.small,
          u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small, m1.medium,
          m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large, xlarge, "2xlarge"]
        type: string
      seal: {since: 1.6.5, x-unchecked: only a changelog tells of this field}
      size:
        default: "10Gi"
        pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
        x-kubernetes-int-or-string: true
      storageClass: {default: "", type: string, x-data: {since: 1.5.0, fixed: true, refers: storageclass}}
      ui: {default: true, type: boolean}
    type: object
  OpenSearch:
    properties:
      dashboards:
        default: {}
        properties:
          enabled: {default: false, type: boolean}
          replicas: {default: 1, type: integer}
          resources:
            default: {}
            properties:
              cpu:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
              memory:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
            type: object
          resourcesPreset:
            default: c1.small
            enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge,
              c1.nano, c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano,
              s1.micro, s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro,
              u1.small, u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small,
              m1.medium, m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large,
              xlarge, "2xlarge"]
            type: string
        required: [enabled, replicas, resourcesPreset]
        type: object
      external: {default: false, type: boolean}
      images:
        until: 1.6.6
        default: {}
        properties: {opensearch: {default: "", type: string}}
        required: [opensearch]
        type: object
      nodeRoles:
        default: {}
        properties:
          data: {default: true, type: boolean}
          ingest: {default: true, type: boolean}
          master: {default: true, type: boolean}
          ml: {default: false, type: boolean}
        required: [data, ingest, master, ml]
        type: object
      replicas: {default: 3, type: integer}
      resources:
        default: {}
        properties:
          cpu:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          memory:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        type: object
      resourcesPreset:
        default: c1.medium
        enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge, c1.nano,
          c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano, s1.micro,
          s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro, u1.small,
          u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small, m1.medium,
          m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large, xlarge, "2xlarge"]
        type: string
      size:
        default: "10Gi"
        pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
        x-kubernetes-int-or-string: true
      storageClass: {default: "", type: string, x-data: {since: 1.5.0, fixed: true, refers: storageclass}}
      tls: {since: 1.7.0, x-unchecked: only a changelog tells of this field}
      topologySpreadPolicy: {default: soft, enum: [soft, hard], type: string}
      users:
        additionalProperties:
          properties: {password: {type: string}, roles: {items: {type: string}, type: array}}
          type: object
        default: {}
        type: object
      version: {default: v2, enum: [v3, v2, v1], type: string}
    type: object
  Postgres:
    properties:
      autoscaling: {since: 1.7.0, x-unchecked: only a changelog tells of this field}
      backup:
        default: {}
        properties:
          destinationPath: {default: "s3://bucket/path/to/folder/", type: string}
          enabled: {default: false, type: boolean}
          endpointCA:
            default: {}
            properties: {key: {default: "", type: string}, name: {default: "", type: string}}
            type: object
          endpointURL: {default: "http://minio-gateway-service:9000", type: string}
          retentionPolicy: {default: "30d", type: string}
          s3AccessKey:
            default: {one: [{is: "<your-access-key>", until: 1.4.6}, {is: "", since: 1.5.0}]}
            type: string
          s3CredentialsSecret:
            default: {}
            properties:
              accessKeyIDKey: {default: "", type: string}
              name: {default: "", type: string}
              secretAccessKeyKey: {default: "", type: string}
            type: object
          s3SecretKey:
            default: {one: [{is: "<your-secret-key>", until: 1.4.6}, {is: "", since: 1.5.0}]}
            type: string
          schedule: {default: "", type: string}
          useSystemBucket: {since: 1.5.0, default: false, type: boolean}
        required: [enabled]
        type: object
      bootstrap:
        default: {}
        properties:
          enabled: {default: false, type: boolean}
          oldName: {default: "", type: string}
          recoveryTime: {default: "", type: string}
          serverName: {default: "", type: string}
        required: [enabled, oldName]
        type: object
      databases:
        additionalProperties:
          properties:
            extensions: {items: {type: string}, type: array}
            roles:
              properties:
                admin: {items: {type: string}, type: array}
                readonly: {items: {type: string}, type: array}
              type: object
          type: object
        default: {}
        type: object
      external: {default: false, type: boolean}
      flavor: {since: 1.7.0, default: postgresql, enum: [postgresql, postgis], type: string}
      postgresql:
        default: {}
        properties:
          parameters:
            additionalProperties:
              type: {is: string, until: 1.4.0}
              x-kubernetes-int-or-string: {is: true, since: 1.4.1}
            default: {max_connections: "100"}
            type: object
          sharedPreloadLibraries:
            since: 1.7.0
            items: {enum: [pg_stat_statements, auto_explain, pgaudit, pg_prewarm], type: string}
            type: array
        type: object
      quorum:
        default: {}
        properties:
          maxSyncReplicas: {default: 0, type: integer}
          minSyncReplicas: {default: 0, type: integer}
        required: [maxSyncReplicas, minSyncReplicas]
        type: object
      replicas: {default: 2, type: integer}
      resources:
        default: {}
        properties:
          cpu:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          memory:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        type: object
      resourcesPreset:
        default: t1.micro
        enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge, c1.nano,
          c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano, s1.micro,
          s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro, u1.small,
          u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small, m1.medium,
          m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large, xlarge, "2xlarge"]
        type: string
      size:
        default: "10Gi"
        pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
        x-kubernetes-int-or-string: true
      storageClass: {default: "", type: string, x-data: {since: 1.5.0, fixed: true, refers: storageclass}}
      tls:
        since: 1.5.0
        default: {}
        properties: {enabled: {type: boolean}, required: {since: 1.7.0, type: boolean}}
        type: object
      users:
        additionalProperties:
          properties:
            bypassRls: {since: 1.7.0, type: boolean}
            createRole: {since: 1.7.0, type: boolean}
            password: {until: 1.6.6, type: string}
            replication: {type: boolean}
          type: object
        default: {}
        type: object
      version: {default: v18, enum: [v18, v17, v16, v15, v14, v13], type: string}
    type: object
  Qdrant:
    properties:
      external: {default: false, type: boolean}
      replicas: {default: 1, type: integer}
      resources:
        default: {}
        properties:
          cpu:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          memory:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        type: object
      resourcesPreset:
        default: t1.small
        enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge, c1.nano,
          c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano, s1.micro,
          s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro, u1.small,
          u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small, m1.medium,
          m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large, xlarge, "2xlarge"]
        type: string
      size:
        default: "10Gi"
        pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
        x-kubernetes-int-or-string: true
      storageClass: {default: "", type: string, x-data: {since: 1.5.0, fixed: true, refers: storageclass}}
      tls: {since: 1.5.0, default: {}, properties: {enabled: {type: boolean}}, type: object}
    type: object
  RabbitMQ:
    properties:
      external: {default: false, type: boolean}
      replicas: {default: 3, type: integer}
      resources:
        default: {}
        properties:
          cpu:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          memory:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        type: object
      resourcesPreset:
        default: t1.nano
        enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge, c1.nano,
          c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano, s1.micro,
          s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro, u1.small,
          u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small, m1.medium,
          m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large, xlarge, "2xlarge"]
        type: string
      size:
        default: "10Gi"
        pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
        x-kubernetes-int-or-string: true
      storageClass: {default: "", type: string, x-data: {since: 1.5.0, fixed: true, refers: storageclass}}
      tls: {since: 1.7.0, x-unchecked: only a changelog tells of this field}
      users:
        additionalProperties: {properties: {password: {type: string}}, type: object}
        default: {}
        type: object
      version: {default: v4.2, enum: [v4.2, v4.1, v4.0, v3.13], type: string}
      vhosts:
        additionalProperties:
          properties:
            roles:
              properties:
                admin: {items: {type: string}, type: array}
                readonly: {items: {type: string}, type: array}
              type: object
          required: [roles]
          type: object
        default: {}
        type: object
    type: object
  Redis:
    properties:
      authEnabled: {default: true, type: boolean}
      external: {default: false, type: boolean}
      minReplicasMaxLag: {since: 1.7.0, type: integer}
      minReplicasToWrite: {since: 1.7.0, minimum: 0, type: integer}
      replicas: {default: 2, type: integer}
      resources:
        default: {}
        properties:
          cpu:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          memory:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        type: object
      resourcesPreset:
        default: t1.nano
        enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge, c1.nano,
          c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano, s1.micro,
          s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro, u1.small,
          u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small, m1.medium,
          m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large, xlarge, "2xlarge"]
        type: string
      sentinel:
        since: 1.7.0
        properties:
          resources:
            default: {}
            properties:
              cpu: {format: quantity, x-kubernetes-int-or-string: true}
              memory: {format: quantity, x-kubernetes-int-or-string: true}
            type: object
          resourcesPreset: {type: string}
        type: object
      size:
        default: "1Gi"
        pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
        x-kubernetes-int-or-string: true
      storageClass: {default: "", type: string, x-data: {since: 1.5.0, fixed: true, refers: storageclass}}
      tls: {since: 1.7.0, properties: {authClients: {type: string}, enabled: {type: boolean}}, type: object}
      version: {default: v8, enum: [v8, v7], type: string}
    type: object
  SeaweedFS:
    properties:
      cosi: {since: 1.7.2, x-unchecked: only a changelog tells of this field}
      db:
        default: {}
        properties:
          replicas: {default: 2, type: integer}
          resources:
            default: {}
            properties:
              cpu:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
              memory:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
            type: object
          resourcesPreset:
            default: t1.small
            enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge,
              c1.nano, c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano,
              s1.micro, s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro,
              u1.small, u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small,
              m1.medium, m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large,
              xlarge, "2xlarge"]
            type: string
          size:
            default: "10Gi"
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          storageClass: {default: "", type: string}
        type: object
      filer:
        default: {}
        properties:
          grpcHost: {default: "", type: string}
          grpcPort: {default: 443, type: integer}
          replicas: {default: 2, type: integer}
          resources:
            default: {}
            properties:
              cpu:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
              memory:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
            type: object
          resourcesPreset:
            default: t1.small
            enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge,
              c1.nano, c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano,
              s1.micro, s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro,
              u1.small, u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small,
              m1.medium, m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large,
              xlarge, "2xlarge"]
            type: string
          whitelist: {default: [], items: {type: string}, type: array}
        type: object
      host: {default: "", type: string}
      lifecycle: {since: 1.7.2, x-unchecked: only a changelog tells of this field}
      master:
        default: {}
        properties:
          replicas: {default: 3, type: integer}
          resources:
            default: {}
            properties:
              cpu:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
              memory:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
            type: object
          resourcesPreset:
            default: t1.small
            enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge,
              c1.nano, c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano,
              s1.micro, s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro,
              u1.small, u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small,
              m1.medium, m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large,
              xlarge, "2xlarge"]
            type: string
          volumeSizeLimitMB: {since: 1.7.0, type: integer}
        type: object
      replicationFactor: {default: 2, type: integer}
      s3:
        default: {}
        properties:
          replicas: {default: 2, type: integer}
          resources:
            default: {}
            properties:
              cpu:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
              memory:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
            type: object
          resourcesPreset:
            default: t1.small
            enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge,
              c1.nano, c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano,
              s1.micro, s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro,
              u1.small, u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small,
              m1.medium, m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large,
              xlarge, "2xlarge"]
            type: string
        type: object
      topology: {default: Simple, enum: [Simple, MultiZone, Client], type: string}
      volume:
        default: {}
        properties:
          diskType: {default: "", type: string}
          pools:
            additionalProperties:
              properties:
                diskType: {type: string}
                replicas: {type: integer}
                resources:
                  properties:
                    cpu:
                      pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                      x-kubernetes-int-or-string: true
                    memory:
                      pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                      x-kubernetes-int-or-string: true
                  type: object
                resourcesPreset:
                  enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge,
                    c1.nano, c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge,
                    s1.nano, s1.micro, s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge,
                    u1.nano, u1.micro, u1.small, u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge,
                    m1.nano, m1.micro, m1.small, m1.medium, m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano,
                    micro, small, medium, large, xlarge, "2xlarge"]
                  type: string
                size:
                  pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                  x-kubernetes-int-or-string: true
                storageClass: {type: string}
              required: [diskType]
              type: object
            default: {}
            type: object
          replicas: {default: 2, type: integer}
          resources:
            default: {}
            properties:
              cpu:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
              memory:
                pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                x-kubernetes-int-or-string: true
            type: object
          resourcesPreset:
            default: t1.small
            enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge,
              c1.nano, c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano,
              s1.micro, s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro,
              u1.small, u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small,
              m1.medium, m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large,
              xlarge, "2xlarge"]
            type: string
          size:
            default: "10Gi"
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          storageClass: {default: "", type: string}
          zones:
            additionalProperties:
              properties:
                dataCenter: {type: string}
                nodeSelector: {type: string}
                pools:
                  additionalProperties:
                    properties:
                      diskType: {type: string}
                      replicas: {type: integer}
                      resources:
                        properties:
                          cpu:
                            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                            x-kubernetes-int-or-string: true
                          memory:
                            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                            x-kubernetes-int-or-string: true
                        type: object
                      resourcesPreset:
                        enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge,
                          t1.4xlarge, c1.nano, c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge,
                          c1.4xlarge, s1.nano, s1.micro, s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge,
                          s1.4xlarge, u1.nano, u1.micro, u1.small, u1.medium, u1.large, u1.xlarge, u1.2xlarge,
                          u1.4xlarge, m1.nano, m1.micro, m1.small, m1.medium, m1.large, m1.xlarge, m1.2xlarge,
                          m1.4xlarge, nano, micro, small, medium, large, xlarge, "2xlarge"]
                        type: string
                      size:
                        pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                        x-kubernetes-int-or-string: true
                      storageClass: {type: string}
                    required: [diskType]
                    type: object
                  type: object
                replicas: {type: integer}
                size:
                  pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
                  x-kubernetes-int-or-string: true
                storageClass: {type: string}
              type: object
            default: {}
            type: object
        type: object
    type: object
  TCPBalancer:
    properties:
      external: {default: false, type: boolean}
      httpAndHttps:
        default: {}
        properties:
          endpoints: {default: [], items: {type: string}, type: array}
          mode: {default: tcp, enum: [tcp, tcp-with-proxy], type: string}
          targetPorts:
            default: {}
            properties: {http: {default: 80, type: integer}, https: {default: 443, type: integer}}
            required: [http, https]
            type: object
        required: [mode, targetPorts]
        type: object
      replicas: {default: 2, type: integer}
      resources:
        default: {}
        properties:
          cpu:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          memory:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        type: object
      resourcesPreset:
        default: t1.nano
        enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge, c1.nano,
          c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano, s1.micro,
          s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro, u1.small,
          u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small, m1.medium,
          m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large, xlarge, "2xlarge"]
        type: string
      whitelist: {default: [], items: {type: string}, type: array}
      whitelistHTTP: {default: false, type: boolean}
    type: object
  Tenant:
    properties:
      computeplane: {since: 1.7.0, default: false, type: boolean}
      etcd: {default: false, type: boolean}
      gateway: {since: 1.5.0, type: boolean}
      gatewayClass: {since: 1.7.0, type: string}
      host: {default: "", type: string}
      ingress: {default: false, type: boolean}
      monitoring: {default: false, type: boolean}
      resourceQuotas:
        additionalProperties:
          pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
          x-kubernetes-int-or-string: true
        default: {}
        type: object
      schedulingClass: {default: "", type: string}
      seaweedfs: {default: false, type: boolean}
    type: object
  VMDisk:
    properties:
      optical: {default: false, type: boolean}
      source:
        default: {}
        properties:
          disk: {properties: {name: {type: string}}, required: [name], type: object}
          http: {properties: {url: {type: string}}, required: [url], type: object}
          image:
            properties: {name: {type: string, x-data: {since: 1.5.0, refers: image}}}
            required: [name]
            type: object
          upload: {type: object}
        type: object
      storage:
        default: "5Gi"
        pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
        x-kubernetes-int-or-string: true
      storageClass:
        default: replicated
        type: string
        x-data: {since: 1.5.0, fixed: true, refers: storageclass}
    type: object
  VMInstance:
    properties:
      cloudInit: {default: "", type: string}
      cloudInitSeed: {default: "", type: string}
      cpuModel: {default: "", type: string}
      disks:
        default: []
        items:
          properties: {bus: {type: string}, name: {type: string, x-data: {since: 1.5.0, refers: vmdisk}}}
          required: [name]
          type: object
        type: array
      external: {default: false, type: boolean}
      externalAllowICMP: {default: true, type: boolean}
      externalMethod: {default: PortList, enum: [PortList, WholeIP], type: string}
      externalPorts: {default: [22], items: {type: integer}, type: array}
      gpus:
        default: []
        items:
          properties: {name: {type: string, x-data: {since: 1.5.0, refers: gpu}}}
          required: [name]
          type: object
        type: array
      instanceProfile:
        default: ubuntu
        enum:
          is: [alpine, centos.7, centos.7.desktop, centos.stream10, centos.stream10.desktop, centos.stream8,
            centos.stream8.desktop, centos.stream8.dpdk, centos.stream9, centos.stream9.desktop,
            centos.stream9.dpdk, cirros, fedora, fedora.arm64, opensuse.leap, opensuse.tumbleweed, rhel.10,
            rhel.10.arm64, rhel.7, rhel.7.desktop, rhel.8, rhel.8.desktop, rhel.8.dpdk, rhel.9, rhel.9.arm64,
            rhel.9.desktop, rhel.9.dpdk, rhel.9.realtime, sles, ubuntu, windows.10, windows.10.virtio,
            windows.11, windows.11.virtio, windows.2k16, windows.2k16.virtio, windows.2k19,
            windows.2k19.virtio, windows.2k22, windows.2k22.virtio, windows.2k25, windows.2k25.virtio, ""]
          until: 1.4.6
        type: string
        x-data: {since: 1.5.0, refers: instanceprofile}
      instanceType: {default: u1.medium, type: string, x-data: {since: 1.5.0, refers: instancetype}}
      networks:
        default: []
        items: {properties: {name: {type: string, x-data: {since: 1.5.0, refers: network}}}, type: object}
        type: array
      resources:
        default: {}
        properties:
          cpu:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          memory:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          sockets:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        type: object
      runStrategy: {default: Always, enum: [Always, Halted, Manual, RerunOnFailure, Once], type: string}
      sshKeys: {default: [], items: {type: string}, type: array}
      subnets:
        default: []
        items: {properties: {name: {type: string, x-data: {since: 1.5.0, refers: network}}}, type: object}
        type: array
    type: object
  VPN:
    properties:
      external: {default: false, type: boolean}
      externalIPs: {default: [], items: {type: string}, type: array}
      host: {default: "", type: string}
      replicas: {default: 2, type: integer}
      resources:
        default: {}
        properties:
          cpu:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
          memory:
            pattern: "^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"
            x-kubernetes-int-or-string: true
        type: object
      resourcesPreset:
        default: t1.nano
        enum: [t1.nano, t1.micro, t1.small, t1.medium, t1.large, t1.xlarge, t1.2xlarge, t1.4xlarge, c1.nano,
          c1.micro, c1.small, c1.medium, c1.large, c1.xlarge, c1.2xlarge, c1.4xlarge, s1.nano, s1.micro,
          s1.small, s1.medium, s1.large, s1.xlarge, s1.2xlarge, s1.4xlarge, u1.nano, u1.micro, u1.small,
          u1.medium, u1.large, u1.xlarge, u1.2xlarge, u1.4xlarge, m1.nano, m1.micro, m1.small, m1.medium,
          m1.large, m1.xlarge, m1.2xlarge, m1.4xlarge, nano, micro, small, medium, large, xlarge, "2xlarge"]
        type: string
      users:
        additionalProperties: {properties: {password: {type: string}}, type: object}
        default: {}
        type: object
    type: object
  Valkey:
    since: 1.7.0
    properties:
      authEnabled: {default: true, type: boolean}
      external: {default: false, type: boolean}
      replicas: {default: 2, type: integer}
      resources:
        default: {}
        properties:
          cpu: {format: quantity, x-kubernetes-int-or-string: true}
          memory: {format: quantity, x-kubernetes-int-or-string: true}
        type: object
      resourcesPreset: {default: t1.nano, type: string}
      size: {default: "1Gi", format: quantity, x-kubernetes-int-or-string: true}
      storageClass: {default: "", type: string, x-data: {fixed: true, refers: storageclass}}
      version: {default: v8, enum: [v8, v7], type: string}
    type: object
  VirtualPrivateCloud:
    properties:
      peers:
        default: []
        items:
          properties: {tenantNamespace: {type: string}, vpcName: {type: string}}
          required: [tenantNamespace, vpcName]
          type: object
        type: array
      routes:
        default: []
        items:
          properties: {cidr: {type: string}, nextHopIP: {type: string}}
          required: [cidr, nextHopIP]
          type: object
        type: array
      subnets:
        default: []
        items:
          properties:
            allowSubnets: {since: 1.7.0, items: {type: string}, type: array}
            cidr: {type: string}
            name: {type: string}
          required: [name]
          type: object
        type: array
    type: object
