use std::sync::Arc;

use glam::{UVec2, uvec2};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::asset::solid::{Relief, extrude};

fn text(words: &str) -> Text {
    Text {
        words: words.into(),
        fonts: vec![Arc::new(Font::built_in())],
        weight: 400.0,
        language: None,
        align: 0.5,
        tracking: 0.0,
        leading: 1.2,
    }
}

#[test]
fn letters_words_and_lines_are_counted_as_a_reader_would() {
    let block = text("Cafe\u{301} au\u{a0}lait\r\n\nnoir")
        .shaped()
        .block(None);
    let counts = (block.letters.len(), block.word_count, block.line_count);
    assert_eq!(counts, (14, 4, 3));
}

#[test]
fn lines_break_between_words_and_split_only_one_that_is_too_long() {
    let words = text("one two three four");
    let lines_at = |ems: f32| {
        let block = words.shaped().block(Some(ems));
        (block.line_count, block.splits_a_word)
    };
    assert_eq!(lines_at(100.0), (1, false));
    assert_eq!(lines_at(2.6), (4, false));
    assert!(lines_at(1.0).1);
}

#[test]
fn a_soft_hyphen_shows_only_where_its_line_breaks() {
    let word = text("hand\u{ad}some");
    let glyphs_at = |ems: f32| {
        let letters = word.shaped().block(Some(ems)).letters;
        letters.iter().map(|it| it.glyphs.len()).sum::<usize>()
    };
    assert_eq!([glyphs_at(100.0), glyphs_at(3.0)], [8, 9]);
}

#[test]
fn a_solid_letter_is_closed_and_keeps_its_hole() {
    let relief = Relief {
        scale: 1.0,
        depth: 0.2,
        bevel: 0.0,
    };
    let block = text("O").shaped().block(None);
    let mesh = extrude(block.figures(), relief).unwrap();
    let corners = |triangle: &[u32; 3]| triangle.map(|it| mesh.vertices[it as usize].position);
    let triangles = || mesh.triangles().iter().map(corners);
    let volume: f32 = triangles().map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum();
    let facing = triangles().map(|[a, b, c]| (b - a).cross(c - a).z / 2.0);
    let front: f32 = facing.filter(|area| *area > 0.0).sum();

    assert!((volume - front * relief.depth).abs() < 1e-4);
    let outer = mesh.bounds.size();
    assert!(front > 0.0 && front < 0.4 * outer.x * outer.y);
}

proptest! {
    #![proptest_config(Config {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_paragraph_fits_its_picture(
        words in "[a-zA-Z \n\u{5d0}\u{628}\u{301}\u{200d}\u{1f600}\u{4e00}.]{0,120}",
        width in 40_u32..400,
        height in 40_u32..400,
    ) {
        let picture = uvec2(width, height);
        let paragraph = Paragraph { text: text(&words), em: 0.2, width: None, shrinks: false };
        let set = paragraph.set_for(picture);
        prop_assert!(set.size.cmple(picture.as_vec2()).all());
        prop_assert_eq!(UVec2::from(set.ink.dimensions()), set.order.dimensions().into());
    }
}

#[test]
fn a_paragraph_that_shrinks_keeps_its_written_lines() {
    let lines_with = |shrinks: bool| {
        let paragraph = Paragraph {
            text: text("MAMMOTH WORK\nof art"),
            em: 0.15,
            width: None,
            shrinks,
        };
        paragraph.set_for(uvec2(200, 400)).counts[2]
    };
    assert_eq!([lines_with(false), lines_with(true)], [3, 2]);
}
