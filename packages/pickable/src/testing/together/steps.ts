import { seededRandom } from '@pickable/scenes/seeded-random.ts'

/** The parts of the scene that move, remount and suspend on their own. */
export const THINGS = ['knots', 'cards', 'window', 'robot', 'twin', 'label', 'kind']
export const CARD_COUNT = 4
export const IDS = (
  'knots knots/near knots/far cards window inside label floor kind/subject kind/backdrop kind/other ' +
  'robot robot/body robot/arm twin twin/body twin/arm'
).split(' ')

/** In a rule, a list of values stands for a function that chooses among them. */
export const valueFor = (values, id, index) => values[(IDS.indexOf(id) + (index ?? 0)) % values.length]

export const START = {
  selection: [],
  hovered: null,
  rules: [],
  /** The props of a Section, with its plane as four numbers. */
  section: null,
  changed: false,
  /** Where `applyTransforms` has put the arm of each model. */
  arms: {},
  things: Object.fromEntries(THINGS.map((name) => [name, { offset: [0, 0, 0], mounts: 0, suspended: false }])),
}

const withThing = (state, name, changes) => ({
  ...state,
  things: { ...state.things, [name]: { ...state.things[name], ...changes } },
})

/** Each step makes sense in any state, so that any of them can be left out of a failing run. */
const APPLY = {
  select: (state, { selection }) => ({ ...state, selection }),
  hover: (state, { hovered }) => ({ ...state, hovered }),
  addRule: (state, { rule, at }) => ({ ...state, rules: state.rules.toSpliced(at, 0, rule) }),
  removeRule: (state, { at }) => ({ ...state, rules: state.rules.toSpliced(at % state.rules.length, 1) }),
  changeRule: (state, { at, look }) => ({
    ...state,
    rules: state.rules.map((rule, place) => (place === at % state.rules.length ? { ...rule, ...look } : rule)),
  }),
  section: (state, { section }) => ({ ...state, section }),
  reverseRules: (state) => ({ ...state, rules: state.rules.toReversed() }),
  move: (state, { name, offset }) => withThing(state, name, { offset }),
  moveArm: (state, { name, offset }) =>
    state.things[name].suspended ? state : { ...state, arms: { ...state.arms, [name]: offset } },
  remount: (state, { name }) => ({
    ...withThing(state, name, { mounts: state.things[name].mounts + 1 }),
    arms: { ...state.arms, [name]: undefined },
  }),
  suspend: (state, { name }) => withThing(state, name, { suspended: !state.things[name].suspended }),
  changeKind: (state) => ({ ...state, changed: !state.changed }),
  loseContext: (state) => state,
}

export const after = (state, step) => APPLY[step.type](state, step)

export function randomSteps(seed, count) {
  const random = seededRandom(seed)
  const oneOf = (choices) => choices[Math.floor(random() * choices.length)]
  const someOf = (choices, share) => choices.filter(() => random() < share)
  const entries = () => {
    const indices = someOf([...Array(CARD_COUNT).keys()], 0.4)
    const whole = someOf(IDS, 0.15).map((id) => ({ id }))
    return indices.length > 0 && random() < 0.6
      ? [...whole.filter(({ id }) => id !== 'cards'), { id: 'cards', indices }]
      : whole
  }
  const maybeByData = (choices) => (random() < 0.25 ? [0, 1, 2].map(() => oneOf(choices)) : oneOf(choices))
  const look = () => ({
    opacity: maybeByData([undefined, 0.3, 0.6, 0.6, 1]),
    color: maybeByData([undefined, undefined, 'gold', 'teal']),
    hidden: maybeByData([undefined, undefined, undefined, undefined, true, false]),
    pickThrough: oneOf([undefined, undefined, undefined, true]),
    castShadow: oneOf([undefined, undefined, false, true]),
  })
  const place = () => oneOf([0, 1, 2, 3])
  const name = () => oneOf([...THINGS, 'robot', 'twin'])
  const offset = () => [0, 1, 2].map(() => Math.round(random() * 200 - 100) / 100)
  const makers = {
    select: () => ({ selection: entries() }),
    hover: () => ({ hovered: oneOf([null, { id: oneOf(IDS) }, { id: oneOf(IDS) }, { id: 'cards', index: place() }]) }),
    addRule: (key) => {
      const of = oneOf(['all', 'selection', 'hover', entries(), entries()])
      return { at: place(), rule: { name: key, of, except: oneOf([undefined, 'selection', entries()]), ...look() } }
    },
    section() {
      const section = {
        plane: [...offset(), random() * 2],
        of: oneOf(['all', 'all', 'selection', entries()]),
        except: oneOf([undefined, entries()]),
      }
      return { section: random() < 0.8 ? section : null }
    },
    removeRule: () => ({ at: place() }),
    changeRule: () => ({ at: place(), look: look() }),
    move: () => ({ name: name(), offset: offset() }),
    moveArm: () => ({ name: oneOf(['robot', 'twin']), offset: offset() }),
    // A kind does not dispose of its own geometry and textures.
    remount: () => ({ name: oneOf([...THINGS.filter((one) => one !== 'kind'), 'robot', 'twin']) }),
    suspend: () => ({ name: name() }),
  }
  const types = [...Object.keys(APPLY), 'addRule', 'addRule', 'section', 'select', 'moveArm', 'remount']
  return Array.from({ length: count }, (_, key) => {
    const type = oneOf(types)
    return { type, ...makers[type]?.(key) }
  })
}

/** Leaves out steps for as long as what is left still fails. */
export async function shortest(steps, fails) {
  let left = steps
  for (let size = Math.ceil(steps.length / 2); size > 0; size >>= 1) {
    for (let at = 0; at < left.length;) {
      const fewer = left.toSpliced(at, size)
      if (await fails(fewer)) left = fewer
      else at += size
    }
  }
  return left
}
