use std::f64::consts::FRAC_1_SQRT_2;

use super::rig::Rig;
use crate::director::Move;
use crate::sound::Frame;
use crate::sound::samples::{amplitude, assert_near, largest_difference, steepest};

const LOW: (&str, &str) = ("low.toml", "sound = [{ file = 'low.wav' }]");
const HIGH: (&str, &str) = ("high.toml", "sound = [{ file = 'high.wav' }]");

/// A little more than the low tone's own largest step.
const NO_CLICK: f32 = 0.011;

/// Of the low and the high tone round a time, as shares of their own levels.
fn levels(frames: &[Frame], time: f64) -> [f64; 2] {
    let stretch = &frames[((time - 0.02) * 48_000.0).round() as usize..][..1920];
    [100.0, 300.0].map(|hertz| 2.0 * amplitude(stretch, hertz)[0])
}

#[test]
fn scenes_sounds_cross_at_equal_power() {
    let show = "[[cue]]
        scene = 'low.toml'
        hold = 1
        transition = { use = 'mix', duration = 1, ease = 'linear' }
        [[cue]]
        scene = 'high.toml'";
    let frames = Rig::new(&[("show.toml", show), LOW, HIGH]).hear(3.0);
    assert_near(levels(&frames, 0.5), [1.0, 0.0], 0.01);
    assert_near(levels(&frames, 1.5), [FRAC_1_SQRT_2; 2], 0.01);
    assert_near(levels(&frames, 2.5), [0.0, 1.0], 0.01);
}

#[test]
fn a_shows_sound_plays_straight_through_transitions_cuts_and_reloads() {
    let show = "sound = [{ file = 'low.wav' }]
        cue = [
            { scene = 'plain.toml', hold = 0.503, transition = { use = 'mix', duration = 1 } },
            { scene = 'plain.toml', hold = 0.5 },
            { scene = 'plain.toml' },
        ]";
    let mut rig = Rig::new(&[("show.toml", show)]);
    let mut frames = rig.hear(2.5);
    rig.reload(&[("show.toml", &format!("title = 'New'\n{show}"))]);
    frames.extend(rig.hear(0.5));
    let alone = Rig::new(&[LOW]).hear(3.0);
    assert!(largest_difference(&frames, &alone) < 1e-6);
}

#[test]
fn a_move_takes_a_shows_sound_along_and_leaves_a_free_one() {
    let show = "sound = [{ file = 'beat.wav' }, { file = 'high.wav', free = true }]
        cue = [{ scene = 'plain.toml', hold = 1.2 }, { scene = 'plain.toml' }]";
    let mut rig = Rig::new(&[("show.toml", show)]);
    let mut frames = rig.hear(0.2);
    rig.player.request(Move::Next);
    frames.extend(rig.hear(1.5));
    assert!(levels(&frames, 0.1)[0] < 0.01 && levels(&frames, 0.4)[0] > 0.3);
    assert!(levels(&frames, 1.3)[0] < 0.01);
    for time in [0.1, 0.22, 0.4, 0.8, 1.3] {
        assert_near([levels(&frames, time)[1]], [1.0], 0.02);
    }
}

#[test]
fn while_a_cue_waits_only_the_shows_own_sound_stops() {
    for (of_show, scene) in [
        (", { file = 'high.wav', free = true }", "plain"),
        ("", "high"),
    ] {
        let show = format!(
            "advance = 'click'
            sound = [{{ file = 'low.wav' }}{of_show}]
            cue = [{{ scene = '{scene}.toml', hold = 0.5 }}, {{ scene = 'plain.toml' }}]"
        );
        let frames = Rig::new(&[("show.toml", &show), HIGH]).hear(1.0);
        assert_near(levels(&frames, 0.4), [1.0, 1.0], 0.01);
        assert_near(levels(&frames, 0.9), [0.0, 1.0], 0.01);
    }
}

#[test]
fn nothing_that_a_visitor_or_an_author_does_clicks() {
    let show = "sound = [{ file = 'low.wav', gain = { signal = 'fader' } }]
        signals.fader = 1
        cue = [{ scene = 'plain.toml', hold = 1.0025 }, { scene = 'plain.toml', hold = 0.3 }]";
    let moved = show.replace("gain", "start = -0.005, gain");
    let mut rig = Rig::new(&[("show.toml", show)]);
    let actions: [&dyn Fn(&mut Rig); 8] = [
        &|rig| rig.player.seek(0.705),
        &|rig| rig.player.paused = true,
        &|rig| rig.player.paused = false,
        &|rig| rig.player.request(Move::Next),
        &|rig| rig.player.request(Move::Back),
        &|rig| rig.reload(&[("show.toml", &moved)]),
        &|rig| rig.osc("/segue/set/fader", &[0.1.into()]).unwrap(),
        &|rig| rig.osc("/segue/set/fader", &[1.into()]).unwrap(),
    ];
    let mut frames = rig.hear(0.13);
    for action in actions {
        action(&mut rig);
        frames.extend(rig.hear(0.13));
    }
    frames.extend(rig.hear(3.0));
    assert!(steepest(&frames) < NO_CLICK, "{}", steepest(&frames));
    let found = [0.2, 0.33, 0.46].map(|time| levels(&frames, time)[0]);
    assert_near(found, [1.0, 0.0, 1.0], 0.01);
}

#[test]
fn a_links_sound_plays_once_from_when_it_is_followed_and_pauses_with_the_show() {
    let show = "link = [{ key = 'h', to = 'end', sound = 'high.wav' }]
        advance = 'click'
        cue = [{ scene = 'plain.toml' }, { scene = 'plain.toml', name = 'end' }]";
    let mut rig = Rig::new(&[("show.toml", show)]);
    let mut frames = rig.hear(0.5);
    assert!(rig.player.follow_key("h"));
    for (is_paused, seconds) in [(false, 0.5), (true, 1.0), (false, 4.0)] {
        rig.player.paused = is_paused;
        frames.extend(rig.hear(seconds));
    }
    let found = [0.45, 0.53, 1.5, 5.45, 5.6].map(|time| levels(&frames, time)[1]);
    assert_near(found, [0.0, 1.0, 0.0, 1.0, 0.0], 0.01);
}

#[test]
fn a_click_that_advances_sounds_and_a_key_does_not() {
    let show = "input.sound = 'high.wav'
        advance = 'click'
        cue = [{ scene = 'plain.toml' }, { scene = 'plain.toml' }]";
    let mut rig = Rig::new(&[("show.toml", show)]);
    assert!(rig.player.show.has_sound());
    rig.player.request(Move::Next);
    let mut frames = rig.hear(0.5);
    rig.player.click_on();
    frames.extend(rig.hear(0.5));
    let found = [0.45, 0.53].map(|time| levels(&frames, time)[1]);
    assert_near(found, [0.0, 1.0], 0.01);
    assert_eq!(rig.player.plan().main_shot().cue, 0);
}
