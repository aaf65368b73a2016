//! A text that is set anew for each size of picture, pixel for pixel.

use glam::{UVec2, Vec2, vec2};
use half::f16;
use image::{ImageBuffer, Rgba, RgbaImage};

use super::block::{Block, Letter};
use super::glyph::Glyph;
use super::layout::Text;
use crate::asset::canvas;

/// The most of the picture's height that it takes.
const MOST_HEIGHT: f32 = 0.8;
/// Unless a width is given, lines wrap at this share of the picture's, or else at this many ems.
const USUAL_WIDTH: f32 = 0.82;
const READABLE_LINE: f32 = 30.0;
/// Clear ems round its ink, into which a blur can spread.
const BORDER: f32 = 0.75;
/// From the baseline up to the middle of a line, in ems.
const MIDDLE: f32 = 0.35;

#[derive(Debug)]
pub struct Paragraph {
    pub text: Text,
    /// As a share of the picture's shorter side.
    pub em: f32,
    /// The share of the picture's width at which lines wrap.
    pub width: Option<f32>,
    /// It grows smaller rather than wrap.
    pub shrinks: bool,
}

/// A paragraph as it is set for one picture. Lengths are in pixels.
pub struct Setting {
    pub ink: RgbaImage,
    /// The bits of half floats: the letter, word and line that each texel belongs to, and 1 if that
    /// letter has colours of its own.
    pub order: ImageBuffer<Rgba<u16>, Vec<u16>>,
    /// Of the box round its lines, within those pictures.
    pub corner: Vec2,
    pub size: Vec2,
    pub em: f32,
    pub line_height: f32,
    /// Of letters, words and lines.
    pub counts: [usize; 3],
}

impl Paragraph {
    pub fn set_for(&self, picture: UVec2) -> Setting {
        let picture = picture.as_vec2();
        let wanted_em = self.em * picture.min_element();
        let usual_width = (USUAL_WIDTH * picture.x).min(READABLE_LINE * wanted_em);
        let width = self.width.map_or(usual_width, |share| share * picture.x);
        let mut shaped = self.text.shaped();
        let most_lines = self.shrinks.then(|| shaped.block(None).line_count);
        let fits = |block: &Block, em: f32| {
            let has_few_lines = most_lines.is_none_or(|most| block.line_count <= most);
            block.size().y * em <= MOST_HEIGHT * picture.y && has_few_lines
        };
        let em = shaped.shrunk(wanted_em, Some(width), fits);
        let block = shaped.balanced(width / em);

        let size = block.size();
        let corner = vec2(block.across.start, -size.y / 2.0);
        let [low, high] = block.ink();
        let most_reach = picture / em;
        let low = (low.min(corner) - BORDER).max(-most_reach);
        let high = (high.max(corner + size) + BORDER).min(most_reach);
        // The box begins on a whole pixel, so that a module can keep the letters sharp.
        let box_corner = ((corner - low) * em).ceil();
        let anchor = box_corner - corner * em;
        let texels = (anchor + high * em).ceil().as_uvec2().max(UVec2::ONE);
        let ink = canvas::painted(texels, |pixmap| block.paint(pixmap, em, anchor));
        Setting {
            ink: canvas::straightened(ink, canvas::CLEAR_WHITE),
            order: order(&block, texels, em, anchor),
            corner: box_corner,
            size: size * em,
            em,
            line_height: block.leading * em,
            counts: [block.letters.len(), block.word_count, block.line_count],
        }
    }
}

/// Each texel goes to the letter whose ink it has, or else to the nearest of the nearest line.
fn order(block: &Block, size: UVec2, em: f32, anchor: Vec2) -> ImageBuffer<Rgba<u16>, Vec<u16>> {
    let mut order = ImageBuffer::new(size.x, size.y);
    let texel = |(number, letter): (usize, &Letter)| {
        let has_colors = letter.glyphs.iter().any(Glyph::has_colors);
        let facts = [number, letter.word, letter.line, has_colors.into()];
        Rgba(facts.map(|it| f16::from_f32(it as f32).to_bits()))
    };
    let texels: Vec<Rgba<u16>> = block.letters.iter().enumerate().map(texel).collect();
    let mut numbers: Vec<usize> = (0..block.letters.len()).collect();
    numbers.sort_by(|a, b| {
        let [a, b] = [a, b].map(|number| &block.letters[*number]);
        a.line
            .cmp(&b.line)
            .then(a.across.start.total_cmp(&b.across.start))
    });
    let lines = numbers.chunk_by(|a, b| block.letters[*a].line == block.letters[*b].line);
    let mut lines = lines.peekable();
    let mut top = 0;
    while let Some(line) = lines.next() {
        let baseline = |line: &[usize]| block.letters[line[0]].baseline;
        let bottom = lines.peek().map_or(size.y, |next| {
            let between = (baseline(line) + baseline(next)) / 2.0 - MIDDLE;
            ((anchor.y + between * em) as u32).clamp(top, size.y)
        });
        let mut left = 0;
        for (index, number) in line.iter().enumerate() {
            let right = line.get(index + 1).map_or(size.x, |next| {
                let [own, next] = [number, next].map(|it| &block.letters[*it].across);
                let between = (own.end + next.start) / 2.0;
                ((anchor.x + between * em).round() as u32).clamp(left, size.x)
            });
            for y in top..bottom {
                for x in left..right {
                    order[(x, y)] = texels[*number];
                }
            }
            left = right;
        }
        top = bottom;
    }

    // Kerned, slanted and joined letters reach into one another's room. The earlier one keeps its
    // ink, as it shows first.
    for (number, letter) in block.letters.iter().enumerate().rev() {
        for glyph in &letter.glyphs {
            let Some(bounds) = glyph.bounds() else {
                continue;
            };
            let pixel = |x: f32, y: f32| (anchor + vec2(x, y) * em).as_uvec2();
            let low = pixel(bounds.left(), bounds.top()).min(size);
            let high = pixel(bounds.right(), bounds.bottom()).min(size - 1) + 1;
            let alone = canvas::painted(high.saturating_sub(low), |pixmap| {
                glyph.paint(pixmap, em, anchor - low.as_vec2());
            });
            for (x, y, _) in alone.enumerate_pixels().filter(|(.., ink)| ink[3] > 0) {
                order[(low.x + x, low.y + y)] = texels[number];
            }
        }
    }
    order
}
