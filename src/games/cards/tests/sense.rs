//! What no bot does, at any level. Each kind of folly has its known cases, and a search of seeded deals
//! that judges by the rules themselves.

use super::*;

const PENALISED: &str = "tien-len-north out-on-two=penalised first-lead=winner";
const SEEDS: u64 = 4;
const WORK: u64 = 1_500;

fn assert_every_bot(deal: &Deal, is_right: impl Fn(&str) -> bool) {
    for level in Level::ALL {
        for seed in 0..SEEDS {
            let action = deal.choice(level, seed, WORK).to_string();
            assert!(is_right(&action), "{level}, seed {seed}: {action} in {:?}", deal.view());
        }
    }
}

/// Asks each of `levels` in each seeded position that `applies` picks, of which there must be `fewest`.
fn search(
    levels: &[Level],
    fewest: usize,
    applies: impl Fn(&Deal) -> bool,
    is_right: impl Fn(&Deal, &Action) -> bool,
) {
    static POSITIONS: std::sync::LazyLock<Vec<Deal>> = std::sync::LazyLock::new(|| Deal::positions(255));
    let found: Vec<&Deal> = POSITIONS.iter().filter(|deal| applies(deal)).collect();
    assert!(found.len() >= fewest, "only {} positions", found.len());
    for (seed, deal) in (0..).zip(found.iter().step_by(found.len() / fewest)) {
        for &level in levels {
            let action = deal.choice(level, seed, WORK / 3);
            assert!(is_right(deal, &action), "{level}, seed {seed}: {action} in {deal:?}");
        }
    }
}

fn is_paid(deal: &Deal, action: &Action) -> bool {
    let next = deal.with(action);
    let mut payments = next.0.payments[deal.0.payments.len()..].to_vec();
    payments.extend(next.view().under(&next.1).stakes());
    let is_ours =
        |paid: &Payment| paid.to.0 == deal.turn() && matches!(paid.reason, Reason::Chop | Reason::Bomb);
    *action != Action::Pass && payments.iter().any(is_ours)
}

/// Whether the seat is left with only 2s, or has gone out on one, where that is penalised.
fn strands(deal: &Deal, action: &Action) -> bool {
    let (seat, next) = (Seat(deal.turn()), deal.with(action).0);
    let went_out = matches!(next.table.player(seat).standing, Standing::Out(_));
    deal.0.table.out_on_two_penalised && Cards::TWOS.contains(next.hand(seat)) && !went_out
}

/// Whether the action lets a rival with one card lead, once everyone else has passed too.
fn hands_over_lead(deal: &Deal, action: &Action) -> bool {
    let mut next = deal.with(action);
    while !next.is_over() && next.0.table.to_beat().is_some() {
        if next.attempt("pass").is_err() {
            return false;
        }
    }
    !next.is_over() && next.turn() != deal.turn() && next.view().hand.len() == 1
}

/// With how many of the unseen cards the very next player could go out after the action.
fn chances(deal: &Deal, action: &Action) -> usize {
    let (view, next) = (deal.view(), deal.with(action).0);
    let is_last_card = |&seat: &Seat| seat.0 != deal.turn() && next.hand(seat).len() == 1;
    let Some(rival) = next.table.turn.filter(is_last_card) else { return 0 };
    let goes_out = |&card: &Card| {
        let mut state = next.clone();
        state.hands[rival.index()] = card.into();
        state.act(rival, Some(card.into())).is_ok()
    };
    (view.table.house.deck() - view.table.played - view.hand).iter().filter(goes_out).count()
}

#[test]
fn bomb_that_surely_wins_is_not_split() {
    let deal = Deal::new(PDK, &["Ks Kc Kd Kh As Ac", "3s 4c 4d 7h 9s Jc", "5s 5c 6d 8h Ts Qc"]);
    assert_every_bot(&deal, |action| action == "Ks Kc Kd Kh" || action == "As Ac");
    for level in Level::ALL {
        let mut deal = deal.clone();
        while !deal.is_over() {
            deal.make(&deal.choice(level, 1, WORK));
        }
        assert_eq!(deal.result().1[0], 20 + 6 + 6, "{level}");
    }
}

#[test]
fn easy_and_normal_split_a_bomb_only_to_go_out_or_by_force() {
    let splits = |deal: &Deal, action: &Action| {
        let (before, after) = (deal.view().hand, deal.with(action).0.hand(Seat(deal.turn())));
        after.ranks_with(4) != before.ranks_with(4) && !is_paid(deal, action)
    };
    let applies = |deal: &Deal| {
        let view = deal.view();
        !view.table.house.is_tien_len()
            && view.hand.len() > 8
            && !view.hand.ranks_with(4).is_empty()
            && deal.legal().iter().any(|action| is_paid(deal, action))
    };
    search(&[Level::Easy, Level::Normal], 25, applies, |deal, action| !splits(deal, action));
}

#[test]
fn red_two_is_chopped() {
    let deal = Deal::new(SOUTH, &["2d 4s 5c 9h Qs Kc", "7s 7c 7d 7h 8d Jd Ad 2h"]).play("2d");
    assert_every_bot(&deal, |action| action == "7s 7c 7d 7h");
}

