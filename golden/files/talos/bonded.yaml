machine:
  type: controlplane
  install: {image: "ghcr.io/cozystack/cozystack/talos:v1.12.6"}
  kubelet: {image: "ghcr.io/siderolabs/kubelet:v1.34.3"}
  network:
    hostname: a
    interfaces:
      - {interface: eno1, dhcp: false}
      - {interface: eno2, ignore: true}
      - interface: bond0
        bond: {mode: 802.3ad, miimon: 150, interfaces: [eno1, eno2]}
        vlans:
          - vlanId: 7
            addresses: [10.7.0.11/24, "fd00:7::11/64"]
            routes:
              - {network: 0.0.0.0/0, gateway: 10.7.0.1}
              - {network: 10.8.0.0/24, gateway: 10.7.0.2, mtu: 1400}
            vip: {ip: 10.7.0.5}
