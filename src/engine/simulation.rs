//! A pattern on its way through the generations.

use fearless_simd::Level;

use super::choice::{Chooser, Kind};
use super::hashlife::{HashLife, MAX_EXPONENT};
use super::kernel::Kernel;
use super::tiles::{TILE_COST, Tiles};
use super::{Engine, EngineSettings, RunError, default_memory};
use crate::life::{Grid, Keyframe, Pattern, Rule, TooLarge};
use crate::task::Progress;

/// HashLife's first step is 2^this: what its base case does in one go.
const FIRST_EXPONENT: u32 = 4;

/// Work, in the engines' rough nanoseconds: for one stride of tiles, and for a stride that still looks smooth.
const TILE_STRIDE: u64 = 150_000;
const SMOOTH_STRIDE: u64 = 25_000_000;

/// How long a stride may take.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum StrideLength {
    /// About a frame, because someone is watching.
    Smooth,
    /// A good part of the time so far: longer HashLife steps are more efficient.
    Fastest,
}

/// Runs a pattern under a rule.
///
/// ```
/// use glidery::{Pattern, Rule, Simulation};
///
/// let r_pentomino = Pattern::from_cells([(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)])?;
/// let mut simulation = Simulation::new(&r_pentomino, Rule::LIFE)?;
/// simulation.advance(1103)?;
/// assert_eq!(simulation.population(), 116);
/// # Ok::<(), glidery::RunError>(())
/// ```
pub struct Simulation {
    rule: Rule,
    kernel: Kernel,
    engine: Engine,
    memory: usize,
    generation: u64,
    holder: Holder,
    /// HashLife's memo, kept while it is not the holder.
    idle_hashlife: Option<Box<HashLife>>,
    chooser: Chooser,
    /// The longest step that HashLife may try next.
    exponent: u32,
    /// Work and generations since the pattern was loaded.
    work: u64,
    generations_run: u64,
}

/// What holds the current cells.
enum Holder {
    Pattern(Pattern),
    HashLife(Box<HashLife>),
    Tiles(Box<Tiles>),
}

impl Simulation {
    /// Starts at generation 0, with the default settings.
    pub fn new(pattern: &Pattern, rule: Rule) -> Result<Self, RunError> {
        Self::with_settings(&Keyframe::new(0, rule, pattern.clone()), EngineSettings::default())
    }

    /// Starts from `start`.
    pub fn with_settings(start: &Keyframe, settings: EngineSettings) -> Result<Self, RunError> {
        Self::at_level(start, settings, super::processors::choose_level(settings.simd).1)
    }

    pub(super) fn at_level(start: &Keyframe, settings: EngineSettings, level: Level) -> Result<Self, RunError> {
        let mut simulation = Self {
            rule: start.rule,
            kernel: Kernel::new(&start.rule, level),
            engine: settings.engine,
            memory: settings.memory.unwrap_or_else(default_memory),
            generation: 0,
            holder: Holder::Pattern(Pattern::default()),
            idle_hashlife: None,
            chooser: Chooser::new(),
            exponent: FIRST_EXPONENT,
            work: 0,
            generations_run: 0,
        };
        simulation.load(start)?;
        Ok(simulation)
    }

    /// Goes on from `start` instead. Under the same rule, what HashLife has learnt is kept.
    pub fn load(&mut self, start: &Keyframe) -> Result<(), RunError> {
        if self.engine == Engine::HashLife && start.rule.grid() != Grid::Infinite {
            return Err(RunError::BoundedHashLife);
        }
        if start.rule.grid().area().is_some_and(|area| !start.pattern.fits(area)) {
            return Err(RunError::OutsideGrid);
        }
        self.hold(start.pattern.clone());
        if start.rule.unbounded() != self.rule.unbounded() {
            (self.kernel, self.idle_hashlife) = (Kernel::new(&start.rule, self.kernel.level), None);
        }
        (self.rule, self.generation) = (start.rule, start.generation);
        (self.chooser, self.work, self.generations_run) = (Chooser::new(), 0, 0);
        Ok(())
    }

    /// The generation reached.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// The number of live cells. It is cheaper than asking for the pattern.
    pub fn population(&mut self) -> u128 {
        match &mut self.holder {
            Holder::Pattern(pattern) => pattern.population(),
            Holder::HashLife(hashlife) => hashlife.population(),
            Holder::Tiles(tiles) => tiles.population(&self.kernel),
        }
    }

    /// The live cells.
    pub fn pattern(&mut self) -> Result<Pattern, RunError> {
        self.export(&Progress::new())
    }

    pub(crate) fn export(&mut self, progress: &Progress) -> Result<Pattern, RunError> {
        match &mut self.holder {
            Holder::Pattern(pattern) => Ok(pattern.clone()),
            Holder::HashLife(hashlife) => hashlife.export(progress),
            Holder::Tiles(tiles) => tiles.export(progress),
        }
    }

