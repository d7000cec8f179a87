# The versions of each kind that the packages' CRDs define.
# Written by `python3 -m tools.generate cozystack`. docs/upstream.md describes the form.
# The facts come from the Cozystack project and the charts that it ships (Apache-2.0).
acme.cert-manager.io: {Challenge: [v1], Order: [v1]}
apps.foundationdb.org:
  FoundationDBBackup: [v1beta2]
  FoundationDBCluster: [v1beta2]
  FoundationDBRestore: [v1beta2]
autoscaling.k8s.io: {VerticalPodAutoscaler: [v1, v1beta2], VerticalPodAutoscalerCheckpoint: [v1, v1beta2]}
backups.cozystack.io:
  Backup: [v1alpha1]
  BackupClass: [v1alpha1]
  BackupJob: [v1alpha1]
  Plan: [v1alpha1]
  RestoreJob: [v1alpha1]
barmancloud.cnpg.io: {since: 1.6.0, ObjectStore: [v1]}
cdi.kubevirt.io: {CDI: [v1alpha1, v1beta1]}
cert-manager.io: {Certificate: [v1], CertificateRequest: [v1], ClusterIssuer: [v1], Issuer: [v1]}
clickhouse-keeper.altinity.com: {ClickHouseKeeperInstallation: [v1]}
clickhouse.altinity.com:
  ClickHouseInstallation: [v1]
  ClickHouseInstallationTemplate: [v1]
  ClickHouseOperatorConfiguration: [v1]
core.cs.sap.com: {ClusterSecret: [v1alpha1]}
core.strimzi.io: {StrimziPodSet: [v1beta2]}
cozystack.io:
  ApplicationDefinition: [v1alpha1]
  SchedulingClass: [v1alpha1]
  Workload: [v1alpha1]
  WorkloadMonitor: [v1alpha1]
dashboard.cozystack.io:
  until: 1.4.6
  Breadcrumb: [v1alpha1]
  BreadcrumbInside: [v1alpha1]
  CFOMapping: [v1alpha1]
  CustomColumnsOverride: [v1alpha1]
  CustomFormsOverride: [v1alpha1]
  CustomFormsPrefill: [v1alpha1]
  Factory: [v1alpha1]
  MarketplacePanel: [v1alpha1]
  Navigation: [v1alpha1]
  Sidebar: [v1alpha1]
  TableUriMapping: [v1alpha1]
databases.spotahome.com: {RedisFailover: [v1]}
etcd-operator.cozystack.io:
  since: 1.6.0
  EtcdCluster: [v1alpha2]
  EtcdMember: [v1alpha2]
  EtcdSnapshot: [v1alpha2]
etcd.aenix.io: {until: 1.5.4, EtcdBackup: [v1alpha1], EtcdBackupSchedule: [v1alpha1], EtcdCluster: [v1alpha1]}
external-secrets.io:
  ClusterExternalSecret: [v1beta1]
  ClusterSecretStore: [v1alpha1, v1beta1]
  ExternalSecret: [v1alpha1, v1beta1]
  PushSecret: [v1alpha1]
  SecretStore: [v1alpha1, v1beta1]
externaldns.k8s.io: {DNSEndpoint: [v1alpha1]}
frrk8s.metallb.io:
  since: 1.5.0
  BGPSessionState: [v1beta1]
  FRRConfiguration: [v1beta1]
  FRRK8sConfiguration: [v1beta1]
  FRRNodeState: [v1beta1]
gateway.cozystack.io: {since: 1.5.0, TenantGateway: [v1alpha1]}
gateway.networking.k8s.io:
  since: 1.5.0
  BackendTLSPolicy: [v1, v1alpha3]
  GRPCRoute: [v1]
  Gateway: [v1, v1beta1]
  GatewayClass: [v1, v1beta1]
  HTTPRoute: [v1, v1beta1]
  ListenerSet: [v1]
  ReferenceGrant: [v1, v1beta1]
  TCPRoute: [v1alpha2]
  TLSRoute: [v1, v1alpha2, v1alpha3]
  UDPRoute: [v1alpha2]
gateway.networking.x-k8s.io: {since: 1.5.0, XBackendTrafficPolicy: [v1alpha1], XMesh: [v1alpha1]}
generators.external-secrets.io:
  ACRAccessToken: [v1alpha1]
  ECRAuthorizationToken: [v1alpha1]
  Fake: [v1alpha1]
  GCRAccessToken: [v1alpha1]
  GithubAccessToken: [v1alpha1]
  Password: [v1alpha1]
  UUID: [v1alpha1]
  VaultDynamicSecret: [v1alpha1]
  Webhook: [v1alpha1]
