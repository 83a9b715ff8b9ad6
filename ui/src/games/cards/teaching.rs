//! The rules pages of the three card games.

use parlor_engine::games::{GameId, Rules, cards::Ruleset};

use super::{
    CardGames,
    examples::{
        Example::{self, Beats, Fails},
        row_figure,
    },
    lessons,
};
use crate::games::teaching::{Chapter, Figure, GameTeaching, Lesson};

const RANKS: &str = "3s 4h 5c 6d 7s 8h 9c Td Js Qh Kc As 2s";

const NORTH_COMBINATIONS: &[Example] = &[
    Beats("north-single", "7c", "Tc"),
    Beats("north-pair", "5d 5h", "9d 9h"),
    Beats("north-triple", "5s 5c 5h", "9s 9c 9h"),
    Beats("quad", "4s 4c 4d 4h", "8s 8c 8d 8h"),
    Beats("north-run", "4c 5c 6c", "8c 9c Tc"),
    Beats("north-run-to-two", "9h Th Jh", "Kh Ah 2h"),
];
const NORTH_CONTESTS: &[Example] = &[
    Fails("north-other-suit", "7c", "Kh"),
    Fails("north-other-colour", "5d 5h", "Ks Kc"),
    Beats("north-any-two", "Ah", "2s"),
    Beats("north-two-twos", "Ad Ah", "2s 2d"),
    Beats("north-three-twos", "9s 9c 9h", "2s 2c 2d"),
    Beats("quad-chops-two", "2h", "4s 4c 4d 4h"),
    Beats("quad-chops-twos", "2d 2h", "4s 4c 4d 4h"),
];
const SOUTH_COMBINATIONS: &[Example] = &[
    Beats("south-single", "9s", "9h"),
    Beats("pair", "5s 5h", "8c 8d"),
    Beats("triple", "5s 5c 5h", "9s 9d 9h"),
    Beats("quad", "4s 4c 4d 4h", "8s 8c 8d 8h"),
    Beats("south-run", "4s 5d 6c", "8h 9c Ts"),
    Beats("south-pairs", "4s 4h 5c 5d 6s 6h", "8s 8h 9c 9d Ts Th"),
];
const SOUTH_CONTESTS: &[Example] =
    &[Fails("other-kind", "5s", "Ks Kh"), Fails("longer", "4s 5d 6c", "8h 9c Ts Jd")];
const SOUTH_CHOPS: &[Example] = &[
    Beats("pairs-chop-two", "2h", "4s 4h 5c 5d 6s 6h"),
    Beats("quad-chops-two", "2h", "4s 4c 4d 4h"),
    Beats("quad-chops-twos", "2d 2h", "4s 4c 4d 4h"),
    Beats("quad-chops-pairs", "8s 8h 9c 9d Ts Th", "4s 4c 4d 4h"),
    Beats("four-pairs-chop", "Ks Kc Kd Kh", "4s 4h 5c 5d 6s 6h 7c 7d"),
];
const INSTANT_WINS: [(&str, &str); 4] = [
    ("every-rank", "3s 4h 5c 6d 7s 8h 9c Td Js Qh Kc As"),
    ("four-twos", "2s 2c 2d 2h"),
    ("five-pairs", "5s 5h 6c 6d 7s 7h 8c 8d 9s 9h"),
    ("six-pairs", "3s 3h 5c 5d 8s 8h 9c 9d Js Jh Kc Kd"),
];
const PAO_DE_KUAI_COMBINATIONS: &[Example] = &[
    Beats("single", "9s", "Qh"),
    Beats("pair", "5s 5h", "8c 8d"),
    Beats("pairs", "4s 4h 5c 5d", "9s 9h Tc Td"),
    Beats("straight", "3s 4h 5c 6d 7s", "6s 7h 8c 9d Ts"),
    Beats("triple-with-two", "5s 5c 5h 9d Ks", "8s 8c 8h 3s 4d"),
    Beats("triple-with-one", "5s 5c 5h Ks", "8s 8c 8h 3s"),
    Beats("airplane", "5s 5c 5h 6s 6c 6h 3d 8d Qs Ks", "9s 9c 9h Ts Tc Th 3s 4s 4d 7h"),
    Beats("four-with", "5s 5c 5d 5h 9d Ks", "8s 8c 8d 8h 3s 4d"),
    Beats("bomb", "4s 4c 4d 4h", "9s 9c 9d 9h"),
];
const PAO_DE_KUAI_CONTESTS: &[Example] = &[
    Fails("other-kind", "5s", "Ks Kh"),
    Fails("longer", "3s 4h 5c 6d 7s", "6s 7h 8c 9d Ts Jh"),
    Beats("bomb-beats-all", "9s Th Jc Qd Ks", "3s 3c 3d 3h"),
    Beats("three-aces", "Ks Kc Kd Kh", "As Ac Ah"),
];

