//! The planner's decisions, with no GPU.

use std::sync::Arc;

use crate::module::Flag;
use crate::show::tests::{load_scene, load_texts, load_texts_with};
use crate::show::{GbufferNeed, Options, Output, Staging};

const BOX: &str = "[[object]]\nmesh = { shape = 'box' }\n";

fn plan(scene: &str) -> Arc<Staging> {
    load_scene(scene)
        .unwrap()
        .loaded(0)
        .unwrap()
        .staging
        .clone()
}

/// With `m.wgsl` beside the scene.
fn plan_with(scene: &str, module: &str) -> Arc<Staging> {
    let show = load_texts(&[("scene.toml", scene), ("m.wgsl", module)]).unwrap();
    show.loaded(0).unwrap().staging.clone()
}

fn hook(name: &str, ty: &str, body: &str) -> String {
    format!("fn {name}(given: {ty}) -> {ty} {{ var it = given; {body} return it; }}")
}

fn passes(staging: &Staging) -> Vec<&str> {
    let passes = std::iter::once(&staging.first_pass).chain(&staging.effects);
    passes
        .map(|pass| pass.stack.program.label.as_str())
        .collect()
}

#[test]
fn with_no_reader_there_is_no_gbuffer_and_effects_run_as_things_are_drawn() {
    let staging = plan(&format!("post = ['vignette', 'grain']\n{BOX}"));
    assert_eq!(staging.gbuffer, GbufferNeed::None);
    assert_eq!(
        staging.draws[0].stack.program.label,
        "draw [pbr, vignette, grain, neutral]"
    );
    assert_eq!(
        passes(&staging),
        ["lighting [vignette, grain, neutral]", "effects [fxaa]"]
    );
}

#[test]
fn only_an_effect_that_reads_other_pixels_colours_starts_a_pass() {
    let staging = plan("post = ['outline', 'grain', 'bloom', 'vignette']");
    assert_eq!(staging.gbuffer, GbufferNeed::Main);
    assert_eq!(
        passes(&staging),
        [
            "lighting [pbr, outline, grain]",
            "effects [bloom, vignette, neutral]",
            "effects [fxaa]"
        ]
    );
    let blurs: Vec<bool> = staging.effects.iter().map(|pass| pass.blurs()).collect();
    assert_eq!(blurs, [true, false]);
    assert!(!staging.first_pass.finished && staging.effects[0].finished);
}

#[test]
fn transparent_things_come_between_the_lighting_and_the_first_effect() {
    let staging = plan(&format!(
        "post = 'grain'\nantialias = 'none'\n{BOX}alpha_mode = 'blend'"
    ));
    assert_eq!(
        passes(&staging),
        ["lighting [pbr]", "effects [grain, neutral, none]"]
    );
    assert_eq!(staging.draws[0].stack.program.label, "draw [pbr]");
}

#[test]
fn a_pixels_position_needs_the_gbuffer_and_a_parameters_does_not() {
    let gbuffer_for = |position: &str| {
        let body = format!("it.color = input_color(it.uv) + {position};");
        let effect = hook("effect", "Pixel", &body).replace("Pixel)", "Pixel, params: Params)");
        let module = format!("struct Params {{\nposition: vec3f, // = 0\n}}\n{effect}");
        plan_with("post = 'm.wgsl'", &module).gbuffer
    };
    assert_eq!(gbuffer_for("it.position"), GbufferNeed::Main);
    assert_eq!(gbuffer_for("params.position"), GbufferNeed::None);
}

#[test]
fn the_extras_exist_only_if_something_is_written_to_them() {
    let scene = format!("post = 'outline'\n{BOX}material = 'm.wgsl'");
    let gbuffer_for = |body: &str| plan_with(&scene, &hook("surface", "Surface", body)).gbuffer;
    assert_eq!(
        gbuffer_for("it.emissive[it.instance] = 1.0;"),
        GbufferNeed::WithExtras
    );
    assert_eq!(gbuffer_for("it.color += it.emissive;"), GbufferNeed::Main);
    assert_eq!(gbuffer_for("it.instance &= 3u;"), GbufferNeed::Main);
}

