//! A starting board that can be played and saved, but not looked at.

use std::sync::Arc;

use super::Recorded;
use crate::setup::SetupError;

/// Only `record` can open this, so the window holds the true map of Mars without seeing it.
pub struct HiddenBoard<G: Recorded>(pub(super) Arc<G::Board>);

impl<G: Recorded> HiddenBoard<G> {
    /// The board that a setup gives.
    pub async fn generate(setup: &G::Setup) -> Result<Self, SetupError> {
        Ok(Self(G::generate_board(setup).await?))
    }

    /// The moment before the first move.
    pub fn opening(&self, setup: &G::Setup) -> G::State {
        G::opening(setup, &self.0)
    }
}

impl<G: Recorded> Clone for HiddenBoard<G> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
