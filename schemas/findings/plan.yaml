# The findings about changing a live cluster. lua/core/codes.lua has the form.
address-moves:
  is: A Service loses its address, or the platform its host names.
  breaks: Clients and DNS records that have the old one reach nothing.
  mend: Add the new addresses beside the old, move the records, and remove the old ones in a later plan.
api-outage:
  is: A plan restarts one of fewer than three control planes.
  breaks: etcd has no quorum until it is back, so nothing is scheduled or changed. Running pods carry on.
  mend: Choose a quiet time, or grow to three control planes first.
cni-switch:
  is: A plan changes the networking variant of a live cluster.
  breaks: The operator deletes the releases that the new variant lacks, and pods lose their network.
  mend: Keep the variant, or build a new cluster and move the workloads.
contract-moves:
  is: A plan changes the contract from which Talos configs are generated.
  breaks: A config generated after it has that contract's defaults and documents, which the spec does not show. Applying it changes more than the patch does.
  mend: Set `kubernetes.talosContract` to the old value, and move it in a plan of its own, with `talosctl apply-config --dry-run`.
data-loss:
  is: A plan would delete something that holds data.
  breaks: When a tenant's etcd, monitoring or SeaweedFS is turned off, the charts delete it with its volumes. With etcd go the Kubernetes clusters that it serves. Without storage, volumes have nowhere to move.
  mend: Keep it. If it should go, back it up, and name it with `--allow-data-loss`.
  fixed: true
downgrade:
  is: A plan goes back to an older version.
  breaks: Stored objects and migrations are not undone, and the older version may not read them.
  mend: Keep the version, or restore a backup made before the upgrade.
endpoint-moves:
  is: A plan changes the API endpoint.
  breaks: Each node and Cilium dial the old one until their step. If it stops answering, or leaves the certificates, they lose the API.
  mend: Keep the old name in `kubernetes.sans`, and both endpoints working, until the plan is done.
files-rebuilt:
  is: This cozyc writes some files differently from the one that built the old lock.
  breaks: Nothing, once the plan has run. The lock has only their digests, so each such file is delivered again, and a node that runs with one restarts.
  mend: Run `cozyc diff` with the old spec to see what differs.
fixed-at-creation:
  is: A plan changes a setting that a running cluster cannot change.
  breaks: Existing addresses fall outside a new range, or a server that differs from its peers refuses to start.
  mend: Keep the old value, or build a new cluster and move the workloads.
gitops-interferes:
  is: A plan orders changes to objects that GitOps also applies.
  breaks: Before the merge, Flux or Argo CD undoes the plan's steps. After it, they apply the end state too early, such as a MASTER_NODES with machines that have not joined.
  mend: Suspend them, run the plan, merge, and resume.
host-firewall:
  is: A control plane joins a cluster whose Cilium guards the nodes' own ports.
  breaks: A joiner needs etcd before it has a Node, and until then Cilium takes it for a stranger and drops its packets.
  mend: Nothing. The rollout makes the machine known to Cilium first, and takes that back when it leaves.
link-cuts-off:
  is: A change of links would cut a node off from the script, or from the nodes that have not had their turn.
  breaks: The node undoes the change, and the plan stops.
  mend: Dial an address that the node keeps, and let the old and the new VLAN reach each other meanwhile.
needs-reinstall:
  is: A node's system disk changes.
  breaks: A running system stays on the disk that it was installed to, whatever its config says.
  mend: Let the node leave and join again, as the plan has it. If only the spec was wrong, build it and plan from there.
no-quorum:
  is: A plan needs more live control planes than there are.
  breaks: etcd admits no member without a majority, and an upgrade would take down one more.
  mend: Replace dead nodes in a plan of its own. Without a majority, restore etcd first.
  fixed: true
node-renamed:
  is: A plan gives a live machine another name.
  breaks: A Node cannot be renamed. It must leave and join again, and its volumes must move.
  mend: Keep the name, or pass `--allow-rename`.
object-remains:
  is: A plan drops something from the spec that stays in the cluster.
  breaks: An address pool, a storage class or a root tenant's service goes on working, and no spec describes it.
  mend: Delete the object with kubectl, or set the tenant's service to false.
package-remains:
  is: A plan drops a package that is installed.
  breaks: The platform keeps its Package, so the workload runs on, and no upgrade reaches it.
  mend: Delete the Package when nothing uses it. That uninstalls its releases.
plan-too-wide:
  is: A plan holds two changes that are safe only one after the other.
  breaks: A member would be missing during an upgrade, join through a name that no certificate has yet, or be older than the kubelets.
  mend: Make two plans, in the order that the finding gives.
pods-stranded:
  is: A node is upgraded while no other node would take its pods.
  breaks: A drain would leave them Pending, so the rollout does not drain it. They stop if the upgrade reboots the node.
  mend: Choose a quiet time, or add a node without taints first.
release-removed:
  is: A package stays, and loses one of its Helm releases.
  breaks: The operator uninstalls that release, and cozyc cannot tell whether its chart deletes volumes then.
  mend: Back up its data first, or keep the component with its namespace and release name.
skipped-minor:
  is: A plan skips a minor version.
  breaks: Neither API servers nor migrations are made to bridge two minors.
  mend: Upgrade one minor at a time.
stale-node-config:
  is: A node's own config still has its old labels or taints.
  breaks: k3s at its next start, and Talos at once, set the labels again. The taints return if the node registers anew.
  mend: Give the node its newly built config. That needs no restart.
taint-evicts:
  is: A plan gives a live node a NoExecute taint.
  breaks: Each pod there that does not tolerate it is evicted at once, without regard to disruption budgets.
  mend: Add the tolerations first; or use NoSchedule, and drain the node.
vip-contested:
  is: A plan adds a VIP to a cluster whose Cilium does not pass VRRP yet.
  breaks: Until the plan applies platform/, each control plane claims the address, and connections to it break as it moves between them.
  mend: Nothing, if no node or client dials the VIP yet. Otherwise give Cilium the setting first, in a plan of its own.
volumes-lost:
  is: A plan gives up a dead machine that has a storage pool.
  breaks: LINSTOR forgets its replicas. A volume with no other copy is gone for good.
  mend: Rescue what you need from its disks first, or restore it from a backup.
warnings-unchanged:
  is: The new spec has warnings that the old one had too.
  breaks: Nothing that the plan changes, so it names them in one line.
  mend: Run `cozyc check` on the new spec to see them.
