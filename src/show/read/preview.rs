//! Writes a scene for a model that is played by itself.

use std::path::Path;
use std::sync::Arc;

use glam::{Mat4, Vec3};

use crate::asset::model::{self, Part, Play, Pose};
use crate::asset::{Bounds, Model};
use crate::diagnostic::{Diagnostic, Result, Source};
use crate::files::{BUILT_IN, Files};
use crate::limits;

/// The text of a scene that looks at a model from three-quarters front and above.
pub fn scene_text(files: &mut Files, path: &Path) -> Result<Arc<Source>> {
    let model = model::load(files, path)?;
    let parts = model.parts_under(None);
    if parts.iter().map(Part::vertex_count).sum::<u64>() > limits::OBJECT_VERTICES {
        let cause = format!(
            "the model draws more than the limit of {} vertices",
            limits::OBJECT_VERTICES
        );
        return Err(Diagnostic::about(path, cause));
    }
    let bounds = bounds_over_first_clip(&model, &parts);
    // The stage is made for a model of radius 1 that stands on the origin.
    let scale = 1.0 / bounds.radius().max(1e-9);
    let foot = bounds.center().with_y(bounds.min.y);
    let target = (bounds.center() - foot) * scale;
    let position = target + Vec3::new(0.5, 0.4, 1.0).normalize() * 3.4;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut lines = vec![
        format!("include = [\"{BUILT_IN}/shaders/engine/preview.toml\"]"),
        "[camera]".into(),
        format!("position = {position}"),
        format!("target = {target}"),
        "fov = 35".into(),
        "near = 0.05".into(),
        "far = 200".into(),
        "[[object]]".into(),
        format!("mesh = {}", toml::Value::from(name.as_ref())),
        format!("position = {:?}", (-foot * scale).to_array()),
        format!("scale = {scale:?}"),
    ];
    if !model.clips.is_empty() {
        lines.push("animation = \"0\"".into());
    }
    Ok(Source::new(path, lines.join("\n")))
}

fn bounds_over_first_clip(model: &Arc<Model>, parts: &[Part]) -> Bounds {
    let Some(clip) = model.clips.first() else {
        return Pose::new(model, &[], &[]).bounds(parts);
    };
    let times = (0..8).map(|eighth| f64::from(clip.duration) * f64::from(eighth) / 8.0);
    let each = times.map(|time| Pose::new(model, &[Play::looping(0, time)], &[]).bounds(parts));
    Bounds::around(each.flat_map(|bounds| bounds.corners(Mat4::IDENTITY)))
}
