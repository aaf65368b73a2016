//! Runs egui and paints it over the picture. A frame that shows no interface does neither.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::accesskit::TreeUpdate;
use egui::{Context, Event, FullOutput, ViewportId};
use egui_system_font_provider::SystemFontProvider;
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
    /// Of the passes since it was last painted.
    output: Option<FullOutput>,
    /// From `SEGUE_WIDGETS`: a file to list the widgets in, so that a script can find them by name.
    widget_list: Option<PathBuf>,
}

impl Interface {
    pub fn new(window: &Window, screen: &Screen) -> Self {
        let context = Context::default();
        context.set_theme(egui::Theme::Dark);
        context.global_style_mut(theme::apply);
        // However long a frame takes, a press that does not move is a click.
        context.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
        // For names and messages in scripts that the built-in fonts lack.
        context.add_font_provider(Arc::new(SystemFontProvider::new()));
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
            output: None,
            context,
            widget_list,
        }
    }

    /// What a window's event is to egui.
    pub fn translate(&mut self, window: &Window, event: &WindowEvent) -> Vec<Event> {
        // The session decides by itself what an event is for, and when to draw.
        let _ = self.state.on_window_event(window, event);
        std::mem::take(&mut self.state.egui_input_mut().events)
    }

    /// One pass, which needs no device. Only the last before `paint` is seen.
    pub fn run(&mut self, window: &Window, events: Vec<Event>, content: impl FnMut(&mut egui::Ui)) {
        let mut input = self.state.take_egui_input(window);
        input.events = events;
        let newer = self.context.run_ui(input, content);
        match &mut self.output {
            Some(output) => output.append(newer),
            None => self.output = Some(newer),
        }
    }

    pub fn has_run(&self) -> bool {
        self.output.is_some()
    }

    /// Paints what has been run, if anything has. Returns how soon egui wants another frame.
    pub fn paint(
        &mut self,
        window: &Window,
        recorder: &mut Recorder,
        view: &wgpu::TextureView,
    ) -> Duration {
        let Some(mut output) = self.output.take() else {
            return Duration::MAX;
        };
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
        self.record(recorder, view, output);
        wanted
    }

    fn record(
        &mut self,
        recorder: &mut Recorder,
        view: &wgpu::TextureView,
        mut output: FullOutput,
    ) {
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

impl Drop for Interface {
    fn drop(&mut self) {
        if let Some(output) = self.output.take() {
            output.drop_without_applying_deltas();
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

#[cfg(test)]
mod tests {
    use egui::FontId;

    use super::*;
    use crate::module::{Kind, Library};
    use crate::native;

    fn texts_of_modules() -> String {
        let files = &mut native::files();
        let library = Library::of(files, Path::new("show.toml"));
        let mut text = String::new();
        for module in Kind::ALL
            .into_iter()
            .flat_map(|kind| library.modules(files, kind))
        {
            let module = module.unwrap();
            text += &module.summary();
            text.extend(module.params.iter().map(|param| param.doc.as_str()));
        }
        text
    }

    fn texts_under(folder: &Path) -> String {
        let paths = folder
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path());
        let text_of = |path: PathBuf| match path.is_dir() {
            true => texts_under(&path),
            false => std::fs::read_to_string(path).unwrap(),
        };
        paths.map(text_of).collect()
    }

    #[test]
    fn the_built_in_fonts_have_every_sign_that_the_interface_shows() {
        let folders = ["src/app", "src/show/vocabulary"];
        let mut text = folders
            .map(|folder| texts_under(Path::new(folder)))
            .concat();
        text += &native::thread::isolated("reading", texts_of_modules).unwrap();
        let context = Context::default();
        let output = context.run_ui(Default::default(), |ui| {
            let font = FontId::proportional(12.0);
            let mut missing = text.replace(|sign: char| sign.is_ascii(), "");
            missing.retain(|sign| !ui.fonts_mut(|fonts| fonts.has_glyph(&font, sign)));
            assert_eq!(missing, "");
        });
        output.drop_without_applying_deltas();
    }
}
