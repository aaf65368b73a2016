//! Type: shaping, wrapping, captions and solid letters.

use image::RgbImage;

use crate::fonts::font;
use crate::studio::*;

const SENTENCE: &str = "Two chemicals spread at different speeds, and one feeds on the other.";

fn with_fonts() -> Studio {
    let studio = Studio::new();
    studio.write("all.ttf", font("AVאבب😀"));
    studio.write("latin.ttf", font("AV"));
    studio.write("hebrew.ttf", font("אב"));
    studio
}

/// Each letter is a quarter of the picture wide.
fn label(words: &str, fonts: &str) -> String {
    picture_of(&format!(
        "{{ text = '{words}', font = {fonts}, size = 0.5, aspect = 1 }}"
    ))
}

fn is_tall_at(picture: &RgbImage, u: f64) -> bool {
    near(pixel(picture, u, 0.4), WHITE)
}

#[test]
fn a_pair_is_kerned() {
    let studio = with_fonts();
    let width = |words: &str| {
        let [left, _, right, _] = bounds(&studio.draw(&label(words, "'all.ttf'"), 0.0));
        ((right - left) * 8.0).round()
    };
    assert_eq!((width("VA"), width("AV")), (4.0, 3.0));
}

#[test]
fn hebrew_and_arabic_begin_at_the_right_and_arabic_letters_join() {
    let studio = with_fonts();
    for words in ["אב", "بب"] {
        let picture = studio.draw(&label(words, "'all.ttf'"), 0.0);
        assert!(
            is_tall_at(&picture, 0.62) && !is_tall_at(&picture, 0.38),
            "{words}"
        );
    }
}

#[test]
fn each_font_falls_back_to_the_next_and_what_none_has_is_named() {
    let studio = with_fonts();
    let both = label("Aא", "['latin.ttf', 'hebrew.ttf']");
    let picture = studio.draw(&both, 0.0);
    assert!(is_tall_at(&picture, 0.38) && is_tall_at(&picture, 0.62));
    assert!(!studio.warnings(&both).contains("warning"));
    assert!(
        studio
            .warnings(&label("Aא", "'latin.ttf'"))
            .contains("the font has no `א`")
    );
    assert!(
        studio
            .errors(&label("A", "'red.toml'"))
            .contains("red.toml: this is not a")
    );
}

#[test]
fn an_emoji_keeps_its_colour_wherever_it_is_set() {
    let studio = with_fonts();
    let emoji = "text = '😀', font = 'all.ttf'";
    let solid = format!("{PLAIN}{FRONT}[[object]]\nmesh = {{ {emoji} }}\nmaterial = 'unlit'");
    let caption =
        format!("{PLAIN}post = [{{ use = 'caption', {emoji}, size = 0.5, color = '#0f0' }}]");
    for scene in [label("😀", "'all.ttf'"), solid, caption] {
        assert_pixel(&studio.draw(&scene, 0.0), 0.5, 0.5, RED);
    }
}

#[test]
fn a_selector_asks_for_the_font_with_colours() {
    let studio = with_fonts();
    let mut plain = font("😀");
    let table = plain.windows(4).position(|tag| tag == b"COLR").unwrap();
    plain[table + 3] = b'Q';
    studio.write("plain.ttf", plain);
    for (words, color) in [("😀", WHITE), ("😀\u{fe0f}", RED)] {
        let picture = studio.draw(&label(words, "['plain.ttf', 'all.ttf']"), 0.0);
        assert_pixel(&picture, 0.5, 0.5, color);
    }
}

#[test]
fn tracking_parts_latin_letters_and_not_joined_ones() {
    let studio = with_fonts();
    let has_a_gap = |words: &str| {
        let picture = studio.draw(&label(words, "'all.ttf', tracking = 0.2"), 0.0);
        let [left, _, right, _] = bounds(&picture);
        right - left > 0.55
    };
    assert_eq!([has_a_gap("AA"), has_a_gap("بب")], [true, false]);
}

#[test]
fn a_long_text_wraps_shrinks_or_warns() {
    let studio = Studio::new();
    let scene = |keys: &str| picture_of(&format!("{{ text = '{SENTENCE}', aspect = 1, {keys} }}"));
    assert!(studio.warnings(&scene("size = 0.1")).contains("cut off"));
    for (keys, most_width, least_height) in
        [("width = 0.6", 0.61, 0.4), ("shrink = true", 0.98, 0.0)]
    {
        let (picture, said) =
            studio.render_saying(studio.write("a.toml", scene(keys)), "--size 800x800");
        let [left, top, right, bottom] = bounds(&picture);
        assert!(right - left < most_width && right - left > 0.4 && bottom - top > least_height);
        assert!(!said.contains("warning"), "{said}");
    }
}

#[test]
fn a_heavier_weight_has_more_ink() {
    let studio = Studio::new();
    let ink = |weight: u32| {
        let scene = picture_of(&format!(
            "{{ text = 'H', size = 1, aspect = 1, weight = {weight} }}"
        ));
        bright(&studio.draw(&scene, 0.0)).len()
    };
    assert!(ink(700) * 4 > ink(400) * 5);
}

