# Prints the steps of a script, without the runner.
# Objects are shortened to their kinds, names and MASTER_NODES; the built files show the rest.
# Of what runs on a node, only the lines are shown that no earlier node's had.
/^(step|if enter) [0-9]/ { in_steps = 1 }
/^if \[ -n "\$dry_run" \]; then$|^\[ -z "\$dry_run" \] \|\| \{/ { in_steps = 0 }
!in_steps { next }

/^COZYC_(SCRIPT|INPUT)$/ { inside = ""; next }
inside == "script" { if (!seen[$0]++) print "      " $0; next }
inside == "objects" { if (/^kind:|^  name:|MASTER_NODES/) print "      " $0; next }
inside == "input" { print "      " $0; next }

/<<'COZYC_SCRIPT'$/ { inside = "script" }
/<<'COZYC_INPUT'$/ { inside = / apply_input / ? "objects" : "input" }
!/^  (begin|finish)$|^fi$/ { sub(/ <<'COZYC_[A-Z]*'$/, ""); print }
