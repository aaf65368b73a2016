//! Holds what Rust lays out for the shaders against naga's reading of the WGSL.

use std::collections::BTreeMap;
use std::fmt::Debug;

use encase::ShaderType;
use encase::private::StructMetadata;
use naga::{Module, StructMember, TypeInner};
use regex_lite::Regex;

use super::meshes::Instance;
use super::particle_store::VECTORS_IN_A_ROW;
use super::splat::{TILE, WORDS_IN_A_ROW};
use super::uniforms::*;
use crate::asset::{Detail, Letter, Morph, Vertex, Weights};
use crate::gpu::{GROUP, GROUPS_IN_A_ROW, Stream};
use crate::module::{Program, UNREAD};
use crate::show::camera::Camera;
use crate::show::tests::{load_texts, load_texts_with};
use crate::show::{Options, Show, Stack};

/// Between them, its programs use every struct.
const SCENE: &str = "
light = [{ shadows = true }]
ambient_occlusion = true
field = [{ name = 'f' }]
object = [{ mesh = 'model.gltf', instances = { lattice = 2 } }, { mesh.text = 'A' }]
particles = [
  { count = 5000 },
  { size = [1, 2] },
  { modules = ['spin', 'color_over_life'] },
  { modules = 'all.wgsl' },
]
";
const ALL_MEMBERS: &str = "fn update(given: Particle) -> Particle { var p: Particle; return p; }";

pub(super) const FILES: [(&str, &str); 3] = [
    ("scene.toml", SCENE),
    ("model.gltf", include_str!("../../tests/seeds/model.gltf")),
    ("all.wgsl", ALL_MEMBERS),
];

fn show() -> Show {
    load_texts(&FILES).unwrap()
}

fn show_for_software() -> Show {
    let mut options = Options::default();
    options.output.is_for_software = true;
    load_texts_with(&FILES, &options).unwrap()
}

fn parse(program: &Program) -> Module {
    naga::front::wgsl::parse_str(program.code()).unwrap()
}

fn every_program(show: &Show) -> Vec<Module> {
    let staging = &show.loaded(0).unwrap().staging;
    let mut stacks: Vec<&Stack> = vec![&show.tools.cross_fade];
    stacks.extend(&staging.fields);
    for draw in &staging.draws {
        stacks.push(&draw.stack);
        stacks.extend(&draw.splat);
    }
    stacks.extend(staging.systems.iter().map(|(_, stack)| stack));
    let programs = stacks
        .iter()
        .map(|stack| &stack.program)
        .chain([&show.tools.copy, &show.tools.prefilter])
        .chain(&staging.occlusion);
    programs.map(|program| parse(program)).collect()
}

/// The linker adds to names after two underscores.
fn is_named(name: Option<&String>, wanted: &str) -> bool {
    name.is_some_and(|name| name.split("__").next() == Some(wanted))
}

/// The members and the size of the first struct with this name.
fn find_struct<'a>(modules: &'a [Module], name: &str) -> (&'a [StructMember], u64) {
    let types = modules.iter().flat_map(|module| module.types.iter());
    for (_, ty) in types {
        if let TypeInner::Struct { members, span } = &ty.inner
            && is_named(ty.name.as_ref(), name)
        {
            return (members, u64::from(*span));
        }
    }
    panic!("no program has the struct {name}")
}

fn assert_layout<T, const N: usize>(modules: &[Module], name: &str)
where
    T: ShaderType<ExtraMetadata = StructMetadata<N>> + Debug + Default,
{
    let printed = format!("{:#?}", T::default());
    let own_fields = Regex::new(r"(?m)^    (\w+):").unwrap();
    let names = own_fields
        .captures_iter(&printed)
        .map(|found| found[1].to_owned());
    let ours: Vec<(String, u64)> = names.zip(T::METADATA.extra.offsets).collect();
    let (members, size) = find_struct(modules, name);
    let unread = usize::from(is_a_uniform(modules, name));
    let start = (unread * size_of_val(&UNREAD)) as u64;
    let theirs: Vec<(String, u64)> = members[unread..]
        .iter()
        .map(|it| (it.name.clone().unwrap(), u64::from(it.offset) - start))
        .collect();
    assert_eq!(ours, theirs, "{name}");
    let mut our_size = start + T::min_size().get();
    if unread > 0 {
        // That vector aligns the whole struct.
        our_size = our_size.next_multiple_of(start);
    }
    assert_eq!(our_size, size, "{name}");
}

