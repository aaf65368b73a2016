//! The order of a frame. The numbers are those of the list in `docs/shows.md`.

use std::sync::Arc;

use super::canvas::{Canvas, Drawn};
use super::request::{Request, Visitor};
use super::showings::{Showing, Showings};
use super::{inspect, overlays, transition};
use crate::diagnostic::Result;
use crate::gpu::{Recorder, Target};

pub fn draw(
    recorder: &mut Recorder,
    showings: &mut Showings,
    request: &Request<'_>,
) -> Result<Arc<Target>> {
    showings.keep_only_planned(request);
    make_next_cue_ready(recorder, showings, request)?;

    let (shot, crossing) = request.visible();
    let from = draw_scene(recorder, showings.get(request, shot)?, request)?;
    if let Some(channel) = request.channel {
        return inspect::show(recorder, &request.show.tools, channel, &from);
    }

    // 10. In a transition, both scenes have taken steps 1 to 9, and the transition blends them.
    let mut picture = from.picture.clone();
    if let Some(crossing) = crossing {
        let to = draw_scene(recorder, showings.get(request, crossing.to)?, request)?;
        picture = transition::blend(recorder, request, &crossing, &from, &to)?;
    }

    // 11. The overlays run in order.
    overlays::apply(recorder, request, &from.moment, picture)
}

fn draw_scene<'a>(
    recorder: &mut Recorder,
    showing: Showing<'_, 'a>,
    request: &Request<'a>,
) -> Result<Drawn<'a>> {
    let Showing { set, view, inputs } = showing;

    // 1. Fields and particles step up to the present.
    set.step_to_present(recorder, inputs)?;
    let mut canvas = Canvas::new(recorder, request, inputs, set, view)?;

    // 2. Suns draw their shadow maps.
    canvas.draw_shadow_maps(&mut view.shadows)?;

    // 3. `opaque` and `mask` things go through their materials.
    let solid = canvas.draw_solid_things()?;

    // 4. `lighting` shades them, and `background` fills the rest.
    canvas.light_and_fill_background(solid)?;

    // 5. `transmit` things are drawn over that picture.
    canvas.draw_transmitting_things()?;

    // 6. `blend` and `add` things are drawn, far to near.
    canvas.draw_translucent_things()?;

    // 7. The `[[post]]` entries run in order.
    // 8. `tone_map` runs, and the picture is encoded as sRGB.
    // 9. `antialias` runs.
    // The planner has fused these into as few passes as it could, perhaps with step 4.
    canvas.run_effects()
}

/// Steps the next cue's simulations a little, so that it does not begin with a replay.
fn make_next_cue_ready(
    recorder: &mut Recorder,
    showings: &mut Showings,
    request: &Request<'_>,
) -> Result<()> {
    let Some(shot) = request.plan.upcoming else {
        return Ok(());
    };
    if request.effort.ahead == 0 {
        return Ok(());
    }
    let mut untouched = Request {
        visitor: Visitor::default(),
        ..*request
    };
    untouched.effort.visible = Some(request.effort.ahead);
    let Showing { set, inputs, .. } = showings.get(&untouched, shot)?;
    set.step_to_present(recorder, inputs)
}
