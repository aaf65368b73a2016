use std::io::Cursor;

use image::{DynamicImage, ImageFormat};

use super::*;
use crate::anim::random::Random;
use crate::files::Memory;

/// The file of an image.
pub fn noise(format: ImageFormat, width: u32, height: u32) -> Vec<u8> {
    let mut random = Random(1);
    let image =
        image::Rgb32FImage::from_fn(width, height, |_, _| [(); 3].map(|()| random.next()).into());
    let image = match format {
        ImageFormat::Hdr | ImageFormat::OpenExr => DynamicImage::from(image),
        _ => DynamicImage::from(image).into_rgb8().into(),
    };
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn decodes(bytes: &[u8]) -> bool {
    let files = &mut Files::new(Memory::default());
    Picture::of_file(files, String::new(), bytes.to_vec(), Meaning::Color).is_ok()
}

#[test]
fn an_image_that_is_cut_short_is_refused_in_every_format() {
    use ImageFormat::{Hdr, Jpeg, OpenExr, Png, WebP};
    for format in [Png, Jpeg, WebP, Hdr, OpenExr] {
        let whole = noise(format, 96, 96);
        assert!(decodes(&whole), "{format:?}");
        for percent in [10, 50, 90, 99] {
            assert!(
                !decodes(&whole[..whole.len() * percent / 100]),
                "{percent}% of {format:?}"
            );
        }
    }
}

#[test]
fn a_jpeg_may_have_data_after_its_end() {
    let with_trailer = [
        noise(ImageFormat::Jpeg, 96, 96),
        b"a camera's own \xff\xda data".to_vec(),
    ]
    .concat();
    assert!(decodes(&with_trailer));
}

#[test]
fn an_svgz_is_named_as_such() {
    let files = &mut Files::new(Memory::default());
    let gzip = vec![0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3];
    let refusal = Picture::of_file(files, String::new(), gzip, Meaning::Color).err();
    assert!(format!("{refusal:?}").contains("save it as a plain .svg"));
}
