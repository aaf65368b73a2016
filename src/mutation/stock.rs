//! The seeds, and a folder of the files that they name.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::anim::Sources;
use crate::diagnostic::Source;
use crate::director::Playhead;
use crate::files::Files;
use crate::native::{self, thread};
use crate::show::{self, Show};

pub const SEEDS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/seeds");

pub fn seed_bytes(name: &str) -> Vec<u8> {
    fs::read(Path::new(SEEDS).join(name)).unwrap()
}

pub fn seed(name: &str) -> String {
    String::from_utf8(seed_bytes(name)).unwrap()
}

/// As in a window, what one load has made serves the next.
pub struct Stock {
    folder: TempDir,
    files: Files,
    damaged_files: usize,
}

impl Stock {
    pub fn new() -> Self {
        let stock = Self {
            folder: TempDir::new().unwrap(),
            files: native::files(),
            damaged_files: 0,
        };
        for name in ["scene.toml", "set.gltf", "logo.svg", "font.ttf"] {
            fs::write(stock.path(name), seed_bytes(name)).unwrap();
        }
        fs::write(stock.path("plain.toml"), "# Nothing.").unwrap();
        fs::write(stock.path("inner.toml"), "cameras.wide.fov = 60").unwrap();
        fs::create_dir(stock.path("frames")).unwrap();
        let image = image::RgbaImage::from_pixel(4, 2, [255; 4].into());
        for name in ["image.png", "frames/1.png", "frames/2.png"] {
            image.save(stock.path(name)).unwrap();
        }
        stock
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// If it does, it must play; if not, it must say where the mistake is.
    pub fn loads(&mut self, text: &str) -> bool {
        let path = self.path("tried.toml");
        self.files.begin(&[Source::new(&path, text)]);
        let load = || show::load(&mut self.files, &path, &show::Options::default());
        let loaded = thread::isolated("loading", load).unwrap();
        match &loaded {
            Ok(show) => play(show),
            Err(errors) => {
                let said = errors.to_string();
                assert!(said.contains(".toml:") || said.contains(".svg:"), "{said}");
            }
        }
        loaded.is_ok()
    }

    /// `loads`, for a scene in which `FILE` stands for a file of these bytes.
    pub fn loads_with(&mut self, scene: &str, extension: &str, bytes: &[u8]) -> bool {
        self.damaged_files += 1;
        let name = format!("{}.{extension}", self.damaged_files);
        fs::write(self.path(&name), bytes).unwrap();
        self.loads(&scene.replace("FILE", &name))
    }
}

fn play(show: &Show) {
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
}
