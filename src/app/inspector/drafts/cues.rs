//! Splits, copies, moves and removes cues, so that the show still loads and its names still lead
//! to the same cues. Each function takes the text of the file that has the cues.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::spelling;
use crate::diagnostic::{Errors, Source};
use crate::files;
use crate::files::toml_edit::{self, Edited};
use crate::files::toml_tree::{Address, Node, Step};
use crate::show::CLOCK_KEYS;
use crate::show::{CueNames, Show, Spot};

pub fn spot(show: &Show, cue: usize) -> Spot {
    Spot {
        file: show.cue_file.clone(),
        address: address(cue, &[]),
    }
}

fn list() -> Address {
    vec![Step::key("cue")]
}

fn address(cue: usize, keys: &[&str]) -> Address {
    let keys = keys.iter().copied().map(Step::key);
    list()
        .into_iter()
        .chain([Step::Index(cue)])
        .chain(keys)
        .collect()
}

/// A key that is new goes where the manual's examples have it.
pub fn set(source: &Arc<Source>, cue: usize, key: &str, value: &str) -> Edited {
    const ORDER: [&str; 6] = ["name", "scene", "camera", "continue", "hold", "transition"];
    let place = ORDER
        .iter()
        .position(|known| *known == key)
        .unwrap_or(ORDER.len());
    toml_edit::set_after(source, &address(cue, &[key]), value, &ORDER[..place.max(2)])
}

fn remove_keys(source: &Arc<Source>, cue: usize, keys: &[&str]) -> Edited {
    keys.iter().try_fold(source.clone(), |source, key| {
        toml_edit::remove(&source, &address(cue, &[key]))
    })
}

/// Where a cue is cut in two.
pub struct Cut<'a> {
    /// As TOML.
    pub holds: [String; 2],
    /// Takes the time of an overlay's key to the second shot's clock, as TOML.
    pub retime: &'a dyn Fn(&Node) -> Option<String>,
}

/// Makes two shots of a cue. The second leads on as the cue did.
pub fn split(source: &Arc<Source>, cue: usize, cut: Cut<'_>) -> Edited {
    let second = cue + 1;
    let mut source = toml_edit::duplicate(source, &list(), cue)?;
    source = remove_keys(&source, cue, &["transition", "next", "advance"])?;
    source = remove_keys(&source, second, &["name"])?;
    source = remove_keys(&source, second, &CLOCK_KEYS)?;
    source = set(&source, cue, "hold", &cut.holds[0])?;
    source = set(&source, second, "hold", &cut.holds[1])?;
    source = set(&source, second, "continue", "true")?;

    let root = Node::parse(&source)?;
    let overlays = root.at(&address(second, &["overlay"])).into_iter();
    let is_timed = |node: &&Node| node.get("keys").is_some() && node.get("signal").is_none();
    for keyed in overlays.flat_map(Node::descendants).filter(is_timed) {
        let keys = keyed.get("keys").map_or(&[][..], Node::items).iter();
        let retimed =
            |(index, key): (usize, &Node)| Some((index, (cut.retime)(key.items().first()?)?));
        let times: Vec<(usize, String)> = keys.enumerate().filter_map(retimed).collect();
        source = toml_edit::set_times(&source, &keyed.address, &times)?;
    }
    Ok(source)
}

/// The copy comes after the cue, and leads on as that did.
pub fn duplicate(source: &Arc<Source>, show: &Show, cue: usize) -> Edited {
    let mut source = toml_edit::duplicate(source, &list(), cue)?;
    source = remove_keys(&source, cue, &["next"])?;
    source = remove_keys(&source, cue + 1, &["name"])?;
    if show.timeline.script.cues[cue].continues {
        source = remove_keys(&source, cue + 1, &CLOCK_KEYS)?;
    }
    let mut order = Vec::from_iter(0..show.cues.len());
    order.insert(cue, cue);
    Rearranged::new(show, order, None).mend(source)
}

