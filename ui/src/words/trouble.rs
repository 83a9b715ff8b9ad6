//! Why something did not work, and what to do about it.

use parlor_assets::t;
use parlor_engine::{
    node::{Compatibility, JoinError, RoomAdvert},
    room::wire::Rejection,
    store::{Loss, Warning},
    text::Name,
};

pub(crate) fn must_update(who: Compatibility, host: Option<&Name>) -> String {
    match (who, host) {
        (Compatibility::HostMustUpdate, Some(name)) => t!("room-host-must-update", name = name.as_str()),
        (Compatibility::HostMustUpdate, None) => t!("join-host-must-update"),
        (Compatibility::YouMustUpdate, _) => t!("room-you-must-update"),
    }
}

pub(crate) fn join_error(error: &JoinError) -> String {
    match error {
        JoinError::NotFound => t!("join-not-found"),
        JoinError::Unreachable { address, advertised: true } => t!("join-blocked", port = address.port()),
        JoinError::Unreachable { address, advertised: false } => {
            t!("join-no-answer", address = address.to_string())
        }
        JoinError::Incompatible { who, host } => must_update(*who, host.as_ref()),
        JoinError::Rejected(why) => rejection(*why),
    }
}

/// The rooms that share a title, a line each.
pub(crate) fn join_choices<'a>(rooms: impl IntoIterator<Item = &'a RoomAdvert>) -> String {
    let lines: Vec<_> =
        [t!("join-ambiguous")].into_iter().chain(rooms.into_iter().map(listed_room)).collect();
    lines.join("\n")
}

pub(crate) fn listed_room(room: &RoomAdvert) -> String {
    t!(
        "cli-room",
        title = room.title.as_str(),
        game = room.game.as_str(),
        host = room.host.name.as_str(),
        players = room.players,
        seats = room.seats,
        address = room.addresses[0].to_string()
    )
}

/// What has gone wrong so far, and that the join goes on.
pub(crate) fn join_setback(error: &JoinError) -> String {
    format!("{} {}", join_error(error), t!("joining"))
}

pub(crate) fn rejection(why: Rejection) -> String {
    match why {
        Rejection::Version { host } => {
            must_update(Compatibility::with(host).unwrap_or(Compatibility::YouMustUpdate), None)
        }
        Rejection::NoRoom | Rejection::Moved => t!("rejected-no-room"),
        Rejection::Full => t!("rejected-full"),
        Rejection::WrongPassword => t!("rejected-wrong-password"),
        Rejection::Kicked => t!("rejected-kicked"),
        Rejection::UnknownGame => t!("rejected-unknown-game"),
        Rejection::Replaced => t!("rejected-replaced"),
        Rejection::Adjourned => t!("rejected-adjourned"),
        Rejection::TooManyTries => t!("rejected-too-many-tries"),
        Rejection::Closed => t!("rejected-closed"),
        Rejection::Malformed => t!("rejected-malformed"),
    }
}

pub(crate) fn warning(warning: &Warning) -> String {
    match warning {
        Warning::SetAside { kept_as } => {
            let key = match warning.loss() {
                Some(Loss::Journals) => "loss-journals",
                Some(Loss::Rounds) => "loss-rounds",
                Some(Loss::Records) => "loss-records",
                Some(Loss::Standings) => "loss-standings",
                Some(Loss::SharedIdentity) => "loss-shared-identity",
                _ => "warning-set-aside",
            };
            t!(key, path = kept_as.to_string_lossy())
        }
        Warning::NotSaved { .. } if warning.loss() == Some(Loss::StaleJournal) => t!("loss-stale-journal"),
        Warning::BadSettings { path, line: 0, cause } => {
            t!("warning-unread-settings", path = path.to_string_lossy(), cause = cause)
        }
        Warning::BadSettings { path, line, cause } | Warning::BadRule { path, line, cause } => {
            t!("warning-bad-rule", path = path.to_string_lossy(), line = line, cause = cause)
        }
        Warning::FromNewerVersion { path } => t!("warning-newer", path = path.to_string_lossy()),
        Warning::NotSaved { path, cause } => {
            t!("warning-not-saved", path = path.to_string_lossy(), cause = cause)
        }
    }
}
