//! The showcase under Vulkan's validation layers and on OpenGL, and the window on Wayland.

use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::showcase::{TOLERANCE, last_shots, reference, scenes_of};
use crate::studio::*;

const VALIDATED: [(&str, &str); 3] = [
    ("WGPU_BACKEND", "vulkan"),
    ("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation"),
    ("VK_LOADER_DEBUG", "layer"),
];
/// A GPU filters textures anisotropically, and OpenGL counts rows the other way.
const LOOSER: f64 = 4.0;
const AS_GPU: (&str, &str) = ("SEGUE_AS_GPU", "1");

/// Returns all that was said.
#[track_caller]
fn run(studio: &Studio, environment: &[(&str, &str)], words: &str) -> String {
    let mut command = studio.command(&words.split(' ').collect::<Vec<_>>());
    let output = command.envs(environment.iter().copied()).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.success(), "{words}: {said}");
    said
}

#[track_caller]
fn assert_valid(said: &str) {
    let is_on = said.contains("Insert instance layer \"VK_LAYER_KHRONOS_validation\"");
    assert!(is_on, "this test needs Vulkan's validation layers\n{said}");
    assert!(!said.contains("Validation Error"), "{said}");
}

/// Holds each scene against its reference, and returns what was said.
fn draw_every_scene(environment: &[(&str, &str)]) -> String {
    let studio = Studio::new();
    let mut said = String::new();
    for scene in scenes_of(Path::new("scenes/show.toml")) {
        let words = format!("render <built-in>/scenes/{scene} --size 256x144 --at 4 -o a.png");
        said += &run(&studio, environment, &words);
        let changed = share_changed(
            &studio.open("a.png"),
            &reference("tests/references", &scene),
        );
        assert!(
            changed < LOOSER * TOLERANCE,
            "{changed:.4} of {scene} differs"
        );
    }
    said
}

#[test]
fn the_programs_for_a_gpu_are_valid_vulkan_and_draw_the_same() {
    let environment = [VALIDATED.as_slice(), &[AS_GPU]].concat();
    assert_valid(&draw_every_scene(&environment));
}

#[test]
fn a_rehearsal_and_a_transition_in_software_are_valid_vulkan() {
    let time = last_shots()[1].ends - 0.5;
    let words = format!("bench <built-in> --size 64x36 --frames 1 --at {time}");
    assert_valid(&run(&Studio::new(), &VALIDATED, &words));
}

#[test]
fn opengl_draws_the_same() {
    let said = draw_every_scene(&[("WGPU_BACKEND", "gl")]);
    assert_eq!(said, "");
}

#[test]
fn the_pipeline_cache_is_kept_and_a_damaged_one_is_replaced() {
    let studio = Studio::new();
    let folder = studio.path("cache");
    let environment = [("XDG_CACHE_HOME", folder.to_str().unwrap()), VALIDATED[0]];
    let render = || run(&studio, &environment, "render red.toml --size 8x8 -o a.png");
    render();
    let kept = folder.join("segue").read_dir().unwrap().next();
    let kept = kept.unwrap().unwrap().path();
    std::fs::write(&kept, "damaged").unwrap();
    assert_eq!(render(), "");
    assert_ne!(std::fs::read(&kept).unwrap(), b"damaged");
}

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn the_window_plays_and_reloads_on_wayland() {
    let studio = Studio::new();
    let on_wayland = |mut command: Command| {
        command
            .current_dir(studio.path("shots"))
            .env("XDG_RUNTIME_DIR", studio.path(""))
            .env("WAYLAND_DISPLAY", "wayland")
            .stderr(Stdio::null());
        command
    };
    studio.write("shots/.keep", "");
    let options = "--backend=headless-backend.so --use-pixman --no-config --debug \
                   --socket=wayland --width=320 --height=180";
    let compositor = on_wayland(Command::new("weston"))
        .args(options.split_whitespace())
        .spawn();
    let _compositor = Running(compositor.expect("this test needs weston"));
    eventually(|| studio.path("wayland").exists());
    let shows = |color: [u8; 3]| {
        eventually(|| {
            let taken = on_wayland(Command::new("weston-screenshooter")).status();
            assert!(taken.unwrap().success());
            let shot = files(studio.path("shots"), "png").remove(0);
            let picture = image::open(&shot).unwrap().into_rgb8();
            std::fs::remove_file(shot).unwrap();
            near(pixel(&picture, 0.5, 0.5), color)
        });
    };

    let show = "loop = false\ncue = [{ scene = 'red.toml', hold = 1 }, { scene = 'green.toml' }]";
    studio.write("show.toml", show);
    let player =
        on_wayland(studio.command(&["play", "../show.toml", "--bare", "--fullscreen"])).spawn();
    let mut player = Running(player.unwrap());
    shows(GREEN);
    studio.write("green.toml", read(studio.path("blue.toml")));
    shows(BLUE);
    signal(&player.0, "-TERM");
    assert_eq!(exit_code(&mut player.0), Some(0));
}

