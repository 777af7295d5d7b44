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
/// A cheap jewel, a middling one and a dear one, where cells are too small for their art.
pub const JEWELS: [Colour; 3] = [[58, 128, 116], [136, 80, 128], [166, 134, 64]];

pub const FOG: Colour = [0x22, 0x17, 0x20];
pub const TRACK: Colour = [240, 206, 184];

/// With an alpha, as a texture wants it.
pub const fn opaque([red, green, blue]: Colour) -> [u8; 4] {
    [red, green, blue, 255]
}
