use std::io::{Cursor, Read};
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::files::manifest::Manifest;
use crate::files::{Files, Memory, Stream};
use crate::limits;

const SHOW: (&str, &str) = (MANIFEST, "show = 'show.toml'");

fn zipped(texts: &[(&str, &str)]) -> Vec<u8> {
    let mut writer = PackWriter::new(Cursor::new(Vec::new()));
    for (name, text) in texts {
        let file = Stream::of_bytes(text.as_bytes().to_vec());
        writer.add(name, file).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// `a.segue`, with `secret.toml` beside it.
fn beside_a_secret(pack: Vec<u8>) -> Files {
    let mut store = Memory::default();
    store.insert("a.segue", pack);
    store.insert("secret.toml", b"secret".to_vec());
    Files::new(store)
}

fn read(files: &mut Files, path: impl AsRef<Path>) -> Result<String, String> {
    match files.text(path.as_ref()) {
        Ok(source) => Ok(source.text.clone()),
        Err(error) => Err(error.message),
    }
}

/// Where the list at a zip's end states each file's unpacked size.
fn stated_sizes(pack: &[u8]) -> Vec<usize> {
    let starts = (0..pack.len()).filter(|at| pack[*at..].starts_with(b"PK\x01\x02"));
    starts.map(|at| at + 24).collect()
}

#[test]
fn a_pack_is_read_as_a_folder() {
    let mut files = beside_a_secret(zipped(&[SHOW, ("in/a.toml", "A"), ("in/b.toml", "B")]));
    assert_eq!(read(&mut files, "a.segue/in/b.toml").unwrap(), "B");
    assert!(files.is_folder(Path::new("a.segue/in")));
    let listed = ["a.segue/in/a.toml", "a.segue/in/b.toml"].map(Path::new);
    assert_eq!(files.list(Path::new("a.segue/in")), listed);
}

#[test]
fn no_path_leads_out_of_a_pack() {
    let mut files = beside_a_secret(zipped(&[SHOW, ("in/a.toml", "A")]));
    for written in [
        "../../secret.toml",
        "..\\..\\secret.toml",
        "../../a.segue/../secret.toml",
        "/secret.toml",
        "<built-in>/../secret.toml",
    ] {
        let path = files.beside(Path::new("a.segue/in/a.toml"), written);
        assert!(read(&mut files, path).is_err(), "{written}");
    }
}

#[test]
fn a_pack_that_was_unpacked_and_zipped_again_is_the_same() {
    let mut files = beside_a_secret(zipped(&[
        ("__MACOSX/tide/._show.toml", ""),
        ("tide/segue-pack.toml", SHOW.1),
        ("tide\\show.toml", "\u{feff}S"),
    ]));
    assert_eq!(read(&mut files, "a.segue/show.toml").unwrap(), "S");
}

#[test]
fn what_is_wrong_with_a_pack_is_named() {
    let whole = zipped(&[SHOW]);
    for (pack, cause) in [
        (Vec::new(), "damaged or cut short"),
        (b"<!doctype html>".to_vec(), "damaged or cut short"),
        (whole[..whole.len() - 30].to_vec(), "damaged or cut short"),
        (zipped(&[("show.toml", "")]), "has no segue-pack.toml"),
        (zipped(&[(MANIFEST, "format = 2")]), "a newer Segue"),
        (zipped(&[(MANIFEST, "")]), "needs `show`"),
    ] {
        let read = Manifest::read(&mut beside_a_secret(pack), Path::new("a.segue"));
        let said = read.err().unwrap().to_string();
        assert!(said.contains(cause) && said.contains("a.segue"), "{said}");
    }
}

#[test]
fn a_pack_that_would_unpack_past_the_limit_is_refused_unread() {
    let names = ["a", "b", "c", "d", "e"].map(|name| (name, ""));
    let mut pack = zipped(&[&[SHOW][..], &names].concat());
    for at in stated_sizes(&pack).into_iter().skip(1) {
        pack[at..at + 4].copy_from_slice(&(u32::MAX - 1).to_le_bytes());
    }
    let said = read(&mut beside_a_secret(pack), "a.segue/a").unwrap_err();
    assert!(said.contains("past the limit of 16 GiB"), "{said}");
}

#[test]
fn a_file_is_unpacked_no_further_than_its_stated_size() {
    let mut pack = zipped(&[SHOW, ("a", &"a".repeat(100_000))]);
    let at = stated_sizes(&pack)[1];
    pack[at..at + 4].copy_from_slice(&10_u32.to_le_bytes());
    let said = read(&mut beside_a_secret(pack), "a.segue/a").unwrap_err();
    assert!(said.contains("damaged"), "{said}");
}

#[test]
fn a_long_file_is_streamed_from_its_place_in_the_pack() {
    let text = "0123456789".repeat(limits::COPIED_SOUND_BYTES as usize / 10 + 1);
    let mut files = beside_a_secret(zipped(&[SHOW, ("long", &text), ("z", "after")]));
    let mut streamed = String::new();
    let mut stream = files.stream(Path::new("a.segue/long")).unwrap();
    stream.read_to_string(&mut streamed).unwrap();
    assert!(streamed == text);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn damage_gives_an_error_or_the_right_text(at: prop::sample::Index, byte: u8) {
        let text = "background = '#123456'\n".repeat(4);
        let mut pack = zipped(&[SHOW, ("show.toml", &text)]);
        *at.get_mut(&mut pack) = byte;
        if let Ok(found) = read(&mut beside_a_secret(pack), "a.segue/show.toml") {
            prop_assert_eq!(found, text);
        }
    }
}
