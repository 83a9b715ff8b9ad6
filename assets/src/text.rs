//! The texts in each language. Each thread speaks one, English until it is told otherwise.

use std::{cell::Cell, sync::OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

struct Language {
    code: &'static str,
    /// In the language itself.
    name: &'static str,
    files: &'static [&'static str],
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

/// With every `.ftl` file of `text/FOLDER/`, as `build.rs` lists them.
macro_rules! language {
    ($code:literal, $name:literal, $folder:literal) => {
        Language {
            code: $code,
            name: $name,
            files: include!(concat!(env!("OUT_DIR"), "/", $folder, ".rs")),
            bundle: OnceLock::new(),
        }
    };
}

static LANGUAGES: [Language; 5] = [
    language!("en", "English", "en"),
    language!("vi", "Tiếng Việt", "vi"),
    language!("zh", "简体中文", "zh-CN"),
    language!("ru", "Русский", "ru"),
    language!("fr", "Français", "fr"),
];

thread_local! {
    static SPOKEN: Cell<&'static Language> = Cell::new(&LANGUAGES[0]);
}

impl Language {
    /// For a locale such as `fr`, `zh-Hans-CN` or `ru_RU.UTF-8`.
    fn of(locale: &str) -> Option<&'static Self> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![
                self.code.parse::<LanguageIdentifier>().expect("a language"),
            ]);
            // The isolation marks would reach terminals and JSON, and people's text has no overrides left.
            bundle.set_use_isolating(false);
            for &source in self.files {
                let resource = FluentResource::try_new(source.to_owned()).expect("the bundled texts parse");
                bundle.add_resource(resource).expect("no message is defined twice");
            }
            bundle
        })
    }
}

/// Switches this thread to the first of `locales` that there are texts for, or else to English.
pub fn speak(locales: impl IntoIterator<Item = impl AsRef<str>>) {
    SPOKEN.set(locales.into_iter().find_map(|locale| Language::of(locale.as_ref())).unwrap_or(&LANGUAGES[0]));
}

/// The code of the language that this thread speaks.
pub fn spoken() -> &'static str {
    SPOKEN.get().code
}

pub fn language_name(code: &str) -> Option<&'static str> {
    Language::of(code).map(|language| language.name)
}

/// The message `key`. A missing one is our bug: it stops a debug build, and shows as its key otherwise.
pub fn text(key: &str, args: Option<&FluentArgs<'_>>) -> String {
    let (bundle, mut errors) = (SPOKEN.get().bundle(), Vec::new());
    let found = bundle.get_message(key).and_then(|message| message.value());
    let text = found.map(|pattern| bundle.format_pattern(pattern, args, &mut errors).into_owned());
    debug_assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
    text.unwrap_or_else(|| key.to_owned())
}

pub fn has(key: &str) -> bool {
    SPOKEN.get().bundle().has_message(key)
}

/// `t!("key")`, or `t!("key", name = value, …)`.
#[macro_export]
macro_rules! t {
    ($key:expr) => {
        $crate::text($key, None)
    };
    ($key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = $crate::FluentArgs::new();
        $(args.set(stringify!($name), $value);)+
        $crate::text($key, Some(&args))
    }};
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

    use super::*;

    /// The variables and terms that a pattern uses.
    fn mentions<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
        let named = |inline: &InlineExpression<&'a str>| match inline {
            InlineExpression::VariableReference { id } | InlineExpression::TermReference { id, .. } => {
                Some(id.name)
            }
            _ => None,
        };
        let of_element = |element: &PatternElement<&'a str>| match element {
            PatternElement::TextElement { .. } => Vec::new(),
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                named(inline).into_iter().collect()
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                variants.iter().flat_map(|variant| mentions(&variant.value)).chain(named(selector)).collect()
            }
        };
        pattern.elements.iter().flat_map(of_element).collect()
    }

    fn outline(language: &Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let entries =
            language.files.iter().flat_map(|&file| fluent_syntax::parser::parse(file).unwrap().body);
        let entry = |entry| match entry {
            Entry::Message(message) => Some((message.id.name, mentions(&message.value?))),
            Entry::Term(term) => Some((term.id.name, mentions(&term.value))),
            _ => None,
        };
        entries.filter_map(entry).collect()
    }

    #[test]
    fn every_language_has_every_message_with_the_same_variables() {
        let english = outline(&LANGUAGES[0]);
        assert!(english["their-turn-away"].iter().eq(&["name", "seconds"]));
        for language in &LANGUAGES {
            let other = outline(language);
            let differing: Vec<_> = english
                .keys()
                .chain(other.keys())
                .filter(|&key| english.get(key) != other.get(key))
                .collect();
            assert!(differing.is_empty(), "{}: {differing:?}", language.code);
            assert!(language.bundle().has_message("app-name"));
        }
    }

    #[test]
    fn bundled_fonts_have_every_character() {
        let [regular, bold, han] = crate::FONTS.map(|font| ttf_parser::Face::parse(font, 0).unwrap());
        let texts = LANGUAGES.iter().flat_map(|language| language.files.iter().chain([&language.name]));
        let is_drawn = |letter| {
            letter == '\n'
                || han
                    .glyph_index(letter)
                    .or(regular.glyph_index(letter).and(bold.glyph_index(letter)))
                    .is_some()
        };
        let missing: BTreeSet<char> =
            texts.flat_map(|text| text.chars()).filter(|&letter| !is_drawn(letter)).collect();
        assert_eq!(missing, BTreeSet::new());
    }

    #[test]
    fn letter_that_no_font_has_is_drawn_as_a_box() {
        for font in crate::FONTS {
            let face = ttf_parser::Face::parse(font, 0).unwrap();
            assert!(face.glyph_bounding_box(ttf_parser::GlyphId(0)).is_some());
        }
    }

    #[test]
    fn first_known_locale_is_spoken() {
        for (locales, close) in
            [(&["de-DE", "fr_CA.UTF-8"][..], "Fermer"), (&["zh-Hans-CN"], "关闭"), (&["C"], "Close")]
        {
            speak(locales);
            assert_eq!(t!("close"), close);
        }
    }

    #[test]
    fn people_s_text_is_not_read_as_fluent() {
        assert_eq!(t!("default-title", name = "{ $name }"), "{ $name }'s table");
    }
}
