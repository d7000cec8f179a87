---@meta
-- Made by `make types` from schemas/cluster.schema.json.

---@class Cluster
---@field abstract? boolean
---@field apiVersion? Cluster.apiVersion
---@field cozystack Cluster.cozystack
---@field defaults? Cluster.defaults
---@field downloads? string
---@field extends? string[]
---@field gitops? Cluster.gitops
---@field groups? table<string, Cluster.node>
---@field kubernetes Cluster.kubernetes
---@field name? string
---@field network Cluster.network
---@field nodes table<string, Cluster.node>
---@field packages? table<string, Cluster.packages.entry>
---@field policy? string[]
---@field postInstall? string[]
---@field publishing Cluster.publishing
---@field registries? table<string, string[]|Cluster.registries.entry>
---@field rootTenant? Cluster.rootTenant
---@field rules? table<string, Cluster.rules.entry>
---@field storage? Cluster.storage
---@field tenants? table<string, any>

---@alias Cluster.apiVersion "cozyc/v1"

---@class Cluster.cozystack
---@field bundles? Cluster.cozystack.bundles
---@field catalog? string
---@field disable? string[]
---@field enable? string[]
---@field installer? table<string, any>
---@field like? string
---@field oidc? boolean
---@field overrides? table<string, table<string, Cluster.cozystack.overrides.entry.entry>>
---@field releaseName? string
---@field values? table<string, any>
---@field variant? Cluster.cozystack.variant
---@field version? string

---@class Cluster.cozystack.bundles
---@field iaas? boolean
---@field naas? boolean
---@field paas? boolean

---@class Cluster.cozystack.overrides.entry.entry
---@field enabled? boolean
---@field values? table<string, any>

---@alias Cluster.cozystack.variant "isp-full"|"isp-full-generic"|"isp-hosted"|"isp-slim"|"isp-slim-generic"|"isp-hosted-slim"|"default"

---@class Cluster.defaults
---@field all? Cluster.node
---@field ["control-plane"]? Cluster.node
---@field worker? Cluster.node

---@class Cluster.gitops
---@field path? string
---@field source? Cluster.gitops.source

---@class Cluster.gitops.source
---@field kind? Cluster.gitops.source.kind
---@field name? string
---@field namespace? string
---@field revision? string
---@field secretRef? string
---@field url? string

---@alias Cluster.gitops.source.kind "GitRepository"|"OCIRepository"

---@class Cluster.kubernetes
---@field api? string
---@field config? any
---@field distro? string
---@field init? string
---@field maxPods? integer
---@field sans? string[]
---@field talosContract? string
---@field talosVersion? string
---@field version? string
---@field vip? string

---@class Cluster.link
---@field bond? Cluster.link.bond
---@field cidr? string
---@field device? string
---@field dhcp? boolean
---@field enabled? boolean
---@field gateway? string
---@field mtu? integer
---@field parent? string
---@field routes? Cluster.link.routes.item[]
---@field vlan? integer

---@class Cluster.link.bond
---@field devices? string[]
---@field mode? Cluster.link.bond.mode

---@alias Cluster.link.bond.mode "802.3ad"|"active-backup"|"balance-rr"|"balance-xor"|"broadcast"|"balance-tlb"|"balance-alb"

---@class Cluster.link.routes.item
---@field metric? integer
---@field to? string
---@field via? string

---@class Cluster.network
---@field bgp? Cluster.network.bgp
---@field clusterCIDR? string
---@field dns? string[]
---@field domain? string
---@field join? string
---@field links? table<string, Cluster.link>
---@field loadBalancer? string[]|table<string, Cluster.network.loadBalancer.entry>
---@field ntp? string[]
---@field pods? string
---@field services? string

---@class Cluster.network.bgp
---@field asn? integer
---@field peers? Cluster.network.bgp.peers.item[]

---@class Cluster.network.bgp.peers.item
---@field address? string
---@field asn? integer
---@field multihop? boolean
---@field passwordSecret? string

---@class Cluster.network.loadBalancer.entry
---@field addresses? string[]
---@field announce? Cluster.network.loadBalancer.entry.announce
---@field autoAssign? boolean
---@field tenants? string[]

---@alias Cluster.network.loadBalancer.entry.announce "l2"|"bgp"

---@class Cluster.node
---@field address? string
---@field addresses? table<string, string>
---@field config? any
---@field dataDisks? string[]|table<string, string[]>
---@field groups? string[]
---@field installDisk? string
---@field interface? string
---@field labels? table<string, string>
---@field links? table<string, Cluster.link>
---@field managementAddress? string
---@field role? Cluster.node.role
---@field ssh? Cluster.node.ssh
---@field taints? string[]

---@alias Cluster.node.role "control-plane"|"worker"

---@class Cluster.node.ssh
---@field bastion? Cluster.node.ssh.bastion
---@field host? string
---@field keyPath? string
---@field port? integer
---@field user? string

---@class Cluster.node.ssh.bastion
---@field host? string
---@field keyPath? string
---@field port? integer
---@field user? string

---@class Cluster.packages.entry
---@field components? table<string, Cluster.packages.entry.components.entry>
---@field dependsOn? string[]
---@field manifests? string
---@field provides? Cluster.packages.entry.provides
---@field source? Cluster.packages.entry.source
---@field uses? Cluster.packages.entry.uses

---@class Cluster.packages.entry.components.entry
---@field dependsOn? string[]
---@field namespace? string
---@field path? string
---@field privileged? boolean
---@field releaseName? string
---@field values? table<string, any>

---@class Cluster.packages.entry.provides
---@field apis? string[]
---@field namespaces? string[]

---@class Cluster.packages.entry.source
---@field kind? Cluster.packages.entry.source.kind
---@field name? string
---@field namespace? string
---@field path? string

---@alias Cluster.packages.entry.source.kind "GitRepository"|"OCIRepository"

---@class Cluster.packages.entry.uses
---@field apis? string[]
---@field namespaces? string[]

---@class Cluster.publishing
---@field apiEndpoint? string
---@field externalIPs? string[]
---@field host? string

---@class Cluster.registries.entry
---@field credentialsFrom? string
---@field mirrors? string[]

---@class Cluster.rootTenant
---@field apps? table<string, any>
---@field etcd? boolean
---@field gateway? boolean
---@field ingress? boolean
---@field monitoring? boolean
---@field seaweedfs? boolean

---@alias Cluster.rules.entry "ignore"|"warning"|"error"

---@class Cluster.storage
---@field classes? table<string, Cluster.storage.classes.entry>
---@field defaultPool? string
---@field link? string
---@field pools? table<string, Cluster.storage.pools.entry>
---@field replicas? integer
---@field type? Cluster.storage.type

---@class Cluster.storage.classes.entry
---@field default? boolean
---@field local? boolean
---@field pool? string
---@field replicas? integer

---@class Cluster.storage.pools.entry
---@field type? Cluster.storage.pools.entry.type

---@alias Cluster.storage.pools.entry.type "zfs"|"lvm"|"lvm-thin"

---@alias Cluster.storage.type "zfs"|"lvm"|"lvm-thin"
