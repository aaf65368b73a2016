//! Checks how a show's cues lead to one another.

use std::collections::HashSet;

use super::script::WrittenScript;
use crate::diagnostic::Errors;
use crate::director::{self, Script, Timeline};

/// Seconds that going round a cycle must take.
pub const SHORTEST_CYCLE: f64 = 1e-3;
/// The keys of a cue that set its scene's clock.
pub const CLOCK_KEYS: [&str; 2] = ["start", "lead_in"];

/// A cycle that takes no time is an error, and is opened so that the timeline can still be used.
pub fn timeline(written: &WrittenScript<'_>, errors: &mut Errors) -> Timeline {
    let timeline = Timeline::new(written.script.clone());
    let mut opened = None;
    for cycle in timeline.cycles() {
        if cycle.seconds < SHORTEST_CYCLE {
            let first = cycle.cues[0];
            let error = written.cues[first]
                .table
                .error("hold", "the loop takes no time");
            errors.push(error.hint("give one of its cues a `hold` or a transition"));
            opened.get_or_insert_with(|| written.script.clone()).cues[first].next = None;
        }
    }
    opened.map_or(timeline, Timeline::new)
}

pub fn check(written: &WrittenScript<'_>, timeline: &Timeline, errors: &mut Errors) {
    // A name that was not found leaves a gap in the graph, which is no further mistake.
    if errors.failed() {
        return;
    }
    check_continuing(written, timeline, errors);
    check_waiting_shots(written, errors);
    for cue in director::unreached(&written.script) {
        let cue = &written.cues[cue];
        let message = format!("nothing leads to the cue `{}`", cue.name);
        let warning = cue.table.error("scene", message).warning();
        errors.push(warning.hint("name it in a `next` or in a link's `to`"));
    }
}

/// A click passes over shots, so one that comes after a wait needs a link.
fn check_waiting_shots(written: &WrittenScript<'_>, errors: &mut Errors) {
    let script = &written.script;
    let linked: HashSet<usize> = script.links.iter().filter_map(|link| link.to).collect();
    for (number, cue) in script.cues.iter().enumerate() {
        if let Some(next) = cue.next
            && cue.waits
            && script.keeps_set(number, next)
            && !linked.contains(&next)
            && script.way_out(number).is_some()
        {
            let message = "a click passes over the shot after this one, so a window never shows it";
            let warning = written.cues[number]
                .table
                .error("advance", message)
                .warning();
            errors.push(warning.hint("give this cue a link to that shot"));
        }
    }
}

fn check_continuing(written: &WrittenScript<'_>, timeline: &Timeline, errors: &mut Errors) {
    let script = &written.script;
    let mut lap_comes_from = vec![None; script.cues.len()];
    for &cue in timeline.lap_cues() {
        if let Some(next) = script.cues[cue].next
            && !script.keeps_set(cue, next)
        {
            lap_comes_from[next] = Some(cue);
        }
    }
    let is_continued = continued(script);
    for (number, cue) in written.cues.iter().enumerate() {
        if !script.cues[number].continues {
            continue;
        }
        let cause = if let Some(other) = lap_comes_from[number] {
            let other = &written.cues[other].name;
            format!("this cue cannot `continue`, as `{other}` before it shows another scene")
        } else if !is_continued[number] {
            "this cue cannot `continue`, as no cue of the same scene leads to it".to_owned()
        } else {
            for key in CLOCK_KEYS {
                if number > 0 && cue.table.has(key) {
                    let cause = "a cue that will `continue` keeps its clock";
                    let hint = format!("write `{key}` in the scene's first cue");
                    errors.push(cue.table.error(key, cause).hint(hint));
                }
            }
            continue;
        };
        let error = cue.table.error("continue", cause);
        errors.push(error.hint("without `continue`, the scene starts afresh"));
    }
}

/// Whether each cue is led to by one whose set it keeps.
fn continued(script: &Script) -> Vec<bool> {
    let mut is_continued = vec![false; script.cues.len()];
    for (from, cue) in script.cues.iter().enumerate() {
        let linked = script.links_in(from).filter_map(|(_, link)| link.to);
        for to in linked.filter(|to| *to != from).chain(cue.next) {
            is_continued[to] |= script.keeps_set(from, to);
        }
    }
    is_continued
}
