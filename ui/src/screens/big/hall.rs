//! A tournament on the big screen. It is drawn from the hall alone, which holds no table's secret.

use std::net::SocketAddr;

use iced::{
    Center, Element, Fill, Size,
    widget::{Column, center, column, container, responsive, row},
};
use parlor_assets::t;
use parlor_engine::{
    games::GameId,
    node::PhoneGate,
    room::{Entrant, Who},
    tournament::{Board, Bracket, EntrantId, Format, HallView, Standing, Table, Tournament, Trouble},
};

use super::{
    Message, Moment, finale,
    page::{self, Banner, GUTTER, Leaf, Page},
    ranking::{self, Rank},
    tiles::{self, Contender, Tile},
};
use crate::{
    describe, games,
    screens::{
        phones,
        tournament::bracket::{Marks, Part},
    },
    theme::{self, Look},
    widgets::{self, Line, Portrait, bold, button, muted},
    words,
};

/// The width of the standings, and how many stages' marks they have room for.
const WIDE_RANKING: (f32, usize) = (480.0, 5);
/// Beside boards that are wider than tall.
const NARROW_RANKING: (f32, usize) = (400.0, 2);
const BRACKET_WIDTH: f32 = 580.0;
const BRACKET_STAGES: usize = 3;
/// Before the start.
const ENTRANT_COLUMNS: usize = 3;
const ENTRANT_ROWS: usize = 8;

/// Whether anything may need more than one page.
pub(super) fn has_pages(hall: &HallView) -> bool {
    let tournament = &*hall.tournament;
    let entrants = tournament.entrants().count();
    let Some(stage) = tournament.stages().last() else { return entrants > ENTRANT_COLUMNS * ENTRANT_ROWS };
    let has_long_bracket = hall.summary.bracket.as_ref().is_some_and(|bracket| {
        let (_, leaf) = bracket_leaf(tournament, bracket, 0);
        bracket.stages.first().is_some_and(|tables| tables.len() > leaf.slots)
    });
    entrants > ranking::MOST_ROWS
        || played(&stage.tables).count() > tiles::most_boards(game_now(tournament))
        || played(&hall.summary.next_tables).count() > most_pairings(&hall.summary.next_tables)
        || has_long_bracket
}

pub(super) fn page<'a>(hall: &'a HallView, addresses: &[SocketAddr], moment: Moment) -> Page<'a> {
    let tournament = &*hall.tournament;
    let programme = tournament.programme();
    let games = programme.game_ids();
    let format = words::tournament::format(programme.format);
    let stage = |index: usize| {
        let count = hall.summary.expected_stages.max(index + 1);
        let number = t!("big-stage", stage = index + 1, count = count);
        words::list([format.clone(), number, describe::rules(programme.rules(index))])
    };
    let paired = tournament.stages().len();
    let mut phones = PhoneGate::of_hall(hall, addresses).filter(|_| !tournament.is_over());
    // The phones' address is the apps' too.
    let mut corner =
        page::way_in(addresses, tournament.is_locked()).filter(|_| !tournament.is_over() && phones.is_none());
    let (about, body) = if paired == 0 {
        corner = None;
        let about = words::list([format.clone()].into_iter().chain(games.into_iter().map(words::game)));
        (about, gathering(hall, addresses, phones.take(), moment))
    } else if moment.shows_play {
        let tables = &tournament.stages()[paired - 1].tables;
        (stage(paired - 1), beside_standings(hall, with_byes(hall, boards(hall, moment), tables), moment))
    } else if tournament.is_over() {
        let about =
            words::list([format.clone(), words::tournament::games(&games), t!("big-final-standings")]);
        (about, finale::view(&ranks(hall, WIDE_RANKING.1), game_now(tournament), moment.turns))
    } else {
        if let Some(at) = hall.next_stage_at {
            corner =
                Some((t!("big-next-stage-in"), words::clock(words::seconds(at.saturating_sub(moment.now)))));
        }
        let next = with_byes(hall, next_pairings(hall, moment), &hall.summary.next_tables);
        (t!("big-up-next", stage = stage(paired)), beside_standings(hall, next, moment))
    };
    let foot = Some(words::tournament::tie_breaks(tournament));
    Page { title: programme.title.to_string(), about, corner, phones, banners: banners(hall), body, foot }
}

fn game_now(tournament: &Tournament) -> GameId {
    tournament.programme().rules(tournament.stages().len().saturating_sub(1)).game()
}

/// Those that are no byes, each with its index.
fn played(tables: &[Table]) -> impl Iterator<Item = (usize, &Table)> {
    tables.iter().enumerate().filter(|(_, table)| !table.is_bye())
}

fn banners(hall: &HallView) -> Vec<Banner> {
    let tournament = &*hall.tournament;
    let hold_up = match hall.trouble.filter(|_| !tournament.is_over()) {
        Some(Trouble::Alone) => Some(Banner::Trouble(t!("tournament-alone"))),
        Some(_) => Some(Banner::Trouble(t!(
            "tournament-organiser-lost",
            name = tournament.organiser().name.as_str()
        ))),
        None => tournament.is_paused().then(|| Banner::Trouble(t!("tournament-paused"))),
    };
    hold_up.into_iter().chain(tournament.announcement().map(|text| Banner::News(text.to_string()))).collect()
}

