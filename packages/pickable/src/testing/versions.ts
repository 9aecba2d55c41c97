import { version as drei } from '@react-three/drei/package.json'
import { version as fiber } from '@react-three/fiber/package.json'
import { version as react } from 'react'
import { version as reactDom } from 'react-dom'
import { REVISION } from 'three'

/** The peers as the library's own files resolve them. */
export const VERSIONS = {
  '@react-three/drei': drei,
  '@react-three/fiber': fiber,
  react,
  'react-dom': reactDom,
  three: `0.${REVISION}.0`,
}
