use proptest::prelude::*;

use super::*;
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

/// Each visit on screen, with its share of the picture and its clock.
fn showing(plan: FramePlan) -> Vec<(u64, f64, f64)> {
    let incoming = plan
        .crossing
        .map(|crossing| (crossing.to.visit, crossing.progress, crossing.to.clock));
    [(
        plan.from.visit,
        1.0 - incoming.map_or(0.0, |(_, share, _)| share),
        plan.from.clock,
    )]
    .into_iter()
    .chain(incoming)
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
    fn nothing_pops_whatever_is_clicked(cues in cue_lists(0.2), looped: bool, waits: bool, clicks in prop::collection::vec(0..300_usize, 400)) {
        let show = timeline(&cues, looped);
        let mut playhead = Playhead::at(&show, 0.0);
        playhead.set_waiting(&show, waits);
        for click in clicks {
            let before = showing(playhead.plan(&show));
            match click {
                0..4 => playhead.request(&show, Move::Next),
                4..6 => playhead.request(&show, Move::Back),
                6..13 => playhead.request(&show, Move::Jump(click - 6)),
                _ => {}
            }
            playhead.advance(&show, 0.01);
            for (visit, share, clock) in showing(playhead.plan(&show)) {
                let (_, old_share, old_clock) = before.iter().copied().find(|old| old.0 == visit).unwrap_or((visit, 0.0, 0.0));
                prop_assert!((share - old_share).abs() <= 0.0501, "the share jumped from {old_share} to {share}");
                prop_assert!((0.0..=0.0101).contains(&(clock - old_clock)), "the clock jumped from {old_clock} to {clock}");
            }
        }
    }

    #[test]
    fn every_lap_after_the_first_is_the_same_and_playing_equals_seeking(cues in cue_lists(0.001), share in 0.001..0.999, laps in 2..100_000_u32) {
        let show = timeline(&cues, true);
        let [second, later] = [1, laps].map(|lap| at(&show, (f64::from(lap) + share) * show.lap()));
        let mut played = Playhead::at(&show, 0.0);
        played.advance(&show, (f64::from(laps) + share) * show.lap());
        prop_assert_eq!(played.plan(&show).from.visit, later.from.visit);
        for other in [later, played.plan(&show)] {
            prop_assert_eq!((other.from.cue, other.crossing.is_some()), (second.from.cue, second.crossing.is_some()));
            prop_assert!((other.from.clock - second.from.clock).abs() < 1e-6);
        }
    }
}
