//! The sun's reflection on a sea, which the slopes of `bounce_rings` break up. A low sun lays a path
//! of dashes. A high one is mirrored, in slivers. Put it after `bounce_rings`.

import package::lib::edge::above;
import package::lib::heavens::direction_at;
import package::lib::lace::{engraving, undulation};

struct Params {
    /// The sun's bearing and elevation, degrees.
    sun: vec2f, // = [0, 5] range(-180, 180)
    /// Times a second that the dashes sway.
    shimmer: f32, // = 0.4 range(0, 2) accumulate(1)
    /// Of the sun.
    color: vec3f, // = "#ff9e7a"
    /// Of the crests within its image.
    gleam: vec3f, // = "#ffe4cc"
}

/// Dashes from the origin to the horizon.
const DASHES = 44.0;
/// Half of them lie within this distance. The rest spread, so that they never crowd on screen.
const NEAR = 15.0;
/// Half the width of the path, radians.
const PATH = 0.15;
/// Between these elevations the path gives way to the mirrored sun, degrees.
const RISING = vec2f(10.0, 30.0);
/// The radius of the mirrored sun, radians.
const MIRRORED = 0.16;

fn surface(surface: Surface, params: Params) -> Surface {
    let sun = direction_at(params.sun);
    let to_sun = normalize(sun.xz);
    let side = vec2f(-to_sun.y, to_sun.x);
    let seen = surface.position - frame.camera.position;
    let tilt = surface.normal.xz;
    let risen = smoothstep(RISING.x, RISING.y, params.sun.y);

    // In the path, each row swells into a dash of its own length.
    let ahead = max(dot(seen.xz, to_sun), 1e-3);
    let aside = dot(seen.xz, side) / (PATH * length(vec2f(ahead, seen.y))) - 2.0 * dot(tilt, side);
    let out_to_sea = atan(dot(surface.position.xz, to_sun) / NEAR) / (0.5 * PI);
    let rows = DASHES * out_to_sea + 2.4 * surface.position.y;
    let row = round(rows);
    let swayed = aside + 0.3 * undulation(0.382 * row + params.shimmer);
    let grazing = saturate(1.3 + 1.3 * seen.y / ahead) * (1.0 - risen * risen);
    let reach = (0.75 + 0.35 * undulation(0.29 * row - params.shimmer)) * grazing;
    let dashes = engraving(rows, 0.7 * (reach - swayed * swayed / max(reach, 0.01)) - 0.5 * length(tilt));
    // The crests' lines catch it on either side of the path.
    let slivers = surface.roughness * above(1.2 * (1.0 - 2.0 * risen) - abs(aside));

    // The nearer a place is to the sun's image, the lower the crests that catch it.
    let bounced = normalize(seen) * vec3f(1.0, -1.0, 1.0) + 0.1 * vec3f(tilt.x, 0.0, tilt.y);
    let off = distance(normalize(bounced), sun) / MIRRORED + 2.0 * (1.0 - risen);
    // Where no ring has come, wavelets stand in for crests.
    let is_smooth = 1.0 - saturate(4.0 * length(vec3f(tilt, surface.metallic)));
    let wavelets = undulation(rows + 0.25) + 0.3 * undulation(0.12 * dot(surface.position.xz, side) + 0.382 * row);
    let mirrored = above(min(2.2 * surface.metallic, 1.4) + is_smooth * wavelets - 0.1 - off * off);
    let gilded = surface.roughness * above(1.45 - off);

    var out = surface;
    out.color = mix(surface.color, params.color, max(max(mirrored, gilded), max(dashes, slivers)));
    out.color = mix(out.color, params.gleam, mirrored * surface.roughness);
    return out;
}
