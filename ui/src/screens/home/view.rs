//! How the first screen and its dialogs look.

use iced::{
    Center, Element, Fill, Size, mouse, padding,
    widget::{Row, column, container, mouse_area, responsive, row, space, stack, text},
};
use parlor_assets::t;
use parlor_engine::node::{Place, SavedTournament, Snapshot};

use super::{ANSWER, Message, Screen, Sheet, Topic, catalogue, doctor, profile, saved, welcome};
use crate::{
    screens::{lesson, nearby, people, trouble},
    theme::{self, Look},
    widgets::{self, Line, Portrait, bold, button, caption, chip, field, heading, input, muted},
};

/// In a main area of less than this width, a room and a game's tile each take another line.
const NARROW: f32 = 900.0;
const ROOMS_IN_SIGHT: f32 = 6.0;
const HEADING_HEIGHT: f32 = 32.0;
const GAP: f32 = 8.0;

impl Screen {
    pub(crate) fn view<'a>(
        &'a self,
        snapshot: &'a Snapshot,
        tournaments: &'a [SavedTournament],
        people: &'a people::Panel,
        trouble: &trouble::Panel,
    ) -> Element<'a, Message> {
        let people = Element::from(people.view(snapshot)).map(|message| match message {
            people::Message::Challenge(person) => Message::Show(Sheet::Challenge(person)),
            message => Message::People(message),
        });
        let nearby = row![
            caption(t!("nearby-heading")).width(Fill),
            chip(t!("doctor"), Look::Link, Message::Show(Sheet::Doctor)).padding([3, 4])
        ];
        // The offer has a place of its own, so that the people keep their state when it goes.
        let below = column![nearby.align_y(Center), people].spacing(10);
        let offer = welcome::view(snapshot, &self.first_name)
            .map(|offer| container(offer).padding(padding::bottom(12)));
        let sidebar = column![column![offer], below];
        let main =
            container(responsive(move |size| self.main(snapshot, tournaments, size))).padding([14, 24]);
        stack![widgets::page(self.bar(snapshot), main, sidebar), self.dialog(snapshot, trouble)].into()
    }

    fn main<'a>(
        &'a self,
        snapshot: &'a Snapshot,
        tournaments: &[SavedTournament],
        size: Size,
    ) -> Element<'a, Message> {
        let notice = self.notice.as_ref().map(|notice| {
            let line =
                row![widgets::plain(notice).width(Fill), chip(t!("close"), Look::Plain, Message::Dismiss)];
            container(line.spacing(12).align_y(Center))
                .padding(padding::all(8).left(16))
                .style(|_| container::background(theme::panel()).border(theme::outline(theme::bad(), 10.0)))
        });
        let is_narrow = size.width < NARROW;
        let is_alone = self.has_waited && snapshot.nearby.people.is_empty();
        // The rooms come first, and the tiles' pictures take the height that is left.
        let saved_height = saved::height_of(tournaments.len() + snapshot.saved.len());
        let for_rooms = nearby::List::height_of(ROOMS_IN_SIGHT);
        let for_tiles = size.height - saved_height - for_rooms - 2.0 * HEADING_HEIGHT - 3.0 * GAP;
        let heading = |words| {
            row![Line::bold(words).size(20).fit().width(Fill)]
                .spacing(6)
                .height(HEADING_HEIGHT)
                .align_y(Center)
        };
        column![
            saved::view(tournaments, &snapshot.saved),
            heading(t!("rooms-heading")).push(self.rooms.filters().map(Message::Rooms)).push(chip(
                t!("address-heading"),
                Look::Plain,
                Message::AskAddress
            )),
            notice,
            if is_alone {
                lonely()
            } else {
                self.rooms.view(&snapshot.nearby, size.width, is_narrow).map(Message::Rooms)
            },
            heading(t!("host-heading"))
                .push(host_tournament())
                .push(chip(t!("play-bots"), Look::Plain, Message::Show(Sheet::Bots)))
                .push(chip(t!("quick-match"), Look::Plain, Message::Show(Sheet::QuickMatch))),
            catalogue::tiles(&snapshot.settings, for_tiles, is_narrow),
        ]
        .spacing(GAP)
        .into()
    }

    fn bar<'a>(&'a self, snapshot: &'a Snapshot) -> Row<'a, Message> {
        let name = input(snapshot.name.as_str(), &self.name)
            .id("name")
            .on_input(Message::Rename)
            .on_submit(Message::FinishRenaming)
            .font(theme::BOLD)
            .size(15)
            .padding([8, 8])
            .width(250)
            .style(theme::quiet_field);
        row![
            container(bold(t!("app-name")).size(22).color(theme::highlight())).padding([0, 8]).width(Fill),
            button(t!("history"), Look::Plain, Message::History),
            button(t!("profile"), Look::Plain, Message::Show(Sheet::Profile)),
            widgets::settings_button(Message::Settings),
            space().width(20),
            // The keyboard has the button before it, which does the same.
            mouse_area(Portrait::own(snapshot).view(32.0))
                .on_press(Message::Show(Sheet::Profile))
                .interaction(mouse::Interaction::Pointer),
            widgets::explained(field(name), t!("your-name-hint")),
        ]
        .spacing(6)
    }

    fn dialog<'a>(
        &'a self,
        snapshot: &'a Snapshot,
        trouble: &trouble::Panel,
    ) -> Option<Element<'a, Message>> {
        let cancel = || button(t!("cancel"), Look::Plain, Message::Dismiss);
        if let Place::Waiting(title, _) = &snapshot.place {
            let card = trouble.alone().map(|card| Element::from(card).map(Message::Trouble));
            return Some(widgets::dialog(column![caption(title.to_string()), card], 540.0, Message::Dismiss));
        }
        if let (Some(Sheet::Tournament), Some(form)) = (self.sheet, &self.setup) {
            return Some(form.view().map(Message::Setup));
        }
        if let Some(Sheet::Offer(game, level)) = self.sheet {
            let (accept, decline) = (Message::Learn(game, level), Message::PlayKnown(game, level));
            return Some(lesson::offer::dialog(game, accept, decline, Message::Dismiss));
        }
        let sheet = self.sheet.and_then(|sheet| {
            Some(match sheet {
                Sheet::Tournament | Sheet::Offer(..) => return None,
                Sheet::Profile => (profile::view(snapshot), 520.0),
                Sheet::Doctor => (doctor::view(self.findings.as_deref(), self.is_phones_port_free), 640.0),
                Sheet::Bots => (catalogue::bots(&snapshot.settings), 700.0),
                Sheet::QuickMatch => {
                    (catalogue::picker(t!("quick-match"), t!("quick-match-hint"), Message::QuickMatch), 500.0)
                }
                Sheet::Challenge(person) => {
                    let name = snapshot.nearby.person(person).map_or("", |rival| rival.name.as_str());
                    let title = t!("challenge-heading", name = name);
                    (
                        catalogue::picker(title, t!("challenge-hint"), |game| {
                            Message::Challenge(person, game)
                        }),
                        500.0,
                    )
                }
            })
        });
        if let Some((sheet, width)) = sheet {
            return Some(widgets::dialog(sheet, width, Message::Dismiss));
        }
        let Some(question) = &self.question else {
            let waiting = column![row![heading(t!("joining")).width(Fill), cancel()].align_y(Center)];
            return (snapshot.place == Place::Joining)
                .then(|| widgets::dialog(waiting, 360.0, Message::Dismiss));
        };
        let (title, hint, placeholder) = match question.topic {
            Topic::Address => (t!("address-heading"), t!("address-hint"), t!("address-placeholder")),
            Topic::Password if self.seeks_tournament => {
                (t!("entry-password-heading"), t!("entry-password-hint"), t!("password-placeholder"))
            }
            Topic::Password => (t!("password-heading"), t!("password-hint"), t!("password-placeholder")),
        };
        let answer =
            input(&placeholder, &question.answer).id(ANSWER).secure(question.topic == Topic::Password);
        let content = column![
            heading(title),
            muted(hint),
            field(answer.on_input(Message::Type).on_submit(Message::Submit)),
            question.complaint.as_ref().map(|complaint| widgets::plain(complaint).color(theme::bad())),
            row![
                space::horizontal(),
                cancel(),
                button(t!("join"), Look::Primary, Message::Submit).at_least(100)
            ]
            .spacing(8),
        ];
        Some(widgets::dialog(content, 440.0, Message::Dismiss))
    }
}

fn host_tournament<'a>() -> Element<'a, Message> {
    let label = widgets::plain(t!("setup-heading")).size(13).wrapping(text::Wrapping::None);
    let content = row![widgets::podium::crown(16.0), label].spacing(7).align_y(Center);
    widgets::panel_button(content, Look::Plain, Message::Show(Sheet::Tournament)).padding([6, 10]).into()
}

fn lonely<'a>() -> Element<'a, Message> {
    let content = column![
        bold(t!("lonely")).size(17),
        muted(t!("lonely-hint")).center().width(540),
        button(t!("play-bots"), Look::Primary, Message::Show(Sheet::Bots)),
    ];
    container(container(content.spacing(8).align_x(Center)).center(Fill).max_height(172).style(theme::card))
        .height(Fill)
        .into()
}
