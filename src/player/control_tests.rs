use std::sync::Arc;

use glam::DVec4;

use super::rig::Rig;
use super::{Message, Queue, Sender};
use crate::limits;
use crate::show::SignalValue;
use crate::sound::samples::{assert_near, sine};
use crate::sound::{Excerpt, RATE};

const DESK: &str = "[signals]
    size = { value = 1, min = -1, max = 3, osc = '/size', midi = { cc = 21 } }
    hit = { osc = '/hit', midi = { note = 36, channel = 10 } }
    tint = '#000'
    wind = [0, 0]";

/// Plays a few frames, and gives a signal's value in each.
fn frames<const COUNT: usize>(rig: &mut Rig, signal: &str) -> [f64; COUNT] {
    std::array::from_fn(|_| {
        let value = rig.number(signal);
        rig.frame();
        value
    })
}

#[test]
fn a_midi_control_spans_its_signal_on_any_channel() {
    let mut rig = Rig::of_scene(DESK);
    for (bytes, wanted) in [
        ([0xb0, 21, 0], -1.0),
        ([0xb7, 21, 127], 3.0),
        ([0xb0, 22, 0], 3.0),
        ([0x90, 21, 0], 3.0),
    ] {
        rig.midi(bytes);
        assert_eq!(frames(&mut rig, "size"), [wanted; 3]);
    }
}

#[test]
fn a_note_gives_its_velocity_until_either_kind_of_release() {
    let mut rig = Rig::of_scene(DESK);
    rig.midi([0x90, 36, 127]);
    assert_eq!(rig.number("hit"), 0.0);
    for release in [[0x89, 36, 64], [0x99, 36, 0]] {
        rig.midi([0x99, 36, 100]);
        assert_eq!(frames(&mut rig, "hit"), [100.0 / 127.0; 3]);
        rig.midi(release);
        assert_eq!(rig.number("hit"), 0.0);
    }
}

#[test]
fn other_midi_is_no_message() {
    let others: [&[u8]; 7] = [
        &[],
        &[0xf8],
        &[0xc0, 5],
        &[0x90, 36],
        &[0xe0, 0, 64],
        &[0xb0, 200, 1],
        &[0xf0, 0x7e, 0x7f, 0xf7],
    ];
    for bytes in others {
        assert_eq!(Message::of_midi(bytes), None);
    }
}

#[test]
fn a_press_that_ends_within_a_frame_is_still_shown() {
    let mut rig = Rig::of_scene(DESK);
    rig.osc("/hit", &[1.into()]).unwrap();
    rig.osc("/hit", &[0.into()]).unwrap();
    let [first, .., last] = frames::<4>(&mut rig, "hit");
    assert_eq!([first, last], [1.0, 0.0]);
}

#[test]
fn osc_sets_every_sort_of_signal_within_its_bounds() {
    let mut rig = Rig::of_scene(DESK);
    let numbers: [(&[SignalValue], f64); 4] = [
        (&[2.5.into()], 2.5),
        (&[100.into()], 3.0),
        (&[false.into()], 0.0),
        (&[], 1.0),
    ];
    for (values, wanted) in numbers {
        rig.osc("/size", values).unwrap();
        assert_eq!(rig.number("size"), wanted);
    }
    rig.osc("/segue/set/wind", &[1.into(), 2.into()]).unwrap();
    assert_eq!(rig.value("wind").to_array()[..2], [1.0, 2.0]);
    rig.osc("/segue/set/tint", &["#0f0".into()]).unwrap();
    assert_eq!(rig.value("tint"), DVec4::new(0.0, 1.0, 0.0, 1.0));
    assert!(
        rig.player
            .controls
            .fixed_settings(&rig.player.show)
            .is_empty()
    );
}

