"""What an operator does to the model by following a step's instructions."""

from cluster import Event, require


def change_pool(cluster, step):
    event = Event()
    for machine in map(cluster.find_live, step["nodes"]):
        machine.disks = cluster.new.nodes[machine.name].get("dataDisks", [])
        if "destroys their data" in step["manual"]:
            event.deleted.append("data")
        elif not machine.disks:
            event.emptied.append(machine)
    return event


def delete(cluster, step):
    """An offer to delete Packages that the platform made, which are in neither folder."""
    require("you can stop here" in step["manual"], 7, "the deletion is not optional")
    return Event()
