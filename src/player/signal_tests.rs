use glam::{DVec4, Vec3};

use super::rig::{Rig, load, stock};
use crate::director::Move;
use crate::show::Pointing;
use crate::sound::samples::assert_near;

/// Where an object with this `position` is, at a time.
fn position(signals: &str, written: &str, time: f64) -> Vec3 {
    let mut rig = Rig::of_scene(&format!("{signals}\n[[object]]\nposition = {written}"));
    let place = rig.seek(time).read(|scene, clock| scene.place(clock)[0]);
    place.transform_point3(Vec3::ZERO)
}

#[test]
fn a_value_takes_a_signal_as_it_is_or_through_a_range_keys_or_a_sum() {
    let signals = "signals = { up = [0, 2, 0], ramp = { keys = [[0, 0], [4, 2]] }, on = true }";
    let ranged = "{ signal = 'ramp', range = [[4, 0, 0], [2, 1, 0]] }";
    let looped = "{ signal = 'ramp', loop = true, keys = [[0, 0], [1, 8]] }";
    let summed = "{ keys = [[0, 0], [2, 2]], add = { signal = 'up', add = [5, 0, 0] } }";
    let cases = [
        ("{ signal = 'up' }", 0.0, [0.0, 2.0, 0.0]),
        ("{ signal = 'ramp' }", 3.0, [1.5; 3]),
        ("{ signal = 'on', range = [1, 7] }", 0.0, [7.0; 3]),
        (ranged, 1.0, [3.0, 0.5, 0.0]),
        (ranged, 4.0, [2.0, 1.0, 0.0]),
        (looped, 2.5, [2.0; 3]),
        (summed, 1.0, [6.0, 3.0, 1.0]),
    ];
    for (written, time, wanted) in cases {
        assert_eq!(position(signals, written, time), wanted.into(), "{written}");
    }
}

#[test]
fn of_all_who_give_a_value_the_nearest_to_the_cue_counts() {
    let scene = (
        "scene.toml",
        "signals = { a = 1, b = 1, c = 1, d = 1, e = 1 }",
    );
    let show = "signals = { b = 2, c = 2, d = 2, e = 2 }
        cue = [{ scene = 'scene.toml', set = { e = 5 } }, { scene = 'scene.toml' }]";
    let mut rig = Rig::with_settings(&[("show.toml", show), scene], &["c=3", "d=3", "e=3"]);
    for address in ["/segue/set/d", "/segue/set/e"] {
        rig.osc(address, &[4.into()]).unwrap();
    }
    let all = |rig: &Rig| ["a", "b", "c", "d", "e"].map(|name| rig.number(name));
    assert_eq!(all(&rig), [1.0, 2.0, 3.0, 4.0, 5.0]);
    assert_eq!(all(rig.seek(6.0)), [1.0, 2.0, 3.0, 4.0, 4.0]);
}

#[test]
fn a_keyed_signal_is_on_the_clock_of_the_file_that_declares_it() {
    let scene = "signals.of_scene = { keys = [[0, 0], [100, 100]] }";
    let show = "signals.of_show = { keys = [[0, 0], [100, 100]] }
        cue = [{ scene = 'plain.toml', hold = 3 }, { scene = 'scene.toml' }]";
    let mut rig = Rig::new(&[("show.toml", show), ("scene.toml", scene)]);
    rig.seek(4.0);
    assert_eq!([rig.number("of_scene"), rig.number("of_show")], [1.0, 4.0]);
}

#[test]
fn times_may_be_musical_and_the_beat_counts_from_its_start() {
    let show = "tempo = { bpm = 120, beats = 3, start = 0.25 }
        signals.ramp = { keys = [['1 bar', 0], ['2 bars', 1]] }
        [[cue]]
        scene = 'plain.toml'
        hold = '2 bars'
        transition = { use = 'mix', duration = '1/2 beat' }";
    let mut rig = Rig::new(&[("show.toml", show)]);
    assert_eq!(rig.player.show.length(), 3.25);
    rig.seek(2.5);
    let found = ["beat", "bar", "ramp", "aspect"].map(|name| rig.number(name));
    assert_near(found, [4.5, 1.5, 2.0 / 3.0, 2.0], 1e-9);
}

