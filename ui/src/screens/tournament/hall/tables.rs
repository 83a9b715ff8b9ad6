//! The sidebar after the start: a stage's tables, each with its result or the way to watch it.

use iced::{
    Center, Element, Fill,
    widget::{Column, column, container, row},
};
use parlor_assets::t;
use parlor_engine::tournament::{EntrantId, HallView, Table};

use super::{Context, Dialog, Message, correction::Correction, programme};
use crate::{
    choice::Choice,
    screens::tournament::standings,
    theme::{self, Look},
    widgets::{self, Line, Portrait, chip},
    words,
};

pub(super) fn view(context: Context<'_>, stage: usize) -> Column<'_, Message> {
    let hall = context.hall;
    let stages = hall.tournament.stages();
    let turn = |sign: &str, to: Option<usize>| {
        let browse = to.filter(|&to| to < stages.len()).map(Message::Browse);
        (stages.len() > 1).then(|| chip(sign.to_owned(), Look::Plain, browse).padding([3, 10]))
    };
    let heading = row![
        Line::bold(title(hall, stage)).size(15).fit().width(Fill),
        turn("‹", stage.checked_sub(1)),
        turn("›", Some(stage + 1)),
    ];
    let cards = own_first(hall, stage).into_iter().map(|(index, table)| card(context, stage, index, table));
    column![
        heading.spacing(4).height(26).align_y(Center),
        widgets::scroller(column(cards).spacing(6)).height(Fill),
        programme::way_in(context),
    ]
    .spacing(10)
}

pub(super) fn title(hall: &HallView, stage: usize) -> String {
    words::list([
        t!("hall-stage", stage = stage + 1),
        words::game(hall.tournament.programme().rules(stage).game()),
    ])
}

/// Each with its index. Among 64 tables, one's own must not have to be looked for.
pub(super) fn own_first(hall: &HallView, stage: usize) -> Vec<(usize, &Table)> {
    let mut tables: Vec<_> = hall.tournament.stages()[stage].tables.iter().enumerate().collect();
    tables.sort_by_key(|(_, table)| !is_own(hall, table));
    tables
}

pub(super) fn name(index: usize, table: &Table) -> String {
    if table.is_bye() { t!("hall-table-bye") } else { t!("hall-table", number = index + 1) }
}

/// A player's own table stays on show until it has its result.
pub(super) fn watch(context: Context<'_>, index: usize, table: &Table) -> Option<Choice<Message>> {
    (is_open(context.hall, table) && !context.is_playing())
        .then(|| Choice::plain(format!("watch-{index}"), t!("hall-watch"), Message::Watch(index)))
}

pub(super) fn trouble(hall: &HallView, table: &Table, id: EntrantId) -> Option<String> {
    if table.is_forfeited_by(id) {
        Some(t!("table-tag-forfeit"))
    } else {
        (is_open(hall, table) && hall.absent.contains(&id)).then(|| t!("tag-absent"))
    }
}

fn is_open(hall: &HallView, table: &Table) -> bool {
    table.result.is_none() && !hall.tournament.is_over()
}

fn is_own(hall: &HallView, table: &Table) -> bool {
    hall.me.is_some_and(|me| table.players.contains(&me))
}

fn card<'a>(context: Context<'a>, stage: usize, index: usize, table: &'a Table) -> Element<'a, Message> {
    let hall = context.hall;
    let state = match &table.result {
        Some(result) if result.is_corrected => {
            Some(Line::bold(t!("hall-tag-corrected")).color(theme::highlight()))
        }
        Some(_) => None,
        None if is_open(hall, table) => Some(Line::plain(t!("room-playing")).color(theme::good())),
        None => Some(Line::muted(t!("hall-tag-unfinished"))),
    };
    let correct = (hall.is_organiser && !table.is_bye()).then(|| {
        let label = if table.result.is_some() { t!("hall-correct") } else { t!("hall-decide") };
        let open = Message::Open(Dialog::Correct(Correction::new(stage, index, table)));
        chip(label, Look::Link, open).padding([3, 6])
    });
    let watch = watch(context, index, table).map(|watch| watch.chip().padding([3, 10]));
    let title = row![Line::muted(name(index, table)).size(12).fit(), state.map(|state| state.size(12).fit())];
    let heading = row![title.spacing(8).width(Fill), correct, watch].spacing(4).height(24).align_y(Center);
    let mut players = table.players.clone();
    players.sort_by_key(|&id| table.place_of(id));
    let players = players.into_iter().map(|id| player(hall, table, id));
    let rim = if is_own(hall, table) { theme::highlight() } else { theme::raised() };
    container(column![heading].extend(players).spacing(3))
        .padding([7, 10])
        .style(move |_| container::background(theme::raised()).border(theme::outline(rim, 10.0)))
        .into()
}

fn player<'a>(hall: &'a HallView, table: &Table, id: EntrantId) -> Element<'a, Message> {
    let face = hall.tournament.entrant(id).map(|entrant| Portrait::in_tournament(&entrant.person).view(22.0));
    let name = hall.tournament.name_of(id);
    let has_won = table.place_of(id) == Some(1) && !table.is_void();
    row![
        face,
        if has_won { Line::bold(name) } else { Line::plain(name) }.fit().width(Fill),
        trouble(hall, table, id).map(|words| Line::plain(words).size(12).color(theme::bad()).fit()),
        table.points_of(id).map(|points| standings::mark(Some(points), 22.0)),
    ]
    .spacing(8)
    .align_y(Center)
    .into()
}
