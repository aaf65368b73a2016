//! Damaged models, images, fonts, videos and sounds.

use std::path::Path;
use std::process::Command;

use image::ImageFormat;

use super::damage::{below, mutate, mutate_bytes, mutate_glb};
use super::stock::{Stock, seed, seed_bytes};
use super::{fuzz, no_files};
use crate::asset::model::{self, Pose};
use crate::asset::{Meaning, Texels, noise};
use crate::files::{self, Files, Memory};
use crate::sound::{Band, SILENCE, Tape, samples};

/// If it loads, its clips must play.
fn is_a_model(bytes: Vec<u8>) -> bool {
    let mut store = Memory::default();
    store.insert("model.glb", bytes);
    let Ok(model) = model::load(&mut Files::new(store), Path::new("model.glb")) else {
        return false;
    };
    let parts = model.parts_under(None);
    let play = |clip: usize| model::Play {
        weight: 0.5,
        ..model::Play::looping(clip, 0.4)
    };
    let plays: Vec<_> = (0..model.clips.len()).map(play).collect();
    let pose = Pose::new(&model, &plays, &[]);
    let in_meshes: usize = parts.iter().map(|part| part.mesh.triangles().len()).sum();
    assert!(pose.triangles(&parts).len() >= in_meshes);
    true
}

fn built_in(name: &str) -> Vec<u8> {
    let path = Path::new(files::BUILT_IN).join("assets").join(name);
    no_files().bytes(&path).unwrap()
}

#[test]
fn models_as_text() {
    let text = seed("set.gltf");
    fuzz(1000, |random| is_a_model(mutate(&text, random).into()));
}

#[test]
fn models_as_they_are_and_under_draco_and_meshopt() {
    for (whole, rounds) in [
        (built_in("rocks.glb"), 500),
        (seed_bytes("draco.glb"), 1000),
        (built_in("traveller.glb"), 60),
    ] {
        fuzz(rounds, |random| is_a_model(mutate_glb(&whole, random)));
    }
}

#[test]
fn images() {
    use ImageFormat::{Hdr, Jpeg, OpenExr, Png, WebP};
    let encoded = [Png, Jpeg, WebP, Hdr, OpenExr].map(|format| noise(format, 24, 16));
    for whole in encoded.into_iter().chain([seed_bytes("image.ktx2")]) {
        fuzz(400, |random| {
            let bytes = mutate_bytes(&whole, random);
            Texels::decode(&mut no_files(), &bytes, Meaning::Color, &mut Vec::new()).is_ok()
        });
    }
}

#[test]
fn svg_as_a_solid_and_as_points() {
    let scene = "object = [{ mesh = { file = 'FILE' } }]
        particles = [{ count = 9, modules = { use = 'emit_shape', shape = { image = 'FILE' } } }]";
    let mut stock = Stock::new();
    let text = seed("logo.svg");
    fuzz(100, |random| {
        stock.loads_with(scene, "svg", mutate(&text, random).as_bytes())
    });
}

#[test]
fn fonts_as_solids_and_as_points() {
    let scene = "object = [{ mesh = { text = 'AV AO', font = 'FILE', weight = 700 } }]
        [[particles]]
        count = 9
        modules = { use = 'emit_shape', shape = { text = 'O😀', font = 'FILE' } }";
    let mut stock = Stock::new();
    for (extension, rounds) in [("ttf", 200), ("woff", 200), ("woff2", 200)] {
        let whole = seed_bytes(&format!("font.{extension}"));
        fuzz(rounds, |random| {
            stock.loads_with(scene, extension, &mutate_bytes(&whole, random))
        });
    }
}

#[test]
fn videos() {
    let scene = "post = { use = 'image', map = 'FILE' }";
    let mut stock = Stock::new();
    for extension in ["mp4", "webm"] {
        let path = stock.path(&format!("whole.{extension}"));
        let mut ffmpeg = Command::new("ffmpeg");
        ffmpeg.args("-v error -f lavfi -i testsrc=s=32x16:d=0.2 -pix_fmt yuv420p".split(' '));
        assert!(ffmpeg.arg(&path).status().unwrap().success());
        let whole = std::fs::read(path).unwrap();
        fuzz(25, |random| {
            stock.loads_with(scene, extension, &mutate_bytes(&whole, random))
        });
    }
}

#[test]
fn sound_files() {
    let original = samples::wav(48_000, 0.2, |time| [0.5 * samples::sine(440.0, time); 2]);
    let seeds = ["a.wav", "a.aiff", "a.flac", "a.ogg", "a.mp3", "a.m4a"]
        .map(|name| samples::encoded(&original, name));
    fuzz(1500, |random| {
        let seed = &seeds[below(random, seeds.len())];
        let Ok(recording) = samples::recording(mutate_bytes(seed, random)) else {
            return false;
        };
        let mut frames = [SILENCE; 2000];
        let mut tape = Tape::new(&recording, true);
        for from in [recording.frames - 1000, 0] {
            tape.read(from, &mut frames);
            assert!(frames.as_flattened().iter().all(|it| it.is_finite()));
        }
        let band = Band {
            low: 100.0,
            high: 1000.0,
        };
        let level = recording.levels(band).map(|levels| levels.at(0.1));
        level.is_ok_and(|level| {
            assert!((0.0..=1.001).contains(&level));
            true
        })
    });
}
