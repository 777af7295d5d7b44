//! A progress bar on standard error, for work that may take a while.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar that counts up to `total` of these `things`, and is wiped away when it is dropped. It is
/// drawn only on a terminal.
pub fn progress_bar(total: u64, things: &str, is_shown: bool) -> ProgressBar {
    if !is_shown {
        return ProgressBar::hidden();
    }
    let bar = ProgressBar::new(total).with_finish(ProgressFinish::AndClear);
    let template = "{elapsed} {wide_bar} {human_pos} of {human_len} {prefix}, {eta} left";
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style);
    }
    bar.set_prefix(things.to_owned());
    // The clock shows that work goes on, even before the first of them is done.
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
