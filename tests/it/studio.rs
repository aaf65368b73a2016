//! A temporary folder to write shows in and run `segue` in.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output};
use std::time::{Duration, Instant};

use image::RgbImage;

/// Long enough for the slowest machine.
pub const PATIENCE: Duration = Duration::from_secs(90);

pub const RED: [u8; 3] = [255, 0, 0];
pub const GREEN: [u8; 3] = [0, 255, 0];
pub const BLUE: [u8; 3] = [0, 0, 255];
pub const BLACK: [u8; 3] = [0; 3];
pub const WHITE: [u8; 3] = [255; 3];

/// Nothing stands between a colour and the picture.
pub const PLAIN: &str = "tone_map = 'none'\nantialias = 'none'\n";
/// A square picture shows X and Y, or X and Z, from -1 to 1.
pub const FRONT: &str = "camera = { position = [0, 0, 5], ortho = 2 }\n";
pub const ABOVE: &str = "camera = { position = [0, 5, 0], ortho = 2 }\n";

/// Where a studio's sound server listens, if one is started.
pub const SOUND_SOCKET: &str = "pulse.socket";

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The files under a folder of the repository that have an extension.
pub fn files(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in root().join(folder).read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push(path);
        }
    }

    found.sort();
    found
}

pub fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(root().join(path)).unwrap()
}

pub fn pixel(picture: &RgbImage, u: f64, v: f64) -> [u8; 3] {
    let along = |share: f64, side: u32| ((share * f64::from(side)) as u32).min(side - 1);
    picture[(along(u, picture.width()), along(v, picture.height()))].0
}

pub fn near(a: [u8; 3], b: [u8; 3]) -> bool {
    a.iter().zip(b).all(|(a, b)| a.abs_diff(b) <= 3)
}

#[track_caller]
pub fn assert_pixel(picture: &RgbImage, u: f64, v: f64, wanted: [u8; 3]) {
    assert!(
        near(pixel(picture, u, v), wanted),
        "{:?} at ({u}, {v}) is not {wanted:?}",
        pixel(picture, u, v)
    );
}

/// The largest and the mean difference of a channel.
pub fn difference(a: &RgbImage, b: &RgbImage) -> (u8, f64) {
    assert_eq!(a.dimensions(), b.dimensions());
    let each = || a.iter().zip(b.iter()).map(|(a, b)| a.abs_diff(*b));
    (
        each().max().unwrap(),
        each().map(f64::from).sum::<f64>() / a.len() as f64,
    )
}

/// The share of pixels that differ by over 16 levels. Rasterisers disagree on a few along edges.
pub fn share_changed(a: &RgbImage, b: &RgbImage) -> f64 {
    assert_eq!(a.dimensions(), b.dimensions());
    let differs = |(a, b): &(&image::Rgb<u8>, &image::Rgb<u8>)| {
        (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 16)
    };
    let changed = a.pixels().zip(b.pixels()).filter(differs).count();
    changed as f64 / a.pixels().len() as f64
}

/// Polls until a condition holds. Only a test that fails runs out of patience.
#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub fn signal(process: &Child, name: &str) {
    let sent = Command::new("kill")
        .args([name, &process.id().to_string()])
        .status();
    assert!(sent.unwrap().success());
}

#[track_caller]
pub fn exit_code(process: &mut Child) -> Option<i32> {
    eventually(|| process.try_wait().unwrap().is_some());
    process.wait().unwrap().code()
}

/// The uv of every pixel whose green is over half.
pub fn bright(picture: &RgbImage) -> Vec<[f64; 2]> {
    let uv = |x: u32, y: u32| {
        [
            (f64::from(x) + 0.5) / f64::from(picture.width()),
            (f64::from(y) + 0.5) / f64::from(picture.height()),
        ]
    };
    picture
        .enumerate_pixels()
        .filter(|(_, _, pixel)| pixel[1] > 128)
        .map(|(x, y, _)| uv(x, y))
        .collect()
}

/// The left, top, right and bottom of the bright pixels, as uvs.
pub fn bounds(picture: &RgbImage) -> [f64; 4] {
    let points = bright(picture);
    let halves = [picture.width(), picture.height()].map(|side| 0.5 / f64::from(side));
    let along = |axis: usize| points.iter().map(move |point| point[axis]);
    let least = |axis: usize| along(axis).fold(f64::MAX, f64::min) - halves[axis];
    let most = |axis: usize| along(axis).fold(f64::MIN, f64::max) + halves[axis];
    [least(0), least(1), most(0), most(1)]
}

/// To within a pixel of 64.
#[track_caller]
pub fn assert_bounds(picture: &RgbImage, wanted: [f64; 4]) {
    let found = bounds(picture);
    let mut pairs = found.iter().zip(wanted);
    assert!(
        pairs.all(|(a, b)| (a - b).abs() < 0.016),
        "{found:?} is not {wanted:?}"
    );
}

pub fn floats(bytes: &[u8]) -> Vec<f32> {
    let (words, _) = bytes.as_chunks();
    words.iter().copied().map(f32::from_le_bytes).collect()
}

