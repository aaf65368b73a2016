//! One of the drawings whose mean is a frame: where it lies in the pixel, on the lens and on each
//! light.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use num_integer::Integer;

use crate::asset::model::LampKind;
use crate::show::Shine;
use crate::show::camera::Camera;

/// The fraction of the golden ratio, and of its kin in two dimensions (Roberts, "The Unreasonable
/// Effectiveness of Quasirandom Sequences", 2018).
const GOLDEN: f32 = 0.618_034;
const PLASTIC: Vec2 = Vec2::new(0.754_877_7, 0.569_840_3);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub index: u32,
    pub count: u32,
}

impl Sample {
    pub fn is_last(self) -> bool {
        self.index + 1 == self.count
    }

    /// From 0 to 1. Patterns of taps turn by it, so that their noise averages out.
    pub fn turn(self) -> f32 {
        (self.index as f32 * GOLDEN).fract()
    }

    /// The share of a lens or a light that each drawing still blurs by itself, to fill the gaps
    /// between them.
    fn remainder(self) -> f32 {
        (1.5 / (self.count as f32).sqrt()).min(0.7)
    }

    /// A point of an even spiral over the unit disc, drawn in so that with the remainder it spreads
    /// as widely as the whole disc. Each `stride` takes the points in another order.
    fn on_disc(self, stride: f32) -> Vec2 {
        let mut step = (stride * self.count as f32) as u32;
        while step.gcd(&self.count) != 1 {
            step += 1;
        }
        let rank = (self.index * step % self.count) as f32;
        let radius = ((rank + 0.5) / self.count as f32).sqrt();
        let reach = (1.0 - self.remainder().powi(2)).sqrt();
        Vec2::from_angle(TAU * (rank * GOLDEN).fract()) * radius * reach
    }

    /// `size` is the picture's, in pixels.
    pub fn camera(self, whole: Camera, size: Vec2) -> Camera {
        let in_pixel = (0.5 + PLASTIC * self.index as f32).fract() - 0.5;
        let shifted = Camera {
            shift: whole.shift + 2.0 * whole.half_size * in_pixel / size,
            ..whole
        };
        Camera {
            aperture: whole.aperture * self.remainder(),
            ..shifted.through_lens(self.on_disc(0.414))
        }
    }

    pub fn shine(self, whole: Shine) -> Shine {
        let place = self.on_disc(0.293);
        let (right, up) = whole.direction.any_orthonormal_pair();
        let mut offset = right * place.x + up * place.y;
        let mut shine = Shine {
            radius: whole.radius * self.remainder(),
            ..whole
        };
        if whole.kind == LampKind::Point {
            // It is seen from every side, so it is a ball, and no disc.
            let side = 2.0 * self.turn() - 1.0;
            offset += whole.direction * side * 0.87;
        }
        match whole.kind {
            _ if whole.radius == 0.0 => {}
            LampKind::Sun => {
                let direction = whole.direction + offset * whole.radius;
                shine.direction = direction.normalize_or(Vec3::NEG_Y);
            }
            _ => shine.position += offset * whole.radius,
        }
        shine
    }
}
