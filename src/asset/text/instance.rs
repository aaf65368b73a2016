//! What a font holds for a glyph, at one place on its axes.

use glam::vec2;
use resvg::tiny_skia::{Color, Path, PathBuilder, Rect};
use skrifa::bitmap::{BitmapData, BitmapGlyph, Origin};
use skrifa::instance::{NormalizedCoord, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};

/// Of a bitmap in a font, in pixels.
const MOST_BITMAP_SIDE: u32 = 4096;

pub struct Instance<'a> {
    pub font: FontRef<'a>,
    pub coordinates: &'a [NormalizedCoord],
    /// To the em.
    pub units: f32,
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x0: f32, y0: f32, x: f32, y: f32) {
        self.0.quad_to(x0, y0, x, y);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.cubic_to(x0, y0, x1, y1, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

impl Instance<'_> {
    /// In its units, with y up.
    pub fn outline(&self, id: GlyphId) -> Option<Path> {
        let mut pen = Pen(PathBuilder::new());
        let settings = DrawSettings::unhinted(Size::unscaled(), self.coordinates);
        let glyph = self.font.outline_glyphs().get(id)?;
        glyph.draw(settings, &mut pen).ok()?;
        pen.0.finish()
    }

    /// From its first palette. What stands for the text's own colour is white.
    pub fn color(&self, index: u16, alpha: f32) -> Color {
        let palettes = self.font.color_palettes();
        let palette = palettes.get(0);
        let found = palette.and_then(|it| it.colors().get(usize::from(index)).copied());
        let mut color = found.map_or(Color::WHITE, |it| {
            Color::from_rgba8(it.red, it.green, it.blue, it.alpha)
        });
        color.apply_opacity(alpha);
        color
    }

    /// The largest that it has of a glyph, and where that lies, in its units.
    pub fn bitmap(&self, id: GlyphId) -> Option<(&[u8], Rect)> {
        let strikes = self.font.bitmap_strikes();
        let bitmap: BitmapGlyph<'_> = strikes.glyph_for_size(Size::unscaled(), id)?;
        let BitmapData::Png(png) = bitmap.data else {
            return None;
        };
        if bitmap.width.max(bitmap.height) > MOST_BITMAP_SIDE {
            return None;
        }
        let pixel = self.units / vec2(bitmap.ppem_x, bitmap.ppem_y);
        let size = vec2(bitmap.width as f32, bitmap.height as f32) * pixel;
        let mut corner = vec2(bitmap.bearing_x, bitmap.bearing_y);
        corner += vec2(bitmap.inner_bearing_x, bitmap.inner_bearing_y) * pixel;
        if bitmap.placement_origin == Origin::TopLeft {
            corner.y -= size.y;
        }
        Some((png, Rect::from_xywh(corner.x, corner.y, size.x, size.y)?))
    }
}
