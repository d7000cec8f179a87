# Made by hand: what Talos refuses, or fails on, in a document of the right types. Each schema in
# `kinds` is checked against a node's whole document, in which empty text and lists count as absent.
# `x-data` holds the relations of lua/distros/relations.lua. A source is a path in siderolabs/talos,
# below pkg/machinery/config/types/ or, if it starts with machined/, below internal/app/.
$defs:
  droppedUnlessAddress:
    x-source: v1alpha1/v1alpha1_network_bridge.go
    x-refuses: [{when: {not: {format: ip}}, severity: warning, message: "this is no IP address, so it has no effect"}]
  absolutePath:
    x-refuses: [{when: {not: {pattern: ^/}}, message: this path must be absolute}]
  # An address or a subnet, which `!` excludes.
  filter:
    x-refuses:
      - when: {not: {anyOf: [{format: ip-or-cidr}, {pattern: '^![[:xdigit:].:]+(/\d{1,3})?$'}]}}
        message: this is no IP address or subnet
        help: write it as in `10.0.0.0/8`, or `!10.0.0.3/32` to exclude it
  wireguardKey:
    x-refuses:
      - when: {not: {pattern: '^[A-Za-z0-9+/]{43}=\s*$'}}
        message: this is no WireGuard key
        help: a key is 32 bytes in base64, as `wg genkey` and `wg pubkey` print it
  logUrl:
    x-refuses:
      - when: {not: {pattern: '^(?i:tcp|udp)://[^/]'}}
        message: Talos sends logs only to a `tcp://` or `udp://` address
  labels: {propertyNames: {format: label-key}, additionalProperties: {format: label-value}}
  annotations: {propertyNames: {format: label-key}}
  taints:
    propertyNames: {format: label-key}
    additionalProperties:
      x-refuses:
        - when: {not: {pattern: '^(([[:alnum:]]([\w.-]{0,61}[[:alnum:]])?)?:)?(NoSchedule|PreferNoSchedule|NoExecute)$'}}
          message: this is no taint's value and effect
          help: write `VALUE:EFFECT` or `EFFECT`, with NoSchedule, PreferNoSchedule or NoExecute
  roles:
    x-source: pkg/machinery/role/role.go
    items:
      enum: ["os:admin", "os:operator", "os:reader", "os:etcd:backup", "os:impersonator",
        {is: "os:image:verifier", since: "1.13"}, {is: "os:meta:writer", since: "1.13"}]
  hostDNS:
    x-refuses:
      - since: "1.13"
        when:
          required: [forwardKubeDNSToHost]
          properties: {forwardKubeDNSToHost: {const: true}, enabled: {const: false}}
        at: enabled
        message: "`forwardKubeDNSToHost` needs the host's DNS to be enabled"
        help: "set `forwardKubeDNSToHost: false` too"
  resourceList: {propertyNames: {enum: [cpu, memory]}, additionalProperties: {format: quantity}}
  resources:
    x-source: v1alpha1/v1alpha1_resourcesconfig.go, machined/pkg/controllers/k8s/control_plane_static_pod.go
    properties: {requests: {$ref: "#/$defs/resourceList"}, limits: {$ref: "#/$defs/resourceList"}}
  component:
    properties:
      resources: {$ref: "#/$defs/resources"}
      extraVolumes: {items: {required: [hostPath, mountPath]}}
  authorizer:
    x-source: v1alpha1/v1alpha1_authorizaationconfigauthorizer.go
    required: [name, type]
    properties:
      type: {enum: [Node, RBAC, Webhook]}
      webhook: {x-unchecked: cozyc has no table for an authorizer's webhook}
  keySlots:
    items:
      properties: {tpm: {properties: {options: {properties: {pcrs: {items: {minimum: 0, maximum: 23}}}}}}}
      x-refuses:
        - when: {not: {anyOf: [required: [static], required: [nodeID], required: [kms], required: [tpm]]}}
          message: this key needs one of `static`, `nodeID`, `kms` and `tpm`

  # The parts of the main document, from v1alpha1/v1alpha1_validation.go unless they say otherwise.
  file:
    x-source: machined/pkg/runtime/v1alpha1/v1alpha1_sequencer_tasks.go, WriteUserFiles
    required: [op, path]
    properties: {op: {enum: [create, append, overwrite]}}
    x-refuses:
      - when:
          required: [op, path]
          properties:
            op: {const: create}
            path:
              not: {pattern: '^(/*var(/|$)|/etc/kubernetes/manifests/[^/]+$|/etc/cri/conf\.d/20-customization\.part$)'}
        at: path
        message: Talos creates files only under /var, and would reboot without end
        help: "use a path under /var, or `op: overwrite` for a file that Talos has"
  install:
    properties:
      diskSelector: {properties: {type: {enum: [ssd, hdd, nvme, sd]}}}
    x-refuses:
      - when: {required: [extraKernelArgs, grubUseUKICmdline], properties: {grubUseUKICmdline: {const: true}}}
        at: grubUseUKICmdline
        message: "`extraKernelArgs` cannot be used with `grubUseUKICmdline: true`"
        help: "set `grubUseUKICmdline: false`, or build the arguments into the image"
      - when: {required: [diskSelector], properties: {diskSelector: {required: [name]}}}
        at: diskSelector.name
        message: Talos cannot select a disk by `name`
        help: use the node's `installDisk`, or select by `model`, `serial` or `wwid`
        source: v1alpha1/v1alpha1_provider.go, DiskMatchExpression
      - when: {required: [extensions]}
        at: extensions
        severity: warning
        message: "`extensions` is deprecated, and `talosctl validate --strict` refuses it"
        help: build the extensions into the installer's image
  route:
    properties: {network: {format: ip-cidr}, gateway: {format: ip}, source: {format: ip}}
    x-refuses:
      - when: {not: {anyOf: [required: [network], required: [gateway]]}}
        message: a route needs a `network` or a `gateway`
  addressing:
    properties:
      cidr: {format: ip-or-cidr}
      addresses: {items: {format: ip-or-cidr}}
    x-refuses:
      - {when: {required: [cidr, addresses]}, at: cidr, message: "`cidr` cannot be used with `addresses`"}
  bond:
    properties:
      mode: {enum: [balance-rr, active-backup, balance-xor, broadcast, 802.3ad, balance-tlb, balance-alb]}
      xmitHashPolicy: {enum: [layer2, layer3+4, layer2+3, encap2+3, encap3+4]}
      lacpRate: {enum: [slow, fast]}
      arpValidate: {enum: [none, active, backup, all, filter, filter-active, filter-backup]}
      arpAllTargets: {enum: [any, all]}
      primaryReselect: {enum: [always, better, failure]}
      failOverMac: {enum: [none, active, follow]}
      adSelect: {enum: [stable, bandwidth, count]}
      arpIPTarget: {x-refuses: [{message: "Talos does not support `arpIPTarget`"}]}
      adActorSystem: {x-refuses: [{message: "Talos does not support `adActorSystem`"}]}
    x-refuses:
      - when: {required: [interfaces, deviceSelectors]}
        at: deviceSelectors
        message: a bond takes `interfaces` or `deviceSelectors`, not both
    allOf:
      - if: {properties: {miimon: {const: 0}}}
        then:
          patternProperties:
            ^(up|down)delay$: {x-refuses: [{when: {minimum: 1}, message: "a delay needs `miimon`"}]}
      - if: {required: [mode], properties: {mode: {const: 802.3ad}}}
        else:
          patternProperties:
            ^(lacpRate|adActorSysPrio|adUserPortKey)$:
              x-refuses: [{when: {minimum: 1}, message: "this needs `mode: 802.3ad`"}]
      - if: {required: [mode], properties: {mode: {enum: [802.3ad, balance-tlb, balance-alb]}}}
        then:
          patternProperties:
            ^arp(Validate|Interval)$:
              x-refuses: [{when: {minimum: 1}, message: a bond of this mode cannot be monitored by ARP}]
      - if: {required: [mode], properties: {mode: {enum: [active-backup, balance-tlb, balance-alb]}}}
        else:
          properties: {primary: {x-refuses: [{message: a bond of this mode has no primary}]}}
      - if: {required: [mode], properties: {mode: {enum: [balance-tlb, balance-alb]}}}
        else:
          properties:
            tlbDynamicLb: {x-refuses: [{when: {minimum: 1}, message: "this needs `mode: balance-tlb` or `balance-alb`"}]}
      - if: {properties: {mode: {const: balance-rr}}}
        else:
          properties:
            packetsPerSlave: {x-refuses: [{when: {minimum: 2}, message: "this needs `mode: balance-rr`"}]}
  interface:
    if: {required: [ignore], properties: {ignore: {const: true}}}
    else:
      $ref: "#/$defs/addressing"
      properties:
        deviceSelector: {minProperties: 1}
        bond: {$ref: "#/$defs/bond"}
        routes: {items: {$ref: "#/$defs/route"}}
        vip: {required: [ip], properties: {ip: {format: ip}}}
        vlans:
          items:
            $ref: "#/$defs/addressing"
            properties: {vip: {properties: {ip: {$ref: "#/$defs/droppedUnlessAddress"}}}}
            x-refuses:
              - when: {not: {required: [vlanId], properties: {vlanId: {minimum: 1, maximum: 4094}}}}
                at: vlanId
                severity: warning
                message: a VLAN needs a `vlanId` from 1 to 4094
        wireguard:
          required: [privateKey]
          properties:
            privateKey: {$ref: "#/$defs/wireguardKey"}
            peers:
              items:
                required: [publicKey]
                properties:
                  publicKey: {$ref: "#/$defs/wireguardKey"}
                  endpoint: {format: host-port}
                  allowedIPs: {items: {format: ip-cidr}}
      x-refuses:
        - when: {not: {anyOf: [required: [interface], required: [deviceSelector]]}}
          message: an interface needs `interface` or `deviceSelector`
        - when: {required: [interface, deviceSelector]}
          at: deviceSelector
          message: an interface takes `interface` or `deviceSelector`, not both
        - {when: {required: [bond, bridge]}, at: bridge, message: an interface cannot be both a bond and a bridge}
        - when: {required: [cidr], not: {required: [addresses]}}
          at: cidr
          severity: warning
          message: "`cidr` is deprecated, and `talosctl validate --strict` refuses it"
          help: "write `addresses: [...]`"
  kubespan:
    properties:
      mtu: {minimum: 1280}
      filters:
        properties:
          endpoints: {items: {$ref: "#/$defs/filter"}}
          excludeAdvertisedNetworks: {items: {format: ip-cidr}}
  kubeletConfig:
    x-source: pkg/machinery/kubelet/kubelet.go
    patternProperties:
      ? "^(apiVersion|kind|authentication|authorization|cgroupRoot|kubeletCgroups|systemCgroups|port|\
        protectKernelDefaults|resolvConf|rotateCertificates|staticPodPath|seccompDefault)$"
      : x-refuses: [{message: Talos sets this itself and refuses it here, help: remove it}]
  machine:
    properties:
      type: {enum: [controlplane, worker, init, join]}
      baseRuntimeSpecOverrides: {x-unchecked: cozyc has no table for the OCI runtime spec}
      features:
        properties:
          hostDNS: {$ref: "#/$defs/hostDNS"}
          kubernetesTalosAPIAccess:
            if: {required: [enabled], properties: {enabled: {const: true}}}
            then: {properties: {allowedRoles: {$ref: "#/$defs/roles"}}}
          nodeAddressSortAlgorithm: {enum: [v1, v2, V1, V2]}
      files: {items: {$ref: "#/$defs/file"}}
      install: {$ref: "#/$defs/install"}
      kubelet:
        properties:
          clusterDNS: {items: {$ref: "#/$defs/droppedUnlessAddress"}}
          extraConfig: {$ref: "#/$defs/kubeletConfig"}
          extraMounts: {items: {required: [destination]}}
          nodeIP: {properties: {validSubnets: {items: {$ref: "#/$defs/filter"}}}}
      logging:
        x-source: v1alpha1/v1alpha1_logging.go
        properties:
          destinations:
            items:
              required: [endpoint, format]
              properties: {endpoint: {$ref: "#/$defs/logUrl"}, format: {enum: [json_lines]}}
      network:
        properties:
          extraHostEntries: {items: {properties: {ip: {$ref: "#/$defs/droppedUnlessAddress"}}}}
          interfaces: {items: {$ref: "#/$defs/interface"}}
          kubespan:
            if: {required: [enabled], properties: {enabled: {const: true}}}
            then: {$ref: "#/$defs/kubespan"}
          nameservers: {items: {$ref: "#/$defs/droppedUnlessAddress"}}
      nodeAnnotations: {$ref: "#/$defs/annotations"}
      nodeLabels: {$ref: "#/$defs/labels"}
      nodeTaints: {$ref: "#/$defs/taints"}
      pods: {x-unchecked: cozyc has no table for pods}
      registries:
        properties:
          mirrors:
            additionalProperties:
              properties:
                endpoints:
                  items:
                    x-refuses:
                      - when: {not: {format: http-url}}
                        severity: warning
                        message: a mirror is an `https://` or `http://` URL
      seccompProfiles: {items: {properties: {value: {x-unchecked: cozyc has no table for seccomp profiles}}}}
      sysctls: {x-unchecked: only the node's kernel knows its parameters}
      sysfs: {x-unchecked: only the node's kernel knows its parameters}
      systemDiskEncryption:
        additionalProperties:
          required: [keys]
          properties:
            keys: {$ref: "#/$defs/keySlots"}
            provider:
              x-refuses:
                - when: {not: {pattern: ^(?i)luks2$}}
                  severity: warning
                  message: Talos encrypts only with the provider `luks2`
                  source: v1alpha1/v1alpha1_provider.go
  cluster:
    properties:
      apiServer:
        $ref: "#/$defs/component"
        properties:
          authorizationConfig: {items: {$ref: "#/$defs/authorizer"}}
        if: {required: [authorizationConfig]}
        then:
          x-source: v1alpha1/v1alpha1_apiserverconfig.go
          properties:
            extraArgs:
              patternProperties:
                ^authorization-(mode$|webhook-):
                  x-refuses: [{message: "this flag cannot be used with `authorizationConfig`"}]
      controllerManager: {$ref: "#/$defs/component"}
      scheduler: {$ref: "#/$defs/component"}
      controlPlane: {properties: {endpoint: {format: uri}, localAPIServerPort: {minimum: 0, maximum: 65535}}}
      discovery:
        if: {required: [enabled], properties: {enabled: {const: true}}}
        then:
          properties:
            registries:
              properties:
                service:
                  if: {required: [disabled], properties: {disabled: {const: true}}}
                  else:
                    properties:
                      endpoint:
                        x-refuses:
                          - when: {not: {pattern: '^[[:alpha:]][\w+.-]*:(//[^/ ]+/?|[^/]+)$'}}
                            message: the discovery service's endpoint must be a URL without a path
      etcd:
        properties:
          advertisedSubnets: {items: {$ref: "#/$defs/filter"}}
          listenSubnets: {items: {$ref: "#/$defs/filter"}}
        x-refuses:
          - when: {required: [subnet, advertisedSubnets]}
            at: subnet
            message: "`subnet` cannot be used with `advertisedSubnets`"
            help: "remove it: cozyc derives `advertisedSubnets` from each node's address"
      externalCloudProvider:
        properties: {manifests: {items: {format: uri}}}
        x-refuses:
          - when: {required: [manifests], properties: {enabled: {const: false}}}
            at: manifests
            message: "`manifests` needs `enabled: true`"
      extraManifests: {x-unchecked: cozyc downloads nothing}
      inlineManifests:
        items:
          required: [name]
          properties: {contents: {x-unchecked: cozyc does not read the objects in a manifest}}
      network:
        properties:
          dnsDomain:
            x-refuses: [{when: {not: {pattern: '^\w[\w-]*(\.\w[\w-]*)*\.?$'}}, message: this is no DNS name}]
          cni:
            properties: {name: {enum: [flannel, custom, none]}}
            x-refuses:
              - when: {required: [urls], properties: {name: {not: {const: custom}}}}
                at: urls
                message: "`urls` is only for a CNI named `custom`"
              - when:
                  required: [flannel]
                  properties: {name: {not: {const: flannel}}, flannel: {required: [extraArgs]}}
                at: flannel
                message: "`flannel` is only for a CNI of that name"

  # What several kinds share.
  named: {required: [name]}
  specified:
    x-refuses:
      - when: {pattern: '^(0\.0\.0\.0|::)(/|$)'}
        message: Talos refuses the unspecified address here
        help: for a default route, give only the `gateway`
  link:
    x-source: network/link.go
    required: [name]
    properties:
      addresses: {items: {required: [address], properties: {address: {$ref: "#/$defs/specified"}}}}
      routes: {items: {patternProperties: {^(destination|gateway|source)$: {$ref: "#/$defs/specified"}}}}
  dhcp:
    x-source: network/dhcp4.go, dhcp6.go
    required: [name]
    if: {required: [clientIdentifier], properties: {clientIdentifier: {pattern: ^(?i)duid$}}}
    then: {required: [duidRaw]}
    else: {properties: {duidRaw: {x-refuses: [{message: "`duidRaw` needs `clientIdentifier: duid`"}]}}}
  volumeName:
    x-refuses:
      - {when: {not: {pattern: '^[[:alnum:]-]+$'}}, message: "a volume's name has only letters, digits and `-`"}
  # A partition's label holds 36 characters, of which Talos takes two.
  partitionName: {$ref: "#/$defs/volumeName", maxLength: 34}
  encryption:
    x-source: block/encryption.go
    if: {minProperties: 1}
    then:
      required: [provider, keys]
      properties:
        provider: {x-refuses: [{when: {pattern: ^(?i)none$}, message: "the only provider is `luks2`"}]}
        keys: {$ref: "#/$defs/keySlots"}
  selected: {required: [diskSelector], properties: {diskSelector: {required: [match]}}}
  volumeSelected: {required: [volumeSelector], properties: {volumeSelector: {required: [match]}}}
  partition:
    x-source: block/volume_config.go, ProvisioningSpec
    required: [provisioning]
    properties:
      provisioning:
        $ref: "#/$defs/selected"
        x-refuses:
          - when: {not: {anyOf: [required: [minSize], required: [maxSize]]}}
            message: a partition needs `minSize` or `maxSize`
  volume:
    required: [name]
    properties: {name: {$ref: "#/$defs/partitionName"}, encryption: {$ref: "#/$defs/encryption"}}
  storage:
    required: [name, provisioning]
    properties:
      name: {x-refuses: [{when: {not: {pattern: '^[\w-]+$'}}, message: "this name has only letters, digits, `_` and `-`"}]}
  manifest: {required: [name], properties: {name: {format: dns-subdomain}}}
  mountedAt: {required: [destination], properties: {destination: {$ref: "#/$defs/absolutePath"},
    options: {items: {enum: [ro, rw, noexec, nosuid, nodev, noatime, rbind, rshared]}}}}

  kinds:
    $defs:
      v1alpha1:
        properties:
          machine: {$ref: "#/$defs/machine"}
          cluster: {$ref: "#/$defs/cluster"}
          persist: {x-refuses: [{when: {const: false}, message: Talos always keeps its config, help: remove it}]}
        x-refuses:
          - when:
              required: [machine, cluster]
              properties:
                machine:
                  required: [network]
                  properties:
                    network:
                      required: [kubespan]
                      properties: {kubespan: {required: [enabled], properties: {enabled: {const: true}}}}
                cluster: {properties: {discovery: {properties: {enabled: {const: false}}}}}
            at: machine.network.kubespan.enabled
            message: KubeSpan needs discovery, which is off
            help: "set `cluster: {discovery: {enabled: true}}` too"
        x-data:
          distinct:
            - {paths: [cluster.inlineManifests.*.name]}
            - {paths: [machine.install.extensions.*.image]}
            - {within: machine.systemDiskEncryption.*, items: keys.*, key: slot, default: 0}
          multiples:
            - {within: machine.network.interfaces.*.bond, of: miimon, keys: [updelay, downdelay]}

      BGPInstanceConfig:
        x-source: network/bgp.go
        required: [name, localASN]
        properties:
          localASN: {minimum: 1}
          routerID: {format: ipv4}
          importRoutes: {items: {required: [bgpInstance, prefixes]}}
          neighbors:
            items:
              x-refuses:
                - when: {not: {oneOf: [required: [address], required: [link]]}}
                  message: a neighbor needs either an `address` or a `link`
        x-data:
          distinct: [{paths: [neighbors.*.address]}, {paths: [neighbors.*.link]}, {paths: [importRoutes.*.bgpInstance]}]
      BlackholeRouteConfig: {x-source: network/blackhole_route.go, required: [name], properties: {name: {format: ip-cidr}}}
      BondConfig:
        x-source: network/bond.go
        $ref: "#/$defs/link"
        required: [links, bondMode]
        x-refuses:
          - when: {required: [bondMode], properties: {bondMode: {const: 802.3ad}}, not: {required: [miimon, updelay, downdelay]}}
            at: bondMode
            severity: warning
            message: "`talosctl validate --strict` wants `miimon`, `updelay` and `downdelay` on an 802.3ad bond"
            help: "usual values are `miimon: 100`, `updelay: 200` and `downdelay: 200`"
      BridgeConfig: {$ref: "#/$defs/link"}
      DHCPv4Config: {$ref: "#/$defs/dhcp"}
      DHCPv6Config: {$ref: "#/$defs/dhcp"}
      DummyLinkConfig: {$ref: "#/$defs/link"}
      EthernetConfig: {x-source: network/ethernet.go, $ref: "#/$defs/named"}
      HCloudVIPConfig: {x-source: network/hcloud_vip.go, required: [name, link, apiToken], properties: {name: {format: ip}}}
      HTTPProbeConfig:
        x-source: network/http_probe.go
        required: [name, url]
        properties: {url: {format: http-url}, failureThreshold: {minimum: 0}}
      HostnameConfig:
        x-source: network/hostname.go
        x-refuses:
          - when: {required: [auto, hostname], properties: {auto: {not: {pattern: ^(?i)off$}}}}
            at: auto
            message: "`auto` cannot be used with a `hostname`"
            help: "remove it: cozyc sets the hostname from the node's name"
      KubeSpanConfig: {x-source: network/kubespan.go, $ref: "#/$defs/kubespan"}
      Layer2VIPConfig: {x-source: network/layer2_vip.go, required: [name, link], properties: {name: {format: ip}}}
      LinkAliasConfig: {x-source: network/link_alias.go, required: [name, selector], properties: {selector: {required: [match]}}}
      LinkConfig: {$ref: "#/$defs/link"}
      NetworkRuleConfig:
        x-source: network/rule_config.go, port_range.go
        required: [name, portSelector]
        properties: {portSelector: {required: [ports, protocol]}, ingress: {items: {required: [subnet]}}}
        x-data: {ranges: [portSelector.ports]}
      ResolverConfig:
        x-source: network/resolver.go
        properties:
          hostDNS: {$ref: "#/$defs/hostDNS"}
          nameservers:
            items:
              since: "1.14"
              required: [address]
              if: {required: [protocol], properties: {protocol: {pattern: "^(?i)Do[TH]$"}}}
              then: {required: [tlsServerName]}
              else: {properties: {tlsServerName: {x-refuses: [{message: "`tlsServerName` needs the protocol `DoT` or `DoH`"}]}}}
      RoutingRuleConfig:
        x-source: network/routing_rule.go
        required: [name]
        properties:
          name:
            x-refuses:
              - when: {anyOf: [not: {pattern: '^\d+$'}, enum: ["0", "32500", "32766", "32767"]]}
                message: a rule's name is its priority, a number that Talos does not reserve
        dependentRequired: {fwMask: [fwMark]}
        if: {properties: {action: {enum: [unspec, unicast]}}}
        then: {required: [table]}
      StaticHostConfig: {x-source: network/static_host.go, required: [name, hostnames], properties: {name: {format: ip}}}
      TCPProbeConfig: {x-source: network/tcp_probe.go, required: [name, endpoint], properties: {failureThreshold: {minimum: 0}}}
      TimeSyncConfig:
        x-source: network/time_sync.go
        x-refuses: [{when: {required: [ntp, ptp]}, at: ptp, message: "time comes from `ntp` or `ptp`, not both"}]
        x-data: {least: {bootTimeout: 0s}}
      VLANConfig:
        x-source: network/vlan.go
        $ref: "#/$defs/link"
        required: [vlanID, parent]
        properties: {vlanID: {minimum: 1, maximum: 4094}}
      VRFConfig:
        x-source: network/vrf.go
        $ref: "#/$defs/link"
        required: [table]
        properties:
          table: {x-refuses: [{when: {enum: [unspec, default, main, local]}, message: a VRF needs a table of its own}]}
      VethConfig:
        x-source: network/veth.go
        $ref: "#/$defs/link"
        required: [peer]
        properties: {name: {maxLength: 15}, peer: {$ref: "#/$defs/link", properties: {name: {maxLength: 15}}}}
        x-data: {distinct: [{paths: [name, peer.name]}]}
      WireguardConfig:
        x-source: network/wireguard.go
        $ref: "#/$defs/link"
        required: [privateKey]
        properties:
          privateKey: {$ref: "#/$defs/wireguardKey"}
          listenPort: {minimum: 0, maximum: 65535}
          peers:
            items:
              required: [publicKey]
              properties: {publicKey: {$ref: "#/$defs/wireguardKey"}, presharedKey: {$ref: "#/$defs/wireguardKey"}}
        x-data: {least: {peers.*.persistentKeepaliveInterval: 0s}}

      ExistingVolumeConfig:
        x-source: block/existing_volume_config.go
        required: [name, discovery]
        properties: {name: {$ref: "#/$defs/volumeName"}, discovery: {$ref: "#/$defs/volumeSelected"}}
      ExternalVolumeConfig:
        x-source: block/external_volume_config.go
        required: [name, filesystemType, mount]
        properties:
          name: {$ref: "#/$defs/partitionName"}
          filesystemType: {enum: [virtiofs]}
          mount: {required: [virtiofs], properties: {virtiofs: {required: [tag]}}}
      FilesystemTrimConfig: {x-source: block/filesystem_trim_config.go, x-data: {least: {interval: 0s}}}
      FilesystemScrubConfig: {x-source: block/fs_scrub.go, x-data: {least: {interval: 10s}}}
      RawVolumeConfig:
        x-source: block/raw_volume_config.go
        allOf: [$ref: "#/$defs/volume", $ref: "#/$defs/partition"]
        x-data: &volume-relations
          distinct: [{items: encryption.keys.*, key: slot, default: 0}]
          ordered: [{lower: provisioning.minSize, upper: provisioning.maxSize, bytes: true}]
      SwapVolumeConfig:
        x-source: block/swap_volume_config.go
        allOf: [$ref: "#/$defs/volume", $ref: "#/$defs/partition"]
        x-data: *volume-relations
      UserVolumeConfig:
        x-source: block/user_volume_config.go
        $ref: "#/$defs/volume"
        properties:
          volumeType: {enum: [partition, disk, directory]}
          filesystem:
            properties: {type: {enum: [none, xfs, ext4, {is: btrfs, since: "1.14"}]}}
            x-refuses:
              - when:
                  required: [type, projectQuotaSupport]
                  properties: {type: {enum: [ext4, btrfs]}, projectQuotaSupport: {const: true}}
                at: projectQuotaSupport
                message: only XFS has project quotas
        allOf:
          - if: {properties: {volumeType: {const: partition}}}
            then: {$ref: "#/$defs/partition"}
          - if: {required: [volumeType], properties: {volumeType: {const: disk}}}
            then:
              required: [provisioning]
              properties:
                provisioning:
                  $ref: "#/$defs/selected"
                  patternProperties:
                    ^(minSize|maxSize|grow)$: {x-refuses: [{message: a volume that is a whole disk has the disk's size}]}
          - if: {required: [volumeType], properties: {volumeType: {const: directory}}}
            then:
              patternProperties:
                ^(provisioning|encryption|filesystem|mount)$:
                  x-refuses: [{when: {minProperties: 1}, message: a volume that is a directory takes only a name}]
        x-data: *volume-relations
      VolumeConfig:
        x-source: block/volume_config.go
        required: [name]
        properties:
          name:
            enum: [STATE, EPHEMERAL, IMAGECACHE, {is: ETCD, since: "1.14"}, {is: CRI, since: "1.14"},
              {is: KUBELET, since: "1.14"}, {is: LOG, since: "1.14"}]
          encryption: {$ref: "#/$defs/encryption"}
        if: {required: [name], properties: {name: {const: STATE}}}
        then:
          properties:
            provisioning: {x-refuses: [{when: {minProperties: 1}, message: Talos provisions STATE itself}]}
            encryption:
              properties:
                keys:
                  items:
                    properties:
                      lockToState: {x-refuses: [{when: {const: true}, message: STATE's own key cannot be locked to STATE}]}
        x-data: *volume-relations
      ZswapConfig: {x-source: block/zswap_config.go, properties: {maxPoolPercent: {minimum: 0, maximum: 100}}}
      LVMLogicalVolumeConfig:
        x-source: storage/lvm_logical_volume_config.go
        $ref: "#/$defs/storage"
        properties: {provisioning: {required: [volumeGroup, maxSize]}, mirrors: {minimum: 1}, stripes: {minimum: 2}}
        x-data: *volume-relations
      LVMVolumeGroupConfig:
        x-source: storage/lvm_volume_group_config.go
        $ref: "#/$defs/storage"
        properties: {provisioning: {$ref: "#/$defs/volumeSelected"}}
      RAIDArrayConfig:
        x-source: storage/raid_array_config.go
        $ref: "#/$defs/storage"
        properties: {name: {maxLength: 32}, provisioning: {$ref: "#/$defs/volumeSelected"}}

      CRIBaseRuntimeSpecConfig: {properties: {overrides: {x-unchecked: cozyc has no table for the OCI runtime spec}}}
      CRICustomizationConfig:
        x-source: cri/customization.go
        required: [name]
        properties:
          name: {format: label-key, x-refuses: [{when: {const: customization}, message: Talos reserves this name}]}
          content: {x-unchecked: cozyc has no table for containerd's config}
      RegistryAuthConfig:
        x-source: cri/registry_auth.go
        required: [name]
        x-refuses:
          - when: {anyOf: [required: [username, identityToken], required: [auth, username], required: [auth, identityToken]]}
            message: a registry takes only one of `username`, `auth` and `identityToken`
      RegistryMirrorConfig:
        x-source: cri/registry_mirror.go
        required: [name]
        properties: {endpoints: {items: {required: [url], properties: {url: {format: http-url}}}}}
      RegistryTLSConfig:
        x-source: cri/registry_tls.go
        required: [name]
        properties:
          ca:
            x-refuses:
              - when: {not: {pattern: -----BEGIN CERTIFICATE-----}}
                message: this must be a certificate in PEM, and not in base64
          clientIdentity: {required: [cert, key]}

      ContainerConfig:
        x-source: container/
        required: [name, image]
        properties:
          name: {maxLength: 63, pattern: '^[a-z0-9-]+$'}
          environment: {items: {x-refuses: [{when: {not: {pattern: "="}}, message: "a variable is written `KEY=value`"}]}}
          mounts:
            items:
              minProperties: 1
              maxProperties: 1
              additionalProperties: {$ref: "#/$defs/mountedAt"}
          network: {properties: {mode: {enum: [none, host]}}}
          security: {properties: {profile: {enum: [restricted, privileged]}}}
          dependsOn: {properties: {networks: {items: {enum: [addresses, connectivity, hostname, etcfiles]}}}}
      DiscoveryServiceConfig: {x-source: cluster/discovery_service.go, required: [name, endpoint], properties: {endpoint: {format: uri}}}
      EnvironmentConfig:
        x-source: runtime/environment.go
        properties: {variables: {propertyNames: {pattern: '^[A-Za-z_]\w*$'}}}
      EtcFileConfig:
        x-source: runtime/etc_file.go
        required: [name]
        properties:
          name:
            x-refuses:
              - {when: {pattern: '^[./]'}, message: "this is a path below /etc, such as `nfsmount.conf`"}
              - when:
                  anyOf:
                    - enum: [resolv.conf, hosts, machine-id, extensions.yaml, localtime, os-release, xattr.conf]
                    - pattern: '^(apparmor(\.d)?|ca-certificates|cni|cri|iscsi|kubernetes|lvm|nvme|pki|selinux|ssl)(/|$)'
                message: Talos manages this file itself
      EventSinkConfig: {x-source: runtime/event_sink.go, required: [endpoint], properties: {endpoint: {format: host-port}}}
      ExtensionServiceConfig:
        x-source: runtime/extensions/service_config.go
        required: [name]
        properties: {configFiles: {items: {required: [content, mountPath]}}}
        x-refuses:
          - when: {not: {anyOf: [required: [configFiles], required: [environment]]}}
            message: a service's config needs `configFiles` or `environment`
      ImageVerificationConfig:
        x-source: security/image_verification.go
        properties:
          rules:
            items:
              required: [image]
              properties: {keyless: {required: [issuer]}, publicKey: {required: [certificate]}}
              x-refuses:
                - when:
                    not:
                      oneOf:
                        - {required: [skip], properties: {skip: {const: true}}}
                        - {required: [deny], properties: {deny: {const: true}}}
                        - required: [keyless]
                        - required: [publicKey]
                  message: a rule needs exactly one of `skip`, `deny`, `keyless` and `publicKey`
      KernelModuleConfig: {x-source: runtime/kernel_module.go, $ref: "#/$defs/named"}
      KmsgLogConfig:
        x-source: runtime/kmsg_log.go
        required: [name, url]
        properties:
          url:
            x-refuses:
              - when: {not: {pattern: '^(?i:tcp|udp)://[^/]*:\d+/?(\?.*)?$'}}
                message: this must be a `tcp://` or `udp://` address with a port and no path
      OOMConfig: {x-source: runtime/oom.go, x-data: {least: {sampleInterval: 0s}}}
      SideroLinkConfig:
        x-source: siderolink/siderolink.go
        required: [apiUrl]
        properties:
          apiUrl:
            x-refuses:
              - when: {not: {pattern: '^(?i:https|grpc)://[^/?]*/?(\?.*)?$'}}
                message: this must be an `https://` or `grpc://` address with no path
      SysctlConfig: {properties: {params: {x-unchecked: only the node's kernel knows its parameters}}}
      SysfsConfig: {properties: {params: {x-unchecked: only the node's kernel knows its parameters}}}
      WatchdogTimerConfig: {x-source: runtime/watchdog_timer.go, required: [device], x-data: {least: {timeout: 10s}}}

      KubeAdmissionControlConfig: {x-source: k8s/admission_control.go, $ref: "#/$defs/named"}
      KubeAuthenticationConfig:
        properties: {configuration: {x-unchecked: cozyc has no table for AuthenticationConfiguration}}
      KubeAuthorizerConfig: {$ref: "#/$defs/authorizer"}
      KubeEtcdEncryptionConfig:
        x-source: k8s/etcd_encryption.go
        required: [config]
        properties: {config: {x-unchecked: cozyc has no table for EncryptionConfiguration}}
      KubeExternalManifestConfig:
        x-source: k8s/external_manifest.go
        $ref: "#/$defs/manifest"
        required: [url]
        properties: {url: {format: http-url, x-unchecked: cozyc downloads nothing}}
      KubeInlineManifestConfig:
        x-source: k8s/inline_manifest.go
        $ref: "#/$defs/manifest"
        properties: {manifest: {x-unchecked: cozyc does not read the objects in a manifest}}
      KubeStaticPodConfig:
        x-source: k8s/static_pod.go
        $ref: "#/$defs/manifest"
        required: [pod]
        properties: {pod: {x-unchecked: cozyc has no table for pods}}
      KubeTalosAPIAccessConfig: {x-source: k8s/talos_api_access.go, properties: {allowedRoles: {$ref: "#/$defs/roles"}}}

      # Talos asks nothing more of these than their types.
      ImageCacheConfig: {}
      KubeCoreDNSConfig: {}
      KubeSpanEndpointsConfig: {}
      NetworkDefaultActionConfig: {}
      PCIDriverRebindConfig: {}
      SecurityProfileConfig: {}
      TrustedRootsConfig: {}
      UdevRulesConfig: {}

      # Talos refuses these beside fields that every config of cozyc's has: see facts.yaml.
      DiscoveryIdentityConfig: {}
      KubeAPIServerCAConfig: {}
      KubeAPIServerConfig: {}
      KubeAggregatorCAConfig: {}
      KubeAuditPolicyConfig: {}
      KubeClusterConfig: {}
      KubeControllerManagerConfig: {}
      KubeCredentialProviderConfig: {}
      KubeFlannelCNIConfig: {}
      KubeNetworkConfig: {}
      KubeNodeConfig: {}
      KubePrismConfig: {}
      KubeProxyConfig: {}
      KubeSchedulerConfig: {}
      KubeServiceAccountConfig: {}
      KubeletConfig: {}
      UnattendedInstallConfig: {}
