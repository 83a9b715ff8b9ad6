//! What the app was started to do.

use parlor_engine::{
    node::{Command, Handle, Join, Opening, Participation},
    record::Record,
    room::Plan,
};

use crate::words;

pub(crate) enum Start {
    Home,
    Host(Plan, Opening),
    Join(Join),
    Tournament(Participation),
    Replay(Record),
    /// The same, with the big screen opened on arrival.
    BigScreen(Box<Self>),
}

impl Start {
    pub(crate) fn on_big_screen(self, is_wanted: bool) -> Self {
        if is_wanted { Self::BigScreen(Box::new(self)) } else { self }
    }

    /// Where it leads, be it on the big screen or not.
    pub(crate) fn destination(&self) -> &Self {
        match self {
            Self::BigScreen(start) => start.destination(),
            other => other,
        }
    }

    pub(crate) fn asks_for_phones(&self) -> bool {
        match self.destination() {
            Self::Host(_, opening) => opening.lets_phones_join,
            Self::Tournament(Participation::Organise { lets_phones_join, .. }) => *lets_phones_join,
            _ => false,
        }
    }

    /// The node goes back to a room or a tournament that it was cut off from, unless another is asked for.
    pub(crate) fn launch(self, node: &Handle) {
        match self {
            Self::Home => node.send(Command::Launch(None)),
            Self::Host(mut plan, opening) => {
                // A room without a title is named after its host, whose name only the node knows.
                if plan.title.is_empty() {
                    plan.title = words::default_title(&node.snapshots().borrow().name);
                }
                node.launch_as_host(plan, opening);
            }
            Self::Join(join) => node.send(Command::Launch(Some(Box::new(Command::Join(join))))),
            Self::Tournament(mut wish) => {
                if let Participation::Organise { programme, .. } = &mut wish
                    && programme.title.is_empty()
                {
                    programme.title = words::tournament::default_title(&node.snapshots().borrow().name);
                }
                node.launch_into_tournament(wish);
            }
            Self::BigScreen(start) => start.launch(node),
            // A replay needs no room.
            Self::Replay(_) => {}
        }
    }
}
