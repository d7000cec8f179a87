extends: base.spec
name: hosted
kubernetes: {distro: hosted}
postInstall: [extra.yaml]
