kube_version: 1.33.7
cluster_name: lab.local
dns_domain: "{{ cluster_name }}"
kube_pods_subnet: 10.70.0.0/16
kube_network_plugin: flannel
kubelet_max_pods: 200
kubelet_config_extra_args: {serializeImagePulls: false}
node_labels: {site: east}
supplementary_addresses_in_ssl_keys: [k8s.example.com]
kube_kubeadm_apiserver_extra_args:
  audit-log-maxage: 9
