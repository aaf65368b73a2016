//! The order in which one scene is drawn. The numbers are those of the list in `docs/shows.md`.

use std::sync::Arc;

use super::canvas::{Canvas, Drawn};
use super::effects;
use super::moment::Viewpoint;
use super::pacing::FIRST_STEPS;
use super::prepare::Prepared;
use super::request::{Extent, Request};
use super::sample::Sample;
use super::showing::{InnerScenes, Showing};
use super::values::{self, ScenePicture};
use crate::diagnostic::Result;
use crate::gpu::{Reading, Recorder, Target};
use crate::show::{Argument, Entry, Signals, Texture};

pub fn draw<'a>(
    recorder: &mut Recorder,
    showing: &mut Showing<'_, 'a>,
    request: &Request<'a>,
) -> Result<Drawn<'a>> {
    // 7. The `[[post]]` entries run in order.
    // 8. `tone_map` runs, and the picture is encoded as sRGB.
    // 9. `antialias` runs.
    // The planner has fused these into as few passes as it could, perhaps with step 4.
    draw_things(recorder, showing, request, None)?.run_effects(&mut showing.view.feedback)
}

pub fn draw_things<'r, 'a>(
    recorder: &'r mut Recorder,
    showing: &mut Showing<'_, 'a>,
    request: &Request<'a>,
    sample: Option<Sample>,
) -> Result<Canvas<'r, 'a>> {
    let entries = entries_in_view(showing, request.extent);
    let Showing {
        set,
        view,
        inner,
        signals,
        inputs,
    } = showing;
    view.feedback.memory = inputs.staging.scene.memory;
    view.feedback.tick = request.tick();
    view.feedback.tick.counts &= sample.is_none();

    // 1. Fields and particles step up to the present, and scenes that are textures are drawn.
    set.step_to_present(recorder, *inputs)?;
    recorder.is_behind |= set.is_behind();
    let scenes = draw_inner(recorder, request, inner, signals, view.viewpoint, entries)?;
    let mut canvas = Canvas::new(recorder, request, *inputs, set, view, scenes, sample)?;

    // 2. Lights draw their shadow maps, and ambient occlusion is worked out.
    canvas.draw_shadow_maps(&mut view.shadows)?;
    canvas.find_ambient_occlusion()?;

    // 3. `opaque` and `mask` things go through their materials.
    let solid = canvas.draw_solid_things()?;

    // 4. `lighting` shades them, and `background` fills the rest.
    canvas.light_and_fill_background(solid)?;

    // 5. `transmit` things are drawn over that picture.
    canvas.draw_transmitting_things()?;

    // 6. Glass, and `blend` and `add` things, are drawn far to near.
    canvas.draw_glass_and_translucent_things()?;
    Ok(canvas)
}

/// Those of a scene's passes, and of the draws that show another scene and can be seen.
fn entries_in_view<'a>(showing: &Showing<'_, 'a>, extent: Extent) -> Vec<&'a Arc<Entry>> {
    let staging = showing.inputs.staging.as_ref();
    let passes = [&staging.first_pass].into_iter().chain(&staging.effects);
    let mut entries: Vec<&Arc<Entry>> = passes.flat_map(|pass| &pass.stack.entries).collect();
    if staging.screens.is_empty() {
        return entries;
    }
    let moment = showing.view.moment(showing.inputs);
    let visible = staging.scene.visible(&moment.world, moment.clock);
    for &index in &staging.screens {
        let thing = Prepared::placed(staging, index, &moment);
        let draw = thing.draw;
        let shows = visible[draw.object] && !moment.world.hides(draw.anchor());
        let shapes_a_shadow =
            staging.shadows && draw.moves_by_itself && thing.object().cast_shadows;
        let counts = shows && (shapes_a_shadow || thing.may_be_seen_by(&moment.camera));
        if counts || extent == Extent::Everything {
            entries.extend(&draw.stack.entries);
        }
    }
    entries
}

/// The scenes that these entries have as textures, on the clock of `signals`. `outer` is the
/// viewpoint of the picture that they are part of.
pub fn draw_inner<'e>(
    recorder: &mut Recorder,
    request: &Request<'_>,
    scenes: &mut InnerScenes,
    signals: &Signals<'_>,
    outer: Viewpoint,
    entries: impl IntoIterator<Item = &'e Arc<Entry>>,
) -> Result<Vec<ScenePicture>> {
    let mut wanted: Vec<(u64, bool)> = Vec::new();
    for entry in entries {
        for (param, argument) in entry.params() {
            if let Argument::Texture(Texture::Scene(scene)) = argument {
                wanted.push((scene.key, values::reading(entry, param) == Reading::Color));
            }
        }
    }
    wanted.sort_unstable();
    wanted.dedup();

    let mut pictures = Vec::new();
    for uses in wanted.chunk_by(|(a, _), (b, _)| a == b) {
        let (key, _) = uses[0];
        let finished = draw_one_inner(recorder, request, scenes, signals, outer, key)?;
        for &(_, is_light) in uses {
            pictures.push(ScenePicture {
                key,
                is_light,
                picture: effects::as_texture(recorder, &request.show.tools, &finished, is_light)?,
            });
        }
    }
    Ok(pictures)
}

fn draw_one_inner(
    recorder: &mut Recorder,
    request: &Request<'_>,
    scenes: &mut InnerScenes,
    signals: &Signals<'_>,
    outer: Viewpoint,
    key: u64,
) -> Result<Arc<Target>> {
    let (scene, signals) = signals.within(key)?;
    let mut showing = scenes.get(request, key, scene, &signals, outer);
    // Only now is it known to be in view, so an export has not replayed it.
    while request.effort.visible.is_none()
        && showing
            .set
            .replay_batch(recorder, showing.inputs, FIRST_STEPS)?
    {
        recorder.submit();
    }
    Ok(draw(recorder, &mut showing, request)?.picture)
}
