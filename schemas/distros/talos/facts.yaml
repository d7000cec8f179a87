# Made by hand: what is known of a node's Talos config as a whole. A path is in the main document,
# unless it stands under a kind; `*` is any key or item. Sources are in siderolabs/talos.

# What `talosctl gen config` puts under a patch, as far as a rule reads it. Dates are contracts.
# From pkg/machinery/config/generate/init.go and worker.go.
stock:
  all:
    machine:
      install: {disk: /dev/sda, grubUseUKICmdline: {is: true, since: "1.12"}}
      features:
        stableHostname: {is: true, until: "1.11"}
        hostDNS: {enabled: true, forwardKubeDNSToHost: true}
    cluster: {id: generated, ca: {}, clusterName: generated, controlPlane: {}, discovery: {enabled: true}}
  controlPlane:
    cluster:
      aggregatorCA: {}
      serviceAccount: {}
      secretboxEncryptionSecret: generated
      apiServer:
        auditPolicy: {apiVersion: audit.k8s.io/v1, kind: Policy, rules: [level: Metadata]}
        admissionControl:
          - name: PodSecurity
            configuration:
              apiVersion: pod-security.admission.config.k8s.io/v1alpha1
              kind: PodSecurityConfiguration
              exemptions: {namespaces: [kube-system]}

# A patch adds to every list and map of the stock config but these: the fields tagged
# `merge:"replace"` in pkg/machinery/config/types/v1alpha1/v1alpha1_types.go.
replaced: [auditPolicy]

# The fields that Talos refuses beside each kind, from its V1Alpha1ConflictValidate. With `with`,
# only if the document has that key, and with `name`, only if that is its name.
supersedes:
  CRIBaseRuntimeSpecConfig: [field: machine.baseRuntimeSpecOverrides]
  DiscoveryIdentityConfig: [field: cluster.id]
  DiscoveryServiceConfig: [field: cluster.discovery]
  HostnameConfig: [field: machine.network.hostname, field: machine.features.stableHostname]
  ImageCacheConfig: [field: machine.features.imageCache]
  KubeAPIServerCAConfig: [field: cluster.ca]
  KubeAPIServerConfig: [field: cluster.apiServer]
  KubeAdmissionControlConfig: [field: cluster.apiServer.admissionControl]
  KubeAggregatorCAConfig: [field: cluster.aggregatorCA]
  KubeAuditPolicyConfig: [field: cluster.apiServer.auditPolicy]
  KubeAuthorizerConfig: [field: cluster.apiServer.admissionControl]
  KubeClusterConfig: [field: cluster.clusterName]
  KubeControllerManagerConfig: [field: cluster.controllerManager]
  KubeCoreDNSConfig: [field: cluster.coreDNS]
  KubeCredentialProviderConfig: [field: machine.kubelet]
  KubeEtcdEncryptionConfig: [field: cluster.secretboxEncryptionSecret]
  KubeFlannelCNIConfig: [field: cluster.network]
  KubeNetworkConfig: [field: cluster.network]
  KubeNodeConfig: [field: machine.kubelet.nodeIP]
  KubePrismConfig: [field: machine.features.kubePrism]
  KubeProxyConfig: [field: cluster.proxy]
  KubeSchedulerConfig: [field: cluster.scheduler]
  KubeServiceAccountConfig: [field: cluster.serviceAccount]
  KubeSpanConfig: [field: machine.network.kubespan]
  KubeTalosAPIAccessConfig: [field: machine.features.kubernetesTalosAPIAccess]
  KubeletConfig: [field: machine.kubelet]
  ResolverConfig:
    - field: machine.network.nameservers
    - field: machine.network.searchDomains
    - field: machine.network.disableSearchDomain
    - {field: machine.features.hostDNS, with: hostDNS}
  TimeSyncConfig: [field: machine.time.servers, field: machine.time.disabled, field: machine.time.bootTimeout]
  UnattendedInstallConfig: [field: machine.install]
  VolumeConfig:
    - {field: machine.systemDiskEncryption.state, name: STATE, with: encryption}
    - {field: machine.systemDiskEncryption.ephemeral, name: EPHEMERAL, with: encryption}