#[test]
fn present_lasts_from_a_touch_until_the_show_is_idle() {
    let show = "input.idle = 3\ncue = [{ scene = 'plain.toml' }]";
    let mut rig = Rig::new(&[("show.toml", show)]);
    assert_eq!(rig.number("present"), 0.0);
    rig.player.notice();
    rig.player.tick(2.9);
    assert_eq!(rig.number("present"), 1.0);
    rig.player.tick(0.2);
    assert_eq!(rig.number("present"), 0.0);
}

#[test]
fn a_file_may_take_a_built_in_name() {
    assert_eq!(Rig::of_scene("signals.aspect = 7").number("aspect"), 7.0);
}

const GATE: &str = "[signals.gate]
    keys = [[0, 0, 'hold'], [1, 1, 'hold'], [3, 0]]
    attack = 0.5
    release = 1";

#[test]
fn smoothing_goes_nine_tenths_of_the_way_in_its_time() {
    let mut rig = Rig::of_scene(GATE);
    let found = [0.9, 1.5, 2.9, 4.0].map(|time| rig.seek(time).number("gate"));
    assert_near(found, [0.0, 0.9, 1.0, 0.1], 0.01);
}

#[test]
fn a_seek_finds_the_smoothed_value_that_playing_at_any_rate_does() {
    for frame_rate in [7.0, 60.0, 144.0] {
        let (mut played, mut sought) = (Rig::of_scene(GATE), Rig::of_scene(GATE));
        for frame in 1..(5.0 * frame_rate) as u32 {
            played.player.tick(1.0 / frame_rate);
            sought.seek(f64::from(frame) / frame_rate);
            assert_near([played.number("gate")], [sought.number("gate")], 1e-3);
        }
    }
}

#[test]
fn a_shows_signal_glides_from_one_cues_value_to_the_next() {
    let show = "signals.glow = { attack = 1 }
        cue = [{ scene = 'plain.toml' }, { scene = 'plain.toml', set = { glow = 1 } }]";
    let mut rig = Rig::new(&[("show.toml", show)]);
    let found = [4.9, 6.0].map(|time| rig.seek(time).number("glow"));
    assert_near(found, [0.0, 0.9], 0.01);
}

#[test]
fn both_sides_of_a_transition_see_one_glide_that_begins_with_it() {
    let show = "signals.glow = { attack = 1 }
        cue = [
            { scene = 'plain.toml', hold = 1, transition = { use = 'mix', duration = 2 } },
            { scene = 'plain.toml', set = { glow = 1 } },
        ]";
    let [mut played, mut clicked, mut sought] = [0; 3].map(|_| Rig::new(&[("show.toml", show)]));
    played.seek(0.999).number("glow");
    played.player.tick(0.001);
    clicked.number("glow");
    clicked.player.request(Move::Next);
    for frame in 1..100 {
        let seconds = f64::from(frame) / 70.0;
        played.player.tick(1.0 / 70.0);
        clicked.player.tick(1.0 / 70.0);
        sought.seek(1.0 + seconds);
        for rig in [&played, &clicked, &sought] {
            let plan = rig.player.plan();
            let [from, to] = [plan.from, plan.last_shot()].map(|it| rig.value_in(it, "glow").x);
            assert_eq!(from, to);
            assert_near([to], [1.0 - 0.1_f64.powf(seconds)], 0.04);
        }
    }
}

#[test]
fn a_band_is_measured_before_the_gain_at_its_sounds_place() {
    let mut rig = Rig::of_scene(
        "sound = [{ file = 'high.wav' }, { file = 'beat.wav', gain = 0, start = 1, loop = true }]
        signals.kick = { band = [50, 150], sound = 'beat' }
        signals.first = { band = [250, 350] }
        signals.voice = { band = [50, 150], sound = 'input' }",
    );
    let found = [0.25, 1.25, 2.25, 3.25, 4.25].map(|time| rig.seek(time).number("kick"));
    assert_near(found, [0.0, 0.0, 1.0, 0.0, 1.0], 0.02);
    rig.seek(2.25);
    assert_near([rig.number("first"), rig.number("voice")], [1.0, 0.0], 0.02);
}

#[test]
fn a_reload_keeps_a_sound_and_its_analysis() {
    let scene = "sound = [{ file = 'beat.wav' }]\nsignals.kick = { band = [50, 150] }";
    let mut rig = Rig::of_scene(scene);
    let recording = |rig: &Rig| rig.read(|scene, _| scene.sounds[0].recording.clone());
    let before = recording(&rig);
    rig.reload(&[("scene.toml", &scene.replace("150", "200"))]);
    assert!(std::sync::Arc::ptr_eq(&before, &recording(&rig)));
}

