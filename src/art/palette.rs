//! The colours that the window and the pictures share.

/// Red, green and blue.
pub type Colour = [u8; 3];

pub const NIGHT: Colour = [0x0d, 0x10, 0x18];
pub const TEXT: Colour = [0xe9, 0xed, 0xf5];
pub const MUTED: Colour = [0xa0, 0xab, 0xc2];
pub const POLICE: Colour = [0x6c, 0xb0, 0xff];
pub const ROBBERS: Colour = [0xff, 0x85, 0x85];

/// A street whose jewel would have an even value, and an odd one.
pub const PAVING: [Colour; 2] = [[0x36, 0x40, 0x60], [0x2b, 0x33, 0x4e]];
pub const ROOF: Colour = [12, 15, 28];
/// An even jewel and an odd one, where cells are too small for their art.
pub const JEWELS: [Colour; 2] = [[190, 150, 66], [46, 128, 124]];
/// The value that is written on a jewel.
pub const JEWEL_INK: Colour = [0x1c, 0x16, 0x10];
/// Ground that the radar has read.
pub const READ_GROUND: Colour = [0xf0, 0xcd, 0xa4];
/// A cell that the generator is at work on.
pub const LIT_GROUND: Colour = [0x5e, 0xe6, 0xf5];
/// Open ground that the generator has not joined up yet.
pub const SEALED_GROUND: Colour = [0xa8, 0x86, 0xf0];
pub const FOG: Colour = [0x2c, 0x20, 0x40];
pub const TRACK: Colour = [240, 206, 184];

/// With an alpha, as a texture wants it.
pub const fn opaque([red, green, blue]: Colour) -> [u8; 4] {
    [red, green, blue, 255]
}

/// The colour of a radar's number. It only helps the eye to group them.
pub const fn count_ink(traps: u8) -> Colour {
    match traps {
        1 => [0x1d, 0x4e, 0xa8],
        2 => [0x14, 0x66, 0x38],
        3 => [0xb0, 0x20, 0x20],
        _ => [0x4a, 0x1d, 0x78],
    }
}
