"""A forwarding gRPC proxy on loopback, through which a test loses or delays unary calls."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

import grpc


class Lost(Exception):
    """Raised by a hook: the message goes no further, and the caller sees UNAVAILABLE."""


def lose():
    raise Lost


class Proxy(grpc.GenericRpcHandler):
    """`on_request` and `on_reply` hold a hook for each method's bare name."""

    def __init__(self, target):
        self.address = None
        self.on_request = {}
        self.on_reply = {}
        self._target = target

    def heal(self):
        self.on_request.clear()
        self.on_reply.clear()

    def service(self, details):
        return grpc.unary_unary_rpc_method_handler(partial(self._forward, details.method))

    def _forward(self, path, request, context):
        name = path.rpartition("/")[2]
        try:
            self.on_request.get(name, tuple)()
            # A channel for each call, so that a restarted server is found at once.
            options = [("grpc.use_local_subchannel_pool", 1)]
            with grpc.insecure_channel(self._target, options) as channel:
                metadata = context.invocation_metadata()
                reply = channel.unary_unary(path)(request, metadata=metadata, timeout=60)
            self.on_reply.get(name, tuple)()
        except Lost:
            context.abort(grpc.StatusCode.UNAVAILABLE, "lost")
        except grpc.RpcError as error:
            context.set_trailing_metadata(error.trailing_metadata())
            context.abort(error.code(), error.details())
        return reply


@contextmanager
def proxy_to(target):
    proxy = Proxy(target)
    with ThreadPoolExecutor(64) as threads:
        server = grpc.server(threads, handlers=[proxy])
        proxy.address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
        server.start()
        try:
            yield proxy
        finally:
            server.stop(0).wait()
