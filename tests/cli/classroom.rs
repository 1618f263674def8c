//! `handout`, `collect`, `experiment`, and a worksheet's variants.

use serde_json::json;

use crate::Shell;

const LESSON: &str = r#"Lesson(title: "Blinkers", steps: [
    (title: "Next", cells: Rows(rows: ["OOO"]), task: Predict, hint: "A hint"),
    (title: "Count", cells: Rows(rows: ["OOO"]), task: Count(at: (1, 1))),
    (title: "Which", task: Choose([Wrong("One", ""), Right("Two", "")])),
])"#;

const HAND_IN: &str = r#"HandIn(
    version: 1,
    lesson: "Blinkers",
    pupil: "Pupil 7",
    answers: [
        (step: 1, answer: Cells(Rows(x: 1, y: -1, rows: ["O", "O", "O"]))),
        (step: 2, answer: Number(3)),
        (step: 3, answer: Choice(2)),
    ],
)"#;

fn classroom() -> Shell {
    let shell = Shell::new();
    shell.write("lesson.ron", LESSON);
    shell.write("7.ron", HAND_IN);
    shell
}

#[test]
fn a_test_is_handed_out_without_its_key_and_never_over_the_teachers_file() {
    let shell = classroom();
    shell.succeed("handout lesson.ron --test -o test.ron");
    let test = String::from_utf8(shell.read("test.ron")).unwrap();
    assert!(test.contains("version: 2") && !test.contains("hint") && !test.contains("Right"));
    shell.fail("collect test.ron 7.ron", 1, "pupils' copy");
    shell.fail("handout lesson.ron --test -o ./lesson.ron", 1, "would replace");
    shell.succeed("handout practice-7 -o practice.ron");
    assert_eq!(String::from_utf8(shell.read("practice.ron")).unwrap().matches("task:").count(), 8);
}

#[test]
fn every_answer_is_marked_afresh_and_a_bad_hand_in_is_named() {
    let shell = classroom();
    let boast = HAND_IN
        .replace("Pupil 7", "=1+1")
        .replace("Number(3)", "Number(4), right: true")
        .replace("version", "score: 3, version");
    shell.write("8.ron", format!("\u{feff}{}", boast.replace('\n', "\r\n")));
    shell.write("cut.ron", &HAND_IN[..90]);
    let done = shell.feed("collect lesson.ron 7.ron cut.ron 8.ron gone.ron --json", "");
    let answers =
        |second: bool| json!([{"step": 1, "right": true}, {"step": 2, "right": second}, {"step": 3, "right": true}]);
    let pupils = json!([{"name": "Pupil 7", "score": 3, "answers": answers(true)}, {"name": "=1+1", "score": 2, "answers": answers(false)}]);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&done.out).unwrap(), json!({ "pupils": pupils }));
    assert!(done.code == 1 && done.err.contains("cut.ron") && done.err.contains("gone.ron"), "{}", done.err);

    shell.succeed("collect lesson.ron 7.ron 8.ron 7.ron -o marks.csv");
    assert!(shell.read("marks.csv").ends_with(b"\nPupil 7,3,1,1,1\n'=1+1,2,1,0,1\n"));
    assert!(shell.feed("collect lesson.ron -", &boast).out.contains("Step 2, 1 pupil: Answering \"4\""));
    shell.fail("run 7.ron -g 1", 1, "hand-in");
}

#[test]
fn each_row_of_an_experiment_can_be_had_again() {
    let shell = Shell::new();
    let csv = shell.succeed("experiment 30x20 --densities 0.1,0.35 --repeats 2 -g 50 --seed 5 --rule B36/S23");
    let mut expected = "density,seed,generation,population\n".to_owned();
    for (density, seed) in [(0.1, 5), (0.1, 6), (0.35, 5), (0.35, 6)] {
        shell.succeed(&format!("soup 30x20 --density {density} --seed {seed} --rule B36/S23 -o soup.rle"));
        expected += &format!("{density},{seed},50,{}\n", shell.json("run soup.rle -g 50")["population"]);
    }
    assert_eq!(csv, expected);
    shell.fail("experiment 9x9 --densities 0.1 --repeats 1e9 -g 1", 1, "too large");
    shell.fail("experiment 9x9 --densities 0.1 --repeats 2 -g 1 --seed 18446744073709551615", 1, "too large");
    shell.fail("experiment 9x9 --densities 1.5 --repeats 1 -g 1", 2, "from 0 to 1");
}

#[test]
fn a_worksheet_comes_in_the_language_that_is_asked_for() {
    let shell = Shell::new();
    shell.succeed("worksheet neighbours --lang de-CH -o sheet.html");
    let sheet = String::from_utf8(shell.read("sheet.html")).unwrap();
    assert!(sheet.contains("<html lang=\"de\">") && sheet.contains("Nachbar") && !sheet.contains("neighbour"));
    shell.fail("worksheet 1 --lang tlh -o sheet.html", 2, "en, de, es, fr");
}

#[test]
fn a_worksheets_answers_can_have_a_file_of_their_own() {
    let shell = Shell::new();
    shell.succeed("worksheet 2 --variant B -o sheet.html --answers key.html");
    let [sheet, key] = ["sheet.html", "key.html"].map(|name| String::from_utf8(shell.read(name)).unwrap());
    assert!(
        sheet.contains(" · B") && !sheet.contains("Answers") && key.contains("Answers: Lesson 2 · The four rules · B")
    );
}
