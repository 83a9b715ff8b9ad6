//! One line of text that fits whatever room it gets: a little smaller if need be, and then cut short.

use iced::{
    Color, Element, Font, Length, Rectangle, Renderer, Size, Theme,
    advanced::{
        Layout, Widget, layout, mouse, renderer,
        text::{self, Paragraph as _, Renderer as _},
        widget::{Operation, Tree, tree},
    },
    widget::{Container, container},
};

use super::draw;
use crate::theme;

const SMALLEST: f32 = 0.8;

type Paragraph = <Renderer as text::Renderer>::Paragraph;

#[derive(Clone, PartialEq)]
pub(crate) struct Line {
    content: String,
    font: Font,
    size: f32,
    colour: Option<Color>,
}

/// A line as it was fitted to a width, kept because fitting shapes it several times.
#[derive(Default)]
struct Fitted(Option<(Line, f32)>, Paragraph);

impl Line {
    pub(crate) fn plain(content: impl ToString) -> Self {
        Self { content: content.to_string(), font: theme::REGULAR, size: 14.0, colour: None }
    }

    pub(crate) fn bold(content: impl ToString) -> Self {
        Self { font: theme::BOLD, ..Self::plain(content) }
    }

    pub(crate) fn muted(content: impl ToString) -> Self {
        Self::plain(content).color(theme::muted())
    }

    pub(crate) fn size(self, size: u8) -> Self {
        Self { size: size.into(), ..self }
    }

    pub(crate) fn color(self, colour: Color) -> Self {
        Self { colour: Some(colour), ..self }
    }

    pub(crate) fn fit<'a, Message: 'a>(self) -> Container<'a, Message> {
        container(Element::new(self))
    }

    fn fitted_to(&self, width: f32) -> Paragraph {
        let shaped = |content: &str, size| draw::shaped(content, size, self.size, self.font);
        let whole = shaped(&self.content, self.size);
        if whole.min_width() <= width {
            return whole;
        }
        let size = (self.size * (width / whole.min_width()).max(SMALLEST) * 2.0).floor() / 2.0;
        let smaller = shaped(&self.content, size);
        if smaller.min_width() <= width {
            return smaller;
        }
        let cut = |end: usize| shaped(&format!("{}…", self.content[..end].trim_end()), size);
        let ends: Vec<_> = self.content.char_indices().map(|(end, _)| end).collect();
        let fitting = ends.partition_point(|&end| cut(end).min_width() <= width);
        fitting.checked_sub(1).map_or_else(|| shaped("", size), |last| cut(ends[last]))
    }
}

impl<Message> Widget<Message, Theme, Renderer> for Line {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Fitted>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Fitted::default())
    }

    fn size(&self) -> Size<Length> {
        Size::new(Length::Shrink, Length::Shrink)
    }

    fn layout(&mut self, tree: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        let (fitted, width) = (tree.state.downcast_mut::<Fitted>(), limits.max().width);
        if fitted.0.as_ref().is_none_or(|(line, fitted_to)| line != self || *fitted_to != width) {
            *fitted = Fitted(Some((self.clone(), width)), self.fitted_to(width));
        }
        layout::Node::new(limits.resolve(Length::Shrink, Length::Shrink, fitted.1.min_bounds()))
    }

    fn operate(&mut self, _: &mut Tree, layout: Layout<'_>, _: &Renderer, operation: &mut dyn Operation) {
        operation.text(None, layout.bounds(), &self.content);
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let paragraph = &tree.state.downcast_ref::<Fitted>().1;
        renderer.fill_paragraph(
            paragraph,
            layout.position(),
            self.colour.unwrap_or(style.text_color),
            *viewport,
        );
    }
}
