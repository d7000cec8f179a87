# A ClusterConfig's `spec` and the flags of `k0s install`, from k0s's CRD and source (Apache-2.0).
# Written by `python3 -m tools.generate k0s`. Hand-made facts go in rules.schema.yaml.
versions: ["1.27", "1.28", "1.29", "1.30", "1.31", "1.32", "1.33", "1.34", "1.35", "1.36"]
$defs:
  spec:
    type: object
    additionalProperties: false
    properties:
      api:
        type: object
        additionalProperties: false
        properties:
          address: string
          ca:
            since: "1.33"
            type: object
            additionalProperties: false
            properties: {certificatesExpireAfter: string, expiresAfter: string}
          externalAddress: string
          extraArgs: {type: object, additionalProperties: string}
          k0sApiPort:
            one: [{is: integer, until: "1.29"}, {since: "1.30", type: integer, minimum: 1, maximum: 65535}]
          onlyBindToAddress: {is: boolean, since: "1.31"}
          port:
            one: [{is: integer, until: "1.29"}, {since: "1.30", type: integer, minimum: 1, maximum: 65535}]
          rawArgs: {since: "1.34", type: array, items: string}
          sans: {type: array, items: string}
          tunneledNetworkingMode: {is: boolean, until: "1.27"}
      controllerManager:
        type: object
        additionalProperties: false
        properties:
          extraArgs: {type: object, additionalProperties: string}
          rawArgs: {since: "1.34", type: array, items: string}
      extensions:
        type: object
        additionalProperties: false
        properties:
          helm:
            type: object
            additionalProperties: false
            properties:
              charts:
                type: array
                items:
                  type: object
                  additionalProperties: false
                  properties:
                    chartname: string
                    forceUpgrade: {is: boolean, since: "1.28"}
                    name: {one: [{is: string, until: "1.30"}, {since: "1.31", type: string, maxLength: 53}]}
                    namespace: string
                    order: integer
                    timeout: {type: [string, integer], format: go-duration}
                    values: string
                    version: string
              concurrencyLevel: integer
              repositories:
                type: array
                items:
                  type: object
                  additionalProperties: false
                  properties:
                    caFile: string
                    certFile: string
                    insecure: boolean
                    keyfile: string
                    name: string
                    password: string
                    url: string
                    username: string
          storage:
            type: object
            additionalProperties: false
            properties: {create_default_storage_class: boolean, type: string}
      featureGates:
        type: array
        items:
          type: object
          additionalProperties: false
          properties: {components: {type: array, items: string}, enabled: boolean, name: string}
      images:
        type: object
        additionalProperties: false
        properties:
          calico:
            type: object
            additionalProperties: false
            properties:
              cni: {type: object, additionalProperties: false, properties: {image: string, version: string}}
              kubecontrollers:
                type: object
                additionalProperties: false
                properties: {image: string, version: string}
              node: {type: object, additionalProperties: false, properties: {image: string, version: string}}
              windows:
                since: "1.34"
                type: object
                additionalProperties: false
                properties:
                  cni:
                    type: object
                    additionalProperties: false
                    properties: {image: string, version: string}
                  node:
                    type: object
                    additionalProperties: false
                    properties: {image: string, version: string}
          coredns: {type: object, additionalProperties: false, properties: {image: string, version: string}}
          default_pull_policy: {type: string, enum: [Always, IfNotPresent, Never]}
          konnectivity:
            type: object
            additionalProperties: false
            properties: {image: string, version: string}
          kubeproxy: {type: object, additionalProperties: false, properties: {image: string, version: string}}
          kuberouter:
            type: object
            additionalProperties: false
            properties:
              cni: {type: object, additionalProperties: false, properties: {image: string, version: string}}
              cniInstaller:
                type: object
                additionalProperties: false
                properties: {image: string, version: string}
          metricsserver:
            type: object
            additionalProperties: false
            properties: {image: string, version: string}
          pause:
            since: "1.28"
            type: object
            additionalProperties: false
            properties: {image: string, version: string}
          pushgateway:
            type: object
            additionalProperties: false
            properties: {image: string, version: string}
          repository: string
          windows:
            since: "1.34"
            type: object
            additionalProperties: false
            properties:
              kubeproxy:
                type: object
                additionalProperties: false
                properties: {image: string, version: string}
              pause: {type: object, additionalProperties: false, properties: {image: string, version: string}}
      installConfig:
        type: object
        additionalProperties: false
        properties:
          users:
            type: object
            additionalProperties: false
            properties:
              etcdUser: string
              kineUser: string
              konnectivityUser: string
              kubeAPIserverUser: string
              kubeSchedulerUser: string
      konnectivity:
        type: object
        additionalProperties: false
        properties:
          adminPort: {type: integer, minimum: 1, maximum: 65535}
          agentPort: {type: integer, minimum: 1, maximum: 65535}
          externalAddress: {is: string, since: "1.31"}
      metricsServer:
        since: "1.36"
        type: object
        additionalProperties: false
        properties:
          patches:
            type: array
            items:
              type: object
              additionalProperties: false
              properties:
                patch:
                  type: object
                  additionalProperties: false
                  properties:
                    content: string
                    type: {type: string, enum: [JSON, StrategicMergePatch, MergePatch]}
                target:
                  type: object
                  additionalProperties: false
                  properties: {kind: string, name: string, namespace: string}
      network:
        type: object
        additionalProperties: false
        properties:
          calico:
            type: object
            additionalProperties: false
            properties:
              envVars: {type: object, additionalProperties: string}
              flexVolumeDriverPath: string
              ipAutodetectionMethod: string
              ipV6AutodetectionMethod: string
              mode:
                one: [{is: string, until: "1.30"}, {since: "1.31", type: string, enum: [bird, vxlan, ipip]}]
              mtu: integer
              overlay: string
              patches:
                since: "1.36"
                type: array
                items:
                  type: object
                  additionalProperties: false
                  properties:
                    patch:
                      type: object
                      additionalProperties: false
                      properties:
                        content: string
                        type: {type: string, enum: [JSON, StrategicMergePatch, MergePatch]}
                    target:
                      type: object
                      additionalProperties: false
                      properties: {kind: string, name: string, namespace: string}
              vxlanPort: integer
              vxlanVNI: integer
              wireguard: boolean
              withWindowsNodes: {is: boolean, until: "1.27"}
          clusterDomain: string
          controlPlaneLoadBalancing:
            since: "1.30"
            type: object
            additionalProperties: false
            properties:
              enabled: boolean
              keepalived:
                type: object
                additionalProperties: false
                properties:
                  configTemplateVRRP: {is: string, since: "1.35"}
                  configTemplateVS: {is: string, since: "1.35"}
                  disableLoadBalancer: {is: boolean, since: "1.32"}
                  userSpaceProxyBindPort: {since: "1.32", type: integer, minimum: 1, maximum: 65535}
                  virtualServers:
                    type: array
                    items:
                      type: object
                      additionalProperties: false
                      properties:
                        delayLoop: string
                        ipAddress: string
                        lbAlgo: {type: string, enum: [rr, wrr, lc, wlc, lblc, dh, sh, sed, nq]}
                        lbKind: {type: string, enum: [NAT, DR, TUN]}
                        persistenceTimeoutSeconds: {type: integer, minimum: 1, maximum: 2678400}
                  vrrpInstances:
                    type: array
                    maxItems: 255
                    items:
                      type: object
                      additionalProperties: false
                      properties:
                        addressLabel: {is: integer, since: "1.34"}
                        advertIntervalSeconds: {type: integer, minimum: 1}
                        authPass: {type: string, maxLength: 8}
                        interface: string
                        unicastPeers: {since: "1.32", type: array, items: string}
                        unicastSourceIP: {is: string, since: "1.32"}
                        virtualIPs: {type: array, items: string}
                        virtualRouterID: {type: integer, minimum: 1, maximum: 255}
              type: {type: string, enum: [Keepalived]}
          coreDNS:
            since: "1.36"
            type: object
            additionalProperties: false
            properties:
              patches:
                type: array
                items:
                  type: object
                  additionalProperties: false
                  properties:
                    patch:
                      type: object
                      additionalProperties: false
                      properties:
                        content: string
                        type: {type: string, enum: [JSON, StrategicMergePatch, MergePatch]}
                    target:
                      type: object
                      additionalProperties: false
                      properties: {kind: string, name: string, namespace: string}
          dualStack:
            type: object
            additionalProperties: false
            properties: {IPv6podCIDR: string, IPv6serviceCIDR: string, enabled: boolean}
          kubeProxy:
            type: object
            additionalProperties: false
            properties:
              disabled: boolean
              extraArgs: {since: "1.31", type: object, additionalProperties: string}
              healthzBindAddress: {is: string, since: "1.36"}
              iptables:
                type: object
                additionalProperties: false
                properties:
                  localhostNodePorts: boolean
                  masqueradeAll: boolean
                  masqueradeBit: integer
                  minSyncPeriod: string
                  syncPeriod: string
              ipvs:
                type: object
                additionalProperties: false
                properties:
                  excludeCIDRs: {type: array, items: string}
                  minSyncPeriod: string
                  scheduler: string
                  strictARP: boolean
                  syncPeriod: string
                  tcpFinTimeout: string
                  tcpTimeout: string
                  udpTimeout: string
              metricsBindAddress: string
              mode: string
              nftables:
                since: "1.31"
                type: object
                additionalProperties: false
                properties:
                  masqueradeAll: boolean
                  masqueradeBit: integer
                  minSyncPeriod: string
                  syncPeriod: string
              nodePortAddresses: {since: "1.28", type: array, items: string}
              patches:
                since: "1.36"
                type: array
                items:
                  type: object
                  additionalProperties: false
                  properties:
                    patch:
                      type: object
                      additionalProperties: false
                      properties:
                        content: string
                        type: {type: string, enum: [JSON, StrategicMergePatch, MergePatch]}
                    target:
                      type: object
                      additionalProperties: false
                      properties: {kind: string, name: string, namespace: string}
              rawArgs: {since: "1.34", type: array, items: string}
          kuberouter:
            type: object
            additionalProperties: false
            properties:
              autoMTU: boolean
              extraArgs: {since: "1.29", type: object, additionalProperties: string}
              hairpin: {type: string, enum: [Enabled, Allowed, Disabled]}
              hairpinMode: boolean
              ipMasq: boolean
              metricsPort: integer
              mtu: integer
              patches:
                since: "1.36"
                type: array
                items:
                  type: object
                  additionalProperties: false
                  properties:
                    patch:
                      type: object
                      additionalProperties: false
                      properties:
                        content: string
                        type: {type: string, enum: [JSON, StrategicMergePatch, MergePatch]}
                    target:
                      type: object
                      additionalProperties: false
                      properties: {kind: string, name: string, namespace: string}
              peerRouterASNs: string
              peerRouterIPs: string
              rawArgs: {since: "1.34", type: array, items: string}
          nodeLocalLoadBalancing:
            type: object
            additionalProperties: false
            properties:
              enabled: boolean
              envoyProxy:
                type: object
                additionalProperties: false
                properties:
                  apiServerBindPort: {type: integer, minimum: 1, maximum: 65535}
                  image:
                    type: object
                    additionalProperties: false
                    properties: {image: string, version: string}
                  imagePullPolicy: {type: string, enum: [Always, Never, IfNotPresent]}
                  konnectivityServerBindPort: {type: integer, minimum: 1, maximum: 65535}
              traefik:
                since: "1.36"
                type: object
                additionalProperties: false
                properties:
                  apiServerBindPort: {type: integer, minimum: 1, maximum: 65535}
                  image:
                    type: object
                    additionalProperties: false
                    properties: {image: string, version: string}
                  imagePullPolicy: {type: string, enum: [Always, Never, IfNotPresent]}
                  konnectivityServerBindPort: {type: integer, minimum: 1, maximum: 65535}
              type: {type: string, enum: [EnvoyProxy, {is: Traefik, since: "1.36"}]}
          podCIDR: string
          primaryAddressFamily:
            one: [{is: string, since: "1.34", until: "1.35"},
              {since: "1.36", type: string, enum: [IPv4, IPv6]}]
          provider:
            one: [{is: string, until: "1.30"},
              {since: "1.31", type: string, enum: [kuberouter, calico, custom]}]
          serviceCIDR: string
      scheduler:
        type: object
        additionalProperties: false
        properties:
          extraArgs: {type: object, additionalProperties: string}
          rawArgs: {since: "1.34", type: array, items: string}
      storage:
        type: object
        additionalProperties: false
        properties:
          etcd:
            type: object
            additionalProperties: false
            properties:
              ca:
                since: "1.33"
                type: object
                additionalProperties: false
                properties: {certificatesExpireAfter: string, expiresAfter: string}
              externalCluster:
                type: object
                additionalProperties: false
                properties:
                  caFile: string
                  clientCertFile: string
                  clientKeyFile: string
                  endpoints: {type: array, items: string}
                  etcdPrefix: string
              extraArgs: {type: object, additionalProperties: string}
              peerAddress: string
              rawArgs: {since: "1.34", type: array, items: string}
          kine:
            type: object
            additionalProperties: false
            properties:
              dataSource: string
              extraArgs: {since: "1.35", type: object, additionalProperties: string}
              rawArgs: {since: "1.35", type: array, items: string}
          type: {one: [{is: string, until: "1.30"}, {since: "1.31", type: string, enum: [etcd, kine]}]}
      telemetry: {type: object, additionalProperties: false, properties: {enabled: boolean}}
      workerProfiles:
        type: array
        items: {type: object, additionalProperties: false, properties: {name: string, values: object}}
  controller:
    type: object
    additionalProperties: false
    properties:
      api-server: {is: string, until: "1.27"}
      api-server-stop-timeout: {is: string, since: "1.36"}
      cidr-range: string
      cluster-dns: {is: string, until: "1.27"}
      config: string
      cri-socket: string
      data-dir: string
      debug: boolean
      debugListenOn: string
      disable-components:
        type: array
        items:
          enum: [{is: applier-manager, since: "1.29"}, autopilot, control-api, coredns, csr-approver,
            endpoint-reconciler, helm, konnectivity-server, kube-controller-manager, kube-proxy,
            kube-scheduler, metrics-server, network-provider, node-role, system-rbac,
            {is: update-prober, since: "1.32"}, {is: windows-node, since: "1.30"}, worker-config]
      enable-cloud-provider: boolean
      enable-dynamic-config: boolean
      enable-k0s-cloud-provider: boolean
      enable-metrics-scraper: boolean
      enable-worker: boolean
      env: string
      feature-gates: {is: string, since: "1.34"}
      force: boolean
      ignore-pre-flight-checks: {is: boolean, since: "1.33"}
      init-only: {is: boolean, since: "1.33"}
      iptables-mode: string
      k0s-cloud-provider-port: integer
      k0s-cloud-provider-update-frequency: {type: string, format: go-duration}
      kube-controller-manager-extra-args: string
      kubelet-extra-args: string
      kubelet-root-dir: {is: string, since: "1.31"}
      labels: string
      logging: string
      no-taints: boolean
      profile: string
      single: boolean
      start: {is: boolean, since: "1.35"}
      status-socket: string
      taints: string
      token-file: string
      verbose: boolean
  worker:
    type: object
    additionalProperties: false
    properties:
      api-server: {is: string, until: "1.27"}
      cidr-range: string
      cluster-dns: {is: string, until: "1.27"}
      cri-socket: string
      data-dir: string
      debug: boolean
      debugListenOn: string
      enable-cloud-provider: boolean
      env: string
      force: boolean
      ignore-pre-flight-checks: {is: boolean, since: "1.33"}
      iptables-mode: string
      kubelet-extra-args: string
      kubelet-root-dir: {is: string, since: "1.31"}
      labels: string
      logging: string
      profile: string
      start: {is: boolean, since: "1.35"}
      status-socket: string
      taints: string
      token-file: string
      verbose: boolean
