//! Stars, added to the sky pixels: a dust of small ones, and a few with four rays.
//!
//! The sky is a cube whose faces are cut into cells, and a cell holds at most one star.

import package::lib::heavens::sky_ray;

struct Params {
    /// Of the stars.
    color: vec3f, // = "#fff4e0"
    /// Added between them, for when this is the whole background.
    backdrop: vec3f, // = "#000000"
    /// The share of cells that hold a star.
    density: f32, // = 0.5 range(0, 1)
    /// Width of the largest stars, less their rays, in pixels at 1080 rows.
    size: f32, // = 4 range(1, 10)
    /// Multiplies `color`.
    brightness: f32, // = 1 range(0, 8)
    /// How far they dim when they twinkle.
    twinkle: f32, // = 0.4 range(0, 1)
    /// Twinkles each second.
    rate: f32, // = 0.3 range(0, 4) accumulate(1)
    /// They fade in over the 15 degrees above this elevation; -90 puts them everywhere.
    above: f32, // = -90 range(-90, 90)
}

/// The light of one layer of stars, with `cells` across each face of the cube.
fn layer(ray: vec4f, cells: f32, size: f32, rays: f32, params: Params) -> f32 {
    let extent = abs(ray.xyz);
    let on_cube = ray.xyz / max(extent.x, max(extent.y, extent.z));
    let cell = floor((0.499999 * on_cube + 0.5) * cells);
    let id = u32(cell.x) + (u32(cell.y) << 10u) + (u32(cell.z) << 20u);
    let luck = vec4f(random(id, 0u), random(id, 1u), random(id, 2u), random(id, u32(cells)));
    let within = select(0.2 + 0.6 * luck.xyz, 0.5 + 0.5 * on_cube, abs(on_cube) > vec3f(0.999999));
    let offset = (ray.xyz - normalize(2.0 * (cell + within) / cells - 1.0)) / ray.w;

    let rank = saturate(1.0 - luck.w / max(params.density, 1e-6));
    let pulse = 1.0 - params.twinkle * (0.5 + 0.5 * sin(TAU * (params.rate + 97.0 * luck.w)));
    let radius = 0.5 * size * frame.framed_size.y / 1080.0 * (0.3 + 0.7 * rank * rank * rank);
    // A star under a pixel wide is drawn that wide but fainter, so that it does not flicker.
    let drawn = max(radius, 0.6);
    let disc = saturate(drawn + 0.5 - length(offset)) * radius * radius / (drawn * drawn);
    let p = abs(vec2f(dot(offset, frame.camera.right), dot(offset, frame.camera.up)));
    let taper = saturate(1.0 - length(offset) / max(rays * rank * radius * pulse, 1e-6));
    let cross = saturate(radius * taper * taper + 0.5 - min(p.x, p.y)) * saturate(3.0 * taper);
    return max(disc, cross) * pulse * f32(rank > 0.0);
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let ray = sky_ray(pixel.uv);
    let dust = 0.6 * layer(ray, 90.0, 0.7 * params.size, 0.0, params);
    let light = dust + layer(ray, 15.0, params.size, 7.0, params);
    let elevation = degrees(asin(clamp(ray.y, -1.0, 1.0)));
    let risen = select(smoothstep(0.0, 15.0, elevation - params.above), 1.0, params.above <= -90.0);
    var out = pixel;
    let night = params.backdrop + params.color * params.brightness * light * risen;
    out.color += select(vec3f(0.0), night, pixel.sky);
    return out;
}
