// Two deferred, outlined scenes halfway through a zoom blur. Each takes a G-buffer pass, a pass
// for lighting and outlines, and one for aberration and grading; a last pass blends the two.
import * as THREE from 'three';
import { AMBIENT, BACKGROUND, HEIGHT, SUN, TO_SUN, WIDTH, cameraAt, fullscreenPass, instanced, plane } from '../stage.js';
import { WAVES } from './grid.js';

const WAVES_VERTEX = /* glsl */ `${WAVES}
  out vec3 vNormal;
  void main() {
    vec3 f = field(position.xz);
    vNormal = normalMatrix * vec3(-f.x, 1.0, -f.z);
    gl_Position = projectionMatrix * (modelViewMatrix * vec4(position.x, f.y, position.z, 1.0));
  }
`;

const SPHERES_VERTEX = /* glsl */ `
  in vec3 centre;
  out vec3 vNormal;
  void main() {
    vNormal = normalMatrix * normal;
    gl_Position = projectionMatrix * (modelViewMatrix * vec4(position + centre, 1.0));
  }
`;

const GBUFFER = /* glsl */ `
  uniform vec3 colour, outline;
  in vec3 vNormal;
  layout(location = 0) out vec4 gColour; // a: roughness
  layout(location = 1) out vec2 gNormal;
  layout(location = 2) out vec4 gOutline;
  void main() {
    vec3 n = (gl_FrontFacing ? vNormal : -vNormal) / dot(abs(vNormal), vec3(1.0));
    gNormal = 0.5 + 0.5 * (n.z >= 0.0 ? n.xy : (1.0 - abs(n.yx)) * (2.0 * step(0.0, n.xy) - 1.0));
    gColour = vec4(colour, 0.5);
    gOutline = vec4(outline, 1.0);
  }
`;

const LIGHT_AND_OUTLINE = /* glsl */ `
  #include <common>
  #include <tonemapping_pars_fragment>
  uniform sampler2D gColour, gNormal, gOutline, gDepth;
  uniform mat4 projection;
  uniform vec3 toSun, background;
  in vec2 vUv;
  out vec4 result;

  float distanceOf(float depth) { return projection[3][2] / (2.0 * depth - 1.0 + projection[2][2]); }
  vec3 normalAt(vec2 uv) {
    vec2 e = 2.0 * textureLod(gNormal, uv, 0.0).xy - 1.0;
    float z = 1.0 - abs(e.x) - abs(e.y);
    return normalize(vec3(e + sign(e) * min(z, 0.0), z));
  }
  vec3 shade(vec4 surface, vec3 n, vec3 v) { // Lambert plus GGX
    vec3 h = normalize(v + toSun);
    float nl = saturate(dot(n, toSun)), nv = saturate(dot(n, v)), a2 = pow4(surface.a);
    float d = a2 / pow2(pow2(dot(n, h)) * (a2 - 1.0) + 1.0);
    float g = 0.5 / max(nl * sqrt(mix(nv * nv, 1.0, a2)) + nv * sqrt(mix(nl * nl, 1.0, a2)), EPSILON);
    float specular = F_Schlick(0.04, 1.0, saturate(dot(v, h))) * d * g;
    return RECIPROCAL_PI * (float(${AMBIENT}) * surface.rgb + float(${SUN}) * nl * (surface.rgb + specular));
  }

  void main() {
    float depth = textureLod(gDepth, vUv, 0.0).r;
    result = vec4(background, 1.0);
    if (depth == 1.0) return;

    float centre = distanceOf(depth), gap = 0.0, bend = 0.0;
    vec3 n = normalAt(vUv);
    const vec2 AROUND[4] = vec2[](vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1));
    for (int i = 0; i < 4; i++) {
      vec2 uv = vUv + AROUND[i] / vec2(${WIDTH}, ${HEIGHT});
      gap = max(gap, distanceOf(textureLod(gDepth, uv, 0.0).r) - centre);
      bend = max(bend, 1.0 - dot(n, normalAt(uv)));
    }
    vec3 toEye = normalize(vec3((1.0 - 2.0 * vUv) / vec2(projection[0][0], projection[1][1]), 1.0));
    vec3 lit = ACESFilmicToneMapping(shade(textureLod(gColour, vUv, 0.0), n, toEye));
    float edge = step(0.1, max(gap, bend));
    result = sRGBTransferOETF(vec4(mix(lit, textureLod(gOutline, vUv, 0.0).rgb, edge), 1.0));
  }
`;

