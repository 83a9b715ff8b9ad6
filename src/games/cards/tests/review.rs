//! Judging decisions, and giving reasons for them.

use std::collections::HashSet;

use parlor_net::frame;

use super::{super::review::judge, *};

const PENALISED: &str = "tien-len-north out-on-two=penalised first-lead=winner";
const OTHER: &str = "4h 5h 6h 8h Th Jh Kh Ah 2s";
const WORK: u64 = 6_000;

fn action(text: &str) -> Action {
    Shedding::parse(text).unwrap()
}

fn judged(deal: &Deal, played: &str, seed: u64) -> Option<Judgement> {
    judge(&deal.view(), &deal.1, &action(played), &mut Thought::new(seed, WORK))
}

fn why(deal: &Deal, action: &Action) -> Option<Why> {
    deal.view().under(&deal.1).why(action)
}

fn answering(table: &str, hand: &str) -> Deal {
    Deal::new(SOUTH, &[OTHER, hand]).play(table)
}

#[test]
fn each_reason_is_given_where_it_is_true() {
    let lead = |hand| Deal::new(SOUTH, &[hand, OTHER]);
    for (deal, choice, expected) in [
        (lead("3s 3c"), "3s 3c", Why::GoesOut),
        (answering("Ah", "3s 4s"), "pass", Why::OnlyChoice),
        (Deal::new(PDK, &["8h 3s 4s", "5s 5c Qs"]).play("8h"), "Qs", Why::OnlyChoice),
        (Deal::new(SOUTH, &["3s 2h", "5s 6s 7s"]), "2h", Why::SureToGoOut),
        (answering("2s", "3c 5c 9s 9c 9d 9h"), "9s 9c 9d 9h", Why::Collects { points: 1 }),
        (
            Deal::new(PDK, &["3s 5s 8s 8c 8d 8h", "4s 6s", "7s 9s"]),
            "8s 8c 8d 8h",
            Why::Collects { points: 20 },
        ),
        (Deal::new(SOUTH, &["3s 7c Kd", "9s"]), "Kd", Why::StopsLastCard),
        (Deal::new(PENALISED, &["7h 2d", "4s 9c Jd"]), "2d", Why::SpendsTwoInTime),
        (answering("4h", "3d 3h 4s 5c 6c 7s 7c 8s 9s Qd Qh Kc 2d"), "Kc", Why::AvoidsFreezing),
        (Deal::new(SOUTH, &["3s 5c 2h", "5s 6s 7s"]), "2h", Why::KeepsLead),
        (lead("3s 5c 2h"), "2h", Why::HighestOfItsKind),
        (lead("3s 4c 5d 6s 7s Qs"), "3s 4c 5d 6s 7s", Why::ShedsMany),
        (lead("3s 7s 7c Qs"), "3s", Why::ShedsLooseCard),
        (Deal::new(PDK, &["3s 5s 9s Qs Qc Qd", "4s 6s 8s Ts"]), "9s", Why::KeepsKickers),
        (answering("Th", "3s Qs Ks"), "Qs", Why::CheapestAnswer),
        (lead("3s 7s 7c Qs"), "7s 7c", Why::BreaksNothing),
        (answering("6h", "3c 3d 4c 7s 8s 9s"), "pass", Why::KeepsCombinations),
        (answering("8h", "3c 4c 6s 6c 7d 2h"), "pass", Why::SavesHighCards),
        (lead("3s 7s 7c Qs"), "7c", Why::NoSimpleReason),
        (answering("6h", "3c 9s Qs"), "pass", Why::NoSimpleReason),
    ] {
        assert_eq!(why(&deal, &action(choice)), Some(expected), "{choice} in {:?}", deal.view());
    }
    for illegal in ["pass", "4s", "3s 3s"] {
        assert_eq!(why(&lead("3s 7s"), &action(illegal)), None, "{illegal}");
    }
}

/// Whether some rival's true hand beats the table, with a play that `counts`.
fn is_beaten(state: &State, by: Seat, counts: impl Fn(Play) -> bool) -> bool {
    let mut rivals = state.table.after(by).filter(|&rival| state.table.is_playing(rival));
    rivals.any(|rival| {
        state
            .ruleset()
            .plays(state.hand(rival), state.table.to_beat(), Suits::Merged)
            .into_iter()
            .any(&counts)
    })
}

