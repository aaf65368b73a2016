// A 256 x 256 water surface that sums the 100 latest ripples of a circling pointer.
import * as THREE from 'three';
import { STEP, cameraAt, heightFieldMaterial, litScene, plane } from '../stage.js';

const COUNT = 100;

const RIPPLES = /* glsl */ `
  uniform vec4 ripples[${COUNT}]; // centre x, centre z, phase, amplitude
  const float WAVENUMBER = 12.0, FALLOFF = 1.5;
  vec3 field(vec2 xz) {
    float height = 0.0;
    vec2 slope = vec2(0.0);
    for (int i = 0; i < ${COUNT}; i++) {
      vec4 ripple = ripples[i];
      vec2 away = xz - ripple.xy;
      float d = max(length(away), 1e-6);
      float envelope = ripple.w * exp(-FALLOFF * d), phase = WAVENUMBER * d - ripple.z;
      float wave = sin(phase);
      height += envelope * wave;
      slope += envelope * (WAVENUMBER * cos(phase) - FALLOFF * wave) / d * away;
    }
    return vec3(slope.x, height, slope.y);
  }
`;

/** @type {import('../measure.js').Workload} */
export default function pond(renderer) {
  renderer.toneMapping = THREE.ACESFilmicToneMapping;
  const ripples = { value: new Float32Array(4 * COUNT) };
  const material = heightFieldMaterial({ color: '#3a7ca5', roughness: 0.15 }, { ripples }, RIPPLES);
  const scene = litScene(new THREE.Mesh(plane(6, 256), material));
  const camera = cameraAt(0, 4, 5);
  return (seconds) => {
    // Ripple i is where the pointer was i frames ago. What depends on age alone stays out of the shader.
    for (let i = 0; i < COUNT; i++) {
      const age = i * STEP;
      const angle = (2 * Math.PI * (seconds - age)) / 4;
      ripples.value.set([1.5 * Math.cos(angle), 1.5 * Math.sin(angle), 10 * age, 0.012 * (1 - i / COUNT)], 4 * i);
    }
    renderer.render(scene, camera);
  };
}
