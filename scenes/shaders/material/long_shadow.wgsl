//! The shadow of a tower at the origin, laid across the ground with a hatched edge.

import package::lib::edge::above;
import package::lib::stroke::contours;

struct Params {
    /// Where the shadow's tip lies, in X and Z.
    tip: vec2f, // = [0, 500] range(-1000, 1000)
    /// Half its width.
    width: f32, // = 44 range(1, 100)
    /// What pale ground turns to in it.
    shade: vec3f, // = "#74559c"
}

/// The width of the hatched edge, as a share of `width`.
const FRINGE = 0.15;

fn surface(surface: Surface, params: Params) -> Surface {
    let p = surface.position;
    let way = normalize(params.tip);
    let along = dot(p.xz, way) / length(params.tip);
    // It bends as it climbs each dune.
    let aside = abs(dot(p.xz, vec2f(way.y, -way.x)) + 0.01 * params.width * p.y);
    let within = min(params.width * (1.0 - pow(abs(along), 14.0)) - aside, 100.0 * along);
    let hatch = contours(dot(surface.screen * frame.size, vec2f(90.0)) / frame.framed_size.y, 3.0 * frame.framed_size.y / 1080.0);
    let cover = max(above(within), hatch * above(within + FRINGE * params.width));
    var out = surface;
    out.color = mix(surface.color, params.shade * (0.55 + 0.65 * surface.color.r), cover);
    return out;
}
