'use client'

import { useEffect, useMemo, useRef, useState } from 'react'
import type { ReactNode } from 'react'
import type { Object3D } from 'three'
import { IdScope, Pickable } from '../index.ts'
import type { PickableProps } from '../index.ts'
import { LinkTree } from './LinkTree.tsx'
import { parseUrdf } from './parseUrdf.ts'
import type { UrdfRobot, UrdfWarning } from './robot.ts'
import { jointsByParent } from './tree.ts'
import { UrdfError } from './UrdfError.ts'
import { useVisuals } from './useVisuals.ts'
import type { LoadingProps } from './useVisuals.ts'
import { useWarnings } from './useWarnings.ts'

export interface UrdfProps extends LoadingProps, Omit<PickableProps, 'id'> {
  /** The text of the URDF file. */
  xml: string
  /** A prefix for the robot's ids, so that several robots can share a scene: `left` turns `elbow` into `left/elbow`. */
  id?: string
  /**
   * Called if the URDF cannot be used, in which case nothing is shown. By default, the error goes to the nearest error
   * boundary.
   */
  onError?: (error: UrdfError) => void
  /**
   * Called once for each problem in the URDF that does not stop it from loading. By default, it warns in the console.
   */
  onWarning?: (warning: UrdfWarning) => void
}

type RobotProps = Omit<UrdfProps, 'xml' | 'id' | 'onError'> & { robot: UrdfRobot }

/** URDF lets a link and a joint share a name. */
function rootIdOf({ root, joints }: UrdfRobot): string {
  return joints.some(({ name }) => name === root) ? `${root}:link` : root
}

function Robot({ robot, children, ...props }: RobotProps): ReactNode {
  const { resolve, shapes, meshUpAxis, extendGltfLoader, onProgress, onMissing, onWarning, ...pickableProps } = props
  const [groups] = useState(() => new Map<string, Object3D>())
  const tree = useMemo(
    () => <LinkTree link={robot.root} jointsByParent={jointsByParent(robot.joints)} groups={groups} />,
    [robot, groups],
  )
  useWarnings(robot, shapes, onWarning)
  useVisuals(robot, groups, { resolve, shapes, meshUpAxis, extendGltfLoader, onProgress, onMissing })
  return (
    <Pickable {...pickableProps} id={rootIdOf(robot)}>
      {tree}
      {children}
    </Pickable>
  )
}

function robotOrError(xml: string): UrdfRobot | UrdfError {
  try {
    return parseUrdf(xml)
  } catch (error) {
    if (error instanceof UrdfError) return error
    throw error
  }
}

/**
 * Draws a robot from a URDF file. Each joint becomes a `<Joint>` whose id is its name in the file, and coordinates stay
 * Z up.
 */
export function Urdf({ xml, id, onError, ...props }: UrdfProps): ReactNode {
  const parsed = useMemo(() => robotOrError(xml), [xml])
  const reported = useRef<UrdfError>(null)
  useEffect(() => {
    if (!(parsed instanceof UrdfError) || reported.current === parsed) return
    reported.current = parsed
    onError?.(parsed)
  }, [parsed, onError])

  if (parsed instanceof UrdfError) {
    if (onError) return null
    throw parsed
  }
  const robot = <Robot {...props} robot={parsed} />
  return id === undefined ? robot : <IdScope name={id}>{robot}</IdScope>
}
