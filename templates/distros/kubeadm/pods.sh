export CONTAINER_RUNTIME_ENDPOINT=<%socket%>
command -v crictl >/dev/null || install_packages cri-tools
container_of() { crictl ps --quiet --state running --label "io.kubernetes.pod.name=$1-"<%name%> --name "^$1\$"; }
