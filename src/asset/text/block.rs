//! A text that has been laid out. Lengths are in ems from its point of alignment, with y down.

use std::collections::BTreeSet;
use std::ops::Range;

use glam::{Vec2, vec2};
use image::RgbaImage;
use resvg::tiny_skia::{PixmapMut, Rect};

use super::glyph::Glyph;
use crate::asset::canvas;
use crate::asset::solid::Figure;

/// What a reader takes for one: with its accents, or all of a ligature or an emoji.
#[derive(Debug)]
pub struct Letter {
    pub glyphs: Vec<Glyph>,
    /// The room that it takes in its line.
    pub across: Range<f32>,
    pub baseline: f32,
    pub word: usize,
    pub line: usize,
}

#[derive(Debug)]
pub struct Block {
    /// In the order of reading, with no spaces.
    pub letters: Vec<Letter>,
    pub word_count: usize,
    pub line_count: usize,
    pub leading: f32,
    /// The room that its lines take.
    pub across: Range<f32>,
    /// A word was too long for a line.
    pub splits_a_word: bool,
    /// What no font has.
    pub missing: BTreeSet<String>,
}

impl Block {
    pub(super) fn new(leading: f32) -> Self {
        Self {
            letters: Vec::new(),
            word_count: 0,
            line_count: 0,
            leading,
            across: 0.0..0.0,
            splits_a_word: false,
            missing: BTreeSet::new(),
        }
    }

    pub(super) fn lower_by(&mut self, ems: f32) {
        for letter in &mut self.letters {
            letter.baseline += ems;
            for glyph in &mut letter.glyphs {
                glyph.position.y += ems;
            }
        }
    }

    fn glyphs(&self) -> impl Iterator<Item = &Glyph> {
        self.letters.iter().flat_map(|letter| &letter.glyphs)
    }

    /// Of its lines, without their leading above the first and below the last.
    pub fn size(&self) -> Vec2 {
        let further_lines = self.line_count.saturating_sub(1) as f32;
        let width = self.across.end - self.across.start;
        vec2(width, 1.0 + self.leading * further_lines)
    }

    /// The corners of a box round all its ink, and its point of alignment.
    pub fn ink(&self) -> [Vec2; 2] {
        let grown = |[low, high]: [Vec2; 2], ink: Rect| {
            [
                low.min(vec2(ink.left(), ink.top())),
                high.max(vec2(ink.right(), ink.bottom())),
            ]
        };
        let boxes = self.glyphs().filter_map(Glyph::bounds);
        boxes.fold([Vec2::ZERO; 2], grown)
    }

    /// In white, but for colour glyphs. `em` and `anchor` are in pixels.
    pub fn paint(&self, pixmap: &mut PixmapMut<'_>, em: f32, anchor: Vec2) {
        for glyph in self.glyphs() {
            glyph.paint(pixmap, em, anchor);
        }
    }

    /// A picture with its point of alignment in the middle, and the pixels to an em in that.
    pub fn picture(&self) -> (RgbaImage, f32) {
        const EM: f32 = 256.0;
        const MOST_REACH: f32 = 2048.0;
        let [low, high] = self.ink();
        let reach = high.max(-low);
        let em = EM.min(MOST_REACH / reach.max_element());
        let center = (reach * em).ceil().max(Vec2::ONE);
        let size = (2.0 * center).as_uvec2();
        let image = canvas::painted(size, |pixmap| self.paint(pixmap, em, center));
        (canvas::straightened(image, canvas::CLEAR_WHITE), em)
    }

    /// Whether `figures` leaves out a colour glyph.
    pub fn has_glyphs_with_no_outline(&self) -> bool {
        self.glyphs()
            .filter(|glyph| glyph.has_colors())
            .any(|glyph| {
                let mut figure = Figure::default();
                glyph.add_to(&mut figure);
                figure.patches.is_empty()
            })
    }

    /// The outlines of each letter.
    pub fn figures(&self) -> impl Iterator<Item = Figure> {
        self.letters.iter().map(|letter| {
            let mut figure = Figure::default();
            for glyph in &letter.glyphs {
                glyph.add_to(&mut figure);
            }
            figure
        })
    }
}
