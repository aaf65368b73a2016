//! Turns the mouse and fingers into what they mean for a show.

use glam::Vec2;

use super::picks::{Click, Picks};
use super::playback::Player;
use crate::limits;

/// Logical pixels that a press may move by and still be a click.
const MOUSE_SLACK: f32 = 6.0;
const FINGER_SLACK: f32 = 12.0;
/// A press that lasts more seconds is no tap.
const LONGEST_TAP: f64 = 0.6;
const ZOOM_PER_PIXEL: f32 = 0.004;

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

impl Gesture {
    pub fn apply(self, player: &mut Player, picks: &mut Picks) {
        let may_orbit = player.show.input.orbit;
        player.notice();
        match self {
            Self::Point(place, uv) => player.touch.point(place, uv),
            Self::Press(place, uv) => player.touch.press(place, uv),
            Self::Release(place) => player.touch.release(place),
            Self::Drag(by) if may_orbit => player.touch.drag(by),
            Self::Zoom(by) if may_orbit => player.touch.zoom(by),
            Self::Drag(_) | Self::Zoom(_) => {}
            Self::Click(click) => picks.click(player, click),
        }
    }
}

/// The window, as a pointer meets it.
pub struct PointerArea {
    /// In logical pixels.
    pub size: Vec2,
    /// Whether the interface has the pointer.
    pub is_covered: bool,
    /// An event has happened at some time between these two, in seconds, as none is heard during a
    /// frame.
    pub earliest: f64,
    pub latest: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Mouse,
    Finger(u64),
}

/// Positions and lengths are in logical pixels.
#[derive(Clone, Copy, Debug)]
pub enum PointerEvent {
    Moved(Source, Vec2),
    /// The mouse's button, wherever the mouse is.
    ButtonPressed,
    Pressed(Source, Vec2),
    Released(Source),
    Cancelled(Source),
    /// The mouse is no longer over the show.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Left,
    FocusLost,
    /// Downwards.
    Scrolled(f32),
}

/// A press on the show. Positions are in logical pixels.
#[derive(Clone, Copy)]
struct Press {
    source: Source,
    start: Vec2,
    position: Vec2,
    began: f64,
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
    pub fn cursor(&self, area: &PointerArea) -> Option<Vec2> {
        let position = self.mouse.filter(|_| !area.is_covered)?;
        Some(position / area.size)
    }

    pub fn gestures(&mut self, event: PointerEvent, area: &PointerArea) -> Vec<Gesture> {
        match event {
            PointerEvent::Moved(Source::Mouse, to) => self.mouse_moved(to, area),
            PointerEvent::Moved(finger, to) => self.dragged(finger, to, area),
            PointerEvent::ButtonPressed => match self.mouse {
                Some(at) => self.pressed(Source::Mouse, at, area),
                None => Vec::new(),
            },
            PointerEvent::Pressed(source, at) => self.pressed(source, at, area),
            PointerEvent::Released(source) => self.released(source, area),
            PointerEvent::Cancelled(source) => {
                let place = self.place_of(source);
                Vec::from_iter(place.and_then(|place| self.cancel(place)))
            }
            PointerEvent::Left => {
                self.mouse = None;
                Vec::new()
            }
            PointerEvent::FocusLost => {
                let places = 0..self.presses.len();
                places.filter_map(|place| self.cancel(place)).collect()
            }
            PointerEvent::Scrolled(pixels) if self.cursor(area).is_some() => {
                vec![Gesture::Zoom(ZOOM_PER_PIXEL * pixels)]
            }
            PointerEvent::Scrolled(_) => Vec::new(),
        }
    }

    fn place_of(&self, source: Source) -> Option<usize> {
        let mut presses = self.presses.iter();
        presses.position(|press| press.is_some_and(|press| press.source == source))
    }

    fn mouse_moved(&mut self, to: Vec2, area: &PointerArea) -> Vec<Gesture> {
        // A window that opens under a resting pointer is told its place, which is nobody's touch.
        if self.mouse.replace(to).is_none_or(|from| from == to) {
            return Vec::new();
        }
        if self.place_of(Source::Mouse).is_some() {
            return self.dragged(Source::Mouse, to, area);
        }
        // Some systems move the cursor along with a finger, which must not count twice.
        let is_a_finger_down = self.presses.iter().any(Option::is_some);
        if is_a_finger_down || area.is_covered {
            return Vec::new();
        }
        vec![Gesture::Point(0, to / area.size)]
    }

    fn pressed(&mut self, source: Source, at: Vec2, area: &PointerArea) -> Vec<Gesture> {
        let free = || self.presses.iter().position(Option::is_none);
        let place = match self.place_of(source).or_else(free) {
            Some(place) if !area.is_covered => place,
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

    fn dragged(&mut self, source: Source, to: Vec2, area: &PointerArea) -> Vec<Gesture> {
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

    fn released(&mut self, source: Source, area: &PointerArea) -> Vec<Gesture> {
        let Some(place) = self.place_of(source) else {
            return Vec::new();
        };
        let mut gestures = vec![Gesture::Release(place)];
        if let Some(press) = self.presses[place].take()
            && !press.is_drag
        {
            let lasted = area.earliest - press.began;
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
    use Phase::{Ended, Moved, Started};

    use super::*;

    #[derive(Clone, Copy)]
    enum Phase {
        Started,
        Moved,
        Ended,
    }

    /// Each event is a time in milliseconds, a finger, its phase and its x, of 100.
    fn touches(events: &[(u32, u64, Phase, f32)]) -> Vec<Gesture> {
        let mut tracker = GestureTracker::default();
        let mut gestures = Vec::new();
        for &(time, id, phase, x) in events {
            let now = f64::from(time) / 1000.0;
            let area = PointerArea {
                size: Vec2::splat(100.0),
                is_covered: false,
                earliest: now,
                latest: now,
            };
            let finger = Source::Finger(id);
            let event = match phase {
                Started => PointerEvent::Pressed(finger, at(x)),
                Moved => PointerEvent::Moved(finger, at(x)),
                Ended => PointerEvent::Released(finger),
            };
            gestures.extend(tracker.gestures(event, &area));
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
