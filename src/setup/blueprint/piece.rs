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
    pub const OF_MARS: &[Self] = &[
        Self::Rover(Heading::North),
        Self::Tile(Tile::Gold),
        Self::Tile(Tile::Hill),
        Self::Tile(Tile::Trap),
        Self::Tile(Tile::Sand),
        Self::Tile(Tile::Pad),
        Self::Tile(Tile::Mast),
    ];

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
