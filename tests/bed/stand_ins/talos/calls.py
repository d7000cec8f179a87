"""MachineService. The refusals are those of v1alpha1_server.go and maintenance/server.go."""
import io
import shutil
import tarfile
import tempfile
from pathlib import Path

from ..common import facts, write
from ..control_plane import Etcd, kubeconfig
from .config import minor, tag_of, validated
from .messages import Refusal, enum_name
from .services import ETCD_DATA, RECOVERY
from .trust import PKI

CHUNK = 1 << 20
METHODS = {}
PARTITIONS = {"STATE", "EPHEMERAL"}


def method(function):
    METHODS[function.__name__.title().replace("_", "").replace("Id", "ID")] = function
    return function


def etcd_of(system):
    if not system.config.is_control_plane:
        raise Refusal("UNIMPLEMENTED", "it is only available on control plane nodes")
    return Etcd(PKI)


def chunks(content):
    return [{"bytes": content[at:][:CHUNK]} for at in range(0, len(content), CHUNK)]


@method
def version(system, _):
    return {"version": {"tag": f"v{system.version}"}}


@method
def read(system, request):
    if request.path != "/proc/sys/kernel/random/boot_id":
        raise Refusal("UNIMPLEMENTED", f"the stand-in has no {request.path}")
    return chunks(f"{system.boot_id}\n".encode())


def list_folder(system, request):
    if request.root != str(ETCD_DATA) or not ETCD_DATA.exists():
        raise Refusal("UNKNOWN", f"lstat {request.root}: no such file or directory")
    names = [".", *(each.name for each in ETCD_DATA.iterdir())]
    return [{"name": str(ETCD_DATA / name), "relative_name": name} for name in names]


METHODS["List"] = list_folder


@method
def apply_configuration(system, request):
    mode, config = enum_name(request, "mode"), validated(request.data, system.version)
    if not system.config:
        if mode in ("NO_REBOOT", "STAGED"):
            raise Refusal("UNIMPLEMENTED", f"--mode={mode} is not supported in maintenance mode")
        return None if request.dry_run else system.install(config)
    difference = system.config.difference(config)
    needs_reboot = config.fixed_at_boot() != system.config.fixed_at_boot()
    if needs_reboot and mode in ("NO_REBOOT", "TRY"):
        text = f"this config change can't be applied in immediate mode\ndiff:\n{difference}"
        raise Refusal("INVALID_ARGUMENT", text)
    if request.dry_run:
        return {"mode_details": f"Dry run summary:\nConfig diff:\n\n{difference or 'No changes.'}"}
    if mode == "AUTO":
        mode = "REBOOT" if needs_reboot else "NO_REBOOT"
    system.apply(config, mode, request.try_mode_timeout.seconds)
    return {"mode_details": "Applied configuration"}


@method
def bootstrap(system, request):
    if not system.config.is_control_plane:
        raise Refusal("FAILED_PRECONDITION", "bootstrap can only be performed on a control plane")
    if not facts().get("clock_in_sync", True):
        raise Refusal("FAILED_PRECONDITION", "time is not in sync yet")
    if system.services.has_etcd_data():
        raise Refusal("ALREADY_EXISTS", "etcd data directory is not empty")
    system.note("bootstrap")
    system.services.order = "recover" if request.recover_etcd else "found"


@method
def etcd_recover(system, *parts):
    etcd_of(system)
    write(RECOVERY, b"".join(part.bytes for part in parts), 0o600)


@method
def etcd_member_list(system, _):
    members = [
        {
            "id": int(each["ID"]),
            "hostname": each.get("name", ""),
            "peer_urls": each["peerURLs"],
            "client_urls": each.get("clientURLs", []),
            "is_learner": each.get("isLearner", False),
        }
        for each in etcd_of(system).members()
    ]
    return {"members": members}


@method
def etcd_remove_member_by_id(system, request):
    system.note("remove-member")
    etcd_of(system).remove({"ID": str(request.member_id)})


@method
def etcd_leave_cluster(system, _):
    etcd = etcd_of(system)
    (own,) = [each for each in etcd.members() if each["address"] == system.address]
    etcd.remove(own)
    system.note("leave")
    system.services.stop_etcd()
    shutil.rmtree(ETCD_DATA)


@method
def etcd_snapshot(system, _):
    with tempfile.TemporaryDirectory() as folder:
        etcd_of(system).snapshot(Path(folder, "snapshot"))
        return chunks(Path(folder, "snapshot").read_bytes())


def send_kubeconfig(system, _):
    etcd_of(system)
    content, packed = kubeconfig(PKI, system.config.endpoint).encode(), io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        entry = tarfile.TarInfo("kubeconfig")
        entry.size = len(content)
        archive.addfile(entry, io.BytesIO(content))
    return chunks(packed.getvalue())


METHODS["Kubeconfig"] = send_kubeconfig


@method
def image_pull(system, _):
    pass


@method
def upgrade(system, request):
    wanted = tag_of(request.image)
    if minor(wanted) - minor(system.version) not in (-1, 0, 1, 2):
        raise Refusal("UNKNOWN", f"host version {system.version} cannot go to Talos {wanted}")
    if system.config.is_control_plane and not request.force:
        members = Etcd(PKI).members()
        if len(members) == 2:
            raise Refusal("UNKNOWN", "etcd member count(2) is insufficient to maintain quorum")
        for member in members:
            Etcd(PKI, member["address"]).members()
    system.end("upgrade", version=wanted)


@method
def reboot(system, _):
    system.end("reboot")


@method
def shutdown(system, _):
    system.end("shutdown", is_off=True)


@method
def reset(system, request):
    if request.graceful or request.user_disks_to_wipe:
        raise Refusal("UNIMPLEMENTED", "the stand-in neither drains, nor wipes a data disk")
    labels = [each.label for each in request.system_partitions_to_wipe]
    if not labels and request.mode == request.SYSTEM_DISK:
        # It then boots from the network, as it did at first.
        what, ending = "system disk", {"wiped": PARTITIONS, "disk": None, "version": None}
    elif labels and set(labels) <= PARTITIONS:
        what, ending = " ".join(labels), {"wiped": labels}
    else:
        raise Refusal("UNIMPLEMENTED", "the stand-in does not wipe that")
    system.end(f"reset {what}", **ending, is_off=not request.reboot)
