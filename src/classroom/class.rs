//! A lesson under way. It has a workbench of its own, so that starting one never touches the open design.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::marking::Feedback;
use super::{Lesson, Step, Task, built_in, practice};
use crate::analysis::why::Verdict;
use crate::editor::Tool;
use crate::life::{Design, Pattern, Point};
use crate::playground::{Action, Notice, Speed, Why, Workbench};
use crate::task::{Job, Waker};

/// Points a cell, at most: large enough for the back of the room.
const NEAREST_FIT: f64 = 104.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Course {
    Lesson(Arc<Lesson>),
    Practice { seed: u64 },
}

impl Course {
    /// `None` past the end.
    pub(super) fn step(&self, index: usize) -> Option<Step> {
        match self {
            Self::Lesson(lesson) => lesson.steps.get(index).cloned(),
            Self::Practice { seed } => Some(practice::question(*seed, index)),
        }
    }

    pub(crate) fn lesson(&self) -> Option<&Lesson> {
        if let Self::Lesson(lesson) = self { Some(lesson) } else { None }
    }

    /// The built-in lesson that comes after this one.
    pub(crate) fn following(&self) -> Option<Self> {
        built_in().get(self.position()? + 1).cloned().map(Self::Lesson)
    }

    /// Its place among the built-in lessons, from 0.
    pub(crate) fn position(&self) -> Option<usize> {
        built_in().iter().position(|known| matches!(self, Self::Lesson(lesson) if Arc::ptr_eq(lesson, known)))
    }

    pub(crate) fn title(&self) -> String {
        match (self, self.position()) {
            (Self::Lesson(lesson), Some(position)) => format!("Lesson {} · {}", position + 1, lesson.title),
            (Self::Lesson(lesson), None) => lesson.title.clone(),
            (Self::Practice { seed }, _) => format!("Practice · seed {seed}"),
        }
    }

    /// `None` if it is endless.
    pub(crate) fn length(&self) -> Option<usize> {
        self.lesson().map(|lesson| lesson.steps.len())
    }
}

pub(crate) struct Class {
    pub(crate) bench: Workbench,
    course: Course,
    index: usize,
    step: Step,
    attempt: Attempt,
    /// What the pupil had drawn at each step that they left.
    drawings: BTreeMap<usize, Pattern>,
    waker: Waker,
}

/// How the pupil stands with the current step.
#[derive(Default)]
pub(crate) struct Attempt {
    pub(crate) feedback: Option<Feedback>,
    pub(crate) choice: Option<usize>,
    pub(crate) shows_hint: bool,
    /// The pupil did it.
    pub(crate) is_done: bool,
    /// The solution was shown.
    pub(crate) is_revealed: bool,
    marking: Option<Job<Feedback>>,
}

impl Class {
    pub(crate) fn new(course: Course, index: usize, waker: &Waker) -> Self {
        let (bench, waker) = (Workbench::new(waker), waker.clone());
        let mut class = Self {
            bench,
            course,
            index: 0,
            step: Step::default(),
            attempt: Attempt::default(),
            drawings: BTreeMap::new(),
            waker,
        };
        class.go_to(index);
        class
    }

    pub(crate) fn course(&self) -> &Course {
        &self.course
    }

    pub(crate) fn index(&self) -> usize {
        self.index
    }

    pub(crate) fn step(&self) -> &Step {
        &self.step
    }

    pub(crate) fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub(crate) fn is_last_step(&self) -> bool {
        self.course.length() == Some(self.index + 1)
    }

    /// Goes to that step, if there is one. Going to the current step starts it afresh.
    pub(crate) fn go_to(&mut self, index: usize) {
        let Some(step) = self.course.step(index) else { return };
        if index != self.index && self.can(Action::Check) && !self.attempt.is_revealed {
            self.drawings.insert(self.index, self.bench.playground.latest_keyframe().pattern.clone());
        }
        let bench = &mut self.bench;
        // A prediction is painted on an empty grid, over a faint copy of the start.
        let cells = if step.task == Task::Predict { Pattern::default() } else { step.pattern.clone() };
        bench.open(&Design::new(self.drawings.remove(&index).unwrap_or(cells), step.rule), false);
        bench.playground.set_speed(Speed::new(step.speed.unwrap_or(3.0)));
        (bench.tool, bench.is_following, bench.nearest_fit, bench.cursor) =
            (Tool::Draw, step.follows, NEAREST_FIT, None);
        bench.why = Why::in_two_beats(step.shows_why && !step.task.is_secret());
        bench.camera.fit(if step.follows { step.area().grown(4) } else { step.area() }, NEAREST_FIT);
        self.attempt = Attempt { is_done: step.task == Task::Explore, ..Attempt::default() };
        (self.index, self.step) = (index, step);
    }

    /// Whether the answer is still being kept back.
    pub(crate) fn is_secret(&self) -> bool {
        self.step.task.is_secret() && !self.is_over()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.attempt.is_done || self.attempt.is_revealed
    }

    /// Step or Play, while what is asked is to run the pattern on.
    pub(crate) fn way_to_run(&self) -> Option<Action> {
        const WORTH_STEPPING: u64 = 8;
        match self.step.task {
            Task::Run(goal) if !self.is_over() => {
                Some(if goal <= WORTH_STEPPING { Action::Step } else { Action::PlayPause })
            }
            _ => None,
        }
    }

    /// A question about these cells would make no sense of others.
    pub(crate) fn allows_drawing(&self) -> bool {
        self.is_over() || !self.step.task.is_exercise() || self.step.task.is_drawn()
    }

    /// The start, while its next generation is being painted.
    pub(crate) fn underlay(&self) -> Option<&Pattern> {
        (self.is_secret() && self.step.task == Task::Predict).then_some(&self.step.pattern)
    }

