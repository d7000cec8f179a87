# Made by hand: what `talosctl gen config` writes, which `import` need not say again. From
# pkg/machinery/config/types/v1alpha1/testdata/stability of siderolabs/talos, for every contract.
stock:
  - version: v1alpha1
    debug: false
    persist: true
    machine:
      kubelet: {defaultRuntimeSeccompProfileEnabled: true, disableManifestsDirectory: true}
      install: {wipe: false, bootloader: true, grubUseUKICmdline: true}
      features:
        apidCheckExtKeyUsage: true
        diskQuotaSupport: true
        hostDNS: {enabled: true, forwardKubeDNSToHost: true}
        rbac: true
    cluster:
      apiServer:
        disablePodSecurityPolicy: true
        auditPolicy: {apiVersion: audit.k8s.io/v1, kind: Policy, rules: [level: Metadata]}
        admissionControl:
          - name: PodSecurity
            configuration:
              apiVersion: pod-security.admission.config.k8s.io/v1alpha1
              kind: PodSecurityConfiguration
              defaults: {audit: restricted, audit-version: latest, enforce: baseline,
                enforce-version: latest, warn: restricted, warn-version: latest}
              exemptions: {namespaces: [kube-system]}
      controllerManager: {extraArgs: {allocate-node-cidrs: true}}
      coreDNS: {disabled: false}
      discovery: {registries: {kubernetes: {disabled: true}}}
  - {kind: DiscoveryServiceConfig, name: default, endpoint: "https://discovery.talos.dev/"}
  - kind: KubeAuthenticationConfig
    configuration: {anonymous: {enabled: true, conditions: [path: /livez, path: /readyz, path: /healthz]}}
  - {kind: KubeAuthorizerConfig, name: node, type: Node}
  - {kind: KubeAuthorizerConfig, name: rbac, type: RBAC}

# The images whose tag is the version of Kubernetes.
images:
  machine.kubelet.image: [ghcr.io/siderolabs/kubelet, ghcr.io/talos-systems/kubelet]
  cluster.apiServer.image: [registry.k8s.io/kube-apiserver, k8s.gcr.io/kube-apiserver]
  cluster.controllerManager.image: [registry.k8s.io/kube-controller-manager, k8s.gcr.io/kube-controller-manager]
  cluster.proxy.image: [registry.k8s.io/kube-proxy, k8s.gcr.io/kube-proxy]
  cluster.scheduler.image: [registry.k8s.io/kube-scheduler, k8s.gcr.io/kube-scheduler]

# Installers without extensions. The last is the Image Factory's empty schematic.
installers:
  - siderolabs/installer
  - talos-systems/installer
  - 376567988ad370138ad8b2698212367b8edcb69b5fd68c80be1f2ec7d603b4ba

# What comes from the secrets bundle.
bundle:
  fields: [machine.token, machine.ca, cluster.id, cluster.secret, cluster.token, cluster.ca,
    cluster.aggregatorCA, cluster.serviceAccount, cluster.etcd.ca, cluster.aescbcEncryptionSecret,
    cluster.secretboxEncryptionSecret]
  kinds: [DiscoveryIdentityConfig, KubeAPIServerCAConfig, KubeAggregatorCAConfig, KubeEtcdEncryptionConfig,
    KubeServiceAccountConfig]

# The documents of the contract 1.14, which Talos refuses beside the fields that cozyc writes, and the
# field of the main document for each of their keys. After `!`, the field says the opposite.
split:
  DiscoveryServiceConfig: {}
  KubeAPIServerConfig:
    apiPort: cluster.controlPlane.localAPIServerPort
    certExtraSANs: cluster.apiServer.certSANs
    env: cluster.apiServer.env
    extraArgs: cluster.apiServer.extraArgs
    image: cluster.apiServer.image
    resources: cluster.apiServer.resources
  KubeAdmissionControlConfig: {}
  KubeAuditPolicyConfig: {configuration: cluster.apiServer.auditPolicy}
  KubeAuthenticationConfig: {}
  KubeAuthorizerConfig: {}
  KubeClusterConfig: {clusterName: cluster.clusterName, endpoint: cluster.controlPlane.endpoint}
  KubeControllerManagerConfig:
    env: cluster.controllerManager.env
    extraArgs: cluster.controllerManager.extraArgs
    image: cluster.controllerManager.image
    resources: cluster.controllerManager.resources
  KubeCoreDNSConfig: {enabled: "!cluster.coreDNS.disabled", image: cluster.coreDNS.image}
  KubeCredentialProviderConfig: {configuration: machine.kubelet.credentialProviderConfig}
  KubeFlannelCNIConfig: {}
  KubeNetworkConfig:
    dnsDomain: cluster.network.dnsDomain
    podSubnets: cluster.network.podSubnets
    serviceSubnets: cluster.network.serviceSubnets
  KubeNodeConfig:
    annotations: machine.nodeAnnotations
    labels: machine.nodeLabels
    nodeIP: machine.kubelet.nodeIP
    registerWithFQDN: machine.kubelet.registerWithFQDN
    skipNodeRegistration: machine.kubelet.skipNodeRegistration
    taints: machine.nodeTaints
  KubePrismConfig: {port: machine.features.kubePrism.port}
  KubeProxyConfig: {enabled: "!cluster.proxy.disabled", image: cluster.proxy.image}
  KubeSchedulerConfig:
    config: cluster.scheduler.config
    env: cluster.scheduler.env
    extraArgs: cluster.scheduler.extraArgs
    image: cluster.scheduler.image
    resources: cluster.scheduler.resources
  KubeletConfig:
    clusterDNS: machine.kubelet.clusterDNS
    config: machine.kubelet.extraConfig
    defaultRuntimeSeccompProfileEnabled: machine.kubelet.defaultRuntimeSeccompProfileEnabled
    extraArgs: machine.kubelet.extraArgs
    image: machine.kubelet.image
  UnattendedInstallConfig: {installer.image: machine.install.image, provisioning.wipe: machine.install.wipe}

# What must follow `network.dns` and `network.ntp` into the form that those take.
beside:
  ResolverConfig:
    searchDomains.disableDefault: machine.network.disableSearchDomain
    searchDomains.domains: machine.network.searchDomains
  TimeSyncConfig: {bootTimeout: machine.time.bootTimeout, enabled: "!machine.time.disabled"}
