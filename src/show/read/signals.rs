//! Reads `[signals]` and a cue's `set`, and makes the signals that are built in.

use std::sync::Arc;

use super::plains::{self, MOVERS, Plains};
use super::reader::Reader;
use super::table::{Heading, Table};
use super::{sounds, track, values};
use crate::anim::{Smoothing, Track, Value};
use crate::diagnostic::Result;
use crate::files::toml_tree::{Member, Node};
use crate::limits;
use crate::module::ParamType;
use crate::show::knob::Knob;
use crate::show::setting::{Setter, Setting};
use crate::show::signal::{Declared, Midi, MidiControl, Origin, Signal, Sort};
use crate::show::sound::Home;
use crate::show::vocabulary::{MIDI, SIGNAL};
use crate::sound::Band;

/// Addresses under this one are the player's own.
const OWN_ADDRESSES: &str = "/segue/";

/// Keys that mean something only beside another.
const COMPANIONS: [(&str, &str); 3] = [("loop", "keys"), ("smooth", "keys"), ("sound", "band")];

/// `holder` is a show or a scene, and `plains` has the plain values of its signals.
pub fn read(reader: &mut Reader<'_>, holder: Table<'_>, home: Home, plains: &Plains) -> Declared {
    let mut declared = Declared::new();
    for member in members(reader, holder, "signals") {
        let plain = plains.get(&member.key).cloned().unwrap_or_default();
        let read = reader.attempt(|reader| {
            let signal = declaration(reader, member, home, plain.written.as_ref())?;
            match &plain.given {
                Some(node) => signal.set_to(node, &reader.names.palette),
                None => Ok(signal),
            }
        });
        // What follows a signal that has a mistake has none of its own.
        let signal = read.unwrap_or_else(|| of_value(reader, member, home));
        declared.insert(signal.name.clone(), Arc::new(signal));
    }
    declared
}

/// Of the table under a key, as many as the limit allows.
pub fn members<'a>(reader: &mut Reader<'_>, holder: Table<'a>, key: &str) -> &'a [Member] {
    let all = holder.get(key).and_then(|node| reader.note(node.table()));
    if let Some(one_too_many) = all.and_then(|all| all.get(limits::SIGNALS)) {
        let message = format!("this signal is past the limit of {}", limits::SIGNALS);
        reader.errors.push(one_too_many.key_span.error(message));
    }
    plains::members_of(holder.node, key)
}

/// A signal that is just a member's value.
fn of_value(reader: &Reader<'_>, member: &Member, home: Home) -> Signal {
    let palette = &reader.names.palette;
    let sort = match member.node.table() {
        Ok(_) => Sort::Number,
        Err(_) => Sort::of(&member.node, palette),
    };
    let value = sort.read(&member.node, palette).ok().flatten();
    let origin = Origin::Plain(Value::constant(value.unwrap_or_default()));
    Signal::new(&member.key, home, sort, origin)
}

/// The values that a cue sets. A name that no file declares is declared by this.
pub fn set<'a>(reader: &mut Reader<'_>, set: impl IntoIterator<Item = &'a Member>) -> Declared {
    let mut declared = Declared::new();
    for member in set {
        let signal = reader.attempt(|reader| {
            let names = &reader.names;
            match names.signals.get(&member.key) {
                _ if member.node.table().is_ok() => Err(member.node.expected("a plain value")),
                Some(signal) => signal.set_to(&member.node, &names.palette),
                None => of_value(reader, member, Home::Show).set_to(&member.node, &names.palette),
            }
        });
        declared.extend(signal.map(|signal| (signal.name.clone(), Arc::new(signal))));
    }
    declared
}

pub fn built_in(reader: &mut Reader<'_>, settings: &[Setting]) -> Declared {
    let mut origins = vec![("aspect", Origin::Aspect), ("present", Origin::Present)];
    if let Some(tempo) = reader.names.tempo {
        let start = tempo.start;
        for (name, seconds) in [("beat", tempo.beat()), ("bar", tempo.bar())] {
            origins.push((name, Origin::Count { seconds, start }));
        }
    }
    let mut declared = Declared::new();
    for (name, origin) in origins {
        let mut signal = Signal::new(name, Home::Show, Sort::Number, origin);
        let is_given = |it: &&Setting| it.name == name && it.by != Setter::Controller;
        if let Some(setting) = settings.iter().rfind(is_given)
            && reader.names.signals.get(name).is_none()
        {
            let set = signal.set_to(&setting.node(false), &reader.names.palette);
            signal = reader.note(set).unwrap_or(signal);
        }
        declared.insert(signal.name.clone(), Arc::new(signal));
    }
    declared
}

