//! All the shelves as one list, narrowed by a filter and a search.

use std::path::PathBuf;
use std::sync::Arc;

use super::facts::Category;
use super::shelves::Shelf;
use super::{Entry, Source, search};
use crate::task::{Progress, Waker};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Filter {
    #[default]
    All,
    Kind(Category),
    Mine,
    Folder(PathBuf),
}

impl Filter {
    pub(crate) fn describe(&self) -> String {
        match self {
            Self::All => "Every pattern".to_owned(),
            Self::Kind(kind) => kind.meaning().to_owned(),
            Self::Mine => "The designs and selections that you saved".to_owned(),
            Self::Folder(path) => path.display().to_string(),
        }
    }
}

pub(crate) struct Catalogue {
    pub(crate) filter: Filter,
    pub(crate) query: String,
    built_in: Vec<Arc<Entry>>,
    /// Where selections are saved to.
    own_folder: PathBuf,
    mine: Option<Shelf>,
    /// How many saved designs `mine` was indexed with.
    saved_count: usize,
    folders: Vec<(PathBuf, Shelf)>,
    found: Vec<Arc<Entry>>,
    /// What `found` answers, unless a shelf has changed since.
    asked: Option<(Filter, String)>,
    waker: Waker,
}

impl Catalogue {
    pub(crate) fn new(own_folder: PathBuf, waker: &Waker) -> Self {
        Self {
            filter: Filter::All,
            query: String::new(),
            built_in: Entry::all_built_in().into_iter().map(Arc::new).collect(),
            own_folder,
            mine: None,
            saved_count: 0,
            folders: Vec::new(),
            found: Vec::new(),
            asked: None,
            waker: waker.clone(),
        }
    }

    pub(crate) fn refresh_mine(&mut self) {
        self.mine = None;
    }

    /// Follows the user's saved designs and folders. Says whether it has begun to read any afresh.
    pub(crate) fn update(&mut self, saved_designs: &[PathBuf], folders: &[PathBuf]) -> bool {
        if std::mem::replace(&mut self.saved_count, saved_designs.len()) != saved_designs.len() {
            self.refresh_mine();
        }
        let is_first = self.asked.is_none();
        let is_stale = self.mine.is_none() || !self.folders.iter().map(|(path, _)| path).eq(folders);
        let mine = self.mine.get_or_insert_with(|| {
            // A design that was moved or deleted is simply no longer there.
            let places = saved_designs.iter().chain([&self.own_folder]).cloned().collect();
            Shelf::index_existing(places, &self.waker)
        });
        self.folders.retain(|(path, _)| folders.contains(path));
        for path in folders {
            if !self.folders.iter().any(|(known, _)| known == path) {
                self.folders.push((path.clone(), Shelf::index(vec![path.clone()], &self.waker)));
                if !is_first {
                    (self.filter, self.query) = (Filter::Folder(path.clone()), String::new());
                }
            }
        }
        if matches!(&self.filter, Filter::Folder(path) if !folders.contains(path)) {
            self.filter = Filter::All;
        }
        let shelves = self.folders.iter_mut().map(|(_, shelf)| shelf).chain([mine]);
        let has_grown = shelves.map(Shelf::update).filter(|&has_grown| has_grown).count() > 0;
        let question = Some((self.filter.clone(), self.query.clone()));
        if is_stale || has_grown || self.asked != question {
            (self.found, self.asked) = (search(self.filtered().cloned(), &self.query), question);
            self.found.sort_by_key(|entry| entry.fault.is_some());
        }
        is_stale
    }

    fn filtered(&self) -> impl Iterator<Item = &Arc<Entry>> {
        let passes = |filter: Filter| self.filter == Filter::All || self.filter == filter;
        let is_of_kind =
            move |entry: &&Arc<Entry>| entry.built_in().is_some_and(|it| passes(Filter::Kind(it.facts.category)));
        let folders = self.folders.iter().filter(move |(path, _)| passes(Filter::Folder(path.clone())));
        let shelves = self.mine.iter().filter(move |_| passes(Filter::Mine)).chain(folders.map(|(_, shelf)| shelf));
        self.built_in.iter().filter(is_of_kind).chain(shelves.flat_map(|shelf| &shelf.entries))
    }

    /// For an entry under Mine: its file, and whether that lies in the library's own folder.
    pub(crate) fn own_file<'a>(&self, entry: &'a Entry) -> Option<(&'a PathBuf, bool)> {
        let is_mine = self.mine.as_ref()?.entries.iter().any(|own| own.source == entry.source);
        match &entry.source {
            Source::File(path) if is_mine => Some((path, path.starts_with(&self.own_folder))),
            _ => None,
        }
    }

    pub(crate) fn found(&self) -> &[Arc<Entry>] {
        &self.found
    }

    /// How far the indexing is, while there is any.
    pub(crate) fn progress(&self) -> Option<&Progress> {
        self.folders.iter().map(|(_, shelf)| shelf).chain(&self.mine).find_map(Shelf::progress)
    }
}
