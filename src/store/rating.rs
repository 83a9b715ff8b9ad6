//! What a stored round does to the ratings in the standings.
//!
//! This profile's own rating moves only by its own history. Everyone else's is theirs, so it is taken
//! from what the room knew of them, and moved as their own app moves it.

use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team},
};

use super::standings::Standing;
use crate::{games::Seat, protocol::evening::Basis};

/// `people` has a standing for each person's seat, and is as long as the basis and the places.
pub(super) fn rate(people: &mut [Option<Standing>], own: Seat, basis: &Basis, places: &[u8]) {
    let mut basis = basis.clone();
    for (index, (standing, skill)) in people.iter_mut().zip(&mut basis.skills).enumerate() {
        if let (Some(standing), Some(reported)) = (standing.as_mut(), *skill)
            && index != own.index()
        {
            standing.set_skill(reported);
        }
        *skill = standing.as_ref().map(Standing::skill);
    }
    for (seat, standing) in Seat::all(people.len()).zip(people) {
        if let (Some(standing), Some(skill)) = (standing, basis.skill_after(seat, places)) {
            standing.set_skill(skill);
        }
    }
}

/// For a round that release 1 stored. Its standings came from Weng-Lin's formula, so one that is
/// counted again must too.
pub(super) fn rate_as_release_1(people: &mut [Option<Standing>], places: &[u8]) {
    let mut people: Vec<_> =
        people.iter_mut().zip(places).filter_map(|(one, &place)| Some((one.as_mut()?, place))).collect();
    if people.len() < 2 {
        return;
    }
    let teams: Vec<[WengLinRating; 1]> = people.iter().map(|(one, _)| [one.weng_lin()]).collect();
    let ranked: Vec<_> = teams
        .iter()
        .zip(&people)
        .map(|(team, (_, place))| (&team[..], MultiTeamOutcome::new((*place).into())))
        .collect();
    let rated = weng_lin_multi_team(&ranked, &WengLinConfig::new());
    for ((one, _), team) in people.iter_mut().zip(rated) {
        one.set_weng_lin(team[0]);
    }
}
