# Written by `python3 -m tools.generate talos` from the Go types of Talos (Sidero Labs, MPL-2.0).
# Do not edit: facts made by hand are in rules.schema.yaml and values.schema.yaml.
versions: [1.11.0, 1.11.6, 1.12.0, 1.12.4, 1.12.9, 1.12.11, 1.13.0, 1.13.4, 1.13.9, 1.14.0]
$defs:
  BGPInstanceConfig:
    since: 1.14.0
    type: object
    properties:
      advertise: {type: array, items: string}
      apiVersion: string
      importRoutes:
        type: array
        items:
          type: object
          properties: {bgpInstance: string, prefixes: {type: array, items: {type: string, format: ip-cidr}}}
      installRoutes: boolean
      kind: string
      localASN: {type: integer, minimum: 0, maximum: 4294967295}
      maxPaths: {type: integer, minimum: 0, maximum: 255}
      multipath: boolean
      name: string
      neighbors:
        type: array
        items:
          type: object
          properties:
            address: {type: string, format: ip}
            bfd:
              type: object
              properties:
                detectMultiplier: {type: integer, minimum: 0, maximum: 255}
                receiveInterval: {type: string, format: go-duration}
                transmitInterval: {type: string, format: go-duration}
            holdTime: {type: string, format: go-duration}
            link: string
            localASN: {type: integer, minimum: 0, maximum: 4294967295}
            passive: boolean
            peerASN: {type: integer, minimum: 0, maximum: 4294967295}
      routeSource: {type: string, format: ip}
      routerID: {type: string, format: ip}
      vrf: string
  BlackholeRouteConfig:
    since: 1.13.0
    type: object
    properties:
      apiVersion: string
      kind: string
      metric: {type: integer, minimum: 0, maximum: 4294967295}
      name: string
  BondConfig:
    since: 1.12.0
    type: object
    properties:
      adActorSysPrio: {type: integer, minimum: 0, maximum: 65535}
      adLACPActive: {enum: ["off", "on"]}
      adSelect: {enum: [stable, bandwidth, count]}
      adUserPortKey: {type: integer, minimum: 0, maximum: 65535}
      addresses:
        type: array
        items:
          type: object
          properties:
            address: {type: string, format: ip-cidr}
            routePriority: {type: integer, minimum: 0, maximum: 4294967295}
      allSlavesActive: {type: integer, minimum: 0, maximum: 255}
      apiVersion: string
      arpAllTargets: {enum: [any, all]}
      arpInterval: {type: integer, minimum: 0, maximum: 4294967295}
      arpIpTargets: {type: array, items: {type: string, format: ip}}
      arpValidate: {enum: [none, active, backup, all, filter, filter-active, filter-backup]}
      bondMode:
        enum: [balance-rr, active-backup, balance-xor, broadcast, "802.3ad", balance-tlb, balance-alb]
      downdelay: {type: integer, minimum: 0, maximum: 4294967295}
      failOverMac: {enum: [none, active, follow, "0", "1", "2"]}
      hardwareAddr: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/hexBytes"}
      kind: string
      lacpRate: {enum: [slow, fast]}
      links: {type: array, items: string}
      lpInterval: {type: integer, minimum: 0, maximum: 4294967295}
      miimon: {type: integer, minimum: 0, maximum: 4294967295}
      minLinks: {type: integer, minimum: 0, maximum: 4294967295}
      missedMax: {type: integer, minimum: 0, maximum: 255}
      mtu: {type: integer, minimum: 0, maximum: 4294967295}
      multicast: boolean
      name: string
      nsIp6Targets: {type: array, items: {type: string, format: ip}}
      numPeerNotif: {type: integer, minimum: 0, maximum: 255}
      packetsPerSlave: {type: integer, minimum: 0, maximum: 4294967295}
      peerNotifDelay: {type: integer, minimum: 0, maximum: 4294967295}
      primaryReselect: {enum: [always, better, failure]}
      resendIGMP: {type: integer, minimum: 0, maximum: 4294967295}
      routes:
        type: array
        items:
          type: object
          properties:
            destination: {type: string, format: ip-cidr}
            gateway: {type: string, format: ip}
            metric: {type: integer, minimum: 0, maximum: 4294967295}
            mtu: {type: integer, minimum: 0, maximum: 4294967295}
            source: {type: string, format: ip}
            table: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/routingTable"}
      tlbLogicalLb: {type: integer, minimum: 0, maximum: 255}
      up: boolean
      updelay: {type: integer, minimum: 0, maximum: 4294967295}
      useCarrier: boolean
      xmitHashPolicy: {enum: [layer2, layer3+4, layer2+3, encap2+3, encap3+4]}
  BridgeConfig:
    since: 1.12.0
    type: object
    properties:
      addresses:
        type: array
        items:
          type: object
          properties:
            address: {type: string, format: ip-cidr}
            routePriority: {type: integer, minimum: 0, maximum: 4294967295}
      apiVersion: string
      hardwareAddr: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/hexBytes"}
      kind: string
      links: {type: array, items: string}
      mtu: {type: integer, minimum: 0, maximum: 4294967295}
      multicast: boolean
      name: string
      routes:
        type: array
        items:
          type: object
          properties:
            destination: {type: string, format: ip-cidr}
            gateway: {type: string, format: ip}
            metric: {type: integer, minimum: 0, maximum: 4294967295}
            mtu: {type: integer, minimum: 0, maximum: 4294967295}
            source: {type: string, format: ip}
            table: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/routingTable"}
      stp: {type: object, properties: {enabled: boolean}}
      up: boolean
      vlan: {type: object, properties: {filtering: boolean}}
  CRIBaseRuntimeSpecConfig:
    since: 1.14.0
    type: object
    properties: {apiVersion: string, kind: string, overrides: {type: object, additionalProperties: {}}}
  CRICustomizationConfig:
    since: 1.14.0
    type: object
    properties: {apiVersion: string, content: string, kind: string, name: string}
  ContainerConfig:
    since: 1.14.0
    type: object
    properties:
      apiVersion: string
      args: {type: array, items: string}
      dependsOn:
        type: object
        properties:
          containers: {type: array, items: string}
          networks: {type: array, items: string}
          paths: {type: array, items: string}
          time: boolean
      entrypoint: {type: array, items: string}
      environment: {type: array, items: string}
      image: string
      kind: string
      mounts:
        type: array
        items:
          type: object
          properties:
            hostPath:
              type: object
              properties: {destination: string, options: {type: array, items: string}, source: string}
            tmpfs:
              type: object
              properties: {destination: string, options: {type: array, items: string}, size: string}
            userVolume:
              type: object
              properties: {destination: string, name: string, options: {type: array, items: string}}
      name: string
      network: {type: object, properties: {mode: string}}
      resources:
        type: object
        properties: {limits: {type: object, properties: {cpu: string, memory: string}}}
      runAs:
        type: object
        properties:
          gid: {type: integer, minimum: -2147483648, maximum: 2147483647}
          uid: {type: integer, minimum: -2147483648, maximum: 2147483647}
      security:
        type: object
        properties:
          capabilities:
            type: object
            properties: {add: {type: array, items: string}, drop: {type: array, items: string}}
          profile: string
      workingDir: string
  DHCPv4Config:
    since: 1.12.0
    type: object
    properties:
      apiVersion: string
      clientIdentifier: {enum: [none, mac, duid]}
      duidRaw: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/hexBytes"}
      ignoreHostname: boolean
      ignoreRoutes: {is: boolean, since: 1.14.0}
      kind: string
      name: string
      routeMetric: {type: integer, minimum: 0, maximum: 4294967295}
  DHCPv6Config:
    since: 1.12.0
    type: object
    properties:
      apiVersion: string
      clientIdentifier: {enum: [none, mac, duid]}
      duidRaw: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/hexBytes"}
      ignoreHostname: boolean
      kind: string
      name: string
      routeMetric: {type: integer, minimum: 0, maximum: 4294967295}
  DiscoveryIdentityConfig:
    since: 1.14.0
    type: object
    properties: {apiVersion: string, clusterID: string, clusterSecret: string, kind: string}
  DiscoveryServiceConfig:
    since: 1.14.0
    type: object
    properties:
      apiVersion: string
      endpoint: {type: string, format: uri-reference}
      kind: string
      name: string
  DummyLinkConfig:
    since: 1.12.0
    type: object
    properties:
      addresses:
        type: array
        items:
          type: object
          properties:
            address: {type: string, format: ip-cidr}
            routePriority: {type: integer, minimum: 0, maximum: 4294967295}
      apiVersion: string
      hardwareAddr: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/hexBytes"}
      kind: string
      mtu: {type: integer, minimum: 0, maximum: 4294967295}
      multicast: boolean
      name: string
      routes:
        type: array
        items:
          type: object
          properties:
            destination: {type: string, format: ip-cidr}
            gateway: {type: string, format: ip}
            metric: {type: integer, minimum: 0, maximum: 4294967295}
            mtu: {type: integer, minimum: 0, maximum: 4294967295}
            source: {type: string, format: ip}
            table: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/routingTable"}
      up: boolean
  EnvironmentConfig:
    since: 1.13.0
    type: object
    properties: {apiVersion: string, kind: string, variables: {type: object, additionalProperties: string}}
  EtcFileConfig:
    since: 1.14.0
    type: object
    properties:
      apiVersion: string
      contents: string
      kind: string
      mode: {type: integer, minimum: 0, maximum: 4294967295}
      name: string
  EthernetConfig:
    type: object
    properties:
      apiVersion: string
      channels:
        type: object
        properties:
          combined: {type: integer, minimum: 0, maximum: 4294967295}
          other: {type: integer, minimum: 0, maximum: 4294967295}
          rx: {type: integer, minimum: 0, maximum: 4294967295}
          tx: {type: integer, minimum: 0, maximum: 4294967295}
      features: {type: object, additionalProperties: boolean}
      kind: string
      name: string
      rings:
        type: object
        properties:
          cqe-size: {type: integer, minimum: 0, maximum: 4294967295}
          rx: {type: integer, minimum: 0, maximum: 4294967295}
          rx-buf-len: {type: integer, minimum: 0, maximum: 4294967295}
          rx-jumbo: {type: integer, minimum: 0, maximum: 4294967295}
          rx-mini: {type: integer, minimum: 0, maximum: 4294967295}
          rx-push: boolean
          tcp-data-split: boolean
          tx: {type: integer, minimum: 0, maximum: 4294967295}
          tx-push: boolean
          tx-push-buf-len: {type: integer, minimum: 0, maximum: 4294967295}
      wakeOnLan:
        since: 1.12.0
        type: array
        items: {enum: [phy, unicast, multicast, broadcast, magic, magicsecure, filter]}
  EventSinkConfig: {type: object, properties: {apiVersion: string, endpoint: string, kind: string}}
  ExistingVolumeConfig:
    type: object
    properties:
      apiVersion: string
      discovery:
        type: object
        properties:
          volumeSelector:
            type: object
            properties: {match: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/expression"}}
      kind: string
      mount:
        type: object
        properties:
          disableAccessTime: {is: boolean, since: 1.13.0}
          readOnly: boolean
          secure: {is: boolean, since: 1.13.0}
      name: string
      scrub:
        since: 1.14.0
        type: object
        properties: {enabled: boolean, interval: {type: string, format: go-duration}}
      trim:
        since: 1.14.0
        type: object
        properties: {enabled: boolean, interval: {type: string, format: go-duration}}
  ExtensionServiceConfig:
    type: object
    properties:
      apiVersion: string
      configFiles: {type: array, items: {type: object, properties: {content: string, mountPath: string}}}
      environment: {type: array, items: string}
      kind: string
      name: string
  ExternalVolumeConfig:
    since: 1.13.0
    type: object
    properties:
      apiVersion: string
      filesystemType: {enum: [none, xfs, vfat, ext4, iso9660, swapi, virtiofs, {is: btrfs, since: 1.14.0}]}
      kind: string
      mount:
        type: object
        properties:
          disableAccessTime: boolean
          readOnly: boolean
          secure: boolean
          virtiofs: {type: object, properties: {tag: string}}
      name: string
  FilesystemScrubConfig:
    since: 1.14.0
    type: object
    properties: {apiVersion: string, interval: {type: string, format: go-duration}, kind: string}
  FilesystemTrimConfig:
    since: 1.14.0
    type: object
    properties: {apiVersion: string, interval: {type: string, format: go-duration}, kind: string}
  HCloudVIPConfig:
    since: 1.12.0
    type: object
    properties: {apiToken: string, apiVersion: string, kind: string, link: string, name: string}
  HTTPProbeConfig:
    since: 1.14.0
    type: object
    properties:
      apiVersion: string
      failureThreshold: integer
      interval: {type: string, format: go-duration}
      kind: string
      name: string
      timeout: {type: string, format: go-duration}
      url: {type: string, format: uri-reference}
  HostnameConfig:
    since: 1.12.0
    type: object
    properties:
      apiVersion: string
      auto: {enum: ["off", talos-addr, stable]}
      hostname: string
      kind: string
  ImageCacheConfig:
    since: 1.14.0
    type: object
    properties: {apiVersion: string, kind: string, local: {type: object, properties: {enabled: boolean}}}
  ImageVerificationConfig:
    since: 1.13.0
    type: object
    properties:
      apiVersion: string
      kind: string
      rules:
        type: array
        items:
          type: object
          properties:
            deny: boolean
            image: string
            keyless: {type: object, properties: {issuer: string, subject: string, subjectRegex: string}}
            publicKey: {type: object, properties: {certificate: string}}
            skip: boolean
  KernelModuleConfig:
    since: 1.14.0
    type: object
    properties: {apiVersion: string, kind: string, name: string, parameters: {type: array, items: string}}
  KmsgLogConfig:
    type: object
    properties: {apiVersion: string, kind: string, name: string, url: {type: string, format: uri-reference}}
  KubeAPIServerCAConfig:
    since: 1.14.0
    type: object
    properties:
      acceptedCAs: {type: array, items: string}
      apiVersion: string
      issuingCA: {type: object, properties: {cert: string, key: string}}
      kind: string
  KubeAPIServerConfig:
    since: 1.14.0
    type: object
    properties:
      apiPort: integer
      apiVersion: string
      certExtraSANs: {type: array, items: string}
      env: {type: object, additionalProperties: string}
      extraArgs: {type: object, additionalProperties: {type: [string, array], items: string}}
      image: string
      kind: string
      resources:
        type: object
        properties:
          limits: {type: object, additionalProperties: {}}
          requests: {type: object, additionalProperties: {}}
      startupProbes: boolean
    x-data: {controlPlaneOnly: true}
  KubeAdmissionControlConfig:
    since: 1.14.0
    type: object
    properties:
      apiVersion: string
      configuration: {type: object, additionalProperties: {}}
      kind: string
      name: string
    x-data: {controlPlaneOnly: true}
  KubeAggregatorCAConfig:
    since: 1.14.0
    type: object
    properties:
      acceptedCAs: {type: array, items: string}
      apiVersion: string
      issuingCA: {type: object, properties: {cert: string, key: string}}
      kind: string
    x-data: {controlPlaneOnly: true}
  KubeAuditPolicyConfig:
    since: 1.14.0
    type: object
    properties: {apiVersion: string, configuration: {type: object, additionalProperties: {}}, kind: string}
    x-data: {controlPlaneOnly: true}
  KubeAuthenticationConfig:
    since: 1.14.0
    type: object
    properties: {apiVersion: string, configuration: {type: object, additionalProperties: {}}, kind: string}
    x-data: {controlPlaneOnly: true}
  KubeAuthorizerConfig:
    since: 1.14.0
    type: object
    properties:
      apiVersion: string
      kind: string
      name: string
      type: string
      webhook: {type: object, additionalProperties: {}}
    x-data: {controlPlaneOnly: true}
  KubeClusterConfig:
    since: 1.14.0
    type: object
    properties:
      apiVersion: string
      clusterName: string
      endpoint: {type: string, format: uri-reference}
      kind: string
  KubeControllerManagerConfig:
    since: 1.14.0
    type: object
    properties:
      apiVersion: string
      enabled: boolean
      env: {type: object, additionalProperties: string}
      extraArgs: {type: object, additionalProperties: {type: [string, array], items: string}}
      image: string
      kind: string
      resources:
        type: object
        properties:
          limits: {type: object, additionalProperties: {}}
          requests: {type: object, additionalProperties: {}}
    x-data: {controlPlaneOnly: true}
  KubeCoreDNSConfig:
    since: 1.14.0
    type: object
    properties: {apiVersion: string, enabled: boolean, image: string, kind: string}
    x-data: {controlPlaneOnly: true}
  KubeCredentialProviderConfig:
    since: 1.14.0
    type: object
    properties: {apiVersion: string, configuration: {type: object, additionalProperties: {}}, kind: string}
  KubeEtcdEncryptionConfig:
    since: 1.14.0
    type: object
    properties: {apiVersion: string, config: {type: object, additionalProperties: {}}, kind: string}
    x-data: {controlPlaneOnly: true}
  KubeExternalManifestConfig:
    since: 1.14.0
    type: object
    properties:
      apiVersion: string
      headers: {type: object, additionalProperties: string}
      kind: string
      name: string
      url: {type: string, format: uri-reference}
  KubeFlannelCNIConfig:
    since: 1.14.0
    type: object
    properties:
      apiVersion: string
      backendExtraConfig: {type: object, additionalProperties: {}}
      backendMTU: {type: integer, minimum: 0, maximum: 4294967295}
      backendPort: {type: integer, minimum: 0, maximum: 65535}
      backendType: string
      extraArgs: {type: array, items: string}
      kind: string
      kubeNetworkPoliciesEnabled: boolean
      resources:
        type: object
        properties:
          limits: {type: object, additionalProperties: {}}
          requests: {type: object, additionalProperties: {}}
    x-data: {controlPlaneOnly: true}
  KubeInlineManifestConfig:
    since: 1.14.0
    type: object
    properties: {apiVersion: string, kind: string, manifest: string, name: string}
  KubeNetworkConfig:
    since: 1.14.0
    type: object
    properties:
      apiVersion: string
      dnsDomain: string
      kind: string
      nodeCIDRMaskSizeIPv4: integer
      nodeCIDRMaskSizeIPv6: integer
      podSubnets: {type: array, items: {type: string, format: ip-cidr}}
      serviceSubnets: {type: array, items: {type: string, format: ip-cidr}}
  KubeNodeConfig:
    since: 1.14.0
    type: object
    properties:
      annotations: {type: object, additionalProperties: string}
      apiVersion: string
      kind: string
      labels: {type: object, additionalProperties: string}
      nodeIP: {type: object, properties: {validSubnets: {type: array, items: string}}}
      registerWithFQDN: boolean
      skipNodeRegistration: boolean
      taints: {type: object, additionalProperties: string}
  KubePrismConfig:
    since: 1.14.0
    type: object
    properties: {apiVersion: string, kind: string, port: integer, tlsServerName: string}
  KubeProxyConfig:
    since: 1.14.0
    type: object
    properties:
      apiVersion: string
      config: {type: object, additionalProperties: {}}
      enabled: boolean
      extraArgs: {type: object, additionalProperties: {type: [string, array], items: string}}
      image: string
      kind: string
      mode: string
      resources:
        type: object
        properties:
          limits: {type: object, additionalProperties: {}}
          requests: {type: object, additionalProperties: {}}
    x-data: {controlPlaneOnly: true}
  KubeSchedulerConfig:
    since: 1.14.0
    type: object
    properties:
      apiVersion: string
      config: {type: object, additionalProperties: {}}
      enabled: boolean
      env: {type: object, additionalProperties: string}
      extraArgs: {type: object, additionalProperties: {type: [string, array], items: string}}
      image: string
      kind: string
      resources:
        type: object
        properties:
          limits: {type: object, additionalProperties: {}}
          requests: {type: object, additionalProperties: {}}
    x-data: {controlPlaneOnly: true}
  KubeServiceAccountConfig:
    since: 1.14.0
    type: object
    properties:
      accepted:
        type: object
        properties:
          audiences: {type: array, items: string}
          issuers: {type: array, items: {type: string, format: uri-reference}}
          publicKeys: {type: array, items: string}
      apiVersion: string
      issuer:
        type: object
        properties: {issuerURL: {type: string, format: uri-reference}, privateKey: string}
      kind: string
    x-data: {controlPlaneOnly: true}
  KubeSpanConfig:
    since: 1.13.0
    type: object
    properties:
      advertiseKubernetesNetworks: boolean
      allowDownPeerBypass: boolean
      apiVersion: string
      enabled: boolean
      filters:
        type: object
        properties:
          endpoints: {type: array, items: string}
          excludeAdvertisedNetworks: {type: array, items: {type: string, format: ip-cidr}}
      harvestExtraEndpoints: boolean
      kind: string
      mtu: {type: integer, minimum: 0, maximum: 4294967295}
  KubeSpanEndpointsConfig:
    type: object
    properties:
      apiVersion: string
      extraAnnouncedEndpoints:
        type: array
        items: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/addressAndPort"}
      kind: string
  KubeStaticPodConfig:
    since: 1.14.0
    type: object
    properties:
      apiVersion: string
      kind: string
      name: string
      pod: {type: object, additionalProperties: {}}
  KubeTalosAPIAccessConfig:
    since: 1.14.0
    type: object
    properties:
      allowedKubernetesNamespaces: {type: array, items: string}
      allowedRoles: {type: array, items: string}
      apiVersion: string
      kind: string
    x-data: {controlPlaneOnly: true}
  KubeletConfig:
    since: 1.14.0
    type: object
    properties:
      apiVersion: string
      clusterDNS: {type: array, items: string}
      config: {type: object, additionalProperties: {}}
      defaultRuntimeSeccompProfileEnabled: boolean
      extraArgs: {type: object, additionalProperties: {type: [string, array], items: string}}
      image: string
      kind: string
  LVMLogicalVolumeConfig:
    since: 1.14.0
    type: object
    properties:
      apiVersion: string
      kind: string
      mirrors: {type: integer, minimum: 0, maximum: 4294967295}
      name: string
      provisioning:
        type: object
        properties:
          maxSize: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/bytesOrPercent"}
          minSize: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/bytes"}
          volumeGroup: string
      stripes: {type: integer, minimum: 0, maximum: 4294967295}
      type: {enum: [linear, raid1, raid0, raid10]}
  LVMVolumeGroupConfig:
    since: 1.14.0
    type: object
    properties:
      apiVersion: string
      kind: string
      name: string
      provisioning:
        type: object
        properties:
          volumeSelector:
            type: object
            properties: {match: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/expression"}}
  Layer2VIPConfig:
    since: 1.12.0
    type: object
    properties: {apiVersion: string, kind: string, link: string, name: string}
  LinkAliasConfig:
    since: 1.12.0
    type: object
    properties:
      apiVersion: string
      kind: string
      name: string
      selector:
        type: object
        properties: {match: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/expression"}}
  LinkConfig:
    since: 1.12.0
    type: object
    properties:
      addresses:
        type: array
        items:
          type: object
          properties:
            address: {type: string, format: ip-cidr}
            routePriority: {type: integer, minimum: 0, maximum: 4294967295}
      apiVersion: string
      kind: string
      mtu: {type: integer, minimum: 0, maximum: 4294967295}
      multicast: boolean
      name: string
      routes:
        type: array
        items:
          type: object
          properties:
            destination: {type: string, format: ip-cidr}
            gateway: {type: string, format: ip}
            metric: {type: integer, minimum: 0, maximum: 4294967295}
            mtu: {type: integer, minimum: 0, maximum: 4294967295}
            source: {type: string, format: ip}
            table: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/routingTable"}
      up: boolean
  NetworkDefaultActionConfig:
    type: object
    properties: {apiVersion: string, ingress: {enum: [accept, block]}, kind: string}
  NetworkRuleConfig:
    type: object
    properties:
      apiVersion: string
      ingress:
        type: array
        items:
          type: object
          properties: {except: {type: string, format: ip-cidr}, subnet: {type: string, format: ip-cidr}}
      kind: string
      name: string
      portSelector:
        type: object
        properties:
          ports: {type: array, items: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/ports"}}
          protocol: {enum: [icmp, tcp, udp, icmpv6]}
  OOMConfig:
    since: 1.12.0
    type: object
    properties:
      apiVersion: string
      cgroupRankingExpression: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/expression"}
      kind: string
      sampleInterval: {type: string, format: go-duration}
      strictCgroupClassOrdering:
        one: [{is: boolean, since: 1.12.9, until: 1.12.11}, {is: boolean, since: 1.13.4}]
      triggerExpression: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/expression"}
  PCIDriverRebindConfig:
    type: object
    properties: {apiVersion: string, kind: string, name: string, targetDriver: string}
  RAIDArrayConfig:
    since: 1.14.0
    type: object
    properties:
      apiVersion: string
      kind: string
      level: {enum: [raid1]}
      metadata: {enum: ["1.0", "1.2"]}
      name: string
      provisioning:
        type: object
        properties:
          volumeSelector:
            type: object
            properties: {match: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/expression"}}
  RawVolumeConfig:
    type: object
    properties:
      apiVersion: string
      encryption:
        type: object
        properties:
          allowDiscards: {is: boolean, since: 1.14.0}
          blockSize: {type: integer, minimum: 0}
          cipher: string
          keySize: {type: integer, minimum: 0}
          keys:
            type: array
            items:
              type: object
              properties:
                kms: {type: object, properties: {endpoint: string}}
                lockToState: boolean
                nodeID: {type: object, properties: {}}
                slot: integer
                static: {type: object, properties: {passphrase: string}}
                tpm:
                  type: object
                  properties:
                    checkSecurebootStatusOnEnroll: boolean
                    options: {since: 1.12.0, type: object, properties: {pcrs: {type: array, items: integer}}}
          options: {type: array, items: string}
          provider: {enum: [none, luks2]}
      kind: string
      name: string
      provisioning:
        type: object
        properties:
          diskSelector:
            type: object
            properties: {match: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/expression"}}
          grow: boolean
          maxSize:
            $ref:
              one: [{is: "schemas/distros/talos/values.schema.yaml#/$defs/bytes", until: 1.11.6},
                {is: "schemas/distros/talos/values.schema.yaml#/$defs/bytesOrPercent", since: 1.12.0}]
          minSize: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/bytes"}
  RegistryAuthConfig:
    since: 1.12.0
    type: object
    properties:
      apiVersion: string
      auth: string
      identityToken: string
      kind: string
      name: string
      password: string
      username: string
  RegistryMirrorConfig:
    since: 1.12.0
    type: object
    properties:
      apiVersion: string
      endpoints:
        type: array
        items: {type: object, properties: {overridePath: boolean, url: {type: string, format: uri-reference}}}
      kind: string
      name: string
      skipFallback: boolean
  RegistryTLSConfig:
    since: 1.12.0
    type: object
    properties:
      apiVersion: string
      ca: string
      clientIdentity: {type: object, properties: {cert: string, key: string}}
      insecureSkipVerify: boolean
      kind: string
      name: string
  ResolverConfig:
    since: 1.12.0
    type: object
    properties:
      apiVersion: string
      hostDNS:
        since: 1.14.0
        type: object
        properties: {enabled: boolean, forwardKubeDNSToHost: boolean, resolveMemberNames: boolean}
      kind: string
      nameservers:
        type: array
        items:
          type: object
          properties:
            address: {type: string, format: ip}
            protocol: {since: 1.14.0, enum: [Do53, DoT, DoH]}
            tlsServerName: {is: string, since: 1.14.0}
      searchDomains:
        type: object
        properties: {disableDefault: boolean, domains: {type: array, items: string}}
  RoutingRuleConfig:
    since: 1.13.0
    type: object
    properties:
      action: {enum: [unspec, unicast, blackhole, unreachable, prohibit]}
      apiVersion: string
      dst: {type: string, format: ip-cidr}
      fwMark: {type: integer, minimum: 0, maximum: 4294967295}
      fwMask: {type: integer, minimum: 0, maximum: 4294967295}
      iifName: string
      kind: string
      name: string
      oifName: string
      src: {type: string, format: ip-cidr}
      table: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/routingTable"}
  SecurityProfileConfig:
    since: 1.14.0
    type: object
    properties: {apiVersion: string, kind: string, workloadIsolation: boolean}
  SideroLinkConfig:
    type: object
    properties:
      apiUrl: {type: string, format: uri-reference}
      apiVersion: string
      kind: string
      uniqueToken: string
  StaticHostConfig:
    since: 1.12.0
    type: object
    properties: {apiVersion: string, hostnames: {type: array, items: string}, kind: string, name: string}
  SwapVolumeConfig:
    type: object
    properties:
      apiVersion: string
      encryption:
        type: object
        properties:
          allowDiscards: {is: boolean, since: 1.14.0}
          blockSize: {type: integer, minimum: 0}
          cipher: string
          keySize: {type: integer, minimum: 0}
          keys:
            type: array
            items:
              type: object
              properties:
                kms: {type: object, properties: {endpoint: string}}
                lockToState: boolean
                nodeID: {type: object, properties: {}}
                slot: integer
                static: {type: object, properties: {passphrase: string}}
                tpm:
                  type: object
                  properties:
                    checkSecurebootStatusOnEnroll: boolean
                    options: {since: 1.12.0, type: object, properties: {pcrs: {type: array, items: integer}}}
          options: {type: array, items: string}
          provider: {enum: [none, luks2]}
      kind: string
      name: string
      provisioning:
        type: object
        properties:
          diskSelector:
            type: object
            properties: {match: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/expression"}}
          grow: boolean
          maxSize:
            $ref:
              one: [{is: "schemas/distros/talos/values.schema.yaml#/$defs/bytes", until: 1.11.6},
                {is: "schemas/distros/talos/values.schema.yaml#/$defs/bytesOrPercent", since: 1.12.0}]
          minSize: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/bytes"}
  SysctlConfig:
    since: 1.14.0
    type: object
    properties: {apiVersion: string, kind: string, params: {type: object, additionalProperties: string}}
  SysfsConfig:
    since: 1.14.0
    type: object
    properties: {apiVersion: string, kind: string, params: {type: object, additionalProperties: string}}
  TCPProbeConfig:
    since: 1.13.0
    type: object
    properties:
      apiVersion: string
      endpoint: string
      failureThreshold: integer
      interval: {type: string, format: go-duration}
      kind: string
      name: string
      timeout: {type: string, format: go-duration}
  TimeSyncConfig:
    since: 1.12.0
    type: object
    properties:
      apiVersion: string
      bootTimeout: {type: string, format: go-duration}
      enabled: boolean
      kind: string
      ntp:
        type: object
        properties: {servers: {type: array, items: string}, useNTS: {is: boolean, since: 1.14.0}}
      ptp: {type: object, properties: {devices: {type: array, items: string}}}
  TrustedRootsConfig:
    type: object
    properties: {apiVersion: string, certificates: string, kind: string, name: string}
  UdevRulesConfig:
    since: 1.14.0
    type: object
    properties: {apiVersion: string, kind: string, rules: {type: array, items: string}}
  UnattendedInstallConfig:
    since: 1.14.0
    type: object
    properties:
      apiVersion: string
      installer: {type: object, properties: {image: string}}
      kind: string
      provisioning:
        type: object
        properties:
          diskSelector:
            type: object
            properties: {match: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/expression"}}
          wipe: boolean
      reboot: boolean
  UserVolumeConfig:
    type: object
    properties:
      apiVersion: string
      encryption:
        type: object
        properties:
          allowDiscards: {is: boolean, since: 1.14.0}
          blockSize: {type: integer, minimum: 0}
          cipher: string
          keySize: {type: integer, minimum: 0}
          keys:
            type: array
            items:
              type: object
              properties:
                kms: {type: object, properties: {endpoint: string}}
                lockToState: boolean
                nodeID: {type: object, properties: {}}
                slot: integer
                static: {type: object, properties: {passphrase: string}}
                tpm:
                  type: object
                  properties:
                    checkSecurebootStatusOnEnroll: boolean
                    options: {since: 1.12.0, type: object, properties: {pcrs: {type: array, items: integer}}}
          options: {type: array, items: string}
          provider: {enum: [none, luks2]}
      filesystem:
        type: object
        properties:
          projectQuotaSupport: boolean
          type:
            enum: [none, xfs, vfat, ext4, iso9660, {is: swap, until: 1.12.11}, {is: swapi, since: 1.13.0},
              {is: virtiofs, since: 1.13.0}, {is: btrfs, since: 1.14.0}]
          xfs:
            since: 1.14.0
            type: object
            properties:
              minAllocationGroupSize: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/bytes"}
      kind: string
      mount: {since: 1.13.0, type: object, properties: {disableAccessTime: boolean, secure: boolean}}
      name: string
      provisioning:
        type: object
        properties:
          diskSelector:
            type: object
            properties: {match: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/expression"}}
          grow: boolean
          maxSize:
            $ref:
              one: [{is: "schemas/distros/talos/values.schema.yaml#/$defs/bytes", until: 1.11.6},
                {is: "schemas/distros/talos/values.schema.yaml#/$defs/bytesOrPercent", since: 1.12.0}]
          minSize: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/bytes"}
      scrub:
        since: 1.14.0
        type: object
        properties: {enabled: boolean, interval: {type: string, format: go-duration}}
      trim:
        since: 1.14.0
        type: object
        properties: {enabled: boolean, interval: {type: string, format: go-duration}}
      volumeType:
        since: 1.12.0
        enum: [partition, disk, tmpfs, directory, symlink, overlay, {is: external, since: 1.13.0}]
  VLANConfig:
    since: 1.12.0
    type: object
    properties:
      addresses:
        type: array
        items:
          type: object
          properties:
            address: {type: string, format: ip-cidr}
            routePriority: {type: integer, minimum: 0, maximum: 4294967295}
      apiVersion: string
      kind: string
      mtu: {type: integer, minimum: 0, maximum: 4294967295}
      multicast: boolean
      name: string
      parent: string
      routes:
        type: array
        items:
          type: object
          properties:
            destination: {type: string, format: ip-cidr}
            gateway: {type: string, format: ip}
            metric: {type: integer, minimum: 0, maximum: 4294967295}
            mtu: {type: integer, minimum: 0, maximum: 4294967295}
            source: {type: string, format: ip}
            table: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/routingTable"}
      up: boolean
      vlanID: {type: integer, minimum: 0, maximum: 65535}
      vlanMode: {enum: ["802.1q", "802.1ad"]}
  VRFConfig:
    since: 1.13.0
    type: object
    properties:
      addresses:
        type: array
        items:
          type: object
          properties:
            address: {type: string, format: ip-cidr}
            routePriority: {type: integer, minimum: 0, maximum: 4294967295}
      apiVersion: string
      hardwareAddr: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/hexBytes"}
      kind: string
      links: {type: array, items: string}
      mtu: {type: integer, minimum: 0, maximum: 4294967295}
      multicast: boolean
      name: string
      routes:
        type: array
        items:
          type: object
          properties:
            destination: {type: string, format: ip-cidr}
            gateway: {type: string, format: ip}
            metric: {type: integer, minimum: 0, maximum: 4294967295}
            mtu: {type: integer, minimum: 0, maximum: 4294967295}
            source: {type: string, format: ip}
            table: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/routingTable"}
      table: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/routingTable"}
      up: boolean
  VethConfig:
    since: 1.14.0
    type: object
    properties:
      addresses:
        type: array
        items:
          type: object
          properties:
            address: {type: string, format: ip-cidr}
            routePriority: {type: integer, minimum: 0, maximum: 4294967295}
      apiVersion: string
      kind: string
      mtu: {type: integer, minimum: 0, maximum: 4294967295}
      multicast: boolean
      name: string
      peer:
        type: object
        properties:
          addresses:
            type: array
            items:
              type: object
              properties:
                address: {type: string, format: ip-cidr}
                routePriority: {type: integer, minimum: 0, maximum: 4294967295}
          mtu: {type: integer, minimum: 0, maximum: 4294967295}
          multicast: boolean
          name: string
          routes:
            type: array
            items:
              type: object
              properties:
                destination: {type: string, format: ip-cidr}
                gateway: {type: string, format: ip}
                metric: {type: integer, minimum: 0, maximum: 4294967295}
                mtu: {type: integer, minimum: 0, maximum: 4294967295}
                source: {type: string, format: ip}
                table: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/routingTable"}
          up: boolean
      routes:
        type: array
        items:
          type: object
          properties:
            destination: {type: string, format: ip-cidr}
            gateway: {type: string, format: ip}
            metric: {type: integer, minimum: 0, maximum: 4294967295}
            mtu: {type: integer, minimum: 0, maximum: 4294967295}
            source: {type: string, format: ip}
            table: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/routingTable"}
      up: boolean
  VolumeConfig:
    type: object
    properties:
      apiVersion: string
      encryption:
        type: object
        properties:
          allowDiscards: {is: boolean, since: 1.14.0}
          blockSize: {type: integer, minimum: 0}
          cipher: string
          keySize: {type: integer, minimum: 0}
          keys:
            type: array
            items:
              type: object
              properties:
                kms: {type: object, properties: {endpoint: string}}
                lockToState: boolean
                nodeID: {type: object, properties: {}}
                slot: integer
                static: {type: object, properties: {passphrase: string}}
                tpm:
                  type: object
                  properties:
                    checkSecurebootStatusOnEnroll: boolean
                    options: {since: 1.12.0, type: object, properties: {pcrs: {type: array, items: integer}}}
          options: {type: array, items: string}
          provider: {enum: [none, luks2]}
      filesystem:
        since: 1.14.0
        type: object
        properties:
          xfs:
            type: object
            properties:
              minAllocationGroupSize: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/bytes"}
      kind: string
      mount:
        since: 1.13.0
        type: object
        properties: {disableAccessTime: {is: boolean, since: 1.14.0}, secure: boolean}
      name: string
      provisioning:
        type: object
        properties:
          diskSelector:
            type: object
            properties: {match: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/expression"}}
          grow: boolean
          maxSize:
            $ref:
              one: [{is: "schemas/distros/talos/values.schema.yaml#/$defs/bytes", until: 1.11.6},
                {is: "schemas/distros/talos/values.schema.yaml#/$defs/bytesOrPercent", since: 1.12.0}]
          minSize: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/bytes"}
      scrub:
        since: 1.14.0
        type: object
        properties: {enabled: boolean, interval: {type: string, format: go-duration}}
      trim:
        since: 1.14.0
        type: object
        properties: {enabled: boolean, interval: {type: string, format: go-duration}}
  WatchdogTimerConfig:
    type: object
    properties:
      apiVersion: string
      device: string
      kind: string
      timeout: {type: string, format: go-duration}
  WireguardConfig:
    since: 1.12.0
    type: object
    properties:
      addresses:
        type: array
        items:
          type: object
          properties:
            address: {type: string, format: ip-cidr}
            routePriority: {type: integer, minimum: 0, maximum: 4294967295}
      apiVersion: string
      firewallMark: integer
      kind: string
      listenPort: integer
      mtu: {type: integer, minimum: 0, maximum: 4294967295}
      multicast: boolean
      name: string
      peers:
        type: array
        items:
          type: object
          properties:
            allowedIPs: {type: array, items: {type: string, format: ip-cidr}}
            endpoint: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/addressAndPort"}
            persistentKeepaliveInterval: {type: string, format: go-duration}
            presharedKey: string
            publicKey: string
      privateKey: string
      routes:
        type: array
        items:
          type: object
          properties:
            destination: {type: string, format: ip-cidr}
            gateway: {type: string, format: ip}
            metric: {type: integer, minimum: 0, maximum: 4294967295}
            mtu: {type: integer, minimum: 0, maximum: 4294967295}
            source: {type: string, format: ip}
            table: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/routingTable"}
      up: boolean
  ZswapConfig:
    type: object
    properties: {apiVersion: string, kind: string, maxPoolPercent: integer, shrinkerEnabled: boolean}
  v1alpha1:
    type: object
    properties:
      cluster:
        type: object
        properties:
          acceptedCAs: {type: array, items: {type: object, properties: {crt: {type: string, format: byte}}}}
          adminKubeconfig: {type: object, properties: {certLifetime: {type: string, format: go-duration}}}
          aescbcEncryptionSecret: string
          aggregatorCA:
            type: object
            properties: {crt: {type: string, format: byte}, key: {type: string, format: byte}}
          allowSchedulingOnControlPlanes: boolean
          allowSchedulingOnMasters: boolean
          apiServer:
            type: object
            properties:
              admissionControl:
                type: array
                items:
                  type: object
                  properties: {configuration: {type: object, additionalProperties: {}}, name: string}
              auditPolicy: {type: object, additionalProperties: {}}
              authorizationConfig:
                type: array
                items:
                  type: object
                  properties: {name: string, type: string, webhook: {type: object, additionalProperties: {}}}
              certSANs: {type: array, items: string}
              disablePodSecurityPolicy: boolean
              env: {type: object, additionalProperties: string}
              extraArgs:
                type: object
                additionalProperties:
                  one: [{is: string, until: 1.12.11}, {since: 1.13.0, type: [string, array], items: string}]
              extraVolumes:
                type: array
                items: {type: object, properties: {hostPath: string, mountPath: string, readonly: boolean}}
              image: string
              resources:
                type: object
                properties:
                  limits: {type: object, additionalProperties: {}}
                  requests: {type: object, additionalProperties: {}}
          ca:
            type: object
            properties: {crt: {type: string, format: byte}, key: {type: string, format: byte}}
          clusterName: string
          controlPlane:
            type: object
            properties: {endpoint: {type: string, format: uri-reference}, localAPIServerPort: integer}
          controllerManager:
            type: object
            properties:
              env: {type: object, additionalProperties: string}
              extraArgs:
                type: object
                additionalProperties:
                  one: [{is: string, until: 1.12.11}, {since: 1.13.0, type: [string, array], items: string}]
              extraVolumes:
                type: array
                items: {type: object, properties: {hostPath: string, mountPath: string, readonly: boolean}}
              image: string
              resources:
                type: object
                properties:
                  limits: {type: object, additionalProperties: {}}
                  requests: {type: object, additionalProperties: {}}
          coreDNS: {type: object, properties: {disabled: boolean, image: string}}
          discovery:
            type: object
            properties:
              enabled: boolean
              registries:
                type: object
                properties:
                  kubernetes: {type: object, properties: {disabled: boolean}}
                  service: {type: object, properties: {disabled: boolean, endpoint: string}}
          etcd:
            type: object
            properties:
              advertisedSubnets: {type: array, items: string}
              ca:
                type: object
                properties: {crt: {type: string, format: byte}, key: {type: string, format: byte}}
              extraArgs:
                type: object
                additionalProperties:
                  one: [{is: string, until: 1.12.11}, {since: 1.13.0, type: [string, array], items: string}]
              image: string
              listenSubnets: {type: array, items: string}
              subnet: string
          externalCloudProvider:
            type: object
            properties: {enabled: boolean, manifests: {type: array, items: string}}
          extraManifestHeaders: {type: object, additionalProperties: string}
          extraManifests: {type: array, items: string}
          id: string
          inlineManifests: {type: array, items: {type: object, properties: {contents: string, name: string}}}
          network:
            type: object
            properties:
              cni:
                type: object
                properties:
                  flannel:
                    type: object
                    properties:
                      extraArgs: {type: array, items: string}
                      kubeNetworkPoliciesEnabled: {is: boolean, since: 1.13.0}
                  name: string
                  urls: {type: array, items: string}
              dnsDomain: string
              podSubnets: {type: array, items: string}
              serviceSubnets: {type: array, items: string}
          proxy:
            type: object
            properties:
              disabled: boolean
              extraArgs:
                type: object
                additionalProperties:
                  one: [{is: string, until: 1.12.11}, {since: 1.13.0, type: [string, array], items: string}]
              image: string
              mode: string
          scheduler:
            type: object
            properties:
              config: {type: object, additionalProperties: {}}
              env: {type: object, additionalProperties: string}
              extraArgs:
                type: object
                additionalProperties:
                  one: [{is: string, until: 1.12.11}, {since: 1.13.0, type: [string, array], items: string}]
              extraVolumes:
                type: array
                items: {type: object, properties: {hostPath: string, mountPath: string, readonly: boolean}}
              image: string
              resources:
                type: object
                properties:
                  limits: {type: object, additionalProperties: {}}
                  requests: {type: object, additionalProperties: {}}
          secret: string
          secretboxEncryptionSecret: string
          serviceAccount: {type: object, properties: {key: {type: string, format: byte}}}
          token: string
      debug: boolean
      machine:
        type: object
        properties:
          acceptedCAs: {type: array, items: {type: object, properties: {crt: {type: string, format: byte}}}}
          baseRuntimeSpecOverrides: {type: object, additionalProperties: {}}
          ca:
            type: object
            properties: {crt: {type: string, format: byte}, key: {type: string, format: byte}}
          certSANs: {type: array, items: string}
          controlPlane:
            type: object
            properties:
              controllerManager: {type: object, properties: {disabled: boolean}}
              scheduler: {type: object, properties: {disabled: boolean}}
          disks:
            type: array
            items:
              type: object
              properties:
                device: string
                partitions:
                  type: array
                  items:
                    type: object
                    properties:
                      mountpoint: string
                      size: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/bytes"}
          env: {type: object, additionalProperties: string}
          features:
            type: object
            properties:
              apidCheckExtKeyUsage: boolean
              diskQuotaSupport: boolean
              hostDNS:
                type: object
                properties: {enabled: boolean, forwardKubeDNSToHost: boolean, resolveMemberNames: boolean}
              imageCache: {type: object, properties: {localEnabled: boolean}}
              kubePrism: {type: object, properties: {enabled: boolean, port: integer}}
              kubernetesTalosAPIAccess:
                type: object
                properties:
                  allowedKubernetesNamespaces: {type: array, items: string}
                  allowedRoles: {type: array, items: string}
                  enabled: boolean
              nodeAddressSortAlgorithm: string
              rbac: boolean
              stableHostname: boolean
          files:
            type: array
            items:
              type: object
              properties:
                content: string
                op: string
                path: string
                permissions: {type: integer, minimum: 0, maximum: 4294967295}
          install:
            type: object
            properties:
              bootloader: boolean
              disk: string
              diskSelector:
                type: object
                properties:
                  busPath: string
                  modalias: string
                  model: string
                  name: string
                  serial: string
                  size: {$ref: "schemas/distros/talos/values.schema.yaml#/$defs/sizeCondition"}
                  type: string
                  uuid: string
                  wwid: string
              extensions: {type: array, items: {type: object, properties: {image: string}}}
              extraKernelArgs: {type: array, items: string}
              grubUseUKICmdline: {is: boolean, since: 1.12.0}
              image: string
              legacyBIOSSupport: boolean
              wipe: boolean
          kernel:
            type: object
            properties:
              modules:
                type: array
                items: {type: object, properties: {name: string, parameters: {type: array, items: string}}}
          kubelet:
            type: object
            properties:
              clusterDNS: {type: array, items: string}
              credentialProviderConfig: {type: object, additionalProperties: {}}
              defaultRuntimeSeccompProfileEnabled: boolean
              disableManifestsDirectory: boolean
              extraArgs:
                type: object
                additionalProperties:
                  one: [{is: string, until: 1.12.11}, {since: 1.13.0, type: [string, array], items: string}]
              extraConfig: {type: object, additionalProperties: {}}
              extraMounts:
                type: array
                items:
                  type: object
                  properties:
                    destination: string
                    gidMappings:
                      type: array
                      items:
                        type: object
                        properties:
                          containerID: {type: integer, minimum: 0, maximum: 4294967295}
                          hostID: {type: integer, minimum: 0, maximum: 4294967295}
                          size: {type: integer, minimum: 0, maximum: 4294967295}
                    options: {type: array, items: string}
                    source: string
                    type: string
                    uidMappings:
                      type: array
                      items:
                        type: object
                        properties:
                          containerID: {type: integer, minimum: 0, maximum: 4294967295}
                          hostID: {type: integer, minimum: 0, maximum: 4294967295}
                          size: {type: integer, minimum: 0, maximum: 4294967295}
              image: string
              nodeIP: {type: object, properties: {validSubnets: {type: array, items: string}}}
              registerWithFQDN: boolean
              skipNodeRegistration: boolean
          logging:
            type: object
            properties:
              destinations:
                type: array
                items:
                  type: object
                  properties:
                    endpoint: {type: string, format: uri-reference}
                    extraTags: {type: object, additionalProperties: string}
                    format: string
          network:
            type: object
            properties:
              disableSearchDomain: boolean
              extraHostEntries:
                type: array
                items: {type: object, properties: {aliases: {type: array, items: string}, ip: string}}
              hostname: string
              interfaces:
                type: array
                items:
                  type: object
                  properties:
                    addresses: {type: array, items: string}
                    bond:
                      type: object
                      properties:
                        adActorSysPrio: {type: integer, minimum: 0, maximum: 65535}
                        adActorSystem: string
                        adSelect: string
                        adUserPortKey: {type: integer, minimum: 0, maximum: 65535}
                        allSlavesActive: {type: integer, minimum: 0, maximum: 255}
                        arpAllTargets: string
                        arpIPTarget: {type: array, items: string}
                        arpInterval: {type: integer, minimum: 0, maximum: 4294967295}
                        arpValidate: string
                        deviceSelectors:
                          type: array
                          items:
                            type: object
                            properties:
                              busPath: string
                              driver: string
                              hardwareAddr: string
                              pciID: string
                              permanentAddr: string
                              physical: boolean
                        downdelay: {type: integer, minimum: 0, maximum: 4294967295}
                        failOverMac: string
                        interfaces: {type: array, items: string}
                        lacpRate: string
                        lpInterval: {type: integer, minimum: 0, maximum: 4294967295}
                        miimon: {type: integer, minimum: 0, maximum: 4294967295}
                        minLinks: {type: integer, minimum: 0, maximum: 4294967295}
                        mode: string
                        numPeerNotif: {type: integer, minimum: 0, maximum: 255}
                        packetsPerSlave: {type: integer, minimum: 0, maximum: 4294967295}
                        peerNotifyDelay: {type: integer, minimum: 0, maximum: 4294967295}
                        primary: string
                        primaryReselect: string
                        resendIgmp: {type: integer, minimum: 0, maximum: 4294967295}
                        tlbDynamicLb: {type: integer, minimum: 0, maximum: 255}
                        updelay: {type: integer, minimum: 0, maximum: 4294967295}
                        useCarrier: boolean
                        xmitHashPolicy: string
                    bridge:
                      type: object
                      properties:
                        interfaces: {type: array, items: string}
                        stp: {type: object, properties: {enabled: boolean}}
                        vlan: {type: object, properties: {vlanFiltering: boolean}}
                    bridgePort: {type: object, properties: {master: string}}
                    cidr: string
                    deviceSelector:
                      type: object
                      properties:
                        busPath: string
                        driver: string
                        hardwareAddr: string
                        pciID: string
                        permanentAddr: string
                        physical: boolean
                    dhcp: boolean
                    dhcpOptions:
                      type: object
                      properties:
                        duidv6: string
                        ipv4: boolean
                        ipv6: boolean
                        routeMetric: {type: integer, minimum: 0, maximum: 4294967295}
                    dummy: boolean
                    ignore: boolean
                    interface: string
                    mtu: integer
                    routes:
                      type: array
                      items:
                        type: object
                        properties:
                          gateway: string
                          metric: {type: integer, minimum: 0, maximum: 4294967295}
                          mtu: {type: integer, minimum: 0, maximum: 4294967295}
                          network: string
                          source: string
                    vip:
                      type: object
                      properties:
                        equinixMetal: {type: object, properties: {apiToken: string}}
                        hcloud: {type: object, properties: {apiToken: string}}
                        ip: string
                    vlans:
                      type: array
                      items:
                        type: object
                        properties:
                          addresses: {type: array, items: string}
                          cidr: string
                          dhcp: boolean
                          dhcpOptions:
                            type: object
                            properties:
                              duidv6: string
                              ipv4: boolean
                              ipv6: boolean
                              routeMetric: {type: integer, minimum: 0, maximum: 4294967295}
                          mtu: {type: integer, minimum: 0, maximum: 4294967295}
                          routes:
                            type: array
                            items:
                              type: object
                              properties:
                                gateway: string
                                metric: {type: integer, minimum: 0, maximum: 4294967295}
                                mtu: {type: integer, minimum: 0, maximum: 4294967295}
                                network: string
                                source: string
                          vip:
                            type: object
                            properties:
                              equinixMetal: {type: object, properties: {apiToken: string}}
                              hcloud: {type: object, properties: {apiToken: string}}
                              ip: string
                          vlanId: {type: integer, minimum: 0, maximum: 65535}
                    wireguard:
                      type: object
                      properties:
                        firewallMark: integer
                        listenPort: integer
                        peers:
                          type: array
                          items:
                            type: object
                            properties:
                              allowedIPs: {type: array, items: string}
                              endpoint: string
                              persistentKeepaliveInterval: {type: string, format: go-duration}
                              publicKey: string
                        privateKey: string
              kubespan:
                type: object
                properties:
                  advertiseKubernetesNetworks: boolean
                  allowDownPeerBypass: boolean
                  enabled: boolean
                  filters:
                    type: object
                    properties:
                      endpoints: {type: array, items: string}
                      excludeAdvertisedNetworks: {since: 1.12.4, type: array, items: string}
                  harvestExtraEndpoints: boolean
                  mtu: {type: integer, minimum: 0, maximum: 4294967295}
              nameservers: {type: array, items: string}
              searchDomains: {type: array, items: string}
          nodeAnnotations: {type: object, additionalProperties: string}
          nodeLabels: {type: object, additionalProperties: string}
          nodeTaints: {type: object, additionalProperties: string}
          pods: {type: array, items: {type: object, additionalProperties: {}}}
          registries:
            type: object
            properties:
              config:
                type: object
                additionalProperties:
                  type: object
                  properties:
                    auth:
                      type: object
                      properties: {auth: string, identityToken: string, password: string, username: string}
                    tls:
                      type: object
                      properties:
                        ca: {type: string, format: byte}
                        clientIdentity:
                          type: object
                          properties: {crt: {type: string, format: byte}, key: {type: string, format: byte}}
                        insecureSkipVerify: boolean
              mirrors:
                type: object
                additionalProperties:
                  type: object
                  properties:
                    endpoints: {type: array, items: string}
                    overridePath: boolean
                    skipFallback: boolean
          seccompProfiles:
            type: array
            items: {type: object, properties: {name: string, value: {type: object, additionalProperties: {}}}}
          sysctls: {type: object, additionalProperties: string}
          sysfs: {type: object, additionalProperties: string}
          systemDiskEncryption:
            type: object
            properties:
              ephemeral:
                type: object
                properties:
                  blockSize: {type: integer, minimum: 0}
                  cipher: string
                  keySize: {type: integer, minimum: 0}
                  keys:
                    type: array
                    items:
                      type: object
                      properties:
                        kms: {type: object, properties: {endpoint: string}}
                        nodeID: {type: object, properties: {}}
                        slot: integer
                        static: {type: object, properties: {passphrase: string}}
                        tpm: {type: object, properties: {checkSecurebootStatusOnEnroll: boolean}}
                  options: {type: array, items: string}
                  provider: string
              state:
                type: object
                properties:
                  blockSize: {type: integer, minimum: 0}
                  cipher: string
                  keySize: {type: integer, minimum: 0}
                  keys:
                    type: array
                    items:
                      type: object
                      properties:
                        kms: {type: object, properties: {endpoint: string}}
                        nodeID: {type: object, properties: {}}
                        slot: integer
                        static: {type: object, properties: {passphrase: string}}
                        tpm: {type: object, properties: {checkSecurebootStatusOnEnroll: boolean}}
                  options: {type: array, items: string}
                  provider: string
          time:
            type: object
            properties:
              bootTimeout: {type: string, format: go-duration}
              disabled: boolean
              servers: {type: array, items: string}
          token: string
          type: string
          udev: {type: object, properties: {rules: {type: array, items: string}}}
      persist: boolean
      version: string
x-data:
  selectors:
    Disk:
      variables:
        disk: [bus_path, cdrom, dev_path, {is: firmware_version, since: 1.14.0}, io_size, modalias, model,
          pretty_size, readonly, rotational, secondary_disks, sector_size, serial, size, sub_system, symlinks,
          transport, uuid, wwid]
        system_disk: []
      units: [KiB, MiB, GiB, TiB, PiB, EiB, kB, MB, GB, TB, PB, EB]
    Volume:
      variables:
        volume: [block_size, dev_path, device_path, filesystem_block_size, io_size, label, name,
          {is: offset, since: 1.12.0}, parent, parent_dev_path, partition_index, partition_label,
          partition_type, partition_uuid, pretty_size, probed_size, sector_size, size, type, uuid]
        disk: [bus_path, cdrom, dev_path, {is: firmware_version, since: 1.14.0}, io_size, modalias, model,
          pretty_size, readonly, rotational, secondary_disks, sector_size, serial, size, sub_system, symlinks,
          transport, uuid, wwid]
      units: [KiB, MiB, GiB, TiB, PiB, EiB, kB, MB, GB, TB, PB, EB]
    Link:
      since: 1.12.0
      variables:
        link: [alias, alt_names, bond_master, bridge_master, broadcast_addr, bus_path, driver, driver_version,
          duplex, firmware_version, flags, hardware_addr, index, kind, link_index, link_state, master_index,
          mtu, operational_state, pciid, permanent_addr, port, product, product_id, queue_disc, slave_kind,
          speed_megabits, type, vendor, vendor_id, {is: veth, since: 1.14.0}, vlan,
          {is: vrf_master, since: 1.13.0}, wireguard]
