//! A sound file's packets, and the frames of the sound at which they lie.

use std::io::ErrorKind;

use symphonia::core::codecs::audio::well_known::CODEC_ID_MP3;
use symphonia::core::codecs::audio::{AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, SeekMode, SeekTo, Track, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream};
use symphonia::core::packet::Packet;
use symphonia::core::units::Timestamp;

use super::priming;
use crate::files::{Extras, Stream};
use crate::limits;

/// The most frames that an encoder adds at the end.
const MP3_PADDING: i64 = 3 * 1152;

/// Why a file cannot be played.
pub type Fault = Box<dyn std::error::Error>;

impl MediaSource for Stream {
    fn is_seekable(&self) -> bool {
        true
    }

    fn byte_len(&self) -> Option<u64> {
        Some(self.length)
    }
}

pub struct Container {
    file: Stream,
    reader: Box<dyn FormatReader>,
    track: Track,
    pub rate: u32,
    frames_in_a_tick: f64,
    /// The frame of the track with which the sound begins.
    origin: i64,
    /// How many of its frames are sound, if a tag says so.
    tagged_frames: Option<i64>,
}

impl Container {
    /// The format is told from the bytes, whatever the file is called.
    pub fn open(file: &Stream) -> Result<Self, Fault> {
        Extras::Media.check()?;
        if file.length == 0 {
            return Err("the file is empty".into());
        }
        let source = MediaSourceStream::new(Box::new(file.clone()), Default::default());
        let probe = symphonia::default::get_probe();
        let probed = probe.probe(&Hint::new(), source, Default::default(), Default::default());
        let mut reader = probed.map_err(|error| match error {
            Error::IoError(_) => "the file ends before its sound begins".to_owned(),
            Error::Unsupported(cause) if cause.contains("probe") => "its format is unknown".into(),
            error => error.to_string(),
        })?;
        let track = reader.default_track(TrackType::Audio).cloned();
        let track = track.ok_or("it has no sound track in a known format")?;
        let codec = track.codec_params.as_ref().and_then(|codec| codec.audio());
        let rate = codec.and_then(|codec| codec.sample_rate).unwrap_or(0);
        if !limits::SAMPLE_RATES.contains(&rate) {
            let (least, most) = limits::SAMPLE_RATES.into_inner();
            return Err(format!("its rate of {rate} Hz is not from {least} to {most}").into());
        }
        let frames_in_a_tick = track.time_base.map_or(1.0, |tick| {
            f64::from(rate) * f64::from(tick.numer.get()) / f64::from(tick.denom.get())
        });
        let tagged = apple_tag(reader.as_mut());
        let number = reader.tracks().iter().position(|it| it.id == track.id);
        let edit = number.and_then(|number| priming::of_edit_list(&mut file.clone(), number));
        let mut container = Self {
            file: file.clone(),
            reader,
            track,
            rate,
            frames_in_a_tick,
            origin: 0,
            tagged_frames: None,
        };
        let is_trimmed_already = container.is_mp3();
        match (edit, tagged) {
            (Some(ticks @ 1..), _) => container.origin = container.frame_at(ticks),
            (_, Some((priming, frames))) if !is_trimmed_already => {
                container.origin = priming;
                container.tagged_frames = (frames > 0).then_some(frames);
            }
            // A piece that was cut from a stream does not begin at 0.
            _ => container.origin = container.frame_at(container.track.start_ts.get().max(0)),
        }
        Ok(container)
    }

    pub fn is_mp3(&self) -> bool {
        let codec = self.track.codec_params.as_ref().and_then(|it| it.audio());
        codec.is_some_and(|codec| codec.codec == CODEC_ID_MP3)
    }

    /// It trims nothing, so a packet's frames begin at `start_of` it.
    pub fn codec(&self) -> Result<Box<dyn AudioDecoder>, Fault> {
        Extras::Media.check()?;
        let codec = self.track.codec_params.as_ref().and_then(|it| it.audio());
        let mut options = AudioDecoderOptions::default();
        options.gapless = false;
        let codecs = symphonia::default::get_codecs();
        let made = codecs.make_audio_decoder(codec.ok_or("it has no sound")?, &options);
        made.map_err(|error| match error {
            Error::Unsupported(cause) if cause.contains("aac too complex") => {
                "AAC works only in mono or stereo, and not as HE-AAC".into()
            }
            error => format!("its encoding is not one that works ({error})").into(),
        })
    }

