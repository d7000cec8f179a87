return function(_, report, facts)
  for _, tenant in ipairs(facts.tenants) do
    if tenant.parent and not tenant.quota.cpu then
      local message = ("%s has no quota, uses %g CPUs, and has etcd from %s"):format(
        tenant.path,
        tenant.least.cpu,
        tenant.providers.etcd
      )
      report.warning({ message = message, at = tenant.at })
    end
  end
  for _, app in ipairs(facts.apps) do
    if app.values.external then
      report.error({ message = app.kind .. " in " .. app.namespace, at = app.at .. ".external" })
    end
  end
end
