//! Why a run can stop short.

use crate::life::{PatternError, TooLarge};
use crate::task::Cancelled;

/// Why a run stopped short. The simulation keeps its last whole generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// [`Progress::cancel`] was called.
    #[error("cancelled")]
    Cancelled,
    /// The run would pass a limit.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// The pattern does not fit the memory cap.
    #[error("too large: the pattern does not fit the engine's memory limit of {} MB, which Settings or --memory can raise", bytes >> 20)]
    Memory {
        /// The cap.
        bytes: usize,
    },
    /// The system refused memory, though the cap allowed it.
    #[error("the system has no more memory to give")]
    SystemMemory,
    /// HashLife was forced on a torus or box.
    #[error("HashLife cannot run a torus or box; use the tile engine or the automatic choice")]
    BoundedHashLife,
    /// The pattern has live cells outside its torus or box.
    #[error("some live cells lie outside the rule's grid")]
    OutsideGrid,
}

impl From<Cancelled> for RunError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<PatternError> for RunError {
    fn from(error: PatternError) -> Self {
        match error {
            PatternError::Cancelled => Self::Cancelled,
            PatternError::TooLarge(limit) => Self::TooLarge(limit),
        }
    }
}
