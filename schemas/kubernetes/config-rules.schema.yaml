# Made by hand: what a component refuses, or fails on, in a config file of the right types. Empty
# text and lists count as absent. `x-data` holds the relations of lua/distros/relations.lua. Sources
# are paths in kubernetes/kubernetes.
$defs:
  count: {minimum: 0}
  port: {minimum: 0, maximum: 65535}
  percent: {minimum: 0, maximum: 100}
  signals:
    x-source: pkg/kubelet/eviction/helpers.go
    propertyNames:
      enum: [memory.available, allocatableMemory.available, nodefs.available, nodefs.inodesFree,
        imagefs.available, imagefs.inodesFree, containerfs.available, containerfs.inodesFree, pid.available]
  thresholds:
    $ref: "#/$defs/signals"
    additionalProperties:
      x-refuses:
        - when: {not: {anyOf: [{format: quantity, pattern: "^[^-]"}, pattern: '^(100(\.0*)?|\d?\d(\.\d*)?)%$']}}
          message: a threshold is a quantity or a percentage
          help: write it as in `500Mi` or `"10%"`
  reservation:
    x-source: cmd/kubelet/app/server.go, parseResourceList
    propertyNames: {enum: [cpu, memory, ephemeral-storage, pid]}
    additionalProperties: {format: quantity}
  level: {enum: [privileged, baseline, restricted]}

  KubeletConfiguration:
    x-source: pkg/kubelet/apis/config/validation/validation.go
    properties:
      address: {format: ip}
      authorization: {properties: {mode: {enum: [AlwaysAllow, Webhook]}}}
      cgroupDriver: {enum: [cgroupfs, systemd]}
      clusterDNS:
        items: {x-refuses: [{when: {not: {format: ip}}, severity: warning, message: "this is no IP address, so it has no effect"}]}
      configMapAndSecretChangeDetectionStrategy: {enum: [Get, Cache, Watch]}
      containerLogMaxFiles: {minimum: 2}
      containerLogMaxSize: {format: quantity}
      containerLogMaxWorkers: {minimum: 1}
      cpuManagerPolicy: {x-source: pkg/kubelet/cm/cpumanager/cpu_manager.go, enum: [none, static]}
      cpuManagerPolicyOptions: {x-unchecked: the options depend on the policy and on feature gates}
      enforceNodeAllocatable:
        uniqueItems: true
        items:
          enum: [pods, none, system-reserved, kube-reserved,
            {is: system-reserved-compressible, since: "1.32"}, {is: kube-reserved-compressible, since: "1.32"}]
        x-refuses:
          - {when: {minItems: 2, contains: {const: none}}, message: "`none` cannot be listed with others"}
      eventBurst: {$ref: "#/$defs/count"}
      eventRecordQPS: {$ref: "#/$defs/count"}
      evictionHard: {$ref: "#/$defs/thresholds"}
      evictionMinimumReclaim: {$ref: "#/$defs/thresholds"}
      evictionSoft: {$ref: "#/$defs/thresholds"}
      evictionSoftGracePeriod: {$ref: "#/$defs/signals", additionalProperties: {format: go-duration}}
      hairpinMode: {enum: [none, hairpin-veth, promiscuous-bridge]}
      healthzPort: {$ref: "#/$defs/port"}
      imageGCHighThresholdPercent: {$ref: "#/$defs/percent"}
      imageGCLowThresholdPercent: {$ref: "#/$defs/percent"}
      imagePullCredentialsVerificationPolicy:
        enum: [NeverVerify, NeverVerifyPreloadedImages, NeverVerifyAllowlistedImages, AlwaysVerify]
      iptablesDropBit: {minimum: 0, maximum: 31}
      iptablesMasqueradeBit: {minimum: 0, maximum: 31}
      kubeAPIBurst: {$ref: "#/$defs/count"}
      kubeAPIQPS: {$ref: "#/$defs/count"}
      kubeReserved: {$ref: "#/$defs/reservation"}
      logging: {properties: {format: {enum: [text, json]}}}
      maxOpenFiles: {$ref: "#/$defs/count"}
      maxParallelImagePulls: {minimum: 1}
      maxPods: {$ref: "#/$defs/count"}
      memoryManagerPolicy: {x-source: pkg/kubelet/cm/memorymanager/memory_manager.go, enum: [None, Static]}
      memoryReservationPolicy: {enum: [None, TieredReservation]}
      memorySwap:
        properties:
          swapBehavior: {enum: [LimitedSwap, {is: NoSwap, since: "1.30"}, {is: UnlimitedSwap, until: "1.29"}]}
      memoryThrottlingFactor: {exclusiveMinimum: 0, maximum: 1}
      nodeLeaseDurationSeconds: {$ref: "#/$defs/count"}
      nodeStatusMaxImages: {minimum: -1}
      oomScoreAdj: {minimum: -1000, maximum: 1000}
      podLogsDir: {x-refuses: [{when: {not: {pattern: ^/}}, message: this path must be absolute}]}
      podsPerCore: {$ref: "#/$defs/count"}
      port: {$ref: "#/$defs/port"}
      readOnlyPort: {$ref: "#/$defs/port"}
      registerWithTaints:
        items:
          required: [key]
          properties:
            key: {format: label-key}
            value: {format: label-value}
            effect: {enum: [NoSchedule, PreferNoSchedule, NoExecute]}
      registryBurst: {$ref: "#/$defs/count"}
      registryPullQPS: {$ref: "#/$defs/count"}
      reservedSystemCPUs:
        x-refuses:
          - when: {not: {pattern: '^\d+(-\d+)?(,\d+(-\d+)?)*$'}}
            message: this is no set of CPUs
            help: write it as in `"0-1,8"`
      systemReserved: {$ref: "#/$defs/reservation"}
      tlsMinVersion: {enum: [VersionTLS10, VersionTLS11, VersionTLS12, VersionTLS13]}
      topologyManagerPolicy: {enum: [none, best-effort, restricted, single-numa-node]}
      topologyManagerPolicyOptions: {x-unchecked: the options depend on the policy and on feature gates}
      topologyManagerScope: {enum: [container, pod]}
    x-refuses:
      - when:
          required: [serializeImagePulls, maxParallelImagePulls]
          properties: {serializeImagePulls: {const: true}, maxParallelImagePulls: {minimum: 2}}
        at: maxParallelImagePulls
        message: "parallel pulls need `serializeImagePulls: false`"
      - when: {required: [reservedSystemCPUs], anyOf: [required: [systemReservedCgroup], required: [kubeReservedCgroup]]}
        at: reservedSystemCPUs
        message: "`reservedSystemCPUs` cannot be used with `systemReservedCgroup` or `kubeReservedCgroup`"
      - when:
          required: [enforceNodeAllocatable]
          properties: {enforceNodeAllocatable: {contains: {pattern: ^system-reserved}}}
          not: {required: [systemReservedCgroup]}
        at: enforceNodeAllocatable
        message: enforcing `system-reserved` needs `systemReservedCgroup`
      - when:
          required: [enforceNodeAllocatable]
          properties: {enforceNodeAllocatable: {contains: {pattern: ^kube-reserved}}}
          not: {required: [kubeReservedCgroup]}
        at: enforceNodeAllocatable
        message: enforcing `kube-reserved` needs `kubeReservedCgroup`
      - when:
          required: [shutdownGracePeriodByPodPriority]
          anyOf:
            - {required: [shutdownGracePeriod], properties: {shutdownGracePeriod: {pattern: "[1-9]"}}}
            - {required: [shutdownGracePeriodCriticalPods], properties: {shutdownGracePeriodCriticalPods: {pattern: "[1-9]"}}}
        at: shutdownGracePeriodByPodPriority
        message: grace periods by priority cannot be used with the two plain ones
        help: set `shutdownGracePeriod` and `shutdownGracePeriodCriticalPods` to `0s`
      - when:
          required: [cpuManagerPolicy]
          properties: {cpuManagerPolicy: {const: static}}
          not:
            anyOf:
              - required: [reservedSystemCPUs]
              - {required: [systemReserved], properties: {systemReserved: {required: [cpu]}}}
              - {required: [kubeReserved], properties: {kubeReserved: {required: [cpu]}}}
        at: cpuManagerPolicy
        # A flag can reserve them too.
        severity: warning
        message: the static policy needs reserved CPUs, or the kubelet will not start
        help: set `reservedSystemCPUs`, or `cpu` in `systemReserved` or `kubeReserved`
        source: pkg/kubelet/cm/cpumanager/cpu_manager.go
      - when: {required: [memoryManagerPolicy], properties: {memoryManagerPolicy: {const: Static}}, not: {required: [reservedMemory]}}
        at: memoryManagerPolicy
        severity: warning
        message: the static policy needs `reservedMemory`, or the kubelet will not start
        source: pkg/kubelet/cm/memorymanager/policy_static.go
    x-data:
      # From pkg/kubelet/apis/config/v1beta1/defaults.go.
      defaults: {imageGCHighThresholdPercent: 85, imageGCLowThresholdPercent: 80, shutdownGracePeriod: 0s}
      least: {containerLogMonitorInterval: 3s, imageMinimumGCAge: 0s, imageMaximumGCAge: 0s}
      ordered:
        - {lower: imageGCLowThresholdPercent, upper: imageGCHighThresholdPercent, strictly: true}
        - {lower: shutdownGracePeriodCriticalPods, upper: shutdownGracePeriod}
      paired: [{each: evictionSoft, needs: evictionSoftGracePeriod}]

  CredentialProviderConfig:
    x-source: pkg/credentialprovider/plugin/config.go
    required: [providers]
    properties: {providers: {items: {required: [name, apiVersion, matchImages, defaultCacheDuration]}}}

  PodSecurityConfiguration:
    x-source: staging/src/k8s.io/pod-security-admission/admission/api/validation/validation.go
    properties:
      defaults:
        patternProperties:
          ^(enforce|audit|warn)$: {$ref: "#/$defs/level"}
          -version$:
            x-refuses:
              - when: {not: {pattern: '^(latest|v1\.(0|[1-9]\d*))$'}}
                message: "this must be `latest`, or a minor such as `v1.34`"
      exemptions: {properties: {namespaces: {items: {format: dns-label}}}}
    x-data:
      distinct:
        - {paths: [exemptions.namespaces.*]}
        - {paths: [exemptions.runtimeClasses.*]}
        - {paths: [exemptions.usernames.*]}

  Policy:
    x-source: staging/src/k8s.io/apiserver/pkg/audit/policy/reader.go and pkg/apis/audit/validation/validation.go
    required: [apiVersion, rules]
    properties:
      apiVersion: {enum: [audit.k8s.io/v1]}
      kind: {enum: [Policy]}
      omitStages: {items: {enum: [RequestReceived, ResponseStarted, ResponseComplete, Panic]}}
      rules:
        items:
          required: [level]
          properties:
            level: {enum: [None, Metadata, Request, RequestResponse]}
            omitStages: {$ref: "#/$defs/Policy/properties/omitStages"}
          x-refuses:
            - when: {required: [nonResourceURLs], anyOf: [required: [resources], required: [namespaces]]}
              at: nonResourceURLs
              message: a rule is for resources or for other URLs, not both

  KubeSchedulerConfiguration:
    x-source: pkg/scheduler/apis/config/validation/validation.go
    properties: {percentageOfNodesToScore: {$ref: "#/$defs/percent"}, parallelism: {minimum: 1}}
    x-data: {distinct: [{paths: [profiles.*.schedulerName]}]}
