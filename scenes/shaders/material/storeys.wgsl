//! What makes a wall look vast: rows of tiny arches, faint strata, and long stains below each row.

import package::lib::sdf::fill;

struct Params {
    /// From one row of arches to the next.
    spacing: f32, // = 33.3 range(1, 100)
    /// The height of one row.
    level: f32, // = 21 range(0, 100)
    /// From one arch to the next.
    bay: f32, // = 1.1 range(0.1, 10)
    /// Multiplies the wall in the arches.
    ink: vec3f, // = "#70588c"
}

fn surface(surface: Surface, params: Params) -> Surface {
    let along = select(surface.position.x, surface.position.z, abs(surface.normal.x) > 0.8);
    let height = (surface.position.y - params.level) / params.spacing;
    let p = vec2f(along, (height - round(height)) * params.spacing) / params.bay;
    let pixel = max(0.6 * length(fwidth(vec2f(along, surface.position.y))) / params.bay, 1e-4);
    let arch = length(vec2f(fract(p.x) - 0.5, max(p.y - 0.3, 0.0))) - 0.3;
    let arches = fill(max(arch, -0.5 - p.y), pixel);
    let ledges = fill(abs(abs(p.y) - 0.9) - 0.14, pixel);

    let lane = 0.45 * p.x;
    let luck = random(u32(lane + 500.0), u32(height + 10.0));
    let fallen = (1.0 - fract(height)) / (0.08 + 0.8 * luck * luck * luck);
    let stain = fill(abs(fract(lane) - 0.5) - 0.45 * (1.0 - fallen), 0.45 * pixel);
    let stratum = random(u32(9.0 * height + 100.0), 1u);

    var out = surface;
    out.color *= (0.94 + 0.12 * stratum) * (1.0 - 0.24 * stain) * (1.0 + 1.1 * ledges);
    out.color *= mix(vec3f(1.0), params.ink, arches);
    return out;
}
