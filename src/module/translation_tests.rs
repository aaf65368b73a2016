//! Translates the programs of every built-in module and of the showcase, as wgpu would for DirectX,
//! Metal, Vulkan and OpenGL.

use std::path::{Path, PathBuf};

use naga::back::{glsl, hlsl, msl, spv};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{AddressSpace, Module, TypeInner};

use super::Program;
use crate::native;
use crate::show::{Options, Output, Precision};

type Fault = Box<dyn std::error::Error>;

fn to_hlsl(module: &Module, info: &ModuleInfo) -> Result<(), Fault> {
    // The model that FXC compiles, which DXC's include.
    let options = hlsl::Options {
        shader_model: hlsl::ShaderModel::V5_1,
        ..Default::default()
    };
    let (mut text, all_entry_points) = (String::new(), Default::default());
    let written =
        hlsl::Writer::new(&mut text, &options, &all_entry_points).write(module, info, None)?;
    for name in written.entry_point_names {
        name?;
    }
    Ok(())
}

fn to_msl(module: &Module, info: &ModuleInfo) -> Result<(), Fault> {
    let options = msl::Options {
        lang_version: (2, 1),
        ..Default::default()
    };
    let (_, written) = msl::write_string(module, info, &options, &Default::default())?;
    for name in written.entry_point_names {
        name?;
    }
    Ok(())
}

fn to_spirv(module: &Module, info: &ModuleInfo) -> Result<(), Fault> {
    spv::write_vec(module, info, &Default::default(), None)?;
    Ok(())
}

fn to_glsl(module: &Module, info: &ModuleInfo) -> Result<(), Fault> {
    let options = glsl::Options {
        version: glsl::Version::Desktop(430),
        ..Default::default()
    };
    for entry_point in &module.entry_points {
        let chosen = glsl::PipelineOptions {
            shader_stage: entry_point.stage,
            entry_point: entry_point.name.clone(),
            multiview: None,
        };
        let policies = Default::default();
        glsl::Writer::new(String::new(), module, info, &options, &chosen, policies)?.write()?;
    }
    Ok(())
}

/// WebGPU's default limits, which any GPU has.
fn check_limits(module: &Module, info: &ModuleInfo) -> Result<(), Fault> {
    let limits = wgpu::Limits::default();
    for (index, entry_point) in module.entry_points.iter().enumerate() {
        let globals = module.global_variables.iter();
        let used = globals.filter(|(handle, _)| !info.get_entry_point(index)[*handle].is_empty());
        let (mut textures, mut buffers) = (0, 0);
        for (_, global) in used {
            let is_a_texture = matches!(module.types[global.ty].inner, TypeInner::Image { .. });
            textures += u32::from(is_a_texture);
            buffers += u32::from(matches!(global.space, AddressSpace::Storage { .. }));
        }
        if textures > limits.max_sampled_textures_per_shader_stage
            || buffers > limits.max_storage_buffers_per_shader_stage
        {
            let name = &entry_point.name;
            return Err(format!("`{name}` has {textures} textures and {buffers} buffers").into());
        }
    }
    Ok(())
}

fn translate(program: &Program) -> Result<(), Fault> {
    let module = naga::front::wgsl::parse_str(program.code())?;
    let capabilities = Capabilities::default() | Capabilities::SHADER_FLOAT16_IN_FLOAT32;
    let info = Validator::new(ValidationFlags::all(), capabilities).validate(&module)?;
    for check in [to_hlsl, to_msl, to_spirv, to_glsl, check_limits] {
        check(&module, &info)?;
    }
    Ok(())
}

/// Returns how many programs it has.
fn translate_show(path: &Path, output: Output) -> usize {
    let options = Options {
        output,
        ..Options::default()
    };
    let show = native::load(Some(path), &options).unwrap();
    let programs = show.all_belongings().programs;
    for program in &programs {
        let outcome = native::thread::isolated("translating", || {
            translate(program).map_err(|fault| fault.to_string())
        });
        assert_eq!(outcome.unwrap(), Ok(()), "{} of {path:?}", program.label);
    }
    programs.len()
}

fn within(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
}

#[test]
fn the_showcase_translates() {
    let path = Path::new("<built-in>/scenes/show.toml");
    assert!(translate_show(path, Output::default()) > 300);
}

/// The outside tests see to it that every module has a fixture.
#[test]
fn every_built_in_module_translates_for_a_screen_and_for_an_export() {
    let richest = Output {
        precision: Precision::Linear,
        has_alpha: true,
        is_sampled: true,
        ..Output::default()
    };
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let kinds = within(&root.join("tests/modules")).filter(|it| !it.ends_with("shared"));
    let mut fixtures: Vec<PathBuf> = kinds.flat_map(|kind| within(&kind)).collect();
    // With soft shadows, ambient occlusion and glass.
    fixtures.push(root.join("web/tests/lamps.toml"));
    assert!(fixtures.len() > 100);
    for fixture in fixtures {
        translate_show(&fixture, Output::default());
        translate_show(&fixture, richest);
    }
}
