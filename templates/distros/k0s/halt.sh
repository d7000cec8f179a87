[ ! -e /etc/systemd/system/<%unit%>.service ] || systemctl stop <%unit%>
