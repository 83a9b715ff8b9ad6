use super::*;

#[test]
fn bad_plays_are_refused_with_their_reasons() {
    let mut deal = Deal::new(SOUTH, &["3s 3c 9h", "4s 5s"]);
    assert_eq!(deal.refusal("4s"), Illegal::NotInHand(card("4s")));
    assert_eq!(deal.refusal("3s 3s"), Illegal::Repeated(card("3s")));
    assert_eq!(deal.refusal(""), Illegal::NoCards);
    assert_eq!(deal.refusal("pass"), Illegal::MustLead);
    assert_eq!(deal.refusal("3s 9h"), Illegal::NoCombination);
    assert_eq!(deal.0.act(Seat(1), None), Err(Illegal::NotYourTurn));
}

#[test]
fn first_lead_follows_the_ruleset() {
    for (options, winner, leader, must_open) in [
        (NORTH, Some(0), 1, true),
        ("tien-len-north first-lead=winner", Some(0), 0, false),
        ("tien-len-north first-lead=winner", None, 1, true),
        (SOUTH, Some(0), 0, false),
        (SOUTH, None, 1, true),
        (PDK, Some(0), 0, false),
        (PDK, None, 1, false),
        ("pao-de-kuai first-lead=opening-card", Some(0), 1, true),
    ] {
        let mut deal = Deal::after(winner.map(Seat), options, &["4h 9s", "4c 5d 9h"]);
        assert_eq!(deal.turn(), leader, "{options}");
        let expected = if must_open { Err(Illegal::MustInclude(card("4c"))) } else { Ok(()) };
        assert_eq!(deal.attempt(["9s", "9h"][usize::from(leader)]), expected, "{options}");
    }
}

#[test]
fn pass_locks_a_player_out_in_tien_len_until_the_trick_ends() {
    let deal = Deal::new(SOUTH, &["3s 6s 9s", "4s As", "5s 7s 8s"]).play("3s | pass | 5s | 6s");
    assert_eq!(deal.turn(), 2);
    let deal = deal.play("pass");
    assert_eq!((deal.turn(), deal.0.table.to_beat(), deal.0.table.last_trick.len()), (0, None, 3));
    assert!(deal.0.table.players.iter().all(|player| !player.passed));
}

#[test]
fn last_play_may_be_beaten_and_otherwise_the_next_seat_leads() {
    let hands = ["9s", "4s 5s", "6s Ks"];
    assert_eq!(Deal::new(SOUTH, &hands).play("9s | pass | pass").turn(), 1);
    // Seat 1 stays locked, so the king takes the trick at once.
    assert_eq!(Deal::new(SOUTH, &hands).play("9s | pass | Ks").turn(), 2);
}

#[test]
fn four_pairs_chop_after_a_pass() {
    let hands = ["3h 4h Ah", "5s 5c 6s 6c 7s 7c 8s 8c 2h", "2s 9s"];
    let mut deal = Deal::new(SOUTH, &hands).play("3h | pass | 2s | pass");
    assert_eq!((deal.turn(), deal.refusal("2h")), (1, Illegal::Locked));
    assert_eq!(deal.refusal("5s 5c 6s 6c 7s 7c"), Illegal::Locked);
    assert!(!deal.play("5s 5c 6s 6c 7s 7c 8s 8c").0.table.players[1].passed);
    assert_eq!(
        Deal::new("tien-len-south chop-after-pass=no", &hands).play("3h | pass | 2s | pass").turn(),
        2
    );
    // Whatever the eight cards are; but not with seven.
    for (hand, turn) in [("3s 4s 5s 6s 7s 8s Ts Js", 1), ("3s 4s 5s 6s 7s 8s Ts", 2)] {
        assert_eq!(Deal::new(SOUTH, &[hands[0], hand, hands[2]]).play("3h | pass | 2s | pass").turn(), turn);
    }
}

