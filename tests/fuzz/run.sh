#!/usr/bin/env bash
# run.sh wire|advert|record SECONDS: fuzzes on stable Rust. Needs a C++ compiler.
# It starts from inputs/TARGET/. A finding is written there too, where `cargo test` runs it from then on.
set -euo pipefail
cd "$(dirname "$0")"

platform=$(rustc --print host-tuple)
coverage=(-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-{level=3,inline-8bit-counters,pc-table,trace-compares})
RUSTFLAGS="${coverage[*]}" cargo build --release --target "$platform" --target-dir ../../target
corpus=../../target/corpus-$1
mkdir -p "$corpus"
PARLOR_FUZZ=$1 "../../target/$platform/release/fuzz" "$corpus" "inputs/$1" -max_total_time="$2" -max_len=600 -timeout=10 \
    -artifact_prefix="inputs/$1/" -print_final_stats=1
