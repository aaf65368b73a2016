//! Questions about a set of triangles: points spread evenly over them, and which cells they
//! enclose.

use std::collections::HashMap;

use glam::{Mat4, UVec2, Vec2, Vec2Swizzles, Vec3, Vec3Swizzles};
use image::RgbaImage;

use crate::anim::random::Random;

/// From 0 to 1. One random number has 24 bits, too few to reach every triangle of a large mesh.
fn fine_share(random: &mut Random) -> f64 {
    f64::from(random.next()) + f64::from(random.next()) / f64::from(1 << 24)
}

/// Picks indices with chances in proportion to their weights.
struct Lottery {
    /// The sum of the weights up to and including each.
    totals: Vec<f64>,
}

impl Lottery {
    /// `None` if nothing has any weight.
    fn new(weights: impl Iterator<Item = f32>) -> Option<Self> {
        let mut totals = Vec::new();
        let mut sum = 0.0;
        for weight in weights {
            sum += f64::from(weight);
            totals.push(sum);
        }
        if sum > 0.0 && sum.is_finite() {
            Some(Self { totals })
        } else {
            None
        }
    }

    fn draw(&self, random: &mut Random) -> usize {
        let last = self.totals.len() - 1;
        let ticket = fine_share(random) * self.totals[last];
        self.totals
            .partition_point(|total| *total <= ticket)
            .min(last)
    }
}

/// Draws points with equal chance for equal area.
pub struct Sampler {
    triangles: Vec<[Vec3; 3]>,
    lottery: Lottery,
}

impl Sampler {
    /// `None` if the triangles have no area.
    pub fn new(triangles: Vec<[Vec3; 3]>) -> Option<Self> {
        let areas = triangles
            .iter()
            .map(|[a, b, c]| (b - a).cross(c - a).length());
        let lottery = Lottery::new(areas)?;
        Some(Self { triangles, lottery })
    }

    /// A point and its triangle's normal.
    pub fn sample(&self, random: &mut Random) -> SurfacePoint {
        let [a, b, c] = self.triangles[self.lottery.draw(random)];
        let outwards = random.next().sqrt();
        let across = random.next();
        SurfacePoint {
            position: a.lerp(b.lerp(c, across), outwards),
            normal: (b - a).cross(c - a).normalize_or(Vec3::Y),
        }
    }
}

/// Deals points out among the copies of a surface, more of them to the larger copies.
pub struct Spread<'a> {
    copies: &'a [Mat4],
    lottery: Option<Lottery>,
}

impl<'a> Spread<'a> {
    pub fn new(copies: &'a [Mat4]) -> Self {
        let areas = copies
            .iter()
            .map(|copy| copy.determinant().abs().powf(2.0 / 3.0));
        Self {
            copies,
            lottery: Lottery::new(areas),
        }
    }

    pub fn place(&self, point: SurfacePoint, random: &mut Random) -> SurfacePoint {
        let Some(lottery) = &self.lottery else {
            return point;
        };
        let copy = self.copies[lottery.draw(random)];
        let normal = copy.inverse().transpose().transform_vector3(point.normal);
        SurfacePoint {
            position: copy.transform_point3(point.position),
            normal: normal.normalize_or(point.normal),
        }
    }
}

#[derive(Clone, Copy)]
pub struct SurfacePoint {
    pub position: Vec3,
    pub normal: Vec3,
}

impl SurfacePoint {
    /// As `engine/api/particle.wgsl` reads it: its position's bits, then its octahedral normal.
    pub fn pack(self) -> [u32; 4] {
        let flat = self.normal.xy() / self.normal.abs().element_sum();
        let folded = if self.normal.z >= 0.0 {
            flat
        } else {
            (1.0 - flat.yx().abs()).copysign(flat)
        };
        let steps = (folded * 2047.0 + 2047.5).as_uvec2();
        let [x, y, z] = self.position.to_array().map(f32::to_bits);
        [x, y, z, steps.x | steps.y << 12]
    }
}

/// Points where an image is more opaque than not, as `engine/api/particle.wgsl` reads them: x and
/// y, the texel's colour, and a mark. The image is centred in XY. `None` if it is all clear.
pub fn image_points(
    image: &RgbaImage,
    texel_side: f32,
    count: usize,
    is_colored: impl Fn([u8; 3]) -> bool,
) -> Option<Vec<[u32; 4]>> {
    const FROM_AN_IMAGE: u32 = 1 << 31;
    let texels = image.as_chunks::<4>().0;
    let opaque: Vec<u32> = (0..texels.len() as u32)
        .filter(|index| texels[*index as usize][3] >= 128)
        .collect();
    let last = opaque.len().checked_sub(1)?;
    let center = UVec2::from(image.dimensions()).as_vec2() / 2.0;
    let mut random = Random(0);
    let point = |_| {
        let index = opaque[((fine_share(&mut random) * opaque.len() as f64) as usize).min(last)];
        let corner = UVec2::new(index % image.width(), index / image.width()).as_vec2();
        let at = (corner + Vec2::new(random.next(), random.next()) - center) * texel_side;
        let [r, g, b, _] = texels[index as usize];
        let color = u32::from_le_bytes([r, g, b, u8::MAX * u8::from(is_colored([r, g, b]))]);
        [at.x.to_bits(), (-at.y).to_bits(), color, FROM_AN_IMAGE]
    };
    Some((0..count).map(point).collect())
}

/// Marks the cells whose centres lie inside a solid. Triangles have x and z in cells, and y above
/// the cells' plane. A ray straight up from a centre leaves the solid more often than it enters it
/// only if it starts inside, and that also holds for a mesh that is open at the bottom.
pub fn mark_inside(
    triangles: impl Iterator<Item = [Vec3; 3]>,
    size: UVec2,
    mirrored: bool,
    solid: &mut [u32],
) {
    // Off the exact centre, so that no ray passes through an edge of a tidy mesh.
    const CENTER: Vec2 = Vec2::new(0.500_731, 0.500_419);
    // Each cell whose ray meets a triangle, with 1 where it leaves the solid and -1 where it
    // enters.
    let mut crossings: HashMap<u32, i32> = HashMap::new();
    for triangle in triangles {
        let heights = Vec3::from(triangle.map(|corner| corner.y));
        if heights.max_element() <= 0.0 {
            continue;
        }
        let [a, b, c] = triangle.map(Vec3::xz);
        let area = (b - a).perp_dot(c - a);
        let direction = if (area < 0.0) == mirrored { -1 } else { 1 };
        let low = (a.min(b).min(c) - CENTER).ceil().as_uvec2();
        let high = (a.max(b).max(c) - CENTER + 1.0)
            .floor()
            .as_uvec2()
            .min(size);
        for y in low.y..high.y {
            for x in low.x..high.x {
                let point = UVec2::new(x, y).as_vec2() + CENTER;
                let side_of = |from: Vec2, to: Vec2| (to - from).perp_dot(point - from);
                let weights = Vec3::new(side_of(b, c), side_of(c, a), side_of(a, b)) / area;
                if weights.cmpge(Vec3::ZERO).all() && weights.dot(heights) > 0.0 {
                    *crossings.entry(y * size.x + x).or_default() += direction;
                }
            }
        }
    }
    for (cell, count) in crossings {
        solid[cell as usize] |= u32::from(count > 0);
    }
}
