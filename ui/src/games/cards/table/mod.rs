//! The card table, for all three rulesets.

mod account;
mod advice;
mod controls;
mod counter;
mod cursor;
mod dealing;
mod effects;
mod exhibit;
mod felt;
mod gesture;
mod glides;
mod hand;
mod layout;
mod phone;
mod plays;
mod prompt;
mod seats;
mod selection;
mod spectacle;
mod study;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use advice::Advice;
use cursor::Cursor;
use exhibit::Exhibit;
use felt::Felt;
use gesture::{Gesture, Input};
use hand::Hand;
use iced::{Element, Rectangle, Size, keyboard, widget::stack};
use layout::{Layout, Side};
use parlor_engine::{
    games::{
        self, Seat,
        cards::{Action, Cards, House, Play, Standing, View},
    },
    room::RoundView,
};
use selection::{Options, Selection};
use spectacle::Spectacle;
pub(super) use study::diagram;

use crate::{
    comfort,
    effect::Effect,
    games::{
        cards::{forced, terms},
        game::{BubblePlace, GameTable},
        press::{Press, press},
        scene::Scene,
    },
    widgets::animation::animated,
};

/// This long before a turn is over, a move can still reach the host.
const LAST_CHANCE: Duration = Duration::from_millis(600);

pub(crate) struct Table {
    /// `None` until the first sync.
    seen: Option<View>,
    hand: Hand,
    chosen: Selection,
    options: Options,
    gesture: Gesture,
    cursor: Cursor,
    advice: Advice,
    /// The play that lay on the table when the player said that they would pass.
    passes_on: Option<Play>,
    /// The move that the table is about to make for the player, and the turn that it is for.
    pending: Option<(u32, Action)>,
    shows_last_trick: bool,
    /// The turn is not put to the player before their cards have arrived.
    is_dealing: bool,
    spectacle: Spectacle,
    /// In a guided deal, the cards that are pointed out.
    guided: Option<Cards>,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Mouse(Input),
    /// Puts the chosen cards back.
    Clear,
    Play,
    /// Off turn, it says that the player will pass, or takes that back.
    Pass,
    Hint,
    Advised(Option<games::Action>),
    Arrange,
    Sort,
    LastTrick,
    /// The delay before a pending move of this turn is over.
    Due(u32),
    /// The time for this turn is all but over.
    LastChance(u32),
    Dealt,
}

impl GameTable for Table {
    type View = View;
    type Message = Message;

    const EXHIBIT_SHAPE: f32 = 1.5;

    fn new(_: &RoundView, view: &View) -> Self {
        let mut hand = Hand::default();
        hand.follow(view.hand);
        Self {
            seen: None,
            hand,
            chosen: Selection::default(),
            options: Options::default(),
            gesture: Gesture::default(),
            cursor: Cursor::default(),
            advice: Advice::default(),
            passes_on: None,
            pending: None,
            shows_last_trick: false,
            is_dealing: false,
            spectacle: Spectacle::default(),
            guided: None,
        }
    }

    /// The way of sorting lasts from one deal to the next.
    fn inherit(&mut self, previous: &Self) {
        self.hand.sort(previous.hand.sorting());
    }

    fn sync(&mut self, scene: Scene<'_>, view: &View) -> Effect<Message> {
        let mut timers = Effect::None;
        if self.seen.as_ref() != Some(view) {
            self.spectacle.follow(self.seen.as_ref(), view, scene.rules(), Instant::now());
            self.seen = Some(view.clone());
            self.follow(scene, view);
            timers = self.start_timers(scene, view);
        }
        Effect::both(timers, self.plan_move(scene, view))
    }

    fn key(&mut self, event: &keyboard::Event, scene: Scene<'_>, view: &View) -> Effect<Message> {
        let message = press(event).and_then(|press| self.message_for(press, view));
        message.map_or(Effect::None, |message| self.update(message, scene, view))
    }

