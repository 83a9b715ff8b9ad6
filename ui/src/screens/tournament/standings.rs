//! A tournament's standings as a table: place, face, name, a mark for each stage, points and tie-breaks.

use iced::{
    Center, Element, Fill, Right,
    widget::{Column, Row, column, container, row, space},
};
use parlor_assets::t;
use parlor_engine::tournament::{EntrantId, Format, Points, Standing, Tournament};

use crate::{
    theme,
    widgets::{self, Line, Portrait, bold, muted},
    words,
};

const PLACE_WIDTH: f32 = 28.0;
const FACE_SIZE: f32 = 28.0;
const MARK_SIZE: f32 = 24.0;
const MARK_GAP: f32 = 3.0;
const POINTS_WIDTH: f32 = 48.0;
const TIE_BREAK_WIDTH: f32 = 44.0;
const GAP: f32 = 8.0;
const PADDING: f32 = 10.0;
/// Marks are left out before a name gets less than this.
const NAME_WIDTH: f32 = 110.0;
const ROW_HEIGHT: f32 = 40.0;
const ROW_GAP: f32 = 4.0;

/// It does not scroll by itself. Where `width` has no room for every stage's mark, it shows the latest.
pub(crate) fn view<'a, Message: 'a>(
    tournament: &'a Tournament,
    standings: &'a [Standing],
    viewer: Option<EntrantId>,
    width: f32,
) -> Column<'a, Message> {
    annotated(tournament, standings, viewer, width, |_| None)
}

/// The same, with a line under the names that `note` has one for.
pub(crate) fn annotated<'a, Message: 'a>(
    tournament: &'a Tournament,
    standings: &'a [Standing],
    viewer: Option<EntrantId>,
    width: f32,
    note: impl Fn(EntrantId) -> Option<Line>,
) -> Column<'a, Message> {
    let first_stage = tournament.stages().len().saturating_sub(room_for_marks(tournament, width));
    let lines = standings.iter().map(|standing| {
        let is_viewer = viewer == Some(standing.entrant);
        container(line(tournament, standing, first_stage, note(standing.entrant)))
            .padding([0.0, PADDING])
            .center_y(ROW_HEIGHT)
            .style(move |_| {
                let rim = if is_viewer { theme::highlight() } else { theme::panel() };
                container::background(theme::panel()).border(theme::outline(rim, 10.0))
            })
            .into()
    });
    let has_points = tournament.programme().format != Format::Knockout;
    let rules = column![
        has_points.then(|| muted(t!("standings-scoring")).size(12)),
        muted(words::tournament::tie_breaks(tournament)).size(12),
    ];
    column![headings(tournament, first_stage)]
        .extend(lines)
        .push(rules.padding([4.0, PADDING]))
        .spacing(ROW_GAP)
}

fn room_for_marks(tournament: &Tournament, width: f32) -> usize {
    let tie_breaks = tournament.tie_breaks().len() as f32 * TIE_BREAK_WIDTH;
    let taken = 2.0 * PADDING + PLACE_WIDTH + FACE_SIZE + NAME_WIDTH + POINTS_WIDTH + tie_breaks + 5.0 * GAP;
    ((width - taken) / (MARK_SIZE + MARK_GAP)).max(0.0) as usize
}

fn headings<'a, Message: 'a>(tournament: &Tournament, first_stage: usize) -> Element<'a, Message> {
    let heading = |words: String| Line::muted(words).size(11).fit();
    let stages = (first_stage..tournament.stages().len())
        .map(|stage| heading((stage + 1).to_string()).center_x(MARK_SIZE).into());
    let tie_breaks = tournament.tie_breaks().iter().map(|&tie_break| {
        let short = heading(t!(&format!("standings-{}", tie_break.key()))).align_right(TIE_BREAK_WIDTH);
        widgets::explained(short, words::tournament::tie_break(tie_break))
    });
    row![
        space::horizontal(),
        row(stages).spacing(MARK_GAP),
        heading(t!("standings-points")).align_right(POINTS_WIDTH),
        row(tie_breaks)
    ]
    .spacing(GAP)
    .padding([0.0, PADDING])
    .into()
}

fn line<'a, Message: 'a>(
    tournament: &'a Tournament,
    standing: &Standing,
    first_stage: usize,
    note: Option<Line>,
) -> Row<'a, Message> {
    let Some(entrant) = tournament.entrant(standing.entrant) else { return Row::new() };
    let has_gone = standing.is_out || entrant.has_withdrawn();
    let ink = if has_gone { theme::muted() } else { theme::text() };
    let note = note.or_else(|| entrant.has_withdrawn().then(|| Line::muted(t!("standings-withdrawn"))));
    let is_ahead = standing.place == 1 && standing.points > Points::default();
    let place_colour = if is_ahead { theme::highlight() } else { theme::muted() };
    let marks = standing.by_stage.iter().skip(first_stage).map(|&points| mark(points, MARK_SIZE));
    let tie_breaks = standing
        .tie_breaks
        .iter()
        .map(|value| muted(value.to_string()).size(12).width(TIE_BREAK_WIDTH).align_x(Right).into());
    row![
        Line::bold(standing.place).color(place_colour).fit().center_x(PLACE_WIDTH),
        Portrait::in_tournament(&entrant.person).view(FACE_SIZE),
        column![Line::bold(&entrant.person.name).color(ink).fit(), note.map(|note| note.size(11).fit())]
            .width(Fill),
        row(marks).spacing(MARK_GAP),
        Line::bold(standing.points).size(18).color(ink).fit().align_right(POINTS_WIDTH),
        row(tie_breaks),
    ]
    .spacing(GAP)
    .align_y(Center)
}

/// What a stage gave an entrant, as a disc of this size. `None` is a stage without a result for them.
pub(crate) fn mark<'a, Message: 'a>(points: Option<Points>, size: f32) -> Element<'a, Message> {
    let (fill, ink) = match points.map(Points::as_f64) {
        Some(1.0..) => (theme::good(), theme::panel()),
        None | Some(..=0.0) => (theme::hovered(), theme::muted()),
        Some(_) => (theme::muted(), theme::panel()),
    };
    let label = points.map_or_else(|| "·".to_owned(), |points| points.to_string().replace("0.", "."));
    let text_size = if label.chars().count() > 2 { 0.42 } else { 0.52 } * size;
    container(bold(label).size(text_size).color(ink))
        .center(size)
        .style(theme::filled(fill, size / 2.0))
        .into()
}
