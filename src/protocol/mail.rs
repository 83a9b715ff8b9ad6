//! Messages and invitations, which go from app to app outside any room.

use serde::{Deserialize, Serialize};

use super::{Address, Password, RoomId};
use crate::{
    games::GameId,
    text::{Chat, Title},
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub lan_id: String,
    pub contents: Contents,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contents {
    ToEveryone(Chat),
    Private(Chat),
    Invitation(Invitation),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub room: RoomId,
    pub title: Title,
    pub game: GameId,
    /// For a room that is not on the list.
    pub address: Address,
    pub password: Password,
}
