//! Brings a vertex into its object's space, through morph targets, a skin or its node, ready for
//! the hooks.

import package::engine::hooks::Probes;
import package::engine::object::{handedness, normal_matrix, object};

struct Attributes {
    @builtin(vertex_index) index: u32,
    @builtin(instance_index) instance: u32,
    @if(!billboard) @location(0) position: vec3f,
    @if(!billboard) @location(1) normal: vec3f,
    @if(!billboard) @location(2) uv: vec2f,
    @if(!billboard) @location(3) uv_slopes: vec4f,
    @if(!billboard) @location(4) corner: u32,
    @if(model) @location(5) uv1: vec2f,
    @if(model) @location(6) color: vec4f,
    @if(model) @location(7) tangent: vec4f,
    @if(skinned) @location(8) joints: vec4u,
    @if(skinned) @location(9) weights: vec4f,
    @if(instanced) @location(10) row_x: vec4f,
    @if(instanced) @location(11) row_y: vec4f,
    @if(instanced) @location(12) row_z: vec4f,
    @if(instanced) @location(13) id: u32,
    /// Its centre, its number, and the mesh's count of letters.
    @if(letters) @location(14) letter: vec4f,
    @if(letters) @location(15) letter_color: vec4f,
}

struct Morph {
    position: vec4f,
    normal: vec4f,
    tangent: vec4f,
}

struct Weights {
    joints: vec4u,
    weights: vec4f,
}

var<storage> poses: array<vec4f>;
var<storage> morphs: array<Morph>;
var<storage> more_weights: array<Weights>;

fn pose_matrix(index: u32) -> mat4x4f {
    let at = object.first_matrix + 4u * index;
    return mat4x4f(poses[at], poses[at + 1u], poses[at + 2u], poses[at + 3u]);
}

fn skin_matrix(joints: vec4u, weights: vec4f) -> mat4x4f {
    return pose_matrix(joints.x) * weights.x + pose_matrix(joints.y) * weights.y
        + pose_matrix(joints.z) * weights.z + pose_matrix(joints.w) * weights.w;
}

/// The file's tangent, after the morph targets.
@if(model)
fn morphed_tangent(in: Attributes) -> vec3f {
    var tangent = in.tangent.xyz;
    @if(morphed) for (var i = 0u; i < object.morph_count; i++) {
        let morph = morphs[in.index * object.morph_count + i];
        tangent += morph.tangent.xyz * poses[object.first_weight + i].x;
    }
    return tangent;
}

@if(model)
fn part_matrix(in: Attributes) -> mat4x4f {
    var part = object.part;
    @if(skinned) part = skin_matrix(in.joints, in.weights);
    @if(more_weights) for (var i = 0u; i < object.more_weight_count; i++) {
        let more = more_weights[in.index * object.more_weight_count + i];
        part += skin_matrix(more.joints, more.weights);
    }
    // Where instances or particles take the instance index, each copy is a draw of its own.
    @if(copied && !skinned && !instanced && !particles) {
        part = pose_matrix(in.instance);
    }
    return part;
}

// Duff et al., "Building an Orthonormal Basis, Revisited" (2017). The mesh's uv slopes run along
// these.
fn tangent_basis(n: vec3f) -> mat2x3f {
    let side = select(-1.0, 1.0, n.z >= 0.0);
    let a = -1.0 / (side + n.z);
    let b = n.x * n.y * a;
    return mat2x3f(
        vec3f(1.0 + side * n.x * n.x * a, side * b, -side * n.x),
        vec3f(b, side + n.y * n.y * a, -n.y),
    );
}

/// `offsets` and `uv_offsets` lead from the vertex to its two probes.
fn with_probes(vertex: Vertex, offsets: mat2x3f, uv_offsets: vec4f) -> Probes {
    // With no variable and no call, all of this is pruned where no hook needs the probes.
    let along = Vertex(
        vertex.position + offsets[0],
        vertex.normal,
        vertex.uv + uv_offsets.xy,
        vertex.color,
        vertex.instance,
        vertex.world_from_object,
    );
    let across = Vertex(
        vertex.position + offsets[1],
        vertex.normal,
        vertex.uv + uv_offsets.zw,
        vertex.color,
        vertex.instance,
        vertex.world_from_object,
    );
    return Probes(vertex, along, across);
}

@if(!billboard)
fn mesh_probes(in: Attributes, color: vec4f, instance: u32, world_from_object: mat4x4f) -> Probes {
    var vertex = Vertex(in.position, in.normal, in.uv, color, instance, world_from_object);
    @if(morphed) for (var i = 0u; i < object.morph_count; i++) {
        let morph = morphs[in.index * object.morph_count + i];
        let weight = poses[object.first_weight + i].x;
        vertex.position += morph.position.xyz * weight;
        vertex.normal += morph.normal.xyz * weight;
    }
    var offsets = tangent_basis(normalize(vertex.normal)) * object.probe;
    var uv_offsets = in.uv_slopes * object.probe;
    @if(model) {
        let part = part_matrix(in);
        let side = handedness(part);
        vertex.position = (part * vec4f(vertex.position, 1.0)).xyz;
        vertex.normal = normalize(normal_matrix(part) * vertex.normal);
        vertex.color *= in.color;
        offsets = mat2x3f(
            (part * vec4f(offsets[0], 0.0)).xyz,
            (part * vec4f(offsets[1], 0.0)).xyz * side,
        );
        uv_offsets *= vec4f(1.0, 1.0, side, side);
    }
    return with_probes(vertex, offsets, uv_offsets);
}

/// Corner 0 to 5 of a unit square that faces +Z.
fn square_probes(corner: u32, color: vec4f, instance: u32, world_from_object: mat4x4f) -> Probes {
    let uv = square_corner(corner);
    let position = vec3f(uv.x - 0.5, 0.5 - uv.y, 0.0);
    let vertex = Vertex(position, vec3f(0.0, 0.0, 1.0), uv, color, instance, world_from_object);
    let offsets = mat2x3f(vec3f(0.01, 0.0, 0.0), vec3f(0.0, 0.01, 0.0));
    return with_probes(vertex, offsets, vec4f(0.01, 0.0, 0.0, -0.01));
}

fn square_corner(corner: u32) -> vec2f {
    return vec2f(vec2u(0x2cu >> corner, 0x32u >> corner) & vec2u(1u));
}
