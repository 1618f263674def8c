//! Files as users save and paste them. `tests/cases/expected.tsv` has the right result of each.

use glidery::{Design, Point};

use crate::Shell;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");

/// From the top-left corner, in reading order.
fn listed_cells(design: &Design) -> String {
    let mut cells: Vec<Point> = design.pattern.moved_to(Point::default()).unwrap().cells().collect();
    cells.sort_by_key(|cell| (cell.y, cell.x));
    cells.iter().map(|cell| format!("{},{}", cell.x, cell.y)).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_case_opens_rightly_or_is_refused_with_its_reason() {
    let table = std::fs::read_to_string(format!("{FOLDER}/expected.tsv")).unwrap();
    assert_eq!(table.lines().skip(1).count(), 86);
    for row in table.lines().skip(1) {
        let [file, outcome, rule, generation, _, cells, word, why] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let shell = Shell::new();
        shell.write("input", std::fs::read(format!("{FOLDER}/{file}")).unwrap());
        if outcome != "ok" {
            let done = shell.feed("convert input out.ron", "");
            assert!(done.code == 1 && done.err.to_lowercase().contains(&word.to_lowercase()), "{file}: {}", done.err);
            assert!(!shell.path("out.ron").exists());
            continue;
        }
        let first = glidery::read(&shell.read("input")).unwrap().design;
        let found = [first.rule.to_string(), first.generation.to_string(), listed_cells(&first)];
        assert_eq!(found, [rule, generation, cells], "{file}: {why}");
        for saved in ["out.ron", "out.rle.gz", "out.mc"] {
            shell.succeed(&format!("convert input {saved}"));
            assert_eq!(
                glidery::read(&shell.read(saved)).unwrap().design.current(),
                first.current(),
                "{file} as {saved}"
            );
        }
    }
}
