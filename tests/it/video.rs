//! Videos and numbered frames as textures.

use std::process::Command;

use image::{Rgb, RgbImage};

use crate::studio::*;

/// 60 frames, of which number n is a grey of 4n.
fn counter(rate: &str) -> String {
    format!("color=s=32x32:r={rate},trim=end_frame=60,format=gbrp,geq=r=4*N:g=4*N:b=4*N")
}

fn encode(studio: &Studio, source: &str, options: &str) {
    let mut arguments = vec!["-f", "lavfi", "-i", source];
    arguments.extend(options.split_whitespace());
    studio.ffmpeg(&arguments);
}

const H264: &str = "-c:v libx264 -pix_fmt yuv420p -qp 4 -g 15 -bf 3";

fn number_in(picture: &RgbImage) -> u32 {
    (u32::from(pixel(picture, 0.5, 0.5)[1]) + 2) / 4
}

fn frames_at<const N: usize>(studio: &Studio, texture: &str, times: [f64; N]) -> [u32; N] {
    times.map(|time| number_in(&studio.draw(&picture_of(texture), time)))
}

#[test]
fn an_export_takes_the_exact_frame_through_a_loop() {
    let studio = Studio::new();
    // Matroska rounds its times to milliseconds.
    encode(&studio, &counter("30"), &format!("{H264} clip.mkv"));
    studio.write("a.toml", picture_of("'clip.mkv'"));
    for (rate, step) in [("30", 1), ("6", 5)] {
        let pattern = format!("{rate}/%d.png");
        studio.succeed(&[
            "render", "a.toml", "--size", "8x8", "--fps", rate, "--to", "4.5", "-o", &pattern,
        ]);
        for frame in 0..135 / step {
            let picture = studio.open(&format!("{rate}/{frame}.png"));
            assert_eq!(number_in(&picture), frame * step % 60);
        }
    }
}

#[test]
fn a_seek_finds_the_exact_frame_in_any_container() {
    let studio = Studio::new();
    for (name, options) in [
        ("clip.mp4", H264),
        ("clip.ts", H264),
        (
            "clip.webm",
            "-c:v libvpx-vp9 -lossless 1 -pix_fmt yuv420p -g 15",
        ),
        ("clip.mov", "-c:v prores_ks -video_track_timescale 25"),
        ("clip.avi", "-c:v mjpeg -q:v 1"),
    ] {
        encode(&studio, &counter("25"), &format!("{options} {name}"));
        let found = frames_at(&studio, &format!("'{name}'"), [0.59, 1.8, 2.37]);
        assert_eq!(found, [14, 45, 59], "{name}");
    }
}

#[test]
fn start_speed_and_loop_place_it_on_the_clock() {
    let studio = Studio::new();
    encode(&studio, &counter("25"), &format!("{H264} clip.mp4"));
    let once = "{ video = 'clip.mp4', start = 1, speed = 2, loop = false }";
    assert_eq!(frames_at(&studio, once, [0.5, 1.4, 9.0]), [0, 20, 59]);
    assert_eq!(
        frames_at(&studio, "{ video = 'clip.mp4', start = -1 }", [0.0]),
        [25]
    );
}

#[test]
fn a_variable_rate_and_a_cut_that_was_only_copied_keep_their_times() {
    let studio = Studio::new();
    let slowing = format!("{},setpts='if(lt(N,20),N,3*N-40)'", counter("25"));
    encode(
        &studio,
        &slowing,
        &format!("{H264} -fps_mode passthrough uneven.mp4"),
    );
    assert_eq!(
        frames_at(&studio, "'uneven.mp4'", [0.4, 0.9, 2.0]),
        [10, 20, 30]
    );

    encode(&studio, &counter("25"), &format!("{H264} whole.mp4"));
    studio.ffmpeg(&["-ss", "0.8", "-i", "whole.mp4", "-c", "copy", "cut.mp4"]);
    assert_eq!(frames_at(&studio, "'cut.mp4'", [0.0, 1.2]), [20, 50]);
}

