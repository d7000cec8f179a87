---@meta native
-- The mechanisms that C lends to Lua (compiler/host/natives.c), declared for the type checker.

---A scalar that keeps how it was written: unquoted text such as `0644`, or text with a tag.
---@class Box
---@field text string
---@field tag? string

---@class Native
---@field null lightuserdata YAML's null, which a table cannot hold as nil
---@field list_mark table the metatable that tells an empty list from an empty map
---@field version string
---@field placeholder string what a field holds until people answer it
---@field most_nodes integer
---@field most_packages integer
---@field most_findings integer
local native = {}

---@param documents any[]
---@param first_keys? string[] map keys are sorted, after these
---@param concise? boolean in the style of a spec that people edit
---@return string
function native.yaml(documents, first_keys, concise) end

---@param value any
---@param first_keys? string[]
---@return string
function native.json(value, first_keys) end

---@param name string a file under templates/; compiler/emit/template.h has the syntax
---@param data table
---@return string
function native.template(name, data) end

---@param path string an embedded YAML or JSON file
---@param when? string|table<string, integer> selects one version; see compiler/value/dated.h
---@param pointer? string selects one part, such as `/$defs/node`
---@return any # nil if the part is absent, or absent at that version
function native.data(path, when, pointer) end

---docs/schemas.md describes these options, and the problems.
---@class Validation
---@field table string|table the path of an embedded schema, or a schema
---@field pointer? string the schema within it
---@field version? string
---@field scalars? "exact"|"text"|"any"
---@field nulls? "absent"|"typed"
---@field closed? boolean
---@field partial? boolean

---@class Problem
---@field kind string
---@field path string
---@field key? string the last key of the path
---@field in_key? boolean the fault is in that key's own text
---@field value? any if it is a scalar
---@field expected? any the keyword's value; the types that would do; the rule that refuses
---@field format? string the one that its schema names
---@field meant? string
---@field replacement? string the same, if nothing else is as likely
---@field belongs? string
---@field unwrap? boolean
---@field since? string
---@field until? string
---@field is_required? boolean the key that was meant is; set by core/schema.lua

---@param value any
---@param validation Validation
---@param has_format fun(format: string, text: string): boolean
---@return Problem[]
function native.validate(value, validation, has_format) end

---@param schema string|table as `table` in a Validation
---@return string[] faults, table<string, string> formats each with a place where it is used
function native.audit(schema) end

---@param path string an embedded file
---@return string?
function native.text(path) end

---@param room integer for so many items, since a table grows slowly from nothing
---@return any[] # an empty list
function native.list(room) end

---@param root any
---@param path string keys joined by dots
---@return any
function native.get(root, path) end

---@param base table
---@param changes table
---@return table # a shallow copy of `base` with the changes
function native.with(base, changes) end

---Reads the YAML inside the string at a request path. Paths may then lead on into it.
---@param path string
---@param text string that string, or one with the same lines
---@param as_list? boolean gives the list of its documents, and not the first
---@return any
function native.parse(path, text, as_list) end

---@return boolean # whether C has reported an error, as for a file or a string that is no YAML
function native.has_errors() end

---@param path string a request path
---@return string? file, integer line, integer column
function native.locate(path) end

---@param text any an IPv4 address, a CIDR or `first-last`
---@return integer? first, integer last, integer? prefix, boolean? aligned
function native.block(text) end

---@param text string
---@return string? # the 4 or 16 bytes of an IPv4 or IPv6 address
function native.ip(text) end

---@param number integer
---@return string
function native.address(number) end

---@param text string
---@return string
function native.sha256(text) end

---@param bytes string
---@return string? # nil if they are no gzip stream, or hold more than a file may
function native.gunzip(bytes) end

---@param word string
---@param candidates string[]
---@return string? nearest, boolean tied
function native.suggest(word, candidates) end

---@param text string
---@param tag? string
---@return Box
function native.box(text, tag) end

---See compiler/graph/graph.h. Vertices count from 1 here.
---@param needs integer[][]
---@return string reach, integer[] waves, integer[][] essential, integer[][] cycles
function native.graph(needs) end

---See compiler/host/isolate.h.
---@param text string
---@param environment table
---@param run fun(chunk: function): any
---@return any result, string problem, integer line
function native.isolate(text, environment, run) end

return native
