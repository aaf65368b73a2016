//! The lie of a terraced land: hills that stand in a lake, round a ridge that draws a spiral.
//!
//! A place on either is given by `around`, from 0 to 1 along a contour; `inward`, from 0 at the
//! shore to 1 at the summit; and `offshore`, a distance out into the lake.

/// How many hills are placed round the spiral. Later ones are strewn to the horizon.
const NEAR_HILLS = 14u;
/// The spiral's outer radius, the radians that it turns through, and half its width.
const REACH = 100.0;
const SWEEP = 10.0;
const HALF_WIDTH = 18.0;
/// The share of a contour that goes round each of its ends.
const CAP = 0.04;
/// A hill's spurs: how many go round it, and how far they stand out.
const SPURS = vec4f(2.0, 3.0, 5.0, 9.0);
const SPUR_SIZES = vec4f(0.08, 0.1, 0.085, 0.035);
const GOLDEN_TURN = 2.39996;

struct Spot {
    /// Its x and z.
    at: vec2f,
    /// The level direction in which the ground falls.
    downhill: vec2f,
    /// Of the summit above it.
    height: f32,
    /// From the shore to the summit.
    radius: f32,
    /// The length of the shore up to here.
    shore: f32,
    /// How far along the spiral it is, from 0 to 1; far below 0 on a hill.
    along: f32,
}

/// Its x, z, radius and height.
fn hill(index: u32) -> vec4f {
    let beyond = f32(index) - f32(NEAR_HILLS);
    let away = 400.0 + 14.0 * beyond + 0.5 * beyond * beyond;
    let bearing = GOLDEN_TURN * beyond;
    let radius = (70.0 + 0.1 * away) * mix(0.85, 1.2, random(index, 40u));
    let height = radius * mix(0.3, 0.75, random(index, 41u));
    var own = vec4f(away * sin(bearing), away * cos(bearing), radius, height);
    own = select(own, vec4f(292.0, 235.0, 74.0, 42.0), index == 0u);
    own = select(own, vec4f(8.0, 290.0, 74.0, 46.0), index == 1u);
    own = select(own, vec4f(150.0, 470.0, 88.0, 40.0), index == 2u);
    own = select(own, vec4f(44.0, 176.0, 60.0, 24.0), index == 3u);
    own = select(own, vec4f(264.0, 100.0, 70.0, 34.0), index == 4u);
    own = select(own, vec4f(172.0, -140.0, 72.0, 36.0), index == 5u);
    own = select(own, vec4f(262.0, -52.0, 76.0, 42.0), index == 6u);
    own = select(own, vec4f(-245.0, -40.0, 80.0, 42.0), index == 7u);
    own = select(own, vec4f(-350.0, 120.0, 70.0, 32.0), index == 8u);
    own = select(own, vec4f(-150.0, -195.0, 76.0, 38.0), index == 9u);
    own = select(own, vec4f(-110.0, 360.0, 68.0, 22.0), index == 10u);
    own = select(own, vec4f(8.0, -235.0, 84.0, 50.0), index == 11u);
    own = select(own, vec4f(250.0, -215.0, 95.0, 78.0), index == 12u);
    own = select(own, vec4f(-275.0, -205.0, 100.0, 80.0), index == 13u);
    return own;
}

fn on_hill(index: u32, around: f32, inward: f32, offshore: f32) -> Spot {
    let own = hill(index);
    let angle = TAU * around;
    let luck = TAU * fract(random(index, 42u) * vec4f(1.0, 7.0, 13.0, 29.0));
    let phases = angle * SPURS + luck + inward * vec4f(1.2, -1.5, 2.0, -2.6);
    let wobble = 1.0 + dot(sin(phases), SPUR_SIZES);
    let bend = dot(cos(phases), SPURS * SPUR_SIZES);
    // Broad fields at the foot, steeper above, and a round top.
    let span = sqrt(saturate(1.0 - inward)) * (1.0 - 0.85 * inward * (1.0 - inward));
    let lean = 0.2 * inward * sin(luck.zw);
    let spoke = vec2f(sin(angle), cos(angle));
    let at = own.xy + (own.z * span + offshore) * wobble * spoke + own.z * lean;
    let downhill = normalize(wobble * spoke - bend * vec2f(spoke.y, -spoke.x));
    return Spot(at, downhill, own.w, own.z, angle * own.z * 0.7, -9.0);
}

fn on_spiral(around: f32, inward: f32, offshore: f32) -> Spot {
    // Out along one side, round the tail, back along the other, and round the head.
    let half = fract(2.0 * around) * 0.5;
    let is_back = fract(around) >= 0.5;
    let side = saturate(half / (0.5 - CAP));
    let run = select(side, 1.0 - side, is_back);
    let along = run * (1.35 - 0.35 * run);
    let angle = SWEEP * along;
    let radius = REACH * (0.1 + 0.9 * along);
    let spoke = vec2f(cos(angle), -sin(angle));
    let ahead = normalize(spoke * 0.9 * REACH / SWEEP + radius * vec2f(spoke.y, -spoke.x));
    let turn = PI * (saturate((half - 0.5 + CAP) / CAP) + f32(is_back));
    let outward = vec2f(-ahead.y, ahead.x) * cos(turn) + ahead * sin(turn);
    let shore = 1150.0 * around;
    let wobble = 1.0 + dot(sin(TAU * around * vec2f(19.0, 33.0) + 2.0 * inward), vec2f(0.05, 0.03));
    let half_width = HALF_WIDTH * mix(0.62, 1.0, smoothstep(0.0, 0.45, along));
    let at = radius * spoke + outward * (half_width * (1.0 - inward) + offshore) * wobble;
    return Spot(at, outward, 0.48 * half_width, half_width, shore, along);
}

fn spot_at(is_spiral: bool, index: u32, around: f32, inward: f32, offshore: f32) -> Spot {
    // With no branch: lavapipe can crash on one that a vertex hook takes by a parameter.
    let of_hill = on_hill(index, around, inward, offshore);
    let of_spiral = on_spiral(around, inward, offshore);
    return Spot(
        select(of_hill.at, of_spiral.at, is_spiral),
        select(of_hill.downhill, of_spiral.downhill, is_spiral),
        select(of_hill.height, of_spiral.height, is_spiral),
        select(of_hill.radius, of_spiral.radius, is_spiral),
        select(of_hill.shore, of_spiral.shore, is_spiral),
        select(of_hill.along, of_spiral.along, is_spiral),
    );
}

/// How far a spot is under its full height, while only the share `drawn` of the spiral has risen.
fn sunk(spot: Spot, drawn: f32) -> f32 {
    let behind = (drawn - spot.along) * (0.35 + max(spot.along, 0.0));
    return (spot.height + 0.5) * (1.0 - smoothstep(-0.04, 0.1, behind));
}
