# Valid passthrough for kubeadm 1.34, which test_mutants.py alters. Each document is one seed.
kind: ClusterConfiguration
apiServer:
  certSANs: [api.example.com, "*.k8s.example.com", 198.51.100.7]
  extraArgs:
    - {name: audit-policy-file, value: /etc/audit/policy.yaml}
    - {name: event-ttl, value: 2h}
  extraVolumes:
    - {name: audit, hostPath: /etc/audit, mountPath: /etc/audit, readOnly: true, pathType: Directory}
  extraEnvs:
    - {name: GOGC, value: "80"}
    - {name: POD_IP, valueFrom: {fieldRef: {fieldPath: status.podIP}}}
---
kind: ClusterConfiguration
controllerManager:
  extraArgs: [{name: node-cidr-mask-size-ipv4, value: "25"}]
scheduler:
  extraArgs: [{name: bind-address, value: 0.0.0.0}]
dns: {disabled: false, imageRepository: registry.example.com/dns, imageTag: v1.12.0}
imageRepository: registry.example.com:5000/kubernetes
certificatesDir: /etc/kubernetes/pki
encryptionAlgorithm: ECDSA-P256
certificateValidityPeriod: 4380h
caCertificateValidityPeriod: 87600h
featureGates: {RootlessControlPlane: false}
---
kind: ClusterConfiguration
etcd:
  local:
    dataDir: /srv/etcd
    imageRepository: registry.example.com/etcd
    imageTag: 3.6.4-0
    serverCertSANs: [etcd.example.com]
    peerCertSANs: [198.51.100.8]
    extraArgs: [{name: quota-backend-bytes, value: "8589934592"}]
---
kind: ClusterConfiguration
etcd:
  external:
    endpoints: ["https://198.51.100.11:2379", "https://etcd2.example.com:2379"]
    caFile: /etc/etcd/ca.crt
    certFile: /etc/etcd/client.crt
    keyFile: /etc/etcd/client.key
---
kind: InitConfiguration
bootstrapTokens:
  - token: abcdef.0123456789abcdef
    description: for the first workers
    ttl: 12h
    usages: [signing, authentication]
    groups: ["system:bootstrappers:kubeadm:default-node-token"]
  - {token: ghijkl.0123456789abcdef}
certificateKey: 00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff
---
kind: InitConfiguration
nodeRegistration:
  criSocket: unix:///run/crio/crio.sock
  imagePullPolicy: IfNotPresent
  imagePullSerial: false
  ignorePreflightErrors: [NumCPU, Swap]
  kubeletExtraArgs: [{name: v, value: "2"}]
skipPhases: [addon/coredns]
patches: {directory: /etc/kubernetes/patches}
timeouts: {controlPlaneComponentHealthCheck: 6m, kubeletHealthCheck: 5m, etcdAPICall: 90s}
---
kind: JoinConfiguration
caCertPath: /etc/kubernetes/pki/ca.crt
nodeRegistration:
  criSocket: unix:///run/containerd/containerd.sock
  imagePullPolicy: Never
discovery:
  file: {kubeConfigPath: "https://files.example.com/discovery.conf"}
  tlsBootstrapToken: abcdef.0123456789abcdef
timeouts: {discovery: 10m, tlsBootstrap: 5m}
---
kind: JoinConfiguration
discovery:
  file: null
  bootstrapToken:
    apiServerEndpoint: 192.0.2.5:6443
    token: abcdef.0123456789abcdef
    caCertHashes: ["sha256:00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff"]
    unsafeSkipCAVerification: false
skipPhases: [preflight]
---
kind: KubeletConfiguration
cgroupDriver: systemd
serverTLSBootstrap: true
podPidsLimit: 4096
containerLogMaxSize: 50Mi
containerLogMaxFiles: 3
imageGCHighThresholdPercent: 75
imageGCLowThresholdPercent: 60
shutdownGracePeriod: 60s
shutdownGracePeriodCriticalPods: 20s
systemReserved: {cpu: 500m, memory: 1Gi}
evictionHard: {memory.available: 500Mi, nodefs.available: 10%}
---
kind: KubeletConfiguration
authentication: {anonymous: {enabled: false}, webhook: {enabled: true, cacheTTL: 2m}}
logging: {format: json, verbosity: 2, flushFrequency: 5s}
memorySwap: {swapBehavior: LimitedSwap}
failSwapOn: false
allowedUnsafeSysctls: [net.core.somaxconn]
memoryThrottlingFactor: 0.9
reservedMemory: [{numaNode: 0, limits: {memory: 1Gi}}]
registerWithTaints: [{key: example.com/new, value: "true", effect: PreferNoSchedule}]
featureGates: {MemoryQoS: true}
