use glam::DVec4;
use proptest::prelude::*;

use super::*;
use crate::mutation::seeded;

fn track(keys: &[(f64, f64)], looped: bool, smooth: bool) -> Track {
    Track::keyed(
        keys.iter()
            .map(|&(time, value)| Key {
                time,
                value: DVec4::splat(value),
                ease: Ease::Linear,
            })
            .collect(),
        looped,
        smooth,
    )
}

#[test]
fn every_named_ease_hits_its_ends() {
    assert_eq!(Ease::all().count(), 29);
    for ease in Ease::all() {
        assert_eq!(
            (ease.apply(0.0), ease.apply(1.0)),
            (0.0, 1.0),
            "{}",
            ease.name()
        );
        assert!(
            ease == Ease::Hold
                || ease.apply(1e-9).abs() + (1.0 - ease.apply(1.0 - 1e-9)).abs() < 5e-3,
            "{}",
            ease.name()
        );
    }
}

#[test]
fn a_bezier_is_the_one_of_css() {
    assert!((16.0 + 48.0 * Ease::Bezier([1.0, 0.0, 0.0, 1.0]).apply(0.667) - 60.97).abs() < 0.01);
}

#[test]
fn keys_may_be_out_of_order_or_at_one_time() {
    let jumps = track(
        &[(2.0, 9.0), (0.0, 0.0), (1.0, 1.0), (1.0, 5.0)],
        false,
        false,
    );
    assert_eq!(
        [-1.0, 0.5, 1.0, 1.5, 7.0].map(|time| jumps.at(time).x),
        [0.0, 0.5, 5.0, 7.0, 9.0]
    );
    assert_eq!(track(&[(1.0, 1.0), (1.0, 2.0)], true, true).at(3.0).x, 2.0);
}

#[test]
fn a_rates_total_is_exact_on_day_30() {
    let rate = track(&[(0.0, 0.0), (2.0, 4.0)], true, false);
    let day = 30.0 * 86_400.0;
    assert!((rate.total(day + 1.0) - (2.0 * day + 1.0)).abs() < 1e-6);
}

proptest! {
#![proptest_config(seeded(200))]

#[test]
fn any_bezier_hits_its_ends(x in [0.0..=1.0, 0.0..=1.0], y in [-2.0..3.0, -2.0..3.0]) {
    let ease = Ease::Bezier([x[0], y[0], x[1], y[1]]);
    prop_assert_eq!((ease.apply(0.0), ease.apply(1.0)), (0.0, 1.0));
}

#[test]
fn a_track_passes_through_its_keys_and_its_total_grows_by_its_value(
    values in prop::collection::vec(-9.0..9.0, 2..6),
    smooth: bool,
    time in 0.0..6.0,
) {
    let keys: Vec<(f64, f64)> = (0..).map(f64::from).zip(values).collect();
    let track = track(&keys, false, smooth);
    prop_assert!(keys.iter().all(|(time, value)| track.at(*time).x == *value));
    let growth = (track.total(time + 1e-5) - track.total(time)) / 1e-5;
    prop_assert!((growth - track.at(time).x).abs() < 1e-3);
}}

#[test]
fn a_frame_that_is_meant_to_fall_on_a_key_does_in_any_cue_and_any_loop() {
    let key = |index: i32| Key {
        time: f64::from(index) / 5.0,
        value: DVec4::splat(index.into()),
        ease: Ease::Hold,
    };
    let steps = Track::keyed((0..=7).map(key).collect(), true, false);
    for first_frame in [0, 40, 1003, 64_800_001] {
        let cue_start = f64::from(first_frame) / 25.0;
        for frame in 0..200 {
            let clock = f64::from(first_frame + frame) / 25.0 - cue_start;
            assert_eq!(
                steps.at(clock).x,
                f64::from(frame / 5 % 7),
                "{first_frame} + {frame}"
            );
        }
    }
}

#[test]
fn cells_that_are_counted_from_a_rates_total_change_on_their_frames() {
    let sources = Sources::default();
    let rate = Value::constant(DVec4::splat(0.25));
    for frame in 0..1000 {
        let clock = f64::from(40 + frame) / 25.0 - 1.6;
        let total = sources.at(clock).wrapped_total(&rate, 1.0);
        assert_eq!((total.fract() * 10.0 * 10.0) as i32, frame % 100);
    }
}

#[test]
fn a_smooth_track_does_not_bend_across_a_jump() {
    let doubled = track(
        &[(0.0, 1.0), (2.0, 1.0), (2.0, 5.0), (4.0, 5.0)],
        false,
        true,
    );
    assert_eq!([1.5, 2.5].map(|time| doubled.at(time).x), [1.0, 5.0]);

    let mut keys = track(
        &[(0.0, 1.0), (2.0, 1.0), (3.0, 5.0), (5.0, 5.0)],
        false,
        true,
    )
    .keys()
    .to_vec();
    keys[1].ease = Ease::Hold;
    let held = Track::keyed(keys, false, true);
    assert_eq!([1.5, 2.5, 3.5].map(|time| held.at(time).x), [1.0, 1.0, 5.0]);
}
