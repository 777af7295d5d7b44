//! The chase over loot of your own: `cargo run --example stuffed_animals`.

use bevy::prelude::Component;
use gridloot::Seed;
use gridloot::chase::{Chase, ChaseSettings, Dollars, Loot, PoliceAi, RobberAi};
use gridloot::grid::Position;

#[derive(Component, Clone)]
pub struct StuffedAnimal {
    pub kind: &'static str,
    shelf: Position,
    price: Dollars,
}

impl Loot for StuffedAnimal {
    fn scattered_at(shelf: Position) -> Self {
        let kind = ["bear", "rabbit", "octopus"][usize::from(shelf.col) % 3];
        Self { kind, shelf, price: Dollars(0) }
    }

    fn origin(&self) -> Position {
        self.shelf
    }

    fn value(&self) -> Dollars {
        self.price
    }

    fn appraise(&mut self, value: Dollars) {
        self.price = value;
    }
}

pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut chase = Chase::<StuffedAnimal>::new(&ChaseSettings::default(), Seed(85))?;
    let outcome = chase.play_out(&mut PoliceAi::Random, &mut RobberAi::Random)?;
    println!("The toy-shop raid ends as {outcome}, with a haul of {}.", chase.haul());
    for robber in chase.robbers().filter(|robber| robber.active) {
        let animals: Vec<_> = robber.bag.iter().map(|animal| animal.kind).collect();
        println!("Robber {} has: {}", robber.id.0, animals.join(", "));
    }
    Ok(())
}
