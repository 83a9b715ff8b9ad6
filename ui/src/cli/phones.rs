//! Serving phones without a window.

use std::pin::pin;

use iced::futures::StreamExt;
use parlor_assets::t;
use serde_json::json;

use super::{Failure, Output, output::diagnose};
use crate::web::{self, Gateway, Serving};

/// Prints where phones can join, each time that this app begins to serve them. If the port cannot be opened,
/// that ends a command that `was_asked` for them. One that has only taken a room over plays on.
pub(super) async fn serve(gateway: &Gateway, was_asked: bool, output: Output) -> Result<(), Failure> {
    let mut news = pin!(gateway.follow());
    while let Some(serving) = news.next().await {
        match serving {
            Serving::At(url) => {
                output.line(&json!({"event": "phones", "url": url}), || t!("cli-phones", url = &url))?
            }
            Serving::Failed { port, cause } if was_asked => {
                return Err(Failure::Failed(web::failure(port, &cause)));
            }
            Serving::Failed { port, cause } => diagnose(&web::failure(port, &cause)),
        }
    }
    Ok(())
}
