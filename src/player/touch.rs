//! The pointer and the orbit of whoever is at the window. Left alone, both ease back to the script.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use crate::render::{Orbit, Visitor};

/// Seconds that easing back takes.
const RETURN: f64 = 1.5;

#[derive(Clone, Debug, Default)]
pub struct Touch {
    /// As the visitor last left it.
    last: Visitor,
    idle_seconds: f64,
    /// How far it has eased back, from 0 to 1.
    returned: f32,
}

impl Touch {
    pub fn visitor(&self) -> Visitor {
        let left = 1.0 - self.returned;
        let share = left * left * (3.0 - 2.0 * left);
        let Visitor { orbit, weight, .. } = self.last;
        Visitor {
            orbit: Orbit {
                turn: orbit.turn * share,
                zoom: orbit.zoom * share,
            },
            weight: weight * share,
            ..self.last
        }
    }

    /// Easing back begins after `patience` seconds with no touch.
    pub(super) fn tick(&mut self, seconds: f64, patience: f64) {
        self.idle_seconds = if self.last.down {
            0.0
        } else {
            self.idle_seconds + seconds
        };
        if self.idle_seconds > patience {
            self.returned = (self.returned + (seconds / RETURN) as f32).min(1.0);
        }
    }

    /// Takes over from wherever easing back has got to.
    fn take_over(&mut self) -> &mut Visitor {
        *self = Self {
            last: self.visitor(),
            ..Self::default()
        };
        &mut self.last
    }

    pub fn point(&mut self, uv: Vec2) {
        let visitor = self.take_over();
        visitor.pointer = uv;
        visitor.weight = 1.0;
    }

    pub fn press(&mut self, down: bool) {
        self.take_over().down = down;
    }

    /// A drag, in picture heights.
    pub fn drag(&mut self, by: Vec2) {
        let turn = &mut self.take_over().orbit.turn;
        *turn -= PI * by;
        // Kept within half a turn, so that the way back is the short one.
        turn.x = (turn.x + PI).rem_euclid(TAU) - PI;
        turn.y = turn.y.clamp(-PI / 2.0, PI / 2.0);
    }

    pub fn zoom(&mut self, by: f32) {
        let zoom = &mut self.take_over().orbit.zoom;
        *zoom = (*zoom + by).clamp(-4.0, 3.0);
    }

    pub fn reset_orbit(&mut self) {
        self.take_over().orbit = Orbit::default();
    }
}
