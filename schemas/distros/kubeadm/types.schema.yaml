# Written by `python3 -m tools.generate kubeadm` from the Go types and the help of kubeadm
# (the Kubernetes Authors, Apache-2.0). Do not edit: facts made by hand are in rules.schema.yaml.
versions: ["1.31", "1.32", "1.33", "1.34"]
$defs:
  ClusterConfiguration:
    type: object
    properties:
      apiServer:
        type: object
        properties:
          certSANs: {type: array, items: string}
          extraArgs: {type: array, items: {type: object, properties: {name: string, value: string}}}
          extraEnvs:
            type: array
            items:
              type: object
              properties:
                name: string
                value: string
                valueFrom:
                  type: object
                  properties:
                    configMapKeyRef:
                      type: object
                      properties: {key: string, name: string, optional: boolean}
                    fieldRef: {type: object, properties: {apiVersion: string, fieldPath: string}}
                    fileKeyRef:
                      since: "1.34"
                      type: object
                      properties: {key: string, optional: boolean, path: string, volumeName: string}
                    resourceFieldRef:
                      type: object
                      properties:
                        containerName: string
                        divisor: {type: [string, number], format: quantity}
                        resource: string
                    secretKeyRef: {type: object, properties: {key: string, name: string, optional: boolean}}
          extraVolumes:
            type: array
            items:
              type: object
              properties:
                hostPath: string
                mountPath: string
                name: string
                pathType: string
                readOnly: boolean
      apiVersion: string
      caCertificateValidityPeriod: {type: string, format: go-duration}
      certificateValidityPeriod: {type: string, format: go-duration}
      certificatesDir: string
      clusterName: string
      controlPlaneEndpoint: string
      controllerManager:
        type: object
        properties:
          extraArgs: {type: array, items: {type: object, properties: {name: string, value: string}}}
          extraEnvs:
            type: array
            items:
              type: object
              properties:
                name: string
                value: string
                valueFrom:
                  type: object
                  properties:
                    configMapKeyRef:
                      type: object
                      properties: {key: string, name: string, optional: boolean}
                    fieldRef: {type: object, properties: {apiVersion: string, fieldPath: string}}
                    fileKeyRef:
                      since: "1.34"
                      type: object
                      properties: {key: string, optional: boolean, path: string, volumeName: string}
                    resourceFieldRef:
                      type: object
                      properties:
                        containerName: string
                        divisor: {type: [string, number], format: quantity}
                        resource: string
                    secretKeyRef: {type: object, properties: {key: string, name: string, optional: boolean}}
          extraVolumes:
            type: array
            items:
              type: object
              properties:
                hostPath: string
                mountPath: string
                name: string
                pathType: string
                readOnly: boolean
      dns: {type: object, properties: {disabled: boolean, imageRepository: string, imageTag: string}}
      encryptionAlgorithm: string
      etcd:
        type: object
        properties:
          external:
            type: object
            properties:
              caFile: string
              certFile: string
              endpoints: {type: array, items: string}
              keyFile: string
          local:
            type: object
            properties:
              dataDir: string
              extraArgs: {type: array, items: {type: object, properties: {name: string, value: string}}}
              extraEnvs:
                type: array
                items:
                  type: object
                  properties:
                    name: string
                    value: string
                    valueFrom:
                      type: object
                      properties:
                        configMapKeyRef:
                          type: object
                          properties: {key: string, name: string, optional: boolean}
                        fieldRef: {type: object, properties: {apiVersion: string, fieldPath: string}}
                        fileKeyRef:
                          since: "1.34"
                          type: object
                          properties: {key: string, optional: boolean, path: string, volumeName: string}
                        resourceFieldRef:
                          type: object
                          properties:
                            containerName: string
                            divisor: {type: [string, number], format: quantity}
                            resource: string
                        secretKeyRef:
                          type: object
                          properties: {key: string, name: string, optional: boolean}
              imageRepository: string
              imageTag: string
              peerCertSANs: {type: array, items: string}
              serverCertSANs: {type: array, items: string}
      featureGates:
        type: object
        properties:
          ControlPlaneKubeletLocalMode: boolean
          EtcdLearnerMode: {is: boolean, until: "1.32"}
          NodeLocalCRISocket: {is: boolean, since: "1.32"}
          PublicKeysECDSA: boolean
          RootlessControlPlane: boolean
          WaitForAllControlPlaneComponents: boolean
      imageRepository: string
      kind: string
      kubernetesVersion: string
      networking: {type: object, properties: {dnsDomain: string, podSubnet: string, serviceSubnet: string}}
      proxy: {type: object, properties: {disabled: boolean}}
      scheduler:
        type: object
        properties:
          extraArgs: {type: array, items: {type: object, properties: {name: string, value: string}}}
          extraEnvs:
            type: array
            items:
              type: object
              properties:
                name: string
                value: string
                valueFrom:
                  type: object
                  properties:
                    configMapKeyRef:
                      type: object
                      properties: {key: string, name: string, optional: boolean}
                    fieldRef: {type: object, properties: {apiVersion: string, fieldPath: string}}
                    fileKeyRef:
                      since: "1.34"
                      type: object
                      properties: {key: string, optional: boolean, path: string, volumeName: string}
                    resourceFieldRef:
                      type: object
                      properties:
                        containerName: string
                        divisor: {type: [string, number], format: quantity}
                        resource: string
                    secretKeyRef: {type: object, properties: {key: string, name: string, optional: boolean}}
          extraVolumes:
            type: array
            items:
              type: object
              properties:
                hostPath: string
                mountPath: string
                name: string
                pathType: string
                readOnly: boolean
  InitConfiguration:
    type: object
    properties:
      apiVersion: string
      bootstrapTokens:
        type: array
        items:
          type: object
          properties:
            description: string
            expires: {type: string, format: date-time}
            groups: {type: array, items: string}
            token: {type: string, minLength: 1}
            ttl: {type: string, format: go-duration}
            usages: {type: array, items: string}
      certificateKey: string
      dryRun: boolean
      kind: string
      localAPIEndpoint:
        type: object
        properties:
          advertiseAddress: string
          bindPort: {type: integer, minimum: -2147483648, maximum: 2147483647}
      nodeRegistration:
        type: object
        properties:
          criSocket: string
          ignorePreflightErrors: {type: array, items: string}
          imagePullPolicy: string
          imagePullSerial: boolean
          kubeletExtraArgs: {type: array, items: {type: object, properties: {name: string, value: string}}}
          name: string
          taints:
            type: array
            items:
              type: object
              properties:
                effect: string
                key: string
                timeAdded: {type: string, format: date-time}
                value: string
      patches: {type: object, properties: {directory: string}}
      skipPhases: {type: array, items: string}
      timeouts:
        type: object
        properties:
          controlPlaneComponentHealthCheck: {type: string, format: go-duration}
          discovery: {type: string, format: go-duration}
          etcdAPICall: {type: string, format: go-duration}
          kubeletHealthCheck: {type: string, format: go-duration}
          kubernetesAPICall: {type: string, format: go-duration}
          tlsBootstrap: {type: string, format: go-duration}
          upgradeManifests: {type: string, format: go-duration}
  JoinConfiguration:
    type: object
    properties:
      apiVersion: string
      caCertPath: string
      controlPlane:
        type: object
        properties:
          certificateKey: string
          localAPIEndpoint:
            type: object
            properties:
              advertiseAddress: string
              bindPort: {type: integer, minimum: -2147483648, maximum: 2147483647}
      discovery:
        type: object
        properties:
          bootstrapToken:
            type: object
            properties:
              apiServerEndpoint: string
              caCertHashes: {type: array, items: string}
              token: string
              unsafeSkipCAVerification: boolean
          file: {type: object, properties: {kubeConfigPath: string}}
          tlsBootstrapToken: string
      dryRun: boolean
      kind: string
      nodeRegistration:
        type: object
        properties:
          criSocket: string
          ignorePreflightErrors: {type: array, items: string}
          imagePullPolicy: string
          imagePullSerial: boolean
          kubeletExtraArgs: {type: array, items: {type: object, properties: {name: string, value: string}}}
          name: string
          taints:
            type: array
            items:
              type: object
              properties:
                effect: string
                key: string
                timeAdded: {type: string, format: date-time}
                value: string
      patches: {type: object, properties: {directory: string}}
      skipPhases: {type: array, items: string}
      timeouts:
        type: object
        properties:
          controlPlaneComponentHealthCheck: {type: string, format: go-duration}
          discovery: {type: string, format: go-duration}
          etcdAPICall: {type: string, format: go-duration}
          kubeletHealthCheck: {type: string, format: go-duration}
          kubernetesAPICall: {type: string, format: go-duration}
          tlsBootstrap: {type: string, format: go-duration}
          upgradeManifests: {type: string, format: go-duration}
  KubeProxyConfiguration:
    type: object
    properties:
      apiVersion: string
      bindAddress: string
      bindAddressHardFail: boolean
      clientConnection:
        type: object
        properties:
          acceptContentTypes: string
          burst: {type: integer, minimum: -2147483648, maximum: 2147483647}
          contentType: string
          kubeconfig: string
          qps: number
      clusterCIDR: string
      configSyncPeriod: {type: string, format: go-duration}
      conntrack:
        type: object
        properties:
          maxPerCore: {type: integer, minimum: -2147483648, maximum: 2147483647}
          min: {type: integer, minimum: -2147483648, maximum: 2147483647}
          tcpBeLiberal: boolean
          tcpCloseWaitTimeout: {type: string, format: go-duration}
          tcpEstablishedTimeout: {type: string, format: go-duration}
          udpStreamTimeout: {type: string, format: go-duration}
          udpTimeout: {type: string, format: go-duration}
      detectLocal: {type: object, properties: {bridgeInterface: string, interfaceNamePrefix: string}}
      detectLocalMode: string
      enableProfiling: boolean
      featureGates: {type: object, additionalProperties: boolean}
      healthzBindAddress: string
      hostnameOverride: string
      iptables:
        type: object
        properties:
          localhostNodePorts: boolean
          masqueradeAll: boolean
          masqueradeBit: {type: integer, minimum: -2147483648, maximum: 2147483647}
          minSyncPeriod: {type: string, format: go-duration}
          syncPeriod: {type: string, format: go-duration}
      ipvs:
        type: object
        properties:
          excludeCIDRs: {type: array, items: string}
          minSyncPeriod: {type: string, format: go-duration}
          scheduler: string
          strictARP: boolean
          syncPeriod: {type: string, format: go-duration}
          tcpFinTimeout: {type: string, format: go-duration}
          tcpTimeout: {type: string, format: go-duration}
          udpTimeout: {type: string, format: go-duration}
      kind: string
      logging:
        type: object
        properties:
          flushFrequency: {type: [string, integer], format: go-duration}
          format: string
          options:
            type: object
            properties:
              json:
                type: object
                properties: {infoBufferSize: {type: [string, number], format: quantity}, splitStream: boolean}
              text:
                type: object
                properties: {infoBufferSize: {type: [string, number], format: quantity}, splitStream: boolean}
          verbosity: {type: integer, minimum: 0, maximum: 4294967295}
          vmodule:
            type: array
            items:
              type: object
              properties: {filePattern: string, verbosity: {type: integer, minimum: 0, maximum: 4294967295}}
      metricsBindAddress: string
      mode: string
      nftables:
        type: object
        properties:
          masqueradeAll: boolean
          masqueradeBit: {type: integer, minimum: -2147483648, maximum: 2147483647}
          minSyncPeriod: {type: string, format: go-duration}
          syncPeriod: {type: string, format: go-duration}
      nodePortAddresses: {type: array, items: string}
      oomScoreAdj: {type: integer, minimum: -2147483648, maximum: 2147483647}
      portRange: string
      showHiddenMetricsForVersion: string
      windowsRunAsService: boolean
      winkernel:
        type: object
        properties:
          enableDSR: boolean
          forwardHealthCheckVip: boolean
          networkName: string
          rootHnsEndpointName: string
          sourceVip: string
