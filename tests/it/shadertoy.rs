//! Shadertoy's image shaders.

use image::{Rgb, RgbImage};

use crate::studio::*;

#[test]
fn idioms_give_what_they_give_in_webgl() {
    let studio = Studio::new();
    let channel = RgbImage::from_fn(2, 4, |_, y| Rgb(if y < 2 { BLUE } else { RED }));
    channel.save(studio.path("channel.png")).unwrap();
    studio.write(
        "toy.glsl",
        read(root().join("tests/seeds/idioms.glsl")).replace('\n', "\r\n"),
    );
    let scene = format!("{PLAIN}background = {{ use = 'toy.glsl', iChannel0 = 'channel.png' }}");
    let picture = studio.draw(&scene, 1.5);
    for column in 0..8 {
        assert_pixel(&picture, (f64::from(column) + 0.5) / 8.0, 0.5, GREEN);
    }
}

#[test]
fn it_reads_the_picture_and_its_colours_are_encoded_wherever_it_runs() {
    let studio = Studio::new();
    studio.write(
        "toy.glsl",
        "void mainImage(out vec4 O, vec2 U) {
            U /= iResolution.xy;
            if (U.x > .75) discard;
            O = vec4(1. - texture(iChannel0, U).r, step(.5, U.y), iTime / 4., 1);
        }",
    );
    let grey = format!("{PLAIN}background = '#404040'\n");
    studio.write("grey.toml", &grey);
    let as_overlay = "overlay = ['toy.glsl']\n[[cue]]\nscene = 'grey.toml'".to_owned();
    for show in [grey + "post = ['toy.glsl']", as_overlay] {
        let picture = studio.draw(&show, 2.0);
        assert_pixel(&picture, 0.5, 0.25, [191, 255, 128]);
        assert_pixel(&picture, 0.5, 0.75, [191, 0, 128]);
        assert_pixel(&picture, 0.9, 0.5, [64; 3]);
    }
}

#[test]
fn an_error_is_at_the_authors_line() {
    let studio = Studio::new();
    studio.write("toy.glsl", "#define T \\\n  iTime\nvoid mainImage(out vec4 O, vec2 U) {\n  O = vec4(T, iResolutoin);\n}");
    let said = studio.errors("background = 'toy.glsl'");
    assert!(
        said.contains("toy.glsl:4:15") && said.contains("did you mean `iResolution`?"),
        "{said}"
    );
}
