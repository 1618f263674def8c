use std::fs;

use egui::Key;

use super::Window;
use crate::gui::errand::Errand;
use crate::life::naive::picture;
use crate::playground::Action;

fn with_blinker() -> Window {
    let mut window = Window::blank();
    window.drag((0, 0), (2, 0));
    window
}

fn open(window: &mut Window, name: &str) {
    window.command(Key::O);
    window.choose_file(name);
}

#[test]
fn a_saved_design_comes_back_whole_at_the_next_start() {
    let mut window = with_blinker();
    window.fill("Name", "Little clock");
    (0..3).for_each(|_| window.click("Step"));
    window.press(Key::ArrowLeft);
    window.command(Key::S);
    window.choose_file("clock");
    assert!(!window.bench().playground.is_edited());
    let saved = window.bench().design();
    window.harness.state_mut().close();

    let mut window = Window::at_home(window.home.clone());
    window.click("Mine");
    window.see("Little clock");
    window.click("Recent");
    window.click("clock.ron");
    assert_eq!((window.bench().design(), window.generation()), (saved, 3));
    window.press(Key::R);
    assert_eq!((window.generation(), window.cells()), (0, picture("OOO")));
}

#[test]
fn nothing_discards_unsaved_work_without_asking() {
    let mut window = with_blinker();
    for key in [Key::N, Key::Q] {
        window.command(key);
        window.click("Cancel");
        assert_eq!(window.cells(), picture("OOO"));
    }
    window.command(Key::N);
    window.press(Key::Enter);
    window.choose_file("kept.ron");
    assert!(window.cells().is_empty() && window.path("kept.ron").exists());
    window.tap((0, 0));
    open(&mut window, "kept.ron");
    window.click("Don't save");
    assert_eq!(window.cells(), picture("OOO"));
}

#[test]
fn a_damaged_file_and_a_failed_save_change_nothing() {
    let mut window = with_blinker();
    fs::write(window.path("bad.ron"), "(\n  cels: Rows(rows: []))").unwrap();
    open(&mut window, "bad.ron");
    assert!(window.shows("line 2") && window.shows("cels"));
    window.command(Key::S);
    window.choose_file("nowhere/a.ron");
    assert!(window.shows("no such file or folder") && window.bench().playground.is_edited());
    assert_eq!(window.cells(), picture("OOO"));
}

#[test]
fn save_leaves_a_foreign_file_alone_and_asks_about_one_that_changed() {
    let mut window = Window::blank();
    fs::write(window.path("theirs.rle"), "x=3,y=1\n3o!").unwrap();
    open(&mut window, "theirs.rle");
    window.tap((0, 3));
    window.command(Key::S);
    window.choose_file("theirs.rle");
    assert_eq!(fs::read_to_string(window.path("theirs.rle")).unwrap(), "x=3,y=1\n3o!");

    fs::write(window.path("theirs.rle.ron"), "changed").unwrap();
    window.command(Key::S);
    assert_eq!(fs::read_to_string(window.path("theirs.rle.ron")).unwrap(), "changed");
    window.click("Overwrite it");
    assert_eq!(crate::read(&fs::read(window.path("theirs.rle.ron")).unwrap()).unwrap().design.pattern, window.cells());
}

#[test]
fn work_is_offered_back_after_a_crash_but_not_to_a_second_window() {
    let mut window = with_blinker();
    let has_autosave = |window: &Window| {
        let files = fs::read_dir(window.path("autosave")).into_iter().flatten().flatten();
        files.into_iter().any(|file| file.path().extension().is_some_and(|ending| ending == "ron"))
    };
    window.until(has_autosave);
    let home = window.home.clone();
    assert!(!Window::at_home(home.clone()).shows("Restore"));
    drop(window);
    // The thread that wrote it may hold the lock for a moment yet.
    let mut window =
        std::iter::repeat_with(|| Window::at_home(home.clone())).take(200).find(|it| it.shows("Restore")).unwrap();
    window.click("Restore");
    assert!(window.cells() == picture("OOO") && window.bench().playground.is_edited() && has_autosave(&window));
}

#[test]
fn export_writes_each_kind_of_file() {
    let mut window = with_blinker();
    (0..2).for_each(|_| window.click("Step"));
    for (product, name, start) in [
        ("Picture", "a.png", &b"\x89PNG"[..]),
        ("Animation", "a.gif", b"GIF89a"),
        ("Pattern file", "a.rle", b"#CXRLE"),
        ("Populations", "a.csv", b"generation,population\n0,3\n1,3\n2,3\n"),
    ] {
        window.command(Key::E);
        window.click(product);
        window.press(Key::Enter);
        window.choose_file(name);
        assert!(fs::read(window.path(name)).unwrap().starts_with(start), "{name}");
    }
    assert!(window.bench().playground.is_edited());
}

#[test]
fn a_folder_joins_the_library_with_the_reason_for_a_bad_file() {
    let mut window = Window::blank();
    fs::create_dir(window.path("wiki")).unwrap();
    fs::write(window.path("wiki/a.rle"), "#N Three in a row\n3o!").unwrap();
    fs::write(window.path("wiki/b.rle"), "x=1,y=1,rule=B2/S/3\no!").unwrap();
    window.click("Add a folder");
    window.choose_file("wiki");
    window.click("b.rle");
    window.see("Generations");
    window.click("Three in a row");
    window.click("Open");
    assert_eq!(window.cells().population(), 3);
}

#[test]
fn settings_are_remembered_and_damaged_ones_are_set_aside() {
    let mut window = Window::welcome();
    window.menu("View", "Light theme");
    window.harness.state_mut().close();
    assert!(!Window::at_home(window.home.clone()).app().state.settings.dark_theme);
    fs::write(window.path("settings.ron"), "(dark").unwrap();
    let window = Window::at_home(window.home.clone());
    assert!(window.shows("set aside") && window.app().state.settings.dark_theme);
}

#[test]
fn a_file_dropped_on_the_window_opens() {
    #[derive(Debug)]
    struct Dropped(std::path::PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            &self.0
        }
        fn bytes(&self) -> Result<Vec<u8>, String> {
            Err("it is read by its path".to_owned())
        }
    }
    let mut window = Window::welcome();
    fs::write(window.path("a.cells"), "OO\n.O").unwrap();
    let file = std::sync::Arc::new(Dropped(window.path("a.cells")));
    window.harness.input_mut().dropped_files.push(file);
    window.settle();
    assert_eq!(window.cells(), picture("OO/.O"));
}

#[test]
fn quitting_waits_for_a_file_that_is_being_written_and_escape_spares_it() {
    let mut window = Window::welcome();
    let (go, gate) = std::sync::mpsc::channel::<()>();
    window
        .app()
        .ask(Errand::write(window.path("slow"), move |_| gate.recv().map(|()| vec![1]).map_err(|_| String::new())));
    [Action::Cancel, Action::Quit].into_iter().for_each(|action| window.app().ask(action));
    window.harness.run_steps(3);
    assert!(!window.app().is_leaving);
    go.send(()).unwrap();
    window.until(|window| window.app().is_leaving);
    assert!(window.path("slow").exists());
}
