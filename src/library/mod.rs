//! Patterns to choose from: the built-in ones, the user's own, and any folder of files.

#[cfg(any(test, feature = "gui"))]
#[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "the tests use only a part of it"))]
pub(crate) mod catalogue;
#[cfg(any(test, feature = "gui"))]
pub(crate) mod classification;
pub(crate) mod facts;
#[cfg(any(test, feature = "gui"))]
pub(crate) mod shelves;
pub(crate) mod wiki;

use std::borrow::Borrow;
use std::path::PathBuf;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::format;
use crate::language::{Language, tr};
use crate::life::{Design, Rule};
use crate::words::one_line;
use facts::{Category, Facts};

static PATTERNS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/patterns");

#[derive(Clone)]
pub(crate) struct BuiltIn {
    pub(crate) design: Design,
    pub(crate) facts: Facts,
}

impl BuiltIn {
    pub(crate) fn description_key(&self) -> String {
        format!("pattern-{}", name_key(&self.design.name))
    }

    /// With its description in the language in use. Its name stays the one by which the Life community knows it.
    pub(crate) fn translated(&self) -> Design {
        let description: &str = match self.design.description.as_str() {
            "" => tr!("library-named-on-wiki"),
            english => Language::current().find(&self.description_key()).unwrap_or(english),
        };
        Design { description: description.to_owned(), ..self.design.clone() }
    }
}

/// Those of [`described`], and after them the further objects that LifeWiki has a name for. These have no description.
pub(crate) fn built_in() -> &'static [BuiltIn] {
    static ALL: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
        let taken: Vec<String> = described().iter().map(|entry| name_key(&entry.design.name)).collect();
        let read = |known: &wiki::WikiName| {
            let design = format::apgcode::read(known.apgcode).ok()?.design;
            let design = Design { name: known.name.to_owned(), author: known.discoverer.to_owned(), ..design };
            Some(BuiltIn { design, facts: known.facts()? })
        };
        let further = wiki::all().iter().filter(|known| !taken.contains(&name_key(known.name)));
        let mut further: Vec<BuiltIn> = further.filter_map(read).collect();
        further.sort_by_key(|entry| entry.design.pattern.population());
        described().iter().cloned().chain(further).collect()
    });
    &ALL
}

/// The patterns that have a file in `patterns/`: the classics first, and then by kind and size. A test sees to it that
/// no file is left out as unreadable.
pub(crate) fn described() -> &'static [BuiltIn] {
    static ALL: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
        let read = |bytes: &[u8]| {
            let mut design = format::read(bytes).ok()?.design;
            // The claims would not survive an edit, so they stay behind when the design is opened.
            let facts = Facts::from_tags(&std::mem::take(&mut design.tags))?;
            Some(BuiltIn { design, facts })
        };
        let mut all: Vec<BuiltIn> = PATTERNS.files().filter_map(|file| read(file.contents())).collect();
        all.sort_by_key(|BuiltIn { design, facts }| {
            (!facts.is_classic, design.rule != Rule::LIFE, facts.category, design.pattern.population())
        });
        all
    });
    &ALL
}

/// The short names that people type, after the name that the pattern has here.
const SHORT_NAMES: [(&str, &[&str]); 20] = [
    ("Lightweight spaceship", &["LWSS"]),
    ("Middleweight spaceship", &["MWSS"]),
    ("Heavyweight spaceship", &["HWSS"]),
    ("Gosper glider gun", &["Gosper", "Gosper gun", "Gosper's glider gun", "glider gun", "GGG"]),
    ("Simkin glider gun", &["Simkin", "Simkin gun"]),
    ("R-pentomino", &["R-pent", "F-pentomino"]),
    ("B-heptomino", &["B-hept"]),
    ("Pi-heptomino", &["pi"]),
    ("Pentadecathlon", &["PD", "penta"]),
    ("Queen bee shuttle", &["QBS"]),
    ("Twin bees shuttle", &["TBS"]),
    ("Eater 1", &["eater", "fishhook"]),
    ("Beehive", &["hive"]),
    ("Aircraft carrier", &["carrier"]),
    ("Kok's galaxy", &["galaxy"]),
    ("Figure eight", &["figure 8"]),
    ("Octagon 2", &["octagon"]),
    ("Traffic light", &["TL"]),
    ("Integral sign", &["integral"]),
    ("Half-bakery", &["bi-loaf"]),
];

fn short_names(name: &str) -> &'static [&'static str] {
    SHORT_NAMES.iter().find(|(full, _)| *full == name).map_or(&[], |(_, short)| short)
}

/// The built-in pattern of this name or short name, in any case or spacing.
pub(crate) fn find(name: &str) -> Option<&'static BuiltIn> {
    let wanted = name_key(name);
    let is_wanted = |entry: &&BuiltIn| {
        let full = entry.design.name.as_str();
        short_names(full).iter().chain([&full]).any(|name| name_key(name) == wanted)
    };
    described().iter().find(is_wanted).or_else(|| built_in().iter().find(is_wanted))
}