/// `plain` is its value, unless it moves by itself.
fn declaration(
    reader: &mut Reader<'_>,
    member: &Member,
    home: Home,
    plain: Option<&Node>,
) -> Result<Signal> {
    let holder = match member.node.table() {
        Ok(_) => member.node.clone(),
        Err(_) => Node::holding("value", &member.node),
    };
    let table = reader.table(&holder, &SIGNAL).under(Heading::of("signals"));
    check_company(table)?;
    let mut signal = match plain {
        Some(node) => of_plain(reader, table, &member.key, home, node)?,
        None => {
            let (sort, origin) = mover(reader, member, table)?;
            Signal::new(&member.key, home, sort, origin)
        }
    };
    signal.min = table.get("min").map(Node::number).transpose()?;
    signal.max = table.get("max").map(Node::number).transpose()?;
    signal.smoothing = Smoothing {
        attack: reader.fixed(table, "attack").x,
        release: reader.fixed(table, "release").x,
    };
    signal.osc = table.get("osc").map(osc_address).transpose()?;
    signal.midi = table.get("midi").map(|it| midi(reader, it)).transpose()?;
    signal.declaration = Some(Arc::new(member.node.clone()));
    check_sort(&signal, table)?;
    let (min, max) = (signal.min, signal.max);
    if min.zip(max).is_some_and(|(min, max)| min >= max) {
        return Err(table.error("max", "`max` must be more than `min`"));
    }
    let slider = (min.is_some() || max.is_some() || signal.midi.is_some()).then(|| signal.span());
    if let Some(knob) = &mut signal.knob {
        knob.range = slider;
    }
    Ok(signal)
}

fn check_company(table: Table<'_>) -> Result<()> {
    let mut sources = ["value"]
        .into_iter()
        .chain(MOVERS)
        .filter(|key| table.has(key));
    if let (Some(first), Some(second)) = (sources.next(), sources.next()) {
        let error = table.error(second, format!("this signal has `{first}` already"));
        return Err(error.hint("declare one signal for each, and join them with `add`"));
    }
    for (key, companion) in COMPANIONS {
        if table.has(key) && !table.has(companion) {
            return Err(table.error(key, format!("`{key}` needs `{companion}`")));
        }
    }
    Ok(())
}

fn check_sort(signal: &Signal, table: Table<'_>) -> Result<()> {
    let unfit: &[&str] = match signal.sort {
        Sort::Number | Sort::Switch => &[],
        Sort::Vector(_) => &["midi"],
        Sort::Color => &["midi", "min", "max"],
        Sort::Text => &["midi", "min", "max", "attack", "release"],
    };
    match unfit.iter().find(|key| table.has(key)) {
        Some(key) => {
            let sort = signal.sort.describe();
            Err(table.error(key, format!("a signal that is a {sort} takes no `{key}`")))
        }
        None => Ok(()),
    }
}

fn of_plain(
    reader: &Reader<'_>,
    table: Table<'_>,
    name: &str,
    home: Home,
    node: &Node,
) -> Result<Signal> {
    if node.table().is_ok() {
        return Err(node.expected("a number, vector, colour, switch or text"));
    }
    let palette = &reader.names.palette;
    let sort = Sort::of(node, palette);
    let value = Value::constant(sort.read(node, palette)?.unwrap_or_default());
    let knob = sort.ty().map(|ty| Knob {
        name: name.into(),
        keyable: false,
        ..values::knob(reader, table, "value", ty, value.clone())
    });
    let value = knob.as_ref().map_or(value, |knob| knob.value.clone());
    Ok(Signal {
        knob,
        text: node.as_text().map(str::to_owned),
        ..Signal::new(name, home, sort, Origin::Plain(value))
    })
}

