use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use regex_lite::Regex;
use strum::VariantArray;

use super::*;
use crate::diagnostic::{Result, Source};
use crate::files::{self, Files, Memory};
use crate::native::thread;

const PAINT: &str = r##"struct Params {
    ink: vec3f, // = "#f00"
}
fn helper() -> f32 { return 1.0; }
fn surface(s: Surface, params: Params) -> Surface {
    var o = s;
    o.color = params.ink * helper();
    return o;
}
"##;

/// A show's folder, in memory.
struct Folder(Files);

impl Folder {
    fn new() -> Self {
        Self(Files::new(Memory::default()))
    }

    /// From now on its `shaders/` holds these files.
    fn holding(&mut self, texts: &[(&str, &str)]) -> &mut Self {
        let source =
            |(path, text): &(&str, &str)| Source::new(format!("show/shaders/{path}"), *text);
        self.0.begin(&texts.iter().map(source).collect::<Vec<_>>());
        self
    }

    fn library(&mut self) -> Library {
        Library::of(&mut self.0, Path::new("show/scene.toml"))
    }

    fn module(&mut self, kind: Kind, name: &str) -> Result<Arc<Module>> {
        self.library().module(&mut self.0, kind, name)
    }

    fn link_materials(&mut self, names: &[&str]) -> Result<Arc<Program>> {
        let mut recipe = Recipe::new(EngineFile::Draw, Flags::default());
        for name in names {
            let module = self.module(Kind::Material, name)?;
            let count = module.params.len();
            recipe.entries.push(EntryCode {
                module,
                role: Role::Main,
                blend: Blend::Replace,
                given: vec![false; count],
                opacity_given: false,
                counts: vec![None; count],
            });
        }
        let library = self.library();
        link(&mut self.0, &library, &recipe)
    }
}

fn surface_doing(before: &str, body: &str) -> String {
    format!("{before}\nfn surface(s: Surface) -> Surface {{ var o = s; {body} return o; }}")
}

fn link_one(text: &str) -> Result<Arc<Program>> {
    thread::isolated("linking", || {
        Folder::new()
            .holding(&[("material/a.wgsl", text)])
            .link_materials(&["a"])
    })
    .unwrap()
}

fn usage_of(text: &str) -> Usage {
    let module = Folder::new()
        .holding(&[("material/a.wgsl", text)])
        .module(Kind::Material, "a");
    module.unwrap().usage.clone()
}

#[test]
fn one_module_may_stand_twice_and_names_may_clash() {
    let shadowing = PAINT.replace("helper", "random");
    let texts = [("material/a.wgsl", PAINT), ("material/b.wgsl", &shadowing)];
    let program = Folder::new()
        .holding(&texts)
        .link_materials(&["a", "a", "b"])
        .unwrap();
    assert_eq!(program.code().matches("fn helper").count(), 2);
}

#[test]
fn a_failed_assertion_is_blamed_on_its_own_file() {
    let asserting = |n: u32| surface_doing(&format!("const N = {n};\nconst_assert N > 5;"), "");
    let [sound, broken] = [6, 4].map(asserting);
    let mut folder = Folder::new();
    folder.holding(&[("material/a.wgsl", &sound), ("material/b.wgsl", &broken)]);
    assert!(folder.link_materials(&["a", "a"]).is_ok());
    for order in [["a", "b"], ["b", "a"]] {
        let error = folder.link_materials(&order).unwrap_err().to_string();
        assert!(error.contains("b.wgsl:2:"), "{error}");
    }
}

#[test]
fn only_a_vertexs_own_normal_counts_as_set() {
    let sets_normal = |body: &str| {
        let text = format!(
            "struct Hit {{ normal: vec3f }}
            fn vertex(v: Vertex) -> Vertex {{ var o = v; var hit: Hit; {body} return o; }}"
        );
        let mut folder = Folder::new();
        folder.holding(&[("material/a.wgsl", &text)]);
        let module = folder.module(Kind::Material, "a").unwrap();
        module.hook(Hook::Vertex).unwrap().sets_normal
    };
    assert!(sets_normal("o.normal = hit.normal;"));
    assert!(!sets_normal("hit.normal = o.normal;"));
    assert!(!sets_normal("if v.uv.x > 0.5 { o.normal = hit.normal; }"));
}

