//! Pales a surface and its lines in a bank of mist, as a print shows what is out of focus.

import package::lib::color::luminance;

struct Params {
    /// What pale colours fade to.
    mist: vec3f, // = "#fff4f4"
    /// What dark ones and lines fade to.
    blue: vec3f, // = "#84b8ec"
    /// The two places along Z between which it fades.
    bank: vec2f, // = [0, -1]
    /// How far it has faded at the second.
    most: f32, // = 0.7 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let within = (surface.position.z - params.bank.x) / (params.bank.y - params.bank.x);
    let far = params.most * smoothstep(0.0, 1.0, within);
    let air = mix(params.blue, params.mist, smoothstep(0.04, 0.4, luminance(surface.color)));
    // Square roots mix as inks do, so that dark colours fade no faster than pale ones.
    let color = mix(sqrt(max(surface.color, vec3f(0.0))), sqrt(air), far);
    var out = surface;
    out.color = color * color;
    out.outline = mix(surface.outline, vec4f(params.blue, 0.0), far);
    return out;
}
