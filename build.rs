//! The patterns and lessons are embedded, so a new or changed file must rebuild the program.

fn main() {
    println!("cargo::rerun-if-changed=patterns");
    println!("cargo::rerun-if-changed=lessons");
}
