//! A widget that looks and measures like the one inside it, and behaves a little differently.

use iced::{
    Element, Event, Length, Rectangle, Renderer, Size, Theme, Vector,
    advanced::{
        Clipboard, Layout, Shell, Widget, layout, mouse, overlay, renderer,
        widget::{Operation, Tree, tree},
    },
};

pub(super) trait Behaviour<Message> {
    /// Lasts from one view to the next.
    type State: Default + 'static;

    /// The inner widget gets only the events that this passes on.
    fn update(
        &self,
        state: &mut Self::State,
        event: &Event,
        inner: &mut Inner<'_, '_, '_, Message>,
        clipboard: &mut dyn Clipboard,
    );

    /// Called when a new view has been made.
    fn refresh(&self, _state: &mut Self::State) {}

    fn operate(&self, _state: &mut Self::State, _bounds: Rectangle, _operation: &mut dyn Operation) {}

    /// Draws over the inner widget.
    fn draw(&self, _state: &Self::State, _renderer: &mut Renderer, _bounds: Rectangle) {}
}

/// The inner widget, with what it needs to take an event.
pub(super) struct Inner<'a, 'view, 'shell, Message> {
    pub(super) tree: &'a mut Tree,
    pub(super) shell: &'a mut Shell<'shell, Message>,
    content: &'a mut Element<'view, Message>,
    layout: Layout<'a>,
    cursor: mouse::Cursor,
    renderer: &'a Renderer,
    viewport: &'a Rectangle,
}

impl<Message> Inner<'_, '_, '_, Message> {
    pub(super) fn update(&mut self, event: &Event, clipboard: &mut dyn Clipboard) {
        let Self { tree, shell, content, layout, cursor, renderer, viewport } = self;
        content.as_widget_mut().update(tree, event, *layout, *cursor, renderer, clipboard, shell, viewport);
    }

    pub(super) fn operate(&mut self, operation: &mut dyn Operation) {
        self.content.as_widget_mut().operate(self.tree, self.layout, self.renderer, operation);
    }
}

pub(super) fn wrap<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    behaviour: impl Behaviour<Message> + 'a,
) -> Element<'a, Message> {
    Element::new(Wrapper { content: content.into(), behaviour })
}

struct Wrapper<'a, Message, B> {
    content: Element<'a, Message>,
    behaviour: B,
}

impl<Message, B: Behaviour<Message>> Widget<Message, Theme, Renderer> for Wrapper<'_, Message, B> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<B::State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(B::State::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        self.behaviour.refresh(tree.state.downcast_mut());
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        self.content.as_widget_mut().layout(&mut tree.children[0], renderer, limits)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        self.behaviour.operate(tree.state.downcast_mut(), layout.bounds(), operation);
        self.content.as_widget_mut().operate(&mut tree.children[0], layout, renderer, operation);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        viewport: &Rectangle,
    ) {
        let state = tree.state.downcast_mut();
        let (tree, content) = (&mut tree.children[0], &mut self.content);
        let mut inner = Inner { tree, shell, content, layout, cursor, renderer, viewport };
        self.behaviour.update(state, event, &mut inner, clipboard);
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        self.content.as_widget().draw(&tree.children[0], renderer, theme, style, layout, cursor, viewport);
        self.behaviour.draw(tree.state.downcast_ref(), renderer, layout.bounds());
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.content.as_widget().mouse_interaction(&tree.children[0], layout, cursor, viewport, renderer)
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, Message, Theme, Renderer>> {
        self.content.as_widget_mut().overlay(&mut tree.children[0], layout, renderer, viewport, translation)
    }
}
