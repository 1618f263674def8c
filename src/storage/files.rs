//! Reading a file within the limits, and saving a design so that a failure leaves the old file whole.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::names::unused_name;
use crate::format::{self, Format, FormatError, Loaded, ReadOptions};
use crate::language::tr;
use crate::life::limits::MAX_FILE_BYTES;
use crate::life::{Design, TooLarge};
use crate::platform::{Panicked, Store};
use crate::task::{Cancelled, Progress};

/// Reading so many bytes takes about as many nanoseconds, which is the time between two yields.
const BYTES_AT_A_TIME: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub(crate) enum FileError {
    #[error("{}", explain(.0))]
    System(io::Error),
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error(transparent)]
    Panicked(#[from] Panicked),
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

/// The system's complaint, in words that say what to do.
fn explain(error: &io::Error) -> String {
    let advice = match error.kind() {
        io::ErrorKind::NotFound => tr!("files-there-is-no-such"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
            tr!("files-permission-is-denied-or")
        }
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            tr!("files-disk-is-full-free")
        }
        io::ErrorKind::IsADirectory => tr!("files-that-is-folder-not"),
        io::ErrorKind::NotADirectory => tr!("files-part-of-path-is"),
        _ => return error.to_string(),
    };
    advice.to_owned()
}

pub(crate) async fn read_bytes(store: &dyn Store, path: &Path, progress: &Progress) -> Result<Vec<u8>, FileError> {
    let metadata = store.metadata(path)?;
    if metadata.kind == crate::platform::FileKind::Folder {
        return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
    }
    let length = usize::try_from(metadata.length).unwrap_or(usize::MAX);
    if length > MAX_FILE_BYTES {
        return Err(FormatError::from(TooLarge::File).into());
    }
    read_stream(store.open(path)?, length, progress).await
}

/// `expected` is the stream's length, or 0 if that is not known.
pub(crate) async fn read_stream(
    mut stream: impl Read,
    expected: usize,
    progress: &Progress,
) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::with_capacity(expected + 1);
    while let count @ 1.. = stream.by_ref().take(BYTES_AT_A_TIME).read_to_end(&mut bytes)? {
        progress.yield_after(count as u64).await?;
        // A pipe may never end, so what has come of a gzip is tried each time that it doubles.
        let is_due = expected == 0 && bytes.len() as u64 >= BYTES_AT_A_TIME && bytes.len().is_power_of_two();
        if bytes.len() > MAX_FILE_BYTES || is_due && format::text::inflates_past_the_limit(&bytes) {
            return Err(FormatError::from(TooLarge::File).into());
        }
    }
    Ok(bytes)
}

pub(crate) async fn open(store: &dyn Store, path: &Path, progress: &Progress) -> Result<Loaded, FileError> {
    let bytes = read_bytes(store, path, progress).await?;
    Ok(format::read_with(bytes.into(), ReadOptions::with_files(store, Some(path)), progress).await?)
}

/// Saves atomically, compressed if the name ends in `.gz`, and gives the writer's warnings.
pub(crate) async fn save(
    store: &dyn Store,
    path: &Path,
    design: &Design,
    format: Format,
    progress: &Progress,
) -> Result<Vec<String>, FileError> {
    let mut written = format::write_async(design, format, progress).await?;
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz")) {
        written = written.gzipped_async(progress).await?;
    }
    write(store, path, &written.bytes, progress).await?;
    Ok(written.warnings)
}

/// Replaces the file, unless the work has been cancelled by now.
pub(crate) async fn write(store: &dyn Store, path: &Path, bytes: &[u8], progress: &Progress) -> Result<(), FileError> {
    progress.yield_after(0).await?;
    Ok(store.replace(path, bytes)?)
}

/// What became of a file of Glidery's own that could not be read.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("{}", tr!("files-is-from-later-glidery", value = .0.display()))]
    FromNewerVersion(PathBuf),
    #[error("{}", tr!("files-could-not-be-read-and", cause, aside = aside.display()))]
    SetAside { cause: FileError, aside: PathBuf },
    #[error("{}", tr!("files-could-not-be-read", path = path.display(), cause))]
    LeftInPlace { cause: FileError, path: PathBuf },
}

impl Unreadable {
    /// Moves a damaged file out of the way. It is never deleted, since it may be mended by hand. A file that is whole
    /// for all we know stays where it is.
    pub(super) fn deal_with(store: &dyn Store, path: &Path, cause: FileError) -> Self {
        let is_damaged = match &cause {
            FileError::Format(error) if error.is_from_newer_version() => {
                return Self::FromNewerVersion(path.to_owned());
            }
            FileError::Format(_) => true,
            FileError::System(_) | FileError::Cancelled(_) | FileError::Panicked(_) => false,
        };
        let aside = unused_name(store, &path.with_extension("damaged"));
        if is_damaged && store.rename(path, &aside).is_ok() {
            Self::SetAside { cause, aside }
        } else {
            Self::LeftInPlace { cause, path: path.to_owned() }
        }
    }
}

/// The file that a design came from or went to, as it was then.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Origin {
    pub(crate) path: PathBuf,
    pub(crate) fingerprint: Option<Fingerprint>,
}

impl Origin {
    pub(crate) fn of(store: &dyn Store, path: &Path) -> Self {
        Self { path: store.absolute(path), fingerprint: Fingerprint::of(store, path) }
    }

    /// Whether something else has written the file since. One that is gone holds nobody's work.
    pub(crate) fn has_changed(&self, store: &dyn Store) -> bool {
        Fingerprint::of(store, &self.path).is_some_and(|found| Some(found) != self.fingerprint)
    }
}

/// What a file looked like from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fingerprint {
    pub(super) length: u64,
    pub(super) modified: u64,
}

impl Fingerprint {
    fn of(store: &dyn Store, path: &Path) -> Option<Self> {
        store.metadata(path).ok().map(|metadata| Self { length: metadata.length, modified: metadata.modified })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(target_os = "linux")]
    #[test]
    fn a_full_disk_is_named() {
        let store = crate::platform::desktop::DiskStore::of_user();
        assert!(explain(&store.replace(Path::new("/dev/full"), b"cells").unwrap_err()).contains("disk is full"));
    }

    #[test]
    fn a_read_only_file_is_named() {
        assert!(explain(&io::ErrorKind::PermissionDenied.into()).contains("read-only"));
    }
}
