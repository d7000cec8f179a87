# What no program reads from Cozystack's tree. This is the one hand-written file of the catalog, and
# docs/upstream.md describes it. Paths and numbers are those of github.com/cozystack/cozystack, and
# "CL 1.7.2" is its docs/changelogs/v1.7.2.md.

# Read at run time, for one release.
release:
  # The kubeVersion of Kube-OVN's chart, and then Flux 2.8 (CL 1.5.0).
  oldestKubernetes: {one: [{is: 1.29.0, until: "1.4"}, {is: 1.33.0, since: "1.5"}]}

  # Behaviour of packages/core/platform/templates/ that no key or package shows.
  features:
    proxyProtocolReachesIngress: {is: true, since: 1.5.0}
    ouroborosTarget: {is: true, since: 1.4.3}
    registriesReachTenants: {is: true, until: "1.5"}
    # The dashboard looks for Keycloak through root's ingress, which is installed after it (PR 3289).
    keycloakThroughIngress: {is: true, until: "1.5"}
    ciliumPool: {is: true, since: 1.6.5} # CL 1.6.5
    certManagerGateway: {is: true, since: 1.6.5} # CL 1.6.5
    bundlesNeedSystem: {is: true, since: 1.7.0} # PR 3391
    gpuContainer: {is: true, since: 1.6.6} # PR 4101

  # packages/apps/kubernetes/templates/cluster.yaml has no value for these (issue 4161).
  tenantRanges: {pods: 10.243.0.0/16, services: 10.95.0.0/16}

  # The later release that mends a critical fault of this one.
  criticalFix:
    one:
      - until: 1.6.5 # CL 1.6.6
        release: 1.6.6
        fault: Alerta's built-in signing key, with which anyone can make an admin token
      - since: 1.7.0 # CL 1.7.3
        until: 1.7.2
        release: 1.7.3
        fault: a critical security issue in the monitoring package

  # Each is a finding where all of `when` holds, and none of `unless` (lua/cozystack/conditions.lua).
  defects:
    - since: 1.5.0 # issue 3725
      until: 1.6.4
      when: {values.gateway.enabled: true, values.publishing.certificates.solver: http01}
      unless:
        values.publishing.certificates.wildcardSecretName: true
        overrides.cert-manager.cert-manager.values.cert-manager.config.enableGatewayAPI: true
        overrides.cert-manager.cert-manager.values.cert-manager.extraArgs: true
      at: cozystack.values.gateway.enabled
      message: cert-manager runs without Gateway API support, so HTTP-01 issues no certificate
      help: >-
        move to 1.6.5 or later, use the dns01 solver, or override the component cert-manager with
        `cert-manager.config.enableGatewayAPI: true`
    - until: 1.6.5 # PR 4710
      code: hosted-needs-cilium
      package: cozystack-basics
      when: {variant.cni: false}
      at: cozystack.variant
      message: no tenant installs, not even root, unless the hosting cluster serves Cilium's policy API
      help: "move to 1.6.6 or later; if the host runs Cilium, add `rules: {hosted-needs-cilium: ignore}`"
    - since: 1.5.0 # issue 3296
      until: "1.5"
      when: {values.publishing.certificates.wildcardSecretName: true, objects.Tenant.spec.ingress: true}
      at: cozystack.values.publishing.certificates.wildcardSecretName
      message: a tenant with an ingress of its own gets neither the wildcard certificate nor another
      help: move to 1.6.0 or later, or let that tenant use root's ingress
    - since: 1.6.0 # packages/core/platform/templates/apps.yaml
      when: {values.publishing.certificates.wildcard: true}
      unless: {values.publishing.certificates.solver: dns01}
      at: cozystack.values.publishing.certificates.wildcard
      message: the platform passes over `wildcard` unless the solver is dns01
      help: set `publishing.certificates.solver` to dns01, or remove this
    - when: {installer.cozystackOperator.disableTelemetry: true} # PR 3791
      package: cozystack-engine
      unless:
        values.telemetry.disabled: true
        overrides.cozystack-engine.cozystack-controller.values.cozystackController.disableTelemetry: true
      at: cozystack.installer.cozystackOperator.disableTelemetry
      message: this silences only the operator, and cozystack-controller still sends telemetry
      help:
        one:
          - {since: 1.6.3, is: "also set the platform value `telemetry.disabled` to true"}
          - "also override the component cozystack-controller with `cozystackController.disableTelemetry: true`"
    - since: 1.6.3 # PR 3791
      when: {values.telemetry.disabled: true, installer.cozystackOperator.disableTelemetry: false}
      at: cozystack.values.telemetry.disabled
      message: this silences only cozystack-controller, and the operator still sends telemetry
      help: also set the installer value `cozystackOperator.disableTelemetry` to true
    - since: 1.5.0 # packages/system/kuberture/charts/kuberture/templates/deployment.yaml
      package: kuberture
      unless: {overrides.kuberture.kuberture.values.kuberture.config.outputs: true}
      at: cozystack.values.bundles.enabledPackages
      message: kuberture's chart refuses to install without an output
      help: override its component kuberture with `kuberture.config.outputs`

  # What is provided and used, besides APIs and namespaces. What an entry `assumes` may be there, and
  # cannot be checked. An entry `stalls` without a need if that is certain to stop its install.
  services:
    - when: {storage: true}
      provides: [default-class, replicated-class]
    - when: {pools.tenant-root: true}
      provides: [pool, address]
    - package: hetzner-robotlb
      provides: [pool, address]
    # packages/extra/ingress/templates/nginx-ingress.yaml
    - when: {values.publishing.externalIPs: true}
      provides: [address]
    - when: {values.publishing.loadBalancerClass: true}
      assumes: [address]
    - unless: {values.publishing.ingressName: tenant-root}
      assumes: [entrance]
    - when: {variant.cni: false}
      assumes: [default-class, pool, address]
    # PR 3266
    - when: {overrides.local-storage.local-storage.values.localpv-provisioner.hostpathClass.isDefaultClass: true}
      provides: [default-class]
    # packages/system/{dashboard,keycloak}/templates/: each has a route or an Ingress, never both.
    - when: {rootTenant.ingress: true}
      unless: {values.gateway.enabled: true}
      provides: [entrance]
    - name: root's ingress
      field: rootTenant.ingress
      packages: [ingress-application]
      provides: [ingress]
      uses: [address]
    - name: root's gateway
      field: rootTenant.gateway
      packages: [gateway-application]
      provides: [entrance]
      uses: [pool]
    # packages/extra/*/values.yaml, and issue 3388 for the logs' class
    - name: root's etcd
      field: rootTenant.etcd
      packages: [etcd-application, etcd-operator]
      uses: [default-class]
    - name: root's monitoring
      field: rootTenant.monitoring
      packages: [monitoring-application, monitoring-agents]
      uses: [default-class, replicated-class]
    - name: root's SeaweedFS
      field: rootTenant.seaweedfs
      packages: [seaweedfs-application]
      uses: [default-class]
      stalls: [{is: ingress, until: 1.7.1}] # PR 5226
    # packages/system/keycloak/templates/db.yaml
    - name: Keycloak
      package: keycloak
      at: cozystack.values.authentication.oidc.enabled
      uses: [default-class, entrance]
    # packages/system/vm-default-images/values.yaml
    - name: vm-default-images
      package: vm-default-images
      unless: {overrides.vm-default-images.vm-default-images.values.storageClass: true}
      at: cozystack.values.bundles.enabledPackages
      uses: [replicated-class]