    /// The cells that the last check found wrong, and that still are.
    pub(crate) fn wrong_cells(&self) -> impl Iterator<Item = &Verdict> {
        let drawn = &self.bench.playground.now().pattern;
        let wrong = self.attempt.feedback.iter().flat_map(|feedback| &feedback.wrong_cells);
        wrong.filter(|verdict| drawn.is_alive(verdict.cell) != verdict.is_alive_next())
    }

    pub(crate) fn can(&self, action: Action) -> bool {
        match action {
            Action::Check => {
                self.step.task.is_drawn() && self.underlay().is_some() == (self.step.task == Task::Predict)
            }
            Action::Hint => !self.step.hint.is_empty() && !self.attempt.shows_hint && !self.is_over(),
            Action::Why | Action::Identify if self.is_secret() => false,
            // A drawing is marked by the step's rule.
            Action::EditRule if self.step.task.is_drawn() => false,
            _ if action.moves_time() && self.is_secret() => false,
            _ if action.changes_cells() && !self.allows_drawing() => false,
            _ => self.bench.can(action),
        }
    }

    /// As [`Workbench::perform`], with what a lesson adds.
    pub(crate) fn perform(&mut self, action: Action) {
        match action {
            Action::Check => self.check(),
            Action::Hint => self.attempt.shows_hint = true,
            Action::Forward => self.forward(),
            Action::Backward if self.can(Action::StepBack) => self.bench.perform(Action::StepBack),
            Action::Backward => self.index.checked_sub(1).into_iter().for_each(|index| self.go_to(index)),
            Action::Left | Action::Right | Action::Up | Action::Down if self.bench.cursor.is_none() => {
                self.bench.cursor = Some(self.step.area().centre());
                self.bench.pointer = None;
            }
            Action::Confirm if self.bench.ghost().is_none() => match self.bench.cursor {
                Some(cell) if self.allows_drawing() => self.bench.toggle_cell(cell),
                None if !self.is_secret() => self.bench.perform(Action::PlayPause),
                _ => {}
            },
            Action::Fit if self.is_secret() => self.bench.camera.fit(self.step.area(), NEAREST_FIT),
            _ => self.bench.perform(action),
        }
    }

    /// A clicker has one button for everything: it runs what is to be run, reveals what is asked, and turns the page.
    fn forward(&mut self) {
        match self.way_to_run() {
            Some(action) => self.bench.perform(action),
            None if self.is_over() => self.go_to(self.index + 1),
            None => self.reveal(),
        }
    }

    pub(crate) fn press(&mut self, cell: Point, shift: bool) {
        self.bench.cursor = None;
        match self.allows_drawing() {
            true => self.bench.press(cell, shift),
            false => self.bench.playground.notices.push(Notice::news("Answer the question first; then you can draw")),
        }
    }

    pub(crate) fn choose(&mut self, index: usize) {
        if let Some(choice) = self.step.choices().into_iter().nth(index).filter(|_| !self.is_over()) {
            self.attempt.choice = Some(index);
            self.receive(Feedback::new(choice.is_right, choice.reply));
        }
    }

    /// It is what the pupil drew that is marked, however far they have run it since.
    fn check(&mut self) {
        let (step, drawn) = (self.step.clone(), self.bench.playground.latest_keyframe().pattern.clone());
        self.attempt.marking = Some(Job::spawn(&self.waker, move |progress| step.mark_drawing(&drawn, progress)));
    }

    fn receive(&mut self, feedback: Feedback) {
        let is_first_success = feedback.is_right && !self.is_over();
        self.attempt.is_done |= is_first_success;
        self.attempt.feedback = Some(feedback);
        if is_first_success && self.step.task == Task::Predict {
            self.show_next_generation();
        }
    }

    /// The same cells as a right prediction, but now with a past to step back into.
    fn show_next_generation(&mut self) {
        self.bench.playground.open(&Design::new(self.step.pattern.clone(), self.step.rule), false);
        self.bench.playground.step();
    }

    pub(crate) fn reveal(&mut self) {
        let right = self.step.choices().into_iter().enumerate().find(|(_, choice)| choice.is_right);
        let reply = right.as_ref().map_or("", |(_, choice)| &choice.reply);
        self.attempt = Attempt {
            feedback: Some(Feedback::new(true, reply)),
            choice: right.as_ref().map(|(index, _)| *index),
            is_revealed: true,
            is_done: self.attempt.is_done,
            ..Attempt::default()
        };
        match self.step.task {
            Task::Predict => self.show_next_generation(),
            Task::Build { .. } => self.bench.playground.open(&Design::new(self.step.solution(), self.step.rule), false),
            _ => {}
        }
    }

    #[cfg(test)]
    pub(crate) fn is_marking(&self) -> bool {
        self.attempt.marking.is_some()
    }

    /// As [`Workbench::update`].
    pub(crate) fn update(&mut self, now: Duration) -> Option<Duration> {
        if let Some(result) = self.attempt.marking.as_ref().and_then(Job::poll) {
            self.attempt.marking = None;
            self.receive(result.unwrap_or_else(|died| Feedback::new(false, died.to_string())));
        }
        let wait = self.bench.update(now);
        let Task::Run(goal) = self.step.task else { return wait };
        // If every cell dies first, the run can go no further.
        let shown = self.bench.playground.now();
        if !self.attempt.is_done && (shown.generation >= goal || shown.generation > 0 && shown.pattern.is_empty()) {
            self.attempt.is_done = true;
            if self.bench.playground.is_playing() {
                self.bench.playground.seek(goal, "Run");
                return Some(Duration::ZERO);
            }
        }
        wait
    }
}
