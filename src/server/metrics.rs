//! What a node counts, for Prometheus.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;

#[derive(Default)]
pub struct Metrics {
    registry: Registry,
    pub connections: Gauge,
    pub rooms: Gauge,
    pub entries: Counter,
    pub received_bytes: Counter,
    pub sent_bytes: Counter,
    pub refusals: Family<[(&'static str, &'static str); 1], Counter>,
}

/// Adds one to a gauge until it is dropped, even by a panic.
pub struct Counted(Gauge);

impl Counted {
    pub fn by(gauge: &Gauge) -> Counted {
        gauge.inc();
        Counted(gauge.clone())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}

impl Metrics {
    pub fn new() -> Metrics {
        let mut metrics = Metrics { registry: Registry::with_prefix("cubefall"), ..Metrics::default() };
        let registry = &mut metrics.registry;
        registry.register("connections", "Open sockets", metrics.connections.clone());
        registry.register("rooms", "Rooms that this node serves", metrics.rooms.clone());
        registry.register("entries", "Entries of rooms' logs that it has folded", metrics.entries.clone());
        registry.register("received_bytes", "In messages from clients", metrics.received_bytes.clone());
        registry.register("sent_bytes", "In messages to clients", metrics.sent_bytes.clone());
        registry.register("refusals", "Connections that it has ended, by reason", metrics.refusals.clone());
        metrics
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry).expect("a string takes any text");
        text
    }
}
