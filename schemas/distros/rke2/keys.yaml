# The keys of RKE2's config.yaml by role and type, from RKE2's source (pkg/cli/cmds) of August 2026.
server:
  string: [advertise-address, agent-token, agent-token-file, cluster-domain,
    cluster-reset-restore-path, datastore-cafile, datastore-certfile, datastore-endpoint,
    datastore-keyfile, egress-selector-mode, etcd-s3-access-key, etcd-s3-bucket,
    etcd-s3-bucket-lookup-type, etcd-s3-config-secret, etcd-s3-endpoint, etcd-s3-endpoint-ca,
    etcd-s3-folder, etcd-s3-proxy, etcd-s3-region, etcd-s3-secret-key, etcd-s3-session-token,
    etcd-s3-timeout, etcd-snapshot-dir, etcd-snapshot-name, etcd-snapshot-reconcile-interval,
    etcd-snapshot-schedule-cron, helm-job-image, secrets-encryption-provider,
    service-node-port-range, servicelb-namespace, write-kubeconfig, write-kubeconfig-group,
    write-kubeconfig-mode, write-kubeconfig-name]
  boolean: [cluster-reset, disable-agent, disable-apiserver, disable-cloud-controller,
    disable-controller-manager, disable-etcd, disable-kube-proxy, disable-scheduler,
    embedded-registry, enable-servicelb, etcd-disable-snapshots, etcd-expose-metrics, etcd-s3,
    etcd-s3-insecure, etcd-s3-skip-ssl-verify, etcd-snapshot-compress, prime, secrets-encryption,
    supervisor-metrics, tls-san-security]
  number: [etcd-s3-retention, etcd-snapshot-retention]
  list: [cluster-cidr, cluster-dns, cni, disable, etcd-arg, helm-controller-arg, ingress-controller,
    kube-apiserver-arg, kube-cloud-controller-manager-arg, kube-controller-manager-arg,
    kube-scheduler-arg, service-cidr, tls-san]
both:
  string: [audit-policy-file, bind-address, cloud-controller-manager-image, cloud-provider-config,
    cloud-provider-name, config, container-runtime-endpoint, data-dir, default-runtime, etcd-image,
    image-credential-provider-bin-dir, image-credential-provider-config, kube-apiserver-image,
    kube-controller-manager-image, kube-proxy-image, kube-scheduler-image, kubelet-path, log,
    node-name, pause-image, pod-security-admission-config-file, private-registry, profile,
    resolv-conf, runtime-image, server, snapshotter, system-default-registry, token, token-file,
    vmodule]
  boolean: [alsologtostderr, debug, disable-default-registry-endpoint, enable-pprof,
    node-name-from-cloud-provider-metadata, nonroot-devices, protect-kernel-defaults, selinux,
    with-node-id]
  number: [lb-server-port, v]
  list: [airgap-extra-registry, cloud-controller-manager-extra-env,
    cloud-controller-manager-extra-mount, control-plane-probe-configuration,
    control-plane-resource-limits, control-plane-resource-requests, etcd-extra-env,
    etcd-extra-mount, kube-apiserver-extra-env, kube-apiserver-extra-mount,
    kube-controller-manager-extra-env, kube-controller-manager-extra-mount, kube-proxy-arg,
    kube-proxy-extra-env, kube-proxy-extra-mount, kube-scheduler-extra-env,
    kube-scheduler-extra-mount, kubelet-arg, node-external-dns, node-external-ip, node-internal-dns,
    node-ip, node-label, node-taint]

# A server whose value differs from the first one's is refused, or misbehaves.
critical: [agent-token, cluster-cidr, cluster-dns, cluster-domain, cni, disable,
  disable-cloud-controller, disable-kube-proxy, egress-selector-mode, embedded-registry,
  enable-servicelb, ingress-controller, secrets-encryption, secrets-encryption-provider,
  service-cidr, supervisor-metrics]
removed: [cluster-secret, disable-selinux, no-deploy, no-flannel]
# Keys of k3s that RKE2 does not take.
dropped: [advertise-port, apiserver-bind-address, apiserver-port, cluster-init,
  default-local-storage-path, disable-apiserver-lb, disable-helm-controller, disable-network-policy,
  docker, flannel-backend, flannel-cni-conf, flannel-conf, flannel-external-ip, flannel-iface,
  flannel-ipv6-masq, https-listen-port, image-service-endpoint, kine-tls, kube-cloud-controller-arg,
  kube-controller-arg, prefer-bundled-bin, rootless, supervisor-port, vpn-auth, vpn-auth-file]
# What `disable` is meant for.
components: [rke2-coredns, rke2-ingress-nginx, rke2-traefik, rke2-traefik-crd, rke2-metrics-server,
  rke2-snapshot-controller, rke2-snapshot-controller-crd, rke2-snapshot-validation-webhook,
  rke2-security-responder, rke2-runtimeclasses, rke2-canal, rke2-calico, rke2-calico-crd,
  rke2-cilium, rke2-flannel, rke2-multus]
strictAgents: false
