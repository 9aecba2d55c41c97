import { useEffect, useRef } from 'react'
import { notify } from './notify.ts'
import type { UrdfRobot, UrdfWarning } from './robot.ts'
import { warningsFor } from './shapes.ts'
import type { UrdfShapes } from './shapes.ts'

function warnOf({ message }: UrdfWarning): void {
  console.warn(`react-three-pickable: <Urdf> ${message}`)
}

/** Gives each warning once for a file, however often the handler or the shapes that are shown change. */
export function useWarnings(
  robot: UrdfRobot,
  shapes: UrdfShapes = 'visual',
  onWarning: (warning: UrdfWarning) => void = warnOf,
): void {
  const told = useRef({ robot, messages: new Set<string>() })
  useEffect(() => {
    if (told.current.robot !== robot) told.current = { robot, messages: new Set() }
    const { messages } = told.current
    for (const warning of warningsFor(robot, shapes)) {
      if (messages.has(warning.message)) continue
      messages.add(warning.message)
      notify(onWarning, warning)
    }
  }, [robot, shapes, onWarning])
}
