# shellcheck shell=sh
# What a session can use beside cozyc. A broken expectation fails its case even on a refresh.

play() {
  printf '%s\n' "$1"
  output=$(eval "$2" 2>&1)
  status=$?
  [ -z "$output" ] || printf '%s\n' "$output" | sed 's/^./  &/'
  [ "$status" = 0 ] || echo "  [$status]"
  case $output in *'[internal-error]'* | *Sanitizer* | *'runtime error'*) expected "$1: no crash" ;; esac
}

expected() { printf 'expected of %s\n' "$*" >>"${broken:?}"; }

# write FILE LINE...
write() {
  mkdir -p "$(dirname -- "$1")"
  file=$1
  shift
  printf '%s\n' "$@" >"$file"
}

# vary LINE... writes a.spec, which lays the lines over base.spec.
vary() { write a.spec 'extends: base.spec' "$@"; }

# Takes a command of cozyc, or else lines for `vary`, and then checks a.spec.
attempt() {
  case $1 in
  *:*) vary "$@" && cozyc check a.spec ;;
  *) cozyc "$@" ;;
  esac 2>&1
}

# finds CODE ... must give that finding.
finds() {
  code=$1
  shift
  said=$(attempt "$@")
  status=$?
  case $said in *"[$code]"*) ;; *) expected "$*: the finding $code" ;; esac
  printf '%s\n' "$said"
  return "$status"
}

# spares CODE ... is a near miss: it must succeed without that finding.
spares() {
  code=$1
  shift
  said=$(attempt "$@") || expected "$*: success, not: $said"
  case $said in *"[$code]"*) expected "$*: no finding $code" ;; esac
}

# holds FILE TEXT...
holds() {
  file=$1
  shift
  for text; do grep -qF -- "$text" "$file" || expected "$file: $text"; done
}

# lacks FILE TEXT...
lacks() {
  file=$1
  shift
  for text; do
    grep -qF -- "$text" "$file"
    [ $? = 1 ] || expected "$file: no $text"
  done
}

# made LINE... builds base.spec, varied, into made/.
made() {
  rm -rf made
  vary "$@"
  cozyc build a.spec -o made >made.log 2>&1 || expected "$*: a build, not: $(cat made.log)"
}

# commands OLD NEW [OPTION...] prints what the rollout from one to the other runs.
commands() {
  cozyc plan "$@" --script rollout.sh >plan.log 2>&1 || expected "$*: a plan, not: $(cat plan.log)"
  awk -f "${here:?}/commands.awk" rollout.sh
}

# outline OLD NEW [OPTION...] prints the steps of a plan, without its gates and instructions.
outline() {
  cozyc plan "$@" >plan.txt 2>plan.log || expected "$*: a plan, not: $(cat plan.log)"
  sed -n '/Health gate/d;s/^  [0-9]*\. //p;/^Nothing/p' plan.txt
}
