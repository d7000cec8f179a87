-- Says once, in `kubernetes.config`, what the nodes' passthrough has alike.
local data = require("core.data")
local native = require("native")

local sharing = {}

---A node's own scalar takes the place of a shared one, so most of them is enough.
---@param values any[]
---@param count integer
---@return any
local function usual_scalar(values, count)
  local counts, usual = {}, nil
  for position = 1, count do
    local text = data.text(values[position])
    if not text then
      return nil
    end
    counts[text] = (counts[text] or 0) + 1
    if counts[text] * 2 > count then
      usual = values[position]
    end
  end
  return usual
end

---@param values any[] with one for each node
---@param count integer how many there are
---@return any # what they have in common; lists are alike only as a whole
local function common_to(values, count)
  local first, are_maps = values[1], true
  for position = 1, count do
    are_maps = are_maps and data.is_map(values[position])
  end
  if type(first) ~= "table" then
    return usual_scalar(values, count)
  elseif not are_maps or first.kind then
    for position = 2, count do
      if not data.equal(values[position], first) then
        return nil
      end
    end
    return first
  end
  local shared = {}
  for key in next, first do
    local below = {}
    for position = 1, count do
      below[position] = values[position][key]
    end
    shared[key] = common_to(below, count)
  end
  return data.unless_empty(shared)
end

---@param own any
---@param shared any
---@return any
local function beyond(own, shared)
  if data.equal(own, shared) then
    return nil
  elseif not data.is_map(own) or not data.is_map(shared) then
    return own
  end
  local rest = {}
  for key, value in next, own do
    rest[key] = beyond(value, shared[key])
  end
  return data.unless_empty(rest)
end

---@param configs table[][] of some nodes
---@return table[] # their main documents, which may be empty
local function mains_of(configs)
  return data.map(configs, function(config)
    return config[1] and not config[1].kind and config[1] or {}
  end)
end

---@param configs table[][]
---@return table[] # the documents, beside the main one, that each has and a further node could have
local function common_documents(configs)
  local counts = {}
  for _, config in ipairs(configs) do
    for _, document in ipairs(config) do
      local text = native.json(document)
      counts[text] = (counts[text] or 0) + 1
    end
  end
  return data.filter(configs[1], function(document)
    return document.kind and not document.addresses and counts[native.json(document)] == #configs
  end)
end

---A list in a node's `config` takes the place of its role's. So where control planes differ, their
---`cluster` sections are shared with the workers, which ignore all but a few of those settings.
---@param shared table
---@param of_control_planes table[][]
local function share_cluster_section(shared, of_control_planes)
  local mains = mains_of(of_control_planes)
  if mains[2] and not common_to(of_control_planes, #of_control_planes) then
    local common = data.get(common_to(mains, #mains), "cluster")
    shared.cluster = common or shared.cluster
  end
end

---@param spec table changed in place
---@param configs table<string, table[]> each node's documents
function sharing.write(spec, configs)
  local all, of_control_planes = {}, {}
  for name, config in pairs(configs) do
    table.insert(all, config)
    if spec.nodes[name].role == "control-plane" then
      table.insert(of_control_planes, config)
    end
  end
  local main, others = common_to(mains_of(all), #all) or {}, common_documents(all)
  share_cluster_section(main, of_control_planes)
  if not all[2] and data.get(main, "machine.network") then
    -- The only node's addresses are not for those that join later.
    main = data.replacing(main, "machine.network", nil)
    main.machine = data.unless_empty(main.machine)
  end
  spec.kubernetes.config = data.unless_empty(data.concat({ data.unless_empty(main) }, others))
  for name, config in pairs(configs) do
    spec.nodes[name].config = data.unless_empty(data.map(config, function(document)
      if not document.kind then
        return beyond(document, main)
      end
      return #data.filter(others, function(other)
        return data.equal(other, document)
      end) == 0 and document
    end))
  end
end

return sharing
