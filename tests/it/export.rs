//! Stills, sequences, video and sheets.

use std::process::Command;

use crate::studio::*;

#[test]
fn any_size_works_or_is_refused_by_name() {
    let studio = Studio::new();
    assert!(
        studio
            .render("red.toml", "--size 65x3")
            .pixels()
            .all(|pixel| pixel.0 == RED)
    );
    assert!(
        Studio::refusal(&mut studio.command(&[
            "render",
            "red.toml",
            "-o",
            "a.png",
            "--size",
            "32768x32768",
            "--supersample",
            "8"
        ]))
        .contains("limit")
    );
}

#[test]
fn pieces_equal_the_whole_and_a_loop_takes_the_second_lap() {
    let studio = Studio::new();
    studio.write(
        "red.toml",
        format!("{PLAIN}background = {{ keys = [[0, '#000'], [4, '#f00']] }}"),
    );
    studio.write(
        "show.toml",
        red_to_blue("use = 'wipe'") + "transition = 'mix'",
    );
    for options in [
        "-o whole/%03d.png",
        "-o parts/%03d.png --to 2.3",
        "-o parts/%03d.png --from 2.3",
        "-o loop/%d.png --loop --to 0.1",
    ] {
        studio.succeed(
            &format!("render --size 16x16 --fps 4 {options}")
                .split(' ')
                .collect::<Vec<_>>(),
        );
    }
    assert_eq!(
        ["whole", "parts"].map(|folder| studio.count(folder)),
        [24, 24]
    );
    assert!(
        (0..24).all(|frame| studio.open(&format!("whole/{frame:03}.png"))
            == studio.open(&format!("parts/{frame:03}.png")))
    );
    assert_eq!(studio.open("loop/0.png"), studio.open("whole/004.png"));
}

#[test]
fn supersampling_averages_in_linear_light() {
    let studio = Studio::new();
    studio.write(
        "half.toml",
        format!(
            "{PLAIN}{FRONT}object = [{{ mesh = {{ shape = 'quad', size = 2 }}, position = \
             [1, 0, 0], material = 'unlit' }}]"
        ),
    );
    assert_pixel(
        &studio.render("half.toml", "--size 3x3 --supersample 4"),
        0.5,
        0.5,
        [188; 3],
    );
}

#[test]
fn a_sheet_has_each_cue_and_transition() {
    let studio = Studio::new();
    let sheet = studio.render(
        studio.write("show.toml", red_to_blue("use = 'mix'")),
        "--sheet --size 160x90",
    );
    [
        (0.25, 0.2, RED),
        (0.75, 0.2, [128, 0, 128]),
        (0.25, 0.7, BLUE),
    ]
    .into_iter()
    .for_each(|(u, v, color)| assert_pixel(&sheet, u, v, color));
    assert!(bright(&sheet).len() > 20, "the labels are missing");
}

#[test]
fn every_video_format_has_all_frames_and_true_colour() {
    let studio = Studio::new();
    studio.write("leaf.toml", format!("{PLAIN}background = '#00c800'"));
    for extension in ["mp4", "webm", "mov", "gif"] {
        let name = format!("-it's a; film.{extension}");
        studio.succeed(&[
            "render",
            "leaf.toml",
            "--size",
            "64x32",
            "--fps",
            "10",
            "--to",
            "0.5",
            "-o",
            &name,
        ]);
        let decoded = Command::new("ffmpeg")
            .arg("-i")
            .arg(studio.path(&name))
            .args(["-f", "rawvideo", "-pix_fmt", "rgb24", "-"])
            .output()
            .unwrap()
            .stdout;
        assert_eq!(decoded.len(), 5 * 64 * 32 * 3, "{extension}");
        assert!(
            near(decoded[3000..3003].try_into().unwrap(), [0, 200, 0]),
            "{extension}: {:?}",
            &decoded[3000..3003]
        );
    }
}

#[cfg(unix)]
#[test]
fn a_failed_refused_or_interrupted_export_leaves_the_old_file_alone() {
    let studio = Studio::new();
    let film = |size: &str| {
        studio.command(&[
            "render",
            "red.toml",
            "--size",
            size,
            "--to",
            "100000",
            "-o",
            studio.write("out/film.mp4", "precious"),
        ])
    };

    let spared =
        || assert!(read(studio.path("out/film.mp4")) == "precious" && studio.count("out") == 1);

    assert!(Studio::refusal(&mut film("65x33")).contains("66x34"));
    assert!(
        Studio::refusal(film("64x32").env("PATH", studio.path("bin")))
            .contains("apt install ffmpeg")
    );
    spared();
    let chatter = "i=0; while [ $i -lt 9000 ]; do echo chatter chatter >&2; i=$((i + 1)); done";
    studio.write_script(
        "bin/ffmpeg",
        &format!("{chatter}; echo disk is full >&2; exit 1"),
    );
    assert!(
        Studio::refusal(film("64x32").env("PATH", studio.path("bin"))).contains("disk is full")
    );
    spared();

    let mut export = film("64x32").spawn().unwrap();
    eventually(|| studio.count("out") == 2);
    signal(&export, "-INT");
    assert_eq!(exit_code(&mut export), Some(1));
    spared();
}

#[test]
fn a_sheet_with_a_rate_has_those_frames_and_too_many_are_refused() {
    let studio = Studio::new();
    let cues = "cue = [{ scene = 'red.toml', hold = 2 }, { scene = 'blue.toml', hold = 2 }]";
    let show = studio.write("show.toml", cues);
    let sheet = studio.render(show, "--sheet --fps 2 --from 0.5 --to 2.5 --size 160x90");
    assert_pixel(&sheet, 0.25, 0.7, RED);
    assert_pixel(&sheet, 0.75, 0.7, BLUE);
    let endless = "render --sheet --fps 1000 --to 1e9 -o a.png".split(' ');
    let said = Studio::refusal(&mut studio.command(&Vec::from_iter(endless)));
    assert!(said.contains("past the limit"), "{said}");
}

#[test]
fn a_time_may_be_in_bars_or_the_name_of_a_cue() {
    let studio = Studio::new();
    let cues = "tempo = 120
        cue = [{ scene = 'red.toml', hold = '1 bar' }, { scene = 'blue.toml', hold = '1 bar' }]";
    let show = studio.write("show.toml", cues);
    for (time, color) in [("3beats", RED), ("1bar", BLUE), ("blue", BLUE)] {
        let picture = studio.render(show, &format!("--size 8x8 --at {time}"));
        assert_pixel(&picture, 0.5, 0.5, color);
    }
    let routed = studio.render(show, "--size 8x8 --route blue,red --at red");
    assert_pixel(&routed, 0.5, 0.5, RED);
    let opening = "cue = [
        { scene = 'red.toml' }, { scene = 'blue.toml' }, { scene = 'green.toml', next = 'blue' },
    ]";
    let later = studio.render(
        studio.write("opening.toml", opening),
        "--size 8x8 --loop --at blue",
    );
    assert_pixel(&later, 0.5, 0.5, BLUE);

    let mut mistyped = studio.command(&["render", "--from", "bleu", "-o", "a.wav"]);
    let refused = mistyped.output().unwrap();
    assert_eq!(refused.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("`blue`"));
}
