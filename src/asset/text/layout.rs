//! Shapes a text and breaks it into lines, with parley.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use glam::vec2;
use parley::{
    BreakReason, FontFamily, FontFamilyName, FontWeight, Language, Layout, LayoutContext, Line,
    OverflowWrap, StyleProperty,
};
use skrifa::GlyphId;

use super::block::{Block, Letter};
use super::breaks::{self, ZERO_WIDTH_SPACE};
use super::font::{self, Font, Named};
use super::glyph::{Face, Glyph};
use crate::files::Extras;

/// The size that it is shaped at. All results are divided by it.
const EM: f32 = 128.0;
/// In ems. A block is centred on its capitals.
const CAPITAL_HEIGHT: f32 = 0.7;
/// Halvings of the range in which a size or a width is sought.
const SEARCH_STEPS: usize = 10;
const SOFT_HYPHEN: char = '\u{ad}';
/// It asks for the character before it to be in colour.
const AS_AN_EMOJI: char = '\u{fe0f}';

#[derive(Clone, Debug)]
pub struct Text {
    pub words: String,
    /// Each falls back to the next.
    pub fonts: Vec<Arc<Font>>,
    pub weight: f32,
    pub language: Option<Language>,
    /// 0 sets the lines flush left, 0.5 centres them, and 1 sets them flush right.
    pub align: f32,
    /// Extra room between letters, in ems.
    pub tracking: f32,
    /// From one baseline to the next, in ems.
    pub leading: f32,
}

/// A text whose glyphs are chosen, ready to be broken at any width.
pub struct Shaped<'a> {
    text: &'a Text,
    /// Each written line is a paragraph, with a direction of its own.
    paragraphs: Vec<(String, Layout<()>)>,
}

impl Text {
    pub fn shaped(&self) -> Shaped<'_> {
        Extras::Type.assume();
        let (mut fonts, mut names) = font::context(&self.fonts, self.weight);
        let family = |font: &Named| FontFamilyName::Named(Cow::Owned(font.name.clone()));
        let families: Vec<FontFamilyName<'_>> = names.iter().map(family).collect();
        names.sort_by_key(|font| !font.has_colors);
        let for_emoji: Vec<FontFamilyName<'_>> = names.iter().map(family).collect();
        let mut context = LayoutContext::new();
        let mut paragraphs = Vec::new();
        for line in self.words.lines() {
            let is_a_gap = |it: char| it.is_whitespace() && it.is_control();
            let line = breaks::with_words_marked(&line.replace(is_a_gap, " "));
            let mut builder = context.ranged_builder(&mut fonts, &line, 1.0, false);
            builder.set_line_break_override(Some(&breaks::may_break));
            for property in [
                StyleProperty::FontFamily(FontFamily::List(families.as_slice().into())),
                StyleProperty::FontSize(EM),
                StyleProperty::FontWeight(FontWeight::new(self.weight)),
                StyleProperty::LetterSpacing(self.tracking * EM),
                StyleProperty::Locale(self.language),
                StyleProperty::OverflowWrap(OverflowWrap::Anywhere),
            ] {
                builder.push_default(property);
            }
            for range in ranges_of(&line, |_, after| after.starts_with(AS_AN_EMOJI)) {
                let range = range.start..range.end + AS_AN_EMOJI.len_utf8();
                builder.push(
                    StyleProperty::FontFamily(FontFamily::List(for_emoji.as_slice().into())),
                    range,
                );
            }
            for range in ranges_of(&line, |character, _| is_cursive(character)) {
                builder.push(StyleProperty::LetterSpacing(0.0), range);
            }
            let layout = builder.build(&line);
            paragraphs.push((line, layout));
        }
        Shaped {
            text: self,
            paragraphs,
        }
    }
}

impl Shaped<'_> {
    /// With no line wider than `width` ems.
    pub fn block(&mut self, width: Option<f32>) -> Block {
        let text = self.text;
        let mut block = Block::new(text.leading);
        for (words, layout) in &mut self.paragraphs {
            layout.break_all_lines(width.map(|width| width * EM));
            let lines_before = block.line_count;
            for line in layout.lines() {
                add_line(&mut block, text, words, line, layout.is_rtl());
            }
            block.line_count = block.line_count.max(lines_before + 1);
        }
        let further_lines = block.line_count.saturating_sub(1) as f32;
        block.lower_by((CAPITAL_HEIGHT - text.leading * further_lines) / 2.0);
        block
    }

    /// The largest em up to `em` at which it `fits` with no word split. `width` has the em's unit.
    pub fn shrunk(
        &mut self,
        em: f32,
        width: Option<f32>,
        fits: impl Fn(&Block, f32) -> bool,
    ) -> f32 {
        let mut is_small_enough = |em: f32| {
            let block = self.block(width.map(|width| width / em));
            !block.splits_a_word && fits(&block, em)
        };
        if is_small_enough(em) {
            return em;
        }
        // It is sought by its logarithm, down to a thousandth.
        let halvings = least(0.0, 10.0, |halvings| is_small_enough(em / halvings.exp2()));
        em / halvings.exp2()
    }

    /// As `block`, but with lines of about the same length.
    pub fn balanced(&mut self, width: f32) -> Block {
        let widest = self.block(Some(width));
        if widest.line_count == self.paragraphs.len() || widest.splits_a_word {
            return widest;
        }
        let narrowest = least(width / 2.0, width, |width| {
            let block = self.block(Some(width));
            block.line_count == widest.line_count && !block.splits_a_word
        });
        self.block(Some(narrowest))
    }
}

