network:
  version: 2
  ethernets:
    eno1: {}
    eno2: {}
    spare: {match: {macaddress: "52:54:00:00:04:01"}, set-name: spare, dhcp4: true}
  bonds:
    uplink:
      interfaces: [eno1, eno2]
      parameters: {mode: 802.3ad}
      addresses: [203.0.113.11/26]
      routes: [{to: default, via: 203.0.113.1}]
  vlans:
    uplink.40:
      id: 40
      link: uplink
      mtu: 1400
      addresses: [10.4.0.11/24]
      routes: [{to: 10.9.0.0/16, via: 10.4.0.1, metric: 50}]
      nameservers: {addresses: [10.4.0.2]}
