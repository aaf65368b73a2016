use std::sync::Arc;

use proptest::prelude::*;
use toml::Value;

use super::toml_edit::{set, set_key};
use super::toml_tree::Step;
use super::*;
use crate::mutation::seeded;

/// Every way in which a value can be written, with comments and odd spacing between.
const AWKWARD: &str = r##"#:schema ./segue.schema.json
# é opens
background   =   "#202030"   # after
lighting = "toon"
camera.position = [ 0,1,
  # within
  2 ]

[pointer] # header
'position' = { keys = [[0, [0.3, 0.5]], [2, [0.7, 0.6], "hold"]] }

[[object]]
material = [
  "unlit",  # first
  { use = "color", color = '#fff' },
  {},
]

[[object]]
[object.mesh]
shape = "box"
"##;

fn steps(address: &str) -> Vec<Step> {
    address
        .split('.')
        .map(|part| {
            part.parse()
                .map_or_else(|_| Step::Key(part.into()), Step::Index)
        })
        .collect()
}

/// The same change, made to the parsed value.
fn assign(holder: &mut Value, address: &[Step], value: Value) {
    match address {
        [] => *holder = value,
        [Step::Index(index), rest @ ..] => assign(&mut holder[*index], rest, value),
        [Step::Key(key), rest @ ..] => {
            if holder.is_str() {
                *holder = Value::Table([("use".to_owned(), holder.clone())].into_iter().collect());
            }
            assign(
                holder
                    .as_table_mut()
                    .unwrap()
                    .entry(key)
                    .or_insert(Value::Table(Default::default())),
                rest,
                value,
            );
        }
    }
}

fn parse(text: &str) -> Value {
    Value::Table(text.parse().unwrap())
}

fn comments(text: &str) -> Vec<&str> {
    text.lines()
        .filter_map(|line| Some(&line[line.find("# ").or(line.find("#:"))?..]))
        .collect()
}

const ADDRESSES: [&str; 13] = [
    "background",
    "lighting.bands",
    "tone_map.exposure",
    "camera.position",
    "camera.fov",
    "pointer.position",
    "pointer.down",
    "object.0.scale",
    "object.0.material.0.opacity",
    "object.0.material.1.color",
    "object.0.material.2.opacity",
    "object.1.position",
    "object.1.mesh.size",
];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_write_back_disturbs_nothing_else(crlf: bool, edits in prop::collection::vec((prop::sample::select(&ADDRESSES[..]), "[0-9]\\.5|true|\"#[a-f]{3}\"|\\[1, [2-9]\\]"), 1..8)) {
        let mut source: Arc<Source> = Source::new("scene.toml", if crlf { AWKWARD.replace('\n', "\r\n") } else { AWKWARD.into() });
        for (address, value) in edits {
            let (edited, mut expected) = (set(&source, &steps(address), &value).unwrap(), parse(&source.text));
            assign(&mut expected, &steps(address), parse(&format!("x = {value}"))["x"].clone());
            prop_assert_eq!(parse(&edited.text), expected);
            let lost: Vec<&str> = comments(&source.text).into_iter().filter(|comment| !comments(&edited.text).contains(comment)).collect();
            prop_assert!(lost.is_empty() || address == "camera.position" && lost == ["# within"]);
            let changed = source.text.lines().filter(|line| !edited.text.lines().any(|kept| kept == *line)).count();
            let most = if address == "camera.position" { 3 } else { 1 };
            prop_assert!(changed <= most);
            prop_assert_eq!(edited.text.matches("\r\n").count(), if crlf { edited.text.matches('\n').count() } else { 0 });
            source = edited;
        }
    }
}

#[test]
fn a_key_is_replaced_inserted_or_begun() {
    let with = |text: &str, time: f64| {
        set_key(&Source::new("", text), &steps("a"), time, "7", "3")
            .unwrap()
            .text
            .clone()
    };
    let keyed = "a = { keys = [[0, 'x'], [2, 1, 'hold']], loop = true }";
    assert_eq!(with(keyed, 2.0), keyed.replace("1,", "7,"));
    assert_eq!(with(keyed, 1.5), keyed.replace("[2", "[1.5, 7], [2"));
    assert_eq!(with(keyed, 4.0), keyed.replace("]]", "], [4, 7]]"));
    assert_eq!(
        with("a = 'x' # y", 1.0),
        "a = { keys = [[0, 'x'], [1, 7]] } # y"
    );
    assert_eq!(with("", 1.0), "a = { keys = [[0, 3], [1, 7]] }\n");
}

#[test]
fn only_other_bytes_count_as_a_change() {
    let folder = tempfile::tempdir().unwrap();
    let ([present, absent], mut files) = (
        ["a.toml", "b.toml"].map(|name| folder.path().join(name)),
        Files::default(),
    );
    std::fs::write(&present, "a = 1").unwrap();
    assert!(files.text(&present).is_ok() && files.text(&absent).is_err());
    std::fs::write(&present, "a = 1").unwrap();
    assert!(!files.changed());
    std::fs::write(&absent, "").unwrap();
    assert!(files.changed());
}
