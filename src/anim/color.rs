//! The sRGB curve and hexadecimal colours.

use glam::DVec4;

pub fn to_linear(encoded: f64) -> f64 {
    if encoded <= 0.04045 {
        encoded / 12.92
    } else {
        ((encoded + 0.055) / 1.055).powf(2.4)
    }
}

pub fn to_srgb(linear: f64) -> f64 {
    if linear <= 0.003_130_8 {
        linear * 12.92
    } else {
        1.055 * linear.powf(1.0 / 2.4) - 0.055
    }
}

/// A linear colour with its red, green and blue sRGB-encoded.
pub fn encode(color: DVec4) -> DVec4 {
    color.truncate().map(to_srgb).extend(color.w)
}

/// The linear colour of `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`.
pub fn parse_hex(text: &str) -> Option<DVec4> {
    let characters = text.trim().strip_prefix('#')?.chars();
    let digits: Vec<u32> = characters
        .map(|digit| digit.to_digit(16))
        .collect::<Option<_>>()?;
    let digits_per_channel = match digits.len() {
        3 | 4 => 1,
        6 | 8 => 2,
        _ => return None,
    };
    let mut color = DVec4::ONE;
    for (channel, own) in digits.chunks(digits_per_channel).enumerate() {
        color[channel] = f64::from(own[0] * 16 + own[digits_per_channel - 1]) / 255.0;
    }
    Some(color.truncate().map(to_linear).extend(color.w))
}

/// A linear colour as sRGB bytes.
pub fn to_bytes(color: DVec4) -> [u8; 4] {
    let scaled = (encode(color) * 255.0).round();
    scaled.to_array().map(|channel| channel as u8)
}

pub fn to_hex(color: DVec4) -> String {
    match to_bytes(color) {
        [r, g, b, 255] => format!("#{r:02x}{g:02x}{b:02x}"),
        [r, g, b, a] => format!("#{r:02x}{g:02x}{b:02x}{a:02x}"),
    }
}
