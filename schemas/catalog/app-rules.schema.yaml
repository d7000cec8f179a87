# Made by hand: what the charts of applications refuse, need and run, beyond their schemas. The sources
# are the templates in packages/apps/ and packages/extra/ of github.com/cozystack/cozystack, and "CL 1.7.2"
# is its docs/changelogs/v1.7.2.md. lua/cozystack/tenants/kinds.lua declares the form.

x-data:
  # Each switch of a tenant that installs an application of its own name, with that one's kind.
  modules:
    computeplane: {is: ComputePlane, since: 1.7.0}
    etcd: Etcd
    ingress: Ingress
    monitoring: Monitoring
    seaweedfs: SeaweedFS

  features:
    # pkg/registry/apps/application/quota.go
    quotaPools: {is: true, since: 1.6.0}
    hugePageQuotas: {one: [{is: true, since: 1.6.6, until: "1.6"}, {is: true, since: 1.7.2}]} # PR 5189
    fiveFieldSchedules: {one: [{is: true, since: 1.6.6, until: "1.6"}, {is: true, since: 1.7.2}]} # PR 5119
    wholeWorkerSizes: {one: [{is: true, since: 1.4.5, until: "1.4"}, {is: true, since: 1.5.2}]}
    separatePools: {is: true, since: 1.7.0} # PR 3315
    # packages/system/cozystack-basics/templates/ingress-hostname-policy.yaml
    hostPolicy: {is: true, since: 1.6.0}
    # A tenant's clean-up Job is named for its namespace (PR 4945).
    longestNamespace: {one: [{is: 55, until: 1.7.1}, 63]}

  kinds:
    BootBox:
      name: bootbox
      refuses:
        - unless: {metadata.namespace: tenant-root}
          message: only the root tenant can have it
          help: move it to `rootTenant.apps`

    Bucket:
      needs: [{need: seaweedfs}]
      refers: {storagePool: storagepool}

    ClickHouse:
      runs:
        - {count: [replicas, shards], sized: "", volumes: [size, logStorageSize], class: storageClass}
        - when: {clickhouseKeeper.enabled: true}
          count: [clickhouseKeeper.replicas]
          sized: clickhouseKeeper.
          resources: resources
          volumes: [clickhouseKeeper.size]
          class: storageClass
      requires:
        - when: {backup.enabled: true, backup.schedule: true}
          unless: {backup.useSystemBucket: true}
          fields: &restic [backup.s3Bucket, backup.cleanupStrategy, backup.s3AccessKey, backup.s3SecretKey,
            backup.resticPassword]
        - when: {backup.enabled: true}
          unless: {backup.useSystemBucket: true, backup.s3CredentialsSecret.name: true}
          fields: [backup.s3Bucket, backup.s3Region, backup.s3AccessKey, backup.s3SecretKey]
      refuses:
        - since: 1.5.0
          when: {backup.enabled: true, backup.useSystemBucket: true, backup.s3PathOverride: true}
          at: backup.s3PathOverride
          message: "`s3PathOverride` does not go with `useSystemBucket`"
          help: remove one of them
      breaks:
        - when: {backup.enabled: true, backup.s3SecretKey: <your-secret-key>}
          unless: {backup.useSystemBucket: true, backup.s3CredentialsSecret.name: true}
          severity: warning
          at: backup.enabled
          message: &placeholders its backups would log in with the chart's placeholder for a key
          help: &s3-secret "put the keys in a Secret of the tenant's namespace, and set `backup.s3CredentialsSecret.name`"
      secrets:
        password: &generated >-
          leave it out: the chart makes one, and keeps it in a Secret of the tenant's namespace
        s3AccessKey: *s3-secret
        s3SecretKey: *s3-secret

    ComputePlane:
      checks: [node_groups]
      needs: [{need: etcd}, {need: ingress}]
      runs:
        - &group-machines
          each: nodeGroups.*
          count: [minReplicas]
          machine: true
          volumes: [diskSize]
          class: storageClass
          rolls: true

    Etcd:
      runs: [&plain {count: [replicas], sized: "", volumes: [size], class: storageClass}]
      needs: [{need: package, name: etcd-operator}]
      requires:
        - until: "1.5"
          when: {backup.enabled: true}
          fields: [backup.destinationPath, backup.endpointURL, backup.s3AccessKey, backup.s3SecretKey]
      rereads:
        - since: 1.6.0
          when: {backup.enabled: true}
          message: it is no longer backed up by its own `backup`

    ExternalDNS:
      runs: [{sized: ""}]
      requires: [{fields: [provider]}]

    FoundationDB:
      runs:
        - count: [cluster.processCounts.storage]
          sized: ""
          volumes: [storage.size]
          class: storage.storageClass
      retired:
        - since: 1.7.0 # PR 5085
          at: cluster.version
          help: "write `version: v7.3` or `version: v7.4`; move a cluster on 7.1 to 7.3 before the upgrade"

    Harbor:
      checks: [host]
      needs: [{need: seaweedfs}, {need: entrance}]
      runs:
        - {sized: core.}
        - {sized: registry.}
        - {sized: jobservice.}
        - {when: {trivy.enabled: true}, sized: trivy., volumes: [trivy.size], class: storageClass}
        - {count: [database.replicas], volumes: [database.size], class: storageClass}
        - {count: [redis.replicas], volumes: [redis.size], class: storageClass}

    HTTPCache:
      runs:
        - {count: [haproxy.replicas], sized: haproxy.}
        - {count: [nginx.replicas], sized: nginx., volumes: [size], class: storageClass}
      gone: a live one stays, frozen on its old chart; take it out of the spec in the plan that upgrades

    Info:
      name: info
      always: true

    Ingress:
      runs: [{count: [replicas], sized: ""}]
      needs: [{need: address}]
      refuses:
        - since: 1.5.0
          when: {proxyProtocol: true, metadata.namespace: tenant-root, values.publishing.ingressName: tenant-root}
          at: proxyProtocol
          message: the ingress that publishes the platform takes no `proxyProtocol`
          help: set the platform value `publishing.proxyProtocol` instead
        - since: 1.5.0
          when: {cloudflareProxy: true, proxyProtocol: true}
          at: cloudflareProxy
          message: &cloudflare Cloudflare does not send the PROXY protocol
          help: remove one of them
        - since: 1.5.0
          when:
            cloudflareProxy: true
            metadata.namespace: tenant-root
            values.publishing.ingressName: tenant-root
            values.publishing.proxyProtocol: true
          at: cloudflareProxy
          message: *cloudflare
          help: remove this, or the platform value `publishing.proxyProtocol`

    Kafka:
      checks: [topics]
      runs:
        - {count: [kafka.replicas], sized: kafka., volumes: [kafka.size], class: kafka.storageClass}
        - until: "1.6" # PR 2352
          count: [zookeeper.replicas]
          sized: zookeeper.
          volumes: [zookeeper.size]
          class: zookeeper.storageClass
      rereads:
        - {since: 1.7.0, message: "it moves from ZooKeeper to KRaft by itself, and restarts"}

    Kubernetes:
      checks: [host, node_groups, api_server, workers]
      needs:
        - {need: etcd}
        - {need: ingress}
        - {need: monitoring, when: {addons.monitoringAgents.enabled: true}, at: addons.monitoringAgents.enabled}
        - need: address
          when: {addons.ingressNginx.enabled: true, addons.ingressNginx.exposeMethod: LoadBalancer}
          at: addons.ingressNginx.exposeMethod
      refers: {until: "1.4", nodeGroups.*.gpus.*.name: gpu, nodeGroups.*.instanceType: instancetype}
      runs:
        - {count: [controlPlane.replicas], sized: controlPlane.apiServer., class: storageClass}
        - {count: [controlPlane.replicas], sized: controlPlane.controllerManager., beside: true}
        - {count: [controlPlane.replicas], sized: controlPlane.scheduler., beside: true}
        - {count: [controlPlane.replicas], sized: controlPlane.konnectivity.server., beside: true}
        - {<<: *group-machines, until: "1.6"}
      refuses:
        - when: {addons.hami.enabled: true, addons.gpuOperator.enabled: false}
          at: addons.hami.enabled
          message: the add-on `hami` needs `gpuOperator`
          help: "add `gpuOperator: {enabled: true}` to `addons`"
        - when: {addons.ouroboros.enabled: true, addons.ingressNginx.enabled: false}
          at: addons.ouroboros.enabled
          message: the add-on `ouroboros` needs `ingressNginx`
          help: "add `ingressNginx: {enabled: true}` to `addons`"
        - when:
            addons.ouroboros.valuesOverride.ouroboros.controller.gatewayApi.enabled: ["true", "1", "yes", "on", "y"]
            addons.gatewayAPI.enabled: false
          at: addons.ouroboros.valuesOverride.ouroboros.controller.gatewayApi.enabled
          message: the Gateway mode of `ouroboros` needs the add-on `gatewayAPI`
          help: "add `gatewayAPI: {enabled: true}` to `addons`"
        - &system-oidc
          since: 1.6.0
          when: {oidc.mode: System, values.authentication.oidc.enabled: false}
          at: oidc.mode
          message: the mode `System` needs the platform's OIDC
          help: "add `cozystack: {oidc: true}`, or use the mode `CustomConfig`"
        - &both-oidc
          since: 1.6.0
          when: {oidc.mode: CustomConfig, oidc.customConfig.config: true, oidc.customConfig.secretRef.name: true}
          at: oidc.customConfig
          message: "`customConfig` takes only one of `config` and `secretRef`"
          help: remove one of them
        - &neither-oidc
          since: 1.6.0
          when: {oidc.mode: CustomConfig, oidc.customConfig.config: false, oidc.customConfig.secretRef.name: false}
          at: oidc.mode
          message: the mode `CustomConfig` needs a configuration
          help: "add `customConfig: {secretRef: {name: SECRET}}`"
      retired:
        - since: 1.7.0 # PR 3315
          at: nodeGroups
          severity: error
          form: pools
        - since: 1.7.0
          at: nodeHealthCheck
          help: move its keys to the top of each KubernetesNodes of this cluster
        - since: 1.7.0
          at: maxNodeProvisionTime
          help: move it to each KubernetesNodes of this cluster
        - since: 1.7.0 # PR 3379
          at: addons.fluxcd
          help: remove it, and install Flux inside the cluster; one that runs there stays
        - &images
          since: 1.7.0 # PR 5085
          at: images
          help: remove it, and mirror the platform's own images with `registries`
      rereads:
        - since: 1.7.0
          unless: {nodeGroups: true}
          met_by: KubernetesNodes/NAME-md0
          message: its default group of workers becomes an object of its own, NAME-md0
          help: "to keep it in the spec, add `KubernetesNodes: {NAME-md0: {cluster: NAME, roles: [ingress-nginx]}}`"

    KubernetesNodes:
      checks: [node_pool]
      requires: [{fields: [cluster]}]
      refers: {cluster: kubernetes}
      fixed: [cluster]
      runs: [{count: [minReplicas], machine: true, volumes: [diskSize], class: storageClass, rolls: true}]
      retired: [*images]

    MariaDB:
      checks: [roles]
      runs: [*plain]
      requires: [{when: {backup.enabled: true}, fields: *restic}]
      breaks:
        - when: {backup.enabled: true, backup.s3SecretKey: <your-secret-key>}
          severity: warning
          at: backup.enabled
          message: *placeholders
          help: this kind takes its keys only inline, so encrypt it with SOPS and list it in `postInstall`
      retired:
        - &password
          since: 1.7.0 # PR 4078
          at: users.*.password
          help: remove it, and read the password from the Secret RELEASE-credentials
      secrets:
        password: >-
          leave it out from 1.7.0, and before that write `password: ""`: the chart then makes one, and
          keeps it in a Secret of the tenant's namespace

    MongoDB:
      checks: [roles, users_have_roles]
      runs:
        - {<<: *plain, unless: {sharding: true}}
        - when: {sharding: true}
          count: [shardingConfig.configServers]
          sized: ""
          volumes: [shardingConfig.configServerSize]
          class: storageClass
        - {when: {sharding: true}, count: [shardingConfig.mongos], sized: ""}
        - {when: {sharding: true}, each: shardingConfig.shards.*, count: [replicas], volumes: [size], class: storageClass}
      requires:
        - when: {backup.enabled: true}
          unless: {backup.useSystemBucket: true}
          fields: &s3-keys [backup.s3AccessKey, backup.s3SecretKey]
        - when: {bootstrap.enabled: true}
          fields: [bootstrap.backupName, backup.destinationPath, backup.endpointURL, backup.s3AccessKey,
            backup.s3SecretKey]
      secrets: {password: *generated}

    Monitoring:
      needs: [{need: class, name: ""}]
      runs:
        - {each: metricsStorages.*, volumes: [storage], class: storageClassName}
        - {each: logsStorages.*, volumes: [storage], class: storageClassName}
        - {volumes: [alerta.storage], class: alerta.storageClassName}
        - {volumes: [grafana.db.size]}
      # packages/system/monitoring/templates/_helpers.tpl
      refuses:
        - *system-oidc
        - *both-oidc
        - *neither-oidc
        - since: 1.6.0
          when: {oidc.mode: CustomConfig, oidc.customConfig.secretRef.name: true, oidc.users: true}
          at: oidc.users
          message: "`users` does not go with `customConfig.secretRef`"
          help: give the roles in that Secret's auth.ini

    NATS:
      runs:
        - {count: [replicas], sized: ""}
        - {when: {jetstream.enabled: true}, count: [replicas], volumes: [jetstream.size], class: storageClass, beside: true}
      secrets: {password: *generated}

    OpenBAO: {runs: [*plain]}

    OpenSearch:
      runs:
        - *plain
        - {when: {dashboards.enabled: true}, count: [dashboards.replicas], sized: dashboards.}
      refuses:
        - when: {nodeRoles.master: false, nodeRoles.data: false, nodeRoles.ingest: false, nodeRoles.ml: false}
          at: nodeRoles
          message: its nodes have no role
          help: turn one of `nodeRoles` on
      retired: [*images]
      rereads:
        - since: 1.7.0 # PR 2682
          when: {external: true}
          message: its certificates come from another CA
          help: "give clients the new CA, or set `tls: {issuer: operator}`"
      secrets: {password: *generated}

    Postgres:
      checks: [roles, quorum, schedule]
      runs: [*plain]
      needs: [{since: 1.7.0, need: package, name: keda, when: {autoscaling.enabled: true}, at: autoscaling.enabled}]
      fixed: [{is: flavor, since: 1.7.0}]
      requires:
        - {fields: [size]}
        - until: "1.4"
          when: {backup.enabled: true}
          unless: {backup.s3CredentialsSecret.name: true}
          fields: *s3-keys
        - when: {bootstrap.enabled: true}
          unless: {backup.s3CredentialsSecret.name: true, backup.useSystemBucket: true}
          fields: *s3-keys
      refuses:
        - since: 1.5.0
          when: {bootstrap.enabled: true, backup.useSystemBucket: true}
          at: bootstrap.enabled
          message: "`bootstrap` cannot read the system bucket"
          help: remove it, and restore with a RestoreJob
        - when: {users.postgres: present, bootstrap.enabled: false}
          at: users.postgres
          key: true
          message: no user can be called `postgres`
          help: choose another name
      breaks:
        - since: 1.5.0
          when: {backup.enabled: true, backup.s3SecretKey: false}
          unless: {backup.useSystemBucket: true, backup.s3CredentialsSecret.name: true}
          severity: warning
          at: backup.enabled
          message: its backups have no keys to a bucket
          help: "set `backup.useSystemBucket: true`, or name a Secret in `backup.s3CredentialsSecret.name`"
      retired: [*password]
      rereads:
        - since: 1.7.0 # PR 4847
          when: {external: true}
          unless: {tls.required: present}
          message: it refuses sessions without TLS
          help: "change clients that use `sslmode=disable`, or set `tls: {required: false}`"
      secrets: {password: *generated, s3AccessKey: *s3-secret, s3SecretKey: *s3-secret}

    Qdrant: {runs: [*plain]}

    RabbitMQ:
      checks: [roles]
      runs: [*plain]
      secrets: {password: *generated}

    Redis:
      runs:
        - *plain
        - {until: "1.6", times: 3, sized: ""} # Sentinels
      fixed: [{is: tls.enabled, since: 1.7.0}]
      breaks:
        - since: 1.7.0 # PR 4639
          when: {external: true, tls.enabled: false}
          at: external
          message: the API lets it be `external` only with TLS
          help: >-
            add `tls: {enabled: true}`. A live one cannot gain TLS, but may stay as it is: for that, set
            `rules: {app-cannot-work: warning}`

    SeaweedFS:
      checks: [volume_pools]
      needs: [{need: ingress, unless: {topology: Client}, until: 1.7.1}] # PR 5226
      fixed: [topology]
      refers:
        volume.pools.*.storageClass: storageclass
        volume.zones.*.storageClass: storageclass
        volume.zones.*.pools.*.storageClass: storageclass
      runs:
        - {unless: {topology: Client}, count: [db.replicas], sized: db., volumes: [db.size], class: db.storageClass}
        - {unless: {topology: Client}, count: [master.replicas], sized: master.}
        - {unless: {topology: Client}, count: [filer.replicas], sized: filer.}
        - {unless: {topology: Client}, count: [s3.replicas], sized: s3.}
        - when: {topology: Simple}
          count: [volume.replicas]
          sized: volume.
          volumes: [volume.size]
          class: volume.storageClass
      requires:
        - {when: {topology: Client}, fields: [filer.grpcHost]}
        - {when: {topology: MultiZone}, fields: [volume.zones]}
      refuses:
        - when: {volume.pools: true}
          unless: {topology: Simple}
          at: volume.pools
          key: true
          message: "`volume.pools` needs the topology `Simple`"
          help: with `MultiZone`, give each zone its `pools`

    TCPBalancer:
      runs: [{count: [replicas], sized: ""}]

    Tenant:
      needs:
        - {need: package, name: gateway-application, when: {gateway: true}, at: gateway}
        - {need: address, when: {gateway: true}, at: gateway}
      # packages/system/cozystack-basics/templates/gateway-hostname-policy.yaml
      breaks:
        - since: 1.5.0
          when: {host: true}
          code: app-caveat
          severity: note
          at: host
          message: only the group system:masters, and the platform's own Flux, may set `host`
          help: Argo CD and kubeadm's admin.conf are neither; on kubeadm, use super-admin.conf

    Valkey: {runs: [*plain]}

    VirtualPrivateCloud:
      first: true
      checks: [subnets]

    VMDisk:
      first: true
      checks: [disk_source]
      runs: [{volumes: [storage], class: storageClass, beside: true}]
      refers: {source.disk.name: vmdisk, source.image.name: image}
      fixed: [source]

    VMInstance:
      checks: [machine_size]
      runs: [{machine: true, unless: {runStrategy: [Halted, Manual]}}]
      needs: [{need: package, name: cozy-proxy, when: {external: true}, at: external}]
      refers:
        disks.*.name: vmdisk
        gpus.*.name: gpu
        instanceProfile: instanceprofile
        instanceType: instancetype
        networks.*.name: network
        subnets.*.name: network
      requires:
        - unless: {instanceType: true}
          fields: [resources.cpu, resources.sockets, resources.memory]
      breaks:
        - when: {external: true, externalMethod: PortList, externalPorts: false} # PR 5270
          at: externalPorts
          message: its Service would have no port
          help: "list a port, or set `externalMethod: WholeIP`"
      secrets: {cloudInit: "take the password out of it, and log in with `sshKeys`"}

    VPN:
      runs: [{count: [replicas], sized: ""}]
      needs: [{need: address, unless: {externalIPs: true}}]
      secrets: {password: *generated}

