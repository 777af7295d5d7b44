//! `Play gridloot.exe`, which opens the window with no console beside it.
//!
//! On Windows a program is made either for a console or for the desktop. `gridloot.exe` is the
//! first kind, since it has text commands, so this small one of the second kind starts it.

#![windows_subsystem = "windows"]

use std::process::Command;
use std::{env, io};

fn main() -> io::Result<()> {
    let mut game = Command::new(env::current_exe()?.with_file_name("gridloot.exe"));
    game.args(env::args_os().skip(1));
    // With no console to print an error in, the game shows it in a box.
    game.env("GRIDLOOT_STARTED_FROM_ICON", "1");
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut game, CREATE_NO_WINDOW);
    }
    game.spawn().map(drop)
}