x-data:
  phases:
    InitConfiguration: [addon, addon/coredns, addon/kube-proxy, bootstrap-token, certs, certs/apiserver,
      certs/apiserver-etcd-client, certs/apiserver-kubelet-client, certs/ca, certs/etcd-ca,
      certs/etcd-healthcheck-client, certs/etcd-peer, certs/etcd-server, certs/front-proxy-ca,
      certs/front-proxy-client, certs/sa, control-plane, control-plane/apiserver,
      control-plane/controller-manager, control-plane/scheduler, etcd, etcd/local, kubeconfig,
      kubeconfig/admin, kubeconfig/controller-manager, kubeconfig/kubelet, kubeconfig/scheduler,
      kubeconfig/super-admin, kubelet-finalize, kubelet-finalize/enable-client-cert-rotation,
      {is: kubelet-finalize/experimental-cert-rotation, until: "1.31"}, kubelet-start, mark-control-plane,
      preflight, show-join-command, upload-certs, upload-config, upload-config/kubeadm, upload-config/kubelet,
      {is: wait-control-plane, since: "1.34"}]
    JoinConfiguration: [control-plane-join, control-plane-join/etcd, control-plane-join/mark-control-plane,
      control-plane-prepare, control-plane-prepare/certs, control-plane-prepare/control-plane,
      control-plane-prepare/download-certs, control-plane-prepare/kubeconfig, {is: etcd-join, since: "1.34"},
      kubelet-start, preflight, wait-control-plane]