#[test]
fn colours_are_those_that_a_player_shows() {
    let studio = Studio::new();
    for (size, matrix, range, tags) in [
        ("32x32", "bt709", "tv", "-colorspace bt709"),
        ("32x32", "bt601", "tv", ""),
        ("1280x720", "bt709", "tv", ""),
        ("32x32", "bt709", "pc", "-colorspace bt709 -color_range pc"),
    ] {
        let scale = format!("scale=out_color_matrix={matrix}:out_range={range}:flags=accurate_rnd");
        let source = format!("color=0x28b45a:s={size}:d=0.04,format=rgb24,{scale},format=yuv420p");
        encode(
            &studio,
            &source,
            &format!("-c:v libx264 -qp 0 {tags} clip.mp4"),
        );
        let picture = studio.draw(&picture_of("'clip.mp4'"), 0.0);
        assert_pixel(&picture, 0.5, 0.5, [0x28, 0xb4, 0x5a]);
    }
}

#[test]
fn a_high_range_and_a_wide_gamut_become_srgb() {
    let studio = Studio::new();
    for curve in ["smpte2084", "arib-std-b67", "iec61966-2-1"] {
        let from = "tin=iec61966-2-1:pin=bt709:min=gbr:rin=full";
        let to = format!("t={curve}:p=bt2020:m=bt2020nc:r=tv:npl=203:agamma=0");
        let source = format!(
            "color=0xb43c28:s=34x34:d=0.04,format=rgb24,zscale={from}:{to},format=yuv444p10le"
        );
        let tags = format!("-color_trc {curve} -color_primaries bt2020 -colorspace bt2020nc");
        encode(&studio, &source, &format!("-c:v ffv1 {tags} clip.mkv"));
        assert_pixel(
            &studio.draw(&picture_of("'clip.mkv'"), 0.0),
            0.5,
            0.5,
            [0xb4, 0x3c, 0x28],
        );
    }
}

#[test]
fn a_recording_that_lacks_its_start_plays_and_one_that_lacks_its_end_warns() {
    let studio = Studio::new();
    encode(
        &studio,
        &counter("25"),
        &format!("{H264} -sc_threshold 0 whole.ts"),
    );
    studio.ffmpeg(&[
        "-i",
        "whole.ts",
        "-ss",
        "0.2",
        "-c",
        "copy",
        "-copyinkf",
        "late.ts",
    ]);
    assert_eq!(
        frames_at(&studio, "'late.ts'", [0.0, 0.2, 1.6]),
        [15, 20, 55]
    );

    encode(&studio, &counter("25"), &format!("{H264} whole.mkv"));
    let whole = std::fs::read(studio.path("whole.mkv")).unwrap();
    studio.write("cut.mkv", &whole[..whole.len() * 3 / 4]);
    assert!(
        studio
            .warnings(&picture_of("'cut.mkv'"))
            .contains("unfinished")
    );
    assert!(
        !studio
            .warnings(&picture_of("'whole.mkv'"))
            .contains("warning")
    );
}

#[test]
fn a_phones_film_stands_upright_and_webm_keeps_its_alpha() {
    let studio = Studio::new();
    let left_half = "color=s=64x32:d=0.2,format=gbrap,geq=r=255:g=255:b=255:a='255*lt(X,32)'";
    encode(
        &studio,
        left_half,
        "-c:v libvpx-vp9 -lossless 1 -pix_fmt yuva420p alpha.webm",
    );
    assert_bounds(
        &studio.draw(&picture_of("'alpha.webm'"), 0.1),
        [0.0, 0.25, 0.5, 0.75],
    );

    encode(
        &studio,
        &format!("{left_half},premultiply=inplace=1"),
        &format!("{H264} flat.mp4"),
    );
    // The track's matrix, which is the last of two, is turned a quarter clockwise.
    let matrix = |numbers: [i32; 5]| numbers.map(|it| (it << 16).to_be_bytes()).concat();
    let mut film = std::fs::read(studio.path("flat.mp4")).unwrap();
    let place = film
        .windows(20)
        .rposition(|it| it == matrix([1, 0, 0, 0, 1]))
        .unwrap();
    film.splice(place..place + 20, matrix([0, 1, 0, -1, 0]));
    studio.write("turned.mp4", film);
    assert_bounds(
        &studio.draw(&picture_of("'turned.mp4'"), 0.1),
        [0.25, 0.0, 0.75, 0.5],
    );
}

