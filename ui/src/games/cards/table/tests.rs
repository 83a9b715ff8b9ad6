use iced::Point;
use parlor_engine::{
    games::{
        GameId, Rules, State,
        cards::{Card, Cards, Cause, Why},
    },
    node::Setting,
};
use serde_json::{Value, json};

use super::{counter::Counter, *};
use crate::{
    games::{
        cards::{
            card::Face,
            moments::{self, Kind, Transfer},
        },
        sitting::{self, LATER, SIZE, SMALLEST},
        sprites::Tag,
    },
    widgets::animation::{Drawing, Sprite},
};

type Sitting = sitting::Sitting<Table>;

const SOUTH: GameId = GameId::TienLenSouth;
const PDK: GameId = GameId::PaoDeKuai;

/// Seat 0 leads. Hands that are short count as having played before.
fn deal(rules: Rules, hands: &[&str]) -> Sitting {
    fn with_hands(value: &mut Value) -> Option<&mut Value> {
        if value.get("hands").is_some() {
            return Some(value);
        }
        value.as_object_mut()?.values_mut().find_map(with_hands)
    }
    let prepare = |state: State| {
        let mut whole = json!(state);
        let state = with_hands(&mut whole).unwrap();
        state["hands"] = json!(hands.iter().map(|hand| cards(hand)).collect::<Vec<_>>());
        state["opening"] = Value::Null;
        state["table"]["turn"] = json!(0);
        for (seat, hand) in hands.iter().enumerate() {
            state["table"]["players"][seat]["cards"] = json!(cards(hand).len());
        }
        serde_json::from_value(whole).unwrap()
    };
    Sitting::new(rules, hands.len() as u8, prepare, |view| match view {
        games::View::Cards(view) => view,
        _ => panic!("not cards"),
    })
}

fn usual(game: GameId, hands: &[&str]) -> Sitting {
    deal(Rules::standard(game), hands)
}

fn cards(names: &str) -> Cards {
    names.parse().unwrap()
}

fn card(name: &str) -> Card {
    name.parse().unwrap()
}

impl Sitting {
    fn at_rest(&mut self, size: Size) -> Drawing {
        self.send(Message::Dealt);
        let felt = Felt { table: &self.table, scene: self.scene(), view: self.view() };
        sitting::frame(felt, size, Instant::now() + LATER)
    }

    fn prompt(&self) -> String {
        prompt::words(&self.table, self.scene(), self.view()).unwrap_or_default()
    }

    /// What the table plays by itself once its delay is over.
    fn wait(&mut self) -> Option<String> {
        self.send(Message::Due(self.scene().round.turn))
    }

    fn point_at(&self, name: &str) -> Point {
        let index = self.table.hand.order().iter().position(|&other| other == card(name)).unwrap();
        let area = Layout::new(SIZE).hand(&self.table.hand.starts())[index];
        Point::new(area.x + area.width * 0.3, area.center_y())
    }

    fn press(&mut self, name: &str, is_second_click: bool) -> Option<String> {
        self.send(Message::Mouse(Input::Press {
            card: card(name),
            point: self.point_at(name),
            is_second_click,
        }))
    }

    fn release(&mut self) -> Option<String> {
        self.send(Message::Mouse(Input::Release(Layout::new(SIZE))))
    }

    fn click(&mut self, name: &str) {
        self.press(name, false);
        self.release();
    }

    fn drag(&mut self, from: &str, to: &str) {
        self.press(from, false);
        self.send(Message::Mouse(Input::Move { card: Some(card(to)), point: self.point_at(to) }));
        self.release();
    }

    fn chosen(&self) -> String {
        self.table.chosen.cards().to_string()
    }

