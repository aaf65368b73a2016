//! One entry of a stack: a module and the values that a scene gives its parameters.

use std::path::PathBuf;
use std::sync::Arc;

use glam::UVec2;

use super::geometry::{Cloud, Piece, Transform};
use crate::anim::Value;
use crate::asset::Picture;
use crate::asset::text::Paragraph;
use crate::asset::video::Video;
use crate::diagnostic::Span;
use crate::files::toml_tree::Node;
use crate::module::{EntryCode, Module, Param, Usage};

#[derive(Clone, Debug)]
pub enum Texture {
    Picture(Arc<Picture>),
    /// An index into the scene's fields.
    Field(usize),
    /// The name of a sound.
    Sound(Arc<str>),
    Video(Arc<Video>),
    Scene(Arc<SceneTexture>),
}

/// A scene as a texture names it.
#[derive(Debug)]
pub struct SceneTexture {
    /// Stands for its path, camera and size. A cue has its inner scenes by this.
    pub key: u64,
    pub path: PathBuf,
    pub span: Span,
    pub camera: Option<Node>,
    pub size: Option<UVec2>,
}

#[derive(Clone, Debug)]
pub enum ShapePlace {
    /// It moves with this object or node.
    Object(Piece),
    /// Within the particle system's space.
    Own(Box<Transform>),
    Origin,
}

#[derive(Clone, Debug)]
pub enum Argument {
    Value(Value),
    List(Vec<Value>),
    Texture(Texture),
    Text(Arc<Paragraph>),
    Shape(Arc<Cloud>, ShapePlace),
}

impl Argument {
    /// What it says, if it is a text.
    pub fn words(&self) -> Option<&str> {
        match self {
            Self::Texture(Texture::Picture(picture)) => picture.words(),
            Self::Text(paragraph) => Some(&paragraph.text.words),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub code: EntryCode,
    pub opacity: Value,
    /// One for each of the module's parameters.
    pub arguments: Vec<Argument>,
}

impl Entry {
    pub fn module(&self) -> &Module {
        &self.code.module
    }

    pub fn params(&self) -> impl Iterator<Item = (&Param, &Argument)> {
        self.module().params.iter().zip(&self.arguments)
    }

    pub fn textures(&self) -> impl Iterator<Item = &Texture> {
        self.arguments.iter().filter_map(|argument| match argument {
            Argument::Texture(texture) => Some(texture),
            _ => None,
        })
    }

    /// Its textures that are texts or SVG.
    pub fn artworks(&self) -> impl Iterator<Item = &Arc<Picture>> {
        self.textures().filter_map(|texture| match texture {
            Texture::Picture(it) if it.artwork().is_some() => Some(it),
            _ => None,
        })
    }

    pub fn scenes(&self) -> impl Iterator<Item = &Arc<SceneTexture>> {
        self.textures().filter_map(|texture| match texture {
            Texture::Scene(scene) => Some(scene),
            _ => None,
        })
    }

    pub fn has_a_video(&self) -> bool {
        self.textures().any(|it| matches!(it, Texture::Video(_)))
    }

    /// The indices of the fields that it reads.
    pub fn fields(&self) -> impl Iterator<Item = usize> {
        self.textures().filter_map(|texture| match texture {
            Texture::Field(field) => Some(*field),
            _ => None,
        })
    }

    pub fn reads_a_field(&self) -> bool {
        self.fields().next().is_some()
    }

    /// Whether any of its textures changes with time.
    pub fn has_a_moving_texture(&self) -> bool {
        self.textures()
            .any(|texture| !matches!(texture, Texture::Picture(_)))
    }

    /// Whether the scene gives it a texture that has smaller levels.
    pub fn is_given_a_picture(&self) -> bool {
        let mut arguments = self.arguments.iter().zip(&self.code.given);
        arguments.any(|(argument, given)| {
            let Argument::Texture(texture) = argument else {
                return false;
            };
            *given && !matches!(texture, Texture::Field(_) | Texture::Sound(_))
        })
    }
}

/// What these entries' modules use, all together.
pub fn usage_of<'a>(entries: impl IntoIterator<Item = &'a Arc<Entry>>) -> Usage {
    entries
        .into_iter()
        .map(|entry| &entry.module().usage)
        .collect()
}
