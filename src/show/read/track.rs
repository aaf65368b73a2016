//! Reads a value that may be keyed.

use crate::anim::{Ease, Key, Track};
use crate::diagnostic::Result;
use crate::files::toml_tree::Node;
use crate::module::{Palette, ParamType, Scalar};

/// The `keys`, `loop` and `smooth` of a table that may have other keys too.
pub fn keyed(node: &Node, ty: &ParamType, palette: &Palette) -> Result<Track> {
    let listed = node
        .get("keys")
        .ok_or_else(|| node.error("a keyed value needs `keys` or `signal`"))?;
    let mut keys = Vec::new();
    for row in listed.list()? {
        keys.push(key(row, ty, palette)?);
    }
    if keys.is_empty() {
        return Err(listed.expected("at least one key"));
    }
    let flag = |name: &str| node.get(name).map_or(Ok(false), Node::flag);
    Ok(Track::keyed(keys, flag("loop")?, flag("smooth")?))
}

fn key(row: &Node, ty: &ParamType, palette: &Palette) -> Result<Key> {
    let (time, value, ease) = match row.as_list() {
        Some([time, value]) => (time, value, Ease::Linear),
        Some([time, value, ease]) => (time, value, Ease::read(ease)?),
        _ => return Err(row.expected("[time, value] or [time, value, ease]")),
    };
    let only_jumps = matches!(
        ty,
        ParamType::Choice(_) | ParamType::Numbers(Scalar::Bool, _)
    );
    Ok(Key {
        time: time.number()?,
        value: ty.read(value, palette)?,
        ease: if only_jumps { Ease::Hold } else { ease },
    })
}
