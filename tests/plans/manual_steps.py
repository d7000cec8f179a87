"""What an operator does to the model by following a step's instructions."""

import re

from cluster import Event, require


def change_pool(cluster, step):
    name, pool = re.search(r"`linstor storage-pool delete (\S+) (\S+)`", step["manual"]).groups()
    require(step["nodes"] == [name], "commands", "another node than the step's")
    machine = cluster.find_live(name)
    del machine.disks[pool]
    is_remade = cluster.stays(machine) and pool in cluster.new.pools(name)
    return Event(deleted=[pool], emptied=[] if is_remade else [pool])


def delete(cluster, step):
    """An offer to delete Packages that the platform made, which are in neither folder."""
    require("you can stop here" in step["manual"], 7, "the deletion is not optional")
    return Event()