#[test]
fn promises_hold_against_the_true_hands() {
    let mut seen = HashSet::new();
    for deal in Deal::positions(45) {
        let (seat, action) = (Seat(deal.turn()), deal.choice(Level::Normal, 0, 1));
        let (why, mut next) = (why(&deal, &action).unwrap(), deal.with(&action));
        let laid = next.0.history.last().unwrap().1.play();
        let beaten = |counts: &dyn Fn(Play) -> bool| {
            let mut state = deal.0.clone();
            state.table.trick.extend(laid.map(|play| (seat, play)));
            is_beaten(&state, seat, counts)
        };
        match why {
            Why::KeepsLead => assert!(!beaten(&|_| true), "{action} in {deal:?}"),
            Why::HighestOfItsKind => {
                assert!(!beaten(&|answer| answer.has_shape_of(laid.unwrap())), "{action} in {deal:?}");
            }
            Why::SureToGoOut => {
                while next.0.table.is_playing(seat) {
                    assert!(next.turn() == seat.0 || next.legal() == [Action::Pass], "{action} in {deal:?}");
                    next.make(&next.choice(Level::Normal, 0, 1));
                }
                assert!(matches!(next.0.table.player(seat).standing, Standing::Out(_)));
            }
            _ => continue,
        }
        seen.insert(format!("{why:?}"));
    }
    assert_eq!(seen.len(), 3, "{seen:?}");
}

#[test]
fn plain_mistakes_are_clear_and_named() {
    let chop = Deal::new(SOUTH, &["2d 4s 5c 9h Qs Kc", "7s 7c 7d 7h 8d Jd"]).play("2d");
    for (deal, played, best, flaw) in [
        (Deal::new(PENALISED, &["7h 2d", "4s 9c Jd"]), "7h", "2d", Flaw::StrandedTwos),
        (Deal::new(SOUTH, &["9h 5s", "3c Ad"]).play("9h"), "pass", "Ad", Flaw::LetLastCardThrough),
        (Deal::new(SOUTH, &["3s Ad", "9s"]), "3s", "Ad", Flaw::FedLastCard),
        (chop, "pass", "7s 7c 7d 7h", Flaw::MissedPoints),
        (
            Deal::new(SOUTH, &["3s 4c 5d 6s 7s Qs", "9s 9c Kd"]),
            "5d",
            "3s 4c 5d 6s 7s",
            Flaw::MissedSureWayOut,
        ),
        (
            Deal::new(SOUTH, &["3s 4c 5d 6s 7s 8d Qs", OTHER]),
            "5d",
            "3s 4c 5d 6s 7s 8d",
            Flaw::BrokeCombination,
        ),
    ] {
        let judgement = judged(&deal, played, 1).unwrap();
        assert_eq!((&judgement.best, judgement.flaw), (&action(best), Some(flaw)), "{played}: {judgement:?}");
        assert!(judgement.is_clear && judgement.cost > 100, "{played}: {judgement:?}");
        assert!(judgement.after_best.points_in_hundredths > judgement.after_played.points_in_hundredths);
        assert_eq!(Some(judgement.why), why(&deal, &judgement.best));
    }
}

#[test]
fn lesser_flaws_are_named_beside_a_better_choice() {
    let unplayed = answering("4h", "3d 3h 4s 5c 6c 7s 7c 8s 9s Qd Qh Kc 2d");
    let loose = answering("6h", "3c 4c 9s Qs 2h");
    let leading = Deal::new(SOUTH, &["3s 7s 7c Qs", OTHER]);
    let with_triple = Deal::new(PDK, &["3s 5s 9s 9c Qs Qc Qd", "4s 6s 8s Ts Jc Kc Ks"]);
    for (deal, played, better, expected) in [
        (&unplayed, "pass", "Kc", Some(Flaw::RiskedFreezing)),
        (&loose, "2h", "9s", Some(Flaw::SpentHighCard)),
        (&loose, "pass", "9s", Some(Flaw::PassedCheapAnswer)),
        (&loose, "Qs", "9s", Some(Flaw::KeptLowerCard)),
        (&loose, "9s", "Qs", Some(Flaw::EasierToBeat)),
        (&loose, "9s", "pass", Some(Flaw::PlayedTooSoon)),
        (&loose, "9s", "2h", Some(Flaw::GaveUpLead)),
        (&loose, "pass", "2h", Some(Flaw::LeftMorePlays { after_played: 5, after_best: 4 })),
        (&with_triple, "5s", "9s 9c", Some(Flaw::PlayedKicker)),
        (&leading, "3s", "7s 7c", Some(Flaw::ShedFewerCards)),
        (&leading, "3s", "Qs", Some(Flaw::EasierToBeat)),
        (&leading, "7s 7c", "Qs", None),
    ] {
        let turn = deal.0.turn_of(Seat(deal.turn()));
        let [played, better] = [played, better].map(|text| turn.read(&action(text)).unwrap());
        assert_eq!(
            super::super::why::Reasons::new(turn, &deal.0.history, played).flaw(played, better),
            expected
        );
    }
}

