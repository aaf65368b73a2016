//! Damaged OSC and MIDI messages.

use super::damage::mutate_bytes;
use super::fuzz;
use crate::native::osc;
use crate::player::rig::Rig;
use crate::player::{self, Message};

#[test]
fn control_messages() {
    let show = "cue = [{ scene = 'plain.toml' }, { scene = 'plain.toml', name = 'end' }]
        [signals]
        size = { osc = '/size', midi = { cc = 1 } }
        tint = '#000'
        four = [0, 0, 0, 0]";
    let mut rig = Rig::new(&[("show.toml", show)]);
    let packet = osc::tests::packet();
    fuzz(3000, |random| {
        let mut messages = osc::decode(&mutate_bytes(&packet, random)).unwrap_or_default();
        messages.extend(Message::of_midi(&mutate_bytes(&[0xb0, 1, 64], random)));
        let is_obeyed = |message: &&Message| player::obey(&mut rig.player, message).is_ok();
        let obeyed = messages.iter().filter(is_obeyed).count();
        rig.frame();
        for name in ["size", "tint", "four"] {
            assert!(rig.value(name).is_finite());
        }
        obeyed > 0
    });
}
