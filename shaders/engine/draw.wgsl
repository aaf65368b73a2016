//! Draws a mesh, its instances, or particles, through a material stack.

import package::engine::gbuffer::{pack_surface, plain_surface, with_substance};
import package::engine::glass::taken_from_light;
import package::engine::inputs::glass_depth_texels;
import package::engine::maths::unit;
import package::engine::mesh::{
    Attributes, mesh_probes, morphed_tangent, part_matrix, square_corner, square_probes,
};
import package::engine::model::apply_model_material;
import package::engine::moment::begin;
import package::engine::object::{eye, handedness, inner_radius, letter_center, normal_matrix, object};
import package::engine::particle_look::{
    billboard_matrix, covered_share, drawn_particle, mesh_matrix, size_on_screen,
};
import package::engine::shading::{Output, even_surface, store, within_limits};
import package::engine::tangents::tangent_frame;
import package::glue::{run_surface, run_vertex};

/// After the four words of an indirect draw, the particles that were too large to splat.
var<storage> large: array<u32>;

struct Varyings {
    @builtin(position) clip: vec4f,
    /// In the world, and then the depth along the view axis. That is not taken from `clip.w`, which
    /// holds it on some back ends and its reciprocal on others.
    @location(0) place: vec4f,
    @location(1) normal: vec3f,
    @if(mapped) @location(2) uv: vec4f,
    @if(model || particles || colored || letters) @location(3) color: vec4f,
    /// The instance, the bits of a particle's life, and whether it is mirrored.
    @if(instanced || particles || mirrors || copied || letters)
    @location(4) @interpolate(flat, either) tags: vec3u,
    @if(local) @location(5) local: vec3f,
    @if(wire) @location(6) corner: vec2f,
    @if(tangents) @location(7) tangent: vec4f,
    /// The offset from a mote's middle, and its size, in pixels.
    @if(motes) @location(8) mote: vec4f,
    /// The G-buffer's first words, where all of them but the normal are the same at every pixel.
    /// Motes never go there.
    @if(even_substance) @location(8) @interpolate(flat, either) substance: vec3u,
}

/// The material has cut this fragment away.
var<private> is_gone: bool;

@vertex
fn vertex_main(in: Attributes) -> Varyings {
    begin();
    var world = object.outer;
    var color = vec4f(1.0);
    var instance = in.instance;
    var life = 0.0;
    var shown = 1.0;
    var out: Varyings;
    // Before any `vertex` hook can change `frame`.
    @if(even_substance) out.substance = pack_surface(even_surface(), 1.0).xyz;
    @if(instanced) {
        let rows = mat4x4f(in.row_x, in.row_y, in.row_z, vec4f(0.0, 0.0, 0.0, 1.0));
        world = object.outer * transpose(rows) * object.inner;
        instance = in.id;
    }
    @if(billboard) {
        instance = in.index / 6u;
    }
    @if(splats) {
        instance = large[4u + instance];
    }
    @if(particles) {
        let particle = drawn_particle(instance);
        @if(billboard) world = billboard_matrix(particle);
        @if(!billboard) world = mesh_matrix(particle);
        @if(motes) {
            // The square grows to take in the centre of every pixel that it touches.
            let depth = max(project(eye.camera, world[3].xyz).z, eye.camera.near);
            let size = max(abs(size_on_screen(particle, depth)), vec2f(1e-4));
            let grown = size + 1.0;
            world[0] *= grown.x / size.x;
            world[1] *= grown.y / size.y;
            out.mote = vec4f((square_corner(in.index % 6u) - 0.5) * grown, size);
        }
        color = particle.color;
        instance = particle.id;
        life = saturate(particle.age / particle.lifetime);
        shown = f32(particle.size != 0.0);
    }
    @if(letters) {
        letter_center = vec3f(in.letter.xy, 0.0);
        instance = instance * u32(in.letter.w) + u32(in.letter.z);
        color *= in.letter_color;
    }
    @if(billboard) let vertex = run_vertex(square_probes(in.index % 6u, color, instance, world));
    @if(!billboard) let vertex = run_vertex(mesh_probes(in, color, instance, world));

    let position = (world * vec4f(vertex.position, 1.0)).xyz;
    out.place = vec4f(position, dot(position - frame.camera.position, frame.camera.forward));
    let clip = eye.camera.clip_from_world * vec4f(position, 1.0);
    out.clip = select(clip, vec4f(2.0, 2.0, 2.0, 1.0), shown == 0.0);
    out.normal = normalize(normal_matrix(world) * vertex.normal);
    @if(mapped) out.uv = vertex.uv.xyxy;
    var side = handedness(world);
    @if(splats) {
        // The list's order depends on the threads, so equal depths are settled by birth instead.
        out.clip.z *= 1.0 + f32(instance & 255u) * 2.4e-7;
    }
    @if(model) {
        @if(mapped) out.uv = vec4f(vertex.uv, in.uv1);
        side *= handedness(part_matrix(in));
    }
    @if(tangents) {
        let tangent = world * (part_matrix(in) * vec4f(morphed_tangent(in), 0.0));
        out.tangent = vec4f(tangent.xyz, in.tangent.w * side);
    }
    @if(model || particles || colored || letters) out.color = vertex.color;
    @if(instanced || particles || mirrors || copied || letters) {
        out.tags = vec3u(instance, bitcast<u32>(life), u32(side < 0.0));
    }
    @if(local) out.local = vertex.position;
    @if(wire && !billboard) out.corner = vec2f(vec2u(in.corner) == vec2u(1u, 2u));
    @if(wire && billboard) out.corner = vec2f(vec2u(in.index % 3u) == vec2u(1u, 2u));
    return out;
}

