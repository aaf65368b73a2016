//! Shuts a picture behind tinted glass, which clears.

import package::lib::color::luminance;

struct Params {
    /// How far it has cleared.
    open: f32, // = 1 range(0, 1)
    /// The same, for the pointer. The greater of the two counts.
    peek: f32, // = 0 range(0, 1)
    /// What black shows through the glass.
    dark: vec3f, // = "#1c0f24"
    /// And what white shows.
    pale: vec3f, // = "#601c34"
}

fn surface(surface: Surface, params: Params) -> Surface {
    let clear = max(params.open, params.peek);
    var out = surface;
    out.color = mix(mix(params.dark, params.pale, luminance(surface.color)), surface.color, clear);
    return out;
}
