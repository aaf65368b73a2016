use proptest::prelude::*;

use super::playhead::CROSS_FADE;
use super::*;
use crate::anim::Ease;
use crate::mutation::seeded;

fn timeline(cues: &[(f64, f64)], looped: bool) -> Timeline {
    Timeline::new(
        cues.iter()
            .map(|&(hold, duration)| Timing {
                hold,
                duration,
                ease: Ease::Linear,
            })
            .collect(),
        looped,
    )
}

fn at(timeline: &Timeline, time: f64) -> FramePlan {
    Playhead::at(timeline, time).plan(timeline)
}

#[test]
fn a_scenes_clock_starts_with_the_transition_into_it() {
    let show = timeline(&[(2.0, 1.0), (3.0, 2.0)], true);
    let crossing = at(&show, 2.25).crossing.unwrap();
    assert_eq!(
        (
            at(&show, 2.25).from.clock,
            crossing.to.clock,
            crossing.progress
        ),
        (2.25, 0.25, 0.25)
    );
    assert_eq!(
        at(&show, 4.0).from,
        Shot {
            cue: 1,
            visit: 1,
            clock: 2.0
        }
    );
    assert_eq!(
        at(&show, 8.5).from,
        Shot {
            cue: 0,
            visit: 2,
            clock: 2.5
        }
    );
}

#[test]
fn without_a_loop_the_last_cue_stays() {
    let plan = at(&timeline(&[(1.0, 1.0), (1.0, 1.0)], false), 1000.0);
    assert_eq!(
        (plan.from.cue, plan.from.clock, plan.crossing, plan.upcoming),
        (1, 999.0, None, None)
    );
}

#[test]
fn clicks_in_mid_transition_queue_one_move() {
    let show = timeline(&[(9.0, 1.0); 4], true);
    let mut playhead = Playhead::at(&show, 9.5);
    (0..3).for_each(|_| playhead.request(&show, Move::Next));
    playhead.advance(&show, 5.0);
    assert_eq!(
        (playhead.plan(&show).from.cue, playhead.plan(&show).crossing),
        (2, None)
    );
}

#[test]
fn a_waiting_cue_stays_and_going_back_cross_fades() {
    let show = timeline(&[(1.0, 1.0); 3], true);
    let mut playhead = Playhead::at(&show, 0.0);
    playhead.set_waiting(&show, true);
    playhead.advance(&show, 100.0);
    playhead.request(&show, Move::Back);
    playhead.advance(&show, CROSS_FADE / 2.0);
    let crossing = playhead.plan(&show).crossing.unwrap();
    assert!(!crossing.scripted && crossing.to.cue == 2 && (crossing.progress - 0.5).abs() < 1e-9);
}

#[test]
fn a_retiming_keeps_the_seconds_since_the_hold_began() {
    let mut playhead = Playhead::at(&timeline(&[(2.0, 2.0), (2.0, 2.0)], true), 3.0);
    let longer = timeline(&[(5.0, 0.0), (2.0, 4.0), (2.0, 2.0)], true);
    playhead.carry_over(&longer, |cue| cue + 1);
    assert_eq!(
        (
            playhead.plan(&longer).from.cue,
            playhead.plan(&longer).crossing.unwrap().progress
        ),
        (1, 0.25)
    );
}

/// A visit that is on screen.
#[derive(Clone, Copy, Default)]
struct OnScreen {
    visit: u64,
    /// Its share of the picture.
    share: f64,
    clock: f64,
}

fn on_screen(plan: FramePlan) -> Vec<OnScreen> {
    let progress = plan.crossing.map_or(0.0, |crossing| crossing.progress);
    let with_shares = plan.shots().zip([1.0 - progress, progress]);
    with_shares
        .map(|(shot, share)| OnScreen {
            visit: shot.visit,
            share,
            clock: shot.clock,
        })
        .collect()
}

fn cue_lists(shortest_transition: f64) -> impl Strategy<Value = Vec<(f64, f64)>> {
    prop::collection::vec(
        (prop_oneof![Just(0.0), 0.0..2.0], shortest_transition..2.0),
        1..6,
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn nothing_pops_whatever_is_clicked(
        cues in cue_lists(0.2),
        looped: bool,
        waits: bool,
        clicks in prop::collection::vec(0..300_usize, 400),
    ) {
        let show = timeline(&cues, looped);
        let mut playhead = Playhead::at(&show, 0.0);
        playhead.set_waiting(&show, waits);
        for click in clicks {
            let before = on_screen(playhead.plan(&show));
            match click {
                0..4 => playhead.request(&show, Move::Next),
                4..6 => playhead.request(&show, Move::Back),
                6..13 => playhead.request(&show, Move::Jump(click - 6)),
                _ => {}
            }
            playhead.advance(&show, 0.01);
            for now in on_screen(playhead.plan(&show)) {
                let earlier = before.iter().find(|earlier| earlier.visit == now.visit);
                let earlier = earlier.copied().unwrap_or_default();
                prop_assert!((now.share - earlier.share).abs() <= 0.0501);
                prop_assert!((0.0..=0.0101).contains(&(now.clock - earlier.clock)));
            }
        }
    }

    #[test]
    fn every_lap_after_the_first_is_the_same_and_playing_equals_seeking(
        cues in cue_lists(0.001),
        share in 0.001..0.999,
        laps in 2..100_000_u32,
    ) {
        let show = timeline(&cues, true);
        let time_in = |lap: u32| (f64::from(lap) + share) * show.lap();
        let second = at(&show, time_in(1));
        let sought = at(&show, time_in(laps));
        let mut playhead = Playhead::at(&show, 0.0);
        playhead.advance(&show, time_in(laps));
        let played = playhead.plan(&show);
        prop_assert_eq!(played.from.visit, sought.from.visit);
        for later in [sought, played] {
            prop_assert_eq!(later.from.cue, second.from.cue);
            prop_assert_eq!(later.crossing.is_some(), second.crossing.is_some());
            prop_assert!((later.from.clock - second.from.clock).abs() < 1e-6);
        }
    }
}
