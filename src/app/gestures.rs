//! Turns the mouse and fingers into what they mean for a show.

use std::time::{Duration, Instant};

use glam::Vec2;
use winit::dpi::PhysicalPosition;
use winit::event::{ElementState, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};

use crate::limits;
use crate::player::Click;

/// Logical pixels that a press may move by and still be a click.
const MOUSE_SLACK: f32 = 6.0;
const FINGER_SLACK: f32 = 12.0;
/// A press that lasts longer is no tap.
const LONGEST_TAP: Duration = Duration::from_millis(600);

/// Each `usize` is a finger's place. Positions are screen uvs, and a drag is in picture heights.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Point(usize, Vec2),
    Press(usize, Vec2),
    Release(usize),
    Drag(Vec2),
    Click(Click),
    Zoom(f32),
}

/// The window, as a pointer meets it.
pub struct PointerArea<'a> {
    /// In logical pixels.
    pub size: Vec2,
    /// Physical pixels in a logical one.
    pub scale: f32,
    /// Whether the interface lies over a logical position.
    pub is_covered: &'a dyn Fn(Vec2) -> bool,
    /// An event has happened at some time between these two, as none is heard during a frame.
    pub earliest: Instant,
    pub latest: Instant,
}

impl PointerArea<'_> {
    fn logical(&self, position: PhysicalPosition<f64>) -> Vec2 {
        Vec2::new(position.x as f32, position.y as f32) / self.scale
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Mouse,
    Finger(u64),
}

/// A press on the show. Positions are in logical pixels.
#[derive(Clone, Copy)]
struct Press {
    source: Source,
    start: Vec2,
    position: Vec2,
    began: Instant,
    is_drag: bool,
    /// No other press has been down at the same time.
    is_alone: bool,
}

#[derive(Default)]
pub struct GestureTracker {
    /// In logical pixels.
    mouse: Option<Vec2>,
    /// By their places.
    presses: [Option<Press>; limits::POINTERS],
}

impl GestureTracker {
    /// The uv of the mouse, if it is over the show.
    pub fn cursor(&self, area: &PointerArea<'_>) -> Option<Vec2> {
        let position = self
            .mouse
            .filter(|position| !(area.is_covered)(*position))?;
        Some(position / area.size)
    }

    pub fn gestures(&mut self, event: &WindowEvent, area: &PointerArea<'_>) -> Vec<Gesture> {
        match *event {
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse_moved(area.logical(position), area)
            }
            WindowEvent::MouseInput {
                button: MouseButton::Left,
                state,
                ..
            } => match (state, self.mouse) {
                (ElementState::Pressed, Some(at)) => self.pressed(Source::Mouse, at, area),
                (ElementState::Pressed, None) => Vec::new(),
                (ElementState::Released, _) => self.released(Source::Mouse, area),
            },
            WindowEvent::Focused(false) => {
                let places = 0..self.presses.len();
                places.filter_map(|place| self.cancel(place)).collect()
            }
            WindowEvent::MouseWheel { delta, .. } if self.cursor(area).is_some() => {
                let by = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => -0.1 * lines,
                    MouseScrollDelta::PixelDelta(pixels) => -0.004 * area.logical(pixels).y,
                };
                vec![Gesture::Zoom(by)]
            }
            WindowEvent::Touch(touch) => {
                let finger = Source::Finger(touch.id);
                let at = area.logical(touch.location);
                match touch.phase {
                    TouchPhase::Started => self.pressed(finger, at, area),
                    TouchPhase::Moved => self.dragged(finger, at, area),
                    TouchPhase::Ended => self.released(finger, area),
                    TouchPhase::Cancelled => {
                        let place = self.place_of(finger);
                        Vec::from_iter(place.and_then(|place| self.cancel(place)))
                    }
                }
            }
            _ => Vec::new(),
        }
    }

    fn place_of(&self, source: Source) -> Option<usize> {
        let mut presses = self.presses.iter();
        presses.position(|press| press.is_some_and(|press| press.source == source))
    }

    fn mouse_moved(&mut self, to: Vec2, area: &PointerArea<'_>) -> Vec<Gesture> {
        // A window that opens under a resting pointer is told its place, which is nobody's touch.
        if self.mouse.replace(to).is_none_or(|from| from == to) {
            return Vec::new();
        }
        if self.place_of(Source::Mouse).is_some() {
            return self.dragged(Source::Mouse, to, area);
        }
        // Some systems move the cursor along with a finger, which must not count twice.
        let is_a_finger_down = self.presses.iter().any(Option::is_some);
        if is_a_finger_down || (area.is_covered)(to) {
            return Vec::new();
        }
        vec![Gesture::Point(0, to / area.size)]
    }

    fn pressed(&mut self, source: Source, at: Vec2, area: &PointerArea<'_>) -> Vec<Gesture> {
        let free = || self.presses.iter().position(Option::is_none);
        let place = match self.place_of(source).or_else(free) {
            Some(place) if !(area.is_covered)(at) => place,
            _ => return Vec::new(),
        };
        self.presses[place] = None;
        let mut is_alone = true;
        for other in self.presses.iter_mut().flatten() {
            other.is_alone = false;
            is_alone = false;
        }
        self.presses[place] = Some(Press {
            source,
            start: at,
            position: at,
            began: area.latest,
            is_drag: false,
            is_alone,
        });
        vec![Gesture::Press(place, at / area.size)]
    }

    fn dragged(&mut self, source: Source, to: Vec2, area: &PointerArea<'_>) -> Vec<Gesture> {
        let Some(place) = self.place_of(source) else {
            return Vec::new();
        };
        let mut gestures = vec![Gesture::Point(place, to / area.size)];
        if let Some(press) = &mut self.presses[place] {
            let slack = match source {
                Source::Mouse => MOUSE_SLACK,
                Source::Finger(_) => FINGER_SLACK,
            };
            press.is_drag |= press.start.distance(to) > slack;
            // Several fingers stir the scene, and leave the camera alone.
            if press.is_drag && press.is_alone {
                gestures.push(Gesture::Drag((to - press.position) / area.size.y));
            }
            press.position = to;
        }
        gestures
    }

    fn released(&mut self, source: Source, area: &PointerArea<'_>) -> Vec<Gesture> {
        let Some(place) = self.place_of(source) else {
            return Vec::new();
        };
        let mut gestures = vec![Gesture::Release(place)];
        if let Some(press) = self.presses[place].take()
            && !press.is_drag
        {
            let lasted = area.earliest.saturating_duration_since(press.began);
            gestures.push(Gesture::Click(Click {
                uv: press.start / area.size,
                is_tap: press.is_alone && lasted <= LONGEST_TAP,
            }));
        }
        gestures
    }

    fn cancel(&mut self, place: usize) -> Option<Gesture> {
        self.presses[place].take().map(|_| Gesture::Release(place))
    }
}

