//! Tests that no mutation of a valid file makes loading panic or hang.
//!
//! The ordinary run tries a few hundred seeded mutations of each kind. `SEGUE_FUZZ_ROUNDS` asks for more.

use std::path::Path;
use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};

use crate::anim::random::Random;
use crate::diagnostic::Source;
use crate::files::{self, Files};
use crate::module::{Kind, Library};
use crate::show;

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

const WORDS: [&str; 48] = [
    "0",
    "-1",
    "1e30",
    "-1e308",
    "1e-320",
    "nan",
    "inf",
    "4294967296",
    "0.5",
    "true",
    "\"\"",
    "\"#\"",
    "[]",
    "{}",
    "[[0, 0]]",
    "{ keys = [] }",
    "{ keys = [[0, 0], [0, 1]] }",
    "{ object = \"a\" }",
    "é",
    "\u{1f600}",
    "\r",
    "\n",
    "\"",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    ",",
    ";",
    "=",
    "//",
    "/*",
    "*/",
    "// = ",
    "range(",
    "accumulate(0)",
    "one_of()",
    "travels",
    "array<vec4f, 0>",
    "uniform ",
    "vec4",
    "sampler2D",
    "#define ",
    "progress",
    "Params",
    "struct ",
];

fn below(random: &mut Random, count: usize) -> usize {
    ((random.next() * count as f32) as usize).min(count.saturating_sub(1))
}

/// Replaces, removes, repeats or adds a few tokens.
fn mutate(text: &str, random: &mut Random) -> String {
    let tokens = regex_lite::Regex::new(r#""[^"\n]*"|[\w.]+|\s+|."#).unwrap();
    let mut tokens: Vec<&str> = tokens.find_iter(text).map(|token| token.as_str()).collect();
    for _ in 0..=below(random, 3) {
        let (at, word, other) = (
            below(random, tokens.len()),
            WORDS[below(random, WORDS.len())],
            tokens[below(random, tokens.len())],
        );
        let number = tokens[at..]
            .iter()
            .position(|token| token.parse::<f64>().is_ok())
            .map_or(at, |offset| at + offset);
        match below(random, 8) {
            0 => tokens[at] = word,
            1 => tokens[at] = other,
            2 => tokens[at] = "",
            3 => tokens.insert(at, word),
            _ => tokens[number] = WORDS[below(random, 18)],
        }
    }
    tokens.concat()
}

/// Runs `attempt` on each mutation, and checks that some are accepted and some refused.
fn fuzz<T: std::fmt::Debug>(
    usual_rounds: u64,
    mut make: impl FnMut(&mut Random) -> T,
    mut attempt: impl FnMut(&T) -> Result<(), String>,
) {
    let rounds =
        std::env::var("SEGUE_FUZZ_ROUNDS").map_or(usual_rounds, |rounds| rounds.parse().unwrap());
    let mut accepted = 0;
    for seed in 0..rounds {
        let input = make(&mut Random(seed));
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| attempt(&input)))
            .unwrap_or_else(|_| Err("a fault in Segue".into()));
        assert!(
            !outcome
                .as_ref()
                .is_err_and(|message| message.contains("a fault in Segue")),
            "seed {seed}: {input:?}"
        );
        accepted += u64::from(outcome.is_ok());
    }
    assert!(
        (1..rounds).contains(&accepted),
        "{accepted} of {rounds} were accepted"
    );
}

const SCENE: &str = include_str!("../tests/seeds/scene.toml");

fn load(files: &mut Files, drafts: &[Arc<Source>]) -> Result<(), String> {
    files.begin(drafts);
    let show = show::load(files, &drafts[0].path, &show::Options::default())
        .map_err(|errors| errors.to_string())?;
    for time in [0.0, 1.5, 1e6] {
        let shot = crate::director::Playhead::at(&show.timeline, time)
            .plan(&show.timeline)
            .from;
        let scene = show.scene(shot.cue);
        assert_eq!(
            scene.place(shot.clock).len(),
            scene.visible(shot.clock).len()
        );
        assert!(
            scene
                .objects
                .iter()
                .flat_map(|object| &object.system)
                .all(|system| system.living(0, 90).count() <= system.count as usize)
        );
    }
    Ok(())
}

#[test]
fn shows() {
    let (files, scene) = (
        &mut Files::default(),
        Source::new("nowhere/scene.toml", SCENE),
    );
    fuzz(
        300,
        |random| mutate(include_str!("../tests/seeds/show.toml"), random),
        |text| {
            load(
                files,
                &[Source::new("nowhere/show.toml", text), scene.clone()],
            )
        },
    );
}

#[test]
fn scenes() {
    let files = &mut Files::default();
    fuzz(
        300,
        |random| mutate(SCENE, random),
        |text| load(files, &[Source::new("nowhere/scene.toml", text)]),
    );
}

fn modules(kind: Kind, name: &str, seed: &str) {
    let (files, library) = (
        &mut Files::default(),
        Library::of(Path::new("nowhere/scene.toml")),
    );
    let attempt = |text: &String| {
        files.begin(&[Source::new(format!("nowhere/{name}"), text)]);
        library
            .module(files, kind, name)
            .map(drop)
            .map_err(|error| error.to_string())
    };
    fuzz(1000, |random| mutate(seed, random), attempt);
}

#[test]
fn parameter_declarations() {
    modules(
        Kind::Particle,
        "module.wgsl",
        include_str!("../tests/seeds/module.wgsl"),
    );
}

#[test]
fn gl_transitions() {
    modules(
        Kind::Transition,
        "transition.glsl",
        include_str!("../tests/seeds/transition.glsl"),
    );
}

#[test]
fn models() {
    let folder = tempfile::tempdir().unwrap();
    let (path, whole) = (
        folder.path().join("model.glb"),
        Files::default()
            .bytes(&Path::new(files::BUILT_IN).join("assets/rocks.glb"))
            .unwrap(),
    );
    let length = u32::from_le_bytes(whole[12..16].try_into().unwrap()) as usize;
    let make = |random: &mut Random| {
        let (own_json, mut rest) = (
            String::from_utf8_lossy(&whole[20..20 + length]),
            whole[20 + length..].to_vec(),
        );
        let mut json = mutate(
            if random.next() < 0.5 {
                &own_json
            } else {
                include_str!("../tests/seeds/model.gltf")
            },
            random,
        )
        .into_bytes();
        json.resize(json.len().next_multiple_of(4), b' ');
        let at = below(random, rest.len());
        rest[at] = below(random, 256) as u8;
        let sizes = [20 + json.len() + rest.len(), json.len()]
            .map(|size| (size as u32).to_le_bytes())
            .concat();
        let mut bytes = [&whole[..8], &sizes, &whole[16..20], &json, &rest].concat();
        bytes.truncate(if random.next() < 0.1 {
            below(random, bytes.len())
        } else {
            bytes.len()
        });
        std::fs::write(&path, bytes).unwrap();
        String::from_utf8_lossy(&json).into_owned()
    };
    let files = &mut Files::default();
    let attempt = |_: &String| {
        files.begin(&[]);
        let model = crate::asset::model::load(files, &path).map_err(|error| error.to_string())?;
        model.triangles(
            &model.parts_under(None),
            &model.pose(model.clips.first().map(|_| 0), 0.4),
        );
        Ok(())
    };
    fuzz(1000, make, attempt);
}
