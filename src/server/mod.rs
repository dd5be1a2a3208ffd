//! The server of online play. docs/server.md says how to run it.
//!
//! A node is one thread. `http` takes connections, `connection` talks to each, and `rooms` runs a task for
//! each room, round its `Hub` and its log in the `store`. More nodes, sharing a Valkey, use more cores.

mod connection;
mod gate;
mod http;
mod metrics;
mod rooms;
mod store;
mod valkey;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use gate::Gate;
use metrics::Metrics;
use rooms::Rooms;
use store::Store;
use tokio::sync::watch;
use tokio::task::LocalSet;
use tokio::time::{Instant, sleep};

use crate::formats::{Server, USUAL_PORT};

pub const USUAL_PER_ADDRESS: u32 = 100;
/// For the last messages to go out.
const FAREWELL: Duration = Duration::from_secs(3);
const FAREWELL_POLL: Duration = Duration::from_millis(20);

pub struct Options {
    pub listen: String,
    pub valkey: Option<String>,
    /// The built site's folder.
    pub site: Option<PathBuf>,
    pub per_address: u32,
    /// A client's address is then the last in `X-Forwarded-For`.
    pub is_behind_a_proxy: bool,
}

/// What a node's tasks share.
struct Node {
    store: Store,
    rooms: Rooms,
    gate: Gate,
    metrics: Metrics,
    stopping: watch::Sender<bool>,
}

impl Node {
    async fn until_stopping(&self) {
        let _ = self.stopping.subscribe().wait_for(|&is_stopping| is_stopping).await;
    }
}

/// Beside the program, as a release has it, or where `build-web.sh` writes it.
fn find_the_site() -> Option<PathBuf> {
    let beside = std::env::current_exe().ok().map(|program| program.with_file_name("web"));
    beside.into_iter().chain([PathBuf::from("dist/web")]).find(|folder| folder.join("index.html").is_file())
}

fn bind(address: &str) -> Result<TcpListener, String> {
    TcpListener::bind(address).map_err(|error| format!("cannot listen on {address}: {error}"))
}

/// Until a signal stops it. It logs to stderr, a JSON object on each line.
pub fn serve(options: Options) -> Result<(), String> {
    let listener = bind(&options.listen)?;
    tracing_subscriber::fmt().json().flatten_event(true).with_target(false).with_writer(io::stderr).init();
    run(listener, options, until_a_signal())
}

/// For friends on this network, until the game ends. Returns the address to give them.
pub fn host_in_the_background(listen: Option<&str>) -> Result<Server, String> {
    let listen = listen.map_or(format!("0.0.0.0:{USUAL_PORT}"), String::from);
    let listener = bind(&listen)?;
    let mut address: SocketAddr = listener.local_addr().map_err(|error| error.to_string())?;
    if address.ip().is_unspecified() {
        let own = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let on_a_network = own
            .filter(|own| own.ip().is_ipv4() && !own.is_link_local())
            .min_by_key(|own| (own.is_loopback(), !own.is_oper_up()));
        address.set_ip(on_a_network.map_or([127, 0, 0, 1].into(), |own| own.ip()));
    }
    let options =
        Options { listen, valkey: None, site: None, per_address: USUAL_PER_ADDRESS, is_behind_a_proxy: false };
    std::thread::spawn(move || run(listener, options, std::future::pending()));
    Server::parse(&format!("ws://{address}")).ok_or(format!("{address} is no address to give out"))
}

fn run(listener: TcpListener, options: Options, stop: impl Future<Output = ()>) -> Result<(), String> {
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(|error| error.to_string())?;
    LocalSet::new().block_on(&runtime, async {
        let store = Store::open(options.valkey.as_deref()).await.map_err(|error| format!("cannot use Valkey: {error}"))?;
        let (rooms, openings) = Rooms::new();
        let gate = Gate::new(options.per_address, options.is_behind_a_proxy);
        let node = Arc::new(Node { store, rooms, gate, metrics: Metrics::new(), stopping: watch::Sender::new(false) });
        tokio::task::spawn_local(rooms::run_each(node.clone(), openings));
        tokio::select! {
            failed = http::accept(listener, options.site.or_else(find_the_site), node.clone()) => failed.map_err(|error| error.to_string())?,
            () = stop => {}
        }
        tracing::info!("stopping");
        node.stopping.send_replace(true);
        let deadline = Instant::now() + FAREWELL;
        while node.metrics.connections.get() > 0 && Instant::now() < deadline {
            sleep(FAREWELL_POLL).await;
        }
        tracing::info!("stopped");
        Ok(())
    })
}

async fn until_a_signal() {
    #[cfg(unix)]
    if let Ok(mut terminate) = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate()) {
        return tokio::select! {
            _ = terminate.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        };
    }
    let _ = tokio::signal::ctrl_c().await;
}

/// From the system.
fn random<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the system has randomness to give");
    bytes
}

fn random_number() -> u64 {
    u64::from_le_bytes(random())
}
