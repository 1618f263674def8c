//! The playground against a naive model, and its promises about time.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;

use super::edits::Edit;
use super::recall::Recall;
use super::*;
use crate::engine::Engine;
use crate::life::naive::{self, Cells, cells_of, picture};
use crate::life::{Point, Rect, Rule};

fn opened(name: &str) -> Playground {
    let mut playground = Playground::new(&(Arc::new(|| ()) as Waker));
    playground.open(&crate::library::find(name).unwrap().design, false);
    playground
}

fn go(playground: &mut Playground, generation: u64) {
    playground.seek(generation, "Go");
    playground.settle();
}

fn edit(playground: &mut Playground, edit: Edit) {
    playground.edit(edit);
    playground.settle();
}

/// Plays on a fake clock, 20 ms a frame, giving the worker all the time it needs.
fn play(playground: &mut Playground, frames: u32, mut each: impl FnMut(&Playground)) {
    playground.play();
    for _ in 0..frames {
        let now = playground.now + Duration::from_millis(20);
        while playground.update(now).is_none() && playground.run.is_some() {
            std::thread::yield_now();
        }
        each(playground);
    }
}

#[derive(Clone, Debug)]
enum Move {
    Paint(Point, bool),
    SetRule(&'static str),
    Clear,
    Step,
    StepBack,
    Rewind,
    Seek(u64),
    Scrub(Vec<u64>),
    Undo,
    Redo,
    SaveAndOpen,
}

fn any_move() -> impl Strategy<Value = Move> {
    prop_oneof![
        6 => (-3i64..4, -3i64..4, any::<bool>()).prop_map(|(x, y, alive)| Move::Paint(Point::new(x, y), alive)),
        2 => proptest::sample::select(vec!["B3/S23", "B36/S23", "B3/S23:T9,7", "B3/S23:P5,8"]).prop_map(Move::SetRule),
        1 => proptest::sample::select(vec![Move::Clear, Move::SaveAndOpen]),
        8 => proptest::sample::select(vec![Move::Step, Move::StepBack, Move::Rewind]),
        4 => (0u64..150).prop_map(Move::Seek),
        2 => proptest::collection::vec(0u64..80, 2..5).prop_map(Move::Scrub),
        8 => proptest::sample::select(vec![Move::Undo, Move::Undo, Move::Redo]),
    ]
}

#[derive(Clone, PartialEq)]
struct Model {
    edits: BTreeMap<u64, (Rule, Cells)>,
    generation: u64,
}

impl Model {
    fn now(&self) -> (Rule, Cells) {
        let (start, (rule, cells)) = self.edits.range(..=self.generation).next_back().unwrap();
        (*rule, naive::run(cells, rule, self.generation - start))
    }

