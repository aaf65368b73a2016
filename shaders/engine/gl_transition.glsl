#version 450
// What a GL Transition expects to find. The three functions with empty bodies are replaced by their
// namesakes in gl_transition.wgsl once the file has been translated.
float progress;
float ratio;
vec2 segue_uv;
vec4 segue_color;
vec4 getFromColor(vec2 uv) { return vec4(0.0); }
vec4 getToColor(vec2 uv) { return vec4(0.0); }
vec4 segue_sample(int index, vec2 uv) { return vec4(0.0); }
#define sampler2D int
#define texture2D segue_sample
#define GL_ES 1
#define highp
#define mediump
#define lowp