#[test]
fn a_bad_message_changes_nothing_and_says_why() {
    let mut rig = Rig::of_scene(DESK);
    let messages: [(&str, &[SignalValue], &str); 10] = [
        ("/sise", &[1.into()], "`/size`"),
        ("/size", &[f64::NAN.into()], "`size` cannot be set"),
        ("/size", &[f64::INFINITY.into()], "`size` cannot be set"),
        ("/size", &["large".into()], "`size` cannot be set"),
        ("/size", &[1.into(), "two".into()], "not all numbers"),
        ("/segue/set/tnit", &[1.into()], "`tint`"),
        ("/segue/seek", &[f64::NAN.into()], "finite"),
        ("/segue/pause", &[f64::NAN.into()], "finite"),
        ("/segue/go", &[2.into()], "from 1 to 1"),
        ("/segue/go", &["nowhere".into()], "nowhere"),
    ];
    let before = rig.player.plan();
    for (address, values, words) in messages {
        let message = rig.osc(address, values).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
    assert!(rig.player.controls.live.values.is_empty());
    assert!(rig.player.plan() == before && !rig.player.paused);
}

#[test]
fn commands_act_on_the_press_and_not_on_the_release() {
    let show = "advance = 'click'
        cue = [
            { scene = 'plain.toml' },
            { scene = 'plain.toml' },
            { scene = 'plain.toml', name = 'end' },
        ]";
    let mut rig = Rig::new(&[("show.toml", show)]);
    let steps: [(&str, &[SignalValue], usize); 9] = [
        ("/segue/next", &[1.into()], 1),
        ("/segue/next", &[0.into()], 1),
        ("/segue/next", &[], 2),
        ("/segue/previous", &[true.into()], 1),
        ("/segue/previous", &[false.into()], 1),
        ("/segue/go", &["end".into()], 2),
        ("/segue/go", &[1.into()], 0),
        ("/segue/go", &["2".into()], 1),
        ("/segue/seek", &[0.into()], 0),
    ];
    for (address, values, cue) in steps {
        rig.osc(address, values).unwrap();
        rig.player.tick(2.0);
        assert_eq!(rig.player.plan().from.cue, cue, "{address} {values:?}");
    }
    for (address, is_paused) in [("/segue/pause", true), ("/segue/play", false)] {
        rig.osc(address, &[]).unwrap();
        assert_eq!(rig.player.paused, is_paused);
    }
}

#[test]
fn a_controller_changes_words_on_screen_but_no_path_and_no_name() {
    let mut rig = Rig::of_scene(
        "signals = { words = 'Hi', track = 'low.wav', look = 'bloom', both = 'high.wav' }
        sound = [{ file = { signal = 'track' } }, { file = { signal = 'both' } }]
        post = [
            { use = { signal = 'look' } },
            { use = 'image', map = { text = { signal = 'words' } } },
            { use = 'image', map = { text = { signal = 'both' } } },
        ]",
    );
    for name in ["track", "look", "both"] {
        for value in ["beat.wav".into(), "#fff".into(), 5.into()] {
            let refusal = rig.osc(&format!("/segue/set/{name}"), &[value]);
            assert!(refusal.unwrap_err().message.contains("no controller"));
        }
    }
    rig.osc("/segue/set/words", &["beat.wav".into()]).unwrap();
    let settings = rig.player.controls.fixed_settings(&rig.player.show);
    assert!(matches!(&settings[..], [only] if only.name == "words"));
}

#[test]
fn a_path_under_a_parameter_named_text_is_still_a_path() {
    let mut rig = Rig::of_scene(
        "signals.art = 'white'
        post = { use = 'sticker.wgsl', text = { signal = 'art' } }",
    );
    let refusal = rig.osc("/segue/set/art", &["secret.png".into()]);
    assert!(refusal.unwrap_err().message.contains("no controller"));
}

#[test]
fn a_text_takes_words_or_a_number_as_it_is_written() {
    let show = "title = { signal = 'name' }\nsignals.name = 'A'\ncue = [{ scene = 'plain.toml' }]";
    let mut rig = Rig::new(&[("show.toml", show)]);
    rig.osc("/segue/set/name", &[5.into()]).unwrap();
    for value in [f64::NAN.into(), true.into()] {
        assert!(rig.osc("/segue/set/name", &[value]).is_err());
    }
    let settings = rig.player.controls.fixed_settings(&rig.player.show);
    assert_eq!(settings[0].node(true).as_text(), Some("5"));
}

#[test]
fn scenes_that_share_a_name_each_keep_their_own_sort_and_bounds() {
    let mut rig = Rig::new(&[
        (
            "show.toml",
            "cue = [{ scene = 'a.toml' }, { scene = 'b.toml' }, { scene = 'c.toml' }]",
        ),
        ("a.toml", "signals.it = { max = 1 }"),
        ("b.toml", "signals.it = { max = 10 }"),
        ("c.toml", "signals.it = '#000'"),
    ]);
    rig.osc("/segue/set/it", &[5.into()]).unwrap();
    rig.osc("/segue/set/it", &["#f00".into()]).unwrap();
    let found = [1.0, 6.0, 11.0].map(|time| rig.seek(time).number("it"));
    assert_eq!(found, [1.0, 5.0, 1.0]);
}

#[test]
fn a_controllers_value_outlasts_a_reload_unless_the_file_gives_another() {
    let mut rig = Rig::of_scene(DESK);
    rig.osc("/size", &[2.into()]).unwrap();
    rig.reload(&[("scene.toml", &DESK.replace("max = 3", "max = 4"))]);
    assert_eq!(rig.number("size"), 2.0);
    rig.reload(&[("scene.toml", &DESK.replace("value = 1", "value = 0.5"))]);
    assert_eq!(rig.number("size"), 0.5);
}

fn message(address: &str, number: f64) -> Message {
    Message {
        sender: Sender::Osc(address.into()),
        values: vec![number.into()],
    }
}

#[test]
fn the_queue_keeps_a_faders_last_value_and_every_press() {
    let mut queue = Queue::default();
    let presses = [
        message("/hit", 1.0),
        message("/hit", 0.0),
        message("/segue/next", 1.0),
        message("/segue/next", 1.0),
    ];
    for step in 1..=5000 {
        queue.push(message("/fader", step.into()));
    }
    for press in presses.clone() {
        queue.push(press);
    }
    let mut waiting = queue.take();
    assert_eq!(waiting.pop_front(), Some(message("/fader", 5000.0)));
    assert_eq!(waiting, presses);
    assert!(!queue.has_overflowed);
}

#[test]
fn a_bad_message_does_not_take_the_place_of_a_good_one() {
    let mut queue = Queue::default();
    let good = [message("/fader", 0.5), message("/segue/go", 1.0)];
    let bad = [message("/fader", f64::INFINITY), message("/segue/go", 99.0)];
    let all = [good, bad].concat();
    for message in all.clone() {
        queue.push(message);
    }
    assert_eq!(queue.take(), all);
}

#[test]
fn a_full_queue_drops_its_oldest() {
    let mut queue = Queue::default();
    for number in 0..3000 {
        queue.push(message(&format!("/{number}"), 1.0));
    }
    let waiting = queue.take();
    assert_eq!(waiting.len(), limits::WAITING_MESSAGES);
    assert_eq!(waiting.back(), Some(&message("/2999", 1.0)));
    assert!(queue.has_overflowed);
}

#[test]
fn a_band_of_the_input_is_scaled_by_its_loudest_of_late() {
    let mut rig = Rig::of_scene("signals.voice = { band = [200, 400], sound = 'input' }");
    let mut level_of = |amplitude: f64, hertz: f64, seconds_later: f64| {
        let sample = |number: usize| amplitude * sine(hertz, number as f64 / f64::from(RATE));
        let frames = (0..Excerpt::length_at(RATE)).map(|number| [sample(number) as f32; 2]);
        let excerpt = Excerpt {
            frames: frames.collect(),
            rate: RATE,
        };
        rig.player.tick(seconds_later);
        rig.player.hear(Some(Arc::new(excerpt)));
        rig.number("voice")
    };
    let found = [
        level_of(0.0001, 300.0, 0.0),
        level_of(0.4, 300.0, 0.0),
        level_of(0.4, 3000.0, 0.0),
        level_of(0.1, 300.0, 0.0),
        level_of(0.1, 300.0, 20.0),
    ];
    assert_near(found, [0.0, 1.0, 0.0, 0.25, 0.5], 0.01);
}

const TWO_BUTTONS: &str = "advance = 'click'
    signals = { greek = false, size = 1 }
    cue = [{ scene = 'plain.toml' }, { scene = 'plain.toml', name = 'end' }]
    link = [
        { key = 'g', set = { greek = true }, sound = 'high.wav' },
        { key = 'e', set = { size = 3 }, to = 'end' },
        { idle = 30, to = 'end' },
    ]";

#[test]
fn a_link_sets_signals_with_or_without_a_move() {
    let mut rig = Rig::new(&[("show.toml", TWO_BUTTONS)]);
    assert!(rig.player.follow_key("g"));
    assert_eq!(rig.player.take_struck().len(), 1);
    assert_eq!(rig.player.plan().last_shot().cue, 0);
    assert!(rig.player.follow_key("e"));
    rig.player.tick(1.0);
    assert_eq!(rig.player.plan().from.cue, 1);
    assert_eq!([rig.number("greek"), rig.number("size")], [1.0, 3.0]);
}

#[test]
fn what_links_have_set_goes_back_to_the_command_lines_value_when_nobody_is_there() {
    let mut rig = Rig::with_settings(&[("show.toml", TWO_BUTTONS)], &["size=2"]);
    rig.player.follow_key("e");
    rig.player.tick(29.0);
    assert_eq!(rig.number("size"), 3.0);
    rig.player.tick(2.0);
    assert_eq!(rig.number("size"), 2.0);

    rig.player.follow_key("e");
    rig.osc("/segue/set/size", &[5.into()]).unwrap();
    rig.player.tick(31.0);
    assert_eq!(rig.number("size"), 5.0);
}
