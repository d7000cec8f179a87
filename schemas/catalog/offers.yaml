# The presets, instance types, profiles, images and GPUs that applications name.
# Written by `python3 -m tools.generate cozystack`. docs/upstream.md describes the form.
# The facts come from the Cozystack project and the charts that it ships (Apache-2.0).
gpus: [{is: nvidia.com/A10-24Q, since: 1.5.0}, {is: nvidia.com/A100-40C, since: 1.5.0},
  {is: nvidia.com/A100-80C, since: 1.5.0}, {is: nvidia.com/A30-24C, since: 1.5.0},
  {is: nvidia.com/A40-24Q, since: 1.5.0}, {is: nvidia.com/A40-48Q, since: 1.5.0},
  {is: nvidia.com/AD102GL_L40, since: 1.5.0}, {is: nvidia.com/AD102GL_L40S, since: 1.5.0},
  {is: nvidia.com/AD104GL_L4, since: 1.5.0}, {is: nvidia.com/GA100GL_A30_PCIE, since: 1.5.0},
  {is: nvidia.com/GA100_A100_PCIE_40GB, since: 1.5.0}, {is: nvidia.com/GA100_A100_PCIE_80GB, since: 1.5.0},
  {is: nvidia.com/GA100_A100_SXM4_40GB, since: 1.5.0}, {is: nvidia.com/GA100_A100_SXM4_80GB, since: 1.5.0},
  {is: nvidia.com/GA102GL_A10, since: 1.5.0}, {is: nvidia.com/GA102GL_A40, since: 1.5.0},
  {is: nvidia.com/GH100_H100L_94GB, since: 1.5.0}, {is: nvidia.com/GH100_H100_PCIE, since: 1.5.0},
  {is: nvidia.com/GH100_H100_SXM5_80GB, since: 1.5.0}, {is: nvidia.com/GH100_H200_SXM_141GB, since: 1.5.0},
  {is: nvidia.com/GV100GL_TESLA_V100S_PCIE_32GB, since: 1.5.0},
  {is: nvidia.com/GV100GL_TESLA_V100_PCIE_16GB, since: 1.5.0},
  {is: nvidia.com/GV100GL_TESLA_V100_SXM2_16GB, since: 1.5.0},
  {is: nvidia.com/GV100GL_TESLA_V100_SXM2_32GB, since: 1.5.0}, {is: nvidia.com/T4-16Q, since: 1.5.0},
  {is: nvidia.com/TU104GL_TESLA_T4, since: 1.5.0}, {is: nvidia.com/V100D-32C, since: 1.5.0}]
images:
  almalinux-10: "20Gi"
  almalinux-8: "20Gi"
  almalinux-9: "20Gi"
  alpine-3.21: "20Gi"
  centos-stream-10: "20Gi"
  centos-stream-9: "20Gi"
  debian-12: "20Gi"
  debian-13: "20Gi"
  opensuse-leap-15.6: "20Gi"
  opensuse-leap-16.0: "20Gi"
  rocky-10: "20Gi"
  rocky-8: "20Gi"
  rocky-9: "20Gi"
  ubuntu-20.04: "20Gi"
  ubuntu-22.04: "20Gi"
  ubuntu-24.04: "20Gi"
