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
}

impl Start {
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
            // A replay needs no room.
            Self::Replay(_) => {}
        }
    }
}
