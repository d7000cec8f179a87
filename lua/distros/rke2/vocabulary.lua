-- k3s and RKE2 differ only in their tables.
return require("distros.rancher.vocabulary")
