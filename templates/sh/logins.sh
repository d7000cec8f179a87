# login_in VARIABLE prints its user:password in base64. No process has either among its arguments.
login_in() {
  login=$(printenv "$1") || login=''
  case $login in ?*:?*) ;; *) die "set $1 to the registry's user:password, and export it" ;; esac
  printf %s "$login" | base64 | tr -d '\n'
}

require_logins() { for variable; do login_in "$variable" >/dev/null; done; }
