name: mesh
dependencies:
- {name: wire, alias: tunnel, condition: tunnel.enabled}
- {name: not-vendored}
