//! Catalogues and pages are embedded by the folder. Without this, Cargo would miss a new file in one.

fn main() {
    println!("cargo::rerun-if-changed=src");
}
