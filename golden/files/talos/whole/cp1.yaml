machine:
  network:
    hostname: cp1
    interfaces:
      - interface: bond0
        bond: {mode: active-backup, deviceSelectors: [hardwareAddr: "02:00:5e:00:01:01", hardwareAddr: "02:00:5e:00:01:02"], miimon: 50}
        addresses: [10.6.0.11/24]
        routes: [{network: 0.0.0.0/0, gateway: 10.6.0.1}, {network: 10.9.0.0/16, gateway: 10.6.0.2}]
        vip: {ip: 10.6.0.5}
      - interface: wg0
        wireguard: {privateKey: aHVzaGh1c2hodXNoaHVzaGh1c2hodXNoaHVzaGh1c2g=}
  nodeTaints: {database: "only:PreferNoSchedule"}
  registries:
    config: {registry.example.com: {auth: {username: robot, password: hush-password}}}
