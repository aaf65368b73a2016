//! The public API, on a device with WebGPU's default limits.

use segue::wgpu;

use crate::studio::*;

fn device() -> (wgpu::Device, wgpu::Queue) {
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapter = pollster::block_on(instance.request_adapter(&Default::default())).unwrap();
    pollster::block_on(adapter.request_device(&Default::default())).unwrap()
}

fn texture(
    device: &wgpu::Device,
    format: wgpu::TextureFormat,
    usage: wgpu::TextureUsages,
) -> wgpu::Texture {
    let size = wgpu::Extent3d {
        width: 64,
        height: 64,
        depth_or_array_layers: 1,
    };
    device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size,
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    })
}

fn read_back(
    device: &wgpu::Device,
    queue: &wgpu::Queue,
    texture: &wgpu::Texture,
) -> image::RgbImage {
    let usage = wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST;
    let buffer = device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: 256 * 64,
        usage,
        mapped_at_creation: false,
    });
    let mut encoder = device.create_command_encoder(&Default::default());
    let layout = wgpu::TexelCopyBufferLayout {
        bytes_per_row: Some(256),
        ..Default::default()
    };
    encoder.copy_texture_to_buffer(
        texture.as_image_copy(),
        wgpu::TexelCopyBufferInfo {
            buffer: &buffer,
            layout,
        },
        texture.size(),
    );
    queue.submit([encoder.finish()]);
    buffer.map_async(wgpu::MapMode::Read, .., Result::unwrap);
    device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
    image::DynamicImage::from(
        image::RgbaImage::from_raw(64, 64, buffer.get_mapped_range(..).unwrap().to_vec()).unwrap(),
    )
    .into_rgb8()
}

#[test]
fn draws_what_render_does_into_the_callers_texture() {
    let (device, queue) = device();
    let path = root().join("tests/seeds/show.toml");
    let show = segue::Show::load(&path).unwrap();
    let mut renderer = segue::Renderer::new(&device, &queue);
    assert_eq!(show.length(), 4.0);
    for (format, time) in [
        (wgpu::TextureFormat::Rgba8Unorm, 0.4),
        (wgpu::TextureFormat::Rgba8UnormSrgb, 0.2),
    ] {
        let target = texture(
            &device,
            format,
            wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
        );
        renderer.draw(&show, time, &target).unwrap();
        assert!(
            difference(
                &read_back(&device, &queue, &target),
                &Studio::new().render(path.to_str().unwrap(), &format!("--size 64x64 --at {time}"))
            )
            .0 <= 1
        );
    }
}

#[test]
fn mistakes_are_errors_and_never_panics() {
    let (device, queue) = device();
    let studio = Studio::new();
    let mut renderer = segue::Renderer::new(&device, &queue);
    let mut refusal = |scene: &str, usage: wgpu::TextureUsages| {
        let show = segue::Show::load(studio.path(studio.write("scene.toml", scene)));
        show.and_then(|show| {
            renderer.draw(
                &show,
                0.0,
                &texture(&device, wgpu::TextureFormat::Rgba8Unorm, usage),
            )
        })
        .unwrap_err()
        .to_string()
    };
    let drawable = wgpu::TextureUsages::RENDER_ATTACHMENT;
    assert!(refusal("backgrond = '#000'", drawable).contains("scene.toml:1:1"));
    assert!(refusal("# Blank.", wgpu::TextureUsages::COPY_SRC).contains("RENDER_ATTACHMENT"));
    assert!(
        refusal("particles = [{ count = 16_000_000 }]", drawable)
            .contains("max_storage_buffer_binding_size")
    );

    // This passes naga, and only the pipeline finds that it has more textures than the device
    // allows.
    let textures: String = (0..20)
        .map(|index| format!("var map{index}: texture_2d<f32>; // = \"white\" data\n"))
        .collect();
    let reads: String = (0..20)
        .map(|index| format!("o.color += textureLoad(map{index}, vec2i(0), 0).rgb; "))
        .collect();
    studio.write(
        "greedy.wgsl",
        format!("{textures}fn effect(p: Pixel) -> Pixel {{ var o = p; {reads}return o; }}"),
    );
    assert!(refusal("post = ['greedy.wgsl']", drawable).contains("greedy.wgsl:1:"));
}

