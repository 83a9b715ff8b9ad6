//! A guided round: a scripted round on the game's real table, which teaches one idea at a time. It
//! covers the whole window, and may be left at any step.

pub(super) mod offer;
mod view;

use std::time::Duration;

use iced::{
    Subscription,
    keyboard::{self, Key, key::Named},
};
use parlor_assets::{Sound, t};
use parlor_engine::{
    games::{Action, GameId, Level, Rules, Seat, Setup, Thought},
    room::{Practice, Robot, Tint},
    store::Settings,
    text::Name,
};

pub(crate) use view::WORDS_HEIGHT;

use super::{Effect, local_table::LocalTable};
use crate::games::{self, Lesson, Step};

const LEARNER: Seat = Seat(0);
const BOT: Seat = Seat(1);
/// Before each move of the bot, so that the learner's own is seen to land first.
const PAUSE: Duration = Duration::from_millis(1_300);
/// The easy bot hardly thinks, so it does that on the window's thread.
const BOTS_WORK: u64 = 1_000;

pub(crate) struct Screen {
    game: GameId,
    lesson: Lesson,
    table: LocalTable,
    /// Which step is in force.
    step: usize,
    /// Since the step began.
    ticks: u32,
    /// The last step that told something, and the round as it stood then.
    checkpoint: (usize, Practice),
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    /// For the window.
    Close,
    Next,
    /// Back to the last thing told, after a ride that ended too soon.
    Retry,
    /// Time for the bot's move, or for a tick.
    Due,
    Table(games::Message),
}

impl Screen {
    pub(crate) fn open(game: GameId, name: Name, tint: Tint, settings: &Settings) -> (Self, Effect<Message>) {
        let lesson = games::lesson(game);
        let rules =
            Rules::new(game, lesson.changes.iter().copied()).expect("a lesson's rules are the game's");
        let bots_tint = Tint::PALETTE[usize::from(tint == Tint::PALETTE[0])];
        let players = [(name, tint), (Robot::ALL[0].name(), bots_tint)];
        let practice = Practice::staged(Setup::first_round(rules, 2), &players, lesson.hands)
            .expect("a lesson's hands are sound");
        let table = LocalTable::new(practice.clone(), settings.clone());
        let mut screen = Self { game, lesson, table, step: 0, ticks: 0, checkpoint: (0, practice) };
        let effect = screen.begin(0);
        (screen, effect.map(Message::Table))
    }

    fn current(&self) -> Step {
        self.lesson.steps[self.step]
    }

    fn is_last_step(&self) -> bool {
        self.step + 1 == self.lesson.steps.len()
    }

    /// Whether the round is over before the lesson has come to that.
    fn has_ended_early(&self) -> bool {
        self.table.round().outcome().is_some() && !matches!(self.current(), Step::Tell(_))
    }

    fn action(&self, text: &str) -> Action {
        Action::parse(self.game, text).expect("a lesson's moves are written correctly")
    }

    fn wanted(&self) -> Option<Action> {
        if let Step::Ask(_, text) = self.current() { Some(self.action(text)) } else { None }
    }

    pub(crate) fn subscription(&self) -> Subscription<Message> {
        let practice = self.table.practice();
        let pace = match self.current() {
            Step::Tell(_) => None,
            _ if self.game.is_real_time() => practice.tick_length(),
            Step::Bot(_) | Step::BotsTurn | Step::PlayOut(_) => practice.awaited().map(|_| PAUSE),
            _ => None,
        };
        pace.map_or_else(Subscription::none, |pace| iced::time::every(pace).map(|_| Message::Due))
    }

