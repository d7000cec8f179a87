# As scripts/dump.sh prints it, less what import does not read. Cozystack's API has filled in the defaults.
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: cp1
    annotations: {cozyc/owned: "rack gpu:PreferNoSchedule", k3s.io/node-args: null}
    labels: {node-role.kubernetes.io/control-plane: "true", rack: a, team: theirs}
  spec:
    taints: [{key: gpu, effect: PreferNoSchedule}, {key: theirs, effect: NoExecute}]
  status:
    addresses: [{type: InternalIP, address: 10.0.0.10}]
    nodeInfo: {kubeletVersion: v1.34.3+rke2r2}
- apiVersion: internal.linstor.linbit.com/v1-27-1
  kind: NodeStorPool
  metadata: {name: a1}
  spec: {node_name: CP1, pool_name: THIN, driver_name: LVM_THIN, free_space_mgr_dsp_name: "cp1;thin"}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: cozystack-operator, namespace: cozy-system, annotations: {meta.helm.sh/release-name: cozy}}
  spec:
    template:
      spec:
        containers:
        - image: ghcr.io/cozystack/cozystack/cozystack-operator:v1.5.2@sha256:0a
          env: [{name: KUBERNETES_SERVICE_HOST, value: api.example.com}, {name: KUBERNETES_SERVICE_PORT, value: "6443"}]
- apiVersion: cozystack.io/v1alpha1
  kind: Package
  metadata: {name: cozystack.cozystack-platform, uid: a2}
  spec:
    variant: isp-full-generic
    components: {platform: {values: {publishing: {host: a.example.com, apiServerEndpoint: "https://api.example.com:6443"}}}}
- apiVersion: piraeus.io/v1
  kind: LinstorSatelliteConfiguration
  metadata: {name: cozystack, annotations: {meta.helm.sh/release-name: linstor}}
  spec: {podTemplate: {spec: {hostNetwork: true}}}
- apiVersion: apps.cozystack.io/v1alpha1
  kind: Tenant
  metadata: {name: root, namespace: tenant-root, uid: a3}
  spec: {etcd: false, host: a.example.com, ingress: true, monitoring: false, resourceQuotas: {}, schedulingClass: "", seaweedfs: false}
- {apiVersion: apps.cozystack.io/v1alpha1, kind: Info, metadata: {name: info, namespace: tenant-root, uid: a4}, spec: {}}
- apiVersion: apps.cozystack.io/v1alpha1
  kind: VPN
  metadata: {name: office, namespace: tenant-root, uid: a5}
  spec:
    external: false
    externalIPs: [10.0.0.10]
    host: ""
    replicas: 2
    resources: {}
    resourcesPreset: t1.nano
    users: {ann: {password: <withheld>}}
