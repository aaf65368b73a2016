use super::*;
use crate::anim::Ease;

/// Cues of different scenes, one after another. Each is a hold and a transition's duration.
pub fn line(cues: &[(f64, f64)], looped: bool) -> Script {
    let cue = |(number, &(hold, duration)): (usize, &(f64, f64))| Cue {
        scene: number,
        hold,
        transition: linear(duration),
        next: if number + 1 < cues.len() {
            Some(number + 1)
        } else {
            looped.then_some(0)
        },
        ..Cue::default()
    };
    Script {
        cues: cues.iter().enumerate().map(cue).collect(),
        ..Script::default()
    }
}

pub fn linear(duration: f64) -> Timing {
    Timing {
        duration,
        ease: Ease::Linear,
    }
}

fn timeline(cues: &[(f64, f64)], looped: bool) -> Timeline {
    Timeline::new(line(cues, looped))
}

pub fn at(timeline: &Timeline, time: f64) -> FramePlan {
    Playhead::at(timeline, time).plan(timeline)
}

/// Makes a cue another shot of the one above it.
fn continue_in(script: &mut Script, cue: usize) {
    script.cues[cue].scene = script.cues[cue - 1].scene;
    script.cues[cue].continues = true;
}

/// `cue` is `None` for a link that holds in all. Add those of one holder together.
fn add_link(script: &mut Script, cue: Option<usize>, trigger: Trigger, to: usize) -> usize {
    let number = script.links.len();
    script.links.push(Link {
        trigger,
        to: Some(to),
        transition: Some(linear(1.0)),
    });
    let links = match cue {
        Some(cue) => &mut script.cues[cue].links,
        None => &mut script.shared_links,
    };
    *links = number - links.len()..number + 1;
    number
}

fn key(name: &str) -> Trigger {
    Trigger::Key(name.into())
}

/// Plays untouched in steps of a tenth of a second, and lists the cues that come.
fn leave_alone(playhead: &mut Playhead, timeline: &Timeline, seconds: u32) -> Vec<usize> {
    let mut cues = Vec::new();
    for _ in 0..10 * seconds {
        playhead.advance(timeline, 0.1);
        playhead.count_idle(timeline, 0.1);
        cues.push(playhead.plan(timeline).from.cue);
    }
    cues.dedup();
    cues
}

#[test]
fn a_scenes_clock_starts_with_the_transition_into_it() {
    let show = timeline(&[(2.0, 1.0), (3.0, 2.0)], true);
    let plan = at(&show, 2.25);
    let crossing = plan.crossing.unwrap();
    assert_eq!((plan.from.clock, crossing.progress), (2.25, 0.25));
    assert_eq!((crossing.to.clock, crossing.to.elapsed), (0.25, -0.75));
    let shot = |time: f64| {
        let shot = at(&show, time).from;
        (shot.cue, shot.visit, shot.clock)
    };
    assert_eq!(shot(4.0), (1, 1, 2.0));
    assert_eq!(shot(8.5), (0, 2, 2.5));
}

#[test]
fn without_a_loop_the_last_cue_stays() {
    let plan = at(&timeline(&[(1.0, 1.0), (1.0, 1.0)], false), 1000.0);
    assert_eq!((plan.from.cue, plan.from.clock), (1, 999.0));
    assert_eq!((plan.crossing, plan.upcoming_shots().count()), (None, 0));
}

#[test]
fn a_lead_in_gives_a_hold_one_clock_by_every_way_that_is_no_longer() {
    let mut script = line(&[(2.0, 1.0), (2.0, 5.0), (2.0, 0.5)], true);
    for cue in &mut script.cues {
        cue.start = 10.0;
        cue.lead_in = 3.0;
    }
    let show = Timeline::new(script);
    // The first lap, after a short transition, after a long one, and the second lap.
    let clocks = [0.0, 3.0, 10.0, 12.5].map(|time| at(&show, time).from.clock);
    assert_eq!(clocks, [13.0, 13.0, 15.0, 13.0]);
    assert_eq!(at(&show, 1.0).upcoming[0].unwrap().clock, 12.0);
    assert_eq!(at(&show, 2.25).crossing.unwrap().to.clock, 12.25);

    let mut playhead = Playhead::at(&show, 1.0);
    playhead.request(&show, Move::Jump(2));
    playhead.advance(&show, Timing::CROSS_FADE.duration + 1.0);
    assert!((playhead.plan(&show).from.clock - 14.0).abs() < 1e-9);
}

