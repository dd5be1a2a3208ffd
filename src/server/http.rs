//! The routes. The page and the socket share `/`.

use std::io;
use std::net::{IpAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Extension, State, WebSocketUpgrade};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};
use tower_http::services::ServeDir;

use super::gate::{Kind, Permit};
use super::{Node, connection};

const MOST_CONNECTIONS: usize = 8000;
const MOST_MESSAGE_BYTES: usize = 1024;
const MOST_HEADER_BYTES: usize = 16 << 10;
/// What the system holds for a client that is not reading.
const SEND_BUFFER_BYTES: usize = 64 << 10;
const HEADER_PATIENCE: Duration = Duration::from_secs(10);
/// For one that has not become a socket. The site takes seconds.
const LONGEST_CONNECTION: Duration = Duration::from_secs(300);
/// As when the process has no more files to open.
const PAUSE_AFTER_A_FAILED_ACCEPT: Duration = Duration::from_millis(100);
const NO_SITE: &str = "This is a Cubefall server. It has no site to serve: build one with ./build-web.sh.\n";

/// A connection keeps its places for as long as it lasts, as a socket too.
struct Peer {
    address: IpAddr,
    _places: (Permit, OwnedSemaphorePermit),
}

#[derive(Clone)]
struct Shared {
    node: Arc<Node>,
    site: Option<Arc<PathBuf>>,
}

pub async fn accept(listener: TcpListener, site: Option<PathBuf>, node: Arc<Node>) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let listener = tokio::net::TcpListener::from_std(listener)?;
    tracing::info!(address = %listener.local_addr()?, has_site = site.is_some(), "listening");
    let mut routes = Router::new()
        .route("/", get(page_or_socket))
        .route("/index.html", get(page_or_socket))
        .route("/health", get(health))
        .route("/metrics", get(metrics));
    if let Some(site) = &site {
        routes = routes.fallback_service(ServeDir::new(site));
    }
    let routes = routes.with_state(Shared { node: node.clone(), site: site.map(Arc::new) });
    let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    loop {
        let Ok((stream, peer)) = listener.accept().await.inspect_err(|error| tracing::warn!(%error, "cannot accept"))
        else {
            sleep(PAUSE_AFTER_A_FAILED_ACCEPT).await;
            continue;
        };
        let (Ok(permit), Ok(place)) =
            (node.gate.enter(peer.ip(), Kind::Connection), places.clone().try_acquire_owned())
        else {
            continue;
        };
        // Either fails only if the peer has gone already.
        let _ = stream.set_nodelay(true);
        let _ = socket2::SockRef::from(&stream).set_send_buffer_size(SEND_BUFFER_BYTES);
        let peer = Arc::new(Peer { address: peer.ip(), _places: (permit, place) });
        let service = TowerToHyperService::new(routes.clone().layer(Extension(peer)));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(HEADER_PATIENCE).max_buf_size(MOST_HEADER_BYTES);
        tokio::spawn(timeout(LONGEST_CONNECTION, http.serve_connection(TokioIo::new(stream), service).with_upgrades()));
    }
}

async fn page_or_socket(
    State(Shared { node, site }): State<Shared>,
    Extension(peer): Extension<Arc<Peer>>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    if let Ok(upgrade) = upgrade {
        let address = node.gate.address_of(peer.address, &headers);
        let limited = upgrade
            .read_buffer_size(MOST_MESSAGE_BYTES)
            .write_buffer_size(0)
            .max_frame_size(MOST_MESSAGE_BYTES)
            .max_message_size(MOST_MESSAGE_BYTES);
        return limited.on_upgrade(async move |socket| {
            connection::serve(socket, address, &node).await;
            drop(peer);
        });
    }
    let Some(site) = site else { return NO_SITE.into_response() };
    match tokio::fs::read_to_string(site.join("index.html")).await {
        // By this the game knows, without asking, that its own origin has rooms.
        Ok(page) => {
            ([(CACHE_CONTROL, "no-cache")], Html(page.replacen("<html", "<html data-has-server", 1))).into_response()
        }
        Err(_) => (StatusCode::NOT_FOUND, NO_SITE).into_response(),
    }
}

async fn health(State(Shared { node, .. }): State<Shared>) -> (StatusCode, &'static str) {
    match node.store.ping().await {
        Ok(()) => (StatusCode::OK, "ok\n"),
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, "Valkey does not answer\n"),
    }
}

async fn metrics(State(Shared { node, .. }): State<Shared>) -> impl IntoResponse {
    ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], node.metrics.text())
}
