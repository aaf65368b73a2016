//! `segue play` in a real window that fills a private X screen.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use image::RgbImage;
use serde_json::Value;

use crate::studio::*;

pub struct Window<'a> {
    studio: &'a Studio,
    pub server: Child,
    pub player: Child,
    display: String,
    size: [u32; 2],
}

/// Returns the server and its display's name. It keeps its screen in a file of the studio.
fn start_server(studio: &Studio, [width, height]: [u32; 2]) -> (Child, String) {
    let options =
        format!("-displayfd 1 -screen 0 {width}x{height}x24 -nolisten tcp -nocursor -noreset");
    let mut server = Command::new("Xvfb")
        .args(options.split(' '))
        .arg("-fbdir")
        .arg(studio.path(""))
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("the window tests need Xvfb");
    let mut number = String::new();
    BufReader::new(server.stdout.as_mut().unwrap())
        .read_line(&mut number)
        .unwrap();
    (server, format!(":{}", number.trim()))
}

impl<'a> Window<'a> {
    /// `size` is in physical pixels.
    pub fn play(studio: &'a Studio, size: [u32; 2], scale: f64, arguments: &str) -> Self {
        let [width, height] = size.map(|side| f64::from(side) / scale);
        let words = format!("play --size {width}x{height} {arguments}");
        let mut command = studio.command(&words.split_whitespace().collect::<Vec<_>>());
        command.env("WINIT_X11_SCALE_FACTOR", scale.to_string());
        Self::start(studio, size, &mut command)
    }

    pub fn start(studio: &'a Studio, size: [u32; 2], command: &mut Command) -> Self {
        let (server, display) = start_server(studio, size);
        let player = command
            .env("DISPLAY", &display)
            .env_remove("WAYLAND_DISPLAY")
            .env("SEGUE_WIDGETS", studio.path("widgets.json"))
            .stderr(std::fs::File::create(studio.path("log")).unwrap())
            .spawn()
            .unwrap();
        Self {
            studio,
            server,
            player,
            display,
            size,
        }
    }

    /// The widgets that have this name now.
    fn named(&self, name: &str) -> Vec<Value> {
        let Ok(list) = std::fs::read(self.studio.path("widgets.json")) else {
            return Vec::new();
        };
        let mut widgets: Vec<Value> = serde_json::from_slice(&list).unwrap();
        widgets.retain(|widget| widget["name"] == name);
        widgets
    }

    pub fn has_focus(&self, name: &str) -> bool {
        self.named(name)
            .iter()
            .any(|widget| widget["focus"] == true)
    }

    /// The left, top, right and bottom of the uppermost widget with this name, if there is one now.
    pub fn find(&self, name: &str) -> Option<[f64; 4]> {
        let named = self.named(name).into_iter();
        let edges = named
            .map(|widget| serde_json::from_value::<[f64; 4]>(widget["edges"].clone()).unwrap());
        edges.min_by(|[_, a, ..], [_, b, ..]| a.total_cmp(b))
    }

    /// A point of a widget, this share of the way from its left to its right.
    #[track_caller]
    pub fn point_of(&mut self, name: &str, share: f64) -> [f64; 2] {
        self.until(|window| window.find(name).is_some());
        let [left, top, right, bottom] = self.find(name).unwrap();
        [left + (right - left) * share, top.midpoint(bottom)]
    }

    pub fn move_to(&self, [x, y]: [f64; 2]) {
        self.xdotool(&format!("mousemove {x:.0} {y:.0}"));
    }

    #[track_caller]
    pub fn click(&mut self, name: &str, share: f64) {
        let point = self.point_of(name, share);
        self.move_to(point);
        self.xdotool("click 1");
    }

    /// Presses the middle of a widget and moves to another x, with the button still down.
    #[track_caller]
    pub fn drag(&mut self, name: &str, to_x: f64) {
        let [x, y] = self.point_of(name, 0.5);
        self.move_to([x, y]);
        self.xdotool("sleep 0.3 mousedown 1 sleep 0.3");
        self.move_to([x.midpoint(to_x), y]);
        self.xdotool("sleep 0.3");
        self.move_to([to_x, y]);
    }

    /// A whole drag, with a button of the mouse.
    pub fn drag_by(&self, button: u8, [x, y]: [f64; 2], [across, down]: [f64; 2]) {
        self.move_to([x, y]);
        self.xdotool(&format!("mousedown {button}"));
        self.move_to([x + across, y + down]);
        self.xdotool(&format!("mouseup {button}"));
    }

    pub fn log(&self) -> String {
        read(self.studio.path("log"))
    }

    /// The screen is kept in a file in XWD format, whose header gives its own length and that of
    /// the palette.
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
                self.middle(),
                self.log()
            );
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    #[track_caller]
    pub fn shows(&mut self, color: [u8; 3]) {
        self.until(|window| near(window.middle(), color));
    }

    /// The colour in the middle of the picture. In the inspector, it is taken beside any gizmo.
    fn middle(&self) -> [u8; 3] {
        let Some([left, top, right, bottom]) = self.find("picture") else {
            return pixel(&self.picture(), 0.5, 0.5);
        };
        let (x, y) = (left.midpoint(right) - 25.0, top.midpoint(bottom) + 25.0);
        self.picture()[(x as u32, y as u32)].0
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
        if self.server.try_wait().unwrap().is_none() {
            signal(&self.server, "-TERM");
            self.server.wait().unwrap();
        }
    }
}