#[test]
fn shots_share_a_set_and_its_clock_which_start_moves() {
    let mut script = line(&[(2.0, 1.0), (2.0, 0.0), (2.0, 0.0)], true);
    script.cues[0].start = 10.0;
    continue_in(&mut script, 1);
    let show = Timeline::new(script);
    let plan = at(&show, 2.5);
    let to = plan.crossing.unwrap().to;
    assert_eq!((plan.from.clock, to.clock), (12.5, 12.5));
    assert_eq!(plan.from.visit, to.visit);
    assert_eq!(at(&show, 4.0).from.clock, 14.0);
    assert_ne!(at(&show, 7.0).from.visit, to.visit);
    assert_eq!((show.scenes(), show.scene_number(1)), (&[0, 2][..], 0));
}

#[test]
fn a_set_whose_shots_all_continue_never_starts_again() {
    let mut script = line(&[(2.0, 1.0), (2.0, 0.0)], true);
    script.cues[0].continues = true;
    continue_in(&mut script, 1);
    let later = at(&Timeline::new(script), 1001.0).from;
    assert_eq!((later.cue, later.visit, later.clock), (0, 0, 1001.0));
}

#[test]
fn a_lap_ends_where_a_cue_would_come_again_and_other_cues_lie_after_it() {
    let mut script = line(&[(1.0, 0.0), (5.0, 0.0), (2.0, 0.0), (3.0, 0.0)], true);
    script.cues[0].next = Some(2);
    script.cues[3].next = Some(2);
    assert_eq!(unreached(&script), [1]);
    let show = Timeline::new(script);
    assert_eq!((show.lap(), show.later_lap()), (6.0, Some(5.0)));
    let cues = [0.5, 1.5, 3.5, 6.5, 8.5, 11.5].map(|time| at(&show, time).from.cue);
    assert_eq!(cues, [0, 2, 3, 2, 3, 2]);
    assert_eq!(Playhead::placed(&show, 6.5).plan(&show).from.cue, 1);
}

#[test]
fn a_click_passes_over_shots_and_leaves_by_the_last_ones_transition() {
    let mut script = line(&[(9.0, 0.0), (9.0, 2.0), (9.0, 0.0)], true);
    continue_in(&mut script, 1);
    let show = Timeline::new(script);
    let mut playhead = Playhead::at(&show, 1.0);
    playhead.request(&show, Move::Next);
    playhead.advance(&show, 1.0);
    let crossing = playhead.plan(&show).crossing.unwrap();
    assert_eq!((crossing.to.cue, crossing.via), (2, Via::Cue(1)));
    assert_eq!(crossing.progress, 0.5);
    playhead.request(&show, Move::Back);
    playhead.advance(&show, 2.0);
    assert_eq!(playhead.plan(&show).from.cue, 0);
}

#[test]
fn clicks_in_mid_transition_queue_one_move() {
    let show = timeline(&[(9.0, 1.0); 4], true);
    let mut playhead = Playhead::at(&show, 9.5);
    (0..3).for_each(|_| playhead.request(&show, Move::Next));
    playhead.advance(&show, 5.0);
    let plan = playhead.plan(&show);
    assert_eq!((plan.from.cue, plan.crossing), (2, None));
}

#[test]
fn a_waiting_cue_stays_and_going_back_cross_fades() {
    let mut script = line(&[(1.0, 1.0); 3], true);
    script.cues[0].waits = true;
    let show = Timeline::new(script);
    let mut playhead = Playhead::at(&show, 0.0);
    playhead.allow_waiting(&show, true);
    playhead.advance(&show, 100.0);
    playhead.request(&show, Move::Back);
    playhead.advance(&show, Timing::CROSS_FADE.duration / 4.0);
    let crossing = playhead.plan(&show).crossing.unwrap();
    assert_eq!((crossing.to.cue, crossing.via), (2, Via::CrossFade));
    assert!((crossing.progress - 5.0 / 32.0).abs() < 1e-9);
}

#[test]
fn a_link_to_the_cue_that_is_showing_does_nothing() {
    let mut script = line(&[(9.0, 1.0); 2], true);
    let home = add_link(&mut script, None, key("h"), 0);
    let show = Timeline::new(script);
    let mut playhead = Playhead::at(&show, 1.0);
    playhead.request(&show, Move::Link(home));
    assert_eq!(playhead.plan(&show), at(&show, 1.0));
}

