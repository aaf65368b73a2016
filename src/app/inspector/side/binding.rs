//! Binds a value to a signal.

use egui::{ScrollArea, Ui};
use glam::DVec4;

use crate::anim::Track;
use crate::app::inspector::drafts::{Written, spelling};
use crate::app::inspector::editing::{Editing, KnobList};
use crate::app::inspector::widgets::{icons, popup};
use crate::app::theme::{FAINT, TEAL};
use crate::files::toml_edit;
use crate::files::toml_tree::Node;
use crate::module::{ParamType, Scalar};
use crate::show::{Knob, Origin, Signal, Sort, Spot};

const MOST_ENDS: usize = 8;

/// A value that a signal is mapped to.
pub struct End<'a> {
    pub label: String,
    pub spot: Spot,
    pub node: &'a Node,
}

/// Those of the `range` or the `keys` of a table with a `signal`.
pub fn ends<'a>(spot: &Spot, follower: &'a Node) -> Vec<End<'a>> {
    let items = |key: &str| {
        follower
            .get(key)
            .map_or(&[][..], Node::items)
            .iter()
            .enumerate()
    };
    let of_range = items("range").map(|(index, node)| End {
        label: format!("at {index}"),
        spot: spot.key("range").item(index),
        node,
    });
    let of_keys = items("keys").filter_map(|(index, key)| {
        Some(End {
            label: format!("at {}", key.items().first()?.span.text()),
            spot: spot.key("keys").item(index).item(1),
            node: key.items().get(1)?,
        })
    });
    of_range.chain(of_keys).take(MOST_ENDS).collect()
}

enum Choice<'a> {
    Signal(&'a Signal),
    New,
    None,
}

pub fn button(ui: &mut Ui, written: &Written<'_>, list: &KnobList<'_>, editing: &mut Editing<'_>) {
    let knob = written.knob;
    if knob.is_under("signals") {
        return ui.add_space(icons::WIDTH + ui.spacing().item_spacing.x);
    }
    let follower = written.follower(editing.editor);
    let color = if follower.is_some() {
        TEAL
    } else {
        FAINT.gamma_multiply(0.5)
    };
    let name = format!("Bind {} to a signal", knob.name);
    let button = icons::colored_button(ui, icons::WAVE, &name, color);
    let chosen = popup(&button, |ui| {
        let area = ScrollArea::vertical().max_height(260.0);
        let chosen = area.show(ui, |ui| choose(ui, written, list, follower.is_some()));
        chosen.inner.inspect(|_| ui.close())
    });
    let Some(chosen) = chosen else {
        return;
    };
    let now = list.signals.clock().read(&knob.value);
    let spot = match follower {
        Some((spot, _)) => spot,
        None if written.is_keyed() => written.spot.key("add"),
        None => written.spot.clone(),
    };
    let is_added = spot.id() != written.spot.id();
    let editor = &mut *editing.editor;
    let own = || plain_text(written, now);
    match chosen {
        Choice::None if is_added => editor.remove(&spot),
        Choice::None => editor.set(&spot, &own()),
        Choice::Signal(signal) if is_added => {
            let is_a_color = matches!(knob.ty, ParamType::Color(_));
            let nothing = if is_a_color { DVec4::W } else { DVec4::ZERO };
            editor.set(&spot, &following(knob, signal, &spell(knob, nothing)));
        }
        Choice::Signal(signal) => editor.set(&spot, &following(knob, signal, &own())),
        Choice::New => {
            let is_taken = |name: &str| list.signals.scope().get(name).is_some();
            let name = spelling::unused_name(&knob.name, is_taken);
            let declare =
                |text: &_, _: &_| toml_edit::set_in_table(text, ["signals", &name], &own());
            editor.change(&spot, declare);
            editor.set(&spot, &format!("{{ signal = {} }}", spelling::text(&name)));
        }
    }
}

