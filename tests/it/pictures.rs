//! Images as people have them, SVG, and images as particles' shapes.

use image::codecs::{jpeg::JpegEncoder, png::PngEncoder};
use image::{ExtendedColorType, ImageBuffer, ImageEncoder, Luma, RgbImage, Rgba, RgbaImage};

use crate::studio::*;

#[test]
fn a_profile_is_heeded_for_colours_and_not_for_data() {
    // By the matrices of CSS Color 4, this in Display P3 is that in sRGB.
    const STORED: [u8; 3] = [186, 70, 43];
    const SHOWN: [u8; 3] = [201, 60, 30];
    fn write(mut encoder: impl ImageEncoder) {
        let profile = moxcms::ColorProfile::new_display_p3().encode().unwrap();
        encoder.set_icc_profile(profile).unwrap();
        let texels = STORED.repeat(64);
        encoder
            .write_image(&texels, 8, 8, ExtendedColorType::Rgb8)
            .unwrap();
    }
    let studio = Studio::new();
    let create = |name: &str| std::fs::File::create(studio.path(name)).unwrap();
    write(PngEncoder::new(create("p3.png")));
    write(JpegEncoder::new_with_quality(create("p3.jpg"), 100));
    for name in ["'p3.png'", "'p3.jpg'"] {
        assert_pixel(&studio.draw(&picture_of(name), 0.0), 0.5, 0.5, SHOWN);
    }
    studio.write("raw.wgsl", reading_data("to_linear(texel.rgb)"));
    let raw = format!("{PLAIN}post = [{{ use = 'raw.wgsl', map = 'p3.png' }}]");
    assert_pixel(&studio.draw(&raw, 0.0), 0.5, 0.5, STORED);
}

#[test]
fn a_pngs_own_colour_chunks_and_an_exrs_primaries_are_heeded() {
    let studio = Studio::new();
    // Each is the chunk with its checksum, which goes after the 33 bytes of the head.
    let display_p3 = b"\0\0\0\x04cICP\x0c\x0d\0\x01\x6e\x03\xe3\xef";
    let linear = b"\0\0\0\x04gAMA\0\x01\x86\xa0\x31\xe8\x96\x5f";
    for (chunk, stored, shown) in [
        (display_p3, [186, 70, 43], [201, 60, 30]),
        (linear, [128; 3], [188; 3]),
    ] {
        RgbImage::from_pixel(1, 1, stored.into())
            .save(studio.path("a.png"))
            .unwrap();
        let mut png = std::fs::read(studio.path("a.png")).unwrap();
        png.splice(33..33, *chunk);
        studio.write("a.png", png);
        assert_pixel(&studio.draw(&picture_of("'a.png'"), 0.0), 0.5, 0.5, shown);
    }

    // Half of sRGB's red, in ACEScg.
    let channels = exr::prelude::SpecificChannels::rgb(|_| (0.3066_f32, 0.0351_f32, 0.0103_f32));
    let mut image = exr::prelude::Image::from_channels((1, 1), channels);
    image.attributes.chromaticities = Some(exr::meta::attribute::Chromaticities {
        red: (0.713, 0.293).into(),
        green: (0.165, 0.83).into(),
        blue: (0.128, 0.044).into(),
        white: (0.32168, 0.33767).into(),
    });
    exr::prelude::WritableImage::write(&image)
        .to_file(studio.path("a.exr"))
        .unwrap();
    assert_pixel(
        &studio.draw(&picture_of("'a.exr'"), 0.0),
        0.5,
        0.5,
        [188, 0, 0],
    );
}

fn reading_data(color: &str) -> String {
    format!(
        "var map: texture_2d<f32>; // = \"black\" data
        fn effect(p: Pixel) -> Pixel {{
            let texel = textureSampleLevel(map, linear_clamp, p.uv, 0.0);
            var o = p;
            o.color = {color};
            return o;
        }}"
    )
}

#[test]
fn data_keeps_sixteen_bits_and_an_exr_may_have_one_channel() {
    let studio = Studio::new();
    let words = ImageBuffer::from_pixel(2, 2, Luma([50_001_u16]));
    words.save(studio.path("height.png")).unwrap();
    let channel = exr::prelude::SpecificChannels::build()
        .with_channel("Y")
        .with_pixel_fn(|_| (50_001.0_f32 / 65_535.0,));
    let image = exr::prelude::Image::from_channels((2, 2), channel);
    exr::prelude::WritableImage::write(&image)
        .to_file(studio.path("height.exr"))
        .unwrap();

    studio.write(
        "exact.wgsl",
        reading_data("vec3f(abs(texel.rgb * 65535.0 - 50001.0) < vec3f(0.5))"),
    );
    for name in ["height.png", "height.exr"] {
        let scene = format!("{PLAIN}post = [{{ use = 'exact.wgsl', map = '{name}' }}]");
        assert_pixel(&studio.draw(&scene, 0.0), 0.5, 0.5, WHITE);
    }
}

#[test]
fn white_on_clear_black_has_no_fringe_at_any_size_or_depth() {
    let studio = Studio::new();
    for side in [8, 61, 700] {
        let is_inside = |x: u32, y: u32| (x * 7 / side + y * 5 / side).is_multiple_of(2);
        let image = RgbaImage::from_fn(side, side, |x, y| {
            Rgba([255 * u8::from(is_inside(x, y)); 4])
        });
        image.save(studio.path("bytes.png")).unwrap();
        image.save(studio.path("frame1.png")).unwrap();
        let words = image::DynamicImage::from(image).into_rgba16();
        words.save(studio.path("words.png")).unwrap();
        for texture in ["'bytes.png'", "'words.png'", "{ video = 'frame%d.png' }"] {
            let picture = studio.draw(
                &format!("background = '#fff'\n{}", picture_of(texture)),
                0.0,
            );
            assert!(picture.iter().all(|it| *it >= 250), "{texture} at {side}");
        }
    }
}

