//! A browser with the page in it: requests, a socket that answers pings, and a state kept from patches.

use std::net::{Ipv4Addr, SocketAddr};

use iced::futures::{SinkExt, StreamExt};
use parlor_engine::room::{Happening, LineKind, RoomView};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpSocket, TcpStream},
    sync::{mpsc, watch},
    task::JoinHandle,
    time::timeout,
};
use tokio_tungstenite::{
    WebSocketStream, client_async,
    tungstenite::{Message, client::IntoClientRequest},
};

use super::{PATIENCE, host::Host, in_time};
use crate::web::message::beacon_text;

pub(super) const PANELS: [&str; 5] = ["menu", "chat", "standings", "moves", "rules"];

/// A socket of the device with this number, which is the last part of its address.
pub(super) fn device(number: u8) -> TcpSocket {
    let socket = TcpSocket::new_v4().unwrap();
    // Or its port would be closed to a later test's gateway for a minute.
    socket.set_reuseaddr(true).unwrap();
    socket.bind((Ipv4Addr::new(127, 0, 0, number), 0).into()).unwrap();
    socket
}

/// The whole answer to a `GET`. It is empty if the connection was closed without one.
pub(super) async fn get(from: TcpSocket, to: SocketAddr, path: &str, headers: &[String]) -> String {
    let mut stream = from.connect(to).await.unwrap();
    let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
    let request = format!("GET {path} HTTP/1.1\r\n{headers}Connection: close\r\n\r\n");
    let mut answer = Vec::new();
    if stream.write_all(request.as_bytes()).await.is_ok() {
        let _ = in_time("an answer", stream.read_to_end(&mut answer)).await;
    }
    String::from_utf8(answer).unwrap()
}

/// As a browser on the first device asks for it.
pub(super) async fn fetch(to: SocketAddr, path: &str) -> String {
    get(device(1), to, path, &[format!("Host: {to}")]).await
}

pub(super) fn status(answer: &str) -> Option<u16> {
    answer.split(' ').nth(1)?.parse().ok()
}

/// `None` if it is refused.
pub(super) async fn open_socket(from: TcpSocket, to: SocketAddr) -> Option<WebSocketStream<TcpStream>> {
    let stream = from.connect(to).await.ok()?;
    stream.set_nodelay(true).ok()?;
    let mut request = format!("ws://{to}/socket").into_client_request().unwrap();
    request.headers_mut().insert("origin", format!("http://{to}").parse().unwrap());
    in_time("a socket", client_async(request, stream)).await.ok().map(|(socket, _)| socket)
}

/// With the right code, from a page that is new here. A secret is this byte over and over.
pub(super) fn hello(host: &Host, secret: u8) -> Value {
    json!({"code": host.gate().code.to_string(), "secret": hex::encode([secret; 32]), "languages": ["en"]})
}

/// From a page that has been let in before.
pub(super) fn hello_again(host: &Host, secret: u8) -> Value {
    with(hello(host, secret), "beacon", beacon_text(host.gate().beacon))
}

pub(super) fn with(mut message: Value, key: &str, value: impl Into<Value>) -> Value {
    message[key] = value.into();
    message
}

pub(super) fn entry(name: &str, watch: bool) -> Value {
    json!({"name": name, "watch": watch})
}

/// What a socket has brought.
#[derive(Default)]
pub(super) struct Seen {
    pub(super) state: Value,
    /// Every message, as it came.
    pub(super) messages: Vec<String>,
    pongs: usize,
    is_closed: bool,
}

pub(super) struct Browser {
    outgoing: mpsc::UnboundedSender<Message>,
    seen: watch::Receiver<Seen>,
    task: JoinHandle<()>,
}

/// Arriving.
impl Browser {
    /// It has not said hello yet.
    pub(super) fn new(mut socket: WebSocketStream<TcpStream>) -> Self {
        let (outgoing, mut queue) = mpsc::unbounded_channel();
        let (notes, seen) = watch::channel(Seen::default());
        let task = tokio::spawn(async move {
            loop {
                tokio::select! {
                    // If it fails, what the gateway said last is still to be read.
                    Some(message) = queue.recv() => drop(socket.send(message).await),
                    message = socket.next() => match message {
                        Some(Ok(message)) => notes.send_modify(|seen| seen.take(message)),
                        Some(Err(_)) | None => return notes.send_modify(|seen| seen.is_closed = true),
                    },
                }
            }
        });
        Self { outgoing, seen, task }
    }

    /// Returns once the hello is answered.
    pub(super) async fn greet(host: &Host, from: u8, hello: Value) -> Self {
        let mut browser = Self::new(open_socket(device(from), host.address()).await.unwrap());
        browser.post(Message::text(hello.to_string()));
        browser.until("an answer to the hello", |state| state["language"].is_string()).await;
        browser
    }