    pub(crate) fn message_for(&self, event: keyboard::Event) -> Option<Message> {
        let pressed = match &event {
            keyboard::Event::KeyPressed { key: Key::Named(key), repeat: false, .. } => Some(*key),
            _ => None,
        };
        match (pressed, self.current()) {
            (Some(Named::Enter), _) if self.has_ended_early() => Some(Message::Retry),
            (Some(Named::Enter), Step::Tell(_)) => Some(self.onward()),
            (Some(Named::Escape), Step::Tell(_)) => Some(Message::Close),
            (_, Step::Tell(_)) => None,
            _ => Some(Message::Table(games::Message::Key(event))),
        }
    }

    fn onward(&self) -> Message {
        if self.is_last_step() { Message::Close } else { Message::Next }
    }

    pub(crate) fn update(&mut self, message: Message) -> Effect<Message> {
        let effect = match message {
            Message::Next if matches!(self.current(), Step::Tell(_)) && !self.is_last_step() => {
                Effect::both(self.table.hold(), self.begin(self.step + 1))
            }
            Message::Close | Message::Next => Effect::None,
            Message::Retry => {
                self.table.reset(self.checkpoint.1.clone());
                self.begin(self.checkpoint.0)
            }
            Message::Due => self.play_on(),
            Message::Table(message) => {
                let (asked, rest) = self.table.update(message);
                Effect::both(rest, asked.map_or(Effect::None, |action| self.learner_moves(&action)))
            }
        };
        effect.map(Message::Table)
    }

    fn begin(&mut self, step: usize) -> Effect<games::Message> {
        self.step = step;
        self.ticks = 0;
        match self.current() {
            Step::Tell(_) => self.checkpoint = (step, self.table.practice().clone()),
            Step::SkipAhead(moves) => {
                let mut practice = self.table.practice().clone();
                for text in moves {
                    practice.act(LEARNER, &self.action(text)).expect("a lesson's moves are legal");
                }
                self.table.reset(practice);
                return self.begin(step + 1);
            }
            _ => {}
        }
        // The table is told first, so that it does not plan a move of its own.
        self.table.guide(self.wanted().as_ref());
        let effect = self.table.sync();
        self.table.guide(self.wanted().as_ref());
        effect
    }

    fn learner_moves(&mut self, action: &Action) -> Effect<games::Message> {
        let is_welcome = match self.current() {
            // Cards may be chosen in any order, and are written in one.
            Step::Ask(..) => self.wanted().is_some_and(|wanted| wanted.to_string() == action.to_string()),
            Step::AskAny(_) | Step::PlayOut(_) | Step::Run(_) => true,
            Step::Tell(_) | Step::Bot(_) | Step::BotsTurn | Step::SkipAhead(_) => false,
        };
        let moved = if is_welcome {
            self.table.act(LEARNER, action).map_err(|why| games::illegal(&why))
        } else {
            Err(self.nudge())
        };
        match moved {
            Ok(effect) => {
                let is_done = matches!(self.current(), Step::Ask(..) | Step::AskAny(_));
                Effect::both(effect, self.go_on(is_done))
            }
            Err(words) => {
                self.table.guide(self.wanted().as_ref());
                Effect::Remark(words)
            }
        }
    }

    fn nudge(&self) -> String {
        match self.current() {
            Step::Tell(_) => t!("lesson-read-first"),
            Step::Ask(..) => t!("lesson-other-move"),
            _ => t!("refused-not-your-turn"),
        }
    }

    /// The bot's move, and in real time a tick.
    fn play_on(&mut self) -> Effect<games::Message> {
        let step = self.current();
        let rules = &self.table.round().info.setup.rules;
        let action = self.table.practice().awaited().and_then(|(_, view)| match step {
            Step::Bot(text) => Some(self.action(text)),
            // A timer that was already on its way.
            Step::Tell(_) | Step::Ask(..) => None,
            Step::AskAny(_) if !self.game.is_real_time() => None,
            _ => view.think_under(rules, Level::Easy, &mut Thought::new(rand::random(), BOTS_WORK)),
        });
        let moved = action.and_then(|action| self.table.act(BOT, &action).ok());
        let has_moved = moved.is_some();
        let mut effect = moved.unwrap_or(Effect::None);
        if self.game.is_real_time() && !matches!(step, Step::Tell(_)) {
            effect = Effect::both(effect, self.table.tick());
            self.ticks += 1;
        }
        let is_done = match step {
            Step::Bot(_) => has_moved,
            Step::BotsTurn => self.table.round().is_my_turn(),
            Step::Run(ticks) => self.ticks >= ticks,
            _ => false,
        };
        Effect::both(effect, self.go_on(is_done))
    }

