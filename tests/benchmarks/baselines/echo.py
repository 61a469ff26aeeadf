"""A grpcio server whose handler does nothing: `python -m ... <port>`."""

import sys
from concurrent.futures import ThreadPoolExecutor

import grpc

handlers = {"Echo": grpc.unary_unary_rpc_method_handler(lambda request, _context: request)}
server = grpc.server(ThreadPoolExecutor(8))
server.add_registered_method_handlers("Echo", handlers)
server.add_insecure_port(f"127.0.0.1:{sys.argv[1]}")
server.start()
server.wait_for_termination()
