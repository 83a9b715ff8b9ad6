//! Whole rounds and a whole tournament, played through the page.

use std::time::Duration;

use iced::futures::future::join_all;
use parlor_engine::{
    games::{
        GameId::{self, Battleship, Gomoku, PaoDeKuai, TienLenNorth, TienLenSouth, Tron},
        RuleSpec, Rules,
    },
    room::{LineKind, wire::Request},
    text::Title,
    tournament::{Order, Programme},
};
use serde_json::Value;
use tokio::time::sleep;

use super::{
    browser::{Browser, list, offered, table, touch},
    host::{Host, TITLE, policy},
    player::has_result,
};

/// As few sets of rules as have every value of every option between them. Timers stay off, so that nothing is
/// played for the phone, and rides are short.
fn variants(game: GameId) -> Vec<Rules> {
    let is_varied = |spec: &&RuleSpec| !["timer", "clock", "speed", "target"].contains(&spec.key);
    let specs = || game.rule_specs().iter().filter(is_varied);
    let variant = |number: usize| {
        let quick = if game == Tron { vec![("speed", "20"), ("target", "1")] } else { Vec::new() };
        specs().fold(Rules::new(game, quick).unwrap(), |rules, spec| {
            let value = spec.values[(number + 1) % spec.values.len()];
            // A few values do not go with another option's.
            rules.clone().with(spec.key, value).unwrap_or(rules)
        })
    };
    (0..specs().map(|spec| spec.values.len()).max().unwrap()).map(variant).collect()
}

/// Returns the host, since to stop it would hold up the other rounds on this thread.
async fn play_round(rules: Rules) -> Host {
    let host = Host::with_bots(&rules, 1).await;
    host.stand().await;
    let mut bo = Browser::enter(&host, 1, "Bo").await;
    host.request(Request::Ready(true));
    let what = format!("a result under {rules:?}");
    let state = bo.play_until(&what, has_result).await;

    let room =
        host.room_when(|room| room.round.as_ref().is_some_and(|round| round.outcome().is_some())).await;
    let round = room.round.as_ref().unwrap();
    let phone = room.lobby.seated().find(|player| player.is_on_phone()).unwrap();
    let place = round.outcome().unwrap().places[round.info.seat_of(phone.id).unwrap().index()];
    let own = list(&state["page"]["result"]["people"]).iter().find(|person| person["isYou"] == true);
    assert_eq!(own.unwrap()["place"], place, "{what}");

    // A ride does not wait for its rider, and a Southern deal can be won before any move.
    if rules.game() != Tron && !(rules.game() == TienLenSouth && rules.get("instant-wins") == "on") {
        let is_own = |kind: &LineKind| matches!(kind, LineKind::Moved { name, .. } if *name == phone.name);
        assert!(room.log.iter().any(|line| is_own(&line.kind)), "{what}");
    }
    host
}

async fn play_every_variant(games: &[GameId]) {
    join_all(games.iter().copied().flat_map(variants).map(play_round)).await;
}

#[tokio::test]
async fn phone_finishes_a_round_of_every_variant_of_the_card_games() {
    play_every_variant(&[TienLenNorth, TienLenSouth, PaoDeKuai]).await;
}

#[tokio::test]
async fn phone_finishes_a_round_of_every_variant_of_the_other_games() {
    play_every_variant(&[Gomoku, Battleship, Tron]).await;
}

#[tokio::test]
async fn swipe_turns_the_rider() {
    let host = Host::with_bots(&Rules::new(Tron, [("speed", "4")]).unwrap(), 0).await;
    let mut bo = Browser::enter(&host, 1, "Bo").await;
    host.deal().await;
    let riding = bo.until("the ride", |state| table(state)["board"]["isMoving"] == true).await;
    let heading = |state: &Value| table(state)["board"]["riders"][1]["heading"].clone();
    assert_ne!(heading(&riding), "n");
    bo.send(touch(&riding, "steer n")).await;
    bo.until("the turn", |state| heading(state) == "n").await;
}

#[tokio::test]
async fn gomoku_hint_aims_a_stone_that_can_be_placed() {
    let host = Host::with_bots(&Rules::standard(Gomoku), 1).await;
    host.stand().await;
    let mut bo = Browser::enter(&host, 1, "Bo").await;
    host.deal().await;
    let before = bo.until("a hint on offer", |state| offered(state).contains(&"hint")).await;
    assert!(!offered(&before).contains(&"place"));
    bo.press("hint").await;
    bo.until("the hint", |state| offered(state).contains(&"place")).await;
    bo.press("place").await;
    bo.until("the stone", |state| table(state)["position"] != table(&before)["position"]).await;
}

#[tokio::test]
async fn two_phones_play_a_tournament_to_its_podium_while_a_third_follows_it() {
    let mut programme = Programme::new(Title::new(TITLE), [Gomoku, PaoDeKuai].map(Rules::standard).into());
    programme.policy = policy();
    let mut host = Host::of_tournament(&programme).await;
    let (mut bo, mut cy) = (Browser::enter(&host, 1, "Bo").await, Browser::enter(&host, 2, "Cy").await);
    let mut watcher = Browser::watch(&host, 3, "Di").await;

    let has_podium = |state: &Value| !list(&state["page"]["headline"]["podium"]).is_empty();
    let cut_breaks_short = async {
        host.handle().order(Order::Start);
        while !host.hall().tournament.is_over() {
            if host.hall().tournament.is_between_stages() {
                host.handle().order(Order::Start);
            }
            sleep(Duration::from_millis(200)).await;
        }
    };
    let (of_bo, of_cy, of_watcher, ()) = tokio::join!(
        bo.play_until("the podium", has_podium),
        cy.play_until("the podium", has_podium),
        watcher.until("the podium", has_podium),
        cut_breaks_short,
    );

    let tournament = host.hall().tournament;
    let results: Vec<_> = tournament.stages().iter().map(|stage| stage.tables[0].result.as_ref()).collect();
    assert!(results.len() == 2 && results.iter().all(|result| result.unwrap().forfeits.is_empty()));
    let ranked: Vec<_> =
        tournament.standings().iter().map(|line| tournament.name_of(line.entrant).to_string()).collect();
    host.quit();
    // The podium stays when the organiser has gone home.
    for state in [of_bo, of_cy, of_watcher, bo.until_closed().await] {
        let podium = list(&state["page"]["headline"]["podium"]).iter();
        assert_eq!(Vec::from_iter(podium.filter_map(|person| person["name"].as_str())), ranked);
    }
}
