//! `segue new`: copies the built-in template, and adds the schema that its files name.

use std::path::{Path, PathBuf};

use super::reference;
use crate::diagnostic::{Diagnostic, Errors};
use crate::files::{self, Files};

fn files_under(folder: &Path) -> Vec<PathBuf> {
    files::list(folder)
        .into_iter()
        .flat_map(|path| {
            if Files::default().exists(&path) {
                vec![path]
            } else {
                files_under(&path)
            }
        })
        .collect()
}

pub fn create(folder: &Path) -> Result<(), Errors> {
    let template = Path::new(files::BUILT_IN).join("template");
    let mut wanted = vec![(
        folder.join("segue.schema.json"),
        reference::schema(&template.join("show.toml")).into_bytes(),
    )];
    for path in files_under(&template) {
        wanted.push((
            folder.join(path.strip_prefix(&template).unwrap_or(&path)),
            Files::default().bytes(&path)?,
        ));
    }
    if let Some((taken, _)) = wanted
        .iter()
        .find(|(path, _)| Files::default().exists(path))
    {
        return Err(
            Diagnostic::about(taken, "this exists already, so nothing was written")
                .hint("name a new or empty folder")
                .into(),
        );
    }
    wanted
        .iter()
        .try_for_each(|(path, bytes)| files::create_new(path, bytes))?;
    eprintln!(
        "Made a show in {0}. Play it with `segue {0}`, and edit its files while it runs.",
        folder.display()
    );
    Ok(())
}
