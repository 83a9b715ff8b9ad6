//! The card table on a phone.

use parlor_assets::t;
use parlor_engine::{
    games::{
        Seat,
        cards::{Card, Cards, Play, View},
    },
    room::RoundView,
};
use serde_json::{Value, json};

use super::{Message, Table, account, controls, counter, plays, prompt, seats, selection::Selection};
use crate::{
    effect::Effect,
    games::{
        cards::{moments, terms},
        phone::{Description, PhoneTable},
        scene::Scene,
    },
    page::Moment,
    words,
};

impl PhoneTable for Table {
    /// `card 3s` picks a card or puts it back, and `sweep 3s 7h` picks the best play from one card to another.
    fn touch(&mut self, words: &[&str], _: Scene<'_>, view: &View) -> Effect<Message> {
        let held = |name: &str| name.parse().ok().filter(|&card: &Card| view.hand.contains(card));
        match *words {
            ["card", name] if let Some(card) = held(name) => {
                if self.chosen.cards().contains(card) {
                    self.chosen.remove(card.into());
                } else {
                    self.chosen.add(card, self.hand.group_of(card), &self.options);
                }
            }
            ["sweep", from, to] if let Some((from, to)) = held(from).zip(held(to)) => {
                self.chosen = Selection::of(self.hand.stretch([from, to]));
                self.chosen.narrow(&self.options);
            }
            _ => return Effect::None,
        }
        self.think_again(view);
        Effect::None
    }

    fn describe(&self, scene: Scene<'_>, view: &View) -> Description<Message> {
        let is_over = view.table.turn.is_none();
        let prompt = match view.instant_win {
            Some(win) => Some(terms::instant_win(win)),
            None if is_over || self.is_dealing => None,
            None if view.is_my_turn() => prompt::words(self, scene, view).or_else(|| Some(t!("your-turn"))),
            None => scene.turn(String::new).map(|(words, _)| words),
        };
        let unseen = counter::is_shown(scene, view).then(|| {
            let counts = terms::RANKS.iter().zip(counter::unseen(view));
            Value::from_iter(counts.map(|(rank, count)| json!({"rank": rank, "count": count})))
        });
        Description {
            kind: "cards",
            prompt: prompt.unwrap_or_default(),
            moves: controls::moves(self, scene, view).into_iter().flatten().collect(),
            tools: if is_over { Vec::new() } else { controls::tools(self, view) },
            seats: Seat::all(view.table.players.len()).map(|seat| about(scene, view, seat).into()).collect(),
            board: json!({
                "hand": if is_over { Vec::new() } else { self.own_hand(view) },
                "plays": if is_over { showdown(scene, view) } else { self.trick(scene, view) },
                "unseen": unseen,
                "isDealing": self.is_dealing,
            }),
        }
    }

    fn moments(before: Option<&View>, view: &View, round: &RoundView) -> Vec<Moment> {
        let worded = |moment: moments::Moment| Moment {
            words: terms::shout(moment.kind, view),
            who: Some(moments::names(moment, view, round)),
        };
        moments::between(before, view, &round.info.setup.rules).into_iter().map(worded).collect()
    }
}

impl Table {
    fn own_hand(&self, view: &View) -> Vec<Value> {
        let useful = self.useful(view);
        let held = |(card, starts_group): (Card, bool)| {
            let mut face = face(card);
            face["isChosen"] = self.chosen.cards().contains(card).into();
            face["isDim"] = (!useful.contains(card)).into();
            face["startsGroup"] = starts_group.into();
            face
        };
        self.hand.order().into_iter().zip(self.hand.starts()).map(held).collect()
    }

    /// A phone has room for the play to beat, and for the one that it has beaten.
    fn trick(&self, scene: Scene<'_>, view: &View) -> Vec<Value> {
        let table = &view.table;
        let laid = |&(seat, play): &(Seat, Play), is_dim| named_play(scene, view, (seat, play), is_dim);
        if self.shows_last_trick {
            return table.last_trick.iter().map(|play| laid(play, false)).collect();
        }
        match (&table.trick[..], table.last_trick.last()) {
            ([.., beaten, to_beat], _) => vec![laid(beaten, true), laid(to_beat, false)],
            ([to_beat], _) => vec![laid(to_beat, false)],
            ([], Some(&(seat, play))) => {
                vec![spread(scene, seat, terms::in_order(play), t!("cards-took-trick"), true)]
            }
            ([], None) => Vec::new(),
        }
    }
}

/// The play that decided the deal, and what the others have left.
fn showdown(scene: Scene<'_>, view: &View) -> Vec<Value> {
    let deciding = plays::deciding(view).map(|play| named_play(scene, view, play, false));
    let hands = Seat::all(view.hands.len()).zip(&view.hands).filter(|(_, hand)| !hand.is_empty());
    let left_over = hands.map(|(seat, hand): (Seat, &Cards)| {
        let caption = if view.instant_win.is_some() { String::new() } else { t!("cards-left-over") };
        spread(scene, seat, hand.iter().collect(), caption, false)
    });
    deciding.into_iter().chain(left_over).collect()
}

fn named_play(scene: Scene<'_>, view: &View, (seat, play): (Seat, Play), is_dim: bool) -> Value {
    spread(scene, seat, terms::in_order(play), terms::play(view.table.house, play), is_dim)
}

fn spread(scene: Scene<'_>, seat: Seat, cards: Vec<Card>, caption: String, is_dim: bool) -> Value {
    let parts = [scene.round.name(seat).to_owned(), caption];
    json!({"caption": words::list(parts), "cards": Value::from_iter(cards.into_iter().map(face)), "isDim": is_dim})
}

fn face(card: Card) -> Value {
    let (rank, suit) = (terms::rank(card), ["spades", "clubs", "diamonds", "hearts"][card.suit() as usize]);
    json!({"name": card.to_string(), "rank": rank, "suit": suit, "says": t!("cards-spoken", rank = rank, suit = suit)})
}

fn about(scene: Scene<'_>, view: &View, seat: Seat) -> String {
    if view.table.turn.is_none() {
        return words::list(account::reasons(scene, view, seat));
    }
    let player = view.table.players[seat.index()];
    let held =
        if player.cards == 1 { t!("cards-last-card") } else { t!("cards-count", count = player.cards) };
    let winnings = moments::winnings(view, scene.rules())[seat.index()];
    let facts = [
        seats::standing(view, seat).or(Some(held)),
        player.passed.then(|| plays::passed(view)),
        (winnings != 0).then(|| words::gain(winnings)),
    ];
    words::list(facts.into_iter().flatten())
}
