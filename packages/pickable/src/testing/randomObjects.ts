import {
  BatchedMesh,
  Bone,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  DoubleSide,
  EdgesGeometry,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Line,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  Object3D,
  PlaneGeometry,
  Points,
  PointsMaterial,
  ShaderMaterial,
  Skeleton,
  SkinnedMesh,
  SphereGeometry,
  Sprite,
  SpriteMaterial,
} from 'three'
import { Line2 } from 'three/addons/lines/Line2.js'
import { LineGeometry } from 'three/addons/lines/LineGeometry.js'
import { LineMaterial } from 'three/addons/lines/LineMaterial.js'

export const WHITE = 'void main() { gl_FragColor = vec4(1.0); }'
export const placing = (position) =>
  `void main() { vec4 eye = modelViewMatrix * vec4(${position}, 1.0); gl_Position = projectionMatrix * eye; }`

export function withHook(material, stage, chunk, code) {
  material.onBeforeCompile = (shader) =>
    void (shader[stage] = shader[stage].replace(`#include <${chunk}>`, `$&\n${code}`))
  material.customProgramCacheKey = () => code
  return material
}

/** Makers of objects that are large enough to be culled in parts. Each gives the object and a way to edit it. */
export function randomObjects(random) {
  const between = (low, high) => low + random() * (high - low)
  const numbers = (count, reach) => Float32Array.from({ length: count }, () => between(-reach, reach))
  const solid = () => new MeshBasicMaterial({ side: DoubleSide })
  const scatter = (object, reach = 3, size = 1) => {
    object.position.fromArray(numbers(3, reach))
    object.rotation.set(...numbers(3, Math.PI))
    object.scale.set(
      between(0.4, 1.4) * size,
      between(0.4, 1.4) * size,
      between(0.4, 1.4) * (random() < 0.2 ? -size : size),
    )
    object.updateMatrix()
    return object
  }
  const shift = (attribute, by) => {
    const first = Math.floor(random() * attribute.count * 0.5)
    for (let at = first; at < first + attribute.count * 0.4; at++) attribute.setX(at, attribute.getX(at) + by)
    attribute.needsUpdate = true
  }
  const placeItems = (object, count, share = 1) => {
    for (let at = 0; at < count; at++)
      if (random() < share) object.setMatrixAt(at, scatter(new Object3D(), 3, 0.2).matrix)
    if (object.instanceMatrix) object.instanceMatrix.needsUpdate = true
  }
  const crowd = (isStatic, length = 40) => {
    const object = new Group()
    const geometry = new BoxGeometry()
    const members = Array.from({ length }, () => {
      const member = scatter(new Group().add(scatter(new Mesh(geometry, solid()), 1)), 3, 3 / Math.sqrt(length))
      member.matrixAutoUpdate = random() < 0.7
      if (random() < 0.2) member.quaternion.w *= 1.5
      if (random() < 0.1) member.pivot = member.position.clone()
      return member
    })
    object.add(...members)
    if (isStatic) object.userData.pickStatic = 0
    const edit = () => {
      for (const member of members) if (random() < 0.2) member.visible = !member.visible
      object.add(scatter(new Mesh(geometry, solid())))
      if (isStatic && random() < 0.5) return
      for (const member of members) scatter(random() < 0.5 ? member : member.children[0], 2, 4 / Math.sqrt(length))
      if (isStatic) object.userData.pickStatic++
    }
    return { object, edit }
  }

  /** Small things of every sort that a sphere is found for, at any depth, with offsets at every level. */
  const hierarchy = (isStatic) => {
    const shader = new ShaderMaterial({ vertexShader: placing('position'), fragmentShader: WHITE, side: DoubleSide })
    const padded = new ShaderMaterial({ vertexShader: placing('position + 0.5'), fragmentShader: WHITE })
    const baked = () => new BoxGeometry().translate(...numbers(3, 2))
    const fatLine = (options) => new Line2(new LineGeometry().setPositions(numbers(9, 1)), new LineMaterial(options))
    const leaves = [
      () => new Mesh(baked(), solid()),
      () => new Mesh(baked(), shader),
      () => Object.assign(new Mesh(baked(), padded), { userData: { pickPadding: 0.9 }, frustumCulled: false }),
      () => new Mesh(new BoxGeometry(), solid()).add(new LineSegments(new EdgesGeometry(new BoxGeometry(2, 2, 2)))),
      () => new Points(baked(), new PointsMaterial({ size: 14, sizeAttenuation: false })),
      () => new Points(baked(), new PointsMaterial({ size: 1 })),
      () => new Sprite(new SpriteMaterial({ rotation: between(0, 3) })),
      () => new Group().add(scatter(new Sprite(new SpriteMaterial({ sizeAttenuation: false })), 0, 0.1)),
      () => fatLine({ linewidth: 12 }),
      () => fatLine({ linewidth: 0.4, worldUnits: true }),
      () => new Group(),
    ]
    const nodes = []
    const grow = (depth) => {
      const node = depth > 0 ? new Group() : leaves[nodes.length % leaves.length]()
      nodes.push(scatter(node, 1))
      node.matrixAutoUpdate = random() < 0.8
      if (!node.matrixAutoUpdate) node.matrix.elements[4] += between(-0.5, 0.5)
      if (depth > 0 && random() < (isStatic ? 0.1 : 0)) node.userData.pickStatic = 0
      for (let left = depth > 0 ? 1 + Math.floor(random() * 3) : 0; left > 0; left--) node.add(grow(depth - 1))
      return node
    }
    const object = new Group().add(grow(5), grow(3), grow(3))
    if (isStatic) object.userData.pickStatic = 0
    const edit = () => {
      for (const node of nodes) if (random() < 0.2) scatter(node, 1)
      if (isStatic) object.userData.pickStatic++
    }
    return { object, edit }
  }

  const instances = (geometry, material) => {
    const object = new InstancedMesh(geometry, material, 4400)
    placeItems(object, 4400)
    return object
  }

  const skin = (total) => {
    const geometry = new PlaneGeometry(4, 6, 24, 72)
    const { position } = geometry.attributes
    const [indices, weights] = [new Uint8Array(position.count * 4), new Float32Array(position.count * 4)]
    for (let at = 0; at < position.count; at++) {
      const along = (position.getY(at) + 3) * 0.49
      indices.set([Math.floor(along), Math.floor(along) + 1], at * 4)
      weights.set([total * (1 - (along % 1)), total * (along % 1)], at * 4)
    }
    geometry
      .setAttribute('skinIndex', new BufferAttribute(indices, 4))
      .setAttribute('skinWeight', new BufferAttribute(weights, 4))
    const mesh = new SkinnedMesh(geometry, solid())
    mesh.frustumCulled = false
    const bones = [0, 1, 2, 3].map(() => new Bone())
    const object = new Group().add(mesh, ...bones)
    mesh.bind(new Skeleton(bones))
    const edit = () => {
      for (const bone of bones) {
        bone.position.fromArray(numbers(3, 1))
        bone.rotation.set(...numbers(3, 0.6))
      }
    }
    return { object, edit }
  }

  return {
    scatter,
    makers: {
      crowd: () => crowd(false),
      'static crowd': () => crowd(true),
      'large static crowd': () => crowd(true, 1100),
      hierarchy: () => hierarchy(false),
      'static hierarchy': () => hierarchy(true),
      'plain shader'() {
        const material = new ShaderMaterial({ vertexShader: placing('position'), fragmentShader: WHITE })
        const edit = () => Object.assign(material, { vertexShader: placing('position * 1.5'), needsUpdate: true })
        return { object: new Mesh(new SphereGeometry(2, 64, 48), material), edit }
      },
      'fragment hook'() {
        const material = withHook(
          solid(),
          'fragmentShader',
          'color_fragment',
          'if (mod(gl_FragCoord.x, 4.0) < 1.0) discard;',
        )
        const edit = () =>
          (withHook(material, 'vertexShader', 'begin_vertex', 'transformed *= 1.5;').needsUpdate = true)
        return { object: new Mesh(new SphereGeometry(2, 64, 48), material), edit, isDrawn: true }
      },
      wireframe() {
        const geometry = random() < 0.5 ? new SphereGeometry(2, 64, 48) : new SphereGeometry(2, 64, 48).toNonIndexed()
        const object = new Mesh(geometry, new MeshBasicMaterial({ wireframe: true }))
        return { object, edit: () => shift(geometry.attributes.position, between(-1, 1)) }
      },
      'freed arrays'() {
        const geometry = new SphereGeometry(1.5, 16, 12).translate(1, 0, 0)
        geometry.computeBoundingBox()
        geometry.computeBoundingSphere()
        geometry.attributes.position.onUpload(() => (geometry.attributes.position.array = null))
        return {
          object: Object.assign(new Mesh(geometry, solid()), { frustumCulled: false }),
          edit() {},
          isDrawn: true,
        }
      },
      'line strip'() {
        const walk = numbers(18_000, 0.15)
        for (let at = 3; at < walk.length; at++) walk[at] += 0.995 * walk[at - 3]
        const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(walk, 3))
        if (random() < 0.5) geometry.setIndex(Array.from({ length: 6000 }, (_, at) => 5999 - at))
        return { object: new Line(geometry), edit: () => geometry.setDrawRange(Math.floor(between(0, 900)), 5000) }
      },
      'one geometry as a mesh and as points'() {
        const geometry = new SphereGeometry(2, 64, 48)
        const points = new Points(geometry, new PointsMaterial({ size: 2, sizeAttenuation: false }))
        const object = new Group().add(new Mesh(geometry, solid()), scatter(points, 1))
        return { object, edit: () => shift(geometry.attributes.position, between(-1, 1)) }
      },
      'points edited through ranges'() {
        const position = new BufferAttribute(numbers(15_000, 3), 3)
        const edit = () => {
          const first = Math.floor(random() * 4900)
          position.array.set(numbers(150, 1), first * 3)
          position.addUpdateRange(first * 3, 150)
          position.needsUpdate = true
        }
        const material = new PointsMaterial({ size: 5, sizeAttenuation: false })
        return { object: new Points(new BufferGeometry().setAttribute('position', position), material), edit }
      },
      'instances edited through ranges'() {
        const object = instances(new PlaneGeometry(), solid())
        const edit = () => {
          for (const at of Array.from({ length: 6 }, () => Math.floor(random() * 4400))) {
            object.setMatrixAt(at, scatter(new Object3D(), 4, 2).matrix)
            object.instanceMatrix.addUpdateRange(at * 16, 16)
          }
          object.instanceMatrix.needsUpdate = true
        }
        return { object, edit, isDrawn: true }
      },
      'instances that an attribute and a colour cut out'() {
        const kept = new InstancedBufferAttribute(Uint8Array.from(numbers(8800, 255)), 2, true)
        const material = new ShaderMaterial({
          side: DoubleSide,
          vertexShader: `attribute vec2 kept; varying float share; void main() {
            share = kept.y * instanceColor.g;
            gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0); }`,
          fragmentShader: 'varying float share; void main() { if (share < 0.2) discard; gl_FragColor = vec4(1.0); }',
        })
        const object = instances(new PlaneGeometry(2, 2).setAttribute('kept', kept), material)
        object.instanceColor = new InstancedBufferAttribute(numbers(13_200, 1).map(Math.abs), 3)
        const edit = () => {
          kept.array.reverse()
          kept.needsUpdate = true
        }
        return { object, edit }
      },
      'batch with one large geometry'() {
        const object = new BatchedMesh(300, 100, 100, solid())
        const shapes = [new BoxGeometry(2, 2, 2), new PlaneGeometry(20, 8).translate(6, 0, 0)].map((geometry) =>
          object.addGeometry(geometry),
        )
        for (let at = 0; at < 300; at++) object.addInstance(shapes[at === 0 ? 1 : 0])
        placeItems(object, 300)
        return { object, edit: () => object.setGeometryIdAt(Math.floor(random() * 300), shapes[1]) }
      },
      mesh() {
        const geometry = new SphereGeometry(2, 64, 48)
        return { object: new Mesh(geometry, solid()), edit: () => shift(geometry.attributes.position, between(-2, 2)) }
      },
      'mesh with groups and a range'() {
        const geometry = new SphereGeometry(2, 64, 48).toNonIndexed()
        geometry.addGroup(0, 6000, 0)
        geometry.addGroup(9000, 9000, 1)
        const edit = () => geometry.setDrawRange(Math.floor(between(0, 300)) * (random() < 0.7 ? 3 : 1), 15_000)
        return {
          object: new Mesh(geometry, [solid(), new MeshBasicMaterial({ transparent: true, opacity: 0.5 })]),
          edit,
        }
      },
      'quantised, interleaved mesh'() {
        const geometry = new SphereGeometry(1, 64, 48)
        const { position } = geometry.attributes
        const packed = new InterleavedBufferAttribute(
          new InterleavedBuffer(new Int16Array(position.count * 4), 4),
          3,
          1,
          true,
        )
        for (let at = 0; at < position.count; at++)
          packed.setXYZ(at, position.getX(at), position.getY(at), position.getZ(at))
        geometry.setAttribute('position', packed)
        const edit = () => {
          geometry.index.array.copyWithin(0, 3 * Math.floor(between(100, 2000)))
          geometry.index.needsUpdate = true
        }
        return { object: new Group().add(scatter(new Mesh(geometry, solid()), 0, 2.5)), edit }
      },
      morph() {
        const geometry = new SphereGeometry(2, 64, 48)
        geometry.morphTargetsRelative = random() < 0.5
        geometry.morphAttributes.position = [geometry.clone().translate(0.6, 0, 0).attributes.position]
        if (geometry.morphTargetsRelative) geometry.morphAttributes.position[0].array.fill(0.3)
        const object = new Mesh(geometry, solid())
        return { object, edit: () => (object.morphTargetInfluences[0] = between(0.7, 1.5) * (random() < 0.5 ? -1 : 1)) }
      },
      displaced() {
        const displacementMap = new DataTexture(Uint8Array.from(numbers(64, 255)), 4, 4)
        displacementMap.needsUpdate = true
        const material = new MeshStandardMaterial({ displacementMap, displacementScale: 0.4 })
        return {
          object: new Mesh(new SphereGeometry(1.5, 64, 48), material),
          edit: () => (material.displacementBias = between(-0.5, 0.5)),
        }
      },
      'shader with a stated bound'() {
        const material = solid()
        material.onBeforeCompile = (shader) => {
          shader.vertexShader = shader.vertexShader.replace(
            '#include <begin_vertex>',
            '$&\ntransformed.x += 0.5 * sin(position.y * 3.0);',
          )
        }
        material.userData.pickPadding = 0.5
        return { object: new Mesh(new SphereGeometry(2, 64, 48), material), edit() {} }
      },
      skin: () => skin(1),
      'skin with light weights': () => skin(0.8),
      points() {
        const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(numbers(15_000, 3), 3))
        if (random() < 0.5) geometry.setIndex(Array.from({ length: 4500 }, () => Math.floor(random() * 5000)))
        const sizeAttenuation = random() < 0.5
        const material = new PointsMaterial({
          sizeAttenuation,
          size: sizeAttenuation ? 0.3 : 3,
          depthTest: random() < 0.5,
        })
        return {
          object: new Points(geometry, material),
          edit: () => shift(geometry.attributes.position, between(-2, 2)),
        }
      },
      segments() {
        const starts = numbers(15_000, 3)
        const ends = Float32Array.from(
          { length: 30_000 },
          (_, at) => starts[Math.floor(at / 6) * 3 + (at % 3)] + between(-0.2, 0.2),
        )
        const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(ends, 3))
        return {
          object: new LineSegments(geometry, new LineBasicMaterial()),
          edit: () => shift(geometry.attributes.position, 1),
        }
      },
      instances() {
        const object = new InstancedMesh(new PlaneGeometry(), solid(), 4400)
        placeItems(object, 4400)
        const edit = () =>
          random() < 0.5 ? placeItems(object, 4400, 0.3) : (object.count = Math.floor(between(4000, 4400)))
        return { object, edit }
      },
      batch() {
        const object = new BatchedMesh(400, 100, 100, solid())
        const shapes = [new BoxGeometry(2, 2, 2), new PlaneGeometry(3, 1)].map((geometry) =>
          object.addGeometry(geometry),
        )
        for (let at = 0; at < 400; at++) object.addInstance(shapes[at % 2])
        placeItems(object, 400)
        object.deleteInstance(399)
        const edit = () => {
          placeItems(object, 399, 0.3)
          for (let at = 0; at < 399; at++) object.setVisibleAt(at, random() < 0.8)
          object.sortObjects = random() < 0.5
          object.perObjectFrustumCulled = random() < 0.7
        }
        return { object, edit }
      },
    },
  }
}
