//! Where a line may break. Thai, Lao, Khmer and Burmese have no spaces between words, so a small
//! model finds them. The shaping library's dictionaries would take megabytes more.

use icu_segmenter::LineSegmenter;
use parley::{CHROMIUM_LINE_BREAK_OVERRIDE, LineBreakContext};

pub const ZERO_WIDTH_SPACE: char = '\u{200b}';

fn has_no_spaces(character: char) -> bool {
    matches!(character, '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}')
}

/// With a zero-width space between the words of those scripts.
pub fn with_words_marked(line: &str) -> String {
    if !line.chars().any(has_no_spaces) {
        return line.to_owned();
    }
    let mut marked = String::new();
    let mut start = 0;
    for end in LineSegmenter::new_lstm(Default::default()).segment_str(line) {
        marked += &line[start..end];
        if marked.ends_with(has_no_spaces) && line[end..].starts_with(has_no_spaces) {
            marked.push(ZERO_WIDTH_SPACE);
        }
        start = end;
    }
    marked
}

/// `None` leaves it to Unicode's rules.
pub fn may_break(between: LineBreakContext) -> Option<bool> {
    if has_no_spaces(between.before) && has_no_spaces(between.after) {
        return Some(false);
    }
    CHROMIUM_LINE_BREAK_OVERRIDE(between)
}
