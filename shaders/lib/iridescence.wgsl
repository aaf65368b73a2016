//! The colours of a thin film, as KHR_materials_iridescence simplifies Belcour and Barla, "A
//! Practical Extension to Microfacet Theory for the Modeling of Varying Iridescence" (2017).
//!
//! Light that bounces inside the film lags behind what its top reflects. The sum of the bounces is
//! a series of cosines in that lag, of which the mean and the first two are kept.

import package::lib::brdf::schlick;
import package::lib::lobe::f0_between;

// The paper fits the eye's response with four Gaussians over frequency: one each for X, Y and Z,
// and a second for X. These are their areas, their middles in 1/nm and their widths in 1/nm².
const AREAS = vec4f(0.8466, 1.0002, 1.0011, 0.1539);
const MIDDLES = vec4f(1.681e-3, 1.7953e-3, 2.2084e-3, 2.2399e-3);
const WIDTHS = vec4f(4.3278e-9, 9.3046e-9, 6.6121e-9, 4.5282e-9);

const RGB_FROM_XYZ = mat3x3f(
    vec3f(3.2405, -0.9693, 0.0556),
    vec3f(-1.5371, 1.876, -0.204),
    vec3f(-0.4985, 0.0416, 1.0572),
);

/// A film as it is seen from one direction, whatever it lies on. `thin_film` gives it.
struct Film {
    /// The film's index of refraction, 1 or more.
    ior: f32,
    /// Schlick's weight for the line of sight outside the film, 0 to 1.
    outer_weight: f32,
    /// Schlick's weight for the line of sight inside the film, 0 to 1.
    inner_weight: f32,
    /// The fringes' colour after one trip down and up: linear RGB, which may be negative.
    first: vec3f,
    /// The fringes' colour after two trips down and up: linear RGB, which may be negative.
    second: vec3f,
}

// The colour of the cosine that a lag of this many nanometres draws over the spectrum.
fn fringe(lag: f32) -> vec3f {
    let phase = TAU * lag;
    let response = AREAS * cos(MIDDLES * phase) * exp(-WIDTHS * phase * phase);
    return RGB_FROM_XYZ * vec3f(response.x + response.w, response.y, response.z);
}

/// The film of a `surface`, seen at `n_v`: the cosine between the normal and the view, 0 to 1.
fn thin_film(surface: Surface, n_v: f32) -> Film {
    let ior = max(surface.iridescence_ior, 1.0);
    // Snell's law.
    let inner_cosine = sqrt(saturate(1.0 - (1.0 - n_v * n_v) / (ior * ior)));
    let lag = 2.0 * ior * surface.iridescence_thickness * inner_cosine;
    return Film(ior, schlick(n_v), schlick(inner_cosine), fringe(lag), fringe(2.0 * lag));
}

/// The share of red, green and blue that a `film` reflects along the line of sight. `f0` is the
/// share of each, 0 to 1, that the material under it reflects head on.
fn film_reflectance(film: Film, f0: vec3f) -> vec3f {
    let amplitude = sqrt(clamp(f0, vec3f(0.0), vec3f(0.9999)));
    let base_ior = (1.0 + amplitude) / (1.0 - amplitude);
    let ior = vec3f(film.ior);
    let top = mix(f0_between(vec3f(1.0), ior), vec3f(1.0), film.outer_weight);
    let bottom = mix(f0_between(ior, base_ior), vec3f(1.0), film.inner_weight);

    let entering = 1.0 - top;
    let round_trip = clamp(top * bottom, vec3f(1e-5), vec3f(0.9999));
    let returning = entering * entering * bottom / (1.0 - round_trip);
    // A trip turns the wave over if just one of its two reflections is off a denser medium.
    let echo = sqrt(round_trip) * select(vec3f(-1.0), vec3f(1.0), base_ior < ior);
    let fringes = 2.0 * (returning - entering) * echo * (film.first + echo * film.second);
    return top + returning + fringes;
}

/// The f0 (share of each colour reflected head on, 0 to 1) at which Schlick's curve gives a
/// `film`'s reflectance over a material of `f0`. With it, one film serves every light.
fn film_f0(film: Film, f0: vec3f) -> vec3f {
    let weight = min(film.outer_weight, 0.999);
    return saturate((film_reflectance(film, f0) - weight) / (1.0 - weight));
}
