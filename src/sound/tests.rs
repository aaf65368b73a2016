use std::f64::consts::FRAC_1_SQRT_2;
use std::ops::Range;
use std::sync::Arc;

use super::samples::*;
use super::*;
use crate::anim::random::Random;

/// ffmpeg's options, and how far a sample may then lie from the original.
const ENCODINGS: [(&str, f32); 11] = [
    ("-c:a pcm_f32le a.wav", 1e-6),
    ("-c:a pcm_s16le a.wav", 1e-4),
    ("-c:a pcm_u8 a.wav", 0.01),
    ("a.aiff", 1e-4),
    ("a.flac", 1e-6),
    ("-c:a alac a.m4a", 1e-6),
    ("-q:a 6 a.ogg", 0.04),
    ("-b:a 192k a.mp3", 0.04),
    ("-q:a 2 a.mp3", 0.04),
    ("-b:a 192k -aac_coder fast -aac_pns 0 a.m4a", 0.08),
    ("-b:a 192k -aac_pns 0 -movflags +faststart a.m4a", 0.15),
];

/// No stretch of it is like another, and a shift of two frames shows. It swells and dies away.
fn sweep(rate: u32, seconds: f64) -> Vec<u8> {
    wav(rate, seconds, |time| {
        let level = 0.5 * (20.0 * time.min(seconds - time)).min(1.0);
        [300.0, 500.0].map(|hertz| level * sine(hertz + 60.0 * time, time))
    })
}

fn read(tape: &mut Tape, frames: Range<i64>) -> Vec<Frame> {
    let mut read = vec![SILENCE; (frames.end - frames.start) as usize];
    tape.read(frames.start, &mut read);
    tape.check().unwrap();
    read
}

/// `position` gives the voice's at the end of each block, or `None` for silence.
fn mixed(
    recording: &Arc<Recording>,
    loops: bool,
    blocks: Range<i32>,
    position: impl Fn(f64) -> Option<f64>,
) -> Vec<Frame> {
    let mut mixer = Mixer::default();
    let each = blocks.flat_map(|block| {
        let voice = position(f64::from(block + 1) * BLOCK_SECONDS).map(|position| Voice {
            recording: recording.clone(),
            loops,
            position,
            gain: 1.0,
        });
        mixer.mix(voice.as_slice())
    });
    each.collect()
}

/// A quarter of a second from the middle of a file of half a second.
fn heard(file: Vec<u8>) -> Vec<Frame> {
    let all = mixed(&recording(file).unwrap(), false, 0..35, Some);
    all[10 * BLOCK..].to_vec()
}

#[test]
fn every_format_begins_on_its_first_frame_and_seeks_to_the_frame() {
    let original = sweep(44_100, 5.0);
    let length = 5 * 44_100;
    let wanted = read(
        &mut Tape::new(&recording(original.clone()).unwrap(), false),
        0..length,
    );
    for (options, slack) in ENCODINGS {
        let recording = recording(encoded(&original, options)).unwrap();
        assert_eq!(recording.frames, length, "{options}");
        let whole = read(&mut Tape::new(&recording, false), 0..length);
        let error = largest_difference(&whole, &wanted);
        assert!(error < slack, "{options} is off by {error}");

        let mut tape = Tape::new(&recording, false);
        for from in [200_001, 777, 150_000, 90_123, 0, length - 1000] {
            let sought = read(&mut tape, from..from + 1000);
            let error = largest_difference(&sought, &whole[from as usize..][..1000]);
            assert!(error < 2e-3, "{options} is off by {error} at {from}");
        }
    }
}

/// AAC strays far from the original, which would hide a fault of the decoding.
#[test]
fn aac_sounds_as_ffmpeg_decodes_it() {
    let file = encoded(&sweep(44_100, 2.0), "-b:a 192k -aac_pns 0 a.m4a");
    let decoded = encoded(&file, "-c:a pcm_f32le a.wav");
    let [ours, theirs] = [file, decoded].map(|file| {
        let mut tape = Tape::new(&recording(file).unwrap(), false);
        read(&mut tape, 0..2 * 44_100)
    });
    let error = largest_difference(&ours, &theirs);
    assert!(error < 1e-3, "it is off by {error}");
}

