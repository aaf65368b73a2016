// A furnished room under two spots and a point light, which all cast shadows.
import * as THREE from 'three';
import { cameraAt, meshesAt, paint, swing } from '../stage.js';

/** @typedef {import('../stage.js').Point} Point */

const RANGE = 20;
const SHADOW_SIDE = 1024;

/** @type {(width: number, height: number, depth: number) => THREE.BufferGeometry} */
const box = (width, height, depth) => new THREE.BoxGeometry(width, height, depth);
/** @type {(radius: number, height: number) => THREE.BufferGeometry} */
const cylinder = (radius, height) => new THREE.CylinderGeometry(radius, radius, height, 32);
/** @param {number} radius */
const sphere = (radius) => new THREE.SphereGeometry(radius, 32, 16);
/** @type {(width: number, height: number) => THREE.BufferGeometry} */
const quad = (width, height) => new THREE.PlaneGeometry(width, height);
/** @type {(y: number) => Point[]} */
const columnsAt = (y) => [-4, -1.5, 1].flatMap((z) => [[-3.4, y, z], [3.4, y, z]]);
/** @type {(y: number) => Point[]} */
const stoolsAt = (y) => [[-1.7, y, -0.5], [1.7, y, -0.5], [-0.6, y, 0.6], [0.6, y, 0.6]];

/** Floor, ceiling, walls and rug, which cast no shadows. */
function shell() {
  const plaster = paint('#cfc4b2', 0.9);
  return [
    meshesAt(quad(10, 12).rotateX(-Math.PI / 2), paint('#96704c', 0.45), [0, 0, 0]),
    meshesAt(quad(10, 12).rotateX(Math.PI / 2), plaster, [0, 4, 0]),
    meshesAt(quad(10, 4), plaster, [0, 2, -6]),
    meshesAt(quad(10, 4).rotateY(Math.PI), plaster, [0, 2, 6]),
    meshesAt(quad(12, 4).rotateY(Math.PI / 2), plaster, [-5, 2, 0]),
    meshesAt(quad(12, 4).rotateY(-Math.PI / 2), plaster, [5, 2, 0]),
    meshesAt(quad(4.4, 3.4).rotateX(-Math.PI / 2), paint('#8c3a32', 1), [0, 0.01, -0.5]),
  ].flat();
}

function furniture() {
  const stone = paint('#ddd8cc', 0.7);
  const wood = paint('#70482a', 0.5);
  const cloth = paint('#3c6484', 0.9);
  const glaze = paint('#2e8c7c', 0.25);
  /** @type {Point[]} */
  const legs = [[-1.05, 0.41, -0.95], [1.05, 0.41, -0.95], [-1.05, 0.41, -0.05], [1.05, 0.41, -0.05]];
  return [
    // Columns, with their bases and capitals.
    meshesAt(cylinder(0.25, 3.6), stone, ...columnsAt(2)),
    meshesAt(box(0.7, 0.2, 0.7), stone, ...columnsAt(0.1), ...columnsAt(3.9)),
    // A table, with a vase and a bowl.
    meshesAt(box(2.4, 0.08, 1.2), wood, [0, 0.86, -0.5]),
    meshesAt(cylinder(0.05, 0.82), wood, ...legs),
    meshesAt(new THREE.CylinderGeometry(0.07, 0.16, 0.5, 32), glaze, [-0.5, 1.15, -0.5]),
    meshesAt(new THREE.TorusGeometry(0.2, 0.07, 16, 32).rotateX(Math.PI / 2), glaze, [0.5, 0.97, -0.4]),
    // Stools.
    meshesAt(cylinder(0.28, 0.1), cloth, ...stoolsAt(0.55)),
    meshesAt(new THREE.CylinderGeometry(0.04, 0.14, 0.5, 32), wood, ...stoolsAt(0.25)),
    // A sofa.
    meshesAt(box(2.6, 0.5, 0.9), cloth, [-1.2, 0.25, -4.5]),
    meshesAt(box(2.6, 1.1, 0.3), cloth, [-1.2, 0.55, -5.1]),
    meshesAt(box(0.3, 0.75, 1.2), cloth, [-2.65, 0.375, -4.65], [0.25, 0.375, -4.65]),
    // Shelves, with globes.
    meshesAt(box(1.8, 0.06, 0.5), wood, [2, 0.5, -5.7], [2, 1.2, -5.7], [2, 1.9, -5.7], [2, 2.6, -5.7]),
    meshesAt(box(0.06, 2.7, 0.5), wood, [1.07, 1.35, -5.7], [2.93, 1.35, -5.7]),
    meshesAt(sphere(0.2), glaze, [1.6, 0.73, -5.7], [2.4, 1.43, -5.7], [1.8, 2.13, -5.7]),
  ].flat();
}

/**
 * @param {string} color
 * @param {Point} position
 */
function spot(color, position) {
  const light = new THREE.SpotLight(color, 60, RANGE, THREE.MathUtils.degToRad(35), 0.3);
  light.position.set(...position);
  return light;
}

/** @type {import('../measure.js').Workload} */
export default function interior(renderer) {
  renderer.toneMapping = THREE.ACESFilmicToneMapping;
  renderer.shadowMap.enabled = true;

  const [ball] = meshesAt(sphere(0.35), paint('#e0a020', 0.35), [0, 0, 0]);
  const casters = [ball, ...furniture()];
  const meshes = [...casters, ...shell()];
  for (const mesh of casters) mesh.castShadow = true;
  for (const mesh of meshes) mesh.receiveShadow = true;

  const fixed = spot('#ffe2b8', [-2.6, 3.7, 3]);
  fixed.target.position.set(0, 0, 0);
  const sweeping = spot('#c4d8ff', [2.4, 3.7, 2.6]);
  const bulb = new THREE.PointLight('#ffd9a8', 16, RANGE);
  bulb.position.set(0, 2.6, -2.2);
  for (const light of [fixed, sweeping, bulb]) {
    light.castShadow = true;
    light.shadow.mapSize.set(SHADOW_SIDE, SHADOW_SIDE);
  }
  const scene = new THREE.Scene().add(...meshes, fixed, fixed.target, sweeping, sweeping.target, bulb);
  scene.add(new THREE.AmbientLight('white', 0.3));

  const camera = cameraAt(0.6, 2, 5.7);
  const eye = swing([0.6, 2, 5.7], [-0.6, 2, 5.7], 12);
  const path = swing([-1.4, 0.35, 1.5], [1.4, 0.35, 1.5], 6);
  const aim = swing([-4, -3.7, -3.5], [-1, -3.7, -5], 8);
  return (seconds) => {
    ball.position.copy(path(seconds));
    sweeping.target.position.addVectors(sweeping.position, aim(seconds));
    camera.position.copy(eye(seconds));
    camera.lookAt(0, 1.1, 0);
    renderer.render(scene, camera);
  };
}
