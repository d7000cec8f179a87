-- What a distro must provide. Its folder has traits.lua and, if cozyc manages its nodes, a module
-- for each part. The registry holds them against `interface.MEMBERS`.

---@class Traits
---@field title string its name in a sentence
---@field host HostKind what it is to Cozystack
---@field manages_nodes boolean cozyc writes its nodes' files, and plans their changes
---@field reads table<string, true|fun(cluster: Cluster, node: Node?): boolean> of the `x-distro` fields
---@field pods? string the default ranges
---@field services? string
---@field suffix? string of its versions, with the first build's number
---@field control_plane_label? string the value that it gives the label
---@field label_domains? string[] of the labels that it sets on Nodes
---@field linux? boolean its nodes are ordinary machines, reached by SSH
---@field vip_check? fun(node: Node, facts: Facts): ClientCertificate for the node's /readyz. With it, keepalived holds the VIP, and without it the distro does
---@field one_vip_interface? boolean it names one interface for all control planes
---@field has_reader? boolean `check` and `import` read its files
---@field oldest? string the first version whose configuration cozyc can write
---@field oldest_why? string
---@field untested? boolean Cozystack neither documents nor tests it
---@field max_pods_with_kubeovn? integer the default, if it is not the usual one
---@field more_ports? integer[] that a load balancer must pass, beside the API's
---@field versions? table<string, string> fields of its own that hold a version, and of what
---@field system? { field: string, pattern: string } if it is the nodes' operating system: the field of its version, and how to find that in a Node's `osImage`
---@field starter? fun(release: Release?): Starter
---@field defaults? fun(cluster: Cluster): Derived[] of fields of its own
---@field stock_labels? string[] that it gives control planes, and that cozyc takes away

---Paths on a node.
---@class ClientCertificate
---@field ca string
---@field cert? string
---@field key? string

---@class Derived
---@field path string
---@field value any
---@field from string the field that it follows from
---@field why string

---Fields of its own that a first spec has. Those of `kubernetes` are required.
---@class Starter
---@field kubernetes table<string, string>
---@field node table<string, string>

---@class Distro: Traits
---@field name string
---@field config DistroConfig
---@field effects DistroEffects
---@field rules DistroRules
---@field lifecycle DistroLifecycle
---@field vocabulary DistroVocabulary
---@field reader DistroReader

---@class DistroConfig
---@field configure fun(cluster: Cluster, facts: Facts, report: Report): Configuration
---@field desire fun(cluster: Cluster, facts: Facts): table<string, NodeState>, File[] each node's state, and its tools' inputs
---@field inventory? fun(state: State): InventoryPart for its own playbooks
---@field system_disk? fun(node: Node, facts: Facts): string? what it installs to without `installDisk`

---@class InventoryPart
---@field group string that holds the whole cluster
---@field aliases? table<string, table> more groups within it
---@field variables table<string, any>
---@field hosts table<string, table<string, any>> each node's variables

---Beside a field's effects, `drain` is a restart of one drained node at a time, and `together` is a
---setting that all servers must share at every moment. `enforced` is a label or a taint that the
---node keeps setting until its config changes.
---@alias SettingEffect "apply"|"reconcile"|"restart"|"drain"|"upgrade"|"recreate"|"together"|"enforced"

---@class DistroEffects
---@field keys table<string, SettingEffect> by path; the longest wins, and without one it is a restart
---@field founder_matters boolean a fresh machine with the founder's config starts a new cluster
---@field keeps_labels boolean the node's own config sets its labels again
---@field leader_publishes? string the shared setting that workers get from the control plane that leads
---@field flag_lists? string[] settings whose items are compared by name
---@field node_prefix? string where a node's passthrough stands among its settings
---@field cautions? table<string, Finding> what to warn of when a field changes; `%s` are its values

---@class DistroRules
---@field of_cluster Rule[]
---@field of_settings Rule[] run only where people wrote some of its settings
---@field bypasses Bypass[]

---A setting that cozyc leaves out, and with which a config goes behind the back of a field or of
---Cozystack.
---@class Bypass
---@field path string in a config or a document
---@field flag? string the item of that list which holds the setting
---@field field? string the spec's field that it must equal
---@field value? any or else the value that it must have
---@field why? string what needs that value
---@field instead? string the field of a node to use in its place
---@field of_files? boolean it holds for the files of any Cozystack cluster too

---@class Restart
---@field keys string[] the settings that differ
---@field drains? boolean even a control plane's pods must move, and the node goes alone
---@field links? boolean its links change, which it must undo by itself if they cut it off
---@field resets_kubelet? boolean what the kubelet has recorded of CPUs and memory must go

---What an operation is told.
---@class Task
---@field old State in a bootstrap, the same as `new`
---@field new State what the node is to run
---@field node Node
---@field members Node[] the live control planes
---@field member? Node one of those: not `node` if there is another, and one that stays if possible
---@field endpoint? string in a rollout, the one that the control planes serve now
---@field reason? "upgrade"|"join"|"leave" what a snapshot comes before
---@field nodes? Node[] all that a tool upgrades; one that is about to leave is the old state's
---@field restart? Restart set if the node gets its new settings
---@field leads? boolean it is the first control plane to be changed

---@alias Operation fun(task: Task): Op[]

---A distro's part of a script. docs/distros.md lists the functions that it must define.
---@class Runner
---@field functions string
---@field tools string[] the programs that they need
---@field options? string lines of the `case` that reads the options
---@field usage? string lines that describe those

