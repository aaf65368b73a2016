//! A lake seen from the air: flat colour that pales towards the horizon, drawn wavelets, and rings
//! that spread from the origin.

import package::lib::stroke::stroke;

struct Params {
    /// Seen from above.
    deep: vec3f, // = "#0f7078"
    /// Seen at a glance.
    pale: vec3f, // = "#1fa8a0"
    /// Of the wavelets and rings.
    cream: vec3f, // = "#fff3d0"
    /// How far the rings have spread.
    rings: f32, // = 0 range(0, 600)
    /// How many wavelets catch the sun.
    sparkle: f32, // = 0.2 range(0, 1)
    /// How often a wavelet comes and goes, each second.
    rate: f32, // = 0.3 range(0, 2) accumulate(1)
}

/// Each wavelet has a cell of this size.
const CELL = vec2f(7.0, 2.2);
const RING_GAP = 9.0;

fn surface(surface: Surface, params: Params) -> Surface {
    let at = surface.position.xz;
    let pixel = max(fwidth(at), vec2f(1e-4));
    let glance = 1.0 - saturate(2.2 * view_direction(surface.position).y);
    var color = mix(params.deep, params.pale, glance * glance);

    let wavy = at.y + 0.16 * sin(2.2 * at.x) + 1.5 * sin(0.07 * at.x);
    let row = floor(wavy / CELL.y);
    let along = at.x / CELL.x + 0.41 * row * row % 1.0;
    let luck = random(bitcast<u32>(i32(row)), bitcast<u32>(i32(floor(along))));
    let life = sin(TAU * (params.rate + 17.0 * luck));
    let taper = saturate(life - 2.6 * abs(fract(along) - 0.5));
    let wavelet = stroke((fract(wavy / CELL.y) - 0.5) * CELL.y / pixel.y, 0.4 * taper / pixel.y);
    let crest = select(params.pale, params.cream, luck < params.sparkle);
    color = mix(color, crest, wavelet * saturate(2.0 - 1.6 * pixel.y));

    let behind = (params.rings - length(at)) / RING_GAP;
    let width = 1.6 * saturate(1.0 - behind / 5.0) * f32(behind > -0.5) * saturate(params.rings);
    let span = max(pixel.x, pixel.y);
    let ring = stroke((behind - round(behind)) * RING_GAP / span, width / span);

    var out = surface;
    out.color = mix(color, params.cream, ring * saturate(3.0 - params.rings / 150.0));
    out.unlit = true;
    return out;
}
