//! C++'s `operator new` and `operator delete`, which meshopt calls and this target lacks.

use std::alloc::{self, Layout};

/// Each block begins with its size, in as many bytes as keep the rest aligned for any type.
const HEADER: usize = 16;

fn layout_for(size: usize) -> Layout {
    let layout = Layout::from_size_align(size.saturating_add(HEADER), HEADER);
    layout.expect("a mesh is too large for a browser's memory")
}

#[unsafe(no_mangle)]
extern "C" fn _Znwm(size: usize) -> *mut u8 {
    let layout = layout_for(size);
    // SAFETY: the layout is not empty, and has room and alignment for the header.
    unsafe {
        let block = alloc::alloc(layout);
        if block.is_null() {
            alloc::handle_alloc_error(layout);
        }
        block.cast::<usize>().write(size);
        block.add(HEADER)
    }
}

/// # Safety
///
/// `pointer` is null, or came from `operator new`.
#[unsafe(no_mangle)]
unsafe extern "C" fn _ZdlPv(pointer: *mut u8) {
    if pointer.is_null() {
        return;
    }
    // SAFETY: the header lies before it, and gives the layout that it was allocated with.
    unsafe {
        let block = pointer.sub(HEADER);
        alloc::dealloc(block, layout_for(block.cast::<usize>().read()));
    }
}