const SQUARE: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'>\
                      <rect x='2' width='2' height='2' fill='#0f0'/></svg>";

#[test]
fn an_svg_is_sharp_however_small_it_says_it_is() {
    let studio = Studio::new();
    studio.write("a.svg", SQUARE);
    let picture = studio.render(
        studio.write("a.toml", picture_of("'a.svg'")),
        "--size 400x400",
    );
    assert!(near(picture[(198, 100)].0, BLACK) && near(picture[(202, 100)].0, GREEN));

    studio.write(
        "a.svg",
        "<svg xmlns='http://www.w3.org/2000/svg'>\n<g>\n</svg>",
    );
    assert!(studio.errors(&picture_of("'a.svg'")).contains("a.svg:3"));
}

#[test]
fn an_svg_falls_back_from_a_wide_colour_and_says_what_it_leaves_out() {
    let studio = Studio::new();
    let styled = |style: &str| SQUARE.replace("fill='#0f0'", &format!("style='{style}'"));
    studio.write("a.svg", styled("fill:#0f0;fill:color(display-p3 0 1 0)"));
    assert_pixel(&studio.draw(&picture_of("'a.svg'"), 0.0), 0.75, 0.25, GREEN);
    studio.write("a.svg", styled("fill:var(--ink)"));
    assert!(
        studio
            .warnings(&picture_of("'a.svg'"))
            .contains("CSS variables")
    );
}

#[test]
fn an_svgs_colours_may_be_written_as_browsers_take_them() {
    let studio = Studio::new();
    let with = |keys: &str| studio.write("a.svg", SQUARE.replace("fill='#0f0'", keys));
    for keys in [
        "style='fill: light-dark(rgb(0, 255, 0), rgb(9, 9, 9))'",
        "color='#0f0' fill='currentcolor'",
        "fill='rgb(0 255 0 / 100%)'",
    ] {
        with(keys);
        assert_pixel(&studio.draw(&picture_of("'a.svg'"), 0.0), 0.75, 0.25, GREEN);
    }
    with("fill='grene'");
    let said = studio.warnings(&picture_of("'a.svg'"));
    assert!(said.contains("unknown colours"), "{said}");
}

#[test]
fn a_plot_of_many_lines_and_dashes_is_within_the_limits() {
    let studio = Studio::new();
    let lines = "<path d='M0 0L4 4' stroke='#fff'/>".repeat(20_000);
    let ticks = "M0 0h0.001M4 4h0.001".repeat(1000);
    let dashed = format!("<path d='{ticks}' stroke='#fff' stroke-dasharray='0.001'/>");
    studio.write(
        "a.svg",
        SQUARE.replace("</svg>", &format!("{lines}{dashed}</svg>")),
    );
    assert!(!studio.warnings(&picture_of("'a.svg'")).contains("warning"));
}

#[test]
fn a_small_svg_that_would_take_for_ever_is_refused() {
    let studio = Studio::new();
    let page = |rest: &str| SQUARE.replace("</svg>", &format!("{rest}</svg>"));
    let square = |keys: &str| format!("<rect width='4' height='4' {keys}/>");
    let tile = "<pattern id='a' width='900' height='900' patternUnits='userSpaceOnUse'>";
    for content in [
        format!("{tile}{}</pattern>{}", square(""), square("fill='url(#a)'")),
        format!(
            "<filter id='a'><feMorphology radius='1'/></filter>{}",
            square("filter='url(#a)'")
        ),
        "<g opacity='0.9'>".repeat(99) + &square("") + &"</g>".repeat(99),
        square("stroke='#fff' stroke-dasharray='0.000001'"),
        square("").repeat(20_000),
        format!("<text>{}</text>", "a".repeat(10_001)),
    ] {
        studio.write("a.svg", page(&content));
        assert!(
            studio
                .errors(&picture_of("'a.svg'"))
                .contains("past the limit"),
            "{content}"
        );
    }
    studio.write(
        "a.svg",
        page(&square(
            "stroke='#fff' stroke-dasharray='0.001' stroke-linecap='round'",
        )),
    );
    assert!(
        studio
            .warnings("[[object]]\nmesh = 'a.svg'")
            .contains("longest paths")
    );
}

#[test]
fn particles_lie_where_an_image_is_opaque_and_take_its_colour() {
    let studio = Studio::new();
    studio.write("a.svg", SQUARE);
    for module in ["'emit_shape'", "'attract', strength = 200"] {
        let scene = format!(
            "{PLAIN}{FRONT}[[particles]]\ncount = 4000\nlifetime = 9\nbursts = [[0, 4000]]\nrate = 0\n\
             size = 0.04\nmaterial = 'unlit'\nmodules = [{{ use = {module}, shape = {{ image = 'a.svg' }} }}]"
        );
        let picture = studio.draw(&scene, 2.0);
        assert_bounds(&picture, [0.495, 0.245, 0.755, 0.505]);
        assert_pixel(&picture, 0.62, 0.38, GREEN);
    }
}
