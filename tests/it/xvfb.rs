//! `segue play` in a real window that fills a private X screen.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use image::RgbImage;

use crate::studio::*;

/// Long enough for the slowest machine. It is reached only by a test that fails.
const PATIENCE: Duration = Duration::from_secs(90);

pub struct Window<'a> {
    studio: &'a Studio,
    server: Child,
    pub player: Child,
    display: String,
    size: [u32; 2],
}

impl<'a> Window<'a> {
    /// `size` is in physical pixels.
    pub fn play(studio: &'a Studio, size: [u32; 2], scale: f64, arguments: &str) -> Self {
        let screen = format!("{}x{}x24", size[0], size[1]);
        let mut server = Command::new("Xvfb");
        server
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                &screen,
                "-nolisten",
                "tcp",
                "-nocursor",
                "-noreset",
                "-fbdir",
            ])
            .arg(studio.path(""));
        let (mut server, mut number) = (
            server
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("the window tests need Xvfb"),
            String::new(),
        );
        BufReader::new(server.stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
        let (display, [width, height]) = (
            format!(":{}", number.trim()),
            size.map(|side| f64::from(side) / scale),
        );
        let mut player = studio.command(
            &format!("play --size {width}x{height} {arguments}")
                .split_whitespace()
                .collect::<Vec<_>>(),
        );
        player
            .env("DISPLAY", &display)
            .env("WINIT_X11_SCALE_FACTOR", scale.to_string())
            .stderr(std::fs::File::create(studio.path("log")).unwrap());
        Self {
            studio,
            server,
            player: player.spawn().unwrap(),
            display,
            size,
        }
    }

    pub fn log(&self) -> String {
        read(self.studio.path("log"))
    }

    /// The screen is kept in a file in XWD format, whose header gives its own length and that of the palette.
    pub fn picture(&self) -> RgbImage {
        let dump = std::fs::read(self.studio.path("Xvfb_screen0")).unwrap();
        let word =
            |index: usize| u32::from_be_bytes(dump[4 * index..][..4].try_into().unwrap()) as usize;
        let texels = dump[word(0) + 12 * word(19)..]
            .chunks(4)
            .flat_map(|texel| [texel[2], texel[1], texel[0]]);
        RgbImage::from_raw(self.size[0], self.size[1], texels.collect()).unwrap()
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !holds(self) {
            assert!(
                self.player.try_wait().unwrap().is_none() && start.elapsed() < PATIENCE,
                "the centre is {:?}\n{}",
                pixel(&self.picture(), 0.5, 0.5),
                self.log()
            );
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    #[track_caller]
    pub fn shows(&mut self, color: [u8; 3]) {
        self.until(|window| near(pixel(&window.picture(), 0.5, 0.5), color));
    }

    pub fn xdotool(&self, words: &str) {
        assert!(
            Command::new("xdotool")
                .args(words.split(' '))
                .env("DISPLAY", &self.display)
                .status()
                .expect("the window tests need xdotool")
                .success()
        );
    }

    /// With no window manager, keys arrive only once the window has been given the focus.
    pub fn key(&self, name: &str) {
        self.xdotool(&format!(
            "search --name segue windowfocus --sync key --window 0 {name}"
        ));
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        let _ = self.player.kill().and_then(|()| self.player.wait());
        // Asked politely, the server removes its lock file.
        let _ = Command::new("kill")
            .arg(self.server.id().to_string())
            .status()
            .and_then(|_| self.server.wait());
    }
}