#[test]
fn the_whole_showcase_draws_within_webgpus_default_limits() {
    let (device, queue) = device();
    assert_eq!(device.limits(), wgpu::Limits::default());
    let show = segue::Show::load(root().join("scenes")).unwrap();
    let mut renderer = segue::Renderer::new(&device, &queue);
    let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
    let target = texture(&device, wgpu::TextureFormat::Rgba8Unorm, usage);
    // A transition draws both its scenes. By its middle, the storm's is plain white.
    for shot in crate::showcase::last_shots() {
        let time = match shot.transition {
            Some(_) => shot.leaves + (shot.ends - shot.leaves) / 5.0,
            None => shot.ends - 1.0,
        };
        renderer.draw(&show, time, &target).unwrap();
        let picture = read_back(&device, &queue, &target);
        let colors: std::collections::HashSet<_> = picture.pixels().collect();
        assert!(
            colors.len() > 500,
            "only {} colours at {time} s",
            colors.len()
        );
    }
    assert!((68.0 * crate::showcase::BAR - show.length()).abs() < 1e-9);
}

#[test]
fn set_gives_values_and_paths_and_keeps_a_rate_continuous() {
    let (device, queue) = device();
    let studio = Studio::new();
    studio.write("odometer.wgsl", crate::signals::ODOMETER);
    let scene = format!(
        "{PLAIN}signals = {{ speed = 0.25, look = 'odometer.wgsl' }}
        post = {{ use = {{ signal = 'look' }}, speed = {{ signal = 'speed' }} }}"
    );
    let mirrored = crate::signals::ODOMETER.replace("pixel.uv.x", "1.0 - pixel.uv.x");
    let mirrored = studio.path(studio.write("mirrored.wgsl", mirrored));
    let show = segue::Show::load(studio.path(studio.write("scene.toml", scene))).unwrap();
    let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
    let target = texture(&device, wgpu::TextureFormat::Rgba8Unorm, usage);
    let draw = |renderer: &mut segue::Renderer, time: f64| {
        let drawn = renderer.draw(&show, time, &target);
        drawn.map(|()| read_back(&device, &queue, &target))
    };
    let renderer = &mut segue::Renderer::new(&device, &queue);
    assert_bounds(&draw(renderer, 1.0).unwrap(), [0.0, 0.0, 0.25, 1.0]);
    renderer.set("speed", 1);
    assert_bounds(&draw(renderer, 1.25).unwrap(), [0.0, 0.0, 0.5, 1.0]);

    renderer.set("sped", 1);
    let refusal = draw(renderer, 1.25).unwrap_err().to_string();
    assert!(refusal.contains("`speed`"), "{refusal}");
    renderer.set("look", "missing.wgsl");
    let refusal = draw(renderer, 1.25).unwrap_err().to_string();
    assert!(refusal.contains("missing.wgsl"), "{refusal}");
    assert_bounds(&draw(renderer, 1.25).unwrap(), [0.0, 0.0, 0.5, 1.0]);

    renderer.set("look", mirrored.to_str().unwrap());
    assert_bounds(&draw(renderer, 0.25).unwrap(), [0.75, 0.0, 1.0, 1.0]);
}

#[test]
fn one_shows_smoothing_does_not_reach_another_that_the_same_renderer_draws() {
    let (device, queue) = device();
    let studio = Studio::new();
    let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
    let target = texture(&device, wgpu::TextureFormat::Rgba8Unorm, usage);
    let mut renderer = segue::Renderer::new(&device, &queue);
    for (name, level, time, color) in [("a.toml", 0, 1.0, RED), ("b.toml", 1, 1.1, GREEN)] {
        let scene = format!(
            "{PLAIN}signals.level = {{ value = {level}, attack = 5 }}
            background = {{ signal = 'level', range = ['#f00', '#0f0'] }}"
        );
        let show = segue::Show::load(studio.path(studio.write(name, scene))).unwrap();
        renderer.draw(&show, time, &target).unwrap();
        let picture = read_back(&device, &queue, &target);
        assert!(near(pixel(&picture, 0.5, 0.5), color));
    }
}

/// It has the lines of `docs/library.md`.
#[test]
fn the_manuals_example_draws() -> Result<(), segue::Errors> {
    let studio = Studio::new();
    let signals = "signals = { glow = 0, brand = '#000', wind = [0, 0, 0] }";
    let scene = format!("{PLAIN}{signals}\nbackground = {{ signal = 'brand' }}");
    let path = studio.path(studio.write("lobby/show.toml", scene));
    let (device, queue) = device();
    let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
    let texture = texture(&device, wgpu::TextureFormat::Rgba8Unorm, usage);
    let seconds = 1.0;

    let show = segue::Show::load(path)?;
    let mut renderer = segue::Renderer::new(&device, &queue);
    renderer.set("glow", 0.8);
    renderer.set("brand", "#6b9fd9");
    renderer.set("wind", [1.0, 0.0, 0.2]);
    renderer.draw(&show, seconds, &texture)?;
    let picture = read_back(&device, &queue, &texture);
    assert_pixel(&picture, 0.5, 0.5, [0x6b, 0x9f, 0xd9]);
    Ok(())
}
