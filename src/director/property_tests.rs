//! Random graphs of cues, played by random audiences.

use proptest::prelude::*;

use super::tests::{at, linear};
use super::*;
use crate::limits;
use crate::mutation::seeded;

const TICK: f64 = 0.01;
const SHORTEST_TRANSITION: f64 = 0.2;
/// Longer than any two transitions.
const SETTLED: f64 = 4.1;
const IDLE: f64 = 3.0;

fn durations() -> impl Strategy<Value = f64> {
    SHORTEST_TRANSITION..2.0
}

/// One of `count`, with the targets and durations of its links.
fn cues(count: usize) -> impl Strategy<Value = (Cue, Vec<(usize, Option<f64>)>)> {
    let times = (prop_oneof![Just(0.0), 0.0..2.0], durations(), 0.0..9.0);
    let next = prop::option::weighted(0.9, 0..count);
    let links = prop::collection::vec((0..count, prop::option::of(durations())), 0..3);
    (0..2_usize, times, next, any::<[bool; 2]>(), links).prop_map(
        |(scene, (hold, duration, start), next, [waits, continues], links)| {
            let cue = Cue {
                scene,
                hold,
                transition: linear(duration),
                next,
                waits,
                continues,
                start,
                lead_in: 0.0,
                links: 0..0,
            };
            (cue, links)
        },
    )
}

/// Every cue has an idle link to the first.
fn scripts() -> impl Strategy<Value = Script> {
    let lists = (1..7_usize).prop_flat_map(|count| prop::collection::vec(cues(count), count));
    lists.prop_map(|list| {
        let mut script = Script::default();
        script.links.push(Link {
            trigger: Trigger::Idle(IDLE),
            to: Some(0),
            transition: None,
        });
        script.shared_links = 0..1;
        for (mut cue, links) in list {
            let first = script.links.len();
            for (number, (to, duration)) in links.into_iter().enumerate() {
                script.links.push(Link {
                    trigger: Trigger::Key(number.to_string()),
                    to: Some(to),
                    transition: duration.map(linear),
                });
            }
            cue.links = first..script.links.len();
            script.cues.push(cue);
        }
        script
    })
}

/// What is asked for in each tick, as numbers for `wish`.
fn audiences() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..600_usize, 0..600)
}

/// Most numbers are no wish.
fn wish(timeline: &Timeline, playhead: &Playhead, number: usize) -> Option<Move> {
    let cue = playhead.plan(timeline).main_shot().cue;
    match number {
        0..3 => Some(Move::Next),
        3..5 => Some(Move::Back),
        5..11 => Some(Move::Jump((number - 5) % timeline.script.cues.len())),
        11..20 => {
            let (link, _) = timeline.script.links_in(cue).nth(number % 3)?;
            Some(Move::Link(link))
        }
        _ => None,
    }
}

fn tick(timeline: &Timeline, playhead: &mut Playhead, number: usize) {
    if let Some(wish) = wish(timeline, playhead, number) {
        playhead.touch();
        playhead.request(timeline, wish);
    }
    playhead.advance(timeline, TICK);
    playhead.count_idle(timeline, TICK);
}

fn open_window(timeline: &Timeline) -> Playhead {
    let mut playhead = Playhead::at(timeline, 0.0);
    playhead.allow_waiting(timeline, true);
    playhead
}

fn played(timeline: &Timeline, audience: &[usize]) -> Playhead {
    let mut playhead = open_window(timeline);
    for number in audience {
        tick(timeline, &mut playhead, *number);
    }
    playhead
}

/// Whether a cue comes on screen within some seconds without a touch.
fn comes(timeline: &Timeline, playhead: &mut Playhead, cue: usize, seconds: f64) -> bool {
    (0..(seconds / TICK) as usize).any(|_| {
        let is_on = playhead.plan(timeline).shots().any(|shot| shot.cue == cue);
        tick(timeline, playhead, usize::MAX);
        is_on
    })
}

/// How much of the picture a cue's look at a set has.
fn share_of(plan: FramePlan, shot: Shot) -> f64 {
    let progress = plan.crossing.map_or(0.0, |crossing| crossing.progress);
    let shares = plan.shots().zip([1.0 - progress, progress]);
    let own = shares.filter(|(other, _)| (other.cue, other.visit) == (shot.cue, shot.visit));
    own.map(|(_, share)| share).sum()
}

