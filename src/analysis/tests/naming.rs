use super::{look, named};
use crate::analysis::runner::Runner;
use crate::analysis::{Budget, CensusRow, census, classify, identify};
use crate::library::catalogue::{Catalogue, Filter};
use crate::library::facts::Category;
use crate::library::wiki;
use crate::life::naive::picture;
use crate::life::{Design, Pattern, Point, Rule, Symmetry};
use crate::platform::testing::TestPlatform;
use crate::task::{Progress, block_on};

fn spelt(code: &str) -> Pattern {
    crate::format::apgcode::read(code).unwrap().design.pattern
}

#[test]
fn every_object_that_lifewiki_names_has_that_apgcode_and_a_name() {
    let progress = Progress::new();
    let mut runner = Runner::new(Rule::LIFE, &progress).unwrap();
    let mut is_unnamed = |code: &&str| {
        let cells: Vec<Point> = spelt(code).transformed(Symmetry::TurnLeft).cells().collect();
        let row = block_on(census::new_row(&mut runner, &cells, 2000)).unwrap();
        row.apgcode != *code || row.name.is_none()
    };
    let unnamed: Vec<&str> = wiki::all().iter().map(|known| known.apgcode).filter(&mut is_unnamed).collect();
    assert_eq!(unnamed, [""; 0]);
}

#[test]
fn the_librarys_name_comes_first_and_lifewikis_holds_only_in_life() {
    assert_eq!(wiki::name_of("xs14_g88m952z121"), Some("Bi-loaf 1"));
    assert_eq!(identify(&spelt("xs14_g88m952z121"), Rule::LIFE).name, Some("Half-bakery"));
    assert_eq!(identify(&spelt("xs12_raar"), Rule::LIFE).name, Some("Table on table"));
    assert_eq!(identify(&spelt("xs12_raar"), "B38/S23".parse().unwrap()).name, None);
}

#[test]
fn no_two_rows_of_a_census_have_one_title() {
    let ash = picture(".O.....OO./O.O...O..O/.OO....OO./........../........../OO......../O.O......./.OO.......");
    let titles: Vec<String> = identify(&ash, "B38/S23".parse().unwrap()).census.iter().map(CensusRow::title).collect();
    assert_eq!(titles, ["Still life of 5 cells", "Still life of 6 cells", "Still life of 6 cells (2)"]);
}

#[test]
fn a_users_files_are_classified_and_known_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let pair = named("Block").union(&named("Beacon").translated(9, 1).unwrap()).unwrap();
    for (name, pattern) in [("Cannon", named("Gosper glider gun")), ("Two friends", pair.clone())] {
        let design = Design { name: name.to_owned(), ..Design::new(pattern, Rule::LIFE) };
        std::fs::write(folder.path().join(name), crate::write(&design, crate::Format::Rle).unwrap().bytes).unwrap();
    }
    let home = tempfile::tempdir().unwrap();
    let test = TestPlatform::on_disk(home.path());
    let mut catalogue = Catalogue::default();
    catalogue.classifier = Some(classify);
    let mut found = |filter: Filter, query: &str| {
        (catalogue.filter, catalogue.query) = (filter, query.to_owned());
        for _ in 0..2 {
            catalogue.update(&test.platform, &[], &[folder.path().to_owned()]);
            test.executor.finish_all();
        }
        let files = catalogue.found().iter().filter(|entry| entry.built_in().is_none());
        files.map(|entry| format!("{}: {}", entry.name, entry.summary)).collect::<Vec<_>>()
    };
    assert_eq!(found(Filter::Kind(Category::Gun), ""), ["Cannon: Gun · period 30"]);
    assert_eq!(found(Filter::All, "period 30"), found(Filter::All, "gosper"));
    assert_eq!(found(Filter::All, "period 30").len(), 1);
    assert_eq!(found(Filter::Kind(Category::Oscillator), ""), ["Two friends: Oscillator · period 2"]);
    let key = look(&pair.transformed(Symmetry::FlipY), Rule::LIFE, Budget::QUICK).key.unwrap();
    assert_eq!(catalogue.name_of(Rule::LIFE, &key), Some("Two friends"));
    assert_eq!(catalogue.name_of("B38/S23".parse().unwrap(), &key), None);
}
