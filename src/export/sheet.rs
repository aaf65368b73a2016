//! A contact sheet: every cue and transition, or some frames, each with a label.

use glam::{UVec2, Vec2, uvec2};
use image::{Rgba, RgbaImage, imageops};

use super::exporter::Exporter;
use super::film::Frames;
use crate::asset::Artwork;
use crate::asset::text::{Font, Label, Placing, Text};
use crate::diagnostic::{Diagnostic, Result};
use crate::director::Playhead;
use crate::limits;
use crate::show::Show;

const PAPER: Rgba<u8> = Rgba([22, 24, 34, 255]);
const MOST_PIXELS: u64 = 1 << 28;

struct Tile {
    label: String,
    playhead: Playhead,
}

pub fn sheet(exporter: &mut Exporter<'_>) -> Result<RgbaImage> {
    let tiles = tiles(exporter.show);
    laid_out(exporter, tiles.len() as u64, tiles.into_iter())
}

pub fn sheet_of_frames(exporter: &mut Exporter<'_>, frames: &Frames) -> Result<RgbaImage> {
    let show = exporter.show;
    let tile = |number: u64| {
        let time = frames.time(number);
        let playhead = Playhead::at(&show.timeline, time);
        let cue = playhead.plan(&show.timeline).main_shot().cue;
        let label = format!("{}  ·  {time:.2} s", name_of(show, cue));
        Tile { label, playhead }
    };
    let numbers = frames.numbers.clone();
    laid_out(exporter, numbers.end - numbers.start, numbers.map(tile))
}

fn laid_out(
    exporter: &mut Exporter<'_>,
    count: u64,
    tiles: impl Iterator<Item = Tile>,
) -> Result<RgbaImage> {
    let tile_size = exporter.size;
    let label_height = (tile_size.y / 10).min(tile_size.x / 14).max(16);
    let gap = (tile_size.y / 24).max(4);
    let cell = tile_size + uvec2(gap, gap + label_height);
    let columns = (count as f64).sqrt().ceil() as u32;
    let rows = count.div_ceil(columns.into()) as u32;
    let size = cell
        .saturating_mul(uvec2(columns, rows))
        .saturating_add(UVec2::splat(gap));
    if size.max_element() > limits::IMAGE_SIDE
        || u64::from(size.x) * u64::from(size.y) > MOST_PIXELS
    {
        let message = format!(
            "a sheet of {}×{} pixels is past the limit of {MOST_PIXELS}",
            size.x, size.y
        );
        return Err(Diagnostic::new(message).hint("a smaller --size makes each picture smaller"));
    }
    let mut sheet = RgbaImage::from_pixel(size.x, size.y, PAPER);
    for (index, tile) in (0..).zip(tiles) {
        let corner = cell * uvec2(index % columns, index / columns) + gap;
        let [x, y] = corner.to_array().map(i64::from);
        imageops::replace(
            &mut sheet,
            &exporter.picture(&tile.playhead)?.into_rgba8(),
            x,
            y,
        );
        let label = label(&tile, tile_size.with_y(label_height));
        imageops::overlay(&mut sheet, &label, x, y + i64::from(tile_size.y));
    }
    Ok(sheet)
}

impl Tile {
    /// Some seconds after a cue's hold begins.
    fn new(show: &Show, name: &str, cue: usize, elapsed: f64) -> Self {
        let timeline = &show.timeline;
        let when = if timeline.is_on_lap(cue) {
            format!("{:.1} s", timeline.start(cue) + elapsed)
        } else {
            "off the lap".to_owned()
        };
        Self {
            label: format!("{name}  ·  {when}"),
            playhead: Playhead::within(timeline, cue, elapsed),
        }
    }
}

/// With its camera's, which tells the shots of one scene apart.
fn name_of(show: &Show, cue: usize) -> String {
    let name = format!("{}  {}", cue + 1, show.cue_name(cue));
    let loaded = show.loaded(cue).ok();
    match loaded.and_then(|it| it.staging.scene.camera_name(it.camera)) {
        Some(camera) if camera != show.cue_name(cue) => format!("{name}, {camera}"),
        _ => name,
    }
}

fn tiles(show: &Show) -> Vec<Tile> {
    let mut tiles = Vec::new();
    for (number, cue) in show.timeline.script.cues.iter().enumerate() {
        let name = name_of(show, number);
        let hold = if show.lone { show.length() } else { cue.hold };
        tiles.push(Tile::new(show, &name, number, hold / 2.0));
        let duration = cue.transition.duration;
        if let Some(transition) = show.transition_name(number)
            && let Some(next) = cue.next
            && duration > 0.0
        {
            let name = format!("{transition} to {}", show.cue_name(next));
            tiles.push(Tile::new(show, &name, number, hold + duration / 2.0));
        }
    }
    tiles
}

/// White letters on nothing.
fn label(tile: &Tile, size: UVec2) -> RgbaImage {
    let text = Text {
        words: tile.label.clone(),
        fonts: vec![Font::built_in().into()],
        weight: 400.0,
        language: None,
        align: 0.0,
        tracking: 0.02,
        leading: 1.0,
    };
    let placing = Placing {
        aspect: size.x as f32 / size.y as f32,
        em: 0.6,
        position: Vec2::new(0.005, 0.55),
        width: None,
        shrinks: false,
    };
    Artwork::Label(Label::new(&text, placing)).colors(size)
}