/// The same script backwards, with no links of its cues' own.
fn reversed_without_links(script: &Script) -> Script {
    let flip = |cue: usize| script.cues.len() - 1 - cue;
    let mut new = script.clone();
    new.cues.reverse();
    for cue in &mut new.cues {
        cue.next = cue.next.map(flip);
        cue.links = 0..0;
    }
    new.links.truncate(1);
    new.links[0].to = Some(flip(0));
    new
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn nothing_pops_whatever_is_asked_for(script in scripts(), audience in audiences()) {
        let show = Timeline::new(script);
        let mut playhead = open_window(&show);
        for number in audience {
            let before = playhead.plan(&show);
            tick(&show, &mut playhead, number);
            let now = playhead.plan(&show);
            for shot in before.shots().chain(now.shots()) {
                let change = (share_of(now, shot) - share_of(before, shot)).abs();
                prop_assert!(change <= TICK / SHORTEST_TRANSITION + 1e-6);
            }
            for shot in now.shots() {
                let earlier = before.shots().find(|earlier| earlier.visit == shot.visit);
                let clock = earlier.map_or(show.lead_in_clock(shot.cue), |earlier| earlier.clock);
                prop_assert!((-1e-9..=TICK + 1e-9).contains(&(shot.clock - clock)));
            }
        }
    }

    #[test]
    fn no_move_is_lost(script in scripts(), audience in audiences(), number in 5..20_usize) {
        let show = Timeline::new(script);
        let mut playhead = played(&show, &audience);
        let (wish, to) = match wish(&show, &playhead, number) {
            Some(Move::Link(link)) => (Move::Link(link), show.script.links[link].to.unwrap()),
            Some(Move::Jump(to)) => (Move::Jump(to), to),
            _ => (Move::Jump(0), 0),
        };
        playhead.touch();
        playhead.request(&show, wish);
        prop_assert!(comes(&show, &mut playhead, to, SETTLED));
    }

    #[test]
    fn idle_always_leads_home(script in scripts(), audience in audiences()) {
        let show = Timeline::new(script);
        let mut playhead = played(&show, &audience);
        playhead.touch();
        for _ in 0..(IDLE / TICK) as usize - 1 {
            tick(&show, &mut playhead, usize::MAX);
        }
        prop_assert!(comes(&show, &mut playhead, 0, SETTLED));
    }

    #[test]
    fn a_set_that_is_asked_for_has_been_made_ready(script in scripts(), audience in audiences()) {
        let show = Timeline::new(script);
        let playhead = played(&show, &audience);
        let plan = playhead.plan(&show);
        prop_assert!(plan.upcoming_shots().count() < limits::READY_CUES);
        let links = show.script.links_in(plan.from.cue).map(|(link, _)| Move::Link(link));
        for wish in links.chain([Move::Next]).filter(|_| plan.crossing.is_none()) {
            let mut asked = playhead.clone();
            asked.request(&show, wish);
            let to = asked.plan(&show).last_shot();
            let mut known = plan.upcoming_shots().chain([plan.from]);
            prop_assert!(known.any(|shot| (shot.visit, shot.clock) == (to.visit, to.clock)));
        }
    }

    #[test]
    fn a_reload_that_changes_nothing_changes_nothing(script in scripts(), audience in audiences()) {
        let show = Timeline::new(script);
        let mut playhead = played(&show, &audience);
        let before = playhead.plan(&show);
        playhead.carry_over(&Reload { old: &show, new: &show, find: &|cue| cue });
        let after = playhead.plan(&show);
        prop_assert_eq!(before.shots().count(), after.shots().count());
        for (before, after) in before.shots().zip(after.shots()) {
            prop_assert_eq!((before.cue, before.visit), (after.cue, after.visit));
            prop_assert!((before.clock - after.clock).abs() < 1e-9);
        }
    }

    #[test]
    fn a_reload_keeps_its_place_though_cues_move_and_links_go(
        script in scripts(),
        audience in audiences(),
    ) {
        let new = Timeline::new(reversed_without_links(&script));
        let old = Timeline::new(script);
        let find = |cue: usize| old.script.cues.len() - 1 - cue;
        let mut playhead = played(&old, &audience);
        let before = playhead.plan(&old);
        playhead.carry_over(&Reload { old: &old, new: &new, find: &find });
        let after = playhead.plan(&new);
        prop_assert_eq!(after.from.visit, before.from.visit);
        prop_assert_eq!(
            Vec::from_iter(after.shots().map(|shot| (shot.cue, shot.elapsed))),
            Vec::from_iter(before.shots().map(|shot| (find(shot.cue), shot.elapsed)))
        );
        let progress = |plan: FramePlan| plan.crossing.map(|crossing| crossing.progress);
        prop_assert_eq!(progress(after), progress(before));
        for number in audience {
            tick(&new, &mut playhead, number);
        }
    }

    #[test]
    fn playing_equals_seeking_however_long(script in scripts(), time in 0.0..1e6, share in 0.0..1.0) {
        let show = Timeline::new(script);
        for time in [time, time * 2e-5] {
            let mut playhead = Playhead::at(&show, time * share);
            playhead.advance(&show, time * (1.0 - share));
            let played = playhead.plan(&show);
            let sought = at(&show, time);
            prop_assert_eq!(played.shots().count(), sought.shots().count());
            prop_assert!((played.lap.time - sought.lap.time).abs() < 1e-5);
            for (played, sought) in played.shots().zip(sought.shots()) {
                prop_assert_eq!((played.cue, played.visit), (sought.cue, sought.visit));
                prop_assert!((played.clock - sought.clock).abs() < 1e-5);
            }
        }
    }
}
