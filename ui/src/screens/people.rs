//! The sidebar of people nearby, with the chat for everyone and for each of them.

use iced::{
    Center, Element, Fill,
    Length::FillPortion,
    padding,
    widget::{Column, bottom, column, container, mouse_area, operation, row},
};
use parlor_assets::t;
use parlor_engine::{
    Fingerprint,
    node::{self, Command, Neighbour, Preference, Sender, Snapshot, Social},
    text::{Chat, Name},
};

pub(crate) use super::invitation::invitations;
use super::{
    Effect, nearby,
    room_card::{self, Entry},
};
use crate::{
    theme::{self, Look},
    widgets::{self, Line, Portrait, chip, field, input, muted},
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
    Enter(Entry),
    /// For the first screen, which asks for the game.
    Challenge(Fingerprint),
    Invite(Fingerprint),
    Prefer(Preference),
    Answer(Fingerprint, bool),
    DeclineChallenge(Fingerprint),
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
            Message::Enter(entry) => return nearby::enter(entry),
            Message::Challenge(_) => return Effect::None,
            Message::Invite(to) => Command::Social(Social::Invite(to)),
            Message::Prefer(preference) => Command::Prefer(preference),
            Message::Answer(from, accepts) => Command::Social(Social::Answer(from, accepts)),
            // A challenger waits in a room for this one person, so they are told.
            Message::DeclineChallenge(from) => {
                let reply = Social::Write(Some(from), Chat::new(&t!("invitation-decline")));
                let [answer, reply] = [Social::Answer(from, false), reply].map(Command::Social);
                return Effect::both(Effect::Send(answer), Effect::Send(reply));
            }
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
        // The toggles take their room from the thread, so that the header stays where it is.
        let thread = column![
            self.with.as_ref().map(|person| toggles(snapshot, person)),
            bottom(widgets::scroller(lines).anchor_bottom()),
        ];
        column![
            container(widgets::scroller(people.spacing(12))).height(FillPortion(3)),
            widgets::divider(),
            self.header(snapshot),
            thread.spacing(6).height(FillPortion(2)),
            field(
                input(&placeholder, &self.draft).id(DRAFT).on_input(Message::Type).on_submit(Message::Send)
            ),
        ]
        .spacing(12)
    }

    fn header<'a>(&'a self, snapshot: &Snapshot) -> Element<'a, Message> {
        let unread = snapshot.mail.threads.get(&None).map_or(0, |thread| thread.unread);
        let everyone = widgets::tab(t!("everyone"), unread, self.with.is_none(), Message::Open(None));
        let name = |person: &Sender| {
            Line::bold(person.name.as_str()).color(theme::tinted_text(person.tint)).fit().width(Fill)
        };
        row![everyone, self.with.as_ref().map(name)].spacing(8).align_y(Center).into()
    }
}

/// On a line of their own, since in some languages they would leave the name no room.
fn toggles<'a>(snapshot: &Snapshot, person: &Sender) -> Element<'a, Message> {
    let key = person.fingerprint.to_string();
    let is_muted = snapshot.settings.muted.contains_key(&key);
    let is_blocked = snapshot.settings.blocked.contains_key(&key);
    let toggle = |label, preference| chip(label, Look::Plain, Message::Prefer(preference)).padding([4, 8]);
    let mute = if is_muted { t!("unmute") } else { t!("mute") };
    let block = if is_blocked { t!("unblock") } else { t!("block") };
    row![
        toggle(mute, Preference::Mute(person.clone(), !is_muted)),
        toggle(block, Preference::Block(person.clone(), !is_blocked)),
    ]
    .spacing(4)
    .into()
}

fn person<'a>(snapshot: &'a Snapshot, who: Sender, listed: Option<&Neighbour>) -> Element<'a, Message> {
    let (theirs, mine) = (listed.and_then(|one| one.room), snapshot.room().map(|room| room.lobby.id));
    let room = theirs.and_then(|id| snapshot.nearby.room(id));
    let tournament = theirs.and_then(|id| snapshot.nearby.tournaments().into_iter().find(|it| it.id == id));
    let doing = match (room, room.and_then(|room| room.game.as_str().parse().ok()).map(words::game)) {
        _ if listed.is_none() => t!("nearby-gone"),
        _ if theirs.is_some() && theirs == mine => t!("nearby-here"),
        _ if tournament.is_some_and(|it| it.organiser.fingerprint == who.fingerprint) => {
            t!("entry-organising")
        }
        _ if tournament.is_some() => t!("entry-taking-part"),
        (Some(room), Some(game)) if room.host.fingerprint == who.fingerprint => {
            t!("nearby-hosting", game = game)
        }
        (Some(room), Some(game)) if listed.is_some_and(|person| !room.has_seated(person)) => {
            t!("nearby-watching", game = game)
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
    let is_at_home = mine.is_none();
    let can_challenge =
        is_at_home && listed.is_some() && tournament.is_none() && !settings.blocked.contains_key(&key);
    let ways_in = room
        .filter(|_| is_at_home)
        .and_then(|room| Some(room_card::chips(room.id, room.table.as_ref().ok()?)));
    // A tournament's table takes no guests.
    let can_invite = snapshot.room().is_some_and(|room| room.fixture().is_none());
    let action = if can_invite && listed.is_some() && theirs != mine {
        Some(chip(t!("invite"), Look::Plain, Message::Invite(who.fingerprint)))
    } else {
        // Beside the ways into their room there is no space for it, and a click on the person does the same.
        (can_challenge && ways_in.is_none())
            .then(|| chip(t!("challenge"), Look::Plain, Message::Challenge(who.fingerprint)))
    };
    let write = widgets::tab(t!("write"), unread, false, Message::Open(Some(who.clone()))).look(Look::Plain);
    let about = Line::muted(words::list([doing].into_iter().chain(marks.into_iter().flatten())));
    let line = widgets::person(Portrait::of_sender(&snapshot.nearby, &who), &who.name, about)
        .spacing(6)
        .push(action.map(|action| action.padding([6, 8])))
        .push(write.padding([6, 8]));
    let click = if can_challenge { Message::Challenge(who.fingerprint) } else { Message::Open(Some(who)) };
    let ways_in = ways_in.map(|[watch, sit]| {
        Element::from(row![sit, watch].spacing(6).padding(padding::left(38))).map(Message::Enter)
    });
    column![mouse_area(line).on_press(click).interaction(iced::mouse::Interaction::Pointer), ways_in]
        .spacing(4)
        .into()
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
