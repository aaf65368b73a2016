// A 200 x 200 grid that its vertex shader bends into circular waves.
import * as THREE from 'three';
import { cameraAt, heightFieldMaterial, litScene, plane } from '../stage.js';

export const WAVES = /* glsl */ `
  uniform float time;
  vec3 field(vec2 xz) {
    float d = max(length(xz), 1e-6), phase = 20.0 * d - 3.0 * time;
    vec2 slope = -0.05 * 20.0 * sin(phase) / d * xz;
    return vec3(slope.x, 0.05 * cos(phase), slope.y);
  }
`;

/** @type {import('../measure.js').Workload} */
export default function grid(renderer) {
  renderer.toneMapping = THREE.ACESFilmicToneMapping;
  const time = { value: 0 };
  const material = heightFieldMaterial({ color: '#ccf2ff', roughness: 0.5, side: THREE.DoubleSide }, { time }, WAVES);
  const scene = litScene(new THREE.Mesh(plane(2, 200), material));
  const camera = cameraAt(0, 1.6, 2.2);
  return (seconds) => {
    time.value = seconds;
    renderer.render(scene, camera);
  };
}
