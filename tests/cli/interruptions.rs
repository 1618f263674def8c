//! Commands whose reader goes away, or that are told to stop.

use std::process::{Child, Command, Stdio};

use super::Shell;

fn start(shell: &Shell, line: &str, output: impl Into<Stdio>) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glidery"));
    command.current_dir(shell.0.path()).args(line.split_whitespace()).stdout(output).spawn().unwrap()
}

#[test]
fn a_closed_pipe_does_not_lose_the_file_that_was_asked_for() {
    let shell = Shell::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut child = start(&shell, "run acorn -g 5206 --every 1 -o out.ron", writer);
    assert!(child.wait().unwrap().success());
    let design = glidery::read(&shell.read("out.ron")).unwrap().design;
    assert_eq!((design.generation, design.pattern.population()), (5206, 633));
}

#[cfg(unix)]
#[test]
fn a_signal_during_a_write_leaves_no_temporary_file() {
    let shell = Shell::new();
    let has_temporary_file = || {
        let mut entries = std::fs::read_dir(shell.0.path()).unwrap();
        entries.any(|entry| entry.unwrap().file_name().to_string_lossy().starts_with(".glidery-"))
    };
    let mut child = start(&shell, "soup 6000x6000 -o soup.cells", Stdio::null());
    let deadline = std::time::Instant::now() + super::LONGEST_COMMAND;
    while !has_temporary_file() && child.try_wait().unwrap().is_none() {
        assert!(std::time::Instant::now() < deadline);
        std::thread::yield_now();
    }
    if child.try_wait().unwrap().is_none() {
        Command::new("sh").args(["-c", &format!("kill -TERM {}", child.id())]).status().unwrap();
    }
    child.wait().unwrap();
    assert!(!has_temporary_file());
}
