//! One body of tests, run on every engine and SIMD level and held to the naive stepper.

use proptest::prelude::*;

use super::choice::Kind;
use super::kernel::every_level;
use super::*;
use crate::life::limits::EDGE;
use crate::life::naive::{self, Cells, cells_of, pattern_of, picture};
use crate::life::{Grid, Keyframe, Pattern, Point, Rect, Rule, Soup};

const ENGINES: [Engine; 3] = [Engine::Auto, Engine::HashLife, Engine::Tiles];
const GLIDER: &str = ".O./..O/OOO";
const ACORN: &str = ".O...../...O.../OO..OOO";

fn start(pattern: &Pattern, rule: Rule, engine: Engine, memory: Option<usize>) -> Simulation {
    Simulation::with_settings(
        &Keyframe::new(0, rule, pattern.clone()),
        EngineSettings { engine, memory, ..EngineSettings::default() },
    )
    .unwrap()
}

fn check_every_level(cells: &Cells, rule: Rule, engines: &[Engine], steps: &[u64]) {
    let expected: Vec<Cells> = (steps.iter())
        .scan(cells.clone(), |cells, &step| {
            *cells = naive::run(cells, &rule, step);
            Some(cells.clone())
        })
        .collect();
    for (level, &engine) in
        every_level().into_iter().flat_map(|level| engines.iter().map(move |engine| (level, engine)))
    {
        let settings = EngineSettings { engine, ..EngineSettings::default() };
        let mut simulation = Simulation::at_level(&Keyframe::new(0, rule, pattern_of(cells)), settings, level).unwrap();
        for (&step, expected) in steps.iter().zip(&expected) {
            simulation.advance(step).unwrap();
            assert_eq!(simulation.population(), expected.len() as u128, "{engine:?} at {level:?}");
            assert_eq!(simulation.pattern().unwrap(), pattern_of(expected), "{engine:?} at {level:?}");
        }
    }
}

#[derive(Clone, Debug)]
enum Event {
    Advance(u64),
    Edit(Cells),
    Collect { keep_results: bool },
    Switch(Kind),
    CancelledAdvance,
}

fn event() -> impl Strategy<Value = Event> {
    prop_oneof![
        4 => (0u64..70).prop_map(Event::Advance),
        1 => naive::cells(12).prop_map(Event::Edit),
        1 => any::<bool>().prop_map(|keep_results| Event::Collect { keep_results }),
        2 => prop_oneof![Just(Kind::HashLife), Just(Kind::Tiles)].prop_map(Event::Switch),
        1 => Just(Event::CancelledAdvance),
    ]
}

proptest! {
    #![proptest_config(naive::seeded(24))]

    #[test]
    fn the_plane_agrees_with_the_naive_stepper(cells in naive::far_cells(), rule in naive::rule(), steps in [0u64..3, 0u64..36]) {
        check_every_level(&cells, rule, &ENGINES, &steps);
    }

    #[test]
    fn bounded_grids_agree_with_the_naive_stepper(
        rule in naive::rule(), grid in naive::bounded_grid(), density in 0.01..0.6, seed: u64, steps in [0u64..3, 0u64..20],
    ) {
        let soup = Soup::new(grid.area().unwrap()).density(density).seed(seed).pattern().unwrap();
        check_every_level(&cells_of(&soup), rule.on(grid).unwrap(), &[Engine::Tiles], &steps);
    }

    #[test]
    fn sparse_life_crosses_the_edges_of_bounded_grids(grid in naive::bounded_grid(), cells in naive::cells(14), at in naive::offset()) {
        let cells: Cells = cells.iter().filter_map(|cell| grid.locate(cell.offset(at.x % 70, at.y % 70))).collect();
        check_every_level(&cells, Rule::LIFE.on(grid).unwrap(), &[Engine::Auto], &[300]);
    }

    #[test]
    fn nothing_that_happens_in_mid_run_changes_a_cell(mut cells in naive::cells(60), events in proptest::collection::vec(event(), 14)) {
        let mut simulation = start(&pattern_of(&cells), Rule::LIFE, Engine::Auto, None);
        for event in events {
            let before = simulation.generation();
            match event {
                Event::Advance(generations) => simulation.advance(generations).unwrap(),
                Event::Edit(more) => {
                    cells.extend(more);
                    simulation.load(&Keyframe::new(before, Rule::LIFE, pattern_of(&cells))).unwrap();
                }
                Event::Collect { keep_results } => simulation.collect_garbage(keep_results),
                Event::Switch(kind) => simulation.hand_to(kind, &Progress::new()).unwrap(),
                Event::CancelledAdvance => {
                    let progress = Progress::new();
                    progress.cancel();
                    let outcome = simulation.advance_with(40, &progress);
                    prop_assert_eq!(outcome.is_ok(), simulation.generation() == before + 40);
                }
            }
            cells = naive::run(&cells, &Rule::LIFE, simulation.generation() - before);
            prop_assert_eq!(simulation.pattern().unwrap(), pattern_of(&cells));
        }
    }
}

#[test]
fn every_grid_size_wraps_and_walls() {
    for (width, height) in [(1, 1), (2, 3), (63, 64), (64, 65), (65, 63), (64, 64), (129, 1)] {
        for grid in [Grid::Torus { width, height }, Grid::Box { width, height }] {
            let soup = Soup::new(grid.area().unwrap()).density(0.6).seed(3).pattern().unwrap();
            for rule in ["B3/S23", "B15/S0268", "B2-a/S12"] {
                check_every_level(
                    &cells_of(&soup),
                    rule.parse::<Rule>().unwrap().on(grid).unwrap(),
                    &[Engine::Tiles],
                    &[1, 6],
                );
            }
        }
    }
}

