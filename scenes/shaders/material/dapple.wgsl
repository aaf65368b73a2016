//! The shade of leaves overhead, hatched, with pools of sun in it. It lies beside a lane along X.

import package::lib::stroke::contours;

struct Params {
    /// Multiplies the colour in the shade.
    shade: vec3f, // = "#6ca8c4"
    /// The world z of the lane.
    lane: f32, // = 1.7 range(-30, 30)
    /// The share of the ground that it covers there.
    cover: f32, // = 0.82 range(0, 1)
    /// Sways a second.
    speed: f32, // = 0.3 range(0, 2) accumulate(1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.position.xz + surface.position.y * vec2f(-0.9, 1.3);
    let bent = place + 0.45 * sin(place.yx * vec2f(2.3, 1.7)) + 0.06 * sin(TAU * params.speed);
    let pools = sin(2.1 * bent.x) * sin(2.6 * bent.y) + 0.4 * sin(6.7 * bent.x) * sin(7.9 * bent.y);
    let aside = abs(surface.position.z - params.lane);
    let near = 1.0 - smoothstep(52.0, 60.0, length(surface.position.xz));
    let wooded = near * saturate(0.62 + 0.14 * aside) * (1.0 - smoothstep(12.0, 22.0, aside));
    let level = 2.8 * params.cover * wooded - 1.41 - pools;
    let shaded = saturate(0.5 + level / max(fwidth(pools), 1e-5));
    let hatching = contours(6.0 * (bent.x + bent.y), frame.framed_size.y / 400.0);
    var out = surface;
    out.color *= mix(vec3f(1.0), params.shade * (1.0 - 0.4 * hatching), shaded);
    return out;
}
