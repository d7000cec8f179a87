# The keys that a server and an agent of RKE2 take, from RKE2's source (Apache-2.0).
# Written by `python3 -m tools.generate k3s`. Their types are in ../rancher/values.schema.yaml.
versions: ["1.23", "1.24", "1.25", "1.26", "1.27", "1.28", "1.29", "1.30", "1.31", "1.32", "1.33", "1.34",
  "1.35", "1.36"]
$defs:
  server:
    type: object
    additionalProperties: false
    properties:
      advertise-address: {}
      agent-token: {}
      agent-token-file: {}
      airgap-extra-registry: {}
      alsologtostderr: {}
      audit-policy-file: {}
      bind-address: {}
      cloud-controller-manager-extra-env: {}
      cloud-controller-manager-extra-mount: {}
      cloud-controller-manager-image: {}
      cloud-provider-config: {}
      cloud-provider-name: {}
      cluster-cidr: {}
      cluster-dns: {}
      cluster-domain: {}
      cluster-reset: {}
      cluster-reset-restore-path: {}
      cni: {}
      config: {}
      container-runtime-endpoint: {}
      control-plane-probe-configuration: {since: "1.24"}
      control-plane-resource-limits: {}
      control-plane-resource-requests: {}
      data-dir: {}
      datastore-cafile: {since: "1.27"}
      datastore-certfile: {since: "1.27"}
      datastore-endpoint: {since: "1.27"}
      datastore-keyfile: {since: "1.27"}
      debug: {}
      default-runtime: {since: "1.26"}
      disable: {}
      disable-agent: {}
      disable-apiserver: {}
      disable-cloud-controller: {}
      disable-controller-manager: {}
      disable-default-registry-endpoint: {since: "1.26"}
      disable-etcd: {}
      disable-kube-proxy: {}
      disable-scheduler: {}
      egress-selector-mode: {}
      embedded-registry: {since: "1.26"}
      enable-pprof: {}
      enable-servicelb: {}
      etcd-arg: {}
      etcd-disable-snapshots: {}
      etcd-expose-metrics: {}
      etcd-extra-env: {}
      etcd-extra-mount: {}
      etcd-image: {}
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
      helm-controller-arg: {since: "1.33"}
      helm-job-image: {since: "1.24"}
      image-credential-provider-bin-dir: {}
      image-credential-provider-config: {}
      ingress-controller: {since: "1.27"}
      kube-apiserver-arg: {}
      kube-apiserver-extra-env: {}
      kube-apiserver-extra-mount: {}
      kube-apiserver-image: {}
      kube-cloud-controller-manager-arg: {since: "1.25"}
      kube-controller-manager-arg: {}
      kube-controller-manager-extra-env: {}
      kube-controller-manager-extra-mount: {}
      kube-controller-manager-image: {}
      kube-proxy-arg: {}
      kube-proxy-extra-env: {}
      kube-proxy-extra-mount: {}
      kube-proxy-image: {}
      kube-scheduler-arg: {}
      kube-scheduler-extra-env: {}
      kube-scheduler-extra-mount: {}
      kube-scheduler-image: {}
      kubelet-arg: {}
      kubelet-path: {}
      lb-server-port: {}
      log: {}
      multi-cluster-cidr: {since: "1.26", until: "1.28"}
      node-external-dns: {since: "1.29"}
      node-external-ip: {}
      node-internal-dns: {since: "1.29"}
      node-ip: {}
      node-label: {}
      node-name: {}
      node-name-from-cloud-provider-metadata: {since: "1.29"}
      node-taint: {}
      nonroot-devices: {since: "1.29"}
      pause-image: {}
      pod-security-admission-config-file: {since: "1.25"}
      prime: {since: "1.32"}
      private-registry: {}
      profile: {}
      protect-kernel-defaults: {}
      resolv-conf: {}
      runtime-image: {}
      secrets-encryption: {}
      secrets-encryption-provider: {since: "1.30"}
      selinux: {}
      server: {}
      service-cidr: {}
      service-node-port-range: {}
      servicelb-namespace: {}
      snapshotter: {}
      supervisor-metrics: {since: "1.27"}
      system-default-registry: {}
      tls-san: {}
      tls-san-security: {since: "1.24"}
      token: {}
      token-file: {}
      v: {}
      vmodule: {}
      with-node-id: {since: "1.24"}
      write-kubeconfig: {}
      write-kubeconfig-group: {since: "1.27"}
      write-kubeconfig-mode: {}
  agent:
    type: object
    additionalProperties: false
    properties:
      airgap-extra-registry: {}
      alsologtostderr: {}
      audit-policy-file: {}
      bind-address: {since: "1.27"}
      cloud-controller-manager-extra-env: {}
      cloud-controller-manager-extra-mount: {}
      cloud-controller-manager-image: {}
      cloud-provider-config: {}
      cloud-provider-name: {}
      config: {}
      container-runtime-endpoint: {}
      control-plane-probe-configuration: {since: "1.24"}
      control-plane-resource-limits: {}
      control-plane-resource-requests: {}
      data-dir: {}
      debug: {}
      default-runtime: {since: "1.26"}
      disable-default-registry-endpoint: {since: "1.26"}
      enable-pprof: {since: "1.27"}
      etcd-extra-env: {}
      etcd-extra-mount: {}
      etcd-image: {}
      image-credential-provider-bin-dir: {}
      image-credential-provider-config: {}
      kube-apiserver-extra-env: {}
      kube-apiserver-extra-mount: {}
      kube-apiserver-image: {}
      kube-controller-manager-extra-env: {}
      kube-controller-manager-extra-mount: {}
      kube-controller-manager-image: {}
      kube-proxy-arg: {}
      kube-proxy-extra-env: {}
      kube-proxy-extra-mount: {}
      kube-proxy-image: {}
      kube-scheduler-extra-env: {}
      kube-scheduler-extra-mount: {}
      kube-scheduler-image: {}
      kubelet-arg: {}
      kubelet-path: {}
      lb-server-port: {}
      log: {}
      node-external-dns: {since: "1.29"}
      node-external-ip: {}
      node-internal-dns: {since: "1.29"}
      node-ip: {}
      node-label: {}
      node-name: {}
      node-name-from-cloud-provider-metadata: {since: "1.29"}
      node-taint: {}
      nonroot-devices: {since: "1.29"}
      pause-image: {}
      pod-security-admission-config-file: {since: "1.25"}
      private-registry: {}
      profile: {}
      protect-kernel-defaults: {}
      resolv-conf: {}
      runtime-image: {}
      selinux: {}
      server: {}
      snapshotter: {}
      system-default-registry: {}
      token: {}
      token-file: {}
      v: {}
      vmodule: {}
      with-node-id: {since: "1.24"}
