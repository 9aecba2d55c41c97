import type { ReactNode } from 'react'
import { Icon } from '../Icon.tsx'
import type { IconName } from '../Icon.tsx'

interface ToolButtonProps {
  icon: IconName
  label: string
  /** As `aria-keyshortcuts` has them. */
  keys: string
  /** Without it, the button is dimmed. */
  onPress: (() => void) | undefined
}

/** An edit in the tree's toolbar, for a finger or a screen reader, which can neither drag nor press F2. */
export function ToolButton({ icon, label, keys, onPress }: ToolButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="pickable-button"
      aria-label={label}
      title={label}
      aria-keyshortcuts={keys}
      aria-disabled={!onPress}
      onClick={onPress}
    >
      <Icon name={icon} />
    </button>
  )
}