    /// Runs on by `generations`.
    pub fn advance(&mut self, generations: u64) -> Result<(), RunError> {
        self.advance_with(generations, &Progress::new())
    }

    /// Runs on by `generations`, reporting to `progress` and stopping soon after it is cancelled.
    pub fn advance_with(&mut self, generations: u64, progress: &Progress) -> Result<(), RunError> {
        let target = self.generation.checked_add(generations).ok_or(TooLarge::Generation)?;
        while self.generation < target {
            self.stride(target, target, StrideLength::Fastest, progress)?;
            progress.report(generations - (target - self.generation), generations);
        }
        Ok(())
    }

    /// Goes some of the way to the later generation `target`. The run is expected to go on to `horizon` at least.
    pub(crate) fn stride(
        &mut self,
        target: u64,
        horizon: u64,
        length: StrideLength,
        progress: &Progress,
    ) -> Result<(), RunError> {
        let horizon = horizon.saturating_sub(self.generation);
        // HashLife would spend its trial on short steps if what is left were no multiple of its first.
        let limit = target - self.generation;
        let is_round = limit.trailing_zeros() >= FIRST_EXPONENT
            || limit < 1 << FIRST_EXPONENT && self.generation.trailing_zeros() >= FIRST_EXPONENT
            || !matches!(self.holder, Holder::Tiles(_));
        if self.is_choosing() && self.chooser.is_turn_over() && is_round {
            self.start_turn(
                if length == StrideLength::Smooth { horizon.max(self.generations_run) } else { horizon },
                progress,
            )?;
        }
        let mut outcome = self.stride_on(self.preferred(), limit, length, progress);
        if matches!(outcome, Err(RunError::Memory { .. })) && self.idle_hashlife.take().is_some() {
            outcome = self.stride_on(self.preferred(), limit, length, progress);
        }
        // What one engine has no room for, the other may have.
        let is_stuck = match (outcome, self.preferred()) {
            (Err(RunError::Memory { .. }), _) | (Err(RunError::TooLarge(TooLarge::Coordinate)), Kind::Tiles) => {
                self.is_choosing()
            }
            _ => false,
        };
        if is_stuck {
            let other = if self.preferred() == Kind::Tiles { Kind::HashLife } else { Kind::Tiles };
            outcome = self.stride_on(other, limit, length, progress);
        }
        outcome.map_err(|error| {
            if matches!(error, RunError::Memory { .. }) { RunError::Memory { bytes: self.memory } } else { error }
        })
    }

    /// As [`Simulation::stride`], yielding to the executor.
    pub(crate) async fn stride_async(
        &mut self,
        target: u64,
        horizon: u64,
        length: StrideLength,
        progress: &Progress,
    ) -> Result<(), RunError> {
        let before = self.work;
        self.stride(target, horizon, length, progress)?;
        Ok(progress.yield_after(self.work - before).await?)
    }

    /// As [`Simulation::advance_with`], yielding to the executor.
    pub(crate) async fn advance_async(&mut self, generations: u64, progress: &Progress) -> Result<(), RunError> {
        let target = self.generation.checked_add(generations).ok_or(TooLarge::Generation)?;
        while self.generation < target {
            self.stride_async(target, target, StrideLength::Fastest, progress).await?;
            progress.report(generations - (target - self.generation), generations);
        }
        Ok(())
    }

    /// As [`Simulation::pattern`], yielding to the executor.
    pub(crate) async fn pattern_async(&mut self, progress: &Progress) -> Result<Pattern, RunError> {
        let pattern = self.export(progress)?;
        progress.yield_after(pattern.memory_bytes() as u64).await?;
        Ok(pattern)
    }

    /// What `start` is after `generations`.
    pub(crate) async fn run_async(
        start: &Keyframe,
        generations: u64,
        settings: EngineSettings,
        progress: &Progress,
    ) -> Result<Pattern, RunError> {
        let mut simulation = Self::with_settings(&Keyframe::new(0, start.rule, start.pattern.clone()), settings)?;
        simulation.advance_async(generations, progress).await?;
        simulation.pattern_async(progress).await
    }

    fn is_choosing(&self) -> bool {
        self.engine == Engine::Auto && self.rule.grid() == Grid::Infinite
    }

    pub(super) fn preferred(&self) -> Kind {
        match (&self.holder, self.engine) {
            (_, Engine::HashLife) => Kind::HashLife,
            _ if !self.is_choosing() => Kind::Tiles,
            (Holder::Pattern(pattern), _) if self.suits_tiles(pattern) => Kind::Tiles,
            (Holder::Tiles(_), _) => Kind::Tiles,
            _ => Kind::HashLife,
        }
    }

