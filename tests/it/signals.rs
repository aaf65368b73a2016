//! Signals in rendered pictures.

use crate::studio::*;

const CARD: &str = "tone_map = 'none'
    antialias = 'none'
    signals = { paper = '#000', name = 'I', logo = 'red.png' }
    background = { signal = 'paper' }
    post = [
        { use = 'image', map = { signal = 'logo' }, position = [0.1, 0.1], size = 0.2 },
        { use = 'image', map = { text = { signal = 'name' }, size = 0.2 } },
    ]";

fn studio() -> Studio {
    let studio = Studio::new();
    for (name, color) in [("red.png", RED), ("art/blue.png", BLUE)] {
        let picture = image::RgbImage::from_pixel(4, 4, color.into());
        studio.write(name, "");
        picture.save(studio.path(name)).unwrap();
    }
    studio.write("card.toml", CARD);
    studio
}

#[test]
fn set_and_a_cues_set_give_what_editing_the_file_does() {
    let studio = studio();
    let edited = CARD
        .replace("'#000'", "'#400'")
        .replace("'I'", "'WWW'")
        .replace("red.png", "art/blue.png");
    let wanted = studio.draw(&edited, 0.0);
    assert_pixel(&wanted, 0.1, 0.1, BLUE);
    let options = "--size 64x64 --set paper=#400 --set name=WWW --set logo=art/blue.png";
    assert_eq!(studio.render("card.toml", options), wanted);

    let show = "[[cue]]
        scene = '../card.toml'
        set = { paper = '#400', name = 'WWW', logo = 'blue.png' }
        [[cue]]
        scene = '../card.toml'";
    studio.write("art/show.toml", show);
    assert_eq!(studio.render("art/show.toml", "--size 64x64"), wanted);
    let second = studio.render("art/show.toml", "--size 64x64 --at 6");
    assert_eq!(second, studio.draw(CARD, 0.0));
}

#[test]
fn every_command_refuses_a_name_that_nothing_declares() {
    let studio = studio();
    for command in ["check", "bench", "render -o a.png", "render -o a.wav"] {
        let words = format!("{command} card.toml --set papre=#fff");
        let words: Vec<&str> = words.split(' ').collect();
        let message = Studio::refusal(&mut studio.command(&words));
        assert!(message.contains("`papre`") && message.contains("`paper`"));
    }
}

#[test]
fn overlays_and_transitions_follow_signals_and_a_cues_set() {
    let studio = Studio::new();
    let paint = "struct Params {
            color: vec3f, // = \"#000\"
        }
        fn effect(pixel: Pixel, params: Params) -> Pixel {
            var out = pixel;
            out.color = select(pixel.color, params.color, pixel.uv.x < 0.5);
            return out;
        }";
    let dip = "struct Params {
            color: vec3f, // = \"#000\"
        }
        fn transition(uv: vec2f, progress: f32, params: Params) -> vec3f {
            return params.color;
        }";
    studio.write("paint.wgsl", paint);
    studio.write("dip.wgsl", dip);
    let show = "signals = { bar = '#fff', dip = '#000' }
        overlay = [{ use = 'paint.wgsl', color = { signal = 'bar' } }]
        [[cue]]
        scene = 'red.toml'
        hold = 1
        set = { dip = '#0f0' }
        transition = { use = 'dip.wgsl', color = { signal = 'dip' }, duration = 2 }
        [[cue]]
        scene = 'red.toml'
        set = { bar = '#00f' }";
    let at = |time: f64| studio.draw(show, time);
    assert_pixel(&at(0.5), 0.25, 0.5, WHITE);
    assert_pixel(&at(2.0), 0.75, 0.5, GREEN);
    assert_pixel(&at(4.0), 0.25, 0.5, BLUE);
}

/// Its green is the total of its `speed`.
pub const ODOMETER: &str = "struct Params {
        speed: f32, // = 0 accumulate(1000)
    }
    fn effect(pixel: Pixel, params: Params) -> Pixel {
        var out = pixel;
        out.color = vec3f(0.0, f32(pixel.uv.x < params.speed), 0.0);
        return out;
    }";

#[test]
fn a_rate_that_follows_a_signal_is_summed() {
    let studio = Studio::new();
    studio.write("odometer.wgsl", ODOMETER);
    let scene = format!(
        "{PLAIN}signals.pedal = {{ keys = [[0, 0, 'hold'], [2, 1, 'hold'], [3, 0]] }}
        post = {{ use = 'odometer.wgsl', speed = {{ signal = 'pedal', range = [0.05, 0.5] }} }}"
    );
    for (time, total) in [(2.0, 0.1), (2.5, 0.35), (6.0, 0.75)] {
        assert_bounds(&studio.draw(&scene, time), [0.0, 0.0, total, 1.0]);
    }
}

#[test]
fn a_still_has_the_particles_that_playing_to_a_signal_does() {
    let studio = Studio::new();
    studio.write_sound("a.wav", "0.5*sin(2*PI*200*t)*lt(mod(t,0.5),0.1)", 3.0);
    let scene = format!(
        "{PLAIN}{FRONT}sound = [{{ file = 'a.wav' }}]
        signals.kick = {{ band = [100, 300], release = 0.2 }}
        [[particles]]
        count = 500
        lifetime = 1
        size = 0.1
        material = 'unlit'
        rate = {{ signal = 'kick', range = [0, 400] }}
        modules = [{{ use = 'accelerate', acceleration = {{ signal = 'kick', range = [[1, 0, 0], [0, 3, 0]] }} }}]"
    );
    let still = studio.draw(&scene, 1.75);
    assert!(bright(&still).len() > 20);
    let words = "render subject.toml --size 64x64 --fps 4 --to 2 --mute -o %d.png";
    studio.succeed(&words.split(' ').collect::<Vec<_>>());
    assert!(difference(&studio.open("7.png"), &still).0 <= 2);
}