#[test]
fn files_that_do_not_tell_their_length_play_whole() {
    let original = sweep(44_100, 2.0);
    for options in [
        "-q:a 5 -write_xing 0 a.mp3",
        "-seekable 0 a.wav",
        "-seekable 0 a.flac",
    ] {
        let seconds = recording(encoded(&original, options)).unwrap().seconds();
        assert!((2.0..2.06).contains(&seconds), "{options}: {seconds}");
    }
}

#[test]
fn a_piped_wav_and_two_joined_mp3s_play_whole() {
    let mut piped = sweep(44_100, 2.0);
    let joined = encoded(&piped, "a.mp3").repeat(2);
    let seconds = recording(joined).unwrap().seconds();
    assert!((4.0..4.2).contains(&seconds), "{seconds}");

    let data = piped.windows(4).position(|it| it == b"data").unwrap();
    piped[4..8].copy_from_slice(&(0x7fff_f000 + data as u32).to_le_bytes());
    piped[data + 4..data + 8].copy_from_slice(&0x7fff_f000_u32.to_le_bytes());
    assert!((recording(piped).unwrap().seconds() - 2.0).abs() < 0.03);
}

#[test]
fn mono_goes_to_both_sides_and_surround_is_folded_down() {
    assert_near(amplitude(&heard(tone(400.0, 0.5)), 400.0), [0.5; 2], 1e-3);

    let speakers = [200.0, 400.0, 600.0, 80.0, 1000.0, 1200.0];
    let surround = wav(RATE, 0.5, |time| speakers.map(|it| 0.2 * sine(it, time)));
    let half = 0.2 * FRAC_1_SQRT_2;
    let wanted = [
        [0.2, 0.0],
        [0.0, 0.2],
        [half, half],
        [0.0, 0.0],
        [half, 0.0],
        [0.0, half],
    ];
    // Each of these keeps its channels in another order.
    for options in ["a.wav", "a.flac", "-q:a 8 a.ogg", "-c:a alac a.m4a"] {
        let frames = heard(encoded(&surround, options));
        for (hertz, wanted) in speakers.into_iter().zip(wanted) {
            assert_near(amplitude(&frames, hertz), wanted, 0.01);
        }
    }
}

#[test]
fn any_rate_keeps_its_pitch_and_its_time() {
    let wanted = heard(tone(1000.0, 0.5));
    for rate in [8000, 11_025, 22_050, 44_100, 88_200, 96_000, 192_000] {
        let frames = heard(wav(rate, 0.5, |time| [0.5 * sine(1000.0, time)]));
        let error = largest_difference(&frames, &wanted);
        // That is a shift of a third of a microsecond.
        assert!(error < 1e-3, "{rate} Hz is off by {error}");
        assert_near(amplitude(&frames, 1000.0), [0.5; 2], 1e-3);
    }
}

#[test]
fn resampling_keeps_the_treble_and_folds_nothing_back() {
    let treble = heard(wav(44_100, 0.5, |time| [0.5 * sine(18_000.0, time)]));
    assert_near(amplitude(&treble, 18_000.0), [0.5; 2], 0.005);
    let ultrasound = heard(wav(96_000, 0.5, |time| [0.5 * sine(30_000.0, time)]));
    assert_near(amplitude(&ultrasound, 18_000.0), [0.0; 2], 1e-5);
}

#[test]
fn a_mix_is_the_same_wherever_it_begins() {
    let recording = recording(sweep(44_100, 2.0)).unwrap();
    let whole = mixed(&recording, false, 0..150, Some);
    let part = mixed(&recording, false, 99..150, Some);
    assert_eq!(part[BLOCK..], whole[100 * BLOCK..]);
    let is_heard = |time: &f64| !(0.2..0.995).contains(time);
    let resumed = mixed(&recording, false, 0..150, |it| Some(it).filter(is_heard));
    assert_eq!(resumed[100 * BLOCK..], whole[100 * BLOCK..]);
}

