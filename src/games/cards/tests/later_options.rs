//! The options that came after release 1.

use super::*;

const WHOLE: &str = "pao-de-kuai split-bombs=no";
const ONE_KICKER: &str = "pao-de-kuai one-kicker=yes";
const PENALTIES: &str = "tien-len-north penalties=on quad-chops=one-two first-lead=winner";
const FEEDING: &str = "tien-len-south pay-for-feeding=on";
const FEEDING_BY_CARDS: &str = "tien-len-south pay-for-feeding=on scoring=cards";
const UNPLAYED_13: &str = "3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh 7d 2h";

#[test]
fn whole_bomb_is_played_alone_or_carries_kickers() {
    let with_fours = format!("{WHOLE} four-with-kickers=yes");
    let with_aces = format!("{WHOLE} three-aces=bomb");
    for (options, hand, play, is_legal) in [
        (WHOLE, "5s 5c 5d 5h 9s", "5s 5c 5d 5h", true),
        (WHOLE, "5s 5c 5d 5h 9s", "9s", true),
        (WHOLE, "5s 5c 5d 5h 9s", "5s 5c", false),
        (WHOLE, "5s 5c 5d 5h 9s", "5s 5c 5d 5h 9s", false),
        (WHOLE, "3s 4s 5s 5c 5d 5h 6s 7s", "3s 4s 5s 6s 7s", false),
        (WHOLE, "5s 5c 5d 5h 8s 8c 8d 9s 9c 9d", "5s 5c 5d 5h 8s 8c 8d 9s 9c 9d", false),
        (WHOLE, "As Ac Ah 9s", "As", true),
        (&with_fours, "5s 5c 5d 5h 7s 8s 9s", "5s 5c 5d 5h 7s 8s", true),
        (&with_fours, "5s 5c 5d 5h 6s 6c 6d", "5s 5c 5d 5h 6s 6c 6d", true),
        (&with_fours, "5s 5c 5d 5h 7s 7c 7d 7h", "5s 5c 5d 5h 7s 7c", false),
        (&with_aces, "As Ac Ah 9s", "As", false),
        (&with_aces, "As Ac Ah 7s 8s 9s", "As Ac Ah 7s 8s", true),
        (&with_aces, "As Ac Ah 7s 7c 7d 9s", "7s 7c 7d As Ac", false),
    ] {
        let judged =
            Ruleset::of(&rules(options)).unwrap().judge(Cards::named(play), Cards::named(hand), None);
        let is_split = matches!(judged, Err(Objection::SplitsBomb(_)));
        assert_eq!((judged.is_ok(), is_split), (is_legal, !is_legal), "{options}: {play}: {judged:?}");
    }
}

#[test]
fn must_beat_takes_the_whole_bomb() {
    let mut deal = Deal::new(WHOLE, &["6s 3s 3c", "8s 8c 8d 8h 4s"]).play("6s");
    assert_eq!(deal.objection("8s"), Objection::SplitsBomb(card("8s")));
    assert_eq!([deal.refusal("8s"), deal.refusal("pass")], [Illegal::NoCombination, Illegal::MustBeat]);
    assert_eq!(deal.timeout(), "8s 8c 8d 8h");
}

#[test]
fn guard_asks_for_the_highest_card_outside_the_bombs() {
    let mut deal = Deal::new(WHOLE, &["4s 9s Ks Kc Kd Kh", "5s"]);
    assert_eq!(deal.refusal("4s"), Illegal::MustPlayHighest(card("9s")));
    assert_eq!(deal.timeout(), "9s");
    // Without must-beat, the guard forces only a single that may be played.
    let free = Deal::new(&format!("{WHOLE} must-beat=no"), &["Ts 3s 3c", "9s Ks Kc Kd Kh", "5s"]);
    assert_eq!(free.play("Ts | pass").turn(), 2);
}

#[test]
fn lead_without_a_legal_single_times_out_with_a_bomb() {
    assert_eq!(Deal::new(WHOLE, &["4s 4c 4d 4h 9s 9c 9d 9h", "5s 6s"]).timeout(), "4s 4c 4d 4h");
    let opening = Deal::new(&format!("{WHOLE} first-lead=opening-card"), &["3s 3c 3d 3h 7s 9s", "5s 6s"]);
    assert_eq!(opening.timeout(), "3s 3c 3d 3h");
}

