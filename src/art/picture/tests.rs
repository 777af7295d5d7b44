//! The three kinds of file show one picture.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::painter::Painter;
use super::{Animation, Pictured};
use crate::chase::{Chase, ChaseSettings, PoliceAi, RobberAi};
use crate::game::Seed;
use crate::rover::{Autopilot, Mars, MarsSettings, Mission, Mode};

const SIDE: u32 = 330;

/// The number of pixels in which some colour differs by more than the eye forgives.
fn unlike_pixels(one: &[u8], other: &[u8]) -> usize {
    assert_eq!(one.len(), other.len());
    let is_unlike =
        |(one, other): &(&[u8], &[u8])| one.iter().zip(*other).any(|(a, b)| a.abs_diff(*b) > 48);
    one.chunks(4).zip(other.chunks(4)).filter(is_unlike).count()
}

#[test]
fn the_painted_picture_is_what_its_svg_shows() {
    let chase: Chase = Chase::new(&ChaseSettings::default(), Seed(85)).unwrap();
    let mars = Mars::generate(&MarsSettings::default(), Seed(1)).unwrap();
    let mut mission = Mission::new(mars, Mode::Uplink);
    Autopilot::default().finish(&mut mission);
    for canvas in [
        chase.picture(SIDE),
        mission.picture(SIDE),
        mission.picture(60),
    ] {
        let painted = Painter::default().pixels_of(&canvas).unwrap();
        let options = usvg::Options::default();
        let tree = usvg::Tree::from_str(&canvas.svg(), &options, &usvg::Resolvers::default());
        let mut rendered = Pixmap::new(painted.width(), painted.height()).unwrap();
        resvg::render(
            &tree.unwrap(),
            Transform::identity(),
            &mut rendered.as_mut(),
        );
        let unlike = unlike_pixels(painted.data(), rendered.data());
        assert!(unlike < 50, "{unlike}");
    }
}

#[test]
fn the_frames_of_a_gif_add_up_to_each_picture() {
    let mut chase: Chase = Chase::new(&ChaseSettings::default(), Seed(85)).unwrap();
    let mut animation = Animation::default();
    let mut pictures = Vec::new();
    for nth in 0..8 {
        let canvas = chase.picture(SIDE);
        animation.add(&canvas, Animation::STEP).unwrap();
        pictures.push(Painter::default().pixels_of(&canvas).unwrap());
        // One frame repeats the one before it.
        if nth != 3 {
            let direction = chase.choose(&mut PoliceAi::Random, &mut RobberAi::Random);
            chase.step(direction.unwrap()).unwrap();
        }
    }

    let gif = animation.gif().unwrap();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&gif[..]).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![[0; 4]; width * usize::from(decoder.height())];
    for picture in pictures {
        let frame = decoder.read_next_frame().unwrap().unwrap();
        for (nth, &pixel) in frame.buffer.as_chunks::<4>().0.iter().enumerate() {
            let x = usize::from(frame.left) + nth % usize::from(frame.width);
            let y = usize::from(frame.top) + nth / usize::from(frame.width);
            if pixel[3] > 0 {
                screen[y * width + x] = pixel;
            }
        }
        let unlike = unlike_pixels(screen.as_flattened(), picture.data());
        assert!(unlike < 50, "{unlike}");
    }
}
