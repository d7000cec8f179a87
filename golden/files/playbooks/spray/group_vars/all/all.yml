loadbalancer_apiserver: {address: 10.7.0.5, port: 8383}
bin_dir: /opt/bin
