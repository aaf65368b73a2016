//! What a scene's lights ask of every program that draws it.

use crate::asset::model::LampKind;
use crate::module::{Flag, Flags};
use crate::show::light::{Light, LightKind, ShadowFilter};

pub fn flags(lights: &[Light]) -> Flags {
    let mut flags = Flags::default();
    for light in lights {
        let is_local = matches!(light.lamp_kind(), Some(LampKind::Point | LampKind::Spot));
        flags = flags.with_if(Flag::LocalLights, is_local);
        if let LightKind::Ambient { ground } = &light.kind {
            flags = flags
                .with(Flag::Ambient)
                .with_if(Flag::Hemisphere, ground.is_some());
        }
    }
    flags
}

/// For a scene in which something reads shadows.
pub fn shadow_flags(lights: &[Light]) -> Flags {
    let mut flags = Flags::default();
    for light in lights.iter().filter(|light| light.shadows.is_some()) {
        flags = flags
            .with(Flag::Shadows)
            .with_if(Flag::Cascades, light.cascades() > 1)
            .with_if(Flag::LampShadows, light.lamp_kind() != Some(LampKind::Sun))
            .with_if(
                Flag::PointShadows,
                light.lamp_kind() == Some(LampKind::Point),
            );
    }
    let all = lights.iter().flat_map(|light| &light.shadows);
    let filter = all.map(|shadows| shadows.filter).max();
    flags
        .with_if(Flag::SpreadShadows, filter == Some(ShadowFilter::Spread))
        .with_if(Flag::SoftShadows, filter == Some(ShadowFilter::Soft))
}
