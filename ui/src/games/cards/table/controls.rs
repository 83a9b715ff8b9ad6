//! The buttons on the felt, and the last trick. Each button has a fixed place and width, so that none
//! moves under the pointer when a label changes.

use iced::{
    Center, Element, Fill, Right, padding,
    widget::{column, container, mouse_area, responsive, row, space, stack},
};
use parlor_assets::t;
use parlor_engine::games::cards::View;

use super::{
    Message, Table,
    layout::{BUTTON_HEIGHT, Layout, MARGIN, TOOLS_WIDTH},
    may_pass_in_advance, must_beat,
};
use crate::{
    choice::Choice,
    games::{
        cards::{card, colours, terms},
        scene::Scene,
    },
    theme::{self, Look},
    widgets::{self, Line, panel_button},
};

const PASS_WIDTH: f32 = 150.0;
const HINT_WIDTH: f32 = 100.0;
const PLAY_WIDTH: f32 = 260.0;
const GAP: f32 = 10.0;

pub(super) fn view<'a>(table: &'a Table, scene: Scene<'a>, view: &'a View) -> Option<Element<'a, Message>> {
    view.table.turn?;
    let layers = move |size| {
        let layout = Layout::new(size);
        let moves = container(moves_view(table, scene, view))
            .center_x(Fill)
            .padding(padding::top(layout.buttons_top()));
        let tool = |tool: Choice<Message>| {
            let is_enabled = tool.message.is_some();
            on_own_ground(tool.chip().width(TOOLS_WIDTH).padding([7, 2]), is_enabled)
        };
        let tools = column(tools(table, view).into_iter().map(tool)).spacing(6).align_x(Right);
        let tools = container(tools).align_right(Fill).align_bottom(Fill);
        let last_trick = table.shows_last_trick.then(|| last_trick(scene, view));
        stack![moves.height(Fill), tools.padding([18.0 * layout.scale, MARGIN]), last_trick].into()
    };
    Some(responsive(layers).into())
}

fn large<'a>(Choice { label, look, message, .. }: Choice<Message>, width: f32) -> Element<'a, Message> {
    let label = container(Line::bold(label).size(15).fit()).center_y(BUTTON_HEIGHT);
    let is_enabled = message.is_some();
    on_own_ground(panel_button(label, look, message).width(width).padding([0, 10]), is_enabled)
}

/// Some looks are partly clear, and made for a panel. A button that is off sinks into the felt instead.
fn on_own_ground<'a>(button: widgets::Button<'a, Message>, is_enabled: bool) -> Element<'a, Message> {
    let ground = if is_enabled { theme::panel() } else { colours::FELT_SHADED };
    container(button).style(theme::filled(ground, 8.0)).into()
}

fn moves_view<'a>(table: &Table, scene: Scene<'_>, view: &View) -> Element<'a, Message> {
    match moves(table, scene, view) {
        // A pass that is all that there is to do stands in the middle.
        [Some(pass), None, None] if view.is_my_turn() => large(pass, PASS_WIDTH),
        moves => {
            let place = |(choice, width): (Option<Choice<Message>>, f32)| {
                choice.map_or_else(|| space().width(width).into(), |choice| large(choice, width))
            };
            row(moves.into_iter().zip([PASS_WIDTH, HINT_WIDTH, PLAY_WIDTH]).map(place)).spacing(GAP).into()
        }
    }
}

/// Pass, Hint and Play. One that could not be pressed in this turn is left out.
pub(super) fn moves(table: &Table, scene: Scene<'_>, view: &View) -> [Option<Choice<Message>>; 3] {
    if scene.is_played_for() || table.is_dealing {
        return [None, None, None];
    }
    if may_pass_in_advance(view) {
        let will_pass = table.passes_on.is_some();
        let label = if will_pass { t!("cards-will-pass") } else { t!("cards-pass-in-advance") };
        return [Some(Choice::switch("pass", label, will_pass, Message::Pass)), None, None];
    }
    if !view.is_my_turn() {
        return [None, None, None];
    }
    if table.options.hints.is_empty() {
        let look = if table.pending.is_some() { Look::Plain } else { Look::Primary };
        let label = if must_beat(view) { t!("cards-pass-forced") } else { t!("cards-pass") };
        return [Some(Choice::new("pass", label, look, Message::Pass)), None, None];
    }
    let position = view.under(scene.rules());
    let pass = position.judge_pass().is_ok().then(|| Choice::plain("pass", t!("cards-pass"), Message::Pass));
    let hint = Choice::plain("hint", t!("cards-hint"), Message::Hint);
    let play = position.judge(table.chosen.cards()).ok();
    let label = play.map_or_else(
        || t!("cards-play-idle"),
        |play| {
            let what = terms::play(view.table.house, play);
            let chops = view.table.to_beat().is_some_and(|beaten| position.is_chop(beaten, play));
            if chops { t!("cards-chop-with", what = what) } else { t!("cards-play", what = what) }
        },
    );
    [pass, Some(hint), Some(Choice::primary("play", label, play.map(|_| Message::Play)))]
}

pub(super) fn tools(table: &Table, view: &View) -> Vec<Choice<Message>> {
    let mut tools = Vec::new();
    if !view.hand.is_empty() {
        tools.push(Choice::switch(
            "arrange",
            t!("cards-arrange"),
            table.hand.is_arranged(),
            Message::Arrange,
        ));
        tools.push(Choice::plain("sort", t!("cards-sort"), Message::Sort));
    }
    let last_trick = (!view.table.last_trick.is_empty()).then_some(Message::LastTrick);
    tools.push(Choice::switch("last-trick", t!("cards-last-trick"), table.shows_last_trick, last_trick));
    tools
}

/// It lies over the hand, so that it hides no play. The viewer's turn, or a click, closes it.
fn last_trick<'a>(scene: Scene<'a>, view: &View) -> Element<'a, Message> {
    let plays = view.table.last_trick.iter().map(|&(seat, play)| {
        let name = Line::muted(scene.round.name(seat)).size(12).fit().max_width(110);
        column![name, card::line(terms::in_order(play))].spacing(3).into()
    });
    let plays = widgets::scroller(row(plays).spacing(18).wrap().vertical_spacing(6));
    let content = column![widgets::caption(t!("cards-last-trick")), plays].spacing(6).align_x(Center);
    let panel = mouse_area(container(content).padding([10, 16]).max_height(190).style(theme::card));
    let layer = container(panel.on_press(Message::LastTrick)).center_x(Fill).align_bottom(Fill);
    layer.padding([MARGIN, TOOLS_WIDTH + 2.0 * MARGIN]).into()
}
