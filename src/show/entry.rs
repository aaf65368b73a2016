//! One entry of a stack: a module and the values that a scene gives its parameters.

use std::sync::Arc;

use super::geometry::{Cloud, Piece, Transform};
use crate::anim::Value;
use crate::asset::Picture;
use crate::module::{EntryCode, Module, Param, Usage};

#[derive(Clone, Debug)]
pub enum Texture {
    Picture(Arc<Picture>),
    /// An index into the scene's fields.
    Field(usize),
    /// The name of a sound.
    Sound(Arc<str>),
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
    Shape(Arc<Cloud>, ShapePlace),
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

    /// The indices of the fields that it reads.
    pub fn fields(&self) -> impl Iterator<Item = usize> {
        self.arguments.iter().filter_map(|argument| match argument {
            Argument::Texture(Texture::Field(field)) => Some(*field),
            _ => None,
        })
    }

    pub fn reads_a_field(&self) -> bool {
        self.fields().next().is_some()
    }

    /// Whether any of its textures changes with time.
    pub fn has_a_moving_texture(&self) -> bool {
        let moves = |argument: &Argument| {
            matches!(
                argument,
                Argument::Texture(Texture::Field(_) | Texture::Sound(_))
            )
        };
        self.arguments.iter().any(moves)
    }

    /// Whether the scene gives it an image or a text.
    pub fn is_given_a_picture(&self) -> bool {
        let mut arguments = self.arguments.iter().zip(&self.code.given);
        arguments.any(|(argument, given)| {
            *given && matches!(argument, Argument::Texture(Texture::Picture(_)))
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
