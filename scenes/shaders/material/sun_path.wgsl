//! The sun's reflection on a sea: a path of dashes, which the slopes of `bounce_rings` throw aside in slivers.

import package::lib::edge::above;
import package::lib::heavens::direction_at;
import package::lib::lace::{engraving, undulation};

struct Params {
    /// The sun's bearing and elevation, degrees.
    sun: vec2f, // = [0, 5] range(-180, 180)
    /// Times a second that the dashes sway.
    shimmer: f32, // = 0.4 range(0, 2) accumulate(1)
    /// Of the reflection.
    color: vec3f, // = "#ff9e7a"
}

/// Dashes from the origin to the horizon.
const DASHES = 44.0;
/// Half of them lie within this distance. The rest spread, so that they never crowd on screen.
const NEAR = 15.0;
/// Half the width of the path, radians.
const PATH = 0.15;

fn surface(surface: Surface, params: Params) -> Surface {
    let to_sun = normalize(direction_at(params.sun).xz);
    let side = vec2f(-to_sun.y, to_sun.x);
    let seen = surface.position - frame.camera.position;
    let ahead = max(dot(seen.xz, to_sun), 1e-3);
    let tilt = surface.normal.xz;
    let aside = dot(seen.xz, side) / (PATH * length(vec2f(ahead, seen.y))) - 2.0 * dot(tilt, side);

    let rows = DASHES * atan(dot(surface.position.xz, to_sun) / NEAR) / (0.5 * PI) + 2.4 * surface.position.y;
    let row = round(rows);
    let swayed = aside + 0.3 * undulation(0.382 * row + params.shimmer);
    let grazing = saturate(1.2 + 1.1 * seen.y / ahead);
    let reach = (0.75 + 0.35 * undulation(0.29 * row - params.shimmer)) * grazing;
    let dashes = engraving(rows, 0.7 * (reach - swayed * swayed / max(reach, 0.01)) - 0.5 * length(tilt));
    // Beside the path, and seen from above, only the crests' lines catch it.
    let slivers = surface.roughness * above(1.1 + 0.35 * undulation(0.45 * aside + 0.3 * surface.metallic) - abs(aside));

    var out = surface;
    out.color = mix(surface.color, params.color, max(dashes, slivers));
    return out;
}
