//! Foam as a woodblock prints it: round bites out of its edge, with a claw left between each two.

/// From 0 at the middle of a bite to about 1 where three meet. They lie about one unit apart.
fn bites(place: vec2f) -> f32 {
    let bent = place + 0.2 * sin(1.7 * place.yx) + 0.3 * sin(0.61 * place.yx + 0.4 * place);
    let cell = vec2f(1.0, 1.732);
    let first = (fract(bent / cell) - 0.5) * cell;
    let second = (fract(bent / cell + 0.5) - 0.5) * cell;
    return 3.0 * min(dot(first, first), dot(second, second));
}
