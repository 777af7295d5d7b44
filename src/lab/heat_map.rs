//! Counts of what happened on each part of a board.

use crate::grid::{Grid, Position, Size};

/// A larger board is summed into square blocks of cells, so that its counts take little memory.
#[derive(Clone, Debug)]
pub struct HeatMap {
    pub blocks: Grid<u64>,
    /// The side of a block, in cells.
    pub block_side: u16,
}

impl HeatMap {
    /// The most blocks on a side.
    const FINEST: usize = 48;
    /// The most blocks in all the variants of an experiment together, for one kind of place.
    const MOST_BLOCKS: usize = 50 * Self::FINEST * Self::FINEST;

    /// The more variants there are, the coarser each one's map is.
    pub fn new(board: Size, variants: usize) -> Self {
        let blocks_a_side = (Self::MOST_BLOCKS / variants)
            .isqrt()
            .clamp(1, Self::FINEST);
        let block_side = board.longer_side().div_ceil(blocks_a_side as u16);
        Self {
            blocks: Grid::filled(board.in_blocks_of(block_side), 0),
            block_side,
        }
    }

    pub fn add(&mut self, at: Position) {
        self.blocks[Position::new(at.row / self.block_side, at.col / self.block_side)] += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_does_not_grow_with_the_variants_and_no_count_is_lost() {
        let board = Size::new(512, 509).unwrap();
        for variants in [1, 50, 361, 1000] {
            let mut map = HeatMap::new(board, variants);
            board.cells().for_each(|at| map.add(at));
            assert_eq!(map.blocks.values().iter().sum::<u64>(), 512 * 509);
            assert!(variants * map.blocks.values().len() <= 115_200);
        }
        assert_eq!(HeatMap::new(Size::new(10, 10).unwrap(), 1000).block_side, 1);
    }
}
