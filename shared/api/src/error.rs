//! Every refusal: a stable code, and a reason that names the cause and the mend.

use gamemaster_game::{Reason, Refusal};
use gamemaster_store::StoreError;
use serde::Serialize;
use utoipa::ToSchema;

use crate::reasons;

pub(crate) type Result<T, E = ApiError> = std::result::Result<T, E>;

/// The class of a refusal. Programs should test this, not the sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ErrorCode {
    InvalidParameter,
    IllegalMove,
    GameOver,
    MoveLimit,
    Forbidden,
    NotFound,
    NotFinished,
    MethodNotAllowed,
    NotYourTurn,
    WrongTurn,
    NameTaken,
    NotReady,
    TooLarge,
    UnreadableGame,
    Internal,
    Unavailable,
}

impl ErrorCode {
    pub(crate) fn name(self) -> String {
        serde_json::json!(self).as_str().expect("a code is a word").to_owned()
    }
}

/// A refused request.
#[derive(Clone, Debug)]
pub(crate) struct ApiError {
    pub(crate) code: ErrorCode,
    pub(crate) reason: Reason,
    /// What went wrong on our side. It goes to the log, not to the client.
    pub(crate) cause: Option<String>,
}

impl ApiError {
    pub(crate) fn new(code: ErrorCode, reason: Reason) -> Self {
        Self { code, reason, cause: None }
    }

    pub(crate) fn forbidden(reason: Reason) -> Self {
        Self::new(ErrorCode::Forbidden, reason)
    }

    pub(crate) fn not_found() -> Self {
        Self::new(ErrorCode::NotFound, reasons::not_found())
    }

    /// The store's `error`, with `reason` for what it did not find.
    pub(crate) fn if_absent(error: StoreError, reason: Reason) -> Self {
        match error {
            StoreError::NotFound => Self::new(ErrorCode::NotFound, reason),
            error => error.into(),
        }
    }

    pub(crate) fn internal(cause: impl ToString) -> Self {
        Self::new(ErrorCode::Internal, reasons::internal()).because(cause)
    }

    fn because(self, cause: impl ToString) -> Self {
        Self { cause: Some(cause.to_string()), ..self }
    }
}

/// A reason with nothing more said is a fault in a parameter.
impl From<Reason> for ApiError {
    fn from(reason: Reason) -> Self {
        Self::new(ErrorCode::InvalidParameter, reason)
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::AlreadySolved
            | Refusal::AlreadyGaveUp
            | Refusal::OutOfTime
            | Refusal::TooManyIllegal
            | Refusal::Stopped
            | Refusal::GameOver => ErrorCode::GameOver,
            Refusal::NotYourTurn(_) => ErrorCode::NotYourTurn,
            Refusal::TurnAhead { .. } | Refusal::TurnTaken { .. } => ErrorCode::WrongTurn,
            Refusal::MoveLimit(_) | Refusal::MovesKept => ErrorCode::MoveLimit,
            Refusal::Unreadable(_) | Refusal::NotAllowed(_) => ErrorCode::IllegalMove,
            Refusal::BadOption(_) => ErrorCode::InvalidParameter,
            Refusal::NoSuchSeat(_) => ErrorCode::Forbidden,
        };
        Self::new(code, refusal.reason())
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        let (code, reason) = match &error {
            StoreError::NotFound => return Self::not_found(),
            StoreError::Unreadable(why) => {
                (ErrorCode::UnreadableGame, reasons::unreadable_game(why))
            }
            StoreError::DataFile(why) => (ErrorCode::Unavailable, reasons::data_file_unusable(why)),
            StoreError::Unavailable(_) => (ErrorCode::Unavailable, reasons::store_unavailable()),
        };
        Self::new(code, reason).because(error)
    }
}
