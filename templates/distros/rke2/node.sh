<%#upgrade%>
method=tar
if rpm -q rke2-common >/dev/null 2>&1; then method=rpm; fi
installer=$(curl -fsSL https://raw.githubusercontent.com/rancher/rke2/v<%in_url%>/install.sh)
printf '%s\n' "$installer" | INSTALL_RKE2_METHOD=$method INSTALL_RKE2_VERSION=v<%version%> \
  INSTALL_RKE2_TYPE=<%#control_plane%>server<%/%><%^control_plane%>agent<%/%> sh -
<%/%>
<%>remote/files.sh%>
systemctl restart rke2-<%#control_plane%>server<%/%><%^control_plane%>agent<%/%>
