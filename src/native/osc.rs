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

#[cfg(test)]
pub mod tests {
    use rosc::{OscBundle, OscColor, OscMessage};

    use super::*;

    fn message(address: &str, arguments: Vec<OscType>) -> OscPacket {
        OscPacket::Message(OscMessage {
            addr: address.into(),
            args: arguments,
        })
    }

    /// It is dated far in the future.
    fn bundle(content: Vec<OscPacket>) -> OscPacket {
        OscPacket::Bundle(OscBundle {
            timetag: (u32::MAX, 0).into(),
            content,
        })
    }

    /// Bundles within a bundle, with every type that a signal can take.
    pub fn packet() -> Vec<u8> {
        let orange = OscColor {
            red: 255,
            green: 128,
            blue: 0,
            alpha: 255,
        };
        let numbers = vec![1.into(), 2_i64.into(), 0.5_f32.into(), 0.25_f64.into()];
        let inner = bundle(vec![
            message("/size", vec![true.into()]),
            message("/segue/set/tint", vec![orange.into()]),
        ]);
        let whole = bundle(vec![
            message("/segue/set/four", numbers),
            inner,
            message("/segue/go", vec!["end".into()]),
            message("/segue/next", vec![OscType::Inf]),
        ]);
        rosc::encoder::encode(&whole).unwrap()
    }

    #[test]
    fn a_bundles_messages_come_at_once_and_in_order() {
        let messages = decode(&packet()).unwrap();
        let values: Vec<_> = messages.iter().map(|it| it.value().unwrap()).collect();
        let wanted: [SignalValue; 5] = [
            [1.0, 2.0, 0.5, 0.25].into(),
            true.into(),
            "#ff8000ff".into(),
            "end".into(),
            true.into(),
        ];
        assert_eq!(values, wanted);
        assert_eq!(messages[1].sender, Sender::Osc("/size".into()));
    }

    #[test]
    fn the_deepest_packet_that_udp_carries_is_survived() {
        let socket = bind("127.0.0.1:0".parse().unwrap()).unwrap();
        let address = socket.local_addr().unwrap();
        let (woken, wakes) = std::sync::mpsc::channel();
        let inbox = Arc::new(Inbox::new(move || woken.send(()).unwrap()));
        listen(socket, inbox.clone()).unwrap();

        let mut packet = b"/a\0\0,\0\0\0".to_vec();
        while packet.len() < 65_000 {
            let length = (packet.len() as u32).to_be_bytes();
            packet = [&b"#bundle\0"[..], &[0; 8], &length, &packet].concat();
        }
        let sender = UdpSocket::bind("127.0.0.1:0").unwrap();
        sender.send_to(&packet, address).unwrap();
        wakes.recv().unwrap();
        assert_eq!(inbox.take().len(), 1);
    }
}
