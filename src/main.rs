//! The `glidery` program.

fn main() -> std::process::ExitCode {
    glidery::main()
}