instanceTypes:
  cx1.2xlarge: {cpu: "8", memory: "16Gi"}
  cx1.2xlarge1gi: {since: 1.5.0, cpu: "8", memory: "16Gi"}
  cx1.4xlarge: {cpu: "16", memory: "32Gi"}
  cx1.4xlarge1gi: {since: 1.5.0, cpu: "16", memory: "32Gi"}
  cx1.8xlarge: {cpu: "32", memory: "64Gi"}
  cx1.8xlarge1gi: {since: 1.5.0, cpu: "32", memory: "64Gi"}
  cx1.large: {cpu: "2", memory: "4Gi"}
  cx1.large1gi: {since: 1.5.0, cpu: "2", memory: "4Gi"}
  cx1.medium: {cpu: "1", memory: "2Gi"}
  cx1.medium1gi: {since: 1.5.0, cpu: "1", memory: "2Gi"}
  cx1.xlarge: {cpu: "4", memory: "8Gi"}
  cx1.xlarge1gi: {since: 1.5.0, cpu: "4", memory: "8Gi"}
  d1.2xlarge: {since: 1.5.0, cpu: "8", memory: "32Gi"}
  d1.2xmedium: {since: 1.5.0, cpu: "2", memory: "4Gi"}
  d1.4xlarge: {since: 1.5.0, cpu: "16", memory: "64Gi"}
  d1.8xlarge: {since: 1.5.0, cpu: "32", memory: "128Gi"}
  d1.large: {since: 1.5.0, cpu: "2", memory: "8Gi"}
  d1.medium: {since: 1.5.0, cpu: "1", memory: "4Gi"}
  d1.micro: {since: 1.5.0, cpu: "1", memory: "1Gi"}
  d1.nano: {since: 1.5.0, cpu: "1", memory: "512Mi"}
  d1.small: {since: 1.5.0, cpu: "1", memory: "2Gi"}
  d1.xlarge: {since: 1.5.0, cpu: "4", memory: "16Gi"}
  gn1.2xlarge: {cpu: "8", memory: "32Gi"}
  gn1.4xlarge: {cpu: "16", memory: "64Gi"}
  gn1.8xlarge: {cpu: "32", memory: "128Gi"}
  gn1.xlarge: {cpu: "4", memory: "16Gi"}
  m1.2xlarge: {cpu: "8", memory: "64Gi"}
  m1.2xlarge1gi: {since: 1.5.0, cpu: "8", memory: "64Gi"}
  m1.4xlarge: {cpu: "16", memory: "128Gi"}
  m1.4xlarge1gi: {since: 1.5.0, cpu: "16", memory: "128Gi"}
  m1.8xlarge: {cpu: "32", memory: "256Gi"}
  m1.8xlarge1gi: {since: 1.5.0, cpu: "32", memory: "256Gi"}
  m1.large: {cpu: "2", memory: "16Gi"}
  m1.large1gi: {since: 1.5.0, cpu: "2", memory: "16Gi"}
  m1.xlarge: {cpu: "4", memory: "32Gi"}
  m1.xlarge1gi: {since: 1.5.0, cpu: "4", memory: "32Gi"}
  n1.2xlarge: {cpu: "16", memory: "32Gi"}
  n1.4xlarge: {cpu: "32", memory: "64Gi"}
  n1.8xlarge: {cpu: "64", memory: "128Gi"}
  n1.large: {cpu: "4", memory: "8Gi"}
  n1.medium: {cpu: "4", memory: "4Gi"}
  n1.xlarge: {cpu: "8", memory: "16Gi"}
  o1.2xlarge: {cpu: "8", memory: "32Gi"}
  o1.4xlarge: {cpu: "16", memory: "64Gi"}
  o1.8xlarge: {cpu: "32", memory: "128Gi"}
  o1.large: {cpu: "2", memory: "8Gi"}
  o1.medium: {cpu: "1", memory: "4Gi"}
  o1.micro: {cpu: "1", memory: "1Gi"}
  o1.nano: {cpu: "1", memory: "512Mi"}
  o1.small: {cpu: "1", memory: "2Gi"}
  o1.xlarge: {cpu: "4", memory: "16Gi"}
  rt1.2xlarge: {cpu: "8", memory: "32Gi"}
  rt1.4xlarge: {cpu: "16", memory: "64Gi"}
  rt1.8xlarge: {cpu: "32", memory: "128Gi"}
  rt1.large: {cpu: "2", memory: "8Gi"}
  rt1.medium: {cpu: "1", memory: "4Gi"}
  rt1.micro: {cpu: "1", memory: "1Gi"}
  rt1.small: {cpu: "1", memory: "2Gi"}
  rt1.xlarge: {cpu: "4", memory: "16Gi"}
  u1.2xlarge: {cpu: "8", memory: "32Gi"}
  u1.2xmedium: {cpu: "2", memory: "4Gi"}
  u1.4xlarge: {cpu: "16", memory: "64Gi"}
  u1.8xlarge: {cpu: "32", memory: "128Gi"}
  u1.large: {cpu: "2", memory: "8Gi"}
  u1.medium: {cpu: "1", memory: "4Gi"}
  u1.micro: {cpu: "1", memory: "1Gi"}
  u1.nano: {cpu: "1", memory: "512Mi"}
  u1.small: {cpu: "1", memory: "2Gi"}
  u1.xlarge: {cpu: "4", memory: "16Gi"}
