//! What a program needs bound from outside.

use super::seam::{BindingName, EntryPoint};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BindingKind {
    Uniform {
        size: u64,
    },
    SpareUniform,
    Storage {
        writable: bool,
    },
    Texture,
    UintTexture,
    DepthTexture,
    UnfilteredTexture,
    /// Of four words a texel.
    StorageTexture {
        writable: bool,
    },
    /// Of one word a texel.
    AtomicTexture {
        writable: bool,
    },
    Sampler {
        comparison: bool,
    },
}

#[derive(Clone, Debug)]
pub struct Binding {
    pub name: BindingName,
    pub number: u32,
    pub kind: BindingKind,
    pub users: Vec<EntryPoint>,
}
