//! The `gridloot` program.

fn main() -> std::process::ExitCode {
    gridloot::run(std::env::args_os())
}
