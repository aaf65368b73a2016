//! Questions about a set of triangles: points spread evenly over them, and which cells they enclose.

use glam::{Mat4, UVec2, Vec2, Vec2Swizzles, Vec3, Vec3Swizzles};

use crate::anim::random::Random;

/// Picks indices with chances in proportion to their weights.
struct Lottery {
    /// The sum of the weights up to and including each.
    totals: Vec<f64>,
}

impl Lottery {
    /// `None` if nothing has any weight.
    fn new(weights: impl Iterator<Item = f32>) -> Option<Self> {
        let running = weights.scan(0.0, |sum, weight| {
            *sum += f64::from(weight);
            Some(*sum)
        });
        let totals: Vec<f64> = running.collect();
        totals
            .last()
            .is_some_and(|total| *total > 0.0 && total.is_finite())
            .then_some(Self { totals })
    }

    fn draw(&self, random: &mut Random) -> usize {
        let (share, last) = (
            f64::from(random.next()) + f64::from(random.next()) / f64::from(1 << 24),
            self.totals.len() - 1,
        );
        self.totals
            .partition_point(|total| *total <= share * self.totals[last])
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
        Some(Self {
            lottery: Lottery::new(
                triangles
                    .iter()
                    .map(|[a, b, c]| (b - a).cross(c - a).length()),
            )?,
            triangles,
        })
    }

    /// A point and its triangle's normal.
    pub fn sample(&self, random: &mut Random) -> (Vec3, Vec3) {
        let [a, b, c] = self.triangles[self.lottery.draw(random)];
        let (out, across) = (random.next().sqrt(), random.next());
        (
            a.lerp(b.lerp(c, across), out),
            (b - a).cross(c - a).normalize_or(Vec3::Y),
        )
    }
}

/// Deals points out among the copies of a surface, more of them to the larger copies.
pub struct Spread<'a> {
    copies: &'a [Mat4],
    lottery: Option<Lottery>,
}

impl<'a> Spread<'a> {
    pub fn new(copies: &'a [Mat4]) -> Self {
        Self {
            copies,
            lottery: Lottery::new(
                copies
                    .iter()
                    .map(|copy| copy.determinant().abs().powf(2.0 / 3.0)),
            ),
        }
    }

    pub fn place(&self, (position, normal): (Vec3, Vec3), random: &mut Random) -> (Vec3, Vec3) {
        let Some(copy) = self
            .lottery
            .as_ref()
            .map(|lottery| self.copies[lottery.draw(random)])
        else {
            return (position, normal);
        };
        (
            copy.transform_point3(position),
            copy.inverse()
                .transpose()
                .transform_vector3(normal)
                .normalize_or(normal),
        )
    }
}

/// A point as `engine/api/particle.wgsl` reads it: its position's bits, then its octahedral normal.
pub fn pack((position, normal): (Vec3, Vec3)) -> [u32; 4] {
    let flat = normal.xy() / normal.abs().element_sum();
    let folded = if normal.z >= 0.0 {
        flat
    } else {
        (1.0 - flat.yx().abs()).copysign(flat)
    };
    let steps = (folded * 2047.0 + 2047.5).as_uvec2();
    [
        position.x.to_bits(),
        position.y.to_bits(),
        position.z.to_bits(),
        steps.x | steps.y << 12,
    ]
}

/// Marks the cells whose centres lie inside a solid. Triangles have x and z in cells, and y above the
/// cells' plane. A ray straight up from a centre leaves the solid more often than it enters it only
/// if it starts inside, and that also holds for a mesh that is open at the bottom.
pub fn mark_inside(
    triangles: impl Iterator<Item = [Vec3; 3]>,
    size: UVec2,
    mirrored: bool,
    solid: &mut [u32],
) {
    // Off the exact centre, so that no ray passes through an edge of a tidy mesh.
    const CENTER: Vec2 = Vec2::new(0.500_731, 0.500_419);
    let mut crossings = vec![0_i32; solid.len()];
    for triangle in triangles.filter(|triangle| triangle.iter().any(|corner| corner.y > 0.0)) {
        let [a, b, c] = triangle.map(Vec3::xz);
        let area = (b - a).perp_dot(c - a);
        let (low, high) = (
            (a.min(b).min(c) - CENTER).ceil().as_uvec2(),
            (a.max(b).max(c) - CENTER + 1.0)
                .floor()
                .as_uvec2()
                .min(size),
        );
        for (x, y) in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| (x, y))) {
            let point = UVec2::new(x, y).as_vec2() + CENTER;
            let weights = Vec3::new(
                (c - b).perp_dot(point - b),
                (a - c).perp_dot(point - c),
                (b - a).perp_dot(point - a),
            ) / area;
            if weights.cmpge(Vec3::ZERO).all()
                && weights.dot(Vec3::from(triangle.map(|corner| corner.y))) > 0.0
            {
                crossings[(y * size.x + x) as usize] +=
                    if (area < 0.0) == mirrored { -1 } else { 1 };
            }
        }
    }
    solid
        .iter_mut()
        .zip(crossings)
        .for_each(|(cell, count)| *cell |= u32::from(count > 0));
}
