//! Names what is only drawn, so that a script can find it.

use egui::{Rect, Role, Sense, Ui, WidgetInfo};

pub fn name_place(ui: &Ui, rect: Rect, name: &str) {
    let id = ui.scope_id().with((name, rect.top() as i32));
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
}
