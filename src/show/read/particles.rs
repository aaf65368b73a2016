//! Reads what a particle system has beyond an object.

use glam::DVec4;

use super::entry::{self, Slot};
use super::reader::Reader;
use super::shape::ShapeContext;
use super::table::Table;
use super::values;
use crate::anim::{STEPS_PER_SECOND, Value};
use crate::diagnostic::Result;
use crate::files::toml_tree::Node;
use crate::limits;
use crate::module::{Flag, Kind, Palette, ParamType, Scalar};
use crate::show::object::Object;
use crate::show::particles::{Burst, ParticleLayout, System};

/// `objects` are those that its shapes may name.
pub fn read(reader: &mut Reader<'_>, table: Table<'_>, objects: &[Object]) -> System {
    let count = reader.integer(table, "count");
    let lifetime = values::keyed(reader, table, "lifetime");
    reader.pin(&lifetime);
    let longest = longest_lifetime(reader, table, &lifetime);
    let memory = (longest * STEPS_PER_SECOND).ceil() as i64 + 1;
    let bursts = table
        .get("bursts")
        .and_then(|node| reader.note(bursts(node)));

    let steady_rate = Value::constant(DVec4::splat(count as f64 / longest));
    let rate = values::keyed_or(reader, table, "rate", Some(steady_rate));
    let mesh_size = table.get("mesh").map(|_| Value::constant(DVec4::ONE));
    let size = values::keyed_or(reader, table, "size", mesh_size);
    let is_prewarmed = values::choice(reader, table, "prewarm") != 0;
    let disc = values::choice(reader, table, "shape") != 0;
    let softness = values::keyed(reader, table, "softness");

    let slot = Slot {
        shapes: ShapeContext {
            objects,
            particles: count,
        },
        ..Slot::new(Kind::Particle, table.heading.group)
    };
    let modules = entry::stack(reader, table.get("modules"), slot);
    let layout = ParticleLayout::new(&modules, size.written());
    if !layout.flags.has(Flag::Size) {
        reader.pin(&size);
    }
    System {
        count: count as u32,
        lifetime,
        size,
        rate,
        bursts: bursts.unwrap_or_default(),
        memory,
        first_step: if is_prewarmed { -memory } else { 0 },
        disc,
        softness,
        modules,
        layout,
    }
}

fn longest_lifetime(reader: &mut Reader<'_>, table: Table<'_>, lifetime: &Value) -> f64 {
    let keys = lifetime.written().keys();
    let lifetimes = || keys.iter().flat_map(|key| [key.value.x, key.value.y]);
    let most = limits::REPLAY_SECONDS;
    if lifetimes().any(|seconds| seconds <= 0.0 || seconds > most) {
        let message = format!("a `lifetime` is more than 0 and at most {most} seconds");
        reader.errors.push(table.error("lifetime", message));
    }
    lifetimes().fold(1e-3, f64::max).min(most)
}

fn bursts(node: &Node) -> Result<Vec<Burst>> {
    let mut rows = Vec::new();
    for row in node.list()? {
        let Some([time, births]) = row.as_list() else {
            return Err(row.expected("[time, births]"));
        };
        let births = ParamType::Numbers(Scalar::Unsigned, 1).read(births, &Palette::new())?;
        rows.push((time.number()?, births.x as u64));
    }
    rows.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    let mut bursts = Vec::new();
    let mut births_so_far = 0;
    for (time, births) in rows {
        births_so_far += births;
        bursts.push(Burst {
            time,
            births_so_far,
        });
    }
    Ok(bursts)
}
