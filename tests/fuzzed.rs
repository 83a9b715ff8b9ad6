//! The fuzz targets, on everything that ever broke them and on a quick batch of seeded bytes.

#[path = "fuzz/targets.rs"]
mod targets;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

#[test]
fn findings_and_random_bytes_cause_no_panic() {
    let findings =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fuzz/findings")).into_iter().flatten();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let random = (0..300).map(|_| (0..200).map(|_| rng.random::<u8>() >> rng.random_range(0..8)).collect());
    for bytes in findings.map(|entry| std::fs::read(entry.unwrap().path()).unwrap()).chain(random) {
        targets::wire(&bytes);
        targets::advert(&bytes);
        targets::record(&bytes);
    }
}
