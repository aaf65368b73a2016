//! `previous_color`.

use crate::studio::*;

/// White until just before the 55th step ends.
pub const FLASH: &str = "background = { keys = [[0, '#fff', 'hold'], [0.91, '#000']] }\n";
pub const FADING: &str = "fn effect(p: Pixel) -> Pixel {
    var o = p;
    o.color = max(p.color, 0.9 * previous_color(p.uv));
    return o;
}";
/// 0.9 to the sixth power as light, and as an encoded value.
pub const AS_LIGHT: [u8; 3] = [193; 3];
const ENCODED: [u8; 3] = [136; 3];

fn with_a_flash() -> Studio {
    let studio = Studio::new();
    studio.write("fading.wgsl", FADING);
    studio.write("flash.toml", format!("{PLAIN}{FLASH}"));
    studio.write("post.toml", format!("{PLAIN}{FLASH}post = ['fading.wgsl']"));
    studio
}

#[test]
fn a_still_and_an_export_at_any_rate_have_taken_the_same_steps() {
    let studio = with_a_flash();
    studio.write(
        "overlay.toml",
        "overlay = ['fading.wgsl']\n[[cue]]\nscene = 'flash.toml'",
    );
    studio.write("inner.toml", picture_of("{ scene = 'post.toml' }"));
    for (show, wanted) in [
        ("post.toml", AS_LIGHT),
        ("inner.toml", AS_LIGHT),
        ("overlay.toml", ENCODED),
    ] {
        for options in ["", "--samples 4"] {
            let still = studio.render(show, &format!("--size 8x8 --at 1 {options}"));
            assert_pixel(&still, 0.5, 0.5, wanted);
        }
        for rate in ["7", "100"] {
            studio.succeed(&[
                "render", show, "--size", "8x8", "--fps", rate, "--to", "1.1", "-o", "f/%d.png",
            ]);
            assert_pixel(&studio.open(&format!("f/{rate}.png")), 0.5, 0.5, wanted);
        }
    }
}

#[test]
fn a_seek_replays_no_more_than_the_scenes_memory() {
    let studio = with_a_flash();
    let forgetful = format!("{PLAIN}{FLASH}memory = 0.05\npost = ['fading.wgsl']");
    assert_pixel(&studio.draw(&forgetful, 1.0), 0.5, 0.5, BLACK);
}

#[test]
fn an_entry_reads_its_own_result_and_not_that_of_later_ones() {
    let studio = with_a_flash();
    let later = "{ use = 'fade', color = '#f00', amount = 0.5 }";
    let picture = studio.draw(
        &format!("{PLAIN}{FLASH}post = ['fading.wgsl', {later}]"),
        1.0,
    );
    // Halfway from 0.9 to the sixth power to red.
    assert_pixel(&picture, 0.5, 0.5, [227, 141, 141]);
}

#[test]
fn where_it_has_no_pass_it_is_an_error() {
    let studio = with_a_flash();
    for key in ["background", "tone_map", "antialias"] {
        assert!(
            studio
                .errors(&format!("{key} = 'fading.wgsl'"))
                .contains("put it in `[[post]]`")
        );
    }
}

#[test]
fn a_sheet_has_the_feedback_of_a_cue_that_is_off_the_lap() {
    let studio = with_a_flash();
    let show = "cue = [{ scene = 'red.toml', next = 'red' }, { scene = 'post.toml', hold = 2 }]
        link = [{ key = 'a', to = 'post', transition = { use = 'mix', enabled = false } }]";
    let sheet = studio.render(studio.write("show.toml", show), "--sheet --size 64x64");
    assert_pixel(&sheet, 0.75, 0.4, AS_LIGHT);
}
