//! Taking the keyboard focus away when a dialog opens, and giving it back when that closes.

use iced::{
    Rectangle,
    advanced::widget::{Id, Operation, operation::Focusable},
};

/// The id of the dialog that is in front, or `None` for the screen itself.
pub(super) type Layer = Option<&'static str>;

/// Runs an operation on the whole window.
pub(super) type Operate<'a> = &'a mut dyn FnMut(&mut dyn Operation);

#[derive(Default)]
pub(super) struct Memory {
    front: Layer,
    /// Where the focus was last seen in that layer. By the time that a dialog shows, its screen may
    /// have taken the focus away already.
    seen: Option<Spot>,
    /// The same for each layer that a dialog covers, the lowest first.
    covered: Vec<(Layer, Option<Spot>)>,
}

/// Buttons have no ids, so one is known by its place among its layer's controls.
#[derive(Clone, Copy)]
struct Spot {
    bounds: Rectangle,
    index: usize,
    controls: usize,
}

impl Memory {
    /// Call it after anything that may have moved the focus.
    pub(super) fn note(&mut self, operate: Operate<'_>) {
        let controls = controls(self.front, operate);
        let index = controls.iter().position(|&(_, is_focused)| is_focused);
        self.seen = index.map(|index| Spot { bounds: controls[index].0, index, controls: controls.len() });
    }

    /// Returns whether another layer has come to the front.
    pub(super) fn follow(&mut self, front: Layer, operate: Operate<'_>) -> bool {
        if front == self.front {
            return false;
        }
        let wanted = match self.covered.iter().position(|&(layer, _)| layer == front) {
            Some(depth) => {
                let (_, spot) = self.covered[depth];
                self.covered.truncate(depth);
                spot.and_then(|spot| spot.among(&controls(front, operate)))
            }
            None => {
                self.covered.push((self.front, self.seen));
                None
            }
        };
        self.front = front;
        let mut index = 0;
        // A screen may have put the focus in a field of its new dialog, and that stays.
        operate(&mut Visit::new(front, |is_in_front, _, control: &mut dyn Focusable| {
            if !is_in_front {
                return control.unfocus();
            }
            match wanted {
                Some(wanted) if wanted == index => control.focus(),
                Some(_) => control.unfocus(),
                None => {}
            }
            index += 1;
        }));
        self.note(operate);
        true
    }
}

impl Spot {
    /// `None` if the control has gone, as when the dialog led to another screen.
    fn among(self, controls: &[(Rectangle, bool)]) -> Option<usize> {
        let in_place = controls.iter().position(|&(bounds, _)| bounds == self.bounds);
        // Another language or zoom moves the controls along their lines, and keeps their order.
        let is_same_screen = controls.len() == self.controls && controls[self.index].0.y == self.bounds.y;
        in_place.or(is_same_screen.then_some(self.index))
    }
}

/// Where each control of a layer is, and whether it has the focus.
fn controls(layer: Layer, operate: Operate<'_>) -> Vec<(Rectangle, bool)> {
    let mut found = Vec::new();
    operate(&mut Visit::new(layer, |is_in_layer, bounds, control: &mut dyn Focusable| {
        if is_in_layer {
            found.push((bounds, control.is_focused()));
        }
    }));
    found
}

/// Shows every control to a function, and tells it whether that lies in the layer.
struct Visit<F> {
    layer: Option<Id>,
    /// Whether the container that was named last is the layer's.
    is_entering: bool,
    is_within: bool,
    visit: F,
}

impl<F: FnMut(bool, Rectangle, &mut dyn Focusable) + Send> Visit<F> {
    fn new(layer: Layer, visit: F) -> Self {
        Self { layer: layer.map(Id::new), is_entering: false, is_within: layer.is_none(), visit }
    }
}

impl<F: FnMut(bool, Rectangle, &mut dyn Focusable) + Send> Operation for Visit<F> {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        let outer = self.is_within;
        self.is_within |= std::mem::take(&mut self.is_entering);
        operate(self);
        self.is_within = outer;
    }

    fn container(&mut self, id: Option<&Id>, _: Rectangle) {
        self.is_entering = id == self.layer.as_ref();
    }

    fn focusable(&mut self, _: Option<&Id>, bounds: Rectangle, control: &mut dyn Focusable) {
        (self.visit)(self.is_within, bounds, control);
    }
}
