//! The square and the bar that a colour is picked from.

use egui::ecolor::{hsv_from_rgb, rgb_from_hsv};
use egui::{Color32, Mesh, Rect, Sense, Stroke, Ui, Vec2, vec2};

pub const WIDTH: f32 = 200.0;
/// Along a side.
const CELLS: u8 = 24;

/// Hue, saturation and value, of the encoded colour.
type Hsv = (f32, f32, f32);

fn from_hsv(hsv: Hsv) -> Color32 {
    let [red, green, blue] = rgb_from_hsv(hsv).map(|share| (share * 255.0).round() as u8);
    Color32::from_rgb(red, green, blue)
}

/// Returns the colour if it is being changed.
pub fn pick(ui: &mut Ui, shown: Color32) -> Option<Color32> {
    // A grey has no hue, so the last that was picked is kept.
    let id = ui.scope_id().with("picked");
    let kept = ui.data(|data| data.get_temp::<Hsv>(id));
    let [red, green, blue, _] = shown.to_normalized_gamma_f32();
    let kept = kept.filter(|kept| from_hsv(*kept) == shown);
    let before = kept.unwrap_or_else(|| hsv_from_rgb([red, green, blue]));

    let (hue, saturation, value) = before;
    let mut picked = before;
    let with_shade = |at: Vec2| (hue, at.x, 1.0 - at.y);
    let shade = vec2(saturation, 1.0 - value);
    if let Some(at) = field(ui, "shade", 130.0, shade, with_shade) {
        picked = with_shade(at);
    }
    if let Some(at) = field(ui, "hue", 16.0, vec2(hue, 0.5), |at| (at.x, 1.0, 1.0)) {
        picked = (at.x, saturation, value);
    }
    ui.data_mut(|data| data.insert_temp(id, picked));
    (picked != before).then(|| from_hsv(picked))
}

/// A field of colours with a ring at `marked`. Places are from 0 to 1. Returns the one pressed.
fn field(
    ui: &mut Ui,
    name: &str,
    height: f32,
    marked: Vec2,
    color_at: impl Fn(Vec2) -> Hsv,
) -> Option<Vec2> {
    let (rect, response) = ui.allocate_exact_size(vec2(WIDTH, height), Sense::click_and_drag());
    ui.painter().add(shaded(rect, |at| from_hsv(color_at(at))));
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
