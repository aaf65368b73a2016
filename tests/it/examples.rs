//! Runs the templates, and every example of the manual. The browser's tests run those in HTML and
//! JavaScript.

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use regex_lite::Regex;

use crate::docs::pages;
use crate::packs::write_player;
use crate::studio::*;
use crate::xvfb::Window;

/// Commands that build Segue, as these tests' own script does, or that are another program's alone.
const LEFT_OUT: [&str; 5] = ["cargo ", "scripts/", ".ci/", "python3 ", "oscsend "];

/// A page's examples run in order, in a folder made by `segue new`.
struct Reader {
    studio: Studio,
}

impl Reader {
    fn with_template(name: &str) -> Self {
        let studio = Studio::new();
        studio.succeed(&["new", "work", "--template", name]);
        write_player(&studio);
        studio.write("small_segue.sh", include_str!("small_segue.sh"));
        studio.write_script("bin/segue", r#"exec bash ~/small_segue.sh "$@""#);
        Self { studio }
    }

    /// With all that the page takes a reader to have.
    fn of(page: &str) -> Self {
        let reader = Self::with_template("basic");
        let studio = &reader.studio;
        symlink(root().join("assets"), studio.path("assets")).unwrap();
        if page.contains(" tide ") && !page.contains("segue new tide") {
            studio.succeed(&["new", "work/tide"]);
        }
        let cues = "cue = [
            { name = 'menu', scene = '../../red.toml' },
            { name = 'sea', scene = '../../blue.toml' },
            { name = 'planet', scene = '../../green.toml' },
        ]";
        studio.write("work/lobby/show.toml", cues);
        if page.contains("segue bench scenes/") {
            symlink(root().join("scenes"), studio.path("work/scenes")).unwrap();
        }
        let model = read("tests/seeds/set.gltf").replace("Eye", "Camera");
        studio.write("work/model.glb", &model);
        studio.write("work/bottle.glb", &model);
        let asset = |name: &str| fs::read(root().join("assets").join(name)).unwrap();
        studio.write("work/studio.hdr", asset("studio.hdr"));
        studio.write("work/art/ada.png", asset("logo.png"));
        let sounds = Regex::new(r#""(\w+\.(?:wav|ogg))""#).unwrap();
        for name in sounds.captures_iter(page) {
            studio.write_sound(&format!("work/{}", &name[1]), "sin(999*t)", 0.1);
        }
        reader
    }

    fn run(&self, language: &str, code: &str) {
        match language {
            "toml" => self.draw(&self.save(code, "example.toml")),
            "wgsl" => self.draw_with_module(code),
            "glsl" => self.draw_with_glsl(code),
            "diff" => self.edit(code),
            "sh" => self.run_commands(code),
            "rust" => assert_is_tested(code),
            "html" | "js" => {}
            _ => panic!("nothing runs an example in {language}"),
        }
    }

    /// Under the name in its first line's comment, if it has one. Returns that name.
    fn save(&self, code: &str, usual_name: &str) -> String {
        let named = Regex::new(r"^(?:#|//) ([\w/]+\.(?:toml|wgsl))\n").unwrap();
        let found = named.captures(code);
        let name = found.as_ref().map_or(usual_name, |found| &found[1]);
        self.studio.write(&format!("work/{name}"), code);
        name.to_owned()
    }

    fn draw(&self, name: &str) {
        let show = format!("work/{name}");
        self.studio.render(&show, "--size 24x14");
    }

    fn draw_with_module(&self, code: &str) {
        let name = self.save(code, "");
        let a_box = "mesh = { shape = 'box' }";
        let user = match name.split('/').nth(1) {
            Some("material") => format!("object = [{{ {a_box}, material = '{name}' }}]"),
            Some("lighting") => format!("lighting = '{name}'\nobject = [{{ {a_box} }}]"),
            Some("particle") => format!("particles = [{{ modules = '{name}' }}]"),
            Some("field") => format!("field = [{{ name = 'a', modules = '{name}' }}]"),
            Some("post") => format!("post = '{name}'"),
            Some("transition") => in_transition(&name),
            _ => panic!("this does not open with `// shaders/KIND/NAME.wgsl`:\n{code}"),
        };
        self.draw(&self.save(&user, "user.toml"));
    }

    fn draw_with_glsl(&self, code: &str) {
        let name = self.save(code, "example.glsl");
        let user = if code.contains("mainImage") {
            format!("post = '{name}'")
        } else {
            in_transition(&name)
        };
        self.draw(&self.save(&user, "user.toml"));
    }

    /// Changes the files that have its old lines.
    fn edit(&self, diff: &str) {
        let side_without = |sign: char| -> String {
            let lines = diff.lines().filter(|line| !line.starts_with(sign));
            lines.map(|line| format!("{}\n", &line[1..])).collect()
        };
        let [old, new] = ['+', '-'].map(side_without);
        let folder = self.studio.path("work");
        let mut found = [files(&folder, "toml"), files(&folder, "wgsl")].concat();
        found.retain(|file| read(file).contains(&old));
        assert!(!found.is_empty(), "{diff}");
        for file in found {
            fs::write(&file, read(&file).replace(&old, &new)).unwrap();
        }
        self.studio.succeed(&["check", "work"]);
    }

    fn run_commands(&self, code: &str) {
        let is_run = |line: &&str| !LEFT_OUT.iter().any(|start| line.starts_with(start));
        let lines: Vec<&str> = code.lines().filter(is_run).collect();
        let script = format!(
            "mkdir -p ~/.config/fish/completions\nfpath=(~ ~)\n{}",
            lines.join("\n")
        );
        let output = self.shell(&script).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{code}{said}");

        let waiting = self.studio.path("to-play");
        for play in fs::read_to_string(&waiting).unwrap_or_default().lines() {
            let mut window = Window::start(&self.studio, [96, 54], &mut self.shell(play));
            window.until(|window| window.picture().pixels().any(|it| it.0 != [0; 3]));
            let said = window.log();
            assert!(!said.contains("error:"), "{play}: {said}");
        }
        fs::write(waiting, "").unwrap();
    }

    /// In which `segue` is `small_segue.sh`.
    fn shell(&self, script: &str) -> Command {
        let studio = &self.studio;
        let path = std::env::var("PATH").unwrap();
        let mut shell = Command::new("bash");
        shell
            .args(["-e", "-o", "pipefail", "-c", script])
            .current_dir(studio.path("work"))
            .envs(studio.sound_environment())
            .env("PATH", format!("{}:{path}", studio.path("bin").display()))
            .env("HOME", studio.path(""))
            .env("XDG_CACHE_HOME", dirs::cache_dir().unwrap())
            .env("SEGUE", env!("CARGO_BIN_EXE_segue"));
        shell
    }
}

fn in_transition(name: &str) -> String {
    let cue = format!("{{ scene = '../red.toml', hold = 0, transition = '{name}' }}");
    format!("cue = [{cue}, {{ scene = '../blue.toml' }}]")
}

fn assert_is_tested(code: &str) {
    let tests = read("tests/it/library.rs");
    for line in code.replace("\"lobby/show.toml\"", "path").lines() {
        assert!(tests.contains(line), "library.rs lacks `{line}`");
    }
}

#[test]
fn every_example_runs() {
    let blocks = Regex::new(r"(?s)\n```(\w*)\n(.*?)```").unwrap();
    let mut count = 0;
    for page in pages() {
        let text = read(&page);
        let reader = std::cell::LazyCell::new(|| Reader::of(&text));
        for block in blocks.captures_iter(&text) {
            println!("In {}:\n{}", page.display(), &block[2]);
            reader.run(&block[1], &block[2]);
            count += 1;
        }
    }
    assert!(count > 50);
}

/// A template's `show.toml` opens with its commands, each indented in a comment.
#[test]
fn every_template_draws_with_no_warning_and_its_commands_run() {
    let mut count = 0;
    for template in fs::read_dir(root().join("templates")).unwrap() {
        let name = template.unwrap().file_name().into_string().unwrap();
        let reader = Reader::with_template(&name);
        let (sheet, said) = reader.studio.render_saying("work", "--sheet --size 48x27");
        assert_eq!(said, "", "{name}");
        let colors: BTreeSet<[u8; 3]> = sheet.pixels().map(|pixel| pixel.0).collect();
        assert!(colors.len() > 500, "{name} is nearly blank");

        let show = read(reader.studio.path("work/show.toml"));
        let commands = show.lines().filter_map(|line| line.strip_prefix("#   "));
        for command in commands.filter(|line| line.starts_with("segue")) {
            reader.run_commands(command);
            count += 1;
        }
    }
    assert!(count > 8);
}
