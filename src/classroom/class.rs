//! A lesson under way. It has a workbench of its own, so that starting one never touches the open design.

use std::collections::BTreeMap;
use std::time::Duration;

use super::course::Course;
use super::lesson::{Step, Task};
use super::marking::Feedback;
use crate::analysis::why::Verdict;
use crate::editor::Tool;
use crate::engine::RunError;
use crate::life::{Design, Pattern, Point};
use crate::platform::{Platform, Slot};
use crate::playground::action::{EditAction, LessonAction, PlayAction, ViewAction, WindowAction};
use crate::playground::{Action, Notice, Speed, Why, Workbench};
use crate::task::Progress;

/// Generations a second, where a step does not say: slow enough to follow each.
const DEFAULT_SPEED: f64 = 3.0;
/// Cells of room round a pattern that the camera follows.
const FOLLOWING_MARGIN: i64 = 4;
/// Points a cell, at most: large enough for the back of the room.
const NEAREST_FIT: f64 = 104.0;

pub(crate) struct Class {
    pub(crate) bench: Workbench,
    course: Course,
    index: usize,
    step: Step,
    attempt: Attempt,
    /// What the pupil had drawn at each step that they left.
    drawings: BTreeMap<usize, Pattern>,
    platform: Platform,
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
    /// The check of what was drawn.
    marking: Slot<Pattern, Result<Feedback, RunError>>,
}