#[test]
fn sure_win_counts_its_bomb_and_the_points_already_paid() {
    let deal =
        Deal::new(PDK, &["3s 3c 3d 3h Ks Kc Kd Kh As Ac", "4s 4c 7h 9s Jc"]).play("3s 3c 3d 3h | pass");
    let judgement = judged(&deal, "Ks Kc Kd Kh", 1).unwrap();
    let certain = Prospects { first_per_mille: 1_000, points_in_hundredths: 100 * (10 + 10 + 5) };
    assert_eq!((judgement.after_played, judgement.after_best), (certain, certain));
    assert_eq!((judgement.best, judgement.cost, judgement.flaw), (action("Ks Kc Kd Kh"), 0, None));
}

#[test]
fn chance_of_coming_first_is_the_share_of_unseen_cards_that_lose() {
    // Of the 50 unseen cards, 34 are below the jack of hearts.
    let judgement = judged(&Deal::new(SOUTH, &["3s Jh", "9s"]), "Jh", 1);
    let chance = judgement.unwrap().after_played.first_per_mille;
    assert!(chance.abs_diff(34 * (1_000 / 50)) < 80, "{chance}");
}

#[test]
fn noise_is_seldom_called_a_mistake() {
    // In the North, each of these cards is beaten by as many others, so the two leads are worth the same.
    let deal = Deal::new("tien-len-north first-lead=winner", &["5s 5d", "Jh"]);
    let judgements: Vec<_> =
        (0..20).map(|seed| judged(&deal, ["5s", "5d"][seed as usize % 2], seed).unwrap()).collect();
    assert!(judgements.iter().any(|judgement| judgement.cost > 0), "{judgements:?}");
    assert!(judgements.iter().all(|judgement| !judgement.is_clear), "{judgements:?}");
}

#[test]
fn forced_and_illegal_actions_are_not_judged() {
    assert_eq!(judged(&answering("Ah", "3s 4s"), "pass", 1), None);
    assert_eq!(judged(&answering("6h", "3s 9s"), "3s", 1), None);
}

#[test]
fn judgement_depends_on_the_seed_but_not_on_hidden_cards() {
    let (mut compared, mut reseeded) = (0, 0);
    for deal in Deal::positions(12).iter().step_by(23) {
        let (seat, played) = (deal.0.table.turn, deal.legal()[0].clone());
        let other = Shedding::with_other_secrets(&deal.0, seat, &mut Thought::new(0, 1));
        let judge = |state, seed| {
            judge(&Shedding::view(state, seat), &deal.1, &played, &mut Thought::new(seed, 3_000))
        };
        let judgement = judge(&deal.0, 1);
        assert_eq!(judgement, judge(&other, 1));
        compared +=
            usize::from(other.hands != deal.0.hands && judgement.as_ref().is_some_and(|one| one.deals > 0));
        reseeded += usize::from(judgement != judge(&deal.0, 2));
    }
    assert!(compared > 5 && reseeded > 5, "{compared}, {reseeded}");
}

#[test]
fn damaged_views_that_pass_as_sound_are_judged_without_a_panic() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut judged = 0;
    for deal in Deal::positions(15) {
        let mut bytes = frame::encode(&deal.view());
        let at = rng.random_range(0..bytes.len());
        bytes[at] = [0, 1, 2, 3, rng.random()][rng.random_range(0..5)];
        let is_sound = |view: &View| Shedding::is_sound(view, deal.0.hands.len() as u8);
        let Some(view) = frame::decode(&bytes).ok().filter(is_sound) else { continue };
        if let Some(played) = view.under(&deal.1).legal().choose(&mut rng) {
            judged += usize::from(judge(&view, &deal.1, played, &mut Thought::new(1, 400)).is_some());
        }
    }
    assert!(judged > 50, "{judged}");
}