const MOON: &str = "camera = { position = [0, 0, 5], ortho = 2 }
    pointer.position = { keys = [[0, [0, 0.5]], [4, [1, 0.5]]] }
    signals = { on_moon = { hover = 'moon' }, on_all = { hover = 'all' } }
    [[object]]
    name = 'all'
    [[object]]
    name = 'moon'
    parent = 'all'
    mesh = { shape = 'sphere', radius = 0.8 }
    scale = { signal = 'on_moon', range = [1, 3] }
    [[object]]
    mesh = { shape = 'box', size = 0.4 }
    position = [0.4, 0, 2]";

#[test]
fn hover_follows_the_scripted_pointer_to_whatever_is_in_front() {
    let mut rig = Rig::of_scene(MOON);
    for name in ["on_moon", "on_all"] {
        let found = [0.5, 1.5, 2.4, 2.7, 3.5].map(|time| rig.seek(time).number(name));
        assert_eq!(found, [0.0, 1.0, 0.0, 1.0, 0.0]);
    }
}

#[test]
fn a_visitor_takes_the_scripted_pointers_place() {
    let mut rig = Rig::of_scene(MOON);
    let visit = rig.seek(1.5).player.plan().from.visit;
    let pointings = [
        (Pointing::AtNothing, 0.0),
        (
            Pointing::At {
                visit,
                anchor: 1.into(),
            },
            1.0,
        ),
        (
            Pointing::At {
                visit,
                anchor: 2.into(),
            },
            0.0,
        ),
    ];
    for (pointing, wanted) in pointings {
        rig.player.controls.live_mut().pointing = pointing;
        assert_eq!(rig.number("on_moon"), wanted);
    }
}

#[test]
fn each_cue_gets_the_fixed_values_that_it_sets() {
    let scene = "signals.count = 10\nparticles = [{ count = { signal = 'count' } }]";
    let show = "cue = [{ scene = 'scene.toml', set = { count = 30 } }, { scene = 'scene.toml' }]";
    let texts = [("show.toml", show), ("scene.toml", scene)];
    let mut rig = Rig::with_settings(&texts, &["count=20"]);
    let count = |rig: &Rig| rig.read(|scene, _| scene.objects[0].system.as_ref().unwrap().count);
    assert_eq!(count(&rig), 30);
    rig.player.request(Move::Next);
    rig.player.tick(2.0);
    assert_eq!(count(&rig), 20);
}

#[test]
fn a_fixed_value_is_held_within_its_signals_bounds() {
    let scene = "signals.count = { value = 10, min = 5, max = 50 }
        particles = [{ count = { signal = 'count' } }]";
    let show = "cue = [{ scene = 'scene.toml', set = { count = 1 } }, { scene = 'scene.toml' }]";
    let texts = [("show.toml", show), ("scene.toml", scene)];
    let mut rig = Rig::with_settings(&texts, &["count=1e12"]);
    let count = |rig: &Rig| rig.read(|scene, _| scene.objects[0].system.as_ref().unwrap().count);
    assert_eq!([count(&rig), count(rig.seek(6.0))], [5, 50]);
}

#[test]
fn set_takes_toml_or_else_text_and_is_held_within_bounds() {
    let scene = "title = { signal = 'name' }
        signals = { name = 'A', wind = [0, 0], tint = '#000', glow = { max = 2 } }
        cue = [{ scene = 'plain.toml' }]";
    let texts = [("show.toml", scene)];
    let rig = Rig::with_settings(&texts, &["wind=[1, 2]", "tint=#f00", "glow=1", "glow=9"]);
    assert_eq!(rig.value("wind").to_array()[..2], [1.0, 2.0]);
    assert_eq!(rig.value("tint"), DVec4::new(1.0, 0.0, 0.0, 1.0));
    assert_eq!(rig.number("glow"), 2.0);
    for text in ["Ada Lovelace", "1999", "a = 'b'\n[c]", "\"", "é = ü", ""] {
        let rig = Rig::with_settings(&texts, &[&format!("name={text}")]);
        assert_eq!(rig.player.show.title, text);
    }
    for (setting, words) in [
        ("glwo=1", "`glow`"),
        ("glow=bright", "`glow` is a number"),
        ("glow=nan", "--set"),
        ("wind=[1, 2, 3]", "`wind`"),
    ] {
        let message = load(&mut stock(), &texts, &[setting]).unwrap_err();
        assert!(message.to_string().contains(words), "{message}");
    }
}
