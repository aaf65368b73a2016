//! Walks over the graph that `next` and the links make of a script's cues.

use super::script::Script;

/// Cues that `next` leads round and round.
#[derive(Clone, Debug, PartialEq)]
pub struct Cycle {
    pub cues: Vec<usize>,
    /// Of one round.
    pub seconds: f64,
    /// How many sets begin in one round.
    pub sets: u64,
    /// One of its cues waits.
    pub waits: bool,
}

impl Cycle {
    fn of(script: &Script, cues: &[usize]) -> Self {
        let written = || cues.iter().map(|cue| &script.cues[*cue]);
        let followers = cues.iter().cycle().skip(1);
        let new_sets = cues
            .iter()
            .zip(followers)
            .filter(|(from, to)| !script.keeps_set(**from, **to));
        Self {
            cues: cues.to_vec(),
            seconds: written().map(|cue| cue.length()).sum(),
            sets: new_sets.count() as u64,
            waits: written().any(|cue| cue.waits),
        }
    }
}

/// Cues that follow one another by `next`.
pub struct Chain {
    pub cues: Vec<usize>,
    /// If the last leads back into the chain, what that closes.
    pub cycle: Option<Cycle>,
}

/// Every cue, in one chain each. The first chain is the lap.
pub fn chains(script: &Script) -> Vec<Chain> {
    let mut is_taken = vec![false; script.cues.len()];
    let mut chains = Vec::new();
    for first in 0..script.cues.len() {
        let mut cues = Vec::new();
        let mut next = Some(first);
        while let Some(cue) = next
            && !is_taken[cue]
        {
            is_taken[cue] = true;
            cues.push(cue);
            next = script.cues[cue].next;
        }
        if !cues.is_empty() {
            let returns_to = cues.iter().position(|cue| Some(*cue) == next);
            let cycle = returns_to.map(|place| Cycle::of(script, &cues[place..]));
            chains.push(Chain { cues, cycle });
        }
    }
    chains
}

/// Cues that cannot be reached from the first, less those that an earlier of them leads to.
pub fn unreached(script: &Script) -> Vec<usize> {
    let mut is_reached = vec![false; script.cues.len()];
    let shared = script.links[script.shared_links.clone()].iter();
    let beginnings = shared.filter_map(|link| link.to).chain([0]).collect();
    mark_reached(script, beginnings, &mut is_reached);

    let mut unreached = Vec::new();
    for cue in 0..script.cues.len() {
        if !is_reached[cue] {
            unreached.push(cue);
            mark_reached(script, vec![cue], &mut is_reached);
        }
    }
    unreached
}

fn mark_reached(script: &Script, mut pending: Vec<usize>, is_reached: &mut [bool]) {
    while let Some(cue) = pending.pop() {
        if !std::mem::replace(&mut is_reached[cue], true) {
            let written = &script.cues[cue];
            let links = &script.links[written.links.clone()];
            pending.extend(links.iter().filter_map(|link| link.to).chain(written.next));
        }
    }
}