# What services use, in the order of reporting. One is not reported `beside` another with the same cure.
needs:
  - name: default-class
    is_a: a default StorageClass
    without: volumes stay Pending
    blocks: true
    help: give nodes `dataDisks`, or add a default StorageClass to `postInstall`
  - name: replicated-class
    is_a: the StorageClass `replicated`
    without: volumes stay Pending
    beside: default-class
    help: add a StorageClass of that name to `postInstall`; on nodes with `dataDisks`, cozyc writes it
  - name: pool
    is_a: a pool of load balancer addresses
    without: its Service stays Pending
    help: give `network.loadBalancer` a pool that serves the root tenant; `publishing.externalIPs` does not reach a Gateway
  - name: address
    is_a: an address
    without: its Service stays Pending
    beside: pool
    help: give `network.loadBalancer` a pool that serves the root tenant, or set `publishing.externalIPs`
  - name: ingress
    is_a: root's ingress
    without: it waits for ever for the release ingress-nginx-system
    help: "set `rootTenant.ingress: true`, or move to 1.7.2 or later"
  - name: entrance
    is_a: root's ingress or gateway
    without: nobody can log in, and the API server cannot reach the issuer
    help: "set `rootTenant.ingress: true`, or `rootTenant.gateway: true`"

# The API groups that a package's operator adds once it runs, so that no chart shows them.
operatorApis:
  addons.cluster.x-k8s.io: capi-provider-core
  backup.kubevirt.io: kubevirt
  bootstrap.cluster.x-k8s.io: capi-provider-bootstrap-kubeadm
  clone.kubevirt.io: kubevirt
  cluster.x-k8s.io: capi-provider-core
  controlplane.cluster.x-k8s.io: capi-provider-cp-kamaji
  export.kubevirt.io: kubevirt
  infrastructure.cluster.x-k8s.io: capi-provider-infra-kubevirt
  internal.linstor.linbit.com: linstor
  ipam.cluster.x-k8s.io: capi-provider-core
  migrations.kubevirt.io: kubevirt
  pool.kubevirt.io: kubevirt
  runtime.cluster.x-k8s.io: capi-provider-core
  snapshot.kubevirt.io: kubevirt
  upload.cdi.kubevirt.io: kubevirt-cdi

