//! Rolls each instance of a `grid` into a tower of fluted rock with a wooded top, and engraves it.

import package::lib::land::waves;

struct Params {
    /// Rock in the sun.
    lit: vec3f, // = "#fbe0a0"
    /// Its strata.
    rust: vec3f, // = "#e89c48"
    /// Rock out of the sun.
    shade: vec3f, // = "#288c94"
    /// Woods in the sun.
    leaf: vec3f, // = "#4ca468"
    /// At their feet.
    mist: vec3f, // = "#c4ece4"
    /// Of the lines, and of woods in shadow.
    ink: vec3f, // = "#0e4858"
}

/// Four large and four small patterns: how often each repeats round a tower, and up it.
const BROAD = mat2x4f(3.0, 7.0, -13.0, 23.0, 2.3, -3.1, 1.2, 0.6);
const FINE = mat2x4f(41.0, -37.0, 2.0, 67.0, 23.0, 31.0, 11.0, -2.0);

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let luck = fract(random(vertex.instance, 44u) * vec4f(1.0, 7.0, 13.0, 29.0));
    let up = 1.0 - pow(saturate(1.0 - vertex.uv.y), 1.5);
    let around = -vertex.uv.x;
    let twist = luck + up * vec4f(0.5, -0.7, 0.4, -0.3);
    let flutes = waves(around * vec4f(2.0, 3.0, 5.0, 7.0) + twist);
    let ledges = waves(up * vec4f(1.6, 2.7, 4.3, 0.7) + luck.wzyx + 0.2 * flutes);
    let outline = pow(saturate(1.0 - up * up * up), 0.42) * (1.25 - 1.3 * up + 0.6 * up * up);
    let swell = dot(flutes, vec4f(0.12, 0.1, 0.08, 0.06)) + dot(ledges.xyz, vec3f(0.07));
    let spoke = vec2f(sin(TAU * around), cos(TAU * around));
    let at = 0.25 * outline * (1.0 + swell) * spoke + 0.04 * ledges.w * up;
    let lean = 0.45 * (flutes.z + flutes.w) * vec2f(spoke.y, -spoke.x);

    var out = vertex;
    out.position = vec3f(at.x, up * mix(0.8, 1.1, luck.x), at.y);
    out.normal = normalize(vec3f(spoke + lean, 0.2 + up * up * up).xzy);
    out.uv = vec2f(around, up);
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let at = surface.uv;
    let own = 0.37 * f32(surface.instance);
    let broad = waves(BROAD * at + own);
    let fine = waves(FINE * at + 0.3 * broad);
    let sun = light_at(0u, surface.position).direction;
    let facing = dot(surface.normal.xz, normalize(sun.xz));
    let light = facing + 0.3 * surface.normal.y + 0.16 * broad.w + 0.25;
    let is_lit = light > 0.0;

    let strokes = 84.0 * at.x + 0.5 * broad.y;
    let pixel = max(fwidth(strokes), 1e-4);
    let width = saturate(0.3 - 0.2 * abs(light + 0.15) + 0.06 * fine.z + 0.12 * broad.z);
    let inside = 0.5 * width - abs(fract(strokes) - 0.5);
    let sharp = saturate(inside / pixel + 0.5) * saturate(20.0 * width);
    let line = mix(sharp, width, saturate(3.0 * pixel - 1.0));
    let stained = saturate(0.85 - at.y + 0.22 * sign(broad.z) - 0.3 * light);
    let strata = mix(params.lit, params.rust, stained);
    let is_deep = light + 0.14 * fine.z + 0.2 * broad.z < -0.55;
    let shade = mix(params.shade, params.ink, 0.4 * f32(is_deep));
    let rock = mix(select(shade, strata, is_lit), params.ink, 0.4 * line);

    let tufts = fine.x + fine.y;
    let growth = 6.0 * (at.y - 0.84) + 0.45 * (broad.x + broad.y) + 0.6 * fine.z + 0.13 * tufts;
    let wood = mix(params.ink, params.leaf, select(0.2, 0.8, light + 0.08 * tufts > 0.1));

    var out = surface;
    let misty = 0.6 * smoothstep(0.55, 0.0, at.y);
    out.color = mix(select(rock, wood, growth > 0.0), params.mist, misty);
    out.unlit = true;
    out.outline = vec4f(params.ink, 0.8);
    return out;
}