#[test]
fn one_kicker_is_answered_by_one_kicker() {
    let hands = ["5s 5c 5d 3s 4s 9s", "7s 7c 7d 3c 4c 6c 8s 8c 8d 8h"];
    assert_eq!(Deal::new(PDK, &hands).refusal("5s 5c 5d 3s"), Illegal::NeedsKickers { triples: 1 });
    assert_eq!(Deal::new(ONE_KICKER, &hands).objection("5s 5c 5d"), Objection::NeedsOneOrTwoKickers);
    let one = || Deal::new(ONE_KICKER, &hands).play("5s 5c 5d 3s");
    let table = one().0.table.to_beat().unwrap();
    assert_eq!(one().objection("7s 7c 7d 3c 4c"), Objection::DoesNotBeatOneKicker(table));
    assert_eq!(one().play("7s 7c 7d 3c").0.table.to_beat().unwrap().kind, Kind::Triples(1));
    assert_eq!(one().play("8s 8c 8d 8h").0.table.to_beat().unwrap().kind, Kind::Bomb);
    let mut two = Deal::new(ONE_KICKER, &hands).play("5s 5c 5d 3s 4s");
    assert!(matches!(two.refusal("7s 7c 7d 3c"), Illegal::DoesNotBeat(..)));
}

#[test]
fn airplane_takes_one_kicker_for_every_triple_or_two() {
    let hands = ["3s 3c 3d 4s 4c 4d 5s 5c 5d 6s 6c 6d Ks", "7s 8s"];
    let deal = || Deal::new(ONE_KICKER, &hands);
    assert_eq!(deal().objection("3s 3c 3d 4s 4c 4d 5s 6s Ks"), Objection::NeedsOneOrTwoKickers);
    for (play, triples, top) in
        [("3s 3c 3d 4s 4c 4d 6s Ks", 2, "4d"), ("3s 3c 3d 4s 4c 4d 5s 5c 5d 6s 6c 6d", 3, "6d")]
    {
        let read = deal().play(play).0.table.to_beat().unwrap();
        assert_eq!((read.kind, read.top), (Kind::Triples(triples), card(top)));
    }
}

#[test]
fn last_answer_may_have_fewer_kickers_than_the_table_but_never_more() {
    let lead_only = format!("{ONE_KICKER} short-last-play=lead");
    for (options, lead, last, is_legal) in [
        (ONE_KICKER, "5s 5c 5d 3s", "7s 7c 7d", true),
        (ONE_KICKER, "5s 5c 5d 3s", "7s 7c 7d 3c 4c", false),
        (ONE_KICKER, "5s 5c 5d 3s 4s", "7s 7c 7d 3c", true),
        (&lead_only, "5s 5c 5d 3s 4s", "7s 7c 7d 3c", false),
        (&lead_only, "5s 5c 5d 3s", "7s 7c 7d 3c", true),
    ] {
        let mut deal = Deal::new(options, &["5s 5c 5d 3s 4s 9s", last]).play(lead);
        assert_eq!(deal.attempt(last).is_ok(), is_legal, "{options}: {last} on {lead}");
    }
}

#[test]
fn northern_chops_are_paid_only_with_penalties() {
    let hands = ["2h 9s", "3s 3c 3d 3h 9c", "8s 8c 8d 8h 9h"];
    let moves = "2h | 3s 3c 3d 3h | 8s 8c 8d 8h | pass | pass";
    let paid = Payment { from: Seat(1), to: Seat(2), points: 2 + 4, reason: Reason::Chop };
    assert_eq!(Deal::new(PENALTIES, &hands).play(moves).0.payments, [paid]);
    assert_eq!(Deal::new(&PENALTIES.replace("=on ", "=off "), &hands).play(moves).0.payments, []);
    // Where quads chop nothing, a higher quad is an ordinary answer.
    let plain = Deal::new("tien-len-north penalties=on first-lead=winner", &hands[1..]);
    assert_eq!(plain.play("3s 3c 3d 3h | 8s 8c 8d 8h | pass").0.payments, []);
}

#[test]
fn northern_leftovers_are_twos_and_quads_but_no_pair_runs() {
    let deal = Deal::new(PENALTIES, &["3s", "4s 4c 5s 5c 6s 6c 9s 9c 9d 9h 2d"]).play("3s");
    assert_eq!(deal.result().1, [1 + 4 + 2, -7]);
}

#[test]
fn northern_player_is_frozen_only_with_penalties() {
    let hands = ["As", UNPLAYED_13, "4s 5s"];
    assert_eq!(Deal::new(PENALTIES, &hands).play("As").result(), (vec![1, 3, 2], vec![7, -4 - 2, -1]));
    assert_eq!(Deal::new("tien-len-north first-lead=winner", &hands).play("As").turn(), 1);
}

#[test]
fn feeder_repays_what_the_others_lose_to_the_winner() {
    let hands = ["4s Ks 5c", "9s", "6s 7s 2s", UNPLAYED_13];
    let deal = Deal::new(FEEDING_BY_CARDS, &hands).play("4s | 9s");
    assert_eq!(deal.result().1, [-2 - 4 - 28, 34, 0, 0]);
    assert_eq!(deal.repayments(), [(0, 2, 4), (0, 3, 28)]);
    let unruled = Deal::new("tien-len-south scoring=cards", &hands).play("4s | 9s");
    assert_eq!((unruled.result().1, unruled.repayments()), (vec![-2, 34, -4, -28], vec![]));
}

