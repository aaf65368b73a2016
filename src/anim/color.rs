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
    let digits: Vec<u32> = text
        .trim()
        .strip_prefix('#')?
        .chars()
        .map(|digit| digit.to_digit(16))
        .collect::<Option<_>>()?;
    let width = match digits.len() {
        3 | 4 => 1,
        6 | 8 => 2,
        _ => return None,
    };
    let mut color = DVec4::ONE;
    for (channel, pair) in digits.chunks(width).enumerate() {
        color[channel] = f64::from(pair[0] * 16 + pair[width - 1]) / 255.0;
    }
    Some(color.truncate().map(to_linear).extend(color.w))
}

pub fn to_hex(color: DVec4) -> String {
    let bytes = encode(color)
        .to_array()
        .map(|channel| format!("{:02x}", (channel * 255.0).round() as u8));
    format!(
        "#{}",
        bytes[..if bytes[3] == "ff" { 3 } else { 4 }].concat()
    )
}
