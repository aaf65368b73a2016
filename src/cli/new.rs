//! `segue new`: copies a built-in template, and adds the schema that its files name.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use clap::Args;
use clap::builder::PossibleValuesParser;

use super::modules;
use crate::diagnostic::Result;
use crate::files;
use crate::native::{save, terminal};

#[derive(Args)]
pub struct New {
    /// The folder to make it in
    dir: PathBuf,
    /// The show to start from
    #[arg(long, value_name = "NAME", default_value = "basic", value_parser = template_names())]
    template: String,
}

/// Each folder in it is a template.
static TEMPLATES: LazyLock<PathBuf> =
    LazyLock::new(|| Path::new(files::BUILT_IN).join("templates"));

fn template_names() -> PossibleValuesParser {
    let name_of = |(path, _): (&'static Path, _)| {
        let within = path.strip_prefix(&*TEMPLATES).ok()?;
        within.iter().next()?.to_str()
    };
    let all_files = files::built_in().files_under(&TEMPLATES);
    PossibleValuesParser::new(BTreeSet::from_iter(all_files.filter_map(name_of)))
}

impl New {
    pub fn run(&self) -> Result<()> {
        let template = TEMPLATES.join(&self.template);
        let schema = modules::schema(&template.join("show.toml"))?;
        let mut wanted = vec![(self.dir.join("segue.schema.json"), schema.into_bytes())];
        for (path, bytes) in files::built_in().files_under(&template) {
            let within = path.strip_prefix(&template).unwrap_or(path);
            wanted.push((self.dir.join(within), bytes.to_vec()));
        }
        save::create_all(&wanted)?;
        terminal::say(format_args!(
            "Made a show in {0}. Play it with `segue {0}`, and edit its files while it runs.",
            self.dir.display()
        ));
        Ok(())
    }
}