    fn update(&mut self, message: Message, scene: Scene<'_>, view: &View) -> Effect<Message> {
        match message {
            Message::Mouse(input) => {
                self.cursor = Cursor::default();
                self.think_again(view);
                if self.gesture.follow(input, &mut self.hand, &mut self.chosen, &self.options) {
                    return self.play(scene, view);
                }
            }
            Message::Clear => {
                self.chosen = Selection::default();
                self.shows_last_trick = false;
            }
            Message::Play => return self.play(scene, view),
            Message::Pass => return self.pass(scene, view),
            Message::Hint if let Some(wanted) = self.guided => self.chosen = Selection::of(wanted),
            Message::Hint => {
                self.think_again(view);
                return self.advice.ask(scene, &self.options.hints, &mut self.chosen);
            }
            Message::Advised(action) => {
                self.advice.take(action, view.under(scene.rules()), &mut self.options.hints, &mut self.chosen)
            }
            Message::Arrange if self.hand.is_arranged() => self.hand.sort(self.hand.sorting()),
            Message::Arrange => self.hand.arrange(&view.under(scene.rules()).groups()),
            Message::Sort => self.hand.sort(self.hand.sorting().next()),
            Message::LastTrick => {
                self.shows_last_trick = !self.shows_last_trick && !view.table.last_trick.is_empty();
            }
            Message::Dealt => self.is_dealing = false,
            // The host would play the lowest card, and the player has shown what they want instead.
            Message::LastChance(turn) if turn == scene.round.turn && is_out_of_time(scene) => {
                return self.play(scene, view);
            }
            Message::LastChance(_) => {}
            Message::Due(turn) => {
                if let Some((_, action)) = self.pending.as_ref().filter(|(planned, _)| *planned == turn) {
                    return scene.act(games::Action::Cards(action.clone()));
                }
            }
        }
        Effect::None
    }

    fn view<'a>(&'a self, scene: Scene<'a>, view: &'a View) -> Element<'a, Message> {
        stack![animated(Felt { table: self, scene, view }), controls::view(self, scene, view)].into()
    }

    fn guide(&mut self, wanted: Option<&games::Action>) {
        self.guided = Some(match wanted {
            Some(games::Action::Cards(Action::Play(cards))) => cards.iter().copied().collect(),
            _ => Cards::NONE,
        });
    }

    fn exhibit<'a, Message: 'a>(round: &'a RoundView, view: &'a View) -> Element<'a, Message> {
        animated(Exhibit { round, view })
    }

    fn finale(view: &View) -> Duration {
        spectacle::finale(view)
    }

    fn account<'a, M: 'a>(scene: Scene<'a>, view: &View) -> Element<'a, M> {
        account::account(scene, view)
    }

    fn result_area(size: Size) -> Rectangle {
        Layout::new(size).result()
    }

    fn bubble_place(view: &View, seat: Seat, size: Size) -> Option<BubblePlace> {
        Some(Layout::new(size).bubble(Side::of(view, seat)))
    }
}

impl Table {
    /// Takes in a new position.
    fn follow(&mut self, scene: Scene<'_>, view: &View) {
        let to_beat = view.table.to_beat();
        self.options = Options::new(view.under(scene.rules()), view.is_my_turn(), to_beat.is_some());
        self.advice = Advice::default();
        self.shows_last_trick &= !view.is_my_turn();
        self.hand.follow(view.hand);
        self.chosen.remove(self.chosen.cards() - view.hand);
        self.cursor.follow(view.hand);
        // A pass in advance is for one trick, and not for a 2 that falls meanwhile and could be chopped.
        let invites_chop = |play| view.table.house.is_tien_len() && view.table.house.can_be_chopped(play);
        let is_same_trick = |then: Play| view.table.trick.iter().any(|&(_, play)| play == then);
        let still_holds = |&then: &Play| {
            is_same_trick(then) && (to_beat == Some(then) || !to_beat.is_some_and(invites_chop))
        };
        let has_passed = view.seat.is_some_and(|seat| view.table.players[seat.index()].passed);
        self.passes_on = self.passes_on.filter(|then| still_holds(then) && !has_passed);
    }

    /// The viewer's cards that are part of any play that they could make now, or that a guided deal
    /// asks for. Off turn, all of them.
    fn useful(&self, view: &View) -> Cards {
        match self.guided {
            Some(wanted) if !wanted.is_empty() => wanted,
            _ if view.is_my_turn() && !self.is_dealing => self.options.useful(),
            _ => view.hand,
        }
    }