# The API groups that each distro serves by itself, from its own manual.
distroApis:
  k0s: [autopilot.k0sproject.io, etcd.k0sproject.io, helm.k0sproject.io, k0s.k0sproject.io]
  k3s: [helm.cattle.io, k3s.cattle.io]
  rke2: [helm.cattle.io, k3s.cattle.io]
  talos: [talos.dev]

# The apiVersions of the kinds that Kubernetes has served without a gate since 1.29.
# tests/interop/test_kinds.py compares them with a real API server's.
kubernetesKinds:
  v1: [ConfigMap, Endpoints, LimitRange, Namespace, Node, PersistentVolume, PersistentVolumeClaim, Pod,
    PodTemplate, ReplicationController, ResourceQuota, Secret, Service, ServiceAccount]
  admissionregistration.k8s.io/v1: [MutatingWebhookConfiguration, ValidatingWebhookConfiguration]
  apiextensions.k8s.io/v1: [CustomResourceDefinition]
  apiregistration.k8s.io/v1: [APIService]
  apps/v1: [DaemonSet, Deployment, ReplicaSet, StatefulSet]
  autoscaling/v1: [HorizontalPodAutoscaler]
  autoscaling/v2: [HorizontalPodAutoscaler]
  batch/v1: [CronJob, Job]
  certificates.k8s.io/v1: [CertificateSigningRequest]
  coordination.k8s.io/v1: [Lease]
  discovery.k8s.io/v1: [EndpointSlice]
  networking.k8s.io/v1: [Ingress, IngressClass, NetworkPolicy]
  node.k8s.io/v1: [RuntimeClass]
  policy/v1: [PodDisruptionBudget]
  rbac.authorization.k8s.io/v1: [ClusterRole, ClusterRoleBinding, Role, RoleBinding]
  scheduling.k8s.io/v1: [PriorityClass]
  storage.k8s.io/v1: [CSIDriver, CSINode, CSIStorageCapacity, StorageClass, VolumeAttachment]