# Kinds that share one set of names, from each one's ConflictsWithKinds.
namespaces:
  BondConfig: link
  BridgeConfig: link
  DummyLinkConfig: link
  LinkConfig: link
  VLANConfig: link
  VRFConfig: link
  VethConfig: link
  WireguardConfig: link
  HCloudVIPConfig: VIP
  Layer2VIPConfig: VIP
  ExistingVolumeConfig: volume
  UserVolumeConfig: volume

# From pkg/machinery/config/types/v1alpha1/v1alpha1_validation.go. A worker's taints pass there, and
# the API server then refuses them.
controlPlaneOnly:
  - cluster.etcd
  - machine.features.kubernetesTalosAPIAccess.enabled
  - machine.network.interfaces.*.vip
  - machine.network.interfaces.*.vlans.*.vip
  - machine.nodeTaints

# The TCP ports that nodes dial on one another: by default on control planes, and from them. From
# pkg/machinery/constants/constants.go.
services:
  - {name: apid, port: 50000, onWorkers: true}
  - {name: trustd, port: 50001, forWorkers: true}
  - {name: the API server, port: 6443, forWorkers: true}
  - {name: the kubelet, port: 10250, onWorkers: true}
  - {name: etcd's peers, port: 2380}

# The CEL expressions of a document, by their kind of selector in types.schema.yaml.
selectors:
  - {path: provisioning.diskSelector.match, kind: Disk}
  - {path: provisioning.volumeSelector.match, kind: Volume}
  - {path: discovery.volumeSelector.match, kind: Volume}
  - {path: selector.match, kind: Link}

# Kubernetes's own config files, and whether Talos refuses a key that they lack. From
# internal/app/machined/pkg/controllers/k8s/kubelet_spec.go and render_config_static_pods.go.
embedded:
  - {path: machine.kubelet.credentialProviderConfig, kind: CredentialProviderConfig, strict: true}
  - {path: cluster.apiServer.auditPolicy, kind: Policy, strict: true, controlPlane: true}
  - {path: cluster.scheduler.config, kind: KubeSchedulerConfiguration, controlPlane: true}
kubeletDefaults:
  serializeImagePulls: false
  shutdownGracePeriod: 30s
  shutdownGracePeriodCriticalPods: 10s
  systemReserved: {cpu: 50m}

# Each program's section, the flags with which Talos will not start it, and what its pod mounts. From
# internal/app/machined/pkg/: controllers/k8s/{control_plane_static_pod,kubelet_spec}.go and
# system/services/etcd.go.
programs:
  - name: kubelet
    path: machine.kubelet
    denied: [bootstrap-kubeconfig, cert-dir, config, container-runtime, container-runtime-endpoint, kubeconfig]
  - name: kube-apiserver
    path: cluster.apiServer
    controlPlane: true
    mounts: [/system/secrets/kubernetes/kube-apiserver, /system/config/kubernetes/kube-apiserver, /var/log/audit/kube]
    denied: [authorization-config, client-ca-file, encryption-provider-config, etcd-cafile, etcd-certfile,
      etcd-keyfile, etcd-servers, kubelet-client-certificate, kubelet-client-key, proxy-client-cert-file,
      proxy-client-key-file, requestheader-client-ca-file, service-account-key-file,
      service-account-signing-key-file, tls-cert-file, tls-private-key-file]
  - name: kube-controller-manager
    path: cluster.controllerManager
    controlPlane: true
    mounts: [/system/secrets/kubernetes/kube-controller-manager]
    denied: [authentication-kubeconfig, authorization-kubeconfig, cluster-signing-cert-file,
      cluster-signing-key-file, root-ca-file, service-account-private-key-file]
  - name: kube-scheduler
    path: cluster.scheduler
    controlPlane: true
    mounts: [/system/secrets/kubernetes/kube-scheduler, /system/config/kubernetes/kube-scheduler]
    denied: [authentication-kubeconfig, authorization-kubeconfig, config, kubeconfig]
  - name: etcd
    path: cluster.etcd
    controlPlane: true
    denied: [auto-tls, cert-file, client-cert-auth, data-dir, key-file, listen-client-urls, listen-peer-urls,
      name, peer-auto-tls, peer-cert-file, peer-client-cert-auth, peer-key-file, peer-trusted-ca-file,
      trusted-ca-file]