/// Before the start: how to enter, and who has.
fn gathering<'a>(
    hall: &HallView,
    addresses: &[SocketAddr],
    phones: Option<PhoneGate>,
    moment: Moment,
) -> Element<'a, Message> {
    let tournament = &*hall.tournament;
    let address = addresses.first().map(|address| {
        column![muted(t!("big-enter-address")).size(22), Line::bold(address).size(34).fit()].spacing(4)
    });
    let heading = bold(t!("big-enter-heading")).size(44).color(theme::highlight());
    let in_app = t!("big-enter-how", title = tournament.programme().title.as_str());
    let password = tournament.is_locked().then(|| t!("big-enter-password"));
    let how = match phones {
        Some(gate) => {
            let in_app = muted(words::list([in_app].into_iter().chain(password))).size(17);
            let scan = bold(t!("phones-scan")).size(22);
            column![scan, widgets::qr_code(gate.url(), 290.0), phones::address_and_code(&gate, 26), in_app]
                .spacing(12)
        }
        None => column![heading, bold(in_app).size(28), address, password.map(|words| muted(words).size(22))]
            .spacing(22),
    };
    let how = container(how).padding([12, 28]).width(440).center_y(Fill).style(theme::card);

    let entrants: Vec<_> = tournament.entrants().map(|(_, entrant)| &entrant.person).collect();
    let leaf = Leaf::with_slots(entrants.len(), ENTRANT_COLUMNS * ENTRANT_ROWS, moment.turns);
    let cells = entrants[leaf.items.clone()].iter().map(|person| {
        let name = Line::bold(&person.name).size(24).fit().width(Fill);
        let content = row![Portrait::in_tournament(person).view(36.0), name].spacing(10).align_y(Center);
        container(content).padding([0, 10]).center_y(Fill).style(theme::filled(theme::panel(), 12.0)).into()
    });
    let columns = if entrants.len() > 2 * ENTRANT_ROWS { ENTRANT_COLUMNS } else { 2 };
    let count = bold(t!("big-entered", count = entrants.len())).size(26);
    let start = hall.is_organiser.then(|| {
        button(t!("start"), Look::Primary, (entrants.len() >= 2).then_some(Message::Start)).at_least(160)
    });
    let heading = row![count.width(Fill), start].align_y(Center);
    let list = column![heading, leaf.around(page::grid(cells, columns, ENTRANT_ROWS))].spacing(10);
    row![how, list].spacing(GUTTER).into()
}

fn beside_standings<'a>(
    hall: &'a HallView,
    tables: Column<'a, Message>,
    moment: Moment,
) -> Element<'a, Message> {
    let standings = match &hall.summary.bracket {
        Some(all) => bracket(hall, all, moment).width(BRACKET_WIDTH),
        None => {
            let has_wide_boards = games::exhibit_shape(game_now(&hall.tournament)) > 1.0;
            let (width, marks) = if has_wide_boards { NARROW_RANKING } else { WIDE_RANKING };
            ranking::view(&ranks(hall, marks), moment.turns).width(width)
        }
    };
    row![standings, tables].spacing(GUTTER).into()
}

fn ranks(hall: &HallView, most_marks: usize) -> Vec<Rank> {
    let tournament = &*hall.tournament;
    // Points do not count in a knockout.
    let has_points = tournament.programme().format != Format::Knockout;
    let rank = |standing: &Standing| {
        let entrant = tournament.entrant(standing.entrant)?;
        let latest = &standing.by_stage[standing.by_stage.len().saturating_sub(most_marks)..];
        Some(Rank {
            place: standing.place.into(),
            portrait: Portrait::in_tournament(&entrant.person),
            name: entrant.person.name.to_string(),
            marks: if has_points { latest.to_vec() } else { Vec::new() },
            score: if has_points { standing.points.to_string() } else { String::new() },
            has_gone: (entrant.has_withdrawn() || hall.absent.contains(&standing.entrant))
                && !tournament.is_over(),
        })
    };
    hall.summary.standings.iter().filter_map(rank).collect()
}

/// The first stage on show, and the page of its tables. Stages that are over make way for those to come.
fn bracket_leaf(tournament: &Tournament, bracket: &Bracket, turns: isize) -> (usize, Leaf) {
    let current = tournament.stages().len().saturating_sub(1);
    let first = current.min(bracket.stages.len().saturating_sub(BRACKET_STAGES));
    let tables = bracket.stages.get(first).map_or(&[][..], Vec::as_slice);
    // A power of two, so that no page parts two tables whose winners meet.
    let slots = if tables.iter().any(|table| table.players.len() > 4) { 2 } else { 4 };
    (first, Leaf::with_slots(tables.len(), slots, turns))
}