#[test]
fn a_caption_keeps_to_its_corner_in_a_picture_of_any_shape() {
    let studio = Studio::new();
    let caption =
        format!("use = 'caption', text = '{SENTENCE}', anchor = 'bottom_right', weight = 700");
    studio.write("a.toml", format!("{PLAIN}post = [{{ {caption} }}]"));
    for (width, height) in [(640.0, 360.0), (360.0, 640.0), (1280.0, 360.0)] {
        let [left, top, right, bottom] =
            bounds(&studio.render("a.toml", &format!("--size {width}x{height}")));
        let margins = [(1.0 - right) * width, (1.0 - bottom) * height];
        assert!(left > 0.05 && top > 0.6, "{left} {top}");
        assert!(
            margins.iter().all(|it| (20.0..35.0).contains(it)),
            "{margins:?}"
        );
    }
}

#[test]
fn a_caption_is_revealed_in_the_order_of_reading() {
    let studio = with_fonts();
    let shown = |words: &str, reveal: f64| {
        let keys = format!("text = '{words}', font = 'all.ttf', size = 0.5, reveal = {reveal}");
        let scene = format!("{PLAIN}post = [{{ use = 'caption', style = 'type', {keys} }}]");
        let picture = studio.draw(&scene, 0.0);
        [0.38, 0.62].map(|u| is_tall_at(&picture, u))
    };
    assert_eq!(shown("AA", 0.0), [false, false]);
    assert_eq!(shown("AA", 0.4), [true, false]);
    assert_eq!(shown("אא", 0.4), [false, true]);
}

#[test]
fn letters_and_paths_are_instances_with_their_own_centres() {
    let studio = with_fonts();
    let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 4' fill='#fff'>\
               <rect y='1' width='2' height='2'/><rect x='2' y='1' width='2' height='2'/></svg>";
    studio.write("two.svg", svg);
    studio.write(
        "part.wgsl",
        "fn vertex(v: Vertex) -> Vertex {
            var o = v;
            o.position = mix(instance_center(), v.position, 1.0 / f32(instance_count()));
            o.color = vec4f(f32(v.instance == 0u), f32(v.instance == 1u), 0.0, 1.0);
            return o;
        }",
    );
    for mesh in ["{ text = 'AA', font = 'all.ttf' }", "'two.svg'"] {
        let scene =
            format!("{PLAIN}{FRONT}[[object]]\nmesh = {mesh}\nmaterial = ['unlit', 'part.wgsl']");
        let picture = studio.draw(&scene, 0.0);
        for (u, color) in [(0.375, RED), (0.5, BLACK), (0.625, GREEN)] {
            assert_pixel(&picture, u, 0.5, color);
        }
    }
}

#[test]
fn labels_that_are_drawn_as_large_as_they_are_seen_look_the_same() {
    let studio = Studio::new();
    let label = |number: u32| {
        format!(
            "[[object]]\nmesh = {{ shape = 'quad' }}\nposition = [{}, 0, 0]\nscale = [1.8, 0.6, 1]\n\
             material = ['unlit', {{ use = 'map', mode = 'stencil', tint = '#f00', \
             map = {{ text = 'No. {number}', size = 0.8, aspect = 3 }} }}]\n",
            10 * number
        )
    };
    let with_labels = |count: u32| {
        let labels: String = (0..count).map(label).collect();
        studio.draw(&format!("{PLAIN}{FRONT}{labels}"), 0.0)
    };
    let (alone, among_many) = (with_labels(1), with_labels(20));
    assert!(alone.pixels().any(|it| it[0] > 200 && it[1] < 200));
    assert!(difference(&alone, &among_many).1 < 2.0);
}

#[test]
fn a_solid_text_shrinks_to_its_width_and_never_grows() {
    let width_of = |words: &str, more: &str| {
        let mesh = format!("{{ text = '{words}', size = 0.5, depth = 0.01, {more} }}");
        let scene = format!("{FRONT}object = [{{ mesh = {mesh}, material = 'unlit' }}]");
        let [left, _, right, _] = bounds(&Studio::new().draw(&scene, 0.0));
        right - left
    };
    let shrunk = "weight = 900, width = 1, shrink = true";
    assert!((width_of("HH HH HH", shrunk) - 0.5).abs() < 0.04);
    assert_eq!(width_of("H", shrunk), width_of("H", "weight = 900"));
}

#[test]
fn an_anchor_that_moves_asks_for_an_alignment() {
    let studio = Studio::new();
    let anchor = "anchor = { signal = 'aspect', keys = [[0, 'top'], [1, 'left']] }";
    let said = |more: &str| {
        studio.warnings(&format!(
            "[[post]]\nuse = 'caption'\ntext = '''A\nB'''\n{anchor}\n{more}"
        ))
    };
    assert!(said("").contains("write `align`"));
    assert!(!said("align = 'left'").contains("warning"));
}
