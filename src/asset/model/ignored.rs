//! Names what a glTF file has that Segue does not show.

use std::collections::BTreeSet;

use super::document::is_understood;
use super::schema::Root;

const MORPHED: [&str; 3] = ["POSITION", "NORMAL", "TANGENT"];

pub fn warnings(json: &Root) -> BTreeSet<String> {
    let mut warnings = BTreeSet::new();
    // Not every exporter lists the extensions of its materials.
    let of_materials = json.materials.iter();
    let of_materials = of_materials.filter_map(|material| material["extensions"].as_object());
    let unlisted = of_materials.flat_map(|extensions| extensions.keys());
    for name in json.extensions_used.iter().chain(unlisted) {
        if !is_understood(name) {
            warnings.insert(format!("the extension {name} is ignored"));
        }
    }
    let primitives = json.meshes.iter().flat_map(|mesh| &mesh.primitives);
    let targets = primitives.flat_map(|primitive| &primitive.targets);
    for name in targets.flat_map(|target| target.keys()) {
        if !MORPHED.contains(&name.as_str()) {
            warnings.insert(format!("morph targets of {name} are ignored"));
        }
    }
    if json.scenes.len() > 1 {
        warnings.insert(format!(
            "of its {} scenes only the default one shows, unless `node` names another's",
            json.scenes.len()
        ));
    }
    warnings
}
