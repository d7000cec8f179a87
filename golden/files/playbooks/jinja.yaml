server:
  hosts:
    10.9.0.10:
  vars:
    k3s_version: v1.34.3+k3s1
    server_config_yaml: |
      {# the ranges of this site #}
      cluster-cidr: 10.90.0.0/16
      {% if big %}
      service-cidr: 10.92.0.0/14
      {% else %}
      service-cidr: 10.91.0.0/16
      {% endif %}
      tls-san:
        - plain.example.com
      {% for name in names %}
        - {{ name }}
      {% endfor %}
      etcd-snapshot-retention: 9
    extra_server_args: --debug {% if quiet %}--log /dev/null{% endif %} --disable-helm-controller
