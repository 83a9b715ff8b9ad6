//! The network check, behind "Can't see your friends?".

use iced::{
    Center, Element, Fill,
    widget::{Column, column, container, row, text},
};
use parlor_assets::t;
use parlor_engine::node::{Finding, Severity, System};

use super::{Message, Sheet};
use crate::{
    theme::{self, Look},
    widgets::{self, bold, button, chip, muted},
    words::{self, network::Diagnosis},
};

/// `None` while the check is running.
pub(super) fn view(findings: Option<&[Finding]>, is_phones_port_free: bool) -> Column<'_, Message> {
    let line = |(severity, Diagnosis { found, advice, command })| {
        let colour = match severity {
            Severity::Fine => theme::good(),
            Severity::Note => theme::highlight(),
            Severity::Problem => theme::bad(),
        };
        let mark = bold(words::network::severity(severity)).color(colour).width(90);
        let advice = advice.map(|advice| muted(advice).size(13));
        row![mark, column![text(found), advice, command.map(to_copy)].spacing(3).width(Fill)].into()
    };
    let worded = |finding: &Finding| (finding.severity(), words::network::finding(finding, System::THIS));
    let phones = findings.map(|_| words::network::phones_port(is_phones_port_free));
    let lines = column(findings.into_iter().flatten().map(worded).chain(phones).map(line))
        .push(findings.is_none().then(|| muted(t!("doctor-checking"))));
    let buttons = row![
        button(t!("doctor-again"), Look::Plain, findings.map(|_| Message::Show(Sheet::Doctor))),
        button(t!("address-heading"), Look::Plain, Message::AskAddress),
    ];
    column![
        widgets::title(t!("doctor"), Message::Dismiss),
        container(widgets::scroller(lines.spacing(12))).max_height(400),
        buttons.spacing(8)
    ]
}

fn to_copy<'a>(command: String) -> Element<'a, Message> {
    // A path has no spaces to break at.
    let shown = widgets::plain(command.clone()).size(13).wrapping(text::Wrapping::WordOrGlyph).width(Fill);
    let line = row![shown, chip(t!("copy"), Look::Plain, Message::Copy(command))].spacing(10).align_y(Center);
    container(line).padding([6, 10]).style(theme::filled(theme::background(), 8.0)).into()
}
