//! A text field. It keeps every key but Tab to itself while it is focused, so typing never plays a move,
//! and whatever is pasted into it becomes one line.

use iced::{
    Element, Event, Renderer,
    advanced::{Clipboard, clipboard::Kind, input_method, text},
    keyboard::{
        self, Key, Location, Modifiers,
        key::{Code, Named, Physical},
    },
    widget::{TextInput, text_input},
};
use parlor_assets::t;

use super::wrapper::{Behaviour, Inner, wrap};
use crate::{effect::Effect, theme};

/// More than any field keeps, a path included. A field shapes all that is pasted, which for a
/// megabyte would freeze the window.
const MOST_PASTED_CHARS: usize = 4096;

/// Give it to [`field`] when it is set up.
pub(crate) fn input<'a, Message: Clone>(placeholder: &str, value: &str) -> TextInput<'a, Message> {
    text_input(placeholder, value).padding([10, 12]).style(theme::field)
}

pub(crate) fn field<'a, Message: Clone + 'a>(input: TextInput<'a, Message>) -> Element<'a, Message> {
    wrap(input, Field)
}

/// Puts as much of `typed` into `draft` as fits, and says so if that is not all of it.
pub(crate) fn keep_at_most<Message>(most: usize, typed: &str, draft: &mut String) -> Effect<Message> {
    *draft = typed.chars().take(most).collect();
    if draft.len() < typed.len() { Effect::Remark(t!("text-cut", most = most)) } else { Effect::None }
}

struct Field;

#[derive(Default)]
struct State {
    /// Whether an input method is in the middle of a word.
    is_composing: bool,
}

impl<Message> Behaviour<Message> for Field {
    type State = State;

    fn update(
        &self,
        state: &mut State,
        event: &Event,
        inner: &mut Inner<'_, '_, '_, Message>,
        clipboard: &mut dyn Clipboard,
    ) {
        if let Event::InputMethod(change) = event {
            state.is_composing = matches!(change, input_method::Event::Preedit(word, _) if !word.is_empty());
        }
        let clipboard = &mut OneLine(clipboard);
        let input: &text_input::State<<Renderer as text::Renderer>::Paragraph> =
            inner.tree.state.downcast_ref();
        let (key, modifiers) = match event {
            Event::Keyboard(keyboard::Event::KeyPressed { key, modifiers, .. }) if input.is_focused() => {
                (key, *modifiers)
            }
            _ => return inner.update(event, clipboard),
        };
        match key {
            Key::Named(Named::Tab) => return inner.update(event, clipboard),
            // That Enter is for the input method. One that comes after the word has been committed was
            // passed on by the input method, as Telex does, and is meant for the field.
            Key::Named(Named::Enter) if state.is_composing => {}
            Key::Named(Named::Insert) if modifiers.shift() => {
                for event in paste_keys(modifiers) {
                    inner.update(&event, clipboard);
                }
            }
            _ => inner.update(event, clipboard),
        }
        inner.shell.capture_event();
    }
}

/// Ctrl+V pressed and let go, which is the only paste that iced knows, and then `held` again.
fn paste_keys(held: Modifiers) -> [Event; 4] {
    let key = || Key::Character("v".into());
    let (physical_key, location, modifiers) =
        (Physical::Code(Code::KeyV), Location::Standard, Modifiers::COMMAND);
    [
        keyboard::Event::ModifiersChanged(modifiers),
        keyboard::Event::KeyPressed {
            key: key(),
            modified_key: key(),
            physical_key,
            location,
            modifiers,
            text: None,
            repeat: false,
        },
        keyboard::Event::KeyReleased { key: key(), modified_key: key(), physical_key, location, modifiers },
        keyboard::Event::ModifiersChanged(held),
    ]
    .map(Event::Keyboard)
}

/// A clipboard whose lines are joined by spaces. iced would drop the line ends and glue the words
/// together. It would also keep a paragraph separator, and shaping panics on a line that holds
/// paragraphs of both directions.
struct OneLine<'a>(&'a mut dyn Clipboard);

impl Clipboard for OneLine<'_> {
    fn read(&self, kind: Kind) -> Option<String> {
        let pasted: String = self.0.read(kind)?.chars().take(MOST_PASTED_CHARS).collect();
        let is_break = |letter: char| {
            letter.is_whitespace() && letter.is_control() || "\u{2028}\u{2029}".contains(letter)
        };
        Some(pasted.split(is_break).filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" "))
    }

    fn write(&mut self, kind: Kind, contents: String) {
        self.0.write(kind, contents);
    }
}

#[cfg(test)]
mod tests {
    use iced::{Point, Size};
    use iced_test::simulator;

    use super::*;
    use crate::offscreen::Offscreen;

    struct Copied(String);

    impl Clipboard for Copied {
        fn read(&self, _: Kind) -> Option<String> {
            Some(self.0.clone())
        }

        fn write(&mut self, _: Kind, _: String) {}
    }

    /// What a field reports after a click and `events`. Submitting reports "sent".
    fn reports(copied: &str, events: impl IntoIterator<Item = Event>) -> Vec<String> {
        let field = field(input("", "").on_input(|typed| typed).on_submit("sent".to_owned()));
        let events: Vec<_> = simulator::click().chain(events).collect();
        Offscreen::new(field, Size::new(300.0, 60.0)).feed(
            &events,
            Point::new(20.0, 20.0),
            &mut Copied(copied.into()),
        )
    }

    #[test]
    fn pasted_lines_are_joined_by_spaces() {
        for (copied, pasted) in [
            ("one\r\ntwo\tthree\n", "one two three"),
            ("hello\u{2029}مرحبا", "hello مرحبا"),
            (" spaces  stay", " spaces  stay"),
        ] {
            assert_eq!(reports(copied, paste_keys(Modifiers::empty())), [pasted]);
        }
    }

    #[test]
    fn huge_paste_is_cut_before_it_is_shaped() {
        assert_eq!(reports(&"x".repeat(3 << 20), paste_keys(Modifiers::empty()))[0].len(), MOST_PASTED_CHARS);
    }

    #[test]
    fn shift_insert_pastes_and_typing_goes_on() {
        let mut insert = simulator::press_key(Named::Insert, None);
        if let Event::Keyboard(keyboard::Event::KeyPressed { modifiers, .. }) = &mut insert {
            *modifiers = Modifiers::SHIFT;
        }
        assert_eq!(reports("h8", [insert].into_iter().chain(simulator::typewrite("v"))), ["h8", "h8v"]);
    }

    #[test]
    fn enter_sends_only_once_the_word_is_committed() {
        let word = |text: &str| Event::InputMethod(input_method::Event::Preedit(text.into(), None));
        let commit = Event::InputMethod(input_method::Event::Commit("lên".into()));
        let enter = || simulator::press_key(Named::Enter, None);
        assert_eq!(reports("", [word("lên"), enter(), word(""), commit.clone()]), ["lên"]);
        assert_eq!(reports("", [word("lên"), word(""), commit, enter()]), ["lên", "sent"]);
    }

    #[test]
    fn text_past_the_limit_is_cut_with_a_word_of_warning() {
        let mut draft = String::new();
        assert!(matches!(keep_at_most::<()>(3, "跑得快", &mut draft), Effect::None));
        let warning = keep_at_most::<()>(2, "跑得快", &mut draft);
        assert!(matches!(warning, Effect::Remark(words) if words.contains("2 characters")));
        assert_eq!(draft, "跑得");
    }
}
