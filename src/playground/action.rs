//! Everything that a key, a menu or a button can ask for. This one table feeds them all, and the tooltips and help.
//!
//! Actions are grouped by their owner, and each owner matches its group in full. So a new row here does not compile
//! until its owner handles it.

use crate::language::tr;
use crate::platform::Host;

/// What is said of an action, and the keys that do it.
pub(crate) struct ActionInfo {
    pub(crate) label: &'static str,
    /// Such as `Ctrl+Shift+Z`, as on Windows and Linux. [`Action::keys`] adapts them.
    keys: &'static [&'static str],
    pub(crate) tooltip: &'static str,
}

macro_rules! actions {
    ($(#[$doc:meta] $group:ident($owner:ident) { $($name:ident: $label:expr, $keys:expr, $tooltip:expr;)* })*) => {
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

// Each row is the name, the label, the keys and the tooltip. The texts are in `languages/`.
actions! {
    /// The workspace does these, to the open design as a whole.
    File(FileAction) {
        New: tr!("action-new"), ["Ctrl+N"], tr!("action-start-empty-design");
        Save: tr!("save"), ["Ctrl+S"], tr!("action-save-design-with-its");
        SaveAs: tr!("action-save-as"), ["Ctrl+Shift+S"], tr!("action-save-design-under-another");
        Cut: tr!("action-cut"), ["Ctrl+X"], tr!("action-copy-selection-as-rle");
        Copy: tr!("action-copy"), ["Ctrl+C"], tr!("action-copy-selection-or-everything");
        CopyLink: tr!("action-copy-link"), [], tr!("action-copy-address-that-holds");
        Quit: tr!("action-quit"), ["Ctrl+Q"], tr!("action-close-glidery");
    }

    /// The workspace does these, to the list of open designs.
    Tab(TabAction) {
        New: tr!("action-new-tab"), ["Ctrl+T"], tr!("action-start-design-beside");
        Duplicate: tr!("action-duplicate-tab"), [], tr!("action-open-copy-in-tab");
        Close: tr!("action-close-tab"), ["Ctrl+W"], tr!("action-close-this-design");
        Next: tr!("action-next-tab"), ["Ctrl+PageDown"], tr!("action-show-tab-to-right");
        Previous: tr!("action-previous-tab"), ["Ctrl+PageUp"], tr!("action-show-tab-to-left");
        Compare: tr!("action-side-by-side"), ["Shift+C"], tr!("action-run-two-in-step");
    }
    /// The workspace does these, to the settings.
    Setting(SettingAction) {
        GridLines: tr!("action-grid-lines"), [], tr!("action-draw-lines-between-cells");
        ColourPlain: tr!("action-plain"), [], tr!("action-one-colour-for-every");
        ColourBirths: tr!("action-births"), [], tr!("action-newborn-cells-stand-out");
        ColourAge: tr!("action-age-and-trails"), [], tr!("action-cells-change-colour-as");
        ReduceFlashing: tr!("action-reduce-flashing"), [], tr!("action-change-picture-at-most");
        LogarithmicTime: tr!("action-logarithmic-time"), [], tr!("action-give-early-generations-room");
        DarkTheme: tr!("action-dark-theme"), [], tr!("action-light-cells-on-dark");
        LightTheme: tr!("action-light-theme"), [], tr!("action-dark-cells-on-light");
        Preview: tr!("action-preview-outcomes"), [], tr!("action-while-placing-show-what");
    }

    /// The front end does these, since they need a dialog, a panel or the clipboard.
    Window(WindowAction) {
        Open: tr!("action-open"), ["Ctrl+O"], tr!("action-open-pattern-file-or");
        OpenClipboard: tr!("action-open-clipboard"), [], tr!("action-open-copied-pattern-as");
        Paste: tr!("action-paste"), ["Ctrl+V"], tr!("action-place-copied-pattern-in");
        Export: tr!("action-export"), ["Ctrl+E"], tr!("action-write-picture-animation-another");
        AddFolder: tr!("action-add-folder"), [], tr!("action-show-folder-of-pattern");
        Settings: tr!("action-settings"), ["Ctrl+,"], tr!("action-scale-memory-threads-and");
        SaveToMine: tr!("action-save-to-library"), [], tr!("action-keep-selection-in-library");
        Soup: tr!("action-random-soup"), ["Ctrl+R"], tr!("action-start-from-random-cells");
        Cancel: tr!("cancel"), ["Esc"], tr!("action-put-stamp-away-stop");
        Library: tr!("action-library-panel"), ["L"], tr!("action-show-or-hide-library");
        Present: tr!("action-present"), ["F11"], tr!("action-full-screen-with-large");
        GoTo: tr!("action-go-to-generation"), ["G"], tr!("action-jump-forwards-or-back");
        StepSize: tr!("action-step-size"), ["Shift+G"], tr!("action-choose-step-size");
        AdvanceBy: tr!("action-advance-by"), ["A"], tr!("action-advance-or-rewind-only");
        Identify: tr!("action-what-is-it"), ["I"], tr!("action-look-harder-at-design");
        FindPlacements: tr!("action-find-placements"), [], tr!("action-find-where-piece-must");
        SearchSoups: tr!("action-search-soups"), [], tr!("action-run-many-soups-and");
        EditRule: tr!("action-edit-rule"), [], tr!("action-choose-named-rule-or");
        Worksheet: tr!("action-worksheet"), [], tr!("action-make-page-to-print");
        MakeExercise: tr!("action-make-exercise-from-this"), [], tr!("action-write-lesson-file-for");
        WriteLesson: tr!("action-write-lesson"), [], tr!("action-start-lesson-of-your");
        HandOut: tr!("action-hand-out"), [], tr!("action-give-class-lesson-test");
        HandIn: tr!("hand-in"), [], tr!("action-give-your-answers-to");
        Collect: tr!("action-collect-hand-ins"), [], tr!("action-mark-classs-answers-and");
        SwitchPupil: tr!("action-switch-pupil"), [], tr!("action-keep-each-pupils-progress");
        Experiment: tr!("action-experiment"), [], tr!("action-run-soups-of-several");
        Rules: tr!("action-rules"), ["F2"], tr!("action-show-rules-as-pictures");
        Help: tr!("action-keys"), ["F1"], tr!("action-list-keys");
        About: tr!("action-about-glidery"), [], tr!("action-version-and-licences");
    }

    /// The workbench does these, to the cells, the selection or the stamp.
    Edit(EditAction) {
        Undo: tr!("action-undo"), ["Ctrl+Z"], tr!("action-take-back-last-edit");
        Redo: tr!("action-redo"), ["Ctrl+Shift+Z", "Ctrl+Y"], tr!("action-do-again-what-was");
        Duplicate: tr!("action-duplicate"), ["Ctrl+D"], tr!("action-place-copy-of-selection");
        SelectAll: tr!("action-select-all"), ["Ctrl+A"], tr!("action-select-every-live-cell");
        Shrink: tr!("action-shrink-to-its-cells"), [], tr!("action-make-selection-as-small");
        TurnLeft: tr!("action-turn-left"), ["<"], tr!("action-turn-stamp-or-selection");
        TurnRight: tr!("action-turn-right"), [">"], tr!("action-turn-stamp-or-selection-clockwise");
        FlipX: tr!("action-flip-across"), ["X"], tr!("action-swap-left-and-right");
        FlipY: tr!("action-flip-up-and-down"), ["Y"], tr!("action-swap-top-and-bottom");
        NextPhase: tr!("action-next-phase"), ["P"], tr!("action-advance-only-stamp-or");
        PreviousPhase: tr!("action-previous-phase"), ["O"], tr!("action-rewind-only-stamp-or");
        ClearInside: tr!("action-clear-inside"), ["Del", "Backspace"], tr!("action-kill-selected-cells");
        ClearOutside: tr!("action-clear-outside"), ["Shift+Backspace"], tr!("action-kill-all-but-selected");
        FillRandom: tr!("action-fill-at-random"), [], tr!("action-fill-selection-with-soup");
        Clear: tr!("action-clear"), [], tr!("action-start-again-from-empty");
        Confirm: tr!("action-confirm"), ["Enter"], tr!("action-place-stamp-switch-cell");
        Left: tr!("action-left"), ["Left"], tr!("action-move-stamp-selection-cursor");
        Right: tr!("action-right"), ["Right"], tr!("action-move-stamp-selection-cursor");
        Up: tr!("action-up"), ["Up"], tr!("action-move-stamp-selection-cursor");
        Down: tr!("action-down"), ["Down"], tr!("action-move-stamp-selection-cursor");
    }

    /// The workbench does these, to what a press on the grid means.
    Tool(ToolAction) {
        Draw: tr!("action-draw"), ["D"], tr!("action-draw-cells-starting-on");
        Erase: tr!("action-erase"), ["E"], tr!("action-erase-cells");
        Select: tr!("action-select"), ["S"], tr!("action-select-rectangle-or-drag");
        Pan: tr!("action-pan"), ["H"], tr!("action-drag-view-right-and");
        Label: tr!("action-label"), ["T"], tr!("action-pin-text-to-cell");
        Pick: tr!("action-pick-state"), ["Q"], tr!("action-take-state-from-cell");
        StraightLines: tr!("action-straight-lines"), [], tr!("action-draw-only-straight-lines");
        Cursor: tr!("action-draw-with-keys"), ["K"], tr!("action-arrows-move-cursor-and");
    }

    /// The workbench does these, to the camera and the teaching overlay.
    View(ViewAction) {
        ZoomIn: tr!("action-zoom-in"), ["]"], tr!("action-come-closer");
        ZoomOut: tr!("action-zoom-out"), ["["], tr!("action-see-more");
        Fit: tr!("fit"), ["F"], tr!("action-show-whole-pattern");
        Follow: tr!("action-follow"), ["Shift+F"], tr!("action-keep-pattern-in-view");
        Why: tr!("why"), ["W"], tr!("action-show-each-cells-neighbour");
        TwoBeats: tr!("action-two-beats"), [], tr!("action-first-step-marks-births");
    }

    /// The workbench does these, to the generation shown.
    Play(PlayAction) {
        PlayPause: tr!("action-play"), ["Space"], tr!("action-play-or-pause");
        Step: tr!("action-step"), ["N", "."], tr!("action-one-generation-on");
        StepBack: tr!("action-step-back"), ["B", ","], tr!("action-one-generation-back");
        Rewind: tr!("action-back-to-start"), ["R"], tr!("action-back-to-latest-edit");
        RewindFully: tr!("action-back-to-very-first"), ["Shift+R"], tr!("action-back-past-every-edit");
        Faster: tr!("action-faster"), ["+", "="], tr!("action-run-faster");
        Slower: tr!("action-slower"), ["-"], tr!("action-run-more-slowly");
        Forward: tr!("action-forwards"), ["PageDown"], tr!("action-clickers-step-forwards-through");
        Backward: tr!("action-backwards"), ["PageUp"], tr!("action-clickers-step-back");
    }

    /// A lesson under way does these.
    Lesson(LessonAction) {
        Check: tr!("action-check"), ["C"], tr!("action-check-your-answer-to");
        Hint: tr!("hint"), ["?"], tr!("action-get-hint-for-exercise");
    }
}

/// Keys that a page cannot have or should leave to the browser, each with the key that stands in for it.
const BROWSER_KEYS: [(&str, Option<&str>); 10] = [
    ("Ctrl+T", Some("Shift+T")),
    ("Ctrl+W", Some("Shift+W")),
    ("Ctrl+PageDown", Some("Shift+PageDown")),
    ("Ctrl+PageUp", Some("Shift+PageUp")),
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
        let name = |part: &'static str| match part {
            "Ctrl" if host.is_apple => "Cmd",
            "Ctrl" => tr!("key-ctrl"),
            "Shift" => tr!("key-shift"),
            "Space" => tr!("key-space"),
            "Backspace" => tr!("key-backspace"),
            "Del" => tr!("key-delete"),
            "Enter" => tr!("key-enter"),
            "Esc" => tr!("key-escape"),
            "PageUp" => tr!("key-page-up"),
            "PageDown" => tr!("key-page-down"),
            other => other,
        };
        self.keys(host).map(|key| key.split('+').map(name).collect::<Vec<_>>().join("+")).collect()
    }

    /// Whether `host` can do it at all.
    pub(crate) fn exists_on(self, host: &Host) -> bool {
        !host.is_browser || !matches!(self, Self::File(FileAction::Quit) | Self::Window(WindowAction::AddFolder))
    }

    /// Whether holding its key down does it again and again. A switch would only flicker.
    pub(crate) fn repeats(self) -> bool {
        use EditAction::{Down, Left, NextPhase, PreviousPhase, Redo, Right, Undo, Up};
        use PlayAction::{Faster, Slower, Step, StepBack};
        matches!(
            self,
            Self::Edit(Undo | Redo | NextPhase | PreviousPhase | Left | Right | Up | Down)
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
