//! The stone's carving, cut into a tooled face. Each of its five glyphs is dark or alight.

import package::lib::stroke::contours;

/// The carving, white on black, in the stone's uv.
var map: texture_2d<f32>; // = "black" srgb

struct Params {
    /// Of the borders, and of a glyph that is dark.
    dark: vec3f, // = "#3a3478"
    /// Of a glyph that is alight.
    color: vec3f, // = "#8ff5e0"
    /// Light that such a glyph gives off. Above 1, a glyph flares.
    glow: f32, // = 0.8 range(0, 5)
    /// The rays round the eye.
    eye: f32, // = 0 range(0, 3)
    /// The top glyph.
    dawn: f32, // = 0 range(0, 3)
    /// The second.
    water: f32, // = 0 range(0, 3)
    /// The third.
    seed: f32, // = 0 range(0, 3)
    /// The fourth.
    tree: f32, // = 0 range(0, 3)
    /// The lowest.
    wind: f32, // = 0 range(0, 3)
}

/// In the stone's own space, where it is 2 high.
const EYE = vec2f(0.0, 1.58);
const TOP_GLYPH = 1.27;
const BETWEEN_GLYPHS = 0.222;
const GLYPH_RADIUS = 0.11;
/// The way to the light in the map, as far as a groove's wall throws its shadow.
const SHADOW = vec2f(0.0013, -0.0026);
/// The marks of the chisel, to each unit.
const TOOLING = vec2f(46.0, 62.0);

/// How much of a pixel lies in a groove. Its edge is sharp however near it is seen.
fn groove(uv: vec2f, magnified: f32) -> f32 {
    let cover = sqrt(textureSample(map, linear_clamp, uv).r);
    return saturate(0.5 + (cover - 0.5) * magnified);
}

fn surface(surface: Surface, params: Params) -> Surface {
    // Each face has half of the map.
    let uv = surface.mesh_uv;
    let place = vec2f(fract(2.0 * uv.x) - 0.5, 2.0 - 2.0 * uv.y);
    let row = round((TOP_GLYPH - place.y) / BETWEEN_GLYPHS);
    let upper = dot(
        vec4f(params.dawn, params.water, params.seed, params.tree),
        vec4f(vec4f(row) == vec4f(0.0, 1.0, 2.0, 3.0)),
    );
    let glyph = (upper + params.wind * f32(row == 4.0)) * step(abs(place.x), GLYPH_RADIUS);
    let round_eye = row < 0.0 && distance(place, EYE) < 0.27;
    let light = select(glyph, params.eye, round_eye);
    let texels = fwidth(uv.y) * f32(textureDimensions(map).y);
    let magnified = clamp(1.0 / max(texels, 1e-4), 1.0, 8.0);
    let carved = groove(uv, magnified);
    let towards_light = groove(uv + SHADOW, magnified);
    let wall = carved * (1.0 - towards_light);
    let lip = towards_light * (1.0 - carved);

    // Hatching thickens towards the flanks, and under the socket.
    let waver = sin(31.0 * place.y + 2.0 * sin(17.0 * place.x));
    let flank = saturate(7.0 * (abs(place.x) - 0.13) + 0.2 * waver);
    let under_socket = saturate(30.0 * (0.165 - distance(place, EYE - vec2f(0.012, 0.03))));
    let shade = max(flank, under_socket * step(0.145, distance(place, EYE)));
    let hatch = contours(dot(place, TOOLING) + 0.12 * waver, shade * frame.framed_size.y / 400.0);

    let bed = mix(mix(params.dark, surface.color, 0.16), params.color, saturate(light));
    var out = surface;
    out.color *= (1.0 - 0.45 * hatch) * (1.0 + 0.9 * lip);
    out.color = mix(out.color, mix(bed, 0.7 * params.dark, 0.85 * wall), carved);
    out.emissive += params.color * params.glow * light * (carved - 0.85 * wall);
    return out;
}