    pub(super) async fn enter(host: &Host, secret: u8, name: &str) -> Self {
        Self::come_in(host, secret, entry(name, false)).await
    }

    pub(super) async fn watch(host: &Host, secret: u8, name: &str) -> Self {
        Self::come_in(host, secret, entry(name, true)).await
    }

    async fn come_in(host: &Host, secret: u8, entry: Value) -> Self {
        let mut browser = Self::greet(host, 1, hello(host, secret)).await;
        browser.send(with(entry, "type", "enter")).await;
        browser.until("a page", |state| state["page"].is_object()).await;
        browser
    }
}

/// Looking.
impl Browser {
    pub(super) fn seen(&self) -> watch::Ref<'_, Seen> {
        self.seen.borrow()
    }

    pub(super) fn state(&self) -> Value {
        self.seen().state.clone()
    }

    /// Every state that it has had.
    pub(super) fn states(&self) -> Vec<Value> {
        let mut again = Seen::default();
        let after = |message: &String| {
            again.take(Message::text(message));
            again.state.clone()
        };
        self.seen().messages.iter().map(after).collect()
    }

    pub(super) fn is_closed(&self) -> bool {
        self.seen().is_closed
    }

    pub(super) async fn until(&mut self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        drop(timeout(PATIENCE, self.seen.wait_for(|seen| seen.is_closed || holds(&seen.state))).await);
        let state = self.state();
        assert!(holds(&state), "waited in vain for {what}; closed: {}; {state}", self.is_closed());
        state
    }

    /// Returns the last state.
    pub(super) async fn until_closed(&mut self) -> Value {
        in_time("the socket's end", self.seen.wait_for(|seen| seen.is_closed)).await.unwrap().state.clone()
    }
}

/// Acting.
impl Browser {
    pub(super) fn post(&self, message: Message) {
        let _ = self.outgoing.send(message);
    }

    /// Waits until the gateway has dealt with all that was posted, and says whether the socket is still
    /// open. A ping does it, since the gateway reads nothing before it has answered what came earlier.
    pub(super) async fn settle(&mut self) -> bool {
        let before = self.seen().pongs;
        self.post(Message::Ping(Default::default()));
        let answered = self.seen.wait_for(|seen| seen.is_closed || seen.pongs > before);
        !in_time("a pong", answered).await.unwrap().is_closed
    }

    pub(super) async fn send(&mut self, input: Value) {
        self.post(Message::text(input.to_string()));
        assert!(self.settle().await, "closed after {input}");
    }

    pub(super) async fn press(&mut self, id: &str) {
        self.send(press(&self.state(), id)).await;
    }

    pub(super) async fn look(&mut self, panel: impl Into<Value>) {
        self.send(json!({"type": "look", "panel": panel.into()})).await;
    }

    /// Returns the host's room once this line has reached it, and so has every request before it.
    pub(super) async fn say(&mut self, host: &Host, line: &str) -> RoomView {
        self.send(json!({"type": "say", "text": line})).await;
        let is_line = |kind: &LineKind| matches!(kind, LineKind::Happened(Happening::Said { text, .. }) if text.as_str() == line);
        host.room_when(|room| room.log.iter().any(|logged| is_line(&logged.kind))).await
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.task.abort();
    }
}

impl Seen {
    fn take(&mut self, message: Message) {
        match message {
            Message::Text(text) => {
                let message: Value = serde_json::from_str(&text).unwrap();
                if message["patch"].is_object() {
                    merge(&mut self.state, &message["patch"]);
                }
                self.messages.push(text.to_string());
            }
            Message::Pong(_) => self.pongs += 1,
            _ => {}
        }
    }
}

/// By RFC 7396.
fn merge(target: &mut Value, patch: &Value) {
    let Value::Object(changes) = patch else { return target.clone_from(patch) };
    if !target.is_object() {
        *target = json!({});
    }
    for (key, change) in changes {
        if change.is_null() {
            target.as_object_mut().unwrap().remove(key);
        } else {
            merge(&mut target[key], change);
        }
    }
}

pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub(super) fn table(state: &Value) -> &Value {
    &state["page"]["table"]
}

/// The ids of the buttons that can be pressed, anywhere in this part of a state.
pub(super) fn offered(part: &Value) -> Vec<&str> {
    match part {
        Value::Object(_) if part["isEnabled"] == true => Vec::from_iter(part["id"].as_str()),
        Value::Object(fields) => fields.values().flat_map(offered).collect(),
        Value::Array(items) => items.iter().flat_map(offered).collect(),
        _ => Vec::new(),
    }
}

pub(super) fn press(state: &Value, id: &str) -> Value {
    json!({"type": "press", "id": id, "position": table(state)["position"]})
}

pub(super) fn touch(state: &Value, words: &str) -> Value {
    json!({"type": "touch", "words": words, "position": table(state)["position"]})
}
