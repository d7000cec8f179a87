# The command line. Parsing, --help, the man page, completions and docs/commands.md all read this.
build:
  summary: Check specs, then write each cluster's files
  operands: SPEC...
  least: 1
  options:
    out: &out {short: o, value: DIR, help: "The folder above each cluster's own (default: out)"}
    stdout: {help: "Print only the objects of platform/, and write nothing"}
    depfile: {value: FILE, help: Write a Make rule that names every file read}
    dep-target: {value: NAME, help: "The target of that rule (default: the depfile and the locks)"}
    jobs: &jobs {short: j, value: "N", help: Compile N specs at a time}
    strict: &strict {help: Fail on warnings too}
  examples: [build cluster.spec, build clusters/*.spec -j 4 -o rendered, build cluster.spec --stdout]
check:
  summary: Report what is wrong with specs, or with the files that you already have
  operands: FILE...
  lists_kinds: true
  least: 1
  options:
    format: {value: FORMAT, choices: [text, json, sarif, github], help: All but text go to stdout}
    cozystack: &release {value: VERSION, help: "The release, for files that do not name one"}
    jobs: *jobs
    strict: *strict
  examples: [check cluster.spec, check package.yaml inventory.yml --cozystack 1.6.2]
diff:
  summary: Show what build would change, and exit with 1 if anything
  operands: SPEC...
  least: 1
  options:
    out: *out
    whole: {help: "These are all the specs: compare them as `check` does, and report any other built folder"}
    jobs: *jobs
    strict: *strict
  examples: [diff cluster.spec, diff --whole clusters/*.spec]
graph:
  summary: Print the dependsOn graph of a spec, a platform Package or a dump of Packages
  operands: FILE...
  least: 1
  options:
    format: {value: FORMAT, choices: [text, dot, mermaid, svg, json], help: svg needs Graphviz}
    why: {value: PACKAGE, help: Explain one package and each of its edges}
    cozystack: *release
    strict: *strict
  examples: [graph cluster.spec --why velero, graph cluster.spec --format svg > graph.svg]
plan:
  summary: Say how to take a live cluster from one spec, lock or built folder to another
  operands: OLD NEW
  least: 2
  most: 2
  options:
    format: {value: FORMAT, choices: [text, markdown, json], help: markdown suits a pull request}
    script: {value: FILE, help: Write the rollout as a shell script}
    replace: {value: NODE, repeats: true, help: "This machine is dead. If NEW has its name, a new one takes its place"}
    allow-data-loss: {value: NAME, repeats: true, help: "Let this tenant, app, service or pool go, with its data"}
    allow-rename: {help: Let a renamed node leave and join again}
    strict: *strict
  examples: [plan out/prod cluster.spec --script rollout.sh, plan out/prod cluster.spec --replace cp2]
review:
  summary: Plan many specs against a folder of old builds or specs, as one Markdown report
  operands: FOLDER [SPEC...]
  least: 1
  options: {jobs: *jobs, strict: *strict}
  examples: [review out clusters/*.spec]
drift:
  summary: Compare a spec with a dump of its live cluster, and exit with 1 if they differ
  operands: SPEC DUMP...
  least: 2
  options:
    format: {value: FORMAT, choices: [text, markdown, json], help: markdown suits an issue}
    strict: *strict
  examples: [drift cluster.spec live.json, drift out/prod nodes.yaml packages.yaml --format json]
import:
  summary: Print the shortest spec for the files that you already have
  operands: FILE...
  lists_kinds: true
  least: 1
  options:
    name: {value: NAME, help: "The cluster's name, for files that do not give one"}
    cozystack: *release
  examples: [import package.yaml k0sctl.yaml > cluster.spec]
show:
  summary: Print the resolved cluster, and where each value came from
  operands: SPEC [PATH]
  least: 1
  most: 2
  examples: [show cluster.spec, show cluster.spec nodes.w07]
init:
  summary: Write a first spec, or a repository for many clusters
  operands: "[DIR]"
  most: 1
  options:
    distro: {value: DISTRO, help: "Default: k3s"}
    fleet: {help: "Write a base, clusters, a policy, a Makefile and CI"}
    stdout: {help: "Print the spec, and write nothing"}
  examples: [init, init --distro talos, init --fleet platform]
explain:
  summary: Explain a finding, a field or a kind of application, or list the findings
  operands: "[CODE|FIELD|KIND]"
  most: 1
  options:
    cozystack: {value: VERSION, help: "The release whose kinds to explain; by default the newest"}
  examples: [explain range-overlap, explain kubernetes.api, explain spec, explain apps, explain Postgres.backup]
variants:
  summary: Print what each variant can do
  most: 0
lsp:
  summary: Run a language server for specs, on standard input and output
  most: 0
  options:
    stdio: {help: "Changes nothing; some editors pass it"}
schema:
  summary: Print the JSON Schema of specs, for editors
  most: 0
  examples: [schema > cluster.schema.json]
catalog:
  summary: Print a catalog of a release or fork that this binary does not know
  operands: CHECKOUT
  least: 1
  most: 1
  options:
    like: {value: RELEASE, help: The known release that supplies what the charts do not show}
  examples: [catalog cozystack --like 1.7.3 > catalog.yaml]
manual:
  summary: Print a reference page
  operands: man|commands|fields|findings
  least: 1
  most: 1
completion:
  summary: Print a completion script
  operands: bash|zsh|fish
  least: 1
  most: 1
version:
  summary: Print the version, and the releases that it knows
  most: 0
help:
  summary: Print help on a command
  operands: "[COMMAND]"
  most: 1
