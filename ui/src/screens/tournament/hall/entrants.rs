//! The entrants: as faces before the start, and as the list from which the organiser removes one.

use iced::{
    Center, Element, Fill,
    widget::{Column, column, container, row, space},
};
use parlor_assets::t;
use parlor_engine::{
    protocol::is_phone,
    tournament::{Availability, Entrant, EntrantId, HallView},
};

use super::{Message, Question};
use crate::{
    theme::{self, Look},
    widgets::{self, Line, Portrait, chip},
    words,
};

const GAP: f32 = 8.0;
/// A larger field gets smaller cards.
const MOST_LARGE_CARDS: usize = 12;

/// What the others should know of an entrant just now.
pub(super) fn state(hall: &HallView, id: EntrantId) -> Option<String> {
    let entrant = hall.tournament.entrant(id).filter(|_| !hall.tournament.is_over())?;
    if hall.absent.contains(&id) {
        Some(t!("tag-absent"))
    } else {
        (entrant.availability == Availability::SittingOut).then(|| t!("hall-tag-sits-out"))
    }
}

/// Their [`state`], in red if they are away.
pub(super) fn note(hall: &HallView, id: EntrantId) -> Option<Line> {
    let colour = if hall.absent.contains(&id) { theme::bad() } else { theme::muted() };
    Some(Line::plain(state(hall, id)?).color(colour))
}

pub(super) fn roles(hall: &HallView, id: EntrantId, entrant: &Entrant) -> String {
    let (person, is_viewer) = (entrant.person.fingerprint, hall.me == Some(id));
    let roles = [
        is_viewer.then(|| t!("tag-you")),
        (person == hall.tournament.organiser().fingerprint).then(|| t!("hall-tag-organiser")),
        (is_phone(person) && !is_viewer).then(|| t!("tag-phone")),
    ];
    words::list(roles.into_iter().flatten())
}

fn about(hall: &HallView, id: EntrantId, entrant: &Entrant) -> Line {
    note(hall, id).unwrap_or_else(|| Line::muted(roles(hall, id, entrant)))
}

pub(super) fn grid(hall: &HallView, width: f32) -> Column<'_, Message> {
    let entrants: Vec<_> = hall.tournament.entrants().collect();
    let (least_width, face) = if entrants.len() <= MOST_LARGE_CARDS { (150.0, 64.0) } else { (104.0, 36.0) };
    let across = ((width / (least_width + GAP)) as usize).max(1);
    let card = |&(id, entrant): &(EntrantId, &Entrant)| -> Element<'_, Message> {
        let content = column![
            Portrait::in_tournament(&entrant.person).view(face),
            Line::bold(&entrant.person.name).size(15).fit(),
            about(hall, id, entrant).size(12).fit().height(16),
        ];
        container(content.spacing(3).align_x(Center))
            .padding([face / 5.0, 8.0])
            .center_x(Fill)
            .style(theme::card)
            .into()
    };
    let lines = entrants.chunks(across).map(|line| {
        let gaps = (line.len()..across).map(|_| space::horizontal().into());
        row(line.iter().map(card).chain(gaps)).spacing(GAP).into()
    });
    column(lines).spacing(GAP)
}

/// The organiser withdraws like anyone else.
pub(super) fn removable(hall: &HallView) -> impl Iterator<Item = (EntrantId, &Entrant)> {
    hall.tournament.entrants().filter(|&(id, entrant)| hall.me != Some(id) && !entrant.has_withdrawn())
}

pub(super) fn dialog(hall: &HallView) -> Element<'_, Message> {
    let mut entrants: Vec<_> = removable(hall).collect();
    entrants.sort_by_cached_key(|(_, entrant)| entrant.person.name.as_str().to_lowercase());
    let lines = entrants.into_iter().map(|(id, entrant)| {
        let person = &entrant.person;
        let remove = Message::from(Question::Remove(person.fingerprint));
        row![
            Portrait::in_tournament(person).view(28.0),
            Line::bold(&person.name).fit().width(Fill),
            note(hall, id).map(|note| note.size(12).fit()),
            chip(t!("seat-remove"), Look::Danger, remove),
        ]
        .spacing(10)
        .align_y(Center)
        .into()
    });
    let content = column![
        widgets::title(t!("hall-remove"), Message::Dismiss),
        widgets::scroller(column(lines).spacing(6))
    ];
    widgets::dialog(content, 480.0, Message::Dismiss)
}
