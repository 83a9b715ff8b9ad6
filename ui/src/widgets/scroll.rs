//! Scrolling by pages and to a widget, which iced's scrollables lack.

use iced::{
    Rectangle, Task, Vector,
    advanced::widget::{
        Id, Operation, operate,
        operation::{Focusable, Outcome, Scrollable, scrollable::AbsoluteOffset},
    },
};

/// Kept clear round what is scrolled to.
const MARGIN: f32 = 16.0;

/// Scrolls the first scrollable that has more to show, by this many of its heights.
pub(super) fn by_pages<T>(pages: f32) -> impl Operation<T> {
    Scroll(
        Some(move |_, bounds: Rectangle, content: Rectangle| {
            (content.height > bounds.height).then_some(pages * bounds.height)
        }),
        0,
    )
}

/// Scrolls until the focused widget is in sight.
pub(super) fn to_focus<T: 'static>() -> impl Operation<T> {
    Find::new(Target::Focus)
}

/// Scrolls until the container with this id is in sight.
pub(crate) fn to_container<T: Send + 'static>(id: Id) -> Task<T> {
    operate(Find::new(Target::Container(id)))
}

/// Offers each scrollable to a function, by its number, until that gives a distance to scroll it.
struct Scroll<F>(Option<F>, usize);

impl<T, F: Fn(usize, Rectangle, Rectangle) -> Option<f32> + Send> Operation<T> for Scroll<F> {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<T>)) {
        operate(self);
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        bounds: Rectangle,
        content: Rectangle,
        _: Vector,
        state: &mut dyn Scrollable,
    ) {
        self.1 += 1;
        if let Some(y) = self.0.as_ref().and_then(|distance| distance(self.1, bounds, content)) {
            state.scroll_by(AbsoluteOffset { x: 0.0, y }, bounds, content);
            self.0 = None;
        }
    }
}

enum Target {
    Focus,
    Container(Id),
}

/// Finds the scrollable that holds a target, and then scrolls it.
struct Find {
    target: Target,
    counted: usize,
    /// A scrollable's number, and the part of its content that is in sight.
    entering: Option<(usize, Rectangle)>,
    within: Option<(usize, Rectangle)>,
    /// Which scrollable must move, and how far.
    found: Option<(usize, f32)>,
}

impl Find {
    fn new(target: Target) -> Self {
        Self { target, counted: 0, entering: None, within: None, found: None }
    }

    fn found_at(&mut self, bounds: Rectangle) {
        if let Some((number, seen)) = self.within {
            let (above, below) =
                (bounds.y - MARGIN - seen.y, bounds.y + bounds.height + MARGIN - seen.y - seen.height);
            self.found = Some((number, above.min(below.max(0.0))));
        }
    }
}

impl<T: 'static> Operation<T> for Find {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<T>)) {
        let outer = self.within;
        self.within = self.entering.take().or(outer);
        operate(self);
        self.within = outer;
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        bounds: Rectangle,
        _: Rectangle,
        scrolled: Vector,
        _: &mut dyn Scrollable,
    ) {
        self.counted += 1;
        self.entering = Some((self.counted, bounds + scrolled));
    }

    fn focusable(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        if matches!(self.target, Target::Focus) && state.is_focused() {
            self.found_at(bounds);
        }
    }

    fn container(&mut self, id: Option<&Id>, bounds: Rectangle) {
        if matches!(&self.target, Target::Container(wanted) if id == Some(wanted)) {
            self.found_at(bounds);
        }
    }

    fn finish(&self) -> Outcome<T> {
        self.found.map_or(Outcome::None, |(wanted, y)| {
            Outcome::Chain(Box::new(Scroll(Some(move |number, _, _| (number == wanted).then_some(y)), 0)))
        })
    }
}
