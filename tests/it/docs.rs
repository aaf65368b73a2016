//! The manual's examples load, and its generated pages are current.

use regex_lite::Regex;

use crate::studio::*;

/// A block that opens with a comment holding a file's name is saved under that name, for the blocks
/// after it.
#[test]
fn every_example_loads() {
    let blocks = Regex::new(r"(?s)```(toml|wgsl)\n(.*?)```").unwrap();
    let named = Regex::new(r"^(?:#|//) ([\w/]+\.(?:toml|wgsl))\n").unwrap();
    let sounds = Regex::new(r#""(\w+\.(?:wav|ogg))""#).unwrap();
    let mut count = 0;
    for page in files("docs", "md")
        .into_iter()
        .chain([root().join("README.md")])
    {
        let studio = Studio::new();
        let text = read(&page);
        for asset in root()
            .join("assets")
            .read_dir()
            .unwrap()
            .map(Result::unwrap)
        {
            studio.write(
                &format!("assets/{}", asset.file_name().display()),
                std::fs::read(asset.path()).unwrap(),
            );
        }
        studio.succeed(&["new", "docs"]);
        for name in sounds.captures_iter(&text) {
            studio.write_sound(&format!("docs/{}", &name[1]), "sin(999*t)", 0.1);
        }
        for block in blocks.captures_iter(&text) {
            let name = named
                .captures(&block[2])
                .map_or(format!("example.{}", &block[1]), |found| {
                    found[1].to_owned()
                });
            studio.write(&format!("docs/{name}"), &block[2]);
            let user = match name.split('/').collect::<Vec<_>>()[..] {
                _ if &block[1] == "toml" => format!("# Itself.\n{}", &block[2]),
                ["shaders", "material", _] => {
                    format!("object = [{{ mesh = {{ shape = 'box' }}, material = '{name}' }}]")
                }
                ["shaders", "lighting", _] => {
                    format!("lighting = '{name}'\nobject = [{{ mesh = {{ shape = 'box' }} }}]")
                }
                ["shaders", "particle", _] => format!("particles = [{{ modules = '{name}' }}]"),
                ["shaders", "field", _] => {
                    format!("field = [{{ name = 'a', modules = '{name}' }}]")
                }
                ["shaders", "post", _] => format!("post = '{name}'"),
                ["shaders", "transition", _] => {
                    format!("cue = [{{ scene = '../red.toml', transition = '{name}' }}]")
                }
                _ => panic!(
                    "a WGSL block in {} does not open with `// shaders/KIND/NAME.wgsl`",
                    page.display()
                ),
            };
            studio.succeed(&["check", studio.write("docs/user.toml", user)]);
            count += 1;
        }
    }
    assert!(count > 10);
}

#[test]
fn the_generated_references_are_current() {
    for (page, command) in [
        ("docs/module-reference.md", "modules"),
        ("docs/key-reference.md", "schema"),
    ] {
        let made =
            String::from_utf8(Studio::new().succeed(&[command, "--markdown"]).stdout).unwrap();
        assert!(
            read(page) == made,
            "run `segue {command} --markdown > {page}`"
        );
    }
}

#[test]
fn every_link_leads_to_a_file() {
    let links = Regex::new(r#"(?:\]\(|src=")([^)#":]+)[)#"]"#).unwrap();
    let mut count = 0;
    for page in files("docs", "md")
        .into_iter()
        .chain([root().join("README.md")])
    {
        let text = read(&page);
        let outside_examples: String = text.split("```").step_by(2).collect();
        for link in links.captures_iter(&outside_examples) {
            let target = &link[1];
            assert!(
                page.with_file_name(target).exists(),
                "{} links to {target}",
                page.display()
            );
            count += 1;
        }
    }
    assert!(count > 10);
}
