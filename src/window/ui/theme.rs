//! One palette, one typeface, one style.

use std::sync::Arc;

use bevy::color::Color;
use bevy_egui::egui::epaint::text::VariationCoords;
use bevy_egui::egui::style::ScrollStyle;
use bevy_egui::egui::{
    self, Color32, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Stroke,
    SurrenderFocusOn, TextStyle, vec2,
};

use crate::art::palette::{self, Colour};

pub const NIGHT: Color32 = of_palette(palette::NIGHT);
pub const PANEL: Color32 = Color32::from_rgb(0x15, 0x1a, 0x26);
pub const CARD: Color32 = Color32::from_rgb(0x20, 0x27, 0x38);
pub const RAISED: Color32 = Color32::from_rgb(0x2d, 0x36, 0x4d);

/// The frames of the two boards.
pub const KERB: Color32 = Color32::from_rgb(0x1f, 0x26, 0x3b);
pub const MARS_RIM: Color32 = Color32::from_rgb(0x44, 0x29, 0x2c);

pub const TEXT: Color32 = of_palette(palette::TEXT);
pub const MUTED: Color32 = of_palette(palette::MUTED);
pub const ACCENT: Color32 = Color32::from_rgb(0xff, 0xc8, 0x57);
pub const POLICE: Color32 = of_palette(palette::POLICE);
pub const DANGER: Color32 = of_palette(palette::ROBBERS);
pub const GREEDY: Color32 = Color32::from_rgb(0xbb, 0x9c, 0xff);
pub const GOOD: Color32 = Color32::from_rgb(0x5f, 0xdb, 0xa0);
pub const SENSOR: Color32 = Color32::from_rgb(0x5f, 0xf0, 0xff);

/// The opacity of a control that cannot be used.
const DISABLED: f32 = 0.62;

egui_phosphor::subset! {
    /// Only the icons that are named here are in the program, which keeps the page small.
    mod phosphor {
        use fill::{
            ARROW_CLOCKWISE, ARROW_COUNTER_CLOCKWISE, ARROW_U_UP_LEFT, CARET_DOWN, CARET_LEFT,
            CARET_RIGHT, CHECK_CIRCLE, CLIPBOARD, CORNERS_OUT, CROSSHAIR, DIAMOND, DICE_FIVE,
            ERASER, EXPORT, EYE, FAST_FORWARD, FLAG, FLASK, FLOPPY_DISK, FOLDER_OPEN,
            GAME_CONTROLLER, GEAR, HAND_GRABBING, MAGNIFYING_GLASS_MINUS,
            MAGNIFYING_GLASS_PLUS, PAUSE, PENCIL_SIMPLE, PLANET, PLAY, PLUS, QUESTION,
            ROBOT, SHARE_FAT, SIREN, SKETCH_LOGO, SKIP_FORWARD, SQUARES_FOUR, STAR, SWAP,
            TERMINAL_WINDOW, TRASH, USER, WARNING,
        };
        use bold::{LIST};
    }
}
pub use self::phosphor::fill as icon;

/// The only icon that is not filled, since its filled form looks like a page.
pub const MENU_ICON: &str = phosphor::bold::LIST;

