# Made by hand: what kubeadm refuses, or fails on, in a document of the right types. Each kind's
# schema is checked against a whole document, in which empty text and lists count as absent. The
# source is cmd/kubeadm/app/apis/kubeadm/validation/validation.go of kubernetes/kubernetes, unless
# a rule names another.
$defs:
  absolutePath:
    x-refuses: [{when: {not: {pattern: ^/}}, message: this path must be absolute}]
  names:
    items:
      x-refuses:
        - when: {not: {anyOf: [format: ip, format: dns-subdomain, pattern: '^\*(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)+$']}}
          message: a certificate takes only an IP address, a DNS name in lower case, or `*.` and a name
          help: leave out any scheme or port
  repository:
    x-refuses:
      - when:
          not:
            pattern: '^([[:alnum:]]([[:alnum:].-]*[[:alnum:]])?(:\d+)?|\[[[:xdigit:]:]+\](:\d+)?|(?<part>[a-z0-9]+(([._]|__|-+)[a-z0-9]+)*))(/(?&part))*$'
        message: this is no image repository
        help: write it as in `registry.example.com/kubernetes`, with no scheme, tag or final slash
  token:
    x-refuses:
      - when: {not: {pattern: '^[a-z0-9]{6}\.[a-z0-9]{16}$'}}
        message: this is no bootstrap token
        help: "`kubeadm token generate` prints one"
  certificateKey:
    x-refuses:
      - when: {not: {pattern: '^[[:xdigit:]]{64}$'}}
        message: a certificate key is 32 bytes in hexadecimal
        help: "`kubeadm certs certificate-key` prints one"
  arguments: {items: {required: [name]}}
  component:
    properties:
      extraArgs: {$ref: "#/$defs/arguments"}
      extraEnvs: {items: {required: [name]}}
      extraVolumes:
        x-source: pkg/apis/core/validation/validation.go, with which the kubelet refuses a static pod
        items:
          required: [name, hostPath, mountPath]
          properties:
            name: {format: dns-label}
            pathType: {enum: [DirectoryOrCreate, Directory, FileOrCreate, File, Socket, CharDevice, BlockDevice]}
  endpoint: {properties: {advertiseAddress: {format: ip}, bindPort: {minimum: 0, maximum: 65535}}}
  node:
    properties:
      patches: {properties: {directory: {x-unchecked: the patches are files on the node}}}
      nodeRegistration:
        properties:
          criSocket:
            x-refuses:
              - when: {pattern: '^(?!(?i:unix):)[[:alpha:]][[:alnum:]+.-]*:'}
                message: the container runtime's socket must be a `unix://` URL
          ignorePreflightErrors:
            x-refuses:
              - when: {minItems: 2, uniqueItems: true, contains: {pattern: ^(?i)all$}}
                message: "`all` cannot be listed with other checks"
          imagePullPolicy: {enum: [Always, IfNotPresent, Never]}
          kubeletExtraArgs: {$ref: "#/$defs/arguments"}
          taints:
            x-source: pkg/apis/core/validation/validation.go, with which the API server refuses a Node
            items:
              required: [key, effect]
              properties:
                key: {format: label-key}
                value: {format: label-value}
                effect: {enum: [NoSchedule, PreferNoSchedule, NoExecute]}

  ClusterConfiguration:
    properties:
      apiServer:
        $ref: "#/$defs/component"
        properties:
          # Of a certificate's names, kubeadm puts only these in lower case.
          certSANs:
            items:
              x-refuses:
                - when: {not: {anyOf: [format: ip, pattern: '^(?i)(\*\.)?(?<part>[a-z0-9]([a-z0-9-]*[a-z0-9])?)(\.(?&part))*$']}}
                  message: a certificate takes only an IP address, a DNS name, or `*.` and a name
                  help: leave out any scheme or port
          extraArgs:
            items:
              x-refuses:
                - when:
                    required: [name, value]
                    properties:
                      name: {const: authorization-mode}
                      value: {not: {pattern: '^(?=.*\bNode\b)(?=.*\bRBAC\b)|AlwaysAllow'}}
                  at: value
                  code: risky-setting
                  severity: warning
                  message: this replaces kubeadm's modes, and the cluster needs both `Node` and `RBAC`
                  help: "start the list with `Node,RBAC`"
                  source: https://github.com/kubernetes/kubeadm/issues/1787
      controllerManager: {$ref: "#/$defs/component"}
      scheduler: {$ref: "#/$defs/component"}
      certificatesDir: {$ref: "#/$defs/absolutePath"}
      dns: {properties: {imageRepository: {$ref: "#/$defs/repository"}}}
      encryptionAlgorithm: {enum: [RSA-2048, RSA-3072, RSA-4096, ECDSA-P256, {is: ECDSA-P384, since: "1.34"}]}
      imageRepository: {$ref: "#/$defs/repository"}
      etcd:
        x-refuses:
          - {when: {required: [local, external]}, at: external, message: "etcd is `local` or `external`, not both"}
        properties:
          local:
            $ref: "#/$defs/component"
            properties:
              dataDir: {$ref: "#/$defs/absolutePath"}
              imageRepository: {$ref: "#/$defs/repository"}
              peerCertSANs: {$ref: "#/$defs/names"}
              serverCertSANs: {$ref: "#/$defs/names"}
          external:
            required: [endpoints]
            dependentRequired: {certFile: [keyFile, caFile], keyFile: [certFile]}
            patternProperties: {File$: {$ref: "#/$defs/absolutePath"}}
            if: {anyOf: [required: [caFile], required: [certFile], required: [keyFile]]}
            then: {properties: {endpoints: {items: {format: https-url}}}}
            else: {properties: {endpoints: {items: {format: uri}}}}

  InitConfiguration:
    $ref: "#/$defs/node"
    properties:
      certificateKey: {$ref: "#/$defs/certificateKey"}
      localAPIEndpoint: {$ref: "#/$defs/endpoint"}
      bootstrapTokens:
        items:
          properties:
            token: {$ref: "#/$defs/token"}
            groups:
              items:
                x-refuses:
                  - when: {not: {pattern: '^system:bootstrappers:[a-z0-9:-]{0,255}[a-z0-9]$'}}
                    message: "a token's group is `system:bootstrappers:` and a name in lower case"
            usages: {items: {enum: [signing, authentication]}}
          x-refuses:
            - when: {required: [expires]}
              at: expires
              message: kubeadm gives every token a `ttl`, and then refuses `expires`
              help: use `ttl`
            # Without `groups`, kubeadm gives the token one.
            - when: {required: [usages], properties: {usages: {not: {contains: {const: authentication}}}}}
              at: usages
              message: a token has groups, so its usages must include `authentication`

  JoinConfiguration:
    $ref: "#/$defs/node"
    properties:
      caCertPath:
        x-refuses: [{when: {not: {pattern: '^/.*\.crt$'}}, message: "this path must be absolute, and end in `.crt`"}]
      controlPlane:
        properties: {certificateKey: {$ref: "#/$defs/certificateKey"}, localAPIEndpoint: {$ref: "#/$defs/endpoint"}}
      discovery:
        properties:
          tlsBootstrapToken: {$ref: "#/$defs/token"}
          file:
            required: [kubeConfigPath]
            properties:
              kubeConfigPath:
                x-refuses:
                  - when: {pattern: '^(?!(?i:https):)[[:alpha:]][[:alnum:]+.-]*:'}
                    message: this must be a path or an `https://` URL
          bootstrapToken:
            required: [token, apiServerEndpoint]
            properties: {token: {$ref: "#/$defs/token"}, apiServerEndpoint: {format: host-port}}
            if: {properties: {unsafeSkipCAVerification: {const: false}}}
            then: {required: [caCertHashes]}
        x-refuses:
          - when: {required: [file, bootstrapToken]}
            at: bootstrapToken
            message: "discovery takes `file` or `bootstrapToken`, not both"
            help: "add `file: null`, which removes the one that cozyc writes"
          - when: {not: {anyOf: [required: [file], required: [bootstrapToken]]}}
            message: discovery needs `file` or `bootstrapToken`

  KubeProxyConfiguration:
    x-source: pkg/proxy/apis/config/validation/validation.go
    properties:
      bindAddress: {format: ip}
      mode:
        x-refuses:
          - when: {not: {enum: [iptables, ipvs, nftables, kernelspace]}}
            severity: warning
            message: kube-proxy has no such mode, and does not start
            help: "use `iptables`, `nftables` or `ipvs`; to do without it, skip the phase `addon/kube-proxy`"

x-data:
  # Each static pod's section, and what it mounts beside `certificatesDir` if it has `certificates`.
  # From cmd/kubeadm/app/phases/controlplane/volumes.go.
  programs:
    - {name: kube-apiserver, path: apiServer, certificates: true, mounts: []}
    - name: kube-controller-manager
      path: controllerManager
      certificates: true
      mounts: [/etc/kubernetes/controller-manager.conf, /usr/libexec/kubernetes/kubelet-plugins/volume/exec]
    - {name: kube-scheduler, path: scheduler, mounts: [/etc/kubernetes/scheduler.conf]}
    - {name: etcd, path: etcd.local}
  trustStores: [/etc/ssl/certs, /etc/pki, /etc/ca-certificates, /usr/share/ca-certificates,
    /usr/local/share/ca-certificates]
