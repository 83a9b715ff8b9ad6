//! The guided deals. In each the learner wins, and meets every idea as it is needed. A learner copies
//! these moves, so each is one that a good player would make.

use crate::games::teaching::{Lesson, Step::*};

pub(super) const PAO_DE_KUAI: Lesson = Lesson {
    changes: &[],
    hands: &[
        "3d 4s 4c 4d 4h 5c 6d 7s 7c 7d 8s Td Jh Qs Kc Ac",
        "3s 3c 5s 5d 6c 7h 8d 9s Th Js Jd Qc Qd Qh Kd 2s",
    ],
    steps: &[
        Tell("lesson-pao-de-kuai-aim"),
        Bot("3s"),
        Ask("lesson-pao-de-kuai-single", "5c"),
        Bot("2s"),
        Ask("lesson-pao-de-kuai-bomb", "4s 4c 4d 4h"),
        Bot("pass"),
        Ask("lesson-pao-de-kuai-kickers", "3d 6d 7s 7c 7d"),
        Bot("3c 5s Qc Qd Qh"),
        Ask("lesson-pao-de-kuai-pass", "pass"),
        Bot("Js Jd"),
        Ask("lesson-pao-de-kuai-pair", "pass"),
        Bot("5d 6c 7h 8d 9s"),
        Ask("lesson-pao-de-kuai-straight", "Td Jh Qs Kc Ac"),
        Bot("pass"),
        Ask("lesson-pao-de-kuai-lead", "8s"),
        Tell("lesson-pao-de-kuai-score"),
        Tell("lesson-pao-de-kuai-end"),
    ],
};

pub(super) const SOUTH: Lesson = Lesson {
    changes: &[],
    hands: &["3s 5d 6c 7s 9h Ts Td Js Jc Qs Qd As Ah", "3d 4h 5h 6d 7c 7d 8h 9s Jh Qc Ks Kd 2s"],
    steps: &[
        Tell("lesson-tien-len-aim"),
        Ask("lesson-tien-len-open", "3s"),
        Bot("9s"),
        Ask("lesson-south-suit", "9h"),
        Bot("2s"),
        Ask("lesson-south-chop", "Ts Td Js Jc Qs Qd"),
        Bot("pass"),
        Ask("lesson-south-run", "5d 6c 7s"),
        Bot("6d 7c 8h"),
        Ask("lesson-south-pass", "pass"),
        Bot("Ks Kd"),
        Ask("lesson-south-pair", "As Ah"),
        Tell("lesson-south-end"),
    ],
};

pub(super) const NORTH: Lesson = Lesson {
    changes: &[],
    hands: &["3s 5d 5h 6c 7c 8c 9s 9c Tc Jc Qs Qc 2h", "3h 4s 4c 6s 6d 7s 8d 8h Td Jh Ks Kd Ah"],
    steps: &[
        Tell("lesson-tien-len-aim"),
        Ask("lesson-tien-len-open", "3s"),
        Bot("7s"),
        Ask("lesson-north-suit", "9s"),
        Bot("Ks"),
        Ask("lesson-north-two", "2h"),
        Bot("pass"),
        Ask("lesson-north-pair", "5d 5h"),
        Bot("8d 8h"),
        Ask("lesson-north-pass", "pass"),
        Bot("4s 4c"),
        Ask("lesson-north-colour", "Qs Qc"),
        Bot("pass"),
        Ask("lesson-north-run", "6c 7c 8c 9c Tc Jc"),
        Tell("lesson-north-end"),
    ],
};
