//! The subcommands.

use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use super::arguments::WhichShow;
use super::bench::Bench;
use super::modules::Modules;
use super::new::New;
use super::output::print;
use super::pack::Pack;
use super::play::Play;
use super::render::Render;
use super::{modules, reference};
use crate::diagnostic::Errors;
use crate::native::terminal;
use crate::show::Options;

/// Plays real-time 3D shows that are written as text.
#[derive(Parser)]
#[command(name = "segue", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: Play,
}

#[derive(Subcommand)]
enum Command {
    /// Opens a window and watches the files (the default)
    Play(Play),
    /// Writes a still, a PNG sequence, a video, the sound or a contact sheet, with no display
    Render(Render),
    /// Puts all that a show reads in one file: by itself, with a player, or as a site
    Pack(Pack),
    /// Loads and links everything, with no GPU, and reports every error
    Check(WhichShow),
    /// Times frames
    Bench(Bench),
    /// Makes a small working show, and overwrites nothing
    New(New),
    /// Lists the modules, or describes one
    Modules(Modules),
    /// Prints the JSON Schema of shows and scenes, for editors
    Schema {
        /// Prints the reference of all keys as Markdown instead
        #[arg(long)]
        markdown: bool,
    },
    /// Prints completions for a shell
    Completions { shell: clap_complete::Shell },
}

/// Runs the `segue` command with this process's arguments: 0 is done, 1 bad input or a failed job,
/// 2 wrong usage.
pub fn run() -> ExitCode {
    crate::native::memory::keep_freed_pages();
    let arguments = Arguments::parse();
    match execute(arguments.command.unwrap_or(Command::Play(arguments.play))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(errors) => {
            terminal::report_all(&errors);
            ExitCode::FAILURE
        }
    }
}

fn execute(command: Command) -> Result<(), Errors> {
    // The modules that are listed are those that a show in the current folder would see.
    let show_here = Path::new("show.toml");
    match command {
        Command::Play(play) => Ok(play.run()?),
        Command::Render(render) => render.run(),
        Command::Pack(pack) => pack.run(),
        Command::Check(which) => {
            let show = which.load(Options::default())?;
            terminal::say(format_args!("{} has no errors", show.path.display()));
            Ok(())
        }
        Command::Bench(bench) => bench.run(),
        Command::New(new) => Ok(new.run()?),
        Command::Modules(modules) => print(modules.text(show_here)?),
        Command::Schema { markdown: true } => print(reference::keys()),
        Command::Schema { markdown: false } => print(modules::schema(show_here)?),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "segue", &mut script);
            print(script)
        }
    }
}
