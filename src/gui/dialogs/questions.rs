//! The words and buttons for each thing that the workspace asks or offers.

use std::path::PathBuf;

use super::dialog::Dialog;
use super::message::MessageDialog;
use super::path::PathDialog;
use super::patterns::PatternsDialog;
use crate::gui::request::Request;
use crate::language::tr;
use crate::library::Source;
use crate::words::{grouped, quoted};
use crate::workspace::{Answer, Command, ExportPurpose, Opening, Question};

/// However the dialog ends, it answers the question.
pub(super) fn dialog_for(question: &Question) -> Box<dyn Dialog> {
    let message = match question {
        Question::WhereToSave { title } => {
            let dialog = PathDialog::save(tr!("questions-save-as-ron"), title, "ron", |path| Answer::Path(path).into());
            return Box::new(dialog.on_dismiss(Answer::Cancel));
        }
        Question::WhichPattern { designs, opening } => return Box::new(PatternsDialog::new(designs.clone(), *opening)),
        Question::UnsavedWork { title } => {
            MessageDialog::new(tr!("questions-save", title = quoted(title)), tr!("questions-it-has-changes-that"))
                .answer(tr!("save"), Answer::Save)
                .answer(tr!("questions-dont-save"), Answer::Discard)
        }
        Question::FileChanged { path } => {
            let text = tr!("questions-something-else-has-changed", path = path.display());
            MessageDialog::new(tr!("questions-file-has-changed"), text)
                .answer(tr!("questions-save-as"), Answer::SaveAs)
                .answer(tr!("questions-overwrite-it"), Answer::Confirm)
        }
        Question::Restore { name, population, generation } => {
            let text = tr!(
                "questions-glidery-stopped-before-was",
                name = if name.trim().is_empty() { tr!("questions-design").to_owned() } else { quoted(name) },
                cells = tr!("count-cells", count = population),
                generation = grouped(*generation)
            );
            offer_to_restore(text)
        }
        Question::RestoreTabs { titles } => {
            let titles: Vec<String> = titles.iter().map(|title| quoted(title)).collect();
            offer_to_restore(tr!("questions-glidery-stopped-with-tabs", titles = titles.join(", ")))
        }
        Question::RestoreLesson { title, step_count } => {
            let (title, steps) = (quoted(title), tr!("count-steps", count = step_count));
            offer_to_restore(tr!("questions-glidery-stopped-before-lesson", title, steps))
        }
        Question::RemoveFromMine { name, path, deletes_the_file } => {
            let (text, verb) = if *deletes_the_file {
                (tr!("questions-gliderys-copy-of-it").to_owned(), tr!("questions-delete-it"))
            } else {
                (tr!("questions-its-file-stays-at", path = path.display()), tr!("remove"))
            };
            MessageDialog::new(tr!("questions-remove", name = quoted(name)), text).answer(verb, Answer::Confirm)
        }
    };
    Box::new(message.on_dismiss(Answer::Cancel))
}

fn offer_to_restore(text: String) -> MessageDialog {
    MessageDialog::new(tr!("questions-restore-your-work"), text)
        .answer(tr!("questions-restore"), Answer::Confirm)
        .answer(tr!("questions-discard-it"), Answer::Discard)
        .dismissed_by(tr!("questions-not-now"))
}

pub(crate) fn offer_exported(path: PathBuf, purpose: ExportPurpose) -> MessageDialog {
    let shown = path.display();
    let dialog = match purpose {
        ExportPurpose::Worksheet => {
            MessageDialog::new(tr!("questions-worksheet-is-ready"), tr!("questions-open-in-browser-and", shown))
                .answer(tr!("questions-open-it"), Request::Browse(path))
        }
        ExportPurpose::Exercise => {
            let text = tr!("questions-give-your-class-which", shown);
            MessageDialog::new(tr!("questions-exercise-is-ready"), text)
                .answer(tr!("try-it"), Command::Open(Source::File(path), Opening::AsDesign))
        }
        ExportPurpose::HandIn => {
            MessageDialog::new(tr!("questions-your-answers-are-saved"), tr!("questions-send-to-your-teacher", shown))
        }
    };
    dialog.dismissed_by(tr!("close"))
}