---Each operation runs again whole if its step was cut off.
---@class DistroLifecycle
---@field runner fun(machines: Machines): Runner
---@field prepare Operation what a machine needs beside the distro; the same for all
---@field install Operation the distro's software, on a fresh machine; it starts nothing
---@field found Operation
---@field join Operation
---@field reconfigure Operation
---@field upgrade Operation
---@field leave Operation after the drain, and before the Node is deleted
---@field wipe Operation after that, and only with `--wipe`
---@field forget Operation takes a dead control plane out of etcd, if it is still there
---@field snapshot Operation saves etcd, on a live member
---@field upgrades_by fun(old: State, new: State): "node"|"tool" a tool takes the nodes in turn by itself
---@field swaps_files boolean an upgrade changes a node's files and its software in one stop
---@field joins_through? fun(state: State, node: Node): string? the host that a fresh machine dials, if its files name one. Without this, it takes the endpoint and its settings from the cluster
---@field kubelet_version fun(version: string): string how a kubelet of that version starts its own
---@field dns string the workload of cluster DNS, in kube-system
---@field static_pods string[] what a control plane runs as pods
---@field images? SystemImages

---For a distro that is an operating system too.
---@class SystemImages
---@field field string the version that the image must follow
---@field setting string that names the image
---@field upgrade Operation
---@field must_wait fun(old: State, new: State): boolean whether Kubernetes must be upgraded first
---@field must_lead fun(old: State, new: State): boolean whether the image must be

---What an editor offers in passthrough.
---@class DistroVocabulary
---@field of_cluster fun(versions: Versions, distro: Distro): Shape of `kubernetes.config`
---@field of_node fun(versions: Versions, distro: Distro, role: Cluster.node.role?): Shape of a node's `config`

---@class DistroReader
---@field title string its files, for the list of what cozyc reads
---@field recognise fun(document: table, file: table): integer one of `interface.LIKENESS`
---@field read fun(reading: Reading, documents: Given[])
---@field recognise_list? fun(document: any[], file: InputFile): integer the same for a document that is a list
---@field recognise_text? fun(file: InputFile): any whether a file is its own, and no YAML
---@field demands? fun(node: Node?): table the needs of Cozystack, of a node's config or the shared one
---@field draft? fun(reading: Reading): Drafted the fields that its settings give a spec
---@field unmodelled? fun(config: table): table a node's settings, less those that fields carry
---@field shares_among_servers? boolean `kubernetes.config` is what all servers' configs have alike
---@field conclude? fun(reading: Reading) once every file is read
---@field finish? fun(reading: Reading, spec: table, names: table<string, string>) edits an import's draft
---@field passthrough? fun(reading: Reading, spec: table, derived: Facts, names: table<string, string>) writes the draft's, if that is more than its settings less the derived ones
---@field read_inventory? fun(reading: Reading, hosts: Host[], servers: Host[]) if it is for its playbooks
---@field read_machine? fun(reading: Reading, machine: CloudMachine): string? the name of its node, if a cloud-config sets one up
---@field companion? fun(path: string, document: table): string|string[]|nil the files, and with a last `/` the folders, that its tools read beside a file

---@class Drafted
---@field sans any
---@field max_pods? integer
---@field founder? string

local interface = {}

interface.LIKENESS = { none = 0, possible = 1, likely = 2, certain = 3 }

---The Lua type of each member. One with `?` may be absent, and one with `!` too unless cozyc manages
---the distro's nodes.
interface.MEMBERS = {
  traits = {
    title = "string",
    host = "string",
    manages_nodes = "boolean",
    reads = "table",
    pods = "string!",
    services = "string!",
    suffix = "string!",
    control_plane_label = "string!",
    label_domains = "table?",
    linux = "boolean!",
    vip_check = "function?",
    one_vip_interface = "boolean?",
    has_reader = "boolean!",
    oldest = "string?",
    oldest_why = "string?",
    untested = "boolean?",
    max_pods_with_kubeovn = "number?",
    more_ports = "table?",
    versions = "table?",
    system = "table?",
    starter = "function?",
    defaults = "function?",
    stock_labels = "table?",
  },
  config = {
    configure = "function",
    desire = "function",
    inventory = "function?",
    system_disk = "function?",
  },
  effects = {
    keys = "table",
    founder_matters = "boolean",
    keeps_labels = "boolean",
    leader_publishes = "string?",
    flag_lists = "table?",
    node_prefix = "string?",
    cautions = "table?",
  },
  rules = { of_cluster = "table", of_settings = "table", bypasses = "table" },
  lifecycle = {
    runner = "function",
    prepare = "function",
    install = "function",
    found = "function",
    join = "function",
    reconfigure = "function",
    upgrade = "function",
    leave = "function",
    wipe = "function",
    forget = "function",
    snapshot = "function",
    upgrades_by = "function",
    swaps_files = "boolean",
    joins_through = "function?",
    kubelet_version = "function",
    dns = "string",
    static_pods = "table",
    images = "table?",
  },
  vocabulary = { of_cluster = "function", of_node = "function" },
  reader = {
    title = "string",
    recognise = "function",
    read = "function",
    recognise_list = "function?",
    recognise_text = "function?",
    demands = "function?",
    draft = "function?",
    unmodelled = "function?",
    shares_among_servers = "boolean?",
    finish = "function?",
    passthrough = "function?",
    conclude = "function?",
    read_inventory = "function?",
    read_machine = "function?",
    companion = "function?",
  },
}

---@param part string
---@param module table
---@return string? # the first member that it lacks, or has with the wrong type
function interface.lacking(part, module)
  for member, declared in pairs(interface.MEMBERS[part]) do
    local wanted, mark = declared:match("^(%l+)(.?)$")
    local may_be_absent = mark == "?" or mark == "!" and not module.manages_nodes
    if type(module[member]) ~= wanted and not (module[member] == nil and may_be_absent) then
      return ("`%s` (a %s)"):format(member, wanted)
    end
  end
  return nil
end

return interface
