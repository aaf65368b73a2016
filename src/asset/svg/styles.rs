//! What design tools write into an SVG that resvg would draw wrongly, and say nothing of.

use std::borrow::Cow;

use regex_lite::Captures;
use resvg::usvg::roxmltree::{Document, Node};

use crate::pattern::pattern;

/// Rewrites the colours that resvg would take for black. Every line keeps its number.
pub fn with_plain_colors(text: &str) -> Cow<'_, str> {
    let mut text = Cow::from(text);
    if text.contains("currentcolor") {
        // In a tag, or a style sheet's rule. Elsewhere it is text that shows.
        let styling = pattern(r"<[^<>]*>|\{[^<>{}]*\}");
        let respelled = |found: &Captures<'_>| found[0].replace("currentcolor", "currentColor");
        text = styling.replace_all(&text, respelled).into_owned().into();
    }
    if text.contains("display-p3") {
        // It follows the same colour in sRGB.
        let wide = pattern(r";[ \t]*[\w-]+:[ \t]*color\(display-p3[^)\n]*\)");
        text = wide.replace_all(&text, "").into_owned().into();
    }
    if text.contains("light-dark(") {
        let color = r"(?:[^(),\n]|\([^()\n]*\))*";
        let pair = pattern(&format!(r"light-dark\(({color}),{color}\)"));
        text = pair.replace_all(&text, "$1").into_owned().into();
    }
    if text.contains("%)") {
        let with_alpha = pattern(r"((?:rgb|hsl)a?\([^()/\n]*)/ *([\d.]+)%\)");
        let as_a_share = |found: &Captures<'_>| {
            let percent: f32 = found[2].parse().unwrap_or(100.0);
            format!("{}, {})", found[1].trim_end(), percent / 100.0)
        };
        text = with_alpha
            .replace_all(&text, as_a_share)
            .into_owned()
            .into();
    }
    text
}

pub fn left_out_of(document: &Document<'_>) -> Vec<&'static str> {
    let text = document.input_text();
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
    if left_out.is_empty() && document.descendants().any(has_unknown_paint) {
        left_out.push("unknown colours");
    }
    // In a switch, something else is drawn in its place.
    if text.contains("<foreignObject") && !text.contains("<switch") {
        left_out.push("HTML");
    }
    left_out
}

fn has_unknown_paint(element: Node<'_, '_>) -> bool {
    // In an animation, `fill` means something else.
    let is_an_animation = element.has_attribute("attributeName") || element.has_attribute("dur");
    let style = element.attribute("style").unwrap_or_default();
    let declared = style.split(';').filter_map(|it| it.split_once(':'));
    let attributes = element.attributes().map(|it| (it.name(), it.value()));
    let is_unknown = |(name, value): (&str, &str)| {
        let paint = value.split(['!', '*']).next().unwrap_or(value);
        let paint = paint.trim_end_matches('/').trim();
        ["fill", "stroke", "stop-color"].contains(&name.trim())
            && !paint.is_empty()
            && svgtypes::Paint::from_str(paint).is_err()
    };
    !is_an_animation && attributes.chain(declared).any(is_unknown)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_colours_name_is_respelled_only_where_it_is_a_colour() {
        let svg = |name: &str| {
            format!(
                "<style>a {{ fill: {name} }}</style><text fill='url(#g) {name}'>currentcolor</text>"
            )
        };
        let written = svg("currentcolor");
        assert_eq!(super::with_plain_colors(&written), svg("currentColor"));
    }
}
