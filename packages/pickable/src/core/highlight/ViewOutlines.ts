import type { Compositor, FinishedRender, OutlineMask } from '../backend/Compositor.ts'
import { uniteRects } from '../rect.ts'
import type { ViewResources } from '../scene/ViewResources.ts'
import { Branches } from './Branches.ts'
import type { MaskIds } from './MaskIds.ts'
import { planMask } from './planMask.ts'

/** What `ViewOutlines` asks of each outline. */
export interface OutlineMember {
  ids(): MaskIds
  needsDepth(): boolean
}

/** The outlines of one view. They are planned together, so that they share masks and one copy of the depth. */
export class ViewOutlines {
  readonly compositor: Compositor
  private readonly resources: ViewResources
  private readonly members = new Set<OutlineMember>()
  private readonly plans = new WeakMap<FinishedRender, Map<OutlineMember, OutlineMask[]>>()
  private readonly branches = new Branches()
  private stopListening = (): void => {}

  constructor(resources: ViewResources) {
    this.resources = resources
    this.compositor = resources.backend.createCompositor()
  }

  /** Returns the function that takes it out again. */
  add(member: OutlineMember): () => void {
    const { compositor, members } = this
    const { backend } = this.resources
    if (members.size === 0) {
      compositor.precompile?.()
      this.stopListening = backend.onContextChange(() =>
        backend.isLost() ? compositor.dispose() : compositor.precompile?.(),
      )
    }
    members.add(member)
    return () => {
      members.delete(member)
      compositor.release(member)
      if (members.size > 0) return
      this.stopListening()
      compositor.dispose()
    }
  }

  /** One for each pass in which some of the member's selection shows. */
  masksOf(member: OutlineMember, context: FinishedRender): OutlineMask[] {
    if (!this.plans.has(context)) this.plans.set(context, this.plan(context))
    return this.plans.get(context)!.get(member) ?? []
  }

  private plan(context: FinishedRender): Map<OutlineMember, OutlineMask[]> {
    const plan = new Map<OutlineMember, OutlineMask[]>()
    for (const member of this.members) {
      const ids = member.ids()
      if (ids.selection.length === 0) continue
      // Outlines of the same selection, such as a dark line under a bright one, share its masks.
      const twin = [...plan.keys()].find(
        (one) => one.ids().selection === ids.selection && one.ids().nested === ids.nested,
      )
      plan.set(
        member,
        twin
          ? plan.get(twin)!
          : context.passes.flatMap((pass) => planMask(this.resources, this.branches, ids, pass) ?? []),
      )
    }
    const windows = [...plan].flatMap(([member, masks]) =>
      member.needsDepth() ? masks.map(({ window }) => window) : [],
    )
    if (windows.length > 0) this.compositor.keepDepth?.(context, windows.reduce(uniteRects))
    return plan
  }
}

export const outlinesOf = (resources: ViewResources): ViewOutlines => new ViewOutlines(resources)