#[test]
fn acorn_ends_as_published() {
    for engine in ENGINES {
        let mut simulation = start(&picture(ACORN), Rule::LIFE, engine, None);
        simulation.advance(5206).unwrap();
        assert_eq!(simulation.population(), 633);
    }
}

#[test]
fn a_tight_cap_collects_in_mid_step_and_changes_nothing() {
    let soup = Soup::new(Rect::centred(200, 200)).pattern().unwrap();
    let results = [(Engine::Tiles, None), (Engine::HashLife, Some(120_000)), (Engine::Auto, Some(150_000))].map(
        |(engine, memory)| {
            let mut simulation = start(&soup, Rule::LIFE, engine, memory);
            simulation.advance(2048).unwrap();
            simulation.pattern().unwrap()
        },
    );
    assert!(results[0] == results[1] && results[0] == results[2]);
}

#[test]
fn cancelling_at_any_moment_changes_nothing() {
    let soup = Soup::new(Rect::centred(300, 300)).pattern().unwrap();
    let mut reference = start(&soup, Rule::LIFE, Engine::Tiles, None);
    reference.advance(3000).unwrap();
    for engine in ENGINES {
        let mut simulation = start(&soup, Rule::LIFE, engine, Some(600_000));
        for delay in (20..).step_by(20).map(std::time::Duration::from_micros) {
            let progress = Progress::new();
            let outcome = std::thread::scope(|scope| {
                scope.spawn(|| {
                    std::thread::sleep(delay);
                    progress.cancel();
                });
                simulation.advance_with(3000 - simulation.generation(), &progress)
            });
            if outcome != Err(RunError::Cancelled) {
                break;
            }
        }
        assert_eq!(simulation.pattern(), reference.pattern(), "{engine:?}");
    }
}

#[test]
fn a_run_that_cannot_fit_keeps_its_last_whole_generation() {
    let (seeds, soup) = ("B2/S".parse().unwrap(), Soup::new(Rect::centred(20, 20)).pattern().unwrap());
    for engine in ENGINES {
        let mut simulation = start(&soup, seeds, engine, Some(100_000));
        assert_eq!(simulation.advance(100_000), Err(RunError::Memory { bytes: 100_000 }));
        let mut roomy = start(&soup, seeds, Engine::Tiles, None);
        roomy.advance(simulation.generation()).unwrap();
        assert!(simulation.generation() > 100);
        assert_eq!(simulation.pattern(), roomy.pattern());
    }
}

#[test]
fn an_escaping_glider_leaves_no_tiles_behind() {
    let mut simulation = start(&picture(GLIDER), Rule::LIFE, Engine::Tiles, Some(40_000));
    simulation.advance(100_000).unwrap();
    assert_eq!(simulation.pattern().unwrap(), picture(GLIDER).translated(25_000, 25_000).unwrap());
}

#[test]
fn a_glider_stops_at_the_edge_of_the_universe() {
    let mut simulation = start(&picture(GLIDER), Rule::LIFE, Engine::Auto, None);
    assert_eq!(simulation.advance(u64::MAX), Err(TooLarge::Coordinate.into()));
    assert_eq!(simulation.population(), 5);
    assert_eq!(simulation.pattern().unwrap().bounds().unwrap().bottom_right(), Point::new(EDGE - 1, EDGE - 1));
}

#[test]
fn the_last_generation_can_be_reached_but_not_passed() {
    for engine in ENGINES {
        let mut simulation = start(&picture(".../OOO"), Rule::LIFE, engine, None);
        simulation.advance(u64::MAX).unwrap();
        assert_eq!(simulation.pattern().unwrap(), picture(".O/.O/.O"));
        assert_eq!(simulation.advance(1), Err(TooLarge::Generation.into()));
    }
}

#[test]
fn a_glider_crosses_the_corner_of_the_largest_torus() {
    let rule = Rule::LIFE.on(Grid::Torus { width: 1_000_000, height: 999_999 }).unwrap();
    let cells = cells_of(&picture(GLIDER).translated(499_990, 499_990).unwrap());
    check_every_level(&cells, rule, &[Engine::Auto], &[100]);
}

#[test]
fn what_cannot_be_run_is_refused() {
    let torus = Keyframe::new(0, Rule::LIFE.on(Grid::Torus { width: 4, height: 4 }).unwrap(), picture("O"));
    let forced = EngineSettings { engine: Engine::HashLife, ..EngineSettings::default() };
    assert_eq!(Simulation::with_settings(&torus, forced).err(), Some(RunError::BoundedHashLife));
    assert_eq!(Simulation::new(&picture(ACORN), torus.rule).err(), Some(RunError::OutsideGrid));
}

#[test]
fn a_soup_with_one_more_cell_still_starts_on_tiles() {
    let soup = Soup::new(Rect::centred(1000, 1000)).pattern().unwrap();
    let drawn = soup.union(&Pattern::from_cells([(501, 7)]).unwrap()).unwrap();
    for pattern in [soup, drawn] {
        assert_eq!(start(&pattern, Rule::LIFE, Engine::Auto, None).preferred(), Kind::Tiles);
    }
}
