//! Bends thin strips into a forked bolt between two places in the frame.
//!
//! Give it a `grid` of 2 by 49 vertices, and instances with no spacing. The first is the trunk, the
//! next six fork from it, and the rest fork from those.

struct Params {
    /// Its two ends, as places in the frame.
    bolt: vec4f, // = [0.5, 0, 0.5, 1]
    /// It ends at the pointer, and starts in the cloud above that.
    to_pointer: bool, // = false
    /// How far from the camera it is drawn.
    depth: f32, // = 150 range(1, 500)
    /// Of the trunk, in heights of the frame.
    width: f32, // = 0.02 range(0, 0.1)
    /// The length of the forks, as a share of the trunk's.
    forks: f32, // = 0.5 range(0, 1)
    /// Each whole number is another bolt.
    seed: f32, // = 0 range(0, 100)
    /// New bolts each second.
    rate: f32, // = 0 range(0, 3) accumulate(256)
    /// Along its edges.
    color: vec3f, // = "#e8ff70"
    /// Along its middle.
    core: vec3f, // = "#fffff0"
    /// Of its outline.
    ink: vec3f, // = "#080c1c"
}

struct Limb {
    start: vec2f,
    span: vec2f,
    width: f32,
    id: u32,
}

const BOUGHS = 6u;

/// Straight lines between random corners, alternately left and right.
fn zigzag(along: f32, id: u32) -> f32 {
    let corner = u32(along);
    let side = f32(corner & 1u) - 0.5;
    let here = random(id, corner) - 0.5 + 0.6 * side;
    let next = random(id, corner + 1u) - 0.5 - 0.6 * side;
    return mix(here, next, fract(along));
}

fn point_on(limb: Limb, along: f32) -> vec2f {
    let coarse = 0.085 * zigzag(6.0 * along, limb.id);
    let fine = 0.035 * zigzag(16.0 * along, limb.id + 1u) + 0.008 * zigzag(48.0 * along, limb.id);
    let pinned = saturate(12.0 * min(along, 1.0 - along));
    let slip = 0.03 * zigzag(16.0 * along, limb.id + 2u) * pinned;
    let aside = vec2f(-limb.span.y, limb.span.x);
    return limb.start + limb.span * (along + slip) + aside * (coarse + fine) * pinned;
}

fn fork(parent: Limb, index: u32, along: f32, reach: f32) -> Limb {
    let id = parent.id + 16u * (index + 1u);
    let turn = (f32(index & 1u) * 2.0 - 1.0) * (0.45 + 0.5 * random(id, 90u));
    let heading = parent.span * cos(turn) + vec2f(-parent.span.y, parent.span.x) * sin(turn);
    let span = heading * reach * (0.55 + 0.6 * random(id, 91u)) * (1.1 - 0.7 * along);
    return Limb(point_on(parent, along), span, parent.width * 0.55 * (1.0 - 0.6 * along), id);
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let scale = frame.framed_size.y;
    let top = params.bolt.xy * frame.framed_size + frame.framed_corner;
    let tip = params.bolt.zw * frame.framed_size + frame.framed_corner;
    let end = select(tip, frame.pointer.uv * frame.size, params.to_pointer);
    let start = select(top, vec2f(mix(end.x, top.x, 0.25), -0.05 * scale), params.to_pointer);
    let seed = u32(params.seed) + u32(params.rate);
    var limb = Limb(start, end - start, params.width * scale, 4096u * seed);
    if vertex.instance > 0u {
        let bough = (vertex.instance - 1u) % BOUGHS;
        limb = fork(limb, bough, f32(2u + 2u * bough) / 16.0, params.forks);
    }
    if vertex.instance > BOUGHS {
        let twig = (vertex.instance - 1u) / BOUGHS;
        limb = fork(limb, 8u + twig, f32(3u * twig) / 16.0, 0.6);
    }

    let along = vertex.uv.y;
    let swell = 1.0 + 0.55 * zigzag(16.0 * along, limb.id + 3u);
    let root = select(1.0, saturate(14.0 * along), vertex.instance == 0u);
    let taper = sqrt(saturate(1.0 - along)) * (1.0 - 0.4 * along) * root;
    let width = max(limb.width * swell * taper, 1.1);
    let aside = vec2f(-limb.span.y, limb.span.x) / max(length(limb.span), 1e-3);
    let place = point_on(limb, along) + aside * width * (vertex.uv.x - 0.5);
    let depth = params.depth * (1.0 + 1e-4 * f32(vertex.instance));

    var out = vertex;
    out.position = unproject(frame.camera, place / frame.size, depth);
    out.position -= vertex.world_from_object[3].xyz;
    out.normal = -frame.camera.forward;
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let across = abs(surface.mesh_uv.x - 0.5);
    let pixel = max(fwidth(surface.mesh_uv.x), 1e-4);
    // A hair of a fork would be all outline, so only wide limbs have one.
    let line = min(frame.framed_size.y / 220.0 * pixel, 0.2) * saturate(0.3 / pixel - 0.6);
    var out = surface;
    out.color = mix(params.color, params.core, saturate((0.3 - across) / pixel));
    let inked = saturate((across - 0.5 + line) / pixel + 0.5) * saturate(line / pixel);
    out.color = mix(out.color, params.ink, inked);
    out.unlit = true;
    out.mask = 0.0;
    return out;
}
