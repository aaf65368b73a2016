// What a Shadertoy shader expects to find. shadertoy.wgsl sets each uniform, as `segue_NAME`.

#define GL_ES 1
#define GL_FRAGMENT_PRECISION_HIGH 1
#define HW_PERFORMANCE 1
#define __VERSION__ 300

uniform vec4 gl_FragCoord;
uniform vec3 iResolution;
uniform float iTime, iTimeDelta, iFrameRate, iSampleRate;
uniform int iFrame;
uniform vec4 iMouse, iDate;
uniform float iChannelTime[4];
uniform vec3 iChannelResolution[4];
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;

#define SEGUE_MODF(T) T modf(T x, out T whole) { whole = trunc(x); return x - whole; }
SEGUE_MODF(float)
SEGUE_MODF(vec2)
SEGUE_MODF(vec3)
SEGUE_MODF(vec4)

mat2 inverse(mat2 m) {
    return mat2(m[1].y, -m[0].y, -m[1].x, m[0].x) / determinant(m);
}

mat3 inverse(mat3 m) {
    mat3 cofactors = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    return transpose(cofactors) / determinant(m);
}

// By Cayley and Hamilton, a matrix satisfies its own characteristic polynomial.
mat4 inverse(mat4 m) {
    mat4 adjugate = mat4(1.0);
    for (float power = 1.0; power < 4.0; power++) {
        mat4 product = m * adjugate;
        float trace = product[0].x + product[1].y + product[2].z + product[3].w;
        adjugate = mat4(trace / power) - product;
    }
    return adjugate / determinant(m);
}

vec4 texture2D(sampler2D channel, vec2 uv) {
    return texture(channel, uv);
}

vec4 textureProj(sampler2D channel, vec3 uv) {
    return texture(channel, uv.xy / uv.z);
}

vec4 textureProj(sampler2D channel, vec4 uv) {
    return texture(channel, uv.xy / uv.w);
}

vec4 textureOffset(sampler2D channel, vec2 uv, ivec2 offset) {
    return texture(channel, uv + vec2(offset) / vec2(textureSize(channel, 0)));
}

vec4 textureLodOffset(sampler2D channel, vec2 uv, float level, ivec2 offset) {
    return textureLod(channel, uv + vec2(offset) / vec2(textureSize(channel, int(level))), level);
}

vec4 texelFetchOffset(sampler2D channel, ivec2 texel, int level, ivec2 offset) {
    return texelFetch(channel, texel + offset, level);
}