#[test]
fn jumps_pauses_seams_and_ends_do_not_click() {
    // It begins and ends at full level, and does not meet itself.
    let recording = recording(wav(
        44_100,
        0.305,
        |time| [0.5 * sine(100.0, time + 0.0025)],
    ));
    let recording = recording.unwrap();
    let stumbling = |time: f64| match time {
        ..0.2 => Some(time - 0.05),
        ..0.3 => None,
        ..0.4 => Some(time - 0.155),
        _ => Some(time - 0.3),
    };
    for loops in [false, true] {
        let frames = mixed(&recording, loops, 0..150, stumbling);
        assert!(steepest(&frames) < 0.012, "{}", steepest(&frames));
        let level_at = |block: usize| amplitude(&frames[block * BLOCK..][..BLOCK], 100.0)[0];
        let last = if loops { 0.5 } else { 0.0 };
        assert_near(
            [3, 10, 25, 35, 140].map(level_at),
            [0.0, 0.5, 0.0, 0.5, last],
            0.01,
        );
    }
}

#[test]
fn a_loop_that_meets_itself_is_left_as_it_is() {
    let cosine = |seconds: f64| wav(RATE, seconds, |time| [0.5 * sine(100.0, time + 0.0025)]);
    let [looped, long] = [(0.1, true), (1.0, false)]
        .map(|(seconds, loops)| mixed(&recording(cosine(seconds)).unwrap(), loops, 0..90, Some));
    assert!(largest_difference(&looped, &long) < 1e-6);
}

fn levels(file: Vec<u8>, low: f32, high: f32) -> Levels {
    let recording = recording(file).unwrap();
    recording.levels(Band { low, high }).unwrap()
}

#[test]
fn a_band_is_a_share_of_its_loudest_moment_and_is_on_time() {
    let music = |time: f64| {
        let bass = match time {
            1.0..1.5 => 0.4,
            2.0..2.5 => 0.1,
            _ => 0.0,
        };
        [bass * sine(100.0, time) + 0.3 * sine(3000.0, time)]
    };
    for rate in [22_050, 48_000, 96_000] {
        let bass = levels(wav(rate, 3.0, music), 40.0, 200.0);
        let times = [-1.0, 0.5, 0.97, 1.03, 1.47, 1.53, 2.25, 9.0];
        let wanted = [0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.25, 0.0];
        assert_near(times.map(|time| bass.at(time)), wanted, 0.02);
        assert_near([bass.at(1.0)], [bass.at(1.5)], 0.05);
    }
}

#[test]
fn a_long_sounds_band_has_no_seam_between_its_stretches() {
    let swell = wav(22_050, 25.0, |time| [time / 50.0 * sine(200.0, time); 2]);
    for options in ["a.flac", "a.mp3", "a.ogg", "a.m4a"] {
        let levels = levels(encoded(&swell, options), 100.0, 300.0);
        for time in (100..2400).map(|moment| f64::from(moment) / 100.0) {
            assert_near([levels.at(time)], [time / 25.0], 0.06);
        }
    }
}

#[test]
fn a_band_of_faint_noise_stays_near_zero() {
    let hiss = |time: f64| 0.002 * f64::from(Random(time.to_bits()).next() - 0.5);
    let under_a_tone = wav(RATE, 1.0, |time| {
        let swell = sine(0.5, time).powi(2);
        [0.5 * swell * sine(100.0, time) + hiss(time)]
    });
    for file in [under_a_tone, wav(RATE, 1.0, |time| [hiss(time)])] {
        let air = levels(file, 4000.0, 12_000.0);
        assert!((0..100).all(|step| air.at(f64::from(step) / 100.0) < 0.05));
    }
}

