//! A private PulseAudio server with no hardware. What is played to it comes back as its input.

use std::io::Read;
use std::process::{Child, Command, Stdio};

use crate::studio::*;

pub struct SoundServer<'a> {
    studio: &'a Studio,
    process: Child,
}

fn command(studio: &Studio, program: &str, words: &str) -> Command {
    let mut command = Command::new(program);
    command
        .args(words.split(' '))
        .envs(studio.sound_environment())
        .env("HOME", studio.path(""))
        .env("XDG_RUNTIME_DIR", studio.path(""))
        .current_dir(studio.path(""))
        .stderr(Stdio::null());
    command
}

impl<'a> SoundServer<'a> {
    pub fn start(studio: &'a Studio) -> Self {
        let socket = studio.path(SOUND_SOCKET);
        let listener = format!(
            "module-native-protocol-unix auth-anonymous=1 socket={}",
            socket.display()
        );
        let process = command(studio, "pulseaudio", "-n --exit-idle-time=-1 --disable-shm")
            .args(["-L", "module-null-sink sink_name=out rate=48000"])
            .args(["-L", &listener])
            .spawn()
            .expect("the sound tests need pulseaudio");
        let answers = || command(studio, "pactl", "info").output().unwrap().status;
        eventually(|| answers().success());
        Self { studio, process }
    }

    /// Listens until a tenth of a second has this amplitude at this frequency.
    #[track_caller]
    pub fn hears(&self, hertz: f64, wanted: f64) {
        let options = "-d out.monitor --format=float32le --rate=48000 --channels=1";
        let mut recorder = command(self.studio, "parec", options)
            .arg("--latency-msec=20")
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut heard = recorder.stdout.take().unwrap();
        eventually(|| {
            let mut bytes = vec![0; 4 * 4800];
            heard.read_exact(&mut bytes).unwrap();
            (amplitude(&floats(&bytes), hertz) - wanted).abs() < 0.01
        });
        recorder.kill().and_then(|()| recorder.wait()).unwrap();
    }

    pub fn pactl(&self, words: &str) {
        let output = command(self.studio, "pactl", words).output();
        assert!(output.unwrap().status.success());
    }
}

impl Drop for SoundServer<'_> {
    fn drop(&mut self) {
        signal(&self.process, "-TERM");
        self.process.wait().unwrap();
    }
}
