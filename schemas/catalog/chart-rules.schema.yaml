# What each chart's values.schema.json demands.
# Written by `python3 -m tools.generate cozystack`. docs/upstream.md describes the form.
# The facts come from the Cozystack project and the charts that it ships (Apache-2.0).
x-data:
  bootbox/bootbox: true
  capi-operator/capi-operator: true
  cert-manager/cert-manager: true
  etcd-operator/etcd-operator: {is: true, until: 1.5.4}
  external-dns/external-dns: true
  external-secrets-operator/external-secrets-operator: true
  kuberture/kuberture: {is: true, since: 1.5.0}
  metallb/metallb: true
  networking/cilium: true
  postgres-operator/postgres-operator: true
  reloader/reloader: true
  velero/velero: true
$defs:
  bootbox/bootbox:
    properties:
      smee:
        properties:
          http:
            properties:
              trustedProxies:
                items:
                  anyOf:
                    - {pattern: "^([0-9]{1,3}\\.){3}[0-9]{1,3}(/([0-9]|[1-2][0-9]|3[0-2]))?$"}
                    -
                      pattern: "^s*((([0-9A-Fa-f]{1,4}:){7}([0-9A-Fa-f]{1,4}|:))|(([0-9A-Fa-f]{1,4}:){6}(:[0-9A-Fa-f]{1,4}|((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3})|:))|(([0-9A-Fa-f]{1,4}:){5}(((:[0-9A-Fa-f]{1,4}){1,2})|:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3})|:))|(([0-9A-Fa-f]{1,4}:){4}(((:[0-9A-Fa-f]{1,4}){1,3})|((:[0-9A-Fa-f]{1,4})?:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:))|(([0-9A-Fa-f]{1,4}:){3}(((:[0-9A-Fa-f]{1,4}){1,4})|((:[0-9A-Fa-f]{1,4}){0,2}:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:))|(([0-9A-Fa-f]{1,4}:){2}(((:[0-9A-Fa-f]{1,4}){1,5})|((:[0-9A-Fa-f]{1,4}){0,3}:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:))|(([0-9A-Fa-f]{1,4}:){1}(((:[0-9A-Fa-f]{1,4}){1,6})|((:[0-9A-Fa-f]{1,4}){0,4}:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:))|(:(((:[0-9A-Fa-f]{1,4}){1,7})|((:[0-9A-Fa-f]{1,4}){0,5}:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:)))(%.+)?s*(/([0-9]|[1-9][0-9]|1[0-1][0-9]|12[0-8]))?$"
                  type: string
                type: array
            type: object
          rbac:
            properties:
              bindingName: {type: string}
              name: {type: string}
              type: {enum: [Role, ClusterRole], type: string}
            type: object
        type: object
  capi-operator/capi-operator:
    properties:
      cluster-api-operator:
        properties:
          addon: {anyOf: [{type: object}, {type: "null"}], type: object}
          bootstrap: {anyOf: [{type: object}, {type: "null"}], type: object}
          controlPlane: {anyOf: [{type: object}, {type: "null"}], type: object}
          core: {anyOf: [{type: object}, {type: "null"}]}
          infrastructure: {anyOf: [{type: object}, {type: "null"}], type: object}
          ipam: {anyOf: [{type: object}, {type: "null"}], type: object}
        type: object
  cert-manager/cert-manager:
    properties:
      cert-manager:
        additionalProperties: false
        properties:
          acmesolver:
            additionalProperties: false
            properties:
              image:
                additionalProperties: false
                properties:
                  digest: {type: string}
                  name: {type: string}
                  pullPolicy: {type: string}
                  registry: {type: string}
                  repository: {type: string}
                  tag: {type: string}
                type: object
            type: object
          affinity: {type: object}
          approveSignerNames: {type: array}
          automountServiceAccountToken: {type: boolean}
          cainjector:
            additionalProperties: false
            properties:
              affinity: {type: object}
              automountServiceAccountToken: {type: boolean}
              config: {type: object}
              containerSecurityContext: {type: object}
              deploymentAnnotations: {type: object}
              enableServiceLinks: {type: boolean}
              enabled: {type: boolean}
              extraArgs: {type: array}
              extraEnv: {type: array}
              featureGates: {type: string}
              image:
                additionalProperties: false
                properties:
                  digest: {type: string}
                  name: {type: string}
                  pullPolicy: {type: string}
                  registry: {type: string}
                  repository: {type: string}
                  tag: {type: string}
                type: object
              networkPolicy:
                additionalProperties: false
                properties: {egress: {type: array}, enabled: {type: boolean}, ingress: {type: array}}
                type: object
              nodeSelector: {type: object}
              podAnnotations: {type: object}
              podDisruptionBudget:
                additionalProperties: false
                properties:
                  enabled: {type: boolean}
                  maxUnavailable: {}
                  minAvailable: {}
                  unhealthyPodEvictionPolicy: {type: string}
                type: object
              podLabels: {type: object}
              replicaCount: {type: number}
              resources: {type: object}
              securityContext: {type: object}
              serviceAccount:
                additionalProperties: false
                properties:
                  annotations: {type: object}
                  automountServiceAccountToken: {type: boolean}
                  create: {type: boolean}
                  labels: {type: object}
                  name: {type: string}
                type: object
              serviceAnnotations: {type: object}
              serviceLabels: {type: object}
              strategy: {type: object}
              tolerations: {type: array}
              topologySpreadConstraints: {type: array}
              volumeMounts: {type: array}
              volumes: {type: array}
            type: object
          clusterResourceNamespace: {type: string}
          config: {type: object}
          containerSecurityContext: {type: object}
          crds:
            additionalProperties: false
            properties: {enabled: {type: boolean}, keep: {type: boolean}}
            type: object
          creator: {type: string}
          deploymentAnnotations: {type: object}
          disableAutoApproval: {type: boolean}
          dns01RecursiveNameservers: {type: string}
          dns01RecursiveNameserversOnly: {type: boolean}
          enableCertificateOwnerRef: {type: boolean}
          enableServiceLinks: {type: boolean}
          enabled: {type: boolean}
          extraArgs: {type: array}
          extraContainers: {type: array}
          extraEnv: {type: array}
          extraObjects: {type: array}
          featureGates: {type: string}
          fullnameOverride: {type: string}
          global:
            properties:
              commonLabels: {type: object}
              hostUsers: {type: boolean}
              imagePullSecrets: {type: array}
              leaderElection:
                properties:
                  leaseDuration: {type: string}
                  namespace: {type: string}
                  renewDeadline: {type: string}
                  retryPeriod: {type: string}
                type: object
              logLevel: {type: number}
              nodeSelector: {type: object}
              podSecurityPolicy:
                properties: {enabled: {type: boolean}, useAppArmor: {type: boolean}}
                type: object
              priorityClassName: {type: string}
              rbac:
                properties: {aggregateClusterRoles: {type: boolean}, create: {type: boolean}}
                type: object
              revisionHistoryLimit: {type: number}
            type: object
          hostAliases: {type: array}
          http_proxy: {type: string}
          https_proxy: {type: string}
          image:
            additionalProperties: false
            properties:
              digest: {type: string}
              name: {type: string}
              pullPolicy: {type: string}
              registry: {type: string}
              repository: {type: string}
              tag: {type: string}
            type: object
          imageNamespace: {type: string}
          imageRegistry: {type: string}
          ingressShim:
            additionalProperties: false
            properties:
              defaultIssuerGroup: {type: string}
              defaultIssuerKind: {type: string}
              defaultIssuerName: {type: string}
            type: object
          installCRDs: {type: boolean}
          livenessProbe: {type: object}
          maxConcurrentChallenges: {type: number}
          nameOverride: {type: string}
          namespace: {type: string}
          networkPolicy:
            additionalProperties: false
            properties: {egress: {type: array}, enabled: {type: boolean}, ingress: {type: array}}
            type: object
          no_proxy: {type: string}
          nodeSelector: {type: object}
          podAnnotations: {type: object}
          podDisruptionBudget:
            additionalProperties: false
            properties:
              enabled: {type: boolean}
              maxUnavailable: {}
              minAvailable: {}
              unhealthyPodEvictionPolicy: {type: string}
            type: object
          podDnsConfig: {type: object}
          podDnsPolicy: {type: string}
          podLabels: {type: object}
          prometheus:
            additionalProperties: false
            properties:
              enabled: {type: boolean}
              podmonitor:
                additionalProperties: false
                properties:
                  annotations: {type: object}
                  enabled: {type: boolean}
                  endpointAdditionalProperties: {type: object}
                  honorLabels: {type: boolean}
                  interval: {type: string}
                  labels: {type: object}
                  namespace: {type: string}
                  path: {type: string}
                  prometheusInstance: {type: string}
                  scrapeTimeout: {type: string}
                type: object
              servicemonitor:
                additionalProperties: false
                properties:
                  annotations: {type: object}
                  enabled: {type: boolean}
                  endpointAdditionalProperties: {type: object}
                  honorLabels: {type: boolean}
                  interval: {type: string}
                  labels: {type: object}
                  namespace: {type: string}
                  path: {type: string}
                  prometheusInstance: {type: string}
                  scrapeTimeout: {type: string}
                  targetPort: {}
                type: object
            type: object
          replicaCount: {type: number}
          resources: {type: object}
          securityContext: {type: object}
          serviceAccount:
            additionalProperties: false
            properties:
              annotations: {type: object}
              automountServiceAccountToken: {type: boolean}
              create: {type: boolean}
              labels: {type: object}
              name: {type: string}
            type: object
          serviceAnnotations: {type: object}
          serviceIPFamilies: {type: array}
          serviceIPFamilyPolicy: {type: string}
          serviceLabels: {type: object}
          startupapicheck:
            additionalProperties: false
            properties:
              affinity: {type: object}
              automountServiceAccountToken: {type: boolean}
              backoffLimit: {type: number}
              containerSecurityContext: {type: object}
              enableServiceLinks: {type: boolean}
              enabled: {type: boolean}
              extraArgs: {type: array}
              extraEnv: {type: array}
              image:
                additionalProperties: false
                properties:
                  digest: {type: string}
                  name: {type: string}
                  pullPolicy: {type: string}
                  registry: {type: string}
                  repository: {type: string}
                  tag: {type: string}
                type: object
              jobAnnotations: {type: object}
              nodeSelector: {type: object}
              podAnnotations: {type: object}
              podLabels: {type: object}
              rbac: {additionalProperties: false, properties: {annotations: {type: object}}, type: object}
              resources: {type: object}
              securityContext: {type: object}
              serviceAccount:
                additionalProperties: false
                properties:
                  annotations: {type: object}
                  automountServiceAccountToken: {type: boolean}
                  create: {type: boolean}
                  labels: {type: object}
                  name: {type: string}
                type: object
              timeout: {type: string}
              tolerations: {type: array}
              volumeMounts: {type: array}
              volumes: {type: array}
            type: object
          strategy: {type: object}
          tolerations: {type: array}
          topologySpreadConstraints: {type: array}
          volumeMounts: {type: array}
          volumes: {type: array}
          webhook:
            additionalProperties: false
            properties:
              affinity: {type: object}
              apiserverClientCertSubjects: {type: string}
              automountServiceAccountToken: {type: boolean}
              clientCAFile: {type: string}
              config: {type: object}
              containerSecurityContext: {type: object}
              deploymentAnnotations: {type: object}
              enableClientVerification: {type: boolean}
              enableServiceLinks: {type: boolean}
              extraArgs: {type: array}
              extraEnv: {type: array}
              featureGates: {type: string}
              hostNetwork: {type: boolean}
              image:
                additionalProperties: false
                properties:
                  digest: {type: string}
                  name: {type: string}
                  pullPolicy: {type: string}
                  registry: {type: string}
                  repository: {type: string}
                  tag: {type: string}
                type: object
              livenessProbe: {type: object}
              loadBalancerIP: {type: string}
              mutatingWebhookConfiguration:
                additionalProperties: false
                properties: {namespaceSelector: {type: object}}
                type: object
              mutatingWebhookConfigurationAnnotations: {type: object}
              networkPolicy:
                additionalProperties: false
                properties: {egress: {type: array}, enabled: {type: boolean}, ingress: {type: array}}
                type: object
              nodeSelector: {type: object}
              podAnnotations: {type: object}
              podDisruptionBudget:
                additionalProperties: false
                properties:
                  enabled: {type: boolean}
                  maxUnavailable: {}
                  minAvailable: {}
                  unhealthyPodEvictionPolicy: {type: string}
                type: object
              podLabels: {type: object}
              readinessProbe: {type: object}
              replicaCount: {type: number}
              resources: {type: object}
              securePort: {type: number}
              securityContext: {type: object}
              serviceAccount:
                additionalProperties: false
                properties:
                  annotations: {type: object}
                  automountServiceAccountToken: {type: boolean}
                  create: {type: boolean}
                  labels: {type: object}
                  name: {type: string}
                type: object
              serviceAnnotations: {type: object}
              serviceIPFamilies: {type: array}
              serviceIPFamilyPolicy: {type: string}
              serviceLabels: {type: object}
              serviceType: {type: string}
              strategy: {type: object}
              timeoutSeconds: {type: number}
              tolerations: {type: array}
              topologySpreadConstraints: {type: array}
              url: {type: object}
              validatingWebhookConfiguration:
                additionalProperties: false
                properties: {namespaceSelector: {type: object}}
                type: object
              validatingWebhookConfigurationAnnotations: {type: object}
              volumeMounts: {type: array}
              volumes: {type: array}
            type: object
        type: object
  etcd-operator/etcd-operator:
    until: 1.5.4
    properties:
      etcd-operator:
        properties:
          affinity: {type: object}
          etcdOperator:
            properties:
              args: {items: {type: string}, type: array}
              envVars: {type: object}
              image:
                properties: {pullPolicy: {type: string}, repository: {type: string}, tag: {type: string}}
                type: object
              livenessProbe:
                properties:
                  httpGet: {properties: {path: {type: string}, port: {type: integer}}, type: object}
                  initialDelaySeconds: {type: integer}
                  periodSeconds: {type: integer}
                type: object
              readinessProbe:
                properties:
                  httpGet: {properties: {path: {type: string}, port: {type: integer}}, type: object}
                  initialDelaySeconds: {type: integer}
                  periodSeconds: {type: integer}
                type: object
              resources:
                properties:
                  limits: {properties: {cpu: {type: string}, memory: {type: string}}, type: object}
                  requests: {properties: {cpu: {type: string}, memory: {type: string}}, type: object}
                type: object
              securityContext:
                properties:
                  allowPrivilegeEscalation: {type: boolean}
                  capabilities: {properties: {drop: {items: {type: string}, type: array}}, type: object}
                type: object
              service: {properties: {port: {type: integer}, type: {type: string}}, type: object}
              vpa:
                properties:
                  enabled: {type: boolean}
                  maxAllowed: {properties: {cpu: {type: string}, memory: {type: string}}, type: object}
                  minAllowed: {properties: {cpu: {type: string}, memory: {type: string}}, type: object}
                type: object
            type: object
          fullnameOverride: {type: string}
          imagePullSecrets: {type: array}
          kubeRbacProxy:
            properties:
              args: {items: {type: string}, type: array}
              image:
                properties: {pullPolicy: {type: string}, repository: {type: string}, tag: {type: string}}
                type: object
              livenessProbe: {type: object}
              readinessProbe: {type: object}
              resources:
                properties:
                  limits: {properties: {cpu: {type: string}, memory: {type: string}}, type: object}
                  requests: {properties: {cpu: {type: string}, memory: {type: string}}, type: object}
                type: object
              securityContext:
                properties:
                  allowPrivilegeEscalation: {type: boolean}
                  capabilities: {properties: {drop: {items: {type: string}, type: array}}, type: object}
                type: object
              service: {properties: {port: {type: integer}, type: {type: string}}, type: object}
              vpa:
                properties:
                  enabled: {type: boolean}
                  maxAllowed: {properties: {cpu: {type: string}, memory: {type: string}}, type: object}
                  minAllowed: {properties: {cpu: {type: string}, memory: {type: string}}, type: object}
                type: object
            type: object
          kubernetesClusterDomain: {type: string}
          nameOverride: {type: string}
          nodeSelector: {type: object}
          podAnnotations: {type: object}
          podLabels: {type: object}
          podSecurityContext: {type: object}
          replicaCount: {type: integer}
          serviceAccount: {properties: {annotations: {type: object}, create: {type: boolean}}, type: object}
          tolerations: {type: array}
          vpa: {properties: {updatePolicy: {type: string}}, type: object}
        type: object
  external-dns/external-dns:
    properties:
      external-dns:
        properties:
          affinity: {type: object}
          annotationFilter: {type: [string, "null"]}
          annotationPrefix: {type: [string, "null"]}
          automountServiceAccountToken: {type: boolean}
          commonLabels: {type: object}
          deploymentAnnotations: {type: object}
          deploymentStrategy:
            properties: {type: {enum: [Recreate, RollingUpdate], type: string}}
            type: object
          dnsConfig: {type: [object, "null"]}
          dnsPolicy: {type: [string, "null"]}
          domainFilters: {type: array}
          enabled: {type: [boolean, "null"]}
          env: {type: array}
          excludeDomains: {type: array}
          extraArgs: {items: {type: string}, type: [array, "null", object]}
          extraContainers: {type: array}
          extraVolumeMounts: {type: array}
          extraVolumes: {type: array}
          fullnameOverride: {type: [string, "null"]}
          gatewayNamespace: {type: [string, "null"]}
          global: {properties: {imagePullSecrets: {items: {type: object}, type: array}}, type: object}
          image:
            additionalProperties: false
            properties:
              pullPolicy: {enum: [IfNotPresent, Always], type: string}
              repository: {type: string}
              tag: {type: [string, "null"]}
            type: object
          imagePullSecrets: {items: {type: object}, type: array}
          initContainers: {type: array}
          interval: {type: string}
          labelFilter: {type: [string, "null"]}
          livenessProbe:
            properties:
              failureThreshold: {type: integer}
              httpGet: {properties: {path: {type: string}, port: {type: string}}, type: object}
              initialDelaySeconds: {type: integer}
              periodSeconds: {type: integer}
              successThreshold: {type: integer}
              timeoutSeconds: {type: integer}
            type: object
          logFormat: {enum: [text, json], type: string}
          logLevel: {enum: [panic, debug, info, warning, error, fatal], type: string}
          managedRecordTypes: {items: {type: string}, type: [array, "null"]}
          nameOverride: {type: [string, "null"]}
          namespaced: {type: boolean}
          nodeSelector: {type: object}
          podAnnotations: {type: object}
          podLabels: {type: object}
          podSecurityContext:
            properties:
              fsGroup: {type: integer}
              runAsNonRoot: {type: boolean}
              seccompProfile: {properties: {type: {type: string}}, type: object}
            type: object
          policy: {enum: [create-only, sync, upsert-only], type: string}
          priorityClassName: {type: [string, "null"]}
          provider:
            properties:
              name: {type: string}
              webhook:
                properties:
                  args: {type: array}
                  env: {type: array}
                  extraVolumeMounts: {type: array}
                  image:
                    properties:
                      pullPolicy: {type: string}
                      repository: {type: [string, "null"]}
                      tag: {type: [string, "null"]}
                    type: object
                  limits: {properties: {cpu: {type: string}, memory: {type: string}}, type: object}
                  livenessProbe:
                    properties:
                      failureThreshold: {type: [integer, "null"]}
                      httpGet:
                        properties: {path: {type: [string, "null"]}, port: {type: [integer, string]}}
                        type: object
                      initialDelaySeconds: {type: [integer, "null"]}
                      periodSeconds: {type: [integer, "null"]}
                      successThreshold: {type: [integer, "null"]}
                      timeoutSeconds: {type: [integer, "null"]}
                    type: object
                  readinessProbe:
                    properties:
                      failureThreshold: {type: [integer, "null"]}
                      httpGet:
                        properties: {path: {type: [string, "null"]}, port: {type: [integer, string]}}
                        type: object
                      initialDelaySeconds: {type: [integer, "null"]}
                      periodSeconds: {type: [integer, "null"]}
                      successThreshold: {type: [integer, "null"]}
                      timeoutSeconds: {type: [integer, "null"]}
                    type: object
                  requests: {properties: {cpu: {type: string}, memory: {type: string}}, type: object}
                  resources: {type: object}
                  securityContext: {type: object}
                  service: {properties: {port: {type: integer}}, type: object}
                  serviceMonitor:
                    properties:
                      bearerTokenFile: {type: [string, "null"]}
                      interval: {type: [string, "null"]}
                      metricRelabelings: {type: array}
                      relabelings: {type: array}
                      scheme: {type: [string, "null"]}
                      scrapeTimeout: {type: [string, "null"]}
                      tlsConfig: {type: object}
                    type: object
                type: object
            type: [object, string]
          rbac: {properties: {additionalPermissions: {type: array}, create: {type: boolean}}, type: object}
          readinessProbe:
            properties:
              failureThreshold: {type: integer}
              httpGet: {properties: {path: {type: string}, port: {type: string}}, type: object}
              initialDelaySeconds: {type: integer}
              periodSeconds: {type: integer}
              successThreshold: {type: integer}
              timeoutSeconds: {type: integer}
            type: object
          registry: {enum: [txt, aws-sd, dynamodb, noop], type: string}
          resources:
            properties:
              limits: {properties: {cpu: {type: string}, memory: {type: string}}, type: object}
              requests: {properties: {cpu: {type: string}, memory: {type: string}}, type: object}
            type: object
          revisionHistoryLimit: {minimum: 0, type: [integer, "null"]}
          secretConfiguration:
            properties:
              data: {type: object}
              enabled: {type: boolean}
              mountPath: {type: [string, "null"]}
              subPath: {type: [string, "null"]}
            type: object
          securityContext:
            properties:
              allowPrivilegeEscalation: {type: boolean}
              capabilities: {properties: {drop: {items: {type: string}, type: array}}, type: object}
              privileged: {type: boolean}
              readOnlyRootFilesystem: {type: boolean}
              runAsGroup: {type: integer}
              runAsNonRoot: {type: boolean}
              runAsUser: {type: integer}
            type: object
          service:
            properties:
              annotations: {type: object}
              ipFamilies: {items: {enum: [IPv4, IPv6], type: string}, type: [array, "null"]}
              ipFamilyPolicy: {enum: [SingleStack, PreferDualStack, RequireDualStack], type: [string, "null"]}
              port: {minimum: 0, type: integer}
            type: object
          serviceAccount:
            properties:
              annotations: {type: object}
              automountServiceAccountToken: {type: boolean}
              create: {type: boolean}
              labels: {type: object}
              name: {type: [string, "null"]}
            type: object
          serviceMonitor:
            properties:
              additionalLabels: {type: object}
              annotations: {type: object}
              bearerTokenFile: {type: [string, "null"]}
              enabled: {type: boolean}
              interval: {type: [string, "null"]}
              metricRelabelings: {type: array}
              namespace: {type: [string, "null"]}
              relabelings: {type: array}
              scheme: {type: [string, "null"]}
              scrapeTimeout: {type: [string, "null"]}
              targetLabels: {type: array}
              tlsConfig: {type: object}
            type: object
          shareProcessNamespace: {type: boolean}
          sources: {items: {type: string}, type: array}
          terminationGracePeriodSeconds: {type: [integer, "null"]}
          tolerations: {type: array}
          topologySpreadConstraints: {type: array}
          triggerLoopOnEvent: {type: boolean}
          txtOwnerId: {type: [string, "null"]}
          txtPrefix: {type: [string, "null"]}
          txtSuffix: {type: [string, "null"]}
        type: object
  external-secrets-operator/external-secrets-operator:
    properties:
      external-secrets:
        properties:
          affinity: {type: object}
          bitwarden-sdk-server: {properties: {enabled: {type: boolean}}, type: object}
          certController:
            properties:
              affinity: {type: object}
              create: {type: boolean}
              deploymentAnnotations: {type: object}
              extraArgs: {type: object}
              extraEnv: {type: array}
              extraVolumeMounts: {type: array}
              extraVolumes: {type: array}
              fullnameOverride: {type: string}
              hostNetwork: {type: boolean}
              image:
                properties:
                  flavour: {type: string}
                  pullPolicy: {type: string}
                  repository: {type: string}
                  tag: {type: string}
                type: object
              imagePullSecrets: {type: array}
              log: {properties: {level: {type: string}, timeEncoding: {type: string}}, type: object}
              metrics:
                properties:
                  listen: {properties: {port: {type: integer}}, type: object}
                  service:
                    properties: {annotations: {type: object}, enabled: {type: boolean}, port: {type: integer}}
                    type: object
                type: object
              nameOverride: {type: string}
              nodeSelector: {type: object}
              podAnnotations: {type: object}
              podDisruptionBudget:
                properties: {enabled: {type: boolean}, minAvailable: {type: integer}}
                type: object
              podLabels: {type: object}
              podSecurityContext: {properties: {enabled: {type: boolean}}, type: object}
              priorityClassName: {type: string}
              rbac: {properties: {create: {type: boolean}}, type: object}
              readinessProbe: {properties: {address: {type: string}, port: {type: integer}}, type: object}
              replicaCount: {type: integer}
              requeueInterval: {type: string}
              resources: {type: object}
              revisionHistoryLimit: {type: integer}
              securityContext:
                properties:
                  allowPrivilegeEscalation: {type: boolean}
                  capabilities: {properties: {drop: {items: {type: string}, type: array}}, type: object}
                  enabled: {type: boolean}
                  readOnlyRootFilesystem: {type: boolean}
                  runAsNonRoot: {type: boolean}
                  runAsUser: {type: integer}
                  seccompProfile: {properties: {type: {type: string}}, type: object}
                type: object
              serviceAccount:
                properties:
                  annotations: {type: object}
                  automount: {type: boolean}
                  create: {type: boolean}
                  extraLabels: {type: object}
                  name: {type: string}
                type: object
              tolerations: {type: array}
              topologySpreadConstraints: {type: array}
            type: object
          commonLabels: {type: object}
          concurrent: {type: integer}
          controllerClass: {type: string}
          crds:
            properties:
              annotations: {type: object}
              conversion: {properties: {enabled: {type: boolean}}, type: object}
              createClusterExternalSecret: {type: boolean}
              createClusterSecretStore: {type: boolean}
              createPushSecret: {type: boolean}
            type: object
          createOperator: {type: boolean}
          deploymentAnnotations: {type: object}
          dnsConfig: {type: object}
          dnsPolicy: {type: string}
          extendedMetricLabels: {type: boolean}
          extraArgs: {type: object}
          extraContainers: {type: array}
          extraEnv: {type: array}
          extraObjects: {type: array}
          extraVolumeMounts: {type: array}
          extraVolumes: {type: array}
          fullnameOverride: {type: string}
          global:
            properties:
              affinity: {type: object}
              compatibility:
                properties: {openshift: {properties: {adaptSecurityContext: {type: string}}, type: object}}
                type: object
              nodeSelector: {type: object}
              tolerations: {type: array}
              topologySpreadConstraints: {type: array}
            type: object
          hostNetwork: {type: boolean}
          image:
            properties:
              flavour: {type: string}
              pullPolicy: {type: string}
              repository: {type: string}
              tag: {type: string}
            type: object
          imagePullSecrets: {type: array}
          installCRDs: {type: boolean}
          leaderElect: {type: boolean}
          log: {properties: {level: {type: string}, timeEncoding: {type: string}}, type: object}
          metrics:
            properties:
              listen: {properties: {port: {type: integer}}, type: object}
              service:
                properties: {annotations: {type: object}, enabled: {type: boolean}, port: {type: integer}}
                type: object
            type: object
          nameOverride: {type: string}
          namespaceOverride: {type: string}
          nodeSelector: {type: object}
          podAnnotations: {type: object}
          podDisruptionBudget:
            properties: {enabled: {type: boolean}, minAvailable: {type: integer}}
            type: object
          podLabels: {type: object}
          podSecurityContext: {properties: {enabled: {type: boolean}}, type: object}
          podSpecExtra: {type: object}
          priorityClassName: {type: string}
          processClusterExternalSecret: {type: boolean}
          processClusterStore: {type: boolean}
          processPushSecret: {type: boolean}
          rbac:
            properties:
              create: {type: boolean}
              servicebindings: {properties: {create: {type: boolean}}, type: object}
            type: object
          replicaCount: {type: integer}
          resources: {type: object}
          revisionHistoryLimit: {type: integer}
          scopedNamespace: {type: string}
          scopedRBAC: {type: boolean}
          securityContext:
            properties:
              allowPrivilegeEscalation: {type: boolean}
              capabilities: {properties: {drop: {items: {type: string}, type: array}}, type: object}
              enabled: {type: boolean}
              readOnlyRootFilesystem: {type: boolean}
              runAsNonRoot: {type: boolean}
              runAsUser: {type: integer}
              seccompProfile: {properties: {type: {type: string}}, type: object}
            type: object
          service: {properties: {ipFamilies: {type: array}, ipFamilyPolicy: {type: string}}, type: object}
          serviceAccount:
            properties:
              annotations: {type: object}
              automount: {type: boolean}
              create: {type: boolean}
              extraLabels: {type: object}
              name: {type: string}
            type: object
          serviceMonitor:
            properties:
              additionalLabels: {type: object}
              enabled: {type: boolean}
              honorLabels: {type: boolean}
              interval: {type: string}
              metricRelabelings: {type: array}
              namespace: {type: string}
              relabelings: {type: array}
              scrapeTimeout: {type: string}
            type: object
          tolerations: {type: array}
          topologySpreadConstraints: {type: array}
          webhook:
            properties:
              affinity: {type: object}
              certCheckInterval: {type: string}
              certDir: {type: string}
              certManager:
                properties:
                  addInjectorAnnotations: {type: boolean}
                  cert:
                    properties:
                      annotations: {type: object}
                      create: {type: boolean}
                      duration: {type: string}
                      issuerRef:
                        properties: {group: {type: string}, kind: {type: string}, name: {type: string}}
                        type: object
                      renewBefore: {type: string}
                    type: object
                  enabled: {type: boolean}
                type: object
              create: {type: boolean}
              deploymentAnnotations: {type: object}
              extraArgs: {type: object}
              extraEnv: {type: array}
              extraVolumeMounts: {type: array}
              extraVolumes: {type: array}
              failurePolicy: {type: string}
              fullnameOverride: {type: string}
              hostNetwork: {type: boolean}
              image:
                properties:
                  flavour: {type: string}
                  pullPolicy: {type: string}
                  repository: {type: string}
                  tag: {type: string}
                type: object
              imagePullSecrets: {type: array}
              log: {properties: {level: {type: string}, timeEncoding: {type: string}}, type: object}
              lookaheadInterval: {type: string}
              metrics:
                properties:
                  listen: {properties: {port: {type: integer}}, type: object}
                  service:
                    properties: {annotations: {type: object}, enabled: {type: boolean}, port: {type: integer}}
                    type: object
                type: object
              nameOverride: {type: string}
              nodeSelector: {type: object}
              podAnnotations: {type: object}
              podDisruptionBudget:
                properties: {enabled: {type: boolean}, minAvailable: {type: integer}}
                type: object
              podLabels: {type: object}
              podSecurityContext: {properties: {enabled: {type: boolean}}, type: object}
              port: {type: integer}
              priorityClassName: {type: string}
              rbac: {properties: {create: {type: boolean}}, type: object}
              readinessProbe: {properties: {address: {type: string}, port: {type: integer}}, type: object}
              replicaCount: {type: integer}
              resources: {type: object}
              revisionHistoryLimit: {type: integer}
              secretAnnotations: {type: object}
              securityContext:
                properties:
                  allowPrivilegeEscalation: {type: boolean}
                  capabilities: {properties: {drop: {items: {type: string}, type: array}}, type: object}
                  enabled: {type: boolean}
                  readOnlyRootFilesystem: {type: boolean}
                  runAsNonRoot: {type: boolean}
                  runAsUser: {type: integer}
                  seccompProfile: {properties: {type: {type: string}}, type: object}
                type: object
              serviceAccount:
                properties:
                  annotations: {type: object}
                  automount: {type: boolean}
                  create: {type: boolean}
                  extraLabels: {type: object}
                  name: {type: string}
                type: object
              tolerations: {type: array}
              topologySpreadConstraints: {type: array}
            type: object
        type: object
  kuberture/kuberture:
    since: 1.5.0
    properties:
      kuberture:
        properties:
          affinity: {type: object}
          config:
            properties:
              healthProbeBindAddress: {type: string}
              metricsBindAddress: {type: string}
              outputs:
                items:
                  properties:
                    addressSource:
                      enum: [endpointslice, node-internal, node-external, node-public]
                      type: string
                    addressType: {enum: [IPv4, IPv6], type: string}
                    annotationPrefix: {pattern: /$, type: string}
                    hostname: {items: {minLength: 1, type: string}, type: array}
                    name: {minLength: 1, type: string}
                    recordTTL: {maximum: 86400, minimum: 0, type: integer}
                    serviceName: {pattern: "^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$", type: string}
                  type: object
                type: array
              source:
                properties:
                  namespace: {pattern: "^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$", type: string}
                  serviceName: {pattern: "^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$", type: string}
                type: object
            type: object
          fullnameOverride: {type: string}
          image:
            properties:
              pullPolicy: {enum: [Always, IfNotPresent, Never], type: string}
              repository: {type: string}
              tag: {type: string}
            type: object
          imagePullSecrets: {items: {properties: {name: {type: string}}, type: object}, type: array}
          nameOverride: {type: string}
          networkPolicy: {properties: {enabled: {type: boolean}}, type: object}
          nodeSelector: {type: object}
          pdb: {properties: {minAvailable: {minimum: 0, type: integer}}, type: object}
          podAnnotations: {type: object}
          podLabels: {type: object}
          replicaCount: {minimum: 1, type: integer}
          resources: {properties: {limits: {type: object}, requests: {type: object}}, type: object}
          revisionHistoryLimit: {minimum: 0, type: integer}
          service:
            properties:
              port: {maximum: 65535, minimum: 1, type: integer}
              type: {enum: [ClusterIP, NodePort, LoadBalancer], type: string}
            type: object
          serviceAccount:
            properties: {annotations: {type: object}, create: {type: boolean}, name: {type: string}}
            type: object
          serviceMonitor:
            properties:
              additionalLabels: {type: object}
              enabled: {type: boolean}
              interval: {type: string}
              scrapeTimeout: {type: string}
            type: object
          tolerations: {type: array}
        type: object
  metallb/metallb:
    properties:
      metallb:
        properties:
          configInLine: {type: object}
          controller:
            allOf:
              -
                properties:
                  affinity: {type: object}
                  enabled: {type: boolean}
                  image:
                    properties:
                      pullPolicy:
                        anyOf: [{type: "null"}, {enum: [Always, IfNotPresent, Never], type: string}]
                      repository: {type: string}
                      tag: {anyOf: [{type: string}, {type: "null"}]}
                    type: object
                  livenessProbe:
                    properties:
                      enabled: {type: boolean}
                      failureThreshold: {type: integer}
                      initialDelaySeconds: {type: integer}
                      periodSeconds: {type: integer}
                      successThreshold: {type: integer}
                      timeoutSeconds: {type: integer}
                    type: object
                  logLevel: {enum: [all, debug, info, warn, error, none], type: string}
                  nodeSelector: {type: object}
                  podAnnotations: {type: object}
                  priorityClassName: {type: string}
                  readinessProbe:
                    properties:
                      enabled: {type: boolean}
                      failureThreshold: {type: integer}
                      initialDelaySeconds: {type: integer}
                      periodSeconds: {type: integer}
                      successThreshold: {type: integer}
                      timeoutSeconds: {type: integer}
                    type: object
                  resources: {type: object}
                  runtimeClassName: {type: string}
                  serviceAccount:
                    properties: {annotations: {type: object}, create: {type: boolean}, name: {type: string}}
                    type: object
                  tolerations: {items: {type: object}, type: array}
                type: object
              -
                properties:
                  command: {type: string}
                  extraContainers: {items: {type: object}, type: array}
                  strategy: {properties: {type: {type: string}}, type: object}
                  webhookMode: {type: string}
                type: object
          crds:
            properties:
              enabled: {type: boolean}
              validationFailurePolicy: {enum: [Ignore, Fail], type: string}
            type: object
          frr-k8s:
            since: 1.5.0
            properties:
              frrk8s:
                allOf:
                  -
                    properties:
                      affinity: {type: object}
                      enabled: {type: boolean}
                      image:
                        properties:
                          pullPolicy:
                            anyOf: [{type: "null"}, {enum: [Always, IfNotPresent, Never], type: string}]
                          repository: {type: string}
                          tag: {anyOf: [{type: string}, {type: "null"}]}
                        type: object
                      livenessProbe:
                        properties:
                          enabled: {type: boolean}
                          failureThreshold: {type: integer}
                          initialDelaySeconds: {type: integer}
                          periodSeconds: {type: integer}
                          successThreshold: {type: integer}
                          timeoutSeconds: {type: integer}
                        type: object
                      logLevel: {enum: [all, debug, info, warn, error, none], type: string}
                      nodeSelector: {type: object}
                      podAnnotations: {type: object}
                      priorityClassName: {type: string}
                      readinessProbe:
                        properties:
                          enabled: {type: boolean}
                          failureThreshold: {type: integer}
                          initialDelaySeconds: {type: integer}
                          periodSeconds: {type: integer}
                          successThreshold: {type: integer}
                          timeoutSeconds: {type: integer}
                        type: object
                      resources: {type: object}
                      runtimeClassName: {type: string}
                      serviceAccount:
                        properties:
                          annotations: {type: object}
                          create: {type: boolean}
                          name: {type: string}
                        type: object
                      tolerations: {items: {type: object}, type: array}
                    type: object
                  -
                    properties:
                      command: {type: string}
                      strategy: {properties: {type: {type: string}}, type: object}
                      webhookMode: {type: string}
                    type: object
              fullNameOverride: {type: string}
              imagePullSecrets:
                items: {additionalProperties: false, properties: {name: {type: string}}, type: object}
                type: array
              nameOverride: {type: string}
              prometheus:
                properties:
                  namespace: {type: string}
                  rbacPrometheus: {type: boolean}
                  scrapeAnnotations: {type: boolean}
                  secureMetricsPort: {type: integer}
                  serviceAccount: {type: string}
                  serviceMonitor:
                    properties:
                      enabled: {type: boolean}
                      interval: {anyOf: [{type: integer}, {type: "null"}]}
                      jobLabel: {type: string}
                      metricRelabelings: {items: {type: object}, type: array}
                      relabelings: {items: {type: object}, type: array}
                    type: object
                type: object
              rbac: {properties: {create: {type: boolean}}, type: object}
              tls:
                properties:
                  cipherSuites: {type: string}
                  curvePreferences: {type: string}
                  metricsTLSSecret: {type: string}
                  minVersion: {type: string}
                type: object
            type: object
          fullNameOverride: {type: string}
          imagePullSecrets:
            items: {additionalProperties: false, properties: {name: {type: string}}, type: object}
            type: array
          loadBalancerClass: {type: string}
          nameOverride: {type: string}
          prometheus:
            properties:
              metricsPort: {type: integer}
              namespace: {type: string}
              podMonitor:
                properties:
                  additionalMonitors: {type: object}
                  enabled: {type: boolean}
                  interval: {anyOf: [{type: integer}, {type: "null"}]}
                  jobLabel: {type: string}
                  metricRelabelings: {items: {type: object}, type: array}
                  relabelings: {items: {type: object}, type: array}
                type: object
              prometheusRule:
                properties:
                  additionalMonitors: {type: object}
                  addressPoolExhausted:
                    properties: {enabled: {type: boolean}, labels: {type: object}}
                    type: object
                  addressPoolUsage:
                    properties:
                      enabled: {type: boolean}
                      thresholds:
                        items:
                          properties:
                            labels: {type: object}
                            percent: {maximum: 100, minimum: 0, type: integer}
                          type: object
                        type: array
                    type: object
                  bgpSessionDown:
                    properties: {enabled: {type: boolean}, labels: {type: object}}
                    type: object
                  configNotLoaded:
                    properties: {enabled: {type: boolean}, labels: {type: object}}
                    type: object
                  enabled: {type: boolean}
                  extraAlerts: {items: {type: object}, type: array}
                  staleConfig: {properties: {enabled: {type: boolean}, labels: {type: object}}, type: object}
                type: object
              rbacPrometheus: {type: boolean}
              rbacProxy:
                until: 1.4.6
                properties: {repository: {type: string}, tag: {type: string}}
                type: object
              scrapeAnnotations: {type: boolean}
              secureMetricsPort: {type: integer}
              serviceAccount: {type: string}
              serviceMonitor:
                properties:
                  enabled: {type: boolean}
                  interval: {anyOf: [{type: integer}, {type: "null"}]}
                  jobLabel: {type: string}
                  metricRelabelings: {items: {type: object}, type: array}
                  relabelings: {items: {type: object}, type: array}
                type: object
            type: object
          rbac: {properties: {create: {type: boolean}}, type: object}
          speaker:
            allOf:
              -
                properties:
                  affinity: {type: object}
                  enabled: {type: boolean}
                  image:
                    properties:
                      pullPolicy:
                        anyOf: [{type: "null"}, {enum: [Always, IfNotPresent, Never], type: string}]
                      repository: {type: string}
                      tag: {anyOf: [{type: string}, {type: "null"}]}
                    type: object
                  livenessProbe:
                    properties:
                      enabled: {type: boolean}
                      failureThreshold: {type: integer}
                      initialDelaySeconds: {type: integer}
                      periodSeconds: {type: integer}
                      successThreshold: {type: integer}
                      timeoutSeconds: {type: integer}
                    type: object
                  logLevel: {enum: [all, debug, info, warn, error, none], type: string}
                  nodeSelector: {type: object}
                  podAnnotations: {type: object}
                  priorityClassName: {type: string}
                  readinessProbe:
                    properties:
                      enabled: {type: boolean}
                      failureThreshold: {type: integer}
                      initialDelaySeconds: {type: integer}
                      periodSeconds: {type: integer}
                      successThreshold: {type: integer}
                      timeoutSeconds: {type: integer}
                    type: object
                  resources: {type: object}
                  runtimeClassName: {type: string}
                  serviceAccount:
                    properties: {annotations: {type: object}, create: {type: boolean}, name: {type: string}}
                    type: object
                  tolerations: {items: {type: object}, type: array}
                type: object
              -
                until: 1.4.6
                properties:
                  command: {type: string}
                  excludeInterfaces: {properties: {enabled: {type: boolean}}, type: object}
                  extraContainers: {items: {type: object}, type: array}
                  frr:
                    properties:
                      enabled: {type: boolean}
                      image:
                        properties:
                          pullPolicy:
                            anyOf: [{type: "null"}, {enum: [Always, IfNotPresent, Never], type: string}]
                          repository: {type: string}
                          tag: {anyOf: [{type: string}, {type: "null"}]}
                        type: object
                      metricsPort: {type: integer}
                      "resources:": {type: object}
                      secureMetricsPort: {type: integer}
                    type: object
                  frrMetrics: {properties: {resources: {type: object}}, type: object}
                  ignoreExcludeLB: {type: boolean}
                  memberlist:
                    properties:
                      enabled: {type: boolean}
                      mlBindAddrOverride: {type: string}
                      mlBindPort: {type: integer}
                      mlSecretKeyPath: {type: string}
                    type: object
                  reloader: {properties: {resources: {type: object}}, type: object}
                  runtimeClassName: {type: string}
                  secretName: {type: string}
                  securityContext: {type: object}
                  tolerateMaster: {type: boolean}
                  updateStrategy: {properties: {type: {type: string}}, type: object}
                type: object
              -
                since: 1.5.0
                properties:
                  bgpDebounceTimeout: {anyOf: [{minimum: 0, type: integer}, {type: "null"}]}
                  command: {type: string}
                  excludeInterfaces: {properties: {enabled: {type: boolean}}, type: object}
                  extraContainers: {items: {type: object}, type: array}
                  frr:
                    properties:
                      enabled: {type: boolean}
                      image:
                        properties:
                          pullPolicy:
                            anyOf: [{type: "null"}, {enum: [Always, IfNotPresent, Never], type: string}]
                          repository: {type: string}
                          tag: {anyOf: [{type: string}, {type: "null"}]}
                        type: object
                      metricsPort: {type: integer}
                      "resources:": {type: object}
                      secureMetricsPort: {type: integer}
                    type: object
                  frrMetrics: {properties: {resources: {type: object}}, type: object}
                  ignoreExcludeLB: {type: boolean}
                  initContainers:
                    properties:
                      cpFrrFiles: {properties: {resources: {type: object}}, type: object}
                      cpMetrics: {properties: {resources: {type: object}}, type: object}
                      cpReloader: {properties: {resources: {type: object}}, type: object}
                    type: object
                  memberlist:
                    properties:
                      enabled: {type: boolean}
                      mlBindAddrOverride: {type: string}
                      mlBindPort: {type: integer}
                      mlSecretKeyPath: {type: string}
                    type: object
                  reloader: {properties: {resources: {type: object}}, type: object}
                  runtimeClassName: {type: string}
                  secretName: {type: string}
                  securityContext: {type: object}
                  tolerateMaster: {type: boolean}
                  updateStrategy: {properties: {type: {type: string}}, type: object}
                type: object
        type: object
  networking/cilium:
    properties:
      cilium:
        properties:
          MTU: {type: integer}
          affinity:
            properties:
              podAntiAffinity:
                properties:
                  requiredDuringSchedulingIgnoredDuringExecution:
                    items:
                      anyOf:
                        -
                          properties:
                            labelSelector:
                              properties: {matchLabels: {properties: {k8s-app: {type: string}}, type: object}}
                              type: object
                            topologyKey: {type: string}
                    type: array
                type: object
            type: object
          agent: {type: boolean}
          agentNotReadyTaintKey: {type: string}
          aksbyocni: {properties: {enabled: {type: boolean}}, type: object}
          alibabacloud:
            properties:
              enabled: {type: boolean}
              nodeSpec:
                properties:
                  securityGroupTags: {type: array}
                  securityGroups: {type: array}
                  vSwitchTags: {type: array}
                  vSwitches: {type: array}
                type: object
            type: object
          annotateK8sNode: {type: boolean}
          annotations: {type: object}
          apiRateLimit: {type: ["null", string]}
          authentication:
            properties:
              enabled: {type: boolean}
              gcInterval: {type: string}
              mutual:
                properties:
                  connectTimeout: {type: string}
                  port: {type: integer}
                  spire:
                    properties:
                      adminSocketPath: {type: string}
                      agentSocketPath: {type: string}
                      annotations: {type: object}
                      connectionTimeout: {type: string}
                      enabled: {type: boolean}
                      install:
                        properties:
                          agent:
                            properties:
                              affinity: {type: object}
                              annotations: {type: object}
                              image:
                                properties:
                                  digest: {type: string}
                                  override: {type: ["null", string]}
                                  pullPolicy: {type: string}
                                  repository: {type: string}
                                  tag: {type: string}
                                  useDigest: {type: boolean}
                                type: object
                              labels: {type: object}
                              nodeSelector: {type: object}
                              podSecurityContext: {type: object}
                              priorityClassName: {type: string}
                              resources: {type: object}
                              securityContext: {type: object}
                              serviceAccount:
                                properties: {create: {type: boolean}, name: {type: string}}
                                type: object
                              skipKubeletVerification: {type: boolean}
                              tolerations:
                                items:
                                  anyOf:
                                    - {properties: {effect: {type: string}, key: {type: string}}}
                                    - {properties: {effect: {type: string}, key: {type: string}}}
                                    - {properties: {effect: {type: string}, key: {type: string}}}
                                    -
                                      properties:
                                        effect: {type: string}
                                        key: {type: string}
                                        value: {type: string}
                                    - {properties: {key: {type: string}, operator: {type: string}}}
                                type: array
                            type: object
                          enabled: {type: boolean}
                          existingNamespace: {type: boolean}
                          initImage:
                            properties:
                              digest: {type: string}
                              override: {type: ["null", string]}
                              pullPolicy: {type: string}
                              repository: {type: string}
                              tag: {type: string}
                              useDigest: {type: boolean}
                            type: object
                          namespace: {type: string}
                          server:
                            properties:
                              affinity: {type: object}
                              annotations: {type: object}
                              ca:
                                properties:
                                  keyType: {type: string}
                                  subject:
                                    properties:
                                      commonName: {type: string}
                                      country: {type: string}
                                      organization: {type: string}
                                    type: object
                                type: object
                              dataStorage:
                                properties:
                                  accessMode: {type: string}
                                  enabled: {type: boolean}
                                  size: {type: string}
                                  storageClass: {type: ["null", string]}
                                type: object
                              image:
                                properties:
                                  digest: {type: string}
                                  override: {type: ["null", string]}
                                  pullPolicy: {type: string}
                                  repository: {type: string}
                                  tag: {type: string}
                                  useDigest: {type: boolean}
                                type: object
                              initContainers: {type: array}
                              labels: {type: object}
                              nodeSelector: {type: object}
                              podSecurityContext: {type: object}
                              priorityClassName: {type: string}
                              resources: {type: object}
                              securityContext: {type: object}
                              service:
                                properties:
                                  annotations: {type: object}
                                  labels: {type: object}
                                  type: {type: string}
                                type: object
                              serviceAccount:
                                properties: {create: {type: boolean}, name: {type: string}}
                                type: object
                              tolerations: {type: array}
                            type: object
                        type: object
                      serverAddress: {type: ["null", string]}
                      trustDomain: {type: string}
                    type: object
                type: object
              queueSize: {type: integer}
              rotatedIdentitiesQueueSize: {type: integer}
            type: object
          autoDirectNodeRoutes: {type: [boolean, string]}
          azure:
            properties:
              enabled: {type: boolean}
              nodeSpec: {properties: {azureInterfaceName: {type: string}}, type: object}
            type: object
          bandwidthManager:
            properties:
              bbr: {type: boolean}
              bbrHostNamespaceOnly: {type: boolean}
              enabled: {type: boolean}
            type: object
          bgpControlPlane:
            properties:
              enabled: {type: boolean}
              legacyOriginAttribute: {properties: {enabled: {type: boolean}}, type: object}
              routerIDAllocation: {properties: {ipPool: {type: string}, mode: {type: string}}, type: object}
              secretsNamespace: {properties: {create: {type: boolean}, name: {type: string}}, type: object}
              statusReport: {properties: {enabled: {type: boolean}}, type: object}
            type: object
          bpf:
            properties:
              authMapMax: {type: ["null", integer]}
              autoMount: {properties: {enabled: {type: boolean}}, type: object}
              ctAccounting: {type: boolean}
              ctAnyMax: {type: ["null", integer]}
              ctTcpMax: {type: ["null", integer]}
              datapathMode: {type: string}
              disableExternalIPMitigation: {type: boolean}
              distributedLRU: {properties: {enabled: {type: boolean}}, type: object}
              enableTCX: {type: boolean}
              events:
                properties:
                  default:
                    properties: {burstLimit: {type: ["null", integer]}, rateLimit: {type: ["null", integer]}}
                    type: object
                  drop: {properties: {enabled: {type: boolean}}, type: object}
                  policyVerdict: {properties: {enabled: {type: boolean}}, type: object}
                  trace: {properties: {enabled: {type: boolean}}, type: object}
                type: object
              hostLegacyRouting: {type: ["null", boolean]}
              lbAlgorithmAnnotation: {type: boolean}
              lbExternalClusterIP: {type: boolean}
              lbMapMax: {type: ["null", integer]}
              lbModeAnnotation: {type: boolean}
              lbSourceRangeAllTypes: {type: boolean}
              mapDynamicSizeRatio: {type: ["null", number, string]}
              masquerade: {type: ["null", boolean]}
              monitorAggregation: {type: string}
              monitorFlags: {type: string}
              monitorInterval: {type: string}
              monitorTraceIPOption: {maximum: 255, minimum: 0, type: ["null", integer]}
              natMax: {type: ["null", integer]}
              neighMax: {type: ["null", integer]}
              nodeMapMax: {type: ["null", integer]}
              policyMapMax: {type: ["null", integer]}
              policyMapPressureMetricsThreshold: {type: ["null", number]}
              policyStatsMapMax: {type: ["null", integer]}
              preallocateMaps: {type: boolean}
              root: {type: string}
              tproxy: {type: ["null", boolean]}
              vlanBypass: {type: ["null", array]}
            type: object
          bpfClockProbe: {type: boolean}
          certgen:
            properties:
              affinity: {type: object}
              annotations: {properties: {cronJob: {type: object}, job: {type: object}}, type: object}
              cronJob:
                properties:
                  failedJobsHistoryLimit: {type: integer}
                  successfulJobsHistoryLimit: {type: integer}
                type: object
              extraVolumeMounts: {type: array}
              extraVolumes: {type: array}
              generateCA: {type: boolean}
              image:
                properties:
                  digest: {type: string}
                  override: {type: ["null", string]}
                  pullPolicy: {type: string}
                  repository: {type: string}
                  tag: {type: string}
                  useDigest: {type: boolean}
                type: object
              nodeSelector: {type: object}
              podLabels: {type: object}
              priorityClassName: {type: string}
              resources: {type: object}
              tolerations: {type: array}
              ttlSecondsAfterFinished: {type: ["null", integer]}
            type: object
          cgroup:
            properties:
              autoMount: {properties: {enabled: {type: boolean}, resources: {type: object}}, type: object}
              hostRoot: {type: string}
            type: object
          ciliumEndpointSlice:
            properties:
              enabled: {type: boolean}
              rateLimits:
                items:
                  anyOf: [{properties: {burst: {type: integer}, limit: {type: integer}, nodes: {type: integer}}},
                    {properties: {burst: {type: integer}, limit: {type: integer}, nodes: {type: integer}}}]
                type: array
            type: object
          cleanBpfState: {type: boolean}
          cleanState: {type: boolean}
          cluster: {properties: {id: {type: integer}, name: {type: string}}, type: object}
          clustermesh:
            properties:
              annotations: {type: object}
              apiserver:
                properties:
                  affinity:
                    properties:
                      podAntiAffinity:
                        properties:
                          preferredDuringSchedulingIgnoredDuringExecution:
                            items:
                              anyOf:
                                -
                                  properties:
                                    podAffinityTerm:
                                      properties:
                                        labelSelector:
                                          properties:
                                            matchLabels: {properties: {k8s-app: {type: string}}, type: object}
                                          type: object
                                        topologyKey: {type: string}
                                      type: object
                                    weight: {type: integer}
                            type: array
                        type: object
                    type: object
                  etcd:
                    properties:
                      init:
                        properties:
                          extraArgs: {type: array}
                          extraEnv: {type: array}
                          resources: {type: object}
                        type: object
                      lifecycle: {type: object}
                      resources: {type: object}
                      securityContext:
                        properties:
                          allowPrivilegeEscalation: {type: boolean}
                          capabilities:
                            properties: {drop: {items: {anyOf: [{type: string}]}, type: array}}
                            type: object
                        type: object
                      storageMedium: {enum: [Disk, Memory]}
                    type: object
                  extraArgs: {type: array}
                  extraEnv: {type: array}
                  extraVolumeMounts: {type: array}
                  extraVolumes: {type: array}
                  healthPort: {type: integer}
                  image:
                    properties:
                      digest: {type: string}
                      override: {type: ["null", string]}
                      pullPolicy: {type: string}
                      repository: {type: string}
                      tag: {type: string}
                      useDigest: {type: boolean}
                    type: object
                  kvstoremesh:
                    properties:
                      enabled: {type: boolean}
                      extraArgs: {type: array}
                      extraEnv: {type: array}
                      extraVolumeMounts: {type: array}
                      healthPort: {type: integer}
                      kvstoreMode: {type: string}
                      lifecycle: {type: object}
                      readinessProbe: {type: object}
                      resources: {type: object}
                      securityContext:
                        properties:
                          allowPrivilegeEscalation: {type: boolean}
                          capabilities:
                            properties: {drop: {items: {anyOf: [{type: string}]}, type: array}}
                            type: object
                        type: object
                    type: object
                  lifecycle: {type: object}
                  metrics:
                    properties:
                      enabled: {type: boolean}
                      etcd:
                        properties: {enabled: {type: boolean}, mode: {type: string}, port: {type: integer}}
                        type: object
                      kvstoremesh:
                        properties: {enabled: {type: boolean}, port: {type: integer}}
                        type: object
                      port: {type: integer}
                      serviceMonitor:
                        properties:
                          annotations: {type: object}
                          enabled: {type: boolean}
                          etcd:
                            properties:
                              interval: {type: string}
                              metricRelabelings: {type: ["null", array]}
                              relabelings: {type: ["null", array]}
                              scrapeTimeout: {type: ["null", string]}
                            type: object
                          interval: {type: string}
                          kvstoremesh:
                            properties:
                              interval: {type: string}
                              metricRelabelings: {type: ["null", array]}
                              relabelings: {type: ["null", array]}
                              scrapeTimeout: {type: ["null", string]}
                            type: object
                          labels: {type: object}
                          metricRelabelings: {type: ["null", array]}
                          relabelings: {type: ["null", array]}
                          scrapeTimeout: {type: ["null", string]}
                        type: object
                    type: object
                  nodeSelector: {properties: {kubernetes.io/os: {type: string}}, type: object}
                  podAnnotations: {type: object}
                  podDisruptionBudget:
                    properties:
                      enabled: {type: boolean}
                      maxUnavailable: {type: ["null", integer, string]}
                      minAvailable: {type: ["null", integer, string]}
                      unhealthyPodEvictionPolicy: {type: ["null", string]}
                    type: object
                  podLabels: {type: object}
                  podSecurityContext:
                    properties:
                      fsGroup: {type: integer}
                      runAsGroup: {type: integer}
                      runAsNonRoot: {type: boolean}
                      runAsUser: {type: integer}
                    type: object
                  priorityClassName: {type: string}
                  readinessProbe: {type: object}
                  replicas: {type: integer}
                  resources: {type: object}
                  securityContext:
                    properties:
                      allowPrivilegeEscalation: {type: boolean}
                      capabilities:
                        properties: {drop: {items: {anyOf: [{type: string}]}, type: array}}
                        type: object
                    type: object
                  service:
                    properties:
                      annotations: {type: object}
                      enableSessionAffinity: {enum: [HAOnly, Always, Never]}
                      externalTrafficPolicy: {enum: [Local, Cluster]}
                      externallyCreated: {type: boolean}
                      internalTrafficPolicy: {enum: [Local, Cluster]}
                      labels: {type: object}
                      loadBalancerClass: {type: ["null", string]}
                      loadBalancerIP: {type: ["null", string]}
                      loadBalancerSourceRanges: {type: array}
                      nodePort: {type: integer}
                      type: {type: string}
                    type: object
                  terminationGracePeriodSeconds: {type: integer}
                  tls:
                    properties:
                      admin: {properties: {cert: {type: string}, key: {type: string}}, type: object}
                      authMode: {type: string}
                      auto:
                        properties:
                          certManagerIssuerRef: {type: object}
                          certValidityDuration: {type: integer}
                          enabled: {type: boolean}
                          method: {type: string}
                        type: object
                      enableSecrets: {type: boolean}
                      remote: {properties: {cert: {type: string}, key: {type: string}}, type: object}
                      server:
                        properties:
                          cert: {type: string}
                          extraDnsNames: {type: array}
                          extraIpAddresses: {type: array}
                          key: {type: string}
                        type: object
                    type: object
                  tolerations: {type: array}
                  topologySpreadConstraints: {type: array}
                  updateStrategy:
                    properties:
                      rollingUpdate:
                        properties:
                          maxSurge: {type: [integer, string]}
                          maxUnavailable: {type: [integer, string]}
                        type: object
                      type: {type: string}
                    type: object
                type: object
              cacheTTL: {type: string}
              config:
                properties:
                  clusters: {type: [object, array]}
                  domain: {type: string}
                  enabled: {type: boolean}
                type: object
              enableEndpointSliceSynchronization: {type: boolean}
              enableMCSAPISupport: {type: boolean}
              maxConnectedClusters: {type: integer}
              mcsapi:
                properties:
                  corednsAutoConfigure:
                    properties:
                      affinity: {type: object}
                      annotations: {type: object}
                      coredns:
                        properties:
                          clusterDomain: {type: string}
                          clustersetDomain: {type: string}
                          configMapName: {type: string}
                          deploymentName: {type: string}
                          namespace: {type: string}
                          serviceAccountName: {type: string}
                        type: object
                      enabled: {type: boolean}
                      extraArgs: {type: array}
                      extraVolumeMounts: {type: array}
                      extraVolumes: {type: array}
                      nodeSelector: {type: object}
                      podLabels: {type: object}
                      priorityClassName: {type: string}
                      resources: {type: object}
                      tolerations: {type: array}
                      ttlSecondsAfterFinished: {type: integer}
                    type: object
                  enabled: {type: boolean}
                  installCRDs: {type: boolean}
                type: object
              policyDefaultLocalCluster: {type: boolean}
              useAPIServer: {type: boolean}
            type: object
          cni:
            properties:
              binPath: {type: string}
              chainingMode: {type: ["null", string]}
              chainingTarget: {type: ["null", string]}
              confFileMountPath: {type: string}
              confPath: {type: string}
              configMap: {type: string}
              configMapKey: {type: string}
              customConf: {type: boolean}
              enableRouteMTUForCNIChaining: {type: boolean}
              exclusive: {type: boolean}
              hostConfDirMountPath: {type: string}
              install: {type: boolean}
              iptablesRemoveAWSRules: {type: boolean}
              logFile: {type: string}
              resources:
                properties:
                  limits: {properties: {cpu: {type: [integer, string]}, memory: {type: string}}, type: object}
                  requests:
                    properties: {cpu: {type: [integer, string]}, memory: {type: string}}
                    type: object
                type: object
              uninstall: {type: boolean}
            type: object
          commonLabels: {type: ["null", object]}
          configDriftDetection:
            properties: {driftChecker: {type: boolean}, enabled: {type: boolean}, ignoredKeys: {type: array}}
            type: object
          connectivityProbeFrequencyRatio: {type: ["null", number]}
          conntrackGCInterval: {type: string}
          conntrackGCMaxInterval: {type: string}
          crdWaitTimeout: {type: string}
          daemon:
            properties:
              allowedConfigOverrides: {type: ["null", string]}
              blockedConfigOverrides: {type: ["null", string]}
              configSources: {type: ["null", string]}
              enableSourceIPVerification: {type: ["null", boolean]}
              runPath: {type: string}
            type: object
          dashboards:
            properties:
              annotations: {type: object}
              enabled: {type: boolean}
              label: {type: string}
              labelValue: {type: string}
              namespace: {type: ["null", string]}
            type: object
          debug:
            properties:
              enabled: {type: boolean}
              metricsSamplingInterval: {type: ["null", string]}
              verbose: {type: ["null", string]}
            type: object
          defaultLBServiceIPAM: {type: string}
          directRoutingSkipUnreachable: {type: boolean}
          disableEndpointCRD: {type: boolean}
          dnsPolicy: {type: string}
          dnsProxy:
            properties:
              dnsRejectResponseCode: {type: string}
              enableDnsCompression: {type: boolean}
              endpointMaxIpPerHostname: {type: integer}
              idleConnectionGracePeriod: {type: string}
              maxDeferredConnectionDeletes: {type: integer}
              minTtl: {type: integer}
              preAllocateIdentities: {type: boolean}
              preCache: {type: string}
              proxyPort: {type: integer}
              proxyResponseMaxDelay: {type: string}
              socketLingerTimeout: {type: integer}
            type: object
          egressGateway:
            properties: {enabled: {type: boolean}, reconciliationTriggerInterval: {type: string}}
            type: object
          enableCriticalPriorityClass: {type: boolean}
          enableIPv4BIGTCP: {type: boolean}
          enableIPv4Masquerade: {type: ["null", boolean]}
          enableIPv6BIGTCP: {type: boolean}
          enableIPv6Masquerade: {type: boolean}
          enableInternalTrafficPolicy: {type: boolean}
          enableLBIPAM: {type: boolean}
          enableMasqueradeRouteSource: {type: boolean}
          enableNoServiceEndpointsRoutable: {type: boolean}
          enableNonDefaultDenyPolicies: {type: boolean}
          enableXTSocketFallback: {type: boolean}
          encryption:
            properties:
              enabled: {type: boolean}
              ipsec:
                properties:
                  encryptedOverlay: {type: boolean}
                  interface: {type: string}
                  keyFile: {type: string}
                  keyRotationDuration: {type: string}
                  keyWatcher: {type: boolean}
                  mountPath: {type: string}
                  secretName: {type: string}
                type: object
              nodeEncryption: {type: boolean}
              strictMode:
                properties:
                  allowRemoteNodeIdentities: {type: boolean}
                  cidr: {type: string}
                  egress:
                    properties:
                      allowRemoteNodeIdentities: {type: boolean}
                      cidr: {type: string}
                      enabled: {type: boolean}
                    type: object
                  enabled: {type: boolean}
                  ingress: {properties: {enabled: {type: boolean}}, type: object}
                type: object
              type: {type: string}
              wireguard: {properties: {persistentKeepalive: {type: string}}, type: object}
              ztunnel:
                properties:
                  affinity: {type: object}
                  annotations: {type: object}
                  caAddress: {type: string}
                  extraEnv: {type: array}
                  extraVolumeMounts: {type: array}
                  extraVolumes: {type: array}
                  healthPort: {type: integer}
                  image:
                    properties:
                      digest: {type: ["null", string]}
                      override: {type: ["null", string]}
                      pullPolicy: {type: string}
                      repository: {type: string}
                      tag: {type: string}
                      useDigest: {type: boolean}
                    type: object
                  nodeSelector: {properties: {kubernetes.io/os: {type: string}}, type: object}
                  podAnnotations: {type: object}
                  podLabels: {type: object}
                  priorityClassName: {type: ["null", string]}
                  readinessProbe:
                    properties:
                      failureThreshold: {type: integer}
                      initialDelaySeconds: {type: integer}
                      periodSeconds: {type: integer}
                    type: object
                  resources:
                    properties:
                      requests: {properties: {cpu: {type: string}, memory: {type: string}}, type: object}
                    type: object
                  secrets: {properties: {bootstrapRootCert: {type: ["null", string]}}, type: object}
                  terminationGracePeriodSeconds: {type: integer}
                  tolerations:
                    items:
                      anyOf: [{properties: {effect: {type: string}, operator: {type: string}}},
                        {properties: {key: {type: string}, operator: {type: string}}},
                        {properties: {effect: {type: string}, operator: {type: string}}}]
                    type: array
                  updateStrategy:
                    properties:
                      rollingUpdate:
                        properties: {maxSurge: {type: integer}, maxUnavailable: {type: integer}}
                        type: object
                      type: {type: string}
                    type: object
                type: object
            type: object
          endpointHealthChecking: {properties: {enabled: {type: boolean}}, type: object}
          endpointLockdownOnMapOverflow: {type: boolean}
          endpointPolicyUpdateTimeoutDuration: {type: "null"}
          endpointRoutes: {properties: {enabled: {type: [boolean, string]}}, type: object}
          eni:
            properties:
              awsEnablePrefixDelegation: {type: boolean}
              awsReleaseExcessIPs: {type: boolean}
              ec2APIEndpoint: {type: string}
              enabled: {type: boolean}
              eniTags: {type: object}
              gcInterval: {type: string}
              gcTags: {type: object}
              iamRole: {type: string}
              instanceTagsFilter: {type: array}
              nodeSpec:
                properties:
                  deleteOnTermination: {type: ["null", boolean]}
                  disablePrefixDelegation: {type: boolean}
                  excludeInterfaceTags: {type: array}
                  firstInterfaceIndex: {type: ["null", integer]}
                  securityGroupTags: {type: array}
                  securityGroups: {type: array}
                  subnetIDs: {type: array}
                  subnetTags: {type: array}
                  usePrimaryAddress: {type: boolean}
                type: object
              subnetIDsFilter: {type: array}
              subnetTagsFilter: {type: array}
            type: object
          envoy:
            properties:
              affinity:
                properties:
                  nodeAffinity:
                    properties:
                      requiredDuringSchedulingIgnoredDuringExecution:
                        properties:
                          nodeSelectorTerms:
                            items:
                              anyOf:
                                -
                                  properties:
                                    matchExpressions:
                                      items:
                                        anyOf:
                                          -
                                            properties:
                                              key: {type: string}
                                              operator: {type: string}
                                              values: {items: {anyOf: [{type: string}]}, type: array}
                                      type: array
                            type: array
                        type: object
                    type: object
                  podAffinity:
                    properties:
                      requiredDuringSchedulingIgnoredDuringExecution:
                        items:
                          anyOf:
                            -
                              properties:
                                labelSelector:
                                  properties:
                                    matchLabels: {properties: {k8s-app: {type: string}}, type: object}
                                  type: object
                                topologyKey: {type: string}
                        type: array
                    type: object
                  podAntiAffinity:
                    properties:
                      requiredDuringSchedulingIgnoredDuringExecution:
                        items:
                          anyOf:
                            -
                              properties:
                                labelSelector:
                                  properties:
                                    matchLabels: {properties: {k8s-app: {type: string}}, type: object}
                                  type: object
                                topologyKey: {type: string}
                        type: array
                    type: object
                type: object
              annotations: {type: object}
              baseID: {type: integer}
              bootstrapConfigMap: {type: ["null", string]}
              clusterMaxConnections: {type: integer}
              clusterMaxRequests: {type: integer}
              connectTimeoutSeconds: {type: integer}
              debug:
                properties:
                  admin: {properties: {enabled: {type: boolean}, port: {type: integer}}, type: object}
                type: object
              dnsPolicy: {type: ["null", string]}
              enabled: {type: ["null", boolean]}
              extraArgs: {type: array}
              extraContainers: {type: array}
              extraEnv: {type: array}
              extraHostPathMounts: {type: array}
              extraVolumeMounts: {type: array}
              extraVolumes: {type: array}
              healthPort: {type: integer}
              httpRetryCount: {type: integer}
              httpUpstreamLingerTimeout: {type: "null"}
              idleTimeoutDurationSeconds: {type: integer}
              image:
                properties:
                  digest: {type: string}
                  override: {type: ["null", string]}
                  pullPolicy: {type: string}
                  repository: {type: string}
                  tag: {type: string}
                  useDigest: {type: boolean}
                type: object
              initContainers: {type: array}
              initialFetchTimeoutSeconds: {type: integer}
              livenessProbe:
                properties:
                  enabled: {type: boolean}
                  failureThreshold: {type: integer}
                  periodSeconds: {type: integer}
                type: object
              log:
                properties:
                  accessLogBufferSize: {type: ["null", integer]}
                  defaultLevel:
                    anyOf: [{type: "null"}, {enum: [trace, debug, info, warning, error, critical, "off"]}]
                  format: {type: ["null", string]}
                  format_json: {type: ["null", object]}
                  path: {type: string}
                type: object
              maxConcurrentRetries: {type: integer}
              maxConnectionDurationSeconds: {type: integer}
              maxGlobalDownstreamConnections: {type: integer}
              maxRequestsPerConnection: {type: integer}
              nodeSelector: {properties: {kubernetes.io/os: {type: string}}, type: object}
              podAnnotations: {type: object}
              podLabels: {type: object}
              podSecurityContext:
                properties: {appArmorProfile: {properties: {type: {type: string}}, type: object}}
                type: object
              policyRestoreTimeoutDuration: {type: ["null", string]}
              priorityClassName: {type: ["null", string]}
              prometheus:
                properties:
                  enabled: {type: boolean}
                  port: {type: string}
                  serviceMonitor:
                    properties:
                      annotations: {type: object}
                      enabled: {type: boolean}
                      interval: {type: string}
                      labels: {type: object}
                      metricRelabelings: {type: ["null", array]}
                      relabelings:
                        items:
                          anyOf:
                            -
                              properties:
                                action: {type: string}
                                replacement: {type: string}
                                sourceLabels: {items: {anyOf: [{type: string}]}, type: array}
                                targetLabel: {type: string}
                        type: array
                      scrapeTimeout: {type: ["null", string]}
                    type: object
                type: object
              readinessProbe:
                properties: {failureThreshold: {type: integer}, periodSeconds: {type: integer}}
                type: object
              resources: {type: object}
              rollOutPods: {type: boolean}
              securityContext:
                properties:
                  capabilities:
                    properties:
                      envoy: {items: {anyOf: [{type: string}, {type: string}]}, type: array}
                      keepCapNetBindService: {type: boolean}
                    type: object
                  privileged: {type: boolean}
                  seLinuxOptions: {properties: {level: {type: string}, type: {type: string}}, type: object}
                type: object
              startupProbe:
                properties:
                  enabled: {type: boolean}
                  failureThreshold: {type: integer}
                  periodSeconds: {type: integer}
                type: object
              streamIdleTimeoutDurationSeconds: {type: integer}
              terminationGracePeriodSeconds: {type: integer}
              tolerations: {items: {anyOf: [{properties: {operator: {type: string}}}]}, type: array}
              updateStrategy:
                properties:
                  rollingUpdate: {properties: {maxUnavailable: {type: [integer, string]}}, type: object}
                  type: {type: string}
                type: object
              useOriginalSourceAddress: {type: boolean}
              xffNumTrustedHopsL7PolicyEgress: {type: integer}
              xffNumTrustedHopsL7PolicyIngress: {type: integer}
            type: object
          envoyConfig:
            properties:
              enabled: {type: boolean}
              retryInterval: {type: string}
              secretsNamespace: {properties: {create: {type: boolean}, name: {type: string}}, type: object}
            type: object
          etcd:
            properties:
              enabled: {type: boolean}
              endpoints: {items: {anyOf: [{type: string}]}, type: array}
              ssl: {type: boolean}
            type: object
          extraArgs: {type: array}
          extraConfig: {type: object}
          extraContainers: {type: array}
          extraEnv: {type: array}
          extraHostPathMounts: {type: array}
          extraInitContainers: {type: array}
          extraVolumeMounts: {type: array}
          extraVolumes: {type: array}
          forceDeviceDetection: {type: boolean}
          gatewayAPI:
            properties:
              enableAlpn: {type: boolean}
              enableAppProtocol: {type: boolean}
              enableProxyProtocol: {type: boolean}
              enabled: {type: boolean}
              externalTrafficPolicy: {type: string}
              gatewayClass: {properties: {create: {type: string}}, type: object}
              hostNetwork:
                properties:
                  enabled: {type: boolean}
                  nodes: {properties: {matchLabels: {type: object}}, type: object}
                type: object
              secretsNamespace:
                properties: {create: {type: boolean}, name: {type: string}, sync: {type: boolean}}
                type: object
              xffNumTrustedHops: {type: integer}
            type: object
          gke: {properties: {enabled: {type: boolean}}, type: object}
          global: {type: object}
          healthCheckICMPFailureThreshold: {type: integer}
          healthChecking: {type: boolean}
          healthPort: {type: integer}
          hostFirewall: {properties: {enabled: {type: boolean}}, type: object}
          hubble:
            properties:
              annotations: {type: object}
              dropEventEmitter:
                properties:
                  enabled: {type: boolean}
                  interval: {type: string}
                  reasons: {items: {anyOf: [{type: string}, {type: string}]}, type: array}
                type: object
              enabled: {type: boolean}
              export:
                properties:
                  dynamic:
                    properties:
                      config:
                        properties:
                          configMapName: {type: string}
                          content:
                            items:
                              anyOf:
                                -
                                  properties:
                                    aggregationInterval: {type: string}
                                    excludeFilters: {type: array}
                                    fieldAggregate: {type: array}
                                    fieldMask: {type: array}
                                    fileCompress: {type: boolean}
                                    fileMaxBackups: {type: integer}
                                    fileMaxSizeMb: {type: integer}
                                    filePath: {type: string}
                                    includeFilters: {type: array}
                                    name: {type: string}
                            type: array
                          createConfigMap: {type: boolean}
                        type: object
                      enabled: {type: boolean}
                    type: object
                  static:
                    properties:
                      aggregationInterval: {type: string}
                      allowList: {type: array}
                      denyList: {type: array}
                      enabled: {type: boolean}
                      fieldAggregate: {type: array}
                      fieldMask: {type: array}
                      fileCompress: {type: boolean}
                      fileMaxBackups: {type: integer}
                      fileMaxSizeMb: {type: integer}
                      filePath: {type: string}
                    type: object
                type: object
              listenAddress: {type: string}
              metrics:
                properties:
                  dashboards:
                    properties:
                      annotations: {type: object}
                      enabled: {type: boolean}
                      label: {type: string}
                      labelValue: {type: string}
                      namespace: {type: ["null", string]}
                    type: object
                  dynamic:
                    properties:
                      config:
                        properties:
                          configMapName: {type: string}
                          content: {type: array}
                          createConfigMap: {type: boolean}
                        type: object
                      enabled: {type: boolean}
                    type: object
                  enableOpenMetrics: {type: boolean}
                  enabled: {type: ["null", array]}
                  port: {type: integer}
                  serviceAnnotations: {type: object}
                  serviceMonitor:
                    properties:
                      annotations: {type: object}
                      enabled: {type: boolean}
                      interval: {type: string}
                      jobLabel: {type: string}
                      labels: {type: object}
                      metricRelabelings: {type: ["null", array]}
                      relabelings:
                        items:
                          anyOf:
                            -
                              properties:
                                action: {type: string}
                                replacement: {type: string}
                                sourceLabels: {items: {anyOf: [{type: string}]}, type: array}
                                targetLabel: {type: string}
                        type: array
                      scrapeTimeout: {type: ["null", string]}
                      tlsConfig: {type: object}
                    type: object
                  tls:
                    properties:
                      enabled: {type: boolean}
                      server:
                        properties:
                          cert: {type: string}
                          existingSecret: {type: string}
                          extraDnsNames: {type: array}
                          extraIpAddresses: {type: array}
                          key: {type: string}
                          mtls:
                            properties:
                              enabled: {type: boolean}
                              key: {type: string}
                              name: {type: "null"}
                              useSecret: {type: boolean}
                            type: object
                        type: object
                    type: object
                type: object
              networkPolicyCorrelation: {properties: {enabled: {type: boolean}}, type: object}
              peerService:
                properties: {clusterDomain: {type: string}, targetPort: {type: integer}}
                type: object
              preferIpv6: {type: boolean}
              redact:
                properties:
                  enabled: {type: boolean}
                  http:
                    properties:
                      headers: {properties: {allow: {type: array}, deny: {type: array}}, type: object}
                      urlQuery: {type: boolean}
                      userInfo: {type: boolean}
                    type: object
                  kafka: {properties: {apiKey: {type: boolean}}, type: object}
                type: object
              relay:
                properties:
                  affinity:
                    properties:
                      podAffinity:
                        properties:
                          requiredDuringSchedulingIgnoredDuringExecution:
                            items:
                              anyOf:
                                -
                                  properties:
                                    labelSelector:
                                      properties:
                                        matchLabels: {properties: {k8s-app: {type: string}}, type: object}
                                      type: object
                                    topologyKey: {type: string}
                            type: array
                        type: object
                    type: object
                  annotations: {type: object}
                  enabled: {type: boolean}
                  extraEnv: {type: array}
                  extraVolumeMounts: {type: array}
                  extraVolumes: {type: array}
                  gops: {properties: {enabled: {type: boolean}, port: {type: integer}}, type: object}
                  image:
                    properties:
                      digest: {type: string}
                      override: {type: ["null", string]}
                      pullPolicy: {type: string}
                      repository: {type: string}
                      tag: {type: string}
                      useDigest: {type: boolean}
                    type: object
                  listenHost: {type: string}
                  listenPort: {type: string}
                  logOptions:
                    properties: {format: {type: ["null", string]}, level: {type: ["null", string]}}
                    type: object
                  nodeSelector: {properties: {kubernetes.io/os: {type: string}}, type: object}
                  podAnnotations: {type: object}
                  podDisruptionBudget:
                    properties:
                      enabled: {type: boolean}
                      maxUnavailable: {type: ["null", integer, string]}
                      minAvailable: {type: ["null", integer, string]}
                      unhealthyPodEvictionPolicy: {type: ["null", string]}
                    type: object
                  podLabels: {type: object}
                  podSecurityContext:
                    properties:
                      fsGroup: {type: integer}
                      seccompProfile: {properties: {type: {type: string}}, type: object}
                    type: object
                  pprof:
                    properties:
                      address: {type: string}
                      blockProfileRate: {type: integer}
                      enabled: {type: boolean}
                      mutexProfileFraction: {type: integer}
                      port: {type: integer}
                    type: object
                  priorityClassName: {type: string}
                  prometheus:
                    properties:
                      enabled: {type: boolean}
                      port: {type: integer}
                      serviceMonitor:
                        properties:
                          annotations: {type: object}
                          enabled: {type: boolean}
                          interval: {type: string}
                          labels: {type: object}
                          metricRelabelings: {type: ["null", array]}
                          relabelings: {type: ["null", array]}
                          scrapeTimeout: {type: ["null", string]}
                        type: object
                    type: object
                  replicas: {type: integer}
                  resources: {type: object}
                  retryTimeout: {type: ["null", string]}
                  rollOutPods: {type: boolean}
                  securityContext:
                    properties:
                      allowPrivilegeEscalation: {type: boolean}
                      capabilities:
                        properties: {drop: {items: {anyOf: [{type: string}]}, type: array}}
                        type: object
                      runAsGroup: {type: integer}
                      runAsNonRoot: {type: boolean}
                      runAsUser: {type: integer}
                      seccompProfile: {properties: {type: {type: string}}, type: object}
                    type: object
                  service: {properties: {nodePort: {type: integer}, type: {type: string}}, type: object}
                  sortBufferDrainTimeout: {type: ["null", string]}
                  sortBufferLenMax: {type: ["null", integer]}
                  terminationGracePeriodSeconds: {type: integer}
                  tls:
                    properties:
                      client:
                        properties:
                          cert: {type: string}
                          existingSecret: {type: string}
                          key: {type: string}
                        type: object
                      server:
                        properties:
                          cert: {type: string}
                          enabled: {type: boolean}
                          existingSecret: {type: string}
                          extraDnsNames: {type: array}
                          extraIpAddresses: {type: array}
                          key: {type: string}
                          mtls: {type: boolean}
                          relayName: {type: string}
                        type: object
                    type: object
                  tolerations: {type: array}
                  topologySpreadConstraints: {type: array}
                  updateStrategy:
                    properties:
                      rollingUpdate: {properties: {maxUnavailable: {type: [integer, string]}}, type: object}
                      type: {type: string}
                    type: object
                type: object
              skipUnknownCGroupIDs: {type: ["null", boolean]}
              socketPath: {type: string}
              tls:
                properties:
                  auto:
                    properties:
                      certManagerIssuerRef: {type: object}
                      certValidityDuration: {type: integer}
                      enabled: {type: boolean}
                      method: {type: string}
                      schedule: {type: string}
                    type: object
                  enabled: {type: boolean}
                  server:
                    properties:
                      cert: {type: string}
                      existingSecret: {type: string}
                      extraDnsNames: {type: array}
                      extraIpAddresses: {type: array}
                      key: {type: string}
                    type: object
                type: object
              ui:
                properties:
                  affinity: {type: object}
                  annotations: {type: object}
                  backend:
                    properties:
                      extraEnv: {type: array}
                      extraVolumeMounts: {type: array}
                      extraVolumes: {type: array}
                      image:
                        properties:
                          digest: {type: string}
                          override: {type: ["null", string]}
                          pullPolicy: {type: string}
                          repository: {type: string}
                          tag: {type: string}
                          useDigest: {type: boolean}
                        type: object
                      livenessProbe: {properties: {enabled: {type: boolean}}, type: object}
                      readinessProbe: {properties: {enabled: {type: boolean}}, type: object}
                      resources: {type: object}
                      securityContext: {properties: {allowPrivilegeEscalation: {type: boolean}}, type: object}
                    type: object
                  baseUrl: {type: string}
                  enabled: {type: boolean}
                  frontend:
                    properties:
                      extraEnv: {type: array}
                      extraVolumeMounts: {type: array}
                      extraVolumes: {type: array}
                      image:
                        properties:
                          digest: {type: string}
                          override: {type: ["null", string]}
                          pullPolicy: {type: string}
                          repository: {type: string}
                          tag: {type: string}
                          useDigest: {type: boolean}
                        type: object
                      resources: {type: object}
                      securityContext: {properties: {allowPrivilegeEscalation: {type: boolean}}, type: object}
                      server:
                        properties: {ipv6: {properties: {enabled: {type: boolean}}, type: object}}
                        type: object
                    type: object
                  ingress:
                    properties:
                      annotations: {type: object}
                      className: {type: string}
                      enabled: {type: boolean}
                      hosts: {items: {anyOf: [{type: string}]}, type: array}
                      labels: {type: object}
                      tls: {type: array}
                    type: object
                  labels: {type: object}
                  nodeSelector: {properties: {kubernetes.io/os: {type: string}}, type: object}
                  podAnnotations: {type: object}
                  podDisruptionBudget:
                    properties:
                      enabled: {type: boolean}
                      maxUnavailable: {type: ["null", integer, string]}
                      minAvailable: {type: ["null", integer, string]}
                      unhealthyPodEvictionPolicy: {type: ["null", string]}
                    type: object
                  podLabels: {type: object}
                  priorityClassName: {type: string}
                  replicas: {type: integer}
                  rollOutPods: {type: boolean}
                  securityContext:
                    properties:
                      fsGroup: {type: integer}
                      runAsGroup: {type: integer}
                      runAsUser: {type: integer}
                    type: object
                  service:
                    properties:
                      annotations: {type: object}
                      labels: {type: object}
                      nodePort: {type: integer}
                      type: {type: string}
                    type: object
                  standalone:
                    properties:
                      enabled: {type: boolean}
                      tls: {properties: {certsVolume: {type: object}}, type: object}
                    type: object
                  tls:
                    properties:
                      client:
                        properties:
                          cert: {type: string}
                          existingSecret: {type: string}
                          key: {type: string}
                        type: object
                    type: object
                  tmpVolume: {type: object}
                  tolerations: {type: array}
                  topologySpreadConstraints: {type: array}
                  updateStrategy:
                    properties:
                      rollingUpdate: {properties: {maxUnavailable: {type: [integer, string]}}, type: object}
                      type: {type: string}
                    type: object
                type: object
            type: object
          identityAllocationMode: {type: string}
          identityChangeGracePeriod: {type: string}
          identityManagementMode: {enum: [agent, operator, both]}
          image:
            properties:
              digest: {type: string}
              override: {type: ["null", string]}
              pullPolicy: {type: string}
              repository: {type: string}
              tag: {type: string}
              useDigest: {type: boolean}
            type: object
          imagePullSecrets: {type: array}
          ingressController:
            properties:
              default: {type: boolean}
              defaultSecretName: {type: ["null", string]}
              defaultSecretNamespace: {type: ["null", string]}
              enableProxyProtocol: {type: boolean}
              enabled: {type: boolean}
              enforceHttps: {type: boolean}
              hostNetwork:
                properties:
                  enabled: {type: boolean}
                  nodes: {properties: {matchLabels: {type: object}}, type: object}
                  sharedListenerPort: {type: integer}
                type: object
              ingressLBAnnotationPrefixes:
                items:
                  anyOf: [{type: string}, {type: string}, {type: string}, {type: string}, {type: string}]
                type: array
              loadbalancerMode: {type: string}
              secretsNamespace:
                properties: {create: {type: boolean}, name: {type: string}, sync: {type: boolean}}
                type: object
              service:
                properties:
                  allocateLoadBalancerNodePorts: {type: ["null", boolean]}
                  annotations: {type: object}
                  externalTrafficPolicy: {type: string}
                  insecureNodePort: {type: ["null", integer]}
                  labels: {type: object}
                  loadBalancerClass: {type: ["null", string]}
                  loadBalancerIP: {type: ["null", string]}
                  name: {type: string}
                  secureNodePort: {type: ["null", integer]}
                  type: {type: string}
                type: object
            type: object
          initResources: {type: object}
          installNoConntrackIptablesRules: {type: boolean}
          ipMasqAgent: {properties: {enabled: {type: boolean}}, type: object}
          ipam:
            properties:
              ciliumNodeUpdateRate: {type: string}
              installUplinkRoutesForDelegatedIPAM: {type: boolean}
              mode: {type: string}
              multiPoolPreAllocation: {type: string}
              nodeSpec:
                properties:
                  ipamMaxAllocate: {type: ["null", integer]}
                  ipamMinAllocate: {type: ["null", integer]}
                  ipamPreAllocate: {type: ["null", integer]}
                  ipamStaticIPTags: {type: array}
                type: object
              operator:
                properties:
                  autoCreateCiliumPodIPPools: {type: object}
                  clusterPoolIPv4MaskSize: {type: integer}
                  clusterPoolIPv4PodCIDRList: {items: {anyOf: [{type: string}]}, type: [array, string]}
                  clusterPoolIPv6MaskSize: {type: integer}
                  clusterPoolIPv6PodCIDRList: {items: {anyOf: [{type: string}]}, type: [array, string]}
                  externalAPILimitBurstSize: {type: ["null", integer]}
                  externalAPILimitQPS: {type: ["null", number]}
                type: object
            type: object
          iptablesRandomFully: {type: boolean}
          ipv4: {properties: {enabled: {type: boolean}}, type: object}
          ipv4NativeRoutingCIDR: {type: string}
          ipv6: {properties: {enabled: {type: boolean}}, type: object}
          ipv6NativeRoutingCIDR: {type: string}
          k8s:
            properties: {requireIPv4PodCIDR: {type: boolean}, requireIPv6PodCIDR: {type: boolean}}
            type: object
          k8sClientExponentialBackoff:
            properties:
              backoffBaseSeconds: {type: integer}
              backoffMaxDurationSeconds: {type: integer}
              enabled: {type: boolean}
            type: object
          k8sClientRateLimit:
            properties:
              burst: {type: ["null", integer]}
              operator:
                properties: {burst: {type: ["null", integer]}, qps: {type: ["null", integer]}}
                type: object
              qps: {type: ["null", integer]}
            type: object
          k8sNetworkPolicy: {properties: {enabled: {type: boolean}}, type: object}
          k8sServiceHost: {type: string}
          k8sServiceHostRef:
            properties: {key: {type: [string, "null"]}, name: {type: [string, "null"]}}
            type: object
          k8sServiceLookupConfigMapName: {type: ["null", string]}
          k8sServiceLookupNamespace: {type: ["null", string]}
          k8sServicePort: {type: [string, integer]}
          keepDeprecatedLabels: {type: boolean}
          keepDeprecatedProbes: {type: boolean}
          kubeConfigPath: {type: string}
          kubeProxyReplacement: {type: [string, boolean]}
          kubeProxyReplacementHealthzBindAddr: {type: string}
          l2NeighDiscovery: {properties: {enabled: {type: boolean}}, type: object}
          l2announcements: {properties: {enabled: {type: boolean}}, type: object}
          l2podAnnouncements:
            properties:
              enabled: {type: boolean}
              interface: {until: 1.5.4, type: string}
              interfacePattern: {since: 1.6.0, type: string}
            type: object
          l7Proxy: {type: boolean}
          livenessProbe:
            properties:
              failureThreshold: {type: integer}
              periodSeconds: {type: integer}
              requireK8sConnectivity: {type: boolean}
            type: object
          loadBalancer:
            properties:
              acceleration: {type: string}
              l7:
                properties: {algorithm: {type: string}, backend: {type: string}, ports: {type: array}}
                type: object
              serviceTopology: {type: boolean}
            type: object
          localRedirectPolicies:
            properties: {addressMatcherCIDRs: {type: ["null", array]}, enabled: {type: boolean}}
            type: object
          localRedirectPolicy: {type: boolean}
          logSystemLoad: {type: boolean}
          maglev: {type: object}
          monitor: {properties: {enabled: {type: boolean}}, type: object}
          name: {type: string}
          namespaceOverride: {type: ["null", string]}
          nat:
            properties: {mapStatsEntries: {type: integer}, mapStatsInterval: {type: string}}
            type: object
          nat46x64Gateway: {properties: {enabled: {type: boolean}}, type: object}
          nodeIPAM: {properties: {enabled: {type: boolean}}, type: object}
          nodePort:
            properties:
              addresses: {type: ["null", string, array]}
              autoProtectPortRange: {type: boolean}
              bindProtection: {type: boolean}
              enableHealthCheck: {type: boolean}
              enableHealthCheckLoadBalancerIP: {type: boolean}
            type: object
          nodeSelector: {properties: {kubernetes.io/os: {type: string}}, type: object}
          nodeSelectorLabels: {type: boolean}
          nodeinit:
            properties:
              affinity: {type: object}
              annotations: {type: object}
              bootstrapFile: {type: string}
              enabled: {type: boolean}
              extraEnv: {type: array}
              extraVolumeMounts: {type: array}
              extraVolumes: {type: array}
              image:
                properties:
                  digest: {type: string}
                  override: {type: ["null", string]}
                  pullPolicy: {type: string}
                  repository: {type: string}
                  tag: {type: string}
                  useDigest: {type: boolean}
                type: object
              nodeSelector: {properties: {kubernetes.io/os: {type: string}}, type: object}
              podAnnotations: {type: object}
              podLabels: {type: object}
              podSecurityContext:
                properties: {appArmorProfile: {properties: {type: {type: string}}, type: object}}
                type: object
              prestop: {properties: {postScript: {type: string}, preScript: {type: string}}, type: object}
              priorityClassName: {type: string}
              resources:
                properties:
                  requests:
                    properties: {cpu: {type: [integer, string]}, memory: {type: string}}
                    type: object
                type: object
              securityContext:
                properties:
                  allowPrivilegeEscalation: {type: boolean}
                  capabilities:
                    properties:
                      add:
                        items:
                          anyOf: [{type: string}, {type: string}, {type: string}, {type: string},
                            {type: string}]
                        type: array
                    type: object
                  privileged: {type: boolean}
                  seLinuxOptions: {properties: {level: {type: string}, type: {type: string}}, type: object}
                type: object
              startup: {properties: {postScript: {type: string}, preScript: {type: string}}, type: object}
              tolerations: {items: {anyOf: [{properties: {operator: {type: string}}}]}, type: array}
              updateStrategy: {properties: {type: {type: string}}, type: object}
              waitForCloudInit: {type: boolean}
            type: object
          operator:
            properties:
              affinity:
                properties:
                  podAntiAffinity:
                    properties:
                      requiredDuringSchedulingIgnoredDuringExecution:
                        items:
                          anyOf:
                            -
                              properties:
                                labelSelector:
                                  properties:
                                    matchLabels: {properties: {io.cilium/app: {type: string}}, type: object}
                                  type: object
                                topologyKey: {type: string}
                        type: array
                    type: object
                type: object
              annotations: {type: object}
              dashboards:
                properties:
                  annotations: {type: object}
                  enabled: {type: boolean}
                  label: {type: string}
                  labelValue: {type: string}
                  namespace: {type: ["null", string]}
                type: object
              dnsPolicy: {type: string}
              enabled: {type: boolean}
              endpointGCInterval: {type: string}
              extraArgs: {type: array}
              extraEnv: {type: array}
              extraHostPathMounts: {type: array}
              extraVolumeMounts: {type: array}
              extraVolumes: {type: array}
              hostNetwork: {type: boolean}
              identityGCInterval: {type: string}
              identityHeartbeatTimeout: {type: string}
              image:
                properties:
                  alibabacloudDigest: {type: string}
                  awsDigest: {type: string}
                  azureDigest: {type: string}
                  genericDigest: {type: string}
                  override: {type: ["null", string]}
                  pullPolicy: {type: string}
                  repository: {type: string}
                  suffix: {type: string}
                  tag: {type: string}
                  useDigest: {type: boolean}
                type: object
              nodeGCInterval: {type: string}
              nodeSelector: {properties: {kubernetes.io/os: {type: string}}, type: object}
              podAnnotations: {type: object}
              podDisruptionBudget:
                properties:
                  enabled: {type: boolean}
                  maxUnavailable: {type: ["null", integer, string]}
                  minAvailable: {type: ["null", integer, string]}
                  unhealthyPodEvictionPolicy: {type: ["null", string]}
                type: object
              podLabels: {type: object}
              podSecurityContext:
                properties: {seccompProfile: {properties: {type: {type: string}}, type: object}}
                type: object
              pprof:
                properties:
                  address: {type: string}
                  blockProfileRate: {type: integer}
                  enabled: {type: boolean}
                  mutexProfileFraction: {type: integer}
                  port: {type: integer}
                type: object
              priorityClassName: {type: string}
              prometheus:
                properties:
                  enabled: {type: boolean}
                  metricsService: {type: boolean}
                  port: {type: integer}
                  serviceMonitor:
                    properties:
                      annotations: {type: object}
                      enabled: {type: boolean}
                      interval: {type: string}
                      jobLabel: {type: string}
                      labels: {type: object}
                      metricRelabelings: {type: ["null", array]}
                      relabelings: {type: ["null", array]}
                      scrapeTimeout: {type: ["null", string]}
                    type: object
                  tls:
                    properties:
                      enabled: {type: boolean}
                      server:
                        properties:
                          existingSecret: {type: string}
                          mtls: {properties: {enabled: {type: boolean}}, type: object}
                        type: object
                    type: object
                type: object
              removeNodeTaints: {type: boolean}
              replicas: {type: integer}
              resources: {type: object}
              rollOutPods: {type: boolean}
              securityContext:
                properties:
                  allowPrivilegeEscalation: {type: boolean}
                  capabilities:
                    properties: {drop: {items: {anyOf: [{type: string}]}, type: array}}
                    type: object
                type: object
              setNodeNetworkStatus: {type: boolean}
              setNodeTaints: {type: ["null", boolean]}
              skipCRDCreation: {type: boolean}
              tolerations:
                items:
                  anyOf: [{properties: {key: {type: string}, operator: {type: string}}},
                    {properties: {key: {type: string}, operator: {type: string}}},
                    {properties: {key: {type: string}, operator: {type: string}}},
                    {properties: {key: {type: string}, operator: {type: string}}}]
                type: ["null", array]
              topologySpreadConstraints: {type: array}
              unmanagedPodWatcher:
                properties:
                  intervalSeconds: {type: integer}
                  restart: {type: boolean}
                  selector: {type: ["null", string]}
                type: object
              updateStrategy:
                properties:
                  rollingUpdate:
                    properties:
                      maxSurge: {type: [integer, string]}
                      maxUnavailable: {type: [integer, string]}
                    type: object
                  type: {type: string}
                type: object
            type: object
          pmtuDiscovery:
            properties: {enabled: {type: boolean}, packetizationLayerPMTUDMode: {type: string}}
            type: object
          podAnnotations: {type: object}
          podLabels: {type: object}
          podSecurityContext:
            properties:
              appArmorProfile: {properties: {type: {type: string}}, type: object}
              seccompProfile: {properties: {type: {type: string}}, type: object}
            type: object
          policyCIDRMatchMode: {type: ["null", string, array]}
          policyDenyResponse: {type: string}
          policyEnforcementMode: {type: string}
          pprof:
            properties:
              address: {type: string}
              blockProfileRate: {type: integer}
              enabled: {type: boolean}
              mutexProfileFraction: {type: integer}
              port: {type: integer}
            type: object
          preflight:
            properties:
              affinity:
                properties:
                  podAffinity:
                    properties:
                      requiredDuringSchedulingIgnoredDuringExecution:
                        items:
                          anyOf:
                            -
                              properties:
                                labelSelector:
                                  properties:
                                    matchLabels: {properties: {k8s-app: {type: string}}, type: object}
                                  type: object
                                topologyKey: {type: string}
                        type: array
                    type: object
                type: object
              annotations: {type: object}
              enabled: {type: boolean}
              envoy:
                properties:
                  image:
                    properties:
                      digest: {type: string}
                      override: {type: ["null", string]}
                      pullPolicy: {type: string}
                      repository: {type: string}
                      tag: {type: string}
                      useDigest: {type: boolean}
                    type: object
                type: object
              extraEnv: {type: array}
              extraVolumeMounts: {type: array}
              extraVolumes: {type: array}
              image:
                properties:
                  digest: {type: string}
                  override: {type: ["null", string]}
                  pullPolicy: {type: string}
                  repository: {type: string}
                  tag: {type: string}
                  useDigest: {type: boolean}
                type: object
              nodeSelector: {properties: {kubernetes.io/os: {type: string}}, type: object}
              podAnnotations: {type: object}
              podDisruptionBudget:
                properties:
                  enabled: {type: boolean}
                  maxUnavailable: {type: ["null", integer, string]}
                  minAvailable: {type: ["null", integer, string]}
                  unhealthyPodEvictionPolicy: {type: ["null", string]}
                type: object
              podLabels: {type: object}
              podSecurityContext: {type: object}
              priorityClassName: {type: string}
              readinessProbe:
                properties: {initialDelaySeconds: {type: integer}, periodSeconds: {type: integer}}
                type: object
              resources: {type: object}
              securityContext: {properties: {allowPrivilegeEscalation: {type: boolean}}, type: object}
              terminationGracePeriodSeconds: {type: integer}
              tofqdnsPreCache: {type: string}
              tolerations: {items: {anyOf: [{properties: {operator: {type: string}}}]}, type: array}
              updateStrategy: {properties: {type: {type: string}}, type: object}
              validateCNPs: {type: boolean}
            type: object
          priorityClassName: {type: string}
          prometheus:
            properties:
              controllerGroupMetrics:
                items: {anyOf: [{type: string}, {type: string}, {type: string}]}
                type: array
              enabled: {type: boolean}
              metrics: {type: ["null", array]}
              metricsService: {type: boolean}
              port: {type: integer}
              serviceMonitor:
                properties:
                  annotations: {type: object}
                  enabled: {type: boolean}
                  interval: {type: string}
                  jobLabel: {type: string}
                  labels: {type: object}
                  metricRelabelings: {type: ["null", array]}
                  relabelings:
                    items:
                      anyOf:
                        -
                          properties:
                            action: {type: string}
                            replacement: {type: string}
                            sourceLabels: {items: {anyOf: [{type: string}]}, type: array}
                            targetLabel: {type: string}
                    type: array
                  scrapeTimeout: {type: ["null", string]}
                  trustCRDsExist: {type: boolean}
                type: object
            type: object
          rbac: {properties: {create: {type: boolean}}, type: object}
          readinessProbe:
            properties: {failureThreshold: {type: integer}, periodSeconds: {type: integer}}
            type: object
          resourceQuotas:
            properties:
              cilium: {properties: {hard: {properties: {pods: {type: string}}, type: object}}, type: object}
              enabled: {type: boolean}
              operator: {properties: {hard: {properties: {pods: {type: string}}, type: object}}, type: object}
            type: object
          resources: {type: object}
          rollOutCiliumPods: {type: boolean}
          routingMode: {type: string}
          scheduling: {properties: {mode: {enum: [anti-affinity, kube-scheduler]}}, type: object}
          sctp: {properties: {enabled: {type: boolean}}, type: object}
          secretsNamespaceAnnotations: {type: object}
          secretsNamespaceLabels: {type: object}
          securityContext:
            properties:
              allowPrivilegeEscalation: {type: boolean}
              capabilities:
                properties:
                  applySysctlOverwrites:
                    items: {anyOf: [{type: string}, {type: string}, {type: string}]}
                    type: array
                  ciliumAgent:
                    items:
                      anyOf: [{type: string}, {type: string}, {type: string}, {type: string}, {type: string},
                        {type: string}, {type: string}, {type: string}, {type: string}, {type: string},
                        {type: string}, {type: string}, {type: string}]
                    type: array
                  cleanCiliumState:
                    items: {anyOf: [{type: string}, {type: string}, {type: string}, {type: string}]}
                    type: array
                  mountCgroup: {items: {anyOf: [{type: string}, {type: string}, {type: string}]}, type: array}
                type: object
              privileged: {type: boolean}
              seLinuxOptions: {properties: {level: {type: string}, type: {type: string}}, type: object}
            type: object
          serviceAccounts:
            properties:
              cilium:
                properties:
                  annotations: {type: object}
                  automount: {type: boolean}
                  create: {type: boolean}
                  name: {type: string}
                type: object
              clustermeshApiserver:
                properties:
                  annotations: {type: object}
                  automount: {type: boolean}
                  create: {type: boolean}
                  name: {type: string}
                type: object
              clustermeshcertgen:
                properties:
                  annotations: {type: object}
                  automount: {type: boolean}
                  create: {type: boolean}
                  name: {type: string}
                type: object
              corednsMCSAPI:
                properties:
                  annotations: {type: object}
                  automount: {type: boolean}
                  create: {type: boolean}
                  name: {type: string}
                type: object
              envoy:
                properties:
                  annotations: {type: object}
                  automount: {type: boolean}
                  create: {type: boolean}
                  name: {type: string}
                type: object
              hubblecertgen:
                properties:
                  annotations: {type: object}
                  automount: {type: boolean}
                  create: {type: boolean}
                  name: {type: string}
                type: object
              nodeinit:
                properties:
                  annotations: {type: object}
                  automount: {type: boolean}
                  create: {type: boolean}
                  enabled: {type: boolean}
                  name: {type: string}
                type: object
              operator:
                properties:
                  annotations: {type: object}
                  automount: {type: boolean}
                  create: {type: boolean}
                  name: {type: string}
                type: object
              preflight:
                properties:
                  annotations: {type: object}
                  automount: {type: boolean}
                  create: {type: boolean}
                  name: {type: string}
                type: object
              relay:
                properties:
                  annotations: {type: object}
                  automount: {type: boolean}
                  create: {type: boolean}
                  name: {type: string}
                type: object
              ui:
                properties:
                  annotations: {type: object}
                  automount: {type: boolean}
                  create: {type: boolean}
                  name: {type: string}
                type: object
              ztunnel:
                properties:
                  annotations: {type: object}
                  automount: {type: boolean}
                  create: {type: boolean}
                  name: {type: string}
                type: object
            type: object
          serviceNoBackendResponse: {type: string}
          sleepAfterInit: {type: boolean}
          socketLB: {properties: {enabled: {type: boolean}}, type: object}
          standaloneDnsProxy:
            properties:
              annotations: {type: object}
              automountServiceAccountToken: {type: boolean}
              debug: {type: boolean}
              enabled: {type: boolean}
              image:
                properties:
                  digest: {type: string}
                  override: {type: ["null", string]}
                  pullPolicy: {type: string}
                  repository: {type: string}
                  tag: {type: string}
                  useDigest: {type: boolean}
                type: object
              nodeSelector: {properties: {kubernetes.io/os: {type: string}}, type: object}
              rollOutPods: {type: boolean}
              serverPort: {type: integer}
              tolerations: {type: array}
              updateStrategy:
                properties:
                  rollingUpdate:
                    properties: {maxSurge: {type: integer}, maxUnavailable: {type: integer}}
                    type: object
                  type: {type: string}
                type: object
            type: object
          startupProbe:
            properties: {failureThreshold: {type: integer}, periodSeconds: {type: integer}}
            type: object
          synchronizeK8sNodes: {type: boolean}
          sysctlfix: {properties: {enabled: {type: boolean}}, type: object}
          terminationGracePeriodSeconds: {type: integer}
          tls:
            properties:
              ca:
                properties: {cert: {type: string}, certValidityDuration: {type: integer}, key: {type: string}}
                type: object
              caBundle:
                properties:
                  enabled: {type: boolean}
                  key: {type: string}
                  name: {type: string}
                  useSecret: {type: boolean}
                type: object
              readSecretsOnlyFromSecretsNamespace: {type: ["null", boolean]}
              secretSync: {properties: {enabled: {type: ["null", boolean]}}, type: object}
              secretsBackend: {type: ["null", string]}
              secretsNamespace: {properties: {create: {type: boolean}, name: {type: string}}, type: object}
            type: object
          tmpVolume: {type: object}
          tolerations: {items: {anyOf: [{properties: {operator: {type: string}}}]}, type: array}
          tunnelPort: {type: integer}
          tunnelProtocol: {type: string}
          tunnelSourcePortRange: {type: string}
          underlayProtocol: {type: string}
          updateStrategy:
            properties:
              rollingUpdate: {properties: {maxUnavailable: {type: [integer, string]}}, type: object}
              type: {type: string}
            type: object
          upgradeCompatibility: {type: ["null", string]}
          vtep:
            properties:
              cidr: {type: string}
              enabled: {type: boolean}
              endpoint: {type: string}
              mac: {type: string}
              mask: {type: string}
            type: object
          waitForKubeProxy: {type: boolean}
          wellKnownIdentities: {properties: {enabled: {type: boolean}}, type: object}
        type: object
  postgres-operator/postgres-operator:
    properties:
      cloudnative-pg:
        properties:
          additionalArgs: {type: array}
          additionalEnv: {type: array}
          affinity: {type: object}
          commonAnnotations: {type: object}
          config:
            properties:
              clusterWide: {type: boolean}
              create: {type: boolean}
              data: {type: object}
              maxConcurrentReconciles: {type: integer}
              name: {type: string}
              secret: {type: boolean}
            type: object
          containerSecurityContext:
            properties:
              allowPrivilegeEscalation: {type: boolean}
              capabilities: {properties: {drop: {items: {type: string}, type: array}}, type: object}
              readOnlyRootFilesystem: {type: boolean}
              runAsGroup: {type: integer}
              runAsUser: {type: integer}
              seccompProfile: {properties: {type: {type: string}}, type: object}
            type: object
          crds: {properties: {create: {type: boolean}}, type: object}
          dnsPolicy: {type: string}
          fullnameOverride: {type: string}
          hostNetwork: {type: boolean}
          image:
            properties: {pullPolicy: {type: string}, repository: {type: string}, tag: {type: string}}
            type: object
          imagePullSecrets: {type: array}
          monitoring:
            properties:
              grafanaDashboard:
                properties:
                  annotations: {type: object}
                  configMapName: {type: string}
                  create: {type: boolean}
                  labels: {type: object}
                  namespace: {type: string}
                  sidecarLabel: {type: string}
                  sidecarLabelValue: {type: string}
                type: object
              podMonitorAdditionalLabels: {type: object}
              podMonitorEnabled: {type: boolean}
              podMonitorMetricRelabelings: {type: array}
              podMonitorRelabelings: {type: array}
            type: object
          monitoringQueriesConfigMap:
            properties: {name: {type: string}, queries: {type: string}}
            type: object
          nameOverride: {type: string}
          namespaceOverride: {type: string}
          nodeSelector: {type: object}
          podAnnotations: {type: object}
          podLabels: {type: object}
          podSecurityContext:
            properties:
              runAsNonRoot: {type: boolean}
              seccompProfile: {properties: {type: {type: string}}, type: object}
            type: object
          priorityClassName: {type: string}
          rbac: {properties: {aggregateClusterRoles: {type: boolean}, create: {type: boolean}}, type: object}
          replicaCount: {type: integer}
          resources: {type: object}
          service:
            properties:
              ipFamilies: {type: array}
              ipFamilyPolicy: {type: string}
              name: {type: string}
              port: {type: integer}
              type: {type: string}
            type: object
          serviceAccount: {properties: {create: {type: boolean}, name: {type: string}}, type: object}
          tolerations: {type: array}
          topologySpreadConstraints: {type: array}
          updateStrategy: {type: object}
          webhook:
            properties:
              livenessProbe: {properties: {initialDelaySeconds: {type: integer}}, type: object}
              mutating: {properties: {create: {type: boolean}, failurePolicy: {type: string}}, type: object}
              port: {type: integer}
              readinessProbe: {properties: {initialDelaySeconds: {type: integer}}, type: object}
              startupProbe:
                properties: {failureThreshold: {type: integer}, periodSeconds: {type: integer}}
                type: object
              validating: {properties: {create: {type: boolean}, failurePolicy: {type: string}}, type: object}
            type: object
        type: object
      plugin-barman-cloud:
        since: 1.6.0
        properties:
          additionalArgs: {}
          additionalEnv: {}
          affinity: {}
          certificate:
            properties:
              createClientCertificate: {type: boolean}
              createServerCertificate: {type: boolean}
              duration: {type: string}
              issuerName: {type: string}
              renewBefore: {type: string}
            type: object
          commonAnnotations: {}
          containerSecurityContext:
            properties:
              allowPrivilegeEscalation: {type: boolean}
              capabilities:
                properties: {drop: {items: {anyOf: [{type: string}]}, type: array}}
                type: object
              readOnlyRootFilesystem: {type: boolean}
              runAsGroup: {type: integer}
              runAsUser: {type: integer}
              seccompProfile: {properties: {type: {type: string}}, type: object}
            type: object
          crds: {properties: {create: {type: boolean}}, type: object}
          dnsPolicy: {type: string}
          fullnameOverride: {type: string}
          global: {type: object}
          hostNetwork: {type: boolean}
          image:
            properties:
              pullPolicy: {type: string}
              registry: {type: string}
              repository: {type: string}
              tag: {type: string}
            type: object
          imagePullSecrets: {}
          nameOverride: {type: string}
          namespaceOverride: {type: string}
          nodeSelector: {}
          podAnnotations: {}
          podLabels: {}
          podSecurityContext:
            properties:
              runAsNonRoot: {type: boolean}
              seccompProfile: {properties: {type: {type: string}}, type: object}
            type: object
          priorityClassName: {type: string}
          rbac: {properties: {create: {type: boolean}}, type: object}
          replicaCount: {type: integer}
          resources: {}
          service:
            properties:
              ipFamilies: {items: {enum: [IPv4, IPv6]}, type: array}
              ipFamilyPolicy: {type: string}
              name: {type: string}
              port: {type: integer}
            type: object
          serviceAccount: {properties: {create: {type: boolean}, name: {type: string}}, type: object}
          sidecarImage:
            properties: {registry: {type: string}, repository: {type: string}, tag: {type: string}}
            type: object
          tolerations: {}
          topologySpreadConstraints: {}
          updateStrategy: {}
        type: object
  reloader/reloader:
    properties:
      reloader:
        properties:
          reloader:
            properties: {reloadStrategy: {enum: [default, env-vars, annotations], type: string}}
            type: object
        type: object
  velero/velero:
    properties:
      velero:
        properties:
          affinity: {type: object}
          annotations: {type: object}
          backupsEnabled: {type: boolean}
          cleanUpCRDs: {type: boolean}
          configMaps: {type: object}
          configuration:
            properties:
              backupStorageLocation:
                items:
                  properties:
                    accessMode: {type: [string, "null"]}
                    annotations: {type: object}
                    backupSyncPeriod: {since: 1.6.0, type: [string, "null"]}
                    bucket: {type: [string]}
                    caCert: {type: [string, "null"]}
                    config: {type: object}
                    credential: {type: object}
                    default: {type: [boolean, "null"]}
                    name: {type: [string, "null"]}
                    prefix: {type: [string, "null"]}
                    provider: {type: [string]}
                    validationFrequency: {type: [string, "null"]}
                  type: object
                type: array
              extraArgs: {type: array}
              extraEnvVars: {type: array}
              namespace: {type: [string, "null"]}
              repositoryMaintenanceJob:
                properties:
                  latestJobsCount: {type: number}
                  limits: {properties: {cpu: {type: string}, memory: {type: string}}, type: [object, "null"]}
                  repositoryConfigData:
                    properties:
                      global:
                        properties:
                          keepLatestMaintenanceJobs: {type: number}
                          loadAffinity:
                            items: {properties: {nodeSelector: {type: object}}, type: object}
                            type: array
                          podResources:
                            properties:
                              cpuLimit: {type: string}
                              cpuRequest: {type: string}
                              memoryLimit: {type: string}
                              memoryRequest: {type: string}
                            type: object
                          priorityClassName: {type: string}
                        type: object
                      name: {type: string}
                      repositories: {type: object}
                    type: object
                  requests:
                    properties: {cpu: {type: string}, memory: {type: string}}
                    type: [object, "null"]
                type: object
              volumeSnapshotLocation:
                items:
                  properties:
                    annotations: {type: object}
                    config: {type: object}
                    credential: {type: object}
                    name: {type: [string, "null"]}
                    provider: {type: [string]}
                  type: object
                type: array
            type: object
          containerSecurityContext: {type: object}
          credentials:
            properties:
              existingSecret: {type: [string, "null"]}
              extraEnvVars: {type: object}
              extraSecretRef: {type: string}
              name: {type: [string, "null"]}
              secretContents: {type: object}
              useSecret: {type: boolean}
            type: object
          deployNodeAgent: {type: boolean}
          dnsConfig: {type: object}
          dnsPolicy: {type: string}
          extraObjects: {type: array}
          extraVolumeMounts: {type: array}
          extraVolumes: {type: array}
          fullnameOverride: {type: string}
          image:
            properties:
              imagePullSecrets: {type: array}
              pullPolicy: {type: string}
              repository: {type: string}
              tag: {type: string}
            type: object
          initContainers: {type: [array, string, "null"]}
          kubectl:
            properties:
              annotations: {type: object}
              containerSecurityContext: {type: object}
              extraVolumeMounts: {type: array}
              extraVolumes: {type: array}
              image: {properties: {repository: {type: string}}, type: object}
              labels: {type: object}
              resources: {type: object}
            type: object
          labels: {type: object}
          lifecycle: {type: object}
          livenessProbe: {type: object}
          metrics:
            properties:
              enabled: {type: boolean}
              nodeAgentPodMonitor:
                properties:
                  additionalLabels: {type: object}
                  annotations: {type: object}
                  autodetect: {type: boolean}
                  enabled: {type: boolean}
                type: object
              podAnnotations:
                properties:
                  prometheus.io/path: {type: string}
                  prometheus.io/port: {type: string}
                  prometheus.io/scrape: {type: string}
                type: object
              prometheusRule:
                properties:
                  additionalLabels: {type: object}
                  autodetect: {type: boolean}
                  enabled: {type: boolean}
                  spec: {type: array}
                type: object
              scrapeInterval: {type: string}
              scrapeTimeout: {type: string}
              service: {properties: {annotations: {type: object}, labels: {type: object}}, type: object}
              serviceMonitor:
                properties:
                  additionalLabels: {type: object}
                  annotations: {type: object}
                  autodetect: {type: boolean}
                  enabled: {type: boolean}
                type: object
            type: object
          nameOverride: {type: string}
          namespace: {properties: {labels: {type: object}}, type: object}
          nodeAgent:
            properties:
              affinity: {type: object}
              annotations: {type: object}
              containerSecurityContext: {type: object}
              dnsConfig: {type: object}
              dnsPolicy: {type: string}
              extraArgs: {type: array}
              extraEnvVars: {type: array}
              extraVolumeMounts: {type: array}
              extraVolumes: {type: array}
              labels: {type: object}
              lifecycle: {type: object}
              nodeSelector: {type: object}
              pluginVolumePath: {type: string}
              podLabels: {type: object}
              podSecurityContext: {type: object}
              podVolumePath: {type: string}
              priorityClassName: {type: string}
              resources: {type: object}
              runtimeClassName: {type: string}
              tolerations: {type: array}
              updateStrategy: {type: object}
              useScratchEmptyDir: {type: boolean}
            type: object
          nodeSelector: {type: object}
          podAnnotations: {type: object}
          podLabels: {type: object}
          podSecurityContext: {type: object}
          priorityClassName: {type: string}
          rbac:
            properties:
              clusterAdministrator: {type: boolean}
              clusterAdministratorName: {type: string}
              create: {type: boolean}
            type: object
          readinessProbe: {type: object}
          resources: {type: object}
          runtimeClassName: {type: string}
          schedules: {type: object}
          secretAnnotations: {type: object}
          serviceAccount:
            properties:
              server:
                properties:
                  annotations: {type: [object, "null"]}
                  automountServiceAccountToken: {type: boolean}
                  create: {type: boolean}
                  imagePullSecrets: {items: {type: string}, type: array}
                  labels: {type: [object, "null"]}
                  name: {type: [string, "null"]}
                type: object
            type: object
          snapshotsEnabled: {type: boolean}
          terminationGracePeriodSeconds: {type: number}
          tolerations: {type: array}
          upgradeCRDs: {type: boolean}
          upgradeCRDsJob:
            properties:
              automountServiceAccountToken: {type: boolean}
              extraEnvVars: {type: array}
              extraVolumeMounts: {type: array}
              extraVolumes: {type: array}
            type: object
          upgradeJobResources: {type: object}
        type: object
