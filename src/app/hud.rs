//! What an audience sees over the picture: the hint, the scenes' dots, the speaker mark, a passing
//! note, and the error banner.

use std::time::{Duration, Instant};

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::theme::{ALARM, PANEL, TEXT};
use crate::player::Player;

/// Seconds that fading out takes.
const FADE: f32 = 0.8;
const BANNER_LINES: usize = 16;
/// With more scenes than this, a count stands in for the dots.
const MOST_DOTS: usize = 40;
const DOT_SPACING: f32 = 16.0;
/// Above the bottom.
const DOTS_HEIGHT: f32 = 24.0;

pub struct Hud {
    hint_until: Instant,
    dots_until: Instant,
    note_until: Instant,
    note: String,
    /// What says that a cue is being made ready, and when it first shows.
    awaited: Option<(String, Instant)>,
    /// Why the last load failed, until one succeeds.
    pub error: Option<String>,
}

fn from_now(seconds: u64) -> Instant {
    Instant::now() + Duration::from_secs(seconds)
}

/// The opacity of something that shows until a time.
fn opacity(until: Instant) -> f32 {
    let left = until.saturating_duration_since(Instant::now());
    (left.as_secs_f32() / FADE).min(1.0)
}

impl Hud {
    pub fn new() -> Self {
        Self {
            hint_until: from_now(0),
            dots_until: from_now(0),
            note_until: from_now(0),
            note: String::new(),
            awaited: None,
            error: None,
        }
    }

    /// The show has begun.
    pub fn greet(&mut self) {
        self.hint_until = from_now(7);
        self.dots_until = from_now(7);
    }

    /// Somebody has touched the show.
    pub fn wake(&mut self) {
        self.dots_until = self.dots_until.max(from_now(3));
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.note = text.into();
        self.note_until = from_now(5);
    }

    /// A short wait goes unmentioned.
    pub fn wait_for(&mut self, cue: Option<&str>) {
        let soon = Instant::now() + Duration::from_millis(300);
        let shows_at = self.awaited.as_ref().map_or(soon, |(_, then)| *then);
        self.awaited = cue.map(|name| (format!("Preparing {name}…"), shows_at));
    }

    pub fn is_fading(&self) -> bool {
        let until = self.hint_until.max(self.dots_until).max(self.note_until);
        until > Instant::now() || self.awaited.is_some()
    }

    /// `area` is what no panel covers. `player` is `None` where the hint and the dots are not
    /// wanted.
    pub fn show(
        &self,
        painter: &Painter,
        area: Rect,
        player: Option<&Player>,
        is_muted: bool,
        warning: Option<&str>,
    ) {
        if let Some(player) = player {
            pill(painter, area, 52.0, &hint(player), opacity(self.hint_until));
            let width = dots(painter, area, player, opacity(self.dots_until));
            if player.show.has_sound() {
                let aside = if width > 0.0 { width / 2.0 + 21.0 } else { 0.0 };
                let center = area.center_bottom() + vec2(aside, -DOTS_HEIGHT);
                speaker(painter, center, is_muted, opacity(self.dots_until));
            }
        }
        let height = if player.is_some() { 96.0 } else { DOTS_HEIGHT };
        match &self.awaited {
            Some((text, shows_at)) if *shows_at < Instant::now() => {
                pill(painter, area, height, text, 1.0);
            }
            _ => pill(painter, area, height, &self.note, opacity(self.note_until)),
        }
        if let Some(text) = self.error.as_deref().or(warning) {
            banner(painter, area, text);
        }
    }
}

fn hint(player: &Player) -> String {
    let show = &player.show;
    let has_several_scenes = show.timeline.scenes().len() > 1;
    let keys = show.input.keys;
    let phrases = [
        (
            has_several_scenes && show.cues[player.plan().from.cue].click,
            "Click: next",
        ),
        (show.input.orbit, "Drag: orbit"),
        (keys, "Space: pause"),
        (keys && has_several_scenes, "M: scenes"),
        (keys && show.has_sound(), "V: mute"),
        (keys, "Tab: inspector"),
        (keys, "F: fullscreen"),
        (keys, "?: keys"),
    ];
    let applying = phrases.into_iter().filter(|(applies, _)| *applies);
    let texts: Vec<&str> = applying.map(|(_, text)| text).collect();
    texts.join("    ·    ")
}

