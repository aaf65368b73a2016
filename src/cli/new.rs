//! `segue new`: copies the built-in template, and adds the schema that its files name.

use std::path::Path;

use super::modules;
use crate::diagnostic::Result;
use crate::files;
use crate::native::{save, terminal};

pub fn create(folder: &Path) -> Result<()> {
    let template = Path::new(files::BUILT_IN).join("template");
    let schema = modules::schema(&template.join("show.toml"))?;
    let mut wanted = vec![(folder.join("segue.schema.json"), schema.into_bytes())];
    for (path, bytes) in files::built_in().files_under(&template) {
        let within = path.strip_prefix(&template).unwrap_or(path);
        wanted.push((folder.join(within), bytes.to_vec()));
    }
    save::create_all(&wanted)?;
    terminal::say(format_args!(
        "Made a show in {0}. Play it with `segue {0}`, and edit its files while it runs.",
        folder.display()
    ));
    Ok(())
}
