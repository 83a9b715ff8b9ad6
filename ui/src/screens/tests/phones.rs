//! Letting phones join and turning them off, by clicks. No port is opened, since no gateway runs here.

use iced_test::selector::Candidate;
use parlor_assets::t;
use parlor_engine::{
    node::{Phone, PhoneGate},
    protocol::phone_fingerprint,
    text::Name,
    tournament::Format,
};

use super::{Window, evening::room_when, hall::gather};

impl Window {
    fn gate(&self) -> Option<PhoneGate> {
        let snapshot = self.node.handle().snapshots().borrow().clone();
        PhoneGate::of(&snapshot, &self.node.handle().tournaments().borrow())
    }

    /// Returns the words that show the code.
    async fn let_phones_join(&mut self) -> String {
        self.click("Let phones join").await;
        self.see("Enlarge").await;
        format!("Code {}", self.gate().unwrap().code)
    }

    fn click_second(&mut self, text: &str) {
        let mut found = 0;
        let second = |candidate: Candidate<'_>| {
            found += usize::from(matches!(candidate, Candidate::Text { content, .. } if content == text));
            (found == 2).then(|| candidate.bounds().center())
        };
        let at = self.simulator().find(second).unwrap();
        self.click_at(at.x, at.y);
    }

    async fn admit_phone(&mut self) -> Phone {
        let (gate, me) = (self.gate().unwrap(), phone_fingerprint(b"Cy"));
        let phone = Phone::enter(self.node.handle(), &gate, me, Name::new("Cy"), false).await.unwrap();
        self.see("Cy").await;
        phone
    }
}

#[tokio::test]
async fn host_lets_phones_join_and_a_guest_can_only_show_the_code() {
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| Window::open(name, "phones-room"));
    ann.click("Gomoku").await;
    bo.click("Ann's table").await;
    bo.see("I'm ready").await;
    assert!(!bo.has("Let phones join") && !bo.has("Enlarge"));

    // The large code comes by itself, even if other news of the room comes first.
    ann.see("Let phones join").await;
    let before = room_when(&ann.node, |_| true).await;
    ann.click("Let phones join").await;
    ann.show(Some(before));
    ann.see(&t!("phones-privacy")).await;
    let gate = ann.gate().unwrap();
    let code = format!("Code {}", gate.code);
    assert!(ann.has(&code) && ann.has(&gate.address.to_string()));
    ann.click("Close").await;

    bo.click("Enlarge").await;
    assert!(bo.has(&t!("phones-privacy")) && bo.has(&code) && !bo.has("Turn off"));

    // Nobody would be cut off, so nothing is asked.
    ann.click("Turn off").await;
    ann.see("Let phones join").await;
    room_when(&bo.node, |room| !room.lets_phones_join()).await;
    bo.see("I'm ready").await;
    assert!(!bo.has(&t!("phones-privacy")) && !bo.has(&code));
}

#[tokio::test]
async fn host_is_asked_before_phones_are_cut_off() {
    let mut ann = Window::open("Ann", "phones-off");
    ann.click("Gomoku").await;
    ann.let_phones_join().await;
    ann.click("Close").await;
    let _phone = ann.admit_phone().await;

    for (button, question) in [("‹ Leave", "Close the room?"), ("Turn off", "Turn phones off?")] {
        ann.click(button).await;
        assert!(ann.has(question));
        ann.click("Cancel").await;
        assert!(!ann.has(question) && ann.gate().is_some());
    }
    ann.click("Turn off").await;
    // The panel behind the question has a button with the same words.
    ann.click_second("Turn off");
    ann.see("Let phones join").await;
}

#[tokio::test]
async fn organiser_lets_phones_join_and_is_asked_before_an_entrant_is_cut_off() {
    let mut ann = Window::open("Ann", "phones-hall");
    gather(&ann, Format::Swiss, true, &[]).await;
    let code = ann.let_phones_join().await;
    assert!(ann.has(&code));
    let _phone = ann.admit_phone().await;

    ann.click("Enlarge").await;
    ann.click("Turn off").await;
    assert!(ann.has("Turn phones off?"));
    ann.click("Turn off").await;
    ann.see("Let phones join").await;
}
