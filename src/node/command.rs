//! What a face can ask of a node.

use std::collections::BTreeMap;

use parlor_net::{Fingerprint, Inbox, Link};

use super::{join::Join, sender::Sender, setting::Setting, wish::Wish};
use crate::{
    protocol::{Extension, Request},
    room::{Plan, RoomId, Tint},
    store::{Choice, Comfort, Settings},
    text::{Chat, Name},
    tournament,
};

/// What a [`Handle`](super::Handle) queues for the node. [`Command`] is public and cannot grow, so
/// anything new is a variant here, with a method of the handle that sends it.
pub(super) enum Order {
    Command(Command),
    Extension(Extension),
    /// Like the command that the wish stands for.
    Pursue(Wish),
    /// Like [`Command::Launch`].
    Launch(Wish),
    Set(Setting),
    SaveBotGames,
    JoinOtherSide,
    /// Whether the list of rooms or of people is on screen.
    ListOnScreen(bool),
    Attended(bool),
    Tournament(tournament::Order),
    /// Our end of a link from a [`Phone`](super::Phone).
    PhoneCall(Box<(Link, Inbox)>),
}

#[derive(Debug)]
pub enum Command {
    Host(Plan),
    Join(Join),
    /// Goes back to the room that the app was cut off from, if the command names it or there is
    /// none; and otherwise carries the command out.
    Launch(Option<Box<Command>>),
    /// Goes back to an unfinished room or tournament.
    Resume(RoomId),
    Discard(RoomId),
    /// Gives up on the absent, and carries on in a new room with the same scores. Those who wait with
    /// us come along.
    CarryOn,
    /// Leaves the room or the tournament, or gives up joining one.
    Leave,
    Request(Request),
    Rename(Name),
    Recolour(Tint),
    Prefer(Preference),
    /// Joins an open room of the plan's game, or opens one and waits.
    QuickMatch(Plan),
    Social(Social),
    Switch(Choice),
    /// The answer is [`Event::Checked`](super::Event::Checked).
    CheckNetwork,
}

/// A change of the settings.
#[derive(Debug, Clone)]
pub enum Preference {
    Keys(BTreeMap<String, String>),
    AppearOffline(bool),
    Comfort(Comfort),
    Mute(Sender, bool),
    Block(Sender, bool),
}

impl Preference {
    pub(super) fn apply(&self, settings: &mut Settings) {
        match self {
            Self::Keys(keys) => settings.keys.clone_from(keys),
            Self::AppearOffline(on) => settings.appear_offline = *on,
            Self::Comfort(comfort) => settings.comfort = *comfort,
            Self::Mute(who, on) => set_listed(&mut settings.muted, who, *on),
            Self::Block(who, on) => set_listed(&mut settings.blocked, who, *on),
        }
    }
}

fn set_listed(list: &mut BTreeMap<String, Name>, who: &Sender, is_listed: bool) {
    let key = who.fingerprint.to_string();
    if is_listed {
        list.insert(key, who.name.clone());
    } else {
        list.remove(&key);
    }
}

/// Where a person is optional, `None` is everyone.
#[derive(Debug, Clone)]
pub enum Social {
    Write(Option<Fingerprint>, Chat),
    Read(Option<Fingerprint>),
    /// To the room that we are in.
    Invite(Fingerprint),
    /// Accepts or declines this person's invitation.
    Answer(Fingerprint, bool),
}
