<%name%> etcd-snapshot save --name before-<%reason%> >"$scratch/log" 2>&1 || fail "cannot take a snapshot: $(tail "$scratch/log")"
echo "  the etcd snapshot before-<%reason%> is on $(uname -n), by default in "<%root%>/server/db/snapshots
