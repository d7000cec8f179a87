"""Replays the steps of a plan on the model. Nothing is ever run: commands are only read."""

import cluster_steps
import hardware_steps
import linux_steps
import manual_steps
import member_steps
import talos_steps
from cluster import Cluster, Event, Preparation, Violation, require
from commands import parse
from ending import check_end
from invariants import RULES

COMMANDS = {
    function.__name__: function
    for module in (cluster_steps, hardware_steps, linux_steps, member_steps, talos_steps)
    for function in module.COMMANDS
}
BY_HAND = {"change-pool": manual_steps.change_pool, "delete": manual_steps.delete}


def run(cluster, step, calls):
    event = Event()
    for call in calls:
        require(call.name in COMMANDS, "commands", f"the model does not know `{call.name}`")
        result = COMMANDS[call.name](cluster, step, call.arguments, call.text)
        if call.guarded is not None:
            result = None if result else run(cluster, step, call.guarded)
        event.add(result or Event())
    return event


def perform(cluster, step):
    cluster.prepared = Preparation()
    if "manual" in step:
        require(step["action"] in BY_HAND, "commands", "this step needs no judgement")
        return BY_HAND[step["action"]](cluster, step)
    require(step.get("commands"), "commands", "the step has neither commands nor instructions")
    return run(cluster, step, parse(step["commands"]))


def replay(plan, old, new, dead, allowed_losses):
    """Raises the first Violation."""
    findings = {each["code"] for each in plan["diagnostics"]}
    cluster = Cluster(old, new, dead, allowed_losses, findings)
    for number, step in enumerate(plan["steps"], 1):
        try:
            event = perform(cluster, step)
            member_steps.check_description(cluster, step, event)
            for rule in *RULES, hardware_steps.replication:
                rule(cluster, event)
            cluster.disturbed += event.disturbed()
        except Violation as violation:
            violation.add_note(f"step {number}: {step['description']}")
            raise
    check_end(cluster)