fn bracket<'a>(hall: &'a HallView, bracket: &'a Bracket, moment: Moment) -> Column<'a, Message> {
    let (tournament, marks) = (&*hall.tournament, Marks { me: None, ..Marks::of(hall) });
    let (first, leaf) = bracket_leaf(tournament, bracket, moment.turns);
    let part = Part::of(bracket, first..first + BRACKET_STAGES, leaf.items.clone());
    leaf.around(responsive(move |room: Size| {
        let size = part.size();
        let scale = (room.width / size.width).min(room.height / size.height).min(2.0);
        center(part.view(tournament, &marks, scale)).into()
    }))
}

fn with_byes<'a>(hall: &HallView, content: Column<'a, Message>, tables: &[Table]) -> Column<'a, Message> {
    // A bracket shows its own.
    let byes = tables.iter().filter(|table| table.is_bye() && hall.summary.bracket.is_none());
    let byes: Vec<_> = byes.map(|table| words::tournament::table(&hall.tournament, table)).collect();
    let line = (!byes.is_empty()).then(|| Line::muted(words::list(byes)).size(20).fit());
    column![content, line].spacing(6).align_x(Center)
}

fn boards(hall: &HallView, moment: Moment) -> Column<'_, Message> {
    let game = game_now(&hall.tournament);
    let tables: Vec<_> =
        hall.tournament.stages().last().into_iter().flat_map(|stage| played(&stage.tables)).collect();
    let leaf = Leaf::of(tables.len(), tiles::most_boards(game), moment.turns);
    let on_show = tables[leaf.items.clone()].iter().map(|&(index, table)| {
        // The board would tell another story than a result that the organiser has set.
        let board = hall.boards.get(&index).filter(|_| !table.is_corrected());
        tile(hall, index, table, board.map(|board| &**board))
    });
    tiles::boards(on_show.collect(), game, &leaf)
}

fn most_pairings(tables: &[Table]) -> usize {
    tiles::most_pairings(tables.iter().map(|table| table.players.len()).max().unwrap_or(0))
}

fn next_pairings(hall: &HallView, moment: Moment) -> Column<'_, Message> {
    let tables: Vec<_> = played(&hall.summary.next_tables).collect();
    if tables.is_empty() {
        return column![center(muted(t!("big-no-pairings")).size(26).center())];
    }
    let leaf = Leaf::of(tables.len(), most_pairings(&hall.summary.next_tables), moment.turns);
    let on_show = tables[leaf.items.clone()].iter();
    let on_show: Vec<_> = on_show.map(|&(index, table)| tile(hall, index, table, None)).collect();
    tiles::pairings(&on_show, &leaf)
}

fn tile<'a>(hall: &HallView, index: usize, table: &Table, board: Option<&'a Board>) -> Tile<'a> {
    let tournament = &hall.tournament;
    let is_duel = board.map_or(table.players.len(), |board| board.totals.len()) == 2;
    let entered = |id: EntrantId| {
        let person = &tournament.entrant(id)?.person;
        let place = table.place_of(id).filter(|_| !table.is_forfeited_by(id));
        let away = (table.result.is_none() && hall.absent.contains(&id)).then(|| t!("tag-absent"));
        Some(Contender {
            name: person.name.to_string(),
            tint: person.tint,
            portrait: Portrait::in_tournament(person),
            figure: place.filter(|_| !is_duel).map(words::place).or(away),
            has_won: place == Some(1) && table.players.iter().any(|&other| table.place_of(other) != place),
        })
    };
    // A round has the bots too, and the colours that its trails are drawn in.
    let seated = |(seat, total): (&Entrant, Option<i32>)| {
        let id = match seat.who {
            Who::Person(fingerprint) => tournament.find(fingerprint),
            Who::Bot | Who::Companion => None,
        };
        let known = id.and_then(entered).unwrap_or_else(|| Contender {
            name: seat.name.to_string(),
            tint: seat.tint,
            portrait: Portrait::of_name(&seat.name, seat.tint),
            figure: None,
            has_won: false,
        });
        Contender { tint: seat.tint, figure: known.figure.clone().or(total.map(words::number)), ..known }
    };
    let players = match board {
        Some(Board { round, totals, .. }) => {
            let has_scores = round.info.number > 1 || round.info.game().is_real_time();
            let totals = totals.iter().map(|&total| (has_scores && table.result.is_none()).then_some(total));
            round.info.lineup.iter().zip(totals).map(seated).collect()
        }
        None => table.players.iter().copied().filter_map(entered).collect(),
    };
    let label = t!("big-table", number = index + 1);
    let result = table.result.as_ref().map(|_| {
        let points =
            table.players.iter().filter_map(|&id| table.points_of(id)).map(|points| points.to_string());
        let outcome = if is_duel {
            points.collect::<Vec<_>>().join(" – ")
        } else {
            t!("big-table-over", number = index + 1)
        };
        words::list([outcome].into_iter().chain(table.is_corrected().then(|| t!("hall-tag-corrected"))))
    });
    Tile { label, result, players, round: board.map(|board| &board.round) }
}
