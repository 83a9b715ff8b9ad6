//! One page's WebSocket: its messages within their limits, its signs of life, and what it has been shown.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use governor::{DefaultDirectRateLimiter, RateLimiter};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep_until, timeout};

use super::{
    http::Permit,
    limits::{FAREWELL_TIME, MESSAGES, SILENCE},
    message::{News, State},
    patch,
};

/// A browser answers a ping by itself, even from a tab in the background. A rider who is not heard for 600 ms
/// is steered by a bot, so one answer may be late.
const BETWEEN_PINGS: Duration = Duration::from_millis(200);
/// A page cannot see pings, so it gets a message at least this often, and knows a lost host by their end.
const BETWEEN_MESSAGES: Duration = Duration::from_secs(1);

/// The page has gone, or has broken a limit. The socket must be dropped.
pub(super) struct Closed;

pub(super) struct Socket {
    socket: WebSocket,
    _permit: Permit,
    rate: DefaultDirectRateLimiter,
    heard_at: Instant,
    pinged_at: Instant,
    sent_at: Instant,
    shown: Value,
}

pub(super) enum Sign<T> {
    Message(T),
    Pong,
    /// Time for [`Socket::keep_alive`].
    Quiet,
}

impl Socket {
    pub(super) fn new(socket: WebSocket, permit: Permit) -> Self {
        let now = Instant::now();
        let rate = RateLimiter::direct(MESSAGES);
        Self { socket, _permit: permit, rate, heard_at: now, pinged_at: now, sent_at: now, shown: json!({}) }
    }

    /// Safe to cancel.
    pub(super) async fn next<T: DeserializeOwned>(&mut self) -> Result<Sign<T>, Closed> {
        let message = tokio::select! {
            message = self.socket.recv() => message.and_then(Result::ok).ok_or(Closed)?,
            () = sleep_until(self.pinged_at + BETWEEN_PINGS) => return Ok(Sign::Quiet),
        };
        self.rate.check().map_err(|_| Closed)?;
        self.heard_at = Instant::now();
        match message {
            Message::Text(text) => serde_json::from_str(&text).map(Sign::Message).map_err(|_| Closed),
            Message::Ping(_) | Message::Pong(_) => Ok(Sign::Pong),
            Message::Binary(_) | Message::Close(_) => Err(Closed),
        }
    }

    pub(super) async fn keep_alive(&mut self) -> Result<(), Closed> {
        if self.heard_at.elapsed() > SILENCE {
            return Err(Closed);
        }
        self.pinged_at = Instant::now();
        if self.sent_at.elapsed() >= BETWEEN_MESSAGES {
            self.send_json(&json!({})).await?;
        }
        self.send(Message::Ping(Default::default())).await
    }

    /// Sends what has changed. Nothing is queued for a slow reader: while this waits, only its own task does,
    /// and the next call sends how things stand by then.
    pub(super) async fn show(&mut self, state: &State, news: Vec<News>) -> Result<(), Closed> {
        let state = json!(state);
        let patch = patch::between(&self.shown, &state);
        self.shown = state;
        if patch.is_none() && news.is_empty() {
            return Ok(());
        }
        self.send_json(&json!({"patch": patch, "news": news})).await
    }

    /// Shows a last state, and says goodbye. The page's answer is awaited, since to close a socket with unread
    /// pongs in it would reset it and lose these words.
    pub(super) async fn part(mut self, state: &State) {
        if self.show(state, Vec::new()).await.is_ok() && self.send(Message::Close(None)).await.is_ok() {
            let answer = async {
                while self.rate.check().is_ok() && matches!(self.socket.recv().await, Some(Ok(_))) {}
            };
            // Either way, there is nothing more to do.
            let _ = timeout(FAREWELL_TIME, answer).await;
        }
    }

    async fn send_json(&mut self, message: &Value) -> Result<(), Closed> {
        self.sent_at = Instant::now();
        self.send(Message::text(message.to_string())).await
    }

    async fn send(&mut self, message: Message) -> Result<(), Closed> {
        timeout(SILENCE, self.socket.send(message)).await.ok().and_then(Result::ok).ok_or(Closed)
    }
}
