printf '%s\n' '[Service]' 'Restart=no' | put /run/systemd/system/<%unit%>.service.d/cozyc.conf
systemctl daemon-reload
systemctl disable <%unit%>
