//! Pointers: the scripted one, and whoever at the window takes it over or adds fingers to it.

use glam::Vec2;

use crate::limits;
use crate::show::Area;
use crate::show::camera::Orbit;

/// The mouse, or one finger on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Finger {
    pub uv: Vec2,
    pub down: bool,
    /// Changes with each press, which draws no path from where the last finger left.
    pub stroke: u32,
}

/// What somebody at the window is doing to the show. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Visitor {
    pub orbit: Orbit,
    /// The first takes over the scripted pointer. Each keeps its place for as long as it is down.
    pub fingers: [Option<Finger>; limits::POINTERS],
    /// How far the first has taken over.
    pub weight: f32,
}

impl Visitor {
    /// With the uvs of a part of the output.
    pub fn within(mut self, area: Area) -> Self {
        for finger in self.fingers.iter_mut().flatten() {
            finger.uv = area.locate(finger.uv);
        }
        self
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    pub uv: Vec2,
    /// One step earlier.
    pub previous: Vec2,
    pub down: bool,
    /// How far it is a visitor's rather than the script's.
    pub live: f32,
}

impl Pointer {
    fn moved_by(self, finger: Finger, weight: f32) -> Self {
        Self {
            uv: self.uv.lerp(finger.uv, weight),
            previous: self.previous.lerp(finger.uv, weight),
            down: if weight > 0.5 { finger.down } else { self.down },
            live: weight,
        }
    }

    /// The scripted pointer as far as a visitor has taken it over, and then the further fingers.
    /// Each comes with its place among the visitor's.
    fn with_visitor(self, visitor: Visitor) -> impl Iterator<Item = (usize, Self)> {
        let fingers = visitor.fingers.into_iter().enumerate();
        fingers.filter_map(move |(place, finger)| match (place, finger) {
            (0, None) => Some((0, self)),
            (0, Some(finger)) => Some((0, self.moved_by(finger, visitor.weight))),
            (_, finger) => Some((place, Self::default().moved_by(finger?, 1.0))),
        })
    }

    /// All the pointers that a picture is drawn with.
    pub fn and_fingers(self, visitor: Visitor) -> Vec<Self> {
        let pointers = self.with_visitor(visitor);
        pointers.map(|(_, pointer)| pointer).collect()
    }
}

/// Where a set's last step left each of a visitor's fingers.
#[derive(Default)]
pub struct Trails([Option<Finger>; limits::POINTERS]);

impl Trails {
    /// All the pointers of one step. A visitor's move since the last frame is shared out among the
    /// steps that are left in this one.
    pub fn step(&mut self, scripted: Pointer, visitor: Visitor, steps_left: i64) -> Vec<Pointer> {
        let before = std::mem::take(&mut self.0);
        let mut pointers = Vec::new();
        for (place, mut pointer) in scripted.with_visitor(visitor) {
            if let Some(finger) = visitor.fingers[place]
                && pointer.live > 0.0
            {
                let same_stroke = before[place].filter(|last| last.stroke == finger.stroke);
                pointer.previous = same_stroke.map_or(pointer.uv, |last| last.uv);
                pointer.uv = pointer.previous.lerp(pointer.uv, 1.0 / steps_left as f32);
                self.0[place] = Some(Finger {
                    uv: pointer.uv,
                    ..finger
                });
            }
            pointers.push(pointer);
        }
        pointers
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each finger is a place, an x and a stroke. Returns each pointer's x before and after.
    fn step(trails: &mut Trails, fingers: &[(usize, f32, u32)], steps_left: i64) -> Vec<[f32; 2]> {
        let mut visitor = Visitor {
            weight: 1.0,
            ..Visitor::default()
        };
        for &(place, x, stroke) in fingers {
            let uv = Vec2::new(x, 0.0);
            let down = true;
            visitor.fingers[place] = Some(Finger { uv, down, stroke });
        }
        let pointers = trails.step(Pointer::default(), visitor, steps_left);
        let path = |pointer: &Pointer| [pointer.previous.x, pointer.uv.x];
        pointers.iter().map(path).collect()
    }

    #[test]
    fn each_finger_has_a_path_of_its_own_and_none_from_where_another_left() {
        let trails = &mut Trails::default();
        let landed = step(trails, &[(0, 0.0, 1), (1, 0.5, 2), (2, 1.0, 3)], 1);
        assert_eq!(landed, [[0.0, 0.0], [0.5, 0.5], [1.0, 1.0]]);
        let moved = step(trails, &[(0, 0.5, 1), (2, 0.5, 3)], 2);
        assert_eq!(moved, [[0.0, 0.25], [1.0, 0.75]]);
        assert_eq!(step(trails, &[(0, 1.0, 4)], 1), [[1.0, 1.0]]);
    }
}
