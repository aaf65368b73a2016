//! A large show on a real device: what stays there, and what waits.

use std::sync::Arc;

use glam::UVec2;

use super::Player;
use crate::director::Move;
use crate::gpu::Gpu;
use crate::limits::SMALL_SHOW_PROGRAMS;
use crate::native;
use crate::render::{Rehearsal, Renderer};
use crate::show::Show;
use crate::show::tests::load_texts;

const LARGE: usize = SMALL_SHOW_PROGRAMS + 1;

/// Each cue has a program of its own.
fn show_of(opening: &str, cues: usize, hold: f64) -> Arc<Show> {
    let cue = |number| format!("[[cue]]\nscene = '{number}.toml'\nhold = {hold}\n");
    let rest: String = (0..cues).map(cue).collect();
    let mut texts = vec![("show.toml".to_owned(), format!("{opening}\n{rest}"))];
    for number in 0..cues {
        let effect = format!(
            "fn effect(p: Pixel) -> Pixel {{ var o = p; o.color.r = {number}.0; return o; }}"
        );
        texts.push((format!("{number}.wgsl"), effect));
        let scene = format!("antialias = 'none'\npost = '{number}.wgsl'");
        texts.push((format!("{number}.toml"), scene));
    }
    let texts: Vec<(&str, &str)> = texts.iter().map(|(a, b)| (&**a, &**b)).collect();
    Arc::new(load_texts(&texts).unwrap())
}

struct Theatre {
    gpu: Arc<Gpu>,
    player: Player,
}

impl Theatre {
    fn new(cues: usize, hold: f64) -> Self {
        Self::of(show_of("", cues, hold))
    }

    fn of(show: Arc<Show>) -> Self {
        let gpu = native::adapter::headless().unwrap();
        let mut player = Player::new(show, 0.0, false);
        player.play_on(&gpu);
        Self { gpu, player }
    }

    /// Returns the cues that were due.
    fn rehearse(&mut self) -> Vec<usize> {
        let cues = std::iter::from_fn(|| self.rehearse_one()).collect();
        self.player.tick(0.0);
        cues
    }

    fn rehearse_one(&mut self) -> Option<usize> {
        let cue = self.player.outlook().due?;
        let show = &self.player.show;
        let mut rehearsal = Rehearsal::new(self.gpu.clone(), show, &[cue]);
        native::gpu::rehearse(&mut rehearsal, show, 1, |trial| trial().map(drop)).unwrap();
        Some(cue)
    }

    fn heads_for(&self) -> usize {
        self.player.plan().last_shot().cue
    }

    fn pipelines(&self) -> usize {
        self.gpu.pipeline_count()
    }
}

#[test]
fn the_device_keeps_as_much_however_far_the_show_has_come_and_frames_build_nothing() {
    let mut theatre = Theatre::new(LARGE, 10.0);
    assert_eq!(theatre.rehearse(), [0, 1]);
    let at_the_start = theatre.pipelines();
    let mut renderer = Renderer::new(theatre.gpu.clone());
    for cue in 1..8 {
        theatre.player.tick(10.0);
        assert_eq!(theatre.rehearse(), [cue + 1]);
        let request = theatre.player.request_for(&theatre.gpu, UVec2::splat(16));
        renderer.draw(&request).unwrap();
        assert_eq!(theatre.pipelines(), at_the_start);
    }
}

#[test]
fn brief_cues_are_ready_some_seconds_ahead() {
    let due = Theatre::new(LARGE, 1.0).rehearse();
    assert_eq!(due, [0, 1, 2, 3, 4, 5]);
}

#[test]
fn a_far_jump_or_seek_waits_while_the_show_plays_on() {
    let mut theatre = Theatre::new(LARGE, 10.0);
    theatre.rehearse();
    theatre.player.request(Move::Jump(50));
    theatre.player.tick(1.0);
    assert_eq!(
        (theatre.heads_for(), theatre.player.awaited()),
        (0, Some(50))
    );
    assert_eq!(theatre.player.plan().from.elapsed, 1.0);
    assert_eq!(theatre.rehearse(), [50]);
    assert_eq!((theatre.heads_for(), theatre.player.awaited()), (50, None));

    theatre.player.seek(205.0);
    assert_eq!(theatre.heads_for(), 50);
    theatre.rehearse();
    assert_eq!(theatre.player.plan().lap.time, 205.0);
}

#[test]
fn a_seek_into_a_far_transition_keeps_one_side_while_it_waits_for_the_other() {
    let opening = "[[cue]]\nscene = '9.toml'\nhold = 10\n\
                   [[cue]]\nscene = '8.toml'\nhold = 10\ntransition = { use = 'mix', duration = 2 }";
    let mut theatre = Theatre::of(show_of(opening, LARGE, 10.0));
    theatre.player.seek(205.0);
    theatre.rehearse();
    theatre.player.seek(21.0);
    for side in [1, 2] {
        assert!(theatre.player.is_waiting_to_seek());
        assert_eq!(theatre.rehearse_one(), Some(side));
        theatre.player.tick(0.0);
    }
    assert_eq!(theatre.player.plan().lap.time, 21.0);
}

