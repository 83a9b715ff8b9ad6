//! Fonts and texts, embedded in the binary.

use std::sync::LazyLock;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::{FluentResource, concurrent::FluentBundle};

/// Latin, Vietnamese and Cyrillic, in regular and semibold.
pub const TEXT_FAMILY: &str = "Parlor Sans";
/// Simplified Chinese, and the four suits.
pub const HAN_FAMILY: &str = "Parlor Han";

pub const FONTS: [&[u8]; 3] = [
    include_bytes!("../fonts/ParlorSans-Regular.otf"),
    include_bytes!("../fonts/ParlorSans-SemiBold.otf"),
    include_bytes!("../fonts/ParlorHan-Regular.otf"),
];

const ENGLISH: &[&str] = &[
    include_str!("../text/en/app.ftl"),
    include_str!("../text/en/battleship.ftl"),
    include_str!("../text/en/cards.ftl"),
    include_str!("../text/en/gomoku.ftl"),
    include_str!("../text/en/people.ftl"),
    include_str!("../text/en/tron.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec![
        "en".parse::<unic_langid::LanguageIdentifier>().expect("a language"),
    ]);
    // The isolation marks would reach terminals and JSON, and people's text has no overrides left.
    bundle.set_use_isolating(false);
    for source in ENGLISH {
        let resource = FluentResource::try_new((*source).to_owned()).expect("the bundled texts parse");
        bundle.add_resource(resource).expect("no message is defined twice");
    }
    bundle
});

/// The message `key`, if there is one.
pub fn find(key: &str, args: Option<&FluentArgs<'_>>) -> Option<String> {
    let pattern = BUNDLE.get_message(key)?.value()?;
    let mut errors = Vec::new();
    let text = BUNDLE.format_pattern(pattern, args, &mut errors);
    debug_assert!(errors.is_empty(), "{key}: {errors:?}");
    Some(text.into_owned())
}

/// The message `key`. A missing one is our bug: it stops a debug build, and shows as its key otherwise.
pub fn text(key: &str, args: Option<&FluentArgs<'_>>) -> String {
    let found = find(key, args);
    debug_assert!(found.is_some(), "no message {key}");
    found.unwrap_or_else(|| key.to_owned())
}

pub fn has(key: &str) -> bool {
    BUNDLE.has_message(key)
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
    #[test]
    fn people_s_text_is_not_read_as_fluent() {
        assert_eq!(t!("default-title", name = "{ $name }"), "{ $name }'s table");
    }
}
