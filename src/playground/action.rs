//! Everything that a key, a menu or a button can ask for. This one table feeds them all, and the tooltips and help.

/// What is said of an action, and the keys that do it.
pub(crate) struct Entry {
    pub(crate) action: Action,
    pub(crate) label: &'static str,
    /// Such as `Ctrl+Shift+Z`; on macOS, Ctrl stands for Cmd.
    pub(crate) keys: &'static [&'static str],
    pub(crate) tooltip: &'static str,
}

macro_rules! actions {
    ($($action:ident: $label:literal, $keys:expr, $tooltip:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Action { $($action),* }

        /// In the order of the enum.
        const TABLE: &[Entry] = &[$(Entry { action: Action::$action, label: $label, keys: &$keys, tooltip: $tooltip }),*];
    };
}

actions! {
    New: "New", ["Ctrl+N"], "Start an empty design";
    Open: "Open…", ["Ctrl+O"], "Open a pattern file or a lesson";
    OpenClipboard: "Open the clipboard", [], "Open a copied pattern as a design of its own";
    Save: "Save", ["Ctrl+S"], "Save the design, with its start, as RON";
    SaveAs: "Save as…", ["Ctrl+Shift+S"], "Save the design under another name";
    Export: "Export…", ["Ctrl+E"], "Write a picture, an animation, another format or the population series";
    AddFolder: "Add a folder…", [], "Show a folder of pattern files in the library";
    Settings: "Settings…", ["Ctrl+,"], "Memory, scale and file dialogs";
    Quit: "Quit", ["Ctrl+Q"], "Close Glidery";

    Undo: "Undo", ["Ctrl+Z"], "Take back the last edit or run";
    Redo: "Redo", ["Ctrl+Shift+Z", "Ctrl+Y"], "Do again what was undone";
    Cut: "Cut", ["Ctrl+X"], "Copy the selection as RLE, and clear it";
    Copy: "Copy", ["Ctrl+C"], "Copy the selection, or everything, as RLE";
    Paste: "Paste", ["Ctrl+V"], "Place a copied pattern, in any format";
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
    SaveToMine: "Save to the library…", [], "Keep the selection in the library, under Mine";
    Soup: "Random soup…", ["Ctrl+R"], "Start from random cells";
    Clear: "Clear", [], "Start again from an empty grid";
    Cancel: "Cancel", ["Esc"], "Put the stamp away, stop a long job, or deselect";

    Draw: "Draw", ["D"], "Draw cells. Starting on a live cell erases, and Shift draws a straight line";
    Erase: "Erase", ["E"], "Erase cells";
    Select: "Select", ["S"], "Select a rectangle, or drag the selection";
    Pan: "Pan", ["H"], "Drag the view. The right and middle buttons always do";
    Label: "Label", ["T"], "Pin a text to a cell, or change one";

    ZoomIn: "Zoom in", ["]"], "Come closer";
    ZoomOut: "Zoom out", ["["], "See more";
    Fit: "Fit", ["F"], "Show the whole pattern";
    Follow: "Follow", ["Shift+F"], "Keep the pattern in view as it moves";
    GridLines: "Grid lines", [], "Draw lines between the cells";
    ColourPlain: "Plain", [], "One colour for every live cell";
    ColourBirths: "Births", [], "Newborn cells stand out";
    ColourAge: "Age and trails", [], "Cells change colour as they age, and leave fading trails";
    ReduceFlashing: "Reduce flashing", [], "Change the picture at most three times a second";
    Library: "Library panel", ["L"], "Show or hide the library and the lessons";
    DarkTheme: "Dark theme", [], "Light cells on a dark grid";
    LightTheme: "Light theme", [], "Dark cells on a light grid";
    Present: "Present", ["F11"], "Full screen with large type, for a class";
    Left: "Left", ["Left"], "Move the stamp, selection, cursor or view";
    Right: "Right", ["Right"], "Move the stamp, selection, cursor or view";
    Up: "Up", ["Up"], "Move the stamp, selection, cursor or view";
    Down: "Down", ["Down"], "Move the stamp, selection, cursor or view";

    PlayPause: "Play", ["Space"], "Play or pause";
    Confirm: "Confirm", ["Enter"], "Place the stamp, switch the cell under the cursor, or else play or pause";
    Step: "Step", ["N", "."], "One generation on";
    StepBack: "Step back", ["B", ","], "One generation back";
    Rewind: "Back to the start", ["R"], "Back to the latest edit; again, to the one before";
    RewindFully: "Back to the very first", ["Shift+R"], "Back past every edit";
    Faster: "Faster", ["+", "="], "Run faster";
    Slower: "Slower", ["-"], "Run more slowly";
    GoTo: "Go to a generation", ["G"], "Jump forwards or back";
    Forward: "Forwards", ["PageDown"], "A clicker's step forwards, through the generations and the lesson";
    Backward: "Backwards", ["PageUp"], "A clicker's step back";

    Why: "Why?", ["W"], "Show each cell's neighbour count, and what will become of it";
    TwoBeats: "Two beats", [], "The first step marks the births and deaths, and the second applies them";
    Identify: "What is it?", ["I"], "Look harder at the design or selection";
    Preview: "Preview outcomes", [], "While placing, show what would come of it";
    EditRule: "Edit the rule…", [], "Choose a named rule, or switch births and survivals";
    Check: "Check", ["C"], "Check your answer to the exercise";
    Hint: "Hint", ["?"], "Get a hint for the exercise";
    Worksheet: "Worksheet…", [], "Make a page to print, with answers";
    MakeExercise: "Make an exercise from this design…", [], "Write a lesson file for your class";
    Help: "Keys", ["F1"], "List the keys";
    About: "About Glidery", [], "The version and the licences";
}

impl Action {
    pub(crate) fn entry(self) -> &'static Entry {
        &TABLE[self as usize]
    }

    #[cfg(test)]
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|entry| entry.action)
    }

    pub(crate) fn label(self) -> &'static str {
        self.entry().label
    }

    pub(crate) fn of_key(key: &str) -> Option<Self> {
        TABLE.iter().find(|entry| entry.keys.contains(&key)).map(|entry| entry.action)
    }

    /// Its first key, as this platform writes it.
    pub(crate) fn key(self) -> Option<String> {
        self.entry().keys.first().map(|key| platform_key(key))
    }

    /// Whether it can lead to other cells or another rule in the same generation.
    pub(crate) fn changes_cells(self) -> bool {
        use Action::*;
        matches!(self, Cut | Paste | Duplicate | SelectAll | Soup | Clear | EditRule)
    }

    /// Whether it changes the generation.
    pub(crate) fn moves_time(self) -> bool {
        use Action::*;
        matches!(self, PlayPause | Step | StepBack | Rewind | RewindFully | GoTo)
    }
}

pub(crate) fn platform_key(key: &str) -> String {
    if cfg!(target_os = "macos") { key.replace("Ctrl", "Cmd") } else { key.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_actions_share_a_key_or_a_label() {
        for entry in TABLE {
            assert!(entry.keys.iter().all(|key| Action::of_key(key) == Some(entry.action)), "{}", entry.label);
            assert_eq!(TABLE.iter().filter(|other| other.label == entry.label).count(), 1);
        }
    }
}
