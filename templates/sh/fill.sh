# with_logins TEXT prints it with each registry's login in the place of its mark.
with_logins() {
  filled=$1
<%#logins%>
  while :; do
    case $filled in *<%mark%>*) ;; *) break ;; esac
    encoded=$(login_in <%variable%>) || return 1
    filled=${filled%%<%mark%>*}$encoded${filled#*<%mark%>}
  done
<%/%>
  say "$filled"
}
