//! The pointer and the orbit of whoever is at the window. Left alone, both ease back to the script.

use glam::Vec2;

use crate::render::{Hand, Orbit};

/// Seconds that easing back takes.
const RETURN: f64 = 1.5;

#[derive(Clone, Debug)]
pub struct Touch {
    /// As it was last left.
    hand: Hand,
    idle: f64,
    /// How much of `hand` is left, from 1 to 0.
    hold: f32,
}

impl Default for Touch {
    fn default() -> Self {
        Self {
            hand: Hand::default(),
            idle: 0.0,
            hold: 1.0,
        }
    }
}

impl Touch {
    pub fn hand(&self) -> Hand {
        let (Hand { orbit, weight, .. }, share) =
            (self.hand, self.hold * self.hold * (3.0 - 2.0 * self.hold));
        Hand {
            orbit: Orbit {
                turn: orbit.turn * share,
                zoom: orbit.zoom * share,
            },
            weight: weight * share,
            ..self.hand
        }
    }

    pub(super) fn tick(&mut self, seconds: f64, patience: f64) {
        self.idle = if self.hand.down {
            0.0
        } else {
            self.idle + seconds
        };
        if self.idle > patience {
            self.hold = (self.hold - (seconds / RETURN) as f32).max(0.0);
        }
    }

    /// Takes over from wherever easing back has got to.
    fn grasp(&mut self) -> &mut Hand {
        *self = Self {
            hand: self.hand(),
            ..Self::default()
        };
        &mut self.hand
    }

    pub fn point(&mut self, uv: Vec2) {
        let hand = self.grasp();
        (hand.pointer, hand.weight) = (uv, 1.0);
    }

    pub fn press(&mut self, down: bool) {
        self.grasp().down = down;
    }

    /// A drag, in picture heights.
    pub fn drag(&mut self, by: Vec2) {
        use std::f32::consts::{PI, TAU};
        let turn = &mut self.grasp().orbit.turn;
        // Kept within half a turn, so that the way back is the short one.
        *turn = Vec2::new(
            (turn.x - PI * by.x + PI).rem_euclid(TAU) - PI,
            (turn.y - PI * by.y).clamp(-PI / 2.0, PI / 2.0),
        );
    }

    pub fn zoom(&mut self, by: f32) {
        let zoom = &mut self.grasp().orbit.zoom;
        *zoom = (*zoom + by).clamp(-4.0, 3.0);
    }

    pub fn reset_orbit(&mut self) {
        self.grasp().orbit = Orbit::default();
    }
}
