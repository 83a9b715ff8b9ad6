//! A forced win must beat every legal defence, as the rules and not the search see it.

use super::{super::proof::Prover, *};

/// Plays the prover's attack against every point that the rules allow the defender.
struct Trial {
    variant: Variant,
    board: Board,
    position: Position,
}

impl Trial {
    fn legal(&mut self, colour: Colour) -> Vec<Point> {
        let mut points: Vec<_> = self.board.empty_points().collect();
        points.retain(|&point| {
            !self.variant.has_fouls(colour) || renju::foul(&mut self.board, point).is_none()
        });
        points
    }

    fn makes_five(&self, point: Point, colour: Colour) -> bool {
        self.board.get(point).is_none() && self.variant.winning_line(&self.board, point, colour).is_some()
    }

    fn after(&mut self, point: Point, check: impl FnOnce(&mut Self)) {
        self.board.set(point, Some(self.position.turn()));
        self.position.play(lines::square(point));
        check(self);
        self.position.undo();
        self.board.set(point, None);
    }

    fn attack(&mut self) {
        let attacker = self.position.turn();
        let line = Prover::new(&mut self.position, &mut Thought::new(0, 1_000_000)).win();
        let point = lines::point(line.unwrap_or_else(|| panic!("a defence holds: {:?}", self.board))[0]);
        if self.makes_five(point, attacker) {
            return;
        }
        assert!(!self.variant.has_fouls(attacker) || renju::foul(&mut self.board, point).is_none());
        self.after(point, Self::defend);
    }

    fn defend(&mut self) {
        let (defender, attacker) = (self.position.turn(), self.position.turn().other());
        let fives: Vec<_> =
            self.board.empty_points().filter(|&point| self.makes_five(point, attacker)).collect();
        for answer in self.legal(defender) {
            assert!(!self.makes_five(answer, defender), "the defender wins at {answer}");
            self.board.set(answer, Some(defender));
            let is_over = fives.iter().any(|&point| self.makes_five(point, attacker));
            self.board.set(answer, None);
            if !is_over {
                self.after(answer, Self::attack);
            }
        }
    }
}

/// The first position of a seeded game between casual bots that has a forced win of three to five moves.
fn short_win(variant: &str, seed: u64) -> Option<View> {
    let mut state = start(&[("variant", variant)]);
    while state.end.is_none() {
        let view = movers_view(&state);
        let win = Analyst::new(&view, &view.stones).forced_win(&mut Thought::new(0, 2_000));
        if win.is_some_and(|win| (3..=5).contains(&win.moves())) {
            return Some(view);
        }
        let action = bot(&state, Level::Normal, seed * 1000 + view.stones.len() as u64);
        Gomoku::apply(&mut state, view.turn.unwrap(), &action).unwrap();
    }
    None
}

#[test]
fn forced_wins_beat_every_legal_defence_in_every_variant() {
    for variant in ["freestyle", "standard", "renju", "caro"] {
        let views: Vec<_> = (0..20).filter_map(|seed| short_win(variant, seed)).take(2).collect();
        assert_eq!(views.len(), 2, "{variant}");
        for view in views {
            let position = Position::new(&Puzzle::after(&view, &view.stones));
            Trial { variant: view.variant, board: view.board(), position }.attack();
        }
    }
}

fn forced_win(variant: &str, moves: &str) -> Option<ForcedWin> {
    let view = movers_view(&played_under(&[("variant", variant)], moves));
    Analyst::new(&view, &view.stones).forced_win(&mut Thought::new(0, 50_000))
}

#[test]
fn forced_win_says_what_it_begins_with() {
    for (variant, moves, start, lengths) in [
        ("freestyle", "h8 g8 i8 a1 j8 a15 k8 o1", Start::Five, 1..=1),
        ("freestyle", "h8 a1 i8 a15 j8 o1", Start::OpenFour, 2..=2),
        ("freestyle", "h8 g8 i8 a1 j8 a15 k9 o1 k10 o15", Start::Fork, 3..=3),
        ("renju", "f8 i9 g8 j10 h6 k11 h7 a1 l12", Start::Trap, 2..=2),
        // A long win need not be the shortest.
        ("freestyle", "h8 a1 i8 a15 h9 o1", Start::Threats, 4..=8),
    ] {
        let win = forced_win(variant, moves).unwrap_or_else(|| panic!("{moves}"));
        assert_eq!((win.start, win.five.len()), (start, 5), "{moves}");
        assert!(lengths.contains(&win.moves()), "{moves}");
    }
}

#[test]
fn no_win_is_claimed_where_a_defence_exists() {
    // An open three in freestyle, but in Caro white can close both ends of any five that it makes.
    let hemmed_in = "h8 f8 i8 m8 j8 a1";
    assert_eq!(forced_win("caro", hemmed_in), None);
    assert!(forced_win("freestyle", hemmed_in).is_some());
}
