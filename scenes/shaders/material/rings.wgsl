//! A planet's rings: flat bands with gaps between them, and the planet's shadow across them.
//!
//! For a `ring` with `alpha_mode = "mask"`, whose parent is a sphere of radius 1.

import package::lib::stroke::contours;

struct Params {
    /// The bands take these in turn. Alpha 0 makes a gap.
    colors: array<vec4f, 8>, // = ["#c9c3e6", "#fbeccb", "#00000000"]
    colors_count: u32,
    /// Bands in one radius of the planet.
    count: f32, // = 24 range(2, 60)
    /// The middle of the planet, in the world.
    planet: vec3f, // = [0, 0, 0]
    /// Multiplies the rings in its shadow.
    shade: vec3f, // = "#7468c4"
}

fn surface(surface: Surface, params: Params) -> Surface {
    let radius = length(surface.local.xz);
    let band = params.count * radius + 0.8 * sin(17.0 * radius);
    let outer = u32(round(band));
    let share = saturate(0.5 + (band - round(band)) / max(fwidth(band), 1e-6));
    let inner_color = params.colors[(outer - 1u) % params.colors_count];
    let outer_color = params.colors[outer % params.colors_count];
    let covered = mix(inner_color * inner_color.a, outer_color * outer_color.a, share);
    let color = vec4f(covered.rgb / max(covered.a, 1e-4), covered.a);

    let from_planet = surface.position - params.planet;
    let outward = from_planet * radius / distance(surface.position, params.planet);
    let light = light_at(0u, surface.position).direction;
    let off_axis = length(outward - light * min(dot(outward, light), 0.0));
    let lit = saturate(0.5 + (off_axis - 1.0) / max(fwidth(off_axis), 1e-6));

    var out = surface;
    let shaded = color.rgb * mix(params.shade, vec3f(1.0), lit);
    let width = 1.5 * frame.framed_size.y / 1080.0;
    let ink = max(0.7 * contours(band, width), 0.45 * contours(5.0 * band, width));
    out.color = shaded * mix(vec3f(1.0), params.shade, ink);
    out.alpha = color.a;
    out.unlit = true;
    return out;
}
