//! The hall's layout: what is next for the viewer on top, the standings under it, and the tables beside them.

use iced::{
    Center, Element, Fill, Size, padding,
    widget::{Row, column, responsive, row, space},
};
use parlor_assets::t;
use parlor_engine::tournament::{HallView, Order};

use super::{Context, Dialog, Message, Question, Screen, entrants, podium, programme, prospect, tables};
use crate::{
    screens::{
        room::Departure,
        tournament::{
            bracket::{self, Marks},
            standings, wording,
        },
    },
    theme::Look,
    widgets::{self, Line, button, choice, muted},
    words,
};

/// What the scroll bar takes of the main area.
const BAR_WIDTH: f32 = 10.0;

impl Screen {
    pub(crate) fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let hall = context.hall;
        let tournament = &*hall.tournament;
        let body = responsive(move |size| self.body(context, size));
        let main = column![(!tournament.is_over()).then(|| prospect::view(context)), body, orders(hall)];
        let main = column![self.banners(context, false), main.spacing(12).padding([14, 24])];
        let sidebar = if tournament.has_started() {
            tables::view(context, self.listed_stage(hall))
        } else {
            programme::view(context)
        };
        widgets::page(bar(context), main, sidebar)
    }

    pub(super) fn listed_stage(&self, hall: &HallView) -> usize {
        let stages = hall.tournament.stages().len();
        match self.browsed {
            Some((stage, then)) if then == stages => stage,
            _ => stages.saturating_sub(1),
        }
    }

    fn body<'a>(&'a self, context: Context<'a>, size: Size) -> Element<'a, Message> {
        let hall = context.hall;
        let tournament = &*hall.tournament;
        let width = size.width - BAR_WIDTH;
        if !tournament.has_started() {
            return widgets::scroller(entrants::grid(hall, width)).height(Fill).into();
        }
        let note = |entrant| entrants::note(hall, entrant);
        let ranking: Element<'_, Message> =
            match hall.summary.bracket.as_ref().filter(|_| !self.prefers_standings) {
                Some(all) => column![
                    bracket::view(tournament, all, &Marks::of(hall), bracket::scale_to_fit(all, width)),
                    muted(words::tournament::tie_breaks(tournament)).size(12),
                ]
                .spacing(12)
                .into(),
                None => {
                    standings::annotated(tournament, &hall.summary.standings, hall.me, width, note).into()
                }
            };
        let tabs = hall.summary.bracket.is_some().then(|| self.tabs());
        let content = column![tournament.is_over().then(|| podium::view(context)), tabs, ranking];
        widgets::scroller(content.spacing(12).width(Fill)).height(Fill).into()
    }

    /// A knockout has its bracket beside its standings.
    fn tabs<'a>(&self) -> Row<'a, Message> {
        row![
            choice(t!("hall-bracket"), !self.prefers_standings, Message::PreferStandings(false)),
            choice(t!("hall-standings"), self.prefers_standings, Message::PreferStandings(true)),
        ]
        .spacing(6)
    }
}

/// How far it has come, and what is played.
pub(super) fn facts(hall: &HallView) -> String {
    let (tournament, programme) = (&hall.tournament, hall.tournament.programme());
    let games = programme.game_ids();
    let is_underway = tournament.has_started() && !tournament.is_over();
    let facts = [
        is_underway.then(|| {
            t!("hall-stage-of", stage = tournament.stages().len(), stages = hall.summary.expected_stages)
        }),
        is_underway.then(|| t!("hall-time-left", time = wording::rough_time(hall.summary.time_left))),
        Some(words::tournament::games(&games)),
        Some(words::tournament::format(programme.format)),
    ];
    words::list(facts.into_iter().flatten())
}

fn bar<'a>(context: Context<'_>) -> Row<'a, Message> {
    let hall = context.hall;
    let (tournament, programme) = (&hall.tournament, hall.tournament.programme());
    let rules = Message::Open(Dialog::Rules(programme::stage_at_hand(hall)));
    row![
        button(t!("leave"), Look::Plain, Message::AskToDepart(Departure::Leave)),
        Line::bold(&programme.title).size(17).fit().padding([0, 10]).max_width(280),
        Line::muted(facts(hall)).fit().padding(padding::right(10)).width(Fill),
        (!context.is_playing()).then(|| button(t!("big-screen"), Look::Plain, Message::BigScreen)),
        if tournament.is_over() {
            button(t!("history-export"), Look::Plain, Message::Export(tournament.clone()))
        } else {
            button(t!("rules"), Look::Plain, rules).at_least(80)
        },
        widgets::settings_button(Message::Settings),
    ]
    .spacing(8)
}

/// The organiser's buttons.
fn orders<'a>(hall: &HallView) -> Option<Row<'a, Message>> {
    let tournament = &hall.tournament;
    if !hall.is_organiser || tournament.is_over() {
        return None;
    }
    let pause = tournament.has_started().then(|| {
        let (label, look) = if tournament.is_paused() {
            (t!("hall-go-on"), Look::Primary)
        } else {
            (t!("hall-pause"), Look::Plain)
        };
        button(label, look, Message::Order(Order::Pause(!tournament.is_paused()))).at_least(96)
    });
    let remove = entrants::removable(hall).next().map(|_| Message::Open(Dialog::Entrants));
    let last = if tournament.has_started() {
        button(t!("hall-end"), Look::Danger, Message::from(Question::End))
    } else {
        let start = (tournament.entrants().count() >= 2).then_some(Message::Order(Order::Start));
        button(t!("start"), Look::Primary, start).at_least(220).padding(13)
    };
    let buttons = row![
        pause,
        button(t!("hall-announce"), Look::Plain, Message::Open(Dialog::Announce)),
        button(t!("hall-remove"), Look::Plain, remove),
        space::horizontal(),
        last,
    ];
    Some(buttons.spacing(8).align_y(Center))
}
