  --dry-run) dry_run=yes ;;
<%^is_bootstrap%>
  --context)
    [ -n "${2-}" ] || misuse '--context takes a name'
    context=$2 && shift
    ;;
<%/%>
  --retries) need_number "$1" "${2-}" && retries=$2 && shift ;;
  --delay) need_number "$1" "${2-}" && delay=$2 && shift ;;
  --timeout) need_number "$1" "${2-}" && timeout=$2 && shift ;;
  -h | --help) usage && exit ;;
  *) misuse "unknown option $1" ;;