    fn edit(&mut self, change: impl FnOnce(&mut (Rule, Cells))) {
        let mut state = self.now();
        change(&mut state);
        state.1.retain(|&cell| state.0.grid().room().contains(cell));
        if state != self.now() {
            self.edits.split_off(&self.generation);
            self.edits.insert(self.generation, state);
        }
    }
}

proptest! {
    #![proptest_config(naive::seeded(40))]

    #[test]
    fn any_sequence_of_moves_agrees_with_a_naive_model(
        moves in proptest::collection::vec(any_move(), 30), forces_tiles: bool, is_forgetful: bool,
    ) {
        let mut playground = opened("r-pentomino");
        playground.engine.engine = if forces_tiles { Engine::Tiles } else { Engine::Auto };
        if is_forgetful {
            playground.recall = Recall::with_budget(0);
        }
        let mut model = Model { edits: [(0, (Rule::LIFE, cells_of(&playground.now().pattern)))].into(), generation: 0 };
        let (mut past, mut future) = (Vec::new(), Vec::new());
        for next in moves {
            let before = model.clone();
            let mut is_step = false;
            match &next {
                &Move::Paint(cell, alive) => {
                    playground.edit(Edit::paint(vec![cell], alive, None));
                    model.edit(|(_, cells)| _ = if alive { cells.insert(cell) } else { cells.remove(&cell) });
                }
                Move::SetRule(text) => {
                    playground.edit(Edit::set_rule(text.parse().unwrap()));
                    model.edit(|(rule, _)| *rule = text.parse().unwrap());
                }
                Move::Clear => {
                    playground.edit(Edit::clear());
                    (model, is_step) = (Model { edits: [(0, (model.now().0, Cells::new()))].into(), generation: 0 }, true);
                }
                Move::Step => {
                    playground.step();
                    model.generation += 1;
                }
                Move::StepBack => {
                    playground.step_back();
                    model.generation = model.generation.saturating_sub(1);
                }
                Move::Rewind => {
                    playground.rewind();
                    model.generation = model.edits.range(..model.generation).next_back().map_or(0, |(at, _)| *at);
                }
                &Move::Seek(target) => {
                    playground.seek(target, "Go");
                    model.generation = target;
                }
                Move::Scrub(targets) => {
                    for (index, &target) in targets.iter().enumerate() {
                        playground.scrub(target, index == 0);
                        playground.settle();
                        (is_step, model.generation) = (is_step || target != before.generation, target);
                    }
                }
                Move::Undo => {
                    playground.undo();
                    future.extend(past.pop().map(|earlier| std::mem::replace(&mut model, earlier)));
                }
                Move::Redo => {
                    playground.redo();
                    past.extend(future.pop().map(|later| std::mem::replace(&mut model, later)));
                }
                Move::SaveAndOpen => {
                    let file = crate::write(&playground.design(), crate::Format::Ron).unwrap().bytes;
                    playground.open(&crate::read(&file).unwrap().design, true);
                    (past, future) = (Vec::new(), Vec::new());
                }
            }
            if !matches!(next, Move::Undo | Move::Redo) && (is_step || model != before) {
                past.push(before);
                future.clear();
            }
            playground.settle();
            let now = playground.now();
            prop_assert_eq!((now.generation, (now.rule, cells_of(&now.pattern))), (model.generation, model.now()), "{:?}", next);
            prop_assert_eq!(playground.populations(now.generation..=now.generation).last(), Some((now.generation, now.pattern.population())));
        }
    }
}

#[test]
fn replay_passes_through_an_edit_made_in_mid_run() {
    let mut playground = opened("blinker");
    go(&mut playground, 5);
    edit(&mut playground, Edit::paint(picture("OO/OO").translated(20, 0).unwrap().cells().collect(), true, None));
    go(&mut playground, 0);
    playground.set_speed(Speed::new(1000.0));
    play(&mut playground, 3, |_| ());
    assert!(playground.now().generation > 5);
    assert_eq!(playground.now().pattern.population(), 7);
}

#[test]
fn it_steps_back_after_a_jump_of_a_billion() {
    let mut playground = opened("gosper glider gun");
    go(&mut playground, 1_000_000_000);
    let end = playground.now().clone();
    playground.step_back();
    playground.settle();
    let next = crate::Simulation::run(&playground.now().pattern, Rule::LIFE, 1, &crate::Progress::new()).unwrap();
    assert_eq!((playground.now().generation, next), (999_999_999, end.pattern));
    assert_eq!(playground.extent(), (0, 1_000_000_000));
}

#[test]
fn it_pauses_and_says_so_when_all_have_died() {
    let mut playground = opened("diehard");
    playground.set_speed(Speed::new(f64::INFINITY));
    play(&mut playground, 5, |_| ());
    assert_eq!((playground.is_playing(), playground.now().generation), (false, 130));
    assert_eq!(playground.notices, [Notice::news("All cells have died, at generation 130")]);
}

#[test]
fn the_last_generation_stops_a_run_with_the_limit() {
    let mut playground = opened("blinker");
    go(&mut playground, u64::MAX - 1);
    play(&mut playground, 20, |_| ());
    assert_eq!(playground.now().generation, u64::MAX);
    assert!(playground.notices[0].text.contains("below 2^64"));
}

#[test]
fn reduced_flashing_changes_the_picture_at_most_three_times_a_second() {
    let mut playground = opened("blinker");
    playground.reduces_flashing = true;
    playground.set_speed(Speed::new(30.0));
    let mut shown = std::collections::BTreeSet::new();
    play(&mut playground, 200, |playground| _ = shown.insert(playground.now().generation));
    assert!(shown.len() <= 13 && playground.now().generation > 100, "{shown:?}");
}

#[test]
fn colours_know_no_past_across_a_skip_or_an_edit() {
    let mut playground = opened("glider");
    (1..=3).for_each(|generation| go(&mut playground, generation));
    assert_eq!(playground.recent_past(9).len(), 3);
    go(&mut playground, 50);
    assert!(playground.recent_past(9).is_empty());
    go(&mut playground, 51);
    edit(&mut playground, Edit::paint(vec![Point::new(-9, 9)], true, None));
    assert!(playground.recent_past(9).is_empty());
}

#[test]
fn a_dead_worker_is_reported_and_replaced() {
    let mut playground = opened("acorn");
    playground.kill_worker();
    playground.settle();
    assert!(playground.notices[0].is_problem && playground.notices[0].text.contains("design is safe"));
    go(&mut playground, 5206);
    assert_eq!(playground.design().pattern.population(), 633);
}

#[test]
fn a_run_that_cannot_fit_keeps_its_last_generation() {
    let mut playground = opened("block");
    playground.engine.memory = Some(1 << 20);
    edit(&mut playground, Edit::soup(Rect::centred(3000, 3000), 0.3, 1));
    let before = playground.now().clone();
    go(&mut playground, 100);
    assert!(playground.notices[0].text.contains("memory limit of 1 MB"), "{:?}", playground.notices);
    assert_eq!(*playground.now(), before);
}

#[test]
fn a_smaller_grid_says_what_it_drops_and_undo_brings_it_back() {
    let mut playground = opened("gosper glider gun");
    edit(&mut playground, Edit::set_rule("B3/S23:T10,10".parse().unwrap()));
    assert!(playground.notices[0].text.contains("outside the 10x10 torus") && playground.is_edited());
    playground.undo();
    assert_eq!((playground.now().pattern.population(), playground.is_edited()), (36, false));
}

#[test]
fn the_series_lists_the_generations_visited() {
    let mut playground = opened("r-pentomino");
    go(&mut playground, 2);
    assert_eq!(playground.populations_as_csv(), "generation,population\n0,5\n1,6\n2,7\n");
}
