# The contract of Talos 1.14.
version: v1alpha1
machine: {type: controlplane, token: hush00.hush0machine0000}
---
{apiVersion: v1alpha1, kind: DiscoveryIdentityConfig, clusterID: aHVzaC1pZA==, clusterSecret: aHVzaC1zZWNyZXQ=}
---
apiVersion: v1alpha1
kind: UnattendedInstallConfig
installer: {image: "ghcr.io/siderolabs/installer:v1.14.0"}
provisioning: {diskSelector: {match: disk.dev_path == "/dev/vdb"}, wipe: false}
---
{apiVersion: v1alpha1, kind: HostnameConfig, hostname: solo}
---
{apiVersion: v1alpha1, kind: KubeClusterConfig, clusterName: loft, endpoint: "https://10.7.0.10:6443"}
---
{apiVersion: v1alpha1, kind: KubeNodeConfig, nodeIP: {validSubnets: [10.7.0.10/32]}, labels: {zone: a}}
---
{apiVersion: v1alpha1, kind: KubeletConfig, image: "ghcr.io/siderolabs/kubelet:v1.34.3", config: {maxPods: 300}}
---
{apiVersion: v1alpha1, kind: KubeNetworkConfig, dnsDomain: cozy.local, podSubnets: [10.244.0.0/16], serviceSubnets: [10.96.0.0/16]}
---
{apiVersion: v1alpha1, kind: KubeProxyConfig, enabled: false}
---
{apiVersion: v1alpha1, kind: KubeAuthorizerConfig, name: rbac, type: RBAC}
---
apiVersion: v1alpha1
kind: KubeAdmissionControlConfig
name: PodSecurity
configuration: {apiVersion: pod-security.admission.config.k8s.io/v1alpha1, kind: PodSecurityConfiguration, defaults: {enforce: privileged}}
---
{apiVersion: v1alpha1, kind: ResolverConfig, hostDNS: {enabled: true, forwardKubeDNSToHost: true}}
