//! Takes Open Sound Control messages from a UDP port.

use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;

use rosc::{OscPacket, OscType};

use super::inbox::Inbox;
use super::thread;
use crate::diagnostic::{Diagnostic, Result};
use crate::player::{Message, Sender};
use crate::show::SignalValue;

pub fn bind(address: SocketAddr) -> Result<UdpSocket> {
    UdpSocket::bind(address).map_err(|error| {
        let failure = Diagnostic::new(format!("cannot listen for OSC on {address}: {error}"));
        match error.kind() {
            std::io::ErrorKind::AddrInUse => {
                failure.hint("close the program that has the port, or give `--osc` another")
            }
            _ => failure,
        }
    })
}

/// For as long as the program runs.
pub fn listen(socket: UdpSocket, inbox: Arc<Inbox>) -> Result<()> {
    // Bundles within bundles are decoded by recursion.
    let started = thread::with_large_stack().spawn(move || {
        let mut packet = vec![0; 1 << 16];
        loop {
            let received = socket.recv(&mut packet).map_err(|error| error.to_string());
            match received.and_then(|length| decode(&packet[..length])) {
                Ok(messages) => messages.into_iter().for_each(|it| inbox.post(it)),
                Err(cause) => inbox.warn_of_dropping("a bad OSC packet", Diagnostic::new(cause)),
            }
        }
    });
    started.map(drop).map_err(|it| thread::cannot_start(&it))
}

/// A bundle's messages count at once, in order, whatever its time tag says.
pub fn decode(packet: &[u8]) -> Result<Vec<Message>, String> {
    let decoded = thread::catching("decoding it", || rosc::decoder::decode_udp(packet));
    let (_, packet) = decoded
        .map_err(|error| error.message)?
        .map_err(|error| error.to_string())?;
    let mut messages = Vec::new();
    let mut pending = vec![packet];
    while let Some(packet) = pending.pop() {
        match packet {
            OscPacket::Bundle(bundle) => pending.extend(bundle.content.into_iter().rev()),
            OscPacket::Message(message) => messages.push(Message {
                sender: Sender::Osc(message.addr),
                values: values(message.args),
            }),
        }
    }
    Ok(messages)
}

/// What is of no use to a signal counts as not a number, and is refused as that is.
fn values(arguments: Vec<OscType>) -> Vec<SignalValue> {
    let each = arguments.into_iter().flat_map(|argument| match argument {
        OscType::Int(number) => vec![number.into()],
        OscType::Long(number) => vec![(number as f64).into()],
        OscType::Float(number) => vec![number.into()],
        OscType::Double(number) => vec![number.into()],
        OscType::Bool(is_on) => vec![is_on.into()],
        OscType::String(text) => vec![text.into()],
        OscType::Char(character) => vec![character.to_string().into()],
        OscType::Color(it) => {
            let [red, green, blue, alpha] = [it.red, it.green, it.blue, it.alpha];
            vec![format!("#{red:02x}{green:02x}{blue:02x}{alpha:02x}").into()]
        }
        OscType::Array(array) => values(array.content),
        // An impulse, and no value, are what a bare press is.
        OscType::Inf | OscType::Nil => Vec::new(),
        OscType::Blob(_) | OscType::Time(_) | OscType::Midi(_) => vec![f64::NAN.into()],
    });
    each.collect()
}
