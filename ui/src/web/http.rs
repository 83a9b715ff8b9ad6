//! One HTTP connection: the page's files, the beacon, and the way to a WebSocket. The files are the same for
//! every room, so nothing here tells of one.

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Router,
    extract::{Path, Request, State, WebSocketUpgrade},
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{net::TcpStream, sync::mpsc, time::timeout};

use super::{
    limits::{HTTP_TIME, MAX_HEAD_BYTES, MAX_MESSAGE_BYTES, OPENING_TIME},
    message::{Hello, beacon_text},
    socket::{Sign, Socket},
};

/// Scripts and styles come from our own files alone, and no script may turn text into markup. The one opening
/// is for images, by which the page asks the members' addresses for its beacon.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' http:; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; \
    trusted-types 'none'";

/// Counts against its address's connections for as long as it, or any clone of it, lives.
pub(super) type Permit = Arc<()>;

/// A page that has said hello.
pub(super) struct Arrival {
    pub(super) socket: Socket,
    pub(super) hello: Hello,
    pub(super) from: SocketAddr,
}

#[derive(Clone)]
pub(super) struct Connection {
    pub(super) from: SocketAddr,
    /// Our own address, as the browser has reached it.
    pub(super) to: SocketAddr,
    pub(super) beacon: u64,
    pub(super) permit: Permit,
    pub(super) arrivals: mpsc::Sender<Arrival>,
}

impl Connection {
    pub(super) async fn serve(self, stream: TcpStream) {
        let routes = Router::new()
            .route("/socket", get(socket))
            .route("/beacon/{beacon}", get(beacon))
            .fallback(get(file))
            .layer(middleware::from_fn_with_state(self.to, guard))
            .with_state(self);
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(OPENING_TIME).max_buf_size(MAX_HEAD_BYTES);
        let serving = http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes));
        // A socket has left the connection by then, and lives on.
        if let Ok(Err(error)) = timeout(HTTP_TIME, serving.with_upgrades()).await {
            tracing::debug!(%error, "a browser's connection ended");
        }
    }
}

fn has(headers: &HeaderMap, name: header::HeaderName, value: &str) -> bool {
    headers.get(name).is_some_and(|given| given == value)
}

/// Another site could point a name of its own at this computer, and then count as our origin. So only our
/// bare address is answered.
async fn guard(State(own): State<SocketAddr>, request: Request, next: Next) -> Response {
    if !has(request.headers(), header::HOST, &own.to_string()) {
        return StatusCode::MISDIRECTED_REQUEST.into_response();
    }
    let mut response = next.run(request).await;
    // Some browsers do not count a socket as 'self', so its address is named.
    let policy = HeaderValue::try_from(format!("{POLICY}; connect-src ws://{own}")).expect("it is ASCII");
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, policy);
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // The next host at this address may be another version.
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

async fn file(uri: Uri) -> Response {
    let name = if uri.path() == "/" { "index.html" } else { uri.path().trim_start_matches('/') };
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    match parlor_assets::web_file(name) {
        Some(text) => ([(header::CONTENT_TYPE, media_type)], text).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

/// An image, since that is all that a page may load from another address.
async fn beacon(State(connection): State<Connection>, Path(asked): Path<String>) -> Response {
    if asked == beacon_text(connection.beacon) {
        file(Uri::from_static("/icon.svg")).await
    } else {
        StatusCode::NOT_FOUND.into_response()
    }
}

/// Browsers let any site open a socket to any address, and only say which site it was.
async fn socket(
    State(connection): State<Connection>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Connection { from, to, permit, arrivals, .. } = connection;
    if !has(&headers, header::ORIGIN, &format!("http://{to}")) {
        return StatusCode::FORBIDDEN.into_response();
    }
    let upgrade = upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .read_buffer_size(MAX_MESSAGE_BYTES)
        .write_buffer_size(0);
    upgrade.on_upgrade(async move |socket| {
        let mut socket = Socket::new(socket, permit);
        if let Ok(Some(hello)) = timeout(OPENING_TIME, hello(&mut socket)).await {
            // It fails only once the server has stopped, and the page then looks for another.
            let _ = arrivals.send(Arrival { socket, hello, from }).await;
        }
    })
}

async fn hello(socket: &mut Socket) -> Option<Hello> {
    loop {
        match socket.next().await.ok()? {
            Sign::Message(hello) => return Some(hello),
            Sign::Pong => {}
            Sign::Quiet => socket.keep_alive().await.ok()?,
        }
    }
}
