//! `segue pack`: writes a pack, by itself or with a player.

use std::path::PathBuf;

use clap::Args;
use indicatif::HumanBytes;

use super::arguments::WhichShow;
use super::output::{misused, print};
use super::when::When;
use crate::diagnostic::Errors;
use crate::files::{self, Extras, pack};
use crate::native::terminal;
use crate::packing::{self, Contents, Front, Part, Site};
use crate::show::Options;

#[derive(Args)]
pub struct Pack {
    #[command(flatten)]
    which: WhichShow,
    /// NAME.segue or, with --app or --web, a folder
    #[arg(short, long, value_name = "OUT", allow_hyphen_values = true)]
    output: PathBuf,
    /// Makes a folder with this program in it, which plays the show fullscreen when it is started
    #[arg(long, conflicts_with = "web")]
    app: bool,
    /// Makes a static site that plays the show
    #[arg(long)]
    web: bool,
    /// Adds edit.html to the site, where anyone can edit their own copy of the show
    #[arg(long, requires = "web")]
    editor: bool,
    /// Makes index.html a tall page, which plays the show as it is scrolled
    #[arg(long, requires = "web")]
    scroll: bool,
    /// Gives the site all of the player, for other packs too, even if this show needs less
    #[arg(long, requires = "web")]
    whole_player: bool,
    /// The time that the site's poster shows [default: the middle of the first cue]
    #[arg(long, value_name = "T", requires = "web")]
    poster_at: Option<When>,
    /// The folder that scripts/web has built [default: web, beside this program]
    #[arg(long, value_name = "DIR", requires = "web")]
    player: Option<PathBuf>,
}

impl Pack {
    pub fn run(self) -> Result<(), Errors> {
        let is_one_file = files::extension(&self.output) == pack::EXTENSION;
        if (self.app || self.web) == is_one_file {
            misused("the output is NAME.segue or, with --app or --web, a folder");
        }
        let find_player = || Site::with_player(self.player.as_deref());
        let site = self.web.then(find_player).transpose()?;
        let options = Options {
            settings: self.which.set,
            ..Options::default()
        };
        let contents = Contents::gather(self.which.show.as_deref(), &options)?;
        terminal::report_all(&contents.show.warnings);
        for warning in contents.leaks() {
            terminal::report(&warning);
        }
        let list = listing(&contents.list()?);

        let output = self.output.display();
        let said = if let Some(site) = site {
            // In the editor, any show may come to use an extra.
            let parts = match contents.extras() {
                _ if self.editor => [Part::Player, Part::Editor].as_slice(),
                _ if self.whole_player => &[Part::Player],
                Extras::Type => &[Part::Player],
                Extras::Media => &[Part::MediumPlayer],
                Extras::None => &[Part::SmallPlayer],
            };
            let front = Front {
                poster_at: self
                    .poster_at
                    .map(|at| at.seconds_in(&contents.show, false)),
                scrolls: self.scroll,
            };
            site.write(&contents, parts, &self.output, front)?;
            format!(
                "Made a site in {output}. Put it on any HTTPS host, or try it with \
                 `python3 -m http.server -d {output}`."
            )
        } else if self.app {
            let program = packing::write_app(&contents, &self.output)?;
            format!("Made {output}. Start {} to play it.", program.display())
        } else {
            contents.write(&self.output)?.commit()?;
            format!("Made {output}. Play it with `segue {output}`.")
        };
        print(list)?;
        terminal::say(said);
        Ok(())
    }
}

fn listing(files: &[(&str, u64)]) -> String {
    let line = |name: &str, size: u64| {
        let name = name.replace(char::is_control, " ");
        format!("{:>11}  {name}\n", HumanBytes(size).to_string())
    };
    let total = files.iter().map(|(_, size)| size).sum();
    let lines: String = files.iter().map(|(name, size)| line(name, *size)).collect();
    lines + &line(&format!("in {} files", files.len()), total)
}
