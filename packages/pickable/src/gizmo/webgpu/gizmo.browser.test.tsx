import { describe } from 'vitest'
import { WEBGPU } from '../../testing/backends.ts'
import { gizmoContract } from '../../testing/contract/gizmo.tsx'

describe('the gizmo on WebGPU', () => gizmoContract(WEBGPU))
