# Valid passthrough for Talos 1.12, which test_mutants.py alters. Each document is one seed.
machine:
  certSANs: [talos.example.com, 192.0.2.200]
  env: {https_proxy: "http://proxy.example.com:3128", no_proxy: localhost}
  sysctls: {vm.nr_hugepages: "1024", net.core.somaxconn: "65535"}
  sysfs: {devices.system.cpu.cpu0.cpufreq.scaling_governor: performance}
  udev: {rules: ['SUBSYSTEM=="drm", GROUP="44", MODE="0660"']}
  kernel: {modules: [{name: nvme_tcp}, {name: kvm_intel, parameters: [nested=1]}]}
  nodeAnnotations: {example.com/rack: r13}
---
machine:
  install:
    wipe: false
    legacyBIOSSupport: true
    grubUseUKICmdline: false
    extraKernelArgs: [console=ttyS1, panic=10]
    diskSelector: {size: ">= 200GB", model: WDC*, type: ssd}
  time: {disabled: false, servers: [ntp.example.com], bootTimeout: 2m}
---
machine:
  files:
    - {op: create, path: /var/etc/motd, permissions: 420, content: hello}
  disks:
    - device: /dev/sdc
      partitions: [{mountpoint: /var/mnt/a, size: 100 GB}, {mountpoint: /var/mnt/b}]
  logging:
    destinations:
      - {endpoint: "udp://192.0.2.60:5140", format: json_lines, extraTags: {site: fsn}}
      - {endpoint: "tcp://logs.example.com:5044", format: json_lines}
---
machine:
  kubelet:
    clusterDNS: [10.96.0.10]
    registerWithFQDN: false
    defaultRuntimeSeccompProfileEnabled: true
    extraArgs: {rotate-server-certificates: "true"}
    extraMounts:
      - {destination: /var/mnt/data, type: bind, source: /var/mnt/data, options: [bind, rshared, rw]}
    extraConfig:
      serverTLSBootstrap: true
      imageGCHighThresholdPercent: 90
      evictionHard: {memory.available: 500Mi}
    nodeIP: {validSubnets: [192.0.2.0/24, "!192.0.2.5/32"]}
---
machine:
  features:
    diskQuotaSupport: true
    nodeAddressSortAlgorithm: v2
    hostDNS: {enabled: true, forwardKubeDNSToHost: false, resolveMemberNames: true}
    imageCache: {localEnabled: true}
    kubernetesTalosAPIAccess:
      enabled: true
      allowedRoles: ["os:reader", "os:etcd:backup"]
      allowedKubernetesNamespaces: [kube-system]
  nodeLabels: {example.com/zone: east}
  nodeTaints: {example.com/slow: "yes:PreferNoSchedule"}
---
machine:
  network:
    nameservers: [192.0.2.53, "2001:db8::53"]
    searchDomains: [example.com]
    extraHostEntries: [{ip: 192.0.2.70, aliases: [nas, nas.example.com]}]
    interfaces:
      - interface: eth1
        addresses: [198.51.100.10/24]
        mtu: 9000
        routes: [{network: 203.0.113.0/24, gateway: 198.51.100.1, metric: 100}]
        vlans:
          - {vlanId: 40, addresses: [172.20.0.10/24], mtu: 1400, vip: {ip: 172.20.0.5}}
      - deviceSelector: {hardwareAddr: "00:50:56:*", physical: true}
        dhcp: true
        dhcpOptions: {routeMetric: 2048, ipv4: true}
---
machine:
  network:
    interfaces:
      - interface: bond0
        addresses: [198.51.100.20/24]
        bond:
          interfaces: [eth2, eth3]
          mode: 802.3ad
          lacpRate: fast
          xmitHashPolicy: layer3+4
          miimon: 100
          updelay: 200
          downdelay: 200
      - interface: bond1
        dhcp: true
        bond:
          deviceSelectors: [{driver: ixgbe}]
          mode: active-backup
          primary: eth6
          primaryReselect: better
          arpValidate: all
          arpInterval: 500
      - interface: br0
        addresses: [172.21.0.10/24]
        bridge: {interfaces: [eth4, eth5], stp: {enabled: true}}
