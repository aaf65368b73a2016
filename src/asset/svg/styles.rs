//! What design tools write into an SVG that resvg would draw wrongly, and say nothing of.

use regex_lite::{Captures, Regex};

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("valid pattern")
}

/// Rewrites the colours that resvg would take for black. Every line keeps its number.
pub fn with_plain_colors(text: &str) -> String {
    let mut text = text.replace("currentcolor", "currentColor");
    if text.contains("display-p3") {
        // It follows the same colour in sRGB.
        let wide = pattern(r";[ \t]*[\w-]+:[ \t]*color\(display-p3[^)\n]*\)");
        text = wide.replace_all(&text, "").into();
    }
    if text.contains("light-dark(") {
        let color = r"(?:[^(),\n]|\([^()\n]*\))*";
        let pair = pattern(&format!(r"light-dark\(({color}),{color}\)"));
        text = pair.replace_all(&text, "$1").into();
    }
    if text.contains("%)") {
        let with_alpha = pattern(r"((?:rgb|hsl)a?\([^()/\n]*)/ *([\d.]+)%\)");
        let as_a_share = |found: &Captures<'_>| {
            let percent: f32 = found[2].parse().unwrap_or(100.0);
            format!("{}, {})", found[1].trim_end(), percent / 100.0)
        };
        text = with_alpha.replace_all(&text, as_a_share).into();
    }
    text
}

pub fn left_out_of(text: &str) -> Vec<&'static str> {
    let signs: [(&[&str], &str); 3] = [
        (&["var(--"], "CSS variables"),
        (
            &["color(", "lab(", "lch(", "color-mix("],
            "colours that are not sRGB",
        ),
        (&["<animate", "@keyframes"], "animation"),
    ];
    let found = signs
        .into_iter()
        .filter(|(signs, _)| signs.iter().any(|it| text.contains(it)));
    let mut left_out: Vec<&str> = found.map(|(_, what)| what).collect();
    if left_out.is_empty() && has_unknown_paint(text) {
        left_out.push("unknown colours");
    }
    // In a switch, something else is drawn in its place.
    if text.contains("<foreignObject") && !text.contains("<switch") {
        left_out.push("HTML");
    }
    left_out
}

fn has_unknown_paint(text: &str) -> bool {
    let paint = pattern(r#"[\s;{"'](?:fill|stroke|stop-color)(?::|=["'])([^;"'}!&]+)[;"'}!]"#);
    paint.captures_iter(text).any(|found| {
        let written = found[1].trim();
        !written.starts_with("url(") && svgtypes::Paint::from_str(written).is_err()
    })
}
