"""An OTLP receiver on loopback."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import grpc
from opentelemetry.proto.collector.logs.v1 import logs_service_pb2, logs_service_pb2_grpc
from opentelemetry.proto.collector.metrics.v1 import metrics_service_pb2, metrics_service_pb2_grpc
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2, trace_service_pb2_grpc


def attributes_of(item):
    return {pair.key: pair.value.string_value for pair in item.attributes}


@dataclass(frozen=True)
class Span:
    service: str
    name: str
    trace_id: str
    attributes: dict
    failed: bool
    resource: dict


class Collector:
    def __init__(self):
        self.spans = []
        self.metrics = {}
        self.logs = []
        # The spans and metrics as they were sent.
        self.raw = b""

    def Export(self, request, _context):  # noqa: N802
        if isinstance(request, logs_service_pb2.ExportLogsServiceRequest):
            scopes = (scope for each in request.resource_logs for scope in each.scope_logs)
            self.logs += [record for scope in scopes for record in scope.log_records]
            return logs_service_pb2.ExportLogsServiceResponse()
        self.raw += request.SerializeToString()
        if isinstance(request, trace_service_pb2.ExportTraceServiceRequest):
            self._take_spans(request)
            return trace_service_pb2.ExportTraceServiceResponse()
        for resource in request.resource_metrics:
            for scope in resource.scope_metrics:
                for metric in scope.metrics:
                    points = getattr(metric, metric.WhichOneof("data")).data_points
                    self.metrics.setdefault(metric.name, []).extend(points)
        return metrics_service_pb2.ExportMetricsServiceResponse()

    def _take_spans(self, request):
        for resource in request.resource_spans:
            origin = attributes_of(resource.resource)
            service = origin["service.name"]
            self.spans += [
                Span(
                    service, s.name, s.trace_id.hex(), attributes_of(s), s.status.code == 2, origin
                )
                for scope in resource.scope_spans
                for s in scope.spans
            ]

    def trace(self, trace_id):
        return [span for span in self.spans if span.trace_id == trace_id]


@contextmanager
def collecting(monkeypatch):
    """Processes that are started inside export to the collector."""
    collector = Collector()
    with ThreadPoolExecutor(1) as threads:
        server = grpc.server(threads)
        trace_service_pb2_grpc.add_TraceServiceServicer_to_server(collector, server)
        metrics_service_pb2_grpc.add_MetricsServiceServicer_to_server(collector, server)
        logs_service_pb2_grpc.add_LogsServiceServicer_to_server(collector, server)
        port = server.add_insecure_port("127.0.0.1:0")
        server.start()
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", f"http://127.0.0.1:{port}")
        monkeypatch.setenv("OTEL_BSP_SCHEDULE_DELAY", "100")
        monkeypatch.setenv("OTEL_METRIC_EXPORT_INTERVAL", "300")
        try:
            yield collector
        finally:
            server.stop(0).wait()


@contextmanager
def collecting_over_http():
    """Its URL, and a collector of spans."""
    collector = Collector()

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            collector.Export(trace_service_pb2.ExportTraceServiceRequest.FromString(body), None)
            self.send_response_only(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Receiver) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", collector
        finally:
            server.shutdown()


def traceparent(trace_id):
    return [("traceparent", f"00-{trace_id}-00f067aa0ba902b7-01")]
