//! Each screen owns its state, `Message`, `update` and `view`, and returns an [`Effect`].

pub(crate) mod big;
mod history;
pub(crate) mod home;
mod invitation;
pub(crate) mod lesson;
mod local_table;
mod nearby;
pub(crate) mod people;
mod phones;
mod practice;
pub(crate) mod records;
mod replay;
pub(crate) mod review;
pub(crate) mod room;
mod room_card;
mod rules;
mod rules_editor;
pub(crate) mod settings;
pub(crate) mod stopped;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod tournament;
pub(crate) mod trouble;

use crate::effect::Effect;