impl Class {
    pub(crate) fn new(course: Course, index: usize, platform: &Platform) -> Self {
        let mut class = Self {
            bench: Workbench::new(platform),
            course,
            index: 0,
            step: Step::default(),
            attempt: Attempt::default(),
            drawings: BTreeMap::new(),
            platform: platform.clone(),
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
        if index != self.index && self.can_do(LessonAction::Check) && !self.attempt.is_revealed {
            self.drawings.insert(self.index, self.bench.playground.document.latest_keyframe().pattern.clone());
        }
        let bench = &mut self.bench;
        // A prediction is painted on an empty grid, over a faint copy of the start.
        let cells = if step.task == Task::Predict { Pattern::default() } else { step.pattern.clone() };
        bench.open(&Design::new(self.drawings.remove(&index).unwrap_or(cells), step.rule), false);
        bench.playground.set_speed(Speed::new(step.speed.unwrap_or(DEFAULT_SPEED)));
        bench.tool = Tool::Draw;
        bench.is_following = step.follows;
        bench.nearest_fit = NEAREST_FIT;
        bench.cursor = None;
        bench.why = Why::in_two_beats(step.shows_why && !step.task.is_secret());
        bench.camera.fit(if step.follows { step.area().grown(FOLLOWING_MARGIN) } else { step.area() }, NEAREST_FIT);
        self.attempt = Attempt { is_done: step.task == Task::Explore, ..Attempt::default() };
        self.index = index;
        self.step = step;
    }

    /// Whether the answer is still being kept back.
    pub(crate) fn is_secret(&self) -> bool {
        self.step.task.is_secret() && !self.is_over()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.attempt.is_done || self.attempt.is_revealed
    }

    /// Step or Play, while what is asked is to run the pattern on.
    pub(crate) fn way_to_run(&self) -> Option<PlayAction> {
        const WORTH_STEPPING: u64 = 8;
        match self.step.task {
            Task::Run(goal) if !self.is_over() => {
                Some(if goal <= WORTH_STEPPING { PlayAction::Step } else { PlayAction::PlayPause })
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

    /// Whether the lesson stands in the way of an action that would otherwise be possible.
    pub(crate) fn forbids(&self, action: Action) -> bool {
        let gives_the_answer_away =
            action.moves_time() || action == ViewAction::Why.into() || action == WindowAction::Identify.into();
        // A drawing is marked by the step's rule.
        let changes_the_question = action == WindowAction::EditRule.into() && self.step.task.is_drawn();
        gives_the_answer_away && self.is_secret()
            || changes_the_question
            || action.changes_cells() && !self.allows_drawing()
    }

    pub(crate) fn can_do(&self, action: LessonAction) -> bool {
        match action {
            LessonAction::Check => {
                self.step.task.is_drawn() && self.underlay().is_some() == (self.step.task == Task::Predict)
            }
            LessonAction::Hint => !self.step.hint.is_empty() && !self.attempt.shows_hint && !self.is_over(),
        }
    }

    pub(crate) fn perform(&mut self, action: LessonAction) {
        match action {
            LessonAction::Check => self.check(),
            LessonAction::Hint => self.attempt.shows_hint = true,
        }
    }

    /// Does an action of the workbench's that has another meaning in a lesson. Says whether it was one.
    pub(crate) fn intercept(&mut self, action: Action) -> bool {
        use EditAction::{Confirm, Down, Left, Right, Up};
        let can_step_back = !self.forbids(PlayAction::StepBack.into()) && self.bench.can_play(PlayAction::StepBack);
        match action {
            Action::Play(PlayAction::Forward) => self.forward(),
            Action::Play(PlayAction::Backward) if !can_step_back => {
                if let Some(previous) = self.index.checked_sub(1) {
                    self.go_to(previous);
                }
            }
            Action::Edit(Left | Right | Up | Down) if self.bench.cursor.is_none() => {
                self.bench.cursor = Some(self.step.area().centre());
                self.bench.pointer = None;
            }
            Action::Edit(Confirm) if self.bench.ghost().is_none() => match self.bench.cursor {
                Some(cell) if self.allows_drawing() => self.bench.toggle_cell(cell),
                None if !self.is_secret() => self.bench.perform_play(PlayAction::PlayPause),
                _ => {}
            },
            Action::View(ViewAction::Fit) if self.is_secret() => self.bench.camera.fit(self.step.area(), NEAREST_FIT),
            _ => return false,
        }
        true
    }

    /// A clicker has one button for everything: it runs what is to be run, reveals what is asked, and turns the page.
    fn forward(&mut self) {
        match self.way_to_run() {
            Some(action) => self.bench.perform_play(action),
            None if self.is_over() => self.go_to(self.index + 1),
            None => self.reveal(),
        }
    }

    pub(crate) fn press(&mut self, cell: Point, shift: bool) {
        self.bench.cursor = None;
        if self.allows_drawing() {
            self.bench.press(cell, shift);
        } else {
            self.bench.playground.say(Notice::news("Answer the question first; then you can draw"));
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
        let (step, drawn) = (self.step.clone(), self.bench.playground.document.latest_keyframe().pattern.clone());
        let mark = async move |drawn: Pattern, progress: &Progress| step.mark_drawing(&drawn, progress).await;
        self.attempt.marking.request(&self.platform, drawn, mark);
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
        self.attempt.marking.progress().is_some()
    }

    /// As [`Workbench::update`].
    pub(crate) fn update(&mut self) -> Option<Duration> {
        let mut cannot_check = |cause: &dyn std::error::Error| {
            self.bench.playground.say(Notice::problem(format!("Cannot check it: {cause}")));
        };
        match self.attempt.marking.take_answer() {
            Some(Ok(Ok(feedback))) => self.receive(feedback),
            Some(Ok(Err(error))) => cannot_check(&error),
            Some(Err(panicked)) => cannot_check(&panicked),
            None => {}
        }
        let wait = self.bench.update();
        let Task::Run(goal) = self.step.task else { return wait };
        // If every cell dies first, the run can go no further.
        let shown = self.bench.playground.now();
        if !self.attempt.is_done && (shown.generation >= goal || shown.generation > 0 && shown.pattern.is_empty()) {
            self.attempt.is_done = true;
            if self.bench.playground.player.is_playing() {
                self.bench.playground.seek(goal, "Run");
                return Some(Duration::ZERO);
            }
        }
        wait
    }
}
