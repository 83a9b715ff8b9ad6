//! The best way to split people into pairs, by a weighted matching. It is exact for any number.

/// Splits `0..people` into pairs, and one person alone if the number is odd, at the least total cost.
///
/// `cost(a, Some(b))` is for a pair with `a < b`, and `cost(a, None)` for leaving `a` alone. A cost is a
/// list of criteria, and no gain in later ones makes up for a loss in an earlier one. The largest values
/// of the criteria, each times the number of pairs, must multiply to less than 2^124.
pub(super) fn cheapest_pairs<const CRITERIA: usize>(
    people: usize,
    cost: impl Fn(usize, Option<usize>) -> [u64; CRITERIA],
) -> Vec<Vec<usize>> {
    // With an odd number, whoever is matched with the one extra vertex is alone.
    let vertices = people.next_multiple_of(2);
    let person = |vertex: usize| (vertex < people).then_some(vertex);
    let mut costs = vec![[0; CRITERIA]; vertices * vertices];
    for a in 0..people {
        for b in a + 1..vertices {
            costs[a * vertices + b] = cost(a, person(b));
        }
    }

    let mut weights = vec![0_i128; costs.len()];
    for criterion in 0..CRITERIA {
        // Scaling the earlier criteria by more than this one can add up to keeps them decisive.
        let largest = costs.iter().map(|cost| cost[criterion]).max().unwrap_or(0);
        let scale = i128::from(largest) * (vertices / 2) as i128 + 1;
        for (weight, cost) in weights.iter_mut().zip(&costs) {
            *weight = *weight * scale + i128::from(cost[criterion]);
        }
    }

    let partners = integer_blossom::min_weight_perfect_matching(&weights, vertices);
    let mut pairs = Vec::new();
    for (a, &b) in partners.iter().enumerate() {
        if a < b {
            pairs.push(if b < people { vec![a, b] } else { vec![a] });
        }
    }
    pairs
}
