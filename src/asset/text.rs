//! Lays out lines of text, and draws them into a picture or turns them into a flat shape.

use ab_glyph::{Font, FontArc, Glyph, GlyphId, OutlinedGlyph, ScaleFont, point};
use glam::{UVec2, Vec2, Vec3, vec2};
use image::GrayImage;

#[derive(Clone, Debug)]
pub struct Text {
    pub text: String,
    pub font: FontArc,
    /// 0 sets the lines flush left, 0.5 centres them, and 1 sets them flush right.
    pub align: f32,
    /// Extra room between letters, in ems.
    pub tracking: f32,
}

pub fn default_font() -> FontArc {
    FontArc::try_from_slice(epaint_default_fonts::UBUNTU_LIGHT).expect("the built-in font is valid")
}

impl Text {
    /// The first character that the font cannot draw.
    pub fn missing_character(&self) -> Option<char> {
        self.text
            .chars()
            .find(|character| !character.is_whitespace() && self.font.glyph_id(*character).0 == 0)
    }

    /// The glyphs at an em of `em` pixels, with the block's point of alignment at `anchor`.
    fn layout(&self, em: f32, anchor: Vec2) -> Vec<Glyph> {
        let leading = 1.2 * em;
        let capital_height = 0.7 * em;
        let further_lines = self.text.lines().count().saturating_sub(1);
        let first_baseline = anchor.y + (capital_height - leading * further_lines as f32) / 2.0;
        let mut glyphs = Vec::new();
        for (row, line) in self.text.lines().enumerate() {
            let baseline = first_baseline + row as f32 * leading;
            glyphs.extend(self.layout_line(line, em, vec2(anchor.x, baseline)));
        }
        glyphs
    }

    fn layout_line(&self, line: &str, em: f32, anchor: Vec2) -> Vec<Glyph> {
        let units_per_em = self.font.units_per_em().unwrap_or(1000.0);
        let font = self
            .font
            .as_scaled(em * self.font.height_unscaled() / units_per_em);
        let mut glyphs = Vec::new();
        let mut pen = 0.0;
        let mut previous: Option<GlyphId> = None;
        for character in line.chars() {
            let id = font.glyph_id(if character.is_whitespace() {
                ' '
            } else {
                character
            });
            // An accent has no width, and stays on its letter.
            if let Some(previous) = previous
                && font.h_advance(id) > 0.0
            {
                pen += font.kern(previous, id) + self.tracking * em;
            }
            glyphs.push(id.with_scale_and_position(font.scale, point(pen, anchor.y)));
            pen += font.h_advance(id);
            previous = Some(id);
        }
        for glyph in &mut glyphs {
            glyph.position.x += anchor.x - pen * self.align;
        }
        glyphs
    }

    fn outlines(&self, em: f32, anchor: Vec2) -> impl Iterator<Item = OutlinedGlyph> {
        let glyphs = self.layout(em, anchor).into_iter();
        glyphs.filter_map(|glyph| self.font.outline_glyph(glyph))
    }

    fn rasterize(&self, size: UVec2, em: f32, anchor: Vec2) -> GrayImage {
        let mut canvas = GrayImage::new(size.x, size.y);
        for outline in self.outlines(em, anchor) {
            let ab_glyph::Rect { min, max } = outline.px_bounds();
            if max.x < 0.0 || max.y < 0.0 || min.x > size.x as f32 || min.y > size.y as f32 {
                continue;
            }
            outline.draw(|x, y, share| {
                let x = x.wrapping_add_signed(min.x as i32);
                let y = y.wrapping_add_signed(min.y as i32);
                if let Some(pixel) = canvas.get_pixel_mut_checked(x, y) {
                    pixel[0] = pixel[0].saturating_add((share * 255.0).round() as u8);
                }
            });
        }
        canvas
    }

    /// How much of each pixel the letters cover. `height` and `position` are shares of the canvas.
    pub fn coverage(&self, size: UVec2, height: f32, position: Vec2) -> GrayImage {
        self.rasterize(size, height * size.y as f32, position * size.as_vec2())
    }

    /// How many pixels the letters reach to either side of their anchor, and above or below it.
    fn reach(&self, em: f32) -> Vec2 {
        let mut reach = Vec2::ONE;
        for outline in self.outlines(em, Vec2::ZERO) {
            let ab_glyph::Rect { min, max } = outline.px_bounds();
            reach = reach.max(vec2(-min.x, -min.y)).max(vec2(max.x, max.y));
        }
        reach
    }

    /// Triangles that fill the letters, centred in the XY plane at an em of `height`.
    pub fn triangles(&self, height: f32) -> Vec<[Vec3; 3]> {
        let em = 256.0 * (2048.0 / self.reach(256.0).max_element()).min(1.0);
        let center = self.reach(em).ceil();
        let coverage = self.rasterize((2.0 * center).as_uvec2(), em, center);
        let place = |x: u32, y: u32| {
            let pixels = vec2(x as f32 - center.x, center.y - y as f32);
            (pixels * height / em).extend(0.0)
        };
        let mut triangles = Vec::new();
        for (x, y, share) in coverage.enumerate_pixels() {
            if share[0] >= 128 {
                triangles.push([place(x, y), place(x, y + 1), place(x + 1, y)]);
                triangles.push([place(x + 1, y), place(x, y + 1), place(x + 1, y + 1)]);
            }
        }
        triangles
    }
}
