import { useThree } from '@react-three/fiber'
import { useLayoutEffect } from 'react'
import { PMREMGenerator } from 'three'
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js'

/** Metals are black without something to reflect. */
export function RoomLight(): null {
  const get = useThree((state) => state.get)
  useLayoutEffect(() => {
    const { gl, scene, invalidate } = get()
    const [room, generator] = [new RoomEnvironment(), new PMREMGenerator(gl)]
    const target = generator.fromScene(room, 0, 0.1, 100, { size: 64 })
    room.dispose()
    generator.dispose()
    Object.assign(scene, { environment: target.texture, environmentIntensity: 0.45 })
    invalidate()
    return () => target.dispose()
  }, [get])
  return null
}