presets:
  "2xlarge": {cpu: "8", memory: "8Gi"}
  c1.2xlarge: {cpu: "16", memory: "16Gi"}
  c1.4xlarge: {cpu: "32", memory: "32Gi"}
  c1.large: {cpu: "4", memory: "4Gi"}
  c1.medium: {cpu: "2", memory: "2Gi"}
  c1.micro: {cpu: "500m", memory: "512Mi"}
  c1.nano: {cpu: "250m", memory: "256Mi"}
  c1.small: {cpu: "1", memory: "1Gi"}
  c1.xlarge: {cpu: "8", memory: "8Gi"}
  large: {cpu: "2", memory: "2Gi"}
  m1.2xlarge: {cpu: "16", memory: "128Gi"}
  m1.4xlarge: {cpu: "32", memory: "256Gi"}
  m1.large: {cpu: "4", memory: "32Gi"}
  m1.medium: {cpu: "2", memory: "16Gi"}
  m1.micro: {cpu: "500m", memory: "4Gi"}
  m1.nano: {cpu: "250m", memory: "2Gi"}
  m1.small: {cpu: "1", memory: "8Gi"}
  m1.xlarge: {cpu: "8", memory: "64Gi"}
  medium: {cpu: "1", memory: "1Gi"}
  micro: {cpu: "500m", memory: "256Mi"}
  nano: {cpu: "250m", memory: "128Mi"}
  s1.2xlarge: {cpu: "16", memory: "32Gi"}
  s1.4xlarge: {cpu: "32", memory: "64Gi"}
  s1.large: {cpu: "4", memory: "8Gi"}
  s1.medium: {cpu: "2", memory: "4Gi"}
  s1.micro: {cpu: "500m", memory: "1Gi"}
  s1.nano: {cpu: "250m", memory: "512Mi"}
  s1.small: {cpu: "1", memory: "2Gi"}
  s1.xlarge: {cpu: "8", memory: "16Gi"}
  small: {cpu: "1", memory: "512Mi"}
  t1.2xlarge: {cpu: "16", memory: "8Gi"}
  t1.4xlarge: {cpu: "32", memory: "16Gi"}
  t1.large: {cpu: "4", memory: "2Gi"}
  t1.medium: {cpu: "2", memory: "1Gi"}
  t1.micro: {cpu: "500m", memory: "256Mi"}
  t1.nano: {cpu: "250m", memory: "128Mi"}
  t1.small: {cpu: "1", memory: "512Mi"}
  t1.xlarge: {cpu: "8", memory: "4Gi"}
  u1.2xlarge: {cpu: "16", memory: "64Gi"}
  u1.4xlarge: {cpu: "32", memory: "128Gi"}
  u1.large: {cpu: "4", memory: "16Gi"}
  u1.medium: {cpu: "2", memory: "8Gi"}
  u1.micro: {cpu: "500m", memory: "2Gi"}
  u1.nano: {cpu: "250m", memory: "1Gi"}
  u1.small: {cpu: "1", memory: "4Gi"}
  u1.xlarge: {cpu: "8", memory: "32Gi"}
  xlarge: {cpu: "4", memory: "4Gi"}
profiles: [alpine, centos.7, centos.7.desktop, centos.stream10, centos.stream10.desktop, centos.stream8,
  centos.stream8.desktop, centos.stream8.dpdk, centos.stream9, centos.stream9.desktop, centos.stream9.dpdk,
  cirros, {is: debian, since: 1.5.0}, fedora, fedora.arm64, {is: fedora.s390x, since: 1.5.0},
  {is: legacy, since: 1.5.0}, {is: linux, since: 1.5.0}, {is: linux.efi, since: 1.5.0},
  {is: linux.virtiotransitional, since: 1.5.0}, opensuse.leap, opensuse.tumbleweed,
  {is: oraclelinux, since: 1.5.0}, rhel.10, rhel.10.arm64, {is: rhel.10.s390x, since: 1.5.0}, rhel.7,
  rhel.7.desktop, rhel.8, rhel.8.desktop, rhel.8.dpdk, rhel.9, rhel.9.arm64, rhel.9.desktop, rhel.9.dpdk,
  rhel.9.realtime, {is: rhel.9.s390x, since: 1.5.0}, sles, ubuntu, windows.10, windows.10.virtio, windows.11,
  windows.11.virtio, {is: windows.2k12, since: 1.5.0}, {is: windows.2k12.virtio, since: 1.5.0}, windows.2k16,
  windows.2k16.virtio, windows.2k19, windows.2k19.virtio, windows.2k22, windows.2k22.virtio, windows.2k25,
  windows.2k25.virtio, {is: windows.2k3, since: 1.5.0}, {is: windows.2k8, since: 1.5.0},
  {is: windows.2k8.virtio, since: 1.5.0}, {is: windows.7, since: 1.5.0}, {is: windows.7.virtio, since: 1.5.0},
  {is: windows.xp, since: 1.5.0}]