/// Its loop keeps a driver from flattening the branch.
fn ripple_if(condition: &str) -> Studio {
    let studio = Studio::new();
    let module = format!(
        "struct Params {{
            height: f32, // = 1
        }}
        fn vertex(vertex: Vertex, params: Params) -> Vertex {{
            var out = vertex;
            if {condition} {{
                for (var turn = 0.0; turn < 9.0 * vertex.uv.x; turn += 1.0) {{
                    out.position += 0.01 * sin(7.0 * out.position.yzx);
                }}
            }}
            return out;
        }}"
    );
    studio.write("ripple.wgsl", module);
    let material = "{ use = 'ripple.wgsl', height = 0 }";
    let object = format!("[[object]]\nmesh.shape = 'sphere'\nmaterial = ['unlit', {material}]");
    studio.write("scene.toml", format!("{PLAIN}{object}"));
    studio
}

#[test]
fn a_module_may_branch_on_a_value_and_a_vertex_together() {
    let studio = ripple_if("params.height < vertex.position.y");
    let picture = studio.render("scene.toml", "--size 32x32");
    assert_pixel(&picture, 0.5, 0.5, WHITE);
}

/// In mebibytes.
fn peak_memory(studio: &Studio, words: &str) -> i64 {
    let mut command = studio.command(&words.split(' ').collect::<Vec<_>>());
    #[expect(clippy::zombie_processes, reason = "`wait4` waits for it")]
    let child = command.stdout(Stdio::null()).spawn().unwrap();
    let mut status = 0;
    // SAFETY: `rusage` is plain numbers, and both pointers are to live values.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::wait4(child.id() as i32, &mut status, 0, &mut usage);
        usage
    };
    assert_eq!(status, 0);
    usage.ru_maxrss >> 10
}

#[test]
fn a_branch_on_uniforms_alone_takes_no_memory_from_frame_to_frame() {
    for condition in ["frame.time < 1000.0", "params.height < 1.0"] {
        let studio = ripple_if(condition);
        let [brief, long] = [10, 600].map(|frames| {
            let words = format!("bench scene.toml --size 32x32 --frames {frames}");
            peak_memory(&studio, &words)
        });
        assert!(long < brief + 30, "{condition}: {brief} MiB, then {long}");
    }
}

#[test]
fn what_software_works_out_at_the_vertices_looks_as_on_a_gpu() {
    let paint = "{ use = 'color', color = '#c84', blend = 'multiply', opacity = 0.7 }";
    let mesh = format!(
        "post = 'outline'\n[[object]]\nmesh.shape = 'sphere'\n\
         material = ['wave', 'meddle.wgsl', {paint}, {{ use = 'pbr', metallic = 0.5 }}, 'outline']"
    );
    // These particles fill every stretch of groups twice, and leave some groups over.
    let splats = |material: &str| {
        format!(
            "post = {{ use = 'color_correct', contrast = 1.5 }}\n\
             [[particles]]\ncount = 20000\nprewarm = true\nsize = 0.02\n\
             modules = 'emit_sphere'\nmaterial = [{paint}, '{material}']"
        )
    };
    let stage = format!("{FRONT}light = [{{ direction = [-1, -1, -2] }}]\n");
    let meddle = "fn vertex(given: Vertex) -> Vertex {
            frame.framed_size *= 4.0;
            return given;
        }
        fn surface(given: Surface) -> Surface {
            var it = given;
            it.color.r = framed_uv(vec2f(0.9)).x;
            return it;
        }";
    let studio = Studio::new();
    studio.write("meddle.wgsl", meddle);
    for scene in [mesh, splats("unlit"), splats("pbr")] {
        studio.write("scene.toml", format!("{stage}{scene}"));
        let [in_software, as_gpu] = [&[][..], &[AS_GPU]].map(|environment| {
            run(
                &studio,
                environment,
                "render scene.toml --size 96x96 -o a.png",
            );
            studio.open("a.png")
        });
        let drawn = as_gpu.pixels().filter(|it| it.0 != BLACK).count();
        assert!(drawn > 96 * 96 / 2, "{scene}");
        let (most, _) = difference(&in_software, &as_gpu);
        assert!(most <= 1, "{most} in {scene}");
    }
}
