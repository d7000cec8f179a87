bundles:
  system: {enabled: false, variant: isp-full}
  enabledPackages: []
  disabledPackages: []
mesh: {enabled: false}
networking: {podCIDR: 10.244.0.0/16}
