//! Reads the scenes that a cue shows as textures, and those that they show in turn.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use glam::UVec2;

use super::head::Head;
use super::reader::{Reader, camera_among};
use super::variants::{Outline, Variants, Wanted};
use crate::diagnostic::Result;
use crate::files::toml_tree::Member;
use crate::limits;
use crate::show::entry::{Entry, SceneTexture};
use crate::show::scene::Scene;
use crate::show::signal::Scope;

pub struct ReadInner {
    pub scene: Arc<Scene>,
    pub outline: Arc<Outline>,
    pub camera: usize,
    pub size: Option<UVec2>,
    pub signals: Scope,
}

/// Gathers one cue's.
pub struct InnerReader<'a, 'v> {
    variants: &'a mut Variants<'v>,
    show: &'a Head,
    set: &'a [Member],
    /// The scenes that the present one lies within, outermost first.
    within: Vec<PathBuf>,
    /// How many a frame may have to draw.
    drawn: usize,
    pub found: BTreeMap<u64, ReadInner>,
}

impl<'a, 'v> InnerReader<'a, 'v> {
    pub fn new(variants: &'a mut Variants<'v>, show: &'a Head, set: &'a [Member]) -> Self {
        Self {
            variants,
            show,
            set,
            within: Vec::new(),
            drawn: 0,
            found: BTreeMap::new(),
        }
    }

    /// Those that a scene's own entries name.
    pub fn add_of_scene(&mut self, reader: &mut Reader<'_>, scene: &Scene) {
        self.within.push(scene.path.clone());
        self.add(reader, scene.entries().map(|(_, entry)| entry));
        self.within.pop();
    }

    /// For entries that share a clock.
    pub fn add<'e>(
        &mut self,
        reader: &mut Reader<'_>,
        entries: impl Iterator<Item = &'e Arc<Entry>>,
    ) {
        let mut keys = Vec::new();
        for texture in entries.flat_map(|entry| entry.scenes()) {
            if !keys.contains(&texture.key) && self.drawn <= limits::INNER_SCENES {
                keys.push(texture.key);
                reader.attempt(|reader| self.read(reader, texture));
            }
        }
    }

    fn read(&mut self, reader: &mut Reader<'_>, texture: &SceneTexture) -> Result<()> {
        self.drawn += 1;
        self.check_place(texture)?;
        let wanted = Wanted {
            path: &texture.path,
            named_at: Some(&texture.span),
        };
        let Some((read, outline)) = self.variants.get(reader, wanted, self.set) else {
            return Ok(());
        };
        let scene = read.scene.clone();
        self.add_of_scene(reader, &scene);
        let camera = texture.camera.as_ref();
        let camera = camera.map(|named| camera_among(&scene.names, named));
        let inner = ReadInner {
            camera: camera.transpose()?.unwrap_or(0),
            size: texture.size,
            signals: scene.signals.under(self.show.signals.clone()),
            scene,
            outline,
        };
        self.found.insert(texture.key, inner);
        Ok(())
    }

    fn check_place(&self, texture: &SceneTexture) -> Result<()> {
        if let Some(start) = self.within.iter().position(|it| *it == texture.path) {
            let circle = self.within[start..].iter().chain([&texture.path]);
            let circle: Vec<String> = circle.map(|path| path.display().to_string()).collect();
            let message = format!("a scene cannot show itself: {}", circle.join(" shows "));
            let hint = "for a picture that feeds on itself, use `previous_color` in a post module";
            return Err(texture.span.error(message).hint(hint));
        }
        let (most, what) = if self.within.len() > limits::SCENE_DEPTH {
            (limits::SCENE_DEPTH, "scenes within one another")
        } else if self.drawn > limits::INNER_SCENES {
            (limits::INNER_SCENES, "scenes as textures in one cue")
        } else {
            return Ok(());
        };
        Err(texture
            .span
            .error(format!("this is past the limit of {most} {what}")))
    }
}
