//! Keeps `generated/` equal to what the build wrote.

use super::file::MARK;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Files that Cargo leaves in a packaged, fetched or vendored copy, which must stay untouched.
const COPY_MARKERS: [&str; 3] = ["Cargo.toml.orig", ".cargo-ok", ".cargo-checksum.json"];

pub struct Mirror {
    folder: PathBuf,
    kept: Vec<PathBuf>,
}

impl Mirror {
    /// The mirror of the crate at this root, if that is a checkout.
    pub fn of(root: &Path) -> Option<Self> {
        let is_copy = COPY_MARKERS.iter().any(|marker| root.join(marker).exists());
        (!is_copy).then(|| Self { folder: root.join("generated"), kept: Vec::new() })
    }

    pub fn keep(&mut self, name: &str, source: &str) {
        let path = self.folder.join(name);
        if fs::read(&path).is_ok_and(|old| old == source.as_bytes()) {
            return self.kept.push(path);
        }
        let written = fs::create_dir_all(&self.folder).and_then(|()| fs::write(&path, source));
        warn(&path, written.and_then(|()| backdate(&fs::File::options().write(true).open(&path)?)));
        self.kept.push(path);
    }

    /// Removes the files that an earlier build wrote and this one did not. Any others stay.
    pub fn finish(self) {
        println!("cargo::rerun-if-changed=generated");
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let path = entry.path();
            if !self.kept.contains(&path)
                && fs::read(&path).is_ok_and(|text| text.starts_with(MARK.as_bytes()))
            {
                warn(&path, fs::remove_file(&path));
            }
        }
        // Windows cannot open a folder this way, which costs it one more run of the script.
        let _ = fs::File::open(&self.folder).and_then(|folder| backdate(&folder));
    }
}

/// Anything newer than this run would make Cargo run the script again on the next build.
fn backdate(file: &fs::File) -> io::Result<()> {
    let built = fs::metadata(env::current_exe()?)?.modified()?;
    file.set_modified(built.min(file.metadata()?.modified()?))
}

/// A failure is only a warning, since the tree may be read-only.
fn warn(path: &Path, result: io::Result<()>) {
    if let Err(error) = result {
        println!("cargo::warning=cannot update {}: {error}", path.display());
    }
}
