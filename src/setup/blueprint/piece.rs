//! What a cell of a blueprint can hold.

use crate::grid::Heading;
use crate::rover::Tile;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Piece {
    #[default]
    Nothing,
    Building,
    Jewel,
    Robber,
    GreedyRobber,
    Officer,
    /// Any tile of Mars but plain ground.
    Tile(Tile),
    Rover(Heading),
}

impl Piece {
    /// In the order of the editor's palette.
    pub const OF_CITY: &[Self] = &[
        Self::Building,
        Self::Jewel,
        Self::Robber,
        Self::GreedyRobber,
        Self::Officer,
    ];
    /// The rover, and then every tile but the ground, so a new tile is here without being listed.
    pub const OF_MARS: &[Self] = &{
        let mut pieces = [Self::Rover(Heading::North); Tile::ALL.len()];
        // A constant cannot use an iterator. Ground is the first tile, and the rover has its place.
        let mut nth = 1;
        while nth < pieces.len() {
            pieces[nth] = Self::Tile(Tile::ALL[nth]);
            nth += 1;
        }
        pieces
    };

    pub fn is_figure(self) -> bool {
        matches!(
            self,
            Self::Robber | Self::GreedyRobber | Self::Officer | Self::Rover(_)
        )
    }

    /// The other kind of robber, or the rover after a turn to the right.
    pub fn altered(self) -> Option<Self> {
        match self {
            Self::Robber => Some(Self::GreedyRobber),
            Self::GreedyRobber => Some(Self::Robber),
            Self::Rover(heading) => Some(Self::Rover(heading.right())),
            _ => None,
        }
    }

    /// As in a legend.
    pub fn name(self) -> &'static str {
        match self {
            Self::Nothing => "empty",
            Self::Building => "building",
            Self::Jewel => "jewel",
            Self::Robber => "robber",
            Self::GreedyRobber => "greedy",
            Self::Officer => "officer",
            Self::Tile(tile) => tile.name(),
            Self::Rover(_) => "rover",
        }
    }

    /// As in a scenario or a map.
    pub fn symbol(self) -> char {
        match self {
            Self::Nothing => '.',
            Self::Building => '#',
            Self::Jewel => 'J',
            Self::Robber => 'r',
            Self::GreedyRobber => 'g',
            Self::Officer => 'p',
            Self::Tile(tile) => tile.symbol(),
            Self::Rover(heading) => heading.arrow(),
        }
    }
}
