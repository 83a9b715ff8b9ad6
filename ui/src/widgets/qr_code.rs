//! A QR code. It is black on white in both themes, since many cameras read no other.

use iced::{
    Color, Element, Point, Rectangle, Size, Vector,
    widget::{
        canvas::{Frame, Path},
        container,
    },
};
use qrcode::{EcLevel, QrCode};

use super::{
    animation::{Animation, Drawing, Sprite, animated},
    draw,
};

/// The white border that a reader needs, in modules.
const QUIET_ZONE: usize = 3;

pub(crate) fn qr_code<'a, Message: 'a>(text: String, side: f32) -> Element<'a, Message> {
    container(animated(Text(text))).width(side).height(side).into()
}

struct Text(String);

impl<Message> Animation<Message> for Text {
    type State = ();
    type Target = ();

    fn compose(&self, (): &mut (), drawing: &mut Drawing, _: Option<()>) {
        drawing.add(Code { text: self.0.clone(), side: drawing.size().width });
    }
}

/// It is encoded only when it is painted, which is once for each text and size.
#[derive(PartialEq)]
struct Code {
    text: String,
    side: f32,
}

impl Sprite for Code {
    fn bounds(&self) -> Rectangle {
        Rectangle::with_size(Size::new(self.side, self.side))
    }

    fn paint(&self, frame: &mut Frame) {
        frame.fill(&draw::rounded(self.bounds(), 8.0), Color::WHITE);
        // A screen has no smudges to correct, and less correction makes larger modules.
        let Ok(code) = QrCode::with_error_correction_level(&self.text, EcLevel::L) else { return };
        let width = code.width();
        // Whole pixels keep the edges sharp.
        let module = (self.side / (width + 2 * QUIET_ZONE) as f32).floor();
        let margin = ((self.side - module * width as f32) / 2.0).floor();
        let dark = Path::new(|path| {
            for (index, _) in
                code.to_colors().iter().enumerate().filter(|(_, colour)| **colour == qrcode::Color::Dark)
            {
                let offset = Vector::new((index % width) as f32, (index / width) as f32) * module;
                path.rectangle(Point::new(margin, margin) + offset, Size::new(module, module));
            }
        });
        frame.fill(&dark, Color::BLACK);
    }
}
