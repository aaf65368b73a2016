//! Finds all that a show reads, and writes it as a pack.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use super::layout::{self, Layout};
use crate::diagnostic::{Diagnostic, Errors, Result};
use crate::files::manifest::Manifest;
use crate::files::numbered::Pattern;
use crate::files::pack::{MANIFEST, PackWriter};
use crate::files::toml_tree::Node;
use crate::files::{self, Extras, Files, Reference, Stream};
use crate::limits;
use crate::native::save::{self, Pending};
use crate::native::{self, thread};
use crate::show::{self, Options, Setting, Show, Start};

enum Content {
    File(PathBuf),
    Text(String),
}

/// A show that has loaded, with the files of its pack.
pub struct Contents {
    pub show: Show,
    files: Files,
    by_name: BTreeMap<String, Content>,
    /// Of texts that stay in the pack, and may be paths of the author's.
    warnings: Vec<Diagnostic>,
}

/// The files that a load has read, and how they name one another.
struct Survey {
    start: Start,
    packed: BTreeSet<PathBuf>,
    /// Those that relative paths do not keep: absolute ones, and those of `--set`.
    to_rewrite: Vec<Reference>,
    layout: Layout,
}

impl Survey {
    fn of(files: &mut Files, start: Start) -> Self {
        let found: BTreeMap<PathBuf, ()> = files.found().map(|it| (it.into(), ())).collect();
        let shaders = files::built_in_shaders();
        let mut survey = Self {
            packed: BTreeSet::from([start.file.clone()]),
            start,
            to_rewrite: Vec::new(),
            layout: Layout::default(),
        };
        for reference in files.references.take().unwrap_or_default() {
            let Reference { holder, path, .. } = &reference;
            if holder.starts_with(&shaders) || path.starts_with(&shaders) {
                continue;
            }
            let is_in_a_file = found.contains_key(holder) && !holder.ends_with(MANIFEST);
            let is_kept_as_it_is = is_in_a_file && layout::is_relative(&reference);
            if !is_kept_as_it_is && Pattern::of(&reference.written).is_some() {
                survey.to_rewrite.push(reference.clone());
            }
            for (file, ()) in files::under(&found, path) {
                survey.packed.insert(file.clone());
                if is_kept_as_it_is {
                    survey.layout.add_way(&reference, file);
                } else if file == path {
                    survey.to_rewrite.push(reference.clone());
                }
            }
        }
        for file in &survey.packed {
            survey.layout.add_file(file);
        }
        survey
    }

    /// For each holder, what each of its paths becomes.
    fn new_paths(&mut self) -> HashMap<PathBuf, HashMap<String, String>> {
        let mut new_paths: HashMap<PathBuf, HashMap<String, String>> = HashMap::new();
        for Reference {
            holder,
            written,
            path,
        } in &self.to_rewrite
        {
            let depth = if self.packed.contains(holder) {
                self.layout.name(holder).matches('/').count()
            } else {
                0
            };
            let new = "../".repeat(depth) + &self.layout.name(path);
            let of_holder = new_paths.entry(holder.clone()).or_default();
            of_holder.insert(written.clone(), new);
        }
        new_paths
    }
}

impl Contents {
    /// Loads the show that a `SHOW` argument means.
    pub fn gather(argument: Option<&Path>, options: &Options) -> Result<Self, Errors> {
        thread::isolated("loading the show", || {
            let mut files = native::files();
            let path = show::locate(&mut files, argument)?;
            files.references = Some(BTreeSet::new());
            let show = show::load(&mut files, &path, options)?;
            let start = Start::of(&mut files, &path, &options.settings)?;
            let survey = Survey::of(&mut files, start);
            let mut contents = Self {
                show,
                files,
                by_name: BTreeMap::new(),
                warnings: Vec::new(),
            };
            contents.fill(survey)?;
            Ok(contents)
        })?
    }

    fn fill(&mut self, mut survey: Survey) -> Result<(), Errors> {
        let show = survey.layout.name(&survey.start.file);
        let mut new_paths = survey.new_paths();
        let value_of = |setting: &Setting| {
            let node = setting.node(true);
            let new = new_paths.get(&node.span.source.path);
            match new.and_then(|new| new.get(node.as_text()?)) {
                Some(path) => toml::Value::from(path.as_str()).to_string(),
                None => setting.value.clone(),
            }
        };
        let settings = survey.start.settings.iter();
        let set = settings.map(|it| (it.name.clone(), value_of(it))).collect();
        let manifest = Manifest { show, set };
        self.by_name
            .insert(MANIFEST.into(), Content::Text(manifest.text()));

        for file in survey.packed {
            let name = survey.layout.name(&file);
            let mut new = self.unread_paths(&file);
            new.extend(new_paths.remove(&file).unwrap_or_default());
            let content = if new.is_empty() {
                Content::File(file.clone())
            } else {
                Content::Text(rewritten(&mut self.files, &file, &new)?)
            };
            if let Some(other) = self.by_name.insert(name.clone(), content)
                && !have_the_same_bytes(self.open(&other)?, self.open(&self.by_name[&name])?)
            {
                let cause = format!("another file would also be `{name}` in the pack");
                let error = Diagnostic::about(&file, cause);
                let hint = "name it with no `..` after a symbolic link";
                return Err(error.hint(hint).into());
            }
        }
        self.check_size()
    }

