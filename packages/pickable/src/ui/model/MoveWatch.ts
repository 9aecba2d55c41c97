import type { Object3D } from 'three'

const EVENTS = ['childadded', 'childremoved', 'added'] as const

interface MoveEvent {
  target: Object3D
  child?: Object3D
}

/** Hears when an object, or a child of it, gets another parent. It needs no frame, so it works in any canvas. */
export class MoveWatch {
  private readonly watched = new Set<Object3D>()
  private readonly listener: (event: MoveEvent) => void

  constructor(onMove: (object: Object3D) => void) {
    this.listener = ({ child, target }) => onMove(child ?? target)
  }

  add(object: Object3D): void {
    if (this.watched.has(object)) return
    this.watched.add(object)
    for (const type of EVENTS) object.addEventListener(type, this.listener)
  }

  delete(object: Object3D): void {
    if (this.watched.delete(object)) for (const type of EVENTS) object.removeEventListener(type, this.listener)
  }

  clear(): void {
    for (const object of this.watched) this.delete(object)
  }
}
