use super::*;

#[test]
fn memory_has_files_and_folders() {
    let mut store = Memory::default();
    store.insert("show/scenes/sea.toml", b"a = 1".as_slice());
    store.insert("show/scenes/sky.toml", b"".as_slice());
    store.insert("show.toml", b"".as_slice());
    let mut files = Files::new(store);

    assert_eq!(files.list(Path::new("show")), [Path::new("show/scenes")]);
    assert!(files.is_folder(Path::new("show/scenes")));
    assert_eq!(
        files.text(Path::new("show/scenes/sea.toml")).unwrap().text,
        "a = 1"
    );
    let missing = files.text(Path::new("show/scenes/see.toml")).unwrap_err();
    assert_eq!(missing.hint.unwrap(), "did you mean `sea.toml`?");
}

#[test]
fn a_shows_memory_is_summed_over_kept_and_new_results_and_what_is_shared_counts_once() {
    let mut files = Files::new(Memory::default());
    let take = |files: &mut Files, name: &str| {
        files.memo(name, |files| files.reserve(limits::SHOW_BYTES / 2))
    };
    for _load in 0..2 {
        files.begin(&[]);
        for name in ["first", "first", "second"] {
            take(&mut files, name).unwrap();
        }
        assert!(
            take(&mut files, "third")
                .unwrap_err()
                .message
                .contains("limit of 8 GiB")
        );
    }
}

#[test]
fn a_text_that_is_read_twice_in_a_load_is_kept_once() {
    let mut store = Memory::default();
    store.insert("scene.toml", b"# A scene".to_vec());
    let mut files = Files::new(store);
    let [first, second] = [(); 2].map(|()| files.text(Path::new("scene.toml")).unwrap());
    assert!(Arc::ptr_eq(&first, &second));
}
