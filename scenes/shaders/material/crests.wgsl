//! Prints a sea as a woodblock would: flat tones by how it faces a low sun, engraved lines that
//! swell in the shade, and lacy foam on the crests.
//!
//! It reads what `bounce_rings` leaves, and does its own lighting.

import package::lib::heavens::direction_at;
import package::lib::lace::{bites, over, per_pixel, undulation};
import package::lib::stroke::stroke;

struct Params {
    /// The tones, from the shade to the light.
    dark: vec3f, // = "#1a1f4d"
    middle: vec3f, // = "#3b4f9e"
    light: vec3f, // = "#71b3dd"
    foam: vec3f, // = "#eefaff"
    /// Of water that mirrors the sun, and of the fringe round that.
    sunlit: vec3f, // = "#ff9e7a"
    fringe: vec3f, // = "#ffdce0"
    /// The sun's bearing and elevation, degrees.
    sun: vec2f, // = [0, 5] range(-180, 180)
    /// The height that moves an engraved line to the place of the next.
    gap: f32, // = 0.16 range(0.05, 1)
    /// Between the bites in the foam's edge.
    lace: f32, // = 0.42 range(0.1, 3)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let height = surface.local.y;
    let sunward = direction_at(vec2f(params.sun.x, 0.0)).xz;
    let facing = -dot(surface.uv, normalize(sunward + 0.8 * vec2f(-sunward.y, sunward.x)));
    let tone = facing + 0.55 * height;
    let spread = fwidth(surface.local.x) + fwidth(surface.local.z);

    // Lines run along the sea, bend over each wave, and cut each tone into the next.
    let lines = height / params.gap + 1.7 * surface.local.z;
    let distinct = saturate(1.8 - 3.5 * per_pixel(lines));
    let cut = tone + 0.32 * distinct * (abs(fract(lines) - 0.5) - 0.25);
    var color = mix(params.dark, params.middle, over(cut + 0.62));
    color = mix(color, mix(params.middle, params.light, 0.45), over(cut + 0.2));
    color = mix(color, params.light, over(cut - 0.06));

    // The sun's path runs towards the eye, and breaks on the waves.
    let sight = normalize(surface.position.xz - frame.camera.position.xz);
    let aside = distance(sight, sunward);
    let gleam = 0.5 * (cut + tone) - 0.02 - min(5.0 * aside * aside, 0.55) - max(surface.position.y - 1.0, 0.0);
    color = mix(color, params.fringe, over(gleam));
    color = mix(color, params.sunlit, over(gleam - 0.13));

    let close = saturate(2.0 - 4.0 * spread / params.lace);
    let froth = surface.roughness + 0.12 * height - 0.95 + 0.075 * close * (bites(surface.local.xz / params.lace) - 0.55);
    color = mix(color, params.foam, over(froth));
    color = mix(color, params.dark, stroke(abs(froth) / per_pixel(froth), 2.0 * frame.framed_size.y / 1080.0));

    // Waves that are too fine to draw melt into one colour.
    let streak = undulation(70.0 * normalize(surface.position - frame.camera.position).y);
    let afar = mix(mix(params.middle, params.light, 0.4), params.sunlit, over(0.1 + 0.09 * streak - aside));
    var out = surface;
    out.color = mix(color, afar, saturate(0.4 * spread - 0.45));
    out.unlit = true;
    return out;
}
