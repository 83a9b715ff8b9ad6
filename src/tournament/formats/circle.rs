//! The circle method, which has everybody meet everybody once at tables of two in the fewest stages.
//!
//! An odd number of people stand in a circle. Each stage has a different one of them as its pivot, and
//! the others meet whoever is as far from the pivot on the other side. The pivot meets the one person
//! left out of the circle, or has a bye if there is none.

use crate::tournament::stage::EntrantId;

/// A stage's pairs, each with the first mover first. Somebody who has the bye is in none of them.
pub(super) fn pairs(people: &[EntrantId], stage: usize) -> Vec<[EntrantId; 2]> {
    if people.len() < 2 {
        return Vec::new();
    }
    let (outside, circle) = people.split_at(1 - people.len() % 2);
    // Going backwards gives the first bye to the last seed.
    let pivot = circle.len() - 1 - stage % circle.len();
    let mut pairs = Vec::new();
    if let Some(&outsider) = outside.first() {
        let pair =
            if stage.is_multiple_of(2) { [outsider, circle[pivot]] } else { [circle[pivot], outsider] };
        pairs.push(pair);
    }
    for distance in 1..=circle.len() / 2 {
        let ahead = circle[(pivot + distance) % circle.len()];
        let behind = circle[(pivot + circle.len() - distance) % circle.len()];
        // Everybody's distance changes by one each stage, so this makes their first moves alternate.
        pairs.push(if distance.is_multiple_of(2) { [behind, ahead] } else { [ahead, behind] });
    }
    pairs
}
