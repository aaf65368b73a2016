// 262144 particles, stepped by one pass between two pairs of float textures.
import * as THREE from 'three';
import { HEIGHT, STEP, cameraAt, fullscreenPass, instanced } from '../stage.js';

const SIDE = 512;
const SIZE = 0.01;

const SIMULATE = /* glsl */ `
  uniform sampler2D positions, velocities;
  uniform float dt;
  uniform int tick;
  layout(location = 0) out vec4 position; // w: age
  layout(location = 1) out vec4 velocity; // w: lifetime

  // Three numbers in [0, 1) for a lattice point.
  vec3 random(ivec3 cell) {
    uvec3 k = uvec3(cell) * uvec3(0x8f1bbcddu, 0x6ed9eba1u, 0xca62c1d7u);
    uint h = k.x ^ k.y ^ k.z;
    h = (h ^ h >> 15) * 0x5a827999u;
    return vec3(ivec3(uvec3(h >> 22, h >> 12, h >> 2) & 1023u)) / 1024.0;
  }
  float corner(vec3 p, vec3 cell) {
    vec3 offset = p - cell + (cell.x + cell.y + cell.z) / 6.0;
    float weight = max(0.5 - dot(offset, offset), 0.0);
    weight *= weight;
    return weight * weight * dot(random(ivec3(cell)) - 0.5, offset);
  }
  float simplex(vec3 p) {
    vec3 skewed = p + (p.x + p.y + p.z) / 3.0, cell = floor(skewed), f = skewed - cell;
    vec3 rank = step(f.yzx, f) + 1.0 - step(f, f.zxy);
    return 150.0 * (corner(p, cell) + corner(p, cell + step(1.5, rank))
      + corner(p, cell + step(0.5, rank)) + corner(p, cell + 1.0));
  }

  void main() {
    ivec2 id = ivec2(gl_FragCoord.xy);
    position = texelFetch(positions, id, 0);
    velocity = texelFetch(velocities, id, 0);
    position.w += dt;
    if (position.w >= velocity.w) {
      vec3 r = random(ivec3(id, 2 * tick)), s = random(ivec3(id, 2 * tick + 1));
      r += s / 1024.0;
      float y = 2.0 * r.x - 1.0, angle = 6.2831853 * r.y, lifetime = 2.0 + 2.0 * r.z;
      vec2 ring = sqrt(1.0 - y * y) * vec2(cos(angle), sin(angle));
      position = vec4(ring.x, y, ring.y, tick == 0 ? s.x * lifetime : position.w - velocity.w);
      velocity = vec4(0.0, 0.0, 0.0, lifetime);
    }
    float lived = min(dt, position.w);
    vec3 p = position.xyz, noise = vec3(simplex(p), simplex(p + 17.3), simplex(p - 41.9));
    velocity.xyz += (vec3(0.0, 0.3, 0.0) + noise) * lived;
    position.xyz += velocity.xyz * lived;
  }
`;

/**
 * Draws each particle as an attenuated point or, with `quads`, as an instanced quad.
 * @param {THREE.IUniform} positions
 * @param {boolean} quads
 */
function sprites(positions, quads) {
  const geometry = quads ? instanced(new THREE.PlaneGeometry(SIZE, SIZE), SIDE * SIDE) : new THREE.BufferGeometry();
  if (!quads) geometry.setDrawRange(0, SIDE * SIDE);
  const material = new THREE.ShaderMaterial({
    uniforms: { positions, colour: { value: new THREE.Color('#ffd9a0').convertLinearToSRGB() } },
    vertexShader: /* glsl */ `
      uniform sampler2D positions;
      void main() {
        int i = ${quads ? 'gl_InstanceID' : 'gl_VertexID'};
        vec4 view = modelViewMatrix * vec4(texelFetch(positions, ivec2(i % ${SIDE}, i / ${SIDE}), 0).xyz, 1.0);
        ${quads ? 'view.xy += position.xy' : `gl_PointSize = ${(SIZE * HEIGHT) / 2} * projectionMatrix[1][1] / -view.z`};
        gl_Position = projectionMatrix * view;
      }`,
    fragmentShader: 'uniform vec3 colour; void main() { gl_FragColor = vec4(colour, 1.0); }',
  });
  const object = quads ? new THREE.Mesh(geometry, material) : new THREE.Points(geometry, material);
  object.frustumCulled = false;
  return object;
}

/** @type {import('../measure.js').Workload} */
export default function particles(renderer, variant) {
  const state = [0, 1].map(() => new THREE.WebGLRenderTarget(SIDE, SIDE, {
    count: 2, type: THREE.FloatType, depthBuffer: false, minFilter: THREE.NearestFilter, magFilter: THREE.NearestFilter,
  }));
  /** @type {import('../stage.js').Uniforms} */
  const uniforms = { positions: { value: null }, velocities: { value: null }, dt: { value: 0 }, tick: { value: 0 } };
  const simulate = fullscreenPass(renderer, uniforms, SIMULATE);
  /** @param {number} dt */
  const advance = (dt) => {
    const target = state[uniforms.tick.value % 2];
    uniforms.dt.value = dt;
    simulate(target);
    [uniforms.positions.value, uniforms.velocities.value] = target.textures;
    uniforms.tick.value++;
  };
  // Prewarm: tick 0 staggers the ages, then one longest lifetime passes in coarse steps.
  for (let i = 0; i < 16; i++) advance(0.25);

  const scene = new THREE.Scene().add(sprites(uniforms.positions, variant === 'quads'));
  const camera = cameraAt(0, 0.5, 5);
  return () => {
    advance(STEP);
    renderer.setRenderTarget(null);
    renderer.render(scene, camera);
  };
}
