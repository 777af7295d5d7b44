//! How one measure is spread. Any bar leads to a game like those that it counts.

use bevy_egui::egui::{self, Ui};
use egui_plot::{Bar, BarChart, VLine};

use super::fixed_plot::{fixed_plot, show_plot};
use crate::game::Seed;
use crate::lab::{Bin, Subject, Summary};
use crate::setup::Setup;
use crate::window::board::tag;
use crate::window::events::LoadGame;
use crate::window::lab::question::in_words;
use crate::window::theme;
use crate::window::widgets::{Gui, WithTip, button, icon, menu, plot_cursor};

pub fn show(
    gui: &mut Gui,
    ui: &mut Ui,
    setup: &Setup,
    summary: &Summary,
    measure: &mut usize,
    own_value: Option<i64>,
    height: f32,
) {
    let subject = Subject::of(setup);
    let watch = |seed| LoadGame::OfLab(Box::new(setup.on_seed(seed)));
    ui.horizontal_wrapped(|ui| {
        let names: Vec<_> = subject.measures.iter().copied().map(in_words).collect();
        menu(ui, "measure", 100.0, &names, measure)
            .with_tip("The bars count games by this. Its mean has a 95 % interval");
        let mean = summary.mean(subject.measures[*measure]);
        let margin = mean.margin().map(|margin| format!(" ± {margin:.1}"));
        let words = format!("mean {:.1}{}", mean.value, margin.unwrap_or_default());
        ui.colored_label(theme::MUTED, words);
    });
    let name = &in_words(subject.measures[*measure]);
    let values = summary.values(subject.measures[*measure]);
    let own_value = own_value.filter(|_| subject.measures[*measure] == subject.headline);
    if let Some(seed) = bars(ui, name, &values.histogram(24), own_value, height) {
        gui.trigger(watch(seed));
    }
    ui.horizontal_wrapped(|ui| {
        let extremes = values.extremes().into_iter().flatten();
        for ((value, seed), which) in extremes.zip(["Smallest", "Biggest"]) {
            let extreme = button(icon::EYE, &format!("{which} {name}"));
            let tip = format!("Watch the game with {value}");
            gui.button(ui, extreme, &tip, watch(seed));
        }
    });
}

/// Gives a game from the bar that was pressed.
fn bars(
    ui: &mut Ui,
    name: &str,
    bins: &[Bin],
    own_value: Option<i64>,
    height: f32,
) -> Option<Seed> {
    // This gives a bar's middle and its width.
    let place = |bin: &Bin| {
        let low = *bin.values.start() as f64;
        let high = *bin.values.end() as f64;
        (low.midpoint(high), high - low + 1.0)
    };
    let bars = bins.iter().map(|bin| {
        let (middle, width) = place(bin);
        Bar::new(middle, bin.count as f64)
            .width(0.9 * width)
            .fill(theme::GREEDY)
            .stroke(egui::Stroke::NONE)
    });
    let plot = show_plot(ui, fixed_plot("histogram", height), |plot| {
        plot.bar_chart(BarChart::new("", bars.collect()).allow_hover(false));
        if let Some(own) = own_value {
            plot.vline(VLine::new("", own as f64).color(theme::ACCENT).width(2.0));
        }
    });
    if let Some(own) = own_value {
        let x = plot.transform.position_from_point_x(own as f64);
        let top = egui::pos2(x, plot.response.rect.top() + 10.0);
        tag(ui.painter(), top, "You", 13.0, theme::ACCENT);
    }
    let bin_at = |x: f64| {
        bins.iter()
            .position(|bin| bin.values.contains(&(x.round() as i64)))
    };
    let by_pointer = plot.pointed_x().and_then(bin_at);

    let tallest = (0..bins.len())
        .max_by_key(|&nth| bins[nth].count)
        .unwrap_or(0);
    let by_keys =
        plot_cursor(ui, &plot.response, [bins.len(), 1], [tallest, 0]).map(|[nth, _]| nth);
    let bin = bins.get(by_keys.or(by_pointer)?)?;

    let (middle, width) = place(bin);
    let [left, right] =
        [-0.5, 0.5].map(|side| plot.transform.position_from_point_x(middle + side * width));
    let column = egui::Rect::from_x_y_ranges(left..=right, plot.response.rect.y_range());
    ui.painter()
        .rect_stroke(column, 2.0, (1.5, theme::ACCENT), egui::StrokeKind::Inside);
    let low = bin.values.start();
    let high = bin.values.end();
    let tip = format!("{name} {low} to {high}: {} games. Watch one", bin.count);
    let is_pressed = plot
        .response
        .with_tip_and(&tip, || "Tab, then the arrows and Enter".into())
        .clicked();
    bin.example.filter(|_| is_pressed)
}
