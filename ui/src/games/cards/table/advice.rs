//! The Hint button. A turn's first hint comes from the strongest bot, and the others step through the
//! legal plays.

use iced::task;
use parlor_assets::t;
use parlor_engine::games::{
    self,
    cards::{Action, Cards, Play, Position, Why},
};

use super::{Message, selection::Selection};
use crate::{
    effect::Effect,
    games::{cards::reasons, scene::Scene},
};

/// For one position.
#[derive(Default)]
pub(super) enum Advice {
    #[default]
    NotAsked,
    /// Dropping the handle stops the search.
    Awaited {
        _search: task::Handle,
    },
    ToPass(Why),
    /// The bot's own choice, and what speaks for it.
    ToPlay(Cards, Why),
}

impl Advice {
    pub(super) fn ask(
        &mut self,
        scene: Scene<'_>,
        hints: &[Play],
        chosen: &mut Selection,
    ) -> Effect<Message> {
        match self {
            _ if hints.is_empty() => {}
            Self::NotAsked => {
                let (search, _search) = scene.advice(Message::Advised);
                *self = Self::Awaited { _search };
                return Effect::Run(search);
            }
            Self::Awaited { .. } => {}
            Self::ToPass(_) | Self::ToPlay(..) => {
                let shown = hints.iter().position(|hint| has_same_ranks(hint.cards, chosen.cards()));
                *chosen = Selection::of(hints[shown.map_or(0, |shown| (shown + 1) % hints.len())].cards);
            }
        }
        Effect::None
    }

    pub(super) fn take(
        &mut self,
        advice: Option<games::Action>,
        position: Position<'_>,
        hints: &mut [Play],
        chosen: &mut Selection,
    ) {
        let (Self::Awaited { .. }, Some(games::Action::Cards(action))) = (&self, advice) else { return };
        let why = position.why(&action).unwrap_or(Why::NoSimpleReason);
        if let Action::Play(cards) = action {
            *chosen = Selection::of(cards.into_iter().collect());
            // The steps go on from the top of the list.
            hints.sort_by_key(|hint| !has_same_ranks(hint.cards, chosen.cards()));
            *self = Self::ToPlay(chosen.cards(), why);
        } else {
            *chosen = Selection::default();
            *self = Self::ToPass(why);
        }
    }

    /// Why the hint was given, for as long as the player's choice is still the hint's.
    pub(super) fn words(&self, chosen: Cards) -> Option<String> {
        match *self {
            Self::ToPass(why) if chosen.is_empty() => Some(t!("cards-hint-pass", why = reasons::why(why))),
            Self::ToPlay(cards, why) if has_same_ranks(cards, chosen) => Some(reasons::why(why)),
            _ => None,
        }
    }
}

/// The bot may have picked other suits than the hint of those ranks has.
fn has_same_ranks(one: Cards, other: Cards) -> bool {
    one.iter().map(|card| card.rank()).eq(other.iter().map(|card| card.rank()))
}
