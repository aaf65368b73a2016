//! The values that the inspector can edit.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::tempo::Tempo;
use crate::anim::Value;
use crate::diagnostic::Source;
use crate::files::toml_tree::Address;
use crate::module::{Palette, ParamType};

/// One value, and where it is or would be written.
#[derive(Clone, Debug)]
pub struct Knob {
    /// What it belongs to: a piece of the scene, and within that an entry of a stack.
    pub group: String,
    pub entry: String,
    pub name: String,
    pub doc: String,
    pub ty: ParamType,
    /// A slider's ends.
    pub range: Option<(f64, f64)>,
    pub value: Value,
    pub keyable: bool,
    /// Those that it is written to follow.
    pub signals: BTreeSet<String>,
    /// For the times of its keys.
    pub tempo: Option<Tempo>,
    /// Within these bounds, it can change with no reload. `None` if loading decided something by
    /// it.
    pub(super) tunable: Option<RangeInclusive<f64>>,
    /// The colours that it may name.
    pub(super) palette: Arc<Palette>,
    /// Its file, as that was loaded.
    pub file: Arc<Source>,
    pub address: Address,
}