    /// A TOML file may name files that the show does not read, such as a signal's own value under
    /// `--set`. Gives each absolute path of a file with the name that is all it keeps.
    fn unread_paths(&mut self, file: &Path) -> HashMap<String, String> {
        let source = self.show.texts.get(file);
        let Some(root) = source.and_then(|source| Node::parse(source).ok()) else {
            return HashMap::new();
        };
        let may_be_a_path =
            |node: &&Node| !matches!(node.nearest_key(), Some("text" | "title" | "osc"));
        let mut names = HashMap::new();
        for node in root.descendants().filter(may_be_a_path) {
            let written = node.as_text().unwrap_or_default();
            let path = Path::new(written);
            if path.is_absolute() && self.files.is_file(path) {
                let name = path.file_name().unwrap_or_default();
                names.insert(written.to_owned(), name.display().to_string());
            } else if path.is_absolute() && path.extension().is_some() {
                let warning = node.error("anyone with the pack can read this path");
                self.warnings.push(warning.warning());
            }
        }
        names
    }

    fn check_size(&self) -> Result<(), Errors> {
        let list = self.list()?;
        let bytes: u64 = list.iter().map(|(_, size)| size).sum();
        if bytes > limits::PACK_BYTES || list.len() > limits::PACK_FILES {
            let message = format!(
                "the show is past a pack's limit of {} GiB and {} files",
                limits::PACK_BYTES >> 30,
                limits::PACK_FILES
            );
            return Err(Diagnostic::new(message).into());
        }
        Ok(())
    }

    fn open(&self, content: &Content) -> Result<Stream> {
        match content {
            Content::File(path) => self.files.open(path),
            Content::Text(text) => Ok(Stream::of_bytes(text.clone().into())),
        }
    }

    pub fn extras(&self) -> Extras {
        self.files.used_extras
    }

    /// Each file's name and size.
    pub fn list(&self) -> Result<Vec<(&str, u64)>> {
        let mut list = Vec::new();
        for (name, content) in &self.by_name {
            list.push((name.as_str(), self.open(content)?.length));
        }
        Ok(list)
    }

    /// A warning for each path of the author's that is still in the pack.
    pub fn leaks(&self) -> Vec<Diagnostic> {
        [self.warnings.clone(), self.mentions_of_home()].concat()
    }

    /// As a comment may have.
    fn mentions_of_home(&self) -> Vec<Diagnostic> {
        let home = std::env::home_dir().filter(|home| home.parent().is_some());
        let Some(home) = home.map(|home| home.join("").display().to_string()) else {
            return Vec::new();
        };
        let leaks = |content: &Content| match content {
            Content::Text(text) => text.contains(&home),
            Content::File(path) => {
                (self.show.texts.get(path)).is_some_and(|source| source.text.contains(&home))
            }
        };
        let leaking = self.by_name.iter().filter(|(_, content)| leaks(content));
        let warning = |(name, _): (&String, _)| {
            let message = format!("`{name}` mentions {home}, and anyone with the pack can read it");
            Diagnostic::new(message).warning()
        };
        leaking.map(warning).collect()
    }

    pub fn write(&self, destination: &Path) -> Result<Pending> {
        let failed = |error: io::Error| save::failed(destination, error);
        let pending = Pending::new(destination)?;
        let file = File::create(pending.path()).map_err(failed)?;
        let mut writer = PackWriter::new(BufWriter::new(file));
        for (name, content) in &self.by_name {
            writer.add(name, self.open(content)?).map_err(failed)?;
        }
        writer.finish().map_err(failed)?.flush().map_err(failed)?;
        pending.flush()?;
        Ok(pending)
    }
}

/// A TOML file's text, with new paths in place of old ones.
fn rewritten(
    files: &mut Files,
    file: &Path,
    new_paths: &HashMap<String, String>,
) -> Result<String, Errors> {
    if matches!(files::extension(file).as_str(), "glb" | "gltf") {
        let error = Diagnostic::about(file, "it names another file by an absolute path");
        let hint = "export it with relative paths, or as one .glb";
        return Err(error.hint(hint).into());
    }
    let source = files.text(file)?;
    let root = Node::parse(&source)?;
    let mut changes = BTreeMap::new();
    for node in root.descendants() {
        if let Some(new) = node.as_text().and_then(|text| new_paths.get(text)) {
            changes.insert(node.span.range.start, (node.span.range.end, new.as_str()));
        }
    }
    let mut text = String::new();
    let mut done = 0;
    for (start, (end, new)) in changes {
        text += &source.text[done..start];
        text += &toml::Value::from(new).to_string();
        done = end;
    }
    Ok(text + &source.text[done..])
}

fn have_the_same_bytes(a: Stream, b: Stream) -> bool {
    let bytes = |file: Stream| io::BufReader::new(file).bytes().map_while(Result::ok);
    a.length == b.length && bytes(a).eq(bytes(b))
}
