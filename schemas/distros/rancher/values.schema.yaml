# Made by hand: the type of each key of k3s and RKE2, and what they refuse or fail on. Which keys a
# distro has is in its keys.schema.yaml. Sources are paths in k3s-io/k3s, or in rancher/rke2 if marked.
#
# Each item of a list is split at commas, unless it is `whole` or holds the flags of a `program`.
# A key that is gone has what to do `instead`.
x-source: pkg/cli/cmds, pkg/cli/server/server.go
x-data:
  # A server whose value differs from the first one's is refused, or misbehaves.
  critical: [agent-token, cluster-cidr, cluster-dns, cluster-domain, cni, disable,
    disable-cloud-controller, disable-helm-controller, disable-kube-proxy, disable-network-policy,
    egress-selector-mode, embedded-registry, enable-servicelb, flannel-backend, flannel-external-ip,
    flannel-ipv6-masq, ingress-controller, secrets-encryption, secrets-encryption-provider,
    service-cidr, supervisor-metrics]

properties:
  # Joining
  agent-token: string
  agent-token-file: string
  cluster-init: boolean
  cluster-reset: boolean
  cluster-reset-restore-path: string
  cluster-secret: {type: string, x-data: {instead: use `token-file`}}
  server: {type: string, format: https-url, x-source: pkg/clientaccess/token.go}
  token: string
  token-file: string

  # Listeners
  advertise-address: {type: string, format: ip}
  advertise-port: {$ref: "#/$defs/port", type: integer}
  apiserver-bind-address: {type: string, format: ip}
  apiserver-port: {$ref: "#/$defs/port", type: integer}
  bind-address: {type: string, format: ip}
  disable-apiserver-lb: boolean
  https-listen-port: {$ref: "#/$defs/port", type: integer}
  lb-server-port: {$ref: "#/$defs/port", type: integer}
  supervisor-port: {$ref: "#/$defs/port", type: integer}
  tls-san:
    type: array
    items:
      x-refuses:
        - when: {not: {anyOf: [format: ip, pattern: '^[\w.*-]+$']}}
          severity: warning
          code: ineffective-value
          message: no client will match this name in the certificate
          help: write a host name or an address, with no scheme, port or prefix
  tls-san-security: boolean

  # The network
  cluster-cidr: {type: array, items: {format: ip-cidr}}
  cluster-dns: {type: array, items: {format: ip}}
  cluster-domain: string
  cni:
    type: array
    x-source: RKE2's pkg/cli/cmds/server.go
    items: {enum: [none, calico, canal, cilium, flannel, multus]}
    x-refuses:
      - when: {maxItems: 1, contains: {const: multus}}
        message: Multus needs another CNI after it
        help: write `[multus, canal]`, or the CNI that you use
      - when: {anyOf: [minItems: 3, {minItems: 2, not: {contains: {const: multus}}}]}
        message: RKE2 runs one CNI, with or without Multus before it
  egress-selector-mode: {type: string, enum: [agent, cluster, pod, disabled]}
  flannel-backend:
    type: string
    x-source: pkg/agent/flannel/setup.go
    enum: [none, vxlan, host-gw, wireguard-native, tailscale,
      {is: wireguard, until: "1.25"}, {is: ipsec, until: "1.26"}]
  flannel-cni-conf: string
  flannel-conf: string
  flannel-external-ip: boolean
  flannel-iface: string
  flannel-ipv6-masq: boolean
  multi-cluster-cidr: boolean
  no-flannel: {type: boolean, x-data: {instead: "use `flannel-backend: none`"}}
  service-cidr: {type: array, items: {format: ip-cidr}}
  service-node-port-range: {type: string, format: port-range}
  vpn-auth: string
  vpn-auth-file: string

  # The node
  node-external-dns: array
  node-external-ip: {type: array, items: {format: ip}}
  node-internal-dns: array
  node-ip: {type: array, items: {format: ip}}
  node-label: array
  node-name: {type: string, format: hostname}
  node-name-from-cloud-provider-metadata: boolean
  node-taint: array
  resolv-conf: string
  with-node-id: boolean

  # The components
  cloud-provider-config: string
  cloud-provider-name: string
  default-local-storage-path: string
  disable: array
  disable-agent: boolean
  disable-apiserver: boolean
  disable-cloud-controller: boolean
  disable-controller-manager: boolean
  disable-etcd: boolean
  disable-helm-controller: boolean
  disable-kube-proxy: boolean
  disable-network-policy: boolean
  disable-scheduler: boolean
  enable-servicelb: boolean
  ingress-controller: {type: array, items: {enum: [none, ingress-nginx, {is: traefik, since: "1.30"}]}}
  kubelet-path: string
  no-deploy: {type: array, x-data: {instead: use `disable`}}
  servicelb-namespace: {type: string, format: dns-label}

  etcd-arg: {type: array, x-data: {program: etcd}}
  helm-controller-arg: {type: array, x-data: {program: helm-controller}}
  kube-apiserver-arg: {type: array, x-data: {program: kube-apiserver}}
  kube-cloud-controller-arg: {type: array, x-data: {program: cloud-controller-manager}}
  kube-cloud-controller-manager-arg: {type: array, x-data: {program: cloud-controller-manager}}
  kube-controller-arg: {type: array, x-data: {program: kube-controller-manager}}
  kube-controller-manager-arg: {type: array, x-data: {program: kube-controller-manager}}
  kube-proxy-arg: {type: array, x-data: {program: kube-proxy}}
  kube-scheduler-arg: {type: array, x-data: {program: kube-scheduler}}
  kubelet-arg: {type: array, x-data: {program: kubelet}}

  # RKE2's static pods
  control-plane-probe-configuration: {$ref: "#/$defs/probes", type: array}
  control-plane-resource-limits: {$ref: "#/$defs/resources", type: array}
  control-plane-resource-requests: {$ref: "#/$defs/resources", type: array}
  cloud-controller-manager-extra-env: &environment
    type: array
    x-data: {whole: true}
    items:
      x-refuses:
        - when: {not: {pattern: "="}}
          message: RKE2 leaves out a variable that is not `NAME=value`
          source: RKE2's pkg/podtemplate/podtemplate.go
  etcd-extra-env: *environment
  kube-apiserver-extra-env: *environment
  kube-controller-manager-extra-env: *environment
  kube-proxy-extra-env: *environment
  kube-scheduler-extra-env: *environment
  cloud-controller-manager-extra-mount: &mounts
    type: array
    x-data: {whole: true}
    items:
      x-refuses:
        - when: {not: {pattern: "^[^:]+:[^:]+(:(?i:ro|rw)|:[^:]*:[^:]*)?$"}}
          message: RKE2 leaves out a mount that is not `SOURCE:TARGET`, with or without `:ro` or `:rw`
          source: RKE2's pkg/podtemplate/podtemplate.go
  etcd-extra-mount: *mounts
  kube-apiserver-extra-mount: *mounts
  kube-controller-manager-extra-mount: *mounts
  kube-proxy-extra-mount: *mounts
  kube-scheduler-extra-mount: *mounts

  # Images and the runtime
  airgap-extra-registry: array
  cloud-controller-manager-image: string
  container-runtime-endpoint: string
  default-runtime: string
  disable-default-registry-endpoint: boolean
  docker: boolean
  embedded-registry: boolean
  etcd-image: string
  helm-job-image: string
  image-credential-provider-bin-dir: string
  image-credential-provider-config: string
  image-service-endpoint: string
  kube-apiserver-image: string
  kube-controller-manager-image: string
  kube-proxy-image: string
  kube-scheduler-image: string
  nonroot-devices: boolean
  pause-image: string
  prime: boolean
  private-registry: string
  runtime-image: string
  snapshotter: string
  system-default-registry:
    type: string
    x-refuses:
      - when: {pattern: "://"}
        message: this goes before each image's name, which can have no scheme
        help: write the host alone, as in `registry.example.com:5000`
        source: RKE2's pkg/images/images.go

  # The datastore and its snapshots
  datastore-cafile: string
  datastore-certfile: string
  datastore-endpoint:
    type: string
    x-refuses:
      - when:
          pattern: "://"
          not: {pattern: "^(https?|unixs?|mysql|postgres(ql)?|sqlite|litestream|nats|jetstream)://"}
        severity: warning
        message: cozyc knows of no datastore with this scheme
        help: use `postgres://`, `mysql://`, or `https://` for etcd
        source: k3s-io/kine, pkg/drivers
  datastore-keyfile: string
  etcd-disable-snapshots: boolean
  etcd-expose-metrics: boolean
  etcd-s3: boolean
  etcd-s3-access-key: string
  etcd-s3-bucket: string
  etcd-s3-bucket-lookup-type: string
  etcd-s3-config-secret: string
  etcd-s3-endpoint:
    type: string
    x-refuses:
      - when: {pattern: "://|/."}
        message: the S3 client refuses an endpoint with a scheme or a path, so no snapshot is uploaded
        help: "write `host` or `host:port`; for plain HTTP, add `etcd-s3-insecure: true`"
        source: https://github.com/k3s-io/k3s/issues/8924
  etcd-s3-endpoint-ca: string
  etcd-s3-folder: string
  etcd-s3-insecure: boolean
  etcd-s3-proxy: {type: string, format: uri}
  etcd-s3-region: string
  etcd-s3-retention: integer
  etcd-s3-secret-key: string
  etcd-s3-session-token: string
  etcd-s3-skip-ssl-verify: boolean
  etcd-s3-timeout: {type: string, format: go-duration}
  etcd-snapshot-compress: boolean
  etcd-snapshot-dir: string
  etcd-snapshot-name: string
  etcd-snapshot-reconcile-interval: {type: string, format: go-duration}
  etcd-snapshot-retention: integer
  # A line that does not parse is not even logged: no snapshot is ever taken.
  etcd-snapshot-schedule-cron: {type: string, format: cron, x-source: pkg/etcd/snapshot.go}
  kine-tls: boolean

  # Security
  audit-policy-file: string
  disable-selinux: {type: boolean, x-data: {instead: leave `selinux` off}}
  pod-security-admission-config-file: string
  profile:
    type: string
    x-source: RKE2's pkg/cli/cmds/profile_linux.go
    enum: [cis, {is: etcd, since: "1.30"}, {is: cis-1.23, until: "1.29"}]
  protect-kernel-defaults: boolean
  rootless: boolean
  secrets-encryption: boolean
  secrets-encryption-provider: {type: string, enum: [aescbc, secretbox]}
  selinux: boolean

  # The process
  alsologtostderr: boolean
  config: string
  data-dir: string
  debug: boolean
  enable-pprof: boolean
  log: string
  prefer-bundled-bin: boolean
  supervisor-metrics: boolean
  v: integer
  vmodule: string
  write-kubeconfig: string
  write-kubeconfig-group: string
  write-kubeconfig-mode: string
  write-kubeconfig-name: string