grafana.integreatly.org:
  Grafana: [v1beta1]
  GrafanaAlertRuleGroup: [v1beta1]
  GrafanaContactPoint: [v1beta1]
  GrafanaDashboard: [v1beta1]
  GrafanaDatasource: [v1beta1]
  GrafanaFolder: [v1beta1]
  GrafanaNotificationPolicy: [v1beta1]
groupsnapshot.storage.k8s.io:
  VolumeGroupSnapshot: [v1alpha1]
  VolumeGroupSnapshotClass: [v1alpha1]
  VolumeGroupSnapshotContent: [v1alpha1]
internal.cozystack.io: {since: 1.7.0, TenantProjection: [v1alpha1]}
k8s.cni.cncf.io: {NetworkAttachmentDefinition: [v1]}
k8s.mariadb.com:
  Backup: [v1alpha1]
  Connection: [v1alpha1]
  Database: [v1alpha1]
  ExternalMariaDB: [v1alpha1]
  Grant: [v1alpha1]
  MariaDB: [v1alpha1]
  MaxScale: [v1alpha1]
  PhysicalBackup: [v1alpha1]
  Restore: [v1alpha1]
  SqlJob: [v1alpha1]
  User: [v1alpha1]
kafka.strimzi.io:
  Kafka: [v1beta2]
  KafkaBridge: [v1beta2]
  KafkaConnect: [v1beta2]
  KafkaConnector: [v1beta2]
  KafkaMirrorMaker: [v1beta2]
  KafkaMirrorMaker2: [v1beta2]
  KafkaNodePool: [v1beta2]
  KafkaRebalance: [v1beta2]
  KafkaTopic: [v1alpha1, v1beta1, v1beta2]
  KafkaUser: [v1alpha1, v1beta1, v1beta2]
kamaji.clastix.io: {DataStore: [v1alpha1], KubeconfigGenerator: [v1alpha1], TenantControlPlane: [v1alpha1]}
kilo.squat.ai: {Peer: [v1alpha1]}
kubeovn.io:
  IP: [v1]
  IPPool: [v1]
  IptablesDnatRule: [v1]
  IptablesEIP: [v1]
  IptablesFIPRule: [v1]
  IptablesSnatRule: [v1]
  OvnDnatRule: [v1]
  OvnEip: [v1]
  OvnFip: [v1]
  OvnSnatRule: [v1]
  ProviderNetwork: [v1]
  QoSPolicy: [v1]
  SecurityGroup: [v1]
  Subnet: [v1]
  SwitchLBRule: [v1]
  Vip: [v1]
  Vlan: [v1]
  Vpc: [v1]
  VpcDns: [v1]
  VpcEgressGateway: [v1]
  VpcNatGateway: [v1]
kubevirt.io: {KubeVirt: [v1, v1alpha3]}
metallb.io:
  BFDProfile: [v1beta1]
  BGPAdvertisement: [v1beta1]
  BGPPeer: [v1beta1, v1beta2]
  Community: [v1beta1]
  ConfigurationState: {is: [v1beta1], since: 1.5.0}
  IPAddressPool: [v1beta1]
  L2Advertisement: [v1beta1]
  ServiceBGPStatus: [v1beta1]
  ServiceL2Status: [v1beta1]
monitoring.coreos.com:
  Alertmanager: {is: [v1], since: 1.5.0}
  AlertmanagerConfig: {is: [v1alpha1], since: 1.5.0}
  PodMonitor: [v1]
  Probe: [v1]
  Prometheus: {is: [v1], since: 1.5.0}
  PrometheusAgent: {is: [v1alpha1], since: 1.5.0}
  PrometheusRule: [v1]
  ScrapeConfig: {is: [v1alpha1], since: 1.5.0}
  ServiceMonitor: [v1]
  ThanosRuler: {is: [v1], since: 1.5.0}
nfd.k8s-sigs.io: {NodeFeature: [v1alpha1], NodeFeatureGroup: [v1alpha1], NodeFeatureRule: [v1alpha1]}
nvidia.com: {ClusterPolicy: [v1], NVIDIADriver: [v1alpha1]}
objectstorage.k8s.io:
  Bucket: [v1alpha1]
  BucketAccess: [v1alpha1]
  BucketAccessClass: [v1alpha1]
  BucketClaim: [v1alpha1]
  BucketClass: [v1alpha1]
opensearch.opster.io:
  OpenSearchCluster: [v1]
  OpenSearchISMPolicy: [v1]
  OpensearchActionGroup: [v1]
  OpensearchComponentTemplate: [v1]
  OpensearchIndexTemplate: [v1]
  OpensearchRole: [v1]
  OpensearchSnapshotPolicy: [v1]
  OpensearchTenant: [v1]
  OpensearchUser: [v1]
  OpensearchUserRoleBinding: [v1]
