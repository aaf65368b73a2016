//! What comes to a show's signals from outside its files.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use glam::DVec4;

use super::signal::Slot;
use crate::anim::Anchor;
use crate::sound::{Band, Excerpt};

/// What `hover` signals follow.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pointing {
    /// Nobody is there.
    #[default]
    Scripted,
    AtNothing,
    /// At an object, or a node, of the set with this number.
    At {
        visit: u64,
        anchor: Anchor,
    },
}

/// The default is what an export has.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Live {
    /// What controllers have set.
    pub values: BTreeMap<Slot, DVec4>,
    pub pointing: Pointing,
    pub is_present: bool,
    /// The latest of the live input, and its level in each band that a signal has.
    pub input: Option<Arc<Excerpt>>,
    pub levels: Vec<(Band, f32)>,
}

impl Live {
    pub fn none() -> &'static Self {
        static NONE: LazyLock<Live> = LazyLock::new(Live::default);
        &NONE
    }
}
