//! The library's files: the user's own designs and any folders, indexed in the background.

use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

use super::{Entry, Source};
use crate::format::ron;
use crate::life::{Design, Rule};
use crate::storage::files;
use crate::task::{Job, Progress, Waker};
use crate::words::counted;

/// A larger file is listed by its name alone, and read only when it is asked for.
pub(crate) const LARGEST_INDEXED: u64 = 4 << 20;

/// A group of files. Its entries arrive while it is indexed.
pub(crate) struct Shelf {
    pub(crate) entries: Vec<Arc<Entry>>,
    arriving: mpsc::Receiver<Entry>,
    job: Option<Job<()>>,
}

impl Shelf {
    /// Indexes each of `places`, a file or a folder with all below it.
    pub(crate) fn index(places: Vec<PathBuf>, waker: &Waker) -> Self {
        Self::of(places, |_| true, waker)
    }

    /// The same, but a place that is gone is left out and not listed as a fault.
    pub(crate) fn index_existing(places: Vec<PathBuf>, waker: &Waker) -> Self {
        Self::of(places, |place| place.exists(), waker)
    }

    fn of(mut places: Vec<PathBuf>, is_wanted: fn(&PathBuf) -> bool, waker: &Waker) -> Self {
        let (sender, arriving) = mpsc::channel();
        let wake = Arc::clone(waker);
        let job = Job::spawn(waker, move |progress| {
            places.retain(is_wanted);
            let found = list(&places, progress);
            for (done, (path, fault)) in (0..).zip(&found).take_while(|_| !progress.is_cancelled()) {
                progress.report(done, found.len() as u64);
                let _ = sender.send(entry(path, fault.clone()));
                if done % 64 == 0 {
                    wake();
                }
            }
        });
        Self { entries: Vec::new(), arriving, job: Some(job) }
    }

    /// Takes in what has been indexed, and says whether there was any.
    pub(crate) fn update(&mut self) -> bool {
        self.job.take_if(|job| job.poll().is_some());
        let before = self.entries.len();
        self.entries.extend(self.arriving.try_iter().map(Arc::new));
        self.entries.len() > before
    }

    /// `None` once it is done.
    pub(crate) fn progress(&self) -> Option<&Progress> {
        self.job.as_ref().map(Job::progress)
    }
}

/// Every file but the hidden ones, and each place that cannot be listed with the reason.
fn list(places: &[PathBuf], progress: &Progress) -> Vec<(PathBuf, Option<String>)> {
    let mut seen = foldhash::HashSet::default();
    let is_shown =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    (places.iter())
        .flat_map(|place| walkdir::WalkDir::new(place).sort_by_file_name().into_iter().filter_entry(is_shown))
        .take_while(|_| !progress.is_cancelled())
        .filter_map(|item| match item {
            Ok(item) => item.path().is_file().then(|| (item.into_path(), None)),
            Err(error) => Some((error.path()?.to_owned(), error.io_error().map(files::plainly))),
        })
        .filter(|(path, _)| seen.insert(path.clone()))
        .collect()
}

fn entry(path: &Path, fault: Option<String>) -> Entry {
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let bytes = path.metadata().map_or(0, |metadata| metadata.len());
    let (mut design, summary, fault) = match fault {
        None if bytes > LARGEST_INDEXED => (Design::default(), format!("{} MB file", bytes >> 20), None),
        None => match files::open(path, &Progress::new()) {
            Ok(loaded) => {
                let design = loaded.design;
                let rule = if design.rule == Rule::LIFE { String::new() } else { format!(" · {}", design.rule) };
                let summary = format!("{}{rule}", counted(design.pattern.population(), "cell"));
                (design, summary, None)
            }
            Err(_) if files::read_bytes(path, &Progress::new()).is_ok_and(|bytes| ron::is_lesson(&bytes)) => {
                (Design::default(), "Lesson".to_owned(), None)
            }
            Err(error) => (Design::default(), "Cannot be opened".to_owned(), Some(error.to_string())),
        },
        fault => (Design::default(), "Cannot be opened".to_owned(), fault),
    };
    if design.name.trim().is_empty() {
        design.name = file_name.to_string();
    }
    let folder = path.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    Entry {
        fault,
        ..Entry::new(
            Source::File(path.to_owned()),
            &design,
            summary,
            &format!("{file_name} {folder} {}", design.tags.join(" ")),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::search;

    #[test]
    fn a_folder_is_indexed_with_the_reason_for_each_bad_file() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("deep")).unwrap();
        for (name, text) in [
            ("deep/a.rle", "#N Dot\n#O Nobody\n#C A lonely cell\nx=1,y=1\no!"),
            ("b.rle", "x=1,y=1,rule=WireWorld\no!"),
            (".hidden", ""),
        ] {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let mut shelf =
            Shelf::index(vec![folder.path().to_owned(), folder.path().join("gone")], &(Arc::new(|| ()) as Waker));
        while shelf.progress().is_some() {
            shelf.update();
        }
        let faults: Vec<_> = shelf.entries.iter().map(|entry| entry.fault.clone().unwrap_or_default()).collect();
        assert!(
            matches!(&faults[..], [table, none, gone] if table.contains("WireWorld") && none.is_empty() && gone.contains("no such"))
        );
        for query in ["dot", "nobody", "LONELY"] {
            assert_eq!(search(shelf.entries.iter().cloned(), query).len(), 1);
        }
    }
}
