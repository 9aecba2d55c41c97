import {
  BatchedMesh,
  Bone,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  DoubleSide,
  Group,
  InstancedMesh,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  Object3D,
  PlaneGeometry,
  Points,
  PointsMaterial,
  Skeleton,
  SkinnedMesh,
  SphereGeometry,
} from 'three'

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
