//! Reads links, and the timing of transitions.

use super::reader::Reader;
use super::table::Table;
use crate::anim::Ease;
use crate::diagnostic::Result;
use crate::director::{Link, Timing, Trigger};
use crate::files::toml_tree::{Content, Member, Node};
use crate::limits;
use crate::show::cue_names::CueNames;
use crate::show::setting::{LinkSetting, SignalValue};
use crate::show::vocabulary::{KEY_NAMES, LINK, TRANSITION_ENTRY};

const TRIGGERS: [&str; 3] = ["object", "key", "idle"];

/// The links of a show or a cue, each with its table. Those with a mistake are left out.
pub fn read<'a>(
    reader: &mut Reader<'_>,
    holder: Table<'a>,
    names: &CueNames,
) -> Vec<(Link, Table<'a>)> {
    let mut links: Vec<(Link, Table<'a>)> = Vec::new();
    for node in reader.list(holder, "link", limits::LINKS) {
        let table = reader.table(node, &LINK);
        let trigger = reader.attempt(|reader| trigger(reader, table));
        let to = reader.attempt(|_| destination(table, names));
        let transition = table.get("transition").map(|node| timing(reader, node));
        let (Some(trigger), Some(to)) = (trigger, to) else {
            continue;
        };
        if links.iter().any(|(earlier, _)| earlier.trigger == trigger) {
            let warning = node.error("this link is never followed: one above has the same trigger");
            reader.errors.push(warning.warning());
        }
        let link = Link {
            trigger,
            to,
            transition,
        };
        links.push((link, table));
    }
    links
}

/// `None` if it only sets signals.
fn destination(link: Table<'_>, names: &CueNames) -> Result<Option<usize>> {
    if link.has("set") && link.has("idle") {
        let error = link.error("set", "only a link with `object` or `key` can set signals");
        return Err(error.hint("the show's `idle` link undoes what those have set"));
    }
    if link.has("set") && !link.has("to") && !link.has("transition") {
        return Ok(None);
    }
    names.named_by(link.require("to")?).map(Some)
}

/// What each link sets. `Show::check_link_settings` finds what does not fit.
pub fn settings(reader: &mut Reader<'_>, links: &[Table<'_>]) -> Vec<Vec<LinkSetting>> {
    let mut settings = Vec::new();
    for link in links {
        let members = link.get("set").and_then(|node| reader.note(node.table()));
        let setting = |member: &Member| {
            Some(LinkSetting {
                name: member.key.clone(),
                value: reader.note(signal_value(&member.node))?,
                span: member.key_span.clone(),
            })
        };
        settings.push(members.into_iter().flatten().filter_map(setting).collect());
    }
    settings
}

fn signal_value(node: &Node) -> Result<SignalValue> {
    match &node.content {
        Content::Text(text) => Ok(SignalValue::Text(text.clone())),
        Content::Bool(is_on) => Ok(SignalValue::Switch(*is_on)),
        Content::Number(_) => node.number().map(SignalValue::Number),
        Content::List(items) => {
            let numbers: Result<Vec<f64>> = items.iter().map(Node::number).collect();
            numbers.map(SignalValue::Numbers)
        }
        Content::Table(_) | Content::Date => Err(node.expected("a plain value")),
    }
}

fn trigger(reader: &mut Reader<'_>, link: Table<'_>) -> Result<Trigger> {
    let given: Vec<&str> = TRIGGERS.into_iter().filter(|key| link.has(key)).collect();
    match given[..] {
        [] => Err(link.node.error("a link needs `object`, `key` or `idle`")),
        ["object"] => Ok(Trigger::Object(link.place("object").text()?.to_owned())),
        ["key"] => key_name(link.place("key")).map(Trigger::Key),
        [_] => Ok(Trigger::Idle(reader.fixed(link, "idle").x)),
        [first, second, ..] => {
            let error = link.error(second, format!("this link has `{first}` already"));
            Err(error.hint("write one link for each"))
        }
    }
}

fn key_name(node: &Node) -> Result<String> {
    let written = node.text()?;
    let name = written.to_lowercase();
    if name == " " {
        return Ok("space".into());
    }
    if written.chars().count() == 1 || KEY_NAMES.contains(&name.as_str()) {
        return Ok(name);
    }
    let error = node.error(format!(
        "`{written}` is neither one character nor the name of a key"
    ));
    Err(error.suggest(&name, KEY_NAMES))
}

/// Of a transition's entry. One that is not enabled is a cut.
pub fn timing(reader: &mut Reader<'_>, node: &Node) -> Timing {
    let transition = Table::unchecked(node, &TRANSITION_ENTRY);
    let mut timing = Timing::default();
    if let Some(ease) = transition.get("ease") {
        timing.ease = reader.note(Ease::read(ease)).unwrap_or_default();
    }
    let duration = reader.fixed(transition, "duration").x;
    if reader.flag(transition, "enabled") {
        timing.duration = duration;
    }
    timing
}
