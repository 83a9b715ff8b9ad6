//! Keeps fcitx5 switched on from one visit to a field to the next, on X11.
//!
//! fcitx remembers whether it is on for each input context, and winit makes a new context whenever a
//! field gains or loses the focus. So once a word has been composed, we keep the context. Between fields
//! fcitx would then swallow the game's keys, so it is switched off meanwhile, by its own remote control.

use std::{
    env, io,
    process::{Command, Stdio},
    sync::mpsc,
    thread,
};

use iced::{Event, advanced::input_method, window};

use crate::system;

#[derive(Default)]
pub(super) struct Keeper {
    /// To the thread that works the remote control. It starts with the first composed word, and it
    /// ends if the remote control fails.
    remote: Option<(mpsc::Sender<Place>, thread::JoinHandle<()>)>,
    place: Place,
    is_window_in_background: bool,
}

#[derive(Default, Clone, Copy, PartialEq, Eq)]
enum Place {
    #[default]
    InField,
    Outside,
}

impl Keeper {
    pub(super) fn follow(&mut self, event: &Event) {
        match event {
            Event::InputMethod(input_method::Event::Preedit(word, _) | input_method::Event::Commit(word))
                if !word.is_empty() && self.remote.is_none() && is_fcitx() =>
            {
                let (sender, places) = mpsc::channel();
                let work = move || {
                    if let Err(error) = work_remote(&places) {
                        tracing::warn!(%error, "fcitx5-remote failed");
                    }
                };
                self.remote = thread::Builder::new()
                    .name("fcitx".into())
                    .spawn(work)
                    .ok()
                    .map(|thread| (sender, thread));
            }
            Event::Window(window::Event::Focused) => self.is_window_in_background = false,
            Event::Window(window::Event::Unfocused) => self.is_window_in_background = true,
            _ => {}
        }
    }

    pub(super) fn enter_field(&mut self) {
        self.go(Place::InField);
    }

    /// Returns whether the input context must be kept.
    pub(super) fn leave_field(&mut self) -> bool {
        self.go(Place::Outside);
        self.remote.as_ref().is_some_and(|(_, thread)| !thread.is_finished())
    }

    fn go(&mut self, place: Place) {
        // The remote control acts on whichever program has the keyboard.
        if self.is_window_in_background || self.place == place {
            return;
        }
        self.place = place;
        if let Some((sender, _)) = &self.remote {
            // It fails only once the thread has ended, which `leave_field` looks out for.
            let _ = sender.send(place);
        }
    }
}

fn is_fcitx() -> bool {
    system::is_on_x11() && env::var("XMODIFIERS").is_ok_and(|modifiers| modifiers.contains("@im=fcitx"))
}

fn work_remote(places: &mpsc::Receiver<Place>) -> io::Result<()> {
    const STATE_ON: &[u8] = b"2";

    let mut was_on = false;
    for place in places {
        if place == Place::Outside {
            was_on = remote(&[])?.trim_ascii() == STATE_ON;
        }
        if was_on {
            remote(&[if place == Place::Outside { "-c" } else { "-o" }])?;
        }
    }
    Ok(())
}

fn remote(flags: &[&str]) -> io::Result<Vec<u8>> {
    let output = Command::new("fcitx5-remote").args(flags).stdin(Stdio::null()).output()?;
    if output.status.success() { Ok(output.stdout) } else { Err(io::Error::other(output.status.to_string())) }
}
