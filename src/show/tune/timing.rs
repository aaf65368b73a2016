//! Takes changes of cues' times into the script.

use crate::anim::Ease;
use crate::director::{Script, Timeline};
use crate::files::toml_tree::{Node, Step};
use crate::limits;
use crate::show::cues::Show;
use crate::show::read::flow::SHORTEST_CYCLE;

/// `None` if the node is no good `hold` of a cue, nor a `duration` or `ease` of its transition.
pub fn retime(show: &Show, node: &Node, script: &mut Script) -> Option<()> {
    let [list, Step::Index(cue), within @ ..] = node.address.as_slice() else {
        return None;
    };
    if *list != Step::key("cue") || node.span.source.path != show.cue_file.path {
        return None;
    }
    let is = |keys: &[&str]| {
        keys.iter()
            .copied()
            .map(Step::key)
            .eq(within.iter().cloned())
    };
    let written = script.cues.get_mut(*cue)?;
    let has_transition = show.transition_name(*cue).is_some();
    if is(&["hold"]) {
        written.hold = seconds(show, node)?;
    } else if is(&["transition", "duration"]) && has_transition {
        written.transition.duration = seconds(show, node)?;
    } else if is(&["transition", "ease"]) && has_transition {
        written.transition.ease = Ease::read(node).ok()?;
    } else {
        return None;
    }
    Some(())
}

fn seconds(show: &Show, node: &Node) -> Option<f64> {
    let seconds = node.as_seconds(|text| show.tempo?.seconds(text))?;
    (0.0..=limits::SECONDS)
        .contains(&seconds)
        .then_some(seconds)
}

/// `None` if a loop in it takes no time, which a reload will report.
pub fn timeline(script: Script) -> Option<Timeline> {
    let timeline = Timeline::new(script);
    let mut cycles = timeline.cycles().iter();
    let take_time = cycles.all(|cycle| cycle.seconds >= SHORTEST_CYCLE);
    take_time.then_some(timeline)
}
