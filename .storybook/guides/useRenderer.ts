import type { RendererName } from '@pickable/scenes/manual/rendererChoice.ts'
import { DocsContext } from '@storybook/addon-docs/blocks'
import { use, useSyncExternalStore } from 'react'
import { GLOBALS_UPDATED, SET_GLOBALS } from 'storybook/internal/core-events'

/** The toolbar's choice, on a page that has no story to ask. */
export function useRenderer(): RendererName {
  const { channel } = use(DocsContext)
  return useSyncExternalStore(
    (onChange) => {
      channel.on(GLOBALS_UPDATED, onChange)
      return () => channel.off(GLOBALS_UPDATED, onChange)
    },
    () => (channel.last(GLOBALS_UPDATED) ?? channel.last(SET_GLOBALS))?.[0].globals.renderer ?? 'webgl',
  )
}
