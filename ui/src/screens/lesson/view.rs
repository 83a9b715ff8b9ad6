//! A guided round's bar, and the words over its table.

use iced::{
    Center, Element, Fill,
    widget::{column, container, progress_bar, row},
};
use parlor_assets::t;

use super::{Message, Screen};
use crate::{
    games::Step,
    screens::room::result_title,
    theme::{self, Look},
    widgets::{Line, bold, button, muted, plain},
    words,
};

/// Three lines of words. It never changes, so that the table stays where it is.
pub(crate) const WORDS_HEIGHT: f32 = 88.0;

impl Screen {
    pub(crate) fn view(&self) -> Element<'_, Message> {
        let table = self.table.view().map(|table| table.map(Message::Table));
        column![self.bar(), self.words(), container(table).height(Fill)].into()
    }

    fn bar(&self) -> Element<'_, Message> {
        let with_words = |steps: &[Step]| steps.iter().filter(|step| step.words().is_some()).count();
        let (number, count) = (with_words(&self.lesson.steps[..=self.step]), with_words(self.lesson.steps));
        let round = self.table.round();
        let result = round
            .outcome()
            .map(|outcome| bold(result_title(round, outcome)).size(17).color(theme::highlight()));
        let bar = row![
            bold(t!("lesson")).size(17),
            Line::muted(words::game(self.game)).fit().width(Fill),
            result,
            progress_bar(0.0..=count as f32, number as f32).length(140).girth(6).style(theme::progress),
            muted(t!("lesson-step", number = number, count = count)).size(13),
            (!self.is_last_step()).then(|| button(t!("lesson-skip"), Look::Plain, Message::Close)),
        ];
        let bar = container(bar.spacing(16).align_y(Center)).padding([0, 16]).center_y(52);
        bar.style(theme::filled(theme::panel(), 0.0)).into()
    }

    fn words(&self) -> Element<'_, Message> {
        let step = self.current();
        // While the bot moves, the last words stay, and fade to show that they are done with.
        let latest = self.lesson.steps[..=self.step].iter().rev().find_map(|step| step.words());
        let (words, onward) = match step {
            _ if self.has_ended_early() => {
                (t!("lesson-ended-early"), Some((t!("review-retry"), Message::Retry)))
            }
            Step::Tell(id) if self.is_last_step() => (t!(id), Some((t!("lesson-finish"), self.onward()))),
            Step::Tell(id) => (t!(id), Some((t!("lesson-next"), self.onward()))),
            _ => (latest.map(|id| t!(id)).unwrap_or_default(), None),
        };
        let ink = if step.words().is_some() || onward.is_some() { theme::text() } else { theme::faint() };
        let onward = onward.map(|(label, message)| button(label, Look::Primary, message).at_least(120));
        let content = row![plain(words).size(16).color(ink).width(Fill), onward].spacing(20).align_y(Center);
        let words = container(content.width(Fill)).max_width(1_000).padding([0, 24]);
        container(words).center_x(Fill).center_y(WORDS_HEIGHT).style(theme::call_out(0.0)).into()
    }
}
