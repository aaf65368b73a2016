//! Carries alpha through modules that know nothing of it.
//!
//! A finished picture is premultiplied as it is encoded, which is how editors lay one over another.
//! Whatever runs on such pictures runs twice, over black and over white, and what shows of the
//! difference is transparent (Smith and Blinn, "Blue Screen Matting", 1996).

var<private> backdrop: f32;

/// The colour of a finished picture's texel in the present run.
fn over_backdrop(texel: vec4f) -> vec3f {
    @if(alpha) return texel.rgb + backdrop * (1.0 - texel.a);
    @if(!alpha) return texel.rgb;
}

fn brightest(color: vec3f) -> f32 {
    return max(color.r, max(color.g, color.b));
}

/// Light that lies beyond its alpha raises it, as a straight colour could not show it otherwise.
fn with_glow(color: vec3f, alpha: f32) -> vec4f {
    @if(linear) return vec4f(color, saturate(alpha));
    @if(!linear) return vec4f(color, saturate(max(alpha, brightest(color))));
}

fn matted(on_black: vec3f, on_white: vec3f) -> vec4f {
    return with_glow(on_black, 1.0 - dot(on_white - on_black, vec3f(1.0 / 3.0)));
}

/// Encodes premultiplied linear light. What exceeds the alpha is glow over the rest of the pixel.
fn finished_of(light: vec4f) -> vec4f {
    @if(!alpha || linear) return vec4f(to_srgb(light.rgb), light.a);
    @if(alpha && !linear) {
        let alpha = saturate(light.a);
        let body = saturate(light.rgb / max(alpha, 1e-5));
        let glow = saturate((light.rgb - alpha) / max(1.0 - alpha, 1e-5));
        return with_glow(mix(to_srgb(glow), to_srgb(body), alpha), alpha);
    }
}

fn light_of(texel: vec4f) -> vec4f {
    @if(!alpha || linear) return vec4f(to_linear(texel.rgb), texel.a);
    @if(alpha && !linear) return vec4f(to_linear(straight(texel).rgb) * texel.a, texel.a);
}

fn straight(texel: vec4f) -> vec4f {
    return vec4f(saturate(texel.rgb / max(texel.a, 1e-5)), saturate(texel.a));
}
