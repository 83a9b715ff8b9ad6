//! The sidebar of people nearby, with the chat for everyone and for each of them.

use iced::{
    Center, Element, Fill,
    Length::FillPortion,
    widget::{Column, bottom, column, container, mouse_area, operation, row},
};
use parlor_assets::t;
use parlor_engine::{
    Fingerprint,
    node::{self, Command, Neighbour, Preference, Sender, Snapshot, Social},
    room::RoomId,
    text::{Chat, Name},
};

use super::{Effect, nearby};
use crate::{
    theme::{self, Look},
    widgets::{self, Line, bold, chip, field, input, muted},
    words,
};

const DRAFT: &str = "draft";
const MESSAGES_SHOWN: usize = 60;

#[derive(Default)]
pub(crate) struct Panel {
    /// Whose thread is open; `None` is everyone's.
    with: Option<Sender>,
    draft: String,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Open(Option<Sender>),
    Type(String),
    Send,
    Join(RoomId),
    Invite(Fingerprint),
    Prefer(Preference),
    Answer(Fingerprint, bool),
}

impl Panel {
    fn key(&self) -> Option<Fingerprint> {
        self.with.as_ref().map(|person| person.fingerprint)
    }

    /// While the panel is on show, its open thread counts as read.
    pub(crate) fn read(&self, snapshot: &Snapshot) -> Option<Command> {
        (snapshot.mail.threads.get(&self.key())?.unread > 0)
            .then(|| Command::Social(Social::Read(self.key())))
    }

    pub(crate) fn update(&mut self, message: Message) -> Effect<Message> {
        Effect::Send(match message {
            Message::Open(with) => {
                self.with = with;
                self.draft.clear();
                return Effect::Run(operation::focus(DRAFT));
            }
            Message::Type(text) => return widgets::keep_at_most(Chat::MAX_CHARS, &text, &mut self.draft),
            Message::Send => {
                Command::Social(Social::Write(self.key(), Chat::new(&std::mem::take(&mut self.draft))))
            }
            Message::Join(id) => return nearby::join(node::Target::Room(id)),
            Message::Invite(to) => Command::Social(Social::Invite(to)),
            Message::Prefer(preference) => Command::Prefer(preference),
            Message::Answer(from, accepts) => Command::Social(Social::Answer(from, accepts)),
        })
    }

    pub(crate) fn view<'a>(&'a self, snapshot: &'a Snapshot) -> Column<'a, Message> {
        let listed = &snapshot.nearby.people;
        let correspondents = snapshot.mail.threads.values().filter_map(|thread| thread.with.clone());
        let unlisted = correspondents
            .filter(|person| listed.iter().all(|other| other.fingerprint != person.fingerprint));
        let rows = listed
            .iter()
            .map(|one| person(snapshot, one.sender(), Some(one)))
            .chain(unlisted.map(|one| person(snapshot, one, None)));
        let people =
            Column::with_children(rows).push(listed.is_empty().then(|| muted(t!("nearby-empty")).size(13)));

        let name = self.with.as_ref().map(|person| person.name.as_str());
        let messages = snapshot.mail.threads.get(&self.key()).map(|thread| &thread.messages);
        let lines =
            messages.into_iter().flat_map(|all| all.iter().skip(all.len().saturating_sub(MESSAGES_SHOWN)));
        let lines = lines.filter(|line| {
            self.with.is_some() || !snapshot.settings.muted.contains_key(&line.from.fingerprint.to_string())
        });
        let hint = messages.is_none().then(|| {
            muted(name.map_or_else(|| t!("thread-empty-everyone"), |name| t!("thread-empty", name = name)))
                .size(13)
        });
        let placeholder = name.map_or_else(|| t!("write-to-everyone"), |name| t!("write-to", name = name));
        let lines = Column::with_children(lines.map(line)).push(hint).spacing(6).width(Fill);
        column![
            container(widgets::scroller(people.spacing(12))).height(FillPortion(1)),
            widgets::divider(),
            self.header(snapshot),
            bottom(widgets::scroller(lines).anchor_bottom()).height(FillPortion(1)),
            field(
                input(&placeholder, &self.draft).id(DRAFT).on_input(Message::Type).on_submit(Message::Send)
            ),
        ]
        .spacing(12)
    }

