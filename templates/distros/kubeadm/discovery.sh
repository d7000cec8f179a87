<%>distros/kubeadm/admin.sh%>
token=$(kubeadm token create --kubeconfig "$admin" --ttl 1h --description 'cozyc: a join')
authority=$(base64 -w0 <%pki%>/ca.crt)
cat <<KUBECONFIG
apiVersion: v1
kind: Config
clusters: [{name: join, cluster: {server: "$(printf %s <%api%>)", certificate-authority-data: "$authority"}}]
users: [{name: join, user: {token: "$token"}}]
contexts: [{name: join, context: {cluster: join, user: join}}]
current-context: join
KUBECONFIG
