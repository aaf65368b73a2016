//! What only a window asks of the renderer, drawn with none.

use glam::{UVec2, Vec2};
use image::RgbaImage;

use super::*;
use crate::native;
use crate::show::Show;
use crate::show::tests::load_texts;

const SIZE: UVec2 = UVec2::splat(64);
const PLAIN: &str = "tone_map = 'none'
antialias = 'none'
lighting = 'unlit'
camera = { position = [0, 0, 5], ortho = 2 }
";

fn renderer() -> Renderer {
    Renderer::new(native::adapter::headless().unwrap())
}

fn draw(renderer: &mut Renderer, request: &Request<'_>) -> RgbaImage {
    let target = native::gpu::draw_exactly(renderer, request).unwrap();
    native::gpu::read_back(&mut renderer.recorder, &target).unwrap()
}

/// Whether each quarter of the picture's width is lit, in the middle.
fn lit_quarters(picture: &RgbaImage) -> [bool; 4] {
    [8, 24, 40, 56].map(|x| picture[(x, 32)][0] > 128)
}

/// Half a second in, with a finger on the middle of each of these quarters.
fn touched<'a>(show: &'a Show, quarters: &[u8]) -> Request<'a> {
    let mut request = Request::at(show, 0.5, SIZE);
    request.visitor.weight = 1.0;
    for (finger, quarter) in request.visitor.fingers.iter_mut().zip(quarters) {
        *finger = Some(Finger {
            uv: Vec2::new(0.125 + 0.25 * f32::from(*quarter), 0.5),
            ..Finger::default()
        });
    }
    request
}

fn show_with_field() -> Show {
    let mark = "fn cell(c: Cell) -> Cell {
        var o = c;
        o.value = max(c.value, vec4f(f32(c.pointer_distance < 0.1)));
        return o;
    }";
    let scene = format!(
        "{PLAIN}pointer.position = [0, 0]
        field = [{{ name = 'f', resolution = 32, modules = 'mark.wgsl' }}]
        post = {{ use = 'image', map = {{ field = 'f' }} }}"
    );
    load_texts(&[("scene.toml", &scene), ("mark.wgsl", mark)]).unwrap()
}

#[test]
fn every_finger_reaches_fields_particles_and_effects() {
    let pushed = format!(
        "{PLAIN}[[particles]]
        count = 4000
        lifetime = 9
        rate = 0
        bursts = [[0, 4000]]
        modules = [
          {{ use = 'emit_box', size = [2, 0.1, 0] }},
          {{ use = 'pointer_force', radius = 0.25, strength = 50 }},
          {{ use = 'drag' }},
        ]"
    );
    let pushed = load_texts(&[("scene.toml", &pushed)]).unwrap();
    let dots = "fn effect(p: Pixel) -> Pixel {
        var o = p;
        for (var index = 0u; index < frame.pointer_count; index++) {
            o.color += f32(distance(p.uv, frame.pointers[index].uv) < 0.1);
        }
        return o;
    }";
    let dotted = format!("{PLAIN}post = 'dots.wgsl'");
    let dotted = load_texts(&[("scene.toml", &dotted), ("dots.wgsl", dots)]).unwrap();
    let quarters = |show: &Show| lit_quarters(&draw(&mut renderer(), &touched(show, &[0, 2, 3])));
    assert_eq!(quarters(&show_with_field()), [true, false, true, true]);
    assert_eq!(quarters(&dotted), [true, false, true, true]);
    assert_eq!(quarters(&pushed), [false, true, false, false]);
}

#[test]
fn a_field_goes_on_from_its_copy_on_another_device() {
    let show = show_with_field();
    let mut old = renderer();
    let request = touched(&show, &[1]);
    draw(&mut old, &request);
    let copies = &mut Copies::default();
    assert_eq!(old.copy_fields(&request, copies), 32 * 32 * 16);
    native::gpu::finish(old.gpu(), || copies.poll()).unwrap();

    let mut new = renderer();
    new.restore_fields(copies);
    let later = Request {
        effort: Effort::LEAST,
        ..Request::at(&show, 100.0, SIZE)
    };
    assert_eq!(
        lit_quarters(&draw(&mut new, &later)),
        [false, true, false, false]
    );
}

#[test]
fn a_visitor_points_through_the_shots_camera_and_the_script_through_the_scenes() {
    let origin = "fn effect(p: Pixel) -> Pixel {
        var o = p;
        o.color = vec3f(f32(frame.pointer.ray_origin.x > 5.0));
        return o;
    }";
    let scene = format!(
        "{PLAIN}post = 'origin.wgsl'
        cameras.aside = {{ position = [9, 0, 5], target = [9, 0, 0] }}"
    );
    let show = load_texts(&[
        (
            "show.toml",
            "cue = [{ scene = 'scene.toml', camera = 'aside' }]",
        ),
        ("scene.toml", &scene),
        ("origin.wgsl", origin),
    ]);
    let show = show.unwrap();
    let is_aside = |request: Request<'_>| lit_quarters(&draw(&mut renderer(), &request))[0];
    assert!(is_aside(touched(&show, &[1])));
    assert!(!is_aside(Request::at(&show, 0.5, SIZE)));
}
