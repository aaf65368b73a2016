//! Reads a scene's fields.

use super::entry::{self, Slot};
use super::mesh;
use super::reader::Reader;
use crate::anim::{STEPS_PER_SECOND, Sources};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::toml_tree::Node;
use crate::limits;
use crate::module::Kind;
use crate::show::geometry::Piece;
use crate::show::object::Object;
use crate::show::scene::{Field, Scene};
use crate::show::vocabulary::FIELD;

pub fn read(reader: &mut Reader<'_>, node: &Node, objects: &[Object]) -> Field {
    let table = reader.table(node, &FIELD);
    let name = reader
        .note(table.require("name").and_then(Node::text))
        .unwrap_or("");
    let named_over = table
        .get("over")
        .filter(|named| named.as_text() != Some("screen"));
    let over =
        named_over.and_then(|named| reader.attempt(|reader| mesh::piece(reader, named, objects)));
    let mut obstacles = Vec::new();
    for named in table.get("obstacles").map_or(&[][..], Node::items) {
        obstacles.extend(reader.attempt(|reader| obstacle(reader, named, objects)));
    }
    if named_over.is_none() && !obstacles.is_empty() {
        reader
            .errors
            .push(table.error("obstacles", "a field over the screen has no obstacles"));
    }
    let group = format!("field {name}");
    Field {
        name: name.to_owned(),
        over,
        resolution: reader.integer(table, "resolution") as u32,
        obstacles,
        substeps: reader.integer(table, "substeps") as u32,
        memory: (reader.fixed(table, "memory").x * STEPS_PER_SECOND).ceil() as i64,
        memory_span: table.place("memory").span.clone(),
        modules: entry::stack_of(reader, table, "modules", Slot::new(Kind::Field, &group)),
    }
}

fn obstacle(reader: &mut Reader<'_>, named: &Node, objects: &[Object]) -> Result<Piece> {
    let piece = mesh::piece(reader, named, objects)?;
    let copies = objects[piece.anchor.object].copy_count();
    let triangles = piece.geometry.triangle_count().saturating_mul(copies);
    reader.sampled_triangles.add(triangles, &named.span)?;
    Ok(piece)
}

/// A warning for each field whose speed is more than its substeps can follow.
pub fn speed_warnings(scene: &Scene, nodes: &[Node]) -> Vec<Diagnostic> {
    let world = scene.place(Sources::none().at(0.0));
    let mut warnings = Vec::new();
    for (field, node) in scene.fields.iter().zip(nodes) {
        let longer_side = match &field.over {
            Some(piece) => scene.extent(&world, piece).max_element(),
            None => 16.0 / 9.0,
        };
        let top = Field::top_speed(longer_side / field.resolution as f32);
        // A signal that can be set to anything counts as what it is now.
        let ends = field.speeds().flat_map(|speed| {
            let [least, most] = speed.extremes();
            [least, most, speed.written().at(0.0)].map(|end| end.x.abs())
        });
        if ends
            .filter(|end| *end < f64::from(f32::MAX))
            .any(|end| end > top)
        {
            let message = format!(
                "the speed needs more than the limit of {} substeps, so it is lowered to {top:.2}",
                limits::SUBSTEPS
            );
            let warning = node.error(message).warning();
            warnings.push(warning.hint("a lower `resolution` allows a higher speed"));
        }
    }
    warnings
}