operator.cluster.x-k8s.io:
  AddonProvider: [v1alpha2]
  BootstrapProvider: [v1alpha1, v1alpha2]
  ControlPlaneProvider: [v1alpha1, v1alpha2]
  CoreProvider: [v1alpha1, v1alpha2]
  IPAMProvider: [v1alpha2]
  InfrastructureProvider: [v1alpha1, v1alpha2]
  RuntimeExtensionProvider: [v1alpha2]
operator.victoriametrics.com:
  VLAgent: [v1]
  VLCluster: [v1]
  VLSingle: [v1]
  VLogs: [v1beta1]
  VMAgent: [v1beta1]
  VMAlert: [v1beta1]
  VMAlertmanager: [v1beta1]
  VMAlertmanagerConfig: [v1beta1]
  VMAnomaly: [v1]
  VMAuth: [v1beta1]
  VMCluster: [v1beta1]
  VMDistributed: [v1alpha1]
  VMNodeScrape: [v1beta1]
  VMPodScrape: [v1beta1]
  VMProbe: [v1beta1]
  VMRule: [v1beta1]
  VMScrapeConfig: [v1beta1]
  VMServiceScrape: [v1beta1]
  VMSingle: [v1beta1]
  VMStaticScrape: [v1beta1]
  VMUser: [v1beta1]
  VTCluster: [v1]
  VTSingle: [v1]
piraeus.io:
  LinstorCluster: [v1]
  LinstorNodeConnection: [v1]
  LinstorSatellite: [v1]
  LinstorSatelliteConfiguration: [v1]
postgresql.cnpg.io:
  Backup: [v1]
  Cluster: [v1]
  ClusterImageCatalog: [v1]
  Database: [v1]
  FailoverQuorum: [v1]
  ImageCatalog: [v1]
  Pooler: [v1]
  Publication: [v1]
  ScheduledBackup: [v1]
  Subscription: [v1]
psmdb.percona.com:
  PerconaServerMongoDB: [v1]
  PerconaServerMongoDBBackup: [v1]
  PerconaServerMongoDBRestore: [v1]
rabbitmq.com:
  Binding: [v1beta1]
  Exchange: [v1beta1]
  Federation: [v1beta1]
  OperatorPolicy: [v1beta1]
  Permission: [v1beta1]
  Policy: [v1beta1]
  Queue: [v1beta1]
  RabbitmqCluster: [v1beta1]
  SchemaReplication: [v1beta1]
  Shovel: [v1beta1]
  SuperStream: [v1alpha1]
  TopicPermission: [v1beta1]
  User: [v1beta1]
  Vhost: [v1beta1]
snapshot.storage.k8s.io:
  VolumeSnapshot: [v1, v1beta1]
  VolumeSnapshotClass: [v1, v1beta1]
  VolumeSnapshotContent: [v1, v1beta1]
strategy.backups.cozystack.io:
  Altinity: [v1alpha1]
  CNPG: [v1alpha1]
  Etcd: {is: [v1alpha1], since: 1.5.0}
  FoundationDB: [v1alpha1]
  Job: [v1alpha1]
  MariaDB: [v1alpha1]
  MongoDB: {is: [v1alpha1], since: 1.7.0}
  Velero: [v1alpha1]
tinkerbell.org: {Hardware: [v1alpha1]}
v1.edp.epam.com:
  ClusterKeycloak: [v1alpha1]
  ClusterKeycloakRealm: [v1alpha1]
  Keycloak: [v1]
  KeycloakAuthFlow: [v1]
  KeycloakClient: [v1]
  KeycloakClientScope: [v1]
  KeycloakOrganization: [v1alpha1]
  KeycloakRealm: [v1]
  KeycloakRealmComponent: [v1]
  KeycloakRealmGroup: [v1]
  KeycloakRealmIdentityProvider: [v1]
  KeycloakRealmRole: [v1]
  KeycloakRealmRoleBatch: [v1]
  KeycloakRealmUser: [v1]
velero.io:
  Backup: [v1]
  BackupRepository: [v1]
  BackupStorageLocation: [v1]
  DataDownload: [v2alpha1]
  DataUpload: [v2alpha1]
  DeleteBackupRequest: [v1]
  DownloadRequest: [v1]
  PodVolumeBackup: [v1]
  PodVolumeRestore: [v1]
  Restore: [v1]
  Schedule: [v1]
  ServerStatusRequest: [v1]
  VolumeSnapshotLocation: [v1]