#[cfg(test)]
mod tests {
    use TouchPhase::{Ended, Moved, Started};
    use winit::event::{DeviceId, Touch};

    use super::*;

    /// Each event is a time in milliseconds, a finger, its phase and its x, of 100.
    fn touches(events: &[(u64, u64, TouchPhase, f64)]) -> Vec<Gesture> {
        let start = Instant::now();
        let mut tracker = GestureTracker::default();
        let mut gestures = Vec::new();
        for &(time, id, phase, x) in events {
            let now = start + Duration::from_millis(time);
            let area = PointerArea {
                size: Vec2::splat(100.0),
                scale: 1.0,
                is_covered: &|_| false,
                earliest: now,
                latest: now,
            };
            let touch = Touch {
                device_id: DeviceId::dummy(),
                phase,
                location: PhysicalPosition::new(x, 0.0),
                force: None,
                id,
            };
            gestures.extend(tracker.gestures(&WindowEvent::Touch(touch), &area));
        }
        gestures
    }

    fn at(x: f32) -> Vec2 {
        Vec2::new(x, 0.0)
    }

    #[test]
    fn a_long_still_press_is_a_click_but_no_tap() {
        for (lasts, is_tap) in [(0, true), (500, true), (2000, false)] {
            let gestures = touches(&[(0, 7, Started, 50.0), (lasts, 7, Ended, 52.0)]);
            let click = Click {
                uv: at(0.5),
                is_tap,
            };
            assert_eq!(gestures.last(), Some(&Gesture::Click(click)));
        }
    }

    #[test]
    fn fingers_keep_their_places_and_together_neither_orbit_nor_tap() {
        let gestures = touches(&[
            (0, 7, Started, 25.0),
            (0, 8, Started, 50.0),
            (0, 7, Ended, 25.0),
            (0, 8, Moved, 75.0),
            (0, 9, Started, 100.0),
        ]);
        let click = Click {
            uv: at(0.25),
            is_tap: false,
        };
        let wanted = [
            Gesture::Press(0, at(0.25)),
            Gesture::Press(1, at(0.5)),
            Gesture::Release(0),
            Gesture::Click(click),
            Gesture::Point(1, at(0.75)),
            Gesture::Press(0, at(1.0)),
        ];
        assert_eq!(gestures, wanted);
    }

    #[test]
    fn fingers_past_the_limit_are_left_out() {
        let fingers: Vec<_> = (0..30).map(|id| (0, id, Started, 50.0)).collect();
        assert_eq!(touches(&fingers).len(), limits::POINTERS);
    }
}
