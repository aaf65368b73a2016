//! Listens to MIDI ports, and looks again every second for those that come and go.

use std::collections::BTreeMap;
use std::sync::Arc;

use midir::{MidiInput, MidiInputConnection};

use super::attempts::{self, Duty, Fault, RETRY, Running};
use crate::diagnostic::Result;
use crate::native::inbox::Inbox;
use crate::native::terminal;
use crate::player::Message;

const CLIENT: &str = "segue";

pub struct MidiPorts {
    _thread: Running,
}

impl MidiPorts {
    /// Takes every port whose name holds `wanted`.
    pub fn start(wanted: String, inbox: Arc<Inbox>) -> Result<Self> {
        let _thread = attempts::start(move |duty| serve(duty, &wanted, &inbox))?;
        Ok(Self { _thread })
    }
}

struct Port {
    /// It may differ once the device has been plugged in again.
    id: String,
    name: String,
}

/// The open ports, by their ids.
struct Connections<T>(BTreeMap<String, T>);

impl<T> Connections<T> {
    /// Closes those that have gone, and opens each new one that is wanted.
    fn update(
        &mut self,
        present: &[Port],
        wanted: &str,
        mut open: impl FnMut(&Port) -> Result<T, Fault>,
    ) -> Result<(), Fault> {
        self.0
            .retain(|id, _| present.iter().any(|port| port.id == *id));
        let is_wanted = |port: &&Port| port.name.to_lowercase().contains(&wanted.to_lowercase());
        let mut outcome = Ok(());
        for port in present.iter().filter(is_wanted) {
            if self.0.contains_key(&port.id) {
                continue;
            }
            match open(port) {
                Ok(connection) => drop(self.0.insert(port.id.clone(), connection)),
                Err(fault) => outcome = Err(format!("`{}`: {fault}", port.name).into()),
            }
        }
        if outcome.is_ok() && self.0.is_empty() {
            return Err(describe_lack(present, wanted).into());
        }
        outcome
    }
}

fn describe_lack(present: &[Port], wanted: &str) -> String {
    if present.is_empty() {
        return "no device is plugged in".into();
    }
    let names: Vec<&str> = present.iter().map(|port| port.name.as_str()).collect();
    format!(
        "no port's name holds `{wanted}`; there are `{}`",
        names.join("`, `")
    )
}

fn serve(mut duty: Duty, wanted: &str, inbox: &Arc<Inbox>) {
    let mut connections = Connections(BTreeMap::new());
    loop {
        attempts::hush();
        let updated = ports()
            .and_then(|ports| connections.update(&ports, wanted, |port| connect(port, inbox)));
        if let Err(fault) = updated {
            duty.complain("cannot listen to MIDI", fault);
        }
        if !duty.rest(RETRY) {
            return;
        }
    }
}

fn ports() -> Result<Vec<Port>, Fault> {
    let input = MidiInput::new(CLIENT)?;
    let described = input.ports().into_iter().filter_map(|port| {
        Some(Port {
            name: input.port_name(&port).ok()?,
            id: port.id(),
        })
    });
    Ok(described.collect())
}

fn connect(port: &Port, inbox: &Arc<Inbox>) -> Result<MidiInputConnection<()>, Fault> {
    let input = MidiInput::new(CLIENT)?;
    let found = input.find_port_by_id(&port.id).ok_or("it has gone")?;
    let inbox = inbox.clone();
    let hear = move |_: u64, bytes: &[u8], (): &mut ()| {
        if let Some(message) = Message::of_midi(bytes) {
            inbox.post(message);
        }
    };
    let connected = input.connect(&found, CLIENT, hear, ());
    let connection = connected.map_err(|error| error.to_string())?;
    terminal::say(format_args!("Listening to MIDI from {}", port.name));
    Ok(connection)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_that_is_plugged_in_again_is_found_by_its_name() {
        let mut connections = Connections(BTreeMap::new());
        let mut opened = Vec::new();
        let mut update = |ports: &[(&str, &str)]| {
            let port = |(id, name): &(&str, &str)| Port {
                id: (*id).into(),
                name: (*name).into(),
            };
            let ports: Vec<Port> = ports.iter().map(port).collect();
            let outcome = connections.update(&ports, "nano", |port| {
                opened.push(port.id.clone());
                Ok(())
            });
            outcome.map_err(|fault| fault.to_string())
        };
        let through = ("14:0", "Midi Through");
        assert!(update(&[through, ("20:0", "NanoKontrol 20:0")]).is_ok());
        assert!(update(&[through, ("20:0", "NanoKontrol 20:0")]).is_ok());
        assert!(update(&[through]).unwrap_err().contains("`Midi Through`"));
        assert!(update(&[through, ("24:0", "NanoKontrol 24:0")]).is_ok());
        assert_eq!(opened, ["20:0", "24:0"]);
    }
}
