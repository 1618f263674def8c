//! A playground with a camera and tools: all that a front end needs, short of files and drawing.

mod gestures;

use std::time::Duration;

use super::edits::Edit;
use super::{Action, Notice, Playground};
use crate::analysis::why::Card;
use crate::editor::{Camera, Shift, Stamp, Tool};
use crate::engine::RunError;
use crate::life::{Design, Keyframe, Pattern, Point, Rect, Soup, Symmetry, View};
use crate::task::{Job, Progress, Waker};
use gestures::Gesture;

/// The least zoom at which a digit in a cell is easily read.
const READABLE_ZOOM: f64 = 22.0;
/// The most points a cell that fitting gives, for one user and for a class.
const FIT_AT_A_DESK: f64 = 24.0;
const FIT_FOR_A_ROOM: f64 = 80.0;
/// The share of the screen that an arrow key pans by.
const PAN_SHARE: f64 = 0.1;

/// The teaching overlay.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Why {
    pub(crate) is_on: bool,
    pub(crate) has_two_beats: bool,
    /// Between the two beats, the generation that is marked.
    marked: Option<u64>,
    /// Its cells are highlighted.
    pub(crate) card: Option<Card>,
}

impl Why {
    pub(crate) fn in_two_beats(is_on: bool) -> Self {
        Self { is_on, has_two_beats: true, ..Self::default() }
    }
}

pub(crate) struct Workbench {
    pub(crate) playground: Playground,
    pub(crate) camera: Camera,
    pub(crate) tool: Tool,
    pub(crate) why: Why,
    pub(crate) is_following: bool,
    /// The most points a cell that fitting gives.
    pub(crate) nearest_fit: f64,
    /// The cell under the pointer.
    pub(crate) pointer: Option<Point>,
    /// The cell that the keyboard works on, in a lesson.
    pub(crate) cursor: Option<Point>,
    stamp: Option<Stamp>,
    /// The stamp's next shape. `Ok(None)` is a phase in which nothing lives.
    reshaping: Option<Job<Result<Option<Stamp>, RunError>>>,
    gesture: Option<Gesture>,
    last_update: Duration,
    waker: Waker,
}

impl Workbench {
    pub(crate) fn new(waker: &Waker) -> Self {
        Self {
            playground: Playground::new(waker),
            camera: Camera::default(),
            tool: Tool::default(),
            why: Why::default(),
            is_following: false,
            nearest_fit: FIT_AT_A_DESK,
            pointer: None,
            cursor: None,
            stamp: None,
            reshaping: None,
            gesture: None,
            last_update: Duration::ZERO,
            waker: waker.clone(),
        }
    }

    pub(crate) fn open(&mut self, design: &Design, is_own: bool) {
        self.playground.open(design, is_own);
        (self.stamp, self.reshaping, self.gesture, self.why.marked) = (None, None, None, None);
        match design.view {
            Some(view) => self.camera.look(view),
            None => self.fit(),
        }
    }

    pub(crate) fn design(&self) -> Design {
        Design { view: Some(self.camera.view()), ..self.playground.design() }
    }

    /// As [`Playground::update`].
    pub(crate) fn update(&mut self, now: Duration) -> Option<Duration> {
        let seconds = now.saturating_sub(std::mem::replace(&mut self.last_update, now)).as_secs_f64();
        self.take_reshaped(Duration::ZERO);
        let wait = self.playground.update(now);
        let followed = (self.is_following && self.gesture.is_none()).then(|| self.playground.now().pattern.bounds());
        match followed.flatten().is_some_and(|area| self.camera.follow(area, seconds.min(0.05))) {
            true => Some(Duration::from_millis(8)),
            false => wait,
        }
    }

    pub(crate) fn fit(&mut self) {
        let Keyframe { rule, pattern, .. } = self.playground.now();
        let area = rule.grid().area().or(pattern.bounds()).unwrap_or(Rect::centred(1, 1));
        self.camera.fit(area, self.nearest_fit);
    }

    /// Lets cells be larger, or not. What was all in view is fitted afresh.
    pub(crate) fn show_to_a_room(&mut self, is_for_a_room: bool) {
        self.nearest_fit = if is_for_a_room { FIT_FOR_A_ROOM } else { FIT_AT_A_DESK };
        let Keyframe { rule, pattern, .. } = self.playground.now();
        if rule.grid().area().or(pattern.bounds()).is_none_or(|area| self.camera.visible().encloses(area)) {
            self.fit();
        }
    }

    /// Moves the view by hand, which ends following.
    pub(crate) fn pan(&mut self, by: [f64; 2]) {
        self.is_following = false;
        self.camera.pan(by);
    }

    pub(crate) fn stir(&mut self, area: Rect, density: f64, seed: u64) {
        self.playground.edit(Edit::soup(area, density, seed));
        self.camera.fit(area, self.nearest_fit);
    }

