//! The manual's links lead somewhere, and its generated pages are current.

use std::path::PathBuf;

use regex_lite::Regex;

use crate::studio::*;

pub fn pages() -> Vec<PathBuf> {
    let mut pages = files("docs", "md");
    pages.extend(["README.md", "CONTRIBUTING.md"].map(|name| root().join(name)));
    pages
}

#[test]
fn the_generated_references_are_current() {
    for (page, command) in [
        ("docs/module-reference.md", ["modules", "--markdown"]),
        ("docs/function-reference.md", ["modules", "--functions"]),
        ("docs/key-reference.md", ["schema", "--markdown"]),
    ] {
        let made = String::from_utf8(Studio::new().succeed(&command).stdout).unwrap();
        let command = command.join(" ");
        assert!(read(page) == made, "run `segue {command} > {page}`");
    }
}

fn outside_examples(text: &str) -> String {
    text.split("\n```").step_by(2).collect()
}

/// As GitHub makes them of a page's headings.
fn anchors(text: &str) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase();
        let is_dropped = |it: char| !it.is_alphanumeric() && !" -_".contains(it);
        words.replace(is_dropped, "").replace(' ', "-")
    };
    let text = outside_examples(text);
    let headings = text.lines().filter(|line| line.starts_with('#'));
    headings.map(anchor).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let links = Regex::new(r#"(?:\]\(|src=")([^)#":]*)(?:#([^)"]+))?[)"]"#).unwrap();
    let mut count = 0;
    for page in pages() {
        for link in links.captures_iter(&outside_examples(&read(&page))) {
            let target = match &link[1] {
                "" => page.clone(),
                path => page.with_file_name(path),
            };
            let fault = format!("{} has {}", page.display(), &link[0]);
            assert!(target.exists(), "{fault}");
            if let Some(anchor) = link.get(2) {
                let known = anchors(&read(target));
                assert!(known.contains(&anchor.as_str().into()), "{fault}");
            }
            count += 1;
        }
    }
    assert!(count > 10);
}
