//! All that the window, the lessons and the worksheets say, in the user's language. The texts are Fluent files.
//!
//! Each folder in `languages/` is a language, so adding one takes no code. A process speaks one at a time, as it has one
//! window. That is English until a front end chooses another, so the library and the commands' output never change.

#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::fmt::Display;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use foldhash::HashMap;
use include_dir::{Dir, File, include_dir};

static FOLDERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/languages");

/// English is the first.
static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let language =
        |folder: &'static Dir<'static>| Language { folder, bundle: OnceLock::new(), composed: Mutex::default() };
    let mut languages: Vec<Language> = FOLDERS.dirs().map(language).collect();
    languages.sort_by_key(|language| (language.code() != "en", language.code()));
    languages
});

/// The message with this key. Without arguments it is a `&'static str`, and with them a `String`.
///
/// An argument is `name = value`, or a variable of that name. One called `count` chooses the plural form.
macro_rules! tr {
    ($key:literal) => {
        $crate::language::text($key)
    };
    ($key:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::language::text_with($key, &[$((stringify!($name), &$crate::language::tr!(@value $name $($value)?))),+])
    };
    (@value $name:ident) => {
        $name
    };
    (@value $name:ident $value:expr) => {
        $value
    };
}
pub(crate) use tr;

pub(crate) struct Language {
    folder: &'static Dir<'static>,
    bundle: OnceLock<FluentBundle<FluentResource>>,
    /// Messages without arguments that Fluent had to put together, such as those of several lines. Each is made once.
    composed: Mutex<HashMap<String, &'static str>>,
}

impl std::fmt::Debug for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.code())
    }
}

impl Language {
    pub(crate) fn all() -> &'static [Self] {
        &LANGUAGES
    }

    pub(crate) fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    pub(crate) fn current() -> &'static Self {
        &LANGUAGES[current::get()]
    }

    pub(crate) fn make_current(&'static self) {
        current::set(self.index());
    }

    /// Its place in [`Self::all`].
    pub(crate) fn index(&self) -> usize {
        LANGUAGES.iter().position(|known| std::ptr::eq(known, self)).unwrap_or(0)
    }

    /// The language of a tag such as `de`, `de-AT` or `de_AT`. A folder for the region comes before one without.
    pub(crate) fn of_tag(tag: &str) -> Option<&'static Self> {
        let tag: String = tag.trim().replace('_', "-");
        let named = |code: &str| LANGUAGES.iter().find(|language| language.code().eq_ignore_ascii_case(code));
        named(&tag).or_else(|| named(tag.split(['-', '.']).next()?))
    }

    /// Such as `de`.
    pub(crate) fn code(&self) -> &'static str {
        self.folder.path().to_str().unwrap_or_default()
    }

    /// In itself, such as "Deutsch".
    #[cfg(feature = "gui")]
    pub(crate) fn name(&'static self) -> &'static str {
        self.find("language-name").unwrap_or(self.code())
    }

    fn sources(&self) -> impl Iterator<Item = &'static str> {
        self.folder.files().filter_map(File::contents_utf8)
    }

    /// A message with a fault is left out, and the English one stands in for it. A test sees to it that there is none.
    fn bundle(&'static self) -> &'static FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.code().parse().unwrap_or_default()]);
            // The marks that would isolate each argument have no glyphs, and would end up in files.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(format_number));
            for source in self.sources() {
                bundle.add_resource_overriding(
                    FluentResource::try_new(source.to_owned()).unwrap_or_else(|(resource, _)| resource),
                );
            }
            bundle
        })
    }

    fn format(&'static self, key: &str, arguments: Option<&FluentArgs<'_>>) -> Option<Cow<'static, str>> {
        let (bundle, mut faults) = (self.bundle(), Vec::new());
        let text: Cow<'static, str> = bundle.format_pattern(bundle.get_message(key)?.value()?, arguments, &mut faults);
        faults.is_empty().then_some(text)
    }

    /// A message without arguments, if this language has it.
    pub(crate) fn find(&'static self, key: &str) -> Option<&'static str> {
        Some(match self.format(key, None)? {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => {
                let mut composed = self.composed.lock().unwrap_or_else(PoisonError::into_inner);
                composed.entry(key.to_owned()).or_insert_with(|| text.leak())
            }
        })
    }
}

pub(crate) fn text(key: &'static str) -> &'static str {
    Language::current().find(key).or_else(|| Language::english().find(key)).unwrap_or(key)
}

pub(crate) fn text_with(key: &'static str, values: &[(&'static str, &dyn Display)]) -> String {
    let argument = |&(name, value): &(&'static str, &dyn Display)| {
        let text: String = value.to_string();
        let number: Option<u128> = text.parse().ok().filter(|_| name == "count");
        (name, number.map_or(FluentValue::from(text), FluentValue::from))
    };
    let arguments: FluentArgs<'_> = values.iter().map(argument).collect();
    let in_language = |language: &'static Language| language.format(key, Some(&arguments));
    in_language(Language::current())
        .or_else(|| in_language(Language::english()))
        .map_or(key.to_owned(), Cow::into_owned)
}

fn format_number<M>(value: &FluentValue<'_>, _: &M) -> Option<String> {
    #[expect(clippy::cast_possible_truncation, reason = "it was a whole number")]
    if let FluentValue::Number(number) = value { Some(brief(number.value as u128)) } else { None }
}

/// Such as `5,206`.
pub(crate) fn grouped(number: impl Into<u128>) -> String {
    let digits: String = number.into().to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text += tr!("digit-group-separator");
        }
        text.push(digit);
    }
    text
}

/// Grouped while that is short, and beyond it such as `1.23e15`.
pub(crate) fn brief(number: impl Into<u128>) -> String {
    let number: u128 = number.into();
    if number < 10_000_000_000 { grouped(number) } else { with_decimal_mark(&format!("{:.2e}", number as f64)) }
}

/// A number that Rust has printed, with this language's mark in place of the point.
pub(crate) fn with_decimal_mark(number: &str) -> String {
    number.replace('.', tr!("decimal-mark"))
}

#[cfg(not(test))]
mod current {
    use std::sync::atomic::{AtomicUsize, Ordering};

    static INDEX: AtomicUsize = AtomicUsize::new(0);

    pub(super) fn get() -> usize {
        INDEX.load(Ordering::Relaxed)
    }

    pub(super) fn set(index: usize) {
        INDEX.store(index, Ordering::Relaxed);
    }
}

/// Tests share a process, and each runs its jobs on its own thread.
#[cfg(test)]
mod current {
    thread_local!(static INDEX: std::cell::Cell<usize> = const { std::cell::Cell::new(0) });

    pub(super) fn get() -> usize {
        INDEX.get()
    }

    pub(super) fn set(index: usize) {
        INDEX.set(index);
    }
}
