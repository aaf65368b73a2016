//! The stone's carving. Each of its five glyphs is dark or alight.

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
    let carved = textureSample(map, linear_clamp, surface.mesh_uv).r;

    var out = surface;
    out.color = mix(out.color, mix(params.dark, params.color, saturate(light)), carved);
    out.emissive += params.color * params.glow * light * carved;
    return out;
}
