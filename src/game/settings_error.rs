//! The one error of setting either game up.

use crate::grid::SizeError;

/// Settings that cannot be met. Its message says why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SettingsError(String);

impl SettingsError {
    pub(crate) fn unless(holds: bool, cause: std::fmt::Arguments<'_>) -> Result<(), Self> {
        if holds {
            Ok(())
        } else {
            Err(Self(cause.to_string()))
        }
    }
}

impl From<SizeError> for SettingsError {
    fn from(error: SizeError) -> Self {
        Self(error.to_string())
    }
}
