//! The chase over loot of your own: `cargo run --example stuffed_animals`.

use gridloot::Seed;
use gridloot::chase::{Chase, ChaseSettings, Dollars, Loot, OfficerView, PoliceAi, RobberAi};
use gridloot::grid::Position;

#[derive(Clone)]
pub struct StuffedAnimal {
    pub kind: &'static str,
    shelf: Position,
    price: Dollars,
}

impl Loot for StuffedAnimal {
    fn scattered_at(shelf: Position) -> Self {
        let kind = ["bear", "rabbit", "octopus"][usize::from(shelf.col) % 3];
        Self {
            kind,
            shelf,
            price: Dollars(0),
        }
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
    while let Some(figure) = chase.to_move()
        && let Some(direction) = chase.choose(&mut PoliceAi::Random, &mut RobberAi::Random)
    {
        chase.step(direction)?;
        if chase.turn() == 1 {
            println!("{figure} goes {direction}.");
        }
    }

    let outcome = chase.outcome().ok_or("the raid is not over")?;
    println!(
        "The toy-shop raid ends as {outcome}, with a haul of {}.",
        chase.haul()
    );
    for robber in chase.robbers() {
        let Some(at) = robber.at else { continue };
        let animals: Vec<_> = robber.bag.iter().map(|animal| animal.kind).collect();
        println!(
            "Robber {} at {at} has {}: {}",
            robber.id.0,
            robber.worth,
            animals.join(", ")
        );
    }
    for OfficerView {
        id,
        at,
        caught,
        confiscated,
        ..
    } in chase.officers()
    {
        println!(
            "Officer {} at {at} caught {caught}, and confiscated {confiscated}.",
            id.0
        );
    }
    let bears = chase
        .street()
        .filter(|(_, animal)| animal.kind == "bear")
        .count();
    println!("{bears} bears are left on the shelves.");
    Ok(())
}
