//! The few actions that cannot be taken back ask first.

use iced::{
    Element,
    widget::{column, row, space},
};
use parlor_assets::t;
use parlor_engine::{
    games::{Action, Rules},
    node::Command,
    room::{Player, PlayerId, RoomView, evening::EveningRequest, wire::Manage},
};

use super::Message;
use crate::{
    choice::Choice,
    effect::Effect,
    page::Section,
    theme::Look,
    widgets::{self, button, heading, muted},
};

/// A whole table. With a crowd of spectators, the dialog would outgrow the window.
const NAMES_SHOWN: usize = 8;

#[derive(Debug, Clone)]
pub(crate) enum Question {
    Resign,
    Depart(Departure),
    Remove(PlayerId),
    Ban(PlayerId),
    HandOver(PlayerId),
    /// To rules that some guests' apps lack, or to another game in mid-match.
    ChangeRules(Rules),
    /// It holds the request, so that a match which begins meanwhile is not the one to end.
    EndMatch(EveningRequest),
    ResetStandings,
    /// While some are in the room.
    TurnPhonesOff,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Departure {
    Leave,
    /// The window is being closed.
    Quit,
}

impl Departure {
    pub(super) fn effect(self) -> Effect<Message> {
        match self {
            Self::Leave => Effect::Send(Command::Leave),
            Self::Quit => Effect::Quit,
        }
    }
}

/// Whether the viewer has anything left to play for. A rider who has crashed has not.
fn is_in_round(room: &RoomView) -> bool {
    room.playing().is_some_and(|round| {
        let mut own_seats = round.seat.into_iter().chain(room.companion_seat());
        own_seats.any(|seat| !round.info.game().is_real_time() || round.status.acting().contains(&seat))
    })
}

/// Whether the viewer hosts phones, and no other app is there to take them over.
fn strands_phones(room: &RoomView) -> bool {
    let mut guests =
        room.lobby.players.iter().filter(|player| player.id != room.me && player.person().is_some());
    room.is_host()
        && room.lets_phones_join()
        && guests.clone().next().is_some()
        && guests.all(Player::is_on_phone)
}

/// `None` unless the viewer hosts. It asks first if that would cut anyone off.
pub(super) fn turn_phones_off(room: &RoomView) -> Option<Message> {
    if room.lobby.players.iter().any(Player::is_on_phone) {
        room.is_host().then(|| Question::TurnPhonesOff.into())
    } else {
        room.is_host().then_some(Message::Ask(EveningRequest::SetPhones(false)))
    }
}

/// Departs, but asks first if that would cost a round, a match against bots, or the phones' room.
pub(super) fn depart(room: &RoomView, departure: Departure) -> Message {
    if is_in_round(room) || room.is_unfinished_bot_game() || strands_phones(room) {
        Question::Depart(departure).into()
    } else {
        Message::Depart(departure)
    }
}

/// Changes the rules, but asks first if that would put anyone out of the room or cut a match short.
pub(super) fn change_rules(room: &RoomView, rules: Rules) -> Message {
    if room.must_update_for(&rules).is_empty() && !drops_match(room, &rules) {
        Message::SetRules(rules)
    } else {
        Question::ChangeRules(rules).into()
    }
}

fn drops_match(room: &RoomView, rules: &Rules) -> bool {
    room.is_in_match() && rules.game() != room.lobby.game()
}

struct Wording {
    title: String,
    hint: String,
    yes: String,
}

impl Question {
    pub(super) fn is_outdated(&self, room: &RoomView) -> bool {
        match self {
            Self::Resign => room.playing().is_none(),
            Self::Remove(id) | Self::Ban(id) | Self::HandOver(id) => room.lobby.player(*id).is_none(),
            Self::EndMatch(_) => room.sheet().is_finished(),
            Self::TurnPhonesOff => !room.lets_phones_join(),
            Self::Depart(_) | Self::ChangeRules(_) | Self::ResetStandings => false,
        }
    }

    pub(super) fn yes(&self, room: &RoomView) -> Option<Message> {
        Some(match *self {
            Self::Resign => Message::Request(room.playing()?.request(Action::Resign)?),
            Self::Depart(departure) => Message::Depart(departure),
            Self::Remove(id) => Message::Ask(EveningRequest::Remove(id)),
            Self::Ban(id) => Manage::Kick(id).into(),
            Self::HandOver(id) => Manage::HandOver(id).into(),
            Self::ChangeRules(ref rules) => Message::SetRules(rules.clone()),
            Self::EndMatch(request) => Message::Ask(request),
            Self::ResetStandings => Message::Ask(EveningRequest::ResetStandings),
            Self::TurnPhonesOff => Message::Ask(EveningRequest::SetPhones(false)),
        })
    }

