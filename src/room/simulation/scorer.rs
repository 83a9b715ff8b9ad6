//! Keeps its own score of the rounds that each app is told of, and panics when that app's sheet or
//! standings say otherwise, or when a room shows something that no host has ordered.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    games::Level,
    protocol::{
        Kind, Manage, Refusal, Request,
        evening::{EveningRequest, FEATURE, Format, Goal, MatchResult, Sheet, Standings},
    },
    room::{Event, Notice, RoomId, RoomView, RoundResult},
    text::Name,
};

const MISCOUNTED: &str = "a round is miscounted";
const MISTOLD: &str = "the end of a match is not told once";
const UNORDERED: &str = "no host has ordered it";

const TOLD_OF_A_MATCH: &str = "told of the end of a match";
const TOLD_OF_AN_EARLY_END: &str = "shown a match that the host had ended";
const SCORED_UNDER_TWO_HOSTS: &str = "shown one sheet by two hosts";
const BENCHED: &str = "benched";
const ON_AUTO_PLAY: &str = "played for by order";
const OTHER_LEVEL: &str = "shown a bot of another level";
const PRIVATE: &str = "in a private room";
const NOT_THE_HOST: &str = "refused for not being the host";
/// What a batch of evenings must lead to, or its checks have had nothing to look at.
pub(super) const SIGHTS: [&str; 8] = [
    TOLD_OF_A_MATCH,
    TOLD_OF_AN_EARLY_END,
    SCORED_UNDER_TWO_HOSTS,
    BENCHED,
    ON_AUTO_PLAY,
    OTHER_LEVEL,
    PRIVATE,
    NOT_THE_HOST,
];

#[derive(Default)]
pub(super) struct Scorer {
    /// What each running app showed last.
    screens: BTreeMap<usize, Screen>,
    /// The ends of matches that each running app has been told.
    matches: BTreeMap<usize, Vec<MatchResult>>,
    /// The last round of each of those, unless that round has been told anew by another side.
    last_rounds: BTreeSet<(usize, u32)>,
    /// From people who were hosting at the time.
    orders: Vec<EveningRequest>,
    have_rules_changed: bool,
    /// If so, the sheet may have been made anew from the totals while an app was cut off.
    has_release_1_hosted: bool,
    seen: BTreeSet<&'static str>,
}

struct Screen {
    room: RoomId,
    sheet: Sheet,
    standings: Standings,
    /// The number of the last round that had ended, if a round was on show.
    ended: Option<u32>,
}

impl Scorer {
    pub(super) fn note_order(&mut self, order: EveningRequest) {
        self.orders.push(order);
    }

    pub(super) fn note_request(&mut self, request: &Request) {
        self.have_rules_changed |= matches!(request, Request::Manage(Manage::SetRules(_)));
    }

    pub(super) fn note_release_1_host(&mut self) {
        self.has_release_1_hosted = true;
    }

