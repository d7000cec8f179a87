# The keys that k0s 1.36 and k0sctl 0.32 decode strictly, from their sources. Each entry lists the
# keys of the map at a path; what lies below a path that has no entry is not checked.
ClusterConfig:
  "": [api, controllerManager, extensions, featureGates, images, installConfig, konnectivity,
    metricsServer, network, scheduler, storage, telemetry, workerProfiles]
  api: [address, ca, externalAddress, extraArgs, k0sApiPort, onlyBindToAddress, port, rawArgs, sans]
  api.ca: [certificatesExpireAfter, expiresAfter]
  controllerManager: [extraArgs, rawArgs]
  extensions: [helm, storage]
  extensions.helm: [charts, concurrencyLevel, repositories]
  extensions.storage: [create_default_storage_class, type]
  featureGates: [components, enabled, name]
  images: [calico, coredns, default_pull_policy, konnectivity, kubeproxy, kuberouter, metricsserver,
    pause, pushgateway, repository, windows]
  installConfig: [users]
  installConfig.users: [etcdUser, kineUser, konnectivityUser, kubeAPIserverUser, kubeSchedulerUser]
  konnectivity: [adminPort, agentPort, externalAddress]
  metricsServer: [patches]
  network: [calico, clusterDomain, controlPlaneLoadBalancing, coreDNS, dualStack, kubeProxy,
    kuberouter, nodeLocalLoadBalancing, podCIDR, primaryAddressFamily, provider, serviceCIDR]
  network.calico: [envVars, flexVolumeDriverPath, ipAutodetectionMethod, ipV6AutodetectionMethod,
    mode, mtu, overlay, patches, vxlanPort, vxlanVNI, wireguard]
  network.controlPlaneLoadBalancing: [enabled, keepalived, type]
  network.coreDNS: [patches]
  network.dualStack: [IPv6podCIDR, IPv6serviceCIDR, enabled]
  network.kubeProxy: [disabled, extraArgs, healthzBindAddress, iptables, ipvs, metricsBindAddress,
    mode, nftables, nodePortAddresses, patches, rawArgs]
  network.kuberouter: [autoMTU, extraArgs, hairpin, hairpinMode, ipMasq, metricsPort, mtu, patches,
    peerRouterASNs, peerRouterIPs, rawArgs]
  network.nodeLocalLoadBalancing: [enabled, envoyProxy, traefik, type]
  scheduler: [extraArgs, rawArgs]
  storage: [etcd, kine, type]
  storage.etcd: [ca, externalCluster, extraArgs, peerAddress, rawArgs]
  storage.kine: [dataSource, extraArgs, rawArgs]
  telemetry: [enabled]
  workerProfiles: [name, values]
host:
  "": [role, reset, privateInterface, privateAddress, hostname, noTaints, installFlags, dataDir,
    kubeletRootDir, environment, uploadBinary, useExistingK0s, k0sBinaryPath, k0sInstallPath,
    k0sDownloadURL, files, os, hooks, ssh, openSSH, localhost, winrm, winRM]
  ssh: [address, user, port, keyPath, bastion, hostKey]
  openSSH: [address, user, port, keyPath, configPath, options, disableMultiplexing]
k0sctl:
  "": [hosts, k0s, options]
  k0s: [version, versionChannel, dynamicConfig, config]
  options: [wait, drain, concurrency, evictTaint]
