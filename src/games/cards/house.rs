//! The three rulesets and their options, as a room names them and as the rules use them.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Cards, Illegal, Kind, North, PaoDeKuai, Play, Ruleset, South, south};
use crate::games::{GameId, GameInfo, RuleSpec, Rules, Timing};

const OUT_ON_TWO: RuleSpec = RuleSpec::new("out-on-two", &["allowed", "penalised"]);
const PAY_FOR_FEEDING: RuleSpec = RuleSpec::new("pay-for-feeding", &["off", "on"]);
/// Lets screens show which cards are still unseen. It changes no play.
const CARD_COUNTER: RuleSpec = RuleSpec::new("card-counter", &["off", "on"]);

pub(in crate::games) const NORTH: GameInfo = GameInfo {
    seats: 2..=4,
    has_secrets: true,
    timing: Timing::Turns,
    usual_round: Duration::from_mins(3),
    rules: &[
        RuleSpec::new("quad-chops", &["nothing", "one-two", "two-twos"]),
        RuleSpec::new("first-lead", &["opening-card", "winner"]),
        OUT_ON_TWO,
        RuleSpec::new("two-in-runs", &["no", "yes"]),
        RuleSpec::new("sets-of-twos", &["strict", "loose"]),
        RuleSpec::TIMER,
        RuleSpec::new("penalties", &["off", "on"]),
        PAY_FOR_FEEDING,
        CARD_COUNTER,
    ],
    first_rule_count: 6,
};

pub(in crate::games) const SOUTH: GameInfo = GameInfo {
    seats: 2..=4,
    has_secrets: true,
    timing: Timing::Turns,
    usual_round: Duration::from_mins(3),
    rules: &[
        RuleSpec::new("scoring", &["places", "cards"]),
        RuleSpec::new("instant-wins", &["on", "off"]),
        RuleSpec::new("quad-chops-pair", &["yes", "no"]),
        RuleSpec::new("chop-after-pass", &["yes", "no"]),
        OUT_ON_TWO.fitting(|rules, _| rules.get("scoring") == "places"),
        RuleSpec::TIMER,
        PAY_FOR_FEEDING,
        CARD_COUNTER,
    ],
    first_rule_count: 6,
};

pub(in crate::games) const PAO_DE_KUAI: GameInfo = GameInfo {
    seats: 2..=3,
    has_secrets: true,
    timing: Timing::Turns,
    usual_round: Duration::from_mins(3),
    rules: &[
        RuleSpec::new("cards", &["16", "15"]),
        RuleSpec::new("must-beat", &["yes", "no"]),
        RuleSpec::new("first-lead", &["winner", "opening-card"]),
        RuleSpec::new("three-aces", &["triple", "bomb"]).fitting(|rules, _| rules.get("cards") == "16"),
        RuleSpec::new("four-with-kickers", &["no", "yes"]),
        RuleSpec::new("short-last-play", &["lead-or-answer", "lead"]),
        RuleSpec::new("ten-of-hearts", &["off", "on"]),
        RuleSpec::TIMER,
        RuleSpec::new("split-bombs", &["yes", "no"]),
        RuleSpec::new("one-kicker", &["no", "yes"]),
        CARD_COUNTER,
    ],
    first_rule_count: 8,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum House {
    North(North),
    South(South),
    PaoDeKuai(PaoDeKuai),
}

impl House {
    /// `None` for a game without cards.
    pub fn of(rules: &Rules) -> Option<Self> {
        let is = |key, value| rules.get(key) == value;
        Some(match rules.game() {
            GameId::TienLenNorth => Self::North(North {
                quad_chops: u8::from(is("quad-chops", "one-two"))
                    + 2 * u8::from(is("quad-chops", "two-twos")),
                two_ends_runs: is("two-in-runs", "yes"),
                loose_twos: is("sets-of-twos", "loose"),
            }),
            GameId::TienLenSouth => Self::South(South {
                counts_cards: is("scoring", "cards"),
                instant_wins: is("instant-wins", "on"),
                quad_chops_pair: is("quad-chops-pair", "yes"),
                chops_after_pass: is("chop-after-pass", "yes"),
            }),
            GameId::PaoDeKuai => Self::PaoDeKuai(PaoDeKuai {
                short_deck: is("cards", "15"),
                must_beat: is("must-beat", "yes"),
                aces_are_bomb: is("three-aces", "bomb"),
                four_with_kickers: is("four-with-kickers", "yes"),
                short_answers: is("short-last-play", "lead-or-answer"),
                ten_of_hearts: is("ten-of-hearts", "on"),
            }),
            _ => return None,
        })
    }

    pub fn deck(self) -> Cards {
        match self {
            Self::North(_) | Self::South(_) => Cards::PACK,
            Self::PaoDeKuai(rules) => rules.deck(),
        }
    }

    pub fn hand_size(self) -> u8 {
        match self {
            Self::North(_) | Self::South(_) => 13,
            Self::PaoDeKuai(rules) => 16 - u8::from(rules.short_deck),
        }
    }

    pub fn is_tien_len(self) -> bool {
        !matches!(self, Self::PaoDeKuai(_))
    }

    /// Whether the deal ends as soon as somebody goes out.
    pub(super) fn ends_at_first(self) -> bool {
        matches!(self, Self::PaoDeKuai(_) | Self::South(South { counts_cards: true, .. }))
    }

    /// Like [`Ruleset::judge`], with every later option off.
    pub fn judge(self, cards: Cards, hand: Cards, table: Option<Play>) -> Result<Play, Illegal> {
        Ruleset::from(self).judge(cards, hand, table).map_err(|why| why.nearest_illegal(self))
    }

    /// Whether a play of another kind could beat `table`.
    pub fn can_be_chopped(self, table: Play) -> bool {
        match self {
            Self::North(rules) => table.is_twos() && table.cards.len() <= rules.quad_chops,
            Self::South(_) => south::is_choppable(table),
            Self::PaoDeKuai(_) => table.kind != Kind::Bomb,
        }
    }

    /// Whether `play`, which has beaten `beaten`, did so as a Tiến lên chop.
    pub(super) fn is_chop(self, beaten: Play, play: Play) -> bool {
        self.is_tien_len() && self.power(play) > 0 && (beaten.is_twos() || self.power(beaten) > 0)
    }

    /// What a chopped play or a leftover hand costs in Tiến lên.
    pub(super) fn penalty(self, cards: Cards) -> u8 {
        // Pairs in a row are no combination in the North.
        let pair_runs = if matches!(self, Self::South(_)) { south::pair_runs_value(cards) } else { 0 };
        south::twos_and_quads_value(cards) + pair_runs
    }

    /// Above 0 for a play that can beat other kinds; higher for a stronger one.
    pub(super) fn power(self, play: Play) -> u8 {
        match self {
            Self::North(rules) => u8::from(play.kind == Kind::Quad && rules.quad_chops > 0),
            Self::South(_) => south::power(play),
            Self::PaoDeKuai(_) => u8::from(play.kind == Kind::Bomb),
        }
    }
}