fn is_a_uniform(modules: &[Module], struct_name: &str) -> bool {
    modules.iter().any(|module| {
        module.global_variables.iter().any(|(_, global)| {
            global.space == naga::AddressSpace::Uniform
                && is_named(module.types[global.ty].name.as_ref(), struct_name)
        })
    })
}

#[test]
fn every_uniform_has_the_members_and_offsets_of_its_wgsl() {
    let modules = &every_program(&show());
    assert_layout::<Camera, _>(modules, "Camera");
    assert_layout::<MomentUniform, _>(modules, "Moment");
    assert_layout::<StoredPointer, _>(modules, "StoredPointer");
    assert_layout::<Eye, _>(modules, "Eye");
    assert_layout::<ObjectUniform, _>(modules, "Object");
    assert_layout::<MapRows, _>(modules, "MapRows");
    assert_layout::<MaterialUniform, _>(modules, "Material");
    assert_layout::<Lamp, _>(modules, "Lamp");
    assert_layout::<ShadowMap, _>(modules, "ShadowMap");
    assert_layout::<Lights, _>(modules, "Lights");
    assert_layout::<Grid, _>(modules, "Grid");
    assert_layout::<Births, _>(modules, "Births");
    assert_layout::<CrossingUniform, _>(modules, "Crossing");
    assert_layout::<Copying, _>(modules, "Copying");
    assert_layout::<Occluding, _>(modules, "Occluding");
    assert_layout::<LevelUniform, _>(modules, "Level");
    assert_eq!(find_struct(modules, "Morph").1, size_of::<Morph>() as u64);
}

#[test]
fn the_vertex_streams_have_the_attributes_of_the_wgsl() {
    let streams = [
        (Stream::Vertices, size_of::<Vertex>()),
        (Stream::Details, size_of::<Detail>()),
        (Stream::Weights, size_of::<Weights>()),
        (Stream::Instances, size_of::<Instance>()),
        (Stream::Letters, size_of::<Letter>()),
    ];
    let mut ours = BTreeMap::new();
    for (stream, size) in streams {
        assert_eq!(stream.layout().array_stride, size as u64, "{stream:?}");
        for attribute in stream.layout().attributes {
            let is_float = format!("{:?}", attribute.format).starts_with("Float");
            ours.insert(
                attribute.shader_location,
                (is_float, attribute.format.size()),
            );
        }
    }
    let show = show();
    let mut theirs = BTreeMap::new();
    for draw in &show.loaded(0).unwrap().staging.draws {
        let modules = [parse(&draw.stack.program)];
        for member in find_struct(&modules, "Attributes").0 {
            if let Some(naga::Binding::Location { location, .. }) = member.binding {
                let ty = &modules[0].types[member.ty].inner;
                let is_float = ty.scalar_kind() == Some(naga::ScalarKind::Float);
                let size = u64::from(ty.size(modules[0].to_ctx()));
                theirs.insert(location, (is_float, size));
            }
        }
    }
    assert_eq!(ours, theirs);
}

#[test]
fn a_particle_takes_the_bytes_of_its_wgsl_whatever_it_stores() {
    let show = show();
    let mut sizes = Vec::new();
    for (_, system, stack) in show.loaded(0).unwrap().staging.simulated_systems() {
        let (_, size) = find_struct(&[parse(&stack.program)], "Stored");
        assert_eq!(system.layout.bytes(), size);
        sizes.push(size);
    }
    assert!(sizes.is_sorted_by(|a, b| a < b), "{sizes:?}");
}

#[test]
fn the_constants_are_those_of_the_wgsl() {
    let mut modules = every_program(&show());
    modules.extend(every_program(&show_for_software()));
    let value_of = |name: &str| {
        modules.iter().find_map(|module| {
            let (_, constant) = module
                .constants
                .iter()
                .find(|(_, constant)| is_named(constant.name.as_ref(), name))?;
            Some(module.global_expressions[constant.init].clone())
        })
    };
    for (name, ours) in [
        ("TILE", TILE),
        ("WORDS_IN_A_ROW", WORDS_IN_A_ROW),
        ("GROUP", GROUP),
        ("VECTORS_IN_A_ROW", VECTORS_IN_A_ROW),
        ("MOST_POINTERS", crate::limits::POINTERS as u32),
        ("ROW", GROUP * GROUPS_IN_A_ROW),
    ] {
        assert_eq!(
            value_of(name),
            Some(naga::Expression::Literal(naga::Literal::U32(ours))),
            "{name}"
        );
    }
}
