//! Everything that a key, a menu or a button can ask for. This one table feeds them all, and the tooltips and help.
//!
//! Actions are grouped by their owner, and each owner matches its group in full. So a new row here does not compile
//! until its owner handles it.

use crate::platform::Host;

/// What is said of an action, and the keys that do it.
pub(crate) struct ActionInfo {
    pub(crate) label: &'static str,
    /// Such as `Ctrl+Shift+Z`, as on Windows and Linux. [`Action::keys`] adapts them.
    keys: &'static [&'static str],
    pub(crate) tooltip: &'static str,
}

macro_rules! actions {
    ($(#[$doc:meta] $group:ident($owner:ident) { $($name:ident: $label:literal, $keys:expr, $tooltip:literal;)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Action { $($group($owner)),* }

        $(
            #[$doc]
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub(crate) enum $owner { $($name),* }

            impl From<$owner> for Action {
                fn from(action: $owner) -> Self {
                    Self::$group(action)
                }
            }
        )*

        impl Action {
            pub(crate) const ALL: &[Self] = &[$($(Self::$group($owner::$name),)*)*];

            pub(crate) fn info(self) -> ActionInfo {
                match self {$($(
                    Self::$group($owner::$name) => ActionInfo { label: $label, keys: &$keys, tooltip: $tooltip },
                )*)*}
            }
        }
    };
}

// Each row is the name, the label, the keys and the tooltip.
actions! {
    /// The workspace does these, to the open design as a whole.
    File(FileAction) {
        New: "New", ["Ctrl+N"], "Start an empty design";
        Save: "Save", ["Ctrl+S"], "Save the design, with its start, as RON";
        SaveAs: "Save as…", ["Ctrl+Shift+S"], "Save the design under another name";
        Cut: "Cut", ["Ctrl+X"], "Copy the selection as RLE, and clear it";
        Copy: "Copy", ["Ctrl+C"], "Copy the selection, or everything, as RLE";
        CopyLink: "Copy link", [], "Copy an address that holds this design or lesson, for anyone to open";
        Quit: "Quit", ["Ctrl+Q"], "Close Glidery";
    }

    /// The workspace does these, to the settings.
    Setting(SettingAction) {
        GridLines: "Grid lines", [], "Draw lines between the cells";
        ColourPlain: "Plain", [], "One colour for every live cell";
        ColourBirths: "Births", [], "Newborn cells stand out";
        ColourAge: "Age and trails", [], "Cells change colour as they age, and leave fading trails";
        ReduceFlashing: "Reduce flashing", [], "Change the picture at most three times a second";
        DarkTheme: "Dark theme", [], "Light cells on a dark grid";
        LightTheme: "Light theme", [], "Dark cells on a light grid";
        Preview: "Preview outcomes", [], "While placing, show what would come of it";
    }

    /// The front end does these, since they need a dialog, a panel or the clipboard.
    Window(WindowAction) {
        Open: "Open…", ["Ctrl+O"], "Open a pattern file or a lesson";
        OpenClipboard: "Open the clipboard", [], "Open a copied pattern as a design of its own";
        Paste: "Paste", ["Ctrl+V"], "Place a copied pattern, in any format";
        Export: "Export…", ["Ctrl+E"], "Write a picture, an animation, another format or the population series";
        AddFolder: "Add a folder…", [], "Show a folder of pattern files in the library";
        Settings: "Settings…", ["Ctrl+,"], "Scale, memory, threads and links";
        SaveToMine: "Save to the library…", [], "Keep the selection in the library, under Mine";
        Soup: "Random soup…", ["Ctrl+R"], "Start from random cells";
        Cancel: "Cancel", ["Esc"], "Put the stamp away, stop a long job, or deselect";
        Library: "Library panel", ["L"], "Show or hide the library and the lessons";
        Present: "Present", ["F11"], "Full screen with large type, for a class";
        GoTo: "Go to a generation", ["G"], "Jump forwards or back";
        Identify: "What is it?", ["I"], "Look harder at the design or selection";
        EditRule: "Edit the rule…", [], "Choose a named rule, or switch births and survivals";
        Worksheet: "Worksheet…", [], "Make a page to print, with answers";
        MakeExercise: "Make an exercise from this design…", [], "Write a lesson file for your class";
        WriteLesson: "Write a lesson…", [], "Start a lesson of your own, empty or from a copy";
        HandOut: "Hand out…", [], "Give a class a lesson, a test or practice, as a file or a link";
        HandIn: "Hand in…", [], "Give your answers to your teacher, as a file or a code";
        Collect: "Collect hand-ins…", [], "Mark a class's answers, and see who understood";
        SwitchPupil: "Switch pupil…", [], "Keep each pupil's progress apart, or reset it";
        Experiment: "Experiment…", [], "Run soups of several densities many times, and plot what is left";
        Rules: "The rules", ["F2"], "Show the rules as pictures";
        Help: "Keys", ["F1"], "List the keys";
        About: "About Glidery", [], "The version and the licences";
    }

    /// The workbench does these, to the cells, the selection or the stamp.
    Edit(EditAction) {
        Undo: "Undo", ["Ctrl+Z"], "Take back the last edit or run";
        Redo: "Redo", ["Ctrl+Shift+Z", "Ctrl+Y"], "Do again what was undone";
        Duplicate: "Duplicate", ["Ctrl+D"], "Place a copy of the selection";
        SelectAll: "Select all", ["Ctrl+A"], "Select every live cell";
        Shrink: "Shrink to its cells", [], "Make the selection as small as its live cells allow";
        TurnLeft: "Turn left", ["<"], "Turn the stamp or selection anticlockwise";
        TurnRight: "Turn right", [">"], "Turn the stamp or selection clockwise";
        FlipX: "Flip across", ["X"], "Swap left and right in the stamp or selection";
        FlipY: "Flip up and down", ["Y"], "Swap top and bottom in the stamp or selection";
        NextPhase: "Next phase", ["P"], "Advance only the stamp or selection, by one generation";
        ClearInside: "Clear inside", ["Del", "Backspace"], "Kill the selected cells";
        ClearOutside: "Clear outside", ["Shift+Backspace"], "Kill all but the selected cells";
        FillRandom: "Fill at random", [], "Fill the selection with soup";
        Clear: "Clear", [], "Start again from an empty grid";
        Confirm: "Confirm", ["Enter"], "Place the stamp, switch the cell under the cursor, or else play or pause";
        Left: "Left", ["Left"], "Move the stamp, selection, cursor or view";
        Right: "Right", ["Right"], "Move the stamp, selection, cursor or view";
        Up: "Up", ["Up"], "Move the stamp, selection, cursor or view";
        Down: "Down", ["Down"], "Move the stamp, selection, cursor or view";
    }

    /// The workbench does these, to what a press on the grid means.
    Tool(ToolAction) {
        Draw: "Draw", ["D"], "Draw cells. Starting on a live cell erases, and Shift draws a straight line";
        Erase: "Erase", ["E"], "Erase cells";
        Select: "Select", ["S"], "Select a rectangle, or drag the selection";
        Pan: "Pan", ["H"], "Drag the view. The right and middle buttons always do";
        Label: "Label", ["T"], "Pin a text to a cell, or change one";
        StraightLines: "Straight lines", [], "Draw only straight lines, as with Shift held";
        Cursor: "Draw with the keys", ["K"], "The arrows move a cursor, and Enter switches its cell";
    }

    /// The workbench does these, to the camera and the teaching overlay.
    View(ViewAction) {
        ZoomIn: "Zoom in", ["]"], "Come closer";
        ZoomOut: "Zoom out", ["["], "See more";
        Fit: "Fit", ["F"], "Show the whole pattern";
        Follow: "Follow", ["Shift+F"], "Keep the pattern in view as it moves";
        Why: "Why?", ["W"], "Show each cell's neighbour count, and what will become of it";
        TwoBeats: "Two beats", [], "The first step marks the births and deaths, and the second applies them";
    }

    /// The workbench does these, to the generation shown.
    Play(PlayAction) {
        PlayPause: "Play", ["Space"], "Play or pause";
        Step: "Step", ["N", "."], "One generation on";
        StepBack: "Step back", ["B", ","], "One generation back";
        Rewind: "Back to the start", ["R"], "Back to the latest edit; again, to the one before";
        RewindFully: "Back to the very first", ["Shift+R"], "Back past every edit";
        Faster: "Faster", ["+", "="], "Run faster";
        Slower: "Slower", ["-"], "Run more slowly";
        Forward: "Forwards", ["PageDown"], "A clicker's step forwards, through the generations and the lesson";
        Backward: "Backwards", ["PageUp"], "A clicker's step back";
    }

    /// A lesson under way does these.
    Lesson(LessonAction) {
        Check: "Check", ["C"], "Check your answer to the exercise";
        Hint: "Hint", ["?"], "Get a hint for the exercise";
    }
}

/// Keys that a page cannot have or should leave to the browser, each with the key that stands in for it.
const BROWSER_KEYS: [(&str, Option<&str>); 6] = [
    ("Ctrl+N", Some("Shift+N")),
    ("Ctrl+D", Some("Shift+D")),
    ("Ctrl+E", Some("Shift+E")),
    ("Ctrl+R", Some("Shift+S")),
    ("Ctrl+Q", None),
    ("F11", Some("Shift+P")),
];

/// The same for macOS, where F11 shows the desktop.
const APPLE_KEYS: [(&str, Option<&str>); 1] = [("F11", Some("Shift+P"))];

impl Action {
    pub(crate) fn label(self) -> &'static str {
        self.info().label
    }

    /// Its keys on `host`. Ctrl stands for Cmd where that is the main modifier.
    fn keys(self, host: &Host) -> impl Iterator<Item = &'static str> {
        let substitutes: &[(&str, Option<&str>)] = match host {
            Host { is_browser: true, .. } => &BROWSER_KEYS,
            Host { is_apple: true, .. } => &APPLE_KEYS,
            Host { .. } => &[],
        };
        self.info().keys.iter().filter_map(move |&key| {
            substitutes.iter().find(|(taken, _)| *taken == key).map_or(Some(key), |&(_, substitute)| substitute)
        })
    }

    pub(crate) fn of_key(key: &str, host: &Host) -> Option<Self> {
        Self::ALL.iter().copied().find(|action| action.keys(host).any(|known| known == key))
    }

    /// Its keys, as `host` writes them.
    pub(crate) fn key_names(self, host: &Host) -> Vec<String> {
        let modifier = if host.is_apple { "Cmd" } else { "Ctrl" };
        self.keys(host).map(|key| key.replace("Ctrl", modifier)).collect()
    }

    /// Whether `host` can do it at all.
    pub(crate) fn exists_on(self, host: &Host) -> bool {
        !host.is_browser || !matches!(self, Self::File(FileAction::Quit) | Self::Window(WindowAction::AddFolder))
    }

    /// Whether holding its key down does it again and again. A switch would only flicker.
    pub(crate) fn repeats(self) -> bool {
        use EditAction::{Down, Left, NextPhase, Redo, Right, Undo, Up};
        use PlayAction::{Faster, Slower, Step, StepBack};
        matches!(
            self,
            Self::Edit(Undo | Redo | NextPhase | Left | Right | Up | Down)
                | Self::Play(Step | StepBack | Faster | Slower)
                | Self::View(ViewAction::ZoomIn | ViewAction::ZoomOut)
        )
    }

    /// Whether it can lead to other cells or another rule in the same generation.
    pub(crate) fn changes_cells(self) -> bool {
        matches!(
            self,
            Self::File(FileAction::Cut)
                | Self::Window(WindowAction::Paste | WindowAction::Soup | WindowAction::EditRule)
                | Self::Edit(EditAction::Duplicate | EditAction::SelectAll | EditAction::Clear)
        )
    }

    /// Whether it changes the generation.
    pub(crate) fn moves_time(self) -> bool {
        use PlayAction::{PlayPause, Rewind, RewindFully, Step, StepBack};
        matches!(
            self,
            Self::Play(PlayPause | Step | StepBack | Rewind | RewindFully) | Self::Window(WindowAction::GoTo)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_actions_share_a_key_or_a_label_on_any_host() {
        for (is_browser, is_apple) in [(false, false), (false, true), (true, false)] {
            let host = &Host { is_browser, is_apple, ..Host::default() };
            for &action in Action::ALL {
                assert!(action.keys(host).all(|key| Action::of_key(key, host) == Some(action)), "{action:?}");
                assert_eq!(Action::ALL.iter().filter(|other| other.label() == action.label()).count(), 1);
            }
        }
    }

    #[test]
    fn a_browser_keeps_its_own_keys() {
        let browser = &Host { is_browser: true, ..Host::default() };
        for key in ["Ctrl+R", "Ctrl+N", "Ctrl+T", "Ctrl+W", "Ctrl+L", "Ctrl+Q", "F5", "F11", "F12"] {
            assert_eq!(Action::of_key(key, browser), None, "{key}");
        }
    }
}
