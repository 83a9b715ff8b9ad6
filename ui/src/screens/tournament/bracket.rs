//! A knockout's bracket: a column for each stage, and a line from each table to where its winners go.

use std::{collections::BTreeSet, ops::Range};

use iced::{
    Center, Color, Element, Fill, Length, Point, Rectangle, Renderer, Size, Theme, Vector,
    advanced::{Layout, Renderer as _, Widget, layout, mouse, renderer, widget::Tree},
    widget::{Column, Row, container, row, space},
};
use parlor_assets::t;
use parlor_engine::tournament::{Bracket, BracketTable, EntrantId, HallView, Table, Tournament};

use crate::{
    theme,
    widgets::{Line, bold},
    words,
};

// Sizes are at a scale of 1.
const TABLE_WIDTH: f32 = 136.0;
const SEAT_HEIGHT: f32 = 24.0;
/// Above a table's first seat, and below its last.
const RIM: f32 = 2.0;
const TABLE_GAP: f32 = 8.0;
/// Between two stages, for the lines.
const STAGE_GAP: f32 = 24.0;
const HEADING_HEIGHT: f32 = 24.0;

/// Who stands out.
#[derive(Default)]
pub(crate) struct Marks {
    pub(crate) me: Option<EntrantId>,
    pub(crate) absent: BTreeSet<EntrantId>,
}

impl Marks {
    pub(crate) fn of(hall: &HallView) -> Self {
        let absent = if hall.tournament.is_over() { BTreeSet::new() } else { hall.absent.clone() };
        Self { me: hall.me, absent }
    }
}

/// All of it. It is as large as it needs to be, so a large one belongs in something that scrolls both ways.
pub(crate) fn view<'a, Message: 'a>(
    tournament: &Tournament,
    bracket: &Bracket,
    marks: &Marks,
    scale: f32,
) -> Element<'a, Message> {
    let first_tables = 0..bracket.stages.first().map_or(0, Vec::len);
    Part::of(bracket, 0..bracket.stages.len(), first_tables).view(tournament, marks, scale)
}

/// The largest scale at which all stages fit into `width`, up to one that is still pleasant to read.
pub(crate) fn scale_to_fit(bracket: &Bracket, width: f32) -> f32 {
    (width / width_of(bracket.stages.len())).min(1.3)
}

fn width_of(stages: usize) -> f32 {
    (stages as f32 * (TABLE_WIDTH + STAGE_GAP) - STAGE_GAP).max(1.0)
}

/// Some tables of one stage, and those that they lead to.
pub(crate) struct Part<'b> {
    bracket: &'b Bracket,
    first_stage: usize,
    /// By stage, each from top to bottom.
    columns: Vec<Vec<Placed<'b>>>,
}

struct Placed<'b> {
    /// Among the bracket's tables of its stage.
    index: usize,
    table: &'b BracketTable,
    top: f32,
}

impl Placed<'_> {
    fn height(&self) -> f32 {
        height_of(self.table)
    }

    fn middle(&self) -> f32 {
        self.top + self.height() / 2.0
    }
}

/// A bye has a second line, which says that it is one.
fn height_of(table: &BracketTable) -> f32 {
    table.players.len().max(2) as f32 * SEAT_HEIGHT + 2.0 * RIM
}

impl<'b> Part<'b> {
    /// `first_tables` are of the first of `stages`.
    pub(crate) fn of(bracket: &'b Bracket, stages: Range<usize>, first_tables: Range<usize>) -> Self {
        let mut columns: Vec<Vec<Placed<'b>>> = Vec::new();
        for tables in bracket.stages.iter().take(stages.end).skip(stages.start) {
            let before = columns.last().map_or(&[][..], Vec::as_slice);
            let (mut column, mut free) = (Vec::new(), 0.0_f32);
            for (index, table) in tables.iter().enumerate() {
                let sources: Vec<_> =
                    before.iter().filter(|source| source.table.feeds.contains(&index)).collect();
                let top = match sources[..] {
                    [] if columns.is_empty() && first_tables.contains(&index) => free,
                    [] => continue,
                    // Level with its sources, unless the table above is in the way.
                    [only] => free.max(only.middle() - height_of(table) / 2.0),
                    [first, .., last] => free.max((first.middle() + last.middle() - height_of(table)) / 2.0),
                };
                free = top + height_of(table) + TABLE_GAP;
                column.push(Placed { index, table, top });
            }
            columns.push(column);
        }
        Self { bracket, first_stage: stages.start, columns }
    }

