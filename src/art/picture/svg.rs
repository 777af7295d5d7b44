//! Shapes as an SVG.

use std::collections::BTreeMap;

use bevy::math::{IVec2, URect, UVec2};

use super::canvas::{Anchor, Canvas, Shape, Stamp};
use super::lettering::{EM, Letter};
use crate::art::Art;
use crate::art::palette::{Colour, NIGHT};

#[derive(Default)]
pub(super) struct Svg {
    /// Each piece of art and each letter is written once, under its id, and used wherever it shows.
    definitions: BTreeMap<String, String>,
    letter_widths: BTreeMap<char, f32>,
    body: String,
}

impl Canvas {
    pub fn svg(&self) -> String {
        let mut svg = Svg::default();
        let whole = URect::from_corners(UVec2::ZERO, self.extent());
        svg.add_rectangles(&[whole], NIGHT, 1.0);
        for shape in &self.shapes {
            match shape {
                Shape::Rectangles {
                    areas,
                    colour,
                    opacity,
                } => svg.add_rectangles(areas, *colour, *opacity),
                Shape::Stamp(stamp, at) => svg.add_stamp(stamp, *at),
            }
        }
        svg.document(self.extent())
    }
}

impl Svg {
    pub fn document(self, extent: UVec2) -> String {
        let [width, height] = extent.to_array();
        let definitions: String = self.definitions.into_values().collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
             <defs>\n{definitions}</defs>\n{}</svg>\n",
            self.body
        )
    }

    fn add_rectangles(&mut self, areas: &[URect], colour: Colour, opacity: f32) {
        let outline =
            |&URect { min, max }| format!("M{} {}H{}V{}H{0}z", min.x, min.y, max.x, max.y);
        let outlines: String = areas.iter().map(outline).collect();
        let colour = hex(colour);
        self.body += &format!("<path fill=\"{colour}\" opacity=\"{opacity}\" d=\"{outlines}\"/>\n");
    }

    pub fn add_stamp(&mut self, stamp: &Stamp, IVec2 { x, y }: IVec2) {
        let element = match *stamp {
            Stamp::Art { art, side, degrees } => {
                let id = format!("{art:?}");
                self.definitions
                    .entry(id.clone())
                    .or_insert_with(|| symbol(art, &id));
                let half = side as f32 / 2.0;
                format!(
                    "<use xlink:href=\"#{id}\" width=\"{side}\" height=\"{side}\" \
                     transform=\"translate({x} {y}) rotate({degrees} {half} {half})\"/>\n"
                )
            }
            Stamp::Text {
                ref text,
                size,
                anchor,
                colour,
            } => {
                let (letters, width) = self.set_in_letters(text);
                let scale = size as f32 / EM;
                let left = match anchor {
                    Anchor::Left => x as f32,
                    Anchor::Middle => x as f32 - scale * width / 2.0,
                    Anchor::Right => x as f32 - scale * width,
                };
                let colour = hex(colour);
                format!(
                    "<g fill=\"{colour}\" \
                     transform=\"translate({left:.1} {y}) scale({scale} -{scale})\">{letters}</g>\n"
                )
            }
        };
        self.body += &element;
    }

    /// The elements for a text's letters, and their width, at the size of [`EM`].
    fn set_in_letters(&mut self, text: &str) -> (String, f32) {
        let mut letters = String::new();
        let mut width = 0.0;
        for character in text.chars() {
            let id = format!("letter-{}", u32::from(character));
            letters += &format!("<use xlink:href=\"#{id}\" x=\"{width:.0}\"/>");
            width += *self.letter_widths.entry(character).or_insert_with(|| {
                let Some(Letter { outline, width }) = Letter::of(character) else {
                    return 0.0;
                };
                let path = format!("<path id=\"{id}\" d=\"{outline}\"/>\n");
                self.definitions.insert(id, path);
                width
            });
        }
        (letters, width)
    }
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Art as an SVG symbol. The ids inside it get a prefix, since two files may share one.
fn symbol(art: Art, id: &str) -> String {
    art.svg()
        .replace("id=\"", &format!("id=\"{id}-"))
        .replace("url(#", &format!("url(#{id}-"))
        .replace(
            "<svg xmlns=\"http://www.w3.org/2000/svg\"",
            &format!("<symbol id=\"{id}\""),
        )
        .replace("</svg>", "</symbol>")
}