    fn wording(&self, room: &RoomView) -> Wording {
        let name = |id| room.lobby.player(id).map_or("", |player| player.name.as_str());
        let (title, hint, yes) = match *self {
            Self::Resign => (t!("confirm-resign"), t!("confirm-resign-hint"), t!("confirm-resign-yes")),
            Self::Depart(_) if !is_in_round(room) && strands_phones(room) => {
                (t!("phones-confirm-leave"), t!("phones-confirm-leave-hint"), t!("confirm-leave-yes"))
            }
            Self::Depart(_) if !is_in_round(room) => {
                (t!("confirm-leave-match"), t!("confirm-leave-match-hint"), t!("confirm-leave-yes"))
            }
            Self::Depart(_) => {
                let is_duel = room.playing().is_some_and(|round| round.info.lineup.len() == 2);
                let hint = if is_duel { t!("confirm-leave-resigns") } else { t!("confirm-leave-bot") };
                (t!("confirm-leave"), hint, t!("confirm-leave-yes"))
            }
            Self::Remove(id) => {
                (t!("confirm-kick", name = name(id)), t!("menu-remove-hint"), t!("seat-remove"))
            }
            Self::Ban(id) => (t!("confirm-kick", name = name(id)), t!("confirm-kick-hint"), t!("menu-ban")),
            Self::HandOver(id) => {
                (t!("confirm-hand-over", name = name(id)), t!("confirm-hand-over-hint"), t!("make-host"))
            }
            Self::ChangeRules(ref rules) if room.must_update_for(rules).is_empty() => {
                (t!("confirm-game"), t!("confirm-game-hint"), t!("confirm-rules-yes"))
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
            Self::EndMatch(_) => (t!("confirm-end-match"), end_match_hint(room), t!("end-match")),
            Self::ResetStandings => (t!("confirm-reset"), t!("confirm-reset-hint"), t!("confirm-reset-yes")),
            Self::TurnPhonesOff => {
                (t!("phones-confirm-off"), t!("phones-confirm-off-hint"), t!("phones-turn-off"))
            }
        };
        Wording { title, hint, yes }
    }

    /// For a phone, which never hosts.
    pub(super) fn section(&self, room: &RoomView) -> Section<Message> {
        let Wording { title, hint, yes } = self.wording(room);
        let answers = [
            Choice::plain("no", t!("cancel"), Message::Dismiss),
            Choice::primary("yes", yes, self.yes(room)),
        ];
        Section::of_lines(title, [hint]).with(answers)
    }

    pub(super) fn view<'a>(&self, room: &RoomView) -> Element<'a, Message> {
        let Wording { title, hint, yes } = self.wording(room);
        let can_save = room.is_host() && (!room.lobby.game().is_real_time() || room.is_unfinished_bot_game());
        let save = match *self {
            Self::Depart(departure) if can_save => Some(Message::SaveAndDepart(departure)),
            _ => None,
        };
        let has_guests = room.lobby.seated().any(|player| player.id != room.me && !player.gives_way());
        let note = match self {
            Self::Depart(_) if strands_phones(room) => {
                is_in_round(room).then(|| t!("phones-confirm-leave-hint"))
            }
            Self::Depart(_) if can_save && has_guests => Some(t!("confirm-leave-host")),
            Self::Depart(_) if can_save => Some(t!("confirm-leave-save")),
            Self::Depart(_) if room.is_host() => Some(t!("confirm-leave-hosting")),
            _ => None,
        };
        let buttons = row![
            save.map(|save| button(t!("save-and-leave"), Look::Plain, save)),
            space::horizontal(),
            button(t!("cancel"), Look::Plain, Message::Dismiss),
            button(yes, Look::Primary, self.yes(room))
        ];
        widgets::dialog(
            column![heading(title), muted(hint), note.map(muted), buttons.spacing(8)],
            460.0,
            Message::Dismiss,
        )
    }
}

/// `None` unless the viewer hosts, and there is a match to end.
pub(super) fn end_match(room: &RoomView) -> Option<Message> {
    let sheet = room.sheet();
    let has_begun = room.playing().is_some() || !sheet.is_empty();
    let can_end =
        room.is_host() && room.fixture().is_none() && has_begun && !sheet.is_finished() && !sheet.is_ending();
    can_end.then(|| Question::EndMatch(room.end_match()).into())
}

pub(super) fn end_match_hint(room: &RoomView) -> String {
    if room.playing().is_some() { t!("end-match-after-round") } else { t!("end-match-now") }
}
