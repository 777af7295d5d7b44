//! Letters as outlines, so that a picture looks the same wherever it is opened.

use skrifa::instance::Size;
use skrifa::outline::pen::SvgPen;
use skrifa::{FontRef, MetadataProvider};

/// The font size that the outlines are made for.
pub const EM: f32 = 100.0;

pub struct Letter {
    /// SVG path data, with y going up from the baseline.
    pub outline: String,
    pub width: f32,
}

impl Letter {
    /// `None` for a character that the typeface lacks.
    pub fn of(character: char) -> Option<Self> {
        let font = FontRef::new(damascene_fonts_inter::INTER_VARIABLE).ok()?;
        let weight = font.axes().location([("wght", 600.0)]);
        let glyph = font.charmap().map(character)?;
        let size = Size::new(EM);
        let mut pen = SvgPen::with_precision(1);
        font.outline_glyphs()
            .get(glyph)?
            .draw((size, &weight), &mut pen)
            .ok()?;
        Some(Self {
            outline: pen.to_string(),
            width: font.glyph_metrics(size, &weight).advance_width(glyph)?,
        })
    }
}
