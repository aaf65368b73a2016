//! Turns a show into the straight line of cues that `--route` names.

use super::script::{WrittenCue, WrittenScript};
use crate::diagnostic::{Diagnostic, Result};
use crate::director::{Cue, Timeline, Timing};
use crate::files::toml_tree::Node;
use crate::limits;

/// Cues to play one after another, in place of the lap.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// At least one.
    pub cues: Vec<String>,
    /// The last leads back to the first.
    pub loops: bool,
}

/// `cross_fade` is the entry for cues that nothing joins.
pub fn follow<'a>(
    route: &Route,
    show: &WrittenScript<'a>,
    timeline: &Timeline,
    cross_fade: Option<&'a Node>,
) -> Result<WrittenScript<'a>> {
    if route.cues.len() > limits::CUES {
        let most = limits::CUES;
        let message = format!("the route is past the limit of {most} cues");
        return Err(Diagnostic::new(message));
    }
    let stops = route.cues.iter().map(|name| show.names.find(name));
    let stops: Vec<usize> = stops.collect::<Result<_>>()?;
    let mut routed = WrittenScript::default();
    for (number, &cue) in stops.iter().enumerate() {
        let next = match number + 1 {
            next if next < stops.len() => Some(next),
            _ => route.loops.then_some(0),
        };
        let (transition, timing) = match next {
            Some(next) => join(show, cue, stops[next]).unwrap_or((cross_fade, Timing::CROSS_FADE)),
            None => (None, Timing::default()),
        };
        routed.script.cues.push(Cue {
            transition: timing,
            next,
            // A later shot that comes after another scene begins where it would have.
            start: timeline.lead_in_clock(cue),
            links: 0..0,
            ..show.script.cues[cue].clone()
        });
        routed.names.note(&route.cues[number], number);
        routed.cues.push(WrittenCue {
            transition,
            sound: next.and_then(|next| sound_between(show, cue, stops[next])),
            ..show.cues[cue].clone()
        });
    }
    Ok(routed)
}

/// The transition of the first link from one cue to another that has one, or else of its `next`.
fn join<'a>(
    show: &WrittenScript<'a>,
    from: usize,
    to: usize,
) -> Option<(Option<&'a Node>, Timing)> {
    let script = &show.script;
    let mut links = script.links_between(from, to);
    let of_link = links
        .find_map(|(number, link)| Some((show.links[number].get("transition"), link.transition?)));
    let cue = &script.cues[from];
    let own = (show.cues[from].transition, cue.transition);
    of_link.or((cue.next == Some(to)).then_some(own))
}

/// That of the first link from one cue to another that has one.
fn sound_between<'a>(show: &WrittenScript<'a>, from: usize, to: usize) -> Option<&'a Node> {
    let mut links = show.script.links_between(from, to);
    links.find_map(|(number, _)| show.links[number].get("sound"))
}
