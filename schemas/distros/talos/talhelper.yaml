# Made by hand: the keys of talconfig.yaml, from pkg/config/config.go of budimanjojo/talhelper
# (BSD-3-Clause). A key's value goes to a `path` of the main document, or each of its items becomes a
# document of a `kind`. One that `steers` says nothing of a machine's config. The reader knows the rest.
cluster:
  additionalApiServerCertSans: {path: cluster.apiServer.certSANs, controlPlane: true}
  additionalMachineCertSans: {path: machine.certSANs}
  allowSchedulingOnControlPlanes: {path: cluster.allowSchedulingOnControlPlanes, controlPlane: true}
  allowSchedulingOnMasters: {path: cluster.allowSchedulingOnMasters, controlPlane: true}
  clusterName: {path: cluster.clusterName, required: true}
  clusterPodNets: {path: cluster.network.podSubnets}
  clusterSvcNets: {path: cluster.network.serviceSubnets}
  cniConfig: {path: cluster.network.cni}
  controlPlane: {type: map}
  domain: {path: cluster.network.dnsDomain}
  endpoint: {path: cluster.controlPlane.endpoint, required: true}
  imageFactory: {type: map}
  inlineManifests: {path: cluster.inlineManifests, controlPlane: true}
  kubernetesVersion: {}
  nodes: {type: list, required: true}
  patches: {type: list}
  talosVersion: {}
  worker: {type: map}

node:
  controlPlane: {type: switch, steers: true}
  hostname: {required: true}
  ignoreHostname: {type: switch, steers: true}
  installDisk: {path: machine.install.disk}
  installDiskSelector: {path: machine.install.diskSelector}
  ipAddress: {type: string}
  overrideExtraManifests: {type: switch, steers: true}
  overrideMachineCertSANs: {type: switch, steers: true}
  overridePatches: {type: switch, steers: true}

# These stand in a node too.
role:
  certSANs: {type: list}
  disableSearchDomain: {path: machine.network.disableSearchDomain}
  extensionServices: {kind: ExtensionServiceConfig, type: list}
  extraManifests: {type: list}
  filenameTmpl: {steers: true}
  imageSchematic: {steers: true}
  ingressFirewall: {type: map}
  kernelModules: {path: machine.kernel.modules}
  machineDisks: {path: machine.disks}
  machineFiles: {path: machine.files}
  machineSpec: {type: map}
  nameservers: {path: machine.network.nameservers}
  networkInterfaces: {path: machine.network.interfaces}
  noSchematicValidate: {steers: true}
  nodeAnnotations: {path: machine.nodeAnnotations}
  nodeLabels: {path: machine.nodeLabels}
  nodeTaints: {path: machine.nodeTaints}
  patches: {type: list}
  schematic: {type: map}
  talosImageURL: {type: string}
  userVolumes: {kind: UserVolumeConfig, type: list}
  volumes: {kind: VolumeConfig, type: list}
