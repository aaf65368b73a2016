use std::sync::Arc;

use proptest::prelude::*;
use toml::Value;

use super::toml_edit::{NewKey, set, set_key};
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
                    .entry(key.as_ref())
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

const VALUES: &str = r##"[0-9]\.5|true|"#[a-f]{3}"|\[1, [2-9]\]"##;

fn edits() -> impl Strategy<Value = Vec<(&'static str, String)>> {
    prop::collection::vec((prop::sample::select(&ADDRESSES[..]), VALUES), 1..8)
}

/// Sets a value, and checks that nothing else has changed.
fn write_back(source: &Arc<Source>, address: &str, value: &str) -> Arc<Source> {
    let edited = set(source, &steps(address), value).unwrap();
    let mut expected = parse(&source.text);
    let parsed_value = parse(&format!("x = {value}"))["x"].clone();
    assign(&mut expected, &steps(address), parsed_value);
    assert_eq!(parse(&edited.text), expected);

    // Only this value is written over several lines, with a comment inside.
    let is_spread = address == "camera.position";
    for comment in comments(&source.text) {
        let is_within_value = is_spread && comment == "# within";
        assert!(is_within_value || comments(&edited.text).contains(&comment));
    }
    let is_changed = |line: &&str| !edited.text.lines().any(|kept| kept == *line);
    let changed_lines = source.text.lines().filter(is_changed).count();
    assert!(changed_lines <= if is_spread { 3 } else { 1 });
    edited
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_write_back_disturbs_nothing_else(crlf: bool, edits in edits()) {
        let line_end = if crlf { "\r\n" } else { "\n" };
        let mut source = Source::new("scene.toml", AWKWARD.replace('\n', line_end));
        for (address, value) in edits {
            source = write_back(&source, address, &value);
            let other_line_ends = source.text.replace(line_end, "").contains(['\r', '\n']);
            prop_assert!(!other_line_ends);
        }
    }
}
#[test]
fn a_key_is_replaced_inserted_or_begun() {
    let with = |text: &str, time: f64| {
        let key = NewKey {
            time,
            value: "7",
            seconds_in: &|text| (text == "1 bar").then_some(2.0),
        };
        set_key(&Source::new("", text), &steps("a"), key, "3")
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
fn the_items_of_a_list_that_keep_their_value_keep_their_spelling() {
    let source = Source::new("", "a = [0, 2.50,  # y\n  5e-1]");
    let edited = set(&source, &steps("a"), "[1.5, 2.5, 0.5]").unwrap();
    assert_eq!(edited.text, "a = [1.5, 2.50,  # y\n  5e-1]");
}

#[test]
fn memory_has_files_and_folders() {
    let mut store = Memory::default();
    store.insert("show/scenes/sea.toml", b"a = 1".as_slice());
    store.insert("show/scenes/sky.toml", b"".as_slice());
    store.insert("show.toml", b"".as_slice());
    let mut files = Files::new(store);

    assert_eq!(files.list(Path::new("show")), [Path::new("show/scenes")]);
    assert!(files.is_folder(Path::new("show/scenes")));
    assert_eq!(
        files.text(Path::new("show/scenes/sea.toml")).unwrap().text,
        "a = 1"
    );
    let missing = files.text(Path::new("show/scenes/see.toml")).unwrap_err();
    assert_eq!(missing.hint.unwrap(), "did you mean `sea.toml`?");
}

#[test]
fn a_shows_memory_is_summed_over_kept_and_new_results_and_what_is_shared_counts_once() {
    let mut files = Files::new(Memory::default());
    let take = |files: &mut Files, name: &str| {
        files.memo(name, |files| files.reserve(limits::SHOW_BYTES / 2))
    };
    for _load in 0..2 {
        files.begin(&[]);
        for name in ["first", "first", "second"] {
            take(&mut files, name).unwrap();
        }
        assert!(
            take(&mut files, "third")
                .unwrap_err()
                .message
                .contains("limit of 8 GiB")
        );
    }
}
