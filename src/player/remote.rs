//! Does what controllers' messages say.

use std::sync::Arc;

use super::message::{Message, Sender};
use super::playback::Player;
use crate::diagnostic::{Diagnostic, Result};
use crate::director::Move;
use crate::limits;
use crate::show::{Show, Signal, SignalValue};

const COMMANDS: [&str; 7] = [
    "/segue/set/NAME",
    "/segue/go",
    "/segue/next",
    "/segue/previous",
    "/segue/play",
    "/segue/pause",
    "/segue/seek",
];

/// Fails with the reason why a message has been dropped.
pub fn obey(player: &mut Player, message: &Message) -> Result<()> {
    let show = player.show.clone();
    let is_bound = |signal: &&Arc<Signal>| is_bound(signal, &message.sender);
    let declared = show.all_signals.values();
    let bound: Vec<_> = declared
        .filter_map(|all| all.iter().find(is_bound))
        .collect();
    match &message.sender {
        Sender::Osc(address) if bound.is_empty() => command(player, address, message),
        Sender::Osc(_) => bound
            .iter()
            .try_for_each(|signal| set(player, &signal.name, message)),
        // A keyboard has many keys that mean nothing to a show.
        Sender::Midi(..) => bound.iter().try_for_each(|signal| {
            let (least, most) = signal.span();
            let value = least + (most - least) * number(message)?;
            player.controls.set(&show, &signal.name, &value.into())?;
            Ok(())
        }),
    }
}

fn is_bound(signal: &Signal, sender: &Sender) -> bool {
    match sender {
        Sender::Osc(address) => signal.osc.as_ref() == Some(address),
        Sender::Midi(channel, control) => signal.midi.is_some_and(|midi| {
            midi.control == *control && midi.channel.is_none_or(|own| own == *channel)
        }),
    }
}

fn set(player: &mut Player, name: &str, message: &Message) -> Result<()> {
    let value = message.value();
    let value = value.ok_or_else(|| Diagnostic::new("its values are not all numbers"))?;
    player.controls.set(&player.show, name, &value)?;
    Ok(())
}

fn number(message: &Message) -> Result<f64> {
    match message.values[..] {
        [SignalValue::Number(number)] if number.is_finite() => Ok(number),
        _ => Err(Diagnostic::new("it needs one finite number")),
    }
}

fn command(player: &mut Player, address: &str, message: &Message) -> Result<()> {
    if let Some(name) = address.strip_prefix("/segue/set/") {
        return set(player, name, message);
    }
    match address {
        "/segue/seek" => player.seek_in_lap(number(message)?.clamp(0.0, limits::SECONDS)),
        _ if !COMMANDS.contains(&address) => return Err(unknown(player, address)),
        _ if message.is_a_release() => {}
        _ if matches!(message.values[..], [SignalValue::Number(it)] if it.is_nan()) => {
            number(message)?;
        }
        "/segue/go" => player.request(Move::Jump(find_cue(&player.show, &message.values)?)),
        "/segue/next" => player.request(Move::Next),
        "/segue/previous" => player.request(Move::Back),
        _ => player.paused = address == "/segue/pause",
    }
    Ok(())
}

fn unknown(player: &Player, address: &str) -> Diagnostic {
    let signals = player.show.all_signals.values().flatten();
    let own = signals.filter_map(|signal| signal.osc.as_deref());
    Diagnostic::new("nothing has that address").suggest(address, own.chain(COMMANDS))
}

/// By its name, or by its number from 1.
pub fn find_cue(show: &Show, values: &[SignalValue]) -> Result<usize> {
    let number = match values {
        [SignalValue::Text(name)] => match (show.cue_names.find(name), name.parse()) {
            (Err(_), Ok(number)) => number,
            (found, _) => return found,
        },
        [SignalValue::Number(number)] if number.is_finite() => *number,
        _ => return Err(Diagnostic::new("it needs a cue's name or number")),
    };
    let count = show.cues.len();
    if number.fract() != 0.0 || !(1.0..=count as f64).contains(&number) {
        return Err(Diagnostic::new(format!(
            "the cues are numbered from 1 to {count}"
        )));
    }
    Ok(number as usize - 1)
}
