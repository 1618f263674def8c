//! Reading a file within the limits, and replacing one so that a failure leaves the old one whole.

use std::fs::{self, File};
use std::io::{self, Read, Write as _};
use std::path::{Path, PathBuf};

use crate::format::{self, Format, FormatError, Loaded};
use crate::life::limits::MAX_FILE_BYTES;
use crate::life::{Design, TooLarge};
use crate::task::Progress;

#[derive(Debug, thiserror::Error)]
pub(crate) enum FileError {
    #[error("{}", plainly(.0))]
    System(io::Error),
    #[error(transparent)]
    Format(#[from] FormatError),
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

/// The system's complaint, in words that say what to do.
pub(crate) fn plainly(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "there is no such file or folder".to_owned(),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
            "permission is denied, or the place is read-only".to_owned()
        }
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            "the disk is full; free some space or choose another".to_owned()
        }
        io::ErrorKind::IsADirectory => "that is a folder, not a file".to_owned(),
        io::ErrorKind::NotADirectory => "a part of the path is not a folder".to_owned(),
        _ => error.to_string(),
    }
}

pub(crate) fn read_bytes(path: &Path, progress: &Progress) -> Result<Vec<u8>, FileError> {
    let file = File::open(path)?;
    let length = usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX);
    if length > MAX_FILE_BYTES {
        return Err(FormatError::from(TooLarge::File).into());
    }
    read_stream(file, length, progress)
}

pub(crate) fn read_stream(mut stream: impl Read, expected: usize, progress: &Progress) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::with_capacity(expected + 1);
    while stream.by_ref().take(1 << 20).read_to_end(&mut bytes)? > 0 {
        FormatError::poll(progress, 0, 1)?;
        // A pipe may never end, so what has come of a gzip is tried each time that it doubles.
        let is_due = expected == 0 && bytes.len() >= 1 << 20 && bytes.len().is_power_of_two();
        if bytes.len() > MAX_FILE_BYTES || is_due && format::text::inflates_past_the_limit(&bytes) {
            return Err(FormatError::from(TooLarge::File).into());
        }
    }
    Ok(bytes)
}

pub(crate) fn open(path: &Path, progress: &Progress) -> Result<Loaded, FileError> {
    Ok(format::read_with(read_bytes(path, progress)?.into(), progress)?)
}

/// Saves atomically, compressed if the name ends in `.gz`, and gives the writer's warnings.
pub(crate) fn save(
    path: &Path,
    design: &Design,
    format: Format,
    progress: &Progress,
) -> Result<Vec<String>, FileError> {
    let mut written = format::write_with(design, format, progress)?;
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz")) {
        written = written.gzipped_with(progress)?;
    }
    FormatError::poll(progress, 1, 1)?;
    replace(path, &written.bytes)?;
    Ok(written.warnings)
}

/// Writes beside `path` and renames, so that at every moment the file is wholly old or wholly new.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    match &old {
        // A device or a pipe has no old content to keep, and must not be renamed over.
        Some(old) if !old.is_file() => return fs::OpenOptions::new().write(true).open(path)?.write_all(bytes),
        Some(old) if old.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    // Through a link, it is the target that is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.prefix(".glidery-").tempfile_in(folder)?;
    file.as_file_mut().write_all(bytes)?;
    if let Some(old) = old {
        // Some file systems have no permissions to copy.
        let _ = file.as_file().set_permissions(old.permissions());
    }
    file.as_file().sync_all()?;
    file.persist(&path).map_err(|error| error.error)?;
    // This makes the rename outlast a power cut, where folders can be opened at all.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// `path`, or if that is taken, the same with a number before its extension.
pub(crate) fn unused_name(path: &Path) -> PathBuf {
    let [stem, extension] = [path.file_stem(), path.extension()].map(|part| part.unwrap_or_default().to_string_lossy());
    let numbered = (2u64..).map(|number| path.with_file_name(format!("{stem}-{number}.{extension}")));
    std::iter::once(path.to_owned()).chain(numbered).find(|path| !path.exists()).unwrap_or_default()
}

/// `path`, with `extension` added unless it ends in it already. An extension may have two parts, as `mc.gz` has.
pub(crate) fn with_extension(path: PathBuf, extension: &str) -> PathBuf {
    match path.to_string_lossy().to_lowercase().ends_with(&format!(".{extension}")) {
        true => path,
        false => path.with_added_extension(extension),
    }
}

/// The last part of `path`, to show.
pub(crate) fn short_name(path: &Path) -> String {
    crate::words::one_line(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

/// A file's name for a design's, such as `gun-and-eater`. It has nothing that any platform would act on.
pub(crate) fn file_stem(name: &str) -> String {
    let name: String = name.to_lowercase().replace('\'', "").chars().take(50).collect();
    let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "untitled".to_owned() } else { words.join("-") }
}

/// What a file looked like from outside, to notice when another program has changed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fingerprint(u64, Option<std::time::SystemTime>);

impl Fingerprint {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().map(|metadata| Self(metadata.len(), metadata.modified().ok()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_leaves_nothing_else_behind() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ron");
        replace(&path, b"old").unwrap();
        replace(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_read_only_file_stays_as_it_is() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ron");
        replace(&path, b"old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(plainly(&replace(&path, b"new").unwrap_err()).contains("read-only"));
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let (target, link) = (folder.path().join("target"), folder.path().join("link"));
        replace(&target, b"old").unwrap();
        std::os::unix::fs::symlink(&target, &link).unwrap();
        replace(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&target).unwrap(), b"new");
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_full_disk_is_named() {
        assert!(plainly(&replace(Path::new("/dev/full"), b"cells").unwrap_err()).contains("disk is full"));
    }
}