#[test]
fn feed_is_remembered_while_the_others_play_on_for_places() {
    let deal = Deal::new(FEEDING, &["4s Ks", "9s", "6s 7s"]).play("4s | 9s | pass | Ks");
    assert_eq!((deal.result(), deal.repayments()), ((vec![2, 1, 3], vec![-1, 2, -1]), vec![(0, 2, 1)]));
}

#[test]
fn only_a_feed_that_could_have_been_avoided_is_paid_for() {
    let north = "tien-len-north pay-for-feeding=on first-lead=winner";
    let penalised = format!("{north} out-on-two=penalised");
    for (options, hands, moves, is_paid) in [
        // The highest single; no single that would have stopped it; a chance that was passed up.
        (FEEDING_BY_CARDS, ["4s 8s", "9s", "6s 7s"], "8s | 9s", false),
        (FEEDING_BY_CARDS, ["4s 8s", "9s", "6s 7s"], "4s | 9s", false),
        (
            FEEDING_BY_CARDS,
            ["3c 4s 5s Ks", "9s", "6s 7s"],
            "4s | pass | pass | Ks | pass | pass | 5s | 9s",
            false,
        ),
        // The winner is not the next player.
        (FEEDING_BY_CARDS, ["4s Ks", "6s 7s", "9s"], "4s | pass | 9s", false),
        // An answer feeds as a lead does.
        (FEEDING_BY_CARDS, ["3s 4s 4c", "5s Ks", "9s"], "3s | 5s | 9s", true),
        // In the North, a higher card of another suit stops it too, but a lower one is not asked for.
        (north, ["4s 5c", "9s", "6d 7d"], "4s | 9s | pass | pass | 6d | pass | 7d", true),
        (north, ["4s 3c", "9s", "6d 7d"], "4s | 9s | pass | pass | 6d | pass | 7d", false),
        (&penalised, ["4s 2h", "2s", "6d 7d"], "4s | 2s | pass | 2h", false),
    ] {
        let deal = Deal::new(options, &hands).play(moves);
        assert_eq!(deal.result().1.iter().sum::<i32>(), 0);
        assert_eq!(!deal.repayments().is_empty(), is_paid, "{options}: {hands:?}: {moves}");
    }
}

#[test]
fn neither_bots_nor_timeouts_risk_feeding() {
    let deal = Deal::new(FEEDING_BY_CARDS, &["4s 7c Ks", "9s", "6s 7s 8d Jd"]);
    assert_eq!(deal.timeout(), "Ks");
    for level in Level::ALL {
        let action = Shedding::think_under(&deal.view(), &deal.1, level, &mut Thought::new(1, 1));
        assert_eq!(action.unwrap().to_string(), "Ks", "{level}");
    }
}

/// Each level and the timeout take turns at the seats, so every one of them meets every option.
#[test]
fn seeded_deals_end_sum_to_zero_and_replay() {
    for options in [
        WHOLE,
        ONE_KICKER,
        "pao-de-kuai split-bombs=no one-kicker=yes three-aces=bomb four-with-kickers=yes first-lead=opening-card",
        "pao-de-kuai split-bombs=no one-kicker=yes must-beat=no short-last-play=lead cards=15",
        "tien-len-north penalties=on pay-for-feeding=on quad-chops=two-twos out-on-two=penalised",
        FEEDING,
        FEEDING_BY_CARDS,
    ] {
        let rules = rules(options);
        for number in 0..12 {
            let setup = Setup::first_round(rules.clone(), *rules.game().seats().end());
            let mut state = Shedding::start(&setup, &[number; 32]);
            let mut replay = state.clone();
            while let Some(seat) = state.table.turn {
                let (view, mut thought) = (Shedding::view(&state, Some(seat)), Thought::new(1, 100));
                let action = match Level::ALL.get(usize::from(seat.0 + number) % 4) {
                    Some(&level) => Shedding::think_under(&view, &rules, level, &mut thought),
                    None => Shedding::timeout_under(&view, &rules, &mut thought),
                };
                let applied = Shedding::apply(&mut state, seat, &action.unwrap());
                assert!(applied.is_ok(), "{options}, seed {number}: {applied:?}");
            }
            assert_eq!(state.outcome().scores.iter().sum::<i32>(), 0);
            for &(seat, what) in &state.history {
                Shedding::apply(&mut replay, seat, &Action::of(what.play())).unwrap();
            }
            assert_eq!(replay, state, "{options}, seed {number}");
        }
    }
}
