use std::sync::Arc;

use glam::Vec2;

use super::*;
use crate::director::Move;
use crate::files::{Files, Memory};
use crate::native::thread;
use crate::show::tests::load_texts;
use crate::show::{Options, Show};

fn show(text: &str) -> Arc<Show> {
    let files = [("show.toml", text), ("a.toml", "# A"), ("b.toml", "# B")];
    Arc::new(load_texts(&files).unwrap())
}

/// Each cue is a scene and a name, which may be empty.
fn show_of(cues: &[(&str, &str)]) -> Arc<Show> {
    let cue = |(scene, name): &(&str, &str)| match *name {
        "" => format!("[[cue]]\nscene = '{scene}.toml'\n"),
        _ => format!("[[cue]]\nscene = '{scene}.toml'\nname = '{name}'\n"),
    };
    show(&cues.iter().map(cue).collect::<String>())
}

fn cue_of(player: &Player) -> usize {
    player.plan().from.cue
}

#[test]
fn a_reload_finds_the_cue_by_its_name_or_else_by_its_scene() {
    let second_becomes = |old: &[(&str, &str)], new: &[(&str, &str)]| {
        let mut player = Player::new(show_of(old), 6.0, false);
        player.swap(show_of(new));
        assert_eq!(player.plan().from.elapsed, 1.0);
        cue_of(&player)
    };
    let named = [("a", "one"), ("a", "two"), ("b", "three")];
    assert_eq!(
        second_becomes(&named, &[("a", "two"), ("a", "one"), ("b", "")]),
        0
    );
    assert_eq!(
        second_becomes(&named, &[("a", "one"), ("a", "new"), ("b", "")]),
        1
    );
    assert_eq!(
        second_becomes(&named, &[("a", "one"), ("a", ""), ("b", "two")]),
        2
    );
    assert_eq!(
        second_becomes(&named, &[("b", "x"), ("b", "y"), ("a", "z")]),
        2
    );
    assert_eq!(second_becomes(&named, &[("b", "only")]), 0);
    assert_eq!(
        second_becomes(&[("a", ""), ("a", "")], &[("a", ""), ("a", "new")]),
        1
    );
}

#[test]
fn a_show_that_waits_still_plays_each_scenes_shots() {
    let text = "advance = 'click'
        cue = [{ scene = 'a.toml' }, { scene = 'a.toml', continue = true }, { scene = 'b.toml' }]";
    let mut player = Player::new(show(text), 0.0, false);
    player.tick(100.0);
    assert_eq!(cue_of(&player), 1);
    player.go_to_scene(1);
    player.tick(100.0);
    assert_eq!(cue_of(&player), 2);
}

#[test]
fn idle_counts_neither_while_paused_nor_under_a_finger() {
    let text = "advance = 'click'
        link = [{ idle = 5, to = 'a' }]
        cue = [{ scene = 'a.toml' }, { scene = 'b.toml' }]";
    let mut player = Player::new(show(text), 0.0, true);
    let play = |player: &mut Player| (0..10).for_each(|_| player.tick(1.0));
    player.request(Move::Next);
    play(&mut player);
    player.paused = false;
    player.touch.press(0, Vec2::ZERO);
    play(&mut player);
    assert_eq!(cue_of(&player), 1);
    player.touch = Default::default();
    play(&mut player);
    assert_eq!(cue_of(&player), 0);
}

#[test]
fn the_shortest_press_lasts_for_a_frame_and_a_step() {
    let mut player = Player::new(show_of(&[("a", "")]), 0.0, false);
    for place in [0, 3] {
        player.touch.press(place, Vec2::ONE);
        player.touch.release(place);
    }
    let mut frames = Vec::new();
    for _ in 0..4 {
        player.tick(0.01);
        let fingers = player.touch.visitor().fingers;
        frames.push([0, 3].map(|place| fingers[place].map(|finger| finger.down)));
        player.touch.note_frame();
    }
    assert_eq!(frames[..3], [[Some(true); 2]; 3]);
    assert_eq!(frames[3], [Some(false), None]);
}

#[test]
fn a_seek_waits_for_the_whole_show() {
    let text = "cue = [{ scene = 'a.toml' }, { scene = 'b.toml' }]";
    let mut partial = Arc::into_inner(show(text)).unwrap();
    partial.cues[1].loaded = None;
    let mut player = Player::new(Arc::new(partial), 0.0, true);
    player.seek(7.0);
    assert_eq!(cue_of(&player), 0);
    player.swap(show(text));
    assert_eq!(player.plan().lap.time, 7.0);
}

#[test]
fn a_load_in_pieces_ends_with_the_whole_show_or_all_its_mistakes() {
    let load = |last_scene: &str| {
        let mut store = Memory::default();
        let cues = ["a", "b", "c"].map(|name| format!("[[cue]]\nscene = '{name}.toml'\n"));
        store.insert("show.toml", cues.concat().into_bytes());
        store.insert("a.toml", b"post = 'bloom'".to_vec());
        store.insert("b.toml", b"post = 'outline'".to_vec());
        store.insert("c.toml", last_scene.as_bytes().to_vec());
        let mut loader = Loader::new(Files::new(store), "show.toml".into(), Options::default());
        let job = || (1..100).find_map(|piece| Some((piece, loader.load_a_little(1)?)));
        thread::isolated("loading", job).unwrap().unwrap()
    };
    let (pieces, show) = load("# C");
    assert!(pieces > 3 && show.unwrap().is_fully_loaded());
    let errors = load("post = 'blom'").1.unwrap_err().to_vec();
    assert!(errors.len() == 1 && errors[0].message.contains("blom"));
}
