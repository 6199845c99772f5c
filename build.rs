//! Tells Cargo and the compiler what they do not know.

fn main() {
    // Catalogues and pages are embedded by the folder. Without this, Cargo would miss a new file in one.
    println!("cargo::rerun-if-changed=src");

    // The Connect Four search inlines less without optimisation. Its `search.rs` says why.
    println!("cargo::rustc-check-cfg=cfg(optimised)");
    if std::env::var("OPT_LEVEL").is_ok_and(|level| level != "0") {
        println!("cargo::rustc-cfg=optimised");
    }

    // The tests run without debug assertions, and a missing sentence must still fail them.
    println!("cargo::rustc-check-cfg=cfg(development)");
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "debug") {
        println!("cargo::rustc-cfg=development");
    }
}
