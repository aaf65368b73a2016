use std::sync::Arc;

use proptest::prelude::*;

use super::cues::{self, Cut};
use crate::diagnostic::Source;
use crate::files::Files;
use crate::mutation::seeded;
use crate::player::rig;
use crate::show::Show;

const HEADED: &str = r#"# The show.
title = "Three"

# Opens.
[[cue]]
scene = "a.toml"
start = 1
hold = 4 # long

# Closer.
[[cue]]
scene = "a.toml"
continue = true
transition = { use = "mix", duration = 2 }

[[cue.overlay]]
use = "vignette"
amount = { keys = [[1, 0], [3, 1]] }

[[cue]]
scene = "b.toml"
link = [{ key = "x", to = "aside" }, { key = "y", to = "a" }]
next = "a"

[[cue]]
name = "aside"
scene = "c.toml"
next = "b"

[[link]]
key = "h"
to = "b"
"#;

const INLINE: &str = r#"# The show.
cue = [
  { scene = "a.toml", hold = 2 }, # opens
  { scene = "a.toml", continue = true },
  { scene = "b.toml", transition = "mix" },
]
link = [{ idle = 9, to = "a" }]
"#;

fn load(files: &mut Files, text: &str) -> Arc<Show> {
    let scenes = ["a.toml", "b.toml", "c.toml"].map(|name| (name, "# Nothing."));
    let texts = [&[("show.toml", text)], &scenes[..]].concat();
    rig::load(files, &texts, &[]).unwrap_or_else(|errors| panic!("{errors}\n{text}"))
}

fn split(source: &Arc<Source>, cue: usize) -> Arc<Source> {
    let cut = Cut {
        holds: ["1.5".into(), "3.5".into()],
        retime: &|time| Some((time.number().ok()? - 1.5).to_string()),
    };
    cues::split(source, cue, cut).unwrap()
}

/// The scene that the show's own link leads to.
fn linked_scene(show: &Show) -> Option<&std::path::Path> {
    let script = &show.timeline.script;
    let link = script.links[script.shared_links.clone()].first()?;
    Some(&show.cues[link.to?].scene_path)
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_rearranged_show_loads_and_its_links_keep_their_scenes(
        text in prop::sample::select(&[HEADED, INLINE][..]),
        changes in prop::collection::vec((0..4, 0..9_usize, 0..9_usize), 1..6),
    ) {
        let mut files = rig::stock();
        let mut show = load(&mut files, text);
        for (change, cue, other) in changes {
            let count = show.cues.len();
            let cue = cue % count;
            let source = &show.cue_file;
            let (edited, new_count) = match change {
                0 => (split(source, cue), count + 1),
                1 => (cues::duplicate(source, &show, cue).unwrap(), count + 1),
                2 if count > 1 => (cues::remove(source, &show, cue).unwrap(), count - 1),
                _ => (cues::reorder(source, &show, cue..cue + 1, other).unwrap(), count),
            };
            let next = load(&mut files, &edited.text);
            prop_assert_eq!(next.cues.len(), new_count);
            prop_assert!(edited.text.starts_with("# The show.\n"));
            let has_lost_the_link = new_count < count && linked_scene(&next).is_none();
            prop_assert!(has_lost_the_link || linked_scene(&next) == linked_scene(&show));
            show = next;
        }
    }
}

#[test]
fn a_split_cue_leads_on_from_its_second_shot_and_its_overlays_keep_their_times() {
    let edited = split(&Source::new("show.toml", HEADED), 1);
    let shots = r#"# Closer.
[[cue]]
scene = "a.toml"
continue = true
hold = 1.5

[[cue.overlay]]
use = "vignette"
amount = { keys = [[1, 0], [3, 1]] }

[[cue]]
scene = "a.toml"
continue = true
hold = 3.5
transition = { use = "mix", duration = 2 }

[[cue.overlay]]
use = "vignette"
amount = { keys = [[-0.5, 0], [1.5, 1]] }

[[cue]]
scene = "b.toml""#;
    assert!(edited.text.contains(shots), "{}", edited.text);
}

#[test]
fn shots_that_change_places_stay_one_set() {
    let mut files = rig::stock();
    let show = load(&mut files, INLINE);
    let edited = cues::reorder(&show.cue_file, &show, 1..2, 0).unwrap();
    let shots =
        "{ scene = \"a.toml\" },\n  { scene = \"a.toml\", continue = true, hold = 2 }, # opens";
    assert!(edited.text.contains(shots), "{}", edited.text);
}

#[test]
fn removing_the_second_shot_of_a_split_gives_its_way_out_back() {
    let mut files = rig::stock();
    for cue in 0..4 {
        let before = load(&mut files, HEADED);
        let show = load(&mut files, &split(&before.cue_file, cue).text);
        let edited = cues::remove(&show.cue_file, &show, cue + 1).unwrap();
        let after = load(&mut files, &edited.text);
        assert_eq!(after.transition_name(cue), before.transition_name(cue));
        assert_eq!(after.timeline.next(cue), before.timeline.next(cue));
    }
}