/// About the least number between two for which `holds`. It is taken to hold for all above that.
fn least(mut low: f32, mut high: f32, mut holds: impl FnMut(f32) -> bool) -> f32 {
    for _ in 0..SEARCH_STEPS {
        let middle = (low + high) / 2.0;
        if holds(middle) {
            high = middle;
        } else {
            low = middle;
        }
    }
    high
}

/// The runs of characters for which something `holds`, given each and what follows it.
fn ranges_of(line: &str, holds: impl Fn(char, &str) -> bool) -> Vec<Range<usize>> {
    let mut ranges: Vec<Range<usize>> = Vec::new();
    for (start, character) in line.char_indices() {
        let end = start + character.len_utf8();
        if holds(character, &line[end..]) {
            let joined = ranges.pop_if(|last| last.end == start);
            ranges.push(joined.map_or(start, |last| last.start)..end);
        }
    }
    ranges
}

/// Arabic, Syriac, N'Ko and Mongolian, whose letters tracking must not pull apart.
fn is_cursive(character: char) -> bool {
    matches!(character, '\u{600}'..='\u{77f}' | '\u{7c0}'..='\u{7ff}' | '\u{870}'..='\u{8ff}')
        || matches!(character, '\u{1800}'..='\u{18af}' | '\u{fb50}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// What shows where a line breaks at a soft hyphen: a face, its glyph, and the ems that it takes.
fn hyphen_of(line: &Line<'_, ()>, words: &str, weight: f32) -> Option<(Arc<Face>, GlyphId, f32)> {
    let is_hyphenated = words[line.text_range()].ends_with(SOFT_HYPHEN);
    let run = line
        .runs()
        .last()
        .filter(|run| is_hyphenated && !run.is_rtl())?;
    let face = Face::of(&run, weight);
    let (id, advance) = face.glyph_of('-')?;
    Some((Arc::new(face), id, advance))
}

fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, ZERO_WIDTH_SPACE | SOFT_HYPHEN | '\u{feff}')
        || matches!(character, '\u{200c}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(character, '\u{2060}'..='\u{2069}')
}

/// Chinese and Japanese are read, and so revealed, a character at a time.
fn is_a_word_by_itself(character: char) -> bool {
    matches!(character, '\u{3040}'..='\u{9fff}' | '\u{20000}'..='\u{3ffff}')
}

fn add_line(block: &mut Block, text: &Text, words: &str, line: Line<'_, ()>, is_rtl: bool) {
    let metrics = line.metrics();
    let wraps = line.break_reason() != BreakReason::None;
    // The space at which a line wraps takes no room. Nor does the tracking after the last letter.
    let hanging = if wraps { metrics.hanging_advance } else { 0.0 };
    let hyphen = hyphen_of(&line, words, text.weight).filter(|_| wraps);
    let hyphen_width = hyphen.as_ref().map_or(0.0, |(.., advance)| *advance);
    let width = ((metrics.advance - hanging) / EM - text.tracking + hyphen_width).max(0.0);
    let left = -width * text.align;
    let baseline = block.line_count as f32 * text.leading;

    let mut pen = left - if is_rtl { hanging / EM } else { 0.0 };
    let mut letters: Vec<(usize, Letter)> = Vec::new();
    for run in line.runs() {
        let face = Arc::new(Face::of(&run, text.weight));
        for cluster in run.visual_clusters() {
            let start = pen;
            let mut glyphs = Vec::new();
            for glyph in cluster.glyphs() {
                glyphs.push(Glyph {
                    face: face.clone(),
                    id: glyph.id.into(),
                    position: vec2(pen + glyph.x / EM, baseline + glyph.y / EM),
                });
                pen += glyph.advance / EM;
            }
            let range = cluster.text_range();
            let characters = &words[range.clone()];
            if glyphs.is_empty() || characters.chars().all(is_blank) {
                continue;
            }
            if glyphs.iter().any(Glyph::is_missing) && !block.missing.contains(characters) {
                block.missing.insert(characters.to_owned());
            }
            let letter = Letter {
                glyphs,
                across: start..pen,
                baseline,
                word: 0,
                line: block.line_count,
            };
            letters.push((range.start, letter));
        }
    }

    if let (Some((face, id, advance)), Some((_, last))) = (hyphen, letters.last_mut()) {
        let position = vec2(last.across.end, baseline);
        last.glyphs.push(Glyph { face, id, position });
        last.across.end += advance;
    }

    letters.sort_by_key(|(offset, _)| *offset);
    for (index, (offset, mut letter)) in letters.into_iter().enumerate() {
        let (before, rest) = words.split_at(offset);
        let follows_a_gap =
            before.ends_with(|it: char| it.is_whitespace() || it == ZERO_WIDTH_SPACE);
        if index == 0 || follows_a_gap || rest.starts_with(is_a_word_by_itself) {
            block.word_count += 1;
        }
        letter.word = block.word_count - 1;
        block.letters.push(letter);
    }
    block.across = block.across.start.min(left)..block.across.end.max(left + width);
    block.splits_a_word |= line.break_reason() == BreakReason::Emergency;
    block.line_count += 1;
}