#[test]
fn only_a_changed_import_links_anew() {
    let user = surface_doing("import package::lib::mine::helper;", "o.alpha = helper();");
    let mut folder = Folder::new();
    let mut link_with = |body: &str| {
        let helper = format!("fn helper() -> f32 {{ {body} }}");
        let texts = [
            ("material/a.wgsl", user.as_str()),
            ("lib/mine.wgsl", &helper),
        ];
        folder.holding(&texts).link_materials(&["a"])
    };
    let first = link_with("return 1.0;").unwrap();
    assert!(Arc::ptr_eq(&first, &link_with("return 1.0;").unwrap()));
    assert!(!first.code().contains("0.8125"));
    assert!(
        link_with("return 0.8125;")
            .unwrap()
            .code()
            .contains("0.8125")
    );
    let error = link_with("return nothing;").unwrap_err().to_string();
    assert!(error.contains("lib/mine.wgsl:1:29"), "{error}");
}

#[test]
fn an_error_is_at_the_authors_line_and_column() {
    let error = link_one(&PAINT.replace("* helper", "* helpr"))
        .unwrap_err()
        .to_string();
    assert!(error.contains("material/a.wgsl:7:28"), "{error}");
    assert!(error.contains("did you mean `helper`?"), "{error}");
}

#[test]
fn every_way_to_write_a_member_is_seen() {
    let ways = [
        ("", "o.emissive = vec3f(1.0);"),
        ("", "o.emissive[s.instance] = 1.0;"),
        ("", "o . emissive.g += 1.0;"),
        ("", "(o).emissive *= 2.0;"),
        ("", "let p = &o.emissive; *p = vec3f(1.0);"),
        (
            "",
            "var many = array(s, s); many[1].emissive.x = 1.0; o = many[1];",
        ),
        ("", "var blank: Surface; o = blank;"),
        (
            "fn glow(p: ptr<function, Surface>) { (*p).emissive.x = 1.0; }",
            "glow(&o);",
        ),
        (
            "alias S = Surface; fn glow(a: S) -> S { var b = a; b.emissive.x = 1; return b; }",
            "o = glow(o);",
        ),
        (
            "struct Both { inner: Surface }",
            "var b = Both(s); b.inner.emissive.x = 1; o = b.inner;",
        ),
    ];
    for (before, body) in ways {
        assert!(
            usage_of(&surface_doing(before, body)).writes(Member::SurfaceEmissive),
            "{body}"
        );
    }
}

#[test]
fn what_only_looks_like_a_use_is_none() {
    let usage = usage_of(&surface_doing(
        "struct Own { emissive: f32, edge: f32 } fn unused() -> f32 { return frame.time; }",
        "var own = Own(); own.emissive = own.edge; let shadow = s.emissive.x; o.alpha = \
         shadow; /* o.local */",
    ));
    assert!(usage.names(Member::SurfaceEmissive));
    assert!(!usage.writes(Member::SurfaceEmissive));
    assert!(!usage.names_any(&[Member::SurfaceEdge, Member::SurfaceLocal]));
    assert!(!usage.calls_any(&[Service::Shadow, Service::Frame]));
}

#[test]
fn usage_reaches_through_imports() {
    let user = surface_doing("import package::lib::mine::now;", "o.alpha = now();");
    let library = "fn now() -> f32 { return fwidth(frame.time); }";
    let texts = [
        ("material/a.wgsl", user.as_str()),
        ("lib/mine.wgsl", library),
    ];
    let module = Folder::new()
        .holding(&texts)
        .module(Kind::Material, "a")
        .unwrap();
    assert!(module.usage.calls(Service::Frame));
    assert!(module.usage.takes_derivatives);
}

#[test]
fn comments_count_for_no_limit() {
    let rule = format!("/{}/\n// {}\n", "*".repeat(500), "(".repeat(500));
    link_one(&surface_doing(&rule.repeat(8), "")).unwrap();
}

#[test]
fn code_that_would_overflow_a_compiler_is_refused_by_a_limit() {
    let calls = |count: usize, uses: usize| {
        let function = |n: usize| {
            let sum = vec![format!("level{}()", n + 1); uses].join(" + ");
            format!("fn level{n}() -> f32 {{ return {sum}; }}\n")
        };
        let callers: String = (0..count).map(function).collect();
        format!("{callers}fn level{count}() -> f32 {{ return 1.0; }}")
    };
    let branch = "if s.alpha < 0.5 { o.alpha = 1.0; }";
    let texts = [
        surface_doing("", &vec![branch; 10_000].join(" else ")),
        surface_doing(
            "",
            &format!("o.alpha = {}1.0{};", "(".repeat(9000), ")".repeat(9000)),
        ),
        surface_doing(
            "",
            &format!("o.alpha = {};", vec!["s.alpha"; 9000].join(" + ")),
        ),
        surface_doing(
            "",
            &format!("o.alpha = {};", vec!["max(1.0, 2.0)"; 200_000].join(" + ")),
        ),
        surface_doing("", &format!("o.alpha = o.color{};", "[0]".repeat(200_000))),
        surface_doing(&calls(3000, 1), "o.alpha = level0();"),
        surface_doing(&calls(40, 2), "o.alpha = level0();"),
        surface_doing(
            "",
            "var huge: array<f32, 100000000>; o.alpha = huge[s.instance];",
        ),
    ];
    for text in texts {
        let error = link_one(&text).unwrap_err();
        assert!(error.message.contains("limit"), "{}", error.message);
        assert!(error.span.unwrap().source.path.ends_with("a.wgsl"));
    }
}

