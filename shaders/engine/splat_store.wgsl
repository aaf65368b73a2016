//! The words that a splat keeps for each pixel and each tile.
//!
//! The pixels come first: tile by tile, patch by patch and block by block. A block's keys are one
//! line of a cache, so that a square touches few lines. A software rasteriser shades a patch at a
//! time, and so finds the next line fetched. Then comes a mark for each tile.
//!
//! Motes also have a cover for each pixel. In software, a block's covers are the line after its keys.
//! On a GPU they have a buffer of their own, as one of twice the size may be too large to bind.

import package::engine::object::eye;

/// Their sides, in pixels.
const TILE = 32u;
const PATCH = 16u;
const BLOCK = 4u;
@if(motes && software) const WORDS_IN_A_PIXEL = 2u;
@if(!motes || !software) const WORDS_IN_A_PIXEL = 1u;

@if(!software) var<storage, read_write> splats_out: array<atomic<u32>>;
@if(!software) var<storage> splats: array<u32>;
@if(!software) var<storage, read_write> covers_out: array<atomic<u32>>;
@if(!software) var<storage> covers: array<u32>;
/// A software rasteriser reads a texture for eight threads at once, and a buffer for one at a time.
@if(software) var splat_texels_out: texture_storage_2d<r32uint, atomic>;
@if(software) var splat_texels: texture_storage_2d<r32uint, read>;
const WORDS_IN_A_ROW = 8192u;

fn tile_counts() -> vec2u {
    return (vec2u(eye.size) + TILE - 1u) / TILE;
}

fn row_by_row(place: vec2u, across: u32) -> u32 {
    return place.y * across + place.x;
}

/// How many pixels of the outer square round a place come before the inner one round it.
fn pixels_before(place: vec2u, inner: u32, outer: u32) -> u32 {
    return row_by_row(place % outer / inner, outer / inner) * inner * inner;
}

fn key_slot(pixel: vec2i, tiles_across: u32) -> u32 {
    let place = bitcast<vec2u>(pixel);
    let before_block = row_by_row(place / TILE, tiles_across) * TILE * TILE
        + pixels_before(place, PATCH, TILE)
        + pixels_before(place, BLOCK, PATCH);
    return before_block * WORDS_IN_A_PIXEL + pixels_before(place, 1u, BLOCK);
}

fn cover_slot(pixel: vec2i, tiles_across: u32) -> u32 {
    @if(software) return key_slot(pixel, tiles_across) + BLOCK * BLOCK;
    @if(!software) return key_slot(pixel, tiles_across);
}

fn mark_slot(tile: vec2u) -> u32 {
    let counts = tile_counts();
    return counts.x * counts.y * TILE * TILE * WORDS_IN_A_PIXEL + row_by_row(tile, counts.x);
}

fn texel_of(slot: u32) -> vec2u {
    return vec2u(slot % WORDS_IN_A_ROW, slot / WORDS_IN_A_ROW);
}

/// While the particles are being scattered. Another thread may be about to raise it.
fn word_so_far(slot: u32) -> u32 {
    @if(software) return textureLoad(splat_texels_out, texel_of(slot)).x;
    @if(!software) return atomicLoad(&splats_out[slot]);
}

/// Looking first spares most of the writes.
fn raise_word(slot: u32, least: u32) {
    if word_so_far(slot) < least {
        @if(software) textureAtomicMax(splat_texels_out, texel_of(slot), least);
        @if(!software) atomicMax(&splats_out[slot], least);
    }
}

fn cover_so_far(slot: u32) -> u32 {
    @if(software) return word_so_far(slot);
    @if(!software) return atomicLoad(&covers_out[slot]);
}

fn add_to_cover(slot: u32, more: u32) {
    @if(software) textureAtomicAdd(splat_texels_out, texel_of(slot), more);
    @if(!software) atomicAdd(&covers_out[slot], more);
}

/// Once they have been.
fn final_word(slot: u32) -> u32 {
    @if(software) return textureLoad(splat_texels, texel_of(slot)).x;
    @if(!software) return splats[slot];
}

fn final_cover(slot: u32) -> u32 {
    @if(software) return final_word(slot);
    @if(!software) return covers[slot];
}
