//! A real window with controllers, a speaker and a microphone.

use std::net::UdpSocket;

use rosc::{OscMessage, OscPacket, OscType};

use crate::pulse::SoundServer;
use crate::studio::*;
use crate::xvfb::Window;

const SIZE: [u32; 2] = [160, 120];

/// Sends OSC to a port that was free a moment ago.
struct Controller {
    socket: UdpSocket,
    port: u16,
}

impl Controller {
    fn new() -> Self {
        let any_port = || UdpSocket::bind("127.0.0.1:0").unwrap();
        Self {
            socket: any_port(),
            port: any_port().local_addr().unwrap().port(),
        }
    }

    fn send_bytes(&self, packet: &[u8]) {
        let address = ("127.0.0.1", self.port);
        self.socket.send_to(packet, address).unwrap();
    }

    fn send(&self, address: &str, value: impl Into<OscType>) {
        let message = OscPacket::Message(OscMessage {
            addr: address.into(),
            args: vec![value.into()],
        });
        self.send_bytes(&rosc::encoder::encode(&message).unwrap());
    }
}

const FADER: &str = "tone_map = 'none'
antialias = 'none'
background = { signal = 'level', range = ['#f00', '#0f0'] }

[signals]
level = 0 # from the desk
";

#[test]
fn osc_sets_signals_and_steers_while_bad_packets_get_one_warning_each() {
    let studio = Studio::new();
    studio.write("fader.toml", FADER);
    let show = "advance = 'click'\ncue = [{ scene = 'fader.toml' }, { scene = 'blue.toml' }]";
    studio.write("show.toml", show);
    let desk = Controller::new();
    let arguments = format!("show.toml --bare --paused --osc {}", desk.port);
    let mut window = Window::play(&studio, SIZE, 1.0, &arguments);
    window.shows(RED);
    for _ in 0..20 {
        desk.send_bytes(b"GET / HTTP/1.1");
        desk.send("/nowhere", 1);
        desk.send("/segue/set/level", f32::NAN);
    }
    desk.send("/segue/go", "blue");
    window.shows(BLUE);
    desk.send("/segue/set/level", 1);
    desk.send("/segue/previous", true);
    window.shows(GREEN);
    let log = window.log();
    assert_eq!(log.matches("is dropped").count(), 3, "{log}");
}

#[test]
fn a_port_in_use_is_an_error() {
    let taken = UdpSocket::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let studio = Studio::new();
    let message = Studio::refusal(&mut studio.command(&["play", "red.toml", "--osc", &port]));
    assert!(message.contains(&port) && message.contains("in use"));
}

#[test]
fn a_controller_changes_a_text() {
    let studio = Studio::new();
    let scene = format!(
        "{PLAIN}background = '#f00'
        signals.name = ' '
        post = {{ use = 'image', map = {{ text = {{ signal = 'name' }}, size = 1 }} }}"
    );
    studio.write("scene.toml", scene);
    let desk = Controller::new();
    let arguments = format!("scene.toml --bare --paused --osc {}", desk.port);
    let mut window = Window::play(&studio, SIZE, 1.0, &arguments);
    window.shows(RED);
    desk.send("/segue/set/name", "I");
    window.shows(WHITE);
}

#[test]
fn a_value_that_the_show_cannot_load_with_is_dropped_and_blocks_no_reload() {
    let studio = Studio::new();
    let scene = format!(
        "{PLAIN}background = '#f00'
        signals.count = 1
        particles = [{{ count = {{ signal = 'count' }}, rate = 0 }}]"
    );
    studio.write("scene.toml", &scene);
    let desk = Controller::new();
    let arguments = format!("scene.toml --bare --paused --osc {}", desk.port);
    let mut window = Window::play(&studio, SIZE, 1.0, &arguments);
    window.shows(RED);
    desk.send("/segue/set/count", -5);
    window.until(|window| window.log().contains("`count` is dropped"));
    studio.write("scene.toml", scene.replace("#f00", "#0f0"));
    window.shows(GREEN);
    assert!(!window.log().contains("error"), "{}", window.log());
}

