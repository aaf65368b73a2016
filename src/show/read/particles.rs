//! Reads what a particle system has beyond an object.

use glam::{DVec4, Vec4Swizzles};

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

/// In seconds.
const SHORTEST: f64 = 1e-3;

/// `objects` are those that its shapes may name.
pub fn read(reader: &mut Reader<'_>, table: Table<'_>, objects: &[Object]) -> System {
    let count = reader.integer(table, "count");
    let lifetime = lifetime(reader, table);
    let longest = longest_lifetime(reader, table, &lifetime);
    let lifetime = lifetime.within(SHORTEST..=longest);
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
    let modules = entry::stack_of(reader, table, "modules", slot);
    let layout = ParticleLayout::new(&modules, &size);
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

/// A replay's length follows from it, so a plain signal's value is taken for good.
fn lifetime(reader: &mut Reader<'_>, table: Table<'_>) -> Value {
    let lifetime = values::keyed(reader, table, "lifetime");
    reader.pin(&lifetime);
    let Some(plain) = table.get("lifetime").filter(|it| it.stands_for.is_some()) else {
        return lifetime;
    };
    reader.fix(plain);
    let seconds = ParamType::Numbers(Scalar::Float, 2).read(plain, &Palette::new());
    seconds.map_or(lifetime, Value::constant)
}

fn longest_lifetime(reader: &mut Reader<'_>, table: Table<'_>, lifetime: &Value) -> f64 {
    let [least, most] = lifetime.extremes().map(DVec4::xy);
    let limit = limits::REPLAY_SECONDS;
    let is_too_short = least.min_element() <= 0.0 && lifetime.formula().is_none();
    if is_too_short || most.max_element() > limit {
        let message = format!("a `lifetime` is more than 0 and at most {limit} seconds");
        let mut error = table.error("lifetime", message);
        if lifetime.formula().is_some() {
            error = error.hint("give it a `range`, or give its signal a `max`");
        }
        reader.errors.push(error);
    }
    most.max_element().clamp(SHORTEST, limit)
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