pub(crate) fn name_key(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A row of the library.
#[derive(Clone)]
pub(crate) struct Entry {
    pub(crate) source: Source,
    pub(crate) name: String,
    pub(crate) summary: String,
    pub(crate) author: String,
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    pub(crate) description: String,
    /// Why the file cannot be opened.
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    pub(crate) fault: Option<String>,
    /// A file has one only once it has been classified.
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    category: Option<Category>,
    /// A file's rule, and what identification gives for its pattern.
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    key: Option<(Rule, String)>,
    /// All that a search looks at, in lower case.
    words: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Source {
    /// An index into [`built_in`].
    BuiltIn(usize),
    File(PathBuf),
}

impl Entry {
    /// How much of a long text is shown, and how much is searched, in characters.
    const SHOWN: usize = 600;
    const SEARCHED: usize = 8000;

    fn new(source: Source, design: &Design, summary: String, more_words: &str) -> Self {
        let start = |text: &str, length: usize| one_line(&text.chars().take(length).collect::<String>());
        let (name, author) = (start(&design.name, 200), start(&design.author, 200));
        // Spelling a rule out is slow beside all the rest, and hundreds of entries have this one.
        let rule = if design.rule == Rule::LIFE { "B3/S23".to_owned() } else { design.rule.to_string() };
        let words =
            format!("{name} {author} {summary} {more_words} {rule} {}", start(&design.description, Self::SEARCHED));
        Self {
            source,
            name,
            summary,
            author,
            description: start(&design.description, Self::SHOWN),
            fault: None,
            category: None,
            key: None,
            words: words.to_lowercase(),
        }
    }

    pub(crate) fn all_built_in() -> Vec<Self> {
        let entry = |(index, built_in): (usize, &BuiltIn)| {
            let (design, facts) = (&built_in.translated(), &built_in.facts);
            let mut summary = facts.summary(design.pattern.population());
            if let Some(rule) = (design.rule != Rule::LIFE).then(|| design.rule.name()).flatten() {
                summary = tr!("library-in", kind = summary.split(" · ").next().unwrap_or_default(), rule);
            }
            let more_words = format!("{} {}", facts.search_words(), short_names(&design.name).join(" "));
            Self { category: Some(facts.category), ..Self::new(Source::BuiltIn(index), design, summary, &more_words) }
        };
        built_in().iter().enumerate().map(entry).collect()
    }

    pub(crate) fn built_in(&self) -> Option<&'static BuiltIn> {
        if let Source::BuiltIn(index) = self.source { built_in().get(index) } else { None }
    }

    fn is_from_wiki(&self) -> bool {
        matches!(self.source, Source::BuiltIn(index) if index >= described().len())
    }
}

/// The entries that have every word of `query`, those with it in their name first.
///
/// The hundreds of objects that only LifeWiki names are found only by asking, and come last unless one is named in full.
pub(crate) fn search<E: Borrow<Entry>>(entries: impl Iterator<Item = E>, query: &str) -> Vec<E> {
    let query = query.trim().to_lowercase();
    let joined = query.replace("period ", "period\u{1}");
    let terms: Vec<String> = joined.split_whitespace().map(|term| term.replace('\u{1}', " ")).collect();
    // "period 3" must not find period 30.
    let has = |words: &str, term: &str| {
        let is_number = term.ends_with(|c: char| c.is_ascii_digit());
        words
            .match_indices(term)
            .any(|(at, _)| !is_number || !words[at + term.len()..].starts_with(|c: char| c.is_ascii_digit()))
    };
    let is_found = |entry: &Entry| match &terms[..] {
        [] => !entry.is_from_wiki(),
        terms => terms.iter().all(|term| has(&entry.words, term)),
    };
    let mut found: Vec<E> = entries.filter(|entry| is_found(entry.borrow())).collect();
    if !query.is_empty() {
        found.sort_by_cached_key(|entry| {
            let entry: &Entry = entry.borrow();
            let name = entry.name.to_lowercase();
            let is_short_name = || short_names(&entry.name).iter().any(|short| short.eq_ignore_ascii_case(&query));
            let is_in_summary = entry.summary.to_lowercase().contains(&query);
            (name != query && !is_short_name(), entry.is_from_wiki(), !name.contains(&query), !is_in_summary)
        });
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_in_the_library_under_a_name_of_its_own() {
        assert_eq!(described().len(), PATTERNS.files().count());
        assert!(described().len() >= 60);
        for entry in described() {
            assert!(std::ptr::eq(find(&entry.design.name.to_uppercase().replace(' ', "-")).unwrap(), entry));
            assert!(!entry.design.description.is_empty());
        }
    }

    #[test]
    fn short_names_find_their_patterns() {
        let entries = Entry::all_built_in();
        for (full, short_names) in SHORT_NAMES {
            for short in short_names {
                assert_eq!(find(&short.to_lowercase()).unwrap().design.name, full);
                assert_eq!(search(entries.iter(), short)[0].name, full);
            }
        }
    }

    #[test]
    fn lifewikis_objects_are_found_by_asking_and_after_the_librarys_own() {
        assert!(wiki::all().is_sorted_by_key(|known| known.apgcode));
        for known in wiki::all() {
            assert_eq!(name_key(&find(known.name).unwrap().design.name), name_key(known.name));
        }
        let entries = Entry::all_built_in();
        assert_eq!(search(entries.iter(), "").len(), described().len());
        let eaters = search(entries.iter(), "eater 2");
        assert_eq!((eaters[0].name.as_str(), eaters[0].author.as_str()), ("Eater 2", "David Buckingham"));
        assert!(eaters[0].description.contains("LifeWiki"));
        let period_15 = search(entries.iter(), "period 15");
        assert!(period_15[0].name == "Pentadecathlon" && period_15.iter().any(|entry| entry.name == "p15 bouncer"));
    }

    #[test]
    fn search_goes_by_name_kind_period_and_discoverer() {
        let entries = Entry::all_built_in();
        let names = |query| search(entries.iter(), query).iter().map(|entry| entry.name.as_str()).collect::<Vec<_>>();
        assert_eq!(names("GLIDER")[0], "Glider");
        assert_eq!(names("corderman"), ["Acorn"]);
        assert_eq!(names("gun p120"), ["Simkin glider gun"]);
        assert!(names("period 3").contains(&"Pulsar") && !names("period 3").contains(&"Gosper glider gun"));
    }
}