    /// At a scale of 1.
    pub(crate) fn size(&self) -> Size {
        let bottoms = self.columns.iter().flatten().map(|placed| placed.top + placed.height());
        Size::new(width_of(self.columns.len()), HEADING_HEIGHT + bottoms.fold(0.0, f32::max))
    }

    pub(crate) fn view<'a, Message: 'a>(
        &self,
        tournament: &Tournament,
        marks: &Marks,
        scale: f32,
    ) -> Element<'a, Message> {
        let mut all = Row::new();
        for (number, column) in self.columns.iter().enumerate() {
            let stage = self.first_stage + number;
            let heading = Line::bold(self.heading(tournament, stage)).color(theme::muted());
            let heading = heading.size((12.0 * scale) as u8).fit().height(HEADING_HEIGHT * scale);
            let (mut tables, mut bottom) = (Column::new().push(heading).width(TABLE_WIDTH * scale), 0.0);
            for placed in column {
                let card = Card { tournament, stage, table: placed.table, marks, scale };
                tables = tables.push(space().height((placed.top - bottom) * scale)).push(card.view());
                bottom = placed.top + placed.height();
            }
            all = all.push(tables);
            if let Some(next) = self.columns.get(number + 1) {
                let size = Size::new(STAGE_GAP, self.size().height) * scale;
                all = all.push(Element::new(Links { size, bars: links(column, next, scale) }));
            }
        }
        all.into()
    }

    fn heading(&self, tournament: &Tournament, stage: usize) -> String {
        let name = match (self.bracket.stages.len() - stage, self.bracket.stages[stage].len()) {
            (1, 1) => t!("bracket-final"),
            (2, 2) => t!("bracket-semi-finals"),
            (3, 4) => t!("bracket-quarter-finals"),
            _ => t!("bracket-stage", stage = stage + 1),
        };
        let programme = tournament.programme();
        let game = (programme.games.len() > 1).then(|| words::game(programme.rules(stage).game()));
        words::list([name].into_iter().chain(game))
    }
}

/// One table of the bracket.
struct Card<'t> {
    tournament: &'t Tournament,
    stage: usize,
    table: &'t BracketTable,
    marks: &'t Marks,
    scale: f32,
}

