# The platform and installer charts.
# Written by `python3 -m tools.generate cozystack`. docs/upstream.md describes the form.
# The facts come from the Cozystack project and the charts that it ships (Apache-2.0).
known: {one: [{is: rendered, until: 1.6.2}, {is: source, since: 1.6.3}]}
talos:
  one: [{is: 1.13.0, until: 1.5.4}, {is: 1.13.6, since: 1.6.0, until: 1.6.6},
    {is: 1.14.2, since: 1.7.0, until: 1.7.1}, {is: 1.14.4, since: 1.7.2}]
values:
  authentication.oidc.enabled: boolean
  authentication.oidc.insecureSkipVerify: boolean
  authentication.oidc.keycloakExtraRedirectUri: string
  authentication.oidc.keycloakInternalUrl: string
  authentication.oidc.realmName: {is: string, since: 1.7.0}
  backupStorage: {is: map, since: 1.5.4}
  backupStrategyController: {is: map, since: 1.7.0}
  branding: map
  bundles.disabledPackages: list
  bundles.enabledPackages: list
  bundles.iaas.enabled: boolean
  bundles.iaas.gpuOperatorVariant: {is: string, since: 1.5.0}
  bundles.naas.enabled: boolean
  bundles.paas.enabled: boolean
  bundles.system.enabled: boolean
  bundles.system.variant: string
  gateway.attachedNamespaces: {is: list, since: 1.5.0}
  gateway.className: {is: string, since: 1.7.0}
  gateway.edgeTerminatedClasses: {is: list, since: 1.7.0}
  gateway.enabled: {is: boolean, since: 1.5.0}
  gateway.http2: {is: boolean, since: 1.7.0}
  gateway.tenantSelectableClasses: {is: list, since: 1.7.0}
  gpu.mediatedDevicesConfiguration: {is: map, since: 1.5.0}
  gpu.permittedHostDevices.mediatedDevices: {is: list, since: 1.5.0}
  gpu.permittedHostDevices.pciHostDevices: {is: list, since: 1.5.0}
  gpu.replaceDefaults: {is: boolean, since: 1.5.0}
  gpu.vgpuDeviceManager.enabled: {is: boolean, since: 1.5.0}
  gpu.vgpuManager: {is: map, since: 1.5.0}
  gpu.vgpuManager.image: {is: string, since: 1.5.0}
  gpu.vgpuManager.imagePullSecrets: {is: list, since: 1.5.0}
  gpu.vgpuManager.repository: {is: string, since: 1.5.0}
  gpu.vgpuManager.version: {is: string, since: 1.5.0}
  ingress.rootEnabled: {is: boolean, since: 1.7.2}
  kubernetesWorkerImage: {is: map, since: 1.7.0}
  kubevirt.disabledFeatureGates: {is: list, since: 1.7.0}
  kubevirt.migrations: {is: map, since: 1.6.4}
  migrations.enabled: boolean
  migrations.etcdAdoptSkipBackup: {is: boolean, since: 1.6.0}
  migrations.image: string
  migrations.targetVersion: number
  monitoring.rootEnabled: {is: boolean, since: 1.6.0}
  monitoring.tracingCentralTenantBytesPerSecond: {is: number, since: 1.7.0}
  networking.acknowledgeVariantChange: {is: string, since: 1.7.0}
  networking.clusterDomain: string
  networking.encryption.enabled: {is: boolean, since: 1.7.0}
  networking.joinCIDR: string
  networking.kubeovn.MASTER_NODES: string
  networking.multus.resources: {is: map, since: 1.7.0}
  networking.podCIDR: string
  networking.podGateway: string
  networking.serviceCIDR: string
  networking.stageCniPlugins: {is: switch, since: 1.7.0}
  publishing.apiServerEndpoint: string
  publishing.certificates.dns01.cloudflare.secretKey: {is: string, since: 1.5.0}
  publishing.certificates.dns01.cloudflare.secretName: {is: string, since: 1.5.0}
  publishing.certificates.dns01.digitalocean.secretKey: {is: string, since: 1.5.0}
  publishing.certificates.dns01.digitalocean.secretName: {is: string, since: 1.5.0}
  publishing.certificates.dns01.provider: {is: string, since: 1.5.0}
  publishing.certificates.dns01.rfc2136.nameserver: {is: string, since: 1.5.0}
  publishing.certificates.dns01.rfc2136.secretKey: {is: string, since: 1.5.0}
  publishing.certificates.dns01.rfc2136.secretName: {is: string, since: 1.5.0}
  publishing.certificates.dns01.rfc2136.tsigAlgorithm: {is: string, since: 1.5.0}
  publishing.certificates.dns01.rfc2136.tsigKeyName: {is: string, since: 1.5.0}
  publishing.certificates.dns01.route53.accessKeyID: {is: string, since: 1.5.0}
  publishing.certificates.dns01.route53.region: {is: string, since: 1.5.0}
  publishing.certificates.dns01.route53.secretKey: {is: string, since: 1.5.0}
  publishing.certificates.dns01.route53.secretName: {is: string, since: 1.5.0}
  publishing.certificates.issuerName: string
  publishing.certificates.solver: string
  publishing.certificates.wildcard: {is: boolean, since: 1.6.0}
  publishing.certificates.wildcardSecretName: {is: string, since: 1.5.0}
  publishing.exposedServices: list
  publishing.exposure: {is: string, since: 1.4.1, until: 1.4.6}
  publishing.externalIPs: list
  publishing.host: string
  publishing.ingressName: string
  publishing.ingressNameAdmin: {is: string, since: 1.6.0}
  publishing.loadBalancerClass: {is: string, since: 1.6.0}
  publishing.proxyProtocol: boolean
  publishing.proxyProtocolAcknowledgeUnclean: boolean
  publishing.serviceDomain: {is: string, since: 1.7.0}
  registries: {one: [{is: map, until: 1.6.5}, {is: map, since: 1.7.0, until: 1.7.0}]}
  resources.cpuAllocationRatio: number
  resources.ephemeralStorageAllocationRatio: number
  resources.memoryAllocationRatio: number
  scheduling: map
  scheduling.globalAppTopologySpreadConstraints: string
  sourceRef.kind: string
  sourceRef.name: string
  sourceRef.namespace: string
  sourceRef.path: string
  telemetry.disabled: {is: boolean, since: 1.6.3}
  vmImport.vddkImage: {is: string, since: 1.7.0}
