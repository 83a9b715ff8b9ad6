//! libFuzzer's entry. `run.sh` builds it, and names the target in `PARLOR_FUZZ`.
#![no_main]

mod targets;

use std::sync::LazyLock;

type Target = fn(&[u8]) -> Vec<String>;

static TARGET: LazyLock<Target> = LazyLock::new(|| match std::env::var("PARLOR_FUZZ").as_deref() {
    Ok("wire") => targets::wire,
    Ok("advert") => targets::advert,
    Ok("record") => targets::record,
    _ => panic!("PARLOR_FUZZ must be wire, advert or record"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    TARGET(bytes);
});
