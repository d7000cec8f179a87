# The flags of Kubernetes's programs, as the programs themselves report them.
# Written by `python3 -m tools.generate flags`. Hand-made facts go in flag-rules.schema.yaml.
versions: ["1.23", "1.25", "1.29", "1.30", "1.31", "1.32", "1.33", "1.34"]
$defs:
  kube-apiserver:
    type: object
    additionalProperties: false
    properties:
      add-dir-header: {is: boolean, until: "1.25"}
      address: {is: string, until: "1.23"}
      admission-control: array
      admission-control-config-file: string
      advertise-address: {type: string, format: ip}
      aggregator-reject-forwarding-redirect: {is: boolean, since: "1.25"}
      allow-metric-labels: string
      allow-metric-labels-manifest: {is: string, since: "1.29"}
      allow-privileged: boolean
      alsologtostderr: {is: boolean, until: "1.25"}
      anonymous-auth: boolean
      api-audiences: array
      apiserver-count: integer
      audit-log-batch-buffer-size: integer
      audit-log-batch-max-size: integer
      audit-log-batch-max-wait: {type: string, format: go-duration}
      audit-log-batch-throttle-burst: integer
      audit-log-batch-throttle-enable: boolean
      audit-log-batch-throttle-qps: number
      audit-log-compress: boolean
      audit-log-format: string
      audit-log-maxage: integer
      audit-log-maxbackup: integer
      audit-log-maxsize: integer
      audit-log-mode: string
      audit-log-path: string
      audit-log-truncate-enabled: boolean
      audit-log-truncate-max-batch-size: integer
      audit-log-truncate-max-event-size: integer
      audit-log-version: string
      audit-policy-file: string
      audit-webhook-batch-buffer-size: integer
      audit-webhook-batch-initial-backoff: {type: string, format: go-duration}
      audit-webhook-batch-max-size: integer
      audit-webhook-batch-max-wait: {type: string, format: go-duration}
      audit-webhook-batch-throttle-burst: integer
      audit-webhook-batch-throttle-enable: boolean
      audit-webhook-batch-throttle-qps: number
      audit-webhook-config-file: string
      audit-webhook-initial-backoff: {type: string, format: go-duration}
      audit-webhook-mode: string
      audit-webhook-truncate-enabled: boolean
      audit-webhook-truncate-max-batch-size: integer
      audit-webhook-truncate-max-event-size: integer
      audit-webhook-version: string
      authentication-config: {is: string, since: "1.29"}
      authentication-token-webhook-cache-ttl: {type: string, format: go-duration}
      authentication-token-webhook-config-file: string
      authentication-token-webhook-version: string
      authorization-config: {is: string, since: "1.29"}
      authorization-mode: array
      authorization-policy-file: string
      authorization-webhook-cache-authorized-ttl: {type: string, format: go-duration}
      authorization-webhook-cache-unauthorized-ttl: {type: string, format: go-duration}
      authorization-webhook-config-file: string
      authorization-webhook-version: string
      bind-address: {type: string, format: ip}
      cert-dir: string
      client-ca-file: string
      cloud-config: {is: string, until: "1.32"}
      cloud-provider: {is: string, until: "1.32"}
      cloud-provider-gce-l7lb-src-cidrs: {is: string, until: "1.30"}
      cloud-provider-gce-lb-src-cidrs: {is: string, until: "1.30"}
      contention-profiling: boolean
      coordinated-leadership-lease-duration: {since: "1.34", type: string, format: go-duration}
      coordinated-leadership-renew-deadline: {since: "1.34", type: string, format: go-duration}
      coordinated-leadership-retry-period: {since: "1.34", type: string, format: go-duration}
      cors-allowed-origins: array
      debug-socket-path: {is: string, since: "1.29"}
      default-not-ready-toleration-seconds: integer
      default-unreachable-toleration-seconds: integer
      default-watch-cache-size: integer
      delete-collection-workers: integer
      deserialization-cache-size: {is: integer, until: "1.23"}
      disable-admission-plugins:
        type: array
        items:
          enum: [AlwaysAdmit, AlwaysDeny, AlwaysPullImages, CertificateApproval, CertificateSigning,
            CertificateSubjectRestriction, {is: ClusterTrustBundleAttest, since: "1.29"}, DefaultIngressClass,
            DefaultStorageClass, DefaultTolerationSeconds, DenyServiceExternalIPs, EventRateLimit,
            ExtendedResourceToleration, ImagePolicyWebhook, LimitPodHardAntiAffinityTopology, LimitRanger,
            {is: MutatingAdmissionPolicy, since: "1.32"}, MutatingAdmissionWebhook, NamespaceAutoProvision,
            NamespaceExists, NamespaceLifecycle, NodeRestriction, OwnerReferencesPermissionEnforcement,
            PersistentVolumeClaimResize, {is: PersistentVolumeLabel, until: "1.30"}, PodNodeSelector,
            PodSecurity, {is: PodSecurityPolicy, until: "1.23"}, PodTolerationRestriction,
            {is: PodTopologyLabels, since: "1.33"}, Priority, ResourceQuota, RuntimeClass,
            {is: SecurityContextDeny, until: "1.29"}, ServiceAccount, StorageObjectInUseProtection,
            TaintNodesByCondition, {is: ValidatingAdmissionPolicy, since: "1.29"}, ValidatingAdmissionWebhook]
      disable-http2-serving: {is: boolean, since: "1.31"}
      disabled-metrics: array
      egress-selector-config-file: string
      emulated-version: {is: array, since: "1.31"}
      emulation-forward-compatible: {is: boolean, since: "1.33"}
      enable-admission-plugins:
        type: array
        items:
          enum: [AlwaysAdmit, AlwaysDeny, AlwaysPullImages, CertificateApproval, CertificateSigning,
            CertificateSubjectRestriction, {is: ClusterTrustBundleAttest, since: "1.29"}, DefaultIngressClass,
            DefaultStorageClass, DefaultTolerationSeconds, DenyServiceExternalIPs, EventRateLimit,
            ExtendedResourceToleration, ImagePolicyWebhook, LimitPodHardAntiAffinityTopology, LimitRanger,
            {is: MutatingAdmissionPolicy, since: "1.32"}, MutatingAdmissionWebhook, NamespaceAutoProvision,
            NamespaceExists, NamespaceLifecycle, NodeRestriction, OwnerReferencesPermissionEnforcement,
            PersistentVolumeClaimResize, {is: PersistentVolumeLabel, until: "1.30"}, PodNodeSelector,
            PodSecurity, {is: PodSecurityPolicy, until: "1.23"}, PodTolerationRestriction,
            {is: PodTopologyLabels, since: "1.33"}, Priority, ResourceQuota, RuntimeClass,
            {is: SecurityContextDeny, until: "1.29"}, ServiceAccount, StorageObjectInUseProtection,
            TaintNodesByCondition, {is: ValidatingAdmissionPolicy, since: "1.29"}, ValidatingAdmissionWebhook]
      enable-aggregator-routing: boolean
      enable-bootstrap-token-auth: boolean
      enable-garbage-collector: boolean
      enable-logs-handler: boolean
      enable-priority-and-fairness: boolean
      enable-swagger-ui: {is: boolean, until: "1.23"}
      encryption-provider-config: string
      encryption-provider-config-automatic-reload: {is: boolean, since: "1.29"}
      endpoint-reconciler-type: string
      etcd-cafile: string
      etcd-certfile: string
      etcd-compaction-interval: {type: string, format: go-duration}
      etcd-count-metric-poll-period: {type: string, format: go-duration}
      etcd-db-metric-poll-interval: {type: string, format: go-duration}
      etcd-healthcheck-timeout: {type: string, format: go-duration}
      etcd-keyfile: string
      etcd-prefix: string
      etcd-readycheck-timeout: {since: "1.25", type: string, format: go-duration}
      etcd-servers: array
      etcd-servers-overrides: array
      event-ttl: {type: string, format: go-duration}
      experimental-encryption-provider-config: {is: string, until: "1.23"}
      experimental-logging-sanitization: {is: boolean, until: "1.23"}
      external-hostname: string
      feature-gates: string
      goaway-chance: number
      help: boolean
      http2-max-streams-per-connection: integer
      identity-lease-duration-seconds: {is: integer, until: "1.25"}
      identity-lease-renew-interval-seconds: {is: integer, until: "1.25"}
      insecure-bind-address: {is: string, until: "1.23"}
      insecure-port: {is: integer, until: "1.23"}
      kubelet-certificate-authority: string
      kubelet-client-certificate: string
      kubelet-client-key: string
      kubelet-port: integer
      kubelet-preferred-address-types: array
      kubelet-read-only-port: integer
      kubelet-timeout: {type: string, format: go-duration}
      kubernetes-service-node-port: integer
      lease-reuse-duration-seconds: integer
      livez-grace-period: {type: string, format: go-duration}
      log-backtrace-at: {is: string, until: "1.25"}
      log-dir: {is: string, until: "1.25"}
      log-file: {is: string, until: "1.25"}
      log-file-max-size: {until: "1.25", type: integer, minimum: 0}
      log-flush-frequency: {type: string, format: go-duration}
      log-json-info-buffer-size: {type: string, format: quantity}
      log-json-split-stream: boolean
      log-text-info-buffer-size: {since: "1.30", type: string, format: quantity}
      log-text-split-stream: {is: boolean, since: "1.30"}
      logging-format: string
      logtostderr: {is: boolean, until: "1.25"}
      master-service-namespace: {is: string, until: "1.25"}
      max-connection-bytes-per-sec: integer
      max-mutating-requests-inflight: integer
      max-requests-inflight: integer
      min-request-timeout: integer
      oidc-ca-file: string
      oidc-client-id: string
      oidc-groups-claim: string
      oidc-groups-prefix: string
      oidc-issuer-url: string
      oidc-required-claim: object
      oidc-signing-algs: array
      oidc-username-claim: string
      oidc-username-prefix: string
      one-output: {is: boolean, until: "1.25"}
      peer-advertise-ip: {is: string, since: "1.29"}
      peer-advertise-port: {is: string, since: "1.29"}
      peer-ca-file: {is: string, since: "1.29"}
      permit-address-sharing: boolean
      permit-port-sharing: boolean
      port: {is: integer, until: "1.23"}
      profiling: boolean
      proxy-client-cert-file: string
      proxy-client-key-file: string
      request-timeout: {type: string, format: go-duration}
      requestheader-allowed-names: array
      requestheader-client-ca-file: string
      requestheader-extra-headers-prefix: array
      requestheader-group-headers: array
      requestheader-uid-headers: {is: array, since: "1.32"}
      requestheader-username-headers: array
      runtime-config: object
      runtime-config-emulation-forward-compatible: {is: boolean, since: "1.33"}
      secure-port: integer
      service-account-api-audiences: {is: string, until: "1.23"}
      service-account-extend-token-expiration: boolean
      service-account-issuer: string
      service-account-jwks-uri: string
      service-account-key-file: string
      service-account-lookup: boolean
      service-account-max-token-expiration: {type: string, format: go-duration}
      service-account-signing-endpoint: {is: string, since: "1.32"}
      service-account-signing-key-file: string
      service-cluster-ip-range: string
      service-node-port-range: {type: string, format: port-range}
      show-hidden-metrics-for-version: string
      shutdown-delay-duration: {type: string, format: go-duration}
      shutdown-send-retry-after: boolean
      shutdown-watch-termination-grace-period: {since: "1.29", type: string, format: go-duration}
      skip-headers: {is: boolean, until: "1.25"}
      skip-log-headers: {is: boolean, until: "1.25"}
      stderrthreshold: {is: string, until: "1.25"}
      storage-backend: string
      storage-initialization-timeout: {since: "1.31", type: string, format: go-duration}
      storage-media-type: string
      strict-transport-security-directives: array
      target-ram-mb: {is: integer, until: "1.23"}
      tls-cert-file: string
      tls-cipher-suites:
        type: array
        items:
          enum: [TLS_AES_128_GCM_SHA256, TLS_AES_256_GCM_SHA384, TLS_CHACHA20_POLY1305_SHA256,
            TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256,
            TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA,
            TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305,
            TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256, TLS_ECDHE_ECDSA_WITH_RC4_128_SHA,
            TLS_ECDHE_RSA_WITH_3DES_EDE_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA,
            TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256,
            TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384,
            TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305, TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256,
            TLS_ECDHE_RSA_WITH_RC4_128_SHA, TLS_RSA_WITH_3DES_EDE_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA,
            TLS_RSA_WITH_AES_128_CBC_SHA256, TLS_RSA_WITH_AES_128_GCM_SHA256, TLS_RSA_WITH_AES_256_CBC_SHA,
            TLS_RSA_WITH_AES_256_GCM_SHA384, TLS_RSA_WITH_RC4_128_SHA]
      tls-min-version: string
      tls-private-key-file: string
      tls-sni-cert-key: string
      token-auth-file: string
      tracing-config-file: string
      v: {type: integer, minimum: 0}
      version: string
      vmodule: string
      watch-cache: boolean
      watch-cache-sizes: array
  kube-controller-manager:
    type: object
    additionalProperties: false
    properties:
      add-dir-header: {is: boolean, until: "1.25"}
      address: {is: string, until: "1.23"}
      allocate-node-cidrs: boolean
      allow-metric-labels: string
      allow-metric-labels-manifest: {is: string, since: "1.29"}
      allow-untagged-cloud: boolean
      alsologtostderr: {is: boolean, until: "1.25"}
      attach-detach-reconcile-sync-period: {type: string, format: go-duration}
      authentication-kubeconfig: string
      authentication-skip-lookup: boolean
      authentication-token-webhook-cache-ttl: {type: string, format: go-duration}
      authentication-tolerate-lookup-failure: boolean
      authorization-always-allow-paths: array
      authorization-kubeconfig: string
      authorization-webhook-cache-authorized-ttl: {type: string, format: go-duration}
      authorization-webhook-cache-unauthorized-ttl: {type: string, format: go-duration}
      bind-address: {type: string, format: ip}
      cert-dir: string
      cidr-allocator-type: string
      client-ca-file: string
      cloud-config: string
      cloud-provider: string
      cluster-cidr: string
      cluster-name: string
      cluster-signing-cert-file: string
      cluster-signing-duration: {type: string, format: go-duration}
      cluster-signing-key-file: string
      cluster-signing-kube-apiserver-client-cert-file: string
      cluster-signing-kube-apiserver-client-key-file: string
      cluster-signing-kubelet-client-cert-file: string
      cluster-signing-kubelet-client-key-file: string
      cluster-signing-kubelet-serving-cert-file: string
      cluster-signing-kubelet-serving-key-file: string
      cluster-signing-legacy-unknown-cert-file: string
      cluster-signing-legacy-unknown-key-file: string
      concurrent-cron-job-syncs: {since: "1.29", type: integer, format: int32}
      concurrent-daemonset-syncs: {since: "1.32", type: integer, format: int32}
      concurrent-deployment-syncs: {type: integer, format: int32}
      concurrent-endpoint-syncs: {type: integer, format: int32}
      concurrent-ephemeralvolume-syncs: {type: integer, format: int32}
      concurrent-gc-syncs: {type: integer, format: int32}
      concurrent-horizontal-pod-autoscaler-syncs: {since: "1.29", type: integer, format: int32}
      concurrent-job-syncs: {since: "1.29", type: integer, format: int32}
      concurrent-namespace-syncs: {type: integer, format: int32}
      concurrent-rc-syncs: {type: integer, format: int32}
      concurrent-replicaset-syncs: {type: integer, format: int32}
      concurrent-resource-quota-syncs: {type: integer, format: int32}
      concurrent-service-endpoint-syncs: {type: integer, format: int32}
      concurrent-service-syncs: {type: integer, format: int32}
      concurrent-serviceaccount-token-syncs: {type: integer, format: int32}
      concurrent-statefulset-syncs: {type: integer, format: int32}
      concurrent-ttl-after-finished-syncs: {type: integer, format: int32}
      concurrent-validating-admission-policy-status-syncs: {since: "1.29", type: integer, format: int32}
      configure-cloud-routes: boolean
      contention-profiling: boolean
      controller-start-interval: {type: string, format: go-duration}
      controllers: array
      deleting-pods-burst: {is: integer, until: "1.23"}
      deleting-pods-qps: {is: number, until: "1.23"}
      deployment-controller-sync-period: {until: "1.23", type: string, format: go-duration}
      disable-attach-detach-reconcile-sync: boolean
      disable-force-detach-on-timeout: {is: boolean, since: "1.30"}
      disable-http2-serving: {is: boolean, since: "1.31"}
      disabled-metrics: array
      emulated-version: {is: array, since: "1.31"}
      enable-dynamic-provisioning: boolean
      enable-garbage-collector: boolean
      enable-hostpath-provisioner: boolean
      enable-leader-migration: boolean
      enable-taint-manager: {is: boolean, until: "1.25"}
      endpoint-updates-batch-period: {type: string, format: go-duration}
      endpointslice-updates-batch-period: {type: string, format: go-duration}
      experimental-cluster-signing-duration: {until: "1.23", type: string, format: go-duration}
      experimental-logging-sanitization: {is: boolean, until: "1.23"}
      external-cloud-volume-plugin: string
      feature-gates: string
      flex-volume-plugin-dir: string
      help: boolean
      horizontal-pod-autoscaler-cpu-initialization-period: {type: string, format: go-duration}
      horizontal-pod-autoscaler-downscale-delay: {until: "1.30", type: string, format: go-duration}
      horizontal-pod-autoscaler-downscale-stabilization: {type: string, format: go-duration}
      horizontal-pod-autoscaler-initial-readiness-delay: {type: string, format: go-duration}
      horizontal-pod-autoscaler-sync-period: {type: string, format: go-duration}
      horizontal-pod-autoscaler-tolerance: number
      horizontal-pod-autoscaler-upscale-delay: {until: "1.30", type: string, format: go-duration}
      http2-max-streams-per-connection: integer
      kube-api-burst: {type: integer, format: int32}
      kube-api-content-type: string
      kube-api-qps: number
      kubeconfig: string
      large-cluster-size-threshold: {type: integer, format: int32}
      leader-elect: boolean
      leader-elect-lease-duration: {type: string, format: go-duration}
      leader-elect-renew-deadline: {type: string, format: go-duration}
      leader-elect-resource-lock: string
      leader-elect-resource-name: string
      leader-elect-resource-namespace: string
      leader-elect-retry-period: {type: string, format: go-duration}
      leader-migration-config: string
      legacy-service-account-token-clean-up-period: {since: "1.29", type: string, format: go-duration}
      log-backtrace-at: {is: string, until: "1.25"}
      log-dir: {is: string, until: "1.25"}
      log-file: {is: string, until: "1.25"}
      log-file-max-size: {until: "1.25", type: integer, minimum: 0}
      log-flush-frequency: {type: string, format: go-duration}
      log-json-info-buffer-size: {type: string, format: quantity}
      log-json-split-stream: boolean
      log-text-info-buffer-size: {since: "1.30", type: string, format: quantity}
      log-text-split-stream: {is: boolean, since: "1.30"}
      logging-format: string
      logtostderr: {is: boolean, until: "1.25"}
      master: string
      max-endpoints-per-slice: {type: integer, format: int32}
      min-resync-period: {type: string, format: go-duration}
      mirroring-concurrent-service-endpoint-syncs: {type: integer, format: int32}
      mirroring-endpointslice-updates-batch-period: {type: string, format: go-duration}
      mirroring-max-endpoints-per-subset: {type: integer, format: int32}
      namespace-sync-period: {type: string, format: go-duration}
      node-cidr-mask-size: {type: integer, format: int32}
      node-cidr-mask-size-ipv4: {type: integer, format: int32}
      node-cidr-mask-size-ipv6: {type: integer, format: int32}
      node-eviction-rate: number
      node-monitor-grace-period: {type: string, format: go-duration}
      node-monitor-period: {type: string, format: go-duration}
      node-startup-grace-period: {type: string, format: go-duration}
      node-sync-period: {type: string, format: go-duration}
      one-output: {is: boolean, until: "1.25"}
      permit-address-sharing: boolean
      permit-port-sharing: boolean
      pod-eviction-timeout: {until: "1.25", type: string, format: go-duration}
      port: {is: integer, until: "1.23"}
      profiling: boolean
      pv-recycler-increment-timeout-nfs: {type: integer, format: int32}
      pv-recycler-minimum-timeout-hostpath: {type: integer, format: int32}
      pv-recycler-minimum-timeout-nfs: {type: integer, format: int32}
      pv-recycler-pod-template-filepath-hostpath: string
      pv-recycler-pod-template-filepath-nfs: string
      pv-recycler-timeout-increment-hostpath: {type: integer, format: int32}
      pvclaimbinder-sync-period: {type: string, format: go-duration}
      register-retry-count: {is: integer, until: "1.23"}
      requestheader-allowed-names: array
      requestheader-client-ca-file: string
      requestheader-extra-headers-prefix: array
      requestheader-group-headers: array
      requestheader-uid-headers: {is: array, since: "1.32"}
      requestheader-username-headers: array
      resource-quota-sync-period: {type: string, format: go-duration}
      root-ca-file: string
      route-reconciliation-period: {type: string, format: go-duration}
      secondary-node-eviction-rate: number
      secure-port: integer
      service-account-private-key-file: string
      service-cluster-ip-range: string
      show-hidden-metrics-for-version: string
      skip-headers: {is: boolean, until: "1.25"}
      skip-log-headers: {is: boolean, until: "1.25"}
      stderrthreshold: {is: string, until: "1.25"}
      terminated-pod-gc-threshold: {type: integer, format: int32}
      tls-cert-file: string
      tls-cipher-suites:
        type: array
        items:
          enum: [TLS_AES_128_GCM_SHA256, TLS_AES_256_GCM_SHA384, TLS_CHACHA20_POLY1305_SHA256,
            TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256,
            TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA,
            TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305,
            TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256, TLS_ECDHE_ECDSA_WITH_RC4_128_SHA,
            TLS_ECDHE_RSA_WITH_3DES_EDE_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA,
            TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256,
            TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384,
            TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305, TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256,
            TLS_ECDHE_RSA_WITH_RC4_128_SHA, TLS_RSA_WITH_3DES_EDE_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA,
            TLS_RSA_WITH_AES_128_CBC_SHA256, TLS_RSA_WITH_AES_128_GCM_SHA256, TLS_RSA_WITH_AES_256_CBC_SHA,
            TLS_RSA_WITH_AES_256_GCM_SHA384, TLS_RSA_WITH_RC4_128_SHA]
      tls-min-version: string
      tls-private-key-file: string
      tls-sni-cert-key: string
      unhealthy-zone-threshold: number
      use-service-account-credentials: boolean
      v: {type: integer, minimum: 0}
      version: string
      vmodule: string
      volume-host-allow-local-loopback: {is: boolean, until: "1.30"}
      volume-host-cidr-denylist:
        one: [{is: array, until: "1.25"}, {is: string, since: "1.29", until: "1.30"}]
  kube-scheduler:
    type: object
    additionalProperties: false
    properties:
      add-dir-header: {is: boolean, until: "1.25"}
      address: {is: string, until: "1.23"}
      allow-metric-labels: string
      allow-metric-labels-manifest: {is: string, since: "1.29"}
      alsologtostderr: {is: boolean, until: "1.25"}
      authentication-kubeconfig: string
      authentication-skip-lookup: boolean
      authentication-token-webhook-cache-ttl: {type: string, format: go-duration}
      authentication-tolerate-lookup-failure: boolean
      authorization-always-allow-paths: array
      authorization-kubeconfig: string
      authorization-webhook-cache-authorized-ttl: {type: string, format: go-duration}
      authorization-webhook-cache-unauthorized-ttl: {type: string, format: go-duration}
      bind-address: {type: string, format: ip}
      cert-dir: string
      client-ca-file: string
      config: string
      contention-profiling: boolean
      disable-http2-serving: {is: boolean, since: "1.31"}
      disabled-metrics: array
      emulated-version: {is: array, since: "1.31"}
      experimental-logging-sanitization: {is: boolean, until: "1.23"}
      feature-gates: string
      help: boolean
      http2-max-streams-per-connection: integer
      kube-api-burst: {type: integer, format: int32}
      kube-api-content-type: string
      kube-api-qps: number
      kubeconfig: string
      leader-elect: boolean
      leader-elect-lease-duration: {type: string, format: go-duration}
      leader-elect-renew-deadline: {type: string, format: go-duration}
      leader-elect-resource-lock: string
      leader-elect-resource-name: string
      leader-elect-resource-namespace: string
      leader-elect-retry-period: {type: string, format: go-duration}
      lock-object-name: {is: string, until: "1.25"}
      lock-object-namespace: {is: string, until: "1.25"}
      log-backtrace-at: {is: string, until: "1.25"}
      log-dir: {is: string, until: "1.25"}
      log-file: {is: string, until: "1.25"}
      log-file-max-size: {until: "1.25", type: integer, minimum: 0}
      log-flush-frequency: {type: string, format: go-duration}
      log-json-info-buffer-size: {type: string, format: quantity}
      log-json-split-stream: boolean
      log-text-info-buffer-size: {since: "1.30", type: string, format: quantity}
      log-text-split-stream: {is: boolean, since: "1.30"}
      logging-format: string
      logtostderr: {is: boolean, until: "1.25"}
      master: string
      one-output: {is: boolean, until: "1.25"}
      permit-address-sharing: boolean
      permit-port-sharing: boolean
      pod-max-in-unschedulable-pods-duration: {since: "1.25", type: string, format: go-duration}
      port: {is: integer, until: "1.23"}
      profiling: boolean
      requestheader-allowed-names: array
      requestheader-client-ca-file: string
      requestheader-extra-headers-prefix: array
      requestheader-group-headers: array
      requestheader-uid-headers: {is: array, since: "1.32"}
      requestheader-username-headers: array
      secure-port: integer
      show-hidden-metrics-for-version: string
      skip-headers: {is: boolean, until: "1.25"}
      skip-log-headers: {is: boolean, until: "1.25"}
      stderrthreshold: {is: string, until: "1.25"}
      tls-cert-file: string
      tls-cipher-suites:
        type: array
        items:
          enum: [TLS_AES_128_GCM_SHA256, TLS_AES_256_GCM_SHA384, TLS_CHACHA20_POLY1305_SHA256,
            TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256,
            TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA,
            TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305,
            TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256, TLS_ECDHE_ECDSA_WITH_RC4_128_SHA,
            TLS_ECDHE_RSA_WITH_3DES_EDE_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA,
            TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256,
            TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384,
            TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305, TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256,
            TLS_ECDHE_RSA_WITH_RC4_128_SHA, TLS_RSA_WITH_3DES_EDE_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA,
            TLS_RSA_WITH_AES_128_CBC_SHA256, TLS_RSA_WITH_AES_128_GCM_SHA256, TLS_RSA_WITH_AES_256_CBC_SHA,
            TLS_RSA_WITH_AES_256_GCM_SHA384, TLS_RSA_WITH_RC4_128_SHA]
      tls-min-version: string
      tls-private-key-file: string
      tls-sni-cert-key: string
      v: {type: integer, minimum: 0}
      version: string
      vmodule: string
      write-config-to: string
  kubelet:
    type: object
    additionalProperties: false
    properties:
      add-dir-header: {is: boolean, until: "1.25"}
      address: {type: string, format: ip}
      allowed-unsafe-sysctls: array
      alsologtostderr: {is: boolean, until: "1.25"}
      anonymous-auth: boolean
      application-metrics-count-limit: integer
      authentication-token-webhook: boolean
      authentication-token-webhook-cache-ttl: {type: string, format: go-duration}
      authorization-mode: string
      authorization-webhook-cache-authorized-ttl: {type: string, format: go-duration}
      authorization-webhook-cache-unauthorized-ttl: {type: string, format: go-duration}
      azure-container-registry-config: {is: string, until: "1.29"}
      boot-id-file: string
      bootstrap-kubeconfig: string
      cert-dir: string
      cgroup-driver: string
      cgroup-root: string
      cgroups-per-qos: boolean
      client-ca-file: string
      cloud-config: {is: string, until: "1.33"}
      cloud-provider: string
      cluster-dns: array
      cluster-domain: string
      cni-bin-dir: {is: string, until: "1.23"}
      cni-cache-dir: {is: string, until: "1.23"}
      cni-conf-dir: {is: string, until: "1.23"}
      config: string
      config-dir: {is: string, since: "1.29"}
      container-hints: string
      container-log-max-files: {type: integer, format: int32}
      container-log-max-size: string
      container-runtime: {is: string, until: "1.25"}
      container-runtime-endpoint: string
      containerd: string
      containerd-namespace: string
      contention-profiling: boolean
      cpu-cfs-quota: boolean
      cpu-cfs-quota-period: {type: string, format: go-duration}
      cpu-manager-policy: string
      cpu-manager-policy-options: object
      cpu-manager-reconcile-period: {type: string, format: go-duration}
      docker: {is: string, until: "1.23"}
      docker-endpoint: {is: string, until: "1.23"}
      docker-env-metadata-whitelist: {is: string, until: "1.23"}
      docker-only: {is: boolean, until: "1.23"}
      docker-root: {is: string, until: "1.23"}
      docker-tls: {is: boolean, until: "1.23"}
      docker-tls-ca: {is: string, until: "1.23"}
      docker-tls-cert: {is: string, until: "1.23"}
      docker-tls-key: {is: string, until: "1.23"}
      dynamic-config-dir: {is: string, until: "1.23"}
      enable-controller-attach-detach: boolean
      enable-debugging-handlers: boolean
      enable-load-reader: boolean
      enable-server: boolean
      enforce-node-allocatable: array
      event-burst: {type: integer, format: int32}
      event-qps: {type: integer, format: int32}
      event-storage-age-limit: string
      event-storage-event-limit: string
      eviction-hard: object
      eviction-max-pod-grace-period: {type: integer, format: int32}
      eviction-minimum-reclaim: object
      eviction-pressure-transition-period: {type: string, format: go-duration}
      eviction-soft: object
      eviction-soft-grace-period: object
      exit-on-lock-contention: boolean
      experimental-allocatable-ignore-eviction: boolean
      experimental-check-node-capabilities-before-mount: {is: boolean, until: "1.23"}
      experimental-dockershim-root-directory: {is: string, until: "1.23"}
      experimental-kernel-memcg-notification: {is: boolean, until: "1.23"}
      experimental-logging-sanitization: {is: boolean, until: "1.23"}
      experimental-mounter-path: string
      fail-cgroupv1: {is: boolean, since: "1.31"}
      fail-swap-on: boolean
      feature-gates: string
      file-check-frequency: {type: string, format: go-duration}
      global-housekeeping-interval: {type: string, format: go-duration}
      hairpin-mode: string
      healthz-bind-address: {type: string, format: ip}
      healthz-port: {type: integer, format: int32}
      help: boolean
      hostname-override: string
      housekeeping-interval: {type: string, format: go-duration}
      http-check-frequency: {type: string, format: go-duration}
      image-credential-provider-bin-dir: string
      image-credential-provider-config: string
      image-gc-high-threshold: {type: integer, format: int32}
      image-gc-low-threshold: {type: integer, format: int32}
      image-pull-progress-deadline: {until: "1.23", type: string, format: go-duration}
      image-service-endpoint: string
      iptables-drop-bit:
        one: [{until: "1.25", type: integer, format: int32}, {is: integer, since: "1.29", until: "1.30"}]
      iptables-masquerade-bit:
        one: [{until: "1.25", type: integer, format: int32}, {is: integer, since: "1.29", until: "1.30"}]
      keep-terminated-pod-volumes: {is: boolean, until: "1.30"}
      kernel-memcg-notification: boolean
      kube-api-burst: {type: integer, format: int32}
      kube-api-content-type: string
      kube-api-qps: {type: integer, format: int32}
      kube-reserved: object
      kube-reserved-cgroup: string
      kubeconfig: string
      kubelet-cgroups: string
      local-storage-capacity-isolation: {is: boolean, since: "1.25"}
      lock-file: string
      log-backtrace-at: {is: string, until: "1.25"}
      log-cadvisor-usage: boolean
      log-dir: {is: string, until: "1.25"}
      log-file: {is: string, until: "1.25"}
      log-file-max-size: {until: "1.25", type: integer, minimum: 0}
      log-flush-frequency: {type: string, format: go-duration}
      log-json-info-buffer-size: {type: string, format: quantity}
      log-json-split-stream: boolean
      log-text-info-buffer-size: {since: "1.30", type: string, format: quantity}
      log-text-split-stream: {is: boolean, since: "1.30"}
      logging-format: string
      logtostderr: {is: boolean, until: "1.25"}
      machine-id-file: string
      make-iptables-util-chains: boolean
      manifest-url: string
      manifest-url-header: string
      master-service-namespace: {is: string, until: "1.25"}
      max-open-files: integer
      max-pods: {type: integer, format: int32}
      maximum-dead-containers: {type: integer, format: int32}
      maximum-dead-containers-per-container: {type: integer, format: int32}
      memory-manager-policy: string
      minimum-container-ttl-duration: {type: string, format: go-duration}
      minimum-image-ttl-duration: {type: string, format: go-duration}
      network-plugin: {is: string, until: "1.23"}
      network-plugin-mtu: {until: "1.23", type: integer, format: int32}
      node-ip: string
      node-labels: object
      node-status-max-images: {type: integer, format: int32}
      node-status-update-frequency: {type: string, format: go-duration}
      non-masquerade-cidr: {is: string, until: "1.23"}
      one-output: {is: boolean, until: "1.25"}
      oom-score-adj: {type: integer, format: int32}
      pod-cidr: string
      pod-infra-container-image: string
      pod-manifest-path: string
      pod-max-pids: integer
      pods-per-core: {type: integer, format: int32}
      port: {type: integer, format: int32}
      protect-kernel-defaults: boolean
      provider-id: string
      qos-reserved: object
      read-only-port: {type: integer, format: int32}
      really-crash-for-testing: {is: boolean, until: "1.23"}
      register-node: boolean
      register-schedulable: {is: boolean, until: "1.33"}
      register-with-taints: {type: array, items: {format: taint}}
      registry-burst: {type: integer, format: int32}
      registry-qps: {type: integer, format: int32}
      reserved-cpus: string
      reserved-memory: string
      resolv-conf: string
      root-dir: string
      rotate-certificates: boolean
      rotate-server-certificates: boolean
      runonce: boolean
      runtime-cgroups: string
      runtime-request-timeout: {type: string, format: go-duration}
      seccomp-default: string
      serialize-image-pulls: boolean
      skip-headers: {is: boolean, until: "1.25"}
      skip-log-headers: {is: boolean, until: "1.25"}
      stderrthreshold: {is: string, until: "1.25"}
      storage-driver-buffer-duration: {type: string, format: go-duration}
      storage-driver-db: string
      storage-driver-host: string
      storage-driver-password: string
      storage-driver-secure: boolean
      storage-driver-table: string
      storage-driver-user: string
      streaming-connection-idle-timeout: {type: string, format: go-duration}
      sync-frequency: {type: string, format: go-duration}
      system-cgroups: string
      system-reserved: object
      system-reserved-cgroup: string
      tls-cert-file: string
      tls-cipher-suites:
        type: array
        items:
          enum: [TLS_AES_128_GCM_SHA256, TLS_AES_256_GCM_SHA384, TLS_CHACHA20_POLY1305_SHA256,
            TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256,
            TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA,
            TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305,
            TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256, TLS_ECDHE_ECDSA_WITH_RC4_128_SHA,
            TLS_ECDHE_RSA_WITH_3DES_EDE_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA,
            TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256,
            TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384,
            TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305, TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256,
            TLS_ECDHE_RSA_WITH_RC4_128_SHA, TLS_RSA_WITH_3DES_EDE_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA,
            TLS_RSA_WITH_AES_128_CBC_SHA256, TLS_RSA_WITH_AES_128_GCM_SHA256, TLS_RSA_WITH_AES_256_CBC_SHA,
            TLS_RSA_WITH_AES_256_GCM_SHA384, TLS_RSA_WITH_RC4_128_SHA]
      tls-min-version: string
      tls-private-key-file: string
      topology-manager-policy: string
      topology-manager-policy-options: {is: object, since: "1.29"}
      topology-manager-scope: string
      v: {type: integer, minimum: 0}
      version: string
      vmodule: string
      volume-plugin-dir: string
      volume-stats-agg-period: {type: string, format: go-duration}