# What the templates demand of a kind's values, where a schema can say it.
$defs:
  Etcd:
    until: "1.5"
    if: {required: [backup], properties: {backup: {required: [enabled], properties: {enabled: {const: true}}}}}
    then: {properties: {backup: {properties: {destinationPath: {pattern: "^s3://[^/]+(/[^/]+)*/?$"}}}}}

  Kubernetes:
    properties:
      nodeGroups: {until: "1.6", additionalProperties: {$ref: "#/$defs/node-group"}}
      nodeHealthCheck: {since: 1.6.0, until: "1.6", properties: {maxUnhealthy: {$ref: "#/$defs/unhealthy"}}}
      controlPlane:
        since: 1.6.0
        properties:
          apiServer:
            properties:
              extraVolumeMounts: {items: {required: [name]}}
              extraVolumes:
                items:
                  required: [name]
                  oneOf: [{required: [configMap]}, {required: [secret]}]
                  propertyNames: {enum: [name, configMap, secret]}
                  properties:
                    name:
                      minLength: 1
                      x-refuses:
                        - when: {enum: [talos-ca, talos-tls-cert]}
                          message: the chart has a volume of this name
                          help: choose another name

  ComputePlane: {properties: {nodeGroups: {additionalProperties: {$ref: "#/$defs/node-group"}}}}

  KubernetesNodes: {$ref: "#/$defs/node-group"}

  node-group:
    properties:
      ephemeralStorage:
        x-refuses: [{when: {}, message: "`ephemeralStorage` is no longer taken", help: write `diskSize`}]
      maxUnhealthy: {since: 1.6.0, $ref: "#/$defs/unhealthy"}
      maxNodeProvisionTime: &duration {since: 1.7.0, pattern: "^[1-9][0-9]{0,4}[smh]([0-9]{1,5}[smh]){0,2}$"}
      readyFalseTimeout: *duration
      readyUnknownTimeout: *duration
      kubelet:
        properties:
          evictionHardMemory: &threshold
            pattern: '^([0-9]+(\.[0-9]+)?(%|([eE][+-]?[0-9]+)?([KMGTPE]i|[kMGTPE])?))?$'
          evictionSoftMemory: *threshold
          kubeReservedCpu: &cores {pattern: '^([0-9]+m|[0-9]+(\.[0-9]+)?)?$'}
          systemReservedCpu: *cores
          kubeReservedMemory: &bytes {pattern: '^([0-9]+(\.[0-9]+)?([eE][+-]?[0-9]+)?([KMGTPE]i|[kMGTPE])?)?$'}
          systemReservedMemory: *bytes

  unhealthy: {pattern: "^[0-9]+%?$"}

  # Their templates read `roles.admin` of each database, and fail on one without `roles`.
  MariaDB: &roles {properties: {databases: {additionalProperties: {required: [roles]}}}}

  MongoDB: {if: {required: [users], properties: {users: {minProperties: 1}}}, then: *roles}

  Postgres:
    if:
      required: [users]
      properties: {users: {minProperties: 1}, bootstrap: {properties: {enabled: {const: false}}}}
    then: *roles
    properties:
      databases:
        propertyNames:
          x-refuses:
            - when: {enum: [postgres, template0, template1]} # PR 5155
              code: app-cannot-work
              message: PostgreSQL has a database of this name itself
              help: choose another name
      postgresql:
        properties:
          parameters:
            propertyNames:
              x-refuses:
                - when:
                    pattern: "(?i)^((archive|archive_cleanup|recovery_end|restore|ssl_passphrase)_command|\
                      (local|session|shared)_preload_libraries|dynamic_library_path)$"
                  message: the chart bars this parameter, since it can run code
                  help: remove it

  SeaweedFS:
    properties:
      replicationFactor: {minimum: 1}
      volume:
        properties:
          diskType: {pattern: "^[a-z0-9]*$"}
          pools: {$ref: "#/$defs/volume-pools"}
          zones: {additionalProperties: {properties: {pools: {$ref: "#/$defs/volume-pools"}}}}

  volume-pools:
    propertyNames:
      pattern: "^[a-z0-9]([a-z0-9-]*[a-z0-9])?$"
      x-refuses:
        - when: {pattern: "-(lock|readonly)$"}
          message: a pool's name cannot end in `-lock` or `-readonly`
          help: choose another name
    additionalProperties: {properties: {diskType: {pattern: "^[a-z0-9]+$"}}}

  VMDisk:
    properties:
      source:
        x-refuses:
          - when: {type: object, minProperties: 2}
            message: it can have only one source
            help: remove the others; in a layer, set them to null
        properties:
          disk: &named {properties: {name: {minLength: 1}}}
          http: {properties: {url: {minLength: 1}}}
          image: *named

  VMInstance:
    since: 1.7.0 # PR 4405
    properties:
      resources: {properties: {cpu: &whole {minimum: 1, pattern: '^[1-9][0-9]*(\.0*)?([eE][0-9]+)?$'}, sockets: *whole}}