x-refuses:
  - when: {required: [cluster-reset-restore-path], not: {$ref: "#/$defs/resets"}}
    at: cluster-reset-restore-path
    message: a server refuses `cluster-reset-restore-path` without `cluster-reset`
    help: pass both on the command line, for the one run that restores
  - when: {$ref: "#/$defs/resets", required: [server]}
    at: cluster-reset
    message: a server refuses to reset the cluster while it has a `server` to join
  - when: {required: [datastore-endpoint, disable-apiserver], properties: {disable-apiserver: {const: true}}}
    at: disable-apiserver
    message: a server refuses `disable-apiserver` together with `datastore-endpoint`
  - when: {$ref: "#/$defs/uploads", not: {anyOf: [required: [etcd-s3-bucket], required: [etcd-s3-config-secret]]}}
    at: etcd-s3
    severity: warning
    message: with no bucket, no snapshot is uploaded
    help: set `etcd-s3-bucket` or `etcd-s3-config-secret`
    source: pkg/etcd/s3/s3.go
  - when: {required: [etcd-s3-bucket], not: {$ref: "#/$defs/uploads"}}
    at: etcd-s3-bucket
    severity: warning
    code: ineffective-value
    message: scheduled snapshots go to this bucket only with `etcd-s3`
    help: "add `etcd-s3: true`"
  - when:
      required: [etcd-s3-config-secret]
      not: {propertyNames: {not: {pattern: "^etcd-s3-(?!config-secret)"}}}
    at: etcd-s3-config-secret
    severity: warning
    code: ineffective-value
    message: the Secret is ignored as soon as another `etcd-s3-*` key differs from its default
    help: move those keys into the Secret
    source: pkg/etcd/s3/s3.go
  - when:
      required: [kube-apiserver-arg]
      properties:
        kube-apiserver-arg:
          contains: {pattern: "^-*enable-admission-plugins.*(EventRateLimit|ImagePolicyWebhook)"}
          not: {contains: {pattern: "^-*admission-control-config-file="}}
      not: {required: [pod-security-admission-config-file]}
    at: kube-apiserver-arg
    message: the API server does not start with EventRateLimit or ImagePolicyWebhook unconfigured
    help: add `admission-control-config-file`, naming a file that configures the plugin
    source: kubernetes/kubernetes, plugin/pkg/admission
  - when:
      required: [cluster-cidr]
      properties: {cluster-cidr: {$ref: "#/$defs/dual"}, service-cidr: {not: {$ref: "#/$defs/dual"}}}
    at: cluster-cidr
    message: "`cluster-cidr` has both address families, and `service-cidr` does not"
    help: give `service-cidr` a range of each
    source: pkg/agent/run.go
  - when:
      required: [service-cidr]
      properties: {service-cidr: {$ref: "#/$defs/dual"}, cluster-cidr: {not: {$ref: "#/$defs/dual"}}}
    at: service-cidr
    message: "`service-cidr` has both address families, and `cluster-cidr` does not"
    help: give `cluster-cidr` a range of each
    source: pkg/agent/run.go
  - when:
      required: [cluster-cidr, node-ip]
      properties: {cluster-cidr: {$ref: "#/$defs/dual"}, node-ip: {not: {$ref: "#/$defs/dual"}}}
    at: node-ip
    message: "`cluster-cidr` has both address families, and `node-ip` does not"
    help: give `node-ip` an address of each
    source: pkg/agent/run.go