/// Of one frequency, in samples at 48 kHz.
pub fn amplitude(samples: &[f32], hertz: f64) -> f64 {
    let turned = |(number, sample): (usize, &f32)| {
        let angle = std::f64::consts::TAU * hertz * number as f64 / 48_000.0;
        glam::DVec2::from_angle(angle) * f64::from(*sample)
    };
    let sum: glam::DVec2 = samples.iter().enumerate().map(turned).sum();
    2.0 * sum.length() / samples.len() as f64
}

pub struct Studio(tempfile::TempDir);

impl Studio {
    /// It starts with red.toml, green.toml and blue.toml.
    pub fn new() -> Self {
        let studio = Self(tempfile::tempdir().unwrap());
        for (name, color) in [("red", "#f00"), ("green", "#0f0"), ("blue", "#00f")] {
            studio.write(
                &format!("{name}.toml"),
                format!("{PLAIN}background = '{color}'\n"),
            );
        }
        studio
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write<'a>(&self, name: &'a str, content: impl AsRef<[u8]>) -> &'a str {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        name
    }

    /// `wave` is ffmpeg's expression for the sample at the time `t`.
    pub fn write_sound(&self, name: &str, wave: &str, seconds: f64) {
        let source = format!("aevalsrc='{wave}':s=44100:d={seconds}");
        self.ffmpeg(&["-f", "lavfi", "-i", &source, name]);
    }

    #[track_caller]
    pub fn ffmpeg(&self, arguments: &[&str]) {
        let status = Command::new("ffmpeg")
            .args(["-v", "error", "-y"])
            .args(arguments)
            .current_dir(self.0.path())
            .status();
        assert!(status.expect("this test needs ffmpeg").success());
    }

    /// What `check` says of a scene that it accepts.
    #[track_caller]
    pub fn warnings(&self, text: &str) -> String {
        let checked = self.succeed(&["check", self.write("subject.toml", text)]);
        String::from_utf8(checked.stderr).unwrap()
    }

    /// What it says of one that it does not.
    #[track_caller]
    pub fn errors(&self, text: &str) -> String {
        Self::refusal(&mut self.command(&["check", self.write("subject.toml", text)]))
    }

    /// Sends sound to the studio's own server, and never to the speakers of whoever runs the tests.
    pub fn sound_environment(&self) -> [(&str, PathBuf); 2] {
        [
            ("ALSA_CONFIG_PATH", root().join("tests/it/alsa.conf")),
            ("PULSE_SERVER", self.path(SOUND_SOCKET)),
        ]
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_segue"));
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .envs(self.sound_environment())
            .env("NO_COLOR", "1");
        command
    }

    #[track_caller]
    pub fn succeed(&self, arguments: &[&str]) -> Output {
        let output = self.command(arguments).output().unwrap();
        assert!(
            output.status.success(),
            "{arguments:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        output
    }

    /// What it says as it fails with status 1.
    #[track_caller]
    pub fn refusal(command: &mut Command) -> String {
        let output = command.output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr).into_owned();
        assert_eq!(output.status.code(), Some(1), "{message}");
        message
    }

    pub fn open(&self, name: &str) -> RgbImage {
        image::open(self.path(name)).unwrap().into_rgb8()
    }

    #[track_caller]
    pub fn render(&self, show: &str, options: &str) -> RgbImage {
        self.render_saying(show, options).0
    }

    /// A still, and what was said on the way to it.
    #[track_caller]
    pub fn render_saying(&self, show: &str, options: &str) -> (RgbImage, String) {
        let mut arguments = vec!["render", show, "-o", "still.png"];
        arguments.extend(options.split_whitespace());
        let said = String::from_utf8(self.succeed(&arguments).stderr).unwrap();
        (self.open("still.png"), said)
    }

    /// The files and folders in a folder.
    pub fn count(&self, folder: &str) -> usize {
        self.path(folder).read_dir().unwrap().count()
    }

    #[cfg(unix)]
    pub fn write_script(&self, name: &str, script: &str) {
        use std::os::unix::fs::PermissionsExt;
        self.write(name, format!("#!/bin/sh\n{script}\n"));
        std::fs::set_permissions(self.path(name), std::fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// A scene at 64×64.
    #[track_caller]
    pub fn draw(&self, text: &str, time: f64) -> RgbImage {
        self.render(
            self.write("subject.toml", text),
            &format!("--size 64x64 --at {time}"),
        )
    }
}

/// A scene that shows all of a texture, over black.
pub fn picture_of(texture: &str) -> String {
    format!("{PLAIN}post = [{{ use = 'image', map = {texture}, fit = 'contain' }}]\n")
}

/// Red for 2 s, then this transition, then blue.
pub fn red_to_blue(transition: &str) -> String {
    format!(
        "[[cue]]\n\
         scene = 'red.toml'\n\
         hold = 2\n\
         transition = {{ {transition} }}\n\
         [[cue]]\n\
         scene = 'blue.toml'\n\
         hold = 2\n"
    )
}