    fn order(&self) -> String {
        self.table.hand.order().iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Makes a move, and returns what is shouted and paid for it.
    fn moments_of(&mut self, seat: u8, text: &str) -> (Vec<Kind>, Vec<(u8, u8, i32)>) {
        let before = self.view().clone();
        self.play(&[(seat, text)]);
        let (now, rules) = (self.view(), self.scene().rules());
        let paid = moments::transfers(Some(&before), now, rules).into_iter();
        (
            moments::between(Some(&before), now, rules).into_iter().map(|moment| moment.kind).collect(),
            paid.map(|Transfer { from, to, points }| (from.0, to.0, points)).collect(),
        )
    }
}

#[test]
fn turn_without_a_play_passes_by_itself() {
    for game in [SOUTH, PDK] {
        let mut sitting = usual(game, &["3s 4s 5d", "6s Ks 7c"]);
        assert_eq!(sitting.wait(), None, "a lead is a choice");
        sitting.play(&[(0, "3s"), (1, "Ks")]);
        assert_eq!(sitting.wait().as_deref(), Some("pass"), "{game}");
        assert_eq!(sitting.send(Message::Due(0)), None, "that was another turn's");
    }
}

#[test]
fn setting_leaves_a_tien_len_pass_to_the_player_but_not_a_pao_de_kuai_one() {
    for (game, expected) in [(SOUTH, None), (PDK, Some("pass"))] {
        let mut sitting = usual(game, &["3s 4s 5d", "6s Ks 7c"]);
        Setting::AutoPass(false).apply(&mut sitting.settings);
        sitting.play(&[(0, "3s"), (1, "Ks")]);
        assert_eq!(sitting.wait().as_deref(), expected, "{game}");
    }
}

#[test]
fn tien_len_pass_waits_a_varied_time() {
    let sitting = usual(SOUTH, &["3s 4s", "6s 7c"]);
    let delays: std::collections::HashSet<_> =
        (0..20).map(|_| forced::delay(sitting.view(), &Action::Pass)).collect();
    assert!(delays.len() > 10);
}

#[test]
fn only_play_under_must_beat_is_made_for_the_player() {
    let mut sitting = usual(PDK, &["3s 4s Kd Kh", "6s Qs 7c"]);
    sitting.play(&[(0, "3s"), (1, "Qs")]);
    assert_eq!(sitting.wait().as_deref(), Some("Kd"));
}

#[test]
fn prompt_says_why_there_is_no_pass_under_must_beat() {
    for (must_beat, expected) in [
        ("yes", "You must beat this · Needs a card above 6, or a bomb"),
        ("no", "Needs a card above 6, or a bomb"),
    ] {
        let rules = Rules::new(PDK, [("must-beat", must_beat)]).unwrap();
        let mut sitting = deal(rules, &["3s 4s 9d Kh", "6s Qs 7c"]);
        sitting.play(&[(0, "3s"), (1, "6s")]);
        assert_eq!(sitting.prompt(), expected);
    }
}

#[test]
fn player_who_has_passed_is_not_asked_again_for_a_two_nor_told_that_they_cannot_beat_it() {
    let mut sitting = usual(SOUTH, &["3s 4s 6s 8s Ts Js Qs Ks 2h", "5d 2s 9c 9d", "7d Ad 9h"]);
    Setting::AutoPass(false).apply(&mut sitting.settings);
    sitting.play(&[(0, "3s"), (1, "5d"), (2, "7d"), (0, "pass"), (1, "2s"), (2, "pass")]);
    assert_eq!(sitting.prompt(), "After a pass, only four pairs in a row");
    assert_eq!(sitting.wait().as_deref(), Some("pass"));
}

#[test]
fn pass_in_advance_holds_for_its_trick_unless_a_two_falls() {
    for (answer, expected) in [("9h", Some("pass")), ("2s", None)] {
        let mut sitting = usual(SOUTH, &["3s Ks 2h", "5d 6c 7c", "9h 2s 4d"]);
        sitting.play(&[(0, "3s"), (1, "5d")]);
        assert_eq!(sitting.send(Message::Pass), None);
        sitting.play(&[(2, answer)]);
        assert_eq!(sitting.wait().as_deref(), expected, "{answer}");
    }
}

#[test]
fn touching_a_card_takes_a_pass_in_advance_back() {
    let mut sitting = usual(SOUTH, &["3s Ks 2h", "5d 6c 7c", "9h 2s 4d"]);
    sitting.play(&[(0, "3s"), (1, "5d")]);
    sitting.send(Message::Pass);
    sitting.play(&[(2, "9h")]);
    sitting.click("Ks");
    assert_eq!(sitting.wait(), None);
}

#[tokio::test]
async fn chosen_cards_are_played_as_the_time_runs_out_and_no_sooner() {
    let mut sitting = usual(SOUTH, &["3s 4s Kd", "6s Ks 7c"]);
    sitting.start_timer().await;
    sitting.click("Kd");
    let turn = sitting.scene().round.turn;
    assert_eq!(sitting.send(Message::LastChance(turn)), None, "the timer may have stood still");
    let left = sitting.scene().own_time_left().unwrap();
    sitting.now += left - LAST_CHANCE;
    assert_eq!(sitting.send(Message::LastChance(turn - 1)), None, "that was another turn's");
    assert_eq!(sitting.send(Message::LastChance(turn)).as_deref(), Some("Kd"));
}

#[test]
fn keyboard_chooses_and_moves_cards() {
    let mut sitting = usual(SOUTH, &["3s 5c 9s Kd", "4s 4d 7c"]);
    let view = sitting.view().clone();
    let (right, back, on) = (Press::Arrow(1, 0), Press::Letter(','), Press::Letter('.'));
    for press in [right, right, Press::Space, on, on, on, back] {
        sitting.table.message_for(press, &view);
    }
    assert_eq!((sitting.order().as_str(), sitting.chosen().as_str()), ("3s 9s 5c Kd", "5c"));
}

#[test]
fn under_the_guard_the_prompt_names_the_only_single_allowed() {
    let mut sitting = usual(PDK, &["3s Kd As 5s 5c 5d 5h", "4s 7c", "Qs 8d 9d"]);
    sitting.play(&[(0, "3s"), (1, "4s"), (2, "Qs")]);
    assert_eq!(sitting.prompt(), "The next player has one card: a single must be your A");
}

#[test]
fn last_trick_and_the_advice_to_pass_go_with_their_turn() {
    let mut sitting = usual(SOUTH, &["3s 4s Ks 2h", "5d 6c 7c"]);
    sitting.play(&[(0, "3s"), (1, "pass"), (0, "4s"), (1, "5d")]);
    sitting.send(Message::LastTrick);
    sitting.table.advice = Advice::ToPass(Why::NoSimpleReason);
    assert!(sitting.table.shows_last_trick && sitting.prompt().starts_with("Passing looks best"));
    sitting.play(&[(0, "pass")]);
    assert!(sitting.table.shows_last_trick, "it hides no play, so it stays while others move");
    sitting.play(&[(1, "6c")]);
    assert!(!sitting.table.shows_last_trick);
    assert_eq!(sitting.prompt(), "Needs a card above 6♣");
}

#[test]
fn hint_says_why_for_as_long_as_its_cards_are_chosen() {
    let mut sitting = usual(SOUTH, &["3s 6s Kd Kh", "5d 6c 7c"]);
    sitting.play(&[(0, "3s"), (1, "5d")]);
    sitting.send(Message::Hint);
    sitting.send(Message::Advised(games::Action::parse(SOUTH, "6s").ok()));
    assert_eq!(sitting.prompt(), "It gets rid of a low card that fits no combination.");
    sitting.send(Message::Clear);
    assert_eq!(sitting.prompt(), "Needs a card above 5♦");
}

#[test]
fn hint_steps_through_ranks_and_not_through_suits() {
    let mut sitting = usual(SOUTH, &["3s 9s 9c 9h Kd", "5d 6c 7c"]);
    sitting.play(&[(0, "3s"), (1, "5d")]);
    sitting.table.advice = Advice::ToPass(Why::NoSimpleReason);
    let mut ranks = String::new();
    for _ in 0..4 {
        sitting.send(Message::Hint);
        ranks.push_str(&sitting.chosen()[..1]);
    }
    assert!(["K9K9", "9K9K"].contains(&ranks.as_str()), "{ranks}");
}

#[test]
fn click_completes_an_answer_and_the_two_ends_complete_a_run() {
    let mut sitting = usual(SOUTH, &["3s 3c 5s 6d 7h 8c 9s 9d Ks Kh", "4s 4d 7c Qd"]);
    sitting.click("5s");
    sitting.click("8c");
    assert_eq!(sitting.chosen(), "5s 6d 7h 8c");
    sitting.click("8c");
    assert_eq!(sitting.chosen(), "5s 6d 7h");
    sitting.send(Message::Clear);
    sitting.play(&[(0, "3s 3c"), (1, "4s 4d")]);
    sitting.click("9d");
    assert_eq!(sitting.chosen(), "9s 9d");
    sitting.click("Ks");
    assert_eq!(sitting.chosen(), "Ks Kh");
}

#[test]
fn drag_picks_the_best_play_and_useless_cards_are_dimmed() {
    let mut sitting = usual(SOUTH, &["3s 3c 5s 6d 6h 7h 8c Ks", "4s 4d 7c Qd"]);
    sitting.drag("5s", "Ks");
    assert_eq!(sitting.table.chosen.cards().iter().map(terms::rank).collect::<String>(), "5678");
    sitting.play(&[(0, "3s 3c"), (1, "4s 4d")]);
    let drawing = sitting.at_rest(SIZE);
    let bright = drawing.all::<Face>().into_iter().filter(|face| !face.is_dimmed).map(|face| face.card);
    assert_eq!(bright.collect::<Cards>(), cards("4s 4d 6d 6h"));
}

#[test]
fn double_click_and_a_drag_to_the_table_play() {
    let mut sitting = usual(SOUTH, &["3s 3c 9s", "4s 4d 7c"]);
    sitting.click("3s");
    sitting.click("3c");
    sitting.click("3s");
    assert_eq!(sitting.press("3s", true).as_deref(), Some("3s 3c"));
    sitting.send(Message::Clear);
    sitting.press("9s", false);
    sitting.send(Message::Mouse(Input::Move { card: None, point: Layout::new(SIZE).centre() }));
    assert_eq!(sitting.release().as_deref(), Some("9s"));
}

#[test]
fn order_that_the_player_made_outlasts_a_play() {
    let mut sitting = usual(SOUTH, &["3s 5c 9s Kd", "4s 4d 7c"]);
    sitting.click("3s");
    sitting.drag("3s", "9s");
    sitting.play(&[(0, "5c")]);
    assert_eq!(sitting.order(), "9s 3s Kd");
    sitting.send(Message::Sort);
    assert_eq!(sitting.order(), "Kd 9s 3s");
}

#[test]
fn arrange_groups_combinations_and_puts_the_singles_last() {
    let mut sitting = usual(SOUTH, &["3s 5c 6d 7h 9s Js Jd 2h", "4s 4d 7c"]);
    sitting.send(Message::Arrange);
    assert_eq!(sitting.order(), "5c 6d 7h Js Jd 3s 9s 2h");
    assert_eq!(sitting.table.hand.starts(), [true, false, false, true, false, true, false, false]);
}

#[test]
fn chop_is_paid_as_it_is_played_and_its_points_go_back_when_it_is_chopped() {
    let mut sitting = usual(SOUTH, &["2h 3s 4d", "5s 5c 6s 6c 7s 7c 9d Kd", "8s 8c 8d 8h 9s Ks"]);
    sitting.play(&[(0, "2h")]);
    assert_eq!(sitting.moments_of(1, "5s 5c 6s 6c 7s 7c"), (vec![Kind::Chop], vec![(0, 1, 2)]));
    assert_eq!(sitting.moments_of(2, "8s 8c 8d 8h"), (vec![Kind::Chop], vec![(1, 0, 2), (1, 2, 5)]));
    sitting.play(&[(0, "pass")]);
    assert_eq!(sitting.moments_of(1, "pass"), (vec![], vec![]), "the trick's end pays nothing twice");
    let drawing = sitting.at_rest(SIZE);
    let words: Vec<_> = drawing.all::<Tag>().iter().map(|tag| tag.line.words.as_str()).collect();
    assert!(words.contains(&"+5") && words.contains(&"−5") && drawing.is_at_rest(), "{words:?}");
}

#[test]
fn each_kind_of_moment_is_found() {
    let mut sitting = usual(PDK, &["3s 3c 3d 4s 4c 4d 5s 6s 7s 9s Ks Kd", "8s 8c 8d 8h 5c 6c"]);
    assert_eq!(sitting.moments_of(0, "3s 3c 3d 4s 4c 4d 5s 6s 7s 9s").0, [Kind::Airplane]);
    assert_eq!(sitting.moments_of(1, "8s 8c 8d 8h"), (vec![Kind::Bomb], vec![(0, 1, 10)]));

    let mut sitting = usual(SOUTH, &["3s 2h", "3c 4c 5d 6c 7d 8c 9d Tc Jd Qc Kd Kh Ah", "4s 5s"]);
    assert_eq!(sitting.moments_of(0, "2h").0, [Kind::LastCard], "in Tiến lên too");
    sitting.play(&[(1, "pass"), (2, "pass")]);
    assert_eq!(sitting.moments_of(0, "3s").0, [Kind::Out(0), Kind::Frozen]);
}

#[test]
fn result_hides_neither_the_last_play_nor_the_hands_that_were_left() {
    let long = ["3c 4c 5d 6c 7d 8c 9d Tc Jd Qc Kd Kh Ah", "3d 4d 5c 6d 7c 8d 9c Td Jc Qd Kc Ks Ad", "4s 5s"];
    let rules = Rules::standard(SOUTH).with("scoring", "cards").unwrap();
    let mut sitting = deal(rules, &["3s 3h", long[0], long[1], long[2]]);
    sitting.play(&[(0, "3s 3h")]);
    for size in [SIZE, SMALLEST] {
        let drawing = sitting.at_rest(size);
        assert_eq!(drawing.all::<Face>().len(), 30);
        let of_seat = |hand: &str| {
            let faces = drawing.all::<Face>().into_iter().filter(|face| cards(hand).contains(face.card));
            faces.map(|face| face.area).reduce(|all, area| all.union(&area)).unwrap()
        };
        let [right, top, left] = long.map(of_seat);
        assert!(!top.intersects(&left) && !top.intersects(&right) && !left.intersects(&right), "{size:?}");
        assert!(
            drawing.all::<Face>().iter().all(|face| !face.bounds().intersects(&Table::result_area(size)))
        );
    }
}

#[test]
fn every_card_of_the_fullest_hand_shows_its_rank_and_suit() {
    for size in [SIZE, SMALLEST] {
        let places = Layout::new(size).hand(&[false; 16]);
        assert!(places.windows(2).all(|pair| pair[1].x - pair[0].x >= pair[0].width * 0.36), "{size:?}");
    }
}

#[test]
fn counter_is_shown_only_if_the_host_allows_it() {
    for (value, expected) in [("off", vec![]), ("on", vec![[2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3]])] {
        let rules = Rules::standard(SOUTH).with("card-counter", value).unwrap();
        let mut sitting = deal(rules, &["3s 3c 2h", "4s 4d 7c"]);
        sitting.play(&[(0, "3s"), (1, "4s")]);
        let drawing = sitting.at_rest(SIZE);
        assert_eq!(
            drawing.all::<Counter>().iter().map(|counter| counter.unseen).collect::<Vec<_>>(),
            expected
        );
    }
}

#[test]
fn points_for_places_are_one_figure() {
    let mut sitting = usual(GameId::TienLenNorth, &["3s", "4s", "5s", "6s 7c"]);
    sitting.play(&[(0, "3s"), (1, "4s"), (2, "5s")]);
    assert_eq!(account::reasons(sitting.scene(), sitting.view(), Seat(1)), ["place\u{A0}+1"]);
}

#[test]
fn words_name_aces_put_kickers_last_and_say_whose_cards_were_paid_for() {
    let mut sitting = usual(PDK, &["3s 4c 9s 9c 9d As Ac", "5s 5d 7c"]);
    sitting.play(&[(0, "3s 4c 9s 9c 9d"), (1, "pass"), (0, "As Ac")]);
    let view = sitting.view();
    assert_eq!(terms::moved("Ann", view.history[0].1), "Ann played 9♠ 9♣ 9♦ 3♠ 4♣");
    assert_eq!(terms::play(view.table.house, view.table.to_beat().unwrap()), "pair of aces");
    assert_eq!(account::reasons(sitting.scene(), view, Seat(0)), ["the others' cards\u{A0}+3"]);
    assert_eq!(account::reasons(sitting.scene(), view, Seat(1)), ["cards left\u{A0}−3"]);
}

#[test]
fn feeder_pays_for_everyone_and_the_other_loser_is_repaid() {
    let words = [false, true].map(|is_payee| terms::cause(Cause::Feeding, is_payee));
    assert_eq!(words, ["paying for everyone", "repaid"]);
}