impl GameTeaching for CardGames {
    fn chapters(rules: &Rules) -> Vec<Chapter> {
        let mut chapters = match rules.game() {
            GameId::TienLenNorth => north(rules),
            GameId::TienLenSouth => south(rules),
            _ => pao_de_kuai(rules),
        };
        let controls = Chapter::new("rules-controls")
            .text("cards-rules-mouse")
            .text("cards-rules-arranging")
            .text("cards-rules-automatic")
            .text_if(rules.game() != GameId::PaoDeKuai, "cards-rules-automatic-pass")
            .text("cards-rules-keys");
        chapters.push(controls);
        chapters
    }

    fn lesson(game: GameId) -> Lesson {
        match game {
            GameId::TienLenNorth => lessons::NORTH,
            GameId::TienLenSouth => lessons::SOUTH,
            _ => lessons::PAO_DE_KUAI,
        }
    }
}

fn holding<'a>(rules: &'a Rules, examples: &'a [Example]) -> impl Iterator<Item = Figure> + 'a {
    examples.iter().filter_map(|example| example.figure(Ruleset::of(rules)?))
}

fn combinations(rules: &Rules, examples: &[Example]) -> Chapter {
    Chapter::new("cards-rules-combinations").text("cards-rules-reading").figures(holding(rules, examples))
}

fn tien_len_aim() -> Chapter {
    let order = [row_figure("ranks", RANKS), row_figure("suits", "7s 7c 7d 7h")];
    Chapter::new("rules-aim").text("cards-rules-tien-len-aim").figures(order)
}

fn north(rules: &Rules) -> Vec<Chapter> {
    let is = |key, value| rules.get(key) == value;
    let has_penalties = is("penalties", "on");
    vec![
        tien_len_aim(),
        Chapter::new("cards-rules-trick")
            .text("cards-rules-tien-len-trick")
            .text("cards-rules-clockwise")
            .text(if is("first-lead", "winner") {
                "cards-rules-winner-leads"
            } else {
                "cards-rules-lowest-leads"
            }),
        combinations(rules, NORTH_COMBINATIONS),
        Chapter::new("cards-rules-contests").figures(holding(rules, NORTH_CONTESTS)),
        Chapter::new("rules-scoring")
            .text("cards-rules-places")
            .text_if(is("out-on-two", "penalised"), "cards-rules-out-on-two")
            .text_if(has_penalties, "cards-rules-north-values")
            .text_if(has_penalties && !is("quad-chops", "nothing"), "cards-rules-chop-pays")
            .text_if(has_penalties, "cards-rules-leftovers")
            .text_if(has_penalties, "cards-rules-frozen")
            .text_if(is("pay-for-feeding", "on"), "cards-rules-feeding"),
    ]
}

fn south(rules: &Rules) -> Vec<Chapter> {
    let is = |key, value| rules.get(key) == value;
    let has_places = is("scoring", "places");
    let instant_wins = is("instant-wins", "on").then(|| {
        Chapter::new("cards-rules-instant-wins")
            .text(if has_places { "cards-rules-instant-win" } else { "cards-rules-instant-win-counted" })
            .figures(INSTANT_WINS.map(|(id, cards)| row_figure(id, cards)))
    });
    let chapters = [
        Some(tien_len_aim()),
        Some(
            Chapter::new("cards-rules-trick")
                .text("cards-rules-tien-len-trick")
                .text("cards-rules-counter-clockwise")
                .text("cards-rules-winner-leads"),
        ),
        Some(combinations(rules, SOUTH_COMBINATIONS)),
        Some(Chapter::new("cards-rules-contests").figures(holding(rules, SOUTH_CONTESTS))),
        Some(
            Chapter::new("cards-rules-chops")
                .text("cards-rules-chop")
                .figures(holding(rules, SOUTH_CHOPS))
                .text_if(is("chop-after-pass", "yes"), "cards-rules-chop-after-pass"),
        ),
        instant_wins,
        Some(
            Chapter::new("rules-scoring")
                .text(if has_places { "cards-rules-places" } else { "cards-rules-card-count" })
                .text_if(is("out-on-two", "penalised"), "cards-rules-out-on-two")
                .text("cards-rules-south-values")
                .text("cards-rules-chop-pays")
                .text_if(has_places, "cards-rules-leftovers")
                .text_if(has_places, "cards-rules-frozen")
                .text_if(is("pay-for-feeding", "on"), "cards-rules-feeding"),
        ),
    ];
    chapters.into_iter().flatten().collect()
}

