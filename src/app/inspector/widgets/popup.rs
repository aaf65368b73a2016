//! What a button opens.

use egui::{Popup, PopupCloseBehavior, Response, Ui};

/// It stays open while it is used, until `content` closes it or a click falls elsewhere.
pub fn popup<T>(button: &Response, content: impl FnOnce(&mut Ui) -> Option<T>) -> Option<T> {
    let popup = Popup::from_toggle_button_response(button);
    let popup = popup.close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    popup.gap(4.0).show(content)?.inner
}