    /// Replaces the cells and the rule with those of `design`, as one undo step.
    pub(crate) fn start_from(&mut self, design: &Design) {
        self.playground.edit(Edit::start_from(design));
        self.camera.fit(design.pattern.bounds().unwrap_or(Rect::centred(1, 1)), self.nearest_fit);
    }

    /// Whether the coming births and deaths are marked.
    pub(crate) fn shows_marks(&self) -> bool {
        let Why { is_on, has_two_beats, marked, .. } = self.why;
        is_on && (!has_two_beats || self.playground.is_playing() || marked == Some(self.playground.destination()))
    }

    /// What a step would do now.
    pub(crate) fn step_label(&self) -> &'static str {
        match self.why.is_on && self.why.has_two_beats {
            true if self.shows_marks() => "Apply the marks",
            true => "Mark the changes",
            false => Action::Step.label(),
        }
    }

    pub(crate) fn has_selection(&self) -> bool {
        self.playground.scene().selection.is_some()
    }

    /// Whether `action` would do anything. What is not the workbench's business counts as possible.
    pub(crate) fn can(&self, action: Action) -> bool {
        use Action::*;
        match action {
            Undo => self.playground.undo_name().is_some() || self.playground.is_busy(),
            Redo => self.playground.redo_name().is_some(),
            StepBack if self.why.has_two_beats && self.shows_marks() => true,
            StepBack | Rewind | RewindFully => self.playground.can_go_back(),
            TurnLeft | TurnRight | FlipX | FlipY | NextPhase => self.stamp.is_some() || self.has_selection(),
            Cut | Duplicate | Shrink | ClearInside | ClearOutside | FillRandom | SaveToMine => self.has_selection(),
            Copy | SelectAll | Identify => !self.playground.now().pattern.is_empty(),
            _ => true,
        }
    }

    /// Does `action`, if it is the workbench's business.
    pub(crate) fn perform(&mut self, action: Action) {
        use Action::*;
        let playground = &mut self.playground;
        match action {
            Undo | Redo if self.gesture.is_some() => {}
            Undo => playground.undo(),
            Redo => playground.redo(),
            Clear => playground.edit(Edit::clear()),
            Cancel => self.cancel(),
            Confirm => self.confirm(),

            PlayPause if playground.is_playing() => playground.pause(),
            PlayPause => playground.play(),
            Step | Forward => self.step(),
            StepBack | Backward => self.step_back(),
            Rewind => playground.rewind(),
            RewindFully => playground.seek(playground.extent().0, "Back to the start"),
            Faster => playground.set_speed(playground.speed().faster()),
            Slower => playground.set_speed(playground.speed().slower()),

            Draw => self.choose(Tool::Draw),
            Erase => self.choose(Tool::Erase),
            Select => self.choose(Tool::Select),
            Pan => self.choose(Tool::Pan),
            Label => self.choose(Tool::Label),

            ZoomIn => self.camera.zoom_at(2.0, self.zoom_anchor()),
            ZoomOut => self.camera.zoom_at(0.5, self.zoom_anchor()),
            Fit => self.fit(),
            Follow => self.is_following ^= true,
            Left => self.nudge((-1, 0)),
            Right => self.nudge((1, 0)),
            Up => self.nudge((0, -1)),
            Down => self.nudge((0, 1)),
            Why => self.toggle_why(),
            TwoBeats => self.why.has_two_beats ^= true,

            SelectAll => {
                playground.select(playground.now().pattern.bounds());
                self.choose(Tool::Select);
            }
            Shrink => playground.select(playground.scene().subject().bounds()),
            Duplicate => self.pick_up("a copy", self.playground.scene().subject()),
            TurnLeft => self.transform(Symmetry::TurnLeft),
            TurnRight => self.transform(Symmetry::TurnRight),
            FlipX => self.transform(Symmetry::FlipX),
            FlipY => self.transform(Symmetry::FlipY),
            NextPhase if self.stamp.is_none() => playground.edit(Edit::advance_selection()),
            NextPhase => {
                let rule = playground.now().rule;
                self.reshape(move |stamp, progress| stamp.next_phase(rule, progress));
            }
            ClearInside => playground.edit(Edit::clear_inside("Clear inside")),
            ClearOutside => playground.edit(Edit::clear_outside()),
            FillRandom => playground.edit(Edit::fill_selection(self::Soup::DEFAULT_DENSITY, self::Soup::fresh_seed())),
            _ => {}
        }
    }

    fn choose(&mut self, tool: Tool) {
        (self.tool, self.stamp) = (tool, None);
    }

    fn zoom_anchor(&self) -> [f64; 2] {
        let middle_of =
            |cell: Point| self.camera.corner(cell.x.into(), cell.y.into()).map(|at| at + self.camera.zoom() / 2.0);
        self.pointer.map_or(self.camera.middle(), middle_of)
    }

    fn step(&mut self) {
        if self.why.is_on && !self.shows_marks() {
            self.why.marked = Some(self.playground.destination());
        } else {
            self.why.marked = None;
            self.playground.step();
        }
    }

    fn step_back(&mut self) {
        if self.why.has_two_beats && self.shows_marks() && !self.playground.is_playing() {
            self.why.marked = None;
        } else if self.playground.can_go_back() {
            self.playground.step_back();
            self.why.marked = Some(self.playground.destination());
        }
    }

    fn toggle_why(&mut self) {
        self.why = Why { is_on: !self.why.is_on, marked: Some(self.playground.destination()), card: None, ..self.why };
        if self.why.is_on && self.camera.zoom() < READABLE_ZOOM / 1.5 {
            // Zooming in on the middle of the screen could well show nothing at all.
            let shown = self.playground.now().pattern.cells_in(self.camera.visible());
            let middle = self.pointer.unwrap_or(self.camera.view().centre);
            let distance = |cell: &Point| cell.x.abs_diff(middle.x).max(cell.y.abs_diff(middle.y));
            let near = self.playground.now().pattern.cells_in(Rect::spanning(middle, middle).grown(8));
            let nearest = near.chain(shown.take(20_000)).min_by_key(distance);
            self.camera.look(View::new(nearest.unwrap_or(middle), READABLE_ZOOM));
        }
    }

    /// Puts away one thing, the most fleeting first.
    fn cancel(&mut self) {
        if self.gesture.take().is_some() {
            self.playground.hold(false);
        } else if self.playground.is_busy() {
            self.playground.cancel();
        } else if self.stamp.take().is_none() {
            self.playground.select(None);
        }
    }

    pub(crate) fn has_anything_to_cancel(&self) -> bool {
        self.gesture.is_some() || self.playground.is_busy() || self.stamp.is_some() || self.has_selection()
    }

    fn confirm(&mut self) {
        if let Some(stamp) = self.stamp.take() {
            self.playground.edit(Edit::place(stamp));
        } else {
            self.perform(Action::PlayPause);
        }
    }

    pub(crate) fn toggle_cell(&mut self, cell: Point) {
        self.playground.edit(Edit::paint(vec![cell], !self.playground.now().pattern.is_alive(cell), None));
    }

    fn nudge(&mut self, (dx, dy): Shift) {
        if let Some(stamp) = &mut self.stamp {
            stamp.at = stamp.at.offset(dx, dy);
        } else if self.has_selection() {
            self.playground.edit(Edit::move_selection((dx, dy)));
        } else if let Some(cursor) = &mut self.cursor {
            *cursor = self.playground.now().rule.grid().locate(cursor.offset(dx, dy)).unwrap_or(*cursor);
            self.pointer = None;
            self.camera.reveal(*cursor);
        } else {
            let [width, height] = self.camera.size();
            self.pan([(dx as f64 * width * PAN_SHARE).round(), (dy as f64 * height * PAN_SHARE).round()]);
        }
    }

    /// Makes `pattern` the stamp.
    pub(crate) fn pick_up(&mut self, name: &str, pattern: Pattern) {
        self.reshaping = None;
        self.stamp = Stamp::new(name, pattern, self.pointer.unwrap_or(self.camera.view().centre));
        let visible = self.camera.visible();
        match &self.stamp {
            Some(stamp) if stamp.area().width() > visible.width() || stamp.area().height() > visible.height() => {
                self.camera.fit(stamp.area().union(visible), self.camera.zoom());
            }
            Some(_) => {}
            None => self.playground.notices.push(Notice::news("There are no live cells in it to place")),
        }
    }

    fn transform(&mut self, symmetry: Symmetry) {
        match self.stamp {
            Some(_) => self.reshape(move |stamp, _| Ok(Some(stamp.transformed(symmetry)))),
            None => self.playground.edit(Edit::transform_selection(symmetry)),
        }
    }

    fn reshape(&mut self, change: impl FnOnce(Stamp, &Progress) -> Result<Option<Stamp>, RunError> + Send + 'static) {
        const PATIENCE: Duration = Duration::from_millis(50);
        self.take_reshaped(PATIENCE);
        if let (Some(stamp), None) = (self.stamp.clone(), &self.reshaping) {
            self.reshaping = Some(Job::spawn(&self.waker, move |progress| change(stamp, progress)));
            self.take_reshaped(PATIENCE);
        }
    }

    fn take_reshaped(&mut self, patience: Duration) {
        let Some(result) = self.reshaping.as_ref().and_then(|job| job.wait(patience)) else { return };
        self.reshaping = None;
        match (result, &mut self.stamp) {
            (Ok(Ok(Some(mut reshaped))), Some(stamp)) => {
                reshaped.at = stamp.at;
                *stamp = reshaped;
            }
            (_, None) => {}
            (Ok(Ok(None)), _) => {
                self.playground.notices.push(Notice::news("Nothing would be left of it in the next phase"))
            }
            (Ok(Err(error)), _) => self.playground.notices.push(Notice::problem(error)),
            (Err(died), _) => self.playground.notices.push(Notice::problem(died)),
        }
    }

    /// Whether anything is unfinished that will change the cells or the stamp.
    pub(crate) fn is_busy(&self) -> bool {
        self.playground.is_busy() || self.reshaping.is_some()
    }
}
