# shellcheck shell=sh
# site FILE NAME DOMAIN ENDPOINT [LINE...]
site() {
  to=$1 name=$2 domain=$3 endpoint=$4
  shift 4
  write "$to" 'extends: base.spec' "name: $name" "publishing: {host: $domain}" "kubernetes: {api: $endpoint}" "$@"
}

# usual NAME [LINE...] shares nothing public with another.
usual() {
  own=$1
  shift
  site "$own.spec" "$own" "$own.example.com" "k8s.$own.example.com" "$@"
}