fn pao_de_kuai(rules: &Rules) -> Vec<Chapter> {
    let is = |key, value| rules.get(key) == value;
    let either = |key, value, yes, no| if is(key, value) { yes } else { no };
    vec![
        Chapter::new("rules-aim")
            .text("cards-rules-pao-de-kuai-aim")
            .text(either("cards", "16", "cards-rules-deck-16", "cards-rules-deck-15"))
            .figures([row_figure("ranks", RANKS)]),
        Chapter::new("cards-rules-trick")
            .text("cards-rules-pao-de-kuai-trick")
            .text(either("must-beat", "yes", "cards-rules-must-beat", "cards-rules-may-pass"))
            .text("cards-rules-back-after-pass")
            .text(either("first-lead", "winner", "cards-rules-pao-de-kuai-lead", "cards-rules-lowest-leads"))
            .text("cards-rules-last-card"),
        combinations(rules, PAO_DE_KUAI_COMBINATIONS)
            .text(either("short-last-play", "lead", "cards-rules-short-lead", "cards-rules-short-play"))
            .text_if(!is("three-aces", "bomb"), "cards-rules-aces-no-bomb")
            .text_if(is("split-bombs", "no"), "cards-rules-whole-bombs"),
        Chapter::new("cards-rules-contests").figures(holding(rules, PAO_DE_KUAI_CONTESTS)),
        Chapter::new("rules-scoring")
            .text("cards-rules-pao-de-kuai-score")
            .text("cards-rules-bomb-score")
            .text_if(is("ten-of-hearts", "on"), "cards-rules-ten-of-hearts"),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ids of the examples that are left out under these rules.
    fn left_out(game: GameId, changes: &[(&str, &str)], examples: [&[Example]; 2]) -> Vec<&'static str> {
        let ruleset = Ruleset::of(&Rules::new(game, changes.iter().copied()).unwrap()).unwrap();
        let missing = examples.into_iter().flatten().filter(|example| example.figure(ruleset).is_none());
        missing.map(|&(Beats(id, ..) | Fails(id, ..))| id).collect()
    }

    #[test]
    fn examples_follow_the_house_rules() {
        let north = |changes| left_out(GameId::TienLenNorth, changes, [NORTH_COMBINATIONS, NORTH_CONTESTS]);
        assert_eq!(north(&[]), ["north-run-to-two", "north-three-twos", "quad-chops-two", "quad-chops-twos"]);
        assert!(
            north(&[("quad-chops", "two-twos"), ("two-in-runs", "yes"), ("sets-of-twos", "loose")])
                .is_empty()
        );

        let south = |changes| left_out(GameId::TienLenSouth, changes, [SOUTH_COMBINATIONS, SOUTH_CHOPS]);
        assert!(south(&[]).is_empty());
        assert_eq!(south(&[("quad-chops-pair", "no")]), ["quad-chops-twos"]);

        let pao_de_kuai =
            |changes| left_out(GameId::PaoDeKuai, changes, [PAO_DE_KUAI_COMBINATIONS, PAO_DE_KUAI_CONTESTS]);
        assert_eq!(pao_de_kuai(&[]), ["triple-with-one", "four-with", "three-aces"]);
        assert_eq!(pao_de_kuai(&[("cards", "15"), ("split-bombs", "no")]), pao_de_kuai(&[]));
        assert!(
            pao_de_kuai(&[("one-kicker", "yes"), ("four-with-kickers", "yes"), ("three-aces", "bomb")])
                .is_empty()
        );
    }
}
