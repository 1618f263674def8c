use proptest::prelude::*;

use super::*;
use crate::life::naive;

fn canonical(text: &str) -> String {
    text.parse::<Rule>().unwrap_or_else(|error| panic!("{error}")).to_string()
}

#[test]
fn every_spelling_of_life_is_life() {
    let spellings =
        "b3/s23 S23/B3 B3S23 b3s23 S23B3 23/3 B3/23 3/S23 23/B3 S23/3 B33/S32 Life conway B3_S23 23/3/2 B3/S23:T0,0";
    for text in spellings.split(' ').chain([" B3 / S23 ", "Conway's Life"]) {
        assert_eq!(text.parse(), Ok(Rule::LIFE), "{text}");
    }
}

#[test]
fn rules_print_in_canonical_form() {
    for (text, expected) in [
        ("3/23", "B23/S3"),
        ("B3", "B3/S"),
        ("/2", "B2/S"),
        ("23/2", "B2/S23"),
        ("B2cekin/S12", "B2-a/S12"),
        ("B3_S23-a4ei6", "B3/S23-a4ei6"),
        ("B2-ace/S", "B2ikn/S"),
        ("B2acei/S", "B2-kn/S"),
        ("B1ce/S08", "B1/S08"),
        ("day and night", "B3678/S34678"),
        ("B3/S23:t10", "B3/S23:T10,10"),
        ("HighLife:P3,4", "B36/S23:P3,4"),
    ] {
        assert_eq!(canonical(text), expected);
    }
    for named in &NAMED_RULES {
        assert_eq!((canonical(named.name), canonical(named.text)), (named.text.into(), named.text.into()));
    }
}

#[test]
fn other_families_and_faults_are_named() {
    for (text, reason) in [
        ("B03/S23", "B0"),
        ("345/2/4", "Generations"),
        ("B2/S/C3", "Generations"),
        ("g3b2s", "Generations"),
        ("B2/S34H", "hexagonal"),
        ("B2o/S2m34H", "hexagonal"),
        ("B2/S013V", "von Neumann"),
        ("W30", "one-dimensional"),
        ("MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA", "MAP"),
        ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
        ("WireWorld", "rule table"),
        ("Banks-I", "rule table"),
        ("LifeInvestigator", "Investigator"),
        ("B3/S23:K10*,10", "Klein"),
        ("B3/S23:C10,10", "cross-surface"),
        ("B3/S23:S10", "sphere"),
        ("B3/S23:T30+5,20", "shifted"),
        ("B3/S23:T0,20", "tube"),
        ("B3/S23:T1000001,2", "too large"),
        ("B3/S23:T99999999999999999999", "too large"),
        ("B3/S23:", "write the grid"),
        ("B39/S23", "8 neighbours"),
        ("23", "B3/S23"),
        ("B1a/S", "no arrangement"),
        ("B3/S23x", "no arrangement"),
        ("B3-/S", "letters must follow"),
        ("B3/B3", "out of place"),
        ("", "empty"),
    ] {
        let message = text.parse::<Rule>().unwrap_err().to_string();
        assert!(message.contains(reason), "{text}: {message}");
    }
}

#[test]
fn every_known_name_gives_its_rule_or_its_family() {
    assert!(names::all().count() >= 367);
    for (name, notation) in names::all() {
        for typed in [name.to_owned(), name.to_uppercase().replace(' ', ""), name.to_lowercase().replace(' ', "_")] {
            match notation.parse::<Rule>() {
                Ok(rule) => assert_eq!(typed.parse(), Ok(rule), "{typed}"),
                Err(_) => assert!(typed.parse::<Rule>().unwrap_err().to_string().contains("Generations"), "{typed}"),
            }
        }
    }
}

#[test]
fn signs_are_part_of_a_name_and_notation_comes_first() {
    assert_eq!(canonical("Conway++"), "B3/S234c");
    assert_eq!(canonical("conway --"), "B3/S2-ei3");
    assert_eq!(canonical("Pedestrian-Life:T9,9"), "B38/S23:T9,9");
    assert_eq!(canonical("22k"), "B2-k/S2-k");
    assert_eq!(canonical("2/2k"), "B2k/S2");
    assert!("Life+".parse::<Rule>().is_err());
}

#[test]
fn an_unknown_name_suggests_the_nearest() {
    let message = |text: &str| text.parse::<Rule>().unwrap_err().to_string();
    assert!(message("HihgLife").ends_with("did you mean HighLife?"));
    assert!(message("pedestrain life").ends_with("did you mean Pedestrian Life?"));
    assert!(!message("Quetzalcoatl").contains("did you mean"));
}

#[test]
fn every_arrangement_has_one_letter() {
    let letters: Vec<usize> = (0..=8).map(|count| hensel::arrangements(count).count()).collect();
    assert_eq!(letters, [0, 2, 6, 10, 13, 10, 6, 2, 0]);
    assert_eq!((0..512).filter(|&around| around & CENTRE == 0 && hensel::letter(around).is_some()).count(), 254);
}

proptest! {
    #![proptest_config(naive::seeded(200))]

    #[test]
    fn a_rule_reads_back_as_it_prints(rule in naive::rule(), grid in naive::bounded_grid()) {
        let rule = rule.on(grid).unwrap();
        prop_assert_eq!(rule.to_string().parse(), Ok(rule));
    }

    #[test]
    fn any_text_is_read_or_refused(text in "[BSbs/:TP,0-9aceé_ -]{0,12}") {
        if let Ok(rule) = text.parse::<Rule>() {
            prop_assert!(!rule.next(0));
        }
    }
}
