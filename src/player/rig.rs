//! A player for tests, with its files in memory and its signals and sound within reach.

use std::path::Path;
use std::sync::Arc;

use glam::{DVec4, UVec2};

use super::{Message, Player, Sender, Soundtrack, obey};
use crate::anim::{Clock, STEP, SignalSource};
use crate::diagnostic::{Errors, Result, Source};
use crate::director::Shot;
use crate::files::{self, Files};
use crate::native::thread;
use crate::show::{self, Conditions, Memory, Options, Setting, Show, SignalValue};
use crate::sound::samples::{sine, tone, wav};
use crate::sound::{BLOCK_SECONDS, Frame, RATE};

/// Its texture has the name of the key that holds words.
const STICKER: &str = "var text: texture_2d<f32>; // = \"black\"
    fn effect(pixel: Pixel) -> Pixel { return pixel; }";

/// Files that a show may name. `low.wav` and `high.wav` are tones of 100 and 300 Hz, and
/// `beat.wav` has its only sound from 1 to 1.5 s.
pub fn stock() -> Files {
    let mut store = files::Memory::default();
    store.insert("low.wav", tone(100.0, 4.0));
    store.insert("high.wav", tone(300.0, 4.0));
    let is_on = |time: f64| f64::from((1.0..1.5).contains(&time));
    let beat = wav(RATE, 2.0, |time| [0.5 * is_on(time) * sine(100.0, time)]);
    store.insert("beat.wav", beat);
    store.insert("sticker.wgsl", STICKER.as_bytes().to_vec());
    store.insert("plain.toml", b"# Nothing.".to_vec());
    Files::new(store)
}

/// Loads the first of the texts. Each of `settings` is as `--set` takes it.
pub fn load(
    files: &mut Files,
    texts: &[(&str, &str)],
    settings: &[&str],
) -> Result<Arc<Show>, Errors> {
    let source = |(path, text): &(&str, &str)| Source::new(*path, *text);
    files.begin(&texts.iter().map(source).collect::<Vec<_>>());
    let setting = |text: &&str| {
        let (name, value) = text.split_once('=').unwrap();
        Setting::written(name, value)
    };
    let options = Options {
        settings: settings.iter().map(setting).collect(),
        ..Options::default()
    };
    let job = || show::load(files, Path::new(texts[0].0), &options);
    thread::isolated("loading", job).unwrap().map(Arc::new)
}

pub struct Rig {
    files: Files,
    pub player: Player,
    memory: Arc<Memory>,
    soundtrack: Soundtrack,
}

impl Rig {
    #[track_caller]
    pub fn new(texts: &[(&str, &str)]) -> Self {
        Self::with_settings(texts, &[])
    }

    #[track_caller]
    pub fn of_scene(text: &str) -> Self {
        Self::new(&[("scene.toml", text)])
    }

    #[track_caller]
    pub fn with_settings(texts: &[(&str, &str)], settings: &[&str]) -> Self {
        let mut files = stock();
        let show = load(&mut files, texts, settings).unwrap_or_else(|errors| panic!("{errors}"));
        Self {
            files,
            ..Self::of_show(show)
        }
    }

    pub fn of_show(show: Arc<Show>) -> Self {
        Self {
            files: Files::new(files::Memory::default()),
            player: Player::new(show, 0.0, false),
            memory: Arc::default(),
            soundtrack: Soundtrack::default(),
        }
    }

    #[track_caller]
    pub fn reload(&mut self, texts: &[(&str, &str)]) {
        self.player.swap(load(&mut self.files, texts, &[]).unwrap());
    }

    /// Forgets all that has been worked out, as a still that is exported by itself does.
    pub fn seek(&mut self, time: f64) -> &mut Self {
        self.player.seek_in_lap(time);
        self.memory = Arc::default();
        self
    }

    /// Reads on the scene's clock, as a frame does.
    pub fn read<T>(&self, read: impl FnOnce(&show::Scene, Clock<'_>) -> T) -> T {
        self.read_in(self.player.plan().from, read)
    }

    pub fn read_in<T>(&self, shot: Shot, read: impl FnOnce(&show::Scene, Clock<'_>) -> T) -> T {
        let player = &self.player;
        let plan = player.plan();
        self.memory.begin(&plan, &player.controls.live);
        let conditions = Conditions {
            show: &player.show,
            sources: &player.sources,
            live: &player.controls.live,
            memory: self.memory.clone(),
            aspect: 2.0,
        };
        let scene = player.show.scene(shot.cue).unwrap();
        read(scene, conditions.of(shot).clock())
    }

    #[track_caller]
    pub fn value(&self, signal: &str) -> DVec4 {
        self.value_in(self.player.plan().from, signal)
    }

    #[track_caller]
    pub fn value_in(&self, shot: Shot, signal: &str) -> DVec4 {
        let read =
            |_: &_, clock: Clock<'_>| SignalSource::value(clock.signals?, signal, clock.time);
        self.read_in(shot, read).unwrap()
    }

    #[track_caller]
    pub fn number(&self, signal: &str) -> f64 {
        self.value(signal).x
    }

    /// Shows a frame, and goes on to the next.
    pub fn frame(&mut self) {
        self.player.controls.note_frame();
        self.player.tick(STEP);
    }

    pub fn osc(&mut self, address: &str, values: &[SignalValue]) -> Result<()> {
        let message = Message {
            sender: Sender::Osc(address.into()),
            values: values.into(),
        };
        obey(&mut self.player, &message)
    }

    pub fn midi(&mut self, bytes: [u8; 3]) {
        obey(&mut self.player, &Message::of_midi(&bytes).unwrap()).unwrap();
    }

    /// Plays on, and gives what a speaker would.
    pub fn hear(&mut self, seconds: f64) -> Vec<Frame> {
        let mut frames = Vec::new();
        for _ in 0..(seconds / BLOCK_SECONDS).round() as u32 {
            for recording in self.player.take_struck() {
                self.soundtrack.strike(recording);
            }
            let score = self.player.score(UVec2::ONE);
            frames.extend(self.soundtrack.block(Some(&score), BLOCK_SECONDS));
            self.player.tick(BLOCK_SECONDS);
        }
        frames
    }
}
