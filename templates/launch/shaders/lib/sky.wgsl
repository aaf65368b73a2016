//! Hills round still water, before sunrise. The background and the floor both show them, and so meet with no edge.

const NIGHT = vec3f(0.013, 0.016, 0.028);

/// The light from a direction. `glow` spreads from behind the hills as `dawn` goes from 0 to 1.
fn sky(direction: vec3f, glow: vec3f, dawn: f32) -> vec3f {
    let bearing = atan2(direction.x, -direction.z);
    let height = abs(direction.y);
    let away = length(vec2f(0.3 * bearing, height)) / (0.35 + 0.65 * dawn);
    let dusk = NIGHT + dawn * vec3f(0.012, 0.024, 0.045) * exp(-3.0 * height);
    // Pale colours are dimmed, so that no brand's sky outshines the product.
    let tamed = glow / (0.3 + 2.2 * dot(glow, vec3f(0.21, 0.72, 0.07)));
    let fire = dawn * (3.0 * tamed * exp(-20.0 * away) + 0.6 * exp(-44.0 * away));
    var light = dusk * (1.0 - exp(-8.0 * away)) + fire;

    // Two ridges rise on each side of a valley. The nearer is lower and darker.
    for (var ridge = 1.0; ridge <= 2.0; ridge += 1.0) {
        let along = bearing * (8.0 + 3.0 * ridge) + 2.6 * ridge;
        let outline = 1.0 + 0.4 * sin(along) + 0.13 * sin(2.3 * along) + 0.03 * sin(6.1 * along);
        let crest = outline * (0.002 + 0.04 * smoothstep(-0.05, 0.4, abs(bearing))) / ridge;
        let hill = 0.8 * dusk + fire * 0.22 / (ridge * ridge);
        let blur = 0.001 + 0.3 * max(-direction.y, 0.0);
        light = mix(light, hill, smoothstep(-blur, blur, crest - height));
    }
    // Below the horizon it is a reflection, which fades as the view gets steeper.
    return mix(NIGHT, light, select(1.0, 0.6 * exp(9.0 * direction.y), direction.y < 0.0));
}
