//! Sound in exports, and pictures that move to it.

use std::process::Command;

use crate::studio::*;

/// A tone from 1 to 1.5 s of 2.
const BEAT: &str = "0.5*sin(2*PI*200*t)*between(t,1,1.5)";

const PULSE: &str = "tone_map = 'none'
    antialias = 'none'
    sound = [{ file = 'beat.flac' }]
    signals.kick = { band = [100, 300] }
    background = { signal = 'kick', keys = [[0.4, '#000'], [0.6, '#fff']] }";

fn studio() -> Studio {
    let studio = Studio::new();
    studio.write_sound("beat.flac", BEAT, 2.0);
    studio.write("pulse.toml", PULSE);
    studio
}

fn export(studio: &Studio, words: &str) -> String {
    let words: Vec<&str> = ["render"].into_iter().chain(words.split(' ')).collect();
    String::from_utf8(studio.succeed(&words).stderr).unwrap()
}

/// A file's sound or picture as ffmpeg decodes it, which is nothing if it has none.
fn decoded(studio: &Studio, name: &str, options: &str) -> Vec<u8> {
    let mut ffmpeg = Command::new("ffmpeg");
    ffmpeg.arg("-i").arg(studio.path(name));
    ffmpeg.args(options.split(' ')).output().unwrap().stdout
}

fn left_side(studio: &Studio, name: &str) -> Vec<f32> {
    floats(&decoded(studio, name, "-af pan=1c|c0=c0 -f f32le -"))
}

fn onset(samples: &[f32]) -> f64 {
    samples.iter().position(|it| it.abs() > 0.2).unwrap() as f64 / 48_000.0
}

#[test]
fn every_video_has_the_mix_in_time_with_its_picture() {
    let studio = studio();
    let range = "pulse.toml --from 0.5 --to 2 --fps 20 --size 32x32";
    export(&studio, &format!("{range} -o mix.wav"));
    let mix = left_side(&studio, "mix.wav");
    assert_eq!(mix.len(), 72_000);
    assert!((onset(&mix) - 0.5).abs() < 0.001);
    for name in ["film.mp4", "film.webm", "film.mov"] {
        export(&studio, &format!("{range} -o {name}"));
        let sound = left_side(&studio, name);
        assert!((onset(&sound) - onset(&mix)).abs() < 0.001, "{name}");
        assert!((amplitude(&sound[28_800..43_200], 200.0) - 0.5).abs() < 0.02);
        let greys = decoded(&studio, name, "-s 1x1 -pix_fmt gray -f rawvideo -");
        let lit: Vec<usize> = (0..greys.len()).filter(|it| greys[*it] > 128).collect();
        assert_eq!(lit, Vec::from_iter(10..=20), "{name}");
    }
    assert_eq!(left_side(&studio, "film.mov"), mix);
}

#[test]
fn stretches_of_a_mix_join_with_no_seam() {
    let studio = studio();
    for range in [
        "0 --to 2 -o whole",
        "0 --to 1.2345 -o a",
        "1.2345 --to 2 -o b",
    ] {
        export(&studio, &format!("pulse.toml --from {range}.wav"));
    }
    let joined = ["a.wav", "b.wav"].map(|name| left_side(&studio, name));
    assert!(joined.concat() == left_side(&studio, "whole.wav"));
}

#[test]
fn sound_is_left_out_only_on_request_or_with_a_warning() {
    let studio = studio();
    let range = "pulse.toml --from 1.2 --to 1.3 --size 32x32";
    assert!(export(&studio, &format!("{range} -o a.gif")).contains("has no place for"));
    assert!(!export(&studio, &format!("{range} --mute -o a.gif")).contains("warning"));
    export(&studio, &format!("{range} --mute -o a.mp4"));
    assert!(left_side(&studio, "a.mp4").is_empty());
    let still = studio.render("pulse.toml", "--at 1.2 --size 8x8 --mute");
    assert_pixel(&still, 0.5, 0.5, WHITE);
}

#[test]
fn a_mix_that_clips_says_by_how_much() {
    let studio = studio();
    studio.write("loud.toml", "sound = [{ file = 'beat.flac', gain = 4 }]");
    let said = export(&studio, "loud.toml --to 2 -o mix.wav");
    assert!(said.contains("clipped, by up to 6."), "{said}");
}

#[test]
fn a_route_plays_the_sounds_of_its_links() {
    let studio = studio();
    let show = "[[cue]]
        scene = 'red.toml'
        hold = 0.5
        link = [{ key = 'b', to = 'blue', sound = 'beat.flac' }]
        [[cue]]
        scene = 'green.toml'
        [[cue]]
        scene = 'blue.toml'";
    studio.write("show.toml", show);
    export(&studio, "show.toml --route red,blue -o mix.wav");
    assert!((onset(&left_side(&studio, "mix.wav")) - 1.5).abs() < 0.001);
}

#[test]
fn the_spectrum_is_a_texture_that_follows_the_clock() {
    let studio = Studio::new();
    studio.write_sound("a.wav", "0.2*sin(2*PI*if(lt(t,1),3000,9000)*t)", 2.0);
    let scene = format!(
        "{PLAIN}sound = [{{ file = 'a.wav' }}]\npost = {{ use = 'row.wgsl', map = {{ sound = 'a' }} }}"
    );
    let row = "var map: texture_2d<f32>; // = \"black\" data
        fn effect(pixel: Pixel) -> Pixel {
            var out = pixel;
            out.color = textureSampleLevel(map, linear_clamp, vec2f(pixel.uv.x, 0.25), 0.0).xxx;
            return out;
        }";
    studio.write("row.wgsl", row);
    studio.write("scene.toml", scene);
    for (time, place) in [(0.5, 0.25), (1.5, 0.75)] {
        let picture = studio.render("scene.toml", &format!("--size 512x4 --at {time}"));
        assert_bounds(&picture, [place, 0.0, place, 1.0]);
    }
}
