//! Rebuilds the binary when a file that is built into it changes.

fn main() {
    for folder in ["shaders", "scenes", "assets", "templates"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
