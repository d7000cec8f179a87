-- The helpers of core/data.lua that C provides.
local data = require("core.data")

local tests = {}

function tests.get_follows_a_path_as_far_as_there_are_tables()
  local root = { a = { b = { c = false } }, text = "abc" }
  assert(data.get(root, "a.b.c") == false)
  assert(data.get(root, "a.b") == root.a.b)
  assert(data.get(root, "") == root)
  assert(data.get(root, "a.x.c") == nil)
  assert(data.get(root, "text.len") == nil)
  assert(data.get(nil, "a") == nil)
  assert(data.get(setmetatable({}, { __index = root }), "text") == "abc")
end

function tests.with_changes_only_its_copy()
  local base = { kept = {}, changed = 1 }
  local copy = data.with(base, { changed = false, added = 3 })
  assert(data.equal(copy, { kept = {}, changed = false, added = 3 }) and copy.kept == base.kept)
  assert(data.equal(base, { kept = {}, changed = 1 }))
  assert(table.concat(data.with({ "a", "b", "c" }, { [2] = "x" })) == "axc")
end

return tests
