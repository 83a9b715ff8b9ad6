//! While a round runs, no page is sent what its player may not know.

use std::collections::BTreeSet;

use parlor_engine::{
    games::{
        GameId::{Battleship, PaoDeKuai, TienLenNorth, TienLenSouth},
        Level, Rules, Thought, View,
    },
    room::wire::Request,
};
use serde_json::{Value, json};

use super::{
    browser::{Browser, PANELS, list, table},
    host::Host,
    player::has_result,
};

fn turn(state: &Value) -> u64 {
    table(state)["position"]["turn"].as_u64().unwrap_or(0)
}

/// The names of its cards.
pub(super) fn hand(state: &Value) -> Vec<String> {
    list(&table(state)["board"]["hand"]).iter().map(|card| card["name"].as_str().unwrap().into()).collect()
}

/// How a page's data, a screen reader and the log each name a card such as `Ts`.
fn spellings(card: &str) -> [String; 3] {
    let rank = card[..1].replace('T', "10");
    let suits = [("spades", '♠'), ("clubs", '♣'), ("diamonds", '♦'), ("hearts", '♥')];
    let (suit, sign) = suits.into_iter().find(|(suit, _)| suit.starts_with(&card[1..])).unwrap();
    [format!("\"{card}\""), format!("{rank} of {suit}"), format!("{rank}{sign}")]
}

async fn open_every_panel(browser: &mut Browser) {
    // The rules have cards as examples, which are the same for every deal.
    for panel in PANELS.into_iter().filter(|&panel| panel != "rules") {
        browser.look(panel).await;
    }
}

async fn check_cards(rules: Rules) {
    /// One for each seat, so that nobody is out yet.
    const MOVES: u32 = 3;

    let host = Host::with_bots(&rules, 0).await;
    let (mut bo, mut cy) = (Browser::enter(&host, 1, "Bo").await, Browser::enter(&host, 2, "Cy").await);
    let mut watcher = Browser::watch(&host, 3, "Di").await;
    let last = host.deal().await.round.unwrap().turn + MOVES;
    let is_far_enough = |state: &Value| turn(state) >= last.into();
    let play_for_host = async {
        let room = host.room_when(|room| room.playing().is_some_and(|round| round.is_my_turn())).await;
        let round = room.playing().unwrap();
        let action = round.view.think_under(&rules, Level::Easy, &mut Thought::new(1, 1)).unwrap();
        host.request(round.request(action).unwrap());
    };
    let (of_bo, of_cy, _, ()) = tokio::join!(
        bo.play_until("some moves", is_far_enough),
        cy.play_until("some moves", is_far_enough),
        watcher.until("some moves", is_far_enough),
        play_for_host,
    );
    let room = host.room_when(|room| room.playing().is_some_and(|round| round.turn >= last)).await;
    let View::Cards(view) = &room.playing().unwrap().view else { panic!("no cards") };
    let hands = [hand(&of_bo), hand(&of_cy), view.hand.iter().map(|card| card.to_string()).collect()];
    assert!(hands.iter().all(|hand| !hand.is_empty()));

    for (browser, own) in [(&mut bo, Some(0)), (&mut cy, Some(1)), (&mut watcher, None)] {
        open_every_panel(browser).await;
        let sent = browser.seen().messages.concat();
        for (holder, hand) in hands.iter().enumerate() {
            for card in hand {
                let found = spellings(card).map(|spelling| sent.contains(&spelling));
                let is_right = if own == Some(holder) { found[0] && found[1] } else { found == [false; 3] };
                assert!(is_right, "{}: {own:?} and {card} of {holder}: {found:?}", rules.game());
            }
        }
    }
}

#[tokio::test]
async fn phone_is_sent_no_card_of_another_s_hand() {
    let south = Rules::new(TienLenSouth, [("instant-wins", "off"), ("card-counter", "on")]).unwrap();
    // Or a page would make a forced play by itself, after the hands have been noted.
    let pao_de_kuai = Rules::new(PaoDeKuai, [("must-beat", "no")]).unwrap();
    tokio::join!(check_cards(Rules::standard(TienLenNorth)), check_cards(south), check_cards(pao_de_kuai));
}

/// Whether it shows any ship that has not been sunk, as a hull or in a cell.
fn shows_ships(sea: &Value) -> bool {
    let is_marked = |thing: &Value, mark: &str| list(&thing["marks"]).contains(&json!(mark));
    let mut cells = sea["grid"]["cells"].as_object().into_iter().flat_map(|cells| cells.values());
    list(&sea["hulls"]).iter().any(|hull| !is_marked(hull, "wreck"))
        || cells.any(|cell| is_marked(cell, "ship") && !is_marked(cell, "sunk"))
}

fn seas(state: &Value) -> &[Value] {
    list(&table(state)["board"]["seas"])
}

#[tokio::test]
async fn phone_is_sent_no_ship_of_another_s_fleet_until_the_round_is_over() {
    let host = Host::of(Battleship).await;
    let (mut bo, mut watcher) = (Browser::enter(&host, 1, "Bo").await, Browser::watch(&host, 2, "Di").await);
    host.deal().await;
    host.request(Request::AutoPlay(true));
    let is_far_enough = |state: &Value| turn(state) >= 10;
    bo.play_until("some shots", is_far_enough).await;
    watcher.until("some shots", is_far_enough).await;
    open_every_panel(&mut bo).await;
    open_every_panel(&mut watcher).await;

    assert!(!watcher.states().iter().flat_map(seas).any(shows_ships));
    let states = bo.states();
    let places = |sea: &Value| {
        let place = |hull: &Value| json!([hull["column"], hull["row"], hull["length"]]).to_string();
        list(&sea["hulls"]).iter().map(place).collect::<BTreeSet<_>>()
    };
    let placed = states.iter().flat_map(seas).rfind(|sea| sea["use"] == "place").map(places).unwrap();
    for state in &states {
        if let [target, own] = seas(state) {
            assert!(!shows_ships(target), "{target}");
            assert!(!shows_ships(own) || places(own) == placed, "{own}");
        }
    }
    assert!(shows_ships(&seas(&bo.state())[1]));

    bo.look("menu").await;
    bo.press("resign").await;
    bo.press("yes").await;
    for browser in [&mut bo, &mut watcher] {
        assert!(seas(&browser.until("a result", has_result).await).iter().all(shows_ships));
    }
}