/// What led to the cue leads to its scene's next shot, or else is removed.
pub fn remove(source: &Arc<Source>, show: &Show, cue: usize) -> Edited {
    let script = &show.timeline.script;
    let next = script.cues[cue].next;
    let heir = next.filter(|next| *next != cue && script.keeps_set(cue, *next));
    let mut source = source.clone();
    if heir.is_none()
        && cue > 0
        && script.cues[cue - 1].next == Some(cue)
        && script.keeps_set(cue - 1, cue)
    {
        source = hand_back_way_out(source, cue)?;
    }
    let source = toml_edit::remove_items(&source, &list(), &[cue])?;
    let mut order = Vec::from_iter(0..show.cues.len());
    order.remove(cue);
    Rearranged::new(show, order, heir).mend(source)
}

/// The shot before a scene's last one leads on as that does.
fn hand_back_way_out(mut source: Arc<Source>, last: usize) -> Edited {
    let root = Node::parse(&source)?;
    source = remove_keys(&source, last - 1, &["transition", "next"])?;
    for key in ["transition", "next"] {
        if let Some(node) = root.at(&address(last, &[key])) {
            source = set(&source, last - 1, key, &toml_edit::in_braces(node))?;
        }
    }
    Ok(source)
}

/// Moves cues to before the one that now has the number `before`, or else to the end.
pub fn reorder(source: &Arc<Source>, show: &Show, moved: Range<usize>, before: usize) -> Edited {
    let mut order = Vec::from_iter(0..show.cues.len());
    order.retain(|cue| !moved.contains(cue));
    let place = order.partition_point(|cue| *cue < before);
    order.splice(place..place, moved);
    let source = toml_edit::move_items(source, &list(), &order)?;
    Rearranged::new(show, order, None).mend(source)
}

/// The `next` of each cue, and the `to` of each link, in the order of their lists.
fn references(root: &Node) -> Vec<&Node> {
    let cues = root.get("cue").map_or(&[][..], Node::items);
    let links = cues.iter().chain([root]).filter_map(|it| it.get("link"));
    let of_links = links.flat_map(Node::items).filter_map(|it| it.get("to"));
    let of_cues = cues.iter().filter_map(|cue| cue.get("next"));
    of_cues.chain(of_links).collect()
}

/// How the cues of a text lie, beside those of the show that it was before. A *place* is a number
/// in the text, and a *cue* one in the show.
struct Rearranged<'a> {
    show: &'a Show,
    /// The cue at each place.
    order: Vec<usize>,
    /// The first place of each cue.
    places: HashMap<usize, usize>,
    /// Stands in for the cue that is gone.
    heir: Option<usize>,
}

impl<'a> Rearranged<'a> {
    fn new(show: &'a Show, order: Vec<usize>, heir: Option<usize>) -> Self {
        let numbered = order.iter().enumerate().rev();
        Self {
            places: numbered.map(|(place, cue)| (*cue, place)).collect(),
            show,
            order,
            heir,
        }
    }

    fn mend(&self, source: Arc<Source>) -> Edited {
        let source = self.drop_ways_to_nowhere(source)?;
        let source = self.mend_shots(source)?;
        self.mend_names(source)
    }

    /// Where the cue that a reference meant is now.
    fn place_meant(&self, reference: &Node) -> Option<usize> {
        let cue = self.show.cue_names.named_by(reference).ok()?;
        let place_of = |cue: usize| self.places.get(&cue).copied();
        place_of(cue).or_else(|| place_of(self.heir?))
    }

    fn drop_ways_to_nowhere(&self, mut source: Arc<Source>) -> Edited {
        let root = Node::parse(&source)?;
        for reference in references(&root).into_iter().rev() {
            if reference.as_text().is_some() && self.place_meant(reference).is_none() {
                let mut way = reference.address.clone();
                way.pop_if(|key| *key == Step::key("to"));
                source = toml_edit::remove(&source, &way)?;
            }
        }
        Ok(source)
    }