impl Card<'_> {
    fn paired(&self) -> Option<&Table> {
        self.tournament.stages().get(self.stage)?.tables.get(self.table.table?)
    }

    fn view<'a, Message: 'a>(&self) -> Element<'a, Message> {
        let (players, height) = (&self.table.players, height_of(self.table) * self.scale);
        if players.is_empty() {
            return space().height(height).into();
        }
        let through = self.paired().map(Table::advancers).unwrap_or_default();
        let seats = Column::with_children(players.iter().map(|&player| self.seat(player, &through)));
        let bye = (players.len() == 1)
            .then(|| self.line(None, Line::plain(t!("bracket-bye")).color(theme::faint()), None));
        let is_live = self.paired().is_some_and(|table| table.result.is_none()) && !self.tournament.is_over();
        let rim = if is_live { theme::highlight() } else { theme::edge() };
        let is_mine = self.marks.me.is_some() && players.contains(&self.marks.me);
        let ground = theme::blend(theme::ACCENT, theme::panel(), if is_mine { 0.14 } else { 0.0 });
        let border = theme::outline(rim, 6.0 * self.scale);
        container(seats.push(bye))
            .padding([RIM * self.scale, 7.0 * self.scale])
            .height(height)
            .style(move |_| container::background(ground).border(border))
            .into()
    }

    fn seat<'a, Message: 'a>(
        &self,
        player: Option<EntrantId>,
        through: &[EntrantId],
    ) -> Element<'a, Message> {
        let Some((id, entrant)) = player.and_then(|id| Some((id, self.tournament.entrant(id)?))) else {
            return self.line(None, Line::plain("…").color(theme::faint()), None);
        };
        let (name, tint) = (&entrant.person.name, theme::tint(entrant.person.tint));
        let decided = self.paired().filter(|table| table.result.is_some() && !table.is_bye());
        let Some(table) = decided else {
            let away = self.marks.absent.contains(&id).then(|| (t!("tag-absent"), theme::bad()));
            return self.line(Some(tint), Line::plain(name), away);
        };
        let figure = match table.points_of(id) {
            _ if table.is_forfeited_by(id) => "–".to_owned(),
            Some(points) if table.players.len() == 2 => points.to_string(),
            _ => table.place_of(id).map(words::place).unwrap_or_default(),
        };
        if through.contains(&id) {
            self.line(Some(tint), Line::bold(name), Some((figure, theme::highlight())))
        } else {
            let name = Line::plain(name).color(theme::faint());
            self.line(Some(tint.scale_alpha(0.35)), name, Some((figure, theme::faint())))
        }
    }

    fn line<'a, Message: 'a>(
        &self,
        tint: Option<Color>,
        name: Line,
        figure: Option<(String, Color)>,
    ) -> Element<'a, Message> {
        let scale = self.scale;
        let dot = theme::filled(tint.unwrap_or(Color::TRANSPARENT), 4.0 * scale);
        row![
            container(space()).center(8.0 * scale).style(dot),
            name.size((15.0 * scale) as u8).fit().width(Fill),
            figure.map(|(figure, colour)| bold(figure).size(13.0 * scale).color(colour)),
        ]
        .spacing(5.0 * scale)
        .height(SEAT_HEIGHT * scale)
        .align_y(Center)
        .into()
    }
}

/// Each link is three bars: out of its source, up or down, and into its target.
fn links(sources: &[Placed<'_>], targets: &[Placed<'_>], scale: f32) -> Vec<Rectangle> {
    let bar = |from: Point, to: Point| {
        let [from, to] = [from, to].map(|end| {
            Rectangle::new(Point::new(end.x * scale, (end.y + HEADING_HEIGHT) * scale), Size::ZERO)
        });
        from.union(&to).expand(0.6 * scale)
    };
    let mut bars = Vec::new();
    for source in sources.iter().filter(|source| !source.table.players.is_empty()) {
        let fed = targets.iter().filter(|target| source.table.feeds.contains(&target.index));
        for target in fed.filter(|target| !target.table.players.is_empty()) {
            let corners = [
                Point::new(1.0, source.middle()),
                Point::new(STAGE_GAP / 2.0, source.middle()),
                Point::new(STAGE_GAP / 2.0, target.middle()),
                Point::new(STAGE_GAP - 1.0, target.middle()),
            ];
            bars.extend(corners.windows(2).map(|ends| bar(ends[0], ends[1])));
        }
    }
    bars
}

/// The lines between two stages. It is no canvas, since one that scrolls has the whole window repainted.
struct Links {
    size: Size,
    bars: Vec<Rectangle>,
}

impl<Message> Widget<Message, Theme, Renderer> for Links {
    fn size(&self) -> Size<Length> {
        Size::new(self.size.width.into(), self.size.height.into())
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, self.size.width, self.size.height)
    }

    fn draw(
        &self,
        _: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let offset: Vector = layout.position() - Point::ORIGIN;
        for bounds in self.bars.iter().map(|&bar| bar + offset).filter(|bar| bar.intersects(viewport)) {
            renderer.fill_quad(renderer::Quad { bounds, ..Default::default() }, theme::rim());
        }
    }
}
