// Seven glass things before a row of opaque ones, under a panorama and a sun.
import * as THREE from 'three';
import { HDRLoader } from 'three/addons/loaders/HDRLoader.js';
import studio from '../../../assets/studio.hdr';
import { HEIGHT, TO_SUN, WIDTH, meshesAt, paint, plane, swing } from '../stage.js';

/** @param {number} radius */
const sphere = (radius) => new THREE.SphereGeometry(radius, 64, 32);
/** @type {(radius: number, height: number) => THREE.BufferGeometry} */
const cylinder = (radius, height) => new THREE.CylinderGeometry(radius, radius, height, 64);
/** @type {(radius: number, tube: number) => THREE.BufferGeometry} */
const torus = (radius, tube) => new THREE.TorusGeometry(radius, tube, 32, 64);
/** @param {THREE.MeshPhysicalMaterialParameters} parameters */
const glassOf = (parameters) => new THREE.MeshPhysicalMaterial({ transmission: 1, roughness: 0, ...parameters });
/** @type {(attenuationColor: string, attenuationDistance: number) => THREE.MeshPhysicalMaterialParameters} */
const tint = (attenuationColor, attenuationDistance) => ({ attenuationColor, attenuationDistance });

function opaqueThings() {
  const stripe = new THREE.PlaneGeometry(16, 0.3).rotateX(-Math.PI / 2);
  /** @type {import('../stage.js').Point[]} */
  const stripes = [-1.4, -0.3, 0.8, 1.9, 3].map((z) => [0, 0.005, z]);
  const box = new THREE.BoxGeometry(1, 1.8, 1);
  const cone = new THREE.ConeGeometry(0.7, 2.2, 64);
  const drum = cylinder(0.5, 1.6);
  return [
    meshesAt(plane(40, 2), paint('#484a52', 0.6), [0, 0, 0]),
    meshesAt(stripe, paint('#b8b0a0', 0.6), ...stripes),
    meshesAt(box, paint('#c8402e', 0.5), [-4.5, 0.9, -2.5], [1.5, 0.9, -2.5]),
    meshesAt(cone, paint('#e0a020', 0.5), [-3, 1.1, -2.5], [3, 1.1, -2.5]),
    meshesAt(drum, paint('#2860b8', 0.5), [-1.5, 0.8, -2.5], [4.5, 0.8, -2.5]),
    meshesAt(box, paint('#2a9060', 0.5), [0, 0.9, -2.5]),
  ].flat();
}

function glassThings() {
  return [
    meshesAt(cylinder(0.55, 2), glassOf({ thickness: 1, ...tint('#90e0c0', 1.5) }), [-2.9, 1.01, 0]),
    meshesAt(sphere(1), glassOf({ thickness: 1 }), [-1.1, 1, 0]),
    meshesAt(torus(0.72, 0.3), glassOf({ thickness: 0.5, ...tint('#ffb050', 0.6) }), [1.05, 1.02, 0]),
    meshesAt(cylinder(0.55, 2), glassOf({ thickness: 1, roughness: 0.35 }), [2.9, 1.01, 0]),
    meshesAt(sphere(0.55), glassOf({ thickness: 0.3, roughness: 0.25 }), [-1.7, 0.55, 2.1]),
    meshesAt(torus(0.52, 0.24).rotateX(Math.PI / 2), glassOf({ thickness: 0.4, ior: 1.7 }), [0, 0.24, 2.1]),
    meshesAt(sphere(0.55), glassOf({ thickness: 0.3, ...tint('#70a8ff', 1) }), [1.7, 0.55, 2.1]),
  ].flat();
}

/** @type {import('../measure.js').Workload} */
export default function glass(renderer) {
  renderer.toneMapping = THREE.ACESFilmicToneMapping;
  const sun = new THREE.DirectionalLight('white', 1.5);
  sun.position.copy(TO_SUN);
  const scene = new THREE.Scene().add(sun, ...opaqueThings(), ...glassThings());
  scene.environment = new HDRLoader().createDataTexture(studio.buffer);
  scene.environment.mapping = THREE.EquirectangularReflectionMapping;
  scene.environmentRotation.y = Math.PI / 2; // Puts the panorama's middle towards -Z, where Segue has it.

  const camera = new THREE.PerspectiveCamera(28, WIDTH / HEIGHT, 0.1, 100);
  const eye = swing([-0.5, 5.4, 9], [0.5, 5.4, 9], 12);
  return (seconds) => {
    camera.position.copy(eye(seconds));
    camera.lookAt(0, 0.8, 0.1);
    renderer.render(scene, camera);
  };
}
