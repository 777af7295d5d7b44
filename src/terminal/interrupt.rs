//! Ctrl+C, for work that should stop in good order.

use std::ffi::c_int;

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
