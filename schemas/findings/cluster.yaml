# The findings about nodes, addresses and the endpoint. lua/core/codes.lua has the form.
address-off-link:
  is: An address does not fit the link that must carry it.
  breaks: The node does not get the address, or has it where nobody looks for it.
  mend: Give each address within its link's `cidr`, and declare the link that holds `address`.
bad-bgp:
  is: A BGP session cannot come up, or would announce too much.
  breaks: MetalLB refuses the peer, or the routers never learn the pool, or learn a private one too.
  mend: List each router once, with `multihop` only if it is in another AS and on no link.
bad-credentials:
  is: Registry credentials are for no one host, or a host has two.
  breaks: containerd keeps one login for each host, so pulls fail, or a password goes to strangers.
  mend: Name one variable for each mirror's host.
  fixed: true
bad-gateway:
  is: A gateway is outside its link, or the pod gateway outside the pod range.
  breaks: The kernel refuses the route, and the node is cut off. Or Kube-OVN cannot make its subnet, and no pod gets an address.
  mend: Use the router's address within the link's `cidr`. In a spec, leave the pod gateway out.
bad-init:
  is: "`kubernetes.init` names no control plane."
  breaks: No node would found the cluster, and all would wait to join it.
  mend: Name a control plane, or leave the field out.
  fixed: true
bad-link:
  is: A link is not exactly one of a card, a bond and a VLAN.
  breaks: No config can be written for it.
  mend: Give it `device`, or `bond` with `devices`, or `vlan` with the `parent` that carries it.
  fixed: true
bad-vip:
  is: The VIP cannot be held as the spec says.
  breaks: Nothing answers at the API endpoint, or the address leaves the node that owns it.
  mend: Use a free address, on Talos or k0s. On other distros, set `api` and hold the address yourself.
  fixed: true
bgp-without-peers:
  is: BGP is asked for, and no router is named.
  breaks: Services get addresses that nothing announces.
  mend: List the routers in `network.bgp.peers`.
  fixed: true
cluster-domain:
  is: The cluster's DNS domain may not be cozy.local.
  breaks: Kafka, MariaDB, NATS, the VPA and backups have that domain built in, and cannot find their services under another.
  mend: Create the cluster with cozy.local. On a hosted cluster, set `network.domain` to the real one.
control-plane-label:
  is: A node's control-plane label contradicts the variant.
  breaks: Kube-OVN selects on its exact value, so ovn-central stays Pending or lands on a worker.
  mend: Remove the label. `reconcile-nodes.sh` sets it.
default-class:
  is: No StorageClass is the default, or two are.
  breaks: Without one, the platform's own volumes stay Pending. With two, Kubernetes takes whichever was made last.
  mend: "Give one class `default: true`."
device-in-use:
  is: A network card belongs to two links.
  breaks: A card can be in one bond, and has no address of its own there. One of the links stays down.
  mend: Give each card to one link, and let networks share it as VLANs.
  fixed: true
disk-in-use:
  is: A data disk is the system's disk, or is listed twice or in two pools.
  breaks: LINSTOR does not offer it, so the node gets no pool.
  mend: List each empty disk once.
duplicate-address:
  is: Two nodes have one address, or one SSH host.
  breaks: Their traffic and etcd members clash, or one machine gets the configs of both.
  mend: Give each its own.
duplicate-node:
  is: Two nodes have one name.
  breaks: One Node object replaces the other.
  mend: Give each its own name. In a spec, ranges in one file must not overlap.
  fixed: true
duplicate-route:
  is: A node has two default routes, or two routes to one destination, with one metric.
  breaks: Which one wins is chance, so replies leave by the wrong link.
  mend: Keep one `gateway`, and reach other networks with `routes`.
duplicate-taint:
  is: A node has two taints with one key and effect.
  breaks: The API server refuses the Node.
  mend: Keep one. Taints from `defaults` count too.
  fixed: true
duplicate-vlan:
  is: Two links are the same VLAN of one parent.
  breaks: The kernel makes one interface for them, so one loses its address.
  mend: Give each its own id.
  fixed: true
endpoint-single-node:
  is: The API endpoint is one control plane of several.
  breaks: While that machine is down, Cilium and joining nodes cannot reach the API.
  mend: Put a load balancer or a VIP in front of the control planes.
endpoint-without-port:
  is: The API URL has no port.
  breaks: The chart gives Cilium port 6443, while kubeconfigs dial 443.
  mend: Write the port.
even-control-plane:
  is: The number of control planes is even.
  breaks: etcd needs a majority, so the last member adds a way to fail and tolerates no more failures. With two, any restart is an outage.
  mend: Use one, three or five.
file-not-mounted:
  is: A flag names a file that the program's static pod does not mount.
  breaks: The program cannot open the file and exits at each start, or its audit log is lost with the container.
  mend: Mount the file's folder with `extraVolumes`, and give the flag the path inside the pod.