installer:
  bareNamespace: boolean
  cozystack.apiServerHost: string
  cozystack.apiServerPort: string
  cozystackOperator.disableTelemetry: boolean
  cozystackOperator.helmReleaseInstallTimeout: string
  cozystackOperator.helmReleaseInterval: string
  cozystackOperator.helmReleaseMaxHistory: string
  cozystackOperator.helmReleaseRetryInterval: string
  cozystackOperator.helmReleaseUpgradeTimeout: string
  cozystackOperator.image: string
  cozystackOperator.platformSourceRef: string
  cozystackOperator.platformSourceSecret: {is: string, since: 1.6.0}
  cozystackOperator.platformSourceUrl: string
  cozystackOperator.platformVersion: {is: string, since: 1.6.0}
  cozystackOperator.systemNamespaceMemoryLimit: {is: string, since: 1.7.0}
  cozystackOperator.systemNamespaceMemoryRequest: {is: string, since: 1.7.0}
  cozystackOperator.variant: string
defaults:
  authentication.oidc.keycloakInternalUrl:
    is: "http://keycloak-http.cozy-keycloak.svc:8080/realms/cozy"
    since: 1.6.0
    until: 1.6.6
  authentication.oidc.realmName: {is: cozy, since: 1.7.0}
  bundles.iaas.gpuOperatorVariant: {is: default, since: 1.5.0}
  bundles.system.variant: isp-full
  gateway.attachedNamespaces:
    is: [cozy-cert-manager, cozy-dashboard, cozy-keycloak, cozy-system, cozy-harbor, cozy-bucket,
      cozy-kubevirt, cozy-kubevirt-cdi, cozy-monitoring, cozy-linstor-gui, default]
    since: 1.5.0
  gateway.className: {is: cilium, since: 1.7.0}
  gateway.http2: {is: true, since: 1.7.0}
  gpu.vgpuManager.image: {is: vgpu-manager, since: 1.5.0}
  ingress.rootEnabled: {is: true, since: 1.7.2}
  monitoring.rootEnabled: {is: true, since: 1.6.0}
  networking.clusterDomain: cozy.local
  networking.joinCIDR: "100.64.0.0/16"
  networking.podCIDR: "10.244.0.0/16"
  networking.podGateway: "10.244.0.1"
  networking.serviceCIDR: "10.96.0.0/16"
  publishing.certificates.dns01.cloudflare.secretKey: {is: api-token, since: 1.5.0}
  publishing.certificates.dns01.cloudflare.secretName: {is: cloudflare-api-token-secret, since: 1.5.0}
  publishing.certificates.dns01.digitalocean.secretKey: {is: access-token, since: 1.5.0}
  publishing.certificates.dns01.digitalocean.secretName: {is: digitalocean-api-token-secret, since: 1.5.0}
  publishing.certificates.dns01.provider: {is: cloudflare, since: 1.5.0}
  publishing.certificates.dns01.rfc2136.secretKey: {is: tsig-secret-key, since: 1.5.0}
  publishing.certificates.dns01.rfc2136.tsigAlgorithm: {is: HMACSHA256, since: 1.5.0}
  publishing.certificates.dns01.route53.secretKey: {is: secret-access-key, since: 1.5.0}
  publishing.certificates.issuerName: letsencrypt-prod
  publishing.certificates.solver: http01
  publishing.exposedServices: [api, dashboard, vm-exportproxy, cdi-uploadproxy]
  publishing.exposure: {is: externalIPs, since: 1.4.1, until: 1.4.6}
  publishing.host: example.org
  publishing.ingressName: tenant-root
  resources.cpuAllocationRatio: 10
  resources.ephemeralStorageAllocationRatio: 40
  resources.memoryAllocationRatio: 1