# The install races that a release ends: for each namespace or API, the packages that raced for it.
# They are the difference of `cozyc graph` between that release and the one before.
mends:
  1.5.0:
    cert-manager.io: [capi-operator, cozystack-engine, kamaji, rabbitmq-operator]
    cozystack.io: [tenant-application]
  1.5.2:
    apps.cozystack.io: [backupstrategy-controller]
    tenant-root: [backupstrategy-controller]
  1.6.0:
    cozy-public: [kubevirt-cdi, vm-default-images]
    cozystack.io: [bootbox-application, bucket-application, clickhouse-application,
      etcd-application, external-dns-application, foundationdb-application, harbor-application,
      http-cache-application, info-application, ingress-application, kafka-application,
      kubernetes-application, mariadb-application, mongodb-application, monitoring-application,
      nats-application, openbao-application, opensearch-application, postgres-application,
      qdrant-application, rabbitmq-application, redis-application, seaweedfs-application,
      tcp-balancer-application, virtualprivatecloud-application, vm-disk-application,
      vm-instance-application, vpn-application]

# Read by `python3 -m tools.generate cozystack`, which must be run after a change.
generator:
  # The conditions of lua/cozystack/emission.lua, from packages/core/platform/templates/bundles/.
  # Other packages are standard, or optional where the templates say so.
  conditions:
    core: [cert-manager, cozystack-basics, cozystack-engine, flux-plunger, flux-shard-operator,
      gateway-api-crds, gateway-application, info-application, ingress-application,
      objectstorage-controller, prometheus-operator-crds, tenant-application, victoria-metrics-operator]
    database: [postgres-operator]
    edge: [cozy-proxy, metallb, multus]
    follower: [bootbox-application]
    kubeovn: [kubeovn-plunger, kubeovn-webhook]
    network: [cozystack-scheduler, networking]
    oidc: [keycloak, keycloak-operator]
    optional: [bootbox, gpu-operator]
    proxy: [ouroboros]
    storage: [linstor, linstor-scheduler, reloader, securitygroup-controller, snapshot-controller]
  follows:
    bootbox-application: bootbox
    capi-provider-ipam-in-cluster: capi-provider-infra-proxmox

  # Laid over every release, as a JSON merge patch.
  corrections:
    # Only the templates read these, so no default shows their type.
    installer: {cozystackOperator.disableTelemetry: boolean}
    values: {networking.stageCniPlugins: {is: switch, since: 1.7.0}}
    # templates/bundles/system.yaml passes this, and the chart neither declares nor reads it.
    chartKeys:
      cozystack-engine/cozystack-api:
        properties:
          cozystackAPI:
            properties:
              nodeSelector: false

  # Releases whose own tree was not at hand. Each is `like` another with `changes`, a JSON merge patch.
  # One without `like` starts from a nearby commit, which was merged in with `--near`.
  announced:
    1.6.3: # CL 1.6.3
      like: 1.6.2
      changes:
        values: {telemetry.disabled: boolean}
        apps: {ClickHouse: {schema: {properties: {version: &text {type: string}}}}} # PR 3476
    1.6.4: # CL 1.6.4
      like: 1.6.3
      changes:
        values: {kubevirt.migrations: map}
        chartKeys: {kubevirt/kubevirt: {properties: {migrations: object}}}
    1.6.5: # CL 1.6.5
      like: 1.6.4
      changes:
        apps:
          Monitoring: # PR 3800
            schema:
              properties:
                alerta: &alerta
                  properties:
                    alerts: {properties: {email: &announced {x-unchecked: only a changelog tells of this field}}}
          OpenBAO: &openbao {schema: {properties: {seal: *announced}}} # PR 4766
    1.6.6: # CL 1.6.6: PRs 5190 and 4427
      like: 1.6.5
      changes:
        values: {registries: null}
        chartKeys:
          monitoring-agents/monitoring-agents:
            properties: {vmagent: {properties: {apiserverMaxScrapeSize: true}}}
    # Commit 3c780acd4, with CL 1.7.0, the website's platform-package.md and variants.md for 1.7, and
    # single files of later commits.
    1.7.0:
      changes:
        talos: 1.14.2
        values:
          authentication.oidc.realmName: string
          backupStrategyController: map
          gateway.className: string
          gateway.edgeTerminatedClasses: list
          gateway.tenantSelectableClasses: list
          kubernetesWorkerImage: map
          kubevirt.disabledFeatureGates: list
          kubevirt.migrations: map
          monitoring.tracingCentralTenantBytesPerSecond: number
          networking.acknowledgeVariantChange: string
          networking.multus.resources: map
          publishing.serviceDomain: string
          vmImport.vddkImage: string
        installer:
          cozystackOperator.systemNamespaceMemoryLimit: string
          cozystackOperator.systemNamespaceMemoryRequest: string
        defaults:
          authentication.oidc.keycloakInternalUrl: null
          authentication.oidc.realmName: cozy
          gateway.className: cilium
        presets:
          isp-slim: &slim
            bundles.naas.enabled: true
            bundles.paas.enabled: true
            bundles.system.enabled: true
            bundles.system.variant: isp-slim
            monitoring.rootEnabled: false
          isp-slim-generic: {<<: *slim, bundles.system.variant: isp-slim-generic}
          isp-hosted-slim: {<<: *slim, bundles.system.variant: isp-hosted-slim}
        packages:
          capi-provider-infra-proxmox:
            bundle: iaas
            when: optional
            needs: [networking, capi-operator, capi-provider-ipam-in-cluster]
            unknown: [components, resources]
          capi-provider-ipam-in-cluster:
            {bundle: iaas, when: optional, needs: [networking, capi-operator], unknown: [components, resources]}
          forklift: {bundle: iaas, when: optional, unknown: [edges, components, resources]}
          forklift-operator: {bundle: iaas, when: optional, unknown: [edges, components, resources]}
          http-cache-application: null
          keda:
            bundle: system
            when: optional
            needs: [networking, prometheus-operator-crds]
            installs: [keda cozy-keda]
            unknown: [resources]
          kubernetes-worker-image:
            {bundle: iaas, when: optional, needs: [networking, kubevirt-cdi], unknown: [components, resources]}
          local-storage:
            bundle: system
            when: optional
            needs: [networking]
            installs: [local-storage cozy-local-storage]
            unknown: [resources]
          migration-controller: {bundle: iaas, when: optional, unknown: [edges, components, resources]}
          mongodb-application: {needs: [networking, cozystack-engine, mongodb-operator]}
          talos-log-collector: {bundle: system, when: optional, needs: [networking], unknown: [components, resources]}
          tenant-application:
            needs: null
            installs: null
            charts: null
            serves: null
            usesApis: null
            variants:
              default: &tenant
                needs: [networking, ingress-application, gateway-application, seaweedfs-application,
                  info-application, monitoring-application, etcd-application, cozystack-engine]
                installs: [tenant-rd cozy-system]
                charts: [tenant]
                serves: [apps.cozystack.io/Tenant]
                usesApis: [cozystack.io]
              slim:
                <<: *tenant
                needs: [networking, ingress-application, gateway-application, info-application, cozystack-engine]
          valkey-application:
            bundle: paas
            needs: [networking, redis-operator, cozystack-engine]
            installs: [valkey-rd cozy-system]
            charts: [valkey]
            serves: [apps.cozystack.io/Valkey]
            usesApis: [cozystack.io]
        chartKeys:
          backupstrategy-controller/backupstrategy-controller:
            properties: {backupStrategyController: {properties: {redisBackupResources: object}}}
          http-cache-application/http-cache-rd: null
          kubevirt/kubevirt: {properties: {disabledFeatureGates: array, migrations: object}}
          monitoring-agents/monitoring-agents:
            properties: {vmagent: {properties: {apiserverMaxScrapeSize: true}}}
          multus/multus: {properties: {resources: object}}
        # Also from the website's pages on Postgres, Redis and Valkey for 1.7.
        apps:
          ClickHouse: {schema: {properties: {version: *text}}}
          FoundationDB:
            schema:
              properties:
                version: {type: string, default: v7.3, enum: [v7.3, v7.4]}
                cluster:
                  properties: {version: null}
                  required: [faultDomain, processCounts, redundancyMode, storageEngine]
          HTTPCache: null
          Kafka: {schema: {properties: {version: *text}}}
          Kubernetes:
            names: [{longest: 32, object: Helm release}]
            schema:
              properties:
                images: null
                maxNodeProvisionTime: null
                nodeGroups: null
                nodeHealthCheck: null
                proxmox: *announced
                substrate: &substrate {type: string, default: kubevirt, enum: [kubevirt, proxmox]}
          KubernetesNodes:
            schema:
              properties:
                images: null
                kernelModules: *announced
                proxmox: *announced
                substrate: *substrate
                talos: {properties: {imageFactoryCA: *announced}}
          MariaDB:
            schema:
              properties:
                tls: *announced
                users: {additionalProperties: {properties: {password: null}, required: [maxUserConnections]}}
          MongoDB:
            schema:
              properties:
                backup: {properties: {useSystemBucket: &switch {type: boolean}}}
                tls: *announced
          Monitoring:
            schema:
              properties:
                alerta: *alerta
                tracingCentral: *announced
                tracingCentralHost: *announced
                tracingStorages: *announced
          OpenBAO: *openbao
          OpenSearch: {schema: {properties: {images: null, tls: *announced}}}
          Postgres:
            schema:
              properties:
                autoscaling: *announced
                flavor: {type: string, default: postgresql, enum: [postgresql, postgis]}
                postgresql:
                  properties:
                    sharedPreloadLibraries:
                      type: array
                      items: {type: string, enum: [pg_stat_statements, auto_explain, pgaudit, pg_prewarm]}
                tls: {properties: {required: *switch}}
                users:
                  additionalProperties: {properties: {password: null, bypassRls: *switch, createRole: *switch}}
          RabbitMQ: {schema: {properties: {tls: *announced}}}
          Redis:
            schema:
              properties:
                minReplicasMaxLag: {type: integer}
                minReplicasToWrite: {type: integer, minimum: 0}
                sentinel:
                  type: object
                  properties:
                    resources: &resources
                      type: object
                      default: {}
                      properties:
                        cpu: &quantity {x-kubernetes-int-or-string: true, format: quantity}
                        memory: *quantity
                    resourcesPreset: *text
                tls: {type: object, properties: {enabled: *switch, authClients: *text}}
          SeaweedFS: {schema: {properties: {master: {properties: {volumeSizeLimitMB: {type: integer}}}}}}
          Tenant: {schema: {properties: {gatewayClass: *text}}}
          Valkey:
            package: valkey-application
            plural: valkeys
            prefix: valkey-
            schema:
              type: object
              properties:
                authEnabled: {type: boolean, default: true}
                external: {type: boolean, default: false}
                replicas: {type: integer, default: 2}
                resources: *resources
                resourcesPreset: {type: string, default: t1.nano}
                size: {<<: *quantity, default: 1Gi}
                storageClass: {type: string, default: "", x-data: {fixed: true, refers: storageclass}}
                version: {type: string, default: v8, enum: [v8, v7]}
          VirtualPrivateCloud:
            schema:
              properties: {subnets: {items: {properties: {allowSubnets: {type: array, items: *text}}}}}
    1.7.1: # CL 1.7.1: PR 5190
      like: 1.7.0
      changes: {values: {registries: null}}
    1.7.2: # CL 1.7.2: PRs 5226, 5045, 4945, 5153, 5228 and 4915
      like: 1.7.1
      changes:
        talos: 1.14.4
        values: {ingress.rootEnabled: boolean}
        defaults: {ingress.rootEnabled: true}
        apps:
          Bucket: {names: null}
          ClickHouse: {names: null}
          KubernetesNodes: {schema: {properties: {maxUnavailable: *announced}}}
          MariaDB: {names: null}
          Qdrant: {names: null}
          SeaweedFS: {schema: {properties: {cosi: *announced, lifecycle: *announced}}}
    1.7.3: # CL 1.7.3
      like: 1.7.2
