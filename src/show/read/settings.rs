//! Reads a show's `[input]` and its `framing`.

use glam::Vec2;

use super::reader::Reader;
use super::table::Table;
use crate::show::cues::Permissions;
use crate::show::framing::{Fit, Framing};
use crate::show::vocabulary::{FRAMING, INPUT};

pub fn permissions(reader: &mut Reader<'_>, show: Table<'_>) -> Permissions {
    let node = show.get_or_empty("input");
    let table = reader.table(&node, &INPUT);
    Permissions {
        click: reader.flag(table, "click"),
        orbit: reader.flag(table, "orbit"),
        keys: reader.flag(table, "keys"),
        idle: reader.fixed(table, "idle").x,
    }
}

/// `holder` is a show or a scene.
pub fn framing(reader: &mut Reader<'_>, holder: Table<'_>) -> Option<Framing> {
    let table = reader.table(holder.get("framing")?, &FRAMING);
    Some(Framing {
        aspect: reader.number(table, "aspect"),
        fit: Fit::ALL[reader.integer(table, "fit")],
        focus: focus(reader, table),
    })
}

/// `holder` is a `framing` or a cue.
pub fn focus(reader: &mut Reader<'_>, holder: Table<'_>) -> Vec2 {
    let focus = reader.fixed(holder, "focus").as_vec4();
    Vec2::new(focus.x, focus.y)
}
