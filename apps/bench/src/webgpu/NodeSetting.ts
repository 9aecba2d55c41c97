import type { ComputeNode, WebGPURenderer } from 'three/webgpu'
import type { Setting, Subject } from '../picking/Method.ts'

export interface NodeSubject extends Omit<Subject, 'buildBvh'> {
  /** Runs after each move, off the clock. */
  compute?: ComputeNode
}

export type NodeSetting = Setting<WebGPURenderer, NodeSubject>
