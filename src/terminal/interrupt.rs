//! Ctrl+C, for work that should stop in good order.

use std::ffi::c_int;

use signal_hook::consts::{SIGINT, SIGTERM};

use super::notice;
use crate::lab::Cancel;

/// Gives a flag that any of these signals sets, in place of ending the program.
pub fn cancelled_by(signals: &[c_int]) -> Cancel {
    let cancel = Cancel::default();
    for &signal in signals {
        if let Err(error) = signal_hook::flag::register(signal, cancel.flag()) {
            notice(format_args!(
                "Ctrl+C will not report what was finished: {error}"
            ));
        }
    }
    cancel
}

/// All the signals that ask the program to stop.
#[cfg(unix)]
pub fn stopping_signals() -> Vec<c_int> {
    use signal_hook::consts::{SIGHUP, SIGQUIT};

    let mut signals = vec![SIGINT, SIGTERM, SIGQUIT];
    if !is_hang_up_ignored() {
        signals.push(SIGHUP);
    }
    signals
}

#[cfg(not(unix))]
pub fn stopping_signals() -> Vec<c_int> {
    vec![SIGINT, SIGTERM]
}

/// Whether the program was started as `nohup` starts one. A handler would undo that.
///
/// Safe Rust cannot ask the system. But a child inherits an ignored signal, so a shell that hangs up
/// on itself lives only in that case.
#[cfg(unix)]
fn is_hang_up_ignored() -> bool {
    let mut shell = std::process::Command::new("/bin/sh");
    let status = shell.args(["-c", "kill -HUP $$"]).status();
    status.is_ok_and(|status| status.success())
}
