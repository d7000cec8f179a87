# Kubernetes's feature gates. One that is locked has a `const`.
# Written by `python3 -m tools.generate gates`. The versions under `probed` are as the API server
# itself reports them. For the later ones, the facts are the Gardener project's (Apache-2.0).
versions: ["1.23", "1.25", "1.29", "1.30", "1.31", "1.32", "1.33", "1.34", "1.35", "1.36"]
x-data: {probed: ["1.23", "1.25", "1.29", "1.30", "1.31", "1.32", "1.33", "1.34"]}
type: object
additionalProperties: false
properties:
  APIListChunking:
    one: [{is: boolean, until: "1.25"}, {since: "1.29", until: "1.32", type: boolean, const: true}]
  APIPriorityAndFairness:
    one: [{is: boolean, until: "1.25"}, {since: "1.29", until: "1.30", type: boolean, const: true}]
  APIResponseCompression: boolean
  APISelfSubjectReview: {since: "1.29", until: "1.29", type: boolean, const: true}
  APIServerIdentity: boolean
  APIServerTracing: {one: [{is: boolean, until: "1.33"}, {since: "1.34", type: boolean, const: true}]}
  APIServingWithRoutine: {is: boolean, since: "1.30"}
  AdmissionWebhookMatchConditions:
    one: [{is: boolean, since: "1.29", until: "1.29"},
      {since: "1.30", until: "1.32", type: boolean, const: true}]
  AdvancedAuditing: {is: boolean, until: "1.25"}
  AggregatedDiscoveryEndpoint:
    one: [{is: boolean, since: "1.29", until: "1.29"},
      {since: "1.30", until: "1.32", type: boolean, const: true}]
  AggregatedDiscoveryRemoveBetaType:
    one: [{is: boolean, since: "1.33", until: "1.34"}, {since: "1.35", type: boolean, const: true}]
  AllAlpha: boolean
  AllBeta: boolean
  AllowDNSOnlyNodeCSR: {is: boolean, since: "1.31"}
  AllowInsecureKubeletCertificateSigningRequests: {is: boolean, since: "1.31"}
  AllowOverwriteTerminationGracePeriodSeconds:
    one: [{is: boolean, since: "1.32", until: "1.34"}, {since: "1.35", type: boolean, const: false}]
  AllowParsingUserUIDFromCertAuth: {is: boolean, since: "1.33"}
  AllowServiceExternalIPs: {is: boolean, since: "1.36"}
  AllowServiceLBStatusOnNonLB:
    one: [{is: boolean, since: "1.29", until: "1.31"},
      {since: "1.32", until: "1.34", type: boolean, const: false}]
  AllowUnsafeMalformedObjectDeletion: {is: boolean, since: "1.32"}
  AnonymousAuthConfigurableEndpoints:
    one: [{is: boolean, since: "1.31", until: "1.33"}, {since: "1.34", type: boolean, const: true}]
  AnyVolumeDataSource: {one: [{is: boolean, until: "1.32"}, {since: "1.33", type: boolean, const: true}]}
  AppArmor: {one: [{is: boolean, until: "1.30"}, {since: "1.31", until: "1.32", type: boolean, const: true}]}
  AppArmorFields:
    one: [{is: boolean, since: "1.30", until: "1.30"},
      {since: "1.31", until: "1.32", type: boolean, const: true}]
  AuthorizeNodeWithSelectors:
    one: [{is: boolean, since: "1.31", until: "1.33"}, {since: "1.34", type: boolean, const: true}]
  AuthorizePodWebsocketUpgradeCreatePermission: {is: boolean, since: "1.35"}
  AuthorizeWithSelectors:
    one: [{is: boolean, since: "1.31", until: "1.33"}, {since: "1.34", type: boolean, const: true}]
  BtreeWatchCache:
    one: [{is: boolean, since: "1.32", until: "1.32"}, {since: "1.33", type: boolean, const: true}]
  CBORServingAndStorage: {is: boolean, since: "1.32"}
  CPUManager:
    one: [{is: boolean, until: "1.25"}, {since: "1.29", until: "1.32", type: boolean, const: true}]
  CPUManagerPolicyAlphaOptions: boolean
  CPUManagerPolicyBetaOptions: boolean
  CPUManagerPolicyOptions: {one: [{is: boolean, until: "1.32"}, {since: "1.33", type: boolean, const: true}]}
  CRDObservedGenerationTracking: {is: boolean, since: "1.35"}
  CRDValidationRatcheting:
    one: [{is: boolean, since: "1.29", until: "1.32"}, {since: "1.33", type: boolean, const: true}]
  CRIListStreaming: {is: boolean, since: "1.36"}
  CSIInlineVolume:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  CSIMigration:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  CSIMigrationAWS:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  CSIMigrationAzureDisk:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  CSIMigrationAzureFile:
    one: [{is: boolean, until: "1.25"}, {since: "1.29", until: "1.29", type: boolean, const: true}]
  CSIMigrationGCE:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  CSIMigrationOpenStack:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  CSIMigrationPortworx:
    one: [{is: boolean, until: "1.32"}, {since: "1.33", until: "1.35", type: boolean, const: true}]
  CSIMigrationRBD: {is: boolean, since: "1.25", until: "1.30"}
  CSIMigrationvSphere: {is: boolean, until: "1.25"}
  CSINodeExpandSecret:
    one: [{is: boolean, since: "1.25", until: "1.25"},
      {since: "1.29", until: "1.30", type: boolean, const: true}]
  CSIServiceAccountToken: {until: "1.23", type: boolean, const: true}
  CSIServiceAccountTokenSecrets:
    one: [{is: boolean, since: "1.35", until: "1.35"}, {since: "1.36", type: boolean, const: true}]
  CSIStorageCapacity:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  CSIVolumeFSGroupPolicy: {until: "1.23", type: boolean, const: true}
  CSIVolumeHealth: boolean
  CSRDuration:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  ChangeContainerStatusOnKubeletRestart: {is: boolean, since: "1.35"}
  ClearingNominatedNodeNameAfterBinding: {is: boolean, since: "1.34"}
  ClientsAllowCBOR: {is: boolean, since: "1.32"}
  ClientsPreferCBOR: {is: boolean, since: "1.32"}
  CloudControllerManagerWatchBasedRoutesReconciliation: {is: boolean, since: "1.35"}
  CloudControllerManagerWebhook: {is: boolean, since: "1.29"}
  CloudDualStackNodeIPs:
    one: [{is: boolean, since: "1.29", until: "1.29"},
      {since: "1.30", until: "1.31", type: boolean, const: true}]
  ClusterTrustBundle: {is: boolean, since: "1.29"}
  ClusterTrustBundleProjection: {is: boolean, since: "1.29"}
  ComponentFlagz: {is: boolean, since: "1.32"}
  ComponentSLIs:
    one: [{is: boolean, since: "1.29", until: "1.31"},
      {since: "1.32", until: "1.34", type: boolean, const: true}]
  ComponentStatusz: {is: boolean, since: "1.32"}
  ConcurrentWatchObjectDecode: {is: boolean, since: "1.31"}
  ConfigurableFSGroupPolicy: {until: "1.23", type: boolean, const: true}
  ConsistentHTTPGetHandlers:
    one: [{is: boolean, since: "1.29", until: "1.29"},
      {since: "1.30", until: "1.30", type: boolean, const: true}]
  ConsistentListFromCache:
    one: [{is: boolean, since: "1.29", until: "1.33"}, {since: "1.34", type: boolean, const: true}]
  ConstrainedImpersonation: {is: boolean, since: "1.35"}
  ContainerCheckpoint: {is: boolean, since: "1.25"}
  ContainerRestartRules: {is: boolean, since: "1.34"}
  ContainerStopSignals: {is: boolean, since: "1.33"}
  ContextualLogging: {is: boolean, since: "1.25"}
  ControllerManagerLeaderMigration:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  ControllerManagerReleaseLeaderElectionLockOnExit: {is: boolean, since: "1.36"}
  CoordinatedLeaderElection: {is: boolean, since: "1.31"}
  CronJobTimeZone: {is: boolean, since: "1.25", until: "1.25"}
  CronJobsScheduledAnnotation:
    one: [{is: boolean, since: "1.29", until: "1.31"},
      {since: "1.32", until: "1.34", type: boolean, const: true}]
  CrossNamespaceVolumeDataSource: {is: boolean, since: "1.29"}
  CustomCPUCFSQuotaPeriod: boolean
  CustomResourceFieldSelectors:
    one: [{is: boolean, since: "1.30", until: "1.31"}, {since: "1.32", type: boolean, const: true}]
  CustomResourceValidationExpressions:
    one: [{is: boolean, until: "1.25"}, {since: "1.29", until: "1.30", type: boolean, const: true}]
  DRAAdminAccess:
    one: [{is: boolean, since: "1.32", until: "1.35"}, {since: "1.36", type: boolean, const: true}]
  DRAConsumableCapacity: {is: boolean, since: "1.34"}
  DRAControlPlaneController: {is: boolean, since: "1.31", until: "1.31"}
  DRADeviceBindingConditions: {is: boolean, since: "1.34"}
  DRADeviceTaintRules: {is: boolean, since: "1.35"}
  DRADeviceTaints: {is: boolean, since: "1.33"}
  DRAExtendedResource: {is: boolean, since: "1.34"}
  DRAListTypeAttributes: {is: boolean, since: "1.36"}
  DRANodeAllocatableResources: {is: boolean, since: "1.36"}
  DRAPartitionableDevices: {is: boolean, since: "1.33"}
  DRAPrioritizedList: {is: boolean, since: "1.33"}
  DRAResourceClaimDeviceStatus: {is: boolean, since: "1.32"}
  DRAResourceClaimGranularStatusAuthorization: {is: boolean, since: "1.36"}
  DRAResourcePoolStatus: {is: boolean, since: "1.36"}
  DRASchedulerFilterTimeout: {is: boolean, since: "1.34"}
  DRAWorkloadResourceClaims: {is: boolean, since: "1.36"}
  DaemonSetUpdateSurge:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  DeclarativeValidation:
    one: [{is: boolean, since: "1.33", until: "1.35"}, {since: "1.36", type: boolean, const: true}]
  DeclarativeValidationBeta: {is: boolean, since: "1.36"}
  DeclarativeValidationTakeover: {is: boolean, since: "1.33"}
  DefaultHostNetworkHostPortsInPodTemplates: {is: boolean, since: "1.29", until: "1.30"}
  DefaultPodTopologySpread:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  DelegateFSGroupToCSIDriver: {is: boolean, until: "1.25"}
  DeploymentReplicaSetTerminatingReplicas: {is: boolean, since: "1.33"}
  DetectCacheInconsistency: {is: boolean, since: "1.34"}
  DevicePluginCDIDevices:
    one: [{is: boolean, since: "1.29", until: "1.30"},
      {since: "1.31", until: "1.33", type: boolean, const: true}]
  DevicePlugins: {is: boolean, until: "1.25"}
  DisableAcceleratorUsageMetrics:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  DisableAllocatorDualWrite:
    one: [{is: boolean, since: "1.31", until: "1.34"}, {since: "1.35", type: boolean, const: true}]
  DisableCPUQuotaWithExclusiveCPUs: {is: boolean, since: "1.33"}
  DisableCloudProviders:
    one: [{is: boolean, until: "1.30"}, {since: "1.31", until: "1.32", type: boolean, const: true}]
  DisableKubeletCloudCredentialProviders:
    one: [{is: boolean, until: "1.30"}, {since: "1.31", until: "1.32", type: boolean, const: true}]
  DisableNodeKubeProxyVersion:
    one: [{is: boolean, since: "1.29", until: "1.35"}, {since: "1.36", type: boolean, const: true}]
  DownwardAPIHugePages: {is: boolean, until: "1.25"}
  DryRun: {is: boolean, until: "1.25"}
  DynamicKubeletConfig: {is: boolean, until: "1.25"}
  DynamicResourceAllocation:
    one: [{is: boolean, since: "1.29", until: "1.34"}, {since: "1.35", type: boolean, const: true}]
  EfficientWatchResumption:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.32", type: boolean, const: true}]
  ElasticIndexedJob:
    one: [{is: boolean, since: "1.29", until: "1.30"},
      {since: "1.31", until: "1.33", type: boolean, const: true}]
  EndpointSlice: {until: "1.23", type: boolean, const: true}
  EndpointSliceNodeName: {until: "1.23", type: boolean, const: true}
  EndpointSliceProxying: {until: "1.23", type: boolean, const: true}
  EndpointSliceTerminatingCondition: {is: boolean, until: "1.25"}
  EnvFiles: {is: boolean, since: "1.34"}
  EphemeralContainers:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  EventedPLEG: {is: boolean, since: "1.29"}
  ExecProbeTimeout: {one: [{is: boolean, until: "1.34"}, {since: "1.35", type: boolean, const: true}]}
  ExpandCSIVolumes: {is: boolean, until: "1.25"}
  ExpandInUsePersistentVolumes: {is: boolean, until: "1.25"}
  ExpandPersistentVolumes: {is: boolean, until: "1.25"}
  ExpandedDNSConfig:
    one: [{is: boolean, until: "1.25"}, {since: "1.29", until: "1.29", type: boolean, const: true}]
  ExperimentalHostUserNamespaceDefaulting:
    one: [{is: boolean, until: "1.25"}, {since: "1.29", until: "1.29", type: boolean, const: false}]
  ExtendWebSocketsToKubelet: {is: boolean, since: "1.36"}
  ExternalServiceAccountTokenSigner:
    one: [{is: boolean, since: "1.32", until: "1.35"}, {since: "1.36", type: boolean, const: true}]
  GRPCContainerProbe: {is: boolean, until: "1.25"}
  GangScheduling: {is: boolean, since: "1.35"}
  GenericEphemeralVolume: {until: "1.23", type: boolean, const: true}
  GenericWorkload: {is: boolean, since: "1.35"}
  GitRepoVolumeDriver:
    one: [{is: boolean, since: "1.33", until: "1.35"}, {since: "1.36", type: boolean, const: false}]
  GracefulNodeShutdown: boolean
  GracefulNodeShutdownBasedOnPodPriority: boolean
  HPAConfigurableTolerance: {is: boolean, since: "1.33"}
  HPAContainerMetrics:
    one: [{is: boolean, until: "1.29"}, {since: "1.30", until: "1.31", type: boolean, const: true}]
  HPAScaleToZero: boolean
  HonorPVReclaimPolicy:
    one: [{is: boolean, until: "1.32"}, {since: "1.33", until: "1.35", type: boolean, const: true}]
  HostnameOverride: {is: boolean, since: "1.34"}
  HugePageStorageMediumSize: {until: "1.23", type: boolean, const: true}
  IPTablesOwnershipCleanup:
    one: [{is: boolean, since: "1.25", until: "1.25"},
      {since: "1.29", until: "1.29", type: boolean, const: true}]
  IPv6DualStack: {until: "1.23", type: boolean, const: true}
  IdentifyPodOS:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  ImageMaximumGCAge:
    one: [{is: boolean, since: "1.29", until: "1.34"}, {since: "1.35", type: boolean, const: true}]
  ImageVolume:
    one: [{is: boolean, since: "1.31", until: "1.35"}, {since: "1.36", type: boolean, const: true}]
  ImageVolumeWithDigest: {is: boolean, since: "1.36"}
  ImmutableEphemeralVolumes: {until: "1.23", type: boolean, const: true}
  InOrderInformers: {is: boolean, since: "1.33"}
  InPlacePodLevelResourcesVerticalScaling: {is: boolean, since: "1.35"}
  InPlacePodVerticalScaling:
    one: [{is: boolean, since: "1.29", until: "1.34"}, {since: "1.35", type: boolean, const: true}]
  InPlacePodVerticalScalingAllocatedStatus: {is: boolean, since: "1.32", until: "1.35"}
  InPlacePodVerticalScalingExclusiveCPUs: {is: boolean, since: "1.32"}
  InPlacePodVerticalScalingExclusiveMemory: {is: boolean, since: "1.34"}
  InPlacePodVerticalScalingInitContainers: {is: boolean, since: "1.36"}
  InTreePluginAWSUnregister: {is: boolean, until: "1.30"}
  InTreePluginAzureDiskUnregister: {is: boolean, until: "1.30"}
  InTreePluginAzureFileUnregister: {is: boolean, until: "1.30"}
  InTreePluginGCEUnregister: {is: boolean, until: "1.30"}
  InTreePluginOpenStackUnregister: {is: boolean, until: "1.30"}
  InTreePluginPortworxUnregister: {is: boolean, until: "1.35"}
  InTreePluginRBDUnregister: {is: boolean, until: "1.30"}
  InTreePluginvSphereUnregister: {is: boolean, until: "1.30"}
  IndexedJob:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  InformerResourceVersion: {is: boolean, since: "1.30"}
  IngressClassNamespacedParams: {until: "1.23", type: boolean, const: true}
  JobBackoffLimitPerIndex:
    one: [{is: boolean, since: "1.29", until: "1.32"}, {since: "1.33", type: boolean, const: true}]
  JobManagedBy:
    one: [{is: boolean, since: "1.30", until: "1.34"}, {since: "1.35", type: boolean, const: true}]
  JobMutableNodeSchedulingDirectives: {is: boolean, until: "1.25"}
  JobPodFailurePolicy:
    one: [{is: boolean, since: "1.25", until: "1.30"},
      {since: "1.31", until: "1.32", type: boolean, const: true}]
  JobPodReplacementPolicy:
    one: [{is: boolean, since: "1.29", until: "1.33"}, {since: "1.34", type: boolean, const: true}]
  JobReadyPods:
    one: [{is: boolean, until: "1.25"}, {since: "1.29", until: "1.30", type: boolean, const: true}]
  JobSuccessPolicy:
    one: [{is: boolean, since: "1.30", until: "1.32"}, {since: "1.33", type: boolean, const: true}]
  JobTrackingWithFinalizers: {is: boolean, until: "1.25"}
  KMSv1: {is: boolean, since: "1.29"}
  KMSv2:
    one: [{is: boolean, since: "1.25", until: "1.25"},
      {since: "1.29", until: "1.31", type: boolean, const: true}]
  KMSv2KDF: {since: "1.29", until: "1.31", type: boolean, const: true}
  KubeProxyDrainingTerminatingNodes:
    one: [{is: boolean, since: "1.29", until: "1.30"},
      {since: "1.31", until: "1.32", type: boolean, const: true}]
  KubeletCgroupDriverFromCRI:
    one: [{is: boolean, since: "1.29", until: "1.33"}, {since: "1.34", type: boolean, const: true}]
  KubeletCrashLoopBackOffMax: {is: boolean, since: "1.32"}
  KubeletCredentialProviders: {is: boolean, until: "1.25"}
  KubeletEnsureSecretPulledImages: {is: boolean, since: "1.33"}
  KubeletFineGrainedAuthz:
    one: [{is: boolean, since: "1.32", until: "1.35"}, {since: "1.36", type: boolean, const: true}]
  KubeletInUserNamespace: boolean
  KubeletPSI:
    one: [{is: boolean, since: "1.33", until: "1.35"}, {since: "1.36", type: boolean, const: true}]
  KubeletPodResources:
    one: [{is: boolean, until: "1.25"}, {since: "1.29", until: "1.29", type: boolean, const: true}]
  KubeletPodResourcesDynamicResources:
    one: [{is: boolean, since: "1.29", until: "1.35"}, {since: "1.36", type: boolean, const: true}]
  KubeletPodResourcesGet:
    one: [{is: boolean, since: "1.29", until: "1.35"}, {since: "1.36", type: boolean, const: true}]
  KubeletPodResourcesGetAllocatable:
    one: [{is: boolean, until: "1.25"}, {since: "1.29", until: "1.29", type: boolean, const: true}]
  KubeletPodResourcesListUseActivePods: {is: boolean, since: "1.34"}
  KubeletRegistrationGetOnExistsOnly: {is: boolean, since: "1.32"}
  KubeletSeparateDiskGC: {is: boolean, since: "1.29"}
  KubeletServiceAccountTokenForCredentialProviders: {is: boolean, since: "1.33"}
  KubeletTracing:
    one: [{is: boolean, since: "1.25", until: "1.33"}, {since: "1.34", type: boolean, const: true}]
  LegacyServiceAccountTokenCleanUp:
    one: [{is: boolean, since: "1.29", until: "1.29"},
      {since: "1.30", until: "1.31", type: boolean, const: true}]
  LegacyServiceAccountTokenNoAutoGeneration: {is: boolean, since: "1.25", until: "1.25"}
  LegacyServiceAccountTokenTracking: {since: "1.29", until: "1.29", type: boolean, const: true}
  LegacySidecarContainers: {is: boolean, since: "1.33", until: "1.33"}
  ListFromCacheSnapshot: {is: boolean, since: "1.33"}
  LoadBalancerIPMode:
    one: [{is: boolean, since: "1.29", until: "1.31"},
      {since: "1.32", until: "1.34", type: boolean, const: true}]
  LocalStorageCapacityIsolation:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  LocalStorageCapacityIsolationFSQuotaMonitoring: boolean
  LogarithmicScaleDown: {one: [{is: boolean, until: "1.30"}, {since: "1.31", type: boolean, const: true}]}
  LoggingAlphaOptions: {is: boolean, since: "1.25"}
  LoggingBetaOptions: {is: boolean, since: "1.25"}
  ManifestBasedAdmissionControlConfig: {is: boolean, since: "1.36"}
  MatchLabelKeysInPodAffinity:
    one: [{is: boolean, since: "1.29", until: "1.32"}, {since: "1.33", type: boolean, const: true}]
  MatchLabelKeysInPodTopologySpread: {is: boolean, since: "1.25"}
  MatchLabelKeysInPodTopologySpreadSelectorMerge: {is: boolean, since: "1.34"}
  MaxUnavailableStatefulSet: {is: boolean, since: "1.25"}
  MemoryManager:
    one: [{is: boolean, until: "1.31"}, {since: "1.32", until: "1.35", type: boolean, const: true}]
  MemoryQoS: boolean
  MinDomainsInPodTopologySpread:
    one: [{is: boolean, since: "1.25", until: "1.29"},
      {since: "1.30", until: "1.31", type: boolean, const: true}]
  MinimizeIPTablesRestore: {since: "1.29", until: "1.29", type: boolean, const: true}
  MixedProtocolLBService: {is: boolean, until: "1.25"}
  MultiCIDRRangeAllocator: {is: boolean, since: "1.25", until: "1.25"}
  MultiCIDRServiceAllocator:
    one: [{is: boolean, since: "1.29", until: "1.33"}, {since: "1.34", type: boolean, const: true}]
  MutableCSINodeAllocatableCount:
    one: [{is: boolean, since: "1.33", until: "1.35"}, {since: "1.36", type: boolean, const: true}]
  MutablePVNodeAffinity: {is: boolean, since: "1.35"}
  MutablePodResourcesForSuspendedJobs: {is: boolean, since: "1.35"}
  MutableSchedulingDirectivesForSuspendedJobs: {is: boolean, since: "1.35"}
  MutatingAdmissionPolicy: {is: boolean, since: "1.30"}
  NFTablesProxyMode:
    one: [{is: boolean, since: "1.29", until: "1.32"}, {since: "1.33", type: boolean, const: true}]
  NamespaceDefaultLabelName: {until: "1.23", type: boolean, const: true}
  NativeHistograms: {is: boolean, since: "1.36"}
  NetworkPolicyEndPort:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  NetworkPolicyStatus: {is: boolean, since: "1.25", until: "1.25"}
  NewVolumeManagerReconstruction:
    one: [{is: boolean, since: "1.29", until: "1.29"},
      {since: "1.30", until: "1.31", type: boolean, const: true}]
  NodeDeclaredFeatures: {is: boolean, since: "1.35"}
  NodeInclusionPolicyInPodTopologySpread:
    one: [{is: boolean, since: "1.25", until: "1.32"}, {since: "1.33", type: boolean, const: true}]
  NodeLogQuery:
    one: [{is: boolean, since: "1.29", until: "1.35"}, {since: "1.36", type: boolean, const: true}]
  NodeOutOfServiceVolumeDetach:
    one: [{is: boolean, since: "1.25", until: "1.25"},
      {since: "1.29", until: "1.31", type: boolean, const: true}]
  NodeSwap: {one: [{is: boolean, until: "1.33"}, {since: "1.34", type: boolean, const: true}]}
  NominatedNodeNameForExpectation: {is: boolean, since: "1.34"}
  NonPreemptingPriority:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  OpenAPIEnums: boolean
  OpenAPIV3: {is: boolean, until: "1.25"}
  OpportunisticBatching: {is: boolean, since: "1.35"}
  OrderedNamespaceDeletion:
    one: [{is: boolean, since: "1.32", until: "1.33"}, {since: "1.34", type: boolean, const: true}]
  PDBUnhealthyPodEvictionPolicy:
    one: [{is: boolean, since: "1.29", until: "1.30"},
      {since: "1.31", until: "1.32", type: boolean, const: true}]
  PLEGOnDemandRelist: {is: boolean, since: "1.36"}
  PersistentVolumeClaimUnusedSinceTime: {is: boolean, since: "1.36"}
  PersistentVolumeLastPhaseTransitionTime:
    one: [{is: boolean, since: "1.29", until: "1.30"},
      {since: "1.31", until: "1.32", type: boolean, const: true}]
  PodAffinityNamespaceSelector:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  PodAndContainerStatsFromCRI: boolean
  PodCertificateRequest: {is: boolean, since: "1.34"}
  PodDeletionCost: boolean
  PodDisruptionBudget: {until: "1.23", type: boolean, const: true}
  PodDisruptionConditions:
    one: [{is: boolean, since: "1.25", until: "1.30"},
      {since: "1.31", until: "1.33", type: boolean, const: true}]
  PodHasNetworkCondition: {is: boolean, since: "1.25", until: "1.25"}
  PodHostIPs:
    one: [{is: boolean, since: "1.29", until: "1.29"},
      {since: "1.30", until: "1.31", type: boolean, const: true}]
  PodIndexLabel:
    one: [{is: boolean, since: "1.29", until: "1.31"},
      {since: "1.32", until: "1.34", type: boolean, const: true}]
  PodLevelResourceManagers: {is: boolean, since: "1.36"}
  PodLevelResources: {is: boolean, since: "1.32"}
  PodLifecycleSleepAction:
    one: [{is: boolean, since: "1.29", until: "1.33"}, {since: "1.34", type: boolean, const: true}]
  PodLifecycleSleepActionAllowZero:
    one: [{is: boolean, since: "1.32", until: "1.33"}, {since: "1.34", type: boolean, const: true}]
  PodLogsQuerySplitStreams: {is: boolean, since: "1.32"}
  PodObservedGenerationTracking:
    one: [{is: boolean, since: "1.33", until: "1.34"}, {since: "1.35", type: boolean, const: true}]
  PodOverhead:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  PodReadyToStartContainersCondition: {is: boolean, since: "1.29"}
  PodSchedulingReadiness:
    one: [{is: boolean, since: "1.29", until: "1.29"}, {since: "1.30", type: boolean, const: true}]
  PodSecurity:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  PodTopologyLabelsAdmission: {is: boolean, since: "1.33"}
  PodsAPI: {is: boolean, since: "1.36"}
  PortForwardWebsockets: {is: boolean, since: "1.30"}
  PreferNominatedNode:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  PreferSameTrafficDistribution:
    one: [{is: boolean, since: "1.33", until: "1.34"}, {since: "1.35", type: boolean, const: true}]
  PreventStaticPodAPIReferences: {is: boolean, since: "1.34"}
  ProbeHostPodSecurityStandards: {since: "1.34", until: "1.34", type: boolean, const: true}
  ProbeTerminationGracePeriod: {is: boolean, until: "1.25"}
  ProcMountType: {one: [{is: boolean, until: "1.35"}, {since: "1.36", type: boolean, const: true}]}
  ProxyTerminatingEndpoints:
    one: [{is: boolean, until: "1.25"}, {since: "1.29", until: "1.29", type: boolean, const: true}]
  QOSReserved: boolean
  ReadWriteOncePod:
    one: [{is: boolean, until: "1.25"}, {since: "1.29", until: "1.30", type: boolean, const: true}]
  RecoverVolumeExpansionFailure:
    one: [{is: boolean, until: "1.33"}, {since: "1.34", type: boolean, const: true}]
  RecursiveReadOnlyMounts:
    one: [{is: boolean, since: "1.30", until: "1.32"}, {since: "1.33", type: boolean, const: true}]
  ReduceDefaultCrashLoopBackOffDecay: {is: boolean, since: "1.33"}
  RelaxedDNSSearchValidation:
    one: [{is: boolean, since: "1.32", until: "1.33"}, {since: "1.34", type: boolean, const: true}]
  RelaxedEnvironmentVariableValidation:
    one: [{is: boolean, since: "1.30", until: "1.33"}, {since: "1.34", type: boolean, const: true}]
  RelaxedServiceNameValidation: {is: boolean, since: "1.34"}
  ReloadKubeletClientCAFile: {is: boolean, since: "1.36"}
  ReloadKubeletServerCertificateFile: {is: boolean, since: "1.31"}
  RemainingItemCount:
    one: [{is: boolean, until: "1.25"}, {since: "1.29", until: "1.32", type: boolean, const: true}]
  RemoteRequestHeaderUID: {is: boolean, since: "1.32"}
  RemoveSelfLink:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.29", type: boolean, const: true}]
  ResilientWatchCacheInitialization:
    one: [{is: boolean, since: "1.31", until: "1.33"}, {since: "1.34", type: boolean, const: true}]
  ResourceHealthStatus: {is: boolean, since: "1.31"}
  ResourceHealthStatusMessage: {is: boolean, since: "1.36"}
  RestartAllContainersOnContainerExits: {is: boolean, since: "1.35"}
  RetroactiveDefaultStorageClass: {is: boolean, since: "1.25", until: "1.25"}
  RetryGenerateName:
    one: [{is: boolean, since: "1.30", until: "1.31"}, {since: "1.32", type: boolean, const: true}]
  RotateKubeletServerCertificate: boolean
  RuntimeClass: {until: "1.23", type: boolean, const: true}
  RuntimeClassInImageCriApi: {is: boolean, since: "1.29"}
  SELinuxChangePolicy:
    one: [{is: boolean, since: "1.32", until: "1.35"}, {since: "1.36", type: boolean, const: true}]
  SELinuxMount: {is: boolean, since: "1.30"}
  SELinuxMountReadWriteOncePod: {is: boolean, since: "1.25"}
  SchedulerAsyncAPICalls: {is: boolean, since: "1.34"}
  SchedulerAsyncPreemption: {is: boolean, since: "1.32"}
  SchedulerPopFromBackoffQ: {is: boolean, since: "1.33"}
  SchedulerQueueingHints:
    one: [{is: boolean, since: "1.29", until: "1.33"}, {since: "1.34", type: boolean, const: true}]
  SeccompDefault: {is: boolean, until: "1.25"}
  SecurityContextDeny: {is: boolean, since: "1.29", until: "1.29"}
  SelectorIndex: {until: "1.23", type: boolean, const: true}
  SeparateCacheWatchRPC:
    one: [{is: boolean, since: "1.29", until: "1.35"}, {since: "1.36", type: boolean, const: false}]
  SeparateTaintEvictionController:
    one: [{is: boolean, since: "1.29", until: "1.33"}, {since: "1.34", type: boolean, const: true}]
  ServerSideApply:
    one: [{is: boolean, until: "1.25"}, {since: "1.29", until: "1.31", type: boolean, const: true}]
  ServerSideFieldValidation:
    one: [{is: boolean, until: "1.25"}, {since: "1.29", until: "1.31", type: boolean, const: true}]
  ServiceAccountNodeAudienceRestriction: {is: boolean, since: "1.32"}
  ServiceAccountTokenJTI:
    one: [{is: boolean, since: "1.29", until: "1.31"}, {since: "1.32", type: boolean, const: true}]
  ServiceAccountTokenNodeBinding:
    one: [{is: boolean, since: "1.29", until: "1.32"}, {since: "1.33", type: boolean, const: true}]
  ServiceAccountTokenNodeBindingValidation:
    one: [{is: boolean, since: "1.29", until: "1.31"}, {since: "1.32", type: boolean, const: true}]
  ServiceAccountTokenPodNodeInfo:
    one: [{is: boolean, since: "1.29", until: "1.31"}, {since: "1.32", type: boolean, const: true}]
  ServiceCIDRStatusFieldWiping: {is: boolean, since: "1.36"}
  ServiceIPStaticSubrange: {is: boolean, since: "1.25", until: "1.25"}
  ServiceInternalTrafficPolicy: {is: boolean, until: "1.25"}
  ServiceLBNodePortControl:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  ServiceLoadBalancerClass:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  ServiceNodePortStaticSubrange: {since: "1.29", until: "1.30", type: boolean, const: true}
  ServiceTrafficDistribution:
    one: [{is: boolean, since: "1.30", until: "1.32"},
      {since: "1.33", until: "1.35", type: boolean, const: true}]
  SetHostnameAsFQDN: {until: "1.23", type: boolean, const: true}
  ShardedListAndWatch: {is: boolean, since: "1.36"}
  SidecarContainers:
    one: [{is: boolean, since: "1.29", until: "1.32"}, {since: "1.33", type: boolean, const: true}]
  SizeBasedListCostEstimate: {is: boolean, since: "1.34"}
  SizeMemoryBackedVolumes:
    one: [{is: boolean, until: "1.31"}, {since: "1.32", until: "1.34", type: boolean, const: true}]
  SkipReadOnlyValidationGCE: {is: boolean, since: "1.29", until: "1.30"}
  StableLoadBalancerNodeSet:
    one: [{is: boolean, since: "1.29", until: "1.29"},
      {since: "1.30", until: "1.31", type: boolean, const: true}]
  StaleControllerConsistencyDaemonSet: {is: boolean, since: "1.36"}
  StaleControllerConsistencyJob: {is: boolean, since: "1.36"}
  StaleControllerConsistencyReplicaSet: {is: boolean, since: "1.36"}
  StaleControllerConsistencyStatefulSet: {is: boolean, since: "1.36"}
  StatefulSetAutoDeletePVC:
    one: [{is: boolean, until: "1.31"}, {since: "1.32", until: "1.34", type: boolean, const: true}]
  StatefulSetMinReadySeconds:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  StatefulSetSemanticRevisionComparison: {is: boolean, since: "1.34"}
  StatefulSetStartOrdinal:
    one: [{is: boolean, since: "1.29", until: "1.30"},
      {since: "1.31", until: "1.33", type: boolean, const: true}]
  StorageCapacityScoring: {is: boolean, since: "1.33"}
  StorageNamespaceIndex: {is: boolean, since: "1.30"}
  StorageObjectInUseProtection: {until: "1.23", type: boolean, const: true}
  StorageVersionAPI: boolean
  StorageVersionHash: boolean
  StorageVersionMigrator: {is: boolean, since: "1.30"}
  StreamingCollectionEncodingToJSON:
    one: [{is: boolean, since: "1.33", until: "1.33"}, {since: "1.34", type: boolean, const: true}]
  StreamingCollectionEncodingToProtobuf:
    one: [{is: boolean, since: "1.33", until: "1.33"}, {since: "1.34", type: boolean, const: true}]
  StreamingProxyRedirects: {is: boolean, until: "1.23"}
  StrictCostEnforcementForVAP:
    one: [{is: boolean, since: "1.30", until: "1.31"},
      {since: "1.32", until: "1.34", type: boolean, const: true}]
  StrictCostEnforcementForWebhooks:
    one: [{is: boolean, since: "1.30", until: "1.31"},
      {since: "1.32", until: "1.34", type: boolean, const: true}]
  StrictIPCIDRValidation: {is: boolean, since: "1.33"}
  StructuredAuthenticationConfiguration:
    one: [{is: boolean, since: "1.29", until: "1.33"}, {since: "1.34", type: boolean, const: true}]
  StructuredAuthenticationConfigurationEgressSelector: {is: boolean, since: "1.34"}
  StructuredAuthenticationConfigurationJWKSMetrics: {is: boolean, since: "1.35"}
  StructuredAuthorizationConfiguration:
    one: [{is: boolean, since: "1.29", until: "1.31"},
      {since: "1.32", until: "1.35", type: boolean, const: true}]
  SupplementalGroupsPolicy:
    one: [{is: boolean, since: "1.31", until: "1.34"}, {since: "1.35", type: boolean, const: true}]
  SuspendJob:
    one: [{is: boolean, until: "1.23"}, {since: "1.25", until: "1.25", type: boolean, const: true}]
  SystemdWatchdog:
    one: [{is: boolean, since: "1.32", until: "1.34"}, {since: "1.35", type: boolean, const: true}]
  TTLAfterFinished: {until: "1.23", type: boolean, const: true}
  TaintTolerationComparisonOperators: {is: boolean, since: "1.35"}
  TokenRequestServiceAccountUIDValidation: {is: boolean, since: "1.34"}
  TopologyAwareHints:
    one: [{is: boolean, until: "1.32"}, {since: "1.33", until: "1.35", type: boolean, const: true}]
  TopologyAwareWorkloadScheduling: {is: boolean, since: "1.36"}
  TopologyManager: {is: boolean, until: "1.25"}
  TopologyManagerPolicyAlphaOptions: {is: boolean, since: "1.29"}
  TopologyManagerPolicyBetaOptions: {is: boolean, since: "1.29"}
  TopologyManagerPolicyOptions: {is: boolean, since: "1.29"}
  TranslateStreamCloseWebsocketRequests: {is: boolean, since: "1.29"}
  UnauthenticatedHTTP2DOSMitigation: {is: boolean, since: "1.29"}
  UnknownVersionInteroperabilityProxy: {is: boolean, since: "1.29"}
  UserNamespacesHostNetworkSupport: {is: boolean, since: "1.35"}
  UserNamespacesPodSecurityStandards: {is: boolean, since: "1.29", until: "1.34"}
  UserNamespacesStatelessPodsSupport: {is: boolean, since: "1.25", until: "1.25"}
  UserNamespacesSupport:
    one: [{is: boolean, since: "1.29", until: "1.35"}, {since: "1.36", type: boolean, const: true}]
  ValidateProxyRedirects: {is: boolean, until: "1.23"}
  ValidatingAdmissionPolicy:
    one: [{is: boolean, since: "1.29", until: "1.29"},
      {since: "1.30", until: "1.31", type: boolean, const: true}]
  VolumeAttributesClass:
    one: [{is: boolean, since: "1.29", until: "1.35"}, {since: "1.36", type: boolean, const: true}]
  VolumeCapacityPriority: {is: boolean, until: "1.32"}
  VolumeLimitScaling: {is: boolean, since: "1.35"}
  VolumeSubpath: {until: "1.23", type: boolean, const: true}
  WarningHeaders: {until: "1.23", type: boolean, const: true}
  WatchBookmark: {until: "1.32", type: boolean, const: true}
  WatchCacheInitializationPostStartHook: {is: boolean, since: "1.31"}
  WatchFromStorageWithoutResourceVersion:
    one: [{is: boolean, since: "1.29", until: "1.32"},
      {since: "1.33", until: "1.35", type: boolean, const: false}]
  WatchList: {is: boolean, since: "1.29"}
  WatchListClient: {is: boolean, since: "1.30"}
  WinDSR: {one: [{is: boolean, until: "1.33"}, {since: "1.34", type: boolean, const: true}]}
  WinOverlay: {one: [{is: boolean, until: "1.33"}, {since: "1.34", type: boolean, const: true}]}
  WindowsCPUAndMemoryAffinity: {is: boolean, since: "1.32"}
  WindowsEndpointSliceProxying: {until: "1.23", type: boolean, const: true}
  WindowsGracefulNodeShutdown: {is: boolean, since: "1.32"}
  WindowsHostNetwork: {is: boolean, since: "1.29"}
  WindowsHostProcessContainers: {is: boolean, until: "1.25"}
  WorkloadAwarePreemption: {is: boolean, since: "1.36"}
  WorkloadWithJob: {is: boolean, since: "1.36"}
  ZeroLimitedNominalConcurrencyShares:
    one: [{is: boolean, since: "1.29", until: "1.29"},
      {since: "1.30", until: "1.31", type: boolean, const: true}]
  csiMigrationRBD: {is: boolean, until: "1.23"}