#[test]
fn nobody_passes_on_a_paid_chop() {
    let applies = |deal: &Deal| {
        deal.0.table.house.is_tien_len()
            && deal.0.table.to_beat().is_some_and(|table| deal.0.table.house.can_be_chopped(table))
            && deal.legal().iter().any(|action| is_paid(deal, action) && !strands(deal, action))
    };
    search(&Level::ALL, 4, applies, |_, action| *action != Action::Pass);
    search(&[Level::Easy, Level::Normal], 4, applies, is_paid);
}

#[test]
fn unplayed_hand_answers_a_low_single() {
    let unplayed = "3d 3h 4h 5c 6c 7s 7c 8s 9s Qd Qh Kc 2d";
    for leader in ["5s 6d 7d 8d", "5s 3s 4s 4c 6d 7d 8d 9d Td Js Jc As Ah"] {
        assert_every_bot(&Deal::new(SOUTH, &[leader, unplayed]).play("5s"), |action| action != "pass");
    }
}

#[test]
fn nobody_risks_freezing_to_keep_low_cards() {
    let applies = |deal: &Deal| {
        let (view, house) = (deal.view(), deal.0.table.house);
        let is_cheap = |play: &Play| !play.top.is_two() && house.power(*play) == 0;
        view.hand.len() == house.hand_size()
            && (deal.0.ruleset().has_penalties() || !house.is_tien_len())
            && view.under(&deal.1).judge_pass().is_ok()
            && view.under(&deal.1).plays().iter().any(is_cheap)
    };
    search(&Level::ALL, 60, applies, |_, action| *action != Action::Pass);
}

#[test]
fn last_card_is_not_waved_through_to_keep_twos() {
    let deal = Deal::new(PENALISED, &["Qh 5s", "8h 9c Td Jh 2s 2d 2h"]).play("Qh");
    assert_every_bot(&deal, |action| ["2s", "2d", "2h"].contains(&action));
}

#[test]
fn nobody_hands_the_lead_to_a_last_card() {
    let applies = |deal: &Deal| {
        deal.0.table.players.iter().any(|player| player.cards == 1)
            && deal.legal().contains(&Action::Pass)
            && hands_over_lead(deal, &Action::Pass)
            && deal.legal().iter().any(|action| *action != Action::Pass && !strands(deal, action))
    };
    search(&Level::ALL, 60, applies, |_, action| *action != Action::Pass);
}

#[test]
fn low_single_is_not_led_into_a_last_card() {
    assert_every_bot(&Deal::new(SOUTH, &["3s 7c Kd", "9s"]), |action| action == "Kd");
    assert_every_bot(&Deal::new(SOUTH, &["3s 7c 7d Kd", "9s", "4s 5s 8h"]), |action| action == "7c 7d");
    // In the North the ace of a suit is safer than a higher suit's queen.
    let north = Deal::new("tien-len-north first-lead=winner", &["3s As Qh", "9s"]);
    assert_every_bot(&north, |action| action == "As");
}

#[test]
fn last_card_that_has_passed_on_a_single_is_no_threat_to_a_higher_one() {
    let deal = Deal::new(SOUTH, &["6s 8c Td 2h", "4s", "3c 5c 5d"]).play("6s | pass | pass");
    let view = deal.view();
    let sense = bot::sense::Sense::sift(
        deal.0.turn_of(Seat(0)),
        &view.history,
        bot::sense::legal(deal.0.turn_of(Seat(0))),
    );
    assert_eq!(sense.sound.len(), 3);
}

#[test]
fn nobody_gives_a_last_card_more_chances_than_they_must() {
    let fewest = |deal: &Deal| {
        deal.legal().iter().filter(|action| !strands(deal, action)).map(|action| chances(deal, action)).min()
    };
    let applies = |deal: &Deal| {
        let (table, seat) = (&deal.0.table, Seat(deal.turn()));
        let Some(next) = table.next_playing(seat).filter(|&next| table.player(next).cards == 1) else {
            return false;
        };
        // A pass with one card shows what that card is not, which this test does not follow.
        let latest = deal.0.history.iter().rev().find(|&&(mover, _)| mover == next);
        // In the North, the single that cannot be made to pay is not always the safest.
        let may_pay = deal.0.later.pays_for_feeding && matches!(table.house, House::North(_));
        latest.is_some_and(|&(_, what)| what != Move::Pass)
            && !may_pay
            && fewest(deal)
                .is_some_and(|fewest| deal.legal().iter().any(|other| chances(deal, other) > fewest))
    };
    search(&Level::ALL, 60, applies, |deal, action| Some(chances(deal, action)) == fewest(deal));
}

#[test]
fn penalised_two_is_played_before_the_last_other_card() {
    assert_every_bot(&Deal::new(PENALISED, &["7h 2d", "4s 9c Jd"]), |action| action == "2d");
}

#[test]
fn nobody_strands_their_twos() {
    let applies = |deal: &Deal| {
        deal.0.table.out_on_two_penalised
            && deal.legal().iter().any(|action| strands(deal, action))
            && deal.legal().iter().any(|action| !strands(deal, action))
    };
    search(&Level::ALL, 8, applies, |deal, action| !strands(deal, action));
}
