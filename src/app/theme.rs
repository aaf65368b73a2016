//! The colours and spacing of everything that is drawn over the show.

use egui::style::{HandleShape, ScrollAnimation, ScrollStyle, Widgets};
use egui::{Color32, CornerRadius, Stroke, Style, vec2};

pub const ACCENT: Color32 = Color32::from_rgb(0xf6, 0xb9, 0x8a);
pub const TEAL: Color32 = Color32::from_rgb(0x3f, 0x8f, 0x9b);
pub const TEXT: Color32 = Color32::from_rgb(0xdd, 0xdf, 0xea);
pub const FAINT: Color32 = Color32::from_rgb(0x8d, 0x93, 0xad);
pub const PANEL: Color32 = Color32::from_rgb(0x16, 0x18, 0x27);
pub const WELL: Color32 = Color32::from_rgb(0x0e, 0x10, 0x1b);
pub const ALARM: Color32 = Color32::from_rgb(0xff, 0x9a, 0x8c);

pub fn apply(style: &mut Style) {
    let visuals = &mut style.visuals;
    visuals.panel_fill = PANEL;
    visuals.window_fill = Color32::from_rgb(0x1c, 0x1f, 0x31);
    visuals.extreme_bg_color = WELL;
    visuals.selection.bg_fill = TEAL;
    visuals.selection.stroke = Stroke::new(1.0, Color32::WHITE);
    visuals.slider_trailing_fill = true;
    visuals.indent_has_left_vline = false;
    visuals.handle_shape = HandleShape::Rect { aspect_ratio: 0.45 };
    color_widgets(&mut visuals.widgets);

    style.spacing.item_spacing = vec2(6.0, 5.0);
    style.spacing.button_padding = vec2(7.0, 2.0);
    style.spacing.indent = 14.0;
    style.spacing.scroll = ScrollStyle::thin();
    style.spacing.scroll.bar_width = 6.0;
    style.spacing.scroll.floating_allocated_width = 8.0;
    style.spacing.interact_size.y = 20.0;
    style.animation_time = 0.0;
    style.scroll_animation = ScrollAnimation::none();
    style.interaction.selectable_labels = false;
}

fn color_widgets(widgets: &mut Widgets) {
    let states = [
        (&mut widgets.noninteractive, 0),
        (&mut widgets.inactive, 8),
        (&mut widgets.open, 16),
        (&mut widgets.hovered, 26),
        (&mut widgets.active, 40),
    ];
    for (widget, lighter) in states {
        let fill = Color32::from_rgb(0x22 + lighter, 0x26 + lighter, 0x3b + lighter);
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.fg_stroke.color = TEXT;
        widget.corner_radius = CornerRadius::same(4);
    }
    widgets.noninteractive.bg_stroke.color = Color32::from_rgb(0x2c, 0x30, 0x48);
}
