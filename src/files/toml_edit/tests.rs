use std::sync::Arc;

use proptest::prelude::*;
use toml::Value;

use super::*;
use crate::diagnostic::Source;
use crate::files::toml_tree::Step;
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

fn bars(text: &str) -> Option<f64> {
    let count: f64 = text.strip_suffix(" bars")?.parse().ok()?;
    Some(2.0 * count)
}

#[test]
fn a_key_is_replaced_inserted_or_begun() {
    let with = |text: &str, time: f64| {
        let key = NewKey {
            time: &time.to_string(),
            value: "7",
        };
        set_key(&Source::new("", text), &steps("a"), key, &bars)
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
    assert_eq!(with("a = 3", 0.0), "a = { keys = [[0, 7]] }");
}

#[test]
fn the_items_of_a_list_that_keep_their_value_keep_their_spelling() {
    let source = Source::new("", "a = [0, 2.50,  # y\n  5e-1]");
    let edited = set(&source, &steps("a"), "[1.5, 2.5, 0.5]").unwrap();
    assert_eq!(edited.text, "a = [1.5, 2.50,  # y\n  5e-1]");
}

/// Every way in which a list can be written. Each item's own comments have its name.
const LISTS: &str = r##"#:schema ./segue.schema.json
# The file.
row = ["r1", "r2", { use = "r3", a.b = 1, c = "}" }]   # the row
column = [ # opens
  # c1 above
  "c1",  # c1 behind
  { use = "c2", keys = [
    [0, 1], # c2 within
  ] },
  # c3 above
  "c3" # c3 behind
]
mixed = ["m1", "m2",
  "m3", "m4",
]
empty = []
alone = "a1" # stays
dotted.use = "d1"

[table]
use = "t1"

# All cues.
[[cue]] # q1 header
use = "q1"

[[cue.overlay]]
use = "o1"

[[cue]]
use = "q2" # q2 behind
[cue.set]
x = 1

[last]
inner = ["i1"]"##;

const LIST_ADDRESSES: [&str; 11] = [
    "row",
    "column",
    "mixed",
    "empty",
    "alone",
    "dotted",
    "table",
    "cue",
    "absent",
    "last.inner",
    "last.absent",
];

#[derive(Clone, Debug)]
enum Change {
    Insert { as_table: bool },
    Duplicate,
    Remove { also: usize },
    Move { to: usize },
    RemoveWhole,
}

fn changes() -> impl Strategy<Value = Vec<(&'static str, usize, Change)>> {
    let change = prop_oneof![
        3 => any::<bool>().prop_map(|as_table| Change::Insert { as_table }),
        2 => Just(Change::Duplicate),
        3 => (0..8_usize).prop_map(|also| Change::Remove { also }),
        3 => (0..8_usize).prop_map(|to| Change::Move { to }),
        1 => Just(Change::RemoveWhole),
    ];
    let address = prop::sample::select(&LIST_ADDRESSES[..]);
    prop::collection::vec((address, 0..8_usize, change), 1..7)
}

/// The parsed text less one value, and that value as a list.
fn split_off(text: &str, address: &str) -> (Value, Vec<Value>) {
    let mut rest = parse(text);
    let (holder, key) = match address.split_once('.') {
        Some((outer, key)) => (&mut rest[outer], key),
        None => (&mut rest, address),
    };
    let items = match holder.as_table_mut().unwrap().remove(key) {
        Some(Value::Array(items)) => items,
        other => Vec::from_iter(other),
    };
    (rest, items)
}

/// Makes a change both to the text and to its parsed items, and checks that they agree.
fn rearrange(source: &Arc<Source>, name: &str, index: usize, change: Change) -> Arc<Source> {
    let address = steps(name);
    let (rest, mut items) = split_off(&source.text, name);
    let root = crate::files::toml_tree::Node::parse(source).unwrap();
    let has_items = root.at(&address).and_then(|it| it.as_list()?.first());
    let count = items.len();
    let mut loses_comments = false;
    let edited = match change {
        Change::Insert { as_table } => {
            let new = "{ use = \"new\", x = [1, 2] }";
            items.insert(index.min(count), parse(&format!("x = {new}"))["x"].clone());
            let insert = if as_table { insert_table } else { insert };
            insert(source, &address, index, new)
        }
        Change::RemoveWhole => {
            items.clear();
            loses_comments = true;
            remove(source, &address)
        }
        _ if has_items.is_none() => return source.clone(),
        Change::Duplicate => {
            items.insert(index % count, items[index % count].clone());
            duplicate(source, &address, index % count)
        }
        Change::Remove { also } => {
            let removed = [index % count, also % count];
            let numbered = items.into_iter().enumerate();
            let kept = numbered.filter(|(index, _)| !removed.contains(index));
            items = kept.map(|(_, item)| item).collect();
            loses_comments = true;
            remove_items(source, &address, &removed)
        }
        Change::Move { to } => {
            let mut order = Vec::from_iter(0..count);
            order.swap(index % count, to % count);
            items.swap(index % count, to % count);
            move_items(source, &address, &order)
        }
    };
    let edited = edited.unwrap_or_else(|errors| panic!("{errors}\n{}", source.text));
    assert_eq!(
        split_off(&edited.text, name),
        (rest, items),
        "{}",
        edited.text
    );
    let kept = comments(&edited.text);
    for comment in comments(&source.text) {
        let is_of_the_file = comment.contains("schema") || comment.contains("The file");
        let may_go = loses_comments && !is_of_the_file;
        assert!(may_go || kept.contains(&comment), "{}", edited.text);
    }
    edited
}

const KEYED: [&str; 4] = [
    "a = { keys = [[0, 1], [\"1 bars\", 2, \"hold\"], [4, 3]], loop = true } # behind",
    "a = { keys = [\n  [0, 1], # first\n  # second\n  [2, 2],\n  [4, 3, [0, 0, 1, 1]]\n] }\n",
    "[a] # behind\nkeys = [[0, 1], [2, 2],\n  [4, 3]]\n",
    "a.smooth = true # behind\na.keys = [[0, 1], [2, 2], [4, 3]]\n",
];

/// The time, the value and the ease of each key.
fn keys_in(source: &Source) -> Vec<(f64, Value, Option<Value>)> {
    let parsed = parse(&source.text);
    let keys = parsed["a"]["keys"].as_array().unwrap().iter();
    let read = |key: &Value| {
        let time = match &key[0] {
            Value::String(text) => bars(text).unwrap(),
            number => number.clone().try_into().unwrap(),
        };
        (time, key[1].clone(), key.get(2).cloned())
    };
    keys.map(read).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_change_to_a_list_disturbs_nothing_else(crlf: bool, changes in changes()) {
        let line_end = if crlf { "\r\n" } else { "\n" };
        let mut source = Source::new("scene.toml", LISTS.replace('\n', line_end));
        for (address, index, change) in changes {
            source = rearrange(&source, address, index, change);
            let other_line_ends = source.text.replace(line_end, "").contains(['\r', '\n']);
            prop_assert!(!other_line_ends);
        }
    }

    #[test]
    fn what_is_added_and_removed_again_leaves_the_text_as_it_was(
        name in prop::sample::select(&["row", "mixed", "empty", "cue", "last.inner"][..]),
        index in 0..5_usize,
    ) {
        let source = Source::new("", format!("{LISTS}\n"));
        let index = index.min(split_off(LISTS, name).1.len());
        let added = insert(&source, &steps(name), index, "'new'").unwrap();
        let removed = remove_items(&added, &steps(name), &[index]).unwrap();
        prop_assert_eq!(&removed.text, &source.text);
    }

    #[test]
    fn a_removed_key_takes_nothing_else(address in prop::sample::select(&ADDRESSES[..])) {
        let source = write_back(&Source::new("", AWKWARD), address, "true");
        let removed = remove(&source, &steps(address)).unwrap();
        let restored = set(&removed, &steps(address), "true").unwrap();
        prop_assert_eq!(parse(&restored.text), parse(&source.text));
        prop_assert!(!removed.text.contains("true"));
    }

    #[test]
    fn keys_stay_in_order_and_keep_their_values_eases_and_comments(
        text in prop::sample::select(&KEYED[..]),
        changes in prop::collection::vec((0..4, 0..9_usize, -3..9), 1..8),
    ) {
        let address = steps("a");
        let mut source = Source::new("", text);
        let mut expected = keys_in(&source);
        for (step, (change, index, whole)) in changes.into_iter().enumerate() {
            let index = index % expected.len();
            // No two keys ever meet.
            let time = f64::from(whole) + (step + 1) as f64 / 16.0;
            let before = source.clone();
            let edited = match change {
                0 => {
                    expected.push((time, 9.into(), Some("hold".into())));
                    let key = [format!("[{time}, 9, 'hold']")];
                    let paste = |text: &_, address: &_, key: &[_; 1]| {
                        paste_keys(text, address, key, &bars)
                    };
                    edit_each(&source, &[(&address, &key)], paste)
                }
                1 => {
                    expected[index].0 = time;
                    move_keys(&source, &address, &[(index, time.to_string())], &bars)
                }
                2 if expected.len() > 1 => {
                    expected.remove(index);
                    remove_keys(&source, &address, &[index])
                }
                _ => {
                    let is_eased = whole > 2;
                    expected[index].2 = is_eased.then(|| "quad_in".into());
                    set_eases(&source, &address, &[index], is_eased.then_some("'quad_in'"))
                }
            };
            source = edited.unwrap();
            expected.sort_by(|a, b| a.0.total_cmp(&b.0));
            prop_assert_eq!(&keys_in(&source), &expected);
            for comment in comments(&before.text) {
                prop_assert!(change == 2 || comments(&source.text).contains(&comment));
            }
        }
    }
}

#[test]
fn an_items_comments_go_with_it_and_the_lists_own_stay() {
    let source = Source::new("", LISTS);
    let moved = move_items(&source, &steps("column"), &[2, 1, 0]).unwrap();
    assert!(
        moved
            .text
            .contains("[ # opens\n  # c3 above\n  \"c3\", # c3 behind\n")
    );
    assert!(
        moved
            .text
            .contains("  # c1 above\n  \"c1\"  # c1 behind\n]")
    );
    let removed = remove_items(&source, &steps("column"), &[0]).unwrap();
    assert!(!removed.text.contains("c1"));
    let removed = remove_items(&source, &steps("cue"), &[0]).unwrap();
    assert!(removed.text.contains("# All cues.\n"));
    assert!(!removed.text.contains("q1") && !removed.text.contains("o1"));
}

#[test]
fn a_table_that_has_another_within_it_is_not_moved() {
    let source = Source::new("", "[[cue]]\n[input]\n[cue.set]\n[[cue]]\n");
    let refusal = move_items(&source, &steps("cue"), &[1, 0]).unwrap_err();
    assert!(refusal.to_string().contains("change it in the file"));
}

#[test]
fn a_value_with_no_keys_left_is_plain() {
    for text in KEYED {
        let plain = remove_keys(&Source::new("", text), &steps("a"), &[0, 1, 2]).unwrap();
        assert_eq!(parse(&plain.text), parse("a = 1"));
    }
}

#[test]
fn a_new_table_is_written_as_its_neighbours_are() {
    let with_camera = |text: &str| {
        let source = Source::new("", text);
        let added = add_table(&source, ["cameras", "a b"], "{ fov = 1 }", "camera");
        added.unwrap().text.clone()
    };
    assert_eq!(
        with_camera("[camera]\nfov = 2 # wide\n\n[other]\n"),
        "[camera]\nfov = 2 # wide\n\n[cameras.\"a b\"]\nfov = 1\n\n[other]\n"
    );
    assert_eq!(
        with_camera("camera.fov = 2\n"),
        "camera.fov = 2\ncameras.\"a b\" = { fov = 1 }\n"
    );
    let with_signal = set_in_table(&Source::new("", "a = 1\n"), ["signals", "b"], "2");
    assert_eq!(with_signal.unwrap().text, "a = 1\n\n[signals]\nb = 2\n");
}

#[test]
fn pasted_keys_replace_those_at_their_times_but_not_one_another() {
    let source = Source::new("", "a = { keys = [\n  [0, 1],\n  [2, 2],\n  [4, 3],\n] }");
    let new = ["['1 bars', 7]", "[2, 8]", "[5, 9]"].map(String::from);
    let pasted = paste_keys(&source, &steps("a"), &new, &bars).unwrap();
    let keys = "[0, 1],\n  ['1 bars', 7],\n  [2, 8],\n  [4, 3],\n  [5, 9],";
    assert_eq!(pasted.text, format!("a = {{ keys = [\n  {keys}\n] }}"));
}
