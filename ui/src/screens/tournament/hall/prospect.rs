//! What happens next for the viewer, and what they can do about it.

use iced::{
    Center, Element, Fill,
    widget::{column, container, row},
};
use parlor_assets::t;
use parlor_engine::{
    room::RoundView,
    tournament::{Availability, EntrantId, Format, HallView, Order, Table},
};

use super::{Context, Message, Question};
use crate::{
    choice::Choice,
    theme::{self, Look},
    widgets::{Line, Portrait, muted},
    words,
};

pub(super) fn view(context: Context<'_>) -> Element<'_, Message> {
    let (headline, detail) = words(context);
    let face = context.entrant().map(|me| Portrait::in_tournament(&me.person).view(44.0));
    let words = column![Line::bold(headline).size(20).fit(), muted(detail)].spacing(2).width(Fill);
    let main = main_action(context).map(|choice| choice.button().padding([11, 18]));
    let others = own_choices(context).into_iter().map(|choice| choice.chip().padding([3, 8]).into());
    let is_pressing = context.is_playing();
    let content = row![face, words, column(others).align_x(iced::Right), main];
    container(content.spacing(12).align_y(Center))
        .padding([12, 16])
        .style(move |theme| if is_pressing { theme::celebration() } else { theme::card(theme) })
        .into()
}

/// A headline, and a line under it.
pub(super) fn words(context: Context<'_>) -> (String, String) {
    if context.hall.tournament.has_started() {
        (headline(context), progress(context))
    } else {
        before_start(context)
    }
}

fn before_start(Context { hall, .. }: Context<'_>) -> (String, String) {
    let count = hall.tournament.entrants().count();
    if hall.is_organiser {
        let headline =
            if count < 2 { t!("hall-awaits-entrants") } else { t!("hall-entered-count", count = count) };
        return (headline, t!("hall-start-hint"));
    }
    let headline = if hall.me.is_some() { t!("hall-you-are-in") } else { t!("hall-you-watch") };
    let detail = match hall.tournament.programme().starts_at {
        Some(count) => t!("hall-starts-at", count = count),
        None => t!("hall-awaits-start", name = hall.tournament.organiser().name.as_str()),
    };
    (headline, detail)
}

fn headline(context: Context<'_>) -> String {
    let hall = context.hall;
    let (stage, is_break) = (hall.tournament.stages().len(), hall.tournament.is_between_stages());
    let Some((me, entrant)) = hall.me.zip(context.entrant()) else {
        return if is_break {
            t!("hall-stage-over", stage = stage)
        } else {
            t!("hall-stage-on", stage = stage)
        };
    };
    if entrant.has_withdrawn() {
        return t!("hall-you-withdrew");
    }
    if !context.is_contender() {
        return t!("hall-you-are-out");
    }
    if is_break {
        return match hall.summary.next_tables.iter().find(|table| table.players.contains(&me)) {
            Some(table) if table.is_bye() => t!("hall-next-bye"),
            Some(table) => t!("hall-next-opponents", names = opponents(hall, table, me)),
            None if entrant.availability == Availability::SittingOut => t!("hall-you-sit-out"),
            None => t!("hall-stage-over", stage = stage),
        };
    }
    match hall.my_table() {
        None => t!("hall-no-table"),
        Some((_, table)) if table.is_bye() => t!("hall-bye"),
        Some((_, table)) if table.result.is_some() => own_result(table, me),
        Some(_) => match context.room {
            None => t!("hall-finding-table"),
            Some(room) if room.playing().is_some_and(RoundView::is_my_turn) => t!("hall-your-turn"),
            Some(_) => t!("hall-your-table-is-on"),
        },
    }
}

fn opponents(hall: &HallView, table: &Table, me: EntrantId) -> String {
    let others = table.players.iter().filter(|&&player| player != me);
    others.map(|&player| hall.tournament.name_of(player).to_string()).collect::<Vec<_>>().join(", ")
}

fn own_result(table: &Table, me: EntrantId) -> String {
    let winners = table.players.iter().filter(|&&player| table.place_of(player) == Some(1)).count();
    match table.place_of(me) {
        _ if table.is_forfeited_by(me) => t!("table-you-forfeited"),
        Some(1) if winners == 1 => t!("table-you-won"),
        Some(1) => t!("table-shared"),
        Some(place) if table.players.len() > 2 => t!("table-you-placed", place = words::place(place)),
        _ => t!("table-you-lost"),
    }
}

/// What the tournament waits for, and where the viewer stands.
fn progress(context: Context<'_>) -> String {
    let hall = context.hall;
    let tournament = &hall.tournament;
    let played = tournament.stages().len();
    let wait = match hall.next_stage_at {
        Some(at) => t!(
            "hall-next-stage-in",
            stage = played + 1,
            game = words::game(tournament.programme().rules(played).game()),
            seconds = words::seconds(at.saturating_sub(context.now))
        ),
        None if tournament.is_between_stages() => t!("hall-next-stage-waits"),
        None => {
            let tables = tournament.stages().last().into_iter().flat_map(|stage| &stage.tables);
            t!("hall-tables-left", count = tables.filter(|table| table.result.is_none()).count())
        }
    };
    // Until a stage is over, nearly everyone shares a place. A knockout has none until one is out.
    let has_places = (played > 1 || tournament.is_between_stages()) && hall.summary.bracket.is_none();
    let place = context
        .standing()
        .filter(|standing| has_places || standing.is_out)
        .map(|standing| t!("hall-your-place", place = standing.place, count = hall.summary.standings.len()));
    words::list([wait].into_iter().chain(place))
}

pub(super) fn main_action(context: Context<'_>) -> Option<Choice<Message>> {
    let hall = context.hall;
    if context.is_playing() {
        context.room.map(|_| Choice::primary("table", t!("hall-back-to-table"), Message::ShowTable))
    } else if hall.is_organiser {
        hall.tournament
            .is_between_stages()
            .then(|| Choice::primary("start", t!("hall-start-now"), Message::Order(Order::Start)))
    } else {
        hall.may_enter.then(|| Choice::primary("enter", t!("entry-enter"), Message::Order(Order::Enter)))
    }
}

pub(super) fn own_choices(context: Context<'_>) -> Vec<Choice<Message>> {
    let hall = context.hall;
    let tournament = &hall.tournament;
    let has_more_stages =
        tournament.has_started() && tournament.stages().len() < hall.summary.expected_stages;
    let is_out = context.entrant().is_some_and(|me| me.availability == Availability::SittingOut);
    let may_sit_out =
        context.is_contender() && has_more_stages && tournament.programme().format != Format::Knockout;
    let sit_out = (may_sit_out || is_out).then(|| {
        let (id, look) = if is_out { ("hall-sit-in", Look::Chosen) } else { ("hall-sit-out", Look::Link) };
        Choice::new(id, t!(id), look, Message::Order(Order::SitOut(!is_out)))
    });
    // Before the start it costs nothing, and one click undoes it.
    let withdraw =
        if tournament.has_started() { Question::Withdraw.into() } else { Message::Order(Order::Withdraw) };
    let withdraw =
        context.is_contender().then(|| Choice::new("withdraw", t!("hall-withdraw"), Look::Link, withdraw));
    let enter = (hall.is_organiser && hall.may_enter)
        .then(|| Choice::new("enter", t!("setup-play"), Look::Link, Message::Order(Order::Enter)));
    [sit_out, withdraw, enter].into_iter().flatten().collect()
}
