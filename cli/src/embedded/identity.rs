//! Notices when the data file is no longer the one that was opened. SQLite does not: it would go
//! on acknowledging moves that nobody can read again.

use std::fmt;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// The first bytes of an SQLite file, as <https://sqlite.org/fileformat.html> lays them out.
type Header = [u8; 64];
const JOURNAL_MODE: usize = 18;
const CHANGE_COUNTER: usize = 24;
const USER_VERSION: usize = 60;

/// Whether the file with this header was closed whole, and so has no side files of its own.
pub(super) fn is_at_rest(header: &[u8]) -> bool {
    header.get(JOURNAL_MODE) == Some(&1)
}

/// Whether one write made the whole file, as `VACUUM INTO` does. A data file has had several.
pub(super) fn is_written_once(header: &[u8]) -> bool {
    header.get(CHANGE_COUNTER..).is_some_and(|rest| rest.starts_with(&1_u32.to_be_bytes()))
}

/// Where SQLite keeps the latest moves, and its index of them.
pub(super) fn side_files(path: &Path) -> io::Result<[PathBuf; 2]> {
    let path = fs::canonicalize(path)?;
    Ok(["-wal", "-shm"].map(|suffix| {
        let mut name = path.clone().into_os_string();
        name.push(suffix);
        name.into()
    }))
}

/// What has been done to an open data file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    Deleted,
    /// Its name now leads to another file.
    Replaced,
    /// Another file was copied into it.
    Overwritten,
    SideFileDeleted,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self {
            Self::Deleted => "it was deleted or moved",
            Self::Replaced | Self::Overwritten => "it was replaced",
            Self::SideFileDeleted => "its -wal file was deleted or replaced",
        };
        write!(f, "{what} while the server ran, and the server must be restarted")
    }
}

/// The data file as it was when it was opened.
#[derive(Debug)]
pub(super) struct Identity {
    path: PathBuf,
    side_files: [PathBuf; 2],
    /// Kept open, since closing any handle to a file drops all of this process's locks on it.
    handle: File,
    inode: Option<Inode>,
    side_inode: Option<Inode>,
    header: Header,
}

impl Identity {
    pub(super) fn of(path: &Path) -> io::Result<Self> {
        let (handle, side_files) = (File::open(path)?, side_files(path)?);
        Ok(Self {
            path: path.to_owned(),
            inode: inode(path),
            side_inode: inode(&side_files[0]),
            header: read_header(&handle)?,
            side_files,
            handle,
        })
    }

    pub(super) fn change(&self) -> Option<Change> {
        let is_same = |header: Header| {
            !is_at_rest(&header) && header[USER_VERSION..] == self.header[USER_VERSION..]
        };
        if !read_header(&self.handle).is_ok_and(is_same) {
            return Some(Change::Overwritten);
        }
        match inode(&self.path) {
            None => Some(Change::Deleted),
            other if other != self.inode => Some(Change::Replaced),
            _ => (!self.has_own_side_files()).then_some(Change::SideFileDeleted),
        }
    }

    /// They would be taken for part of the next file of that name.
    pub(super) fn remove_side_files(&self) {
        if self.has_own_side_files() {
            self.side_files.iter().for_each(|file| drop(fs::remove_file(file)));
        }
    }

    fn has_own_side_files(&self) -> bool {
        inode(&self.side_files[0]) == self.side_inode
    }
}

/// A device, and a file's number on it.
type Inode = (u64, u64);

#[cfg(unix)]
fn inode(path: &Path) -> Option<Inode> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).ok().map(|file| (file.dev(), file.ino()))
}

/// Windows lets nobody delete or rename an open database.
#[cfg(not(unix))]
fn inode(_: &Path) -> Option<Inode> {
    Some((0, 0))
}

fn read_header(file: &File) -> io::Result<Header> {
    let mut header = [0; size_of::<Header>()];
    #[cfg(unix)]
    std::os::unix::fs::FileExt::read_exact_at(file, &mut header, 0)?;
    #[cfg(windows)]
    std::os::windows::fs::FileExt::seek_read(file, &mut header, 0)?;
    Ok(header)
}
