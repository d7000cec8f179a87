# The keys that each component's chart reads.
# Written by `python3 -m tools.generate cozystack`. docs/upstream.md describes the form.
# The facts come from the Cozystack project and the charts that it ships (Apache-2.0).
x-data:
  backup-controller/backup-controller: true
  backupstrategy-controller/backupstrategy-controller: true
  bootbox-application/bootbox-rd: true
  bootbox/bootbox: true
  bucket-application/bucket-rd: true
  capi-operator/capi-operator: true
  capi-provider-bootstrap-kubeadm/capi-providers-bootstrap: true
  capi-provider-core/capi-providers-core: true
  capi-provider-cp-kamaji/capi-providers-cpprovider: true
  capi-provider-infra-kubevirt/capi-providers-infraprovider: true
  cert-manager/cert-manager: true
  cert-manager/cert-manager-crds: true
  cert-manager/cert-manager-issuers: true
  clickhouse-application/clickhouse-rd: true
  clickhouse-operator/clickhouse-operator: true
  cluster-autoscaler-azure/cluster-autoscaler-azure: true
  cluster-autoscaler-hetzner/cluster-autoscaler-hetzner: true
  clustersecret-operator/clustersecret-operator: true
  computeplane-application/computeplane-rd: {is: true, since: 1.7.0}
  cozy-proxy/cozy-proxy: true
  cozystack-basics/cozystack-basics: true
  cozystack-engine/application-definition-crd: true
  cozystack-engine/cozystack-api: true
  cozystack-engine/cozystack-controller: true
  cozystack-engine/dashboard: true
  cozystack-engine/keycloak-configure: true
  cozystack-engine/lineage-controller-webhook: true
  cozystack-scheduler/cozystack-scheduler: true
  etcd-application/etcd-rd: true
  etcd-operator/etcd-operator: true
  etcd-operator/etcd-operator-crds: {is: true, since: 1.6.0}
  external-dns-application/external-dns-rd: true
  external-dns/external-dns: true
  external-secrets-operator/external-secrets-operator: true
  flux-plunger/flux-plunger: true
  flux-shard-operator/flux-shard-operator: {is: true, since: 1.5.0}
  foundationdb-application/foundationdb-rd: true
  foundationdb-operator/foundationdb-operator: true
  gateway-api-crds/gateway-api-crds: {is: true, since: 1.5.0}
  goldpinger/goldpinger: true
  gpu-operator/gpu-operator: true
  grafana-operator/grafana-operator: true
  hami/hami: true
  harbor-application/harbor-rd: true
  hetzner-robotlb/hetzner-robotlb: true
  http-cache-application/http-cache-rd: {is: true, until: 1.6.6}
  info-application/info-rd: true
  ingress-application/ingress-rd: true
  ingress-nginx/ingress-nginx: true
  kafka-application/kafka-rd: true
  kafka-operator/kafka-operator: true
  kamaji/kamaji: true
  keycloak-operator/keycloak-operator: true
  keycloak/keycloak: true
  kubeovn-plunger/kubeovn-plunger: true
  kubeovn-webhook/kubeovn-webhook: true
  kubernetes-application/kubernetes-rd: true
  kubernetes-nodes-application/kubernetes-nodes-rd: {is: true, since: 1.6.0}
  kuberture/kuberture: {is: true, since: 1.5.0}
  kubevirt-cdi/kubevirt-cdi: true
  kubevirt-cdi/kubevirt-cdi-operator: true
  kubevirt/kubevirt: true
  kubevirt/kubevirt-instancetypes: true
  kubevirt/kubevirt-operator: true
  linstor-gui/linstor-gui: true
  linstor-scheduler/linstor-scheduler: true
  linstor/linstor: true
  linstor/piraeus-operator: true
  linstor/piraeus-operator-crds: true
  local-ccm/local-ccm: true
  mariadb-application/mariadb-rd: true
  mariadb-operator/mariadb-operator: true
  metallb/metallb: true
  metrics-server/metrics-server: true
  mongodb-application/mongodb-rd: true
  mongodb-operator/mongodb-operator: true
  monitoring-agents/monitoring-agents: true
  monitoring-application/monitoring-rd: true
  monitoring/monitoring: true
  multus/multus: true
  nats-application/nats-rd: true
  networking/cilium: true
  networking/cilium-networkpolicy: true
  networking/kilo: true
  networking/kubeovn: true
  nfs-driver/nfs-driver: true
  objectstorage-controller/objectstorage-controller: true
  openbao-application/openbao-rd: true
  opensearch-application/opensearch-rd: true
  opensearch-operator/opensearch-operator: true
  ouroboros/ouroboros: true
  postgres-application/postgres-rd: true
  postgres-operator/postgres-operator: true
  prometheus-operator-crds/prometheus-operator-crds: true
  qdrant-application/qdrant-rd: true
  rabbitmq-application/rabbitmq-rd: true
  rabbitmq-operator/rabbitmq-operator: true
  redis-application/redis-rd: true
  redis-operator/redis-operator: true
  reloader/reloader: true
  seaweedfs-application/seaweedfs-rd: true
  securitygroup-controller/securitygroup-controller: {is: true, since: 1.6.0}
  snapshot-controller/snapshot-controller: true
  tcp-balancer-application/tcp-balancer-rd: true
  telepresence/telepresence: true
  tenant-application/tenant-rd: true
  velero/velero: true
  vertical-pod-autoscaler/vertical-pod-autoscaler: true
  vertical-pod-autoscaler/vertical-pod-autoscaler-crds: true
  victoria-metrics-operator/victoria-metrics-operator: true
  virtualprivatecloud-application/virtualprivatecloud-rd: true
  vm-default-images/vm-default-images: true
  vm-disk-application/vm-disk-rd: true
  vm-instance-application/vm-instance-rd: true
  vpn-application/vpn-rd: true
