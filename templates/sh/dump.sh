# Each is Kind.group, or a whole group.
wanted='Node StorageClass.storage.k8s.io Package.cozystack.io PackageSource.cozystack.io apps.cozystack.io
  IPAddressPool.metallb.io L2Advertisement.metallb.io BGPAdvertisement.metallb.io BGPPeer.metallb.io
  CiliumLoadBalancerIPPool.cilium.io CiliumL2AnnouncementPolicy.cilium.io CiliumBGPAdvertisement.cilium.io
  CiliumBGPPeerConfig.cilium.io CiliumBGPClusterConfig.cilium.io LinstorNodeConnection.piraeus.io
  LinstorSatelliteConfiguration.piraeus.io NodeStorPool.internal.linstor.linbit.com'

# Prints the resources that the cluster serves of the kind or group $1.
resources_of() {
  printf '%s\n' "$served" | awk -v wanted="$1" 'NF > 3 {
    group = $(NF - 2)
    group = sub(/\/.*/, "", group) ? "." group : ""
    if ($NF group == wanted || group == "." wanted) printf ",%s", $1 group
  }'
}

# Sets $resources to those to read, and $dumped to the kinds that the dump then speaks for. A kind
# that is not served has no objects, unless its group has a server of its own, which is then down.
discover() {
  aggregated=$(kube get apiservices -o 'jsonpath={.items[?(@.spec.service.name)].spec.group}') ||
    die 'cannot read the cluster'
  # This fails when any such server is down, and lists the rest.
  served=$(kube api-resources --no-headers --verbs list) || true
  [ -n "$(resources_of Node)" ] || die 'cannot list the kinds that the cluster serves'
  resources='' dumped=''
  for kind in $wanted; do
    found=$(resources_of "$kind")
    if [ -z "$found" ] && among "${kind#[[:upper:]]*.}" "$aggregated"; then
      say "  left out, since its API does not answer: $kind"
    else
      resources=$resources$found dumped="$dumped $kind"
    fi
  done
}

get() { kube --request-timeout=5m get "$@" -o json; }

# Its last line tells that nothing failed, which a pipe would hide.
read_objects() {
  get "${resources#,}" -A || return
  get deployments.apps -n cozy-system --field-selector metadata.name=cozystack-operator || return
  [ -z "$(resources_of HelmRelease.helm.toolkit.fluxcd.io)" ] ||
    get helmreleases.helm.toolkit.fluxcd.io -A -l cozystack.io/package || return
  echo complete
}

# Joins Lists, less the images of Nodes. kubectl prints one key a line, in order, and indents by four.
one_list() {
  awk -v dumped="${dumped# }" '
    BEGIN {
      print "{\n    \"apiVersion\": \"v1\",\n    \"kind\": \"List\","
      print "    \"metadata\": {\"annotations\": {\"cozyc/dumped\": \"" dumped "\"}},\n    \"items\": ["
    }
    /^complete$/ { print (items ? "        }\n" : "") "    ]\n}" }
    /^    "items": \[$/, /^    \]/ {
      if (/^            "kind": /) is_node = /"Node"/
      if (/^                \]/) in_images = 0
      if (/^        [{]/ && items++) print "        },"
      if (/^        / && !/^        [}]/ && !in_images) print
      if (is_node && /^                "images": \[$/) in_images = 1
    }'
}

# Replaces what may be a secret, by its key or its text, and empties each annotation that cozyc does
# not read: kubectl and other tools keep copies of the whole object there.
withhold() {
  awk '
    BEGIN {
      names = "token|password|passwd|passphrase|secret|(secret|access|private|certificate|api|application|consumer|account)_?key|vpnauth|credential"
      references = "(existing|source|config|pull|tls|cert)secrets?$"
      embedded = "://[^/@:]*:[^/@]+@|^\"[a-z0-9_]+:[^/@]+@[a-z]+[(]|private key-|hooks[.]slack[.]com/|" \
        "(" names "|pass)s?[\\\\\"\047]* *[:=]|-(" names ") "
    }
    function is_secret(key, parent, value,    name) {
      if (value ~ /^(""|"<[a-z -]*>"|"\\u003c[a-z -]*\\u003e"|true|false|null|[][{}].*)$/) return 0
      if (parent == "labels" || key == "secretKey" && keys[depth - 8] == "dns01") return 0
      if (parent ~ /^(secrets|credentials|passwords|stringData)$/ || tolower(value) ~ embedded) return 1
      if (key ~ /(^|[^a-zA-Z])(pass|PASS)$|[a-z]Pass$|^auth$/) return 1
      name = tolower(key == "secret" ? parent key : key)
      gsub(/[^a-z]/, "", name)
      return name ~ "(" names ")s?$" && name !~ references
    }
    {
      last = $0
      depth = match($0, /[^ ]/)
      value = substr($0, depth)
      key = keys[depth - 4]
      if (match(value, /^"([^"\\]|\\.)*": /)) {
        key = substr(value, 2, RLENGTH - 4)
        value = substr(value, RLENGTH + 1)
      }
      head = substr($0, 1, length($0) - length(value))
      comma = sub(/,$/, "", value) ? "," : ""
      keys[depth] = key
      if (value == "{") named[depth + 4] = ""
      if (key == "name") named[depth] = value
      if (key == "value" && named[depth] != "") key = substr(named[depth], 2, length(named[depth]) - 2)
      if (depth == 21 && keys[13] == "metadata" && keys[17] == "annotations") {
        if (key !~ /^(cozyc|meta[.]helm[.]sh)\/|is-default-class$/) value = "null"
      } else if (is_secret(key, keys[depth - 4], value)) value = "\"<withheld>\""
      print head value comma
    }
    END { exit last != "}" }'
}
