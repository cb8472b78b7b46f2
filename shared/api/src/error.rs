//! Every refusal: a stable code, and a reason that names the cause and the mend.

use gamemaster_game::{Reason, Refusal};
use gamemaster_store::StoreError;
use serde::Serialize;
use utoipa::ToSchema;

use crate::reasons;

/// The class of a refusal. Programs should test this, not the sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ErrorCode)]
pub(crate) enum Code {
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
    TooLarge,
    UnreadableGame,
    Internal,
    Unavailable,
}

/// A refused request.
#[derive(Clone, Debug)]
pub(crate) struct ApiError {
    pub(crate) code: Code,
    pub(crate) reason: Reason,
    /// What went wrong on our side. It goes to the log, not to the client.
    pub(crate) cause: Option<String>,
}

impl ApiError {
    pub(crate) fn new(code: Code, reason: Reason) -> Self {
        Self { code, reason, cause: None }
    }

    pub(crate) fn forbidden(reason: Reason) -> Self {
        Self::new(Code::Forbidden, reason)
    }

    pub(crate) fn not_found() -> Self {
        Self::new(Code::NotFound, reasons::not_found())
    }

    pub(crate) fn internal(cause: impl ToString) -> Self {
        Self::new(Code::Internal, reasons::internal()).because(cause)
    }

    fn because(self, cause: impl ToString) -> Self {
        Self { cause: Some(cause.to_string()), ..self }
    }
}

/// A reason with nothing more said is a fault in a parameter.
impl From<Reason> for ApiError {
    fn from(reason: Reason) -> Self {
        Self::new(Code::InvalidParameter, reason)
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::AlreadySolved
            | Refusal::AlreadyGaveUp
            | Refusal::OutOfTime
            | Refusal::GameOver => Code::GameOver,
            Refusal::NotYourTurn(_) => Code::NotYourTurn,
            Refusal::TurnAhead { .. } | Refusal::TurnTaken { .. } => Code::WrongTurn,
            Refusal::MoveLimit(_) | Refusal::MovesKept => Code::MoveLimit,
            Refusal::Unreadable(_) | Refusal::NotAllowed(_) => Code::IllegalMove,
            Refusal::BadOption(_) => Code::InvalidParameter,
            Refusal::NoSuchSeat(_) => Code::Forbidden,
        };
        Self::new(code, refusal.reason())
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        let (code, reason) = match &error {
            StoreError::NotFound => return Self::not_found(),
            StoreError::Unreadable(why) => (Code::UnreadableGame, reasons::unreadable_game(why)),
            StoreError::DataFile(why) => (Code::Unavailable, reasons::data_file_unusable(why)),
            StoreError::Unavailable(_) => (Code::Unavailable, reasons::store_unavailable()),
        };
        Self::new(code, reason).because(error)
    }
}
