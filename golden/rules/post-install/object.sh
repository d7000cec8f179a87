#!/bin/sh
# object.sh API_VERSION KIND [NAMESPACE [LINE]] writes o.yaml.
printf '%s\n' "apiVersion: $1" "kind: $2" "metadata: {name: a${3:+, namespace: $3}}" "${4-}" >o.yaml