    /// Whether it is crowded and shares little, as a soup does.
    fn suits_tiles(&self, pattern: &Pattern) -> bool {
        let leaves = pattern.root().0.leaves();
        pattern.population() > 100 * u128::from(leaves)
            && leaves / 2 < pattern.node_count().leaves
            && Tiles::might_fit(pattern, self.memory)
    }

    fn start_turn(&mut self, horizon: u64, progress: &Progress) -> Result<(), RunError> {
        let leaves = match &mut self.holder {
            Holder::Tiles(tiles) => 3 * tiles.count() as u64,
            Holder::HashLife(hashlife) => hashlife.leaves_if_expanded(progress)?,
            Holder::Pattern(pattern) => pattern.root().0.leaves(),
        };
        let next = self.chooser.next_turn(self.preferred(), leaves, horizon, TILE_COST + self.kernel.cost);
        match self.hand_to(next, progress) {
            // The next stride finds an engine that has room.
            Err(RunError::Memory { .. } | RunError::TooLarge(_)) => Ok(()),
            other => other,
        }
    }

    fn hold(&mut self, pattern: Pattern) {
        if let Holder::HashLife(hashlife) = std::mem::replace(&mut self.holder, Holder::Pattern(pattern)) {
            self.idle_hashlife = Some(hashlife);
        }
    }

    pub(super) fn hand_to(&mut self, kind: Kind, progress: &Progress) -> Result<(), RunError> {
        if matches!((&self.holder, kind), (Holder::HashLife(_), Kind::HashLife) | (Holder::Tiles(_), Kind::Tiles)) {
            return Ok(());
        }
        let pattern = self.export(progress)?;
        self.hold(pattern.clone());
        self.holder = match kind {
            Kind::HashLife => {
                let mut hashlife =
                    self.idle_hashlife.take().map_or_else(|| HashLife::new(self.memory).map(Box::new), Ok)?;
                hashlife.import(&pattern, progress)?;
                self.exponent = FIRST_EXPONENT;
                Holder::HashLife(hashlife)
            }
            Kind::Tiles => {
                let room = self.memory.saturating_sub(self.idle_hashlife.as_ref().map_or(0, |idle| idle.bytes()));
                Holder::Tiles(Box::new(Tiles::import(&pattern, self.rule.grid(), room, progress)?))
            }
        };
        Ok(())
    }

    fn stride_on(&mut self, kind: Kind, limit: u64, length: StrideLength, progress: &Progress) -> Result<(), RunError> {
        self.hand_to(kind, progress)?;
        let (before, is_choosing) = (self.generation, self.is_choosing());
        let mut work = 0;
        match &mut self.holder {
            Holder::HashLife(hashlife) if !hashlife.is_empty() => {
                // Taking the low bits first leaves a round number, which the longest steps can then cover.
                let wanted = self.exponent.min(limit.trailing_zeros());
                let stepped = hashlife.step(&mut self.kernel, wanted, progress)?;
                let patience =
                    if length == StrideLength::Smooth { SMOOTH_STRIDE } else { SMOOTH_STRIDE.max(self.work / 2) };
                if stepped.exponent < wanted {
                    self.exponent = stepped.exponent;
                } else if stepped.work > 4 * patience && length == StrideLength::Smooth || stepped.collections > 4 {
                    self.exponent = wanted.saturating_sub(1);
                } else if stepped.work < patience && stepped.collections < 2 {
                    self.exponent = self.exponent.max(wanted + 1).min(MAX_EXPONENT);
                }
                (self.generation, work) = (before + (1 << stepped.exponent), stepped.work);
            }
            Holder::Tiles(tiles) => {
                tiles.memory = self.memory.saturating_sub(self.idle_hashlife.as_ref().map_or(0, |idle| idle.bytes()));
                while self.generation - before < limit && work < TILE_STRIDE {
                    let computed = tiles.step(&mut self.kernel, progress)? as u64;
                    self.generation += 1;
                    if computed == 0 {
                        self.generation += (limit - (self.generation - before)) & !1;
                    }
                    work += (computed + 1) * (TILE_COST + self.kernel.cost);
                    if self.chooser.is_turn_over()
                        && is_choosing
                        && (limit - (self.generation - before)).trailing_zeros() >= FIRST_EXPONENT
                    {
                        break;
                    }
                }
            }
            _ => self.generation += limit,
        }
        self.chooser.record(kind, self.generation - before, work);
        self.work = self.work.saturating_add(work);
        self.generations_run += self.generation - before;
        Ok(())
    }

    #[cfg(test)]
    pub(super) fn collect_garbage(&mut self, keep_results: bool) {
        if let Holder::HashLife(hashlife) = &mut self.holder {
            hashlife.collect_now(keep_results);
        }
    }
}
