//! A low sun's reflection on a sea: a path of dashes, which the rings of `bounce_rings` sweep away.
//! Put it after that.

import package::lib::heavens::direction_at;
import package::lib::lace::{engraving, undulation};

struct Params {
    /// The sun's bearing and elevation, degrees.
    sun: vec2f, // = [0, 5] range(-180, 180)
    /// Times a second that the dashes sway.
    shimmer: f32, // = 0.4 range(0, 2) accumulate(1)
    /// Of the sun.
    color: vec3f, // = "#ff9e7a"
}

/// Dashes from the origin to the horizon.
const DASHES = 44.0;
/// Half of them lie within this distance. The rest spread, so that they never crowd on screen.
const NEAR = 15.0;
/// Half the width of the path, radians.
const PATH = 0.15;
/// Between these distances from the eye the dashes begin, so that the near water stays clear.
const BEGINS = vec2f(9.0, 24.0);

fn surface(surface: Surface, params: Params) -> Surface {
    let sun = direction_at(params.sun);
    let to_sun = normalize(sun.xz);
    let side = vec2f(-to_sun.y, to_sun.x);
    let seen = surface.position - frame.camera.position;
    let tilt = surface.normal.xz;

    // In the path, each row swells into a dash of its own length.
    let ahead = max(dot(seen.xz, to_sun), 1e-3);
    let aside = dot(seen.xz, side) / (PATH * length(vec2f(ahead, seen.y)));
    let out_to_sea = atan(dot(surface.position.xz, to_sun) / NEAR) / (0.5 * PI);
    let rows = DASHES * out_to_sea + 2.4 * surface.position.y;
    let row = round(rows);
    let swayed = aside + 0.3 * undulation(0.382 * row + params.shimmer);
    let grazing = saturate(1.3 + 1.3 * seen.y / ahead) * smoothstep(BEGINS.x, BEGINS.y, ahead);
    let reach = (0.75 + 0.35 * undulation(0.29 * row - params.shimmer)) * grazing;
    let dashes = engraving(rows, 0.7 * (reach - swayed * swayed / max(reach, 0.01)) - 1.2 * length(tilt));

    var out = surface;
    out.color = mix(surface.color, params.color, dashes * (1.0 - surface.roughness));
    return out;
}
