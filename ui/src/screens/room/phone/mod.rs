//! A room on a phone. It is the window's own [`Screen`], described in place of being drawn.

mod panels;
mod people;
mod table;

use parlor_assets::t;
use parlor_engine::{
    room::{RoomView, wire::Request},
    store::Settings,
};

pub(crate) use panels::{rules, told};

use super::{
    Message, Scenery, Screen, bar, dialog::Dialog, fixture, lobby, next, podium, result, sheet, stage,
};
use crate::{
    choice::Choice,
    effect::Effect,
    games::Scene,
    page::{Headline, Page, Panel, Section},
    screens::tournament::hall::AtTable,
    words,
};

impl Screen {
    /// For a touch of the table's board.
    pub(crate) fn touch(&mut self, words: &[&str], room: &RoomView, settings: &Settings) -> Effect<Message> {
        let scene = self.scene_on_show(room, settings);
        let shown = self.table.as_mut().zip(scene);
        shown.map_or(Effect::None, |(table, scene)| table.touch(words, scene).map(Message::Table))
    }

    pub(crate) fn page(
        &self,
        settings: &Settings,
        at_table: Option<AtTable<'_>>,
        panel: Option<Panel>,
    ) -> Page<Message> {
        let room = &*self.seen;
        let scene = self.scene_on_show(room, settings);
        let about = words::list(bar::facts(room, scene, at_table));
        let mut page = Page::new(room.lobby.title.to_string(), about, room.lobby.game().key());
        match (scene, at_table) {
            (Some(scene), _) => self.describe_table(&mut page, scene, at_table),
            (None, Some(at)) => self.describe_call(&mut page, at),
            (None, None) if self.stage.scenery() == Scenery::Podium => self.describe_podium(&mut page),
            (None, None) => self.describe_lobby(&mut page),
        }
        page.banners = at_table.map(AtTable::banner_words).unwrap_or_default();
        page.panel = panel.map(|panel| self.panel(panel, settings, at_table)).unwrap_or_default();
        if let Some(Dialog::Confirm(question)) = &self.dialog {
            page.question = Some(question.section(room));
        }
        page
    }

    fn describe_table(&self, page: &mut Page<Message>, scene: Scene<'_>, at_table: Option<AtTable<'_>>) {
        let Some(description) = self.table.as_ref().and_then(|table| table.describe(scene)) else { return };
        let Scene { room, round, now, .. } = scene;
        if self.stage.shows_result() {
            page.result = table::outcome(scene, &description);
            (page.choices, page.status) = match at_table {
                Some(at) => {
                    let (next, status) = fixture::what_next(room, at, now);
                    (Vec::from_iter(next), status)
                }
                None => result::what_next(room, round, now),
            };
        } else if room.my_seat().is_some() && round.seat.is_none() {
            page.status = t!("call-seated");
        }
        if let Some((status, choice)) = next::queue_choice(room) {
            page.status = words::list([page.status.clone(), status]);
            page.choices.extend(choice);
        }
        if scene.is_played_for() {
            page.choices.extend(bar::auto_play(room, at_table));
        }
        page.table = Some(table::table(scene, description, &self.bubbles, self.stage.awaits_result()));
    }

    fn describe_lobby(&self, page: &mut Page<Message>) {
        let (room, now) = (&*self.seen, self.clock.elapsed());
        let game = room.lobby.game();
        let lines = vec![t!(&format!("pitch-{game}")), lobby::terms(room)];
        page.headline = Some(Headline { title: words::game(game), lines, ..Headline::default() });
        page.sections = people::company(room, &self.bubbles, now);
        let (own_turn, way_to_seat) = next::queue_choice(room).unzip();
        page.status = words::list(own_turn.into_iter().chain([next::status(room, now)]));
        let stand = room
            .my_seat()
            .map(|_| Choice::plain("stand", t!("just-watch"), Message::Request(Request::Stand)));
        page.choices =
            [stand, way_to_seat.flatten(), next::ready(room, t!("ready"))].into_iter().flatten().collect();
    }

    /// At a tournament's table, before its first round.
    fn describe_call(&self, page: &mut Page<Message>, at: AtTable<'_>) {
        let (room, now) = (&*self.seen, self.clock.elapsed());
        let lines = fixture::opponents(room).into_iter().chain([fixture::terms(room)]).collect();
        page.headline =
            Some(Headline { title: words::game(room.lobby.game()), lines, ..Headline::default() });
        page.sections = vec![people::seated(room, &self.bubbles, now)];
        let (next, status) = fixture::what_next(room, at, now);
        page.choices = Vec::from_iter(next);
        page.status = status;
    }

    fn describe_podium(&self, page: &mut Page<Message>) {
        let (room, now) = (&*self.seen, self.clock.elapsed());
        let own_place = sheet::own_place(room);
        page.headline = Some(Headline {
            title: podium::title(room, own_place),
            lines: Vec::new(),
            podium: people::on_sheet(room).into_iter().take(3).collect(),
            is_cheered: podium::is_cheered(own_place),
        });
        page.sections = vec![Section::of_people(t!("sheet-heading"), people::on_sheet(room))];
        page.status = next::status_with_changes(room, now);
        let last_round = stage::round_for_table(room).map(|_| podium::last_round());
        let choices = [last_round, Some(next::back_to_room()), next::ready(room, t!("play-again"))];
        page.choices = choices.into_iter().flatten().collect();
    }
}
