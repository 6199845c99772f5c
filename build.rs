//! Tells Cargo and the compiler what they do not know, and gives the manual to `cargo doc`.

#[path = "docs/for_rustdoc.rs"]
mod for_rustdoc;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Catalogues and pages are embedded by the folder. Without this, Cargo would miss a new file in one.
    println!("cargo::rerun-if-changed=src");

    // The Connect Four search inlines less without optimisation. Its `search.rs` says why.
    println!("cargo::rustc-check-cfg=cfg(optimised)");
    if std::env::var("OPT_LEVEL").is_ok_and(|level| level != "0") {
        println!("cargo::rustc-cfg=optimised");
    }

    // The tests run without debug assertions, and a missing sentence must still fail them.
    println!("cargo::rustc-check-cfg=cfg(development, without_avx512)");
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "debug") {
        println!("cargo::rustc-cfg=development");
        // The solver's AVX-512 kernel is slow to compile, which is wasted where no test can run it.
        #[cfg(target_arch = "x86_64")]
        if !is_x86_feature_detected!("avx512f") {
            println!("cargo::rustc-cfg=without_avx512");
        }
    }

    // `docs` is not watched, since each change to a sentence there would compile the crate again.
    let out = std::env::var_os("OUT_DIR").ok_or("Cargo has set no OUT_DIR")?;
    Ok(for_rustdoc::write(out.as_ref())?)
}
