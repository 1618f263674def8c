//! Making links, and giving them wherever a pattern or a lesson goes.

use super::Shell;

#[test]
fn a_link_holds_the_whole_design() {
    let shell = Shell::new();
    shell.write("design.ron", include_str!("../frozen/design-v1.ron"));
    let link = shell.succeed("link design.ron --base https://school.example/life/");
    assert!(link.starts_with("https://school.example/life/#v1."), "{link}");
    shell.succeed(&format!("convert {link} back.ron"));
    assert_eq!(
        glidery::read(&shell.read("back.ron")).unwrap().design,
        glidery::read(&shell.read("design.ron")).unwrap().design
    );
    assert_eq!(shell.feed("convert - -", &link).out, shell.succeed("convert design.ron -"));
}

#[test]
fn a_link_names_a_built_in_pattern_or_lesson() {
    let shell = Shell::new();
    assert_eq!(shell.json("run https://school.example/life/#acorn -g 5206")["population"], 633);
    assert_eq!(shell.succeed("link 3"), "glidery.html#lesson-3\n");
    shell.succeed("worksheet glidery.html#lesson-3 -o by-link.html");
    shell.succeed("worksheet 3 -o by-number.html");
    assert_eq!(shell.read("by-link.html"), shell.read("by-number.html"));
}

#[test]
fn a_lesson_goes_by_link() {
    let shell = Shell::new();
    shell.write("lesson.ron", include_str!("../frozen/lesson-v1.ron"));
    let link = shell.succeed("link lesson.ron");
    shell.succeed(&format!("worksheet {link} -o by-link.html"));
    shell.succeed("worksheet lesson.ron -o by-file.html");
    assert_eq!(shell.read("by-link.html"), shell.read("by-file.html"));
    shell.fail(&format!("run {link} -g 1"), 1, "that is a lesson");
}

#[test]
fn a_cut_link_says_so_and_a_long_one_warns() {
    let shell = Shell::new();
    let link = shell.succeed("link gosper-glider-gun");
    shell.fail(&format!("run {} -g 1", &link[..link.len() - 12]), 1, "cut short or damaged");
    shell.succeed("soup 300x300 -o soup.rle");
    let done = shell.feed("link soup.rle", "");
    assert!(done.code == 0 && done.err.contains("over 8,000"), "{}", done.err);
}