---
machine:
  network:
    interfaces:
      - interface: wg0
        addresses: [172.22.0.10/24]
        wireguard:
          privateKey: AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8=
          listenPort: 51111
          peers:
            - publicKey: Hx4dHBsaGRgXFhUUExIREA8ODQwLCgkIBwYFBAMCAQA=
              endpoint: 203.0.113.9:51111
              persistentKeepaliveInterval: 25s
              allowedIPs: [172.22.0.0/24]
---
machine:
  network:
    kubespan: {enabled: true, mtu: 1380, filters: {endpoints: [0.0.0.0/0, "!192.168.0.0/16"]}}
cluster:
  discovery:
    enabled: true
    registries: {service: {endpoint: "https://discovery.example.com/"}, kubernetes: {disabled: true}}
---
machine:
  registries:
    mirrors:
      docker.io: {endpoints: ["https://mirror.example.com/v2/hub"], overridePath: true, skipFallback: true}
    config:
      mirror.example.com: {tls: {insecureSkipVerify: true, ca: Y2VydGlmaWNhdGU=}}
  systemDiskEncryption:
    state: {provider: luks2, keys: [{slot: 0, nodeID: {}}]}
    ephemeral:
      provider: luks2
      options: [no_read_workqueue]
      keys: [{slot: 0, tpm: {}}, {slot: 1, kms: {endpoint: "https://kms.example.com:4443"}}]
---
cluster:
  apiServer:
    certSANs: [api.example.com]
    env: {GOGC: "80"}
    extraArgs: {event-ttl: 2h}
    extraVolumes: [{hostPath: /var/lib/auth, mountPath: /etc/auth, readonly: true}]
    resources: {requests: {cpu: 1, memory: 2Gi}, limits: {memory: 8Gi}}
    authorizationConfig: [{type: Node, name: node}, {type: RBAC, name: rbac}]
    admissionControl:
      - name: PodSecurity
        configuration: {exemptions: {namespaces: [tools]}}
    auditPolicy: {apiVersion: audit.k8s.io/v1, kind: Policy, rules: [{level: Request}]}
---
cluster:
  controllerManager: {resources: {requests: {cpu: 500m}}}
  scheduler: {env: {GOGC: "50"}, config: {percentageOfNodesToScore: 50}}
  etcd: {listenSubnets: [192.0.2.0/24], extraArgs: {election-timeout: "5000"}}
  coreDNS: {disabled: false, image: "registry.example.com/coredns:v1.12.0"}
  adminKubeconfig: {certLifetime: 720h}
  externalCloudProvider: {enabled: true, manifests: ["https://example.com/ccm.yaml"]}
  extraManifests: ["https://example.com/more.yaml"]
  inlineManifests:
    - {name: ci, contents: "{apiVersion: v1, kind: Namespace, metadata: {name: ci}}"}
    - {name: qa, contents: "{apiVersion: v1, kind: Namespace, metadata: {name: qa}}"}
---
apiVersion: v1alpha1
kind: LinkConfig
name: eth1
up: true
mtu: 9000
addresses: [{address: 198.51.100.30/24, routePriority: 10}, {address: "2001:db8::30/64"}]
routes:
  - {gateway: 198.51.100.1, metric: 200}
  - {destination: 203.0.113.0/24, gateway: 198.51.100.2, source: 198.51.100.30, table: "100"}
---
apiVersion: v1alpha1
kind: BondConfig
name: bond0
links: [eth2, eth3]
bondMode: 802.3ad
lacpRate: fast
xmitHashPolicy: layer3+4
adSelect: bandwidth
miimon: 100
updelay: 200
downdelay: 200
hardwareAddr: 2e:3c:4d:5e:6f:70
addresses: [{address: 198.51.100.40/24}]
---
{apiVersion: v1alpha1, kind: VLANConfig, name: eth1.40, parent: eth1, vlanID: 40, vlanMode: 802.1q,
  addresses: [{address: 172.20.0.11/24}]}
---
{apiVersion: v1alpha1, kind: BridgeConfig, name: bond0, links: [eth4], stp: {enabled: true}, vlan: {filtering: false}}
---
apiVersion: v1alpha1
kind: WireguardConfig
name: wg0
privateKey: AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8=
listenPort: 51111
peers:
  - publicKey: Hx4dHBsaGRgXFhUUExIREA8ODQwLCgkIBwYFBAMCAQA=
    endpoint: 203.0.113.9:51111
    persistentKeepaliveInterval: 25s
    allowedIPs: [172.22.0.0/24]
