[ -z "$dry_run" ] || { say 'Nothing was changed. To check the machines, pass --preflight.' && exit; }

number=''
check_endpoint
say '' && say "Kubernetes is up. Its nodes stay NotReady until Cozystack brings the CNI."
say "The kubeconfig is $kubeconfig. It gives full control: keep it out of Git."
farewell
say 'Next:'
say "  export KUBECONFIG=$(quote "$kubeconfig")"
say "  sh $(quote "$(dirname -- "$0")/install.sh")"
<%>sh/closing.sh%>
