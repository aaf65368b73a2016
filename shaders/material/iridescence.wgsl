//! A thin film whose colours shift with the angle of view, as on a soap bubble or a beetle.
//!
//! It tints the reflections, so it shows best on a smooth surface that is dark, metal or glass.

struct Params {
    /// 0 is bare, 1 is fully covered.
    amount: f32, // = 1 range(0, 1)
    /// Of the film, in nanometres. It picks the hues, which grow pale past 1000.
    thickness: f32, // = 400 range(0, 1200)
    /// The film's index of refraction. The further from the surface's, the stronger the colours.
    ior: f32, // = 1.8 range(1, 2.5)
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    out.iridescence = params.amount;
    out.iridescence_thickness = params.thickness;
    out.iridescence_ior = params.ior;
    return out;
}
