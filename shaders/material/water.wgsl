//! Clear water that mirrors the sky and what stands in it, for an object with
//! `alpha_mode = "transmit"`.
//!
//! Schlick's Fresnel term shares each pixel between a reflection, found by marching the mirrored
//! ray over the picture, and the floor, which ripples bend and depth tints (Beer's law). What the
//! water itself scatters is left to the scene's lighting, with its shadows and glints.
//! Put it after `ripples`.

struct Params {
    /// What a white floor looks like through `depth` of water.
    shallow: vec3f, // = "#8fd4cf"
    /// The colour of water too deep to see through.
    deep: vec3f, // = "#1f4e66"
    /// The length of water that hides about two thirds of the floor.
    depth: f32, // = 1.5 range(0.05, 10)
    /// How far ripples bend the floor; 1 is as real water does.
    refraction: f32, // = 1 range(0, 3)
    /// How far ripples bend the reflection; 1 is as real water does.
    distortion: f32, // = 1 range(0, 1)
    /// The share mirrored when looking straight down; real water's is 0.02.
    reflectance: f32, // = 0.06 range(0, 1)
    /// Seen from fewer degrees above it than this, the water is a mirror.
    /// That inks ripples as flat bands.
    mirror_angle: f32, // = 0 range(0, 60)
    /// Multiplies a ripple's share in that angle, so that faint ones are inked too.
    emphasis: f32, // = 1 range(0, 8)
    /// The least share mirrored where the reflection is of an object, so that it shows over a
    /// bright floor.
    object_reflectance: f32, // = 0 range(0, 1)
    /// Multiplies the reflections of objects.
    object_tint: vec3f, // = "#ffffff"
    /// Colour of a line where the water meets something. Its alpha is the line's strength.
    foam: vec4f, // = "#ffffff00"
    /// The length of water, along the line of sight, that the line covers.
    foam_width: f32, // = 0.05 range(0, 1)
    /// How far away a mirrored object may be.
    reach: f32, // = 5 range(0, 50)
    /// What is mirrored above the picture, in a scene with no environment.
    sky: vec3f, // = "#a9cfe8"
    /// Of the surface, for the lights' glints.
    roughness: f32, // = 0.1 range(0, 1)
}

const STEPS = 8;
const HALVINGS = 5;

/// How far behind the picture's surface a world point is.
fn buried(position: vec3f) -> f32 {
    let seen = project(frame.camera, position);
    return seen.z - scene_depth(saturate(seen.xy));
}

/// The colour along a ray, and in alpha whether it is an object's.
fn mirrored(origin: vec3f, direction: vec3f, params: Params) -> vec4f {
    // Steps lengthen with distance. The first that ends behind something is then halved.
    var span = vec2f(0.0);
    var hit = false;
    for (var i = 1; i <= STEPS && !hit; i++) {
        span = vec2f(span.y, params.reach * f32(i * i) / f32(STEPS * STEPS));
        hit = buried(origin + direction * span.y) > 0.0;
    }
    let stride = span.y - span.x;
    for (var i = 0; i < HALVINGS; i++) {
        let middle = 0.5 * (span.x + span.y);
        let too_far = buried(origin + direction * middle) > 0.0;
        span = select(vec2f(middle, span.y), vec2f(span.x, middle), too_far);
    }
    let end = origin + direction * span.y;
    let seen = project(frame.camera, end);
    let on_screen = saturate(20.0 * (0.5 - max(abs(seen.x - 0.5), abs(seen.y - 0.5))));
    // A ray that only passed behind something ends far from its surface.
    let found = hit && seen.z > 0.0 && buried(end) < 0.5 * stride;
    let above = panorama(direction);
    let sky = select(params.sky, above, any(above > vec3f(0.0)));
    let object_color = scene_color(seen.xy) * params.object_tint;
    return mix(vec4f(sky, 0.0), vec4f(object_color, 1.0), select(0.0, on_screen, found));
}

fn surface(surface: Surface, params: Params) -> Surface {
    let view = view_direction(surface.position);
    let own_depth = project(frame.camera, surface.position).z;
    let stretch = 1.0 / dot(-view, frame.camera.forward);

    // Only the bend that ripples add is shown:
    // level water's own would need a floor that is out of sight.
    let straight = scene_depth(surface.screen) - own_depth;
    let bend = refract(-view, surface.normal, 0.75) - refract(-view, vec3f(0.0, 1.0, 0.0), 0.75);
    let shift = bend * params.refraction * min(straight, params.depth);
    let bent = project(frame.camera, surface.position + shift).xy;
    let behind = scene_depth(saturate(bent)) - own_depth;
    let floor_color = scene_color(select(surface.screen, bent, behind > 0.0));
    let to_floor = max(select(straight, behind, behind > 0.0), 0.0) * stretch;
    let thickness = to_floor / max(params.depth, 1e-4);
    let clear = exp(-thickness);

    let mirror_normal = normalize(mix(vec3f(0.0, 1.0, 0.0), surface.normal, params.distortion));
    let mirror = reflect(-view, mirror_normal);
    let reflection = mirrored(surface.position, vec3f(mirror.x, abs(mirror.y), mirror.z), params);
    let grazing = 1.0 - saturate(dot(surface.normal, view));
    let steepness = mix(abs(view.y), 1.0 - grazing, params.emphasis);
    let past_angle = sin(radians(params.mirror_angle)) - steepness;
    let glazed = saturate(past_angle / (fwidth(past_angle) + 0.015));
    let glaze = 0.9 * glazed * f32(params.mirror_angle > 0.0);
    let schlick = mix(params.reflectance, 1.0, grazing * grazing * grazing * grazing * grazing);
    let fresnel = max(schlick, max(glaze, params.object_reflectance * reflection.a));

    var out = surface;
    out.color = params.deep * (1.0 - clear) * (1.0 - fresnel);
    let from_around = ambient(surface.normal) + environment_diffuse(surface.normal);
    out.emissive += fresnel * reflection.rgb + out.color * from_around;
    let tint = pow(max(params.shallow, vec3f(1e-4)), vec3f(thickness));
    out.emissive += (1.0 - fresnel) * clear * floor_color * tint;
    let shore = params.foam_width - straight * stretch;
    let shore_softness = clamp(fwidth(shore), 1e-5, max(params.foam_width, 1e-5));
    let foam = params.foam.a * saturate(0.5 + shore / shore_softness);
    out.color *= 1.0 - foam;
    out.emissive = mix(out.emissive, params.foam.rgb, foam);
    out.roughness = params.roughness;
    out.metallic = 0.0;
    // The sky's share is in `emissive` already; the lighting must not mirror it a second time.
    out.occlusion = 0.0;
    return out;
}
