precision mediump float;
uniform vec2 way; // = vec2(1.0, 0.0)
uniform float edge /* = 0.25 */, gain /* = 1.0 */;
uniform bool flip; // = false
uniform sampler2D shade;
#define HALF 0.5
const float ONE = 1.0;
float reach = progress * (ONE + edge);

float side(vec2 uv, float progress) {
  return dot(flip ? ONE - uv : uv, way) * texture2D(shade, uv).r - progress;
}

vec4 transition(vec2 uv) {
  return side(uv, reach - edge * HALF) < 0.0 ? getToColor(uv) * gain : getFromColor(uv);
}
