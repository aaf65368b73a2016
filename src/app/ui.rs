//! Runs egui and paints it over the picture. A frame that shows no interface does neither.

use std::time::Duration;

use egui::{Color32, Context, CornerRadius, Stroke, ViewportId};
use winit::event::WindowEvent;
use winit::window::Window;

use super::screen::Screen;

pub const ACCENT: Color32 = Color32::from_rgb(0xf6, 0xb9, 0x8a);
pub const TEAL: Color32 = Color32::from_rgb(0x3f, 0x8f, 0x9b);
pub const TEXT: Color32 = Color32::from_rgb(0xdd, 0xdf, 0xea);
pub const FAINT: Color32 = Color32::from_rgb(0x8d, 0x93, 0xad);
pub const PANEL: Color32 = Color32::from_rgba_premultiplied(0x16, 0x18, 0x27, 0xfb);
pub const WELL: Color32 = Color32::from_rgb(0x0e, 0x10, 0x1b);
pub const ALARM: Color32 = Color32::from_rgb(0xff, 0x9a, 0x8c);

pub struct Interface {
    pub context: Context,
    state: egui_winit::State,
    painter: egui_wgpu::Renderer,
}

fn style(style: &mut egui::Style) {
    let visuals = &mut style.visuals;
    (
        visuals.panel_fill,
        visuals.window_fill,
        visuals.extreme_bg_color,
    ) = (PANEL, Color32::from_rgb(0x1c, 0x1f, 0x31), WELL);
    (visuals.selection.bg_fill, visuals.selection.stroke) =
        (TEAL, Stroke::new(1.0, Color32::WHITE));
    (
        visuals.slider_trailing_fill,
        visuals.indent_has_left_vline,
        visuals.handle_shape,
    ) = (
        true,
        false,
        egui::style::HandleShape::Rect { aspect_ratio: 0.45 },
    );
    let widgets = &mut visuals.widgets;
    for (widget, shade) in [
        (&mut widgets.noninteractive, 0),
        (&mut widgets.inactive, 8),
        (&mut widgets.open, 16),
        (&mut widgets.hovered, 26),
        (&mut widgets.active, 40),
    ] {
        let fill = Color32::from_rgb(0x22 + shade, 0x26 + shade, 0x3b + shade);
        (
            widget.bg_fill,
            widget.weak_bg_fill,
            widget.fg_stroke.color,
            widget.corner_radius,
        ) = (fill, fill, TEXT, CornerRadius::same(4));
    }
    widgets.noninteractive.bg_stroke.color = Color32::from_rgb(0x2c, 0x30, 0x48);
    (
        style.spacing.item_spacing,
        style.spacing.button_padding,
        style.spacing.indent,
    ) = (egui::vec2(6.0, 5.0), egui::vec2(7.0, 2.0), 14.0);
    (
        style.spacing.interact_size.y,
        style.animation_time,
        style.scroll_animation,
    ) = (20.0, 0.0, egui::style::ScrollAnimation::none());
    style.interaction.selectable_labels = false;
}

impl Interface {
    pub fn new(window: &Window, screen: &Screen) -> Self {
        let (context, gpu) = (Context::default(), screen.renderer.gpu());
        context.set_theme(egui::Theme::Dark);
        context.global_style_mut(style);
        let (scale, side) = (
            window.scale_factor() as f32,
            gpu.limits.max_texture_dimension_2d as usize,
        );
        let state = egui_winit::State::new(
            context.clone(),
            ViewportId::ROOT,
            window,
            Some(scale),
            None,
            Some(side),
        );
        Self {
            context,
            state,
            painter: egui_wgpu::Renderer::new(
                &gpu.device,
                screen.format,
                egui_wgpu::RendererOptions::default(),
            ),
        }
    }

    /// Events are kept for the next frame only while `listening`.
    pub fn feed(&mut self, window: &Window, event: &WindowEvent, listening: bool) {
        let _ = self.state.on_window_event(window, event);
        if !listening {
            self.state.egui_input_mut().events.clear();
        }
    }

    /// Returns how soon egui wants another frame.
    pub fn draw(
        &mut self,
        window: &Window,
        screen: &mut Screen,
        view: &wgpu::TextureView,
        content: impl FnMut(&mut egui::Ui),
    ) -> Duration {
        let mut input = self.state.take_egui_input(window);
        // A slider misses a press that ends within its frame, so what follows a press waits for the next one.
        let pressed = input
            .events
            .iter()
            .position(|event| matches!(event, egui::Event::PointerButton { pressed: true, .. }));
        let later = input
            .events
            .split_off(pressed.map_or(input.events.len(), |index| index + 1));
        let waiting = !later.is_empty();
        self.state.egui_input_mut().events = later;
        let mut output = self.context.run_ui(input, content);
        self.state
            .handle_platform_output(window, std::mem::take(&mut output.platform_output));
        let (gpu, shapes) = (
            screen.renderer.gpu().clone(),
            self.context
                .tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point),
        );
        for (id, changes) in output.textures_delta.set.drain() {
            changes.iter().for_each(|change| {
                self.painter
                    .update_texture(&gpu.device, &gpu.queue, id, change)
            });
        }
        let descriptor = egui_wgpu::ScreenDescriptor {
            size_in_pixels: [view.texture().width(), view.texture().height()],
            pixels_per_point: output.pixels_per_point,
        };
        let encoder = screen.renderer.recorder.encoder();
        self.painter
            .update_buffers(&gpu.device, &gpu.queue, encoder, &shapes, &descriptor);
        let ops = wgpu::Operations {
            load: wgpu::LoadOp::Load,
            store: wgpu::StoreOp::Store,
        };
        let color_attachments = &[Some(wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops,
        })];
        self.painter.render(
            &mut encoder
                .begin_render_pass(&wgpu::RenderPassDescriptor {
                    color_attachments,
                    ..Default::default()
                })
                .forget_lifetime(),
            &shapes,
            &descriptor,
        );
        screen.renderer.recorder.submit();
        output
            .textures_delta
            .free
            .drain()
            .for_each(|id| self.painter.free_texture(&id));
        let wanted = output
            .viewport_output
            .get(&ViewportId::ROOT)
            .map_or(Duration::MAX, |viewport| viewport.repaint_delay);
        if waiting { Duration::ZERO } else { wanted }
    }
}