mirror-bypassed:
  is: Cozystack's charts would not come from a mirror.
  breaks: Helm and Flux do not pull through containerd. Without the internet, the platform never installs.
  mend: Give `ghcr.io` or `*` a mirror with HTTPS, whose API is at `/v2`.
no-control-plane:
  is: No node is a control plane.
  breaks: There is no API server to join.
  mend: "Give one or three nodes `role: control-plane`."
  fixed: true
no-untainted-node:
  is: Every node repels ordinary pods.
  breaks: The operator and Flux tolerate no such taint, so nothing installs.
  mend: Leave one node without NoSchedule and NoExecute taints.
pod-range-disjoint:
  is: The distro's own pod range causes a fault elsewhere.
  breaks: Before 1.6.5 a Gateway loses replies from other nodes. A range in 100.66.0.0/16 clashes with Kilo.
  mend: Use Cozystack 1.6.5 or later, with one pod range.
pod-range-shared:
  is: Cilium and Kube-OVN draw addresses from one range.
  breaks: Up to 1.6.4, Kube-OVN can give a pod the address of Cilium's router, and the pod fails or loses traffic.
  mend: "Use 1.6.5 or later. Or, before the cluster exists, set `network.clusterCIDR: 100.65.0.0/16`."
pool-off-link:
  is: A layer-2 pool is on none of the links.
  breaks: No router asks for its addresses by ARP, so its Services get addresses that nobody reaches.
  mend: Move it into a link's `cidr`, or announce it by BGP.
range-blocks-upgrade:
  is: The pod range is too narrow for later releases.
  breaks: From 1.6.5 the chart refuses a range narrower than /20, and the range cannot change.
  mend: Use a /20 or wider.
range-overlap:
  is: Ranges, pools, links or node addresses overlap.
  breaks: Routes to pods or Services hide real machines. A node can lose its network as Kubernetes starts.
  mend: Move one of them. The default ranges count too.
range-too-large:
  is: A range is wider than Kubernetes accepts.
  breaks: The API server or the controller manager does not start.
  mend: Use at most a /12 for services and a /8 for pods.
range-too-small:
  is: A range has no room for all nodes or services.
  breaks: Each node takes a /24 of the pod range. Those that get none never become Ready.
  mend: Widen it before the cluster exists.
reserved-taint:
  is: A taint belongs to a controller.
  breaks: Setting it again after the controller has lifted it would keep pods away for good.
  mend: Nothing. cozyc sets it at registration only.
restricted-label:
  is: A kubelet may not set this label.
  breaks: A kubelet that is given it refuses to start.
  mend: Put it in the node's `labels`. `reconcile-nodes.sh` then sets it through the API.
too-few-disks:
  is: Fewer nodes have data disks than a volume has replicas.
  breaks: Every volume of that class stays Pending, and those of a node that leaves cannot move.
  mend: Give more nodes `dataDisks`, or lower the class's replicas.
unknown-group:
  is: A node names a group that `groups` lacks.
  breaks: The node would go without that group's labels, taints and disks.
  mend: Correct the name, or define the group.
  fixed: true
unknown-link:
  is: A field names a link that `network.links` lacks.
  breaks: Its address or its settings would reach no node.
  mend: Correct the name, or declare the link.
  fixed: true
unknown-pool:
  is: A field names a storage pool that `storage.pools` lacks.
  breaks: Its disks would stay unused, and its volumes Pending.
  mend: Correct the name, or declare the pool.
  fixed: true
unusable-address:
  is: Other machines cannot reach a node's address.
  breaks: The node cannot be reached by the API server or its peers.
  mend: Give its address on the cluster's network.
unusable-endpoint:
  is: Nodes cannot reach the API at this endpoint.
  breaks: No node joins, and Cilium never starts. The platform's own ingress cannot serve here, since it needs Cilium first.
  mend: Use a load balancer, a VIP or a control plane's address.
vlan-mtu:
  is: A VLAN's MTU is above its parent's.
  breaks: The kernel refuses it, so the link stays down or drops large packets.
  mend: Raise the parent's `mtu` too.
shared-address:
  is: Two specs that are checked together take the same public address, in a pool or for a machine.
  breaks: Both clusters announce it, and its traffic reaches either.
  mend: Give each its own. For anycast, ignore this finding in one of the two. Private addresses are not compared.
shared-domain:
  is: Two specs that are checked together have the same root domain.
  breaks: The dashboard and each tenant's host lead to only one of the clusters, and the other gets no certificates by HTTP.
  mend: Give each its own `publishing.host`. While one cluster takes over from another, ignore this finding in either.
shared-endpoint:
  is: Two specs that are checked together have the same API endpoint.
  breaks: Nodes and kubeconfigs of one cluster reach the other.
  mend: Give each its own. A private endpoint gets only a note, since separate sites can each have it.
