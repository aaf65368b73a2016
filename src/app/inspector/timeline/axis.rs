//! Which stretch of the lap's clock the timeline shows, and where each time lies in it.

use std::ops::Range;

use egui::{Rangef, Rect, Ui};

/// The shortest and the longest stretch, in seconds.
const SHORTEST: f64 = 0.1;
const LONGEST: f64 = 1e6;
const ZOOM_PER_PIXEL: f32 = 0.005;

#[derive(Clone, Copy)]
pub struct Axis {
    pub across: Rangef,
    pub start: f64,
    pub seconds: f64,
}

impl Axis {
    pub fn end(self) -> f64 {
        self.start + self.seconds
    }

    pub fn seconds_per_pixel(self) -> f64 {
        self.seconds / f64::from(self.across.span().max(1.0))
    }

    /// What lies far outside is brought nearer, as a float could not draw it.
    pub fn x(self, time: f64) -> f32 {
        let pixels = (time - self.start) / self.seconds_per_pixel();
        self.across.min + pixels.clamp(-1e5, 1e5) as f32
    }

    pub fn time_at(self, x: f32) -> f64 {
        self.start + f64::from(x - self.across.min) * self.seconds_per_pixel()
    }

    pub fn rect(self, times: Range<f64>, down: Rangef) -> Rect {
        Rect::from_x_y_ranges(self.x(times.start)..=self.x(times.end), down)
    }

    /// The multiples of `spacing`, counted from `origin`, that it shows.
    pub fn marks(self, origin: f64, spacing: f64) -> impl Iterator<Item = f64> {
        let first = ((self.start - origin) / spacing - 1e-6).ceil();
        let times = (0..).map(move |count| origin + (first + f64::from(count)) * spacing);
        times.take_while(move |time| *time <= self.end())
    }
}

#[derive(Default)]
pub struct View {
    /// Its start and its length. `None` shows all the cues.
    chosen: Option<(f64, f64)>,
    /// The length of all the cues, kept while something is dragged.
    frozen_span: Option<f64>,
}

impl View {
    pub fn is_whole(&self) -> bool {
        self.chosen.is_none()
    }

    pub fn show_all(&mut self) {
        self.chosen = None;
    }

    /// `span` is the length of all the cues.
    pub fn axis(&mut self, ui: &Ui, across: Rangef, span: f64) -> Axis {
        let span = self.frozen_span.unwrap_or(span);
        self.frozen_span = ui.input(|it| it.pointer.any_down()).then_some(span);
        let (start, seconds) = self.chosen.unwrap_or((0.0, span.max(SHORTEST)));
        Axis {
            across,
            start,
            seconds,
        }
    }

    /// Turns the page once the playhead has left it.
    pub fn follow(&mut self, time: f64) {
        if let Some((start, seconds)) = &mut self.chosen
            && !(*start..*start + *seconds).contains(&time)
        {
            *start = time - 0.05 * *seconds;
        }
    }

    /// The wheel zooms about the pointer. Over `scrolled` it does that only with Ctrl.
    pub fn steer(&mut self, ui: &Ui, axis: Axis, whole: Rect, scrolled: Rect) {
        let input = ui.input(|input| {
            (
                input.pointer.clone(),
                input.smooth_scroll_delta(),
                input.zoom_delta(),
            )
        });
        let (pointer, wheel, pinch) = input;
        let Some(at) = pointer.hover_pos() else {
            return;
        };
        let mut pan = 0.0;
        let mut zoom = 1.0;
        if ui.rect_contains_pointer(whole) {
            pan = wheel.x;
            let turned = if scrolled.contains(at) { 0.0 } else { wheel.y };
            zoom = f64::from(pinch * (turned * ZOOM_PER_PIXEL).exp());
        }
        let is_held = pointer.middle_down() || pointer.secondary_down();
        if is_held && pointer.press_origin().is_some_and(|it| whole.contains(it)) {
            pan += pointer.delta().x;
        }
        if pan != 0.0 || zoom != 1.0 {
            let seconds = (axis.seconds / zoom).clamp(SHORTEST, LONGEST);
            let share = f64::from((at.x - axis.across.min) / axis.across.span());
            self.chosen = Some((axis.time_at(at.x - pan) - share * seconds, seconds));
        }
    }
}