#[test]
fn numbered_frames_play_from_any_number_over_gaps_and_from_a_pack() {
    let studio = Studio::new();
    studio.write("frames/notes.txt", "");
    for number in [1, 2, 4] {
        let frame = RgbImage::from_pixel(4, 4, Rgb([4 * number; 3]));
        frame
            .save(studio.path(&format!("frames/shot.100{number}.png")))
            .unwrap();
    }
    let absolute = studio.path("frames/shot.%04d.png");
    for pattern in ["frames/shot.%04d.png", absolute.to_str().unwrap()] {
        let texture = format!("{{ video = '{pattern}', fps = 2 }}");
        assert!(
            studio
                .warnings(&picture_of(&texture))
                .contains("frame 1003 is missing")
        );
        studio.succeed(&["pack", "subject.toml", "-o", "a.segue"]);
        let at =
            |time: f64| number_in(&studio.render("a.segue", &format!("--size 8x8 --at {time}")));
        assert_eq!([0.0, 1.2, 1.5, 2.5].map(at), [1, 2, 4, 2]);
    }
}

#[test]
#[cfg(unix)]
fn a_name_stays_a_name_also_in_a_pack() {
    let studio = Studio::new();
    encode(&studio, &counter("25"), &format!("{H264} clip.mp4"));
    for name in ["-i.mp4", "concat:a|b $(x) 100%d.mp4"] {
        std::fs::copy(studio.path("clip.mp4"), studio.path(name)).unwrap();
        assert_eq!(frames_at(&studio, &format!("'{name}'"), [1.0]), [25]);
    }
    studio.write("a.toml", picture_of("'-i.mp4'"));
    studio.succeed(&["pack", "a.toml", "-o", "a.segue"]);
    assert_eq!(
        number_in(&studio.render("a.segue", "--size 8x8 --at 1")),
        25
    );
}

#[test]
fn what_cannot_be_played_is_an_error_that_says_what_to_do() {
    let studio = Studio::new();
    encode(&studio, &counter("25"), &format!("{H264} clip.mp4"));
    let whole = std::fs::read(studio.path("clip.mp4")).unwrap();
    studio.write("cut.mp4", &whole[..whole.len() / 3]);
    studio.write("list.mp4", "ffconcat version 1.0\nfile clip.mp4\n");
    studio.write_sound("sound.mp4", "0", 0.1);
    for name in ["cut.mp4", "list.mp4", "sound.mp4"] {
        let said = studio.errors(&picture_of(&format!("'{name}'")));
        assert!(
            said.contains(&format!("{name}: cannot play")) && said.contains("subject.toml:3"),
            "{said}"
        );
    }
    studio.write("a.toml", picture_of("'clip.mp4'"));
    let mut without_ffmpeg: Command = studio.command(&["check", "a.toml"]);
    assert!(Studio::refusal(without_ffmpeg.env("PATH", "")).contains("apt install ffmpeg"));
}

#[test]
#[cfg(unix)]
fn one_process_decodes_a_whole_lap() {
    let studio = Studio::new();
    encode(&studio, &counter("25"), &format!("{H264} clip.mp4"));
    studio.write("a.toml", picture_of("{ video = 'clip.mp4', loop = false }"));
    let path = std::env::var("PATH").unwrap();
    studio.write_script(
        "bin/ffmpeg",
        &format!("echo >> starts\nPATH='{path}' exec ffmpeg \"$@\""),
    );
    let mut export = studio.command(&[
        "render", "a.toml", "--size", "8x8", "--to", "3", "-o", "f/%d.png",
    ]);
    let status = export
        .env("PATH", format!("{}:{path}", studio.path("bin").display()))
        .output();
    assert!(status.unwrap().status.success());
    // The other has read the first frame as the show was loaded.
    assert_eq!(read(studio.path("starts")).lines().count(), 2);
}