    /// For each place, those whose `next` it is.
    fn leading_to(&self, root: &Node) -> Vec<Vec<usize>> {
        let count = self.order.len();
        let loops = root.get("loop").is_none_or(|it| it.flag() != Ok(false));
        let mut leading = vec![Vec::new(); count];
        for place in 0..count {
            let next = match root.at(&address(place, &["next"])) {
                Some(reference) => self.place_meant(reference),
                None if place + 1 < count => Some(place + 1),
                None => loops.then_some(0),
            };
            if let Some(next) = next {
                leading[next].push(place);
            }
        }
        leading
    }

    /// A shot that no longer follows its own scene begins it, and the other way round.
    fn mend_shots(&self, mut source: Arc<Source>) -> Edited {
        let timeline = &self.show.timeline;
        let root = Node::parse(&source)?;
        for (place, leading) in self.leading_to(&root).iter().enumerate() {
            let cue = self.order[place];
            let was_a_later_shot = |before: &usize| {
                let other = self.order[*before];
                let is_of_the_set = timeline.first_shot(other) == timeline.first_shot(cue);
                before + 1 == place && other > cue && is_of_the_set
            };
            let has_continued = timeline.script.cues[cue].continues;
            let is_wanted = has_continued || leading.iter().any(was_a_later_shot);
            let continues = is_wanted && self.may_continue(place, leading);
            if has_continued && !continues {
                source = remove_keys(&source, place, &["continue"])?;
            } else if continues && !has_continued {
                source = set(&source, place, "continue", "true")?;
            }
            let is_written = |key: &&str| root.at(&address(place, &[*key])).is_some();
            if continues && place > 0 && CLOCK_KEYS.iter().any(is_written) {
                source = remove_keys(&source, place, &CLOCK_KEYS)?;
            }
        }
        Ok(source)
    }

    fn may_continue(&self, place: usize, leading: &[usize]) -> bool {
        let script = &self.show.timeline.script;
        let cue = self.order[place];
        let has_the_scene = |other: usize| script.cues[other].scene == script.cues[cue].scene;
        let links_here = |other: usize| script.links_between(other, cue).next().is_some();
        if place == 0 && cue != 0 {
            return false;
        }
        if leading.is_empty() {
            let mut others = self.order.iter().filter(|other| **other != cue);
            return others.any(|other| has_the_scene(*other) && links_here(*other));
        }
        leading
            .iter()
            .all(|before| has_the_scene(self.order[*before]))
    }

    /// A cue that went by the name of its scene gets that as its own, if it has become unclear.
    fn mend_names(&self, mut source: Arc<Source>) -> Edited {
        let root = Node::parse(&source)?;
        let names = self.names(&root)?;
        for reference in references(&root) {
            if let Some(place) = self.place_meant(reference)
                && !names
                    .named_by(reference)
                    .is_ok_and(|found| self.stands_for(found, place))
            {
                source = match root.at(&address(place, &["name"])) {
                    Some(own) => toml_edit::set(&source, &reference.address, own.span.text())?,
                    None => set(&source, place, "name", &spelling::text(reference.text()?))?,
                };
            }
        }
        Ok(source)
    }

    /// Whether one place will do for another: it is the same, or now begins its set.
    fn stands_for(&self, found: usize, meant: usize) -> bool {
        let first_shot = self.show.timeline.first_shot(self.order[found]);
        found == meant || first_shot == self.order[meant]
    }

    fn names(&self, root: &Node) -> Result<CueNames, Errors> {
        let mut names = CueNames::default();
        for (place, &cue) in self.order.iter().enumerate() {
            let written = |key: &str| root.at(&address(place, &[key]));
            let continues = written("continue").is_some_and(|it| it.flag() == Ok(true));
            let scene = files::stem(&self.show.cues[cue].scene_path);
            match written("name").filter(|name| name.as_text().is_some()) {
                Some(name) => names.give(name, place)?,
                None => names.lend(&scene, place, continues),
            }
        }
        Ok(names)
    }
}