    /// After a move or a tick. A round that is played out is done when it is over.
    fn go_on(&mut self, is_done: bool) -> Effect<games::Message> {
        let winner = self.table.round().outcome().map(|outcome| outcome.winner());
        let is_played_out = matches!(self.current(), Step::PlayOut(_)) && winner.is_some();
        if !is_done && !is_played_out {
            return Effect::None;
        }
        let cheer =
            if winner == Some(Some(LEARNER)) { Effect::Sound(Sound::Win.tune()) } else { Effect::None };
        Effect::both(self.begin(self.step + 1), cheer)
    }
}

#[cfg(test)]
mod tests {
    use parlor_engine::games::View;

    use super::*;

    /// Does what each step asks, as a learner would, and returns the steps' words in the order seen.
    fn follow(screen: &mut Screen) -> Vec<&'static str> {
        let mut seen = Vec::new();
        for seed in 0..20_000 {
            seen.extend(screen.current().words());
            seen.dedup();
            let round = screen.table.round();
            let own = round.view.think(Level::Hard, &mut Thought::new(seed, 300));
            match screen.current() {
                _ if screen.is_last_step() => return seen,
                _ if screen.has_ended_early() => drop(screen.update(Message::Retry)),
                Step::Tell(_) => drop(screen.update(Message::Next)),
                Step::Ask(..) => {
                    let step = screen.step;
                    screen.learner_moves(&screen.wanted().unwrap());
                    assert!(screen.step > step, "{:?} was refused", screen.current());
                }
                step => {
                    let is_free = matches!(step, Step::AskAny(_) | Step::PlayOut(_) | Step::Run(_));
                    if let Some(action) = own.filter(|_| is_free) {
                        screen.learner_moves(&action);
                    }
                    screen.update(Message::Due);
                }
            }
        }
        panic!("stuck at {:?}", screen.current());
    }

    fn open(game: GameId) -> Screen {
        Screen::open(game, Name::new("Ann"), Tint::PALETTE[0], &Settings::default()).0
    }

    #[test]
    fn every_lesson_can_be_followed_to_the_end_of_its_round_and_has_all_its_words() {
        for &game in GameId::ALL {
            let mut screen = open(game);
            let seen = follow(&mut screen);
            for id in screen.lesson.steps.iter().filter_map(|step| step.words()) {
                assert!(seen.contains(&id) && !t!(id).contains(id), "{id}");
            }
            let winner = screen.table.round().outcome().expect("the round is over").winner();
            assert!(winner == Some(LEARNER) || game.is_real_time(), "{game}");
        }
    }

    #[test]
    fn another_move_than_the_one_asked_for_changes_nothing() {
        let mut screen = open(GameId::Gomoku);
        let effect = screen.learner_moves(&screen.action("a1"));
        assert!(matches!(effect, Effect::Remark(words) if words == t!("lesson-other-move")));
        assert!(
            screen.step == 0
                && matches!(&screen.table.round().view, View::Gomoku(view) if view.stones.is_empty())
        );
    }

    #[test]
    fn rider_who_never_steers_crashes_and_may_try_again() {
        let mut screen = open(GameId::Tron);
        screen.update(Message::Next);
        for _ in 0..500 {
            screen.update(Message::Due);
        }
        assert!(screen.has_ended_early());
        screen.update(Message::Retry);
        assert!(screen.step == 0 && screen.table.round().outcome().is_none());
    }
}
