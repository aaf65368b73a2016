//! Paints a disc as the glare round a sun: flat bands that step down to the colour of the sky, and
//! interlock in tapered rays. The object's `alpha_mode` should be `mask`.

struct Params {
    /// Next to the sun.
    inner: vec3f, // = "#f4d63c"
    /// Of the first band of sky.
    middle: vec3f, // = "#35bdb0"
    /// Of the sky beyond.
    sky: vec3f, // = "#0b6678"
    /// Turns of the rays a second.
    spin: f32, // = 0.02 range(-1, 1) accumulate(1)
}

const RAYS = 44.0;
/// Where each band ends, as a share of the radius.
const BANDS = vec4f(0.235, 0.34, 0.5, 0.72);

fn surface(surface: Surface, params: Params) -> Surface {
    let at = 2.0 * surface.uv - 1.0;
    let lane = RAYS * fract(atan2(at.y, at.x + 1e-6) / TAU + params.spin);
    let ray = (1.0 - abs(2.0 * fract(lane) - 1.0)) * random(u32(lane), 63u);
    let beyond = length(at) - BANDS * (1.0 + vec4f(0.0, 0.3, 0.3, 0.3) * ray * ray);
    let passed = saturate(beyond / max(fwidth(beyond), vec4f(1e-5)) + 0.5);
    let sky = mix(params.middle, params.sky, dot(passed.yz, vec2f(0.5, 0.3)));

    var out = surface;
    out.color = mix(params.inner, sky, passed.x);
    out.alpha = 1.0 - passed.w;
    out.unlit = true;
    return out;
}