fn mover(reader: &mut Reader<'_>, member: &Member, table: Table<'_>) -> Result<(Sort, Origin)> {
    if let Some(object) = table.get("hover") {
        return Ok((Sort::Number, Origin::Hover(object.text()?.to_owned())));
    }
    if table.has("band") {
        return Ok((Sort::Number, band(reader, table)?));
    }
    let palette = &reader.names.palette;
    let rows = table.place("keys").list()?;
    let first = rows.first().and_then(|row| row.as_list()?.get(1));
    let sort = first.map_or(Sort::Number, |node| Sort::of(node, palette));
    let Some(ty) = sort.ty() else {
        let error = table.error("keys", "a text cannot be keyed");
        return Err(error.hint("give it a value in each cue, with `set`"));
    };
    let keys = track::keyed(table.node, &ty, palette)?;
    Ok((sort, Origin::Keys(with_knob(reader, member, ty, keys))))
}

/// What follows a signal is loaded for the least and the most of its keys, so those bound the knob.
fn with_knob(reader: &mut Reader<'_>, member: &Member, ty: ParamType, keys: Track) -> Value {
    let [least, most] = keys.extremes();
    let alone = Node::holding(&member.key, &member.node);
    let table = Table::unchecked(&alone, &SIGNAL).under(Heading::of("keyed signals"));
    let knob = Knob {
        doc: "A signal with keys.".into(),
        tunable: Some(least.min_element()..=most.max_element()),
        ..values::knob(reader, table, &member.key, ty, keys.into())
    };
    let value = knob.value.clone();
    reader.knobs.push(knob);
    value
}

fn band(reader: &mut Reader<'_>, table: Table<'_>) -> Result<Origin> {
    let node = table.place("band");
    let Some([low, high]) = node.as_list() else {
        return Err(node.expected("[lowest, highest], in hertz"));
    };
    let band = Band {
        low: low.number()? as f32,
        high: high.number()? as f32,
    };
    if band.low < 0.0 || band.high <= band.low {
        return Err(node.error("a band runs from a frequency of 0 or more to a higher one"));
    }
    let sound = match (table.get("sound"), reader.names.sounds.first()) {
        (Some(named), _) => sounds::find(reader, named)?,
        (None, Some(first)) => Some(first.clone()),
        (None, None) if reader.names.has_failed_sounds => None,
        (None, None) => {
            let error = node.error("there is no sound for this band to measure");
            return Err(error.hint("add a `[[sound]]`, or `sound = \"input\"` for `--listen`"));
        }
    };
    let Some(sound) = sound else {
        return Ok(Origin::Heard(band));
    };
    let highest = sound.recording.rate as f32 / 2.0;
    if band.low >= highest {
        let message = format!("this band stays at 0, as its sound ends at {highest} Hz");
        reader.errors.push(node.error(message).warning());
    }
    let levels = sound.recording.levels(band);
    let levels = levels.map_err(|error| error.at(&node.span))?;
    Ok(Origin::Band(band, sound, Arc::new(levels)))
}

fn osc_address(node: &Node) -> Result<String> {
    let address = node.text()?;
    if !address.starts_with('/') {
        return Err(node.error("an OSC address begins with `/`"));
    }
    if address.starts_with(OWN_ADDRESSES) {
        let error = node.error(format!("addresses under `{OWN_ADDRESSES}` are Segue's own"));
        return Err(error.hint("every signal has `/segue/set/NAME` already"));
    }
    Ok(address.to_owned())
}

fn midi(reader: &mut Reader<'_>, node: &Node) -> Result<Midi> {
    let table = reader.table(node, &MIDI);
    let mut number = |key: &str| table.get(key).map(|_| reader.integer(table, key) as u8);
    let control = match (number("cc"), number("note")) {
        (Some(number), None) => MidiControl::Cc(number),
        (None, Some(number)) => MidiControl::Note(number),
        _ => return Err(node.error("`midi` needs either `cc` or `note`")),
    };
    Ok(Midi {
        control,
        channel: number("channel"),
    })
}

/// The name of the object of each `hover` among these.
pub fn hovered(declared: &Declared) -> impl Iterator<Item = &Node> {
    let declarations = declared.values().flat_map(|signal| &signal.declaration);
    declarations.filter_map(|declaration| declaration.get("hover"))
}
