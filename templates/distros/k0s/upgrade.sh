binary=$(command -v k0s || echo /usr/local/bin/k0s)
case $(uname -m) in
x86_64) arch=amd64 ;;
aarch64) arch=arm64 ;;
*) echo "k0s has no build for $(uname -m) here" >&2 && exit 1 ;;
esac
release=https://github.com/k0sproject/k0s/releases/download/v<%in_url%>
curl -fsSL -o "$binary.new" "$release/k0s-v"<%in_url%>"-$arch"
curl -fsSL "$release/sha256sums.txt" | grep -qxF "$(sha256sum <"$binary.new" | cut -c1-64) *k0s-v"<%version%>"-$arch"
chmod 755 "$binary.new"
systemctl stop k0s<%#control_plane%>controller<%/%><%^control_plane%>worker<%/%>
cmp -s "$binary" "$binary.new" || cp -p "$binary" "$binary.previous"
mv "$binary.new" "$binary"
<%>distros/k0s/node.sh%>
