import type { ReactNode } from 'react'
import { Icon } from '../Icon.tsx'

const KINDS = {
  hidden: { off: 'shown', set: 'Hide', unset: 'Show' },
  locked: { off: 'unlocked', set: 'Lock', unset: 'Unlock' },
} as const

interface StatusToggleProps {
  kind: keyof typeof KINDS
  /** The row's. */
  label: string
  /** Such as "hidden" or "locked with Pump". `null` when it is off. */
  status: string | null
  inherited: boolean
  /** Without it, the state is only shown. */
  onToggle: (() => void) | undefined
}

/** A row's eye or padlock. A state that is inherited can be changed only where it comes from. */
export function StatusToggle({ kind, label, status, inherited, onToggle }: StatusToggleProps): ReactNode {
  const { off, set, unset } = KINDS[kind]
  const icon = <Icon name={status ? kind : off} />
  const state = status ? (inherited ? 'inherited' : 'on') : 'off'
  if (!onToggle) {
    return (
      status && (
        <span className="pickable-toggle" data-state={state} title={status}>
          {icon}
        </span>
      )
    )
  }
  const verb = status ? unset : set
  return (
    <button
      type="button"
      className="pickable-button pickable-toggle"
      data-state={state}
      aria-label={inherited ? `${label} is ${status}` : `${verb} ${label}`}
      title={inherited ? `${label} is ${status}` : verb}
      // Not `disabled`, which the keyboard could not reach to hear why.
      aria-disabled={inherited || undefined}
      onClick={inherited ? undefined : onToggle}
    >
      {icon}
    </button>
  )
}
