# Prints what a rollout script runs, without the runner: its steps, then what goes over SSH.
# Objects are shortened to their kinds, names and MASTER_NODES; the built files show the rest.
# Of a file for a node, only the lines are shown that no earlier node's had.
/^(ssh_to|remote_script)\(\)/ { in_remote = 1; next }
in_remote && /^}/ && !in_script { in_remote = 0 }
/^COZYC_SCRIPT$/ { in_script = 0 }
/^COZYC_FILE$/ { in_file = 0; next }
in_script && !(in_file && seen[$0]++) { remote = remote "    " $0 "\n" }
/<<'COZYC_FILE'$/ { in_file = 1 }
/<<'COZYC_SCRIPT'$/ { in_script = 1 }
in_remote && !in_script && /^  '/ { remote = remote substr($0, 3) "\n" }

/^step [0-9]/ { in_steps = 1; in_objects = / apply_input /; print; next }
/^if \[ -n "\$dry_run" \]; then$/ { in_steps = 0 }
in_steps && !/^COZYC_INPUT$/ && (!in_objects || /^kind:|^  name:|MASTER_NODES/) { print "    " $0 }

END { printf "%s", remote }
