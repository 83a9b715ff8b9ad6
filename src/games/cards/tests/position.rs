//! What a screen asks of a view.

use parlor_net::frame;

use super::*;

fn texts(sets: impl IntoIterator<Item = Cards>) -> Vec<String> {
    sets.into_iter().map(|cards| cards.to_string()).collect()
}

fn cards_of(plays: Vec<Play>) -> Vec<String> {
    texts(plays.into_iter().map(|play| play.cards))
}

#[test]
fn hints_keep_only_the_best_of_suit_twins() {
    let deal = Deal::new(SOUTH, &["6h 3s 4s", "7s 7c 7d Ks Kh"]).play("6h");
    let view = deal.view();
    assert_eq!(cards_of(view.under(&deal.1).plays()), ["7s", "7c", "7d", "Ks", "Kh"]);
    let mut hints = cards_of(view.under(&deal.1).hints());
    hints.sort();
    assert_eq!(hints, ["7s", "Ks"]);
    // The red 9 is the better twin, since the black one has a pair to keep.
    let north = Deal::new("tien-len-north first-lead=winner", &["9s 9c 9h", "3s 4s"]);
    assert_eq!(
        cards_of(north.view().hints()).iter().filter(|hint| hint.len() == 2).collect::<Vec<_>>(),
        ["9h"]
    );
}

#[test]
fn leads_and_groups_do_not_wait_for_the_turn() {
    let deal = Deal::new(SOUTH, &["Ah Ad", "3s 4c 5d 9s 9h 2s"]);
    let view = Shedding::view(&deal.0, Some(Seat(1)));
    let position = view.under(&deal.1);
    assert_eq!((position.plays(), position.hints()), (vec![], vec![]));
    assert_eq!(position.judge_pass(), Err(Illegal::NotYourTurn.into()));
    assert_eq!(position.leads().len(), 6 + 2);
    assert_eq!(texts(position.groups()), ["3s 4c 5d", "9s 9h", "2s"]);
}

#[test]
fn pass_locks_the_viewer_in_tien_len_alone() {
    for (options, is_locked) in [(SOUTH, true), ("pao-de-kuai must-beat=no", false)] {
        let deal = Deal::new(options, &["3s 6s", "4s As", "5s 7s"]).play("3s | pass");
        let locks = [0, 1].map(|seat| Shedding::view(&deal.0, Some(Seat(seat))).under(&deal.1).is_locked());
        assert_eq!(locks, [false, is_locked]);
    }
}

#[test]
fn stakes_are_what_the_trick_then_pays() {
    let north = "tien-len-north first-lead=winner quad-chops=one-two";
    let paying_north = format!("{north} penalties=on");
    for (options, is_chop, points) in [
        (SOUTH, true, vec![1]),
        (north, true, vec![]),
        (&paying_north, true, vec![1]),
        (PDK, false, vec![10]),
    ] {
        let deal = Deal::new(options, &["2s 3s 4s", "8s 8c 8d 8h 9h 5s"]).play("2s | 8s 8c 8d 8h");
        let view = deal.view();
        let position = view.under(&deal.1);
        assert_eq!(position.is_chop(view.table.trick[0].1, view.table.trick[1].1), is_chop, "{options}");
        assert_eq!(position.stakes().iter().map(|stake| stake.points).collect::<Vec<_>>(), points);
        assert_eq!(position.stakes(), deal.play("pass").0.payments, "{options}");
    }
    let over = Deal::new(PDK, &["8s 8c 8d 8h", "3s 4s"]).play("8s 8c 8d 8h");
    assert_eq!(over.view().under(&over.1).stakes(), []);
}

#[test]
fn damaged_views_that_pass_as_sound_are_answered_and_grouped_whole() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut passed = 0;
    for options in [
        "tien-len-north penalties=on pay-for-feeding=on quad-chops=two-twos",
        "tien-len-south pay-for-feeding=on instant-wins=off",
        "pao-de-kuai split-bombs=no one-kicker=yes three-aces=bomb four-with-kickers=yes",
    ] {
        let rules = rules(options);
        let mut state = Shedding::start(&Setup::first_round(rules.clone(), 3), &[7; 32]);
        while let Some(seat) = state.table.turn {
            let honest = Shedding::view(&state, Some(seat));
            for _ in 0..20 {
                let mut bytes = frame::encode(&honest);
                let at = rng.random_range(0..bytes.len());
                bytes[at] = [0, 1, 2, 3, rng.random()][rng.random_range(0..5)];
                let Some(view) = frame::decode(&bytes).ok().filter(|view| Shedding::is_sound(view, 3)) else {
                    continue;
                };
                let position = view.under(&rules);
                let groups = position.groups();
                assert_eq!(groups.iter().fold(Cards::NONE, |all, &group| all | group), view.hand);
                assert_eq!(groups.iter().map(|group| group.len()).sum::<u8>(), view.hand.len());
                assert!(position.hints().iter().all(|hint| position.judge(hint.cards) == Ok(*hint)));
                assert_eq!(position.leads().is_empty(), view.hand.is_empty());
                assert_eq!(position.charges().len(), view.payments.len());
                assert!(position.stakes().iter().all(|stake| stake.from.0 < 3 && stake.to.0 < 3));
                passed += 1;
            }
            let action = Shedding::think_under(&honest, &rules, Level::Easy, &mut Thought::new(1, 1));
            Shedding::apply(&mut state, seat, &action.unwrap()).unwrap();
        }
    }
    assert!(passed > 500, "{passed}");
}

#[test]
fn short_straight_has_its_own_reason_at_the_table_and_release_1_s_from_a_host() {
    let mut deal = Deal::new(PDK, &["3s 4s 5s 6s 9s", "7s 8s"]);
    assert_eq!(deal.objection("3s 4s 5s 6s"), Objection::ShortStraight);
    assert_eq!(deal.refusal("3s 4s 5s 6s"), Illegal::NoCombination);
}
