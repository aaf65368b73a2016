//! The lie of a terraced land: a spiral channel at the origin, and a river that winds from it
//! along -Z to a lake. Round them lie islands, and then ranges of peaks. Water lies wherever the
//! height is below 0.

/// The spiral's first radius, what it gains in a radian, and the radians that it turns through.
const COIL = vec3f(10.0, 9.0, 10.0);
const TIP = vec2f(-83.9, 54.4);
const LAKE = vec2f(0.0, -700.0);
/// The middle of the rings of peaks, and the radius of the nearest.
const RANGES = vec3f(0.0, -400.0, 1500.0);
/// Wavelengths of the hills and of their spurs, along each axis.
const HILLS_X = vec4f(410.0, -520.0, 190.0, -640.0);
const HILLS_Z = vec4f(760.0, 330.0, 280.0, 138.0);
const SPURS_X = vec4f(88.0, -105.0, 47.0, -170.0);
const SPURS_Z = vec4f(170.0, 74.0, -120.0, 39.0);

struct Ground {
    height: f32,
    /// How far along the spiral its nearest part is, from 0 to 1.
    along: f32,
    /// The distance to that part.
    aside: f32,
    /// Two slow waves, which part the land into districts.
    district: vec2f,
}

/// Much like a sine of so many turns, for less work.
fn waves(turns: vec4f) -> vec4f {
    let t = 0.5 - fract(turns);
    let arc = t * (8.0 - 16.0 * abs(t));
    return arc * (0.775 + 0.225 * abs(arc));
}

/// The distance to the spiral, and how far along it that is.
fn to_spiral(at: vec2f, radius: f32) -> vec2f {
    let bearing = atan2(-at.y, at.x + 1e-4);
    let level = clamp((radius - COIL.x) / COIL.y, PI, COIL.z - PI);
    let angle = bearing + TAU * round((level - bearing) / TAU);
    var nearest = vec2f(abs(radius - COIL.x - COIL.y * angle), angle / COIL.z);
    let head = distance(at, vec2f(COIL.x, 0.0));
    let tip = distance(at, TIP);
    nearest = select(nearest, vec2f(head, 0.0), head < nearest.x);
    return select(nearest, vec2f(tip, 1.0), tip < nearest.x);
}

fn ground_at(at: vec2f) -> Ground {
    let bends = waves(at.yxyx / vec4f(230.0, 270.0, 83.0, 97.0) + vec4f(0.1, 0.35, 0.7, 0.2));
    let bent = at + 24.0 * bends.xy + 7.0 * bends.zw;
    let broad = waves(bent.x * (1.0 / HILLS_X) + bent.y * (1.0 / HILLS_Z));
    let fine = waves(bent.x * (1.0 / SPURS_X) + bent.y * (1.0 / SPURS_Z));
    let spurs = dot(fine, vec4f(0.4, 0.35, 0.15, 0.12));
    let hills = dot(broad, vec4f(0.3, 0.28, 0.24, 0.18));

    let radius = length(at);
    let spiral = to_spiral(at, radius);
    let bank = 1.0 - saturate((spiral.x + 0.7 * spurs) / 28.0);
    let crest = 20.5 + 3.0 * hills + spurs * clamp(0.3 * spiral.x - 4.0, 2.5, 11.0);
    let ridges = crest * (1.0 - bank * sqrt(bank)) - 7.5;

    let from_lake = at - LAKE;
    let lake = 1.0 / (1.0 + dot(from_lake, from_lake) / 17000.0);
    let meander = 34.0 * sin(from_lake.y / 52.0) * (1.0 - lake);
    let river = length(vec2f(at.x - meander, max(at.y + 215.0, 0.0)));
    let breadth = 8.0 + 26.0 * smoothstep(-300.0, -460.0, at.y) * sqrt(lake) + 60.0 * lake;
    let inland = river - breadth + 9.0 * spurs + 13.0 * broad.w * saturate(river / 50.0);
    let valley = inland / (abs(inland) + 150.0);
    let steepening = 0.55 + 0.55 * smoothstep(0.0, 130.0, abs(inland));
    let highland = (92.0 + 105.0 * hills + 22.0 * spurs) * valley * steepening;

    let beyond_glyph = smoothstep(95.0, 340.0, radius + 1.6 * max(-at.y - 110.0, 0.0));
    let offshore = length(vec2f(at.x, max(abs(at.y + 310.0) - 330.0, 0.0)));
    let islands = 34.0 * hills + 9.0 * spurs + 16.0 - 0.032 * offshore;
    let mainland = mix(ridges, highland, beyond_glyph);
    let height = mix(mainland, islands, smoothstep(150.0, 440.0, offshore));
    return Ground(height, spiral.y, spiral.x, broad.zy + 0.6 * fine.xy);
}

/// The height of a ring of peaks, in its own radii, so many `turns` round it.
fn skyline(turns: f32, ring: f32) -> f32 {
    let slow = waves(turns * vec4f(5.0, 13.0, 23.0, 190.0) + ring * vec4f(0.37, 0.61, 0.23, 0.1));
    let along = turns * vec4f(37.0, 59.0, 83.0, 131.0) + 0.3 * slow.zyzy + 0.41 * ring;
    let domes = waves(along);
    let peaks = 1.36 * sqrt(max(domes + 0.75, vec4f(0.0))) * (vec4f(0.5, 0.42, 0.3, 0.16) + 0.17 * slow.yzxy);
    let highest = max(max(peaks.x, peaks.y), max(peaks.z, peaks.w));
    return (0.07 + 0.018 * slow.x) * highest + 0.0008 * slow.w;
}

/// How deep a place lies in the shadow of the hills. Below 0 it is in the sun.
fn hill_shadow(at: vec2f, height: f32) -> f32 {
    // Lower than the true sun, so that even the gentle hills round the glyph show their forms.
    let sunward = vec3f(-0.8, mix(0.5, 0.3, smoothstep(-260.0, -140.0, at.y)), -0.6);
    let near = ground_at(at + 7.0 * sunward.xz).height - 7.0 * sunward.y;
    let middle = ground_at(at + 26.0 * sunward.xz).height - 26.0 * sunward.y;
    let far = ground_at(at + 64.0 * sunward.xz).height - 64.0 * sunward.y;
    return max(near - height - 0.3, 0.4 * (max(middle, far) - height));
}
