# The keys of k3s's config.yaml by role and type, from k3s's source up to autumn 2025.
server:
  string: [advertise-address, agent-token, agent-token-file, cluster-domain,
    cluster-reset-restore-path, datastore-cafile, datastore-certfile, datastore-endpoint,
    datastore-keyfile, default-local-storage-path, egress-selector-mode, etcd-s3-access-key,
    etcd-s3-bucket, etcd-s3-bucket-lookup-type, etcd-s3-config-secret, etcd-s3-endpoint,
    etcd-s3-endpoint-ca, etcd-s3-folder, etcd-s3-proxy, etcd-s3-region, etcd-s3-secret-key,
    etcd-s3-session-token, etcd-s3-timeout, etcd-snapshot-dir, etcd-snapshot-name,
    etcd-snapshot-reconcile-interval, etcd-snapshot-schedule-cron, flannel-backend, helm-job-image,
    secrets-encryption-provider, service-node-port-range, servicelb-namespace,
    system-default-registry, write-kubeconfig, write-kubeconfig-group, write-kubeconfig-mode]
  boolean: [cluster-init, cluster-reset, disable-agent, disable-apiserver, disable-cloud-controller,
    disable-controller-manager, disable-etcd, disable-helm-controller, disable-kube-proxy,
    disable-network-policy, disable-scheduler, embedded-registry, etcd-disable-snapshots,
    etcd-expose-metrics, etcd-s3, etcd-s3-insecure, etcd-s3-skip-ssl-verify, etcd-snapshot-compress,
    flannel-external-ip, flannel-ipv6-masq, kine-tls, secrets-encryption, supervisor-metrics,
    tls-san-security]
  number: [advertise-port, etcd-s3-retention, etcd-snapshot-retention, https-listen-port]
  list: [cluster-cidr, cluster-dns, disable, etcd-arg, kube-apiserver-arg,
    kube-cloud-controller-arg, kube-cloud-controller-manager-arg, kube-controller-arg,
    kube-controller-manager-arg, kube-scheduler-arg, service-cidr, tls-san]
agent:
  boolean: [disable-apiserver-lb]
both:
  string: [bind-address, config, container-runtime-endpoint, data-dir, default-runtime,
    flannel-cni-conf, flannel-conf, flannel-iface, image-credential-provider-bin-dir,
    image-credential-provider-config, image-service-endpoint, log, node-name, pause-image,
    private-registry, resolv-conf, server, snapshotter, token, token-file, vmodule, vpn-auth,
    vpn-auth-file]
  boolean: [alsologtostderr, debug, disable-default-registry-endpoint, docker, enable-pprof,
    nonroot-devices, prefer-bundled-bin, protect-kernel-defaults, rootless, selinux, with-node-id]
  number: [lb-server-port, v]
  list: [airgap-extra-registry, kube-proxy-arg, kubelet-arg, node-external-dns, node-external-ip,
    node-internal-dns, node-ip, node-label, node-taint]

# A server whose value differs from the first one's is refused, or misbehaves.
critical: [agent-token, cluster-cidr, cluster-dns, cluster-domain, disable,
  disable-cloud-controller, disable-helm-controller, disable-kube-proxy, disable-network-policy,
  egress-selector-mode, embedded-registry, flannel-backend, flannel-external-ip, flannel-ipv6-masq,
  secrets-encryption, secrets-encryption-provider, service-cidr, supervisor-metrics]
removed: [cluster-secret, disable-selinux, no-deploy, no-flannel]
# What `disable` is meant for.
components: [coredns, servicelb, traefik, local-storage, metrics-server, runtimes]
strictAgents: true
