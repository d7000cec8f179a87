PATH="$PATH:/usr/local/bin:/opt/rke2/bin" rke2 etcd-snapshot save --name before-upgrade