---
{apiVersion: v1alpha1, kind: DHCPv4Config, name: eth1, routeMetric: 512, ignoreHostname: true,
  clientIdentifier: duid, duidRaw: "00:01:00:01:23:45:67:89"}
---
{apiVersion: v1alpha1, kind: Layer2VIPConfig, name: 198.51.100.5, link: eth1}
---
{apiVersion: v1alpha1, kind: LinkAliasConfig, name: uplink, selector: {match: 'link.driver == "ixgbe"'}}
---
{apiVersion: v1alpha1, kind: ResolverConfig, nameservers: [{address: 192.0.2.53}],
  searchDomains: {domains: [example.com], disableDefault: true}}
---
{apiVersion: v1alpha1, kind: TimeSyncConfig, enabled: true, bootTimeout: 90s, ntp: {servers: [ntp.example.com]}}
---
{apiVersion: v1alpha1, kind: StaticHostConfig, name: 192.0.2.70, hostnames: [nas.example.com]}
---
{apiVersion: v1alpha1, kind: EthernetConfig, name: eth0, features: {tx-tcp-segmentation: false},
  rings: {rx: 4096}, channels: {combined: 8}, wakeOnLan: [magic]}
---
{apiVersion: v1alpha1, kind: NetworkDefaultActionConfig, ingress: accept}
---
apiVersion: v1alpha1
kind: NetworkRuleConfig
name: members
portSelector: {ports: [2379-2380, 10250, 50000-50001], protocol: tcp}
ingress: [{subnet: 192.0.2.0/24, except: 192.0.2.99/32}, {subnet: "2001:db8::/32"}]
---
apiVersion: v1alpha1
kind: UserVolumeConfig
name: local-data
volumeType: partition
provisioning: {diskSelector: {match: 'disk.transport == "nvme" && disk.size > 100u * GB'}, minSize: 50GiB, maxSize: 200GiB, grow: false}
filesystem: {type: xfs, projectQuotaSupport: true}
encryption:
  provider: luks2
  keys: [{slot: 0, tpm: {options: {pcrs: [7]}}}, {slot: 1, nodeID: {}, lockToState: true}]
---
{apiVersion: v1alpha1, kind: UserVolumeConfig, name: scratch, volumeType: directory}
---
apiVersion: v1alpha1
kind: VolumeConfig
name: EPHEMERAL
provisioning: {diskSelector: {match: system_disk}, minSize: 2GB, maxSize: 80%}
encryption: {provider: luks2, keys: [{slot: 0, nodeID: {}}]}
---
{apiVersion: v1alpha1, kind: SwapVolumeConfig, name: swap1, provisioning: {diskSelector: {match: "!system_disk"}, maxSize: 4GiB}}
---
{apiVersion: v1alpha1, kind: ExistingVolumeConfig, name: scratch, mount: {readOnly: true},
  discovery: {volumeSelector: {match: volume.partition_label == "OLD"}}}
---
{apiVersion: v1alpha1, kind: ZswapConfig, maxPoolPercent: 25, shrinkerEnabled: true}
---
{apiVersion: v1alpha1, kind: RegistryMirrorConfig, name: ghcr.io, skipFallback: true,
  endpoints: [{url: "https://mirror.example.com/v2/ghcr", overridePath: true}]}
---
{apiVersion: v1alpha1, kind: RegistryAuthConfig, name: mirror.example.com, username: reader, password: made-up}
---
{apiVersion: v1alpha1, kind: KmsgLogConfig, name: remote, url: "tcp://192.0.2.60:3478/"}
---
{apiVersion: v1alpha1, kind: EventSinkConfig, endpoint: "192.0.2.60:3247"}
---
{apiVersion: v1alpha1, kind: SideroLinkConfig, apiUrl: "https://link.example.com/"}
---
{apiVersion: v1alpha1, kind: WatchdogTimerConfig, device: /dev/watchdog0, timeout: 2m}
---
{apiVersion: v1alpha1, kind: ExtensionServiceConfig, name: nut-client, environment: [NUT_UPS=ups],
  configFiles: [{content: MONITOR ups, mountPath: /usr/local/etc/nut/upsmon.conf}]}
