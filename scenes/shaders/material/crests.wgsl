//! Prints a sea as a woodblock does: engraved lines that swell and thin, flat bands that pale
//! towards the horizon, and a broken path of light under the sun. It does its own lighting.

import package::lib::heavens::direction_at;
import package::lib::lace::{over, per_pixel, undulation};
import package::lib::stroke::stroke;

struct Params {
    /// The sun's bearing and elevation, degrees. The lines lie across the way to it.
    sun: vec2f, // = [0, 5] range(-180, 180)
    /// How fast the sea streams past, towards -X.
    speed: f32, // = 5.2 range(0, 20) accumulate(1000)
    /// Of the troughs.
    dark: vec3f, // = "#1f2f84"
    /// Of the swells.
    middle: vec3f, // = "#263c9a"
    /// Of the lines.
    line: vec3f, // = "#3f68c6"
    /// Of the farthest band.
    haze: vec3f, // = "#78a4f4"
    /// Of the crest of each band.
    foam: vec3f, // = "#c4dcf8"
    /// Of the sun's path.
    sunlit: vec3f, // = "#ff9e7a"
}

/// Lines from the origin to the horizon.
const LINES = 44.0;
/// Half of them lie within this distance. The rest spread, so that they never crowd on screen.
const NEAR = 15.0;
/// Lines to a swell.
const SWELL = 8.0;
/// How many far bands there are, the line at which they begin, and the lines to each.
const BANDS = 3.0;
const FIRST_BAND = 26.0;
const BAND = 6.0;
/// Half the width of the sun's path, radians.
const PATH = 0.145;

/// Covers lines that lie wherever `value` is whole, and fill `share` of the space between them.
fn engraving(value: f32, share: f32) -> f32 {
    let pixel = per_pixel(value);
    return stroke(abs(value - round(value)) / pixel, max(share, 0.0) / pixel);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let to_sun = normalize(direction_at(params.sun).xz);
    let side = vec2f(-to_sun.y, to_sun.x);
    let out_to_sea = dot(surface.position.xz, to_sun);
    let along = dot(surface.position.xz, side) * NEAR / length(vec2f(out_to_sea, NEAR)) + params.speed * side.x;
    let level = LINES * atan(out_to_sea / NEAR) / (0.5 * PI);
    let sway = undulation(0.045 * along + 0.04 * level) + 0.3 * undulation(0.11 * along - 0.07 * level);
    let rows = level + 0.85 * sway * saturate((LINES - abs(level)) / BAND);
    let swell = undulation(rows / SWELL + 0.02 * along);

    let bands = (abs(rows) - FIRST_BAND) / BAND;
    let far = clamp(floor(bands) + 1.0, 0.0, BANDS) / BANDS;
    var color = mix(params.dark, params.middle, over(swell + 0.2));
    color = mix(color, params.line, engraving(rows, 0.12 + 0.1 * swell));
    color = mix(color, params.haze, 0.9 * far * far);
    let crest = 0.05 + 0.05 * undulation(0.045 * along + 0.37 * round(bands));
    color = mix(color, params.foam, engraving(bands, crest) * step(abs(bands - 1.0), 1.5));

    // In the sun's path each line swells into a dash of its own length.
    let seen = surface.position - frame.camera.position;
    let ahead = max(dot(seen.xz, to_sun), 1e-3);
    let row = round(rows);
    let shimmer = undulation(0.382 * row + 0.08 * params.speed);
    let aside = dot(seen.xz, side) / (PATH * length(vec2f(ahead, seen.y))) + 0.3 * shimmer;
    let reach = (0.75 + 0.35 * undulation(0.29 * row - 0.05 * params.speed)) * saturate(1.15 + 0.8 * seen.y / ahead);
    color = mix(color, params.sunlit, engraving(rows, 0.7 * (reach - aside * aside / max(reach, 0.01))));

    var out = surface;
    out.color = color;
    out.unlit = true;
    return out;
}
