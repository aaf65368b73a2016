// What the workloads share: frame size, lights, camera, props, motion and two ways to run a shader.
import * as THREE from 'three';

export const WIDTH = 1280;
export const HEIGHT = 720;
export const STEP = 1 / 60;
export const BACKGROUND = '#202030';
export const AMBIENT = 0.3;
export const SUN = 3;
export const TO_SUN = new THREE.Vector3(1, 2, 1).normalize();

/** @typedef {Record<string, THREE.IUniform>} Uniforms */
/** @typedef {[x: number, y: number, z: number]} Point */

/**
 * A camera that looks at the origin.
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
export function cameraAt(x, y, z) {
  const camera = new THREE.PerspectiveCamera(45, WIDTH / HEIGHT, 0.1, 100);
  camera.position.set(x, y, z);
  camera.lookAt(0, 0, 0);
  return camera;
}

/** @param {THREE.Mesh} mesh */
export function litScene(mesh) {
  const sun = new THREE.DirectionalLight('white', SUN);
  sun.position.copy(TO_SUN);
  return new THREE.Scene().add(mesh, sun, new THREE.AmbientLight('white', AMBIENT));
}

/**
 * @param {string} color
 * @param {number} roughness
 */
export function paint(color, roughness) {
  return new THREE.MeshStandardMaterial({ color, roughness });
}

/**
 * One mesh at each place.
 * @param {THREE.BufferGeometry} geometry
 * @param {THREE.Material} material
 * @param {Point[]} places
 */
export function meshesAt(geometry, material, ...places) {
  return places.map((place) => {
    const mesh = new THREE.Mesh(geometry, material);
    mesh.position.set(...place);
    return mesh;
  });
}

/**
 * Goes from one point to another and back, as looping keys with `sine_in_out` do.
 * @param {Point} from
 * @param {Point} to
 * @param {number} period In seconds.
 * @returns {(seconds: number) => THREE.Vector3} Reuses its vector.
 */
export function swing(from, to, period) {
  const [start, end, now] = [from, to, from].map((point) => new THREE.Vector3(...point));
  return (seconds) => now.lerpVectors(start, end, 0.5 - 0.5 * Math.cos((2 * Math.PI * seconds) / period));
}

/**
 * A level square.
 * @param {number} size
 * @param {number} vertices Along each side.
 */
export function plane(size, vertices) {
  return new THREE.PlaneGeometry(size, size, vertices - 1, vertices - 1).rotateX(-Math.PI / 2);
}

/**
 * @param {THREE.BufferGeometry} shape
 * @param {number} count How many times to draw it.
 */
export function instanced(shape, count) {
  const geometry = new THREE.InstancedBufferGeometry().copy(/** @type {THREE.InstancedBufferGeometry} */ (shape));
  geometry.instanceCount = count;
  return geometry;
}

/**
 * A standard material on a height field.
 * @param {THREE.MeshStandardMaterialParameters} parameters
 * @param {Uniforms} uniforms
 * @param {string} glsl Defines `vec3 field(vec2 xz)` as (dy/dx, y, dy/dz).
 */
export function heightFieldMaterial(parameters, uniforms, glsl) {
  const material = new THREE.MeshStandardMaterial(parameters);
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = glsl + shader.vertexShader
      .replace('#include <beginnormal_vertex>', 'vec3 f = field(position.xz), objectNormal = vec3(-f.x, 1.0, -f.z);')
      .replace('#include <begin_vertex>', 'vec3 transformed = vec3(position.x, f.y, position.z);');
  };
  return material;
}

/**
 * Returns a function that runs the shader over a target (null is the canvas) with one triangle.
 * @param {THREE.WebGLRenderer} renderer
 * @param {Uniforms} uniforms
 * @param {string} fragmentShader
 * @returns {(target: THREE.WebGLRenderTarget | null) => void}
 */
export function fullscreenPass(renderer, uniforms, fragmentShader) {
  const corners = new THREE.Float32BufferAttribute([-1, -1, 0, 3, -1, 0, -1, 3, 0], 3);
  const mesh = new THREE.Mesh(new THREE.BufferGeometry().setAttribute('position', corners), new THREE.ShaderMaterial({
    glslVersion: THREE.GLSL3, uniforms, fragmentShader, depthTest: false, depthWrite: false,
    vertexShader: 'out vec2 vUv; void main() { vUv = position.xy * 0.5 + 0.5; gl_Position = vec4(position, 1.0); }',
  }));
  mesh.frustumCulled = false;
  const camera = new THREE.OrthographicCamera();
  return (target) => {
    renderer.setRenderTarget(target);
    renderer.autoClear = false;
    renderer.render(mesh, camera);
    renderer.autoClear = true;
  };
}
