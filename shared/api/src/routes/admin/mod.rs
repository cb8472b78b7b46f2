//! The administration: the only routes that scan the table, or delete what is not the caller's own.

mod change;
mod list;

pub(super) use change::{Delete, Host, Reset};
pub(super) use list::{Contests, Games};

use crate::operation::Declaration;

fn declaration(path: &'static str, name: &'static str) -> Declaration {
    Declaration::get(path, name, "Administration").for_the_administrator()
}
