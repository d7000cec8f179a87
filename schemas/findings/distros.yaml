# The findings about the distros' settings. lua/core/codes.lua has the form.
address-guessed:
  is: A tool is left to guess a node's address.
  breaks: k0sctl takes the first route that looks private, which may be a CNI tunnel or a VIP, and falls back to the SSH name. k3s advertises an external address if it has one. etcd then peers over the wrong network.
  mend: Give each k0sctl host a `privateAddress`, and each k3s server an `advertise-address`.
files-disagree:
  is: Two files give one setting different values.
  breaks: Nothing on the cluster compares them. With differing service ranges or domains, Services are unreachable or do not resolve.
  mend: Make them equal. On a live cluster, keep the value that it was created with.
host-setting:
  is: The distro lacks a setting that Cozystack needs.
  breaks: Two CNIs, proxies or ingress controllers fight over the node, or storage drivers miss the kubelet's folder.
  mend: Add the settings before the cluster is created.
no-load-balancing:
  is: Several k0s controllers lack one way of load balancing.
  breaks: konnectivity's agents reach one controller only, so logs, exec and webhooks fail with "No agent available".
  mend: Set either `api.externalAddress` or node-local load balancing.
passthrough-conflict:
  is: Passthrough contradicts a setting that the cluster needs.
  breaks: This file would disagree with the others that carry the setting.
  mend: Remove it, and use the field that the finding names. If you lower this finding, the passthrough wins.
risky-setting:
  is: The distro takes this setting, and it breaks something else.
  breaks: A NodePort that equals a control plane's port takes its traffic. A node that listens away from its own address has no logs, exec or metrics. A chart that Cozystack installs too cannot own its objects.
  mend: Use the value that the finding gives, or lower it if you have made sure that this cannot happen.
second-cluster:
  is: A server would found a cluster of its own.
  breaks: Two clusters answer at one endpoint.
  mend: Give every server but the founder an address to join. Before you replace the founder, point `kubernetes.init` at a live control plane.
servers-differ:
  is: k3s servers differ in a setting that they must share.
  breaks: The joining server is refused with "critical configuration value mismatch".
  mend: Set it once for all servers.
shared-address:
  is: One machine's address is in the config of all k0s controllers.
  breaks: The others advertise an address that is not theirs.
  mend: Remove it, and give each host a `privateAddress`.
unknown-setting:
  is: The program that reads this has no such key, flag or feature gate, at this version.
  breaks: Kubernetes's components, k0s, k0sctl, Talos and k3s agents refuse to start. RKE2 and a k3s server skip the key.
  mend: Mend the spelling, or remove it before you upgrade. If it is newer than cozyc, lower this finding.
wrong-role:
  is: A setting is on a node whose role does not take it.
  breaks: A k3s agent refuses to start, and Talos and k0sctl refuse the config.
  mend: Move it to `kubernetes.config`, or to the nodes of the right role.
