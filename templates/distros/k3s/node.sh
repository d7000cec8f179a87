<%#upgrade%>
binary=$(command -v k3s || echo /usr/local/bin/k3s)
case $(uname -m) in
x86_64) asset=k3s arch=amd64 ;;
aarch64) asset=k3s-arm64 arch=arm64 ;;
*) echo "k3s has no build for $(uname -m) here" >&2 && exit 1 ;;
esac
release=https://github.com/k3s-io/k3s/releases/download/v<%in_url%>
curl -fsSL -o "$binary.new" "$release/$asset"
curl -fsSL "$release/sha256sum-$arch.txt" | grep -q "^$(sha256sum <"$binary.new" | cut -c1-64)  *$asset\$"
chmod 755 "$binary.new"
cmp -s "$binary" "$binary.new" || cp -p "$binary" "$binary.previous"
mv "$binary.new" "$binary"
<%/%>
<%>remote/files.sh%>
systemctl restart k3s<%^control_plane%>-agent<%/%>
