cluster: {id: hush-id, secret: hush-cluster}
secrets: {bootstraptoken: hush-bootstrap}
trustdinfo: {token: hush-trustd}
certs: {os: {crt: hush-crt, key: hush-key}, k8sserviceaccount: {key: hush-account}}
