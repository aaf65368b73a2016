//! Puts glass in layers. Each is drawn over a copy of the picture that the layers before it left,
//! so glass shows the glass behind and inside it.
//!
//! Front faces go by their nearest corner and back faces by their furthest, so a liquid comes after
//! the far wall of its bottle and before the near one. Parts that do not overlap on screen share a
//! layer.

use glam::{Mat4, UVec2, Vec2};

use super::prepare::Prepared;
use crate::limits;
use crate::show::camera::Camera;

/// Overlap is judged on a grid of so many cells each way.
const CELLS: usize = 32;

#[derive(Default)]
pub struct Layer<'t, 'a> {
    pub backs: Vec<&'t Prepared<'a>>,
    pub fronts: Vec<&'t Prepared<'a>>,
}

impl Layer<'_, '_> {
    pub fn is_frosted(&self) -> bool {
        let mut things = self.backs.iter().chain(&self.fronts);
        things.any(|thing| thing.draw.is_frosted)
    }
}

/// One side of a part.
struct Side<'t, 'a> {
    thing: &'t Prepared<'a>,
    is_back: bool,
    depth: f32,
    /// The first and the last of the cells that it may cover.
    cells: [UVec2; 2],
}

/// From the furthest to the nearest.
pub fn layers<'t, 'a>(things: &[&'t Prepared<'a>], camera: &Camera) -> Vec<Layer<'t, 'a>> {
    let seen = things.iter().filter(|thing| thing.may_be_seen_by(camera));
    let mut sides: Vec<Side<'t, 'a>> = seen.flat_map(|it| sides_of(it, camera)).collect();
    sides.sort_by(|a, b| b.depth.total_cmp(&a.depth));

    let mut heights = [[0; CELLS]; CELLS];
    let stack = |side: &Side<'_, '_>| stack_on(&mut heights, side.cells);
    let ranks: Vec<usize> = sides.iter().map(stack).collect();
    let count = ranks.iter().max().map_or(0, |highest| highest + 1);
    // Past the limit, the furthest layers become one.
    let excess = count.saturating_sub(limits::GLASS_LAYERS);

    let mut layers: Vec<Layer<'t, 'a>> = (excess..count).map(|_| Layer::default()).collect();
    for (side, rank) in sides.into_iter().zip(ranks) {
        let layer = &mut layers[rank.saturating_sub(excess)];
        if side.is_back {
            layer.backs.push(side.thing);
        } else {
            layer.fronts.push(side.thing);
        }
    }
    layers
}

/// Returns the lowest layer that lies over all that these cells have so far.
fn stack_on(heights: &mut [[usize; CELLS]; CELLS], [first, last]: [UVec2; 2]) -> usize {
    let columns = first.x as usize..=last.x as usize;
    let rows = &mut heights[first.y as usize..=last.y as usize];
    let covered = rows.iter().flat_map(|row| &row[columns.clone()]);
    let rank = covered.copied().max().unwrap_or(0);
    for row in rows {
        row[columns.clone()].fill(rank + 1);
    }
    rank
}

fn sides_of<'t, 'a>(thing: &'t Prepared<'a>, camera: &Camera) -> Vec<Side<'t, 'a>> {
    let corners = thing.bounds().corners(thing.matrix(Mat4::IDENTITY));
    let depths = corners.map(|corner| camera.depth(corner));
    let nearest = depths.into_iter().fold(f32::MAX, f32::min);
    let furthest = depths.into_iter().fold(f32::MIN, f32::max);

    let mut uvs = [Vec2::ZERO, Vec2::ONE];
    if thing.keeps_within_bounds() && nearest > camera.near {
        let seen = corners.map(|corner| camera.project(corner));
        let least = seen.into_iter().fold(Vec2::MAX, Vec2::min);
        uvs = [least, seen.into_iter().fold(least, Vec2::max)];
    }
    let cell = |uv: Vec2| {
        (uv * CELLS as f32)
            .as_uvec2()
            .min(UVec2::splat(CELLS as u32 - 1))
    };
    let side = |is_back: bool, depth: f32| Side {
        thing,
        is_back,
        depth,
        cells: uvs.map(cell),
    };
    if thing.draw.two_sided {
        vec![side(true, furthest), side(false, nearest)]
    } else {
        vec![side(false, nearest)]
    }
}
