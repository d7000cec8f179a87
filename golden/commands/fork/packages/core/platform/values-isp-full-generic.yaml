bundles:
  system: {enabled: true, variant: isp-full-generic}
