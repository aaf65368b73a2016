//! Runs egui and paints it over the picture. A frame that shows no interface does neither.

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::accesskit::TreeUpdate;
use egui::{Context, Event, FullOutput, RawInput, ViewportId};
use serde_json::{Value, json};
use winit::event::WindowEvent;
use winit::window::Window;

use super::screen::Screen;
use super::theme;
use crate::diagnostic::Result;
use crate::gpu::{Attachment, Recorder};
use crate::native::save::Pending;
use crate::native::terminal;

pub struct Interface {
    pub context: Context,
    state: egui_winit::State,
    painter: egui_wgpu::Renderer,
    /// From `SEGUE_WIDGETS`: a file to list the widgets in, so that a script can find them by name.
    widget_list: Option<PathBuf>,
}

impl Interface {
    pub fn new(window: &Window, screen: &Screen) -> Self {
        let context = Context::default();
        context.set_theme(egui::Theme::Dark);
        context.global_style_mut(theme::apply);
        let widget_list = std::env::var_os("SEGUE_WIDGETS").map(PathBuf::from);
        if widget_list.is_some() {
            context.enable_accesskit();
        }
        let device = screen.device();
        let scale = window.scale_factor() as f32;
        let most_side = device.limits.max_texture_dimension_2d as usize;
        Self {
            state: egui_winit::State::new(
                context.clone(),
                ViewportId::ROOT,
                window,
                Some(scale),
                None,
                Some(most_side),
            ),
            painter: egui_wgpu::Renderer::new(&device.raw, screen.format(), Default::default()),
            context,
            widget_list,
        }
    }

    /// Events are kept for the next frame only while `listening`.
    pub fn feed(&mut self, window: &Window, event: &WindowEvent, listening: bool) {
        // The session decides by itself what an event is for, and when to draw.
        let _ = self.state.on_window_event(window, event);
        if !listening {
            self.state.egui_input_mut().events.clear();
        }
    }

    /// Returns how soon egui wants another frame.
    pub fn draw(
        &mut self,
        window: &Window,
        recorder: &mut Recorder,
        view: &wgpu::TextureView,
        content: impl FnMut(&mut egui::Ui),
    ) -> Duration {
        let input = self.take_input(window);
        let mut output = self.context.run_ui(input, content);
        let mut platform = std::mem::take(&mut output.platform_output);
        if let Some(path) = &self.widget_list
            && let Some(tree) = platform.accesskit_update.take()
            && let Err(error) = list_widgets(&tree, path)
        {
            terminal::report(&error.warning());
        }
        self.state.handle_platform_output(window, platform);
        let viewport = output.viewport_output.get(&ViewportId::ROOT);
        let wanted = viewport.map_or(Duration::MAX, |viewport| viewport.repaint_delay);
        self.paint(recorder, view, output);
        if self.state.egui_input().events.is_empty() {
            wanted
        } else {
            Duration::ZERO
        }
    }

    /// A slider misses a press that ends within its frame, so what follows a press waits for the
    /// next one.
    fn take_input(&mut self, window: &Window) -> RawInput {
        let mut input = self.state.take_egui_input(window);
        let is_press = |event: &Event| matches!(event, Event::PointerButton { pressed: true, .. });
        if let Some(press) = input.events.iter().position(is_press) {
            self.state.egui_input_mut().events = input.events.split_off(press + 1);
        }
        input
    }

    fn paint(&mut self, recorder: &mut Recorder, view: &wgpu::TextureView, mut output: FullOutput) {
        let device = recorder.gpu.device.clone();
        for (id, changes) in output.textures_delta.set.drain() {
            for change in &changes {
                self.painter
                    .update_texture(&device.raw, &device.queue, id, change);
            }
        }
        let shapes = self
            .context
            .tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        let screen = egui_wgpu::ScreenDescriptor {
            size_in_pixels: [view.texture().width(), view.texture().height()],
            pixels_per_point: output.pixels_per_point,
        };
        let encoder = recorder.encoder();
        self.painter
            .update_buffers(&device.raw, &device.queue, encoder, &shapes, &screen);
        let pass = Attachment::of(view).begin(encoder, "interface", None);
        self.painter
            .render(&mut pass.forget_lifetime(), &shapes, &screen);
        recorder.submit();
        for id in output.textures_delta.free.drain() {
            self.painter.free_texture(&id);
        }
    }
}

/// Writes each named widget with its left, top, right and bottom, in logical pixels, and whether it
/// has the focus.
fn list_widgets(tree: &TreeUpdate, path: &Path) -> Result<()> {
    let mut widgets = Vec::new();
    for (id, node) in &tree.nodes {
        if let Some(name) = node.label().or(node.value())
            && let Some(bounds) = node.bounds()
        {
            let edges = [bounds.x0, bounds.y0, bounds.x1, bounds.y1];
            let has_focus = *id == tree.focus;
            widgets.push(json!({ "name": name, "edges": edges, "focus": has_focus }));
        }
    }
    Pending::with_bytes(path, Value::from(widgets).to_string().as_bytes())?.commit()
}
