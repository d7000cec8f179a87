# k0sctl.yaml, from the source of k0sctl and of rig (Apache-2.0).
# Written by `python3 -m tools.generate k0sctl`. Hand-made facts go in rules.schema.yaml.
type: object
properties:
  apiVersion: string
  kind: string
  metadata: {type: object, properties: {name: string, user: string}}
  spec:
    type: object
    properties:
      hosts: {type: array, items: {$ref: "#/$defs/host"}}
      k0s:
        type: object
        properties: {config: object, dynamicConfig: boolean, version: string, versionChannel: string}
      options:
        type: object
        properties:
          concurrency:
            type: object
            properties: {limit: integer, uploads: integer, workerDisruptionPercent: integer}
          drain:
            type: object
            properties:
              deleteEmptyDirData: boolean
              enabled: boolean
              force: boolean
              gracePeriod: {type: [string, integer], format: go-duration}
              ignoreDaemonSets: boolean
              podSelector: string
              skipWaitForDeleteTimeout: {type: [string, integer], format: go-duration}
              timeout: {type: [string, integer], format: go-duration}
          evictTaint:
            type: object
            properties: {controllerWorkers: boolean, effect: string, enabled: boolean, taint: string}
          wait: {type: object, properties: {enabled: boolean}}
$defs:
  host:
    type: object
    properties:
      dataDir: string
      environment: {type: object, additionalProperties: string}
      files:
        type: array
        items:
          type: object
          properties:
            data: string
            dirPerm: {}
            dst: string
            dstDir: string
            group: string
            name: string
            perm: {}
            src: string
            user: string
      hooks:
        type: object
        additionalProperties: {type: object, additionalProperties: {type: array, items: string}}
      hostname: string
      installFlags: {type: array, items: string}
      k0sBinaryPath: string
      k0sDownloadURL: string
      k0sInstallPath: string
      kubeletRootDir: string
      localhost: {type: [boolean, object], additionalProperties: false, properties: {enabled: boolean}}
      noTaints: boolean
      openSSH:
        type: object
        properties:
          address: string
          configPath: string
          disableMultiplexing: boolean
          keyPath: string
          options: object
          port: integer
          user: string
      os: string
      privateAddress: string
      privateInterface: string
      reset: boolean
      role: string
      ssh: {$ref: "#/$defs/ssh"}
      uploadBinary: boolean
      useExistingK0s: boolean
      winRM:
        type: object
        properties:
          address: string
          bastion: {$ref: "#/$defs/ssh"}
          caCertPath: string
          certPath: string
          insecure: boolean
          keyPath: string
          password: string
          port: integer
          tlsServerName: string
          useHTTPS: boolean
          useNTLM: boolean
          user: string
  ssh:
    type: object
    properties:
      address: string
      bastion: {$ref: "#/$defs/ssh"}
      keyPath: string
      options: object
      port: integer
      user: string
