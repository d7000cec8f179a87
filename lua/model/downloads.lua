-- Where the scripts fetch what upstream publishes.
local downloads = {}

---A mirror keeps the host as its first folder, so that one base can stand for every site.
---@param cluster Cluster
---@param public string an https URL
---@return string
function downloads.url(cluster, public)
  if not cluster.downloads then
    return public
  end
  return cluster.downloads:gsub("/+$", "") .. "/" .. public:gsub("^https://", "")
end

return downloads
