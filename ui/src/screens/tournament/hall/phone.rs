//! The hall on a phone. It is the window's own [`Screen`], described in place of being drawn.

use parlor_assets::t;
use parlor_engine::tournament::{EntrantId, HallView, Standing, Table};

use super::{Context, Dialog, Message, Screen, banners, entrants, podium, programme, prospect, tables, view};
use crate::{
    choice::Choice,
    page::{Headline, Page, Panel, Person, Section},
    screens::room::{self, Departure},
    words,
};

impl Screen {
    pub(crate) fn page(&self, context: Context<'_>, panel: Option<Panel>) -> Page<room::Message> {
        let hall = context.hall;
        let tournament = &*hall.tournament;
        let rules = tournament.programme().rules(programme::stage_at_hand(hall));
        let mut page =
            Page::new(tournament.programme().title.to_string(), view::facts(hall), rules.game().key());
        page.banners = banners::words(context);
        page.headline = Some(headline(context));
        if tournament.has_started() {
            page.sections = vec![standings(hall)];
            page.sections.extend(stage(context, self.listed_stage(hall)));
        } else {
            let entrants = tournament.entrants().filter_map(|(id, _)| person(hall, id));
            page.sections =
                vec![Section::of_people(t!("big-entered", count = tournament.entrants().count()), entrants)];
        }
        if !tournament.is_over() {
            page.choices =
                for_page(prospect::own_choices(context).into_iter().chain(prospect::main_action(context)));
        }
        page.panel = match panel {
            Some(Panel::Menu) => {
                let leave = Choice::plain("leave", t!("leave"), Message::AskToDepart(Departure::Leave));
                vec![Section::new(String::new()).with(for_page([leave]))]
            }
            Some(Panel::Rules) => room::phone::rules(rules),
            Some(Panel::Chat | Panel::Standings | Panel::Moves) | None => Vec::new(),
        };
        page
    }

    /// It is asked over a table too.
    pub(crate) fn question(&self, context: Context<'_>) -> Option<Section<room::Message>> {
        let Some(Dialog::Confirm(question)) = self.dialog else { return None };
        let (title, costs, yes) = question.wording(context);
        let answers = [
            Choice::plain("no", t!("cancel"), Message::Dismiss),
            Choice::primary("yes", yes, question.yes()),
        ];
        Some(Section::of_lines(title, costs).with(for_page(answers)))
    }
}

fn for_page(choices: impl IntoIterator<Item = Choice<Message>>) -> Vec<Choice<room::Message>> {
    choices.into_iter().map(|choice| choice.map(room::Message::Hall)).collect()
}

fn headline(context: Context<'_>) -> Headline {
    let hall = context.hall;
    if !hall.tournament.is_over() {
        let (title, detail) = prospect::words(context);
        return Headline { title, lines: vec![detail], ..Headline::default() };
    }
    Headline {
        title: podium::title(context),
        lines: Vec::new(),
        podium: hall.summary.standings.iter().take(3).filter_map(|standing| ranked(hall, standing)).collect(),
        is_cheered: podium::is_cheered(context),
    }
}

fn person(hall: &HallView, id: EntrantId) -> Option<Person> {
    let entrant = hall.tournament.entrant(id)?;
    let withdrawn = entrant.has_withdrawn().then(|| t!("standings-withdrawn"));
    Some(Person {
        note: withdrawn
            .or_else(|| entrants::state(hall, id))
            .unwrap_or_else(|| entrants::roles(hall, id, entrant)),
        is_you: hall.me == Some(id),
        is_away: hall.absent.contains(&id) && !hall.tournament.is_over(),
        ..Person::new(&entrant.person.name, entrant.person.tint)
    })
}

/// A knockout's places do not go by points.
fn ranked(hall: &HallView, standing: &Standing) -> Option<Person> {
    let score = hall.summary.bracket.is_none().then(|| standing.points.to_string());
    Some(Person { place: Some(standing.place.into()), score, ..person(hall, standing.entrant)? })
}

fn standings(hall: &HallView) -> Section<room::Message> {
    let people = hall.summary.standings.iter().filter_map(|standing| ranked(hall, standing));
    let lines = vec![words::tournament::tie_breaks(&hall.tournament).into()];
    Section { lines, ..Section::of_people(t!("hall-standings"), people) }
}

/// The way to the other stages, and then this one's tables with the viewer's own first.
fn stage(context: Context<'_>, stage: usize) -> Vec<Section<room::Message>> {
    let hall = context.hall;
    let stages = hall.tournament.stages().len();
    let neighbours = [stage.checked_sub(1), Some(stage + 1).filter(|&next| next < stages)];
    let browse = |to: usize| {
        let name = t!("hall-stage", stage = to + 1);
        let label = if to < stage { format!("‹ {name}") } else { format!("{name} ›") };
        Choice::plain(format!("stage-{to}"), label, Message::Browse(to))
    };
    let heading =
        Section::new(tables::title(hall, stage)).with(for_page(neighbours.into_iter().flatten().map(browse)));
    let tables =
        tables::own_first(hall, stage).into_iter().map(|(index, listed)| table(context, index, listed));
    [heading].into_iter().chain(tables).collect()
}

fn table(context: Context<'_>, index: usize, table: &Table) -> Section<room::Message> {
    let hall = context.hall;
    let player = |id| {
        Some(Person {
            note: tables::trouble(hall, table, id).unwrap_or_default(),
            score: table.points_of(id).map(|points| points.to_string()),
            is_lit: table.place_of(id) == Some(1) && !table.is_void(),
            ..person(hall, id)?
        })
    };
    let players = table.players.iter().copied().filter_map(player);
    Section::of_people(tables::name(index, table), players)
        .with(for_page(tables::watch(context, index, table)))
}
