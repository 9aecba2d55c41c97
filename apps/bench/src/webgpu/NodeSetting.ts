import type { ComputeNode, WebGPURenderer } from 'three/webgpu'
import type { Setting } from '../picking/Method.ts'
import type { Subject } from '../picking/Subject.ts'

export interface NodeSubject extends Subject {
  /** Runs after each move, off the clock. */
  compute?: ComputeNode
}

export interface NodeSetting extends Setting<WebGPURenderer> {
  subject: NodeSubject
}
