"""The messages of Talos's API, from the descriptors that are compiled into talosctl."""
import mmap

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

from ..common import TOOLS

TALOSCTL = TOOLS / "bin/talosctl"
FILES = (
    "machine/machine.proto",
    "resource/config/config.proto",
    "v1alpha1/meta.proto",
    "v1alpha1/state.proto",
)
LAST_FIELD = b"b\x06proto3"


class Refusal(Exception):
    """`code` is the name of a gRPC status."""

    def __init__(self, code, text):
        super().__init__(text)
        self.code = code


def descriptor(binary, name):
    if name == descriptor_pb2.DESCRIPTOR.name:  # The only one that is not proto3.
        return descriptor_pb2.DESCRIPTOR.serialized_pb
    start = binary.find(b"\n%c%s\x12" % (len(name), name.encode()))
    assert start > 0, f"talosctl has no {name}"
    end = binary.find(LAST_FIELD, start) + len(LAST_FIELD)
    return binary[start:end]


def load(pool, binary, name, loaded):
    if name not in loaded:
        loaded.add(name)
        file = descriptor_pb2.FileDescriptorProto.FromString(descriptor(binary, name))
        for dependency in file.dependency:
            load(pool, binary, dependency, loaded)
        pool.Add(file)


def read_pool():
    pool, loaded = descriptor_pool.DescriptorPool(), set()
    with open(TALOSCTL, "rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as binary:
        for name in FILES:
            load(pool, binary, name, loaded)
    return pool


POOL = read_pool()
FACTORY = message_factory.MessageFactory(POOL)


def encode(name, **fields):
    return FACTORY.GetPrototype(POOL.FindMessageTypeByName(name))(**fields).SerializeToString()


def types_of(path):
    """The classes of the request and the reply of /SERVICE/METHOD."""
    _, service, name = path.split("/")
    method = POOL.FindServiceByName(service).methods_by_name[name]
    return FACTORY.GetPrototype(method.input_type), FACTORY.GetPrototype(method.output_type)


def enum_name(message, field):
    values = message.DESCRIPTOR.fields_by_name[field].enum_type.values_by_number
    return values[getattr(message, field)].name


def plain(*values):
    """Encodes the first fields of a resource, for which talosctl has no descriptor."""
    encoded = b""
    for number, value in enumerate(values, 1):
        if isinstance(value, bool):
            encoded += bytes([number << 3, value])
        else:
            encoded += bytes([number << 3 | 2, len(value)]) + value.encode()
    return encoded
