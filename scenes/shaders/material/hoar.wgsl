//! A crystal in three flat inks, which shrinks to its root where the screen is warm.

/// A screen field of warmth.
var warmth: texture_2d<f32>; // = "black" data

struct Params {
    /// Of facets that face the first light.
    light: vec3f, // = "#f8fbff"
    /// Of those that it grazes.
    middle: vec3f, // = "#a8dce8"
    /// Of those that face away.
    shade: vec3f, // = "#4f9fd0"
    /// Of the lines.
    ink: vec3f, // = "#1b4488"
    /// How strongly they show.
    lines: f32, // = 1 range(0, 1)
    /// What all four fade to, between the two depths of `haze`.
    mist: vec3f, // = "#d4eef6"
    haze: vec2f, // = [0.5, 1.3]
    /// The point of the mesh that feels the warmth.
    heart: vec3f, // = [0, 0.6, 0]
    /// The most that an instance leans to either side, degrees.
    lean: f32, // = 0 range(0, 180)
    /// Times a second that a glint runs over the facets.
    glint: f32, // = 0.2 range(0, 1) accumulate(1)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let lean = radians(params.lean) * (2.0 * random(vertex.instance, 5u) - 1.0);
    let turn = mat3x3f(cos(lean), sin(lean), 0.0, -sin(lean), cos(lean), 0.0, 0.0, 0.0, 1.0);
    let heart = vertex.world_from_object * vec4f(turn * params.heart, 1.0);
    let seen = project(frame.camera, heart.xyz);
    let heat = textureSampleLevel(warmth, linear_clamp, seen.xy, 0.0).x;
    var out = vertex;
    out.position = turn * vertex.position * (1.0 - 0.8 * smoothstep(0.05, 0.9, heat));
    out.normal = turn * vertex.normal;
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let seen = project(frame.camera, surface.position);
    let facing = dot(surface.normal, light_at(0u, surface.position).direction);
    let band = abs(fract(0.5 * (seen.x + 0.6 * seen.y) - params.glint + 0.1 * facing) - 0.5);
    let lit = facing + 0.45 * saturate(1.0 - 14.0 * band);
    var color = mix(params.shade, params.middle, smoothstep(0.1, 0.3, lit));
    color = mix(color, params.light, smoothstep(0.5, 0.6, lit));
    let far = smoothstep(params.haze.x, params.haze.y, seen.z);

    var out = surface;
    out.color = mix(color, params.mist, far);
    out.unlit = true;
    out.outline = vec4f(mix(params.ink, params.mist, far), params.lines * (1.0 - far));
    return out;
}