$defs:
  backup-controller/backup-controller:
    properties:
      backupController:
        properties:
          debug: boolean
          image: string
          metrics: {properties: {bindAddress: string, enable: true, enabled: false}, type: object}
          replicas: number
          resources: object
        type: object
    type: object
  backupstrategy-controller/backupstrategy-controller:
    properties:
      backupStorage:
        since: 1.5.0
        properties:
          bucketName: string
          bucketNameOverride: true
          endpoint: string
          forcePathStyle: boolean
          namespace: string
          provisionBucket: boolean
          reconcileDefaultObjects: {is: boolean, since: 1.6.2}
          region: string
          systemNamespaces: array
          systemSecretName: string
        type: object
      backupStrategyController:
        properties:
          chBackupClientImage: {is: string, since: 1.5.0}
          debug: boolean
          image: string
          metrics:
            properties:
              bindAddress: string
              enable: {is: true, until: 1.4.6}
              enabled: {one: [{is: false, until: 1.4.6}, {is: boolean, since: 1.5.0}]}
            type: object
          redisBackupResources: {is: object, since: 1.7.0}
          replicas: number
          resources: object
        type: object
      velero: {since: 1.5.0, properties: {bslEnabled: boolean, namespace: string}, type: object}
    type: object
  bootbox-application/bootbox-rd: {additionalProperties: false, type: object}
  bootbox/bootbox:
    properties:
      global:
        additionalProperties: false
        properties:
          nodeSelector: true
          publicIP: true
          rbac: {additionalProperties: false, properties: {type: true}}
          trustedProxies: true
      smee:
        properties:
          PortKey: true
          additionalArgs: true
          additionalEnv:
            additionalProperties: {additionalProperties: false, properties: {name: true, value: true}}
            items: {additionalProperties: false, properties: {name: true, value: true}}
          additionalVolumeMounts: array
          additionalVolumes: array
          deploy: boolean
          deployment:
            properties:
              affinity: object
              strategy: {properties: {type: string}, type: object}
              tolerations: array
            type: object
          dhcp:
            properties:
              enabled: boolean
              httpIPXE:
                properties:
                  binaryUrl:
                    properties: {host: true, path: string, port: number, scheme: string}
                    type: object
                  scriptUrl:
                    properties: {host: true, path: string, port: number, scheme: string}
                    type: object
                type: object
              ip: string
              ipForPacket: true
              mode: string
              name: string
              port: number
              syslogIp: true
              tftpIp: true
              tftpPort: number
            type: object
          global:
            additionalProperties: false
            properties:
              nodeSelector: true
              publicIP: true
              rbac: {additionalProperties: false, properties: {type: true}}
              trustedProxies: true
          hostNetwork: boolean
          http:
            properties:
              additionalKernelArgs: array
              enabled: false
              ip: string
              ipxeBinaryEnabled: boolean
              ipxeScriptEnabled: boolean
              name: string
              osieUrl: object
              port: number
              tinkServer:
                properties: {insecureTLS: boolean, ip: true, port: number, tls: boolean}
                type: object
            type: object
          image: string
          imagePullPolicy: string
          ipxeScriptPatch: true
          iso:
            properties:
              enabled: boolean
              magicString: true
              staticIPAMEnabled: boolean
              trustedProxies: false
              url: true
            type: object
          logLevel: string
          name: string
          nodeSelector: object
          publicIP: true
          rbac: {properties: {bindingName: string, name: string, type: string}, type: object}
          replicas: number
          resources:
            properties:
              limits: {properties: {cpu: string, memory: string}, type: object}
              requests: {properties: {cpu: string, memory: string}, type: object}
            type: object
          selector: true
          singleNodeClusterConfig:
            properties: {controlPlaneTolerationsEnabled: boolean, nodeAffinityWeight: number}
            type: object
          syslog: {properties: {enabled: boolean, ip: string, name: string, port: number}, type: object}
          tftp:
            properties: {enabled: boolean, ip: string, name: string, port: number, timeout: string}
            type: object
          tinkWorkerImage: string
          trustedProxies: array
        type: object
    type: object
  bucket-application/bucket-rd: {additionalProperties: false, type: object}
  capi-operator/capi-operator:
    properties:
      cluster-api-operator:
        properties:
          additionalDeployments: true
          addon:
            additionalProperties:
              additionalProperties: false
              properties:
                additionalManifests:
                  additionalProperties: false
                  properties: {manifests: true, name: true, namespace: true}
                manifestPatches: true
                namespace: true
                version: true
            items:
              additionalProperties: false
              properties:
                additionalManifests:
                  additionalProperties: false
                  properties: {manifests: true, name: true, namespace: true}
                manifestPatches: true
                namespace: true
                version: true
          affinity: object
          bootstrap:
            additionalProperties:
              additionalProperties: false
              properties:
                additionalManifests:
                  additionalProperties: false
                  properties: {manifests: true, name: true, namespace: true}
                manifestPatches: true
                namespace: true
                version: true
            items:
              additionalProperties: false
              properties:
                additionalManifests:
                  additionalProperties: false
                  properties: {manifests: true, name: true, namespace: true}
                manifestPatches: true
                namespace: true
                version: true
          configSecret: {properties: {name: true, namespace: true}, type: object}
          containerSecurityContext: {properties: {manager: true}, type: object}
          controlPlane:
            additionalProperties:
              additionalProperties: false
              properties:
                additionalManifests:
                  additionalProperties: false
                  properties: {manifests: true, name: true, namespace: true}
                manifestPatches: true
                namespace: true
                version: true
            items:
              additionalProperties: false
              properties:
                additionalManifests:
                  additionalProperties: false
                  properties: {manifests: true, name: true, namespace: true}
                manifestPatches: true
                namespace: true
                version: true
          core:
            additionalProperties:
              additionalProperties: false
              properties:
                additionalManifests:
                  additionalProperties: false
                  properties: {manifests: true, name: true, namespace: true}
                manifestPatches: true
                namespace: true
                version: true
            items:
              additionalProperties: false
              properties:
                additionalManifests:
                  additionalProperties: false
                  properties: {manifests: true, name: true, namespace: true}
                manifestPatches: true
                namespace: true
                version: true
          deploymentAnnotations: true
          deploymentLabels: true
          diagnosticsAddress: string
          enableHelmHook: boolean
          env: {properties: {manager: array}, type: object}
          fetchConfig: {additionalProperties: true, items: true}
          fullnameOverride: true
          healthAddr: string
          image:
            properties:
              manager:
                properties:
                  digest: true
                  pullPolicy: string
                  registry: true
                  repository: string
                  tag: string
                type: object
            type: object
          imagePullSecrets: object
          infrastructure:
            additionalProperties:
              additionalProperties: false
              properties:
                additionalManifests:
                  additionalProperties: false
                  properties: {manifests: true, name: true, namespace: true}
                manifestPatches: true
                namespace: true
                version: true
            items:
              additionalProperties: false
              properties:
                additionalManifests:
                  additionalProperties: false
                  properties: {manifests: true, name: true, namespace: true}
                manifestPatches: true
                namespace: true
                version: true
          insecureDiagnostics: boolean
          ipam:
            additionalProperties:
              additionalProperties: false
              properties:
                additionalManifests:
                  additionalProperties: false
                  properties: {manifests: true, name: true, namespace: true}
                manifestPatches: true
                namespace: true
                version: true
            items:
              additionalProperties: false
              properties:
                additionalManifests:
                  additionalProperties: false
                  properties: {manifests: true, name: true, namespace: true}
                manifestPatches: true
                namespace: true
                version: true
          leaderElection:
            properties: {enabled: boolean, leaseDuration: true, renewDeadline: true, retryPeriod: true}
            type: object
          logLevel: number
          manager:
            additionalProperties: false
            properties:
              featureGates: {additionalProperties: true, items: true, properties: {core: true, kubeadm: true}}
          manager.featureGates: false
          nameOverride: true
          nodeSelector: true
          podAnnotations: true
          podDnsConfig: true
          podDnsPolicy: true
          podLabels: true
          replicaCount: number
          resources: {properties: {manager: object}, type: object}
          secretName: true
          secretNamespace: true
          securityContext: true
          strategy: true
          tolerations: array
          topologySpreadConstraints: true
          volumeMounts: {properties: {manager: array}, type: object}
          volumes: array
          watchConfigSecret: boolean
        type: object
    type: object
  capi-provider-bootstrap-kubeadm/capi-providers-bootstrap: {additionalProperties: false, type: object}
  capi-provider-core/capi-providers-core: {additionalProperties: false, type: object}
  capi-provider-cp-kamaji/capi-providers-cpprovider: {additionalProperties: false, type: object}
  capi-provider-infra-kubevirt/capi-providers-infraprovider: {additionalProperties: false, type: object}
  cert-manager/cert-manager:
    properties:
      cert-manager:
        properties:
          acmesolver:
            properties:
              image:
                properties:
                  digest: true
                  name: string
                  pullPolicy: false
                  registry: true
                  repository: true
                  tag: true
                type: object
            type: object
          affinity: object
          approveSignerNames: array
          automountServiceAccountToken: true
          cainjector:
            properties:
              affinity: object
              automountServiceAccountToken: true
              config: object
              containerSecurityContext: object
              deploymentAnnotations: true
              enableServiceLinks: boolean
              enabled: boolean
              extraArgs: array
              extraEnv: array
              featureGates: true
              image:
                properties:
                  digest: true
                  name: string
                  pullPolicy: string
                  registry: true
                  repository: true
                  tag: true
                type: object
              networkPolicy: {properties: {egress: array, enabled: boolean, ingress: array}, type: object}
              nodeSelector: object
              podAnnotations: true
              podDisruptionBudget:
                properties:
                  enabled: boolean
                  maxUnavailable: true
                  minAvailable: true
                  unhealthyPodEvictionPolicy: true
                type: object
              podLabels: object
              replicaCount: number
              resources: object
              securityContext: object
              serviceAccount:
                properties:
                  annotations: true
                  automountServiceAccountToken: boolean
                  create: boolean
                  labels: true
                  name: true
                type: object
              serviceAnnotations: true
              serviceLabels: object
              strategy: object
              tolerations: array
              topologySpreadConstraints: array
              volumeMounts: array
              volumes: array
            type: object
          clusterResourceNamespace: true
          config: object
          containerSecurityContext: object
          crds: {properties: {enabled: boolean, keep: boolean}, type: object}
          creator: string
          deploymentAnnotations: true
          disableAutoApproval: boolean
          dns01RecursiveNameservers: true
          dns01RecursiveNameserversOnly: boolean
          enableCertificateOwnerRef: boolean
          enableServiceLinks: boolean
          enabled: false
          extraArgs: array
          extraContainers: array
          extraEnv: array
          extraObjects: true
          featureGates: true
          fullnameOverride: true
          global:
            properties:
              commonLabels: object
              hostUsers: true
              imagePullSecrets: array
              leaderElection:
                properties: {leaseDuration: true, namespace: string, renewDeadline: true, retryPeriod: true}
                type: object
              logLevel: number
              nodeSelector: true
              podSecurityPolicy: {properties: {enabled: boolean, useAppArmor: boolean}, type: object}
              priorityClassName: true
              rbac: {properties: {aggregateClusterRoles: boolean, create: boolean}, type: object}
              revisionHistoryLimit: true
            type: object
          hostAliases: array
          http_proxy: true
          https_proxy: true
          image:
            properties:
              digest: true
              name: string
              pullPolicy: string
              registry: true
              repository: true
              tag: true
            type: object
          imageNamespace: string
          imageRegistry: string
          ingressShim:
            properties: {defaultIssuerGroup: true, defaultIssuerKind: true, defaultIssuerName: true}
            type: object
          installCRDs: boolean
          livenessProbe:
            properties:
              enabled: boolean
              failureThreshold: number
              initialDelaySeconds: number
              periodSeconds: number
              successThreshold: number
              timeoutSeconds: number
            type: object
          maxConcurrentChallenges: number
          nameOverride: true
          namespace: true
          networkPolicy: {properties: {egress: array, enabled: boolean, ingress: array}, type: object}
          no_proxy: true
          nodeSelector: object
          podAnnotations: true
          podDisruptionBudget:
            properties:
              enabled: boolean
              maxUnavailable: true
              minAvailable: true
              unhealthyPodEvictionPolicy: true
            type: object
          podDnsConfig: true
          podDnsPolicy: true
          podLabels: object
          prometheus:
            properties:
              enabled: boolean
              podmonitor:
                properties:
                  annotations: object
                  enabled: boolean
                  endpointAdditionalProperties: object
                  honorLabels: boolean
                  interval: string
                  labels: object
                  namespace: true
                  path: string
                  prometheusInstance: string
                  scrapeTimeout: string
                type: object
              servicemonitor:
                properties:
                  annotations: object
                  enabled: boolean
                  endpointAdditionalProperties: object
                  honorLabels: boolean
                  interval: string
                  labels: object
                  namespace: true
                  path: string
                  prometheusInstance: string
                  scrapeTimeout: string
                  targetPort: string
                type: object
            type: object
          replicaCount: number
          resources: object
          securityContext: object
          serviceAccount:
            properties:
              annotations: true
              automountServiceAccountToken: boolean
              create: boolean
              labels: true
              name: true
            type: object
          serviceAnnotations: true
          serviceIPFamilies: true
          serviceIPFamilyPolicy: true
          serviceLabels: true
          startupapicheck:
            properties:
              affinity: object
              automountServiceAccountToken: true
              backoffLimit: number
              containerSecurityContext: object
              enableServiceLinks: boolean
              enabled: boolean
              extraArgs: array
              extraEnv: array
              image:
                properties:
                  digest: true
                  name: string
                  pullPolicy: string
                  registry: true
                  repository: true
                  tag: true
                type: object
              jobAnnotations: object
              nodeSelector: object
              podAnnotations: true
              podLabels: object
              rbac: {properties: {annotations: object}, type: object}
              resources: object
              securityContext: object
              serviceAccount:
                properties:
                  annotations: object
                  automountServiceAccountToken: boolean
                  create: boolean
                  labels: true
                  name: true
                type: object
              timeout: string
              tolerations: array
              volumeMounts: array
              volumes: array
            type: object
          strategy: object
          tolerations: array
          topologySpreadConstraints: array
          volumeMounts: array
          volumes: array
          webhook:
            properties:
              affinity: object
              apiserverClientCertSubjects: true
              automountServiceAccountToken: true
              clientCAFile: true
              config: object
              containerSecurityContext: object
              deploymentAnnotations: true
              enableClientVerification: boolean
              enableServiceLinks: boolean
              extraArgs: array
              extraEnv: array
              featureGates: true
              hostNetwork: boolean
              image:
                properties:
                  digest: true
                  name: string
                  pullPolicy: string
                  registry: true
                  repository: true
                  tag: true
                type: object
              livenessProbe:
                properties:
                  failureThreshold: number
                  initialDelaySeconds: number
                  periodSeconds: number
                  successThreshold: number
                  timeoutSeconds: number
                type: object
              loadBalancerIP: true
              mutatingWebhookConfiguration: {properties: {namespaceSelector: object}, type: object}
              mutatingWebhookConfigurationAnnotations: true
              networkPolicy: {properties: {egress: array, enabled: boolean, ingress: array}, type: object}
              nodeSelector: object
              podAnnotations: true
              podDisruptionBudget:
                properties:
                  enabled: boolean
                  maxUnavailable: true
                  minAvailable: true
                  unhealthyPodEvictionPolicy: true
                type: object
              podLabels: object
              readinessProbe:
                properties:
                  failureThreshold: number
                  initialDelaySeconds: number
                  periodSeconds: number
                  successThreshold: number
                  timeoutSeconds: number
                type: object
              replicaCount: number
              resources: object
              securePort: number
              securityContext: object
              serviceAccount:
                properties:
                  annotations: true
                  automountServiceAccountToken: boolean
                  create: boolean
                  labels: true
                  name: true
                type: object
              serviceAnnotations: true
              serviceIPFamilies: array
              serviceIPFamilyPolicy: true
              serviceLabels: object
              serviceType: string
              strategy: object
              timeoutSeconds: number
              tolerations: array
              topologySpreadConstraints: array
              url: {properties: {host: true}, type: object}
              validatingWebhookConfiguration: {properties: {namespaceSelector: object}, type: object}
              validatingWebhookConfigurationAnnotations: true
              volumeMounts: array
              volumes: array
            type: object
        type: object
      global:
        properties:
          commonLabels: object
          hostUsers: true
          imagePullSecrets: array
          leaderElection:
            properties: {leaseDuration: true, namespace: string, renewDeadline: true, retryPeriod: true}
            type: object
          logLevel: number
          nodeSelector: true
          podSecurityPolicy: {properties: {enabled: boolean, useAppArmor: boolean}, type: object}
          priorityClassName: true
          rbac: {properties: {aggregateClusterRoles: boolean, create: boolean}, type: object}
          revisionHistoryLimit: true
        type: object
    type: object
  cert-manager/cert-manager-crds:
    properties:
      cainjector:
        additionalProperties: false
        properties: {serviceAccount: {additionalProperties: false, properties: {create: true, name: true}}}
      crds: {properties: {enabled: boolean, keep: boolean}, type: object}
      creator: string
      fullnameOverride: true
      global: {properties: {commonLabels: object}, type: object}
      installCRDs: true
      nameOverride: true
      namespace: true
      serviceAccount: {additionalProperties: false, properties: {create: true, name: true}}
      startupapicheck:
        additionalProperties: false
        properties: {serviceAccount: {additionalProperties: false, properties: {create: true, name: true}}}
      webhook:
        additionalProperties: false
        properties: {serviceAccount: {additionalProperties: false, properties: {create: true, name: true}}}
    type: object
  cert-manager/cert-manager-issuers: {properties: {_cluster: true, cert-manager: false}, type: object}
  clickhouse-application/clickhouse-rd: {additionalProperties: false, type: object}
  clickhouse-operator/clickhouse-operator:
    properties:
      altinity-clickhouse-operator:
        properties:
          additionalResources: true
          affinity: object
          commonAnnotations: object
          commonLabels: object
          configs:
            properties:
              confdFiles: true
              configdFiles: object
              files: object
              keeperConfdFiles: true
              keeperConfigdFiles: object
              keeperTemplatesdFiles: object
              keeperUsersdFiles: true
              templatesdFiles: object
              usersdFiles: object
            type: object
          dashboards:
            properties:
              additionalLabels: object
              annotations: object
              enabled: boolean
              grafana_folder: false
            type: object
          fullnameOverride: true
          imagePullSecrets: array
          metrics:
            properties:
              containerSecurityContext: object
              enabled: boolean
              env: array
              image: {properties: {pullPolicy: string, repository: string, tag: true}, type: object}
              resources: object
            type: object
          nameOverride: true
          namespaceOverride: true
          nodeSelector: object
          operator:
            properties:
              containerSecurityContext: object
              env: array
              image: {properties: {pullPolicy: string, repository: string, tag: true}, type: object}
              resources: object
            type: object
          podAnnotations: object
          podLabels: object
          podSecurityContext: object
          rbac: {properties: {create: boolean, namespaceScoped: boolean}, type: object}
          secret: {properties: {create: boolean, password: string, username: string}, type: object}
          serviceAccount: {properties: {annotations: object, create: boolean, name: true}, type: object}
          serviceMonitor:
            properties:
              additionalLabels: object
              clickhouseMetrics:
                properties:
                  interval: string
                  metricRelabelings: array
                  relabelings: array
                  scrapeTimeout: true
                type: object
              enabled: boolean
              operatorMetrics:
                properties:
                  interval: string
                  metricRelabelings: array
                  relabelings: array
                  scrapeTimeout: true
                type: object
            type: object
          tolerations: array
          topologySpreadConstraints: array
        type: object
    type: object
  cluster-autoscaler-azure/cluster-autoscaler-azure:
    properties:
      cluster-autoscaler:
        properties:
          additionalLabels: object
          affinity: object
          autoDiscovery:
            properties:
              clusterName: true
              labels: {additionalProperties: true, items: true}
              namespace: true
              roles: array
              tags: array
            type: object
          autoscalingGroups:
            additionalProperties:
              additionalProperties: false
              properties: {instanceType: true, maxSize: true, minSize: true, name: true, region: true}
            items:
              additionalProperties: false
              properties: {instanceType: true, maxSize: true, minSize: true, name: true, region: true}
          autoscalingGroupsnamePrefix:
            additionalProperties:
              additionalProperties: false
              properties: {maxSize: true, minSize: true, name: true}
            items: {additionalProperties: false, properties: {maxSize: true, minSize: true, name: true}}
          awsAccessKeyID: true
          awsRegion: true
          awsSecretAccessKey: true
          azureClientID: true
          azureClientSecret: true
          azureEnableForceDelete: boolean
          azureResourceGroup: true
          azureSubscriptionID: true
          azureTenantID: true
          azureUseManagedIdentityExtension: boolean
          azureUseWorkloadIdentityExtension: boolean
          azureUserAssignedIdentityID: true
          azureVMType: string
          civoApiKey: true
          civoApiUrl: string
          civoClusterID: true
          civoRegion: true
          cloudConfigPath: true
          cloudProvider: string
          clusterAPICloudConfigPath: string
          clusterAPIConfigMapsNamespace: true
          clusterAPIKubeconfigSecret: true
          clusterAPIMode: string
          clusterAPIWorkloadKubeconfigPath: string
          containerSecurityContext: object
          customArgs: true
          deployment: {properties: {annotations: object, selector: object}, type: object}
          dnsConfig: object
          dnsPolicy: string
          envFromConfigMap: true
          envFromSecret: true
          expanderPriorities: true
          extraArgs: object
          extraEnv: true
          extraEnvConfigMaps:
            additionalProperties: {additionalProperties: false, properties: {key: true, name: true}}
            items: {additionalProperties: false, properties: {key: true, name: true}}
          extraEnvSecrets:
            additionalProperties: {additionalProperties: false, properties: {key: true, name: true}}
            items: {additionalProperties: false, properties: {key: true, name: true}}
          extraObjects: true
          extraVolumeMounts: array
          extraVolumeSecrets:
            additionalProperties:
              additionalProperties: false
              properties: {items: true, mountPath: true, name: true}
            items: {additionalProperties: false, properties: {items: true, mountPath: true, name: true}}
          extraVolumes: array
          fullnameOverride: true
          hostNetwork: boolean
          image:
            properties: {pullPolicy: string, pullSecrets: true, repository: string, tag: string}
            type: object
          initContainers: array
          kubeTargetVersionOverride: true
          kwokConfigMapName: string
          magnumCABundlePath: string
          magnumClusterName: true
          nameOverride: true
          nodeSelector: object
          podAnnotations: object
          podDisruptionBudget:
            properties: {annotations: object, maxUnavailable: number, minAvailable: true, selector: object}
            type: object
          podLabels: object
          priorityClassName: string
          priorityConfigMapAnnotations: object
          prometheusRule:
            properties:
              additionalLabels: object
              enabled: boolean
              interval: true
              namespace: string
              rules: array
            type: object
          rbac:
            properties:
              additionalRules: array
              annotations: true
              clusterScoped: boolean
              create: boolean
              pspEnabled: boolean
              serviceAccount:
                properties:
                  annotations: true
                  automountServiceAccountToken: boolean
                  create: boolean
                  name: true
                type: object
            type: object
          replicaCount: number
          resources: object
          revisionHistoryLimit: number
          secretKeyRefNameOverride: true
          securityContext: object
          service:
            properties:
              annotations: object
              clusterIP: true
              create: boolean
              externalIPs: array
              labels: object
              loadBalancerIP: true
              loadBalancerSourceRanges: array
              portName: string
              selector: object
              servicePort: number
              type: string
            type: object
          serviceMonitor:
            properties:
              annotations: object
              enabled: boolean
              interval: string
              metricRelabelings: object
              namespace: string
              path: string
              relabelings: object
              selector: object
            type: object
          tolerations: array
          topologySpreadConstraints: array
          updateStrategy: object
          vpa:
            properties: {containerPolicy: object, enabled: boolean, recommender: string, updateMode: string}
            type: object
        type: object
    type: object
  cluster-autoscaler-hetzner/cluster-autoscaler-hetzner:
    properties:
      cluster-autoscaler:
        properties:
          additionalLabels: object
          affinity: object
          autoDiscovery:
            properties:
              clusterName: true
              labels: {additionalProperties: true, items: true}
              namespace: true
              roles: array
              tags: array
            type: object
          autoscalingGroups:
            additionalProperties:
              additionalProperties: false
              properties: {instanceType: true, maxSize: true, minSize: true, name: true, region: true}
            items:
              additionalProperties: false
              properties: {instanceType: true, maxSize: true, minSize: true, name: true, region: true}
          autoscalingGroupsnamePrefix:
            additionalProperties:
              additionalProperties: false
              properties: {maxSize: true, minSize: true, name: true}
            items: {additionalProperties: false, properties: {maxSize: true, minSize: true, name: true}}
          awsAccessKeyID: true
          awsRegion: true
          awsSecretAccessKey: true
          azureClientID: true
          azureClientSecret: true
          azureEnableForceDelete: boolean
          azureResourceGroup: true
          azureSubscriptionID: true
          azureTenantID: true
          azureUseManagedIdentityExtension: boolean
          azureUseWorkloadIdentityExtension: boolean
          azureUserAssignedIdentityID: true
          azureVMType: string
          civoApiKey: true
          civoApiUrl: string
          civoClusterID: true
          civoRegion: true
          cloudConfigPath: true
          cloudProvider: string
          clusterAPICloudConfigPath: string
          clusterAPIConfigMapsNamespace: true
          clusterAPIKubeconfigSecret: true
          clusterAPIMode: string
          clusterAPIWorkloadKubeconfigPath: string
          containerSecurityContext: object
          customArgs: true
          deployment: {properties: {annotations: object, selector: object}, type: object}
          dnsConfig: object
          dnsPolicy: string
          envFromConfigMap: true
          envFromSecret: true
          expanderPriorities: true
          extraArgs: object
          extraEnv: true
          extraEnvConfigMaps:
            additionalProperties: {additionalProperties: false, properties: {key: true, name: true}}
            items: {additionalProperties: false, properties: {key: true, name: true}}
          extraEnvSecrets:
            additionalProperties: {additionalProperties: false, properties: {key: true, name: true}}
            items: {additionalProperties: false, properties: {key: true, name: true}}
          extraObjects: true
          extraVolumeMounts: array
          extraVolumeSecrets:
            additionalProperties:
              additionalProperties: false
              properties: {items: true, mountPath: true, name: true}
            items: {additionalProperties: false, properties: {items: true, mountPath: true, name: true}}
          extraVolumes: array
          fullnameOverride: true
          hostNetwork: boolean
          image:
            properties: {pullPolicy: string, pullSecrets: true, repository: string, tag: string}
            type: object
          initContainers: array
          kubeTargetVersionOverride: true
          kwokConfigMapName: string
          magnumCABundlePath: string
          magnumClusterName: true
          nameOverride: true
          nodeSelector: object
          podAnnotations: object
          podDisruptionBudget:
            properties: {annotations: object, maxUnavailable: number, minAvailable: true, selector: object}
            type: object
          podLabels: object
          priorityClassName: string
          priorityConfigMapAnnotations: object
          prometheusRule:
            properties:
              additionalLabels: object
              enabled: boolean
              interval: true
              namespace: string
              rules: array
            type: object
          rbac:
            properties:
              additionalRules: array
              annotations: true
              clusterScoped: boolean
              create: boolean
              pspEnabled: boolean
              serviceAccount:
                properties:
                  annotations: true
                  automountServiceAccountToken: boolean
                  create: boolean
                  name: true
                type: object
            type: object
          replicaCount: number
          resources: object
          revisionHistoryLimit: number
          secretKeyRefNameOverride: true
          securityContext: object
          service:
            properties:
              annotations: object
              clusterIP: true
              create: boolean
              externalIPs: array
              labels: object
              loadBalancerIP: true
              loadBalancerSourceRanges: array
              portName: string
              selector: object
              servicePort: number
              type: string
            type: object
          serviceMonitor:
            properties:
              annotations: object
              enabled: boolean
              interval: string
              metricRelabelings: object
              namespace: string
              path: string
              relabelings: object
              selector: object
            type: object
          tolerations: array
          topologySpreadConstraints: array
          updateStrategy: object
          vpa:
            properties: {containerPolicy: object, enabled: boolean, recommender: string, updateMode: string}
            type: object
        type: object
    type: object
  clustersecret-operator/clustersecret-operator:
    properties:
      clustersecret-operator:
        properties:
          controller:
            properties:
              affinity: object
              defaultHostNameSpreadPolicy: true
              defaultZoneSpreadPolicy: true
              image: {properties: {pullPolicy: true, repository: string, tag: true}, type: object}
              imagePullSecrets: array
              logLevel: number
              nodeSelector: object
              podAnnotations: object
              podLabels: object
              podSecurityContext: object
              priorityClassName: true
              replicaCount: number
              resources: object
              securityContext: object
              tolerations: array
              topologySpreadConstraints: true
            type: object
          fullnameOverride: true
          global:
            properties:
              affinity: object
              defaultHostNameSpreadPolicy: string
              defaultZoneSpreadPolicy: string
              image: {properties: {pullPolicy: string, tag: true}, type: object}
              imagePullSecrets: array
              logLevel: number
              nodeSelector: object
              podAnnotations: object
              podLabels: object
              podSecurityContext: object
              priorityClassName: true
              securityContext: object
              tolerations: array
              topologySpreadConstraints: true
            type: object
          nameOverride: true
          webhook:
            properties:
              affinity: object
              defaultHostNameSpreadPolicy: true
              defaultZoneSpreadPolicy: true
              image: {properties: {pullPolicy: true, repository: string, tag: true}, type: object}
              imagePullSecrets: array
              logLevel: number
              nodeSelector: object
              podAnnotations: object
              podLabels: object
              podSecurityContext: object
              priorityClassName: true
              replicaCount: number
              resources: object
              securityContext: object
              service: {properties: {port: number, type: string}, type: object}
              tolerations: array
              topologySpreadConstraints: true
            type: object
        type: object
      global:
        properties:
          affinity: object
          defaultHostNameSpreadPolicy: string
          defaultZoneSpreadPolicy: string
          image: {properties: {pullPolicy: string, tag: true}, type: object}
          imagePullSecrets: array
          logLevel: number
          nodeSelector: object
          podAnnotations: object
          podLabels: object
          podSecurityContext: object
          priorityClassName: true
          securityContext: object
          tolerations: array
          topologySpreadConstraints: true
        type: object
    type: object
  computeplane-application/computeplane-rd: {since: 1.7.0, additionalProperties: false, type: object}
  cozy-proxy/cozy-proxy:
    properties:
      cozy-proxy:
        properties:
          daemonset:
            properties: {hostNetwork: boolean, podAnnotations: object, podLabels: false}
            type: object
          fullnameOverride: string
          image: {properties: {pullPolicy: string, repository: string, tag: string}, type: object}
          nameOverride: true
          rbac: {properties: {create: boolean}, type: object}
        type: object
    type: object
  cozystack-basics/cozystack-basics: {properties: {_cluster: object}, type: object}
  cozystack-engine/application-definition-crd: {additionalProperties: false, type: object}
  cozystack-engine/cozystack-api:
    properties:
      _cluster: true
      cozystackAPI: {properties: {image: string, nodeSelector: false, replicas: number}, type: object}
    type: object
  cozystack-engine/cozystack-controller:
    properties:
      cozystackController:
        properties:
          debug: boolean
          disableTelemetry: boolean
          image: string
          seaweedfsMetricsEndpoint: {is: true, since: 1.7.0}
        type: object
    type: object
  cozystack-engine/dashboard:
    properties:
      _cluster: true
      console: {properties: {image: string}, type: object}
      tokenProxy: {properties: {image: string}, type: object}
    type: object
  cozystack-engine/keycloak-configure:
    properties:
      _cluster: true
      image: {is: string, since: 1.6.0}
      login: true
      smtp: true
      userProfile: true
    type: object
  cozystack-engine/lineage-controller-webhook:
    properties:
      lineageControllerWebhook:
        properties:
          debug: boolean
          image: string
          localK8sAPIEndpoint: {properties: {enabled: boolean}, type: object}
          replicas: number
        type: object
    type: object
  cozystack-scheduler/cozystack-scheduler:
    properties:
      cozy-cozystack-scheduler:
        properties: {defaultLabelSelectorKeys: true, extenders: array, image: string, replicas: number}
        type: object
    type: object
  etcd-application/etcd-rd: {additionalProperties: false, type: object}
  etcd-operator/etcd-operator:
    properties:
      _cluster: {is: true, since: 1.6.0}
      clusterDomain: {is: true, since: 1.6.0}
      etcd-operator:
        until: 1.5.4
        properties:
          affinity: object
          etcdOperator:
            properties:
              args: array
              envVars: true
              image: {properties: {pullPolicy: string, repository: string, tag: true}, type: object}
              livenessProbe: object
              readinessProbe: object
              resources: object
              securityContext: object
              service: {properties: {port: number, type: string}, type: object}
              vpa: {properties: {enabled: boolean, maxAllowed: object, minAllowed: object}, type: object}
            type: object
          fullnameOverride: true
          imagePullSecrets: array
          kubeRbacProxy:
            properties:
              args: array
              image: {properties: {pullPolicy: string, repository: string, tag: string}, type: object}
              livenessProbe: object
              readinessProbe: object
              resources: object
              securityContext: object
              service: {properties: {port: number, type: string}, type: object}
              vpa: {properties: {enabled: boolean, maxAllowed: object, minAllowed: object}, type: object}
            type: object
          kubernetesClusterDomain: string
          nameOverride: true
          nodeSelector: object
          podAnnotations: object
          podLabels: object
          podSecurityContext: object
          replicaCount: number
          serviceAccount: {properties: {annotations: object, create: boolean}, type: object}
          tolerations: array
          vpa: {properties: {updatePolicy: string}, type: object}
        type: object
      image: {since: 1.6.0, properties: {pullPolicy: string, repository: string, tag: true}, type: object}
      kubectlImage:
        since: 1.6.0
        properties: {digest: string, pullPolicy: string, repository: string, tag: string}
        type: object
      replicaCount: {is: number, since: 1.6.0}
      resources: {is: object, since: 1.6.0}
      vpa:
        since: 1.6.0
        properties: {enabled: boolean, maxAllowed: object, minAllowed: object, updateMode: string}
        type: object
    type: object
  etcd-operator/etcd-operator-crds: {since: 1.6.0, additionalProperties: false, type: object}
  external-dns-application/external-dns-rd: {additionalProperties: false, type: object}
  external-dns/external-dns:
    properties:
      external-dns:
        properties:
          affinity:
            properties:
              nodeAffinity: true
              podAffinity:
                additionalProperties: false
                properties:
                  preferredDuringSchedulingIgnoredDuringExecution:
                    additionalProperties:
                      additionalProperties: false
                      properties: {podAffinityTerm: true, weight: true}
                    items: {additionalProperties: false, properties: {podAffinityTerm: true, weight: true}}
                  requiredDuringSchedulingIgnoredDuringExecution: true
              podAntiAffinity:
                additionalProperties: false
                properties:
                  preferredDuringSchedulingIgnoredDuringExecution:
                    additionalProperties:
                      additionalProperties: false
                      properties: {podAffinityTerm: true, weight: true}
                    items: {additionalProperties: false, properties: {podAffinityTerm: true, weight: true}}
                  requiredDuringSchedulingIgnoredDuringExecution: true
            type: object
          annotationFilter: true
          annotationPrefix: true
          automountServiceAccountToken: boolean
          commonLabels: object
          deploymentAnnotations: object
          deploymentStrategy: object
          dnsConfig: true
          dnsPolicy: true
          domainFilters: true
          enabled: false
          env: array
          excludeDomains: true
          extraArgs: true
          extraContainers: array
          extraVolumeMounts: array
          extraVolumes: array
          fullnameOverride: true
          gatewayNamespace: true
          global: {properties: {imagePullSecrets: array}, type: object}
          image: {properties: {pullPolicy: string, repository: string, tag: true}, type: object}
          imagePullSecrets: array
          initContainers: array
          interval: string
          labelFilter: true
          livenessProbe: object
          logFormat: string
          logLevel: string
          managedRecordTypes: true
          nameOverride: true
          namespaced: boolean
          nodeSelector: object
          podAnnotations: object
          podLabels: object
          podSecurityContext: object
          policy: string
          priorityClassName: true
          provider: true
          rbac: {properties: {additionalPermissions: array, create: boolean}, type: object}
          readinessProbe: object
          registry: string
          resources: object
          revisionHistoryLimit: true
          secretConfiguration:
            properties: {data: true, enabled: boolean, mountPath: true, subPath: true}
            type: object
          securityContext: object
          service:
            properties: {annotations: object, ipFamilies: array, ipFamilyPolicy: true, port: number}
            type: object
          serviceAccount:
            properties:
              annotations: true
              automountServiceAccountToken: boolean
              create: boolean
              labels: object
              name: true
            type: object
          serviceMonitor:
            properties:
              additionalLabels: object
              annotations: object
              bearerTokenFile: true
              enabled: boolean
              interval: true
              metricRelabelings: array
              namespace: true
              relabelings: array
              scheme: true
              scrapeTimeout: true
              targetLabels: array
              tlsConfig: object
            type: object
          shareProcessNamespace: boolean
          sources: array
          terminationGracePeriodSeconds: true
          tolerations: array
          topologySpreadConstraints: true
          triggerLoopOnEvent: boolean
          txtOwnerId: true
          txtPrefix: true
          txtSuffix: true
        type: object
      global: {properties: {imagePullSecrets: array}, type: object}
    type: object
  external-secrets-operator/external-secrets-operator:
    properties:
      external-secrets:
        properties:
          affinity: object
          bitwarden-sdk-server: object
          certController:
            properties:
              affinity: object
              create: boolean
              deploymentAnnotations: object
              extraArgs: true
              extraEnv: array
              extraVolumeMounts: array
              extraVolumes: array
              fullnameOverride: false
              hostNetwork: boolean
              image:
                properties: {flavour: true, pullPolicy: string, repository: string, tag: true}
                type: object
              imagePullSecrets: array
              log: {properties: {level: string, timeEncoding: string}, type: object}
              metrics:
                properties:
                  listen: {properties: {port: number}, type: object}
                  service: {properties: {annotations: false, enabled: boolean, port: number}, type: object}
                type: object
              nameOverride: false
              nodeSelector: object
              podAnnotations: object
              podDisruptionBudget:
                properties: {enabled: boolean, maxUnavailable: true, minAvailable: number}
                type: object
              podLabels: object
              podSecurityContext: object
              priorityClassName: true
              rbac: {properties: {create: boolean}, type: object}
              readinessProbe: {properties: {address: true, port: number}, type: object}
              replicaCount: number
              requeueInterval: string
              resources: object
              revisionHistoryLimit: number
              securityContext: object
              serviceAccount:
                properties:
                  annotations: object
                  automount: boolean
                  create: boolean
                  extraLabels: object
                  name: true
                type: object
              tolerations: array
              topologySpreadConstraints: array
            type: object
          commonLabels: object
          concurrent: number
          controllerClass: true
          crds:
            properties:
              annotations: object
              conversion: {properties: {enabled: boolean}, type: object}
              createClusterExternalSecret: boolean
              createClusterSecretStore: boolean
              createPushSecret: boolean
            type: object
          createOperator: boolean
          deploymentAnnotations: object
          dnsConfig: object
          dnsPolicy: string
          extendedMetricLabels: boolean
          extraArgs: true
          extraContainers: array
          extraEnv: array
          extraObjects: true
          extraVolumeMounts: array
          extraVolumes: array
          fullnameOverride: true
          global:
            properties:
              affinity: object
              compatibility:
                properties: {openshift: {properties: {adaptSecurityContext: string}, type: object}}
                type: object
              nodeSelector: object
              tolerations: array
              topologySpreadConstraints: array
            type: object
          hostNetwork: boolean
          image:
            properties: {flavour: true, pullPolicy: string, repository: string, tag: true}
            type: object
          imagePullSecrets: array
          installCRDs: boolean
          leaderElect: boolean
          log: {properties: {level: string, timeEncoding: string}, type: object}
          metrics:
            properties:
              listen: {properties: {port: number}, type: object}
              service: {properties: {annotations: object, enabled: boolean, port: number}, type: object}
            type: object
          nameOverride: true
          namespaceOverride: true
          nodeSelector: object
          podAnnotations: object
          podDisruptionBudget:
            properties: {enabled: boolean, maxUnavailable: true, minAvailable: number}
            type: object
          podLabels: object
          podSecurityContext: object
          podSpecExtra: object
          priorityClassName: true
          processClusterExternalSecret: boolean
          processClusterStore: boolean
          processPushSecret: boolean
          rbac:
            properties: {create: boolean, servicebindings: {properties: {create: boolean}, type: object}}
            type: object
          replicaCount: number
          resources: object
          revisionHistoryLimit: number
          scopedNamespace: true
          scopedRBAC: boolean
          securityContext: object
          service: {properties: {ipFamilies: array, ipFamilyPolicy: true}, type: object}
          serviceAccount:
            properties:
              annotations: object
              automount: boolean
              create: boolean
              extraLabels: object
              name: true
            type: object
          serviceMonitor:
            properties:
              additionalLabels: object
              enabled: boolean
              honorLabels: boolean
              interval: string
              metricRelabelings: array
              namespace: true
              relabelings: array
              scrapeTimeout: string
            type: object
          tolerations: array
          topologySpreadConstraints: array
          webhook:
            properties:
              affinity: object
              certCheckInterval: string
              certDir: string
              certManager:
                properties:
                  addInjectorAnnotations: boolean
                  cert:
                    properties:
                      annotations: object
                      create: boolean
                      duration: string
                      issuerRef: object
                      renewBefore: true
                    type: object
                  enabled: boolean
                type: object
              create: boolean
              deploymentAnnotations: object
              extraArgs: true
              extraEnv: array
              extraVolumeMounts: array
              extraVolumes: array
              failurePolicy: string
              fullnameOverride: false
              hostNetwork: boolean
              image:
                properties: {flavour: true, pullPolicy: string, repository: string, tag: true}
                type: object
              imagePullSecrets: array
              log: {properties: {level: string, timeEncoding: string}, type: object}
              lookaheadInterval: true
              metrics:
                properties:
                  listen: {properties: {port: number}, type: object}
                  service: {properties: {annotations: object, enabled: boolean, port: number}, type: object}
                type: object
              nameOverride: false
              nodeSelector: object
              podAnnotations: object
              podDisruptionBudget:
                properties: {enabled: boolean, maxUnavailable: true, minAvailable: number}
                type: object
              podLabels: object
              podSecurityContext: object
              port: number
              priorityClassName: true
              rbac: false
              readinessProbe: {properties: {address: true, port: number}, type: object}
              replicaCount: number
              resources: object
              revisionHistoryLimit: number
              secretAnnotations: object
              securityContext: object
              serviceAccount:
                properties:
                  annotations: object
                  automount: boolean
                  create: boolean
                  extraLabels: object
                  name: true
                type: object
              tolerations: array
              topologySpreadConstraints: array
            type: object
        type: object
      global:
        properties:
          affinity: object
          compatibility:
            properties: {openshift: {properties: {adaptSecurityContext: string}, type: object}}
            type: object
          nodeSelector: object
          tolerations: array
          topologySpreadConstraints: array
        type: object
    type: object
  flux-plunger/flux-plunger: {properties: {debug: true, image: string}, type: object}
  flux-shard-operator/flux-shard-operator:
    since: 1.5.0
    properties:
      fluxShardOperator:
        properties:
          debug: boolean
          image: string
          pinnedTenants: true
          rebalanceThreshold: string
          replicas: number
          shard:
            properties:
              concurrent: number
              resources:
                properties:
                  limits: {properties: {cpu: true, memory: string}, type: object}
                  requests: {properties: {cpu: string, memory: string}, type: object}
                type: object
            type: object
          shardCount: string
        type: object
    type: object
  foundationdb-application/foundationdb-rd: {additionalProperties: false, type: object}
  foundationdb-operator/foundationdb-operator:
    properties:
      fdb-operator:
        properties:
          affinity: object
          annotations: object
          containerSecurityContext: object
          extraEnv: {is: array, since: 1.6.0}
          fullnameOverride: true
          globalMode: {properties: {enabled: boolean}, type: object}
          image: {properties: {pullPolicy: string, repository: string, tag: string}, type: object}
          imagePullSecrets: array
          initContainerSecurityContext: object
          initContainers:
            additionalProperties:
              additionalProperties: false
              properties:
                image:
                  additionalProperties: false
                  properties: {pullPolicy: true, repository: true, tag: true}
            properties:
              "7.1":
                properties:
                  image: {properties: {pullPolicy: string, repository: string, tag: string}, type: object}
                type: object
              "7.3":
                properties:
                  image: {properties: {pullPolicy: string, repository: string, tag: string}, type: object}
                type: object
              "7.4":
                properties:
                  image: {properties: {pullPolicy: string, repository: string, tag: string}, type: object}
                type: object
            type: object
          initContainersResources: object
          nameOverride: true
          nodeReadClusterRole: boolean
          nodeSelector: object
          podAnnotations: object
          podLabels: object
          priorityClassName: true
          replicas: true
          resources: object
          securityContext: object
          serviceAccount:
            properties: {annotations: object, create: boolean, imagePullSecrets: array, name: true}
            type: object
          tolerations: object
          volumeMounts: {is: array, since: 1.6.0}
          volumes: {is: array, since: 1.6.0}
        type: object
    type: object
  gateway-api-crds/gateway-api-crds: {since: 1.5.0, additionalProperties: false, type: object}
  goldpinger/goldpinger:
    properties:
      goldpinger:
        properties:
          affinity: object
          containerSecurityContext: object
          extraEnv: array
          fullnameOverride: true
          goldpinger: {properties: {port: number, zapConfig: string}, type: object}
          image:
            properties: {pullPolicy: string, pullSecrets: true, repository: string, tag: true}
            type: object
          ingress:
            properties:
              annotations: object
              className: true
              enabled: boolean
              hosts:
                items:
                  properties:
                    host: string
                    paths: {items: {properties: {path: string, pathType: string}, type: object}, type: array}
                  type: object
                type: array
              tls:
                additionalProperties:
                  additionalProperties: false
                  properties: {hosts: true, secretName: true}
                items: {additionalProperties: false, properties: {hosts: true, secretName: true}}
            type: object
          nameOverride: true
          nodeSelector: object
          podAnnotations: object
          podLabels: object
          podSecurityContext: object
          podSecurityPolicy: {properties: {enabled: boolean, policyName: string}, type: object}
          priorityClassName: true
          prometheusRule: {properties: {enabled: boolean, namespace: true, rules: array}, type: object}
          rbac: {properties: {clusterscoped: boolean, create: boolean}, type: object}
          resources: object
          service:
            properties:
              annotations: object
              labels: object
              loadBalancerSourceRanges: object
              port: number
              type: string
            type: object
          serviceAccount: {properties: {create: boolean, name: true}, type: object}
          serviceMonitor:
            properties:
              enabled: boolean
              honorLabels: true
              interval: string
              metricRelabelings: array
              namespace: true
              selector: object
            type: object
          tolerations: array
          updateStrategy: object
        type: object
    type: object
  gpu-operator/gpu-operator:
    properties:
      global: {additionalProperties: false, properties: {imagePullSecrets: true}}
      gpu-operator:
        properties:
          ccManager:
            properties:
              args: true
              defaultMode: string
              enabled: boolean
              env: true
              hostNetwork: boolean
              image: string
              imagePullPolicy: string
              imagePullSecrets: array
              repository: string
              resources: object
              version: string
            type: object
          cdi: {properties: {default: true, enabled: boolean, nriPluginEnabled: boolean}, type: object}
          daemonsets:
            properties:
              annotations: object
              labels: object
              priorityClassName: string
              rollingUpdate: {properties: {maxUnavailable: string}, type: object}
              tolerations: array
              updateStrategy: string
            type: object
          dcgm:
            properties:
              args: array
              enabled: boolean
              env: array
              hostNetwork: boolean
              image: string
              imagePullPolicy: string
              imagePullSecrets: true
              repository: string
              resources: object
              version: string
            type: object
          dcgmExporter:
            properties:
              args: true
              config: {additionalProperties: false, properties: {create: true, data: true, name: true}}
              enabled: boolean
              env: array
              hostNetwork: boolean
              hostPID: boolean
              hpcJobMapping: true
              image: string
              imagePullPolicy: string
              imagePullSecrets: true
              repository: string
              resources: object
              service: object
              serviceMonitor: object
              version: string
            type: object
          devicePlugin:
            properties:
              args: array
              config: {properties: {create: boolean, data: object, default: true, name: true}, type: object}
              enabled: boolean
              env: array
              hostNetwork: boolean
              image: string
              imagePullPolicy: string
              imagePullSecrets: array
              mps: false
              repository: string
              resources: object
              version: string
            type: object
          driver:
            properties:
              args: true
              certConfig: object
              enabled: boolean
              env: array
              hostNetwork: boolean
              image: string
              imagePullPolicy: string
              imagePullSecrets: array
              kernelModuleConfig: object
              kernelModuleType: string
              licensingConfig: object
              livenessProbe: true
              manager: object
              nvidiaDriverCRD:
                properties:
                  deployDefaultCR: boolean
                  driverType: string
                  enabled: boolean
                  nodeSelector: object
                type: object
              rdma: {properties: {enabled: boolean, useHostMofed: boolean}, type: object}
              readinessProbe: true
              repoConfig: object
              repository: string
              resources: object
              secretEnv: true
              startupProbe: object
              upgradePolicy:
                properties:
                  autoUpgrade: boolean
                  drain:
                    properties:
                      deleteEmptyDir: boolean
                      enable: boolean
                      force: boolean
                      podSelector: true
                      timeoutSeconds: number
                    type: object
                  gpuPodDeletion:
                    properties: {deleteEmptyDir: boolean, force: boolean, timeoutSeconds: number}
                    type: object
                  maxParallelUpgrades: number
                  maxUnavailable: string
                  waitForCompletion: {properties: {podSelector: true, timeoutSeconds: number}, type: object}
                type: object
              usePrecompiled: boolean
              version: string
              virtualTopology: object
            type: object
          extraObjects: true
          fullnameOverride: true
          gdrcopy:
            properties:
              args: array
              enabled: boolean
              env: array
              image: string
              imagePullPolicy: string
              imagePullSecrets: array
              repository: string
              version: string
            type: object
          gds:
            properties:
              args: array
              enabled: boolean
              env: array
              image: string
              imagePullPolicy: string
              imagePullSecrets: array
              repository: string
              version: string
            type: object
          gfd:
            properties:
              args: true
              enabled: boolean
              env: array
              hostNetwork: boolean
              image: string
              imagePullPolicy: string
              imagePullSecrets: array
              repository: string
              resources: object
              version: string
            type: object
          global: {additionalProperties: false, properties: {imagePullSecrets: true}}
          hostPaths: {properties: {driverInstallDir: string, rootFS: string}, type: object}
          kataManager:
            properties:
              args: true
              config: object
              enabled: boolean
              env: array
              hostNetwork: boolean
              image: true
              imagePullPolicy: string
              imagePullSecrets: array
              repository: true
              resources: object
              version: true
            type: object
          kataSandboxDevicePlugin:
            properties:
              args: array
              enabled: boolean
              env: array
              hostNetwork: boolean
              image: string
              imagePullPolicy: string
              imagePullSecrets: array
              repository: string
              resources: object
              version: string
            type: object
          mig: {properties: {strategy: string}, type: object}
          migManager:
            properties:
              args: true
              config: {properties: {create: boolean, data: object, default: string, name: true}, type: object}
              enabled: boolean
              env: array
              gpuClientsConfig: object
              hostNetwork: boolean
              image: string
              imagePullPolicy: string
              imagePullSecrets: array
              repository: string
              resources: object
              version: string
            type: object
          nameOverride: true
          nfd: {properties: {enabled: boolean, nodefeaturerules: boolean}, type: object}
          node-feature-discovery:
            properties:
              featureGates: object
              fullnameOverride: true
              gc:
                properties:
                  affinity: object
                  annotations: object
                  deploymentAnnotations: object
                  dnsPolicy: string
                  enable: boolean
                  extraArgs: array
                  extraEnvs: array
                  hostNetwork: boolean
                  interval: string
                  livenessProbe:
                    properties:
                      failureThreshold: true
                      initialDelaySeconds: number
                      periodSeconds: true
                      timeoutSeconds: true
                    type: object
                  nodeSelector: object
                  podDisruptionBudget: object
                  podSecurityContext: object
                  port: number
                  rbac: {properties: {create: boolean}, type: object}
                  readinessProbe:
                    properties:
                      failureThreshold: true
                      initialDelaySeconds: number
                      periodSeconds: true
                      successThreshold: true
                      timeoutSeconds: true
                    type: object
                  replicaCount: number
                  resources: object
                  revisionHistoryLimit: true
                  serviceAccount:
                    properties: {annotations: object, create: boolean, name: string}
                    type: object
                  tolerations: array
                type: object
              global: {additionalProperties: false, properties: {imagePullSecrets: true}}
              image: {properties: {pullPolicy: string, repository: string, tag: true}, type: object}
              imagePullSecrets: true
              master:
                properties:
                  affinity: object
                  annotations: object
                  config: object
                  denyLabelNs: array
                  deploymentAnnotations: object
                  dnsPolicy: string
                  enable: boolean
                  enableTaints: boolean
                  extraArgs: array
                  extraEnvs: array
                  extraLabelNs: array
                  hostNetwork: boolean
                  instance: true
                  livenessProbe:
                    properties:
                      failureThreshold: true
                      initialDelaySeconds: true
                      periodSeconds: true
                      timeoutSeconds: true
                    type: object
                  nfdApiParallelism: true
                  nodeSelector: object
                  podDisruptionBudget: object
                  podSecurityContext: object
                  port: number
                  rbac: {properties: {create: boolean}, type: object}
                  readinessProbe:
                    properties:
                      failureThreshold: number
                      initialDelaySeconds: true
                      periodSeconds: true
                      successThreshold: true
                      timeoutSeconds: true
                    type: object
                  replicaCount: number
                  resources: object
                  resyncPeriod: true
                  revisionHistoryLimit: true
                  securityContext: object
                  serviceAccount:
                    properties: {annotations: object, create: boolean, name: string}
                    type: object
                  startupProbe:
                    properties:
                      failureThreshold: number
                      initialDelaySeconds: true
                      periodSeconds: true
                      timeoutSeconds: true
                    type: object
                  tolerations: array
                type: object
              nameOverride: true
              namespaceOverride: true
              postDeleteCleanup: boolean
              priorityClassName: string
              prometheus:
                properties: {enable: boolean, labels: object, scrapeInterval: string}
                type: object
              topologyUpdater:
                properties:
                  affinity: object
                  annotations: object
                  config: true
                  createCRDs: boolean
                  daemonsetAnnotations: object
                  dnsPolicy: string
                  enable: boolean
                  extraArgs: array
                  extraEnvs: array
                  hostNetwork: boolean
                  kubeletConfigPath: true
                  kubeletPodResourcesSockPath: true
                  kubeletStateDir: string
                  livenessProbe:
                    properties:
                      failureThreshold: true
                      initialDelaySeconds: number
                      periodSeconds: true
                      timeoutSeconds: true
                    type: object
                  nodeSelector: object
                  podSecurityContext: object
                  podSetFingerprint: boolean
                  port: number
                  rbac: {properties: {create: boolean}, type: object}
                  readinessProbe:
                    properties:
                      failureThreshold: number
                      initialDelaySeconds: number
                      periodSeconds: true
                      successThreshold: true
                      timeoutSeconds: true
                    type: object
                  resources: object
                  revisionHistoryLimit: true
                  securityContext: object
                  serviceAccount:
                    properties: {annotations: object, create: boolean, name: true}
                    type: object
                  tolerations: array
                  updateInterval: string
                  watchNamespace: string
                type: object
              worker:
                properties:
                  affinity: object
                  annotations: object
                  config: object
                  daemonsetAnnotations: object
                  dnsPolicy: string
                  enable: boolean
                  extraArgs: array
                  extraEnvs: array
                  hostNetwork: boolean
                  livenessProbe:
                    properties:
                      failureThreshold: true
                      initialDelaySeconds: number
                      periodSeconds: true
                      timeoutSeconds: true
                    type: object
                  mountUsrSrc: boolean
                  nodeSelector: object
                  podSecurityContext: object
                  port: number
                  priorityClassName: true
                  rbac: {properties: {create: boolean}, type: object}
                  readinessProbe:
                    properties:
                      failureThreshold: number
                      initialDelaySeconds: number
                      periodSeconds: true
                      successThreshold: true
                      timeoutSeconds: true
                    type: object
                  resources: object
                  revisionHistoryLimit: true
                  securityContext: object
                  serviceAccount:
                    properties: {annotations: object, create: boolean, name: string}
                    type: object
                  tolerations: array
                  updateStrategy: object
                type: object
            type: object
          nodeStatusExporter:
            properties:
              args: true
              enabled: boolean
              env: true
              hostNetwork: boolean
              image: string
              imagePullPolicy: string
              imagePullSecrets: array
              repository: string
              resources: object
              version: true
            type: object
          operator:
            properties:
              affinity: object
              annotations: object
              cleanupCRD: boolean
              defaultGPUMode: true
              image: string
              imagePullPolicy: string
              imagePullSecrets: true
              initContainer:
                additionalProperties: false
                properties:
                  image: true
                  imagePullPolicy: true
                  imagePullSecrets: true
                  repository: true
                  version: true
              labels: true
              logging: {properties: {develMode: boolean, level: string, timeEncoding: string}, type: object}
              nodeSelector: true
              priorityClassName: string
              repository: string
              resources: object
              runtimeClass: string
              tolerations: array
              upgradeCRD: boolean
              use_ocp_driver_toolkit: boolean
              version: true
            type: object
          platform: {properties: {openshift: boolean}, type: object}
          psa: {properties: {enabled: boolean}, type: object}
          sandboxDevicePlugin:
            properties:
              args: array
              enabled: boolean
              env: array
              hostNetwork: boolean
              image: string
              imagePullPolicy: string
              imagePullSecrets: array
              repository: string
              resources: object
              version: string
            type: object
          sandboxWorkloads:
            properties: {defaultWorkload: string, enabled: boolean, mode: string}
            type: object
          toolkit:
            properties:
              enabled: boolean
              env: array
              hostNetwork: boolean
              image: string
              imagePullPolicy: string
              imagePullSecrets: array
              installDir: string
              repository: string
              resources: object
              version: string
            type: object
          validator:
            properties:
              args: array
              cuda: {additionalProperties: false, properties: {env: true}}
              driver: {additionalProperties: false, properties: {env: true}}
              env: array
              hostNetwork: boolean
              image: string
              imagePullPolicy: string
              imagePullSecrets: array
              plugin: {properties: {env: array}, type: object}
              repository: string
              resources: object
              toolkit: {additionalProperties: false, properties: {env: true}}
              version: true
              vfioPCI: {additionalProperties: false, properties: {env: true}}
              vgpuDevices: {additionalProperties: false, properties: {env: true}}
              vgpuManager: {additionalProperties: false, properties: {env: true}}
            type: object
          vfioManager:
            properties:
              args: true
              driverManager:
                properties:
                  env: array
                  image: string
                  imagePullPolicy: string
                  repository: string
                  version: string
                type: object
              enabled: boolean
              env: array
              hostNetwork: boolean
              image: string
              imagePullPolicy: string
              imagePullSecrets: array
              repository: string
              resources: object
              version: string
            type: object
          vgpuDeviceManager:
            properties:
              args: true
              config: object
              enabled: boolean
              env: array
              hostNetwork: boolean
              image: string
              imagePullPolicy: string
              imagePullSecrets: array
              repository: string
              resources: true
              version: string
            type: object
          vgpuManager:
            properties:
              args: true
              driverManager:
                properties:
                  env: array
                  image: string
                  imagePullPolicy: string
                  repository: string
                  version: string
                type: object
              enabled: boolean
              env: array
              hostNetwork: boolean
              image: string
              imagePullPolicy: string
              imagePullSecrets: array
              kernelModuleConfig: object
              repository: true
              resources: object
              version: true
            type: object
        type: object
      kernelModuleConfig:
        since: 1.5.0
        properties: {content: string, create: boolean, name: string}
        type: object
    type: object
  grafana-operator/grafana-operator:
    properties:
      grafana-operator:
        properties:
          additionalLabels: object
          affinity: object
          env: array
          extraObjects: true
          fullnameOverride: string
          image: {properties: {pullPolicy: string, repository: string, tag: true}, type: object}
          imagePullSecrets: array
          isOpenShift: boolean
          leaderElect: boolean
          metricsService: {properties: {metricsPort: number, pprofPort: number, type: string}, type: object}
          nameOverride: true
          namespaceOverride: true
          namespaceScope: boolean
          nodeSelector: object
          podAnnotations: object
          podSecurityContext: object
          priorityClassName: true
          rbac: {properties: {create: boolean}, type: object}
          resources: object
          securityContext: object
          serviceAccount: {properties: {annotations: object, create: boolean, name: true}, type: object}
          serviceMonitor:
            properties:
              additionalLabels: object
              enabled: boolean
              interval: string
              metricRelabelings: array
              relabelings: array
              scrapeTimeout: string
              targetLabels: true
              telemetryPath: string
            type: object
          tolerations: array
          watchNamespaceSelector: true
          watchNamespaces: true
        type: object
    type: object
  hami/hami:
    properties:
      global:
        one:
          -
            until: 1.5.4
            properties:
              annotations: object
              gpuHookPath: string
              imagePullSecrets: true
              imageRegistry: true
              imageTag: string
              labels: object
              managedNodeSelector: object
              managedNodeSelectorEnable: boolean
            type: object
          - {is: object, since: 1.6.0}
      hami:
        properties:
          dcuResourceCores: string
          dcuResourceMem: string
          dcuResourceName: string
          devicePlugin:
            properties:
              createRuntimeClass: boolean
              deviceCoreScaling: number
              deviceListStrategy: string
              deviceMemoryScaling: number
              deviceSplitCount: number
              disablecorelimit: string
              enabled: boolean
              extraArgs: array
              extraEnvs: object
              gdrcopyEnabled: true
              gdsEnabled: true
              gpuOperatorToolkitReady: {properties: {enabled: boolean, hostPath: string}, type: object}
              image:
                properties:
                  pullPolicy: string
                  pullSecrets: true
                  registry: string
                  repository: string
                  tag: true
                type: object
              libPath: string
              migStrategy: string
              mofedEnabled: true
              monitor:
                properties:
                  ctrPath: string
                  extraArgs: array
                  extraEnvs: object
                  image:
                    properties:
                      pullPolicy: string
                      pullSecrets: false
                      registry: string
                      repository: string
                      tag: true
                    type: object
                  resources: object
                  resyncInterval: string
                type: object
              nodeConfiguration: {properties: {config: string, externalConfigName: true}, type: object}
              nvidiaDriverRoot: true
              nvidiaHookPath: true
              nvidiaNodeSelector: object
              passDeviceSpecsEnabled: true
              pluginPath: string
              podAnnotations: object
              preConfiguredDeviceMemory: {is: number, since: 1.6.0}
              resources: object
              runtimeClassName: string
              service:
                properties: {annotations: object, httpPort: number, labels: object, type: string}
                type: object
              tolerations: array
              updateStrategy: object
            type: object
          devices:
            properties:
              amd: {properties: {customresources: array}, type: object}
              ascend:
                properties:
                  customresources: array
                  enabled: boolean
                  extraArgs: false
                  hamiVnpuCore: {is: boolean, since: 1.6.0}
                  image: false
                  imagePullPolicy: false
                  nodeSelector: false
                  runtimeClassName: {is: true, since: 1.6.0}
                  tolerations: false
                type: object
              awsneuron: {properties: {customresources: array}, type: object}
              enflame: {properties: {customresources: array, enabled: boolean}, type: object}
              iluvatar: {properties: {customresources: array, enabled: boolean}, type: object}
              kunlun: {properties: {customresources: array, enabled: boolean}, type: object}
              mthreads: {properties: {customresources: array, enabled: boolean}, type: object}
              nvidia: {properties: {gpuCorePolicy: string, libCudaLogLevel: number}, type: object}
              vastai: {since: 1.6.0, properties: {customresources: array, enabled: boolean}, type: object}
            type: object
          dra: {since: 1.6.0, properties: {enabled: boolean}, type: object}
          enflameResourceNameVGCU: string
          enflameResourceNameVGCUPercentage: string
          fullnameOverride: true
          global:
            one:
              -
                until: 1.5.4
                properties:
                  annotations: object
                  gpuHookPath: string
                  imagePullSecrets: true
                  imageRegistry: true
                  imageTag: string
                  labels: object
                  managedNodeSelector: object
                  managedNodeSelectorEnable: boolean
                type: object
              - {is: object, since: 1.6.0}
          kunlunResourceName: string
          kunlunResourceVCountName: string
          kunlunResourceVMemoryName: string
          legacyMetrics: {is: boolean, since: 1.6.0}
          metaxResourceCore: string
          metaxResourceMem: string
          metaxResourceName: string
          metaxsGPUTopologyAware: string
          mluResourceCores: string
          mluResourceMem: string
          mluResourceName: string
          mockDevicePlugin:
            properties:
              enabled: boolean
              image:
                properties:
                  pullPolicy: string
                  pullSecrets: false
                  registry: string
                  repository: string
                  tag: string
                type: object
              tag: true
            type: object
          nameOverride: true
          namespaceOverride: true
          podSecurityPolicy: {since: 1.6.0, properties: {enabled: boolean}, type: object}
          prometheus: {since: 1.6.0, properties: {enabled: boolean}, type: object}
          resourceCores: string
          resourceMem: string
          resourceMemPercentage: string
          resourceName: string
          resourcePriority: string
          scheduler:
            properties:
              admissionWebhook:
                properties:
                  customURL:
                    properties: {enabled: boolean, host: string, path: string, port: number}
                    type: object
                  enabled: boolean
                  failurePolicy: string
                  namespaceSelector:
                    since: 1.6.0
                    properties: {matchExpressions: array, matchLabels: true}
                    type: object
                  objectSelector:
                    since: 1.6.0
                    properties: {matchExpressions: array, matchLabels: true}
                    type: object
                  reinvocationPolicy: string
                  whitelistNamespaces: true
                type: object
              certManager: {properties: {enabled: boolean}, type: object}
              defaultSchedulerPolicy:
                properties: {gpuSchedulerPolicy: string, nodeSchedulerPolicy: string}
                type: object
              extender:
                properties:
                  extraArgs: array
                  image:
                    properties:
                      pullPolicy: string
                      pullSecrets: true
                      registry: string
                      repository: string
                      tag: true
                    type: object
                  resources: object
                type: object
              forceOverwriteDefaultScheduler: boolean
              kubeScheduler:
                properties:
                  enabled: boolean
                  extraArgs: array
                  extraNewArgs: array
                  image:
                    properties:
                      pullPolicy: string
                      pullSecrets: false
                      registry: string
                      repository: string
                      tag: true
                    type: object
                  resources: object
                type: object
              leaderElect: boolean
              livenessProbe: boolean
              metricsBindAddress: string
              nodeLabelSelector: true
              nodeLockExpire: string
              nodeName: true
              nodeSelector: true
              overwriteEnv: {one: [{is: false, until: 1.5.4}, {is: string, since: 1.6.0}]}
              patch:
                properties:
                  enabled: boolean
                  image:
                    properties:
                      pullPolicy: string
                      pullSecrets: true
                      registry: string
                      repository: string
                      tag: string
                    type: object
                  imageNew:
                    properties:
                      pullPolicy: string
                      pullSecrets: true
                      registry: string
                      repository: string
                      tag: string
                    type: object
                  nodeSelector: object
                  podAnnotations: object
                  priorityClassName: true
                  runAsUser: number
                  tolerations: array
                type: object
              podAnnotations: object
              replicas: number
              service:
                properties:
                  annotations: object
                  httpPort: number
                  httpTargetPort: number
                  labels: object
                  monitorPort: number
                  monitorTargetPort: number
                  schedulerPort: number
                  type: string
                type: object
              tolerations: array
            type: object
          schedulerName: string
          vastaiResourceName: {is: string, since: 1.6.0}
        type: object
    type: object
  harbor-application/harbor-rd: {additionalProperties: false, type: object}
  hetzner-robotlb/hetzner-robotlb:
    properties:
      robotlb:
        properties:
          affinity: object
          envs: object
          existingSecrets: array
          fullnameOverride: true
          image: {properties: {pullPolicy: string, repository: string, tag: true}, type: object}
          imagePullSecrets: array
          nameOverride: true
          nodeSelector: object
          podAnnotations: object
          podLabels: object
          podSecurityContext: object
          replicas: false
          resources: object
          securityContext: object
          serviceAccount:
            properties:
              annotations: object
              automount: boolean
              create: boolean
              name: true
              permissions: array
            type: object
          tolerations: array
        type: object
    type: object
  http-cache-application/http-cache-rd: {until: 1.6.6, additionalProperties: false, type: object}
  info-application/info-rd: {additionalProperties: false, type: object}
  ingress-application/ingress-rd: {additionalProperties: false, type: object}
  ingress-nginx/ingress-nginx:
    properties:
      ingress-nginx:
        properties:
          commonLabels: object
          controller:
            properties:
              addHeaders: object
              admissionWebhooks:
                properties:
                  annotations: object
                  certManager:
                    properties:
                      admissionCert: {properties: {duration: true}, type: object}
                      enabled: boolean
                      issuerRef: true
                      rootCert: {properties: {duration: true}, type: object}
                    type: object
                  certificate: string
                  createSecretJob:
                    properties: {name: string, resources: object, securityContext: object}
                    type: object
                  enabled: boolean
                  existingPsp: true
                  extraEnvs: array
                  failurePolicy: string
                  key: string
                  labels: object
                  name: string
                  namespaceSelector: object
                  objectSelector: object
                  patch:
                    properties:
                      enabled: boolean
                      image:
                        properties:
                          digest: string
                          image: string
                          pullPolicy: string
                          registry: string
                          repository: true
                          tag: string
                        type: object
                      labels: object
                      networkPolicy: {properties: {enabled: boolean}, type: object}
                      nodeSelector: object
                      podAnnotations: object
                      priorityClassName: true
                      rbac: {properties: {create: boolean}, type: object}
                      securityContext: object
                      serviceAccount:
                        properties: {automountServiceAccountToken: boolean, create: boolean, name: true}
                        type: object
                      tolerations: array
                    type: object
                  patchWebhookJob:
                    properties: {name: string, resources: object, securityContext: object}
                    type: object
                  port: number
                  service:
                    properties:
                      annotations: object
                      clusterIP: true
                      externalIPs: array
                      loadBalancerIP: true
                      loadBalancerSourceRanges: array
                      servicePort: false
                      type: string
                    type: object
                  timeoutSeconds: true
                type: object
              affinity: object
              allowSnippetAnnotations: boolean
              annotations: object
              autoscaling:
                properties:
                  annotations: object
                  behavior: object
                  enabled: boolean
                  maxReplicas: number
                  minReplicas: number
                  targetCPUUtilizationPercentage: number
                  targetMemoryUtilizationPercentage: number
                type: object
              autoscalingTemplate: array
              config: object
              configAnnotations: object
              configMapNamespace: true
              containerName: string
              containerPort: object
              containerSecurityContext: object
              customTemplate: {properties: {configMapKey: true, configMapName: true}, type: object}
              disableLeaderElection: boolean
              dnsConfig: object
              dnsPolicy: string
              electionID: true
              electionTTL: true
              enableAnnotationValidations: boolean
              enableMimalloc: boolean
              enableTopologyAwareRouting: boolean
              existingPsp: true
              extraArgs: object
              extraContainers: array
              extraEnvs: array
              extraInitContainers: array
              extraModules:
                additionalProperties:
                  additionalProperties: false
                  properties:
                    containerSecurityContext: true
                    image:
                      additionalProperties: false
                      properties:
                        digest: true
                        distroless: true
                        image: true
                        registry: true
                        repository: true
                        tag: true
                    name: true
                    resources: true
                items:
                  additionalProperties: false
                  properties:
                    containerSecurityContext: true
                    image:
                      additionalProperties: false
                      properties:
                        digest: true
                        distroless: true
                        image: true
                        registry: true
                        repository: true
                        tag: true
                    name: true
                    resources: true
              extraVolumeMounts: array
              extraVolumes: array
              healthCheckHost: true
              healthCheckPath: string
              hostAliases: array
              hostNetwork: boolean
              hostPort: {properties: {enabled: boolean, ports: object}, type: object}
              hostname: object
              image:
                properties:
                  allowPrivilegeEscalation: boolean
                  chroot: boolean
                  digest: string
                  digestChroot: string
                  image: string
                  pullPolicy: string
                  readOnlyRootFilesystem: boolean
                  registry: string
                  repository: true
                  runAsNonRoot: boolean
                  runAsUser: number
                  seccompProfile: object
                  tag: string
                type: object
              ingressClass: string
              ingressClassByName: boolean
              ingressClassResource:
                properties:
                  aliases: true
                  annotations: object
                  controllerValue: string
                  default: boolean
                  enabled: boolean
                  name: string
                  parameters: object
                type: object
              keda:
                properties:
                  apiVersion: string
                  behavior: object
                  cooldownPeriod: number
                  enabled: boolean
                  fallback:
                    additionalProperties: false
                    properties: {failureThreshold: true, replicas: true}
                  maxReplicas: number
                  minReplicas: number
                  pollingInterval: number
                  restoreToOriginalReplicaCount: boolean
                  scaledObject: {properties: {annotations: object}, type: object}
                  triggers: array
                type: object
              kind: string
              labels: object
              lifecycle: object
              livenessProbe: object
              maxUnavailable: true
              maxmindLicenseKey: true
              metrics:
                properties:
                  enabled: boolean
                  port: number
                  portName: string
                  prometheusRule:
                    properties: {additionalLabels: object, enabled: boolean, namespace: true, rules: array}
                    type: object
                  service:
                    properties:
                      annotations: object
                      clusterIP: true
                      externalIPs: array
                      externalTrafficPolicy: true
                      labels: object
                      loadBalancerIP: true
                      loadBalancerSourceRanges: array
                      nodePort: true
                      servicePort: number
                      type: string
                    type: object
                  serviceMonitor:
                    properties:
                      additionalLabels: object
                      annotations: object
                      enabled: boolean
                      honorLabels: true
                      jobLabel: true
                      metricRelabelings: array
                      namespace: true
                      namespaceSelector: object
                      relabelings: array
                      scrapeInterval: string
                      targetLabels: true
                    type: object
                type: object
              minAvailable: number
              minReadySeconds: number
              name: string
              networkPolicy: {properties: {enabled: boolean}, type: object}
              nodeSelector: object
              opentelemetry:
                properties:
                  containerSecurityContext: object
                  enabled: boolean
                  image:
                    properties:
                      digest: string
                      distroless: boolean
                      image: string
                      registry: string
                      repository: true
                      tag: string
                    type: object
                  name: string
                  resources: object
                type: object
              podAnnotations: true
              podLabels: object
              podSecurityContext: object
              priorityClassName: true
              proxySetHeaders: object
              publishService: {properties: {enabled: boolean, pathOverride: true}, type: object}
              readinessProbe: object
              replicaCount: number
              reportNodeInternalIp: boolean
              resources: object
              scope: {properties: {enabled: boolean, namespace: true, namespaceSelector: true}, type: object}
              service:
                properties:
                  allocateLoadBalancerNodePorts: true
                  annotations: true
                  appProtocol: boolean
                  clusterIP: true
                  enableHttp: boolean
                  enableHttps: boolean
                  enabled: boolean
                  external: {properties: {enabled: boolean}, type: object}
                  externalIPs: array
                  externalTrafficPolicy: string
                  healthCheckNodePort: true
                  internal:
                    properties:
                      allocateLoadBalancerNodePorts: true
                      annotations: true
                      appProtocol: boolean
                      clusterIP: true
                      enabled: boolean
                      externalIPs: array
                      externalTrafficPolicy: true
                      healthCheckNodePort: true
                      ipFamilies: array
                      ipFamilyPolicy: string
                      loadBalancerClass: true
                      loadBalancerIP: true
                      loadBalancerSourceRanges: array
                      nodePorts: {properties: {http: true, https: true, tcp: true, udp: true}, type: object}
                      ports: {properties: {http: true, https: true}, type: object}
                      sessionAffinity: true
                      targetPorts: {properties: {http: true, https: true}, type: object}
                      type: true
                    type: object
                  ipFamilies: array
                  ipFamilyPolicy: string
                  labels: object
                  loadBalancerClass: true
                  loadBalancerIP: true
                  loadBalancerSourceRanges: array
                  nodePorts: {properties: {http: true, https: true, tcp: true, udp: true}, type: object}
                  ports: {properties: {http: number, https: number}, type: object}
                  sessionAffinity: true
                  targetPorts: {properties: {http: string, https: string}, type: object}
                  type: string
                type: object
              shareProcessNamespace: boolean
              startupProbe: true
              sysctls: true
              tcp: {properties: {annotations: object, configMapNamespace: true}, type: object}
              terminationGracePeriodSeconds: number
              tolerations: array
              topologySpreadConstraints: array
              udp: {properties: {annotations: object, configMapNamespace: true}, type: object}
              updateStrategy: object
              watchIngressWithoutClass: boolean
            type: object
          defaultBackend:
            properties:
              affinity: object
              autoscaling:
                properties:
                  annotations: object
                  enabled: boolean
                  maxReplicas: number
                  minReplicas: number
                  targetCPUUtilizationPercentage: number
                  targetMemoryUtilizationPercentage: number
                type: object
              containerSecurityContext: object
              enabled: boolean
              existingPsp: true
              extraArgs: true
              extraConfigMaps:
                additionalProperties:
                  additionalProperties: false
                  properties: {data: true, labels: true, name: true}
                items: {additionalProperties: false, properties: {data: true, labels: true, name: true}}
              extraEnvs: array
              extraVolumeMounts: array
              extraVolumes: array
              image:
                properties:
                  allowPrivilegeEscalation: boolean
                  digest: true
                  image: string
                  pullPolicy: string
                  readOnlyRootFilesystem: boolean
                  registry: string
                  repository: true
                  runAsNonRoot: boolean
                  runAsUser: number
                  seccompProfile: object
                  tag: string
                type: object
              labels: object
              livenessProbe:
                properties:
                  failureThreshold: number
                  initialDelaySeconds: number
                  periodSeconds: number
                  successThreshold: number
                  timeoutSeconds: number
                type: object
              minAvailable: number
              minReadySeconds: number
              name: string
              networkPolicy: {properties: {enabled: boolean}, type: object}
              nodeSelector: object
              podAnnotations: object
              podLabels: object
              podSecurityContext: object
              port: number
              priorityClassName: true
              readinessProbe:
                properties:
                  failureThreshold: number
                  initialDelaySeconds: number
                  periodSeconds: number
                  successThreshold: number
                  timeoutSeconds: number
                type: object
              replicaCount: number
              resources: object
              service:
                properties:
                  annotations: object
                  clusterIP: true
                  externalIPs: array
                  loadBalancerIP: true
                  loadBalancerSourceRanges: array
                  servicePort: number
                  type: string
                type: object
              serviceAccount:
                properties: {automountServiceAccountToken: boolean, create: boolean, name: true}
                type: object
              tolerations: array
              topologySpreadConstraints: array
              updateStrategy: object
            type: object
          dhParam: true
          fullnameOverride: true
          imagePullSecrets: array
          nameOverride: true
          namespaceOverride: true
          podSecurityPolicy: {properties: {enabled: boolean}, type: object}
          portNamePrefix: true
          rbac: {properties: {create: boolean, scope: boolean}, type: object}
          revisionHistoryLimit: number
          serviceAccount:
            properties:
              annotations: object
              automountServiceAccountToken: boolean
              create: boolean
              name: true
            type: object
          tcp: object
          udp: object
        type: object
      nameOverride: true
    type: object
  kafka-application/kafka-rd: {additionalProperties: false, type: object}
  kafka-operator/kafka-operator:
    properties:
      strimzi-kafka-operator:
        properties:
          affinity: object
          annotations: object
          connectBuildTimeoutMs: number
          createAggregateRoles: boolean
          createGlobalResources: boolean
          cruiseControl:
            properties:
              image:
                properties:
                  digest: true
                  name: string
                  registry: true
                  repository: true
                  tag: true
                  tagPrefix: true
                type: object
            type: object
          dashboards:
            properties:
              annotations: object
              enabled: boolean
              extraLabels: object
              image:
                additionalProperties: false
                properties:
                  digest: true
                  name: true
                  registry: true
                  repository: true
                  tag: true
                  tagPrefix: true
              label: string
              labelValue: string
              namespace: true
            type: object
          defaultImageName: true
          defaultImageRegistry: string
          defaultImageRepository: string
          defaultImageTag: string
          extraEnvs: array
          featureGates: true
          fullReconciliationIntervalMs: number
          fullnameOverride: true
          generateNetworkPolicy: boolean
          generatePodDisruptionBudget: boolean
          image:
            properties:
              digest: true
              image:
                additionalProperties: false
                properties:
                  digest: true
                  name: true
                  registry: true
                  repository: true
                  tag: true
                  tagPrefix: true
              imagePullPolicy: true
              imagePullSecrets: true
              name: string
              operatorNamespaceLabels: true
              registry: true
              repository: true
              tag: true
              tagPrefix: true
            type: object
          kafka:
            properties:
              image:
                properties:
                  digest: true
                  name: string
                  registry: true
                  repository: true
                  tag: true
                  tagPrefix: true
                type: object
            type: object
          kafkaBridge:
            properties:
              image:
                properties:
                  digest: true
                  name: string
                  registry: true
                  repository: true
                  tag: string
                  tagPrefix: true
                type: object
            type: object
          kafkaConnect:
            properties:
              image:
                properties:
                  digest: true
                  name: string
                  registry: true
                  repository: true
                  tag: true
                  tagPrefix: true
                type: object
            type: object
          kafkaExporter:
            properties:
              image:
                properties:
                  digest: true
                  name: string
                  registry: true
                  repository: true
                  tag: true
                  tagPrefix: true
                type: object
            type: object
          kafkaInit:
            properties:
              image:
                properties:
                  digest: true
                  name: string
                  registry: true
                  repository: true
                  tag: true
                  tagPrefix: true
                type: object
            type: object
          kafkaMirrorMaker:
            properties:
              image:
                properties:
                  digest: true
                  name: string
                  registry: true
                  repository: true
                  tag: true
                  tagPrefix: true
                type: object
            type: object
          kafkaMirrorMaker2:
            properties:
              image:
                properties:
                  digest: true
                  name: string
                  registry: true
                  repository: true
                  tag: true
                  tagPrefix: true
                type: object
            type: object
          kanikoExecutor:
            properties:
              image:
                properties:
                  digest: true
                  name: string
                  registry: true
                  repository: true
                  tag: true
                  tagPrefix: true
                type: object
            type: object
          kubernetesServiceDnsDomain: string
          labels: object
          labelsExclusionPattern: true
          leaderElection:
            properties:
              enable: boolean
              image:
                additionalProperties: false
                properties:
                  digest: true
                  name: true
                  registry: true
                  repository: true
                  tag: true
                  tagPrefix: true
            type: object
          livenessProbe:
            properties:
              image:
                additionalProperties: false
                properties:
                  digest: true
                  name: true
                  registry: true
                  repository: true
                  tag: true
                  tagPrefix: true
              initialDelaySeconds: number
              periodSeconds: number
            type: object
          logConfigMap: string
          logConfiguration: true
          logLevel: string
          logLevelOverride: true
          logVolume: string
          mavenBuilder:
            properties:
              image:
                properties:
                  digest: true
                  name: string
                  registry: true
                  repository: true
                  tag: true
                  tagPrefix: true
                type: object
            type: object
          nameOverride: true
          nodeSelector: object
          operationTimeoutMs: number
          podDisruptionBudget:
            properties:
              enabled: boolean
              image:
                additionalProperties: false
                properties:
                  digest: true
                  name: true
                  registry: true
                  repository: true
                  tag: true
                  tagPrefix: true
              maxUnavailable: true
              minAvailable: number
            type: object
          podSecurityContext: object
          priorityClassName: true
          rbac:
            properties:
              create: boolean
              image:
                additionalProperties: false
                properties:
                  digest: true
                  name: true
                  registry: true
                  repository: true
                  tag: true
                  tagPrefix: true
            type: object
          readinessProbe:
            properties:
              image:
                additionalProperties: false
                properties:
                  digest: true
                  name: true
                  registry: true
                  repository: true
                  tag: true
                  tagPrefix: true
              initialDelaySeconds: number
              periodSeconds: number
            type: object
          replicas: number
          resources: object
          revisionHistoryLimit: true
          securityContext: object
          serviceAccount: string
          serviceAccountCreate: boolean
          tmpDirSizeLimit: string
          tolerations: array
          topicOperator:
            properties:
              image:
                properties:
                  digest: true
                  name: string
                  registry: true
                  repository: true
                  tag: true
                  tagPrefix: true
                type: object
            type: object
          userOperator:
            properties:
              image:
                properties:
                  digest: true
                  name: string
                  registry: true
                  repository: true
                  tag: true
                  tagPrefix: true
                type: object
            type: object
          watchAnyNamespace: boolean
          watchNamespaces: array
        type: object
    type: object
  kamaji/kamaji:
    properties:
      kamaji:
        properties:
          affinity: object
          defaultDatastoreName: string
          etcd: false
          extraArgs: array
          fullnameOverride: true
          healthProbeBindAddress: string
          image: {properties: {pullPolicy: string, repository: string, tag: string}, type: object}
          imagePullSecrets: array
          kamaji-etcd: object
          kubeconfigGenerator:
            properties:
              affinity: object
              enableLeaderElect: boolean
              enabled: boolean
              extraArgs: array
              fullnameOverride: true
              healthProbeBindAddress: string
              loggingDevel: {properties: {enable: boolean}, type: object}
              nodeSelector: object
              podAnnotations: object
              podSecurityContext: object
              replicaCount: number
              resources: object
              securityContext: object
              serviceAccountOverride: true
              tolerations: array
            type: object
          livenessProbe: object
          loggingDevel: {properties: {enable: boolean}, type: object}
          metricsBindAddress: string
          nameOverride: true
          nodeSelector: object
          podAnnotations: object
          podSecurityContext: object
          readinessProbe: object
          replicaCount: number
          resources: object
          securityContext: object
          serviceAccount: {properties: {annotations: object, create: boolean, name: string}, type: object}
          serviceMonitor: {properties: {enabled: boolean}, type: object}
          startupProbe: false
          telemetry: {properties: {disabled: boolean}, type: object}
          temporaryDirectoryPath: string
          tolerations: array
        type: object
      kamaji-crds:
        properties:
          fullnameOverride: false
          kamajiCertificateName: string
          kamajiNamespace: string
          kamajiService: false
          nameOverride: true
        type: object
    type: object
  keycloak-operator/keycloak-operator:
    properties:
      keycloak-operator:
        properties:
          affinity: object
          annotations: object
          clusterDomain: string
          clusterReconciliationEnabled: boolean
          containerSecurityContext: object
          enableOwnerRef: boolean
          enableWebhooks: boolean
          extraVolumeMounts: array
          extraVolumes: array
          fullnameOverride: true
          image: {properties: {registry: string, repository: string, tag: string}, type: object}
          imagePullPolicy: string
          imagePullSecrets: array
          name: string
          nameOverride: true
          nodeSelector: object
          podLabels: object
          resources: object
          securityContext: object
          serviceAccount: {additionalProperties: false, properties: {create: true, name: true}}
          tolerations: array
        type: object
    type: object
  keycloak/keycloak:
    properties:
      _cluster: true
      backup:
        since: 1.6.0
        properties:
          destinationPath: true
          enabled: boolean
          endpointURL: true
          existingSecretName: true
          retentionPolicy: string
          s3AccessKey: true
          s3SecretKey: true
          schedule: string
        type: object
      encryption:
        since: 1.6.0
        properties:
          deksetSecretKey: string
          deksetSecretName: true
          enabled: boolean
          fields: true
          image: string
          kms:
            properties:
              backend: string
              vault:
                properties:
                  address: true
                  appRole:
                    properties: {mount: string, roleIdKey: string, secretIdKey: string, secretName: true}
                    type: object
                  auth: string
                  keyName: true
                  kubernetes: {properties: {mount: string, role: true}, type: object}
                  mount: string
                  tokenSecretName: true
                type: object
            type: object
          lenient: boolean
          replicas: number
          resources: object
        type: object
      extraEnv: array
      image: string
      imagePullSecrets: array
      ingress:
        properties: {adminHost: {is: true, since: 1.6.0}, annotations: object, host: true}
        type: object
      resources: object
      themes:
        additionalProperties: {additionalProperties: false, properties: {image: true, name: true}}
        items: {additionalProperties: false, properties: {image: true, name: true}}
    type: object
  kubeovn-plunger/kubeovn-plunger:
    properties: {debug: true, image: string, ovnCentralName: string, portSecurity: false, routes: false}
    type: object
  kubeovn-webhook/kubeovn-webhook:
    properties: {image: string, portSecurity: boolean, routes: true}
    type: object
  kubernetes-application/kubernetes-rd: {additionalProperties: false, type: object}
  kubernetes-nodes-application/kubernetes-nodes-rd: {since: 1.6.0, additionalProperties: false, type: object}
  kuberture/kuberture:
    since: 1.5.0
    properties:
      kuberture:
        properties:
          affinity: object
          config: object
          fullnameOverride: true
          image: {properties: {pullPolicy: string, repository: string, tag: string}, type: object}
          imagePullSecrets: array
          nameOverride: true
          networkPolicy: {properties: {enabled: boolean}, type: object}
          nodeSelector: object
          pdb: {properties: {minAvailable: number}, type: object}
          podAnnotations: object
          podLabels: object
          replicaCount: number
          resources: object
          revisionHistoryLimit: number
          service: {properties: {port: number, type: string}, type: object}
          serviceAccount: {properties: {annotations: object, create: boolean, name: true}, type: object}
          serviceMonitor:
            properties: {additionalLabels: object, enabled: boolean, interval: string, scrapeTimeout: string}
            type: object
          tolerations: array
        type: object
    type: object
  kubevirt-cdi/kubevirt-cdi:
    properties: {_cluster: true, cloneStrategyOverride: {is: string, since: 1.6.0}, uploadProxyURL: true}
    type: object
  kubevirt-cdi/kubevirt-cdi-operator: {additionalProperties: false, type: object}
  kubevirt/kubevirt:
    properties:
      _cluster: true
      cpuAllocationRatio: true
      disabledFeatureGates: {is: array, since: 1.7.0}
      extraFeatureGates: {is: true, since: 1.5.0}
      mediatedDevicesConfiguration: {is: object, since: 1.5.0}
      migrations: {is: object, since: 1.6.4}
      permittedHostDevices: {is: object, since: 1.5.0}
    type: object
  kubevirt/kubevirt-instancetypes: {additionalProperties: false, type: object}
  kubevirt/kubevirt-operator: {additionalProperties: false, type: object}
  linstor-gui/linstor-gui:
    properties:
      _cluster: true
      image: {properties: {repository: string, tag: string}, type: object}
      linstor: {properties: {clientSecret: string, endpoint: string}, type: object}
      replicas: number
    type: object
  linstor-scheduler/linstor-scheduler:
    properties:
      linstor-scheduler:
        properties:
          admission:
            properties:
              affinity: {is: object, since: 1.6.0}
              createTLS: {is: string, since: 1.6.0}
              driver: {is: string, since: 1.6.0}
              enabled: boolean
              failurePolicy: string
              namespaceSelector: object
              podSecurityContext: {is: object, since: 1.6.0}
              reloadOnCertChange: {is: boolean, since: 1.6.0}
              replicaCount: number
              resources: object
              securityContext: {is: object, since: 1.6.0}
              timeoutSeconds: {is: number, since: 1.6.0}
              tls:
                since: 1.6.0
                properties:
                  caBundle: true
                  certManager: {properties: {rotationPolicy: string}, type: object}
                  secretName: true
                type: object
            type: object
          affinity: object
          autoscaling:
            properties:
              enabled: boolean
              maxReplicas: number
              minReplicas: number
              targetCPUUtilizationPercentage: number
              targetMemoryUtilizationPercentage: true
            type: object
          extender:
            properties:
              image: {properties: {pullPolicy: string, repository: string, tag: true}, type: object}
              resources: object
              securityContext: object
            type: object
          fullnameOverride: string
          imagePullSecrets: array
          linstor: {properties: {clientSecret: string, endpoint: string}, type: object}
          nameOverride: true
          nodeSelector: object
          podAnnotations: object
          podDisruptionBudget:
            properties: {enabled: boolean, maxUnavailable: true, minAvailable: number}
            type: object
          podSecurityContext: object
          rbac: {properties: {create: boolean}, type: object}
          replicaCount: number
          scheduler:
            properties:
              args: array
              image:
                properties:
                  compatibleKubernetesRelease: true
                  pullPolicy: string
                  repository: string
                  tag: true
                type: object
              resources: object
              securityContext: object
            type: object
          serviceAccount: {properties: {annotations: object, create: boolean, name: true}, type: object}
          tolerations: array
        type: object
    type: object
  linstor/linstor:
    properties:
      controller:
        one:
          -
            since: 1.4.6
            until: 1.4.6
            properties:
              livenessProbe: {properties: {failureThreshold: number, timeoutSeconds: number}, type: object}
              resources: object
            type: object
          -
            since: 1.6.0
            properties:
              livenessProbe: {properties: {failureThreshold: number, timeoutSeconds: number}, type: object}
              resources: object
            type: object
      linstor:
        properties:
          autoDiskful: {properties: {allowCleanup: boolean, enabled: boolean, minutes: number}, type: object}
        type: object
      linstorCSI:
        properties: {image: {properties: {repository: string, tag: string}, type: object}}
        type: object
      piraeusServer:
        properties: {image: {properties: {repository: string, tag: string}, type: object}}
        type: object
      talos: {properties: {enabled: boolean}, type: object}
    type: object
  linstor/piraeus-operator:
    properties:
      piraeus:
        properties:
          affinity: object
          autogenerate: false
          fullnameOverride: true
          imageConfigOverride: true
          imagePullSecrets: false
          installCRDs: boolean
          kubeRbacProxy:
            properties:
              enabled: boolean
              image: {properties: {pullPolicy: string, repository: string, tag: string}, type: object}
              options: object
              resources: object
              securityContext: object
            type: object
          nameOverride: true
          nodeSelector: object
          operator:
            properties:
              image: {properties: {pullPolicy: string, repository: string, tag: true}, type: object}
              options: object
              resources: object
              securityContext: object
            type: object
          podAnnotations: object
          podDisruptionBudget: false
          podLabels: object
          podSecurityContext: object
          priorityClassName: true
          rbac: {properties: {create: boolean}, type: object}
          replicaCount: number
          serviceAccount: {properties: {annotations: false, create: boolean, name: true}, type: object}
          tls:
            properties:
              autogenerate: boolean
              certManagerIssuerRef: object
              certificateSecret: true
              renew: boolean
            type: object
          tolerations: array
          webhook: {properties: {failurePolicy: string, timeoutSeconds: number}, type: object}
        type: object
    type: object
  linstor/piraeus-operator-crds: {properties: {installCRDs: boolean}, type: object}
  local-ccm/local-ccm:
    properties:
      local-ccm:
        properties:
          affinity: object
          controller:
            properties: {reconcileInterval: string, removeTaint: boolean, verbosity: number}
            type: object
          fullnameOverride: true
          image: {properties: {pullPolicy: string, repository: string, tag: string}, type: object}
          ipDetection: {properties: {externalIPTarget: string, internalIPTarget: true}, type: object}
          labels: object
          nameOverride: true
          nodeLifecycleController:
            properties:
              affinity: object
              controller:
                properties:
                  dryRun: boolean
                  nodeSelector: true
                  notReadyTimeout: string
                  pingCount: number
                  pingTimeout: string
                  protectedLabels: true
                  reconcileInterval: string
                  verbosity: number
                  watchAutoscalerTaint: boolean
                type: object
              enabled: boolean
              hostNetwork: boolean
              image: {properties: {pullPolicy: string, repository: string, tag: string}, type: object}
              leaderElection: {properties: {enabled: boolean, resourceName: string}, type: object}
              nodeSelector: object
              podAnnotations: object
              podSecurityContext: object
              replicaCount: number
              resources: object
              securityContext: object
              serviceAccount: {properties: {annotations: object, create: boolean}, type: object}
              tolerations: array
            type: object
          podAnnotations: object
          resources: object
          securityContext: object
          serviceAccount: {properties: {create: boolean, name: string}, type: object}
          tolerations: array
        type: object
    type: object
  mariadb-application/mariadb-rd: {additionalProperties: false, type: object}
  mariadb-operator/mariadb-operator:
    properties:
      mariadb-operator:
        properties:
          affinity: object
          certController:
            properties:
              affinity: object
              caLifetime: string
              certLifetime: string
              enabled: boolean
              extrArgs: true
              extraVolumeMounts: array
              extraVolumes: array
              ha: {properties: {enabled: boolean, replicas: number}, type: object}
              image:
                properties: {digest: true, pullPolicy: string, repository: string, tag: true}
                type: object
              imagePullSecrets: array
              nodeSelector: object
              pdb: {properties: {enabled: boolean, maxUnavailable: number}, type: object}
              podAnnotations: object
              podSecurityContext: object
              priorityClassName: true
              renewBeforePercentage: number
              requeueDuration: string
              resources: object
              securityContext: object
              serviceAccount:
                properties:
                  annotations: object
                  automount: boolean
                  enabled: boolean
                  extraLabels: object
                  name: true
                type: object
              serviceMonitor:
                properties:
                  additionalLabels: object
                  enabled: boolean
                  interval: string
                  metricRelabelings: array
                  relabelings: array
                  scrapeTimeout: string
                type: object
              tolerations: array
              topologySpreadConstraints: array
            type: object
          clusterName: string
          config:
            properties:
              exporterImage: string
              exporterMaxscaleImage: string
              galeraLibPath: string
              mariadbDefaultVersion: string
              mariadbImage: string
              mariadbImageName: string
              maxscaleImage: string
            type: object
          crds: {properties: {enabled: boolean}, type: object}
          currentNamespaceOnly: boolean
          extrArgs: false
          extraArgs: true
          extraEnv: array
          extraEnvFrom: array
          extraVolumeMounts: array
          extraVolumes: array
          fullnameOverride: true
          ha: {properties: {enabled: boolean, replicas: number}, type: object}
          image: {properties: {digest: true, pullPolicy: string, repository: string, tag: true}, type: object}
          imagePullSecrets: array
          logLevel: string
          mariadb-operator-crds: {additionalProperties: false, type: object}
          metrics:
            properties:
              enabled: boolean
              serviceMonitor:
                properties:
                  additionalLabels: object
                  enabled: boolean
                  interval: string
                  metricRelabelings: array
                  relabelings: array
                  scrapeTimeout: string
                type: object
            type: object
          nameOverride: true
          nodeSelector: object
          pdb: {properties: {enabled: boolean, maxUnavailable: number}, type: object}
          podAnnotations: object
          podSecurityContext: object
          pprof: {properties: {enabled: boolean, port: number}, type: object}
          priorityClassName: true
          rbac:
            properties: {aggregation: {properties: {enabled: boolean}, type: object}, enabled: boolean}
            type: object
          resources: object
          securityContext: object
          serviceAccount:
            properties:
              annotations: object
              automount: boolean
              enabled: boolean
              extraLabels: object
              name: true
            type: object
          tolerations: array
          topologySpreadConstraints: array
          webhook:
            properties:
              affinity: object
              annotations: object
              cert:
                properties:
                  ca: {properties: {key: true, path: true}, type: object}
                  certManager:
                    properties:
                      duration: true
                      enabled: boolean
                      issuerRef: object
                      renewBefore: true
                      revisionHistoryLimit: number
                    type: object
                  path: string
                  secretAnnotations: object
                  secretLabels: object
                type: object
              certificate: false
              enabled: boolean
              extrArgs: true
              extraVolumeMounts: array
              extraVolumes: array
              ha: {properties: {enabled: boolean, replicas: number}, type: object}
              hostNetwork: boolean
              image:
                properties: {digest: true, pullPolicy: string, repository: string, tag: true}
                type: object
              imagePullSecrets: array
              nodeSelector: object
              pdb: {properties: {enabled: boolean, maxUnavailable: number}, type: object}
              podAnnotations: object
              podSecurityContext: object
              port: number
              priorityClassName: true
              resources: object
              securityContext: object
              serviceAccount:
                properties:
                  annotations: object
                  automount: boolean
                  enabled: boolean
                  extraLabels: object
                  name: true
                type: object
              serviceMonitor:
                properties:
                  additionalLabels: object
                  enabled: boolean
                  interval: string
                  metricRelabelings: array
                  relabelings: array
                  scrapeTimeout: string
                type: object
              tolerations: array
              topologySpreadConstraints: array
            type: object
        type: object
    type: object
  metallb/metallb:
    properties:
      metallb:
        properties:
          configInline: true
          controller:
            properties:
              affinity: object
              command: true
              enabled: boolean
              extraContainers: array
              image: {properties: {pullPolicy: true, repository: string, tag: string}, type: object}
              labels: true
              livenessProbe:
                properties:
                  enabled: boolean
                  failureThreshold: number
                  initialDelaySeconds: number
                  periodSeconds: number
                  port: {is: number, since: 1.5.0}
                  successThreshold: number
                  timeoutSeconds: number
                type: object
              logLevel: string
              nodeSelector: object
              podAnnotations: object
              priorityClassName: true
              readinessProbe:
                properties:
                  enabled: boolean
                  failureThreshold: number
                  initialDelaySeconds: number
                  periodSeconds: number
                  port: {is: number, since: 1.5.0}
                  successThreshold: number
                  timeoutSeconds: number
                type: object
              resources: object
              runtimeClassName: true
              securityContext: object
              serviceAccount: {properties: {annotations: object, create: boolean, name: true}, type: object}
              strategy: object
              tlsCipherSuites: {is: true, until: 1.4.6}
              tlsMinVersion: {is: string, until: 1.4.6}
              tolerations: array
              webhookMode: {one: [{is: true, until: 1.4.6}, {is: string, since: 1.5.0}]}
            type: object
          crds: {properties: {enabled: boolean, validationFailurePolicy: string}, type: object}
          frr-k8s:
            one:
              - {is: true, until: 1.4.6}
              -
                since: 1.5.0
                properties:
                  crds: {properties: {enabled: boolean, validationFailurePolicy: string}, type: object}
                  frrk8s:
                    properties:
                      affinity: object
                      alwaysBlock: true
                      bgpDebounceTimeout: true
                      disableCertRotation: boolean
                      frr:
                        properties:
                          acceptIncomingBGPConnections: boolean
                          image:
                            properties: {pullPolicy: true, repository: string, tag: string}
                            type: object
                          metricsBindAddress: false
                          metricsPort: false
                          resources: object
                          secureMetricsPort: number
                        type: object
                      frrMetrics: {properties: {resources: object}, type: object}
                      frrStatus: {properties: {pollInterval: string, resources: object}, type: object}
                      image: {properties: {pullPolicy: true, repository: string, tag: true}, type: object}
                      labels: object
                      livenessProbe:
                        properties:
                          enabled: boolean
                          failureThreshold: number
                          initialDelaySeconds: number
                          periodSeconds: number
                          successThreshold: number
                          timeoutSeconds: number
                        type: object
                      logLevel: string
                      nodeSelector: object
                      podAnnotations: false
                      priorityClassName: true
                      readinessProbe:
                        properties:
                          enabled: boolean
                          failureThreshold: number
                          initialDelaySeconds: number
                          periodSeconds: number
                          successThreshold: number
                          timeoutSeconds: number
                        type: object
                      reloader: {properties: {resources: object}, type: object}
                      resources: object
                      restartOnRotatorSecretRefresh: boolean
                      runtimeClassName: true
                      serviceAccount:
                        properties: {annotations: object, create: boolean, name: true}
                        type: object
                      startupProbe:
                        properties: {enabled: boolean, failureThreshold: number, periodSeconds: number}
                        type: object
                      tolerateMaster: boolean
                      tolerations: array
                      updateStrategy: object
                      webhookPort: number
                    type: object
                  fullnameOverride: true
                  imagePullSecrets: true
                  nameOverride: true
                  prometheus:
                    properties:
                      namespace: true
                      podMonitor: false
                      rbacPrometheus: boolean
                      scrapeAnnotations: false
                      secureMetricsPort: number
                      serviceAccount: true
                      serviceMonitor:
                        properties:
                          additionalLabels: object
                          annotations: object
                          enabled: boolean
                          interval: true
                          jobLabel: string
                          metricRelabelings: array
                          relabelings: array
                          tlsConfig: object
                        type: object
                    type: object
                  rbac: {properties: {create: boolean}, type: object}
                  tls:
                    properties:
                      cipherSuites: true
                      curvePreferences: true
                      metricsTLSSecret: true
                      minVersion: true
                    type: object
                type: object
          frrk8s: {properties: {enabled: boolean, external: boolean, namespace: true}, type: object}
          fullnameOverride: true
          imagePullSecrets: array
          loadBalancerClass: true
          nameOverride: true
          networkpolicies:
            since: 1.5.0
            properties: {apiPort: number, defaultDeny: boolean, enabled: boolean}
            type: object
          prometheus:
            properties:
              controllerMetricsTLSSecret: {is: true, until: 1.4.6}
              metricsPort: number
              namespace: true
              podMonitor:
                properties:
                  additionalLabels: object
                  annotations: object
                  enabled: boolean
                  interval: true
                  jobLabel: string
                  metricRelabelings: array
                  relabelings: array
                type: object
              prometheusRule:
                properties:
                  additionalLabels: object
                  addressPoolExhausted:
                    properties: {enabled: boolean, excludePools: true, labels: object}
                    type: object
                  addressPoolUsage:
                    properties:
                      enabled: boolean
                      excludePools: true
                      thresholds:
                        items: {properties: {labels: object, percent: number}, type: object}
                        type: array
                    type: object
                  annotations: object
                  bgpSessionDown: {properties: {enabled: boolean, labels: object}, type: object}
                  configNotLoaded: {properties: {enabled: boolean, labels: object}, type: object}
                  enabled: boolean
                  extraAlerts: array
                  staleConfig: {properties: {enabled: boolean, labels: object}, type: object}
                type: object
              rbacPrometheus: boolean
              rbacProxy:
                until: 1.4.6
                properties: {pullPolicy: true, repository: string, tag: string}
                type: object
              scrapeAnnotations: boolean
              secureMetricsPort: {is: true, until: 1.4.6}
              serviceAccount: true
              serviceMonitor:
                properties:
                  controller:
                    properties: {additionalLabels: object, annotations: object, tlsConfig: object}
                    type: object
                  enabled: boolean
                  interval: true
                  jobLabel: string
                  metricRelabelings: array
                  relabelings: array
                  speaker:
                    properties: {additionalLabels: object, annotations: object, tlsConfig: object}
                    type: object
                type: object
              speakerMetricsTLSSecret: {is: true, until: 1.4.6}
            type: object
          rbac: {properties: {create: boolean}, type: object}
          speaker:
            properties:
              affinity: object
              bgpDebounceTimeout: {is: true, since: 1.5.0}
              command: true
              enabled: boolean
              excludeInterfaces: {properties: {enabled: boolean}, type: object}
              extraContainers: array
              frr:
                properties:
                  enabled: boolean
                  image: {properties: {pullPolicy: true, repository: string, tag: string}, type: object}
                  metricsPort: number
                  resources: object
                  secureMetricsPort: {is: true, until: 1.4.6}
                type: object
              frrMetrics: {properties: {resources: object}, type: object}
              ignoreExcludeLB: boolean
              image: {properties: {pullPolicy: true, repository: string, tag: string}, type: object}
              initContainers:
                since: 1.5.0
                properties:
                  cpFrrFiles: {properties: {resources: object}, type: object}
                  cpMetrics: {properties: {resources: object}, type: object}
                  cpReloader: {properties: {resources: object}, type: object}
                type: object
              labels: true
              livenessProbe:
                properties:
                  enabled: boolean
                  failureThreshold: number
                  initialDelaySeconds: number
                  periodSeconds: number
                  port: {is: number, since: 1.5.0}
                  successThreshold: number
                  timeoutSeconds: number
                type: object
              logLevel: string
              memberlist:
                properties:
                  enabled: boolean
                  mlBindAddrOverride: true
                  mlBindPort: number
                  mlSecretKeyPath: string
                type: object
              nodeSelector: object
              podAnnotations: object
              priorityClassName: true
              readinessProbe:
                properties:
                  enabled: boolean
                  failureThreshold: number
                  initialDelaySeconds: number
                  periodSeconds: number
                  port: {is: number, since: 1.5.0}
                  successThreshold: number
                  timeoutSeconds: number
                type: object
              reloader: {properties: {resources: object}, type: object}
              resources: object
              runtimeClassName: true
              secretName: true
              securityContext: object
              serviceAccount: {properties: {annotations: object, create: boolean, name: true}, type: object}
              startupProbe:
                properties: {enabled: boolean, failureThreshold: number, periodSeconds: number}
                type: object
              tolerateMaster: boolean
              tolerations: array
              updateStrategy: object
              wanConfig: true
            type: object
          tls:
            since: 1.5.0
            properties:
              cipherSuites: true
              controllerMetricsTLSSecret: true
              curvePreferences: true
              minVersion: true
              speakerMetricsTLSSecret: true
            type: object
        type: object
    type: object
  metrics-server/metrics-server:
    properties:
      metrics-server:
        properties:
          addonResizer:
            properties:
              enabled: boolean
              image: {properties: {repository: string, tag: string}, type: object}
              nanny:
                properties:
                  cpu: string
                  extraCpu: string
                  extraMemory: string
                  memory: string
                  minClusterSize: number
                  pollPeriod: number
                  threshold: number
                type: object
              resources: object
              securityContext: object
            type: object
          affinity: object
          apiService:
            properties: {annotations: object, caBundle: true, create: boolean, insecureSkipTLSVerify: boolean}
            type: object
          args: true
          commonLabels: object
          containerPort: number
          defaultArgs: array
          deploymentAnnotations: object
          dnsConfig: object
          extraVolumeMounts: array
          extraVolumes: array
          fullnameOverride: true
          hostNetwork: {properties: {enabled: boolean}, type: object}
          image: {properties: {pullPolicy: string, repository: string, tag: true}, type: object}
          imagePullSecrets: array
          livenessProbe: object
          metrics: {properties: {enabled: boolean}, type: object}
          nameOverride: true
          nodeSelector: object
          podAnnotations: object
          podDisruptionBudget:
            properties: {enabled: boolean, maxUnavailable: true, minAvailable: true}
            type: object
          podLabels: object
          podSecurityContext: object
          priorityClassName: string
          rbac: {properties: {create: boolean, pspEnabled: boolean}, type: object}
          readinessProbe: object
          replicas: number
          resources: object
          revisionHistoryLimit: true
          schedulerName: true
          securityContext: object
          service:
            properties: {annotations: object, labels: object, port: number, type: string}
            type: object
          serviceAccount:
            properties: {annotations: object, create: boolean, name: true, secrets: array}
            type: object
          serviceMonitor:
            properties:
              additionalLabels: object
              enabled: boolean
              interval: string
              metricRelabelings: array
              relabelings: array
              scrapeTimeout: string
            type: object
          tmpVolume: object
          tolerations: array
          topologySpreadConstraints: array
          updateStrategy: object
        type: object
    type: object
  mongodb-application/mongodb-rd: {additionalProperties: false, type: object}
  mongodb-operator/mongodb-operator:
    properties:
      psmdb-operator:
        properties:
          affinity: object
          annotations: object
          createNamespace: true
          disableTelemetry: boolean
          env: {properties: {resyncPeriod: string}, type: object}
          fullnameOverride: true
          image: {properties: {pullPolicy: string, repository: string, tag: string}, type: object}
          imagePullSecrets: array
          labels: object
          logLevel: string
          logStructured: boolean
          maxConcurrentReconciles: string
          nameOverride: true
          namespaceOverride: {is: true, since: 1.6.0}
          nodeSelector: object
          operatorName: true
          podAnnotations: object
          podLabels: object
          podSecurityContext: object
          rbac: {properties: {create: boolean}, type: object}
          replicaCount: number
          resources: object
          revisionHistoryLimit: {is: true, since: 1.6.0}
          securityContext: object
          serviceAccount: {properties: {annotations: object, create: boolean}, type: object}
          tolerations: array
          watchAllNamespaces: boolean
          watchNamespace: true
        type: object
    type: object
  monitoring-agents/monitoring-agents:
    properties:
      additionalScrapeConfigs: true
      fluent-bit:
        properties:
          affinity: object
          annotations: object
          args: array
          autoscaling:
            properties:
              behavior: object
              customRules: array
              enabled: boolean
              maxReplicas: number
              minReplicas: number
              targetCPUUtilizationPercentage: number
              targetMemoryUtilizationPercentage: true
              vpa:
                properties:
                  annotations: object
                  controlledResources: array
                  enabled: boolean
                  maxAllowed: object
                  minAllowed: object
                  updatePolicy: {properties: {updateMode: string}, type: object}
                type: object
            type: object
          command: array
          config:
            properties:
              customParsers: string
              extraFiles: true
              filters: string
              inputs: string
              outputs: string
              service: string
              upstream: true
            type: object
          daemonSetVolumeMounts: array
          daemonSetVolumes: array
          dashboards:
            properties:
              annotations: object
              deterministicUid: false
              enabled: boolean
              labelKey: string
              labelValue: number
              namespace: true
            type: object
          dnsConfig: object
          dnsPolicy: string
          env: array
          envFrom: array
          envWithTpl:
            additionalProperties: {additionalProperties: false, properties: {name: true, value: true}}
            items: {additionalProperties: false, properties: {name: true, value: true}}
          existingConfigMap: true
          extraContainers: true
          extraPorts:
            additionalProperties:
              additionalProperties: false
              properties: {containerPort: true, name: true, nodePort: true, port: true, protocol: true}
            items:
              additionalProperties: false
              properties: {containerPort: true, name: true, nodePort: true, port: true, protocol: true}
          extraVolumeMounts: array
          extraVolumes: array
          flush: number
          fullnameOverride: true
          global: {properties: {imagePullSecrets: true, imageRegistry: true, target: string}, type: object}
          hostAliases: array
          hostNetwork: boolean
          hotReload:
            properties:
              enabled: boolean
              extraWatchVolumes: true
              image:
                properties: {digest: true, pullPolicy: false, repository: string, tag: string}
                type: object
              resources: object
            type: object
          image: {properties: {digest: true, pullPolicy: string, repository: string, tag: true}, type: object}
          imagePullSecrets: array
          ingress:
            properties:
              annotations: true
              enabled: boolean
              extraHosts:
                additionalProperties: {additionalProperties: false, properties: {host: true, port: true}}
                items: {additionalProperties: false, properties: {host: true, port: true}}
              hosts:
                additionalProperties: {additionalProperties: false, properties: {host: true, port: true}}
                items: {additionalProperties: false, properties: {host: true, port: true}}
              ingressClassName: true
              tls:
                additionalProperties:
                  additionalProperties: false
                  properties: {hosts: true, secretName: true}
                items: {additionalProperties: false, properties: {hosts: true, secretName: true}}
            type: object
          initContainers: true
          kind: string
          labels: object
          lifecycle: object
          livenessProbe: object
          logLevel: string
          luaScripts: true
          metricsPort: number
          minReadySeconds: true
          nameOverride: true
          networkPolicy:
            properties: {enabled: boolean, ingress: {additionalProperties: false, properties: {from: true}}}
            type: object
          nodeSelector: object
          openShift:
            properties:
              enabled: boolean
              securityContextConstraints:
                properties:
                  annotations: object
                  create: boolean
                  existingName: true
                  name: true
                  runAsUser: object
                  seLinuxContext: object
                type: object
            type: object
          podAnnotations: object
          podDisruptionBudget:
            properties: {annotations: object, enabled: boolean, maxUnavailable: string}
            type: object
          podLabels: object
          podSecurityContext: object
          podSecurityPolicy:
            properties: {annotations: object, create: boolean, runAsUser: object, seLinux: object}
            type: object
          priorityClassName: true
          prometheusRule:
            properties: {additionalLabels: true, enabled: boolean, namespace: true, rules: true}
            type: object
          rbac: {properties: {create: boolean, eventsAccess: boolean, nodeAccess: boolean}, type: object}
          readinessProbe: object
          replicaCount: number
          resources: object
          securityContext: object
          service:
            properties:
              annotations: object
              clusterIP: true
              externalIPs: array
              internalTrafficPolicy: true
              labels: object
              loadBalancerClass: true
              loadBalancerSourceRanges: array
              nodePort: true
              port: number
              type: string
            type: object
          serviceAccount: {properties: {annotations: object, create: boolean, name: true}, type: object}
          serviceMonitor:
            properties:
              additionalEndpoints: array
              enabled: boolean
              interval: true
              metricRelabelings: true
              namespace: true
              path: true
              relabelings: true
              scheme: true
              scrapeTimeout: true
              selector: true
              tlsConfig: true
            type: object
          terminationGracePeriodSeconds: true
          testFramework:
            properties:
              enabled: boolean
              image:
                properties: {digest: true, pullPolicy: string, repository: string, tag: string}
                type: object
              namespace: true
            type: object
          tolerations: array
          updateStrategy: object
          volumeMounts: false
        type: object
      global: {properties: {imagePullSecrets: true, imageRegistry: true, target: string}, type: object}
      kube-state-metrics:
        properties:
          affinity: true
          annotations: object
          automountServiceAccountToken: boolean
          autosharding: {properties: {enabled: boolean}, type: object}
          collectors: array
          containerSecurityContext: object
          containers: array
          customLabels: object
          customResourceState: {properties: {config: object, enabled: boolean}, type: object}
          env: object
          extraArgs: array
          extraManifests: true
          fullnameOverride: true
          global: {properties: {imagePullSecrets: true, imageRegistry: true, target: string}, type: object}
          hostNetwork: boolean
          image:
            properties: {pullPolicy: string, registry: string, repository: string, sha: true, tag: true}
            type: object
          imagePullSecrets: true
          initContainers: array
          kubeRBACProxy:
            properties:
              containerSecurityContext: object
              enabled: boolean
              extraArgs: array
              image:
                properties: {pullPolicy: string, registry: string, repository: string, sha: true, tag: string}
                type: object
              resources: object
              volumeMounts: array
            type: object
          kubeTargetVersionOverride: true
          kubeconfig: {properties: {enabled: boolean, secret: true}, type: object}
          livenessProbe:
            properties:
              failureThreshold: number
              httpGet:
                properties:
                  httpHeaders:
                    additionalProperties: {additionalProperties: false, properties: {name: true, value: true}}
                    items: {additionalProperties: false, properties: {name: true, value: true}}
                  scheme: string
                type: object
              initialDelaySeconds: number
              periodSeconds: number
              successThreshold: number
              timeoutSeconds: number
            type: object
          metricAllowlist: array
          metricAnnotationsAllowList: array
          metricDenylist: array
          metricLabelsAllowlist: array
          nameOverride: true
          namespaceOverride: true
          namespaces: true
          namespacesDenylist: true
          networkPolicy:
            properties:
              cilium: {additionalProperties: false, properties: {kubeApiServerSelector: true}}
              egress: true
              enabled: boolean
              flavor: string
              ingress: true
              podSelector: true
            type: object
          nodeSelector: object
          podAnnotations: object
          podDisruptionBudget: object
          podLabels: object
          podSecurityPolicy:
            properties: {additionalVolumes: array, annotations: object, enabled: boolean}
            type: object
          priorityClassName: true
          prometheus:
            properties:
              monitor:
                properties:
                  additionalLabels: object
                  annotations: object
                  bearerTokenFile: true
                  bearerTokenSecret: true
                  enableHttp2: true
                  enabled: boolean
                  honorLabels: true
                  http:
                    properties:
                      bearerTokenFile: true
                      bearerTokenSecret: object
                      enableHttp2: boolean
                      honorLabels: boolean
                      interval: true
                      metricRelabelings: array
                      proxyUrl: true
                      relabelings: array
                      scheme: true
                      scrapeTimeout: true
                      tlsConfig: object
                    type: object
                  interval: true
                  jobLabel: true
                  labelLimit: number
                  labelNameLengthLimit: number
                  labelValueLengthLimit: number
                  metricRelabelings: true
                  metrics:
                    properties:
                      bearerTokenFile: true
                      bearerTokenSecret: object
                      enableHttp2: boolean
                      honorLabels: boolean
                      interval: true
                      metricRelabelings: array
                      proxyUrl: true
                      relabelings: array
                      scheme: true
                      scrapeTimeout: true
                      tlsConfig: object
                    type: object
                  namespace: false
                  namespaceSelector: array
                  podTargetLabels: array
                  proxyUrl: true
                  relabelings: true
                  sampleLimit: number
                  scheme: true
                  scrapeTimeout: true
                  selectorOverride: object
                  targetLabels: array
                  targetLimit: number
                  tlsConfig: true
                type: object
            type: object
          prometheusScrape: boolean
          rbac:
            properties: {create: boolean, extraRules: array, useClusterRole: boolean, useExistingRole: true}
            type: object
          readinessProbe:
            properties:
              failureThreshold: number
              httpGet:
                properties:
                  httpHeaders:
                    additionalProperties: {additionalProperties: false, properties: {name: true, value: true}}
                    items: {additionalProperties: false, properties: {name: true, value: true}}
                  scheme: string
                type: object
              initialDelaySeconds: number
              periodSeconds: number
              successThreshold: number
              timeoutSeconds: number
            type: object
          releaseLabel: boolean
          releaseNamespace: boolean
          replicas: number
          resources: object
          revisionHistoryLimit: number
          securityContext: object
          selectorOverride: object
          selfMonitor:
            properties: {enabled: boolean, telemetryHost: true, telemetryNodePort: true, telemetryPort: true}
            type: object
          service:
            properties:
              annotations: object
              clusterIP: true
              ipDualStack:
                properties: {enabled: boolean, ipFamilies: array, ipFamilyPolicy: string}
                type: object
              loadBalancerIP: true
              loadBalancerSourceRanges: true
              nodePort: number
              port: number
              type: string
            type: object
          serviceAccount:
            properties:
              annotations: object
              automountServiceAccountToken: boolean
              create: boolean
              imagePullSecrets: true
              name: true
            type: object
          startupProbe:
            properties:
              enabled: boolean
              failureThreshold: number
              httpGet:
                properties:
                  httpHeaders:
                    additionalProperties: {additionalProperties: false, properties: {name: true, value: true}}
                    items: {additionalProperties: false, properties: {name: true, value: true}}
                  scheme: string
                type: object
              initialDelaySeconds: number
              periodSeconds: number
              successThreshold: number
              timeoutSeconds: number
            type: object
          tolerations: array
          topologySpreadConstraints: array
          updateStrategy: true
          verticalPodAutoscaler:
            properties:
              controlledResources: array
              controlledValues: true
              enabled: boolean
              maxAllowed: object
              minAllowed: object
              recommenders: true
              updatePolicy: true
            type: object
          volumeMounts: array
          volumes: array
        type: object
      prometheus-node-exporter:
        properties:
          affinity: {properties: {nodeAffinity: true, podAffinity: true, podAntiAffinity: true}, type: object}
          commonLabels: object
          configmaps:
            additionalProperties: {additionalProperties: false, properties: {mountPath: true, name: true}}
            items: {additionalProperties: false, properties: {mountPath: true, name: true}}
          containerSecurityContext: object
          daemonsetAnnotations: object
          dnsConfig: object
          endpoints: true
          env: true
          extraArgs: array
          extraHostVolumeMounts:
            additionalProperties:
              additionalProperties: false
              properties:
                hostPath: true
                mountPath: true
                mountPropagation: true
                name: true
                readOnly: true
                type: true
            items:
              additionalProperties: false
              properties:
                hostPath: true
                mountPath: true
                mountPropagation: true
                name: true
                readOnly: true
                type: true
          extraInitContainers: array
          extraManifests: true
          extraVolumeMounts: array
          extraVolumes: array
          fullnameOverride: true
          global: {properties: {imagePullSecrets: true, imageRegistry: true, target: string}, type: object}
          hostIPC: boolean
          hostNetwork: boolean
          hostPID: boolean
          hostProcFsMount: {properties: {mountPropagation: true}, type: object}
          hostRootFsMount: {properties: {enabled: boolean, mountPropagation: string}, type: object}
          hostSysFsMount: {properties: {mountPropagation: true}, type: object}
          image:
            properties:
              digest: true
              pullPolicy: string
              registry: string
              repository: string
              sha: true
              tag: true
            type: object
          imagePullSecrets: true
          kubeRBACProxy:
            properties:
              containerSecurityContext: object
              enableHostPort: boolean
              enableProxyEndpointsHostPort: boolean
              enabled: boolean
              env: true
              extraArgs: array
              extraVolumeMounts: array
              image:
                properties: {pullPolicy: string, registry: string, repository: string, sha: true, tag: string}
                type: object
              port: number
              portName: string
              proxyEndpointsPort: number
              resources: object
              tls: {properties: {enabled: boolean, tlsClientAuth: boolean}, type: object}
            type: object
          livenessProbe:
            properties:
              failureThreshold: number
              httpGet:
                properties:
                  httpHeaders:
                    additionalProperties: {additionalProperties: false, properties: {name: true, value: true}}
                    items: {additionalProperties: false, properties: {name: true, value: true}}
                  scheme: string
                type: object
              initialDelaySeconds: number
              periodSeconds: number
              successThreshold: number
              timeoutSeconds: number
            type: object
          nameOverride: true
          namespaceOverride: true
          networkPolicy: {properties: {enabled: boolean, ingress: true}, type: object}
          nodeSelector: object
          podAnnotations: object
          podLabels: object
          priorityClassName: true
          prometheus:
            properties:
              monitor:
                properties:
                  additionalLabels: object
                  apiVersion: true
                  attachMetadata: object
                  basicAuth: object
                  bearerTokenFile: true
                  enabled: boolean
                  interval: true
                  jobLabel: true
                  labelLimit: number
                  labelNameLengthLimit: number
                  labelValueLengthLimit: number
                  metricRelabelings: array
                  namespace: true
                  podTargetLabels: array
                  proxyUrl: true
                  relabelings: array
                  sampleLimit: number
                  scheme: string
                  scrapeTimeout: string
                  selectorOverride: object
                  targetLabels: array
                  targetLimit: number
                  tlsConfig: object
                type: object
              podMonitor:
                properties:
                  additionalLabels: object
                  apiVersion: true
                  attachMetadata: object
                  authorization: object
                  basicAuth: object
                  bearerTokenSecret: object
                  enableHttp2: true
                  enabled: boolean
                  filterRunning: true
                  followRedirects: true
                  honorLabels: boolean
                  honorTimestamps: boolean
                  interval: true
                  jobLabel: true
                  labelLimit: number
                  labelNameLengthLimit: number
                  labelValueLengthLimit: number
                  metricRelabelings: array
                  namespace: true
                  oauth2: object
                  params: object
                  path: string
                  podTargetLabels: array
                  proxyUrl: true
                  relabelings: array
                  sampleLimit: number
                  scheme: string
                  scrapeTimeout: true
                  selectorOverride: object
                  targetLimit: number
                  tlsConfig: object
                type: object
            type: object
          rbac:
            properties: {create: boolean, pspAnnotations: object, pspEnabled: boolean, useExistingRole: true}
            type: object
          readinessProbe:
            properties:
              failureThreshold: number
              httpGet:
                properties:
                  httpHeaders:
                    additionalProperties: {additionalProperties: false, properties: {name: true, value: true}}
                    items: {additionalProperties: false, properties: {name: true, value: true}}
                  scheme: string
                type: object
              initialDelaySeconds: number
              periodSeconds: number
              successThreshold: number
              timeoutSeconds: number
            type: object
          releaseLabel: boolean
          resources: object
          restartPolicy: true
          revisionHistoryLimit: number
          secrets:
            additionalProperties: {additionalProperties: false, properties: {mountPath: true, name: true}}
            items: {additionalProperties: false, properties: {mountPath: true, name: true}}
          securityContext: object
          service:
            properties:
              annotations: object
              clusterIP: true
              enabled: boolean
              externalTrafficPolicy: true
              ipDualStack:
                properties: {enabled: boolean, ipFamilies: array, ipFamilyPolicy: string}
                type: object
              labels: object
              listenOnAllInterfaces: boolean
              nodePort: true
              port: number
              portName: string
              servicePort: true
              targetPort: number
              type: string
            type: object
          serviceAccount:
            properties:
              annotations: object
              automountServiceAccountToken: boolean
              create: boolean
              imagePullSecrets: true
              name: true
            type: object
          sidecarHostVolumeMounts:
            additionalProperties:
              additionalProperties: false
              properties:
                hostPath: true
                mountPath: true
                mountPropagation: true
                name: true
                readOnly: true
            items:
              additionalProperties: false
              properties:
                hostPath: true
                mountPath: true
                mountPropagation: true
                name: true
                readOnly: true
          sidecarVolumeMount:
            additionalProperties:
              additionalProperties: false
              properties: {mountPath: true, name: true, readOnly: true}
            items: {additionalProperties: false, properties: {mountPath: true, name: true, readOnly: true}}
          sidecars: true
          terminationGracePeriodSeconds: true
          terminationMessageParams:
            properties: {enabled: boolean, terminationMessagePath: string, terminationMessagePolicy: string}
            type: object
          tlsSecret:
            properties:
              caItem: true
              certItem: string
              enabled: boolean
              keyItem: string
              secretName: string
              volumeName: string
            type: object
          tolerations: array
          updateStrategy: object
          version: true
          verticalPodAutoscaler:
            properties:
              controlledResources: array
              controlledValues: true
              enabled: boolean
              maxAllowed: object
              minAllowed: object
              recommenders: true
              updatePolicy: true
            type: object
        type: object
      scrapeRules: {properties: {etcd: {properties: {enabled: boolean}, type: object}}, type: object}
      vmagent:
        properties:
          apiserverMaxScrapeSize: {is: true, since: 1.6.6}
          externalLabels: {properties: {cluster: string}, type: object}
          extraArgs: object
          remoteWrite: {properties: {urls: array}, type: object}
        type: object
    type: object
  monitoring-application/monitoring-rd: {additionalProperties: false, type: object}
  monitoring/monitoring:
    properties:
      _cluster: true
      _namespace: true
      alerta:
        properties:
          alerts:
            properties:
              slack:
                properties: {dashboardUrl: true, disabledSeverity: array, summaryFmt: true, url: true}
                type: object
              telegram: {properties: {chatID: true, disabledSeverity: array, token: true}, type: object}
            type: object
          resources: object
          storage: string
          storageClassName: true
        type: object
      grafana:
        properties:
          db: {properties: {size: string}, type: object}
          image: {is: string, since: 1.7.0}
          resources: object
        type: object
      host: true
      logsStorages:
        items:
          properties:
            name: string
            retentionPeriod: string
            storage: string
            storageClassName: true
            vlinsert: {additionalProperties: false, properties: {maxAllowed: true, minAllowed: true}}
            vlselect: {additionalProperties: false, properties: {maxAllowed: true, minAllowed: true}}
            vlstorage: {additionalProperties: false, properties: {maxAllowed: true, minAllowed: true}}
          type: object
        type: array
      metricsStorages:
        items:
          properties:
            deduplicationInterval: string
            name: string
            retentionPeriod: string
            storage: string
            storageClassName: true
            vminsert: {additionalProperties: false, properties: {maxAllowed: true, minAllowed: true}}
            vmselect: {additionalProperties: false, properties: {maxAllowed: true, minAllowed: true}}
            vmstorage: {additionalProperties: false, properties: {maxAllowed: true, minAllowed: true}}
          type: object
        type: array
      oidc:
        since: 1.6.0
        properties:
          customConfig:
            properties: {config: object, secretRef: {properties: {name: true}, type: object}}
            type: object
          mode: string
          users: array
        type: object
      vmagent:
        properties:
          externalLabels: {properties: {cluster: string, environment: true}, type: object}
          inlineScrapeConfig: true
          remoteWrite: {properties: {urls: array}, type: object}
        type: object
    type: object
  multus/multus:
    additionalProperties: {is: false, until: 1.6.6}
    properties: {since: 1.7.0, resources: object, stageCniPlugins: true}
    type: object
  nats-application/nats-rd: {additionalProperties: false, type: object}
  networking/cilium:
    properties:
      cilium:
        properties:
          AsMap:
            additionalProperties: false
            properties:
              ciliumEndpointSlice: {additionalProperties: false, properties: {sliceMode: true}}
              clustermesh:
                additionalProperties: false
                properties:
                  apiserver:
                    additionalProperties: false
                    properties:
                      tls:
                        additionalProperties: false
                        properties: {ca: {additionalProperties: false, properties: {cert: true, key: true}}}
              containerRuntime: {additionalProperties: false, properties: {integration: true}}
              enableCiliumEndpointSlice: true
              encryption:
                additionalProperties: false
                properties: {interface: true, keyFile: true, mountPath: true, secretName: true}
              endpointStatus: true
              etcd: {additionalProperties: false, properties: {managed: true}}
              proxy:
                additionalProperties: false
                properties:
                  prometheus: {additionalProperties: false, properties: {enabled: true, port: true}}
              remoteNodeIdentity: true
          MTU: number
          affinity: object
          agent: boolean
          agentNotReadyTaintKey: string
          aksbyocni: {properties: {enabled: boolean}, type: object}
          alibabacloud:
            properties:
              enabled: boolean
              nodeSpec:
                properties:
                  securityGroupTags: array
                  securityGroups: array
                  vSwitchTags: array
                  vSwitches: array
                type: object
            type: object
          annotateK8sNode: boolean
          annotations: object
          apiRateLimit: true
          authentication:
            properties:
              enabled: boolean
              gcInterval: string
              mutual:
                properties:
                  connectTimeout: string
                  port: number
                  spire:
                    properties:
                      adminSocketPath: string
                      agentSocketPath: string
                      annotations: object
                      connectionTimeout: string
                      enabled: boolean
                      install:
                        properties:
                          agent:
                            properties:
                              affinity: object
                              annotations: false
                              image: true
                              labels: object
                              nodeSelector: object
                              podSecurityContext: object
                              priorityClassName: true
                              resources: object
                              securityContext: object
                              serviceAccount: {properties: {create: boolean, name: string}, type: object}
                              skipKubeletVerification: boolean
                              tolerations: array
                            type: object
                          enabled: boolean
                          existingNamespace: boolean
                          initImage:
                            properties:
                              digest: string
                              override: true
                              pullPolicy: string
                              repository: string
                              tag: string
                              useDigest: boolean
                            type: object
                          namespace: string
                          server:
                            properties:
                              affinity: object
                              annotations: object
                              ca:
                                properties:
                                  keyType: string
                                  subject:
                                    properties: {commonName: string, country: string, organization: string}
                                    type: object
                                type: object
                              dataStorage:
                                properties:
                                  accessMode: string
                                  enabled: boolean
                                  size: string
                                  storageClass: true
                                type: object
                              image: true
                              initContainers: array
                              labels: object
                              nodeSelector: object
                              podSecurityContext: object
                              priorityClassName: true
                              resources: object
                              securityContext: object
                              service:
                                properties: {annotations: object, labels: object, type: string}
                                type: object
                              serviceAccount: {properties: {create: boolean, name: string}, type: object}
                              tolerations: array
                            type: object
                        type: object
                      serverAddress: true
                      trustDomain: string
                    type: object
                type: object
              queueSize: number
              rotatedIdentitiesQueueSize: number
            type: object
          autoDirectNodeRoutes: boolean
          azure:
            properties:
              clientID: true
              clientSecret: true
              enabled: boolean
              nodeSpec: {properties: {azureInterfaceName: true}, type: object}
              resourceGroup: true
              subscriptionID: true
              tenantID: true
              usePrimaryAddress: true
              userAssignedIdentityID: true
            type: object
          bandwidthManager:
            properties: {bbr: boolean, bbrHostNamespaceOnly: boolean, enabled: boolean}
            type: object
          bgpControlPlane:
            properties:
              enabled: boolean
              legacyOriginAttribute: {properties: {enabled: boolean}, type: object}
              routerIDAllocation: {properties: {ipPool: true, mode: string}, type: object}
              secretsNamespace: {properties: {create: boolean, name: string}, type: object}
              statusReport: {properties: {enabled: boolean}, type: object}
            type: object
          bpf:
            properties:
              authMapMax: true
              autoMount: {properties: {enabled: boolean}, type: object}
              ctAccounting: boolean
              ctAnyMax: true
              ctTcpMax: true
              datapathMode: string
              disableExternalIPMitigation: boolean
              distributedLRU: {properties: {enabled: boolean}, type: object}
              enableTCX: boolean
              events:
                properties:
                  default: {properties: {burstLimit: true, rateLimit: true}, type: object}
                  drop: {properties: {enabled: boolean}, type: object}
                  policyVerdict: {properties: {enabled: boolean}, type: object}
                  trace: {properties: {enabled: boolean}, type: object}
                type: object
              hostLegacyRouting: true
              lbAlgorithmAnnotation: boolean
              lbExternalClusterIP: boolean
              lbMapMax: number
              lbModeAnnotation: boolean
              lbSourceRangeAllTypes: boolean
              mapDynamicSizeRatio: true
              masquerade: true
              monitorAggregation: string
              monitorFlags: string
              monitorInterval: string
              monitorTraceIPOption: number
              natMax: true
              neighMax: true
              nodeMapMax: true
              policyMapMax: number
              policyMapPressureMetricsThreshold: true
              policyStatsMapMax: number
              preallocateMaps: boolean
              root: string
              tproxy: true
              vlanBypass: true
            type: object
          bpfClockProbe: boolean
          certgen:
            properties:
              affinity: object
              annotations: {properties: {cronJob: object, job: object}, type: object}
              cronJob:
                properties: {failedJobsHistoryLimit: number, successfulJobsHistoryLimit: number}
                type: object
              extraVolumeMounts: array
              extraVolumes: array
              generateCA: boolean
              image:
                properties:
                  digest: string
                  override: true
                  pullPolicy: string
                  repository: string
                  tag: string
                  useDigest: boolean
                type: object
              nodeSelector: object
              podLabels: object
              priorityClassName: true
              resources: object
              tolerations: array
              ttlSecondsAfterFinished: true
            type: object
          cgroup:
            properties:
              autoMount: {properties: {enabled: boolean, resources: object}, type: object}
              hostRoot: string
            type: object
          ciliumEndpointSlice: {properties: {enabled: boolean, rateLimits: array}, type: object}
          cleanBpfState: boolean
          cleanState: boolean
          cluster: {properties: {id: number, name: string}, type: object}
          clusterHealthPort: true
          clustermesh:
            properties:
              annotations: object
              apiserver:
                properties:
                  affinity: object
                  etcd:
                    properties:
                      init: {properties: {extraArgs: array, extraEnv: array, resources: object}, type: object}
                      lifecycle: object
                      resources: object
                      securityContext: object
                      storageMedium: string
                    type: object
                  extraArgs: array
                  extraEnv: array
                  extraVolumeMounts: array
                  extraVolumes: array
                  healthPort: number
                  image:
                    properties:
                      digest: string
                      override: true
                      pullPolicy: string
                      repository: string
                      tag: string
                      useDigest: boolean
                    type: object
                  kvstoremesh:
                    properties:
                      enabled: boolean
                      extraArgs: array
                      extraEnv: array
                      extraVolumeMounts: array
                      healthPort: number
                      kvstoreMode: string
                      lifecycle: object
                      readinessProbe: object
                      resources: object
                      securityContext: object
                    type: object
                  lifecycle: object
                  metrics:
                    properties:
                      enabled: boolean
                      etcd: {properties: {enabled: boolean, mode: string, port: number}, type: object}
                      kvstoremesh: {properties: {enabled: boolean, port: number}, type: object}
                      port: number
                      serviceMonitor:
                        properties:
                          annotations: object
                          enabled: boolean
                          etcd:
                            properties:
                              interval: string
                              metricRelabelings: true
                              relabelings: true
                              scrapeTimeout: true
                            type: object
                          interval: string
                          kvstoremesh:
                            properties:
                              interval: string
                              metricRelabelings: true
                              relabelings: true
                              scrapeTimeout: true
                            type: object
                          labels: object
                          metricRelabelings: true
                          namespace: true
                          relabelings: true
                          scrapeTimeout: true
                        type: object
                    type: object
                  nodeSelector: object
                  podAnnotations: object
                  podDisruptionBudget:
                    properties:
                      enabled: boolean
                      maxUnavailable: number
                      minAvailable: true
                      unhealthyPodEvictionPolicy: true
                    type: object
                  podLabels: object
                  podSecurityContext: object
                  priorityClassName: true
                  readinessProbe: object
                  replicas: number
                  resources: object
                  securityContext: object
                  service:
                    properties:
                      annotations: object
                      enableSessionAffinity: string
                      externalTrafficPolicy: string
                      externallyCreated: boolean
                      internalTrafficPolicy: string
                      labels: object
                      loadBalancerClass: true
                      loadBalancerIP: true
                      loadBalancerSourceRanges: array
                      nodePort: number
                      type: string
                    type: object
                  terminationGracePeriodSeconds: number
                  tls:
                    properties:
                      admin: {properties: {cert: true, key: true}, type: object}
                      authMode: string
                      auto:
                        properties:
                          certManagerIssuerRef: object
                          certValidityDuration: number
                          enabled: boolean
                          method: string
                          schedule: true
                        type: object
                      enableSecrets: boolean
                      remote: {properties: {cert: true, key: true}, type: object}
                      server:
                        properties: {cert: true, extraDnsNames: array, extraIpAddresses: array, key: true}
                        type: object
                    type: object
                  tolerations: array
                  topologySpreadConstraints: true
                  updateStrategy: object
                type: object
              cacheTTL: string
              config: {properties: {clusters: true, domain: string, enabled: boolean}, type: object}
              enableEndpointSliceSynchronization: boolean
              enableMCSAPISupport: boolean
              maxConnectedClusters: number
              mcsapi:
                properties:
                  corednsAutoConfigure:
                    properties:
                      affinity: object
                      annotations: object
                      coredns:
                        properties:
                          clusterDomain: string
                          clustersetDomain: string
                          configMapName: string
                          deploymentName: string
                          namespace: string
                          serviceAccountName: string
                        type: object
                      enabled: boolean
                      extraArgs: array
                      extraVolumeMounts: array
                      extraVolumes: array
                      nodeSelector: object
                      podLabels: object
                      priorityClassName: true
                      resources: object
                      tolerations: array
                      ttlSecondsAfterFinished: number
                    type: object
                  enabled: boolean
                  installCRDs: boolean
                type: object
              policyDefaultLocalCluster: boolean
              useAPIServer: boolean
            type: object
          cni:
            properties:
              binPath: string
              chainingMode: true
              chainingTarget: true
              confFileMountPath: string
              confPath: string
              configMap: string
              configMapKey: string
              customConf: boolean
              enableRouteMTUForCNIChaining: boolean
              exclusive: boolean
              externalRouting: true
              hostConfDirMountPath: string
              install: boolean
              iptablesRemoveAWSRules: boolean
              logFile: string
              readCniConf: true
              resources: object
              uninstall: boolean
            type: object
          commonLabels: object
          configDriftDetection:
            properties: {driftChecker: boolean, enabled: boolean, ignoredKeys: array}
            type: object
          connectivityProbeFrequencyRatio: true
          conntrackGCInterval: true
          conntrackGCMaxInterval: true
          crdWaitTimeout: true
          daemon:
            properties:
              allowedConfigOverrides: true
              blockedConfigOverrides: true
              configSources: true
              enableSourceIPVerification: boolean
              runPath: string
            type: object
          dashboards:
            properties:
              annotations: object
              enabled: boolean
              label: string
              labelValue: string
              namespace: true
            type: object
          debug:
            properties: {enabled: boolean, metricsSamplingInterval: string, verbose: true}
            type: object
          defaultLBServiceIPAM: string
          devices: string
          directRoutingSkipUnreachable: boolean
          disableEndpointCRD: boolean
          disableEnvoyVersionCheck: true
          disableIptablesFeederRules: true
          dnsPolicy: true
          dnsPolicyUnloadOnShutdown: true
          dnsProxy:
            properties:
              dnsRejectResponseCode: string
              enableDnsCompression: boolean
              enableTransparentMode: true
              endpointMaxIpPerHostname: number
              idleConnectionGracePeriod: string
              maxDeferredConnectionDeletes: number
              minTtl: number
              preAllocateIdentities: boolean
              preCache: true
              proxyPort: number
              proxyResponseMaxDelay: string
              socketLingerTimeout: true
            type: object
          egressGateway:
            properties: {enabled: boolean, maxPolicyEntries: true, reconciliationTriggerInterval: string}
            type: object
          egressMasqueradeInterfaces: true
          enableCnpStatusUpdates: true
          enableCriticalPriorityClass: boolean
          enableIPv4BIGTCP: boolean
          enableIPv4Masquerade: true
          enableIPv6BIGTCP: boolean
          enableIPv6Masquerade: boolean
          enableIdentityMark: boolean
          enableInternalTrafficPolicy: false
          enableK8sEventHandover: true
          enableLBIPAM: boolean
          enableMasqueradeRouteSource: boolean
          enableNoServiceEndpointsRoutable: boolean
          enableNonDefaultDenyPolicies: boolean
          enableXTSocketFallback: boolean
          encryption:
            properties:
              enabled: boolean
              ipsec:
                properties:
                  encryptedOverlay: boolean
                  interface: true
                  keyFile: string
                  keyRotationDuration: string
                  keyWatcher: boolean
                  mountPath: string
                  secretName: string
                type: object
              nodeEncryption: boolean
              strictMode:
                properties:
                  allowRemoteNodeIdentities: boolean
                  cidr: true
                  egress:
                    properties: {allowRemoteNodeIdentities: boolean, cidr: true, enabled: boolean}
                    type: object
                  enabled: boolean
                  ingress: {properties: {enabled: boolean}, type: object}
                type: object
              type: string
              wireguard: {properties: {persistentKeepalive: string}, type: object}
              ztunnel:
                properties:
                  affinity: object
                  annotations: object
                  caAddress: string
                  extraEnv: array
                  extraVolumeMounts: array
                  extraVolumes: array
                  healthPort: number
                  image:
                    properties:
                      digest: true
                      override: true
                      pullPolicy: string
                      repository: string
                      tag: string
                      useDigest: boolean
                    type: object
                  nodeSelector: object
                  podAnnotations: object
                  podLabels: object
                  priorityClassName: true
                  readinessProbe:
                    properties: {failureThreshold: number, initialDelaySeconds: number, periodSeconds: number}
                    type: object
                  resources: object
                  secrets: {properties: {bootstrapRootCert: true}, type: object}
                  terminationGracePeriodSeconds: number
                  tolerations: array
                  updateStrategy: object
                type: object
            type: object
          endpointHealthChecking: {properties: {enabled: boolean}, type: object}
          endpointLockdownOnMapOverflow: boolean
          endpointPolicyUpdateTimeoutDuration: true
          endpointRoutes: {properties: {enabled: boolean}, type: object}
          eni:
            properties:
              awsEnablePrefixDelegation: boolean
              awsReleaseExcessIPs: boolean
              ec2APIEndpoint: true
              enabled: boolean
              eniTags: object
              gcInterval: true
              gcTags: object
              iamRole: true
              instanceTagsFilter: array
              nodeSpec:
                properties:
                  deleteOnTermination: true
                  disablePrefixDelegation: boolean
                  excludeInterfaceTags: array
                  firstInterfaceIndex: true
                  securityGroupTags: array
                  securityGroups: array
                  subnetIDs: array
                  subnetTags: array
                  usePrimaryAddress: boolean
                type: object
              subnetIDsFilter: array
              subnetTagsFilter: array
            type: object
          envoy:
            properties:
              affinity: object
              annotations: object
              baseID: number
              bootstrapConfigMap: true
              clusterMaxConnections: number
              clusterMaxRequests: number
              connectTimeoutSeconds: number
              debug:
                properties: {admin: {properties: {enabled: boolean, port: number}, type: object}}
                type: object
              dnsPolicy: true
              enabled: true
              extraArgs: array
              extraContainers: array
              extraEnv: array
              extraHostPathMounts:
                additionalProperties:
                  additionalProperties: false
                  properties:
                    hostPath: true
                    hostPathType: true
                    mountPath: true
                    mountPropagation: true
                    name: true
                    readOnly: true
                items:
                  additionalProperties: false
                  properties:
                    hostPath: true
                    hostPathType: true
                    mountPath: true
                    mountPropagation: true
                    name: true
                    readOnly: true
              extraVolumeMounts: array
              extraVolumes: array
              healthPort: number
              httpRetryCount: number
              httpUpstreamLingerTimeout: true
              idleTimeoutDurationSeconds: number
              image:
                properties:
                  digest: string
                  override: true
                  pullPolicy: string
                  repository: string
                  tag: string
                  useDigest: boolean
                type: object
              initContainers: false
              initialFetchTimeoutSeconds: number
              livenessProbe:
                properties: {enabled: boolean, failureThreshold: number, periodSeconds: number}
                type: object
              log:
                properties:
                  accessLogBufferSize: number
                  defaultLevel: true
                  format: string
                  format_json: true
                  path: true
                type: object
              maxConcurrentRetries: number
              maxConnectionDurationSeconds: number
              maxGlobalDownstreamConnections: number
              maxRequestsPerConnection: number
              nodeSelector: object
              podAnnotations: object
              podLabels: object
              podSecurityContext: object
              policyRestoreTimeoutDuration: true
              priorityClassName: true
              prometheus:
                properties:
                  enabled: boolean
                  port: string
                  serviceMonitor:
                    properties:
                      annotations: object
                      enabled: boolean
                      interval: string
                      labels: object
                      metricRelabelings: true
                      namespace: true
                      relabelings: array
                      scrapeTimeout: true
                    type: object
                type: object
              readinessProbe: {properties: {failureThreshold: number, periodSeconds: number}, type: object}
              resources: object
              rollOutPods: boolean
              securityContext:
                properties:
                  capabilities: {properties: {envoy: array, keepCapNetBindService: boolean}, type: object}
                  privileged: boolean
                  seLinuxOptions: object
                type: object
              startupProbe:
                properties: {enabled: boolean, failureThreshold: number, periodSeconds: number}
                type: object
              streamIdleTimeoutDurationSeconds: number
              terminationGracePeriodSeconds: number
              tolerations: array
              updateStrategy: object
              useOriginalSourceAddress: boolean
              xffNumTrustedHopsL7PolicyEgress: number
              xffNumTrustedHopsL7PolicyIngress: number
            type: object
          envoyConfig:
            properties:
              enabled: boolean
              retryInterval: string
              secretsNamespace: {properties: {create: boolean, name: string}, type: object}
            type: object
          etcd: {properties: {enabled: boolean, endpoints: array, ssl: boolean}, type: object}
          externalIPs: false
          extraArgs: array
          extraConfig: object
          extraContainers: array
          extraEnv: array
          extraHostPathMounts:
            additionalProperties:
              additionalProperties: false
              properties:
                hostPath: true
                hostPathType: true
                mountPath: true
                mountPropagation: true
                name: true
                readOnly: true
            items:
              additionalProperties: false
              properties:
                hostPath: true
                hostPathType: true
                mountPath: true
                mountPropagation: true
                name: true
                readOnly: true
          extraInitContainers: array
          extraVolumeMounts: array
          extraVolumes: array
          forceDeviceDetection: boolean
          fragmentTracking: true
          gatewayAPI:
            properties:
              enableAlpn: boolean
              enableAppProtocol: boolean
              enableProxyProtocol: boolean
              enabled: boolean
              externalTrafficPolicy: string
              gatewayClass: {properties: {create: string}, type: object}
              hostNetwork:
                properties: {enabled: boolean, nodes: {properties: {matchLabels: true}, type: object}}
                type: object
              secretsNamespace: {properties: {create: boolean, name: string, sync: boolean}, type: object}
              xffNumTrustedHops: number
            type: object
          gke: {properties: {disableDefaultSnat: true, enabled: boolean}, type: object}
          healthCheckICMPFailureThreshold: number
          healthChecking: boolean
          healthPort: number
          hostFirewall: {properties: {enabled: boolean}, type: object}
          hostServices:
            additionalProperties: false
            properties: {enabled: true, hostNamespaceOnly: true, terminatePodConnections: true, tracing: true}
          hubble:
            properties:
              annotations: object
              dropEventEmitter:
                properties: {enabled: boolean, interval: string, reasons: array}
                type: object
              enabled: boolean
              eventBufferCapacity: true
              eventQueueSize: true
              export:
                properties:
                  aggregationInterval: true
                  dynamic:
                    properties:
                      config:
                        properties: {configMapName: string, content: array, createConfigMap: boolean}
                        type: object
                      enabled: boolean
                    type: object
                  fileCompress: true
                  fileMaxBackups: true
                  fileMaxSizeMb: true
                  static:
                    properties:
                      aggregationInterval: string
                      allowList: array
                      denyList: array
                      enabled: boolean
                      fieldAggregate: array
                      fieldMask: array
                      fileCompress: boolean
                      fileMaxBackups: number
                      fileMaxSizeMb: number
                      filePath: string
                    type: object
                type: object
              listenAddress: string
              lostEventSendInterval: true
              metrics:
                properties:
                  dashboards:
                    properties:
                      annotations: object
                      enabled: boolean
                      label: string
                      labelValue: string
                      namespace: true
                    type: object
                  dynamic:
                    properties:
                      config:
                        properties: {configMapName: string, content: array, createConfigMap: boolean}
                        type: object
                      enabled: boolean
                    type: object
                  enableOpenMetrics: boolean
                  enabled: true
                  port: number
                  serviceAnnotations: object
                  serviceMonitor:
                    properties:
                      annotations: object
                      enabled: boolean
                      interval: string
                      jobLabel: true
                      labels: object
                      metricRelabelings: true
                      relabelings: array
                      scrapeTimeout: true
                      tlsConfig: object
                    type: object
                  tls:
                    properties:
                      enabled: boolean
                      server:
                        properties:
                          cert: true
                          existingSecret: true
                          extraDnsNames: array
                          extraIpAddresses: array
                          key: true
                          mtls:
                            properties: {enabled: boolean, key: string, name: true, useSecret: boolean}
                            type: object
                        type: object
                    type: object
                type: object
              networkPolicyCorrelation: {properties: {enabled: boolean}, type: object}
              peerService:
                properties: {clusterDomain: string, servicePort: true, targetPort: number}
                type: object
              preferIpv6: boolean
              redact:
                properties:
                  enabled: boolean
                  http:
                    properties:
                      headers: {properties: {allow: true, deny: true}, type: object}
                      urlQuery: boolean
                      userInfo: boolean
                    type: object
                  kafka: {properties: {apiKey: boolean}, type: object}
                type: object
              relay:
                properties:
                  affinity: object
                  annotations: object
                  enabled: boolean
                  extraEnv: array
                  extraVolumeMounts: array
                  extraVolumes: array
                  gops: {properties: {enabled: boolean, port: number}, type: object}
                  image:
                    properties:
                      digest: string
                      override: true
                      pullPolicy: string
                      repository: string
                      tag: string
                      useDigest: boolean
                    type: object
                  listenHost: true
                  listenPort: string
                  logOptions: {properties: {format: true, level: true}, type: object}
                  nodeSelector: object
                  podAnnotations: object
                  podDisruptionBudget:
                    properties:
                      enabled: boolean
                      maxUnavailable: number
                      minAvailable: true
                      unhealthyPodEvictionPolicy: true
                    type: object
                  podLabels: object
                  podSecurityContext: object
                  pprof:
                    properties:
                      address: string
                      blockProfileRate: number
                      enabled: boolean
                      mutexProfileFraction: number
                      port: number
                    type: object
                  priorityClassName: true
                  prometheus:
                    properties:
                      enabled: boolean
                      port: number
                      serviceMonitor:
                        properties:
                          annotations: object
                          enabled: boolean
                          interval: string
                          labels: object
                          metricRelabelings: true
                          namespace: true
                          relabelings: true
                          scrapeTimeout: true
                        type: object
                    type: object
                  replicas: number
                  resources: object
                  retryTimeout: true
                  rollOutPods: boolean
                  securityContext: object
                  service: {properties: {nodePort: number, type: string}, type: object}
                  servicePort: true
                  sortBufferDrainTimeout: true
                  sortBufferLenMax: true
                  terminationGracePeriodSeconds: number
                  tls:
                    properties:
                      client: {properties: {cert: true, existingSecret: true, key: true}, type: object}
                      server:
                        properties:
                          cert: true
                          enabled: boolean
                          existingSecret: true
                          extraDnsNames: array
                          extraIpAddresses: array
                          key: true
                          mtls: boolean
                          relayName: string
                        type: object
                    type: object
                  tolerations: array
                  topologySpreadConstraints: true
                  updateStrategy: object
                type: object
              skipUnknownCGroupIDs: true
              socketPath: string
              tls:
                properties:
                  auto:
                    properties:
                      certManagerIssuerRef: object
                      certValidityDuration: number
                      enabled: boolean
                      method: string
                      schedule: string
                    type: object
                  enabled: boolean
                  server:
                    properties:
                      cert: true
                      existingSecret: true
                      extraDnsNames: array
                      extraIpAddresses: array
                      key: true
                    type: object
                type: object
              ui:
                properties:
                  affinity: object
                  annotations: object
                  backend:
                    properties:
                      extraEnv: array
                      extraVolumeMounts: array
                      extraVolumes: array
                      image:
                        properties:
                          digest: string
                          override: true
                          pullPolicy: string
                          repository: string
                          tag: string
                          useDigest: boolean
                        type: object
                      livenessProbe: {properties: {enabled: boolean}, type: object}
                      readinessProbe: {properties: {enabled: boolean}, type: object}
                      resources: object
                      securityContext: object
                    type: object
                  baseUrl: string
                  enabled: boolean
                  frontend:
                    properties:
                      extraEnv: array
                      extraVolumeMounts: array
                      extraVolumes: array
                      image:
                        properties:
                          digest: string
                          override: true
                          pullPolicy: string
                          repository: string
                          tag: string
                          useDigest: boolean
                        type: object
                      resources: object
                      securityContext: object
                      server:
                        properties: {ipv6: {properties: {enabled: boolean}, type: object}}
                        type: object
                    type: object
                  ingress:
                    properties:
                      annotations: object
                      className: true
                      enabled: boolean
                      hosts: array
                      labels: object
                      tls: array
                    type: object
                  labels: object
                  nodeSelector: object
                  podAnnotations: object
                  podDisruptionBudget:
                    properties:
                      enabled: boolean
                      maxUnavailable: number
                      minAvailable: true
                      unhealthyPodEvictionPolicy: true
                    type: object
                  podLabels: object
                  priorityClassName: true
                  replicas: number
                  rollOutPods: boolean
                  securityContext: object
                  service:
                    properties: {annotations: object, labels: object, nodePort: number, type: string}
                    type: object
                  standalone:
                    properties: {enabled: boolean, tls: {properties: {certsVolume: object}, type: object}}
                    type: object
                  tls:
                    properties:
                      client: {properties: {cert: true, existingSecret: true, key: true}, type: object}
                    type: object
                  tmpVolume: object
                  tolerations: array
                  topologySpreadConstraints: true
                  updateStrategy: object
                type: object
            type: object
          identityAllocationMode: string
          identityChangeGracePeriod: true
          identityManagementMode: string
          image:
            properties:
              digest: string
              override: true
              pullPolicy: string
              repository: string
              tag: string
              useDigest: boolean
            type: object
          imagePullSecrets: array
          ingressController:
            properties:
              default: boolean
              defaultSecretName: true
              defaultSecretNamespace: true
              enableProxyProtocol: boolean
              enabled: boolean
              enforceHttps: boolean
              hostNetwork:
                properties:
                  enabled: boolean
                  nodes: {properties: {matchLabels: true}, type: object}
                  sharedListenerPort: number
                type: object
              ingressLBAnnotationPrefixes: array
              loadbalancerMode: string
              secretsNamespace: {properties: {create: boolean, name: string, sync: boolean}, type: object}
              service:
                properties:
                  allocateLoadBalancerNodePorts: true
                  annotations: object
                  externalTrafficPolicy: string
                  insecureNodePort: true
                  labels: object
                  loadBalancerClass: true
                  loadBalancerIP: true
                  name: string
                  secureNodePort: true
                  type: string
                type: object
            type: object
          initResources: object
          installNoConntrackIptablesRules: boolean
          ipMasqAgent: {properties: {config: true, enabled: boolean}, type: object}
          ipam:
            properties:
              ciliumNodeUpdateRate: string
              installUplinkRoutesForDelegatedIPAM: boolean
              mode: string
              multiPoolPreAllocation: true
              nodeSpec:
                properties:
                  ipamMaxAllocate: true
                  ipamMinAllocate: true
                  ipamPreAllocate: true
                  ipamStaticIPTags: array
                type: object
              operator:
                properties:
                  autoCreateCiliumPodIPPools:
                    additionalProperties:
                      additionalProperties: false
                      properties:
                        ipv4: {additionalProperties: false, properties: {cidrs: true, maskSize: true}}
                        ipv6: {additionalProperties: false, properties: {cidrs: true, maskSize: true}}
                    items:
                      additionalProperties: false
                      properties:
                        ipv4: {additionalProperties: false, properties: {cidrs: true, maskSize: true}}
                        ipv6: {additionalProperties: false, properties: {cidrs: true, maskSize: true}}
                  clusterPoolIPv4MaskSize: number
                  clusterPoolIPv4PodCIDRList: array
                  clusterPoolIPv6MaskSize: number
                  clusterPoolIPv6PodCIDRList: array
                  externalAPILimitBurstSize: true
                  externalAPILimitQPS: true
                type: object
            type: object
          iptablesLockTimeout: true
          iptablesRandomFully: boolean
          ipv4: {properties: {enabled: boolean}, type: object}
          ipv4NativeRoutingCIDR: true
          ipv6: {properties: {enabled: boolean}, type: object}
          ipv6NativeRoutingCIDR: true
          k8s:
            properties:
              apiServerURLs: true
              requireIPv4PodCIDR: boolean
              requireIPv6PodCIDR: boolean
              serviceProxyName: true
            type: object
          k8sClientExponentialBackoff:
            properties: {backoffBaseSeconds: number, backoffMaxDurationSeconds: number, enabled: boolean}
            type: object
          k8sClientRateLimit:
            properties:
              burst: true
              operator: {properties: {burst: true, qps: true}, type: object}
              qps: true
            type: object
          k8sNetworkPolicy: {properties: {enabled: boolean}, type: object}
          k8sServiceHost: string
          k8sServiceHostRef: {properties: {key: true, name: true}, type: object}
          k8sServiceLookupConfigMapName:
            additionalProperties: false
            properties:
              data:
                additionalProperties: false
                properties:
                  kubeconfig:
                    additionalProperties: false
                    properties:
                      clusters:
                        additionalProperties:
                          additionalProperties: false
                          properties:
                            cluster:
                              additionalProperties: false
                              properties:
                                server:
                                  additionalProperties: false
                                  properties:
                                    _1: {additionalProperties: false, properties: {_0: true, _1: true}}
                        items:
                          additionalProperties: false
                          properties:
                            cluster:
                              additionalProperties: false
                              properties:
                                server:
                                  additionalProperties: false
                                  properties:
                                    _1: {additionalProperties: false, properties: {_0: true, _1: true}}
          k8sServiceLookupNamespace:
            additionalProperties: false
            properties:
              data:
                additionalProperties: false
                properties:
                  kubeconfig:
                    additionalProperties: false
                    properties:
                      clusters:
                        additionalProperties:
                          additionalProperties: false
                          properties:
                            cluster:
                              additionalProperties: false
                              properties:
                                server:
                                  additionalProperties: false
                                  properties:
                                    _1: {additionalProperties: false, properties: {_0: true, _1: true}}
                        items:
                          additionalProperties: false
                          properties:
                            cluster:
                              additionalProperties: false
                              properties:
                                server:
                                  additionalProperties: false
                                  properties:
                                    _1: {additionalProperties: false, properties: {_0: true, _1: true}}
          k8sServicePort: number
          keepDeprecatedLabels: boolean
          keepDeprecatedProbes: boolean
          kubeConfigPath: true
          kubeProxyReplacement: true
          kubeProxyReplacementHealthzBindAddr: true
          l2NeighDiscovery: {properties: {enabled: boolean}, type: object}
          l2announcements:
            properties:
              enabled: boolean
              leaseDuration: true
              leaseRenewDeadline: true
              leaseRetryPeriod: true
            type: object
          l2podAnnouncements:
            properties: {enabled: boolean, interface: {is: string, until: 1.5.4}, interfacePattern: true}
            type: object
          l7Proxy: boolean
          labels: true
          livenessProbe:
            properties: {failureThreshold: number, periodSeconds: number, requireK8sConnectivity: boolean}
            type: object
          loadBalancer:
            properties:
              acceleration: string
              algorithm: string
              dsrDispatch: true
              l7: {properties: {algorithm: string, backend: string, ports: array}, type: object}
              mode: true
              serviceTopology: boolean
              standalone: {is: true, until: 1.5.4}
            type: object
          localRedirectPolicies: {properties: {addressMatcherCIDRs: true, enabled: boolean}, type: object}
          localRedirectPolicy: boolean
          logOptions: true
          logSystemLoad: boolean
          maglev: {properties: {hashSeed: true, tableSize: true}, type: object}
          monitor: {properties: {enabled: boolean, eventTypes: true, resources: true}, type: object}
          name: string
          namespaceOverride: true
          nat: {properties: {mapStatsEntries: number, mapStatsInterval: string}, type: object}
          nat46x64Gateway: {properties: {enabled: boolean}, type: object}
          nodeIPAM: {properties: {enabled: boolean}, type: object}
          nodeLabels: true
          nodePort:
            properties:
              addresses: true
              autoProtectPortRange: boolean
              bindProtection: boolean
              directRoutingDevice: true
              enableHealthCheck: boolean
              enableHealthCheckLoadBalancerIP: boolean
              enabled: false
              range: true
            type: object
          nodeSelector: object
          nodeSelectorLabels: boolean
          nodeinit:
            properties:
              affinity: object
              annotations: object
              bootstrapFile: string
              enabled: boolean
              extraEnv: array
              extraVolumeMounts: array
              extraVolumes: array
              image:
                properties:
                  digest: string
                  override: true
                  pullPolicy: string
                  repository: string
                  tag: string
                  useDigest: boolean
                type: object
              nodeSelector: object
              podAnnotations: object
              podLabels: object
              podSecurityContext: object
              prestop: {properties: {postScript: true, preScript: true}, type: object}
              priorityClassName: true
              reconfigureKubelet: true
              removeCbrBridge: true
              resources: object
              revertReconfigureKubelet: true
              securityContext: object
              startup: {properties: {postScript: true, preScript: true}, type: object}
              tolerations: array
              updateStrategy: object
              waitForCloudInit: boolean
            type: object
          nonIdempotentAnnotations: true
          operator:
            properties:
              affinity: object
              annotations: object
              dashboards:
                properties:
                  annotations: object
                  enabled: boolean
                  label: string
                  labelValue: string
                  namespace: true
                type: object
              dnsPolicy: true
              enabled: boolean
              endpointGCInterval: string
              extraArgs: array
              extraEnv: array
              extraHostPathMounts:
                additionalProperties:
                  additionalProperties: false
                  properties:
                    hostPath: true
                    hostPathType: true
                    mountPath: true
                    mountPropagation: true
                    name: true
                    readOnly: true
                items:
                  additionalProperties: false
                  properties:
                    hostPath: true
                    hostPathType: true
                    mountPath: true
                    mountPropagation: true
                    name: true
                    readOnly: true
              extraVolumeMounts: array
              extraVolumes: array
              hostNetwork: boolean
              identityGCInterval: string
              identityHeartbeatTimeout: string
              image:
                properties:
                  alibabacloudDigest: string
                  awsDigest: string
                  azureDigest: string
                  genericDigest: string
                  override: true
                  pullPolicy: string
                  repository: string
                  suffix: true
                  tag: string
                  useDigest: boolean
                type: object
              nodeGCInterval: string
              nodeSelector: object
              podAnnotations: object
              podDisruptionBudget:
                properties:
                  enabled: boolean
                  maxUnavailable: number
                  minAvailable: true
                  unhealthyPodEvictionPolicy: true
                type: object
              podLabels: object
              podSecurityContext: object
              pprof:
                properties:
                  address: string
                  blockProfileRate: number
                  enabled: boolean
                  mutexProfileFraction: number
                  port: number
                type: object
              priorityClassName: true
              prometheus:
                properties:
                  enabled: boolean
                  metricsService: boolean
                  port: number
                  serviceMonitor:
                    properties:
                      annotations: object
                      enabled: boolean
                      interval: string
                      jobLabel: true
                      labels: object
                      metricRelabelings: true
                      namespace: true
                      relabelings: true
                      scrapeTimeout: true
                    type: object
                  tls:
                    properties:
                      enabled: boolean
                      server:
                        properties:
                          existingSecret: true
                          mtls: {properties: {enabled: boolean}, type: object}
                        type: object
                    type: object
                type: object
              removeNodeTaints: boolean
              replicas: number
              resources: object
              rollOutPods: boolean
              securityContext: object
              setNodeNetworkStatus: boolean
              setNodeTaints: true
              skipCRDCreation: boolean
              tolerations: array
              topologySpreadConstraints: true
              unmanagedPodWatcher:
                properties: {intervalSeconds: number, restart: boolean, selector: true}
                type: object
              updateStrategy: object
            type: object
          pmtuDiscovery: {properties: {enabled: boolean, packetizationLayerPMTUDMode: string}, type: object}
          podAnnotations: object
          podLabels: object
          podSecurityContext: object
          policyAuditMode: true
          policyCIDRMatchMode: true
          policyDenyResponse: string
          policyEnforcementMode: string
          pprof:
            properties:
              address: string
              blockProfileRate: number
              enabled: boolean
              mutexProfileFraction: number
              port: number
            type: object
          preflight:
            properties:
              affinity: object
              annotations: object
              enabled: boolean
              envoy:
                properties:
                  image:
                    properties:
                      digest: string
                      override: true
                      pullPolicy: false
                      repository: string
                      tag: string
                      useDigest: boolean
                    type: object
                type: object
              extraEnv: array
              extraVolumeMounts: array
              extraVolumes: array
              image:
                properties:
                  digest: string
                  override: true
                  pullPolicy: string
                  repository: string
                  tag: string
                  useDigest: boolean
                type: object
              nodeSelector: object
              podAnnotations: object
              podDisruptionBudget:
                properties:
                  enabled: boolean
                  maxUnavailable: number
                  minAvailable: true
                  unhealthyPodEvictionPolicy: true
                type: object
              podLabels: object
              podSecurityContext: object
              priorityClassName: true
              readinessProbe: {properties: {initialDelaySeconds: number, periodSeconds: number}, type: object}
              resources: object
              securityContext: object
              terminationGracePeriodSeconds: number
              tofqdnsPreCache: true
              tolerations: array
              updateStrategy: false
              validateCNPs: boolean
            type: object
          priorityClassName: true
          prometheus:
            properties:
              controllerGroupMetrics: array
              enabled: boolean
              metrics: true
              metricsService: boolean
              port: number
              serviceMonitor:
                properties:
                  annotations: object
                  enabled: boolean
                  interval: string
                  jobLabel: true
                  labels: object
                  metricRelabelings: true
                  namespace: true
                  relabelings: array
                  scrapeTimeout: false
                  trustCRDsExist: boolean
                type: object
            type: object
          rbac: {properties: {create: boolean}, type: object}
          readinessProbe: {properties: {failureThreshold: number, periodSeconds: number}, type: object}
          resourceQuotas:
            properties:
              cilium: {properties: {hard: {properties: {pods: string}, type: object}}, type: object}
              enabled: boolean
              operator: {properties: {hard: {properties: {pods: string}, type: object}}, type: object}
            type: object
          resources: object
          rollOutCiliumPods: boolean
          routingMode: string
          scheduling: {properties: {mode: string}, type: object}
          sctp: {properties: {enabled: boolean}, type: object}
          secretsNamespaceAnnotations: object
          secretsNamespaceLabels: object
          securityContext:
            properties:
              allowPrivilegeEscalation: false
              capabilities:
                properties:
                  applySysctlOverwrites: array
                  ciliumAgent: array
                  cleanCiliumState: array
                  mountCgroup: array
                type: object
              privileged: boolean
              seLinuxOptions: object
            type: object
          serviceAccounts:
            properties:
              cilium:
                properties: {annotations: object, automount: boolean, create: boolean, name: string}
                type: object
              clustermeshApiserver:
                properties: {annotations: object, automount: boolean, create: boolean, name: string}
                type: object
              clustermeshcertgen:
                properties: {annotations: object, automount: boolean, create: boolean, name: string}
                type: object
              corednsMCSAPI:
                properties: {annotations: object, automount: false, create: boolean, name: string}
                type: object
              envoy:
                properties: {annotations: object, automount: boolean, create: boolean, name: string}
                type: object
              hubblecertgen:
                properties: {annotations: object, automount: boolean, create: boolean, name: string}
                type: object
              nodeinit:
                properties:
                  annotations: object
                  automount: boolean
                  create: boolean
                  enabled: boolean
                  name: string
                type: object
              operator:
                properties: {annotations: object, automount: boolean, create: boolean, name: string}
                type: object
              preflight:
                properties: {annotations: object, automount: boolean, create: boolean, name: string}
                type: object
              relay:
                properties: {annotations: object, automount: boolean, create: boolean, name: string}
                type: object
              ui:
                properties: {annotations: object, automount: boolean, create: boolean, name: string}
                type: object
              ztunnel:
                properties: {annotations: object, automount: boolean, create: boolean, name: string}
                type: object
            type: object
          serviceNoBackendResponse: string
          sleepAfterInit: boolean
          socketLB:
            properties:
              enabled: boolean
              hostNamespaceOnly: true
              terminatePodConnections: true
              tracing: true
            type: object
          standaloneDnsProxy:
            properties:
              annotations: object
              automountServiceAccountToken: boolean
              debug: boolean
              enabled: boolean
              image:
                properties:
                  digest: true
                  override: true
                  pullPolicy: string
                  repository: true
                  tag: true
                  useDigest: boolean
                type: object
              nodeSelector: object
              rollOutPods: boolean
              serverPort: number
              tolerations: array
              updateStrategy: object
            type: object
          startupProbe: {properties: {failureThreshold: number, periodSeconds: number}, type: object}
          synchronizeK8sNodes: boolean
          sysctlfix: {properties: {enabled: boolean}, type: object}
          terminationGracePeriodSeconds: number
          tls:
            properties:
              ca:
                properties:
                  cert: true
                  certValidityDuration:
                    additionalProperties: false
                    properties: {Cert: true, Key: true}
                    type: number
                  key: {additionalProperties: false, properties: {Cert: true, Key: true}}
                type: object
              caBundle:
                properties: {content: true, enabled: boolean, key: string, name: string, useSecret: boolean}
                type: object
              readSecretsOnlyFromSecretsNamespace: true
              secretSync: {properties: {enabled: true}, type: object}
              secretsBackend: true
              secretsNamespace: {properties: {create: boolean, name: string}, type: object}
            type: object
          tmpVolume: object
          tolerations: array
          tunnel: true
          tunnelPort: number
          tunnelProtocol: true
          tunnelSourcePortRange: string
          underlayProtocol: true
          updateStrategy: object
          upgradeCompatibility: true
          vtep:
            properties: {cidr: true, enabled: boolean, endpoint: true, mac: true, mask: true}
            type: object
          waitForKubeProxy: boolean
          wellKnownIdentities: {properties: {enabled: boolean}, type: object}
        type: object
    type: object
  networking/cilium-networkpolicy: {additionalProperties: false, type: object}
  networking/kilo:
    properties:
      kilo:
        properties:
          cleanUpInterface: boolean
          compatibility: string
          image: {properties: {pullPolicy: string, repository: string, tag: string}, type: object}
          meshGranularity: string
          mtu: string
          transitCIDR: string
        type: object
    type: object
  networking/kubeovn:
    properties:
      global:
        properties:
          images:
            properties:
              kubeovn: {properties: {repository: string, tag: string}, type: object}
              natgateway: {properties: {repository: string, tag: string}, type: object}
            type: object
          registry: {properties: {address: string, imagePullSecrets: true}, type: object}
        type: object
      kube-ovn:
        properties:
          DISABLE_MODULES_MANAGEMENT: boolean
          DPDK_CPU: false
          DPDK_IMAGE_TAG: string
          DPDK_MEMORY: false
          HUGEPAGES: string
          HUGEPAGE_SIZE_TYPE: string
          HYBRID_DPDK: boolean
          MASTER_NODES: true
          MASTER_NODES_LABEL: true
          OPENVSWITCH_DIR: string
          OVN_DIR: string
          OVN_IPSEC_KEY_DIR: string
          cni_conf:
            properties:
              CNI_BIN_DIR: string
              CNI_CONFIG_PRIORITY: string
              CNI_CONF_DIR: string
              CNI_CONF_FILE: string
              LOCAL_BIN_DIR: string
              MOUNT_CNI_CONF_DIR: string
              MOUNT_LOCAL_BIN_DIR: boolean
              NON_PRIMARY_CNI: boolean
            type: object
          debug: {properties: {ENABLE_MIRROR: boolean, MIRROR_IFACE: string}, type: object}
          dual_stack:
            properties:
              JOIN_CIDR: string
              PINGER_EXTERNAL_ADDRESS: string
              PINGER_EXTERNAL_DOMAIN: string
              POD_CIDR: string
              POD_GATEWAY: string
              SVC_CIDR: string
            type: object
          fullnameOverride: false
          func:
            properties:
              CHECK_GATEWAY: boolean
              ENABLE_ANP: boolean
              ENABLE_BIND_LOCAL_IP: boolean
              ENABLE_DNS_NAME_RESOLVER: boolean
              ENABLE_EXTERNAL_VPC: boolean
              ENABLE_IC: boolean
              ENABLE_KEEP_VM_IP: boolean
              ENABLE_LB: boolean
              ENABLE_LB_SVC: boolean
              ENABLE_LIVE_MIGRATION_OPTIMIZE: boolean
              ENABLE_NAT_GW: boolean
              ENABLE_NP: boolean
              ENABLE_OVN_IPSEC: boolean
              ENABLE_OVN_LB_PREFER_LOCAL: boolean
              ENABLE_TPROXY: boolean
              HW_OFFLOAD: boolean
              LOGICAL_GATEWAY: boolean
              LS_CT_SKIP_DST_LPORT_IPS: boolean
              LS_DNAT_MOD_DL_DST: boolean
              NP_ENFORCEMENT: string
              OVSDB_CON_TIMEOUT: number
              OVSDB_INACTIVITY_TIMEOUT: number
              SECURE_SERVING: boolean
              SET_VXLAN_TX_OFF: boolean
              U2O_INTERCONNECTION: boolean
            type: object
          global:
            properties:
              images:
                properties:
                  kubeovn: {properties: {repository: string, tag: string}, type: object}
                  natgateway: {properties: {repository: string, tag: string}, type: object}
                type: object
              registry: {properties: {address: string, imagePullSecrets: true}, type: object}
            type: object
          image: {properties: {pullPolicy: string}, type: object}
          ipv4:
            properties:
              JOIN_CIDR: string
              PINGER_EXTERNAL_ADDRESS: string
              PINGER_EXTERNAL_DOMAIN: string
              POD_CIDR: string
              POD_GATEWAY: string
              SVC_CIDR: string
            type: object
          ipv6:
            properties:
              JOIN_CIDR: string
              PINGER_EXTERNAL_ADDRESS: string
              PINGER_EXTERNAL_DOMAIN: string
              POD_CIDR: string
              POD_GATEWAY: string
              SVC_CIDR: string
            type: object
          kube-ovn-cni:
            properties:
              limits: {properties: {cpu: string, ephemeral-storage: string, memory: string}, type: object}
              requests: {properties: {cpu: string, memory: string}, type: object}
            type: object
          kube-ovn-controller:
            properties:
              limits: {properties: {cpu: string, ephemeral-storage: string, memory: string}, type: object}
              requests: {properties: {cpu: string, memory: string}, type: object}
            type: object
          kube-ovn-monitor:
            properties:
              limits: {properties: {cpu: string, ephemeral-storage: string, memory: string}, type: object}
              requests: {properties: {cpu: string, memory: string}, type: object}
            type: object
          kube-ovn-pinger:
            properties:
              limits: {properties: {cpu: string, ephemeral-storage: string, memory: string}, type: object}
              requests: {properties: {cpu: string, memory: string}, type: object}
            type: object
          kubelet_conf: {properties: {KUBELET_DIR: string}, type: object}
          log_conf: {properties: {LOG_DIR: string}, type: object}
          mtu: true
          nameOverride: false
          namespace: string
          networking:
            properties:
              DEFAULT_SUBNET: string
              DEFAULT_VPC: string
              DPDK_TUNNEL_IFACE: string
              ENABLE_COMPACT: boolean
              ENABLE_ECMP: boolean
              ENABLE_EIP_SNAT: boolean
              ENABLE_METRICS: boolean
              ENABLE_SSL: boolean
              EXCHANGE_LINK_NAME: boolean
              EXCLUDE_IPS: true
              IFACE: true
              NETWORK_TYPE: string
              NET_STACK: string
              NODE_LOCAL_DNS_IP: true
              NODE_SUBNET: string
              OVN_LEADER_PROBE_INTERVAL: number
              OVN_NORTHD_N_THREADS: number
              OVN_NORTHD_PROBE_INTERVAL: number
              OVN_REMOTE_OPENFLOW_INTERVAL: number
              OVN_REMOTE_PROBE_INTERVAL: number
              POD_NIC_TYPE: string
              PROBE_INTERVAL: number
              SKIP_CONNTRACK_DST_CIDRS: true
              TUNNEL_TYPE: string
              vlan:
                properties:
                  PROVIDER_NAME: string
                  VLAN_ID: string
                  VLAN_INTERFACE_NAME: true
                  VLAN_NAME: string
                type: object
            type: object
          ovn-central:
            properties:
              limits: {properties: {cpu: string, ephemeral-storage: string, memory: string}, type: object}
              requests: {properties: {cpu: string, memory: string}, type: object}
            type: object
          ovs-ovn:
            properties:
              limits: {properties: {cpu: string, ephemeral-storage: string, memory: string}, type: object}
              requests: {properties: {cpu: string, memory: string}, type: object}
            type: object
          performance:
            properties: {GC_INTERVAL: number, INSPECT_INTERVAL: number, OVS_VSCTL_CONCURRENCY: number}
            type: object
        type: object
    type: object
  nfs-driver/nfs-driver:
    properties:
      csi-driver-nfs:
        properties:
          controller:
            properties:
              affinity: object
              defaultOnDeletePolicy: string
              dnsPolicy: string
              enableSnapshotCompression: {is: boolean, since: 1.6.0}
              enableSnapshotter: boolean
              livenessProbe: {properties: {healthPort: number}, type: object}
              logLevel: number
              name: string
              nodeSelector: object
              priorityClassName: string
              replicas: number
              resources:
                properties:
                  csiProvisioner: object
                  csiResizer: object
                  csiSnapshotter: object
                  livenessProbe: object
                  nfs: object
                type: object
              runOnControlPlane: boolean
              runOnMaster: boolean
              strategyType: string
              tolerations: array
              useTarCommandInSnapshot: boolean
              workingMountDir: string
            type: object
          customLabels: object
          driver: {properties: {mountPermissions: number, name: string}, type: object}
          externalSnapshotter:
            properties:
              annotations: true
              controller: {properties: {replicas: number}, type: object}
              customResourceDefinitions: {properties: {enabled: boolean}, type: object}
              deletionPolicy: false
              enabled: boolean
              enabledDistributedSnapshotting: true
              labels: true
              name: string
              priorityClassName: string
              resources: object
            type: object
          feature:
            properties:
              enableFSGroupPolicy: boolean
              enableInlineVolume: boolean
              propagateHostMountOptions: boolean
            type: object
          image:
            properties:
              baseRepo: string
              csiProvisioner:
                properties: {pullPolicy: string, repository: string, tag: string}
                type: object
              csiResizer: {properties: {pullPolicy: string, repository: string, tag: string}, type: object}
              csiSnapshotter:
                properties: {pullPolicy: string, repository: string, tag: string}
                type: object
              externalSnapshotter:
                properties: {pullPolicy: string, repository: string, tag: string}
                type: object
              livenessProbe: {properties: {pullPolicy: string, repository: string, tag: string}, type: object}
              nfs: {properties: {pullPolicy: string, repository: string, tag: string}, type: object}
              nodeDriverRegistrar:
                properties: {pullPolicy: string, repository: string, tag: string}
                type: object
            type: object
          imagePullSecrets: array
          kubeletDir: string
          nameOverride: true
          node:
            properties:
              affinity: object
              dnsPolicy: {one: [{is: false, until: 1.5.4}, {is: string, since: 1.6.0}]}
              livenessProbe: {properties: {healthPort: number}, type: object}
              logLevel: number
              maxUnavailable: number
              name: string
              nodeSelector: object
              priorityClassName: string
              resources:
                properties: {livenessProbe: object, nfs: object, nodeDriverRegistrar: object}
                type: object
              tolerations: array
            type: object
          nodeDriverRegistrar:
            since: 1.6.0
            properties:
              healthPort: number
              livenessProbe:
                properties:
                  enabled: boolean
                  failureThreshold: number
                  initialDelaySeconds: number
                  periodSeconds: number
                  timeoutSeconds: number
                type: object
              timeout: number
            type: object
          rbac: {properties: {create: boolean, name: string}, type: object}
          serviceAccount: {properties: {controller: string, create: boolean, node: string}, type: object}
          storageClass:
            properties:
              annotations: true
              create: boolean
              mountOptions: true
              name: true
              parameters: true
              reclaimPolicy: true
              volumeBindingMode: true
            type: object
          storageClasses:
            since: 1.6.0
            additionalProperties:
              additionalProperties: false
              properties:
                allowVolumeExpansion: true
                annotations: true
                mountOptions: true
                name: true
                parameters: true
                reclaimPolicy: true
                volumeBindingMode: true
            items:
              additionalProperties: false
              properties:
                allowVolumeExpansion: true
                annotations: true
                mountOptions: true
                name: true
                parameters: true
                reclaimPolicy: true
                volumeBindingMode: true
          volumeSnapshotClass:
            properties: {create: boolean, deletionPolicy: string, name: string}
            type: object
        type: object
    type: object
  objectstorage-controller/objectstorage-controller:
    properties:
      objectstorage: {properties: {controller: {properties: {image: string}, type: object}}, type: object}
    type: object
  openbao-application/openbao-rd: {additionalProperties: false, type: object}
  opensearch-application/opensearch-rd: {additionalProperties: false, type: object}
  opensearch-operator/opensearch-operator:
    properties:
      opensearch-operator:
        properties:
          fullnameOverride: true
          installCRDs: boolean
          kubeRbacProxy:
            properties:
              enable: boolean
              image: {properties: {repository: string, tag: string}, type: object}
              livenessProbe: object
              readinessProbe: object
              resources: object
              securityContext: object
            type: object
          manager:
            properties:
              dnsBase: string
              extraEnv: array
              image: {properties: {pullPolicy: string, repository: string, tag: true}, type: object}
              imagePullSecrets: array
              livenessProbe: object
              loglevel: string
              parallelRecoveryEnabled: boolean
              pprofEndpointsEnabled: boolean
              readinessProbe: object
              replicaCount: {is: number, since: 1.6.0}
              resources: object
              securityContext: object
              watchNamespace: true
            type: object
          nameOverride: true
          nodeSelector: object
          podAnnotations: object
          podLabels: object
          priorityClassName: true
          securityContext: object
          serviceAccount: {properties: {create: boolean, name: true}, type: object}
          tolerations: array
          useRoleBindings: boolean
        type: object
    type: object
  ouroboros/ouroboros:
    properties:
      ouroboros:
        properties:
          controller:
            properties:
              affinity: object
              cleanupHookImage:
                properties: {pullPolicy: string, repository: string, tag: string}
                type: object
              clusterDomain: true
              coredns:
                properties: {cleanupOnUninstall: boolean, configmap: string, key: string, namespace: string}
                type: object
              corednsImport:
                properties: {cleanupOnUninstall: boolean, configmap: string, key: string, namespace: string}
                type: object
              enabled: boolean
              gatewayApi: {properties: {enabled: boolean}, type: object}
              gatewayClass: true
              ingressClass: true
              logLevel: string
              mode: string
              nodeSelector: object
              podAnnotations: object
              podLabels: object
              replicaCount: number
              resources: object
              resync: string
              tolerations: array
              topologySpreadConstraints: array
            type: object
          etcHosts:
            properties:
              enabled: boolean
              hostsPath: string
              proxyIP: true
              resources: object
              tolerations: array
            type: object
          externalDns:
            properties:
              annotationPrefix: string
              annotations: true
              cleanupHookImage:
                properties: {pullPolicy: string, repository: string, tag: string}
                type: object
              cleanupOnUninstall: boolean
              labels: true
              namespace: true
              output: string
              proxyIP: true
              proxyService: true
              recordTTL: number
            type: object
          fullnameOverride: true
          image: {properties: {pullPolicy: string, repository: string, tag: string}, type: object}
          imagePullSecrets: array
          nameOverride: true
          networkPolicy:
            properties: {enabled: boolean, ingress: {properties: {from: array}, type: object}}
            type: object
          podDisruptionBudget:
            properties: {enabled: boolean, maxUnavailable: true, minAvailable: number}
            type: object
          podSecurityContext: object
          proxy:
            properties:
              affinity: object
              dialTimeout: string
              enabled: boolean
              nodeSelector: object
              podAnnotations: object
              podLabels: object
              readyTimeout: string
              replicaCount: number
              resources: object
              service: {properties: {annotations: object, type: string}, type: object}
              shutdownGrace: string
              target:
                properties:
                  host: true
                  httpPort: number
                  httpsPort: number
                  namespace: string
                  serviceName: string
                type: object
              tolerations: array
              topologySpreadConstraints: array
            type: object
          securityContext: object
          serviceAccount: {properties: {annotations: object, name: true}, type: object}
          terminationGracePeriodSeconds: number
        type: object
    type: object
  postgres-application/postgres-rd: {additionalProperties: false, type: object}
  postgres-operator/postgres-operator:
    properties:
      cloudnative-pg:
        properties:
          additionalArgs: true
          additionalEnv: array
          affinity: object
          commonAnnotations: object
          config:
            properties:
              clusterWide: boolean
              create: boolean
              data: object
              maxConcurrentReconciles: number
              name: string
              secret: boolean
            type: object
          containerSecurityContext: object
          crds: {properties: {create: boolean}, type: object}
          dnsPolicy: true
          fullnameOverride: true
          hostNetwork: boolean
          image:
            properties:
              pullPolicy: string
              repository: string
              tag: {one: [{is: string, until: 1.5.4}, {is: true, since: 1.6.0}]}
            type: object
          imagePullSecrets: array
          monitoring: object
          monitoringQueriesConfigMap: {properties: {name: string, queries: string}, type: object}
          nameOverride: true
          namespaceOverride: true
          nodeSelector: object
          podAnnotations: object
          podLabels: object
          podSecurityContext: object
          priorityClassName: true
          rbac:
            properties: {aggregateClusterRoles: boolean, annotations: true, create: boolean}
            type: object
          replicaCount: number
          resources: object
          service:
            properties: {ipFamilies: array, ipFamilyPolicy: true, name: string, port: number, type: string}
            type: object
          serviceAccount: {properties: {create: boolean, name: true}, type: object}
          tolerations: array
          topologySpreadConstraints: array
          updateStrategy: object
          webhook:
            properties:
              livenessProbe: {properties: {initialDelaySeconds: number}, type: object}
              mutating: {properties: {create: boolean, failurePolicy: string}, type: object}
              port: number
              readinessProbe: {properties: {initialDelaySeconds: number}, type: object}
              startupProbe: {properties: {failureThreshold: number, periodSeconds: number}, type: object}
              validating: {properties: {create: boolean, failurePolicy: string}, type: object}
            type: object
        type: object
      plugin-barman-cloud:
        since: 1.6.0
        properties:
          additionalArgs: true
          additionalEnv: array
          affinity: object
          certificate:
            properties:
              createClientCertificate: boolean
              createServerCertificate: boolean
              duration: string
              issuerName: false
              renewBefore: string
            type: object
          commonAnnotations: object
          containerSecurityContext: object
          crds: {properties: {create: boolean}, type: object}
          dnsPolicy: false
          fullnameOverride: true
          hostNetwork: false
          image:
            properties: {pullPolicy: false, registry: string, repository: string, tag: true}
            type: object
          imagePullSecrets: array
          nameOverride: true
          namespaceOverride: true
          nodeSelector: object
          podAnnotations: false
          podLabels: object
          podSecurityContext: object
          priorityClassName: true
          rbac: {properties: {create: boolean}, type: object}
          replicaCount: number
          resources: object
          service:
            properties: {ipFamilies: array, ipFamilyPolicy: true, name: string, port: number}
            type: object
          serviceAccount: {properties: {create: boolean, name: true}, type: object}
          sidecarImage: {properties: {registry: string, repository: string, tag: true}, type: object}
          tolerations: array
          topologySpreadConstraints: array
          updateStrategy: false
        type: object
      webhookReady:
        properties:
          backoffLimit: number
          image: {properties: {digest: string, repository: string, tag: string}, type: object}
          maxAttempts: number
          sleepSeconds: number
        type: object
    type: object
  prometheus-operator-crds/prometheus-operator-crds:
    properties:
      prometheus-operator-crds:
        properties:
          crds:
            properties:
              alertmanagerconfigs:
                one: [{is: false, until: 1.4.6}, {since: 1.5.0, properties: {enabled: boolean}, type: object}]
              alertmanagers:
                one: [{is: false, until: 1.4.6}, {since: 1.5.0, properties: {enabled: boolean}, type: object}]
              annotations: object
              podmonitors: {properties: {enabled: boolean}, type: object}
              probes: {properties: {enabled: boolean}, type: object}
              prometheusagents:
                one: [{is: false, until: 1.4.6}, {since: 1.5.0, properties: {enabled: boolean}, type: object}]
              prometheuses:
                one: [{is: false, until: 1.4.6}, {since: 1.5.0, properties: {enabled: boolean}, type: object}]
              prometheusrules: {properties: {enabled: boolean}, type: object}
              scrapeconfigs:
                one: [{is: false, until: 1.4.6}, {since: 1.5.0, properties: {enabled: boolean}, type: object}]
              servicemonitors: {properties: {enabled: boolean}, type: object}
              thanosrulers:
                one: [{is: false, until: 1.4.6}, {since: 1.5.0, properties: {enabled: boolean}, type: object}]
            type: object
        type: object
    type: object
  qdrant-application/qdrant-rd: {additionalProperties: false, type: object}
  rabbitmq-application/rabbitmq-rd: {additionalProperties: false, type: object}
  rabbitmq-operator/rabbitmq-operator: {additionalProperties: false, type: object}
  redis-application/redis-rd: {additionalProperties: false, type: object}
  redis-operator/redis-operator:
    properties:
      redis-operator:
        properties:
          affinity: object
          annotations: object
          container: {properties: {port: number}, type: object}
          crds: {is: false, until: 1.6.6}
          extraEnvVars: {is: array, since: 1.7.0}
          fullnameOverride: true
          image:
            properties: {cli_args: true, pullPolicy: string, repository: string, tag: string}
            type: object
          imageCredentials:
            properties:
              create: boolean
              email: string
              existsSecrets: array
              password: string
              registry: string
              username: string
            type: object
          labels: {one: [{is: true, until: 1.6.6}, {is: object, since: 1.7.0}]}
          monitoring:
            properties:
              enabled: boolean
              prometheus: {properties: {name: string}, type: object}
              serviceAnnotations: object
              serviceMonitor: boolean
            type: object
          nameOverride: true
          namespace: true
          nodeSelector: object
          priorityClassName: true
          replicas: number
          resources: object
          securityContext: object
          service: {properties: {port: number, type: string}, type: object}
          serviceAccount: {properties: {annotations: false, create: boolean, name: true}, type: object}
          tolerations: array
          updateStrategy: {properties: {type: string}, type: object}
        type: object
    type: object
  reloader/reloader:
    properties:
      global: {properties: {imagePullSecrets: array, imageRegistry: true}, type: object}
      reloader:
        properties:
          fullnameOverride: true
          global: {properties: {imagePullSecrets: array, imageRegistry: true}, type: object}
          image:
            properties: {digest: true, name: string, pullPolicy: string, repository: string, tag: string}
            type: object
          kubernetes: false
          nameOverride: true
          namespace: true
          reloader:
            properties:
              autoReloadAll: boolean
              custom_annotations:
                properties:
                  auto: true
                  configmap: true
                  configmap_auto: true
                  match: true
                  search: true
                  secret: true
                  secret_auto: true
                type: object
              deployment:
                properties:
                  affinity: object
                  annotations: object
                  automountServiceAccountToken: true
                  containerSecurityContext: object
                  env:
                    properties:
                      existing: {additionalProperties: true, items: true}
                      field: true
                      open: true
                      secret: true
                    type: object
                  gomaxprocsOverride: true
                  gomemlimitOverride: true
                  labels: object
                  livenessProbe:
                    properties:
                      failureThreshold: true
                      initialDelaySeconds: true
                      periodSeconds: true
                      successThreshold: true
                      timeoutSeconds: true
                    type: object
                  nodeSelector: true
                  pod: {properties: {annotations: object}, type: object}
                  priorityClassName: true
                  readinessProbe:
                    properties:
                      failureThreshold: true
                      initialDelaySeconds: true
                      periodSeconds: true
                      successThreshold: true
                      timeoutSeconds: true
                    type: object
                  replicas: number
                  resources: object
                  revisionHistoryLimit: number
                  securityContext: object
                  startupProbe: {is: object, since: 1.7.0}
                  tolerations: array
                  topologySpreadConstraints: array
                  volumeMounts: true
                  volumes: true
                type: object
              enableHA: boolean
              enableMetricsByNamespace: boolean
              ignoreConfigMaps: boolean
              ignoreNamespaces: true
              ignoreSecrets: boolean
              isArgoRollouts: boolean
              isOpenshift: boolean
              legacy: false
              logFormat: true
              logLevel: string
              matchLabels: object
              namespaceSelector: true
              netpol: {properties: {enabled: boolean, from: array, to: array}, type: object}
              podDisruptionBudget:
                properties: {enabled: boolean, maxUnavailable: true, minAvailable: true}
                type: object
              podMonitor:
                properties:
                  annotations: object
                  bearerTokenSecret: true
                  enabled: boolean
                  honorLabels: boolean
                  interval: true
                  labels: object
                  metricRelabelings: array
                  namespace: true
                  podTargetLabels: array
                  relabelings: array
                  scheme: true
                  timeout: true
                  tlsConfig: true
                type: object
              rbac: {properties: {enabled: boolean, labels: object}, type: object}
              readOnlyRootFileSystem: boolean
              reloadOnCreate: boolean
              reloadOnDelete: boolean
              reloadStrategy: string
              resourceLabelSelector: true
              service: {properties: {annotations: true, labels: true, port: true}, type: object}
              serviceAccount:
                properties:
                  annotations: object
                  automountServiceAccountToken: true
                  create: boolean
                  labels: object
                  name: true
                type: object
              serviceMonitor:
                properties:
                  annotations: object
                  bearerTokenFile: true
                  enabled: boolean
                  honorLabels: boolean
                  interval: true
                  labels: object
                  metricRelabelings: array
                  namespace: true
                  relabelings: array
                  scheme: true
                  targetLabels: array
                  timeout: true
                  tlsConfig: true
                type: object
              syncAfterRestart: boolean
              verticalPodAutoscaler:
                properties:
                  controlledResources: array
                  controlledValues: true
                  enabled: boolean
                  maxAllowed: object
                  minAllowed: object
                  recommenders: true
                  updatePolicy: object
                type: object
              volumeMounts: false
              volumes: false
              watchGlobally: boolean
              webhookUrl: true
            type: object
        type: object
    type: object
  seaweedfs-application/seaweedfs-rd: {additionalProperties: false, type: object}
  securitygroup-controller/securitygroup-controller:
    since: 1.6.0
    properties:
      securityGroupController:
        properties: {debug: boolean, image: string, replicas: number, resources: object}
        type: object
    type: object
  snapshot-controller/snapshot-controller:
    properties:
      snapshot-controller:
        properties:
          controller:
            properties:
              affinity: object
              args: object
              dnsConfig: object
              dnsPolicy: string
              enabled: boolean
              fullnameOverride: true
              hostNetwork: boolean
              image: {properties: {pullPolicy: string, repository: string, tag: true}, type: object}
              imagePullSecrets: array
              nodeSelector: object
              pdb: object
              podAnnotations: object
              podLabels: object
              podSecurityContext: object
              priorityClassName: true
              rbac: {properties: {create: boolean}, type: object}
              replicaCount: number
              resources: object
              revisionHistoryLimit: number
              securityContext: object
              serviceAccount: {properties: {create: boolean, name: true}, type: object}
              serviceMonitor: {properties: {create: boolean}, type: object}
              tolerations: array
              topologySpreadConstraints: array
              volumeSnapshotClasses:
                additionalProperties:
                  additionalProperties: false
                  properties:
                    annotations: true
                    deletionPolicy: true
                    driver: true
                    labels: true
                    name: true
                    parameters: true
                items:
                  additionalProperties: false
                  properties:
                    annotations: true
                    deletionPolicy: true
                    driver: true
                    labels: true
                    name: true
                    parameters: true
            type: object
          webhook:
            properties:
              affinity: object
              args: object
              dnsConfig: object
              dnsPolicy: string
              enabled: boolean
              fullnameOverride: true
              hostNetwork: boolean
              image: {properties: {pullPolicy: string, repository: string, tag: true}, type: object}
              imagePullSecrets: array
              networkPolicy: {properties: {enabled: boolean, ingress: object}, type: object}
              nodeSelector: object
              pdb: object
              podAnnotations: object
              podLabels: object
              podSecurityContext: object
              priorityClassName: true
              rbac: {properties: {create: boolean}, type: object}
              replicaCount: number
              resources: object
              revisionHistoryLimit: number
              securityContext: object
              serviceAccount: {properties: {create: boolean, name: true}, type: object}
              tests: false
              tls:
                properties:
                  autogenerate: boolean
                  certManagerIssuerRef: object
                  certificateSecret: true
                  renew: boolean
                type: object
              tolerations: array
              topologySpreadConstraints: array
              webhook: {properties: {failurePolicy: string, timeoutSeconds: number}, type: object}
            type: object
        type: object
    type: object
  tcp-balancer-application/tcp-balancer-rd: {additionalProperties: false, type: object}
  telepresence/telepresence:
    properties:
      telepresence:
        properties:
          affinity: object
          agent:
            properties:
              appProtocolStrategy: string
              envoy:
                properties: {adminPort: number, httpIdleTimeout: string, logLevel: string, serverPort: number}
                type: object
              image:
                properties: {name: true, pullPolicy: string, pullSecrets: array, registry: string, tag: true}
                type: object
              initResources: object
              logLevel: true
              port: number
              resources: object
            type: object
          agentInjector:
            properties:
              agentImage:
                properties: {initResources: true, name: true, registry: true, resources: true, tag: true}
                type: object
              appProtocolStrategy: true
              certificate: {properties: {regenerate: boolean}, type: object}
              injectPolicy: string
              name: string
              secret: {properties: {name: string}, type: object}
              webhook:
                properties:
                  admissionReviewVersions: array
                  failurePolicy: string
                  name: string
                  namespaceSelector: object
                  port: number
                  reinvocationPolicy: string
                  servicePath: string
                  sideEffects: string
                  timeoutSeconds: number
                type: object
            type: object
          ambassador-agent: object
          apiPort: number
          client: object
          clientRbac:
            properties:
              create: boolean
              namespaced: boolean
              namespaces: array
              ruleExtras: boolean
              subjects: array
            type: object
          createdBy: true
          dnsConfig:
            additionalProperties: false
            properties: {alsoProxySubnets: true, neverProxySubnets: true}
          grpc: {properties: {maxReceiveSize: string}, type: object}
          hooks:
            properties:
              busybox:
                properties: {image: string, imagePullSecrets: array, registry: string, tag: string}
                type: object
              curl:
                properties: {image: string, imagePullSecrets: array, registry: string, tag: string}
                type: object
              podSecurityContext: object
              resources: object
              securityContext: object
            type: object
          httpsProxy: {properties: {rootCATLSSecret: true}, type: object}
          image:
            properties:
              imagePullSecrets: array
              name: string
              pullPolicy: string
              registry: string
              tag: true
            type: object
          intercept:
            properties: {disableGlobal: boolean, environment: {properties: {excluded: true}, type: object}}
            type: object
          isCI: boolean
          licenseKey:
            properties:
              create: boolean
              hostDomain: true
              secret: {properties: {create: boolean, name: string}, type: object}
              value: true
            type: object
          livenessProbe: object
          logLevel: string
          managerRbac: {properties: {create: boolean, namespaced: boolean, namespaces: array}, type: object}
          nameOverride: true
          nodeSelector: object
          podAnnotations: object
          podCIDRStrategy: string
          podCIDRs: array
          podLabels: object
          podSecurityContext: object
          priorityClassName: true
          prometheus: {properties: {port: number}, type: object}
          rbac: {properties: {nameOverride: true, only: boolean}, type: object}
          readinessProbe: object
          replicaCount: number
          resources: object
          securityContext: object
          service: {properties: {type: string}, type: object}
          systemaHost: string
          systemaPort: number
          telepresenceAPI: {properties: {port: number}, type: object}
          timeouts: {properties: {agentArrival: string}, type: object}
          tolerations: array
          tracing: {properties: {grpcPort: number}, type: object}
          trafficManager: object
        type: object
    type: object
  tenant-application/tenant-rd: {additionalProperties: false, type: object}
  velero/velero:
    properties:
      velero:
        properties:
          affinity: object
          annotations: object
          backupsEnabled: boolean
          cleanUpCRDs: boolean
          configMaps:
            additionalProperties: {additionalProperties: false, properties: {data: true, labels: true}}
            properties:
              restic-restore-action-config:
                additionalProperties: false
                properties: {data: true, labels: true}
            type: object
          configuration:
            properties:
              backupStorageLocation:
                additionalProperties:
                  properties:
                    accessMode: string
                    annotations: true
                    backupSyncPeriod: {is: true, since: 1.6.0}
                    bucket: true
                    caCert: true
                    config: true
                    credential: {properties: {key: true, name: true}, type: object}
                    default: boolean
                    name: true
                    prefix: true
                    provider: true
                    validationFrequency: true
                  type: object
                items:
                  properties:
                    accessMode: string
                    annotations: true
                    backupSyncPeriod: {is: true, since: 1.6.0}
                    bucket: true
                    caCert: true
                    config: true
                    credential: {properties: {key: true, name: true}, type: object}
                    default: boolean
                    name: true
                    prefix: true
                    provider: true
                    validationFrequency: true
                  type: object
              backupSyncPeriod: true
              clientBurst: true
              clientPageSize: true
              clientQPS: true
              dataMoverPrepareTimeout: true
              defaultBackupStorageLocation: true
              defaultBackupTTL: true
              defaultItemOperationTimeout: string
              defaultRepoMaintainFrequency: true
              defaultSnapshotMoveData: true
              defaultVolumeSnapshotLocations: true
              defaultVolumesToFsBackup: true
              disableControllers: true
              disableInformerCache: boolean
              extraArgs: array
              extraEnvVars: array
              features: string
              fsBackupTimeout: true
              garbageCollectionFrequency: true
              itemBlockWorkerCount: true
              logFormat: true
              logLevel: true
              metricsAddress: true
              namespace: string
              pluginDir: true
              profilerAddress: true
              provider: true
              repositoryMaintenanceJob:
                properties:
                  latestJobsCount: true
                  limits: true
                  repositoryConfigData:
                    properties: {global: object, name: string, repositories: true}
                    type: object
                  requests: true
                type: object
              restoreOnlyMode: true
              restoreResourcePriorities: true
              storeValidationFrequency: true
              terminatingResourceTimeout: true
              uploaderType: true
              volumeSnapshotLocation:
                additionalProperties:
                  properties:
                    annotations: true
                    config: true
                    credential: {properties: {key: true, name: true}, type: object}
                    name: true
                    provider: true
                  type: object
                items:
                  properties:
                    annotations: true
                    config: true
                    credential: {properties: {key: true, name: true}, type: object}
                    name: true
                    provider: true
                  type: object
            type: object
          containerSecurityContext: object
          credentials:
            properties:
              existingSecret: true
              extraEnvVars: true
              extraSecretRef: true
              name: true
              secretContents: true
              useSecret: boolean
            type: object
          defaultResticPruneFrequency: true
          defaultVolumesToRestic: true
          deployNodeAgent: boolean
          deployRestic: true
          dnsConfig: object
          dnsPolicy: string
          extraObjects: true
          extraVolumeMounts: array
          extraVolumes: array
          fullnameOverride: true
          hostAliases: array
          image:
            properties:
              digest: true
              imagePullSecrets: true
              pullPolicy: string
              repository: string
              tag: string
            type: object
          initContainers: true
          kubectl:
            properties:
              annotations: object
              containerSecurityContext: object
              extraVolumeMounts: array
              extraVolumes: array
              image:
                properties:
                  digest: true
                  repository: string
                  tag: {one: [{is: string, until: 1.5.4}, {is: true, since: 1.6.0}]}
                type: object
              labels: object
              resources: object
            type: object
          labels: object
          lifecycle: object
          livenessProbe: object
          metrics:
            properties:
              enabled: boolean
              nodeAgentPodMonitor:
                properties:
                  additionalLabels: object
                  annotations: object
                  autodetect: boolean
                  enabled: boolean
                  metricRelabelings: {is: true, since: 1.6.0}
                  namespace: true
                  relabelings: {is: true, since: 1.6.0}
                  scheme: true
                  tlsConfig: true
                type: object
              podAnnotations: object
              prometheusRule:
                properties:
                  additionalLabels: object
                  autodetect: boolean
                  enabled: boolean
                  namespace: true
                  spec: array
                type: object
              scrapeInterval: string
              scrapeTimeout: string
              service:
                properties:
                  annotations: object
                  externalTrafficPolicy: true
                  internalTrafficPolicy: true
                  ipFamilies: array
                  ipFamilyPolicy: true
                  labels: object
                  nodePort: true
                  type: string
                type: object
              serviceMonitor:
                properties:
                  additionalLabels: object
                  annotations: object
                  autodetect: boolean
                  enabled: boolean
                  metricRelabelings: true
                  namespace: true
                  relabelings: true
                  scheme: true
                  tlsConfig: true
                type: object
            type: object
          nameOverride: true
          namespace: {properties: {labels: true}, type: object}
          nodeAgent:
            properties:
              affinity: object
              annotations: object
              containerSecurityContext: object
              disableHostPath: {is: boolean, since: 1.6.0}
              dnsConfig: object
              dnsPolicy: string
              extraArgs: array
              extraEnvVars: array
              extraVolumeMounts: array
              extraVolumes: array
              hostAliases: array
              labels: object
              lifecycle: object
              nodeSelector: object
              pluginVolumePath: string
              podLabels: object
              podSecurityContext: object
              podVolumePath: string
              priorityClassName: true
              resizePolicy: array
              resources: object
              runtimeClassName: true
              securityContext: true
              tolerations: array
              updateStrategy: object
              useScratchEmptyDir: boolean
            type: object
          nodeSelector: object
          podAnnotations: object
          podLabels: object
          podSecurityContext: object
          priorityClassName: true
          rbac:
            properties: {clusterAdministrator: boolean, clusterAdministratorName: string, create: boolean}
            type: object
          readinessProbe: object
          resizePolicy: array
          resources: object
          restic: true
          resticTimeout: true
          revisionHistoryLimit: true
          runtimeClassName: true
          schedules:
            additionalProperties:
              additionalProperties: false
              properties:
                annotations: true
                disabled: true
                labels: true
                paused: true
                schedule: true
                skipImmediately: true
                template: true
                useOwnerReferencesInBackup: true
            items:
              additionalProperties: false
              properties:
                annotations: true
                disabled: true
                labels: true
                paused: true
                schedule: true
                skipImmediately: true
                template: true
                useOwnerReferencesInBackup: true
          secretAnnotations: object
          securityContext: true
          serviceAccount:
            properties:
              server:
                properties:
                  annotations: true
                  automountServiceAccountToken: boolean
                  create: boolean
                  imagePullSecrets: true
                  labels: true
                  name: true
                type: object
            type: object
          snapshotsEnabled: boolean
          startupProbe: {is: object, since: 1.5.4}
          terminationGracePeriodSeconds: number
          tolerations: array
          upgradeCRDs: boolean
          upgradeCRDsJob:
            properties:
              automountServiceAccountToken: boolean
              extraEnvVars: array
              extraVolumeMounts: array
              extraVolumes: array
              shellCmd: {is: true, until: 1.5.4}
              updateCmd: {is: true, until: 1.5.4}
            type: object
          upgradeJobResources: object
        type: object
    type: object
  vertical-pod-autoscaler/vertical-pod-autoscaler:
    properties:
      AsMap:
        additionalProperties: false
        properties: {vertical-pod-autoscaler: {additionalProperties: false, properties: {nameOverride: true}}}
      global: {properties: {imagePullSecrets: true, imageRegistry: true, kubeVersion: true}, type: object}
      vertical-pod-autoscaler:
        properties:
          admissionController:
            properties:
              affinity: object
              containerPorts: {properties: {https: number, metrics: number}, type: object}
              deploymentAnnotations: true
              enableServiceLinks: boolean
              enabled: boolean
              extraArgs: object
              extraEnvVars: true
              extraEnvVarsCM: true
              extraEnvVarsSecret: true
              extraVolumeMounts: true
              extraVolumes: true
              hostAliases: true
              hostNetwork: boolean
              image:
                properties:
                  digest: true
                  pullPolicy: string
                  pullSecrets: true
                  registry: string
                  repository: string
                  tag: string
                type: object
              livenessProbe:
                properties:
                  enabled: boolean
                  failureThreshold: number
                  initialDelaySeconds: number
                  periodSeconds: number
                  successThreshold: number
                  timeoutSeconds: number
                type: object
              metrics:
                properties:
                  service:
                    properties:
                      annotations: true
                      clusterIP: true
                      ipFamilies: array
                      ipFamilyPolicy: true
                      ports: {properties: {metrics: number}, type: object}
                      type: string
                    type: object
                  serviceMonitor:
                    properties:
                      annotations: true
                      enabled: boolean
                      honorLabels: boolean
                      interval: true
                      jobLabel: true
                      labels: true
                      metricRelabelings: array
                      namespace: true
                      relabelings: array
                      scrapeTimeout: true
                    type: object
                type: object
              nodeSelector: object
              pdb: {properties: {create: boolean, maxUnavailable: true, minAvailable: number}, type: object}
              podAnnotations: true
              podLabels: true
              podSecurityContext: object
              priorityClassName: true
              readinessProbe:
                properties:
                  enabled: boolean
                  failureThreshold: number
                  initialDelaySeconds: number
                  periodSeconds: number
                  successThreshold: number
                  timeoutSeconds: number
                type: object
              replicaCount: number
              resources: object
              revisionHistoryLimit: {is: number, since: 1.6.0}
              runtimeClassName: true
              securityContext: object
              service:
                properties:
                  annotations: true
                  clusterIP: true
                  ipFamilies: array
                  ipFamilyPolicy: true
                  ports: {properties: {https: number}, type: object}
                  sessionAffinity: string
                  sessionAffinityConfig: true
                  type: string
                type: object
              serviceAccount: {properties: {annotations: true, create: boolean, name: true}, type: object}
              startupProbe:
                properties:
                  enabled: boolean
                  failureThreshold: number
                  initialDelaySeconds: number
                  periodSeconds: number
                  successThreshold: number
                  timeoutSeconds: number
                type: object
              tls:
                properties:
                  caCert: true
                  cert: true
                  certManagerEnabled: {is: boolean, since: 1.6.0}
                  existingSecret: true
                  key: true
                type: object
              tolerations: array
              topologySpreadConstraints: true
            type: object
          common:
            properties:
              exampleValue: false
              fullnameOverride: true
              global:
                properties: {imagePullSecrets: true, imageRegistry: true, kubeVersion: true}
                type: object
              ingress: {until: 1.5.4, additionalProperties: false, properties: {apiVersion: true}}
              kubeVersion: true
              nameOverride: true
              namespaceOverride: true
            type: object
          commonAnnotations: true
          commonLabels: true
          crds:
            properties:
              affinity: object
              enabled: boolean
              image:
                properties:
                  digest: true
                  pullPolicy: string
                  pullSecrets: true
                  registry: string
                  repository: string
                  tag: string
                type: object
              nodeSelector: object
              podAnnotations: true
              podLabels: true
              podSecurityContext: object
              resources: object
              securityContext: object
              tolerations: array
            type: object
          extraDeploy: true
          fullnameOverride: true
          global: {properties: {imagePullSecrets: true, imageRegistry: true, kubeVersion: true}, type: object}
          kubeVersion: {one: [{is: true, until: 1.5.4}, {is: false, since: 1.6.0}]}
          nameOverride: true
          namespaceOverride: {is: true, since: 1.6.0}
          recommender:
            properties:
              affinity: object
              containerPorts: {properties: {metrics: number}, type: object}
              deploymentAnnotations: true
              enableServiceLinks: boolean
              extraArgs: object
              extraEnvVars: true
              extraEnvVarsCM: true
              extraEnvVarsSecret: true
              extraVolumeMounts: true
              extraVolumes: true
              hostAliases: true
              image:
                properties:
                  digest: true
                  pullPolicy: string
                  pullSecrets: true
                  registry: string
                  repository: string
                  tag: string
                type: object
              livenessProbe:
                properties:
                  enabled: boolean
                  failureThreshold: number
                  initialDelaySeconds: number
                  periodSeconds: number
                  successThreshold: number
                  timeoutSeconds: number
                type: object
              metrics:
                properties:
                  service:
                    properties:
                      annotations: true
                      clusterIP: true
                      ipFamilies: array
                      ipFamilyPolicy: true
                      ports: {properties: {metrics: number}, type: object}
                      type: string
                    type: object
                  serviceMonitor:
                    properties:
                      annotations: true
                      enabled: boolean
                      honorLabels: boolean
                      interval: true
                      jobLabel: true
                      labels: true
                      metricRelabelings: array
                      namespace: true
                      relabelings: array
                      scrapeTimeout: true
                    type: object
                type: object
              nodeSelector: object
              pdb: {properties: {create: boolean, maxUnavailable: true, minAvailable: number}, type: object}
              podAnnotations: true
              podLabels: true
              podSecurityContext: object
              priorityClassName: true
              readinessProbe:
                properties:
                  enabled: boolean
                  failureThreshold: number
                  initialDelaySeconds: number
                  periodSeconds: number
                  successThreshold: number
                  timeoutSeconds: number
                type: object
              replicaCount: number
              resources: object
              revisionHistoryLimit: {is: number, since: 1.6.0}
              runtimeClassName: true
              securityContext: object
              serviceAccount: {properties: {annotations: true, create: boolean, name: true}, type: object}
              startupProbe:
                properties:
                  enabled: boolean
                  failureThreshold: number
                  initialDelaySeconds: number
                  periodSeconds: number
                  successThreshold: number
                  timeoutSeconds: number
                type: object
              tolerations: array
              topologySpreadConstraints: true
            type: object
          tests:
            properties:
              image:
                properties:
                  digest: true
                  pullPolicy: string
                  pullSecrets: true
                  registry: string
                  repository: string
                  tag: string
                type: object
            type: object
          updater:
            properties:
              affinity: object
              containerPorts: {properties: {metrics: number}, type: object}
              deploymentAnnotations: true
              enableServiceLinks: boolean
              enabled: boolean
              extraArgs: object
              extraEnvVars: true
              extraEnvVarsCM: true
              extraEnvVarsSecret: true
              extraVolumeMounts: true
              extraVolumes: true
              hostAliases: true
              image:
                properties:
                  digest: true
                  pullPolicy: string
                  pullSecrets: true
                  registry: string
                  repository: string
                  tag: string
                type: object
              livenessProbe:
                properties:
                  enabled: boolean
                  failureThreshold: number
                  initialDelaySeconds: number
                  periodSeconds: number
                  successThreshold: number
                  timeoutSeconds: number
                type: object
              metrics:
                properties:
                  service:
                    properties:
                      annotations: true
                      clusterIP: true
                      ipFamilies: array
                      ipFamilyPolicy: true
                      ports: {properties: {metrics: number}, type: object}
                      type: string
                    type: object
                  serviceMonitor:
                    properties:
                      annotations: true
                      enabled: boolean
                      honorLabels: boolean
                      interval: true
                      jobLabel: true
                      labels: true
                      metricRelabelings: array
                      namespace: true
                      relabelings: array
                      scrapeTimeout: true
                    type: object
                type: object
              nodeSelector: object
              pdb: {properties: {create: boolean, maxUnavailable: true, minAvailable: number}, type: object}
              podAnnotations: true
              podLabels: true
              podSecurityContext: object
              priorityClassName: true
              readinessProbe:
                properties:
                  enabled: boolean
                  failureThreshold: number
                  initialDelaySeconds: number
                  periodSeconds: number
                  successThreshold: number
                  timeoutSeconds: number
                type: object
              replicaCount: number
              resources: object
              revisionHistoryLimit: {is: number, since: 1.6.0}
              runtimeClassName: true
              securityContext: object
              serviceAccount: {properties: {annotations: true, create: boolean, name: true}, type: object}
              startupProbe:
                properties:
                  enabled: boolean
                  failureThreshold: number
                  initialDelaySeconds: number
                  periodSeconds: number
                  successThreshold: number
                  timeoutSeconds: number
                type: object
              tolerations: array
              topologySpreadConstraints: true
            type: object
        type: object
      vpaForVPA: boolean
    type: object
  vertical-pod-autoscaler/vertical-pod-autoscaler-crds: {additionalProperties: false, type: object}
  victoria-metrics-operator/victoria-metrics-operator:
    properties:
      global:
        properties:
          cluster: {properties: {dnsDomain: string}, type: object}
          compatibility:
            properties: {openshift: {properties: {adaptSecurityContext: string}, type: object}}
            type: object
          disableNameTruncation: true
          extraLabels: true
          fullnameOverride: true
          image: {properties: {registry: true}, type: object}
          imagePullSecrets: array
          license:
            additionalProperties: false
            properties:
              key: true
              keyRef: {additionalProperties: false, properties: {key: true, name: true}}
              secret: {additionalProperties: false, properties: {key: true, name: true}}
          nameOverride: true
          namespaceOverride: true
        type: object
      victoria-metrics-operator:
        properties:
          admissionWebhooks:
            properties:
              annotations: object
              certManager:
                properties:
                  annotations: true
                  ca:
                    properties:
                      commonName: string
                      duration: string
                      secretTemplate: object
                      subject: object
                    type: object
                  cert:
                    properties: {commonName: true, duration: string, secretTemplate: object, subject: object}
                    type: object
                  enabled: boolean
                  issuer: object
                type: object
              disabledFor: array
              enabled: boolean
              fullnameOverride: true
              image: true
              keepTLSSecret: boolean
              name: true
              policy: string
              tls: {properties: {caCert: true, cert: true, key: true}, type: object}
            type: object
          affinity: object
          allowedMetricsEndpoints: array
          annotations: object
          argocdReleaseOverride: true
          cleanup:
            additionalProperties: false
            properties: {fullnameOverride: true, image: true, name: true}
          configReloader:
            additionalProperties: false
            properties: {fullnameOverride: true, image: object, name: true}
          crds:
            additionalProperties:
              additionalProperties: false
              properties: {fullnameOverride: true, image: true, name: true}
            items:
              additionalProperties: false
              properties: {fullnameOverride: true, image: true, name: true}
            properties:
              annotations: object
              argocdReleaseOverride: true
              busybox:
                additionalProperties: false
                properties: {fullnameOverride: true, image: true, name: true}
              cleanup:
                properties:
                  enabled: boolean
                  fullnameOverride: true
                  image: object
                  name: true
                  resources: object
                type: object
              disableNameTruncation:
                additionalProperties: false
                properties: {fullnameOverride: true, image: true, name: true}
              enabled: boolean
              fullnameOverride: true
              global:
                properties:
                  cluster: {properties: {dnsDomain: string}, type: object}
                  compatibility:
                    properties: {openshift: {properties: {adaptSecurityContext: string}, type: object}}
                    type: object
                  disableNameTruncation: true
                  extraLabels: true
                  fullnameOverride: true
                  image: object
                  imagePullSecrets: array
                  license:
                    additionalProperties: false
                    properties:
                      key: true
                      keyRef: {additionalProperties: false, properties: {key: true, name: true}}
                      secret: {additionalProperties: false, properties: {key: true, name: true}}
                  name: true
                  nameOverride: true
                  namespaceOverride: true
                type: object
              image: true
              imagePullSecrets: true
              kubectl:
                additionalProperties: false
                properties: {fullnameOverride: true, image: true, name: true}
              license:
                additionalProperties: false
                properties:
                  fullnameOverride: true
                  image: true
                  key: true
                  keyRef: {additionalProperties: false, properties: {key: true, name: true}}
                  name: true
                  secret: {additionalProperties: false, properties: {key: true, name: true}}
              name: true
              nameOverride: true
              namespaceOverride: true
              plain: boolean
              upgrade:
                properties:
                  affinity: object
                  annotations: object
                  busybox:
                    properties:
                      image: {properties: {pullPolicy: string, repository: string, tag: string}, type: object}
                    type: object
                  enabled: boolean
                  env: array
                  extraVolumeMounts: array
                  extraVolumes: array
                  forceConflicts: boolean
                  fullnameOverride: true
                  image: true
                  kubectl:
                    properties:
                      image: {properties: {pullPolicy: string, repository: string, tag: true}, type: object}
                    type: object
                  labels: true
                  name: true
                  nodeSelector: object
                  podAnnotations: object
                  podLabels: object
                  podSecurityContext: object
                  resources: object
                  securityContext: object
                  serviceAccount:
                    properties:
                      annotations: object
                      automountServiceAccountToken: boolean
                      create: boolean
                      labels: true
                      name: true
                    type: object
                  tolerations: array
                  topologySpreadConstraints: array
                type: object
          disableNameTruncation:
            additionalProperties: false
            properties: {fullnameOverride: true, image: true, name: true}
          env:
            items: {properties: {name: string, value: string}, type: object}
            properties: {fullnameOverride: true, image: true, name: true}
            type: array
          envFrom: array
          extraArgs: object
          extraContainers: array
          extraHostPathMounts: array
          extraLabels: true
          extraObjects: array
          extraVolumeMounts: array
          extraVolumes: array
          fullnameOverride: string
          global:
            properties:
              cluster: {properties: {dnsDomain: string}, type: object}
              compatibility:
                properties: {openshift: {properties: {adaptSecurityContext: string}, type: object}}
                type: object
              disableNameTruncation: true
              extraLabels: true
              fullnameOverride: true
              image: object
              imagePullSecrets: array
              license:
                additionalProperties: false
                properties:
                  key: true
                  keyRef: {additionalProperties: false, properties: {key: true, name: true}}
                  secret: {additionalProperties: false, properties: {key: true, name: true}}
              name: true
              nameOverride: true
              namespaceOverride: true
            type: object
          hostNetwork: boolean
          image: object
          imagePullSecrets: array
          license:
            additionalProperties: false
            properties:
              fullnameOverride: true
              image: true
              key: true
              keyRef: {additionalProperties: false, properties: {key: true, name: true}}
              name: true
              secret: {additionalProperties: false, properties: {key: true, name: true}}
          lifecycle: object
          logLevel: string
          name: true
          nameOverride: true
          namespaceOverride: true
          nodeSelector: object
          operator:
            properties:
              disable_prometheus_converter: boolean
              enable_converter_ownership: boolean
              fullnameOverride: true
              image: true
              name: true
              prometheus_converter_add_argocd_ignore_annotations: boolean
              psp_auto_creation_enabled: boolean
              useCustomConfigReloader: boolean
            type: object
          podDisruptionBudget:
            properties:
              enabled: boolean
              fullnameOverride: true
              image: true
              labels: true
              maxUnavailable: number
              minAvailable: number
              name: true
              unhealthyPodEvictionPolicy: true
            type: object
          podLabels: true
          podSecurityContext: object
          priorityClassName: true
          probe:
            properties:
              fullnameOverride: true
              image: true
              liveness: object
              name: true
              readiness: object
              startup: object
            type: object
          rbac:
            properties:
              aggregatedClusterRoles:
                properties:
                  enabled: boolean
                  labels: {properties: {admin: object, view: object}, type: object}
                type: object
              create: boolean
              fullnameOverride: true
              image: true
              name: true
              pspEnabled: boolean
            type: object
          replicaCount: number
          resources: object
          securityContext: object
          service:
            properties:
              annotations: object
              clusterIP: true
              externalIPs: true
              externalTrafficPolicy: true
              fullnameOverride: true
              healthCheckNodePort: true
              image: true
              ipFamilies: array
              ipFamilyPolicy: true
              labels: object
              loadBalancerIP: true
              loadBalancerSourceRanges: array
              name: true
              servicePort: number
              trafficDistribution: true
              type: string
              webhookPort: number
            type: object
          serviceAccount:
            properties:
              automountServiceAccountToken: boolean
              create: boolean
              fullnameOverride: true
              image: true
              name: true
            type: object
          serviceMonitor:
            properties:
              annotations: object
              basicAuth: object
              enabled: boolean
              extraLabels: true
              fullnameOverride: true
              image: true
              interval: true
              name: true
              proxyURL: true
              relabelings: array
              scheme: true
              scrapeTimeout: true
              tlsConfig: object
              vm: boolean
            type: object
          shareProcessNamespace: boolean
          strategy: object
          terminationGracePeriodSeconds: number
          tolerations: array
          topologySpreadConstraints: array
          victoria-metrics-common:
            additionalProperties:
              additionalProperties: false
              properties:
                extraArgs:
                  additionalProperties: false
                  properties: {http.pathPrefix: true, httpListenAddr: true, tls: true}
                fullnameOverride: true
                name: true
                port: true
                service: {additionalProperties: false, properties: {port: true, servicePort: true}}
            items:
              additionalProperties: false
              properties:
                extraArgs:
                  additionalProperties: false
                  properties: {http.pathPrefix: true, httpListenAddr: true, tls: true}
                fullnameOverride: true
                name: true
                port: true
                service: {additionalProperties: false, properties: {port: true, servicePort: true}}
            properties:
              disableNameTruncation:
                additionalProperties: false
                properties:
                  extraArgs:
                    additionalProperties: false
                    properties: {http.pathPrefix: true, httpListenAddr: true, tls: true}
                  fullnameOverride: true
                  name: true
                  port: true
                  service: {additionalProperties: false, properties: {port: true, servicePort: true}}
              extraArgs:
                additionalProperties: false
                properties:
                  extraArgs:
                    additionalProperties: false
                    properties: {http.pathPrefix: true, httpListenAddr: true, tls: true}
                  fullnameOverride: true
                  http.pathPrefix: true
                  httpListenAddr: true
                  name: true
                  port: true
                  service: {additionalProperties: false, properties: {port: true, servicePort: true}}
                  tls: true
              fullnameOverride: true
              global:
                properties:
                  cluster: {properties: {dnsDomain: string}, type: object}
                  compatibility:
                    properties: {openshift: {properties: {adaptSecurityContext: string}, type: object}}
                    type: object
                  disableNameTruncation: true
                  extraArgs:
                    additionalProperties: false
                    properties: {http.pathPrefix: true, httpListenAddr: true, tls: true}
                  extraLabels: true
                  fullnameOverride: true
                  image: {properties: {registry: true}, type: object}
                  imagePullSecrets: array
                  license:
                    additionalProperties: false
                    properties:
                      key: true
                      keyRef: {additionalProperties: false, properties: {key: true, name: true}}
                      secret: {additionalProperties: false, properties: {key: true, name: true}}
                  name: true
                  nameOverride: true
                  namespaceOverride: true
                  port: true
                  service: {additionalProperties: false, properties: {port: true, servicePort: true}}
                type: object
              image: true
              license:
                additionalProperties: false
                properties:
                  extraArgs:
                    additionalProperties: false
                    properties: {http.pathPrefix: true, httpListenAddr: true, tls: true}
                  fullnameOverride: true
                  key: true
                  keyRef: {additionalProperties: false, properties: {key: true, name: true}}
                  name: true
                  port: true
                  secret: {additionalProperties: false, properties: {key: true, name: true}}
                  service: {additionalProperties: false, properties: {port: true, servicePort: true}}
              name: true
              nameOverride: true
              namespaceOverride: true
              port: true
              service:
                additionalProperties: false
                properties:
                  extraArgs:
                    additionalProperties: false
                    properties: {http.pathPrefix: true, httpListenAddr: true, tls: true}
                  fullnameOverride: true
                  name: true
                  port: true
                  service: {additionalProperties: false, properties: {port: true, servicePort: true}}
                  servicePort: true
              serviceAccount:
                additionalProperties: false
                properties:
                  create: true
                  extraArgs:
                    additionalProperties: false
                    properties: {http.pathPrefix: true, httpListenAddr: true, tls: true}
                  fullnameOverride: true
                  name: true
                  port: true
                  service: {additionalProperties: false, properties: {port: true, servicePort: true}}
              unitTest: boolean
          watchNamespaces: array
        type: object
    type: object
  virtualprivatecloud-application/virtualprivatecloud-rd: {additionalProperties: false, type: object}
  vm-default-images/vm-default-images:
    properties:
      images:
        items:
          properties:
            architecture: string
            description: string
            name: string
            os: {properties: {family: string, name: string, version: string}, type: object}
            storage: string
            storageClass: true
            url: string
          type: object
        type: array
      storageClass: string
    type: object
  vm-disk-application/vm-disk-rd: {additionalProperties: false, type: object}
  vm-instance-application/vm-instance-rd: {additionalProperties: false, type: object}
  vpn-application/vpn-rd: {additionalProperties: false, type: object}
