//! A model's own cameras and lights.

use std::f32::consts::FRAC_PI_4;

use super::property::{Holder, Properties, Property};
use super::schema::{Fault, Root};

pub const LIGHTS: &str = "KHR_lights_punctual";

/// A camera, which looks along its node's -Z.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub is_orthographic: bool,
    /// The field of view in radians or, if it is orthographic, half the view's height.
    pub height: Property,
    /// Either is 0 if the file gives none.
    pub near: Property,
    pub far: Property,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LampKind {
    Sun,
    Point,
    Spot,
}

/// A light, which shines along its node's -Z.
#[derive(Clone, Copy, Debug)]
pub struct Lamp {
    pub kind: LampKind,
    pub color: Property,
    pub intensity: Property,
    pub range: Property,
    /// Radians from a spot's axis to where it begins to fade, and to its edge.
    pub inner_angle: Property,
    pub outer_angle: Property,
}

pub fn lenses(json: &Root, properties: &mut Properties) -> Vec<Lens> {
    let mut lenses = Vec::new();
    for (index, camera) in json.cameras.iter().enumerate() {
        let holder = Holder::new(camera, format!("/cameras/{index}"));
        let is_orthographic = camera["type"] == "orthographic";
        let (projection, height) = if is_orthographic {
            (holder.member("orthographic"), "ymag")
        } else {
            (holder.member("perspective"), "yfov")
        };
        lenses.push(Lens {
            is_orthographic,
            height: properties.read(&projection, height, FRAC_PI_4),
            near: properties.read(&projection, "znear", 0.0),
            far: properties.read(&projection, "zfar", 0.0),
        });
    }
    lenses
}

pub fn lamps(json: &Root, properties: &mut Properties) -> Fault<Vec<Lamp>> {
    let listed = json.extensions[LIGHTS]["lights"].as_array();
    let mut lamps = Vec::new();
    for (index, light) in listed.into_iter().flatten().enumerate() {
        let holder = Holder::new(light, format!("/extensions/{LIGHTS}/lights/{index}"));
        let spot = holder.member("spot");
        lamps.push(Lamp {
            kind: match light["type"].as_str() {
                Some("directional") => LampKind::Sun,
                Some("point") => LampKind::Point,
                Some("spot") => LampKind::Spot,
                _ => return Err(format!("light {index} has the type {}", light["type"])),
            },
            color: properties.read(&holder, "color", 1.0),
            intensity: properties.read(&holder, "intensity", 1.0),
            range: properties.read(&holder, "range", 1e6),
            inner_angle: properties.read(&spot, "innerConeAngle", 0.0),
            outer_angle: properties.read(&spot, "outerConeAngle", FRAC_PI_4),
        });
    }
    Ok(lamps)
}
