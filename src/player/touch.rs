//! The fingers and the orbit of whoever is at the window. Left alone, both ease back to the script.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3};

use crate::anim::STEP;
use crate::limits;
use crate::render::{Finger, Visitor};
use crate::show::camera::Orbit;

/// Seconds that easing back takes.
const RETURN: f64 = 1.5;

/// A press lasts until a picture and a step of the simulations have had it, however short it was.
#[derive(Clone, Copy, Debug, Default)]
struct Press {
    is_released: bool,
    /// Seconds since the first frame that had it.
    shown_for: Option<f64>,
    is_seen: bool,
}

/// A finger's `place` is below `limits::POINTERS`. The mouse's is 0.
#[derive(Clone, Debug, Default)]
pub struct Touch {
    /// As the visitor last left it.
    last: Visitor,
    presses: [Option<Press>; limits::POINTERS],
    strokes: u32,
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
                pan: orbit.pan * share,
            },
            weight: weight * share,
            ..self.last
        }
    }

    pub fn is_down(&self) -> bool {
        self.presses.iter().any(Option::is_some)
    }

    /// Whether a press that has ended is waiting for frames to see it.
    pub fn is_lingering(&self) -> bool {
        self.presses.iter().flatten().any(|press| press.is_released)
    }

    /// Easing back begins after `patience` seconds with no touch.
    pub(super) fn tick(&mut self, seconds: f64, patience: f64) {
        for press in self.presses.iter_mut().flatten() {
            press.shown_for = press.shown_for.map(|shown| shown + seconds);
        }
        self.idle_seconds = if self.is_down() {
            0.0
        } else {
            self.idle_seconds + seconds
        };
        if self.idle_seconds > patience {
            self.returned = (self.returned + (seconds / RETURN) as f32).min(1.0);
        }
    }

    /// A frame has been drawn with `visitor`.
    pub fn note_frame(&mut self) {
        for press in self.presses.iter_mut().flatten() {
            press.is_seen |= *press.shown_for.get_or_insert(0.0) >= STEP;
        }
        self.end_presses();
    }

    fn end_presses(&mut self) {
        for (place, press) in self.presses.iter_mut().enumerate() {
            if press
                .take_if(|press| press.is_released && press.is_seen)
                .is_none()
            {
                continue;
            }
            // The first stays where it was, as the pointer.
            let finger = &mut self.last.fingers[place];
            match finger {
                Some(first) if place == 0 => first.down = false,
                _ => *finger = None,
            }
        }
    }

    /// Takes over from wherever easing back has got to.
    fn take_over(&mut self) -> &mut Visitor {
        self.last = self.visitor();
        self.idle_seconds = 0.0;
        self.returned = 0.0;
        &mut self.last
    }

    pub fn point(&mut self, place: usize, uv: Vec2) {
        let visitor = self.take_over();
        visitor.fingers[place].get_or_insert_default().uv = uv;
        if place == 0 {
            visitor.weight = 1.0;
        }
    }

    /// A press of the mouse's button, or a finger that lands.
    pub fn press(&mut self, place: usize, uv: Vec2) {
        self.point(place, uv);
        self.strokes = self.strokes.wrapping_add(1);
        self.presses[place] = Some(Press::default());
        self.last.fingers[place] = Some(Finger {
            uv,
            down: true,
            stroke: self.strokes,
        });
    }

    pub fn release(&mut self, place: usize) {
        if let Some(press) = &mut self.presses[place] {
            press.is_released = true;
        }
        self.end_presses();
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

    /// In the scene's units.
    pub fn pan(&mut self, by: Vec3) {
        self.take_over().orbit.pan += by;
    }

    pub fn reset_orbit(&mut self) {
        self.take_over().orbit = Orbit::default();
    }
}
