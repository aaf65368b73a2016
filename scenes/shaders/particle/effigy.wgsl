//! Motes stream in and stipple a stone, peel from it into the veins of a lotus, and burst into rain.
//!
//! A mote's place depends only on its number, and the next with that number takes over from it.
//! So the lifetime can be short, which keeps a seek quick. The lotus stands on the system's origin.

import package::lib::current::combed;
import package::lib::petal::{RING, RINGS, VEINS, petal_point};
import package::lib::random::{random_direction, random_in_cloud};
import package::lib::silk::{MINT, dye};
import package::lib::woodcut::ACID;

/// The stone that they form.
var shape: Shape;

struct Params {
    /// The system's `count`.
    count: u32, // = 80000 range(1, 1000000)
    /// From 0 to 1 as the streams land.
    built: f32, // = 1 range(0, 1)
    /// From 0 to 1 as they leave the stone for the petals.
    peeled: f32, // = 0 range(0, 1)
    /// From a bud at 0 to full flower at 1.
    open: f32, // = 1 range(0, 1)
    /// From 0 to 1 as they sink into the petals.
    sunk: f32, // = 0 range(0, 1)
    /// Seconds since the burst.
    burst: f32, // = 0 range(0, 5)
    /// Where it bursts from.
    heart: vec3f, // = [0, 2.5, 0]
    /// Times a second that a loose mote drifts away.
    drift: f32, // = 0.35 range(0, 2) accumulate(1)
}

struct Mote {
    position: vec3f,
    color: vec3f,
    /// A multiple of its size at birth.
    size: f32,
}

const UNMOVED = mat4x4f(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
const LIGHT = vec3f(0.75, 0.6, 0.1);
const STREAMS = 5u;
const THREADS = 11u;
/// The share that drift away from stone and flower.
const LOOSE = 0.14;
/// The burst's sparks, each a string of motes, and how far they fly.
const SPARKS = 340u;
const REACH = 15.0;
/// The distance at which they have their full size.
const SEEN_FROM = 17.0;

fn blended(first: Mote, second: Mote, share: f32) -> Mote {
    let position = mix(first.position, second.position, share);
    return Mote(position, mix(first.color, second.color, share), mix(first.size, second.size, share));
}

/// Keeps each mote's place on the model in `custom`, and the light there in w.
fn spawn(particle: Particle, params: Params) -> Particle {
    let id = particle.id % params.count;
    let point = sample_surface(Shape(UNMOVED, shape.first, shape.count), id);
    let place = point.position + 0.008 * (point.normal + random_in_cloud(id, 310u));
    // The face is darkest down its middle, where the glyphs are.
    let flank = smoothstep(0.09, 0.36, abs(place.x));
    let face = 0.72 * max(flank, smoothstep(1.75, 2.0, place.y));
    let facet = 0.5 + 0.4 * dot(point.normal, LIGHT);
    var out = particle;
    out.custom = vec4f(place, select(facet, face, point.normal.z > 0.9));
    return out;
}

/// `away` is 0 where a stream meets the stone, and 1 at its source.
fn in_stream(id: u32, height: f32, away: f32) -> Mote {
    let stream = f32(id % STREAMS) / f32(STREAMS);
    let thread = f32(id / STREAMS % THREADS) / f32(THREADS);
    let angle = TAU * stream + 3.0 * away + 0.36 * thread;
    let radius = 0.6 + 2.5 * away + 4.5 * away * away;
    let level = mix(height, 2.5, smoothstep(0.0, 0.35, away));
    let swirl = radius * vec3f(cos(angle), 0.85 * sin(angle), -0.15);
    return Mote(swirl + vec3f(0.0, level, 0.0), dye(1.1 * thread), saturate(3.0 - 3.0 * away));
}

/// Each strip of the stone becomes the petal that lies on its side.
fn on_petal(id: u32, place: vec3f, open: f32) -> Mote {
    let ring = id % RINGS;
    let bearing = atan2(1.6 * place.z, place.x) / TAU + 1.11;
    let round_flower = bearing * f32(RING) - 0.5 * f32(ring);
    let petal = ring * RING + u32(round(round_flower)) % RING;
    let across = 2.0 * round(VEINS * (round_flower - round(round_flower))) / VEINS;
    let along = sqrt(saturate(0.5 * place.y));
    let point = petal_point(petal, along, across, open);
    return Mote(point, dye(2.2 - 2.2 * along * along), 1.0 - 0.6 * open);
}

/// A spark flies out, slows, and falls. Its motes lag behind it, and draw its path.
fn in_burst(id: u32, params: Params) -> Mote {
    let spark = id % SPARKS;
    let lag = random(id, 320u);
    let age = max(params.burst - lag * min(0.75 * params.burst, 1.15 - 0.4 * params.burst), 0.0);
    let reach = REACH * mix(0.55, 1.0, f32(spark % 3u) / 2.0);
    let flown = random_direction(spark, 321u) * vec3f(1.2, 0.85, 0.6) * reach * (1.0 - exp(-1.9 * age));
    let fallen = age * age * (0.8 + age) * (0.3 + 0.6 * random(spark, 323u));
    let frayed = 0.2 * saturate(params.burst) * lag * lag * random_in_cloud(id, 324u);
    let position = params.heart + vec3f(flown.xy, -abs(flown.z)) + frayed - vec3f(0.0, fallen, 0.0);
    let fire = dye(1.7 * lag + 0.35 * f32(spark % 3u) - 0.3);
    let rain = mix(ACID, MINT, lag);
    let cooled = smoothstep(1.6, 2.2, params.burst + 0.4 * random(spark, 327u) - 0.2);
    // A spark is as fine on screen from near as from afar.
    let fineness = distance(position, frame.camera.position) / SEEN_FROM;
    let size = (3.4 - 2.3 * lag) * fineness;
    return Mote(position, mix(fire, rain, cooled), size);
}

fn constrain(particle: Particle, params: Params) -> Particle {
    let id = particle.id % params.count;
    let place = particle.custom.xyz;
    let light = particle.custom.w;
    let luck = random(id, 300u);
    let on_stone = (shape.system_from_shape * vec4f(place, 1.0)).xyz;
    var mote = Mote(on_stone, dye(2.3 - 2.0 * light - 0.35 * place.y), 1.3 * light);

    if params.built < 1.0 {
        // The streams keep their length, and thin as they run dry.
        let left = saturate(0.05 * place.y + luck - 1.1 * params.built);
        let away = min(left / (1.05 - params.built), 1.0);
        mote = blended(mote, in_stream(id, on_stone.y, away), smoothstep(0.0, 0.08, away));
    }
    if params.peeled > 0.0 {
        // The outermost petals come away first.
        let peeled = 1.45 * params.peeled - 0.15 * f32(RINGS - 1u - id % RINGS);
        mote = blended(mote, on_petal(id, place, params.open), smoothstep(0.0, 1.0, peeled));
    }
    if random(id, 301u) < LOOSE {
        let drifted = fract(params.drift + luck);
        let outwards = vec3f(1.6 * place.x, 0.9, 0.0) + 0.6 * random_in_cloud(id, 302u);
        mote.position += 2.0 * drifted * drifted * outwards;
        mote.size *= 1.5 * sqrt(1.0 - drifted);
    }
    if params.burst > 0.0 {
        mote = blended(mote, in_burst(id, params), smoothstep(0.0, 0.08, params.burst));
    }

    var out = particle;
    out.position = mote.position + 0.25 * luck * combed(mote.position);
    out.color = vec4f(mote.color, 1.0);
    out.size = out.spawn_size * mote.size * (1.0 - params.sunk);
    return out;
}
