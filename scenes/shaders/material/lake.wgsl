//! A still lake, for a `transmit` object that has an upturned copy of the scenery under it.
//!
//! Long, low swells shift that copy sideways and break the sky's colours into streaks.

import package::lib::gradient::ramp;
import package::lib::heavens::angles_of;
import package::lib::noise::noise;
import package::lib::stroke::contours;

struct Params {
    /// The mirrored sky, by degrees below the horizon.
    stops: array<vec4f, 8>, // = [[0, "#f6c9a0"], [20, "#3f8f9b"]]
    stops_count: u32,
    /// Of the sun's path, in degrees right of -Z.
    bearing: f32, // = 0 range(-180, 180)
    /// Of that path.
    glitter: vec3f, // = "#fff4dc"
    /// Multiplies the mirrored scenery.
    tint: vec3f, // = "#a8bce0"
    /// What far scenery fades to.
    haze: vec3f, // = "#cf949c"
    /// Of the lines on the near water.
    line: vec3f, // = "#78c8c8"
    /// Swells that pass each second.
    speed: f32, // = 0.3 range(0, 2) accumulate(256)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let sight = angles_of(-view_direction(surface.position));
    let below = max(-sight.y, 0.0);
    // Near swells lie on the water, and pass as the camera does. Far ones are laid out by angle,
    // and shrink towards the horizon more slowly than perspective asks, so they never alias.
    let place = surface.position.xz;
    let close = noise(vec3f(0.55 * place.x, params.speed, 1.5 * place.y));
    let far = noise(vec3f(sight.x / (1.6 + 0.3 * below), 19.0 * sqrt(below), params.speed));
    let footprint = fwidth(place.y) * frame.framed_size.y / 540.0;
    // Seen from above, the water is clear and calm.
    let calm = mix(1.15, 0.3, smoothstep(12.0, 24.0, below));
    let swell = calm * mix(close, far, smoothstep(0.06, 0.2, footprint));
    let edge = fwidth(swell) + 1e-4;

    let streak = smoothstep(-edge, edge, swell - 0.3) - smoothstep(-edge, edge, -swell - 0.3);
    let sky = ramp(params.stops, params.stops_count, below * (1.0 + 0.16 * streak));
    let off_path = abs(sight.x - params.bearing) / (3.0 + 0.15 * below);
    let path = smoothstep(-edge, edge, swell + 0.4 - 0.045 * below - 0.9 * off_path * off_path);

    let shifted = surface.screen + vec2f(0.0009 * min(below, 12.0) * swell, 0.0);
    let in_front = scene_depth(shifted) < project(frame.camera, surface.position).z;
    let uv = select(shifted, surface.screen, in_front);
    let near = exp(-scene_depth(uv) / 120.0);
    let scenery = mix(mix(params.haze, sky, 0.3), scene_color(uv) * params.tint, 0.85 * near);

    var out = surface;
    let is_sky = scene_depth(uv) > 0.9 * frame.camera.far;
    let mirrored = mix(scenery, sky, 0.3 * max(-streak, 0.0));
    out.color = select(mirrored, mix(sky, params.glitter, path), is_sky);
    // Where it is calm, pen lines trace the swells.
    let line = contours(2.0 * close, frame.framed_size.y / 400.0 * saturate(0.4 + 2.0 * close));
    out.color = mix(out.color, params.line, 0.5 * line * smoothstep(12.0, 20.0, below));
    out.unlit = true;
    return out;
}
