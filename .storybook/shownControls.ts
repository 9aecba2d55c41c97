import type { ArgTypesEnhancer, StrictInputType } from 'storybook/internal/types'

function withUnset(row: StrictInputType): StrictInputType {
  if (!row.options || typeof row.control !== 'object') return row
  return { ...row, options: [undefined, ...row.options], control: { ...row.control, labels: { undefined: 'not set' } } }
}

/**
 * A story has a control for each of its `args` and for no other prop, since most props change nothing in a given
 * scene. A choice that starts as `undefined` can be put back to that.
 */
export const shownControls: ArgTypesEnhancer = ({ argTypes, initialArgs }) =>
  Object.fromEntries(
    Object.entries(initialArgs).map(([name, value]) => {
      const row = argTypes[name] ?? { name }
      // Handlers are spies for the Actions panel.
      const table = { ...row.table, category: undefined, disable: typeof value === 'function' }
      // Storybook reads the address's args by their `type`, and infers a usable one for an object if it is given none.
      const type = typeof value === 'object' && row.type?.name === 'other' ? undefined : row.type
      return [name, { ...(value === undefined ? withUnset(row) : row), table, type }]
    }),
  )
