//! Turns each instance of a disc into a scalloped curl of cloud that faces the camera.

import package::lib::woodcut::{NIGHT, bolt_direction, ink, pointer_glow, to_bolt};

struct Params {
    /// The bolt's two ends, as places in the frame.
    bolt: vec4f, // = [0.5, 0, 0.5, 1]
    /// How bright the bolt is.
    flash: f32, // = 1 range(0, 1)
    /// Of an average curl.
    radius: f32, // = 26 range(1, 100)
    /// How far each strays from its place.
    scatter: vec3f, // = [40, 16, 40]
    /// The radius of an opening round the world's Y axis.
    eye: f32, // = 0 range(0, 300)
    /// Turns each second.
    churn: f32, // = 0.025 range(-0.2, 0.2) accumulate(1)
}

const LOBES = 8.0;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let id = vertex.instance;
    let world = vertex.world_from_object;
    let home = world[3].xyz;
    var stray = (vec3f(random(id, 1u), random(id, 2u), random(id, 3u)) - 0.5) * params.scatter;
    let outwards = (home + stray) * vec3f(1.0, 0.0, 1.0);
    stray += outwards * max(params.eye / max(length(outwards), 1e-3) - 1.0, 0.0);
    let towards = view_direction(home + stray);
    let right = normalize(cross(vec3f(0.0, 1.0, 0.3), towards));
    let up = cross(towards, right);

    let reach = length(vertex.position.xz);
    let angle = atan2(vertex.position.z, vertex.position.x + 1e-6);
    let uneven = angle + 0.22 * sin(2.0 * angle + f32(id)) + 0.1 * sin(3.0 * angle + 5.0 * f32(id));
    let lobe = 2.0 * fract(uneven * LOBES / TAU) - 1.0;
    let edge = 0.8 + 0.2 * sqrt(1.0 - 0.92 * lobe * lobe);
    let turned = angle + TAU * params.churn * (f32(id & 1u) * 2.0 - 1.0);
    let spoke = 1.25 * right * cos(turned) - 0.85 * up * sin(turned);

    var out = vertex;
    let offset = stray + spoke * reach * edge * params.radius * (0.6 + 0.8 * random(id, 4u));
    out.position = (vec4f(offset, 0.0) * world).xyz;
    out.normal = (vec4f(normalize(spoke * reach + 0.4 * towards), 0.0) * world).xyz;
    out.uv = vec2f(reach, 0.3 * reach * sin(turned));
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let way = to_bolt(surface.screen, params.bolt);
    let light = params.flash / (1.0 + 5.0 * dot(way, way)) + 0.6 * pointer_glow(surface.screen);
    let reach = surface.uv.x;
    let towards = normalize(bolt_direction(way, 0.0) + vec3f(0.0, -0.9, 0.0));
    let lit = smoothstep(-0.3, 0.9, dot(surface.normal, towards));
    let line = reach + surface.uv.y;
    let pixel = max(length(vec2f(dpdx(line), dpdy(line))), 1e-5);
    let lining = saturate((reach - 1.0 + 0.07 * lit * (0.3 + light)) / pixel);
    let far = smoothstep(190.0, 380.0, distance(surface.position, frame.camera.position));
    let belly = saturate((reach - 1.0 + 0.3 * lit) / pixel);
    let tone = 0.1 + params.flash * (0.6 + far) + belly * (0.4 + 1.2 * light);

    var out = surface;
    out.color = ink(tone + lining * (0.6 + 1.6 * light));
    out.unlit = true;
    out.mask = 0.0;
    out.outline = vec4f(NIGHT, 1.0 - lit);
    return out;
}
