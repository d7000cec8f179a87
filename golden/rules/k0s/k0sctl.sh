#!/bin/sh
# k0sctl.sh VERSION SPEC [HOST] writes a k0sctl.yaml of one host.
cat >k0sctl.yaml <<EOF
apiVersion: k0sctl.k0sproject.io/v1beta1
kind: Cluster
spec:
  hosts: [{privateAddress: 10.0.0.10, ssh: {address: 10.0.0.10}, ${3:-role: controller+worker}}]
  k0s: {version: v$1+k0s.0, config: {spec: {$2}}}
EOF
