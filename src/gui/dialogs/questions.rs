//! The words and buttons for each thing that the workspace asks or offers.

use std::path::PathBuf;

use super::dialog::Dialog;
use super::message::MessageDialog;
use super::path::PathDialog;
use super::patterns::PatternsDialog;
use crate::gui::request::Request;
use crate::library::Source;
use crate::words::{counted, grouped, quoted};
use crate::workspace::{Answer, Command, ExportPurpose, Opening, Question};

/// However the dialog ends, it answers the question.
pub(super) fn dialog_for(question: &Question) -> Box<dyn Dialog> {
    let message = match question {
        Question::WhereToSave { title } => {
            let dialog = PathDialog::save("Save as RON", title, "ron", |path| Answer::Path(path).into());
            return Box::new(dialog.on_dismiss(Answer::Cancel));
        }
        Question::WhichPattern { designs, opening } => return Box::new(PatternsDialog::new(designs.clone(), *opening)),
        Question::UnsavedWork { title } => {
            MessageDialog::new(format!("Save {}?", quoted(title)), "It has changes that are in no file yet.")
                .answer("Save", Answer::Save)
                .answer("Don't save", Answer::Discard)
        }
        Question::FileChanged { path } => {
            let text = format!("Something else has changed {} since you opened or saved it.", path.display());
            MessageDialog::new("The file has changed", text)
                .answer("Save as…", Answer::SaveAs)
                .answer("Overwrite it", Answer::Confirm)
        }
        Question::Restore { name, population, generation } => {
            let text = format!(
                "Glidery stopped before {} was saved. It has {}, at generation {}.",
                if name.trim().is_empty() { "a design".to_owned() } else { quoted(name) },
                counted(*population, "cell"),
                grouped(*generation)
            );
            offer_to_restore(text)
        }
        Question::RestoreLesson { title, step_count } => {
            let (title, steps) = (quoted(title), counted(*step_count as u64, "step"));
            offer_to_restore(format!("Glidery stopped before the lesson {title} was saved. It has {steps}."))
        }
        Question::RemoveFromMine { name, path, deletes_the_file } => {
            let (text, verb) = if *deletes_the_file {
                ("Glidery's copy of it will be deleted. That cannot be undone.".to_owned(), "Delete it")
            } else {
                (format!("Its file stays at {}.", path.display()), "Remove")
            };
            MessageDialog::new(format!("Remove {}?", quoted(name)), text).answer(verb, Answer::Confirm)
        }
    };
    Box::new(message.on_dismiss(Answer::Cancel))
}

fn offer_to_restore(text: String) -> MessageDialog {
    MessageDialog::new("Restore your work?", text)
        .answer("Restore", Answer::Confirm)
        .answer("Discard it", Answer::Discard)
        .dismissed_by("Not now")
}

pub(crate) fn offer_exported(path: PathBuf, purpose: ExportPurpose) -> MessageDialog {
    let shown = path.display();
    let dialog = match purpose {
        ExportPurpose::Worksheet => {
            MessageDialog::new("The worksheet is ready", format!("Open {shown} in a browser, and print it from there."))
                .answer("Open it", Request::Browse(path))
        }
        ExportPurpose::Exercise => {
            let text =
                format!("Give your class {shown}, which they open like any other file. Or try it, and copy its link.");
            MessageDialog::new("The exercise is ready", text)
                .answer("Try it", Command::Open(Source::File(path), Opening::AsDesign))
        }
        ExportPurpose::HandIn => MessageDialog::new("Your answers are saved", format!("Send {shown} to your teacher.")),
    };
    dialog.dismissed_by("Close")
}