pub const fn of_palette([red, green, blue]: Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn to_bevy(colour: Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}

pub fn plain(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// A family of its own, since Inter has other glyphs at the icons' code points.
pub fn icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

pub fn apply(ctx: &egui::Context) {
    ctx.set_fonts(fonts());
    ctx.set_theme(egui::Theme::Dark);
    // The interface size is a saved setting, and Ctrl with + or - would work against it.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    // A number is finished as soon as something else is pressed, so that a button acts on it.
    ctx.options_mut(|options| options.input_options.surrender_focus_on = SurrenderFocusOn::Presses);
    // However long a button is held, letting go of it is a click, as in any other program.
    ctx.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
    ctx.all_styles_mut(|style| {
        style.text_styles = [
            (TextStyle::Small, plain(12.0)),
            (TextStyle::Body, plain(13.5)),
            (TextStyle::Button, plain(13.5)),
            (TextStyle::Heading, bold(20.0)),
            (TextStyle::Monospace, plain(13.0)),
        ]
        .into();
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.3;
        style.spacing.item_spacing = vec2(6.0, 6.0);
        style.spacing.button_padding = vec2(10.0, 6.0);
        style.spacing.interact_size.y = 18.0;
        style.spacing.tooltip_width = 320.0;
        style.spacing.icon_width = 17.0;
        style.spacing.scroll = ScrollStyle {
            foreground_color: true,
            dormant_handle_opacity: 0.3,
            active_handle_opacity: 0.4,
            ..ScrollStyle::thin()
        };
        paint(&mut style.visuals);
    });
}

fn fonts() -> FontDefinitions {
    let inter = |weight: f32| {
        let tweak = FontTweak {
            coords: VariationCoords::new([(b"wght", weight)]),
            ..FontTweak::default()
        };
        FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak)
    };
    let mut fonts = FontDefinitions::empty();
    for (name, font, data) in [
        ("plain", plain(1.0), inter(440.0)),
        ("bold", bold(1.0), inter(680.0)),
        ("icons", icons(1.0), FontData::from_static(&icon::FONT)),
        (
            "menu",
            icons(1.0),
            FontData::from_static(&phosphor::bold::FONT),
        ),
        // Egui needs this family to exist, though nothing here is set in it.
        ("code", FontId::monospace(1.0), inter(440.0)),
    ] {
        fonts.font_data.insert(name.into(), Arc::new(data));
        // A family tries its fonts in order, and falls back on the plain one.
        let family = fonts
            .families
            .entry(font.family)
            .or_insert(vec!["plain".into()]);
        family.insert(0, name.into());
    }
    fonts
}

fn paint(visuals: &mut egui::Visuals) {
    // Hinting a variable font at each new size takes milliseconds, which shows as a hitch.
    visuals.text_options.font_hinting = false;
    visuals.disabled_alpha = DISABLED;
    visuals.window_fill = PANEL;
    visuals.window_stroke = Stroke::new(1.0, RAISED);
    visuals.window_corner_radius = 12.into();
    visuals.menu_corner_radius = 8.into();
    visuals.extreme_bg_color = NIGHT;
    visuals.weak_text_color = Some(MUTED);
    visuals.selection.bg_fill = Color32::from_rgb(0x4a, 0x3e, 0x22);
    visuals.selection.stroke = Stroke::new(1.5, ACCENT);
    // A blinking cursor would keep the window from ever resting.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, CARD, Stroke::new(1.0, RAISED)),
        (
            &mut widgets.inactive,
            RAISED,
            Stroke::new(1.5, Color32::TRANSPARENT),
        ),
        (&mut widgets.hovered, RAISED, Stroke::new(1.5, MUTED)),
        (&mut widgets.open, RAISED, Stroke::new(1.5, MUTED)),
        (&mut widgets.active, RAISED, Stroke::new(1.5, TEXT)),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = outline;
        widget.fg_stroke = Stroke::new(1.5, TEXT);
        widget.corner_radius = 6.into();
        widget.expansion = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use bevy::color::Luminance;

    use super::*;

    fn assert_legible(text: Color32, surface: Color32) {
        let ratio = (to_bevy(text).luminance() + 0.05) / (to_bevy(surface).luminance() + 0.05);
        assert!(ratio >= 4.5, "{text:?} on {surface:?} is {ratio}");
    }

    #[test]
    fn a_disabled_button_can_still_be_read() {
        let fill = PANEL.lerp_to_gamma(RAISED, DISABLED);
        assert_legible(fill.lerp_to_gamma(TEXT, DISABLED), fill);
    }

    #[test]
    fn every_text_colour_has_enough_contrast_on_every_surface() {
        for text in [TEXT, MUTED, ACCENT, POLICE, DANGER, GREEDY, GOOD, SENSOR] {
            for surface in [NIGHT, PANEL, CARD, RAISED] {
                assert_legible(text, surface);
            }
        }
    }
}
