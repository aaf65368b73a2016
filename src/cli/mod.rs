//! The `segue` command: its arguments, and what each subcommand does with them.

mod arguments;
mod bench;
mod command;
mod functions;
mod modules;
mod new;
mod output;
mod pack;
mod play;
mod reference;
mod render;
mod when;

pub use command::run;
