# Made by hand: what k0s and k0sctl refuse, or fail on, in a file of the right types. Sources are
# paths in k0sproject/k0s, or in k0sproject/k0sctl if marked.
x-data:
  # Lua patterns for paths. In these parts of the `spec`, k0s skips a key that it does not know.
  skipped: ["^api%.", "^images%.", "^network%.", "^storage%.", "%.interval$", "^podSecurityPolicy$"]
  # Of those, the ones where little is lost by that.
  details: ["^images%..*%.", "^network%..*%..*%.", "^storage%..*%..*%.", "%.interval$", "^podSec"]
  # Keys of a host that k0sctl took before 0.32, or that its README shows.
  former: ["%.hostKey$", "^winrm$"]
  # The maps that hold a program's flags as `extraArgs` and `rawArgs`.
  programs:
    api: kube-apiserver
    controllerManager: kube-controller-manager
    scheduler: kube-scheduler
    network.kubeProxy: kube-proxy
    network.kuberouter: kube-router
    storage.etcd: etcd
    storage.kine: kine
  ports: {konnectivity: 8132, k0s's join API: 9443}

$defs:
  duration: {format: go-duration}
  port: {minimum: 1, maximum: 65535}
  authority:
    properties:
      certificatesExpireAfter: {$ref: "#/$defs/duration"}
      expiresAfter: {$ref: "#/$defs/duration"}
  enabled: {required: [enabled], properties: {enabled: {const: true}}}
  patches:
    items:
      required: [patch, target]
      properties:
        patch: {required: [type], properties: {content: {x-unchecked: cozyc does not apply patches}}}
        target: {required: [kind, name]}
  patched: {properties: {patches: {$ref: "#/$defs/patches"}}}

  envelope:
    additionalProperties: false
    properties: {apiVersion: true, kind: true, metadata: true, spec: object, status: true}

  spec:
    x-source: pkg/apis/k0s/v1beta1
    properties:
      api:
        properties:
          address:
            x-refuses:
              - when: {not: {format: ip}}
                code: bad-address
                message: k0s takes only an IP address here
                help: for a name or a load balancer, use `externalAddress`
              - when: {enum: [0.0.0.0, "::"]}
                since: "1.31"
                code: bad-address
                message: k0s advertises this address, so it must be one of the host's own
                help: remove it; k0s listens on every address unless `onlyBindToAddress` is set
          ca: {$ref: "#/$defs/authority"}
          externalAddress:
            x-refuses:
              - when: {not: {anyOf: [format: ip, pattern: '^([\w.-]+|\[.*\])(:\d+)?$']}}
                code: bad-address
                message: k0s takes only an IP address or a DNS name here
                help: write the host alone, with no scheme or path
          k0sApiPort: {$ref: "#/$defs/port"}
          port: {$ref: "#/$defs/port"}
          sans:
            items:
              x-refuses:
                - when: {not: {anyOf: [format: ip, pattern: '^[\w.-]+$']}}
                  code: bad-address
                  message: k0s takes only IP addresses and DNS names here
                  help: write the host alone, with no scheme, port, prefix or wildcard
      extensions:
        properties:
          helm:
            properties:
              charts: {items: {$ref: "#/$defs/chart"}}
              repositories: {items: {$ref: "#/$defs/repository"}}
          storage: {$ref: "#/$defs/openebs"}
      featureGates:
        items:
          required: [name]
          properties:
            components:
              items:
                x-refuses:
                  - when:
                      not: {enum: [kube-apiserver, kube-controller-manager, kube-scheduler, kubelet, kube-proxy]}
                    severity: warning
                    code: ineffective-value
                    message: k0s passes gates to no component of this name
                    help: use `kube-apiserver`, `kube-controller-manager`, `kube-scheduler`, `kubelet` or `kube-proxy`
      metricsServer: {$ref: "#/$defs/patched"}
      network: {$ref: "#/$defs/network"}
      storage:
        properties:
          etcd:
            properties:
              ca: {$ref: "#/$defs/authority"}
              externalCluster:
                required: [endpoints, etcdPrefix]
                properties: {endpoints: {minItems: 1}}
                dependentRequired:
                  caFile: [clientCertFile, clientKeyFile]
                  clientCertFile: [caFile]
                  clientKeyFile: [caFile]
          type: {enum: [etcd, kine]}
      workerProfiles:
        items:
          required: [name]
          properties:
            name: {since: "1.34", format: dns-label}
            values:
              x-refuses:
                - {when: {required: [clusterDNS]}, at: clusterDNS, message: a worker profile may not set `clusterDNS`}
                - when: {required: [clusterDomain]}
                  at: clusterDomain
                  message: a worker profile may not set `clusterDomain`
                  help: the cluster's domain is `network.clusterDomain`
                - when: {required: [staticPodURL]}
                  at: staticPodURL
                  message: a worker profile may not set `staticPodURL`

  network:
    properties:
      calico: {$ref: "#/$defs/patched"}
      controlPlaneLoadBalancing:
        properties:
          keepalived:
            properties:
              virtualServers:
                items:
                  required: [ipAddress]
                  properties: {delayLoop: {$ref: "#/$defs/duration"}, ipAddress: {format: ip}}
              vrrpInstances:
                items:
                  required: [authPass, virtualIPs]
                  dependentRequired: {unicastPeers: [unicastSourceIP]}
                  properties:
                    unicastPeers: {items: {format: ip}}
                    virtualIPs: {minItems: 1, items: {format: ip-cidr}}
      coreDNS: {$ref: "#/$defs/patched"}
      dualStack:
        if: {$ref: "#/$defs/enabled"}
        then:
          required: [IPv6podCIDR, IPv6serviceCIDR]
          properties:
            IPv6podCIDR: {format: ip-cidr}
            IPv6serviceCIDR:
              format: ip-cidr
              x-refuses:
                - when: {pattern: ':.*/(\d\d?|10[0-7])$'}
                  since: "1.35"
                  message: an IPv6 service range can be no larger than a /108
                  code: range-too-large
      kubeProxy:
        $ref: "#/$defs/patched"
        if: {not: {required: [disabled], properties: {disabled: {const: true}}}}
        then:
          properties:
            mode: {enum: [iptables, ipvs, userspace, {is: nftables, since: "1.31"}]}
      kuberouter: {$ref: "#/$defs/patched"}
      primaryAddressFamily: {enum: [IPv4, IPv6]}
      provider: {enum: [kuberouter, calico, custom]}
    x-refuses:
      - when:
          required: [dualStack, provider]
          properties:
            dualStack: {$ref: "#/$defs/enabled"}
            provider: {const: calico}
            calico: {properties: {mode: {not: {const: bird}}}}
        at: dualStack.enabled
        message: with both address families, k0s runs Calico only in the mode `bird`
        help: "set `calico.mode: bird`"

  chart:
    required: [name, namespace]
    properties:
      name: {format: dns-subdomain}
      values: {x-unchecked: cozyc does not have this chart}
    x-refuses:
      # Go matches keys in either case.
      - when: {propertyNames: {not: {pattern: "(?i)^chartname$"}}}
        message: k0s refuses a chart without `chartname`

  repository:
    required: [name, url]
    properties:
      url:
        x-source: pkg/helm/helm.go
        format: uri
        x-refuses:
          - when:
              anyOf:
                - {until: "1.30.13", pattern: "^oci://"}
                - {since: "1.31", until: "1.31.9", pattern: "^oci://"}
                - {since: "1.32", until: "1.32.5", pattern: "^oci://"}
                - {since: "1.33", until: "1.33.1", pattern: "^oci://"}
                - false
            message: this k0s fails on a repository in an OCI registry, and then installs no chart
            help: remove the repository, and give the chart its whole `oci://` address as `chartname`

  openebs:
    x-source: pkg/apis/k0s/v1beta1/storageextensions.go, up to 1.30
    properties:
      type: {until: "1.30", enum: [external_storage, openebs_local_storage]}
    x-refuses:
      - when:
          required: [create_default_storage_class]
          properties: {create_default_storage_class: {const: true}, type: {const: external_storage}}
        until: "1.30"
        at: create_default_storage_class
        message: k0s refuses to make a default storage class for external storage, and does not start
        help: remove it, and mark a class of your own as the default
      - when: {required: [type], properties: {type: {const: openebs_local_storage}}}
        since: "1.31"
        at: type
        severity: warning
        code: ineffective-value
        message: from 1.31, k0s no longer installs OpenEBS
        help: install it as a chart, under `extensions.helm`

  install:
    x-source: pkg/config/cli.go
    properties:
      iptables-mode: {enum: [auto, legacy, nft]}
      k0s-cloud-provider-port: {$ref: "#/$defs/port"}

  k0sctl:
    x-source: k0sctl's pkg/apis/k0sctl.k0sproject.io/v1beta1
    required: [spec]
    properties:
      spec:
        x-refuses:
          - when: {not: {required: [hosts]}}
            code: no-control-plane
            message: k0sctl refuses a cluster without hosts
            help: list them under `hosts`, at least one as a controller
        properties:
          k0s: {properties: {versionChannel: {enum: [stable, latest]}}}
          options:
            properties:
              evictTaint:
                if: {$ref: "#/$defs/enabled"}
                then: {properties: {effect: {enum: [NoExecute, NoSchedule, PreferNoSchedule]}}}

  host:
    x-source: k0sctl's pkg/apis/k0sctl.k0sproject.io/v1beta1/cluster
    properties:
      files:
        items:
          x-refuses:
            - when: {not: {anyOf: [required: [src], required: [data]]}}
              message: k0sctl refuses a file without `src` or `data`
            - when: {not: {anyOf: [required: [dst], required: [dstDir]]}}
              message: k0sctl refuses a file without `dst` or `dstDir`
      hooks:
        propertyNames: {$ref: "#/$defs/action"}
        additionalProperties: {propertyNames: {$ref: "#/$defs/stage"}}
      installFlags:
        items:
          x-refuses:
            - when: {not: {allOf: [pattern: '^(?:\\.|[^"\\]|"(?:\\.|[^"\\])*")*$', pattern: "^(?:\\\\.|[^'\\\\]|'(?:\\\\.|[^'\\\\])*')*$"]}}
              message: k0sctl refuses a flag whose quotes do not pair up
      openSSH: {required: [address], properties: {port: {$ref: "#/$defs/port"}}}
      ssh: {$ref: "#/$defs/ssh"}
    x-refuses:
      - when:
          required: [useExistingK0s]
          properties: {useExistingK0s: {const: true}}
          anyOf:
            - {required: [uploadBinary], properties: {uploadBinary: {const: true}}}
            - required: [k0sBinaryPath]
            - required: [k0sDownloadURL]
        at: useExistingK0s
        message: k0sctl refuses `useExistingK0s` together with a way to fetch k0s
        help: remove `uploadBinary`, `k0sBinaryPath` and `k0sDownloadURL`
      - when: {required: [ssh, openSSH]}
        at: openSSH
        message: k0sctl refuses a host with two ways to connect
        help: keep `ssh` or `openSSH`
  ssh:
    required: [address]
    properties: {bastion: {$ref: "#/$defs/ssh"}, port: {$ref: "#/$defs/port"}}
  action:
    x-refuses:
      - when: {not: {enum: [apply, backup, connect, install, reset, upgrade]}}
        severity: warning
        code: ineffective-value
        message: k0sctl runs no hooks of this name
        help: use `apply`, `backup`, `connect`, `install`, `reset` or `upgrade`
  stage:
    x-refuses:
      - when: {not: {enum: [before, after]}}
        severity: warning
        code: ineffective-value
        message: k0sctl runs no hooks of this name
        help: use `before` or `after`
