//! The square and the bar that a colour is picked from.

use egui::ecolor::HsvaGamma;
use egui::{Color32, Mesh, Rect, Sense, Stroke, Ui, Vec2, vec2};

pub const WIDTH: f32 = 200.0;
/// Along a side.
const CELLS: u8 = 24;

/// Returns the colour if it is being changed.
pub fn pick(ui: &mut Ui, shown: Color32) -> Option<Color32> {
    // A grey has no hue, so the last that was picked is kept.
    let id = ui.scope_id().with("picked");
    let kept = ui.data(|data| data.get_temp::<HsvaGamma>(id));
    let kept = kept.filter(|kept| Color32::from(*kept) == shown);
    let mut color = kept.unwrap_or_else(|| shown.into());

    let before = color;
    let with_shade = |at: Vec2| HsvaGamma {
        s: at.x,
        v: 1.0 - at.y,
        ..before
    };
    let shade = vec2(color.s, 1.0 - color.v);
    if let Some(at) = field(ui, "shade", 130.0, shade, with_shade) {
        color = with_shade(at);
    }
    let pure = |at: Vec2| HsvaGamma {
        h: at.x,
        s: 1.0,
        v: 1.0,
        a: 1.0,
    };
    if let Some(at) = field(ui, "hue", 16.0, vec2(color.h, 0.5), pure) {
        color.h = at.x;
    }
    ui.data_mut(|data| data.insert_temp(id, color));
    (color != before).then(|| color.into())
}

/// A field of colours with a ring at `marked`. Places are from 0 to 1. Returns the one pressed.
fn field(
    ui: &mut Ui,
    name: &str,
    height: f32,
    marked: Vec2,
    color_at: impl Fn(Vec2) -> HsvaGamma,
) -> Option<Vec2> {
    let (rect, response) = ui.allocate_exact_size(vec2(WIDTH, height), Sense::click_and_drag());
    ui.painter().add(shaded(rect, |at| color_at(at).into()));
    let ring = rect.lerp_inside(marked);
    for (radius, color) in [(6.0, Color32::BLACK), (5.0, Color32::WHITE)] {
        ui.painter()
            .circle_stroke(ring, radius, Stroke::new(1.5, color));
    }
    let pointer = response.accessible_name(name).interact_pointer_pos()?;
    let is_down = ui.input(|input| input.pointer.primary_down());
    is_down.then(|| (rect.clamp(pointer) - rect.min) / rect.size())
}

/// A rectangle whose colour changes smoothly from place to place.
fn shaded(rect: Rect, color_at: impl Fn(Vec2) -> Color32) -> Mesh {
    let mut mesh = Mesh::default();
    let stride = u32::from(CELLS) + 1;
    for row in 0..=CELLS {
        for column in 0..=CELLS {
            let at = vec2(column.into(), row.into()) / f32::from(CELLS);
            let corner = mesh.vertices.len() as u32;
            mesh.colored_vertex(rect.lerp_inside(at), color_at(at));
            if row > 0 && column > 0 {
                mesh.add_triangle(corner, corner - 1, corner - stride);
                mesh.add_triangle(corner - 1, corner - stride - 1, corner - stride);
            }
        }
    }
    mesh
}