/// A text on a rounded plate, centred at a height above the area's bottom.
fn pill(painter: &Painter, area: Rect, height: f32, text: &str, opacity: f32) {
    if opacity <= 0.0 || text.is_empty() {
        return;
    }
    let width = (area.width() - 48.0).max(40.0);
    let font = FontId::proportional(14.0);
    let galley = painter.layout(text.to_owned(), font, TEXT.gamma_multiply(opacity), width);
    let foot = area.center_bottom() - vec2(0.0, height);
    let rect = Align2::CENTER_BOTTOM.anchor_size(foot, galley.size());
    let plate = rect.expand2(vec2(14.0, 7.0));
    painter.rect_filled(plate, 15.0, PANEL.gamma_multiply(0.8 * opacity));
    painter.galley(rect.min, galley, TEXT);
}

/// Returns their width.
fn dots(painter: &Painter, area: Rect, player: &Player, opacity: f32) -> f32 {
    let plan = player.plan();
    let timeline = &player.show.timeline;
    let count = timeline.scenes().len();
    let current = timeline.scene_number(plan.from.cue);
    if count == 1 || opacity <= 0.0 {
        return 0.0;
    }
    if count > MOST_DOTS {
        pill(
            painter,
            area,
            14.0,
            &format!("{} / {count}", current + 1),
            opacity,
        );
        return 120.0;
    }
    let middle = area.center_bottom() - vec2(0.0, DOTS_HEIGHT);
    let plate = Rect::from_center_size(middle, vec2(DOT_SPACING * count as f32 + 10.0, 20.0));
    painter.rect_filled(plate, 10.0, PANEL.gamma_multiply(0.6 * opacity));

    let mut lights = vec![0.0; count];
    lights[current] = 1.0;
    if let Some(crossing) = plan.crossing {
        lights[current] -= crossing.progress as f32;
        lights[timeline.scene_number(crossing.to.cue)] += crossing.progress as f32;
    }
    for (scene, lit) in lights.into_iter().enumerate() {
        let from_middle = scene as f32 - (count - 1) as f32 / 2.0;
        let center = middle + vec2(DOT_SPACING * from_middle, 0.0);
        let color = Color32::WHITE.gamma_multiply(opacity * (0.45 + 0.55 * lit));
        painter.circle_filled(center, 2.5 + 1.5 * lit, color);
    }
    plate.width()
}

/// A loudspeaker, with waves or, if it is muted, a cross.
fn speaker(painter: &Painter, center: Pos2, is_muted: bool, opacity: f32) {
    let plate = Rect::from_center_size(center, vec2(30.0, 20.0));
    painter.rect_filled(plate, 10.0, PANEL.gamma_multiply(0.6 * opacity));
    let color = Color32::WHITE.gamma_multiply(opacity * if is_muted { 0.6 } else { 0.9 });
    let at = |x: f32, y: f32| center + vec2(x, y);
    painter.rect_filled(
        Rect::from_min_max(at(-7.5, -2.0), at(-4.0, 2.0)),
        0.5,
        color,
    );
    let horn = vec![at(-4.5, -2.0), at(-0.5, -5.5), at(-0.5, 5.5), at(-4.5, 2.0)];
    painter.add(Shape::convex_polygon(horn, color, Stroke::NONE));
    let stroke = Stroke::new(1.3, color);
    if is_muted {
        painter.line_segment([at(2.5, -2.5), at(7.5, 2.5)], stroke);
        painter.line_segment([at(2.5, 2.5), at(7.5, -2.5)], stroke);
        return;
    }
    for radius in [4.0, 7.5] {
        let wave = (-4..=4).map(|step| at(-0.5, 0.0) + radius * Vec2::angled(0.2 * step as f32));
        painter.line(wave.collect(), stroke);
    }
}

fn banner(painter: &Painter, area: Rect, text: &str) {
    let shortened = text
        .lines()
        .map(|line| &line[..line.floor_char_boundary(400)]);
    let mut lines: Vec<&str> = shortened.take(BANNER_LINES + 1).collect();
    if let Some(one_too_many) = lines.get_mut(BANNER_LINES) {
        *one_too_many = "… the terminal has the rest";
    }
    let width = (area.width() - 40.0).max(40.0);
    let galley = painter.layout(lines.join("\n"), FontId::monospace(13.0), TEXT, width);
    let rect = Rect::from_min_size(area.min, vec2(area.width(), galley.size().y + 28.0));
    painter.rect_filled(rect, 0.0, PANEL);
    painter.rect_filled(rect.with_max_x(rect.min.x + 5.0), 0.0, ALARM);
    painter.galley(rect.min + vec2(22.0, 14.0), galley, TEXT);
}
