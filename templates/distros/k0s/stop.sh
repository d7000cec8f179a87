[ ! -e /etc/systemd/system/<%unit%>.service ] || systemctl disable --now <%unit%>