    fn frame_at(&self, ticks: i64) -> i64 {
        const FURTHEST: f64 = 1e15;
        let frames = (ticks as f64 * self.frames_in_a_tick).round();
        frames.clamp(-FURTHEST, FURTHEST) as i64 - self.origin
    }

    pub fn start_of(&self, packet: &Packet) -> i64 {
        self.frame_at(packet.pts.get())
    }

    /// Before any padding.
    pub fn end_of(&self, packet: &Packet) -> i64 {
        let mut end = packet.pts.saturating_add(packet.dur);
        // The duration of an MP3's packet, unlike any other's, includes what is to be trimmed.
        if !self.is_mp3() {
            end = end.saturating_add(packet.trim_start);
        } else if !self.is_length_a_guess() && !self.is_joined_on(packet) {
            end = end.saturating_sub(packet.trim_end);
        }
        let end = self.frame_at(end.get());
        self.tagged_frames.map_or(end, |frames| end.min(frames))
    }

    /// It lies well past the length in an MP3's header, as where two files have been joined.
    fn is_joined_on(&self, packet: &Packet) -> bool {
        let promised = self.promised_frames();
        promised.is_some_and(|frames| self.start_of(packet) > frames + MP3_PADDING)
    }

    /// A program that writes a WAV to a pipe gives it about 2 GiB, as it cannot know better.
    fn is_length_a_placeholder(&self) -> bool {
        let codec = self.track.codec_params.as_ref().and_then(|it| it.audio());
        let frame_bits = codec.and_then(|codec| {
            Some(u64::from(codec.bits_per_sample?) * codec.channels.as_ref()?.count() as u64)
        });
        let stated = self.track.num_frames.zip(frame_bits);
        let bytes = stated.map_or(0, |(frames, bits)| frames.saturating_mul(bits) / 8);
        (0x7fff_0000..=0x8000_0000).contains(&bytes)
    }

    fn is_length_a_guess(&self) -> bool {
        self.is_mp3() && self.track.delay.is_none()
    }

    /// The frames that the file's header promises.
    pub fn promised_frames(&self) -> Option<i64> {
        let is_known = !self.is_length_a_guess() && !self.is_length_a_placeholder();
        let ticks = self.track.duration.filter(|_| is_known)?;
        Some(self.frame_at(ticks.get().try_into().ok()?))
    }

    /// `None` at the end.
    pub fn next_packet(&mut self) -> Result<Option<Packet>, Fault> {
        loop {
            match self.reader.next_packet() {
                Ok(Some(packet)) if packet.track_id != self.track.id => {}
                Ok(packet) => return Ok(packet),
                Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => {
                    return Ok(None);
                }
                Err(Error::ResetRequired) => return Err("it is several sounds in a chain".into()),
                Err(error) => return Err(error.into()),
            }
        }
    }

    /// Goes to a packet at or before a frame: the first, if the file cannot be searched.
    pub fn seek(&mut self, frame: i64) -> Result<(), Fault> {
        let ticks = (frame + self.origin) as f64 / self.frames_in_a_tick;
        let to = SeekTo::Timestamp {
            ts: Timestamp::new(ticks as i64),
            track_id: self.track.id,
        };
        if frame <= 0 || self.reader.seek(SeekMode::Accurate, to).is_err() {
            *self = Self::open(&self.file)?;
        }
        Ok(())
    }
}

fn apple_tag(reader: &mut dyn FormatReader) -> Option<(i64, i64)> {
    let mut metadata = reader.metadata();
    let mut tags = metadata.skip_to_latest()?.media.tags.iter();
    let tag = tags.find(|tag| tag.raw.key.ends_with("iTunSMPB"))?;
    priming::of_apple_tag(&tag.raw.value.to_string())
}