#[test]
fn a_transition_gets_a_gbuffer_only_from_the_side_that_it_reads() {
    let show = "cue = [{ scene = 'a.toml', transition = 'm.wgsl' }, { scene = 'b.toml' }]";
    let module = "fn transition(uv: vec2f, p: f32) -> vec3f { return to_pixel(uv).normal; }";
    let texts = [
        ("show.toml", show),
        ("m.wgsl", module),
        ("a.toml", "#"),
        ("b.toml", "#"),
    ];
    let show = load_texts(&texts).unwrap();
    let needs = [0, 1].map(|cue| show.loaded(cue).unwrap().staging.gbuffer);
    assert_eq!(needs, [GbufferNeed::None, GbufferNeed::Main]);
}

#[test]
fn shadows_need_both_a_sun_and_a_reader() {
    assert!(plan("light = [{ shadows = true }]").shadows);
    assert!(!plan("light = [{}]").shadows);
    assert!(!plan("light = [{ shadows = true }]\nlighting = 'unlit'").shadows);
}

#[test]
fn a_particle_stores_only_what_its_modules_use() {
    let layout_for = |body: &str| {
        let staging = plan_with(
            "particles = [{ modules = 'm.wgsl' }]",
            &hook("update", "Particle", body),
        );
        staging.scene.objects[0].system.as_ref().unwrap().layout
    };
    assert_eq!(layout_for("it.velocity -= it.position;").bytes(), 32);
    let moved = layout_for("it.position[1] = it.custom.x;");
    assert_eq!(
        Vec::from_iter(moved.flags.iter()),
        [Flag::Custom, Flag::Previous]
    );
    assert_eq!(moved.bytes(), 64);
}

#[test]
fn only_many_opaque_particles_that_take_no_derivatives_are_splatted() {
    let is_splatted = |settings: &str, body: &str| {
        let scene = format!("[[particles]]\nmaterial = 'm.wgsl'\n{settings}");
        plan_with(&scene, &hook("surface", "Surface", body)).draws[0]
            .splat
            .is_some()
    };
    assert!(is_splatted("count = 5000", ""));
    assert!(!is_splatted("count = 50", ""));
    assert!(!is_splatted("count = 5000\nalpha_mode = 'add'", ""));
    assert!(!is_splatted(
        "count = 5000",
        "it.alpha = fwidthFine(it.uv.x);"
    ));
}

/// With `m.wgsl` beside the scene.
fn plan_for_software(scene: &str, module: &str) -> Arc<Staging> {
    let options = Options {
        output: Output {
            is_for_software: true,
            ..Output::default()
        },
        ..Options::default()
    };
    let show = load_texts_with(&[("scene.toml", scene), ("m.wgsl", module)], &options);
    show.unwrap().loaded(0).unwrap().staging.clone()
}

#[test]
fn in_software_a_substance_is_packed_at_the_vertices_only_if_nothing_can_make_it_vary() {
    let scene = format!("post = 'outline'\n{BOX}material = ['m.wgsl', 'pbr', 'outline']");
    let is_even = |body: &str| {
        let module = format!(
            "var<private> kept: f32; {}",
            hook("surface", "Surface", body)
        );
        let staging = plan_for_software(&scene, &module);
        staging.draws[0].stack.program.code().contains("substance")
    };
    assert!(is_even("it.color *= it.roughness;"));
    assert!(is_even("it.normal += it.position;"));
    for body in [
        "it.color = it.position;",
        "it.alpha = it.clearcoat_normal.x;",
        "let all = array(it); it.metallic = f32(all[0].instance);",
        "if it.screen.x > 0.5 { it = Surface(); }",
        "kept = it.position.x;",
        "frame.time = it.position.x;",
        "it.color = instance_center();",
        "it.normal = dpdx(it.position);",
        "if it.position.x > 0.0 { discard; }",
    ] {
        assert!(!is_even(body), "{body}");
    }
}

#[test]
fn in_software_splats_of_one_colour_have_it_worked_out_at_the_vertices() {
    let is_even = |post: &str, module: &str| {
        let scene = format!("post = '{post}'\n[[particles]]\ncount = 4096\nmodules = 'm.wgsl'");
        let staging = plan_for_software(&scene, &hook("spawn", "Particle", module));
        let splat = staging.draws[0].splat.as_ref().unwrap();
        splat.program.code().contains("unlit_color")
    };
    assert!(is_even("color_correct", ""));
    assert!(!is_even("vignette", ""));
    assert!(!is_even("color_correct", "it.color.r = 0.5;"));
}