/// The surface as the whole stack leaves it. `cut_away` must follow.
fn surface_at(in: Varyings, winds_forward: bool) -> Surface {
    begin();
    var surface = plain_surface(in.place.xyz, unit(in.normal), in.clip.xy / frame.size);
    var front = winds_forward;
    var uv = vec4f(0.0);
    @if(mapped) uv = in.uv;
    surface.uv = uv.xy;
    surface.mesh_uv = uv.xy;
    @if(model || particles || colored || letters) {
        surface.color = in.color.rgb;
        surface.alpha = in.color.a;
    }
    @if(instanced || particles || mirrors || copied || letters) {
        surface.instance = in.tags.x;
        surface.life = bitcast<f32>(in.tags.y);
    }
    @if(mirrors) front = front != (in.tags.z != 0u);
    @if(local) surface.local = in.local;
    @if(wire) {
        let weights = vec3f(in.corner, 1.0 - in.corner.x - in.corner.y);
        let slopes_squared = dpdx(weights) * dpdx(weights) + dpdy(weights) * dpdy(weights);
        let heights = inverseSqrt(max(slopes_squared, vec3f(1e-12)));
        let pixels = weights * heights;
        inner_radius = 1.0 / dot(1.0 / heights, vec3f(1.0));
        surface.edge = max(min(min(pixels.x, pixels.y), pixels.z), 0.0);
    }
    @if(faceted) {
        let down = dpdy(in.place.xyz);
        let right = dpdx(in.place.xyz);
        let across = cross(down / max(length(down), 1e-18), right / max(length(right), 1e-18));
        let faces_viewer = dot(across, view_direction(in.place.xyz)) > 0.0;
        // A line spans no plane, and keeps the normal of its ends.
        if length(across) > 1e-4 {
            surface.normal = normalize(across) * select(-1.0, 1.0, faces_viewer == front);
        }
    }
    surface.clearcoat_normal = surface.normal;
    @if(anisotropy && !model) {
        // On the round shapes, this varies more smoothly than the frame's own first axis.
        let up = tangent_frame(surface, uv.xy, vec4f(0.0))[1];
        surface.anisotropy_direction = cross(up, surface.normal);
    }
    @if(model && tangents) surface = apply_model_material(surface, uv.zw, in.tangent);
    @if(model && !tangents) surface = apply_model_material(surface, uv.zw, vec4f(0.0));
    // The stack works on the front; the back is that same relief seen from behind.
    surface = run_surface(surface);
    @if(two_sided) {
        surface.normal *= select(-1.0, 1.0, front);
        surface.clearcoat_normal *= select(-1.0, 1.0, front);
    }

    @if(mirrors && !two_sided) is_gone = !front && eye.casting == 0.0;
    @if(cutout) is_gone = is_gone || surface.alpha < object.cutoff;
    @if(motes) surface.alpha *= covered_share(in.mote.xy, in.mote.zw);
    @if(motes) is_gone = is_gone || surface.alpha <= 0.0;
    @if(disc && !motes) {
        let radius = 2.0 * length(in.uv.xy - 0.5);
        is_gone = is_gone || radius > 1.0;
        surface.alpha *= saturate((1.0 - radius) / max(fwidth(radius), 1e-4));
    }
    return surface;
}

fn cut_away() {
    @if(cutout || disc || (mirrors && !two_sided)) if is_gone {
        discard;
    }
}

/// Whether a fragment lies in front of some glass.
fn is_before_glass(clip: vec4f) -> bool {
    let at = min(vec2u(clip.xy), textureDimensions(glass_depth_texels) - 1u);
    let nearest_glass = textureLoad(glass_depth_texels, at, 0).x;
    return nearest_glass > 0.0 && clip.z >= nearest_glass;
}

@fragment
fn fragment_main(in: Varyings, @builtin(front_facing) front: bool) -> Output {
    var surface = surface_at(in, front);
    // Once a fragment has been discarded, its neighbours have no derivatives.
    @if(!derivatives) cut_away();
    @if(among_glass) surface.alpha *= f32(is_before_glass(in.clip) == (eye.is_after_glass != 0u));
    var out = store(surface, in.clip.xy, in.place.w);
    // The driver drops the work for what this replaces.
    @if(even_substance) out.texel = with_substance(out.texel, in.substance);
    @if(derivatives) cut_away();
    return out;
}

@fragment
fn fragment_shadow(in: Varyings, @builtin(front_facing) front: bool) {
    _ = surface_at(in, front);
    cut_away();
}

@if(glass)
@fragment
fn fragment_tint(in: Varyings, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    let surface = within_limits(surface_at(in, front));
    cut_away();
    let from_lamp = in.place.xyz - eye.camera.position;
    let to_light = -normalize(mix(from_lamp, eye.camera.forward, eye.camera.orthographic));
    var taken = taken_from_light(surface, to_light);
    @if(faded) taken *= surface.alpha;
    return vec4f(taken, 1.0);
}

@fragment
fn fragment_pick(in: Varyings, @builtin(front_facing) front: bool) -> @location(0) u32 {
    // The target is one pixel, and materials must see where that lies in the picture.
    begin();
    var in_picture = in;
    in_picture.clip = vec4f(project(frame.camera, in.place.xyz).xy * frame.size, in.clip.zw);
    _ = surface_at(in_picture, front);
    cut_away();
    return object.id;
}