#[test]
fn a_seek_back_into_a_transition_awaits_the_side_that_has_been_let_go() {
    let opening =
        "[[cue]]\nscene = '9.toml'\nhold = 10\ntransition = { use = 'mix', duration = 2 }";
    let mut theatre = Theatre::of(show_of(opening, LARGE, 10.0));
    theatre.player.seek(15.0);
    theatre.rehearse();
    theatre.player.seek(11.0);
    assert_eq!(theatre.player.awaited(), Some(0));
}

#[test]
fn the_script_keeps_its_time_and_a_click_that_it_overtakes_skips_nothing() {
    let mut theatre = Theatre::new(LARGE, 10.0);
    theatre.player.tick(9.0);
    theatre.player.request(Move::Next);
    assert_eq!(theatre.player.awaited(), Some(1));
    theatre.player.tick(2.0);
    theatre.rehearse();
    assert_eq!((theatre.heads_for(), theatre.player.awaited()), (1, None));
}

#[test]
fn a_cue_that_the_device_has_refused_is_neither_entered_nor_waited_for() {
    let mut theatre = Theatre::new(LARGE, 10.0);
    theatre.player.wings.refuse(1);
    theatre.player.request(Move::Next);
    theatre.player.tick(11.0);
    assert_eq!((theatre.heads_for(), theatre.player.awaited()), (0, None));
    assert_eq!(theatre.rehearse(), [0]);
}

#[test]
fn a_seek_to_a_refused_cue_is_told_of_once() {
    let mut theatre = Theatre::new(LARGE, 10.0);
    theatre.player.wings.refuse(20);
    theatre.player.seek(205.0);
    assert!(theatre.player.take_refused_seek());
    assert!(!theatre.player.take_refused_seek());
}

#[test]
fn a_cue_that_is_refused_on_screen_can_still_be_left() {
    let mut theatre = Theatre::new(LARGE, 10.0);
    theatre.player.wings.refuse(0);
    theatre.rehearse();
    for _ in 0..11 {
        theatre.player.tick(1.0);
    }
    assert_eq!(theatre.player.plan().from.cue, 1);
}

#[test]
fn an_idle_link_to_a_refused_cue_does_not_stop_the_clock() {
    let link = "[[cue]]\nscene = '0.toml'\nhold = 10\nlink = [{ idle = 1, to = '9' }]";
    let mut theatre = Theatre::of(show_of(link, LARGE, 10.0));
    theatre.player.wings.refuse(10);
    for _ in 0..3 {
        theatre.player.tick(1.0);
    }
    let plan = theatre.player.plan();
    assert_eq!((plan.last_shot().cue, plan.from.elapsed), (0, 3.0));
}

#[test]
fn a_link_that_is_waited_for_is_rehearsed_before_the_others() {
    let links = "link = [{ key = 'a', to = '30' }, { key = 'b', to = '40' }]";
    let mut theatre = Theatre::of(show_of(links, LARGE, 10.0));
    theatre.player.follow_key("b");
    assert_eq!(theatre.rehearse(), [0, 40, 1, 30]);
}

#[test]
fn in_software_links_to_much_are_not_rehearsed_until_they_are_followed() {
    let links = "link = [{ key = 'a', to = '40' }, { key = 'b', to = '80' }]";
    let mut theatre = Theatre::of(show_of(links, 120, 0.1));
    let is_near = theatre.player.near_cues().contains(&80);
    assert_eq!(is_near, !theatre.gpu.device.is_software);
    theatre.player.follow_key("b");
    theatre.rehearse();
    assert_eq!(theatre.heads_for(), 80);
}

/// Three shots of one set, with a second's transition out of each.
fn theatre_of_shots() -> Theatre {
    let shot = "[[cue]]\nscene = '9.toml'\nhold = 10\ntransition = { use = 'mix', duration = 1 }\n";
    let shots = ["", "continue = true\n", "continue = true\n"].map(|more| format!("{shot}{more}"));
    let mut theatre = Theatre::of(show_of(&shots.concat(), LARGE, 10.0));
    theatre.rehearse();
    theatre
}

#[test]
fn the_transition_that_a_click_takes_stays_near_while_it_plays() {
    let mut theatre = theatre_of_shots();
    theatre.player.request(Move::Next);
    assert_eq!(theatre.player.near_cues()[..3], [0, 3, 2]);
}

#[test]
fn a_jump_that_is_queued_between_two_shots_keeps_its_cue() {
    let mut theatre = theatre_of_shots();
    theatre.player.tick(10.5);
    theatre.player.request(Move::Jump(50));
    theatre.rehearse();
    assert_eq!(theatre.player.awaited(), None);
    assert!(theatre.player.wings.is_ready(50));
}

#[test]
fn an_author_does_not_wait_twice_for_one_cue() {
    let mut theatre = Theatre::new(LARGE, 10.0);
    theatre.player.wings.lets_nothing_go = true;
    theatre.rehearse();
    theatre.player.seek(205.0);
    theatre.rehearse();
    theatre.player.seek(5.0);
    assert_eq!(theatre.heads_for(), 0);
}

#[test]
fn a_small_show_never_waits() {
    let mut theatre = Theatre::new(10, 10.0);
    theatre.player.request(Move::Jump(7));
    assert_eq!(theatre.heads_for(), 7);
    assert!(theatre.rehearse().is_empty());
}
