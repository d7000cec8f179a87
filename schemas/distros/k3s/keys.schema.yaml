# The keys that a server and an agent of k3s take, from RKE2's source (Apache-2.0).
# Written by `python3 -m tools.generate k3s`. Their types are in ../rancher/values.schema.yaml.
versions: ["1.23", "1.24", "1.25", "1.26", "1.27", "1.28", "1.29", "1.30", "1.31", "1.32", "1.33", "1.34",
  "1.35", "1.36"]
$defs:
  server:
    type: object
    additionalProperties: false
    properties:
      advertise-address: {}
      advertise-port: {}
      agent-token: {}
      agent-token-file: {}
      airgap-extra-registry: {}
      alsologtostderr: {}
      apiserver-bind-address: {since: "1.29"}
      apiserver-port: {since: "1.29"}
      bind-address: {}
      cluster-cidr: {}
      cluster-dns: {}
      cluster-domain: {}
      cluster-init: {}
      cluster-reset: {}
      cluster-reset-restore-path: {}
      cluster-secret: {until: "1.25"}
      config: {}
      container-runtime-endpoint: {}
      data-dir: {}
      datastore-cafile: {}
      datastore-certfile: {}
      datastore-endpoint: {}
      datastore-keyfile: {}
      debug: {}
      default-local-storage-path: {}
      default-runtime: {since: "1.26"}
      disable: {}
      disable-agent: {}
      disable-apiserver: {}
      disable-cloud-controller: {}
      disable-controller-manager: {}
      disable-default-registry-endpoint: {since: "1.26"}
      disable-etcd: {}
      disable-helm-controller: {}
      disable-kube-proxy: {}
      disable-network-policy: {}
      disable-scheduler: {}
      disable-selinux: {until: "1.25"}
      docker: {}
      egress-selector-mode: {}
      embedded-registry: {since: "1.26"}
      enable-pprof: {}
      etcd-arg: {}
      etcd-disable-snapshots: {}
      etcd-expose-metrics: {}
      etcd-s3: {}
      etcd-s3-access-key: {}
      etcd-s3-bucket: {}
      etcd-s3-bucket-lookup-type: {since: "1.30"}
      etcd-s3-config-secret: {since: "1.27"}
      etcd-s3-endpoint: {}
      etcd-s3-endpoint-ca: {}
      etcd-s3-folder: {}
      etcd-s3-insecure: {}
      etcd-s3-proxy: {since: "1.27"}
      etcd-s3-region: {}
      etcd-s3-retention: {since: "1.31"}
      etcd-s3-secret-key: {}
      etcd-s3-session-token: {since: "1.29"}
      etcd-s3-skip-ssl-verify: {}
      etcd-s3-timeout: {}
      etcd-snapshot-compress: {}
      etcd-snapshot-dir: {}
      etcd-snapshot-name: {}
      etcd-snapshot-reconcile-interval: {since: "1.29"}
      etcd-snapshot-retention: {}
      etcd-snapshot-schedule-cron: {}
      flannel-backend: {}
      flannel-cni-conf: {}
      flannel-conf: {}
      flannel-external-ip: {}
      flannel-iface: {}
      flannel-ipv6-masq: {}
      helm-controller-arg: {since: "1.33"}
      helm-job-image: {since: "1.24"}
      https-listen-port: {}
      image-credential-provider-bin-dir: {}
      image-credential-provider-config: {}
      image-service-endpoint: {since: "1.25"}
      kine-tls: {since: "1.27"}
      kube-apiserver-arg: {}
      kube-cloud-controller-arg: {}
      kube-cloud-controller-manager-arg: {}
      kube-controller-arg: {}
      kube-controller-manager-arg: {}
      kube-proxy-arg: {}
      kube-scheduler-arg: {}
      kubelet-arg: {}
      lb-server-port: {}
      log: {}
      multi-cluster-cidr: {since: "1.26", until: "1.28"}
      no-deploy: {until: "1.25"}
      no-flannel: {until: "1.25"}
      node-external-dns: {since: "1.29"}
      node-external-ip: {}
      node-internal-dns: {since: "1.29"}
      node-ip: {}
      node-label: {}
      node-name: {}
      node-taint: {}
      nonroot-devices: {since: "1.29"}
      pause-image: {}
      prefer-bundled-bin: {}
      private-registry: {}
      protect-kernel-defaults: {}
      resolv-conf: {}
      rootless: {}
      secrets-encryption: {}
      secrets-encryption-provider: {since: "1.30"}
      selinux: {}
      server: {}
      service-cidr: {}
      service-node-port-range: {}
      servicelb-namespace: {}
      snapshotter: {}
      supervisor-metrics: {since: "1.27"}
      supervisor-port: {since: "1.29"}
      system-default-registry: {}
      tls-san: {}
      tls-san-security: {since: "1.24"}
      token: {}
      token-file: {}
      v: {}
      vmodule: {}
      vpn-auth: {since: "1.25"}
      vpn-auth-file: {since: "1.25"}
      with-node-id: {}
      write-kubeconfig: {}
      write-kubeconfig-group: {since: "1.27"}
      write-kubeconfig-mode: {}
  agent:
    type: object
    additionalProperties: false
    properties:
      airgap-extra-registry: {}
      alsologtostderr: {}
      bind-address: {since: "1.27"}
      cluster-secret: {until: "1.25"}
      config: {}
      container-runtime-endpoint: {}
      data-dir: {}
      debug: {}
      default-runtime: {since: "1.26"}
      disable-apiserver-lb: {since: "1.25"}
      disable-default-registry-endpoint: {since: "1.26"}
      disable-selinux: {until: "1.25"}
      docker: {}
      enable-pprof: {since: "1.27"}
      flannel-cni-conf: {}
      flannel-conf: {}
      flannel-iface: {}
      image-credential-provider-bin-dir: {}
      image-credential-provider-config: {}
      image-service-endpoint: {since: "1.25"}
      kube-proxy-arg: {}
      kubelet-arg: {}
      lb-server-port: {}
      log: {}
      no-flannel: {until: "1.25"}
      node-external-dns: {since: "1.29"}
      node-external-ip: {}
      node-internal-dns: {since: "1.29"}
      node-ip: {}
      node-label: {}
      node-name: {}
      node-taint: {}
      nonroot-devices: {since: "1.29"}
      pause-image: {}
      prefer-bundled-bin: {}
      private-registry: {}
      protect-kernel-defaults: {}
      resolv-conf: {}
      rootless: {}
      selinux: {}
      server: {}
      snapshotter: {}
      token: {}
      token-file: {}
      v: {}
      vmodule: {}
      vpn-auth: {since: "1.25"}
      vpn-auth-file: {since: "1.25"}
      with-node-id: {}
