//! Counts what frames put on the device, and into one submission.

use std::sync::Arc;

use glam::UVec2;

use super::seam_tests::FILES;
use super::*;
use crate::gpu::{Gpu, MOST_PASSES, MOST_WORK};
use crate::native;
use crate::show::Show;
use crate::show::tests::{load_scene, load_texts};

const SIZE: UVec2 = UVec2::splat(32);

fn gpu() -> Arc<Gpu> {
    native::adapter::headless().unwrap()
}

fn draw(gpu: &Arc<Gpu>, show: &Show, time: f64) -> Renderer {
    let mut renderer = Renderer::new(gpu.clone());
    native::gpu::draw_exactly(&mut renderer, &Request::at(show, time, SIZE)).unwrap();
    native::gpu::wait(gpu, renderer.recorder.end_frame()).unwrap();
    renderer
}

fn rehearsed(gpu: &Arc<Gpu>, show: &Show) -> Rehearsal {
    let mut rehearsal = Rehearsal::new(gpu.clone(), show, &[0]);
    native::gpu::rehearse(&mut rehearsal, show, 2, |trial| trial().map(drop)).unwrap();
    rehearsal
}

#[test]
fn no_submission_has_too_many_passes() {
    let field =
        "field = [{ name = 'f', resolution = 4, substeps = 32, modules = 'wave_equation' }]";
    let loads = draw(&gpu(), &load_scene(field).unwrap(), 3.0)
        .recorder
        .loads;
    let passes = || loads.iter().map(|load| load.passes);
    assert!(passes().sum::<u32>() > 180 * 32);
    assert!(passes().all(|count| count <= MOST_PASSES));
}

#[test]
fn no_submission_has_too_much_work() {
    let field = "field = [{ name = 'f', resolution = 1024, substeps = 32, modules = 'same.wgsl' }]";
    let same = "fn cell(cell: Cell) -> Cell { return cell; }";
    let show = load_texts(&[("scene.toml", field), ("same.wgsl", same)]).unwrap();
    let loads = draw(&gpu(), &show, 0.03).recorder.loads;
    let work = || loads.iter().map(|load| load.work);
    assert!(work().sum::<u64>() > 2 * MOST_WORK);
    assert!(work().all(|amount| amount <= MOST_WORK));
}

#[test]
fn all_that_a_cue_has_put_on_the_device_goes_with_its_last_hold() {
    let more = "
        environment.map = '<built-in>/assets/studio.hdr'
        post = [{ use = 'image', map = '<built-in>/assets/noise.png' }, 'bloom']
        [[object]]
        mesh = { shape = 'sphere' }
        instances = { lattice = 2, spacing = 40 }
        [[object]]
        mesh = { shape = 'cylinder' }
        thin = true
        instances = { lattice = 21 }
        [[particles]]
        modules = [{ use = 'emit_shape', shape = { shape = 'box' } }, 'pointer_force']";
    for texts in [FILES.as_slice(), &[("scene.toml", more)]] {
        let (gpu, show) = (gpu(), load_texts(texts).unwrap());
        let rehearsal = rehearsed(&gpu, &show);
        draw(&gpu, &show, 0.1);
        let hold = rehearsal.hold();
        drop(rehearsal);
        assert!(gpu.pipeline_count() > 0 && gpu.upload_count() > 0);
        drop(hold);
        assert_eq!((gpu.pipeline_count(), gpu.upload_count()), (0, 0));
    }
}

fn pipelines_for(materials: &[&str]) -> usize {
    let object =
        |material| format!("[[object]]\nmesh = {{ shape = 'box' }}\nmaterial = {material}\n");
    let objects: String = materials.iter().map(object).collect();
    let scene = format!("light = [{{ shadows = true }}]\n{objects}");
    let paint = "fn surface(surface: Surface) -> Surface { return surface; }";
    let commented = format!("// The same.\n{paint}");
    let texts = [
        ("scene.toml", scene.as_str()),
        ("paint.wgsl", paint),
        ("twin.wgsl", &commented),
    ];
    let (gpu, show) = (gpu(), load_texts(&texts).unwrap());
    draw(&gpu, &show, 0.0);
    gpu.pipeline_count()
}

#[test]
fn stacks_share_pipelines_as_far_as_their_code_is_the_same() {
    let red = "{ use = 'color', color = '#f00' }";
    let blue = "{ use = 'color', color = '#00f' }";
    let of_one = pipelines_for(&[red]);
    assert_eq!(pipelines_for(&[red, blue]), of_one);
    assert_eq!(pipelines_for(&["'paint.wgsl'", "'twin.wgsl'"]), of_one);
    // Only a stack that moves vertices needs a pipeline of its own for its shadow.
    assert_eq!(pipelines_for(&[red, "'fresnel'"]), of_one + 1);
    assert_eq!(pipelines_for(&[red, "'wave'"]), of_one + 2);
}
