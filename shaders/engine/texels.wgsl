//! Textures of four words a texel. A software rasteriser reads them faster as storage, where it has
//! no level to look up for each thread.

@if(software) alias Texels = texture_storage_2d<rgba32uint, read>;
@if(!software) alias Texels = texture_2d<u32>;

fn load_texel(texels: Texels, at: vec2i) -> vec4u {
    @if(software) return textureLoad(texels, at);
    @if(!software) return textureLoad(texels, at, 0);
}
