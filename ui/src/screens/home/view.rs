//! How the first screen and its dialogs look.

use iced::{
    Center, Element, Fill, padding,
    widget::{Row, column, container, row, space, stack},
};
use parlor_assets::t;
use parlor_engine::{
    games::GameId,
    node::{Place, SavedRoom, Snapshot},
    store::Settings,
};

use super::{ANSWER, Message, Screen, Sheet, Topic, doctor, profile};
use crate::{
    games,
    screens::{people, trouble},
    theme::{self, Look},
    widgets::{self, Line, art, avatar, bold, button, caption, field, heading, input, muted, panel_button},
    words,
};

impl Screen {
    pub(crate) fn view<'a>(
        &'a self,
        snapshot: &'a Snapshot,
        people: &'a people::Panel,
        trouble: &trouble::Panel,
    ) -> Element<'a, Message> {
        let notice = self.notice.as_ref().map(|notice| {
            let line =
                row![widgets::plain(notice).width(Fill), button(t!("close"), Look::Link, Message::Dismiss)]
                    .align_y(Center);
            container(line)
                .padding(padding::all(6).left(16))
                .style(|_| container::background(theme::panel()).border(theme::outline(theme::bad(), 10.0)))
        });
        let link = |label, message| widgets::chip(label, Look::Link, message).padding([6, 4]);
        let is_alone = self.has_waited && snapshot.nearby.people.is_empty();
        let main = column![
            saved(snapshot),
            row![heading(t!("rooms-heading")).width(Fill), self.rooms.filters().map(Message::Rooms),]
                .spacing(16)
                .align_y(Center),
            notice,
            column![
                if is_alone { lonely() } else { self.rooms.view().map(Message::Rooms) },
                row![
                    link(t!("doctor"), Message::Show(Sheet::Doctor)),
                    link(t!("address-heading"), Message::AskAddress)
                ]
                .spacing(16),
            ]
            .spacing(4),
            row![
                heading(t!("host-heading")).width(Fill),
                widgets::chip(t!("play-bots"), Look::Plain, Message::Show(Sheet::Bots)),
                widgets::chip(t!("quick-match"), Look::Plain, Message::Show(Sheet::QuickMatch))
            ]
            .spacing(6)
            .align_y(Center),
            tiles(&snapshot.settings),
        ];
        let sidebar =
            column![caption(t!("nearby-heading")), Element::from(people.view(snapshot)).map(Message::People)];
        let page = widgets::page(self.bar(snapshot), main.spacing(14).padding([26, 32]), sidebar.spacing(14));
        stack![page, self.dialog(snapshot, trouble)].into()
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
            container(bold(t!("app-name")).size(22).color(theme::highlight())).padding([0, 16]).width(Fill),
            button(t!("history"), Look::Plain, Message::History),
            button(t!("profile"), Look::Plain, Message::Show(Sheet::Profile)),
            widgets::settings_button(Message::Settings),
            space().width(20),
            avatar(snapshot.name.initial(), snapshot.tint, 32.0),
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
        let games = |message: fn(GameId) -> Message| {
            column(
                GameId::ALL
                    .iter()
                    .map(|&game| button(words::game(game), Look::Plain, message(game)).width(Fill).into()),
            )
            .spacing(8)
        };
        let sheet = self.sheet.map(|sheet| match sheet {
            Sheet::Profile => (profile::view(snapshot), 520.0),
            Sheet::Doctor => (doctor::view(self.findings.as_deref()), 640.0),
            Sheet::Bots => (column![heading(t!("play-bots")), games(Message::PlayBots)], 460.0),
            Sheet::QuickMatch => (
                column![
                    heading(t!("quick-match")),
                    muted(t!("quick-match-hint")),
                    games(Message::QuickMatch)
                ],
                460.0,
            ),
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

fn saved(snapshot: &Snapshot) -> Option<Element<'_, Message>> {
    let line = |SavedRoom { lobby, saved_ms }: &SavedRoom| {
        let names: Vec<_> = lobby.seated().map(|player| player.name.as_str()).collect();
        let about = words::list([
            words::game(lobby.game()),
            names.join(", "),
            words::moment(*saved_ms, "%Y-%m-%d %H:%M"),
        ]);
        let line = row![
            Line::bold(lobby.title.to_string()).fit().max_width(240),
            Line::muted(about).fit().width(Fill),
            button(t!("saved-discard"), Look::Link, Message::Discard(lobby.id)),
            button(t!("saved-resume"), Look::Primary, Message::Resume(lobby.id)).at_least(100),
        ];
        container(line.spacing(12).align_y(Center)).padding([8, 16]).style(theme::card).into()
    };
    let list =
        container(widgets::scroller(column(snapshot.saved.iter().map(line)).spacing(8))).max_height(116);
    (!snapshot.saved.is_empty()).then(|| column![heading(t!("saved-heading")), list].spacing(12).into())
}

fn tiles<'a>(settings: &Settings) -> Element<'a, Message> {
    let tile = |&game: &GameId| {
        let name = games::tile(game, settings)?;
        let words =
            column![Line::bold(name).size(16).fit(), Line::muted(words::player_count(game)).size(13).fit()];
        let content = column![
            art::picture(Some(game), games::picture, Fill, 124.0),
            words.spacing(4).padding(padding::all(4).right(0))
        ]
        .spacing(8);
        Some(panel_button(content, Look::Card, Message::Host(game)).padding(8).width(Fill).into())
    };

    row(GameId::ALL.iter().filter_map(tile)).spacing(14).into()
}
