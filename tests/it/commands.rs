//! The commands, their exit statuses, and their messages.

use crate::studio::*;

fn json(studio: &Studio, arguments: &[&str]) -> serde_json::Value {
    serde_json::from_slice(&studio.succeed(arguments).stdout).unwrap()
}

/// Each file's `#:` lines hold what its message must say.
#[test]
fn every_broken_file_gets_its_message() {
    let broken = files("tests/broken", "toml");
    assert!(!broken.is_empty());
    for file in broken {
        let message =
            Studio::refusal(&mut Studio::new().command(&["check", file.to_str().unwrap()]));
        // The message may quote the very lines that hold its words.
        let said: String = message
            .lines()
            .filter(|line| !line.contains("| #:"))
            .collect();
        let text = read(&file);
        let wanted: Vec<&str> = text
            .lines()
            .filter_map(|line| line.strip_prefix("#: "))
            .collect();
        assert!(!wanted.is_empty(), "{} expects nothing", file.display());
        assert!(wanted.iter().all(|words| said.contains(words)), "{message}");
    }
}

#[test]
fn line_ends_of_cr_alone_are_named() {
    let studio = Studio::new();
    let module = read("templates/basic/shaders/material/stripes.wgsl");
    studio.write("m.wgsl", module.replace('\n', "\r"));
    let scene = "[[object]]\nmesh = { shape = 'box' }\nmaterial = 'm.wgsl'\n";
    for text in [scene.to_owned(), scene.replace('\n', "\r")] {
        let mut check = studio.command(&["check", studio.write("scene.toml", text)]);
        assert!(Studio::refusal(&mut check).contains("CR alone"));
    }
}

#[test]
fn files_as_people_save_them_give_the_same_picture() {
    let studio = Studio::new();
    let module = read("templates/basic/shaders/material/stripes.wgsl");
    let scene = format!(
        "{FRONT}[[object]]\n\
         mesh = {{ shape = 'quad', size = 2 }}\n\
         material = ['unlit', {{ use = 'é/rayé.wgsl', opacity = 1 }}]\n"
    );
    let draw = |encode: fn(&str) -> Vec<u8>, scene: &str| {
        studio.write("é/rayé.wgsl", encode(&module));
        studio.render(studio.write("scene.toml", encode(scene)), "--size 32x32")
    };
    let clean = draw(|text| text.into(), &scene);
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
        |text| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_be_bytes)
                .collect()
        },
    ];
    assert!(clean.pixels().any(|pixel| *pixel != clean[(0, 0)]));
    assert!(encodings.into_iter().all(|encode| draw(
        encode,
        &scene.replace("é/", ".\\é\\").replace("= 1 ", "= 1.0 ")
    ) == clean));
}

#[test]
fn with_no_adapter_check_works_and_render_says_what_to_install() {
    let studio = Studio::new();
    let blind = |arguments: &[&str]| {
        let mut command = studio.command(arguments);
        command.envs([
            ("WGPU_BACKEND", "vulkan"),
            ("VK_ICD_FILENAMES", "/none"),
            ("VK_DRIVER_FILES", "/none"),
        ]);
        command
    };
    assert!(blind(&["check"]).status().unwrap().success());
    assert!(
        Studio::refusal(&mut blind(&["render", "red.toml", "-o", "a.png"]))
            .contains("mesa-vulkan-drivers")
    );
}

#[test]
fn wrong_usage_exits_with_2() {
    for arguments in [
        "render red.toml",
        "render red.toml -o a.jpg",
        "render red.toml -o a.png --fps 3",
        "render red.toml -o a.png --size 0x9",
        "play --at -1",
    ] {
        assert_eq!(
            Studio::new()
                .command(&arguments.split(' ').collect::<Vec<_>>())
                .output()
                .unwrap()
                .status
                .code(),
            Some(2),
            "{arguments}"
        );
    }
}

#[test]
fn new_makes_a_working_show_and_overwrites_nothing() {
    let studio = Studio::new();
    studio.succeed(&["new", "fresh"]);
    assert!(
        difference(
            &studio.render("fresh", "--size 64x36 --at 1"),
            &studio.render("fresh/planet.toml", "--size 64x36")
        )
        .1 > 5.0
    );
    assert!(
        read(studio.path("fresh/segue.schema.json")).contains("\"stripes\"")
            && read(studio.path("fresh/show.toml")).starts_with("#:schema ./segue.schema.json")
    );
    studio.write("fresh/show.toml", "# Mine.");
    assert!(Studio::refusal(&mut studio.command(&["new", "fresh"])).contains("exists"));
    assert_eq!(read(studio.path("fresh/show.toml")), "# Mine.");
}

#[test]
fn modules_lists_a_users_own_beside_the_built_in() {
    let studio = Studio::new();
    studio.write(
        "shaders/post/mine.wgsl",
        "//! Mine.\n\
         struct Params {\n    /// How much.\n    amount: f32, // = 2\n\
         }\n\
         fn effect(pixel: Pixel, params: Params) -> Pixel { return pixel; }",
    );
    let wanted = serde_json::json!([{
        "kind": "post",
        "name": "mine",
        "summary": "Mine.",
        "params": [{ "name": "amount", "type": "f32", "default": 2, "doc": "How much." }],
    }]);
    assert_eq!(json(&studio, &["modules", "mine", "--json"]), wanted);
    assert!(
        json(&studio, &["modules", "--json"])
            .as_array()
            .unwrap()
            .len()
            > 80
    );
    assert!(
        String::from_utf8(studio.succeed(&["completions", "bash"]).stdout)
            .unwrap()
            .contains("--supersample")
    );
}

fn passes(studio: &Studio, scene: &str) -> Vec<String> {
    let report = json(
        studio,
        &[
            "bench",
            studio.write("scene.toml", scene),
            "--size",
            "32x32",
            "--frames",
            "2",
            "--json",
        ],
    );
    let [median, p95, max] =
        ["median_ms", "p95_ms", "max_ms"].map(|key| report[key].as_f64().unwrap());
    assert!(0.0 < median && median <= p95 && p95 <= max, "{report}");
    assert_eq!(report["frames"], 2);
    assert!(report["adapter"].is_string());
    report["passes"]
        .as_object()
        .unwrap()
        .keys()
        .cloned()
        .collect()
}

#[test]
fn effects_fuse_and_still_shadows_are_kept() {
    let studio = Studio::new();
    let scene = "antialias = 'none'\n\
         light = [{ shadows = true }]\n\
         object = [{ mesh = { shape = 'box' } }]\n";
    assert_eq!(
        passes(&studio, &format!("{scene}post = ['vignette', 'grain']")),
        ["geometry"]
    );
    let split = passes(
        &studio,
        &format!("{scene}post = ['outline', 'chromatic_aberration', 'grain']")
            .replace("' } }", "' }, material = 'wave' }"),
    );
    assert_eq!(
        split,
        [
            "shadows",
            "geometry",
            "lighting [pbr, outline]",
            "effects [chromatic_aberration, grain, neutral, none]"
        ]
    );
}
