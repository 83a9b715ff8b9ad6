//! What lies over a room that has stopped or split: whom it waits for, for how long, and what can be
//! done about it.

use std::time::Duration;

use iced::{
    Center, Element, Fill, Subscription,
    widget::{Column, Row, center, center_x, column, container, opaque, row, space},
};
use parlor_assets::t;
use parlor_engine::{
    node::{Clock, Command, Handle},
    room::{OtherSide, Outlook, Wait},
};

use crate::{
    theme::{self, Look},
    widgets::{Line, button, chip, heading, muted, pill, plain},
    words,
};

/// An interruption shorter than this, such as a handover, is not shown at all.
const HICCUP: Duration = Duration::from_millis(300);
/// One shorter than this, such as a Wi-Fi scan, gets a line that leaves the table in view.
const BRIEF: Duration = Duration::from_secs(4);

pub(crate) struct Panel {
    clock: Clock,
    outlook: Outlook,
    /// The player has chosen to keep waiting, with the table in view.
    is_folded: bool,
    /// The player has read of the other side, and closed the notice.
    is_notice_closed: bool,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Message {
    Leave,
    CarryOn,
    JoinOtherSide,
    Fold(bool),
    CloseNotice,
    Tick,
}

impl Panel {
    pub(crate) fn new(clock: Clock) -> Self {
        Self { clock, outlook: Outlook::default(), is_folded: false, is_notice_closed: false }
    }

    pub(crate) fn sync(&mut self, outlook: Outlook) {
        self.is_folded &= outlook.wait.is_some();
        self.is_notice_closed &= outlook.other_side.as_ref().is_some_and(|side| !side.is_larger);
        self.outlook = outlook;
    }

    pub(crate) fn update(&mut self, message: Message, node: &Handle) {
        match message {
            Message::Leave => node.send(Command::Leave),
            Message::CarryOn => node.send(Command::CarryOn),
            Message::JoinOtherSide => node.join_other_side(),
            Message::Fold(is_folded) => self.is_folded = is_folded,
            Message::CloseNotice => self.is_notice_closed = true,
            Message::Tick => {}
        }
    }

    pub(crate) fn subscription(&self) -> Subscription<Message> {
        match self.outlook.wait {
            Some(_) => iced::time::every(Duration::from_millis(250)).map(|_| Message::Tick),
            None => Subscription::none(),
        }
    }

    fn waited(&self, wait: &Wait) -> Duration {
        self.clock.elapsed().saturating_sub(wait.since)
    }

    fn stopwatch<'a>(&self, wait: &Wait) -> Element<'a, Message> {
        pill(words::clock(self.waited(wait).as_secs().into()), false)
    }

    /// What lies over the table while the room cannot go on.
    pub(crate) fn over_table<'a>(&self, is_in_tournament: bool) -> Option<Element<'a, Message>> {
        let wait = self.outlook.wait.as_ref().filter(|wait| self.waited(wait) >= HICCUP)?;
        if !self.is_folded && self.waited(wait) >= BRIEF {
            let card =
                container(self.card(wait, true, is_in_tournament)).padding(24).width(540).style(theme::card);
            return Some(opaque(
                center(card).style(theme::filled(theme::background().scale_alpha(0.55), 0.0)),
            ));
        }
        let unfold = self.is_folded.then(|| chip(t!("wait-choices"), Look::Plain, Message::Fold(false)));
        let line =
            row![Line::bold(words::waiting_for(wait)).fit().max_width(380), self.stopwatch(wait), unfold];
        let line = container(line.spacing(12).align_y(Center)).padding([8, 16]).style(theme::card);
        Some(center_x(opaque(line)).padding(10).into())
    }

    /// For a room that has not been shown yet, and so has no table to keep in view.
    pub(crate) fn alone<'a>(&self) -> Option<Column<'a, Message>> {
        self.outlook.wait.as_ref().map(|wait| self.card(wait, false, false))
    }

    /// In a tournament the missing forfeit, and to leave is more than to end a game, so that is left to the bar.
    fn card<'a>(&self, wait: &Wait, can_fold: bool, is_in_tournament: bool) -> Column<'a, Message> {
        let now = self.clock.elapsed();
        let title = row![heading(words::waiting_for(wait)).width(Fill), self.stopwatch(wait)];
        let has_choice = wait.until <= now && !wait.is_electing;
        let larger = self.outlook.other_side.as_ref().filter(|side| side.is_larger);
        let leave = if has_choice && wait.is_mid_round { t!("wait-end") } else { t!("confirm-leave-yes") };
        let offers_bots = wait.is_mid_round && !is_in_tournament;
        let next = match wait.until.saturating_sub(now) {
            left if is_in_tournament && wait.ends_by_itself && !wait.is_electing && !left.is_zero() => {
                t!("table-wait", time = words::clock(words::seconds(left)))
            }
            _ => words::what_comes_next(wait, now),
        };
        let carry_on = if offers_bots { t!("wait-bots") } else { t!("wait-go-on") };
        let buttons = row![
            (!is_in_tournament).then(|| button(leave, Look::Plain, Message::Leave)),
            (has_choice && can_fold).then(|| button(t!("wait-keep"), Look::Plain, Message::Fold(true))),
            has_choice.then(|| {
                button(carry_on, if larger.is_some() { Look::Plain } else { Look::Primary }, Message::CarryOn)
            }),
            larger.map(|_| button(t!("side-join"), Look::Primary, Message::JoinOtherSide)),
        ];
        column![
            title.spacing(12).align_y(Center),
            plain(next),
            larger.map(|side| plain(words::other_side(side))),
            (has_choice && offers_bots).then(|| muted(t!("wait-bots-hint")).size(13)),
            row![space::horizontal(), buttons.spacing(8).wrap()],
        ]
        .spacing(14)
    }

    /// The line above a room that goes on while some of its people have gone on in another.
    pub(crate) fn notice<'a>(&self, brings_others: bool) -> Option<Element<'a, Message>> {
        let is_shown = self.outlook.wait.is_none() && !self.is_notice_closed;
        let side = self.outlook.other_side.as_ref().filter(|_| is_shown)?;
        let line = container(notice(side, brings_others))
            .padding([6, 16])
            .style(|_| container::background(theme::panel()));
        Some(line.into())
    }
}

fn notice<'a>(side: &OtherSide, brings_others: bool) -> Row<'a, Message> {
    let action = match (side.is_larger, brings_others) {
        (true, true) => chip(t!("side-join-all"), Look::Primary, Message::JoinOtherSide),
        (true, false) => chip(t!("side-join"), Look::Primary, Message::JoinOtherSide),
        (false, _) => chip(t!("close"), Look::Link, Message::CloseNotice),
    };
    row![plain(words::other_side(side)).size(14).width(Fill), action].spacing(12).align_y(Center)
}
