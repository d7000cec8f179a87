# The packages.
# Written by `python3 -m tools.generate cozystack`. docs/upstream.md describes the form.
# The facts come from the Cozystack project and the charts that it ships (Apache-2.0).
backup-controller:
  bundle: system
  installs: [backup-controller cozy-backup-controller]
  needs: [networking]
  serves: [backups.cozystack.io]
backupstrategy-controller:
  bundle: system
  installs: [backupstrategy-controller cozy-backup-controller]
  needs: [networking, {is: cozystack-basics, since: 1.5.2}, {is: backup-controller, since: 1.5.0},
    {is: bucket-application, since: 1.5.0}, {is: objectstorage-controller, since: 1.5.0},
    {is: velero, since: 1.5.0}]
  serves: [strategy.backups.cozystack.io]
  usesApis: {is: [apps.cozystack.io, backups.cozystack.io], since: 1.5.0}
  usesNamespaces: {is: [tenant-root], since: 1.5.0}
bootbox:
  bundle: system
  installs: [bootbox cozy-bootbox]
  needs: [networking, bootbox-application]
  serves: [tinkerbell.org]
  usesApis: [helm.toolkit.fluxcd.io]
  usesNamespaces: [tenant-root]
  when: optional
bootbox-application:
  bundle: system
  charts: [bootbox]
  follows: bootbox
  installs: [bootbox-rd cozy-system]
  needs: [networking, {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/BootBox]
  usesApis: [cozystack.io]
  when: follower
bucket-application:
  bundle: {one: [{is: iaas, until: 1.6.6}, {is: system, since: 1.7.0}]}
  charts: [bucket-system, bucket]
  installs: [bucket-rd cozy-system]
  needs: [networking, objectstorage-controller, {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/Bucket]
  usesApis: [cozystack.io]
capi-operator:
  bundle: iaas
  installs: [capi-operator cozy-cluster-api]
  needs: [networking, {is: cert-manager, since: 1.5.0}]
  serves: [operator.cluster.x-k8s.io]
  usesApis: [cert-manager.io]
capi-provider-bootstrap-kubeadm:
  bundle: iaas
  variants:
    default:
      installs: [capi-providers-bootstrap cozy-cluster-api]
      needs: [networking, capi-operator]
      usesApis: [operator.cluster.x-k8s.io]
    kubevirt:
      installs: [capi-providers-bootstrap cozy-cluster-api]
      needs: [networking, capi-operator]
      usesApis: [operator.cluster.x-k8s.io]
capi-provider-core:
  bundle: iaas
  installs: [capi-providers-core cozy-cluster-api]
  needs: [networking, capi-operator]
  usesApis: [operator.cluster.x-k8s.io]
capi-provider-cp-kamaji:
  bundle: iaas
  variants:
    default:
      installs: [capi-providers-cpprovider cozy-cluster-api]
      needs: [networking, capi-operator, kamaji]
      usesApis: [operator.cluster.x-k8s.io]
    kamaji:
      installs: [capi-providers-cpprovider cozy-cluster-api]
      needs: [networking, capi-operator, kamaji]
      usesApis: [operator.cluster.x-k8s.io]
capi-provider-infra-kubevirt:
  bundle: iaas
  variants:
    default:
      installs: [capi-providers-infraprovider cozy-cluster-api]
      needs: [networking, capi-operator, kubevirt]
      usesApis: [operator.cluster.x-k8s.io]
    kubevirt:
      installs: [capi-providers-infraprovider cozy-cluster-api]
      needs: [networking, capi-operator, kubevirt]
      usesApis: [operator.cluster.x-k8s.io]
capi-provider-infra-proxmox:
  since: 1.7.0
  bundle: iaas
  needs: [networking, capi-operator, capi-provider-ipam-in-cluster]
  unknown: [components, resources]
  when: optional
capi-provider-ipam-in-cluster:
  since: 1.7.0
  bundle: iaas
  follows: capi-provider-infra-proxmox
  needs: [networking, capi-operator]
  unknown: [components, resources]
  when: optional
cert-manager:
  bundle: system
  installs: [cert-manager-crds cozy-cert-manager, cert-manager cozy-cert-manager < cert-manager-crds,
    cert-manager-issuers cozy-cert-manager < cert-manager]
  needs: [networking, {is: gateway-api-crds, since: 1.5.0}]
  serves: [acme.cert-manager.io, cert-manager.io]
  when: core
clickhouse-application:
  bundle: paas
  charts: [clickhouse]
  installs: [clickhouse-rd cozy-system]
  needs: [clickhouse-operator, {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/ClickHouse]
  usesApis: [cozystack.io]
clickhouse-operator:
  bundle: paas
  installs: [clickhouse-operator cozy-clickhouse-operator]
  needs: [networking, prometheus-operator-crds]
  serves: [clickhouse-keeper.altinity.com, clickhouse.altinity.com]
  usesApis: [monitoring.coreos.com]
cluster-autoscaler-azure:
  installs: [cluster-autoscaler-azure cozy-cluster-autoscaler-azure]
  needs: [networking]
cluster-autoscaler-hetzner:
  installs: [cluster-autoscaler-hetzner cozy-cluster-autoscaler-hetzner]
  needs: [networking]
clustersecret-operator:
  installs: [clustersecret-operator cozy-clustersecret-operator]
  needs: [networking]
  serves: [core.cs.sap.com]
computeplane-application:
  since: 1.7.0
  bundle: iaas
  variants:
    kubevirt:
      charts: [computeplane, kubernetes]
      installs: [computeplane-rd cozy-system]
      needs: [cozystack-engine, kubernetes-application]
      serves: [apps.cozystack.io/ComputePlane]
      usesApis: [cozystack.io]
cozy-proxy: {bundle: system, installs: [cozy-proxy cozy-system], needs: [networking], when: edge}
cozystack-basics:
  bundle: system
  creates: [cozy-public, tenant-root]
  installs: [cozystack-basics cozy-system]
  needs: [tenant-application, {is: cozystack-engine, since: 1.5.0}, {is: gateway-api-crds, since: 1.5.0}]
  usesApis:
    -
      one: [{is: apps.cozystack.io, since: 1.5.0, until: 1.5.3},
        {is: apps.cozystack.io, since: 1.6.0, until: 1.6.0}]
    -
      one: [{is: gateway.networking.k8s.io, since: 1.5.0, until: 1.5.3},
        {is: gateway.networking.k8s.io, since: 1.6.0, until: 1.6.0}]
    - helm.toolkit.fluxcd.io
  usesNamespaces: [cozy-monitoring]
  when: core
cozystack-engine:
  bundle: system
  variants:
    default:
      installs: [application-definition-crd cozy-system,
        cozystack-controller cozy-system < application-definition-crd,
        cozystack-api cozy-system < cozystack-controller application-definition-crd,
        lineage-controller-webhook cozy-system < cozystack-controller application-definition-crd,
        dashboard cozy-dashboard < cozystack-api cozystack-controller application-definition-crd]
      needs: [networking, {is: cert-manager, since: 1.5.0}]
      serves: [apps.cozystack.io, core.cozystack.io, cozystack.io, {is: dashboard.cozystack.io, until: 1.4.6},
        {is: gateway.cozystack.io, since: 1.5.0}, {is: internal.cozystack.io, since: 1.7.0},
        {is: sdn.cozystack.io, since: 1.6.0}]
      usesApis: [cert-manager.io]
    oidc:
      installs:
        - application-definition-crd cozy-system
        - cozystack-controller cozy-system < application-definition-crd
        - cozystack-api cozy-system < cozystack-controller application-definition-crd
        - lineage-controller-webhook cozy-system < cozystack-controller application-definition-crd
        - dashboard cozy-dashboard < cozystack-api cozystack-controller keycloak-configure application-definition-crd
        - keycloak-configure cozy-keycloak
      needs: [networking, {is: cert-manager, since: 1.5.0}, keycloak, keycloak-operator]
      serves: [apps.cozystack.io, core.cozystack.io, cozystack.io, {is: dashboard.cozystack.io, until: 1.4.6},
        {is: gateway.cozystack.io, since: 1.5.0}, {is: internal.cozystack.io, since: 1.7.0},
        {is: sdn.cozystack.io, since: 1.6.0}]
      usesApis: [cert-manager.io, v1.edp.epam.com]
  when: core
cozystack-scheduler:
  bundle: system
  variants:
    default: {installs: [cozystack-scheduler kube-system], serves: [cozystack.io]}
    linstor: {installs: [cozystack-scheduler kube-system], needs: [linstor-scheduler], serves: [cozystack.io]}
  when: network
etcd-application:
  bundle: system
  charts: [etcd]
  installs: [etcd-rd cozy-system]
  needs: [networking, {is: etcd-operator, since: 1.7.0}, {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/Etcd]
  usesApis: [cozystack.io]
etcd-operator:
  bundle: system
  installs: [{is: etcd-operator cozy-etcd-operator, until: 1.5.4},
    {is: etcd-operator-crds cozy-etcd-operator, since: 1.6.0},
    {is: etcd-operator cozy-etcd-operator < etcd-operator-crds, since: 1.6.0}]
  needs: [networking, cert-manager, vertical-pod-autoscaler]
  serves: [{is: etcd.aenix.io, until: 1.5.4}, {is: etcd-operator.cozystack.io, since: 1.6.0}]
  usesApis: [autoscaling.k8s.io, {is: cert-manager.io, until: 1.5.4},
    {is: operator.victoriametrics.com, since: 1.6.0}]
external-dns:
  bundle: system
  installs: [external-dns cozy-external-dns]
  needs: [networking]
  serves: [externaldns.k8s.io]
  when: optional
external-dns-application:
  bundle: system
  charts: [external-dns-system, external-dns]
  installs: [external-dns-rd cozy-system]
  needs: [networking, {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/ExternalDNS]
  usesApis: [cozystack.io]
  when: optional
external-secrets-operator:
  bundle: system
  installs: [external-secrets-operator cozy-external-secrets-operator]
  needs: [networking]
  serves: [external-secrets.io, generators.external-secrets.io]
  when: optional
flux-plunger:
  bundle: system
  installs: [flux-plunger cozy-fluxcd]
  needs: [cert-manager, cozystack-engine]
  when: core
flux-shard-operator:
  since: 1.5.0
  bundle: system
  installs: [flux-shard-operator cozy-fluxcd]
  needs: [cert-manager, cozystack-engine]
  usesApis: [cert-manager.io]
  when: core
forklift: {since: 1.7.0, bundle: iaas, unknown: [edges, components, resources], when: optional}
forklift-operator: {since: 1.7.0, bundle: iaas, unknown: [edges, components, resources], when: optional}
foundationdb-application:
  bundle: paas
  charts: [foundationdb]
  installs: [foundationdb-rd cozy-system]
  needs: [networking, foundationdb-operator, {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/FoundationDB]
  usesApis: [cozystack.io]
foundationdb-operator:
  bundle: paas
  installs: [foundationdb-operator cozy-foundationdb-operator]
  needs: [networking, cert-manager]
  serves: [apps.foundationdb.org]
gateway-api-crds:
  since: 1.5.0
  bundle: system
  installs: [gateway-api-crds cozy-gateway-api]
  serves: [gateway.networking.k8s.io, gateway.networking.x-k8s.io]
  when: core
gateway-application:
  since: 1.5.0
  bundle: system
  charts: [gateway]
  needs: [gateway-api-crds, cert-manager, cozystack-engine]
  when: core
goldpinger:
  bundle: system
  installs: [goldpinger cozy-goldpinger]
  needs: [networking, prometheus-operator-crds]
  usesApis: [monitoring.coreos.com]
gpu-operator:
  bundle: iaas
  variants:
    container:
      since: 1.5.0
      installs: [gpu-operator cozy-gpu-operator]
      needs: [networking]
      serves: [nfd.k8s-sigs.io, nvidia.com]
    default:
      installs: [gpu-operator cozy-gpu-operator]
      needs: [networking]
      serves: [nfd.k8s-sigs.io, nvidia.com]
    vgpu:
      installs: [gpu-operator cozy-gpu-operator]
      needs: [networking]
      serves: [nfd.k8s-sigs.io, nvidia.com]
  when: optional
grafana-operator:
  bundle: system
  installs: [grafana-operator cozy-grafana-operator]
  needs: [networking]
  serves: [grafana.integreatly.org]
hami: {bundle: iaas, installs: [hami cozy-hami], needs: [gpu-operator], when: optional}
harbor-application:
  bundle: paas
  charts: [harbor-system, harbor]
  installs: [harbor-rd cozy-system]
  needs: [networking, postgres-operator, redis-operator, objectstorage-controller,
    {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/Harbor]
  usesApis: [cozystack.io]
hetzner-robotlb:
  bundle: system
  installs: [hetzner-robotlb cozy-hetzner-robotlb robotlb]
  needs: [networking]
  when: optional
http-cache-application:
  until: 1.6.6
  bundle: naas
  charts: [http-cache]
  installs: [http-cache-rd cozy-system]
  needs: [networking, {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/HTTPCache]
  usesApis: [cozystack.io]
info-application:
  bundle: system
  charts: [info]
  installs: [info-rd cozy-system]
  needs: [networking, {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/Info]
  usesApis: [cozystack.io]
  when: core
ingress-application:
  bundle: system
  charts: [ingress-system, ingress]
  installs: [ingress-rd cozy-system]
  needs: [networking, {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/Ingress]
  usesApis: [cozystack.io]
  when: core
ingress-nginx:
  installs: [ingress-nginx cozy-ingress-nginx]
  needs: [networking, prometheus-operator-crds, {is: cert-manager, since: 1.5.0}]
  usesApis: [cert-manager.io]
kafka-application:
  bundle: paas
  charts: [kafka]
  installs: [kafka-rd cozy-system]
  needs: [networking, kafka-operator, {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/Kafka]
  usesApis: [cozystack.io]
kafka-operator:
  bundle: paas
  installs: [kafka-operator cozy-kafka-operator]
  needs: [networking, prometheus-operator-crds]
  serves: [core.strimzi.io, kafka.strimzi.io]
kamaji:
  bundle: iaas
  installs: [kamaji cozy-kamaji]
  needs: [networking, {is: cert-manager, since: 1.5.0}]
  serves: [kamaji.clastix.io]
  usesApis: [cert-manager.io]
keda:
  since: 1.7.0
  bundle: system
  installs: [keda cozy-keda]
  needs: [networking, prometheus-operator-crds]
  unknown: [resources]
  when: optional
keycloak:
  bundle: system
  installs: [keycloak cozy-keycloak]
  needs: [networking, postgres-operator]
  usesApis: [postgresql.cnpg.io]
  when: oidc
keycloak-operator:
  bundle: system
  installs: [keycloak-operator cozy-keycloak]
  needs: [networking, keycloak]
  serves: [v1.edp.epam.com]
  usesApis: [cert-manager.io]
  when: oidc
kubeovn-plunger:
  bundle: system
  installs: [kubeovn-plunger cozy-kubeovn]
  needs: [cert-manager, networking, victoria-metrics-operator]
  usesApis: [operator.victoriametrics.com]
  when: kubeovn
kubeovn-webhook:
  bundle: system
  installs: [kubeovn-webhook cozy-kubeovn]
  needs: [cert-manager]
  usesApis: [cert-manager.io]
  when: kubeovn
kubernetes-application:
  bundle: iaas
  variants:
    kubevirt:
      charts: [kubernetes-ingress-nginx, kubernetes-cert-manager-crds, kubernetes-volumesnapshot-crd,
        kubernetes-velero, kubernetes-gateway-api-crds, kubernetes-victoria-metrics-operator,
        kubernetes-kubevirt-csi-node, kubernetes-vertical-pod-autoscaler-crds, kubernetes-coredns,
        kubernetes-cert-manager, {is: kubernetes-fluxcd-operator, until: 1.6.6},
        {is: kubernetes-fluxcd, until: 1.6.6}, kubernetes-monitoring-agents, kubernetes-cilium,
        kubernetes-gpu-operator, kubernetes-hami, kubernetes-vertical-pod-autoscaler,
        kubernetes-prometheus-operator-crds, kubernetes-metrics-server, kubernetes-ouroboros, kubernetes]
      installs: [kubernetes-rd cozy-system]
      needs: [networking, capi-operator, capi-provider-bootstrap-kubeadm, capi-provider-core,
        capi-provider-cp-kamaji, capi-provider-infra-kubevirt, {is: cozystack-engine, since: 1.6.0}]
      serves: [apps.cozystack.io/Kubernetes]
      usesApis: [cozystack.io]
kubernetes-nodes-application:
  since: 1.6.0
  bundle: {one: [{is: iaas, until: 1.6.0}, {is: iaas, since: 1.7.0}]}
  variants:
    kubevirt:
      charts: [kubernetes-nodes]
      installs: [kubernetes-nodes-rd cozy-system]
      needs: [networking, capi-operator, capi-provider-bootstrap-kubeadm, capi-provider-core,
        capi-provider-cp-kamaji, capi-provider-infra-kubevirt, cozystack-engine]
      serves: [apps.cozystack.io/KubernetesNodes]
      usesApis: [cozystack.io]
kubernetes-worker-image:
  since: 1.7.0
  bundle: iaas
  needs: [networking, kubevirt-cdi]
  unknown: [components, resources]
  when: optional
kuberture:
  since: 1.5.0
  bundle: system
  installs: [kuberture cozy-kuberture]
  needs: [networking, prometheus-operator-crds]
  unknown: [resources]
  when: optional
kubevirt:
  bundle: iaas
  installs: [kubevirt-operator cozy-kubevirt, kubevirt cozy-kubevirt < kubevirt-operator,
    kubevirt-instancetypes cozy-kubevirt < kubevirt-operator kubevirt]
  needs: [networking, prometheus-operator-crds]
  serves: [kubevirt.io]
  usesApis: [instancetype.kubevirt.io, monitoring.coreos.com]
kubevirt-cdi:
  bundle: iaas
  installs: [kubevirt-cdi-operator cozy-kubevirt-cdi, kubevirt-cdi cozy-kubevirt-cdi < kubevirt-cdi-operator]
  needs: [networking, {is: cozystack-basics, since: 1.6.0}]
  serves: [cdi.kubevirt.io]
  usesNamespaces: [cozy-public]
linstor:
  bundle: system
  installs: [piraeus-operator-crds cozy-linstor, piraeus-operator cozy-linstor < piraeus-operator-crds,
    linstor cozy-linstor < piraeus-operator]
  needs: [networking, cert-manager, victoria-metrics-operator, reloader, snapshot-controller]
  serves: [piraeus.io]
  usesApis: [cert-manager.io, cilium.io, snapshot.storage.k8s.io]
  when: storage
linstor-gui: {bundle: system, installs: [linstor-gui cozy-linstor], needs: [linstor], when: optional}
linstor-scheduler:
  bundle: system
  installs: [linstor-scheduler cozy-linstor]
  needs: [linstor, cert-manager]
  usesApis: [cert-manager.io]
  when: storage
local-ccm: {installs: [local-ccm cozy-local-ccm], needs: [networking]}
local-storage:
  since: 1.7.0
  bundle: system
  installs: [local-storage cozy-local-storage]
  needs: [networking]
  unknown: [resources]
  when: optional
mariadb-application:
  bundle: paas
  charts: [mariadb]
  installs: [mariadb-rd cozy-system]
  needs: [networking, mariadb-operator, {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/MariaDB]
  usesApis: [cozystack.io]
mariadb-operator:
  bundle: paas
  installs: [mariadb-operator cozy-mariadb-operator]
  needs: [networking, prometheus-operator-crds, cert-manager]
  serves: [k8s.mariadb.com]
  usesApis: [monitoring.coreos.com]
metallb:
  bundle: system
  installs: [metallb cozy-metallb]
  needs: [networking]
  serves: [{is: frrk8s.metallb.io, since: 1.5.0}, metallb.io]
  when: edge
metrics-server:
  bundle: system
  installs: [metrics-server cozy-monitoring]
  needs: [networking, prometheus-operator-crds]
  serves: [metrics.k8s.io]
  usesApis: [monitoring.coreos.com]
migration-controller: {since: 1.7.0, bundle: iaas, unknown: [edges, components, resources], when: optional}
mongodb-application:
  bundle: paas
  charts: [mongodb]
  installs: [mongodb-rd cozy-system]
  needs: [networking, {is: cozystack-engine, since: 1.6.0}, {is: mongodb-operator, since: 1.7.0}]
  serves: [apps.cozystack.io/MongoDB]
  usesApis: [cozystack.io]
mongodb-operator:
  bundle: paas
  installs: [mongodb-operator cozy-mongodb-operator]
  needs: [networking, prometheus-operator-crds, cert-manager]
  serves: [psmdb.percona.com]
monitoring:
  charts: [vertical-pod-autoscaler, postgres-operator, grafana-operator, victoria-metrics-operator,
    prometheus-operator-crds]
  installs: [monitoring cozy-monitoring]
  needs: [vertical-pod-autoscaler, networking, postgres-operator, grafana-operator, victoria-metrics-operator,
    prometheus-operator-crds]
  unknown: [resources]
monitoring-agents:
  bundle: system
  installs: [monitoring-agents cozy-monitoring]
  needs: [networking, metrics-server, victoria-metrics-operator, vertical-pod-autoscaler]
  usesApis: [autoscaling.k8s.io, operator.victoriametrics.com]
  usesNamespaces: [cozy-victoria-metrics-operator]
monitoring-application:
  bundle: system
  charts: {is: [monitoring-system, monitoring], until: 1.5.4}
  installs: {is: [monitoring-rd cozy-system], until: 1.5.4}
  needs: {is: [networking, postgres-operator, grafana-operator, victoria-metrics-operator], until: 1.5.4}
  serves: {is: [apps.cozystack.io/Monitoring], until: 1.5.4}
  usesApis: {is: [cozystack.io], until: 1.5.4}
  variants:
    since: 1.6.0
    default:
      charts: [monitoring-system, monitoring]
      installs: [monitoring-rd cozy-system]
      needs: [networking, postgres-operator, grafana-operator, victoria-metrics-operator, cozystack-engine]
      serves: [apps.cozystack.io/Monitoring]
      usesApis: [cozystack.io]
    oidc:
      charts: [monitoring-system, monitoring]
      installs: [monitoring-rd cozy-system]
      needs: [networking, postgres-operator, grafana-operator, victoria-metrics-operator, cozystack-engine,
        keycloak-operator]
      serves: [apps.cozystack.io/Monitoring]
      usesApis: [cozystack.io]
multus:
  bundle: system
  installs: [multus cozy-multus]
  needs: [networking]
  serves: [k8s.cni.cncf.io]
  when: edge
nats-application:
  bundle: paas
  charts: [nats-system, nats]
  installs: [nats-rd cozy-system]
  needs: [networking, {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/NATS]
  usesApis: [cozystack.io]
networking:
  bundle: system
  variants:
    cilium:
      creates: [cilium-secrets]
      installs: [cilium cozy-cilium, cilium-networkpolicy cozy-cilium < cilium]
      needs: {is: [gateway-api-crds], since: 1.5.0}
      usesApis: [cilium.io]
    cilium-generic:
      creates: [cilium-secrets]
      installs: [cilium cozy-cilium, cilium-networkpolicy cozy-cilium < cilium]
      needs: {is: [gateway-api-crds], since: 1.5.0}
      usesApis: [cilium.io]
    cilium-kilo:
      creates: [cilium-secrets]
      installs: [cilium cozy-cilium, kilo cozy-kilo < cilium]
      needs: {is: [gateway-api-crds], since: 1.5.0}
      serves: [kilo.squat.ai]
    kubeovn-cilium:
      creates: [cilium-secrets]
      installs: [cilium cozy-cilium, cilium-networkpolicy cozy-cilium < cilium, kubeovn cozy-kubeovn < cilium]
      needs: {is: [gateway-api-crds], since: 1.5.0}
      serves: [kubeovn.io]
      usesApis: [cilium.io]
    kubeovn-cilium-generic:
      creates: [cilium-secrets]
      installs: [cilium cozy-cilium, cilium-networkpolicy cozy-cilium < cilium, kubeovn cozy-kubeovn < cilium]
      needs: {is: [gateway-api-crds], since: 1.5.0}
      serves: [kubeovn.io]
      usesApis: [cilium.io]
    noop: {}
  when: network
nfs-driver: {bundle: system, installs: [nfs-driver cozy-nfs-driver], needs: [networking], when: optional}
objectstorage-controller:
  bundle: system
  creates: [container-object-storage-system]
  installs: [objectstorage-controller cozy-objectstorage-controller]
  needs: [networking]
  serves: [objectstorage.k8s.io]
  when: core
openbao-application:
  bundle: paas
  charts: [openbao-system, openbao]
  installs: [openbao-rd cozy-system]
  needs: [networking, {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/OpenBAO]
  usesApis: [cozystack.io]
opensearch-application:
  bundle: {is: paas, since: 1.4.2}
  charts: [opensearch]
  installs: [opensearch-rd cozy-system]
  needs: [networking, opensearch-operator, {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/OpenSearch]
  usesApis: [cozystack.io]
opensearch-operator:
  bundle: {is: paas, since: 1.4.2}
  installs: [opensearch-operator cozy-opensearch-operator]
  needs: [networking, prometheus-operator-crds]
  serves: [opensearch.opster.io]
ouroboros:
  bundle: system
  installs: [ouroboros cozy-ouroboros]
  needs: [networking, ingress-application]
  when: proxy
postgres-application:
  bundle: paas
  charts: [postgres]
  installs: [postgres-rd cozy-system]
  needs: [networking, postgres-operator, {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/Postgres]
  usesApis: [cozystack.io]
postgres-operator:
  bundle: system
  installs: [postgres-operator cozy-postgres-operator]
  needs: [networking, prometheus-operator-crds, cert-manager]
  serves: [{is: barmancloud.cnpg.io, since: 1.6.0}, postgresql.cnpg.io]
  usesApis: [{is: cert-manager.io, since: 1.6.0}, monitoring.coreos.com]
  when: database
prometheus-operator-crds:
  bundle: system
  installs: [prometheus-operator-crds cozy-victoria-metrics-operator]
  serves: [monitoring.coreos.com]
  when: core
qdrant-application:
  bundle: paas
  charts: [qdrant-system, qdrant]
  installs: [qdrant-rd cozy-system]
  needs: [networking, {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/Qdrant]
  usesApis: [cozystack.io]
rabbitmq-application:
  bundle: paas
  charts: [rabbitmq]
  installs: [rabbitmq-rd cozy-system]
  needs: [networking, rabbitmq-operator, {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/RabbitMQ]
  usesApis: [cozystack.io]
rabbitmq-operator:
  bundle: paas
  installs: [rabbitmq-operator cozy-rabbitmq-operator]
  needs: [networking, {is: cert-manager, since: 1.5.0}]
  serves: [rabbitmq.com]
  usesApis: [cert-manager.io]
redis-application:
  bundle: paas
  charts: [redis]
  installs: [redis-rd cozy-system]
  needs: [networking, redis-operator, {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/Redis]
  usesApis: [cozystack.io]
redis-operator:
  bundle: paas
  installs: [redis-operator cozy-redis-operator]
  needs: [networking]
  serves: [databases.spotahome.com]
reloader: {bundle: system, installs: [reloader cozy-reloader], needs: [networking], when: storage}
seaweedfs-application:
  bundle: system
  charts: [{is: seaweedfs-db, since: 1.5.0}, seaweedfs-system, seaweedfs]
  installs: [seaweedfs-rd cozy-system]
  needs: [networking, {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/SeaweedFS]
  usesApis: [cozystack.io]
securitygroup-controller:
  since: 1.6.0
  bundle: system
  installs: [securitygroup-controller cozy-securitygroup-controller]
  needs: [networking]
  when: storage
snapshot-controller:
  bundle: system
  installs: [snapshot-controller cozy-snapshot-controller]
  needs: [networking, cert-manager]
  serves: [groupsnapshot.storage.k8s.io, snapshot.storage.k8s.io]
  usesApis: [cert-manager.io]
  when: storage
talos-log-collector:
  since: 1.7.0
  bundle: system
  needs: [networking]
  unknown: [components, resources]
  when: optional
tcp-balancer-application:
  bundle: naas
  charts: [tcp-balancer]
  installs: [tcp-balancer-rd cozy-system]
  needs: [networking, {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/TCPBalancer]
  usesApis: [cozystack.io]
telepresence:
  bundle: system
  installs: [telepresence cozy-telepresence traffic-manager]
  needs: [networking]
  when: optional
tenant-application:
  bundle: system
  charts: {is: [tenant], until: 1.6.6}
  installs: {is: [tenant-rd cozy-system], until: 1.6.6}
  needs:
    one:
      - [networking, ingress-application, {is: gateway-application, since: 1.5.0}, seaweedfs-application,
        info-application, monitoring-application, etcd-application, {is: cozystack-engine, since: 1.6.0}]
    until: 1.6.6
  serves: {is: [apps.cozystack.io/Tenant], until: 1.6.6}
  usesApis: {is: [cozystack.io], until: 1.6.6}
  variants:
    since: 1.7.0
    default:
      charts: [tenant]
      installs: [tenant-rd cozy-system]
      needs: [networking, ingress-application, gateway-application, seaweedfs-application, info-application,
        monitoring-application, etcd-application, cozystack-engine]
      serves: [apps.cozystack.io/Tenant]
      usesApis: [cozystack.io]
    slim:
      charts: [tenant]
      installs: [tenant-rd cozy-system]
      needs: [networking, ingress-application, gateway-application, info-application, cozystack-engine]
      serves: [apps.cozystack.io/Tenant]
      usesApis: [cozystack.io]
  when: core
valkey-application:
  since: 1.7.0
  bundle: paas
  charts: [valkey]
  installs: [valkey-rd cozy-system]
  needs: [networking, redis-operator, cozystack-engine]
  serves: [apps.cozystack.io/Valkey]
  usesApis: [cozystack.io]
velero:
  bundle: system
  installs: [velero cozy-velero]
  needs: [networking, monitoring-agents]
  serves: [velero.io]
  when: {is: optional, until: 1.4.6}
vertical-pod-autoscaler:
  bundle: system
  charts: [vpa-for-vpa]
  creates: [cozy-vpa-for-vpa]
  installs: [vertical-pod-autoscaler-crds cozy-vertical-pod-autoscaler,
    vertical-pod-autoscaler cozy-vertical-pod-autoscaler < vertical-pod-autoscaler-crds]
  needs: [networking, {is: cert-manager, since: 1.6.0}]
  serves: [autoscaling.k8s.io]
  usesApis: [{is: cert-manager.io, since: 1.6.0}, helm.toolkit.fluxcd.io]
victoria-metrics-operator:
  bundle: system
  installs: [victoria-metrics-operator cozy-victoria-metrics-operator]
  needs: [networking, cert-manager]
  serves: [operator.victoriametrics.com]
  when: core
virtualprivatecloud-application:
  bundle: iaas
  variants:
    kubevirt:
      charts: [virtualprivatecloud]
      installs: [virtualprivatecloud-rd cozy-system]
      needs: [networking, multus, {is: cozystack-engine, since: 1.6.0}]
      serves: [apps.cozystack.io/VirtualPrivateCloud]
      usesApis: [cozystack.io]
vm-default-images:
  bundle: iaas
  installs: [vm-default-images cozy-system]
  needs: [networking, kubevirt-cdi]
  usesApis: [cdi.kubevirt.io]
  usesNamespaces: [cozy-public]
  when: optional
vm-disk-application:
  bundle: iaas
  variants:
    kubevirt:
      charts: [vm-disk]
      installs: [vm-disk-rd cozy-system]
      needs: [networking, kubevirt-cdi, {is: cozystack-engine, since: 1.6.0}]
      serves: [apps.cozystack.io/VMDisk]
      usesApis: [cozystack.io]
vm-instance-application:
  bundle: iaas
  variants:
    kubevirt:
      charts: [vm-instance]
      installs: [vm-instance-rd cozy-system]
      needs: [networking, kubevirt, {is: cozystack-engine, since: 1.6.0}]
      serves: [apps.cozystack.io/VMInstance]
      usesApis: [cozystack.io]
vpn-application:
  bundle: naas
  charts: [vpn]
  installs: [vpn-rd cozy-system]
  needs: [networking, {is: cozystack-engine, since: 1.6.0}]
  serves: [apps.cozystack.io/VPN]
  usesApis: [cozystack.io]
