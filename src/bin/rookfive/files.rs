//! Opening inputs, and writing files whole or not at all.

use crate::output;
use anyhow::{Context, Result, bail, ensure};
use rookfive::Folder;
use same_file::Handle;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// A file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    Ok(if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// How an input is named in messages.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// Whether an input, which may be standard input, is the file at `other`.
pub fn is_same(input: &Path, other: &Path) -> bool {
    // Opening a pipe to compare it could wait for ever.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input = if input == "-" { Handle::stdin().ok() } else { handle(input) };
    input.is_some() && input == handle(other)
}

/// Whether two names would be one file, though it may not exist yet.
pub fn will_be_same(a: &Path, b: &Path) -> bool {
    let place = |path: &Path| {
        let path = std::path::absolute(
            fs::read_link(path).map_or(path.into(), |target| path.with_file_name(target)),
        )
        .ok()?;
        Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?))
    };
    is_same(a, b) || place(a).is_some() && place(a) == place(b)
}

/// The files that a command's inputs stand for.
pub struct Inputs {
    pub paths: Vec<PathBuf>,
    /// How many subfolders could not be listed.
    pub failed: usize,
}

impl Inputs {
    /// Replaces each folder by the files that a game's `files_in` finds there, and names what it does not read.
    pub fn find(named: &[PathBuf], files_in: fn(&Path) -> io::Result<Folder>) -> Result<Self> {
        let mut inputs = Self { paths: Vec::new(), failed: 0 };
        for path in named {
            let folder = files_in(path)?;
            folder.warning().into_iter().for_each(output::warn);
            for error in &folder.errors {
                output::remark(output::BAD, "error", &error.to_string());
            }
            inputs.failed += folder.errors.len();
            inputs.paths.extend(folder.files);
        }
        Ok(inputs)
    }
}

/// Opens a file for adding to its end, making it if need be.
pub fn append(path: &Path) -> Result<File> {
    let file = File::options().create(true).append(true).open(path);
    file.with_context(|| format!("cannot write {}", path.display()))
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>, replace: bool) -> Result<()> {
    write_with(path, replace, |file| Ok(file.write_all(bytes.as_ref())?))
}

pub fn write_with(
    path: &Path,
    replace: bool,
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    put(path, replace, &mut None, fill)
}

/// Opens and locks a file, if there is one. The lock lasts as long as the handle, however the process ends.
pub fn lock(path: &Path) -> Result<Option<File>> {
    const TAKEN: &str = "another run is writing to it; let that one end, or choose another name";
    if !path.is_file() {
        return Ok(None);
    }
    let file = File::options().read(true).write(true).open(path)?;
    // A file system without locks is no reason to refuse the work.
    ensure!(!matches!(file.try_lock(), Err(TryLockError::WouldBlock)), TAKEN);
    // The other run may have replaced the file just then.
    ensure!(Handle::from_file(file.try_clone()?)? == Handle::from_path(path)?, TAKEN);
    Ok(Some(file))
}

/// Refuses a file that could not be written, before any work is done for it.
pub fn check_writable(path: &Path, replace: bool) -> Result<()> {
    lock(path)?;
    temporary_beside(path, replace).map(drop)
}

/// The file that a path stands for, and a new one in its folder.
fn temporary_beside(path: &Path, replace: bool) -> Result<(PathBuf, NamedTempFile)> {
    ensure!(
        replace || fs::symlink_metadata(path).is_err(),
        "the file exists; choose another name, or pass --force"
    );
    // A link is followed, so that it is the file that changes.
    let path = fs::canonicalize(path).unwrap_or(path.into());
    ensure!(path.is_file() || !path.exists(), "it is not an ordinary file");
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    Ok((path, file))
}

/// Writes a file through a temporary one beside it, so that no half of it is ever seen. `held` is the caller's
/// lock on the old file, and becomes the lock on the new one. Without it, a file that another run has locked is refused.
pub fn put(
    path: &Path,
    replace: bool,
    held: &mut Option<File>,
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let attempt = || -> Result<()> {
        // The lock is let go at once, since on Windows it would keep `fill` from reading the old file.
        if held.is_none() {
            lock(path)?;
        }
        let (path, mut file) = temporary_beside(path, replace)?;
        if let Ok(existing) = fs::metadata(&path) {
            file.as_file().set_permissions(existing.permissions())?;
        }
        let mut buffered = BufWriter::new(file.as_file_mut());
        fill(&mut buffered)?;
        buffered.flush()?;
        drop(buffered);
        file.as_file().sync_data()?;
        let _ = file.as_file().try_lock();
        // Windows renames nothing over a file that is open. Elsewhere the lock lasts without a gap.
        if cfg!(windows) {
            *held = None;
        }
        let placed = if replace { file.persist(path) } else { file.persist_noclobber(path) };
        *held = Some(placed.map_err(|error| error.error)?);
        Ok(())
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

/// The first of `STEM-1.EXTENSION`, `STEM-2.EXTENSION` and so on that is free.
pub fn unused_name(stem: &str, extension: &str) -> Result<PathBuf> {
    match (1..100_000)
        .map(|number| PathBuf::from(format!("{stem}-{number}.{extension}")))
        .find(|path| fs::symlink_metadata(path).is_err())
    {
        Some(path) => Ok(path),
        None => bail!("every name like {stem}-1.{extension} is taken; name a file with --save"),
    }
}

/// The whole text of a file, or of standard input for `-`, with `\n` at the end of each line.
pub fn read_text(path: &Path) -> Result<String> {
    const MOST_BYTES: usize = 64 << 20;
    let mut bytes = Vec::new();
    open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MOST_BYTES, "the input is over the limit of {} MB", MOST_BYTES >> 20);
    Ok(rookfive::Encoding::text_of(&bytes).replace("\r\n", "\n").replace('\r', "\n"))
}
