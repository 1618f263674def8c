//! No text may panic or hang the readers of rules and rule files. A rule must read back as it prints, and take a step.
#![no_main]

use glidery::{Pattern, Rule, Simulation};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let rule: Rule = if text.starts_with("@RULE") {
        let Ok(loaded) = glidery::read(text.as_bytes()) else { return };
        loaded.design.rule
    } else {
        let Ok(rule) = text.parse::<Rule>() else { return };
        assert_eq!(rule.to_string().parse(), Ok(rule));
        rule
    };
    // A step at a range of ten or more would slow the search.
    let printed = rule.to_string();
    if !printed.starts_with('R') || printed.find(',').is_none_or(|comma| comma <= 2) {
        let last = u8::try_from(rule.state_count() - 1).expect("there are at most 256 states");
        let cells = Pattern::from_states([((0, 0), last), ((-1, 0), 1), ((0, -1), 1)]).expect("it is small");
        if let Ok(mut simulation) = Simulation::new(&cells, rule) {
            simulation.advance(3).expect("three cells fit in memory");
            assert!(simulation.pattern().expect("they still do").highest_state() <= last);
        }
    }
});