presets:
  default: {}
  isp-full:
    bundles.iaas.enabled: true
    bundles.naas.enabled: true
    bundles.paas.enabled: true
    bundles.system.enabled: true
    bundles.system.variant: isp-full
  isp-full-generic:
    bundles.enabledPackages: [{is: cozystack.velero, until: 1.4.6}, cozystack.backupstrategy-controller]
    bundles.iaas.enabled: true
    bundles.naas.enabled: true
    bundles.paas.enabled: true
    bundles.system.enabled: true
    bundles.system.variant: isp-full-generic
  isp-hosted:
    bundles.iaas.enabled: false
    bundles.naas.enabled: true
    bundles.paas.enabled: true
    bundles.system.enabled: {one: [{is: false, until: 1.6.6}, {is: true, since: 1.7.0}]}
    bundles.system.variant: isp-hosted
  isp-hosted-slim:
    since: 1.7.0
    bundles.naas.enabled: true
    bundles.paas.enabled: true
    bundles.system.enabled: true
    bundles.system.variant: isp-hosted-slim
    monitoring.rootEnabled: false
  isp-slim:
    since: 1.7.0
    bundles.naas.enabled: true
    bundles.paas.enabled: true
    bundles.system.enabled: true
    bundles.system.variant: isp-slim
    monitoring.rootEnabled: false
  isp-slim-generic:
    since: 1.7.0
    bundles.naas.enabled: true
    bundles.paas.enabled: true
    bundles.system.enabled: true
    bundles.system.variant: isp-slim-generic
    monitoring.rootEnabled: false