$defs:
  port: {minimum: 0, maximum: 65535}
  dual: {allOf: [contains: {pattern: ":"}, contains: {not: {pattern: ":"}}]}
  resets: {required: [cluster-reset], properties: {cluster-reset: {const: true}}}
  uploads: {required: [etcd-s3], properties: {etcd-s3: {const: true}}}
  probes:
    x-source: RKE2's pkg/podtemplate/config.go
    items:
      x-refuses:
        - when: {not: {pattern: '^[^=]+=\d+$'}}
          message: RKE2 refuses a probe's setting that is not a name and a whole number
          help: write it as in `kube-apiserver-liveness-timeout-seconds=30`
  resources:
    x-source: RKE2's pkg/podtemplate/config.go
    items:
      x-refuses:
        - when: {not: {pattern: "="}}
          message: RKE2 refuses a resource that is not a name and a quantity
          help: write it as in `kube-apiserver-cpu=500m`
        - when:
            pattern: "="
            not:
              pattern: '^(kube-(apiserver|scheduler|controller-manager|proxy)|etcd|cloud-controller-manager)-(cpu|memory)=[\d.]+(m|[kMGT]|[KMGT]i|e\d+)?$'
          severity: warning
          code: ineffective-value
          message: RKE2 ignores this, since it is not a component's `cpu` or `memory` and a quantity
          help: write it as in `kube-apiserver-cpu=500m` or `etcd-memory=1Gi`

  k3s:
    $ref: "#"
    x-data:
      # What `disable` is meant for.
      components: [coredns, servicelb, traefik, local-storage, metrics-server, runtimes]
      # An agent refuses a key that it lacks, where a server skips it.
      strictAgents: true
      sibling: rke2
    x-refuses:
      - when: {required: [disable-etcd], properties: {disable-etcd: {const: true}}, not: {required: [server]}}
        at: disable-etcd
        message: a server without etcd needs a `server` to join
      - when: {required: [datastore-endpoint, disable-etcd], properties: {disable-etcd: {const: true}}}
        at: disable-etcd
        message: a server refuses `disable-etcd` together with `datastore-endpoint`
        help: remove it; an external datastore takes the place of etcd

  rke2:
    $ref: "#"
    x-source: RKE2's pkg/cli/cmds and pkg/rke2/rke2_linux.go
    x-data:
      components: [rke2-coredns, rke2-ingress-nginx, rke2-traefik, rke2-traefik-crd,
        rke2-metrics-server, rke2-snapshot-controller, rke2-snapshot-controller-crd,
        rke2-snapshot-validation-webhook, rke2-security-responder, rke2-runtimeclasses, rke2-canal,
        rke2-calico, rke2-calico-crd, rke2-cilium, rke2-flannel, rke2-multus]
      strictAgents: false
      sibling: k3s
      # It writes the kubelet's log itself, and takes these out (pkg/logging/logging.go).
      ownKubeletFlags: [add-dir-header, alsologtostderr, log-backtrace-at, log-dir, log-file,
        log-file-max-size, logtostderr, one-output, skip-headers, skip-log-headers, stderrthreshold]
    x-refuses:
      - when: {required: [cloud-provider-config], not: {required: [cloud-provider-name]}}
        at: cloud-provider-config
        message: RKE2 refuses `cloud-provider-config` without `cloud-provider-name`
      - when: {required: [cloud-provider-name, node-external-ip]}
        at: node-external-ip
        message: RKE2 refuses `node-external-ip` together with a cloud provider
        help: remove it; the provider gives the node its addresses
      - when:
          required: [profile, protect-kernel-defaults]
          properties: {profile: {pattern: ^cis}, protect-kernel-defaults: {const: false}}
        at: protect-kernel-defaults
        message: the CIS profile refuses `protect-kernel-defaults` turned off
        help: remove it
