//! The network check, behind "Can't see your friends?".

use iced::{
    Fill,
    widget::{Column, column, container, row, text},
};
use parlor_assets::t;
use parlor_engine::node::{Finding, Severity};

use super::{Message, Sheet};
use crate::{
    theme::{self, Look},
    widgets::{self, bold, button, muted},
    words,
};

/// `None` while the check is running.
pub(super) fn view(findings: Option<&[Finding]>) -> Column<'_, Message> {
    let line = |finding: &Finding| {
        let colour = match finding.severity() {
            Severity::Fine => theme::good(),
            Severity::Note => theme::highlight(),
            Severity::Problem => theme::bad(),
        };
        let (found, advice) = words::network::finding(finding);
        let mark = bold(words::network::severity(finding.severity())).color(colour).width(90);
        row![mark, column![text(found), advice.map(|advice| muted(advice).size(13))].spacing(3).width(Fill)]
            .into()
    };
    let lines = column(findings.into_iter().flatten().map(line))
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