    pub(super) fn seen(&self) -> &BTreeSet<&'static str> {
        &self.seen
    }

    pub(super) fn matches_told(&self, node: usize) -> &[MatchResult] {
        self.matches.get(&node).map_or(&[], Vec::as_slice)
    }

    /// The node's app starts, and knows nothing of what it was told before.
    pub(super) fn forget(&mut self, node: usize) {
        self.screens.remove(&node);
        self.matches.remove(&node);
        self.last_rounds.retain(|&(other, _)| other != node);
    }

    /// `notices` are those that led from the node's last view to this one.
    pub(super) fn shown(&mut self, node: usize, view: &RoomView, notices: &[Notice]) {
        for notice in notices {
            self.told(node, notice);
        }
        let before = self.screens.remove(&node);
        // Release 1 keeps no sheet, as a host or as a guest.
        if !view.host_has(FEATURE) {
            return;
        }
        self.check_orders(view);
        let ended = view.round.as_ref().map(|round| round.info.number - u32::from(round.outcome().is_none()));
        let may_have_lost_sheet = self.has_release_1_hosted && notices.contains(&Event::Resumed.into());
        // Another side has another past.
        if let Some(before) = before.filter(|before| before.room == view.lobby.id && !may_have_lost_sheet) {
            if notices.is_empty() && before.sheet == *view.sheet() && before.standings == *view.standings() {
                self.screens.insert(node, Screen { ended, ..before });
                return;
            }
            self.check_rounds(&before, view, ended, notices);
            self.check_end(&before, view, notices);
        }
        let (sheet, standings) = (view.sheet().clone(), view.standings().clone());
        self.screens.insert(node, Screen { room: view.lobby.id, sheet, standings, ended });
    }

    fn told(&mut self, node: usize, notice: &Notice) {
        match notice {
            Notice::RoundFinished(result) => {
                self.last_rounds.retain(|&(other, round)| other != node || round < result.round);
            }
            Notice::MatchFinished(result) => {
                // Another side may have ended a match of its own with the same round.
                let is_new = self.last_rounds.insert((node, result.round));
                assert!(is_new || !self.matches_told(node).contains(result), "{MISTOLD}: again {result:?}");
                self.matches.entry(node).or_default().push(result.clone());
                self.seen.insert(TOLD_OF_A_MATCH);
            }
            Notice::Event(Event::Refused(Refusal::HostOnly)) => {
                self.seen.insert(NOT_THE_HOST);
            }
            Notice::Event(_) => {}
        }
    }

    fn was_ordered(&self, is_it: impl Fn(&EveningRequest) -> bool) -> bool {
        self.orders.iter().any(is_it)
    }

    /// The first format is set before anyone plays.
    fn may_goal_have_changed(&self) -> bool {
        let formats = self.orders.iter().filter(|order| matches!(order, EveningRequest::SetFormat(_)));
        self.have_rules_changed || formats.count() > 1
    }

    fn check_orders(&mut self, view: &RoomView) {
        let format = view.format();
        let is_ordered =
            format == Format::default() || self.orders.contains(&EveningRequest::SetFormat(format));
        assert!(is_ordered, "{UNORDERED}: {format:?}");
        if view.is_private() {
            self.see_order(PRIVATE, |order| *order == EveningRequest::SetPrivate(true));
        }
        for player in &view.lobby.players {
            let bench = EveningRequest::Bench(player.id);
            if view.is_benched(player.id) {
                self.see_order(BENCHED, |order| *order == bench);
            }
            if player.is_on_auto_play() {
                self.see_order(ON_AUTO_PLAY, |order| {
                    [bench, EveningRequest::PutBotIn(player.id)].contains(order)
                });
            }
            // A bot that comes back to a larger table has a new id.
            if let Kind::Bot(level) = player.kind
                && level != Level::Normal
            {
                self.see_order(
                    OTHER_LEVEL,
                    |order| matches!(*order, EveningRequest::SetBotLevel(_, to) if to == level),
                );
            }
        }
    }

    fn see_order(&mut self, sight: &'static str, is_it: impl Fn(&EveningRequest) -> bool) {
        assert!(self.was_ordered(is_it), "{UNORDERED}: {sight}");
        self.seen.insert(sight);
    }

    /// Each round that has ended is on the sheet and in the standings once, with the scores that were told.
    fn check_rounds(&mut self, before: &Screen, view: &RoomView, ended: Option<u32>, notices: &[Notice]) {
        let results: Vec<_> = notices.iter().filter_map(round_result).collect();
        // A spectator is not always told the rounds that ended while they had no link.
        let played = match (notices.contains(&Event::Resumed.into()), before.ended, ended) {
            (false, ..) => results.len() as u32,
            (true, Some(before), Some(now)) => now.checked_sub(before).expect("a round's end is undone"),
            (true, ..) => return,
        };
        let (sheet, has_all_results) = (view.sheet(), results.len() == played as usize);
        let was_reset = self.was_ordered(|order| *order == EveningRequest::ResetStandings);
        let mut totals = BTreeMap::new();
        let mut added = sheet.rounds();
        if sheet.number() == before.sheet.number() {
            assert_eq!(sheet.rounds(), before.sheet.rounds() + played, "{MISCOUNTED} on the sheet");
            totals = totals_of(&before.sheet);
            added = played;
            let has_new_host =
                notices.iter().any(|notice| matches!(notice, Notice::Event(Event::HostChanged { .. })));
            if has_new_host && !before.sheet.is_empty() {
                self.seen.insert(SCORED_UNDER_TWO_HOSTS);
            }
        } else {
            let was_over =
                before.sheet.is_finished() || notices.iter().any(|notice| match_result(notice).is_some());
            let may_be_new = was_over || before.sheet.is_empty() || was_reset || self.may_goal_have_changed();
            assert!(may_be_new && added <= played, "{MISCOUNTED}: a new sheet");
        }
        if !has_all_results {
            return;
        }
        for result in &results[results.len() - added as usize..] {
            for (name, score) in result.players.iter().zip(&result.outcome.scores) {
                *totals.entry(name.clone()).or_default() += score;
            }
        }
        assert_eq!(totals_of(sheet), totals, "{MISCOUNTED} in the sheet's totals");
        if !was_reset {
            let mut rounds = rounds_of(&before.standings);
            for name in results.iter().flat_map(|result| &result.players) {
                *rounds.entry(name.clone()).or_default() += 1;
            }
            assert_eq!(rounds_of(view.standings()), rounds, "{MISCOUNTED} in the standings");
        }
    }

    /// A match ends when it has reached its goal or the host has ended it, and that is told with it.
    fn check_end(&mut self, before: &Screen, view: &RoomView, notices: &[Notice]) {
        let sheet = view.sheet();
        if let Goal::Rounds(rounds) = view.goal() {
            assert!(sheet.is_finished() || sheet.rounds() < rounds.into(), "{MISTOLD}: it goes on too long");
        }
        let was_finished = before.sheet.is_finished() && before.sheet.number() == sheet.number();
        if !sheet.is_finished() || was_finished {
            return;
        }
        let result = notices.iter().rev().find_map(match_result);
        let result = result.unwrap_or_else(|| panic!("{MISTOLD}: it has ended in silence"));
        let told: BTreeMap<_, _> =
            result.standings.iter().map(|line| (line.name.clone(), line.score)).collect();
        assert_eq!(told, totals_of(sheet), "{MISTOLD}: it is told with other scores");
        for last in notices.iter().filter_map(round_result).filter(|last| last.round == result.round) {
            assert!(last.ends_match, "{MISTOLD}: its last round is told as any other");
        }
        // A game's own target depends on how many are seated, and so may have moved since.
        let is_goal_steady = view.goal() == view.format().goal && !self.may_goal_have_changed();
        if is_goal_steady && !sheet.has_reached(view.goal()) {
            let end = EveningRequest::EndMatch { number: sheet.number() };
            self.see_order(TOLD_OF_AN_EARLY_END, |order| *order == end);
        }
    }
}

fn round_result(notice: &Notice) -> Option<&RoundResult> {
    if let Notice::RoundFinished(result) = notice { Some(result) } else { None }
}

fn match_result(notice: &Notice) -> Option<&MatchResult> {
    if let Notice::MatchFinished(result) = notice { Some(result) } else { None }
}

fn totals_of(sheet: &Sheet) -> BTreeMap<Name, i32> {
    sheet.ranked().into_iter().map(|(_, line)| (line.who.name.clone(), line.total)).collect()
}

fn rounds_of(standings: &Standings) -> BTreeMap<Name, u32> {
    standings.across_games().into_iter().map(|line| (line.who.name.clone(), line.tally.rounds)).collect()
}
