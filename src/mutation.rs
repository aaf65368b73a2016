//! Tests that no mutation of a valid file makes loading panic or hang.
//!
//! The ordinary run tries a few hundred seeded mutations of each kind. `SEGUE_FUZZ_ROUNDS` asks for
//! more.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};

use crate::anim::Sources;
use crate::anim::random::Random;
use crate::asset::model::{self, Pose};
use crate::diagnostic::Source;
use crate::director::Playhead;
use crate::files::{self, Files, Memory};
use crate::module::{Kind, Library};
use crate::native::osc;
use crate::player::rig::{self, Rig};
use crate::player::{self, Message};
use crate::show;
use crate::sound::{Band, SILENCE, Tape, samples};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// What may stand in place of a number.
const VALUES: [&str; 21] = [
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
    "{ signal = \"glow\" }",
    "{ signal = \"name\" }",
    "\"1e9 bars\"",
];

/// What may stand anywhere.
const FRAGMENTS: [&str; 30] = [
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
    let token = regex_lite::Regex::new(r#""[^"\n]*"|[\w.]+|\s+|."#).unwrap();
    let mut tokens: Vec<&str> = token.find_iter(text).map(|token| token.as_str()).collect();
    let words = [&VALUES[..], &FRAGMENTS].concat();
    for _ in 0..=below(random, 3) {
        let at = below(random, tokens.len());
        let word = words[below(random, words.len())];
        let other = tokens[below(random, tokens.len())];
        let to_next_number = tokens[at..]
            .iter()
            .position(|token| token.parse::<f64>().is_ok());
        match below(random, 8) {
            0 => tokens[at] = word,
            1 => tokens[at] = other,
            2 => tokens[at] = "",
            3 => tokens.insert(at, word),
            _ => tokens[at + to_next_number.unwrap_or(0)] = VALUES[below(random, VALUES.len())],
        }
    }
    tokens.concat()
}

/// `attempt` makes a mutation and says whether it is accepted. Some must be, and some not.
fn fuzz(usual_rounds: u64, mut attempt: impl FnMut(&mut Random) -> bool) {
    let rounds =
        std::env::var("SEGUE_FUZZ_ROUNDS").map_or(usual_rounds, |text| text.parse().unwrap());
    let mut accepted = 0;
    for seed in 0..rounds {
        match catch_unwind(AssertUnwindSafe(|| attempt(&mut Random(seed)))) {
            Ok(is_accepted) => accepted += u64::from(is_accepted),
            Err(_) => panic!("the mutation with seed {seed} panicked"),
        }
    }
    assert!(
        (1..rounds).contains(&accepted),
        "{accepted} of {rounds} were accepted"
    );
}

fn no_files() -> Files {
    Files::new(Memory::default())
}

const SCENE: &str = include_str!("../tests/seeds/scene.toml");

/// Whether the first draft loads. If it does, it must play; if not, it must say where the mistake
/// is.
fn loads(files: &mut Files, drafts: &[Arc<Source>]) -> bool {
    files.begin(drafts);
    let show = match show::load(files, &drafts[0].path, &show::Options::default()) {
        Ok(show) => show,
        Err(errors) => {
            assert!(errors.to_string().contains(".toml:"), "{errors}");
            return false;
        }
    };
    for time in [0.0, 1.5, 1e6] {
        let shot = Playhead::at(&show.timeline, time).plan(&show.timeline).from;
        assert!(shot.clock.is_finite() && shot.clock >= 0.0);
        let scene = show.scene(shot.cue).unwrap();
        let clock = Sources::none().at(shot.clock);
        let world = scene.place(clock);
        let visible = scene.visible(&world, clock);
        for (index, object) in scene.objects.iter().enumerate() {
            if object.leaders().next().is_none() {
                assert!(world[index].is_finite());
            }
            if let Some(parent) = object.parent {
                assert!(visible[parent.object] || !visible[index]);
            }
            if let Some(system) = &object.system {
                let living = system.schedule(clock).living(0, 90);
                assert!(living.end - living.start <= system.count.into());
            }
        }
    }
    true
}

#[test]
fn shows() {
    let files = &mut no_files();
    let scene = Source::new("scene.toml", SCENE);
    fuzz(300, |random| {
        let text = mutate(include_str!("../tests/seeds/show.toml"), random);
        loads(files, &[Source::new("show.toml", text), scene.clone()])
    });
}

#[test]
fn scenes() {
    let files = &mut no_files();
    fuzz(300, |random| {
        loads(files, &[Source::new("scene.toml", mutate(SCENE, random))])
    });
}

fn modules(kind: Kind, name: &str, seed: &str) {
    let files = &mut no_files();
    let library = Library::of(files, Path::new("scene.toml"));
    fuzz(1000, |random| {
        files.begin(&[Source::new(name, mutate(seed, random))]);
        library.module(files, kind, name).is_ok()
    });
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

/// With other JSON, one other byte in its binary chunk, and sometimes cut short.
fn mutate_glb(whole: &[u8], random: &mut Random) -> Vec<u8> {
    let json_length = u32::from_le_bytes(whole[12..16].try_into().unwrap()) as usize;
    let (own_json, binary) = whole[20..].split_at(json_length);
    let seed = if random.next() < 0.5 {
        str::from_utf8(own_json).unwrap()
    } else {
        include_str!("../tests/seeds/model.gltf")
    };
    let mut json = mutate(seed, random).into_bytes();
    json.resize(json.len().next_multiple_of(4), b' ');
    let mut binary = binary.to_vec();
    let at = below(random, binary.len());
    binary[at] = below(random, 256) as u8;

    let total = (20 + json.len() + binary.len()) as u32;
    let lengths = [total, json.len() as u32].map(u32::to_le_bytes).concat();
    let mut bytes = [&whole[..8], &lengths, &whole[16..20], &json, &binary].concat();
    if random.next() < 0.1 {
        bytes.truncate(below(random, bytes.len()));
    }
    bytes
}

#[test]
fn models() {
    let whole = no_files()
        .bytes(&Path::new(files::BUILT_IN).join("assets/rocks.glb"))
        .unwrap();
    fuzz(1000, |random| {
        let mut store = Memory::default();
        store.insert("model.glb", mutate_glb(&whole, random));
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
    });
}

#[test]
fn signals_and_sounds() {
    let files = &mut rig::stock();
    fuzz(400, |random| {
        let text = mutate(include_str!("../tests/seeds/signals.toml"), random);
        let show = match rig::load(files, &[("show.toml", &text)], &[]) {
            Ok(show) => show,
            Err(errors) => {
                assert!(errors.to_string().contains(".toml:"), "{errors}");
                return false;
            }
        };
        let mut rig = Rig::of_show(show.clone());
        for time in [0.0, 1.5, 1e6] {
            let heard = rig.seek(time).hear(0.03);
            assert!(heard.as_flattened().iter().all(|sample| !sample.is_nan()));
            for name in show.signals.names() {
                assert!(!rig.value(name).is_nan());
            }
        }
        true
    });
}

/// With a few other bytes, most often near an end, where headers are. It is sometimes cut short.
fn mutate_bytes(whole: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = whole.to_vec();
    for _ in 0..=below(random, 3) {
        let from_an_end = (random.next().powi(4) * bytes.len() as f32) as usize % bytes.len();
        let at = [from_an_end, bytes.len() - 1 - from_an_end][below(random, 2)];
        bytes[at] = [0, 1, 0x7f, 0xff, below(random, 256) as u8][below(random, 5)];
    }
    if random.next() < 0.1 {
        bytes.truncate(below(random, bytes.len()));
    }
    bytes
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

#[test]
fn control_messages() {
    let show = "cue = [{ scene = 'plain.toml' }, { scene = 'plain.toml', name = 'end' }]
        [signals]
        size = { osc = '/size', midi = { cc = 1 } }
        tint = '#000'
        four = [0, 0, 0, 0]";
    let mut rig = Rig::new(&[("show.toml", show)]);
    let packet = osc::tests::packet();
    fuzz(3000, |random| {
        let mut messages = osc::decode(&mutate_bytes(&packet, random)).unwrap_or_default();
        messages.extend(Message::of_midi(&mutate_bytes(&[0xb0, 1, 64], random)));
        let is_obeyed = |message: &&Message| player::obey(&mut rig.player, message).is_ok();
        let obeyed = messages.iter().filter(is_obeyed).count();
        rig.frame();
        for name in ["size", "tint", "four"] {
            assert!(rig.value(name).is_finite());
        }
        obeyed > 0
    });
}
