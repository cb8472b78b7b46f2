//! What can go wrong with the table.

use std::error::Error;

use aws_sdk_dynamodb::error::{ProvideErrorMetadata, SdkError};

pub(crate) type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// No such game, or it has expired.
    #[error("there is no such game")]
    NotFound,
    /// The item is there but cannot be used. It is left as it is.
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    /// The table failed, was too slow or stayed contended. A write may or may not have landed.
    #[error("{0}")]
    Unavailable(String),
    /// The embedded table's file needs the host's attention. The text is fit for a player to read.
    #[error("{0}")]
    DataFile(String),
}

/// Why an item cannot be opened. The text quotes nothing from the item, which holds secrets.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("it was saved in format {0}, by a newer release")]
    NewerFormat(u64),
    #[error("it is of a game that only a newer release knows")]
    NewerGame,
    #[error("its saved {0} is damaged")]
    Damaged(String),
}

/// Keeps the cause and drops the rest: the SDK's full text can hold the reply's body.
impl<E: ProvideErrorMetadata + Error + 'static> From<SdkError<E>> for StoreError {
    fn from(error: SdkError<E>) -> Self {
        let mut root: &(dyn Error + 'static) = &error;
        while let Some(source) = root.source() {
            root = source;
        }
        // The embedded table's connector fails with an error of this very type.
        if let Some(own) = root.downcast_ref::<Self>() {
            return own.clone();
        }
        Self::Unavailable(error.code().map_or_else(|| root.to_string(), str::to_owned))
    }
}
