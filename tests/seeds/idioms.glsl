// What Shadertoy's shaders rely on. Each column is green if one group of idioms gives what it
// gives in WebGL, and else red. iChannel0 must be red below and blue above, 2 × 4 texels.
precision highp float;

#define TURN(a) mat2(cos(a + vec4(0, 33, 11, 0)))
#define TWICE(T) T twice(T x) \
    { return x + x; }
#define ZERO min(iFrame, 0)
#define JOIN(a, b) a##b
#define sin(x) (2. * sin(x))
#define COUNT (1 << 1)
#if HW_PERFORMANCE == 1 && COUNT * 3 % 4 == 2 && !(defined(ABSENT) && 8 / ABSENT > 1)
TWICE(float) TWICE(vec2)
#else
#error this is not GLSL: it's never read
#endif

struct Ray { vec2 from; float lengths[COUNT]; };
const float PI = acos(-1.), WEIGHTS[] = float[](.25, .75);
const ivec2 GRID = ivec2(2, 3);
float cells[GRID.x * GRID.y + WEIGHTS.length()], calls, late = iTime * 2.;

mat3 inverse(mat3 turn) { return transpose(turn); }
bool same(vec4 a, vec4 b) { return distance(a, b) < .02; }
bool counted(bool result) { calls++; return result; }
void swap(inout vec2 pair) { pair = pair.yx; }
void spoil(inout float x) { x += 1.; x += calls; }
float announced(float);

bool macros() {
    return same(vec4(twice(vec2(1, 2)), JOIN(tw, ice)(2.), sin(PI / 2.)), vec4(2, 4, 4, 2)) && ZERO == 0;
}

bool golf() {
    vec4 o;
    float i, d;
    for (o *= i; i++ < 4.; o += d = i) {
        float fresh;
        o.w -= ++fresh;
    }
    i < 0. ? o.x = 0., o.y = 0. : o.z--;
    return same(o, vec4(10, 10, 9, 6)) && i == 5. && (d *= 2.) + d == 16.;
}

bool swizzles() {
    vec4 v = vec4(1, 2, 3, 4);
    v.zyx.xy = v.xy;
    v.xw *= mat2(0, 1, 2, 0);
    swap(v.wy);
    v.zxy[1] += .5;
    return same(v, vec4(4.5, 2, 1, 2));
}

bool matrices() {
    mat2 m = mat2(1, 2, 3, 4);
    m[1].x += 1.;
    m = -(m + 1.) / 2.;
    mat4 big = mat4(mat3(2)) + outerProduct(vec4(0, 1, 0, 2), vec4(1, 0, 3, 1));
    return same(vec4(m), vec4(-1, -1.5, -2.5, -2.5)) && same(vec4(inverse(m) * m), vec4(mat2(1)))
        && same(inverse(big) * big * vec4(1, 2, 3, 4), vec4(1, 2, 3, 4))
        && same(vec4(vec2(1, 0) * TURN(PI / 2.), 0, 0), vec4(0, 1, 0, 0)) && m != mat2(1);
}

bool order() {
    calls = 0.;
    bool neither = counted(false) && counted(true), either = counted(true) || counted(true);
    spoil(calls);
    return (neither ^^ either) && calls == 5.;
}

bool wholes() {
    uint wrapped = 0xFFFFFFFFu * 3u;
    ivec2 k = ivec2(-7, 9) >> 1;
    k.y %= 3;
    if (iFrame < 0) k += 1 / 0 + int(1u << 32u) + int(1. / 0.);
    return wrapped == -3u && k == ivec2(-4, 1) && mod(-1., 3.) == 2. && 017 == 7 + cells.length();
}

bool flow() {
    int total;
    for (int i; i < 4; i++) switch (i) {
        case 0: continue;
        case 1: int bonus = 1; total += bonus;
        default: bonus = 10; total += bonus; break;
        case COUNT: total += 100;
    }
    do total++; while (total < 0);
    Ray a = Ray(vec2(1), WEIGHTS), b = a;
    b.lengths[1] = announced(late);
    return total == 122 && a != b && a.lengths == WEIGHTS && b.lengths[1] == 4. * iTime;
}

bool textures() {
    vec4 red = vec4(1, 0, 0, 1), blue = red.zyxw;
    return same(texture(iChannel0, vec2(.5, .25)), red) && same(texelFetch(iChannel0, ivec2(1, 3), 0), blue)
        && same(textureLod(iChannel0, vec2(.5, 1.75), 0.), blue) && textureSize(iChannel0, 0) == ivec2(2, 4)
        && dFdy(gl_FragCoord.y) > 0.;
}

float announced(float fn) { float let = fn, loop = 2.; return let * loop; }

void mainImage(out vec4 O, vec2 U) {
    bool[] holds = bool[](macros(), golf(), swizzles(), matrices(), order(), wholes(), flow(), textures());
    bool own = holds[int(U.x / iResolution.x * float(holds.length()))];
    O = vec4(!own, own, 0, 0);
}
