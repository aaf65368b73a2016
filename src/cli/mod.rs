//! The `segue` command: its arguments, and what each subcommand does with them.

mod bench;
mod new;
mod reference;
mod render;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};
use glam::UVec2;

use crate::diagnostic::{Diagnostic, Errors};
use crate::files::Files;
use crate::limits;
use crate::show::{self, Options, Show};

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
    /// Writes a still, a PNG sequence, a video or a contact sheet, with no display
    Render(render::Render),
    /// Loads and links everything, with no GPU, and reports every error
    Check(Which),
    /// Times frames
    Bench(bench::Bench),
    /// Makes a small working show, and overwrites nothing
    New {
        /// The folder to make it in
        dir: PathBuf,
    },
    /// Lists the modules, or describes one
    Modules {
        /// A module's name
        name: Option<String>,
        /// Prints a list of {kind, name, summary, params}
        #[arg(long)]
        json: bool,
        /// Prints the whole reference as Markdown
        #[arg(long, conflicts_with = "json")]
        markdown: bool,
    },
    /// Prints the JSON Schema of shows and scenes, for editors
    Schema {
        /// Prints the reference of all keys as Markdown instead
        #[arg(long)]
        markdown: bool,
    },
    /// Prints completions for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
struct Which {
    /// A show, a scene, a folder or a model [default: this folder's show, or else the showcase]
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    show: Option<PathBuf>,
}

#[derive(Args)]
struct Play {
    #[command(flatten)]
    which: Which,
    /// Of the window
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    size: UVec2,
    /// Fills the screen
    #[arg(long)]
    fullscreen: bool,
    /// Starts at this time, in seconds
    #[arg(long, value_name = "T", default_value = "0", value_parser = seconds)]
    at: f64,
    /// Starts paused
    #[arg(long)]
    paused: bool,
    /// Draws no hints or errors over the picture
    #[arg(long)]
    bare: bool,
    /// Fixes the render scale, from 0.1 to 2 [default: lowered as needed to hold the frame rate]
    #[arg(long, value_parser = |text: &str| number(text, 0.1, 2.0))]
    scale: Option<f64>,
}

fn size(text: &str) -> Result<UVec2, String> {
    let side = |side: &str| {
        side.trim()
            .parse()
            .ok()
            .filter(|side| (1..=limits::IMAGE_SIDE).contains(side))
    };
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    sides.ok_or_else(|| {
        format!(
            "write a width and a height from 1 to {}, such as 1280x720",
            limits::IMAGE_SIDE
        )
    })
}

fn number(text: &str, least: f64, most: f64) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| format!("write a number from {least} to {most}"))
}

fn seconds(text: &str) -> Result<f64, String> {
    number(text, 0.0, limits::SECONDS)
}

impl Which {
    fn load(&self, options: &Options) -> Result<Show, Errors> {
        let show = show::load(
            &mut Files::default(),
            &show::locate(self.show.as_deref())?,
            options,
        )?;
        show.warnings.print();
        Ok(show)
    }
}

/// A reader that has gone away, as `head` does, is no error.
fn print(text: impl AsRef<[u8]>) -> Result<(), Errors> {
    match std::io::stdout().write_all(text.as_ref()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(Diagnostic::new(format!("cannot print: {error}")).into())
        }
        _ => Ok(()),
    }
}

/// Ends the process with status 2, as any other wrong usage does.
fn misused(message: &str) -> ! {
    clap::Error::raw(
        clap::error::ErrorKind::ArgumentConflict,
        format!("{message}\n"),
    )
    .exit()
}

fn execute(command: Command) -> Result<(), Errors> {
    let here = Path::new("show.toml");
    match command {
        Command::Play(Play {
            which,
            size,
            fullscreen,
            at,
            paused,
            bare,
            scale,
        }) => {
            let (path, scale) = (
                show::locate(which.show.as_deref())?,
                scale.map(|scale| scale as f32),
            );
            Ok(crate::app::play(crate::app::Settings {
                path,
                size,
                fullscreen,
                at,
                paused,
                bare,
                scale,
            })?)
        }
        Command::Render(render) => render.run(),
        Command::Check(which) => {
            let show = which.load(&Options::default())?;
            eprintln!("{} has no errors", show.path.display());
            Ok(())
        }
        Command::Bench(bench) => bench.run(),
        Command::New { dir } => new::create(&dir),
        Command::Modules {
            name,
            json,
            markdown,
        } => print(reference::modules(here, name.as_deref(), json, markdown)?),
        Command::Schema { markdown } => print(if markdown {
            reference::keys()
        } else {
            reference::schema(here)
        }),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "segue", &mut script);
            print(script)
        }
    }
}

/// Runs the `segue` command with this process's arguments: 0 is done, 1 bad input or a failed job, 2 wrong usage.
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    execute(arguments.command.unwrap_or(Command::Play(arguments.play))).map_or_else(
        |errors| {
            errors.print();
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
