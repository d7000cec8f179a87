clusterName: attic
talosVersion: ${talosVersion}
kubernetesVersion: v1.34.3
endpoint: https://192.0.2.5:6443
clusterPodNets: [10.42.0.0/16, "fd00:42::/56"]
cniConfig: {name: none}
additionalApiServerCertSans: [attic.example.com]
patches:
  - "@./patches/time.yaml"
  - |-
    - {op: add, path: /machine/sysctls/vm.swappiness, value: "1"}
controlPlane:
  nameservers: [192.0.2.2]
  schematic: {customization: {systemExtensions: {officialExtensions: [siderolabs/i915]}}}
  patches:
    - |-
      cluster:
        proxy: {disabled: true}
        apiServer:
          admissionControl: {$$patch: delete}
      ---
      apiVersion: v1alpha1
      kind: WatchdogTimerConfig
      device: /dev/watchdog0
worker:
  nameservers: [192.0.2.2]
  talosImageURL: factory.example.com/installer/gpu
  nodeLabels: {tier: apps}
nodes:
  - hostname: cp1.attic.example.com
    ipAddress: 192.0.2.10
    controlPlane: true
    installDisk: /dev/sda
    networkInterfaces:
      - deviceSelector: {hardwareAddr: "02:00:5e:00:00:10"}
        addresses: [192.0.2.10/24, "2001:db8::10/64"]
        routes: [{network: 0.0.0.0/0, gateway: 192.0.2.1}]
        vip: {ip: 192.0.2.5}
        vlans: [{vlanId: 20, addresses: [10.20.0.10/24]}]
  - hostname: w1
    ipAddress: 192.0.2.20
    installDiskSelector: {model: Stone*}
    networkInterfaces:
      - deviceSelector: {hardwareAddr: "02:00:5e:00:00:20"}
        addresses: [192.0.2.20/24]
        routes: [{network: 0.0.0.0/0, gateway: 192.0.2.1}]
    extensionServices:
      - {name: tailscale, environment: ["TS_AUTHKEY=${tailscale}"]}
    ingressFirewall:
      defaultAction: accept
      rules:
        - {name: web, portSelector: {ports: [8080], protocol: tcp}, ingress: [subnet: 192.0.2.0/24]}
    patches:
      - |-
        machine:
          kubelet:
            extraConfig:
              registerWithTaints: [{key: gpu, value: "yes", effect: PreferNoSchedule}]
