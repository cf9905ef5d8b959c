"""What the API counts, for Prometheus."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram


class Metrics:
    def __init__(self) -> None:
        # Our own registry, so that a host site's metrics stay apart.
        self.registry = registry = CollectorRegistry()
        self.connections = Gauge("durak_connections", "Open WebSockets and event streams.", registry=registry)
        self.subscriptions = Gauge("durak_subscriptions", "Running subscriptions.", registry=registry)
        self.errors = Counter("durak_errors", "Top-level errors, by code.", ["code"], registry=registry)
        seconds = Histogram("durak_operation_seconds", "Time to answer.", ["type"], registry=registry)
        self.query_seconds = seconds.labels("query")
        self.mutation_seconds = seconds.labels("mutation")
