version: v1alpha1 # The shape of a config as `talosctl gen config` writes it for Talos 1.11.
debug: false
persist: true
machine:
    type: controlplane
    token: hush00.hush0machine0000
    ca: {crt: aHVzaA==, key: aHVzaGh1c2g=}
    certSANs: []
    kubelet:
        image: ghcr.io/siderolabs/kubelet:v1.33.4
        defaultRuntimeSeccompProfileEnabled: true
        disableManifestsDirectory: true
    network: {}
    install: {disk: /dev/vda, image: "ghcr.io/siderolabs/installer:v1.11.6", wipe: false}
    features:
        rbac: true
        stableHostname: true
        kubePrism: {enabled: true, port: 7445}
        hostDNS: {enabled: true, forwardKubeDNSToHost: true}
    nodeLabels: {node.kubernetes.io/exclude-from-external-load-balancers: ""}
cluster:
    id: aHVzaC1pZA==
    secret: aHVzaC1zZWNyZXQ=
    controlPlane: {endpoint: "https://10.6.0.5:6443"}
    clusterName: cellar
    network: {dnsDomain: cluster.local, podSubnets: [10.244.0.0/16], serviceSubnets: [10.96.0.0/12]}
    token: hush00.hush0cluster0000
    ca: {crt: aHVzaA==, key: aHVzaGh1c2g=}
    serviceAccount: {key: aHVzaC1hY2NvdW50}
    apiServer:
        image: registry.k8s.io/kube-apiserver:v1.33.4
        certSANs: [10.6.0.5]
        admissionControl:
            - name: PodSecurity
              configuration:
                apiVersion: pod-security.admission.config.k8s.io/v1alpha1
                kind: PodSecurityConfiguration
                defaults: {enforce: baseline, enforce-version: latest}
                exemptions: {namespaces: [kube-system, backup], usernames: []}
        auditPolicy: {apiVersion: audit.k8s.io/v1, kind: Policy, rules: [level: Metadata]}
    discovery: {registries: {kubernetes: {disabled: true}, service: {}}}
