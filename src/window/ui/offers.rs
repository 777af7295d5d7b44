//! What plugins put into the top bar, the menu and the banner.
//!
//! It is emptied in each frame, and filled again in `UpdateSet::Amend`. So a plugin offers a thing
//! for as long as it applies, and never has to take it away.

use bevy::prelude::*;

use super::banner::Banner;
use crate::window::app::UpdateSet;
use crate::window::ui::widgets::Action;

pub fn plugin(app: &mut App) {
    app.init_resource::<Offers>();
    app.add_systems(Update, clear_offers.in_set(UpdateSet::Prepare));
}

#[derive(Resource, Default)]
pub struct Offers {
    pub top_bar: Vec<Action>,
    pub menu: Vec<Action>,
    pub banners: Vec<Banner>,
    /// Whether room is wanted for a strip of steps, such as the systems of a move.
    pub wants_strip: bool,
}

impl Offers {
    /// There is room for only one banner, so the most pressing is shown.
    pub fn banner(&self) -> Option<&Banner> {
        self.banners.iter().max_by_key(|banner| banner.urgency)
    }
}

/// Empties the offers.
fn clear_offers(mut offers: ResMut<Offers>) {
    *offers = default();
}
