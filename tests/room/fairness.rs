//! Secrets stay on the host, and a host that cheats with them is caught.

use std::time::Duration;

use parlor_engine::{
    games::{
        GameId::{Battleship, TienLenNorth},
        Seat, View, cards,
    },
    room::{
        Verdict,
        wire::{Evidence, Hello, Reply, RoundChange, RoundUpdate, Update},
    },
};

use crate::party::{HOST, Party, Who, hello, plan};

const BO: Who = 1;

fn cards(party: &Party, who: Who) -> &cards::View {
    let View::Cards(view) = &party.round(who).view else { panic!() };
    view
}

/// Plays a deal in which the host changes its updates to Bo.
fn forged_deal(mut forge: impl FnMut(&mut Update) + 'static) -> Party {
    let mut party = Party::open(&plan(TienLenNorth));
    party.join("Bo");
    party.join("Cy");
    party.forge = Box::new(move |who, reply| {
        if let (BO, Reply::Update(update)) = (who, reply) {
            forge(update);
        }
    });
    party.all_ready();
    party.wait(Duration::from_secs(3));
    party.play_out();
    party
}

fn round(update: &mut Update) -> Option<&mut RoundUpdate> {
    let RoundChange::Changed(round) = &mut update.round else { return None };
    Some(round)
}

fn verdict_on_evidence(forge: fn(&mut Option<Evidence>)) -> Option<Verdict> {
    let party = forged_deal(move |update| {
        if let Some(round) = round(update).filter(|round| round.evidence.is_some()) {
            forge(&mut round.evidence);
        }
    });
    party.round(BO).verdict
}

#[test]
fn honest_deal_is_verified_by_every_player() {
    let party = forged_deal(|_| {});
    assert_eq!([0, 1, 2].map(|who| party.round(who).verdict), [Some(Verdict::Verified); 3]);
}

/// The host picks a deal that it likes, plays it faultlessly, and cannot have committed to it.
#[test]
fn stacked_deck_is_caught() {
    let party = forged_deal(|update| update.call.iter_mut().for_each(|call| call.commitment = [9; 32]));
    assert_eq!(party.round(BO).verdict, Some(Verdict::Failed));
}

#[test]
fn hand_that_is_not_the_dealt_one_is_caught() {
    let party = forged_deal(|update| {
        if let Some(RoundUpdate { view: View::Cards(view), steps: 0, .. }) = round(update) {
            view.hand = view.hand - view.hand.highest().unwrap();
        }
    });
    assert_eq!(party.round(BO).verdict, Some(Verdict::Failed));
}

#[test]
fn false_evidence_fails_and_missing_evidence_is_only_unverified() {
    let failed = Some(Verdict::Failed);
    assert_eq!(
        verdict_on_evidence(|e| _ = e.as_mut().unwrap().makings.values.insert(Seat(1), [0; 32])),
        failed
    );
    assert_eq!(
        verdict_on_evidence(|e| _ = e.as_mut().unwrap().makings.values.insert(Seat(0), [0; 32])),
        failed
    );
    assert_eq!(verdict_on_evidence(|e| _ = e.as_mut().unwrap().steps.pop()), failed);
    assert_eq!(verdict_on_evidence(|e| *e = None), Some(Verdict::Unverified));
}

#[test]
fn guest_that_adds_no_value_does_not_hold_up_the_deal() {
    let party = forged_deal(|update| update.call = None);
    assert_eq!(
        [BO, 2].map(|who| party.round(who).verdict),
        [Some(Verdict::Unverified), Some(Verdict::Verified)]
    );
}

#[test]
fn spectator_sees_no_hand_until_the_deal_ends() {
    let mut party = Party::playing(&plan(TienLenNorth), &["Bo"]);
    let cy = party.greet(&Hello { watch: true, ..hello("Cy") });
    assert!(cards(&party, cy).hand.is_empty() && cards(&party, cy).hands.is_empty());
    party.play_out();
    assert_eq!(cards(&party, cy).hands, [HOST, BO].map(|who| cards(&party, who).hand));
}

#[test]
fn host_that_moves_its_fleet_is_caught() {
    for (moved, verdict) in [(false, Verdict::Verified), (true, Verdict::Failed)] {
        let mut party = Party::playing(&plan(Battleship), &["Bo"]);
        // It shows the hash of one fleet, and answers for another.
        party.forge = Box::new(move |_, reply| {
            if let Reply::Update(update) = reply
                && let Some(RoundUpdate { view: View::Battleship(view), steps: 1, .. }) =
                    round(update).filter(|_| moved)
            {
                view.waters[0].seal = Some([1; 32]);
            }
        });
        party.play_out();
        assert_eq!(party.round(BO).verdict, Some(verdict));
    }
}
