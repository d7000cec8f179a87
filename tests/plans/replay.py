"""Replays the steps of a plan on the model. Nothing is ever run: commands are only read."""

import re
import shlex

import cluster_steps
import manual_steps
import node_steps
from cluster import Cluster, Violation, require
from ending import check_end
from invariants import RULES

CALL = re.compile(r"(.*?)(?: <<'(\w+)'\n((?s:.*?))^\2)?$", re.M)
COMMANDS = {
    "apply_input": cluster_steps.apply_input,
    "await_releases": cluster_steps.await_releases,
    "evacuate": cluster_steps.evacuate,
    "gate": cluster_steps.gate,
    "gate_on_quorum": cluster_steps.gate_on_quorum,
    "install_operator": cluster_steps.install_operator,
    "k0sctl": node_steps.k0sctl,
    "kube": cluster_steps.kube,
    "make_pool": cluster_steps.make_pool,
    "patch_root_tenant": cluster_steps.patch_root_tenant,
    "prepare_upgrade": cluster_steps.prepare_upgrade,
    "reconcile_nodes": cluster_steps.reconcile_nodes,
    "roll": node_steps.roll,
    "talosctl": node_steps.talosctl,
}
BY_HAND = {
    "change-pool": manual_steps.change_pool,
    "delete": manual_steps.delete,
    "join": manual_steps.join,
    "leave": manual_steps.leave,
    "prepare": manual_steps.prepare,
    "reconcile": manual_steps.reconcile,
    "replace": manual_steps.replace,
    "restart": manual_steps.restart,
}


def perform(cluster, step):
    if "manual" in step:
        require(step["action"] in BY_HAND, "commands", "the model does not know this step")
        return BY_HAND[step["action"]](cluster, step)
    require(step.get("commands"), "commands", "the step has neither commands nor instructions")
    line, _, text = CALL.match(step["commands"]).groups()
    name, *arguments = shlex.split(line)
    require(name in COMMANDS, "commands", f"the model does not know `{name}`")
    return COMMANDS[name](cluster, step, arguments, text)


def replay(plan, old, new, dead, allowed_losses):
    """Raises the first Violation."""
    findings = {each["code"] for each in plan["diagnostics"]}
    cluster = Cluster(old, new, dead, allowed_losses, findings)
    for number, step in enumerate(plan["steps"], 1):
        try:
            event = perform(cluster, step)
            for rule in RULES:
                rule(cluster, event)
            cluster.disturbed += event.disturbed()
        except Violation as violation:
            violation.add_note(f"step {number}: {step['description']}")
            raise
    check_end(cluster)
