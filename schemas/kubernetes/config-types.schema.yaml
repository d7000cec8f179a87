# Written by `python3 -m tools.generate configs` from the Go types of Kubernetes (the Kubernetes
# Authors, Apache-2.0). Do not edit: facts made by hand are in config-rules.schema.yaml.
versions: ["1.29", "1.30", "1.31", "1.32", "1.33", "1.34", "1.35", "1.36"]
$defs:
  CredentialProviderConfig:
    type: object
    properties:
      apiVersion: string
      kind: string
      providers:
        type: array
        items:
          type: object
          properties:
            apiVersion: string
            args: {type: array, items: string}
            defaultCacheDuration: {type: string, format: go-duration}
            env: {type: array, items: {type: object, properties: {name: string, value: string}}}
            matchImages: {type: array, items: string}
            name: string
            tokenAttributes:
              since: "1.33"
              type: object
              properties:
                cacheType: {is: string, since: "1.34"}
                optionalServiceAccountAnnotationKeys: {type: array, items: string}
                requireServiceAccount: boolean
                requiredServiceAccountAnnotationKeys: {type: array, items: string}
                serviceAccountTokenAudience: string
  KubeSchedulerConfiguration:
    type: object
    properties:
      apiVersion: string
      clientConnection:
        type: object
        properties:
          acceptContentTypes: string
          burst: {type: integer, minimum: -2147483648, maximum: 2147483647}
          contentType: string
          kubeconfig: string
          qps: number
      delayCacheUntilActive: boolean
      enableContentionProfiling: boolean
      enableProfiling: boolean
      extenders:
        type: array
        items:
          type: object
          properties:
            bindVerb: string
            enableHTTPS: boolean
            filterVerb: string
            httpTimeout: {type: string, format: go-duration}
            ignorable: boolean
            managedResources:
              type: array
              items: {type: object, properties: {ignoredByScheduler: boolean, name: string}}
            nodeCacheCapable: boolean
            preemptVerb: string
            prioritizeVerb: string
            tlsConfig:
              type: object
              properties:
                caData: {type: string, format: byte}
                caFile: string
                certData: {type: string, format: byte}
                certFile: string
                insecure: boolean
                keyData: {type: string, format: byte}
                keyFile: string
                serverName: string
            urlPrefix: string
            weight: integer
      kind: string
      leaderElection:
        type: object
        properties:
          leaderElect: boolean
          leaseDuration: {type: string, format: go-duration}
          renewDeadline: {type: string, format: go-duration}
          resourceLock: string
          resourceName: string
          resourceNamespace: string
          retryPeriod: {type: string, format: go-duration}
      parallelism: {type: integer, minimum: -2147483648, maximum: 2147483647}
      percentageOfNodesToScore: {type: integer, minimum: -2147483648, maximum: 2147483647}
      podInitialBackoffSeconds: integer
      podMaxBackoffSeconds: integer
      profiles:
        type: array
        items:
          type: object
          properties:
            percentageOfNodesToScore: {type: integer, minimum: -2147483648, maximum: 2147483647}
            pluginConfig:
              type: array
              items:
                type: object
                properties: {args: {x-unchecked: "cozyc has no table for a plugin's arguments"}, name: string}
            plugins:
              type: object
              properties:
                bind:
                  type: object
                  properties:
                    disabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                    enabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                filter:
                  type: object
                  properties:
                    disabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                    enabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                multiPoint:
                  type: object
                  properties:
                    disabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                    enabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                permit:
                  type: object
                  properties:
                    disabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                    enabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                placementGenerate:
                  since: "1.36"
                  type: object
                  properties:
                    disabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                    enabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                placementScore:
                  since: "1.36"
                  type: object
                  properties:
                    disabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                    enabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                postBind:
                  type: object
                  properties:
                    disabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                    enabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                postFilter:
                  type: object
                  properties:
                    disabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                    enabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                preBind:
                  type: object
                  properties:
                    disabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                    enabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                preEnqueue:
                  type: object
                  properties:
                    disabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                    enabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                preFilter:
                  type: object
                  properties:
                    disabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                    enabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                preScore:
                  type: object
                  properties:
                    disabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                    enabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                queueSort:
                  type: object
                  properties:
                    disabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                    enabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                reserve:
                  type: object
                  properties:
                    disabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                    enabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                score:
                  type: object
                  properties:
                    disabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
                    enabled:
                      type: array
                      items:
                        type: object
                        properties:
                          name: string
                          weight: {type: integer, minimum: -2147483648, maximum: 2147483647}
            schedulerName: string
  KubeletConfiguration:
    type: object
    properties:
      address: string
      allowedUnsafeSysctls: {type: array, items: string}
      apiVersion: string
      authentication:
        type: object
        properties:
          anonymous: {type: object, properties: {enabled: boolean}}
          webhook:
            type: object
            properties: {cacheTTL: {type: string, format: go-duration}, enabled: boolean}
          x509: {type: object, properties: {clientCAFile: string}}
      authorization:
        type: object
        properties:
          mode: string
          webhook:
            type: object
            properties:
              cacheAuthorizedTTL: {type: string, format: go-duration}
              cacheUnauthorizedTTL: {type: string, format: go-duration}
      cgroupDriver: string
      cgroupRoot: string
      cgroupsPerQOS: boolean
      clusterDNS: {type: array, items: string}
      clusterDomain: string
      configMapAndSecretChangeDetectionStrategy: string
      containerLogMaxFiles: {type: integer, minimum: -2147483648, maximum: 2147483647}
      containerLogMaxSize: string
      containerLogMaxWorkers: {since: "1.30", type: integer, minimum: -2147483648, maximum: 2147483647}
      containerLogMonitorInterval: {since: "1.30", type: string, format: go-duration}
      containerRuntimeEndpoint: string
      contentType: string
      cpuCFSQuota: boolean
      cpuCFSQuotaPeriod: {type: string, format: go-duration}
      cpuManagerPolicy: string
      cpuManagerPolicyOptions: {type: object, additionalProperties: string}
      cpuManagerReconcilePeriod: {type: string, format: go-duration}
      crashLoopBackOff:
        since: "1.32"
        type: object
        properties: {maxContainerRestartPeriod: {type: string, format: go-duration}}
      enableContentionProfiling: boolean
      enableControllerAttachDetach: boolean
      enableDebugFlagsHandler: boolean
      enableDebuggingHandlers: boolean
      enableProfilingHandler: boolean
      enableServer: boolean
      enableSystemLogHandler: boolean
      enableSystemLogQuery: boolean
      enforceNodeAllocatable: {type: array, items: string}
      eventBurst: {type: integer, minimum: -2147483648, maximum: 2147483647}
      eventRecordQPS: {type: integer, minimum: -2147483648, maximum: 2147483647}
      evictionHard: {type: object, additionalProperties: string}
      evictionMaxPodGracePeriod: {type: integer, minimum: -2147483648, maximum: 2147483647}
      evictionMinimumReclaim: {type: object, additionalProperties: string}
      evictionPressureTransitionPeriod: {type: string, format: go-duration}
      evictionSoft: {type: object, additionalProperties: string}
      evictionSoftGracePeriod: {type: object, additionalProperties: string}
      failCgroupV1: {is: boolean, since: "1.31"}
      failSwapOn: boolean
      featureGates: {type: object, additionalProperties: boolean}
      fileCheckFrequency: {type: string, format: go-duration}
      hairpinMode: string
      healthzBindAddress: string
      healthzPort: {type: integer, minimum: -2147483648, maximum: 2147483647}
      httpCheckFrequency: {type: string, format: go-duration}
      imageGCHighThresholdPercent: {type: integer, minimum: -2147483648, maximum: 2147483647}
      imageGCLowThresholdPercent: {type: integer, minimum: -2147483648, maximum: 2147483647}
      imageMaximumGCAge: {type: string, format: go-duration}
      imageMinimumGCAge: {type: string, format: go-duration}
      imagePullCredentialsVerificationPolicy: {is: string, since: "1.33"}
      imageServiceEndpoint: string
      iptablesDropBit: {type: integer, minimum: -2147483648, maximum: 2147483647}
      iptablesMasqueradeBit: {type: integer, minimum: -2147483648, maximum: 2147483647}
      kernelMemcgNotification: boolean
      kind: string
      kubeAPIBurst: {type: integer, minimum: -2147483648, maximum: 2147483647}
      kubeAPIQPS: {type: integer, minimum: -2147483648, maximum: 2147483647}
      kubeReserved: {type: object, additionalProperties: string}
      kubeReservedCgroup: string
      kubeletCgroups: string
      localStorageCapacityIsolation: boolean
      logging:
        type: object
        properties:
          flushFrequency: {type: [string, integer], format: go-duration}
          format: string
          options:
            type: object
            properties:
              json:
                type: object
                properties: {infoBufferSize: {type: [string, number], format: quantity}, splitStream: boolean}
              text:
                since: "1.30"
                type: object
                properties: {infoBufferSize: {type: [string, number], format: quantity}, splitStream: boolean}
          verbosity: {type: integer, minimum: 0, maximum: 4294967295}
          vmodule:
            type: array
            items:
              type: object
              properties: {filePattern: string, verbosity: {type: integer, minimum: 0, maximum: 4294967295}}
      makeIPTablesUtilChains: boolean
      maxOpenFiles: integer
      maxParallelImagePulls: {type: integer, minimum: -2147483648, maximum: 2147483647}
      maxPods: {type: integer, minimum: -2147483648, maximum: 2147483647}
      memoryManagerPolicy: string
      memoryReservationPolicy: {is: string, since: "1.36"}
      memorySwap: {type: object, properties: {swapBehavior: string}}
      memoryThrottlingFactor: number
      mergeDefaultEvictionSettings: {is: boolean, since: "1.33"}
      nodeLeaseDurationSeconds: {type: integer, minimum: -2147483648, maximum: 2147483647}
      nodeStatusMaxImages: {type: integer, minimum: -2147483648, maximum: 2147483647}
      nodeStatusReportFrequency: {type: string, format: go-duration}
      nodeStatusUpdateFrequency: {type: string, format: go-duration}
      oomScoreAdj: {type: integer, minimum: -2147483648, maximum: 2147483647}
      podCIDR: string
      podLogsDir: {is: string, since: "1.30"}
      podPidsLimit: integer
      podsPerCore: {type: integer, minimum: -2147483648, maximum: 2147483647}
      port: {type: integer, minimum: -2147483648, maximum: 2147483647}
      preloadedImagesVerificationAllowlist: {since: "1.33", type: array, items: string}
      protectKernelDefaults: boolean
      providerID: string
      qosReserved: {type: object, additionalProperties: string}
      readOnlyPort: {type: integer, minimum: -2147483648, maximum: 2147483647}
      registerNode: boolean
      registerWithTaints:
        type: array
        items:
          type: object
          properties:
            effect: string
            key: string
            timeAdded: {type: string, format: date-time}
            value: string
      registryBurst: {type: integer, minimum: -2147483648, maximum: 2147483647}
      registryPullQPS: {type: integer, minimum: -2147483648, maximum: 2147483647}
      reservedMemory:
        type: array
        items:
          type: object
          properties:
            limits: {type: object, additionalProperties: {type: [string, number], format: quantity}}
            numaNode: {type: integer, minimum: -2147483648, maximum: 2147483647}
      reservedSystemCPUs: string
      resolvConf: string
      rotateCertificates: boolean
      runOnce: boolean
      runtimeRequestTimeout: {type: string, format: go-duration}
      seccompDefault: boolean
      serializeImagePulls: boolean
      serverTLSBootstrap: boolean
      showHiddenMetricsForVersion: string
      shutdownGracePeriod: {type: string, format: go-duration}
      shutdownGracePeriodByPodPriority:
        type: array
        items:
          type: object
          properties:
            priority: {type: integer, minimum: -2147483648, maximum: 2147483647}
            shutdownGracePeriodSeconds: integer
      shutdownGracePeriodCriticalPods: {type: string, format: go-duration}
      singleProcessOOMKill: {is: boolean, since: "1.32"}
      staticPodPath: string
      staticPodURL: string
      staticPodURLHeader: {type: object, additionalProperties: {type: array, items: string}}
      streamingConnectionIdleTimeout: {type: string, format: go-duration}
      syncFrequency: {type: string, format: go-duration}
      systemCgroups: string
      systemReserved: {type: object, additionalProperties: string}
      systemReservedCgroup: string
      tlsCertFile: string
      tlsCipherSuites: {type: array, items: string}
      tlsCurvePreferences:
        since: "1.36"
        type: array
        items: {type: integer, minimum: -2147483648, maximum: 2147483647}
      tlsMinVersion: string
      tlsPrivateKeyFile: string
      topologyManagerPolicy: string
      topologyManagerPolicyOptions: {type: object, additionalProperties: string}
      topologyManagerScope: string
      tracing:
        type: object
        properties:
          endpoint: string
          samplingRatePerMillion: {type: integer, minimum: -2147483648, maximum: 2147483647}
      userNamespaces: {since: "1.33", type: object, properties: {idsPerPod: integer}}
      volumePluginDir: string
      volumeStatsAggPeriod: {type: string, format: go-duration}
  PodSecurityConfiguration:
    type: object
    properties:
      apiVersion: string
      defaults:
        type: object
        properties:
          audit: string
          audit-version: string
          enforce: string
          enforce-version: string
          warn: string
          warn-version: string
      exemptions:
        type: object
        properties:
          namespaces: {type: array, items: string}
          runtimeClasses: {type: array, items: string}
          usernames: {type: array, items: string}
      kind: string
  Policy:
    type: object
    properties:
      apiVersion: string
      kind: string
      metadata: {type: object, additionalProperties: {}}
      omitManagedFields: boolean
      omitStages: {type: array, items: string}
      rules:
        type: array
        items:
          type: object
          properties:
            level: string
            namespaces: {type: array, items: string}
            nonResourceURLs: {type: array, items: string}
            omitManagedFields: boolean
            omitStages: {type: array, items: string}
            resources:
              type: array
              items:
                type: object
                properties:
                  group: string
                  resourceNames: {type: array, items: string}
                  resources: {type: array, items: string}
            userGroups: {type: array, items: string}
            users: {type: array, items: string}
            verbs: {type: array, items: string}
