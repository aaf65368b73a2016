//! Draws one moment of a show into a texture that this program owns.
//!
//! `cargo run --release --example embed -- scenes/grid.toml`

use std::error::Error;

use segue::wgpu;

fn main() -> Result<(), Box<dyn Error>> {
    let show = segue::Show::load(
        std::env::args()
            .nth(1)
            .unwrap_or_else(|| "scenes/show.toml".into()),
    )?;

    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapter = pollster::block_on(instance.request_adapter(&Default::default()))?;
    let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;
    let texture = device.create_texture(&wgpu::TextureDescriptor {
        label: Some("a screen in your own scene"),
        size: wgpu::Extent3d {
            width: 640,
            height: 360,
            depth_or_array_layers: 1,
        },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::Rgba8UnormSrgb,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    });

    let mut renderer = segue::Renderer::new(&device, &queue);
    renderer.draw(&show, 2.0, &texture)?;
    device.poll(wgpu::PollType::wait_indefinitely())?;
    println!("Drew second 2 of {} into the texture.", show.length());
    Ok(())
}