    fn start_timers(&mut self, scene: Scene<'_>, view: &View) -> Effect<Message> {
        let dealing = self.spectacle.time_to_deal();
        self.is_dealing = !dealing.is_zero() && !comfort::current().reduced_motion;
        let dealt = self.is_dealing.then(|| Effect::after(dealing, Message::Dealt));
        let last_chance = scene.own_time_left().filter(|_| view.is_my_turn()).map(|left| {
            Effect::after(left.saturating_sub(LAST_CHANCE), Message::LastChance(scene.round.turn))
        });
        Effect::both(dealt.unwrap_or(Effect::None), last_chance.unwrap_or(Effect::None))
    }

    /// Starts the delay before a move that the player need not make, unless it is running already.
    fn plan_move(&mut self, scene: Scene<'_>, view: &View) -> Effect<Message> {
        let passes = self.passes_on.is_some() && view.under(scene.rules()).judge_pass().is_ok();
        let action =
            if passes { Some(Action::Pass) } else { forced::answer(view, scene.rules(), scene.settings) };
        let plan = action
            .filter(|_| !scene.is_played_for() && self.guided.is_none())
            .map(|action| (scene.round.turn, action));
        if plan == self.pending {
            return Effect::None;
        }
        self.pending = plan;
        let Some((turn, action)) = &self.pending else { return Effect::None };
        if let Action::Play(cards) = action {
            self.chosen = Selection::of(cards.iter().copied().collect());
        }
        Effect::after(self.spectacle.time_to_deal() + forced::delay(view, action), Message::Due(*turn))
    }

    /// Someone who reaches for their cards while their pass in advance is being delayed has changed their mind.
    fn think_again(&mut self, view: &View) {
        if view.is_my_turn() && self.passes_on.is_some() && !self.options.hints.is_empty() {
            self.passes_on = None;
            self.pending = None;
        }
    }

    fn play(&self, scene: Scene<'_>, view: &View) -> Effect<Message> {
        let cards = self.chosen.cards();
        match view.under(scene.rules()).judge(cards) {
            Ok(_) => scene.act(games::Action::Cards(cards.into())),
            // On turn, the prompt already says what is wrong.
            Err(_) if view.is_my_turn() || cards.is_empty() || view.table.turn.is_none() => Effect::None,
            Err(why) => Effect::Remark(terms::objection(why)),
        }
    }

    fn pass(&mut self, scene: Scene<'_>, view: &View) -> Effect<Message> {
        if !view.is_my_turn() {
            let is_wanted = self.passes_on.is_none() && may_pass_in_advance(view);
            self.passes_on = view.table.to_beat().filter(|_| is_wanted);
            return Effect::None;
        }
        if let Err(why) = view.under(scene.rules()).judge_pass() {
            return Effect::Remark(terms::objection(why));
        }
        self.chosen = Selection::default();
        scene.act(games::Action::Cards(Action::Pass))
    }

    fn message_for(&mut self, press: Press, view: &View) -> Option<Message> {
        match press {
            Press::Arrow(..) | Press::Space | Press::Letter(',' | '.') => {
                self.think_again(view);
                self.cursor.press(press, &mut self.hand, &mut self.chosen, &self.options);
                None
            }
            Press::Escape => Some(Message::Clear),
            Press::Enter if view.is_my_turn() && self.options.hints.is_empty() => Some(Message::Pass),
            Press::Enter => Some(Message::Play),
            Press::Letter('p') => Some(Message::Pass),
            Press::Letter('h') => Some(Message::Hint),
            Press::Letter('a') => Some(Message::Arrange),
            Press::Letter('s') => Some(Message::Sort),
            Press::Letter('l') => Some(Message::LastTrick),
            Press::Letter(_) => None,
        }
    }
}

/// Timers stand still while a room waits for someone, so one that was set long ago may be early.
fn is_out_of_time(scene: Scene<'_>) -> bool {
    scene.own_time_left().is_some_and(|left| left <= 2 * LAST_CHANCE)
}

/// Whether the viewer will be asked in this trick, and may then pass whatever they hold.
fn may_pass_in_advance(view: &View) -> bool {
    let Some(seat) = view.seat.filter(|_| view.table.turn.is_some() && !view.is_my_turn()) else {
        return false;
    };
    let player = view.table.players[seat.index()];
    let is_anothers = view.table.trick.last().is_some_and(|&(owner, _)| owner != seat);
    player.standing == Standing::Playing && !player.passed && !must_beat(view) && is_anothers
}

/// Whether a pass is allowed only to someone who cannot play.
fn must_beat(view: &View) -> bool {
    matches!(view.table.house, House::PaoDeKuai(rules) if rules.must_beat)
}