#[test]
fn the_texture_has_the_spectrum_over_the_waveform() {
    for rate in [44_100, 96_000] {
        let file = wav(rate, 1.0, |time| [0.1 * sine(3000.0, time)]);
        let excerpt = Tape::new(&recording(file).unwrap(), false).excerpt(0.5);
        let texture = Analyser::new(rate).texture(&excerpt);
        let (spectrum, waveform) = texture.split_at(512);
        let peak = (0..512).max_by(|a, b| spectrum[*a].total_cmp(&spectrum[*b]));
        assert_eq!(peak, Some(128));
        assert!(spectrum[128] > 0.9 && spectrum[300] == 0.0);
        let highest = waveform.iter().copied().fold(0.0, f32::max);
        assert_near([highest.into()], [0.55], 0.003);
    }
}

#[test]
fn a_file_that_cannot_be_played_is_named_with_the_cause_and_the_formats() {
    let whole = sweep(44_100, 2.0);
    let cut = |file: Vec<u8>| file[..file.len() / 2].to_vec();
    let files = [
        (Vec::new(), "cannot play"),
        (b"<html>Not found</html>".repeat(9), "format is unknown"),
        (tone(100.0, 0.0), "empty"),
        (wav(1000, 1.0, |_| [0.0]), "rate of 1000 Hz"),
        (encoded(&whole, "a.opus"), "encoding is not one that works"),
        (encoded(&whole, "-ac 6 a.m4a"), "only in mono or stereo"),
        (cut(whole.clone()), "cut short"),
        (cut(encoded(&whole, "a.flac")), "cut short"),
        (cut(encoded(&whole, "a.mp3")), "cut short"),
        (cut(encoded(&whole, "a.m4a")), "cannot play"),
    ];
    for (file, cause) in files {
        let message = recording(file).unwrap_err().to_string();
        for words in ["take.snd", cause, "WAV, FLAC, Ogg Vorbis"] {
            assert!(message.contains(words), "no `{words}` in {message}");
        }
    }
}

#[test]
fn a_sample_that_is_no_number_is_silence() {
    let mut file = encoded(&tone(100.0, 0.5), "-c:a pcm_f32le a.wav");
    let middle = file.len() - 4 * 12_000;
    file[middle..][..4].copy_from_slice(&f32::NAN.to_le_bytes());
    assert_near(amplitude(&heard(file), 100.0), [0.5; 2], 0.01);
}

#[test]
fn apples_tag_gives_the_priming_and_the_length() {
    let tag = " 00000000 00000840 000001CA 00000000003F31F6 00000000 00000000";
    assert_eq!(priming::of_apple_tag(tag), Some((2112, 0x3f_31f6)));
    assert_eq!(priming::of_apple_tag("00000000 00000840"), None);
}

#[test]
fn the_picture_keeps_to_a_device_that_runs_fast_or_slow_and_reports_unevenly() {
    const BETWEEN_REPORTS: f64 = 0.02;
    for error in [-1e-3, 0.0, 5e-5, 1e-3] {
        let (mut drift, mut random) = (Drift::default(), Random(1));
        let mut lead = 0.0_f64;
        for _ in 0..(1800.0 / BETWEEN_REPORTS) as u32 {
            lead += error * BETWEEN_REPORTS;
            let jitter = 0.02 * f64::from(random.next() - 0.5);
            match drift.correct(lead + jitter, BETWEEN_REPORTS) {
                Correction::Nudge(seconds) => lead += seconds,
                Correction::Skip(_) => panic!("the sound has skipped"),
            }
            assert!(lead.abs() < 0.005, "{lead}");
        }
    }
}

#[test]
fn after_a_stall_the_sound_catches_up_in_one_skip() {
    let mut drift = Drift::default();
    assert_eq!(drift.correct(0.8, 0.8), Correction::Skip(0.8));
    assert_eq!(drift.correct(0.0, 0.02), Correction::Nudge(0.0));
}
