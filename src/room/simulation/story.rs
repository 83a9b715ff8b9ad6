//! A run in words, for whoever has to understand a failure. `PARLOR_STORY=1` prints it.

use std::{collections::BTreeMap, fmt::Debug};

use super::world::{World, node_of};
use crate::room::{Chore, Event, Journal};

pub(super) struct Story {
    is_told: bool,
    /// What was last said of each node.
    states: BTreeMap<usize, String>,
}

impl Default for Story {
    fn default() -> Self {
        Self { is_told: std::env::var_os("PARLOR_STORY").is_some(), states: BTreeMap::new() }
    }
}

impl World {
    pub(super) fn tell(&self, what: impl Debug) {
        if self.story.is_told {
            println!("{:9.3?} {what:?}", self.now().elapsed);
        }
    }

    pub(super) fn tell_chore(&self, node: usize, chore: &Chore) {
        match chore {
            Chore::Record(round) => {
                self.tell(format_args!("{node} records round {} of {:x}", round.info.number, round.room.0))
            }
            Chore::Tell(event @ (Event::Started { .. } | Event::Rewound { .. } | Event::Rejected(_))) => {
                self.tell(format_args!("{node} is told {event:?}"))
            }
            _ => {}
        }
    }

    pub(super) fn tell_if_changed(&mut self, node: usize) {
        if self.story.is_told {
            let state = self.describe_node(node);
            if self.story.states.insert(node, state.clone()).as_ref() != Some(&state) {
                self.tell(format_args!("{state}"));
            }
        }
    }

    pub(super) fn describe(&self) -> String {
        let nodes: Vec<_> = self.present().map(|node| self.describe_node(node)).collect();
        format!(
            "at {:?}, the leavers are {:?}\n{}",
            self.now().elapsed,
            self.witness.leavers,
            nodes.join("\n")
        )
    }

    fn describe_node(&self, node: usize) -> String {
        let own = &self.nodes[node];
        let Some(app) = &own.app else { return format!("{node}: not running") };
        let voters =
            |journal: &Journal| Some(journal.voter.label()?.voters().map(node_of).collect::<Vec<_>>());
        let voters = own.disk.journal.as_deref().and_then(voters).unwrap_or_default();
        let people = app.view().map_or(Vec::new(), |view| {
            let person = |player: &crate::room::Player| {
                format!(
                    "{}{}{:?}",
                    player.name,
                    if view.lobby.seat_of(player.id).is_some() { '+' } else { '-' },
                    player.attendance()
                )
            };
            view.lobby.players.iter().map(person).collect()
        });
        let (room, term, trouble) = (app.room().0, app.term(), app.trouble());
        format!(
            "{node}: {:?} in {room:x}, term {term:?}, {trouble:?}, voters {voters:?}, {}",
            own.version,
            people.join(" ")
        )
    }
}