const ABERRATE_AND_GRADE = /* glsl */ `
  uniform sampler2D image;
  in vec2 vUv;
  out vec4 result;
  void main() {
    vec2 shift = 0.006 * (vUv - 0.5);
    vec3 c = vec3(texture(image, vUv + shift).r, texture(image, vUv).g, texture(image, vUv - shift).b);
    c = mix(vec3(luminance(c)), c, 1.1); // saturation
    result = vec4((c - 0.5) * 1.05 + 0.5, 1.0); // contrast
  }
`;

const ZOOM_BLEND = /* glsl */ `
  uniform sampler2D leaving, entering;
  uniform float progress;
  in vec2 vUv;
  out vec4 result;
  void main() {
    vec3 a = vec3(0.0), b = vec3(0.0);
    for (int i = 0; i < 16; i++) {
      vec2 reach = 0.2 * float(i) / 16.0 * (0.5 - vUv);
      a += texture(leaving, vUv + reach * progress).rgb;
      b += texture(entering, vUv + reach * (1.0 - progress)).rgb;
    }
    result = vec4(mix(a, b, progress) / 16.0, 1.0);
  }
`;

/** @param {Record<string, unknown>} values */
const asUniforms = (values) => Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
const imageTarget = () => new THREE.WebGLRenderTarget(WIDTH, HEIGHT, { depthBuffer: false });

/**
 * @param {THREE.BufferGeometry} geometry
 * @param {string} vertexShader
 * @param {string} colour
 * @param {THREE.Side} side
 */
function gBufferMesh(geometry, vertexShader, colour, side) {
  const uniforms = asUniforms({ time: 0, colour: new THREE.Color(colour), outline: new THREE.Color('#547694') });
  const parameters = { glslVersion: THREE.GLSL3, uniforms, vertexShader, fragmentShader: GBUFFER, side };
  return new THREE.Mesh(geometry, new THREE.ShaderMaterial(parameters));
}

function sphereLattice() {
  // Nearest row first.
  const centres = Array.from({ length: 400 }, (_, i) => [(i % 20) / 2 - 4.75, 0, 4.75 - Math.floor(i / 20) / 2]);
  const geometry = instanced(new THREE.SphereGeometry(0.2, 32, 16), centres.length);
  return geometry.setAttribute('centre', new THREE.InstancedBufferAttribute(new Float32Array(centres.flat()), 3));
}

/** @type {import('../measure.js').Workload} */
export default function transition(renderer) {
  const waves = gBufferMesh(plane(2, 200), WAVES_VERTEX, '#ccf2ff', THREE.DoubleSide);
  const spheres = gBufferMesh(sphereLattice(), SPHERES_VERTEX, '#acc9ad', THREE.FrontSide);
  const sides = [
    { mesh: waves, camera: cameraAt(0, 1.6, 2.2), image: imageTarget() },
    { mesh: spheres, camera: cameraAt(0, 5, 8), image: imageTarget() },
  ];

  // The scenes take turns with one G-buffer and one lit image.
  const gDepth = new THREE.DepthTexture(WIDTH, HEIGHT);
  const gBuffer = new THREE.WebGLRenderTarget(WIDTH, HEIGHT, {
    count: 3, depthTexture: gDepth, minFilter: THREE.NearestFilter, magFilter: THREE.NearestFilter,
  });
  const [gColour, gNormal, gOutline] = gBuffer.textures;
  gNormal.format = THREE.RGFormat;
  const lit = imageTarget();

  const toSun = new THREE.Vector3();
  const projection = new THREE.Matrix4();
  const background = new THREE.Color(BACKGROUND).convertLinearToSRGB();
  const lighting = { gColour, gNormal, gOutline, gDepth, toSun, projection, background, toneMappingExposure: 1 };
  const light = fullscreenPass(renderer, asUniforms(lighting), LIGHT_AND_OUTLINE);
  const grade = fullscreenPass(renderer, asUniforms({ image: lit.texture }), ABERRATE_AND_GRADE);
  const [leaving, entering] = sides.map(({ image }) => image.texture);
  const blend = fullscreenPass(renderer, asUniforms({ leaving, entering, progress: 0.5 }), ZOOM_BLEND);

  return (seconds) => {
    waves.material.uniforms.time.value = seconds;
    for (const { mesh, camera, image } of sides) {
      renderer.setRenderTarget(gBuffer);
      renderer.render(mesh, camera);
      toSun.copy(TO_SUN).transformDirection(camera.matrixWorldInverse);
      projection.copy(camera.projectionMatrix);
      light(lit);
      grade(image);
    }
    blend(null);
  };
}
