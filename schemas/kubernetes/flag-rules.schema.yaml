# Made by hand: what a program refuses, or dies on, among flags that it has. Sources are paths in
# kubernetes/kubernetes. A program's `x-data` holds the relations of lua/distros/relations.lua, and a
# flag's the form of its pairs.
x-data:
  # Flags that work and that no help lists. The generator asks each program about them.
  hidden:
    kube-apiserver: [address, apiserver-count, audit-webhook-batch-initial-backoff,
      cloud-provider-gce-lb-src-cidrs, default-watch-cache-size, deserialization-cache-size,
      enable-logs-handler, enable-swagger-ui, experimental-encryption-provider-config,
      insecure-bind-address, insecure-port, kubelet-port, kubelet-read-only-port,
      master-service-namespace, port, service-account-api-audiences, target-ram-mb]
    kube-controller-manager: [address, allow-untagged-cloud, deleting-pods-burst, deleting-pods-qps,
      deployment-controller-sync-period, enable-taint-manager,
      experimental-cluster-signing-duration, horizontal-pod-autoscaler-downscale-delay,
      horizontal-pod-autoscaler-upscale-delay, node-sync-period, port, register-retry-count,
      volume-host-allow-local-loopback, volume-host-cidr-denylist]
    kube-scheduler: [address, port]
    kubelet: [azure-container-registry-config, experimental-dockershim-root-directory,
      iptables-drop-bit, iptables-masquerade-bit]
  # Likewise, gates that were stable or deprecated in each version that the generator was given.
  hiddenGates: [APISelfSubjectReview, AdvancedAuditing, CSIServiceAccountToken,
    CSIVolumeFSGroupPolicy, ConfigurableFSGroupPolicy, DryRun, DynamicKubeletConfig, EndpointSlice,
    EndpointSliceNodeName, EndpointSliceProxying, GenericEphemeralVolume, HugePageStorageMediumSize,
    IPv6DualStack, ImmutableEphemeralVolumes, IngressClassNamespacedParams,
    LegacyServiceAccountTokenTracking, MinimizeIPTablesRestore, NamespaceDefaultLabelName,
    PodDisruptionBudget, RuntimeClass, SelectorIndex, SetHostnameAsFQDN,
    StorageObjectInUseProtection, StreamingProxyRedirects, TTLAfterFinished, ValidateProxyRedirects,
    VolumeSubpath, WarningHeaders, WindowsEndpointSliceProxying]
  # What listens on every control plane, whatever the distro.
  ports: {etcd: 2379, etcd's peers: 2380, the API server: 6443, the kubelet: 10250}

$defs:
  common:
    x-source: staging/src/k8s.io/component-base
    properties:
      logging-format: {enum: [text, json]}
      tls-min-version: {enum: [VersionTLS10, VersionTLS11, VersionTLS12, VersionTLS13]}
  count: {minimum: 0}
  port: {minimum: 0, maximum: 65535}

  kube-apiserver:
    $ref: "#/$defs/common"
    x-source: pkg/kubeapiserver/options, staging/src/k8s.io/apiserver/pkg/server/options
    properties:
      authorization-mode: {items: {enum: [AlwaysAllow, AlwaysDeny, ABAC, Webhook, RBAC, Node]}}
      goaway-chance: {minimum: 0, maximum: 0.02}
      kubelet-preferred-address-types:
        items:
          x-refuses:
            - when: {not: {enum: [Hostname, InternalDNS, InternalIP, ExternalDNS, ExternalIP]}}
              severity: warning
              code: ineffective-value
              message: no node has an address of this type
              help: use `InternalIP`, `ExternalIP`, `Hostname`, `InternalDNS` or `ExternalDNS`
      max-mutating-requests-inflight: {$ref: "#/$defs/count"}
      max-requests-inflight: {$ref: "#/$defs/count"}
      min-request-timeout: {$ref: "#/$defs/count"}
      oidc-issuer-url:
        x-source: staging/src/k8s.io/apiserver/pkg/apis/apiserver/validation/validation.go
        format: https-url
      runtime-config: {x-unchecked: cozyc has no table of the API groups}
      secure-port: {minimum: 1, maximum: 65535}
      service-cluster-ip-range: {format: ip-cidr-list}
      storage-backend: {enum: [etcd3]}
      storage-media-type:
        enum: [application/json, application/yaml, application/vnd.kubernetes.protobuf]
    if: {required: [audit-log-path]}
    then:
      properties:
        audit-log-format: {enum: [legacy, json]}
        audit-log-maxage: {$ref: "#/$defs/count"}
        audit-log-maxbackup: {$ref: "#/$defs/count"}
        audit-log-maxsize: {$ref: "#/$defs/count"}
        audit-log-mode: {enum: [batch, blocking, blocking-strict]}
    x-refuses:
      - when: {required: [authentication-config], not: {propertyNames: {not: {pattern: ^oidc-}}}}
        at: authentication-config
        message: the API server refuses `authentication-config` together with any `oidc-*` flag
        help: keep one of the two; `cozystack.oidc` sets the `oidc-*` flags
      - when: {required: [oidc-issuer-url], not: {required: [oidc-client-id]}}
        at: oidc-issuer-url
        message: the API server refuses `oidc-issuer-url` without `oidc-client-id`
        help: set both
      - when: {required: [oidc-client-id], not: {required: [oidc-issuer-url]}}
        at: oidc-client-id
        message: the API server refuses `oidc-client-id` without `oidc-issuer-url`
        help: set both
      - when: {required: [authorization-config, authorization-mode]}
        at: authorization-mode
        message: the API server refuses `authorization-mode` together with `authorization-config`
        help: list the authorizers in the file alone
      - when:
          required: [authorization-mode]
          properties: {authorization-mode: {contains: {const: Webhook}}}
          not: {required: [authorization-webhook-config-file]}
        at: authorization-mode
        message: the mode Webhook needs `authorization-webhook-config-file`
      - when:
          required: [authorization-mode]
          properties: {authorization-mode: {contains: {const: ABAC}}}
          not: {required: [authorization-policy-file]}
        at: authorization-mode
        message: the mode ABAC needs `authorization-policy-file`
      - when:
          required: [authorization-webhook-config-file]
          not:
            required: [authorization-mode]
            properties: {authorization-mode: {contains: {const: Webhook}}}
        at: authorization-webhook-config-file
        message: the API server refuses this file unless `authorization-mode` has Webhook
        help: add `authorization-mode=Node,RBAC,Webhook`
      - when:
          required: [admission-control]
          anyOf: [required: [enable-admission-plugins], required: [disable-admission-plugins]]
        at: admission-control
        message: the API server refuses `admission-control` together with the flags that replace it
        help: use `enable-admission-plugins` alone

  kube-controller-manager:
    $ref: "#/$defs/common"
    x-source: cmd/kube-controller-manager/app/core.go
    # From staging/src/k8s.io/client-go/tools/leaderelection/leaderelection.go.
    x-data: &election
      defaults:
        {leader-elect-lease-duration: 15s, leader-elect-renew-deadline: 10s, leader-elect-retry-period: 2s}
      ordered:
        - {lower: leader-elect-renew-deadline, upper: leader-elect-lease-duration, strictly: true}
        - {lower: leader-elect-retry-period, upper: leader-elect-renew-deadline, strictly: true}
    properties:
      cluster-cidr: {format: ip-cidr-list}
      controllers: {x-unchecked: "the controllers also go by older names, which no help lists"}
      node-cidr-mask-size-ipv4: {minimum: 0, maximum: 32}
      node-cidr-mask-size-ipv6: {minimum: 0, maximum: 128}
      secure-port: {$ref: "#/$defs/port"}
      service-cluster-ip-range: {format: ip-cidr-list}
    x-refuses:
      - when:
          required: [node-cidr-mask-size]
          anyOf: [required: [node-cidr-mask-size-ipv4], required: [node-cidr-mask-size-ipv6]]
          properties: {allocate-node-cidrs: {const: true}}
        at: node-cidr-mask-size
        message: the controller manager refuses `node-cidr-mask-size` beside a size for one family
        help: use `node-cidr-mask-size-ipv4` and `node-cidr-mask-size-ipv6` alone

  kube-scheduler:
    $ref: "#/$defs/common"
    x-data: *election
    properties:
      secure-port: {$ref: "#/$defs/port"}

  # Most of these flags set a field of the KubeletConfiguration, and take what that takes.
  kubelet:
    $ref: "#/$defs/common"
    x-source: cmd/kubelet/app/options/options.go
    x-data:
      defaults: {image-gc-high-threshold: 85, image-gc-low-threshold: 80}
      ordered: [{lower: image-gc-low-threshold, upper: image-gc-high-threshold, strictly: true}]
    properties:
      authorization-mode: {enum: [AlwaysAllow, Webhook]}
      cgroup-driver: {$ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/cgroupDriver"}
      cluster-dns: {$ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/clusterDNS"}
      container-log-max-files: {$ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/containerLogMaxFiles"}
      container-log-max-size: {$ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/containerLogMaxSize"}
      cpu-manager-policy: {$ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/cpuManagerPolicy"}
      cpu-manager-policy-options: {$ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/cpuManagerPolicyOptions"}
      enforce-node-allocatable: {$ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/enforceNodeAllocatable"}
      event-burst: {$ref: "#/$defs/count"}
      event-qps: {$ref: "#/$defs/count"}
      eviction-hard:
        $ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/evictionHard"
        x-data: {separator: "<"}
      eviction-minimum-reclaim: {$ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/evictionMinimumReclaim"}
      eviction-soft:
        $ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/evictionSoft"
        x-data: {separator: "<"}
      eviction-soft-grace-period: {$ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/evictionSoftGracePeriod"}
      hairpin-mode: {$ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/hairpinMode"}
      healthz-port: {$ref: "#/$defs/port"}
      image-gc-high-threshold: {$ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/imageGCHighThresholdPercent"}
      image-gc-low-threshold: {$ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/imageGCLowThresholdPercent"}
      kube-api-burst: {$ref: "#/$defs/count"}
      kube-api-qps: {$ref: "#/$defs/count"}
      kube-reserved: {$ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/kubeReserved"}
      max-open-files: {$ref: "#/$defs/count"}
      max-pods: {$ref: "#/$defs/count"}
      memory-manager-policy: {$ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/memoryManagerPolicy"}
      node-labels: {x-data: {bare: true}}
      oom-score-adj: {$ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/oomScoreAdj"}
      pods-per-core: {$ref: "#/$defs/count"}
      port: {$ref: "#/$defs/port"}
      read-only-port: {$ref: "#/$defs/port"}
      registry-burst: {$ref: "#/$defs/count"}
      registry-qps: {$ref: "#/$defs/count"}
      reserved-cpus: {$ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/reservedSystemCPUs"}
      system-reserved: {$ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/systemReserved"}
      topology-manager-policy: {$ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/topologyManagerPolicy"}
      topology-manager-policy-options: {$ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/topologyManagerPolicyOptions"}
      topology-manager-scope: {$ref: "schemas/kubernetes/config-rules.schema.yaml#/$defs/KubeletConfiguration/properties/topologyManagerScope"}
    # A config file can supply what a flag lacks, so a lack is only a warning.
    x-refuses:
      - when: {required: [pod-infra-container-image]}
        since: "1.35"
        at: pod-infra-container-image
        code: unknown-setting
        message: from 1.35, the kubelet no longer has the flag `pod-infra-container-image`
        help: remove it; the container runtime names the pause image
        source: https://github.com/kubernetes/kubernetes/pull/133779
      - when:
          required: [reserved-cpus]
          anyOf: [required: [system-reserved-cgroup], required: [kube-reserved-cgroup]]
        at: reserved-cpus
        message: the kubelet refuses `reserved-cpus` together with a cgroup for reservations
        source: pkg/kubelet/apis/config/validation/validation.go
      - when: {required: [eviction-soft], not: {required: [eviction-soft-grace-period]}}
        at: eviction-soft
        severity: warning
        message: the kubelet will not start with a soft threshold that has no grace period
        help: add `eviction-soft-grace-period`, as in `memory.available=1m`
        source: pkg/kubelet/eviction/helpers.go
      - when:
          required: [cpu-manager-policy]
          properties: {cpu-manager-policy: {const: static}}
          not:
            anyOf:
              - required: [reserved-cpus]
              - {required: [system-reserved], properties: {system-reserved: {required: [cpu]}}}
              - {required: [kube-reserved], properties: {kube-reserved: {required: [cpu]}}}
        at: cpu-manager-policy
        severity: warning
        message: the static policy needs reserved CPUs, or the kubelet will not start
        help: set `reserved-cpus`, or `cpu` in `system-reserved` or `kube-reserved`
        source: pkg/kubelet/cm/cpumanager/cpu_manager.go
