//! The few actions that cannot be taken back ask first.

use iced::{
    Element,
    widget::{column, row, space},
};
use parlor_assets::t;
use parlor_engine::{
    games::{Action, Rules},
    room::{PlayerId, RoomView, wire::Manage},
};

use super::{Dialog, Message};
use crate::{
    theme::Look,
    widgets::{self, button, heading, muted},
};

/// A whole table. With a crowd of spectators, the dialog would outgrow the window.
const NAMES_SHOWN: usize = 8;

#[derive(Debug, Clone)]
pub(crate) enum Question {
    Resign,
    LeaveRound,
    Kick(PlayerId),
    HandOver(PlayerId),
    /// To rules that some guests' apps lack.
    ChangeRules(Rules),
}

/// `None` when leaving costs nobody anything.
pub(super) fn before_leaving(room: &RoomView) -> Option<Question> {
    room.playing()?.seat.map(|_| Question::LeaveRound)
}

/// Changes the rules, but asks first if that would put anyone out of the room.
pub(super) fn change_rules(room: &RoomView, rules: Rules) -> Message {
    if room.must_update_for(&rules).is_empty() {
        Manage::SetRules(rules).into()
    } else {
        Message::Open(Dialog::Confirm(Question::ChangeRules(rules)))
    }
}

impl Question {
    pub(super) fn yes(&self, room: &RoomView) -> Option<Message> {
        match *self {
            Self::Resign => room.playing()?.request(Action::Resign).map(Message::Request),
            Self::LeaveRound => Some(Message::Leave),
            Self::Kick(id) => Some(Manage::Kick(id).into()),
            Self::HandOver(id) => Some(Manage::HandOver(id).into()),
            Self::ChangeRules(ref rules) => Some(Manage::SetRules(rules.clone()).into()),
        }
    }

    pub(super) fn view<'a>(&self, room: &RoomView) -> Element<'a, Message> {
        let name = |id| room.lobby.player(id).map_or("", |player| player.name.as_str());
        let (title, hint, label) = match *self {
            Self::Resign => (t!("confirm-resign"), t!("confirm-resign-hint"), t!("confirm-resign-yes")),
            Self::LeaveRound => {
                let is_duel = room.playing().is_some_and(|round| round.info.lineup.len() == 2);
                let hint = if is_duel { t!("confirm-leave-resigns") } else { t!("confirm-leave-bot") };
                (t!("confirm-leave"), hint, t!("confirm-leave-yes"))
            }
            Self::Kick(id) => {
                (t!("confirm-kick", name = name(id)), t!("confirm-kick-hint"), t!("seat-remove"))
            }
            Self::HandOver(id) => {
                (t!("confirm-hand-over", name = name(id)), t!("confirm-hand-over-hint"), t!("make-host"))
            }
            Self::ChangeRules(ref rules) => {
                let players = room.must_update_for(rules);
                let mut names: Vec<_> =
                    players.iter().take(NAMES_SHOWN).map(|player| player.name.as_str()).collect();
                if players.len() > NAMES_SHOWN {
                    names.push("…");
                }
                let hint = t!("confirm-rules-hint", names = names.join(", "));
                (t!("confirm-rules"), hint, t!("confirm-rules-yes"))
            }
        };
        let may_save =
            matches!(self, Self::LeaveRound) && room.is_host() && !room.lobby.game().is_real_time();
        let has_guests = room.lobby.seated().any(|player| player.id != room.me && !player.gives_way());
        let note = may_save
            .then(|| muted(if has_guests { t!("confirm-leave-host") } else { t!("confirm-leave-save") }));
        let buttons = row![
            may_save.then(|| button(t!("save-and-leave"), Look::Plain, Message::from(Manage::Adjourn))),
            space::horizontal(),
            button(t!("cancel"), Look::Plain, Message::Dismiss),
            button(label, Look::Primary, self.yes(room))
        ];
        widgets::dialog(
            column![heading(title), muted(hint), note, buttons.spacing(8)],
            420.0,
            Message::Dismiss,
        )
    }
}
