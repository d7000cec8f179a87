all:
  vars:
    ansible_ssh_common_args: -o ProxyJump=jump@gate.example.com:2200
  children:
    prod_k3s_servers:
      hosts:
        a: {ansible_ssh_host: 10.8.0.10, ansible_ssh_user: ops}
    k3s-workers:
      hosts:
        b: {ansible_host: 10.8.0.20, ansible_private_key_file: ~/.ssh/b}
    control:
      hosts:
        localhost:
    nfs_server:
      hosts:
        c: {ansible_host: 10.8.0.30}
