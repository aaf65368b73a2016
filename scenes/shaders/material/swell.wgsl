//! Raises one great ridge out of a sea, and calms the waves on it, so that a figure can skim
//! its crest. For `crests`, it ribs its flanks and froths its top.
//!
//! The mesh must lie at the origin, unturned.

import package::lib::lace::undulation;

struct Params {
    /// Two points of the crest, which runs straight through them. At a height of 0 there is none.
    lower: vec3f, // = [0, 0, 0]
    upper: vec3f, // = [1, 0, 0]
    /// How far from the crest the ridge has fallen to 37%.
    width: f32, // = 3 range(0.5, 20)
    /// How far it goes on from `lower`, each way.
    reach: f32, // = 28 range(1, 100)
    /// Ribs that pass a point each second.
    flow: f32, // = 4 range(0, 10) accumulate(1)
}

/// Between ribs.
const RIB = 0.85;

struct Ridge {
    along: f32,
    /// In widths.
    across: f32,
    /// Of the crest abreast of the point.
    height: f32,
    /// How far the ridge replaces the sea.
    share: f32,
}

fn ridge_at(place: vec2f, params: Params) -> Ridge {
    let run = params.upper - params.lower;
    let line = run / max(length(run.xz), 1e-4);
    let offset = place - params.lower.xz;
    let along = dot(offset, line.xz);
    let across = dot(offset, vec2f(line.z, -line.x)) / params.width;
    let within = 1.0 - smoothstep(0.5, 1.0, abs(along) / params.reach);
    let height = max(params.lower.y + line.y * along, 0.0) * within;
    let share = saturate(0.4 * params.lower.y) * within * saturate(1.0 - 0.08 * across * across);
    return Ridge(along, across, height, share);
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let ridge = ridge_at(vertex.position.xz, params);
    var out = vertex;
    out.position.y *= 1.0 - 0.9 * ridge.share;
    out.position.y += ridge.height * exp(-ridge.across * ridge.across);
    out.normal = vertex.normal;
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let ridge = ridge_at(surface.local.xz, params);
    let down = abs(ridge.across);
    let waver = undulation(1.1 * down + 0.16 * ridge.along);
    let ribs = ridge.along / RIB - 2.8 * down + 0.15 * waver + params.flow;
    let top = saturate(1.0 - 0.9 * down);
    let relief = 0.22 * undulation(ribs) + 0.7 * top - 0.62;
    let share = saturate(1.3 * ridge.share);
    var out = surface;
    out.local.y = mix(surface.local.y, relief, share);
    out.uv = mix(surface.uv, vec2f(-0.32 * undulation(ribs + 0.15), 0.0), share);
    out.roughness = mix(surface.roughness, 0.5 + 0.68 * top + 0.06 * undulation(ribs), share);
    return out;
}
