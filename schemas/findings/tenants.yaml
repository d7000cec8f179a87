app-cannot-work:
  is: An application has values that its chart renders, and that cannot work.
  breaks: Its Helm release may even be Ready, while its operator refuses it, or its pods never start.
  mend: Change the value that the finding names. `cozyc explain KIND` lists the fields.
app-caveat:
  is: A tenant or an application is valid, and may not do what you expect.
  breaks: A cluster without workers runs nothing. A Tenant with a `host` is refused unless a privileged user applies it.
  mend: Do as the help says, or ignore this note in `rules`.
app-changes:
  is: The new release of Cozystack reads an unchanged application differently.
  breaks: A default moves or a field gains another meaning, so the application changes with the upgrade.
  mend: Write the value that you want, or prepare its clients.
app-refused:
  is: An application's chart fails to render with these values.
  breaks: Cozystack's API accepts the object. Its Helm release then fails, which only that release's status shows.
  mend: Change the value that the finding names. `cozyc explain KIND` lists the fields.
bad-quota:
  is: A tenant's quota has a key that its chart does not handle, or a negative amount.
  breaks: The chart puts `requests.` and `limits.` before the key, so the quota is refused or limits nothing.
  mend: Use flat keys, such as `cpu`, `memory`, `storage` and `pods`.
name-too-long:
  is: The name of a tenant or an application makes another name longer than Kubernetes allows.
  breaks: A namespace, a label, a Job or a Service is refused, so the install fails. If it is a clean-up Job, the deletion does.
  mend: Shorten the name before the first install. A later change makes a new object without the old one's data.
quota-exceeded:
  is: A tenant's children are granted more than it has, or its applications cannot fit its quota.
  breaks: The API refuses the child, or the applications' pods and volumes are never created.
  mend: Raise the quota, with room for sidecars, Jobs and the overhead of VMs, or use less.
retired-field:
  is: An application sets a field that this release no longer reads.
  breaks: The API stores it, and the chart passes over it. A cluster with only `nodeGroups` gets no workers.
  mend: Write the new form, which the help gives.
unknown-reference:
  is: An application names a disk, a cluster, an instance type, a profile, an image, a network, a device or a pool that does not exist.
  breaks: Its chart fails, or its VM or volume never starts.
  mend: Mend the name, or add what it names. If that is made outside the spec, ignore this finding in `rules`.
unknown-tenant:
  is: An object of apps.cozystack.io is in a namespace that no tenant owns.
  breaks: The namespace never comes, so the object cannot be applied. Outside a tenant's, its chart lacks its values.
  mend: Add the tenant, or mend the namespace. The child `b` of the tenant `a` owns `tenant-a-b`, and lives in `tenant-a`.
volume-shrinks:
  is: A plan would make an application's volume smaller.
  breaks: Kubernetes refuses to shrink a volume, so the Helm release fails, and blocks each later change.
  mend: Keep the size, or make a new application and move the data to it.
