// Appended to a translated GL Transition, whose uv starts at the bottom left.

fn segue_flip(uv: vec2f) -> vec2f {
    return vec2f(uv.x, 1.0 - uv.y);
}

fn getFromColor(uv: vec2f) -> vec4f {
    return vec4f(package::engine::api::transition::from_color(segue_flip(uv)), 1.0);
}

fn getToColor(uv: vec2f) -> vec4f {
    return vec4f(package::engine::api::transition::to_color(segue_flip(uv)), 1.0);
}

fn segue_run(uv: vec2f, amount: f32) -> vec3f {
    let size = package::engine::api::common::frame.size;
    their_progress = amount;
    their_ratio = size.x / size.y;
    segue_uv = segue_flip(uv);
    segue_main();
    return segue_color.rgb;
}
