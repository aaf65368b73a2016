//! A contact sheet: every cue, and the middle of every transition, each with a label.

use glam::{UVec2, Vec2};
use image::{Rgba, RgbaImage, imageops};

use super::Exporter;
use crate::asset::{Texels, text};
use crate::diagnostic::{Diagnostic, Result};
use crate::limits;

const PAPER: Rgba<u8> = Rgba([22, 24, 34, 255]);
const MOST_PIXELS: u64 = 1 << 28;

pub fn make(exporter: &mut Exporter<'_>) -> Result<RgbaImage> {
    let (show, tile) = (exporter.show, exporter.size);
    let mut moments: Vec<(String, f64)> = Vec::new();
    for cue in 0..show.cues.len() {
        let [held, crossing] = show.timeline.middles(cue);
        moments.push((
            format!("{}  {}", cue + 1, show.cue_name(cue)),
            if show.lone { show.length() / 2.0 } else { held },
        ));
        let leads_to = show
            .timeline
            .next(cue)
            .filter(|_| show.timeline.cues[cue].duration > 0.0);
        moments.extend(
            show.transition_name(cue)
                .zip(leads_to)
                .map(|(name, next)| (format!("{name} to {}", show.cue_name(next)), crossing)),
        );
    }
    let (caption, gap) = ((tile.y / 10).max(16), (tile.y / 24).max(4));
    let (columns, cell) = (
        (moments.len() as f64).sqrt().ceil() as u32,
        tile + UVec2::new(gap, gap + caption),
    );
    let size = cell
        .saturating_mul(UVec2::new(
            columns,
            (moments.len() as u32).div_ceil(columns),
        ))
        .saturating_add(UVec2::splat(gap));
    if size.max_element() > limits::IMAGE_SIDE
        || u64::from(size.x) * u64::from(size.y) > MOST_PIXELS
    {
        return Err(Diagnostic::new(format!(
            "a sheet of {}×{} pixels is past the limit of {MOST_PIXELS}",
            size.x, size.y
        ))
        .hint("a smaller --size makes each picture smaller"));
    }
    let mut sheet = RgbaImage::from_pixel(size.x, size.y, PAPER);
    for (index, (name, time)) in (0..).zip(moments) {
        let [x, y] = (cell * UVec2::new(index % columns, index / columns) + gap)
            .to_array()
            .map(i64::from);
        imageops::replace(&mut sheet, &exporter.still(time)?, x, y);
        let label = text::Text {
            text: format!("{name}  ·  {time:.1} s"),
            font: text::default_font(),
            align: 0.0,
            tracking: 0.02,
        };
        if let Texels::Bytes(lettering) = label
            .picture(
                UVec2::new(tile.x, caption),
                0.6,
                Vec2::new(0.005, 0.55),
                true,
            )
            .texels
        {
            imageops::overlay(&mut sheet, &lettering, x, y + i64::from(tile.y));
        }
    }
    Ok(sheet)
}
