//! Colours named by role, fonts, and the styles built from them.

use iced::{
    Background, Border, Color, Font, Theme, border, color, font,
    widget::{button, container, progress_bar, scrollable, text_input},
};
use parlor_engine::{room::Tint, store};

use crate::comfort;

pub(crate) const REGULAR: Font = Font::with_name(parlor_assets::TEXT_FAMILY);
pub(crate) const BOLD: Font = Font { weight: font::Weight::Semibold, ..REGULAR };

/// Colours that follow the theme, as `role: dark, light`.
macro_rules! roles {
    ($($(#[$doc:meta])* $role:ident: $dark:literal, $light:literal;)+) => {
        $($(#[$doc])* pub(crate) fn $role() -> Color {
            if is_light() { color!($light) } else { color!($dark) }
        })+
    };
}

roles! {
    background: 0x12151B, 0xECEAE4;
    panel: 0x1B2029, 0xFFFFFF;
    raised: 0x252B37, 0xF4F2EC;
    hovered: 0x303848, 0xDDD9CF;
    edge: 0x2E3644, 0xD3CFC5;
    /// Round a button that can be pressed.
    rim: 0x3A4456, 0xA9A395;
    text: 0xEEF1F6, 0x1A1D24;
    muted: 0x98A2B3, 0x5A6270;
    /// The label of a button that cannot be pressed.
    faint: 0x737D8E, 0x7F848D;
    /// The accent, for text and thin lines.
    highlight: 0xF2B84B, 0x8F5B00;
    good: 0x57D596, 0x147547;
    bad: 0xFF7A70, 0xB8281F;
}

fn is_light() -> bool {
    comfort::current().theme == store::Theme::Light
}

// These are the same in both themes. Each game keeps its own colours in its folder.
pub(crate) const ACCENT: Color = color!(0xF2B84B);
const ACCENT_HOVERED: Color = color!(0xFFCB6B);
/// Text on the accent, or on a player's colour.
pub(crate) const INK: Color = color!(0x1A1D24);
/// Text on a table.
pub(crate) const CHALK: Color = color!(0xEEF1F6);

/// What must stand out on a table, such as the last move.
pub(crate) const MARK: Color = color!(0xD12B38);
/// The same on a dark table, such as the last seconds of a turn.
pub(crate) const ALARM: Color = color!(0xFF6A5E);
/// Round what a review finds better, on a dark table.
pub(crate) const BETTER: Color = color!(0x57D596);
/// The keyboard's place on a light board.
pub(crate) const CURSOR: Color = color!(0x1F5FD0);
pub(crate) const SHADOW: Color = color!(0x000000, 0.3);

pub(crate) fn base() -> Theme {
    let palette = iced::theme::Palette {
        background: background(),
        text: text(),
        primary: ACCENT,
        success: good(),
        warning: ACCENT,
        danger: bad(),
    };
    Theme::custom("Parlor", palette)
}

pub(crate) fn tint(Tint([red, green, blue]): Tint) -> Color {
    Color::from_rgb8(red, green, blue)
}

/// A player's colour, for text on a panel.
pub(crate) fn tinted_text(of: Tint) -> Color {
    blend(tint(of), INK, if is_light() { 0.5 } else { 1.0 })
}

/// `share` of a colour over an opaque ground.
pub(crate) fn blend(colour: Color, ground: Color, share: f32) -> Color {
    let mix = |a: f32, b: f32| a * share + b * (1.0 - share);
    Color::from_rgb(mix(colour.r, ground.r), mix(colour.g, ground.g), mix(colour.b, ground.b))
}

pub(crate) fn outline(colour: Color, radius: f32) -> Border {
    border::rounded(radius).color(colour).width(1)
}

pub(crate) fn filled(colour: Color, radius: f32) -> impl Fn(&Theme) -> container::Style {
    move |_| container::background(colour).border(border::rounded(radius))
}

pub(crate) fn card(_: &Theme) -> container::Style {
    container::background(panel()).border(outline(edge(), 12.0))
}

/// A card for good news.
pub(crate) fn celebration() -> container::Style {
    container::background(blend(ACCENT, panel(), 0.14)).border(outline(ACCENT, 12.0).width(2))
}

/// For what asks for an answer without standing in the way.
pub(crate) fn call_out(radius: f32) -> impl Fn(&Theme) -> container::Style {
    move |_| container::background(blend(ACCENT, panel(), 0.06)).border(outline(highlight(), radius))
}

/// The looks that a button can have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Look {
    /// The one thing to do next.
    Primary,
    Plain,
    /// An action that cannot be undone.
    Danger,
    /// Text alone, in the accent's colour so that it is not taken for a status.
    Link,
    /// A tab beside the open one.
    Tab,
    /// The choice in force among several.
    Chosen,
    /// A whole panel that can be clicked.
    Card,
}

impl Look {
    pub(crate) fn radius(self) -> f32 {
        if self == Self::Card { 12.0 } else { 8.0 }
    }

    pub(crate) fn style(self, status: button::Status) -> button::Style {
        let is_hovered = matches!(status, button::Status::Hovered | button::Status::Pressed);
        let is_disabled = status == button::Status::Disabled;
        let ground = if is_hovered { hovered() } else { raised() };
        let clear = Color::TRANSPARENT;
        let (fill, text_color, border) = match self {
            // With no fill of its own, it stands out from no ground in either theme.
            Self::Primary | Self::Plain | Self::Danger if is_disabled => (clear, faint(), edge()),
            Self::Link | Self::Tab if is_disabled => (clear, faint(), clear),
            Self::Primary if is_hovered => (ACCENT_HOVERED, INK, ACCENT_HOVERED),
            Self::Primary => (ACCENT, INK, ACCENT),
            Self::Plain => (ground, text(), rim()),
            Self::Danger => (ground, bad(), if is_hovered { bad() } else { rim() }),
            Self::Link => (if is_hovered { hovered() } else { clear }, highlight(), clear),
            Self::Tab => (clear, if is_hovered { highlight() } else { muted() }, clear),
            Self::Chosen => (ACCENT.scale_alpha(0.14), highlight(), highlight()),
            Self::Card => (
                panel(),
                if is_disabled { muted() } else { text() },
                if is_hovered { highlight() } else { edge() },
            ),
        };
        button::Style {
            background: Some(fill.into()),
            text_color,
            border: outline(border, self.radius()),
            ..Default::default()
        }
    }
}

pub(crate) fn field(_: &Theme, status: text_input::Status) -> text_input::Style {
    let rim = match status {
        text_input::Status::Focused { .. } => highlight(),
        text_input::Status::Hovered => muted(),
        text_input::Status::Active | text_input::Status::Disabled => edge(),
    };
    text_input::Style {
        background: background().into(),
        border: outline(rim, 8.0),
        icon: muted(),
        placeholder: muted(),
        value: text(),
        selection: ACCENT.scale_alpha(0.4),
    }
}

/// Reads as a label until it is pointed at.
pub(crate) fn quiet_field(theme: &Theme, status: text_input::Status) -> text_input::Style {
    match status {
        text_input::Status::Active => text_input::Style {
            background: Color::TRANSPARENT.into(),
            border: Border::default(),
            ..field(theme, status)
        },
        _ => field(theme, status),
    }
}

pub(crate) fn progress(_: &Theme) -> progress_bar::Style {
    progress_bar::Style { background: hovered().into(), bar: ACCENT.into(), border: border::rounded(4) }
}

pub(crate) fn scroll(theme: &Theme, status: scrollable::Status) -> scrollable::Style {
    let scroller =
        scrollable::Scroller { background: Background::Color(hovered()), border: border::rounded(3) };
    let rail = scrollable::Rail { background: None, border: Border::default(), scroller };
    scrollable::Style { vertical_rail: rail, horizontal_rail: rail, ..scrollable::default(theme, status) }
}

#[cfg(test)]
mod tests {
    use button::Status::{Active, Disabled};

    use super::*;

    fn in_both_themes(check: impl Fn()) {
        for theme in [store::Theme::Dark, store::Theme::Light] {
            comfort::apply(store::Comfort { theme, ..comfort::current() });
            check();
        }
    }

    /// How far its fill, its rim and its label each stand out from `ground`.
    fn contrasts(style: button::Style, ground: Color) -> [f32; 3] {
        let Some(Background::Color(fill)) = style.background else { panic!("no plain fill") };
        [fill, style.border.color, style.text_color]
            .map(|colour| blend(colour, ground, colour.a).relative_contrast(ground))
    }

    #[test]
    fn disabled_button_stands_out_less_than_an_enabled_one_on_every_ground() {
        in_both_themes(|| {
            for look in [Look::Plain, Look::Danger] {
                for ground in [background(), panel(), raised()] {
                    let [on, off] = [Active, Disabled].map(|status| contrasts(look.style(status), ground));
                    assert!(off[0] <= on[0] && off[1] < on[1] && off[2] < on[2], "{look:?}: {off:?} {on:?}");
                    assert!(off[2] >= 3.0, "a disabled label must still be read: {off:?}");
                }
            }
            assert_eq!(Look::Primary.style(Disabled), Look::Plain.style(Disabled));
        });
    }

    #[test]
    fn no_action_looks_like_status_text() {
        in_both_themes(|| {
            for look in [Look::Primary, Look::Plain, Look::Danger, Look::Link] {
                let style = look.style(Active);
                let has_own_colour = ![text(), muted()].contains(&style.text_color);
                assert!(has_own_colour || style.border.color.a > 0.0, "{look:?}");
            }
        });
    }
}
