//! Lays out lines of text, and draws them into a picture or turns them into a flat shape.

use ab_glyph::{Font, FontArc, Glyph, ScaleFont, point};
use glam::{UVec2, Vec2, Vec3, vec2};
use image::{GrayImage, RgbaImage};

use super::{Picture, Texels};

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
        let font = self.font.as_scaled(
            em * self.font.height_unscaled() / self.font.units_per_em().unwrap_or(1000.0),
        );
        let (leading, capital) = (1.2 * em, 0.7 * em);
        let top =
            anchor.y + (capital - leading * (self.text.lines().count().max(1) - 1) as f32) / 2.0;
        let mut glyphs = Vec::new();
        for (row, line) in self.text.lines().enumerate() {
            let (first, mut pen, mut last) = (glyphs.len(), 0.0, None::<ab_glyph::GlyphId>);
            for id in line.chars().map(|character| {
                font.glyph_id(if character.is_whitespace() {
                    ' '
                } else {
                    character
                })
            }) {
                pen += last
                    .filter(|_| font.h_advance(id) > 0.0)
                    .map_or(0.0, |last| font.kern(last, id) + self.tracking * em);
                glyphs.push(
                    id.with_scale_and_position(font.scale, point(pen, top + row as f32 * leading)),
                );
                (pen, last) = (pen + font.h_advance(id), Some(id));
            }
            glyphs[first..]
                .iter_mut()
                .for_each(|glyph| glyph.position.x += anchor.x - pen * self.align);
        }
        glyphs
    }

    fn coverage(&self, size: UVec2, em: f32, anchor: Vec2) -> GrayImage {
        let mut canvas = GrayImage::new(size.x, size.y);
        for outline in self
            .layout(em, anchor)
            .into_iter()
            .filter_map(|glyph| self.font.outline_glyph(glyph))
        {
            let ab_glyph::Rect { min, max } = outline.px_bounds();
            if max.x < 0.0 || max.y < 0.0 || min.x > size.x as f32 || min.y > size.y as f32 {
                continue;
            }
            outline.draw(|x, y, share| {
                if let Some(pixel) = canvas.get_pixel_mut_checked(
                    x.wrapping_add_signed(min.x as i32),
                    y.wrapping_add_signed(min.y as i32),
                ) {
                    pixel[0] = pixel[0].saturating_add((share * 255.0).round() as u8);
                }
            });
        }
        canvas
    }

    /// `height` and `position` are shares of the canvas. As a colour the text is white with its
    /// coverage in alpha, like a logo; as data it has its coverage in every channel.
    pub fn picture(&self, size: UVec2, height: f32, position: Vec2, as_color: bool) -> Picture {
        let coverage = self.coverage(size, height * size.y as f32, position * size.as_vec2());
        let texel = |x: u32, y: u32| {
            let share = coverage[(x, y)][0];
            image::Rgba(if as_color {
                [255, 255, 255, share]
            } else {
                [share; 4]
            })
        };
        Picture {
            name: "text".into(),
            texels: Texels::Bytes(RgbaImage::from_fn(size.x, size.y, texel)),
        }
    }

    /// Triangles that fill the letters, centred in the XY plane at an em of `height`.
    pub fn triangles(&self, height: f32) -> Vec<[Vec3; 3]> {
        let extent = |em: f32| {
            let outlines = self
                .layout(em, Vec2::ZERO)
                .into_iter()
                .filter_map(|glyph| self.font.outline_glyph(glyph))
                .map(|outline| outline.px_bounds());
            outlines.fold(Vec2::ONE, |reach, bounds| {
                reach
                    .max(vec2(-bounds.min.x, -bounds.min.y))
                    .max(vec2(bounds.max.x, bounds.max.y))
            })
        };
        let em = 256.0 * (2048.0 / extent(256.0).max_element()).min(1.0);
        let center = extent(em).ceil();
        let coverage = self.coverage((2.0 * center).as_uvec2(), em, center);
        let place = |x: u32, y: u32| {
            (vec2(x as f32 - center.x, center.y - y as f32) * height / em).extend(0.0)
        };
        let inked = coverage
            .enumerate_pixels()
            .filter(|(_, _, share)| share[0] >= 128);
        inked
            .flat_map(|(x, y, _)| {
                [
                    [place(x, y), place(x, y + 1), place(x + 1, y)],
                    [place(x + 1, y), place(x, y + 1), place(x + 1, y + 1)],
                ]
            })
            .collect()
    }
}
