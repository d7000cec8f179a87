machine:
  files:
    - {path: /var/vpn.env, op: create, content: TS_AUTHKEY=hush}
    - {path: /var/token, op: create, content: hush}
    - {path: /var/docker.json, op: create, content: '{"auths": {"a": {"auth": "hush"}}}'}
    - {path: /var/upsmon.conf, op: create, content: MONITOR ups@nas 1 watcher hush secondary}
    - {path: /var/kept, op: create, content: plain}
  pods: [{kind: Pod, spec: {containers: [args: [--token, hush]]}}]
  registries: {config: {a.example.com: {tls: {clientIdentity: {crt: YQ==, key: hush!}}}}}
cluster:
  extraManifestHeaders: {Authorization: Bearer hush}
  inlineManifests:
    - {name: first, contents: "kind: Secret\nstringData: {a: hush}\n"}
    - {name: last, contents: "data: {a: hush}\nkind: Secret\n"}
    - {name: json, contents: '{"kind": "Secret", "data": {"a": "hush"}}'}
    - {name: kept, contents: "certificateRefs:\n- kind: Secret\nmetadata: {name: a}\n"}
---
{apiVersion: v1alpha1, kind: ExtensionServiceConfig, name: vpn, environment: [NB_SETUP_KEY=hush]}
