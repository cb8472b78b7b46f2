//! Where a result goes.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::text_file::{self, cannot_write};

pub(super) enum Output {
    Stdout,
    Stderr,
    File { file: File, path: PathBuf },
}

impl Output {
    /// `-` is standard output. A file keeps what it holds until [`Output::write`], so a run that
    /// is interrupted loses nothing. One that holds something other than `kind` is refused.
    pub(super) fn open(path: &Path, kind: &str, is_own: fn(&str) -> bool) -> Result<Self> {
        if path == "-" {
            return Ok(Self::Stdout);
        }
        text_file::check_output(path, kind, is_own)?;
        let file = File::options().write(true).create(true).truncate(false).open(path);
        Ok(Self::File { file: file.with_context(|| cannot_write(path))?, path: path.to_owned() })
    }

    pub(super) fn is_same(&self, other: &Self) -> bool {
        match other {
            Self::File { path, .. } => self.is_at(path),
            _ => self.is_stdout() && other.is_stdout(),
        }
    }

    pub(super) fn is_at(&self, other: &Path) -> bool {
        let Self::File { path, .. } = self else { return false };
        matches!((path.canonicalize(), other.canonicalize()), (Ok(a), Ok(b)) if a == b)
    }

    pub(super) fn is_stdout(&self) -> bool {
        matches!(self, Self::Stdout)
    }

    pub(super) fn write(
        self,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let (written, path) = match self {
            Self::Stdout => (buffered(io::stdout(), content), "the output".into()),
            Self::Stderr => (buffered(io::stderr(), content), "the summary".into()),
            Self::File { file, path } => {
                (empty(&file).and_then(|()| buffered(file, content)), path)
            }
        };
        match written {
            // The reader, such as `head`, has all that it wants.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            written => written.with_context(|| cannot_write(&path)),
        }
    }
}

/// Pipes and devices have no length to set.
fn empty(file: &File) -> io::Result<()> {
    if file.metadata()?.is_file() { file.set_len(0) } else { Ok(()) }
}

fn buffered(
    sink: impl Write,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::new(sink);
    content(&mut out)?;
    out.flush()
}