#[test]
fn the_signals_page_edits_learns_and_releases() {
    let studio = Studio::new();
    studio.write("fader.toml", FADER);
    let desk = Controller::new();
    let arguments = format!("fader.toml --bare --paused --osc {}", desk.port);
    let mut window = Window::play(&studio, [800, 600], 1.0, &arguments);
    window.shows(RED);
    window.key("Tab");
    window.click("Signals", 0.5);
    window.click("learn level", 0.5);
    window.until(|window| window.find("Move a control…").is_some());
    window.until(|window| {
        desk.send("/desk/7", 1.0_f32);
        near(pixel(&window.picture(), 0.5, 0.5), GREEN)
    });
    window.click("Save", 0.5);
    let bound = FADER.replace("= 0 #", "= { value = 0, osc = \"/desk/7\" } #");
    window.until(|_| read(studio.path("fader.toml")) == bound);
    window.click("Release", 0.5);
    window.shows(RED);
}

#[test]
fn hover_follows_the_cursor() {
    let studio = Studio::new();
    let scene = format!(
        "{PLAIN}{FRONT}signals.near = {{ hover = 'card', attack = 0.1, release = 0.1 }}
        lighting = 'unlit'
        [[object]]
        name = 'card'
        mesh = {{ shape = 'quad' }}
        material = {{ use = 'color', color = {{ signal = 'near', range = ['#f00', '#0f0'] }} }}"
    );
    studio.write("scene.toml", scene);
    let mut window = Window::play(&studio, SIZE, 1.0, "scene.toml --bare");
    window.until(|window| !near(pixel(&window.picture(), 0.5, 0.5), BLACK));
    for (x, color) in [(10.0, RED), (90.0, GREEN), (150.0, RED)] {
        window.move_to([x, 60.0]);
        window.shows(color);
    }
}

const HUM: &str = "sound = [{ file = 'hum.flac', loop = true, gain = 1 }]\ninclude = 'red.toml'";

fn studio_with_hum() -> Studio {
    let studio = Studio::new();
    studio.write_sound("hum.flac", "0.4*sin(2*PI*200*t)", 2.0);
    studio.write("hum.toml", HUM);
    studio
}

#[test]
fn the_window_plays_mutes_pauses_and_reloads_its_sound() {
    let studio = studio_with_hum();
    let server = SoundServer::start(&studio);
    let mut window = Window::play(&studio, SIZE, 1.0, "hum.toml --bare");
    window.shows(RED);
    server.hears(200.0, 0.4);
    for key in ["v", "space"] {
        for level in [0.0, 0.4] {
            window.key(key);
            server.hears(200.0, level);
        }
    }
    studio.write("hum.toml", HUM.replace("gain = 1", "gain = 0.5"));
    server.hears(200.0, 0.2);
    studio.write_sound("hum.flac", "0.4*sin(2*PI*500*t)", 1.0);
    server.hears(500.0, 0.2);
}

#[test]
fn the_show_plays_on_with_no_device_and_takes_one_whenever_it_comes() {
    let studio = studio_with_hum();
    let mut window = Window::play(&studio, SIZE, 1.0, "hum.toml --bare");
    window.shows(RED);
    window.until(|window| window.log().contains("there is no sound"));
    for _ in 0..2 {
        SoundServer::start(&studio).hears(200.0, 0.4);
    }
    let log = window.log();
    assert_eq!(log.matches("warning").count(), 1, "{log}");
}

#[test]
fn listen_gives_the_bands_of_the_input() {
    let studio = Studio::new();
    let scene = format!(
        "{PLAIN}signals.low = {{ band = [100, 300], sound = 'input' }}
        background = {{ signal = 'low', keys = [[0.4, '#f00'], [0.6, '#0f0']] }}"
    );
    studio.write("scene.toml", scene);
    let server = SoundServer::start(&studio);
    let mut window = Window::play(&studio, SIZE, 1.0, "scene.toml --bare --listen");
    window.shows(RED);
    server.pactl("load-module module-sine frequency=200");
    window.shows(GREEN);
    server.pactl("unload-module module-sine");
    window.shows(RED);
}
