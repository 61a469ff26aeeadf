"""Starts exporting over OTLP, if the standard `OTEL_*` variables ask for it."""

import os
from functools import cache


@cache
def is_exported(signal: str) -> bool:
    """`signal` is TRACES or METRICS. What nothing exports is not even recorded."""
    environment = os.environ
    endpoint = environment.get(f"OTEL_EXPORTER_OTLP_{signal}_ENDPOINT") or environment.get(
        "OTEL_EXPORTER_OTLP_ENDPOINT"
    )
    return (
        bool(endpoint)
        and environment.get(f"OTEL_{signal}_EXPORTER") != "none"
        and environment.get("OTEL_SDK_DISABLED", "").lower() != "true"
    )


def start_exporting(server_name: str) -> None:
    """The providers flush when the process exits."""
    if not (is_exported("TRACES") or is_exported("METRICS")):
        return
    # Loaded only here: the SDK adds to every process's start-up and memory.
    from opentelemetry import metrics, trace
    from opentelemetry.exporter.otlp.proto.grpc.metric_exporter import OTLPMetricExporter
    from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.metrics import MeterProvider
    from opentelemetry.sdk.metrics.export import PeriodicExportingMetricReader
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    from common.values import new_id

    name = os.environ.get("OTEL_SERVICE_NAME", f"benefits-{server_name}")
    resource = Resource.create({"service.name": name, "service.instance.id": new_id()})
    if is_exported("TRACES"):
        tracers = TracerProvider(resource=resource)
        tracers.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
        trace.set_tracer_provider(tracers)
    if is_exported("METRICS"):
        reader = PeriodicExportingMetricReader(OTLPMetricExporter())
        metrics.set_meter_provider(MeterProvider([reader], resource))
