# Its own API server answers whatever happens to the endpoint.
admin=$scratch/admin.conf
sed 's|^\( *server:\) .*|\1 '<%own_api%>'|' /etc/kubernetes/admin.conf >"$admin"
