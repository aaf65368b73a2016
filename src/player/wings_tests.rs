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
fn show_of(cues: usize, hold: f64) -> Arc<Show> {
    let cue = |number| format!("[[cue]]\nscene = '{number}.toml'\nhold = {hold}\n");
    let mut texts = vec![("show.toml".to_owned(), (0..cues).map(cue).collect())];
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
        let gpu = native::adapter::headless().unwrap();
        let mut player = Player::new(show_of(cues, hold), 0.0, false);
        player.play_on(&gpu);
        Self { gpu, player }
    }

    /// Returns the cues that were due.
    fn rehearse(&mut self) -> Vec<usize> {
        let mut cues = Vec::new();
        while let Some(cue) = self.player.outlook().due {
            let show = &self.player.show;
            let mut rehearsal = Rehearsal::new(self.gpu.clone(), show, &[cue]);
            native::gpu::rehearse(&mut rehearsal, show, 1, |trial| trial().map(drop)).unwrap();
            cues.push(cue);
        }
        self.player.tick(0.0);
        cues
    }

    fn heads_for(&self) -> usize {
        self.player.plan().last_shot().cue
    }

    fn pipelines(&self) -> usize {
        self.gpu.counts()[0]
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
