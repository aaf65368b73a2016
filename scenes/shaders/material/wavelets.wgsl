//! Level water in broken strokes. It mirrors the sky from afar, and is deep from above.

import package::lib::noise::noise;
import package::lib::stroke::contours;

struct Params {
    /// Seen from straight above.
    deep: vec3f, // = "#0f7078"
    /// Of the strokes.
    crest: vec3f, // = "#d8f4e4"
}

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.position.xz;
    let swell = noise(vec3f(place * vec2f(0.45, 0.9), 0.5));
    let across = 1.3 * place.y + 0.5 * sin(0.8 * place.x) + 0.8 * swell;
    let strokes = contours(across, frame.framed_size.y / 130.0 * saturate(swell + 0.1));
    let steep = smoothstep(0.08, 0.7, view_direction(surface.position).y);
    var out = surface;
    out.color = mix(mix(out.color, params.deep, steep), params.crest, 0.8 * strokes);
    return out;
}