    fn header<'a>(&'a self, snapshot: &Snapshot) -> Element<'a, Message> {
        let unread = snapshot.mail.threads.get(&None).map_or(0, |thread| thread.unread);
        let everyone = widgets::tab(t!("everyone"), unread, self.with.is_none(), Message::Open(None));
        let Some(person) = &self.with else { return everyone.into() };
        let key = person.fingerprint.to_string();
        let (is_muted, is_blocked) =
            (snapshot.settings.muted.contains_key(&key), snapshot.settings.blocked.contains_key(&key));
        let toggle = |label, preference| chip(label, Look::Link, Message::Prefer(preference)).padding([6, 2]);
        let line = row![
            everyone,
            Line::bold(person.name.as_str()).color(theme::tinted_text(person.tint)).fit().width(Fill),
            toggle(
                if is_muted { t!("unmute") } else { t!("mute") },
                Preference::Mute(person.clone(), !is_muted)
            ),
            toggle(
                if is_blocked { t!("unblock") } else { t!("block") },
                Preference::Block(person.clone(), !is_blocked)
            ),
        ];
        line.spacing(8).align_y(Center).into()
    }
}

fn person<'a>(snapshot: &'a Snapshot, who: Sender, listed: Option<&Neighbour>) -> Element<'a, Message> {
    let (theirs, mine) = (listed.and_then(|one| one.room), snapshot.room().map(|room| room.lobby.id));
    let room = theirs.and_then(|id| snapshot.nearby.room(id));
    let doing = match (room, room.and_then(|room| room.game.as_str().parse().ok()).map(words::game)) {
        _ if listed.is_none() => t!("nearby-gone"),
        _ if theirs.is_some() && theirs == mine => t!("nearby-here"),
        (Some(room), Some(game)) if room.host.fingerprint == who.fingerprint => {
            t!("nearby-hosting", game = game)
        }
        (_, Some(game)) => t!("nearby-playing", game = game),
        _ if theirs.is_some() => t!("nearby-busy"),
        _ => t!("nearby-free"),
    };
    let (key, settings) = (who.fingerprint.to_string(), &snapshot.settings);
    let marks = [
        settings.muted.contains_key(&key).then(|| t!("tag-muted")),
        settings.blocked.contains_key(&key).then(|| t!("tag-blocked")),
    ];
    let unread = snapshot.mail.threads.get(&Some(who.fingerprint)).map_or(0, |thread| thread.unread);
    let joinable = room.filter(|room| room.table.is_ok() && mine.is_none());
    let invite = (mine.is_some() && listed.is_some() && theirs != mine)
        .then(|| chip(t!("invite"), Look::Plain, Message::Invite(who.fingerprint)));
    let line = widgets::person(
        &who.name,
        who.tint,
        Line::muted(words::list([doing].into_iter().chain(marks.into_iter().flatten()))),
    )
    .spacing(8)
    .push(widgets::tab(t!("write"), unread, false, Message::Open(Some(who.clone()))).padding([6, 2]))
    .push(invite)
    .push(joinable.map(|room| {
        Element::from(nearby::enter(room, Look::Plain).at_least(62).padding([6, 8])).map(Message::Join)
    }));
    let click = joinable.map_or(Message::Open(Some(who)), |room| Message::Join(room.id));
    mouse_area(line).on_press(click).interaction(iced::mouse::Interaction::Pointer).into()
}

fn line(message: &node::Message) -> Element<'_, Message> {
    let names: Vec<_> = message.undelivered.iter().map(Name::as_str).collect();
    let mark = (!names.is_empty())
        .then(|| widgets::plain(t!("undelivered", names = names.join(", "))).size(12).color(theme::bad()));
    widgets::stamped(
        message.unix_ms,
        widgets::said(&message.from.name, message.from.tint, message.text.to_string()).push(mark),
    )
}

/// Invitations that are open, over any screen.
pub(crate) fn invitations(snapshot: &Snapshot) -> Element<'_, Message> {
    let is_playing = snapshot.room().and_then(|room| room.playing()?.seat).is_some();
    let card = |(from, invitation, _): &(Sender, parlor_engine::room::wire::Invitation, _)| {
        let answer = |label, look, accepts| chip(label, look, Message::Answer(from.fingerprint, accepts));
        let content = column![
            bold(t!("invitation", name = from.name.as_str(), game = words::game(invitation.game))),
            Line::muted(invitation.title.to_string()).size(13).fit(),
            row![
                answer(
                    if is_playing { t!("invitation-accept-leaving") } else { t!("invitation-accept") },
                    Look::Primary,
                    true
                ),
                answer(t!("invitation-decline"), Look::Link, false),
            ]
            .spacing(6),
        ];
        let style =
            |_: &_| container::background(theme::raised()).border(theme::outline(theme::highlight(), 10.0));
        iced::widget::opaque(
            container(content.spacing(6)).padding(12).width(widgets::SIDEBAR_WIDTH - 24.0).style(style),
        )
    };
    iced::widget::right(Column::with_children(snapshot.mail.invitations.iter().map(card)).spacing(8))
        .padding(iced::padding::top(64).right(12))
        .into()
}
