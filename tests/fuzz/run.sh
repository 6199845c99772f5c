#!/usr/bin/env bash
# Fuzzes the parsers, guided by coverage, with one target on each core. It needs a C++ compiler.
#
#     tests/fuzz/run.sh SECONDS [TARGET...]
#
# Each target keeps its corpus, its log and any bad input in target/fuzz/TARGET.
set -euo pipefail
cd "$(dirname "$0")/../.."
seconds=${1:?give the seconds for each target}
shift

# With --target, the flags do not reach the build scripts.
host=$(rustc --print host-tuple)
coverage=(level=4 inline-8bit-counters pc-table trace-compares)
RUSTFLAGS="--cfg fuzzing -Cpasses=sancov-module ${coverage[*]/#/-Cllvm-args=-sanitizer-coverage-}" \
    cargo build --package spielzug-fuzz --example fuzzer --target "$host" --target-dir target/fuzz \
    --config 'profile.dev.package."*".opt-level=2'
fuzzer=$PWD/target/fuzz/$host/debug/examples/fuzzer

fuzz() {
    mkdir -p "target/fuzz/$1/corpus" && cd "target/fuzz/$1" || return
    if TARGET=$1 "$fuzzer" corpus -max_total_time="$seconds" -timeout=20 -max_len=8192 2>log; then
        echo "$1: $(grep DONE log)"
    else
        echo "$1: FAILED, see target/fuzz/$1/log"
        return 1
    fi
}
export -f fuzz
export fuzzer seconds
echo "${*:-$("$fuzzer")}" | xargs -n 1 -P "$(nproc)" bash -c 'fuzz "$@"' _
