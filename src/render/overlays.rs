//! Runs a show's overlays, and the scene menu's filter, over the finished picture.

use std::sync::Arc;

use super::effects;
use super::moment::Moment;
use super::request::{Extent, Request};
use super::values::Values;
use crate::diagnostic::Result;
use crate::gpu::{Recorder, Target};
use crate::module::Input;
use crate::show::EffectPass;

/// `scene` is the outgoing or only one. Overlays see its camera and pointer, but keep the lap's
/// time.
pub fn apply(
    recorder: &mut Recorder,
    request: &Request<'_>,
    scene: &Moment<'_>,
    mut picture: Arc<Target>,
) -> Result<Arc<Target>> {
    let tools = &request.show.tools;
    let lap = request.plan.lap;
    let moment = Moment {
        clock: scene.clock.at(lap.time),
        ..scene.clone()
    };
    let scope = moment.scope(recorder).with_blank(&[Input::Lights]);
    let values = Values {
        time: lap,
        ..Values::new(&moment, &[])
    };
    if request.overlays {
        let is_drawn =
            |pass: &&EffectPass| request.extent == Extent::Everything || shows(pass, values);
        let passes: Vec<&EffectPass> = request.show.overlays.iter().filter(is_drawn).collect();
        picture = effects::apply(recorder, tools, &passes, values, &scope, picture)?;
    }
    if request.menu > 0.0 {
        let values = values.at(request.menu);
        picture = effects::apply(recorder, tools, &[&tools.menu], values, &scope, picture)?;
    }
    Ok(picture)
}

fn shows(pass: &EffectPass, values: Values<'_>) -> bool {
    let mut entries = pass.stack.entries.iter();
    entries.any(|entry| values.sample(&entry.opacity).x != 0.0)
}