#[test]
fn pao_de_kuai_makes_a_player_beat_even_with_a_bomb() {
    let hands = ["Qs Qc 3s 4s", "8s 8c 8d 8h Ts"];
    assert_eq!(Deal::new(PDK, &hands).play("Qs Qc").refusal("pass"), Illegal::MustBeat);
    assert_eq!(Deal::new("pao-de-kuai must-beat=no", &hands).play("Qs Qc | pass").turn(), 0);
}

#[test]
fn pass_locks_nobody_in_pao_de_kuai() {
    let deal = Deal::new("pao-de-kuai must-beat=no", &["3s 6s 9s 9c", "4s As 4c", "5s 7s 8s"])
        .play("3s | pass | 5s | pass");
    assert_eq!(deal.play("As | pass | pass").turn(), 1);
}

#[test]
fn guard_binds_only_the_player_before_the_last_card() {
    let mut deal = Deal::new(PDK, &["4s 4c Ks", "5s", "6s 7s"]);
    assert_eq!(deal.refusal("4s"), Illegal::MustPlayHighest(card("Ks")));
    deal.play("4s 4c");
    Deal::new(PDK, &["4s 4c Ks", "6s 7s", "5s"]).play("4s");
    let mut free = Deal::new("pao-de-kuai must-beat=no", &["4s 4c 3s", "6s Ks", "5s"]).play("4s");
    assert_eq!(
        [free.refusal("pass"), free.refusal("6s")],
        [Illegal::MustBeat, Illegal::MustPlayHighest(card("Ks"))]
    );
}

#[test]
fn timeouts_follow_the_ruleset() {
    for (options, hands, before, expected) in [
        (SOUTH, ["3s 3c 4s", "9s Ts"], None, "3s"),
        (SOUTH, ["3s 3c 4s", "9s Ts"], Some("3s"), "pass"),
        (PDK, ["3s 3c 3d 4s", "9s Ts"], None, "3s 3c 3d 4s"),
        (PDK, ["3s 5c 9d", "9s"], None, "9d"),
        (PDK, ["3s 3c 3d 4s 5s 6s", "4c 6c 7s 7c 7d 7h Ks"], Some("3s 3c 3d 4s 5s"), "4c 6c 7s 7c 7d"),
        (PDK, ["Ks Kc 3s 4s", "7s 7c 7d 7h 8s"], Some("Ks Kc"), "7s 7c 7d 7h"),
    ] {
        let deal = before.into_iter().fold(Deal::new(options, &hands), Deal::play);
        assert_eq!(deal.timeout(), expected);
    }
}

#[test]
fn resigning_on_the_lead_hands_it_on() {
    let mut deal = Deal::after(None, NORTH, &["3s 4s", "5s 6s", "7s 8s"]);
    assert!(deal.0.resign(Seat(0)) && !deal.0.resign(Seat(0)));
    assert_eq!(deal.play("6s | 7s | pass | 8s").result(), (vec![3, 2, 1], vec![-2, 0, 2]));
}

#[test]
fn shuffle_is_the_one_in_the_protocol() {
    let state = Shedding::start(&Setup::first_round(rules(NORTH), 2), &[0; 32]);
    assert_eq!(state.hands[0], Cards::named("3c 4c 4h 6s 6h 8h 9c Td Js Jc Qd Ah 2h"));
}

#[test]
fn cards_are_conserved() {
    for mut deal in Deal::seeded(240) {
        let dealt = deal.0.hands.iter().fold(Cards::NONE, |all, &hand| all | hand);
        assert_eq!(dealt.len(), deal.0.hands.len() as u8 * deal.0.table.house.hand_size());
        while !deal.is_over() {
            let places = || deal.0.hands.iter().chain([&deal.0.table.played]);
            assert_eq!(places().fold(Cards::NONE, |all, &cards| all | cards), dealt);
            assert_eq!(places().map(|cards| cards.len()).sum::<u8>(), dealt.len());
            deal.make(&deal.choice(Level::Easy, 0, 1));
        }
        assert_eq!(deal.result().1.iter().sum::<i32>(), 0);
    }
}
