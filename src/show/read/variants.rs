//! Reads each scene once, and once more for each cue that sets a signal which it has as a fixed
//! value.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::defaults::Defaults;
use super::head::{Head, Surroundings};
use super::plains::{self, Plains};
use super::reader::Reader;
use super::scene::{self, ReadScene};
use super::{include, lettering};
use crate::diagnostic::{Errors, Span};
use crate::files::toml_tree::Member;
use crate::files::{Files, hash};
use crate::show::setting::Setting;
use crate::show::signal::is_a_name;
use crate::show::sound::Home;
use crate::show::vocabulary::SCENE;

/// What is known of a scene before it is read. Its tree is quick to make again, and large to keep.
pub struct Outline {
    /// The signals that it follows.
    pub mentioned: BTreeSet<String>,
    plains: Plains,
}

fn outline(
    files: &mut Files,
    path: &Path,
    named_at: Option<&Span>,
) -> Result<Arc<Outline>, Errors> {
    files.memo(path, |files| {
        // Mistakes in what it includes are found again as it is read.
        let root = include::merged(files, path, named_at, &mut Errors::default())?;
        if let Some(span) = named_at
            && root.get("cue").is_some()
        {
            let message = format!("{} is a show, and this needs a scene", path.display());
            return Err(span.error(message).into());
        }
        Ok(Outline {
            mentioned: plains::mentioned(&root),
            plains: Plains::of(&root, &[]),
        })
    })
}

/// Stands for these values of signals.
pub fn digest(set: &[&Member]) -> u64 {
    let each = set.iter().map(|member| (&member.key, member.node.digest()));
    hash(&each.collect::<Vec<_>>())
}

pub struct Variants<'a> {
    show: &'a Head,
    settings: &'a [Setting],
    defaults: &'a Defaults,
    /// `None` for each that has failed, so that it is not tried again.
    outlines: HashMap<PathBuf, Option<Arc<Outline>>>,
    scenes: HashMap<(PathBuf, u64), Option<Arc<ReadScene>>>,
}

/// A scene, and where a cue names it.
#[derive(Clone, Copy)]
pub struct Wanted<'a> {
    pub path: &'a Path,
    pub named_at: Option<&'a Span>,
}

impl<'a> Variants<'a> {
    pub fn new(show: &'a Head, settings: &'a [Setting], defaults: &'a Defaults) -> Self {
        Self {
            show,
            settings,
            defaults,
            outlines: HashMap::new(),
            scenes: HashMap::new(),
        }
    }

    /// The scene as it is in a cue with this `set`.
    pub fn get(
        &mut self,
        reader: &mut Reader<'_>,
        wanted: Wanted<'_>,
        set: &[Member],
    ) -> Option<(Arc<ReadScene>, Arc<Outline>)> {
        let known = self.outlines.entry(wanted.path.to_owned());
        let outline = known.or_insert_with(|| {
            let opened = outline(reader.files, wanted.path, wanted.named_at);
            opened.map_err(|errors| reader.errors.extend(errors)).ok()
        });
        let outline = outline.clone()?;
        let plains = self.show.plains.over(&outline.plains);
        let mentioned = || set.iter().filter(|it| outline.mentioned.contains(&it.key));
        // Without these, the scene may not load at all.
        let is_needed = |it: &&Member| is_a_name(&it.node) || !plains.has_value(&it.key);
        let needed: Vec<&Member> = mentioned().filter(is_needed).collect();
        let mut read = self.read(reader, wanted, &outline, &needed)?;

        let is_fixed = |it: &&Member| is_needed(it) || read.scene.fixed.contains_key(&it.key);
        let fixed: Vec<&Member> = mentioned().filter(is_fixed).collect();
        if fixed.len() > needed.len() {
            read = self.read(reader, wanted, &outline, &fixed)?;
        }
        Some((read, outline))
    }

    fn read(
        &mut self,
        reader: &mut Reader<'_>,
        wanted: Wanted<'_>,
        outline: &Outline,
        set: &[&Member],
    ) -> Option<Arc<ReadScene>> {
        let Wanted { path, named_at } = wanted;
        let variant = digest(set);
        let known = self.scenes.entry((path.to_owned(), variant));
        let read = known.or_insert_with(|| {
            let within = Surroundings {
                home: Home::Scene,
                section: &SCENE,
                show: self.show,
                set,
                settings: self.settings,
            };
            let concerns_it = |setting: &&Setting| {
                outline.mentioned.contains(&setting.name)
                    || outline.plains.get(&setting.name).is_some()
            };
            let settings: Vec<&Setting> = self.settings.iter().filter(concerns_it).collect();
            let of_show = self.show.digest(outline.mentioned.iter());
            let defaults = self.defaults;
            let rows = reader.rows.picture;
            let key = (path, &defaults.path, rows, variant, of_show, settings);
            let read = reader.files.rationed_memo(key, |files| {
                files.depend_on(&defaults.path);
                let mut errors = Errors::default();
                let root = include::merged(files, path, named_at, &mut errors)?;
                let reader = &mut Reader::new(files, path, lettering::rows_for(&root, rows));
                reader.errors = errors;
                scene::read(reader, root, &defaults.root, within)
            });
            read.map_err(|errors| reader.errors.extend(errors)).ok()
        });
        read.clone()
    }
}
