//! Choosing whom a living host gives its room to.

use super::{
    members::{Member, Members},
    output::LinkId,
    pending::Pending,
};
use crate::room::{journal::HostState, state::Room};

/// The links of the guests who could host this room: the seated ones first, and among those alike,
/// the longest present.
pub(super) fn heirs(room: &Room, members: &Members, pending: &Pending) -> Vec<LinkId> {
    let (lobby, required) = (room.lobby(), room.required_features());
    let can_host = |member: &Member| member.features().cover(&required) && !pending.puts_out(member, room);
    let guests = lobby.players.iter().filter(|player| player.id != lobby.host);
    let mut heirs: Vec<_> = guests
        .filter_map(|player| members.of_player(player.id))
        .filter(|(_, member)| can_host(member))
        .collect();
    heirs.sort_by_key(|(_, member)| lobby.seat_of(member.id()).is_none());
    heirs.into_iter().map(|(link, _)| link).collect()
}

/// The state as the heir is to go on from it. The room names its new host already, so that the heir
/// does not take the old one for a dropped guest.
pub(super) fn state_for(heir: &Member, HostState { mut room, leader }: HostState) -> HostState {
    room.set_host(heir.id());
    HostState { room, leader: leader.handed_to(heir.peer()) }
}
