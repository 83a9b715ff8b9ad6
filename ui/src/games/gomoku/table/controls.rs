//! What stands between the players: whose turn it is, any open question, and the tools.

use iced::{
    Center, Element, Fill,
    widget::{Column, column, container, pin, responsive, row},
};
use parlor_assets::t;
use parlor_engine::games::{
    Seat,
    gomoku::{self, Action, Offer, Stage, View},
};

use super::{Message, Table, layout::Layout, plays_a_bot};
use crate::{
    choice::Choice,
    games::{gomoku::terms, scene::Scene},
    theme,
    widgets::{bold, muted},
};

/// Whose turn it is, or the question that is open.
pub(super) struct Prompt {
    pub(super) headline: Option<String>,
    /// Whether the headline calls for the viewer's stone.
    is_loud: bool,
    pub(super) choices: Vec<Choice<Message>>,
    /// What has become of the viewer's own offer, or why a hint is given.
    pub(super) note: Option<String>,
}

pub(super) fn view<'a>(table: &'a Table, scene: Scene<'a>, view: &'a View) -> Element<'a, Message> {
    let place = move |size| {
        let area = Layout::new(size).between_players();
        let line = |tools: Vec<Choice<Message>>| {
            row(tools.into_iter().map(|tool| tool.chip().width(Fill).padding([8, 4]).into()))
                .spacing(8)
                .into()
        };
        let tools = tools(table, scene, view).into_iter().filter(|line| !line.is_empty()).map(line);
        // The tools stay at the bottom, whatever the prompt takes.
        let all =
            column![container(prompt_view(table, scene, view)).center_y(Fill), column(tools).spacing(8)];
        pin(all.width(area.width).height(area.height)).position(area.position()).into()
    };
    responsive(place).into()
}

fn prompt_view<'a>(table: &Table, scene: Scene<'_>, view: &View) -> Column<'a, Message> {
    let Prompt { headline, is_loud, choices, note } = prompt(table, scene, view);
    // Words alone, since anything on a plate would be taken for a button.
    let (size, ink) = if is_loud { (22, theme::highlight()) } else { (17, theme::text()) };
    let headline = headline.map(|words| bold(words).size(size).color(ink).width(Fill).center());
    let buttons = choices.into_iter().map(|choice| choice.button().width(Fill).padding([9, 4]).into());
    let lines = column![headline].spacing(8).align_x(Center);
    let lines =
        if view.question().is_some() { lines.push(row(buttons).spacing(8)) } else { lines.extend(buttons) };
    lines.push(note.map(|note| muted(note).center()))
}

pub(super) fn prompt(table: &Table, scene: Scene<'_>, view: &View) -> Prompt {
    let other = scene.round.name(view.seat.unwrap_or_default().other());
    if let Some(offer) = view.question() {
        let asks = match offer {
            Offer::Draw => t!("gomoku-asks-draw", name = other),
            Offer::Takeback => t!("gomoku-asks-takeback", name = other),
        };
        let choices = vec![
            Choice::primary("accept", t!("gomoku-accept"), Message::Act(Action::Accept)),
            Choice::plain("decline", t!("gomoku-decline"), Message::Act(Action::Decline)),
        ];
        return Prompt { headline: Some(asks), is_loud: false, choices, note: None };
    }
    let (headline, is_mine) = scene.turn(|| own_prompt(view)).unzip();
    let choice = |&choice: &gomoku::Choice| {
        let id = match choice {
            gomoku::Choice::Black => "gomoku-take-black",
            gomoku::Choice::White => "gomoku-take-white",
            gomoku::Choice::AddTwo => "gomoku-add-two",
        };
        Choice::plain(id, t!(id), Message::Act(Action::Choose(choice)))
    };
    let is_own = |&(asker, _): &(Seat, Offer)| view.seat == Some(asker) && view.end.is_none();
    let waiting = view.offer.filter(is_own).map(|_| t!("gomoku-asked", name = other));
    let why = table.hint.zip(table.purpose).map(|(point, purpose)| terms::purpose(point, purpose));
    Prompt {
        headline,
        is_loud: is_mine == Some(true) && view.stage == Stage::Play,
        choices: view.stage.choices().iter().filter(|_| view.is_my_turn()).map(choice).collect(),
        note: waiting.or(why).or(view.declined.filter(is_own).map(|_| t!("gomoku-declined", name = other))),
    }
}

fn own_prompt(view: &View) -> String {
    let stone = |number: usize, count: u8| {
        t!("gomoku-opening-stone", colour = terms::colour(view.next_colour()), number = number, count = count)
    };
    match view.stage {
        Stage::FirstThree => stone(view.stones.len() + 1, 3),
        Stage::TwoMore => stone(view.stones.len().saturating_sub(2), 2),
        Stage::FirstChoice | Stage::SecondChoice => t!("gomoku-choose"),
        Stage::Play => t!("your-turn"),
    }
}

/// The offers, and then the aids.
pub(super) fn tools(table: &Table, scene: Scene<'_>, view: &View) -> [Vec<Choice<Message>>; 2] {
    let numbers = Choice::switch("numbers", t!("gomoku-numbers"), table.numbers, Message::ToggleNumbers);
    if table.is_guided {
        return [Vec::new(), Vec::new()];
    } else if view.seat.is_none() || view.end.is_some() {
        return [Vec::new(), vec![numbers]];
    }
    let offer = |id, label, offer| {
        Choice::plain(
            id,
            label,
            view.may_offer.contains(&offer).then_some(Message::Act(Action::Offer(offer))),
        )
    };
    let offers = vec![
        offer("takeback", t!("gomoku-takeback"), Offer::Takeback),
        offer("draw", t!("gomoku-draw"), Offer::Draw),
    ];
    let ask = (view.is_my_turn() && view.stage == Stage::Play).then_some(Message::AskHint);
    let hint = plays_a_bot(scene).then(|| Choice::plain("hint", t!("gomoku-hint"), ask));
    [offers, hint.into_iter().chain([numbers]).collect()]
}