/// Each file of the built-in engine but the version, with its text.
fn engine_files() -> Vec<(String, String)> {
    let folder = Path::new(files::BUILT_IN).join("shaders/engine");
    let mut texts = Vec::new();
    for (path, bytes) in files::built_in().files_under(&folder) {
        let name = path
            .strip_prefix(&folder)
            .unwrap()
            .to_string_lossy()
            .replace('\\', "/");
        if name != "VERSION" {
            texts.push((name, String::from_utf8_lossy(bytes).replace("\r\n", "\n")));
        }
    }
    texts
}

/// The first group of each match of a pattern in the engine's files.
fn found_in_engine(pattern: &str) -> BTreeSet<String> {
    let pattern = Regex::new(pattern).unwrap();
    let mut found = BTreeSet::new();
    for (_, text) in engine_files() {
        found.extend(
            pattern
                .captures_iter(&text)
                .map(|groups| groups[1].to_owned()),
        );
    }
    found
}

#[test]
fn the_flags_inputs_and_entry_points_are_those_of_the_wgsl() {
    let conditions = Vec::from_iter(found_in_engine(
        r"@if\(([\w !&|]*(?:\([^)]*\))?[\w !&|]*)\)",
    ))
    .join(" ");
    let words =
        conditions.split(|character: char| !character.is_alphanumeric() && character != '_');
    let flags: BTreeSet<String> = words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect();
    assert_eq!(flags, Flag::VARIANTS.iter().map(Flag::to_string).collect());

    let mut inputs =
        found_in_engine(r"(?m)^(?:@if\(\S+ )?var(?:<(?:uniform|storage)[^>]*>)? (\w+):");
    // The glue declares this one.
    inputs.insert(Input::Values.to_string());
    // These are a module's own parameters.
    inputs.retain(|name| !name.starts_with("iChannel"));
    assert_eq!(
        inputs,
        Input::VARIANTS.iter().map(Input::to_string).collect()
    );

    let entry_points = found_in_engine(r"@(?:vertex|fragment|compute)[^{]*?\sfn (\w+)");
    let known = EntryPoint::VARIANTS
        .iter()
        .map(|known| <&str>::from(known).to_owned());
    assert_eq!(entry_points, known.collect());
}

#[test]
fn the_services_and_members_are_in_the_wgsl() {
    let declared = found_in_engine(r"(?m)^(?:fn|var<private>) (\w+)");
    for service in Service::VARIANTS {
        assert!(declared.contains(<&str>::from(service)), "{service:?}");
    }
    for member in Member::VARIANTS {
        let (structure, name) = <&str>::from(member).split_once('_').unwrap();
        let pattern = format!(r"(?i)struct {structure} \{{[^}}]*?\n +({name}):");
        assert!(!found_in_engine(&pattern).is_empty(), "{member:?}");
    }
}

/// The version is a digest of the engine's files, so it cannot be forgotten. `SEGUE_BLESS=1` writes
/// it.
#[test]
fn the_engines_version_is_current() {
    // FNV-1a, which unlike the standard hasher is the same in every release of Rust.
    let mut digest: u64 = 0xcbf2_9ce4_8422_2325;
    for (name, text) in engine_files() {
        for byte in name.bytes().chain(text.bytes()) {
            digest = (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    let version = format!("{digest:016x}");
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("shaders/engine/VERSION");
    if std::env::var_os("SEGUE_BLESS").is_some() {
        std::fs::write(&path, format!("{version}\n")).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap().trim(), version);
}

#[test]
fn an_engine_folder_overrides_only_if_it_is_of_this_version() {
    let built_in = Path::new(files::BUILT_IN).join("shaders/engine/VERSION");
    let ours = Folder::new().0.text(&built_in).unwrap().text.clone();
    for (version, overrides) in [
        (Some(ours.as_str()), true),
        (Some("another"), false),
        (None, false),
    ] {
        let mut texts = vec![("engine/draw.wgsl", "not WGSL")];
        texts.extend(version.map(|version| ("engine/VERSION", version)));
        let linked = Folder::new().holding(&texts).link_materials(&[]);
        assert_eq!(linked.is_err(), overrides, "{version:?}");
    }
}
