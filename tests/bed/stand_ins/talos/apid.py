"""Port 50000: gRPC over TLS, which a control plane also forwards to other nodes."""
import traceback
from concurrent.futures import ThreadPoolExecutor

import grpc

from . import calls, resources
from .messages import Refusal, types_of
from .trust import OS_PKI

PORT = 50000
SERVICES = {"machine.MachineService": calls.METHODS, "cosi.resource.State": resources.METHODS}
IN_MAINTENANCE = "ApplyConfiguration", "Get", "List", "Watch"


class Apid(grpc.GenericRpcHandler):
    def __init__(self, system):
        self.system = system
        self.ca, self.key, self.certificate = (
            (OS_PKI / file).read_bytes() for file in ("ca.crt", "apid.key", "apid.crt")
        )
        checks_clients = system.config is not None
        credentials = grpc.ssl_server_credentials(
            [(self.key, self.certificate)], self.ca if checks_clients else None, checks_clients
        )
        self.server = grpc.server(ThreadPoolExecutor(16), [self])
        self.server.add_secure_port(f"0.0.0.0:{PORT}", credentials)
        self.server.start()

    def stop(self):
        self.server.stop(0.2).wait()

    def service(self, details):
        """On the wire, every kind of call is a stream each way."""

        def handle(requests, context):
            try:
                yield from self.route(details.method, requests, context)
            except Refusal as refusal:
                context.abort(grpc.StatusCode[refusal.code], str(refusal))
            except grpc.RpcError as error:
                context.abort(error.code(), error.details())
            except OSError as error:
                context.abort(grpc.StatusCode.UNKNOWN, str(error))
            except Exception:
                traceback.print_exc()
                raise

        return grpc.stream_stream_rpc_method_handler(handle)

    def route(self, path, requests, context):
        headers, config = dict(context.invocation_metadata()), self.system.config
        target = headers.get("node") or headers.get("nodes")
        is_control_plane = config and config.is_control_plane
        if not config or not target or target in self.system.addresses():
            # Only a node that can forward says whose answer it is.
            named = target if is_control_plane and "nodes" in headers else None
            return self.answer(path, requests, context, named)
        if not is_control_plane:
            raise Refusal("PERMISSION_DENIED", "no request forwarding")
        return self.forward(path, list(requests), context, target)

    def forward(self, path, requests, context, target):
        credentials = grpc.ssl_channel_credentials(self.ca, self.key, self.certificate)
        with grpc.secure_channel(f"ipv4:{target}:{PORT}", credentials) as channel:
            replies = channel.stream_stream(path)(iter(requests))
            context.add_callback(replies.cancel)
            yield from replies

    def answer(self, path, requests, context, hostname):
        _, service, name = path.split("/")
        method = SERVICES.get(service, {}).get(name)
        if not method or not (self.system.config or name in IN_MAINTENANCE):
            raise Refusal("UNIMPLEMENTED", "API is not implemented in maintenance mode, or here")
        request_type, reply_type = types_of(path)
        requests = [request_type.FromString(each) for each in requests]
        # What is not a stream of replies is one item of `messages`.
        answered = method(self.system, *requests)
        if "messages" in reply_type.DESCRIPTOR.fields_by_name:
            metadata = {"metadata": {"hostname": hostname}} if hostname else {}
            answered = [{"messages": [(answered or {}) | metadata]}]
        for fields in answered:
            if not context.is_active():
                return
            if fields:
                yield reply_type(**fields).SerializeToString()
