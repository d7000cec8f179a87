# The cluster of base.spec, with what its servers and other owners have added.
apiVersion: v1
kind: List
metadata:
  annotations: {cozyc/dumped: Node StorageClass.storage.k8s.io BGPPeer.metallb.io apps.cozystack.io}
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: cp1
    uid: a1
    labels: {kubernetes.io/hostname: cp1, node-role.kubernetes.io/control-plane: "true", node-role.kubernetes.io/etcd: "true"}
  spec: {podCIDR: 10.42.0.0/24}
  status:
    addresses: [{type: Hostname, address: cp1}, {type: InternalIP, address: 10.0.0.10}]
    nodeInfo: {kubeletVersion: v1.34.3+k3s1, osImage: Debian GNU/Linux 12}
- apiVersion: v1
  kind: Node
  metadata:
    name: w1
    annotations: {cozyc/owned: "rack gpu:NoSchedule"}
    labels: {kubernetes.io/hostname: w1, rack: a, team: theirs}
  spec:
    taints: [{key: gpu, value: "true", effect: NoSchedule}, {key: node.kubernetes.io/unschedulable, effect: NoSchedule}]
  status:
    addresses: [{type: InternalIP, address: "fd00::21"}, {type: InternalIP, address: 10.0.0.21}]
    nodeInfo: {kubeletVersion: v1.34.3+k3s1}
- apiVersion: v1
  kind: Node
  metadata:
    name: w2
    annotations: {cozyc/owned: "rack gpu:NoSchedule"}
    labels: {kubernetes.io/hostname: w2, rack: a}
  spec:
    taints: [{key: gpu, value: "true", effect: NoSchedule}, {key: theirs, effect: NoExecute}]
  status:
    addresses: [{type: InternalIP, address: 10.0.0.22}]
    nodeInfo: {kubeletVersion: v1.34.3+k3s1}
- {apiVersion: internal.linstor.linbit.com/v1-27-1, kind: NodeStorPool, metadata: {name: p0}, spec: {node_name: CP1, pool_name: DFLTDISKLESSSTORPOOL, driver_name: DISKLESS}}
- {apiVersion: internal.linstor.linbit.com/v1-27-1, kind: NodeStorPool, metadata: {name: p1}, spec: {node_name: CP1, pool_name: DATA, driver_name: ZFS}}
- {apiVersion: internal.linstor.linbit.com/v1-27-1, kind: NodeStorPool, metadata: {name: p2}, spec: {node_name: W1, pool_name: DATA, driver_name: ZFS}}
- {apiVersion: internal.linstor.linbit.com/v1-27-1, kind: NodeStorPool, metadata: {name: p3}, spec: {node_name: W2, pool_name: DATA, driver_name: ZFS}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: cozystack-operator, namespace: cozy-system, annotations: {meta.helm.sh/release-name: cozystack}}
  spec:
    template:
      spec:
        containers:
        - image: ghcr.io/cozystack/cozystack/cozystack-operator:v1.6.2-rc.1@sha256:0a
          env: [{name: KUBERNETES_SERVICE_HOST, value: 10.0.0.10}, {name: KUBERNETES_SERVICE_PORT, value: "6443"}]
- apiVersion: cozystack.io/v1alpha1
  kind: Package
  metadata:
    name: cozystack.cozystack-platform
    uid: a2
    annotations: {cozyc/cluster: demo, cozyc/release: 1.6.2}
  spec:
    variant: isp-full-generic
    components:
      platform:
        values:
          branding: {titleText: Demo}
          monitoring: {rootEnabled: false}
          networking:
            podCIDR: 10.42.0.0/16
            podGateway: 10.42.0.1
            serviceCIDR: 10.43.0.0/16
            kubeovn: {MASTER_NODES: 10.0.0.10}
          publishing: {apiServerEndpoint: "https://10.0.0.10:6443", host: demo.example.com}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: local, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
  provisioner: linstor.csi.linbit.com
  parameters:
    linstor.csi.linbit.com/allowRemoteVolumeAccess: "false"
    linstor.csi.linbit.com/layerList: storage
    linstor.csi.linbit.com/storagePool: data
  allowVolumeExpansion: true
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: replicated}
  provisioner: linstor.csi.linbit.com
  parameters:
    linstor.csi.linbit.com/allowRemoteVolumeAccess: "true"
    linstor.csi.linbit.com/autoPlace: "2"
    linstor.csi.linbit.com/layerList: drbd storage
    linstor.csi.linbit.com/storagePool: data
    property.linstor.csi.linbit.com/DrbdOptions/Net/rr-conflict: retry-connect
    property.linstor.csi.linbit.com/DrbdOptions/Resource/on-no-data-accessible: suspend-io
    property.linstor.csi.linbit.com/DrbdOptions/Resource/on-suspended-primary-outdated: force-secondary
    property.linstor.csi.linbit.com/DrbdOptions/auto-quorum: suspend-io
  allowVolumeExpansion: true
  reclaimPolicy: Delete
  volumeBindingMode: Immediate
- {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: nfs, uid: a3}, provisioner: nfs.csi.k8s.io}
- apiVersion: metallb.io/v1beta1
  kind: IPAddressPool
  metadata: {name: private, namespace: cozy-metallb}
  spec:
    addresses: [10.0.0.200-10.0.0.220]
    autoAssign: true
    avoidBuggyIPs: false
    serviceAllocation:
      namespaces: [tenant-acme]
      namespaceSelectors: [{matchLabels: {tenant.cozystack.io/tenant-acme: ""}}]
- apiVersion: metallb.io/v1beta1
  kind: IPAddressPool
  metadata: {name: public, namespace: cozy-metallb}
  spec: {addresses: [198.51.100.16/28], autoAssign: true, avoidBuggyIPs: false}
- {apiVersion: metallb.io/v1beta1, kind: L2Advertisement, metadata: {name: private, namespace: cozy-metallb}, spec: {ipAddressPools: [private]}}
- apiVersion: metallb.io/v1beta1
  kind: BGPAdvertisement
  metadata: {name: public, namespace: cozy-metallb}
  spec: {ipAddressPools: [public], aggregationLength: 32, aggregationLengthV6: 128}
- {apiVersion: metallb.io/v1beta2, kind: BGPPeer, metadata: {name: peer-10-0-0-1, namespace: cozy-metallb}, spec: {myASN: 65001, peerASN: 65000, peerAddress: 10.0.0.1, peerPort: 179, disableMP: false}}
- apiVersion: apps.cozystack.io/v1alpha1
  kind: Tenant
  metadata: {name: root, namespace: tenant-root, uid: a4}
  spec: {etcd: false, gateway: false, host: "", ingress: true, monitoring: false, resourceQuotas: {}, schedulingClass: "", seaweedfs: false}
- apiVersion: apps.cozystack.io/v1alpha1
  kind: Tenant
  metadata: {name: acme, namespace: tenant-root, uid: a5}
  spec: {etcd: false, host: "", ingress: false, monitoring: false, resourceQuotas: {}, schedulingClass: "", seaweedfs: false}
- {apiVersion: apps.cozystack.io/v1alpha1, kind: Info, metadata: {name: info, namespace: tenant-acme, uid: a6}, spec: {}}
- {apiVersion: apps.cozystack.io/v1alpha1, kind: Ingress, metadata: {name: ingress, namespace: tenant-root, uid: a7}, spec: {replicas: 2}}
- apiVersion: apps.cozystack.io/v1alpha1
  kind: Postgres
  metadata: {name: db, namespace: tenant-acme, uid: a8}
  spec: {size: 20Gi, external: false, users: {shop: {}}}