fn choose<'a>(
    ui: &mut Ui,
    written: &Written<'_>,
    list: &KnobList<'a>,
    is_bound: bool,
) -> Option<Choice<'a>> {
    let mut chosen = None;
    ui.set_min_width(150.0);
    ui.colored_label(FAINT, "Follow");
    let signals = list.signals.scope().signals();
    for signal in signals.filter(|signal| fits(written.knob, signal)) {
        let row = ui.selectable_label(written.knob.signals.contains(&*signal.name), &*signal.name);
        if row
            .accessible_name(format!("follow {}", signal.name))
            .clicked()
        {
            chosen = Some(Choice::Signal(signal));
        }
    }
    ui.separator();
    if is_bound && ui.button("No signal").clicked() {
        chosen = Some(Choice::None);
    }
    if !is_bound && !written.is_keyed() && ui.button("A new signal with this value").clicked() {
        chosen = Some(Choice::New);
    }
    chosen
}

/// Whether the signal's value can be the knob's as it is.
fn is_alike(knob: &Knob, signal: &Signal) -> bool {
    match (&knob.ty, signal.sort) {
        (ParamType::Color(_), sort) => sort == Sort::Color,
        (ParamType::Choice(_), _) => false,
        (ParamType::Numbers(Scalar::Bool, 1), sort) => sort == Sort::Switch,
        (ParamType::Numbers(_, 1) | ParamType::Rate(_), sort) => sort == Sort::Number,
        (ParamType::Numbers(_, width), sort) => sort == Sort::Vector(*width),
        (_, sort) => sort == Sort::Vector(2),
    }
}

/// What is fixed at loading can only have a plain signal's value.
fn fits(knob: &Knob, signal: &Signal) -> bool {
    if knob.keyable {
        signal.sort.is_single() || is_alike(knob, signal)
    } else {
        is_alike(knob, signal) && matches!(signal.origin, Origin::Plain(_))
    }
}

fn spell(knob: &Knob, value: DVec4) -> String {
    spelling::in_place_of(None, &knob.ty, value, &Track::constant(DVec4::NAN))
}

/// What is written, if that is a plain value, or else the first that its signal is mapped to.
fn plain_text(written: &Written<'_>, now: DVec4) -> String {
    let Some(node) = &written.node else {
        return written.spell(written.track.at(0.0));
    };
    let ends = ends(&written.spot, node);
    let at_rest = if node.get("loop").is_some() {
        ends.last()
    } else {
        ends.first()
    };
    match at_rest.map_or(node, |end| end.node) {
        plain if plain.table().is_err() => plain.span.text().to_owned(),
        _ => spell(written.knob, now),
    }
}

/// A value that is plainly another, for the far end of a range.
fn other_end(knob: &Knob, value: DVec4) -> DVec4 {
    match (&knob.ty, knob.range) {
        (ParamType::Color(_), _) if value.min_element() > 0.5 => DVec4::W,
        (ParamType::Color(_), _) => DVec4::ONE,
        (ParamType::Numbers(Scalar::Bool, _), _) => DVec4::ONE - value,
        (ParamType::Choice(words), _) => (value + 1.0) % words.len() as f64,
        (_, Some((least, most))) => {
            let step = (most - least) / 4.0;
            value + if value.x + step <= most { step } else { -step }
        }
        _ if value == DVec4::ZERO => DVec4::ONE,
        _ => value * 1.25,
    }
}

/// The TOML for a value that is `rest` while its signal is at rest. A beat sets off a pulse.
fn following(knob: &Knob, signal: &Signal, rest: &str) -> String {
    let name = spelling::text(&signal.name);
    let read = Node::parse_text(rest)
        .ok()
        .and_then(|it| knob.ty.read(&it, &knob.palette).ok());
    let other = spell(knob, other_end(knob, read.unwrap_or_default()));
    let is_a_share = signal.span() == (0.0, 1.0) && (0.0..=1.0).contains(&signal.rest().x);
    let is_direct = !knob.keyable
        || !signal.sort.is_single()
        || (is_alike(knob, signal) && (!is_a_share || signal.sort == Sort::Switch));
    if matches!(signal.origin, Origin::Count { .. }) {
        let keys = format!("[[0, {other}, \"quad_out\"], [1, {rest}]]");
        format!("{{ signal = {name}, loop = true, keys = {keys} }}")
    } else if is_direct {
        format!("{{ signal = {name} }}")
    } else {
        format!("{{ signal = {name}, range = [{rest}, {other}] }}")
    }
}
