//! Gives the modules after it the mesh's own uv again.

fn surface(surface: Surface) -> Surface {
    var out = surface;
    out.uv = surface.mesh_uv;
    return out;
}
