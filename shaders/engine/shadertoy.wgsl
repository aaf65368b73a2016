// Appended to a translated Shadertoy shader, whose uv starts at the bottom left. `segue_picture`
// follows it.

var iChannel0: texture_2d<f32>;
var iChannel1: texture_2d<f32>;
var iChannel2: texture_2d<f32>;
var iChannel3: texture_2d<f32>;

var<private> segue_gl_FragCoord: vec4f;
var<private> segue_iResolution: vec3f;
var<private> segue_iTime: f32;
var<private> segue_iTimeDelta: f32 = 1.0 / 60.0;
var<private> segue_iFrameRate: f32 = 60.0;
var<private> segue_iSampleRate: f32 = 44100.0;
var<private> segue_iFrame: i32;
var<private> segue_iMouse: vec4f;
var<private> segue_iDate: vec4f;
var<private> segue_iChannelTime: array<f32, 4>;
var<private> segue_iChannelResolution: array<vec3f, 4>;
const segue_iChannel0 = 0i;
const segue_iChannel1 = 1i;
const segue_iChannel2 = 2i;
const segue_iChannel3 = 3i;
var<private> segue_is_discarded: bool;

fn segue_is_picture(channel: i32) -> bool {
    return channel == 0 && !iChannel0_is_set;
}

fn segue_size(channel: i32) -> vec2i {
    switch channel {
        case 1: { return vec2i(textureDimensions(iChannel1)); }
        case 2: { return vec2i(textureDimensions(iChannel2)); }
        case 3: { return vec2i(textureDimensions(iChannel3)); }
        default: {
            return select(vec2i(frame.size), vec2i(textureDimensions(iChannel0)), iChannel0_is_set);
        }
    }
}

fn segue_size_at(channel: i32, level: i32) -> vec2i {
    return max(segue_size(channel) >> vec2u(u32(level)), vec2i(1));
}

/// A channel that is read as a cube map takes a panorama.
fn segue_panorama_uv(direction: vec3f) -> vec2f {
    let unit = normalize(direction);
    let bearing = atan2(unit.x, 1e-20 - unit.z);
    return 0.5 + vec2f(bearing / TAU, 0.999 * asin(clamp(unit.y, -1.0, 1.0)) / PI);
}

/// A sound's two rows are in Shadertoy's order already.
fn segue_flip(channel: i32, uv: vec2f) -> vec2f {
    let is_a_sound = all(segue_size(channel) == vec2i(512, 2));
    return select(vec2f(uv.x, 1.0 - uv.y), uv, is_a_sound);
}

fn segue_of_picture(uv: vec2f, level: f32) -> vec4f {
    let color = segue_picture(uv, level);
    return vec4f(saturate(select(to_srgb(color), color, is_encoded)), 1.0);
}

fn segue_level(channel: i32, their_uv: vec2f, level: f32) -> vec4f {
    let uv = segue_flip(channel, their_uv);
    if segue_is_picture(channel) {
        return segue_of_picture(uv, level);
    }
    switch channel {
        case 1: { return textureSampleLevel(iChannel1, linear_repeat, uv, level); }
        case 2: { return textureSampleLevel(iChannel2, linear_repeat, uv, level); }
        case 3: { return textureSampleLevel(iChannel3, linear_repeat, uv, level); }
        default: { return textureSampleLevel(iChannel0, linear_repeat, uv, level); }
    }
}

fn segue_sample(channel: i32, uv: vec2f, across: vec2f, up: vec2f) -> vec4f {
    let size = vec2f(segue_size(channel));
    let footprint = max(length(across * size), length(up * size));
    // On Shadertoy neither a buffer nor a sound has smaller levels.
    let is_flat = segue_is_picture(channel) || size.y <= 2.0;
    return segue_level(channel, uv, select(log2(max(footprint, 1.0)), 0.0, is_flat));
}

fn segue_fetch(channel: i32, texel: vec2i, level: i32) -> vec4f {
    let size = segue_size_at(channel, level);
    if any(texel < vec2i(0)) || any(texel >= size) {
        return vec4f(0.0);
    }
    let uv = segue_flip(channel, (vec2f(texel) + 0.5) / vec2f(size));
    let at = vec2i(uv * vec2f(size));
    if segue_is_picture(channel) {
        return segue_of_picture(uv, f32(level));
    }
    switch channel {
        case 1: { return textureLoad(iChannel1, at, level); }
        case 2: { return textureLoad(iChannel2, at, level); }
        case 3: { return textureLoad(iChannel3, at, level); }
        default: { return textureLoad(iChannel0, at, level); }
    }
}

fn segue_set_inputs(uv: vec2f) {
    let pointer = vec2f(frame.pointer.uv.x, 1.0 - frame.pointer.uv.y) * frame.size;
    segue_gl_FragCoord = vec4f(floor(vec2f(uv.x, 1.0 - uv.y) * frame.size) + 0.5, 0.5, 1.0);
    segue_iResolution = vec3f(frame.size, 1.0);
    segue_iTime = frame.time;
    segue_iFrame = i32(round(frame.time * segue_iFrameRate));
    segue_iMouse = vec4f(pointer, pointer.x, -pointer.y) * f32(frame.pointer.down);
    segue_iDate = vec4f(0.0, 0.0, 0.0, frame.time);
    for (var channel = 0; channel < 4; channel++) {
        segue_iChannelTime[channel] = frame.time;
        segue_iChannelResolution[channel] = vec3f(vec2f(segue_size(channel)), 1.0);
    }
    segue_is_discarded = false;
}

fn effect(pixel: Pixel) -> Pixel {
    segue_set_inputs(pixel.uv);
    segue_begin();
    let given = segue_image().rgb;

    // What is not a number is black there.
    let is_a_number = (bitcast<vec3u>(given) & vec3u(0x7fffffffu)) <= vec3u(0x7f800000u);
    let color = select(vec3f(0.0), saturate(given), is_a_number);
    var out = pixel;
    if !segue_is_discarded {
        out.color = select(to_linear(color), color, is_encoded);
    }
    return out;
}
