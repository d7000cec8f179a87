-- A cluster that someone else runs.
---@type Traits
return { title = "a hosted cluster", host = "hosted", manages_nodes = false, reads = {} }
