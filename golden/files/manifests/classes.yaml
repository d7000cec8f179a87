apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
provisioner: linstor.csi.linbit.com
parameters: {storagePool: nvme, placementCount: "2"}
reclaimPolicy: Retain
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: scratch}
provisioner: linstor.csi.linbit.com
parameters:
  linstor.csi.linbit.com/storagePool: hdd
  linstor.csi.linbit.com/layerList: storage
  linstor.csi.linbit.com/allowRemoteVolumeAccess: "false"
volumeBindingMode: WaitForFirstConsumer
allowVolumeExpansion: true
---
apiVersion: piraeus.io/v1
kind: LinstorSatelliteConfiguration
metadata: {name: disks}
spec:
  nodeSelector: {disks: many}
  storagePools:
  - {name: nvme, zfsPool: {}, source: {hostDevices: [/dev/nvme1n1]}}
  - {name: hdd, lvmThinPool: {}, source: {hostDevices: [/dev/sdb, /dev/sdc]}}