#[test]
fn a_later_shot_that_is_linked_from_another_scene_begins_where_it_would_have() {
    let mut script = line(&[(9.0, 1.0), (3.0, 0.0), (9.0, 0.0)], true);
    continue_in(&mut script, 2);
    let link = add_link(&mut script, Some(0), key("c"), 2);
    let show = Timeline::new(script);
    let mut playhead = Playhead::at(&show, 0.0);
    playhead.request(&show, Move::Link(link));
    assert_eq!(playhead.plan(&show).crossing.unwrap().to.clock, 4.0);
}

#[test]
fn an_attract_loop_plays_in_full_and_a_touch_leads_back_to_it_once() {
    let mut script = line(&[(4.0, 0.0), (4.0, 0.0), (4.0, 0.0)], true);
    add_link(&mut script, None, Trigger::Idle(5.0), 0);
    let show = Timeline::new(script);
    let mut playhead = Playhead::at(&show, 0.0);
    assert_eq!(leave_alone(&mut playhead, &show, 13), [0, 1, 2, 0]);
    playhead.touch();
    assert_eq!(leave_alone(&mut playhead, &show, 17), [0, 1, 0, 1, 2]);
}

#[test]
fn a_cue_that_would_stay_for_ever_follows_its_idle_link_every_time() {
    let mut script = line(&[(1.0, 0.0), (1.0, 0.0)], false);
    add_link(&mut script, None, Trigger::Idle(3.0), 0);
    let show = Timeline::new(script);
    let cues = leave_alone(&mut Playhead::at(&show, 0.0), &show, 13);
    assert_eq!(cues, [0, 1, 0, 1, 0, 1]);
}

#[test]
fn a_cues_idle_link_counts_from_its_arrival_and_on_through_its_loop() {
    let mut script = line(&[(5.0, 0.0), (1.0, 0.0), (1.0, 0.0)], true);
    script.cues[2].next = Some(1);
    for cue in [1, 2] {
        add_link(&mut script, Some(cue), Trigger::Idle(2.5), 0);
    }
    let show = Timeline::new(script);
    let cues = leave_alone(&mut Playhead::at(&show, 0.0), &show, 18);
    assert_eq!(cues, [0, 1, 2, 1, 0, 1, 2, 1, 0]);
}

#[test]
fn a_touch_calls_off_an_idle_link_that_fell_due_in_a_transition() {
    let mut script = line(&[(0.0, 5.0), (99.0, 0.0)], true);
    add_link(&mut script, None, Trigger::Idle(4.0), 0);
    let show = Timeline::new(script);
    let mut playhead = Playhead::at(&show, 0.5);
    playhead.touch();
    leave_alone(&mut playhead, &show, 4);
    assert_eq!(leave_alone(&mut playhead.clone(), &show, 3), [0, 1, 0]);
    playhead.touch();
    assert_eq!(leave_alone(&mut playhead, &show, 3), [0, 1]);
}

#[test]
fn with_no_other_scene_a_click_takes_a_waiting_shot_to_the_next() {
    let mut script = line(&[(1.0, 0.0), (1.0, 0.0)], false);
    script.cues[0].waits = true;
    continue_in(&mut script, 1);
    let show = Timeline::new(script);
    let mut playhead = Playhead::at(&show, 0.0);
    playhead.allow_waiting(&show, true);
    playhead.request(&show, Move::Next);
    assert_eq!(playhead.plan(&show).from.cue, 1);
}

#[test]
fn the_target_of_a_queued_move_is_made_ready_during_the_transition() {
    let show = timeline(&[(9.0, 1.0); 4], true);
    let mut playhead = Playhead::at(&show, 9.5);
    assert_eq!(playhead.plan(&show).upcoming_shots().count(), 0);
    playhead.request(&show, Move::Jump(3));
    let ready = playhead.plan(&show).upcoming[0].map(|shot| Shot { run: 10.0, ..shot });
    playhead.advance(&show, 0.5);
    assert_eq!(
        playhead.plan(&show).crossing.map(|crossing| crossing.to),
        ready
    );
}

#[test]
fn a_retiming_keeps_the_seconds_since_the_hold_began() {
    let old = timeline(&[(2.0, 2.0), (2.0, 2.0)], true);
    let new = timeline(&[(5.0, 0.0), (2.0, 4.0), (2.0, 2.0)], true);
    let mut playhead = Playhead::at(&old, 3.0);
    playhead.carry_over(&Reload {
        old: &old,
        new: &new,
        find: &|cue| cue + 1,
    });
    let plan = playhead.plan(&new);
    assert_eq!((plan.from.cue, plan.crossing.unwrap().progress), (1, 0.25));
}
