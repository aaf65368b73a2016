//! Keeps uniforms clear of two faults in the llvmpipe of Mesa 22.3, which Debian 12 has. Each shows
//! once a shader branches on a uniform.
//!
//! - If the shader also reads that uniform's first word, it is compiled again for every draw, and no
//!   copy is freed. So nothing reads it.
//! - If it is the fourth uniform of its stage, the driver writes past an array and crashes. So a
//!   spare binding takes that place.

use super::binding::{Binding, BindingKind};
use super::seam::{BindingName, EntryPoint};

/// What each struct that is a uniform begins with, as its member `unread`.
pub const UNREAD: [u32; 4] = [0; 4];

const BEFORE_THE_SPARE: usize = 3;

/// Both the bindings and the result are in order of number.
pub(super) fn with_spares(mut bindings: Vec<Binding>) -> Vec<Binding> {
    let mut earlier_users: Vec<EntryPoint> = Vec::new();
    let mut spares = Vec::new();
    let is_a_uniform = |it: &&Binding| matches!(it.kind, BindingKind::Uniform { .. });
    for uniform in bindings.iter().filter(is_a_uniform) {
        earlier_users.extend(&uniform.users);
        let uniforms_of = |user: EntryPoint| earlier_users.iter().filter(|it| **it == user).count();
        let mut users = uniform.users.clone();
        users.retain(|user| uniforms_of(*user) == BEFORE_THE_SPARE);
        spares.push(Binding {
            name: BindingName::Spare,
            number: uniform.number + 1,
            kind: BindingKind::SpareUniform,
            users,
        });
    }
    bindings.extend(spares.into_iter().filter(|spare| !spare.users.is_empty()));
    bindings.sort_by_key(|binding| binding.number);
    bindings
}
