const hover = (point) => [['move', point]]
const click = (point, options) => [['click', point, options]]
const rightClick = (point) => click(point, { button: 'right' })
const drag = (from, ...rest) => [['move', from], ['down'], ...rest.map((point) => ['move', point, 2]), ['up']]
const holding = (key, steps) => [['keydown', key], ...steps, ['keyup', key]]

const KNOT = [1.35, 1.3, -0.5]
const CRATE = [-2.2, 0.6, 0]
const GLASS = [-1.2, 1.2, 2]
const WALL = [1.4, 0.9, 1.5]
const BAND = drag([-3, 1.5, 0], [-2, 0.5, 0])
const COLUMNS = drag([-6, 1, -4], [7, 1, -6], [5, 1, 8])
const LIGHT = { to: { colorScheme: 'light' } }
const LEVER = drag([0, 2.9, 0], [3, 1, 0])
const STEP = [0.5, 4, 0.5]
const YARD = [15.5, 5, 18.5]
const PICKABLE = { steps: click([1.5, 0, 0]) }
const TRUCK = { steps: click([1.7, 1.8, 0]) }

/**
 * What it takes to see a story's control at work, where changing it is not enough. `to` is the value to try, `given`
 * the other args that it needs, and `steps` a gesture in the scene's coordinates. `moves` marks a speed.
 */
export const TRIALS = {
  'debugging-idbufferview--id-buffer': { readout: { steps: hover([0, 2, 0]) } },
  'effects-appearance--playground': { pickThrough: { steps: click(KNOT) } },
  'effects-outline--hard-kinds': { kind: { to: 'Skin' } },
  'joints-joint--playground': {
    type: { to: 'prismatic' },
    axis: { to: 'x' },
    limits: { to: [-2, 2] },
    draggable: { steps: LEVER },
  },
  'joints-jointdragging--posed-puppet': { mode: { steps: drag([1.1, 2.4, 0], [1.4, 3.4, 0]) } },
  'joints-urdf--bench-arm': { id: { to: 'left', steps: click([0, 0.6, 0]) } },
  'joints-urdf--dropped-files': { mode: { steps: drag([0, 2.45, 0], [1, 2, 0]) } },
  'panels-inspector--light': { style: { to: { colorScheme: 'dark' } } },
  'panels-inspector--with-own-field': { style: LIGHT },
  'panels-jointcontrols--all-joints': { style: LIGHT },
  'panels-jointcontrols--light': { style: { to: { colorScheme: 'dark' } } },
  'panels-scenetree--beside-the-scene': { style: LIGHT },
  'panels-scenetree--thirty-thousand-rows': { style: { to: { colorScheme: 'dark' } } },
  'picking-compute-particles--galaxy': { speed: { moves: true } },
  'picking-idscope--same-model-twice': { name: { to: 'bed', steps: click([-1.4, 2, 0]) } },
  'picking-pickable--playground': {
    id: { ...PICKABLE, to: 'loop' },
    data: { ...PICKABLE, to: 'A loop' },
    selectable: PICKABLE,
    disabled: PICKABLE,
    cursor: PICKABLE,
    proxy: { steps: click([-0.55, 1, 0]) },
  },
  'picking-pickablemodel--truck': { selectable: TRUCK, disabled: TRUCK },
  'picking-pickinglayer--fibers-own-events': { exactEvents: { steps: hover([0, 0, 0]) } },
  'picking-pickinglayer--marquee-and-lasso': {
    shape: { steps: COLUMNS },
    dragSelectHidden: { steps: COLUMNS },
    dragSelectMatch: { steps: COLUMNS },
  },
  'picking-pickinglayer--moving-spheres': { count: { to: 30, given: { speed: 0 } }, speed: { moves: true } },
  'picking-pickinglayer--playground': {
    alphaThreshold: { steps: click(GLASS) },
    radius: { steps: click([-2.2, 1.7, 0]) },
    hover: { steps: hover(CRATE) },
    cursor: { given: { hover: true }, steps: hover(CRATE) },
    multiple: { steps: [...click(CRATE), ...holding('Shift', click(WALL))] },
    dragSelect: { steps: BAND },
    dragSelectKey: { given: { dragSelect: 'rect' }, steps: BAND },
    cycle: { steps: [...click(GLASS), ...holding('Alt', click(GLASS))] },
    clearOnEscape: { steps: [...click(CRATE), ['press', 'Escape']] },
  },
  'picking-pickingprovider--canvas-and-dom': { defaultSelection: { to: [{ id: 'sky' }] } },
  'picking-pickingprovider--controlled': { selection: { to: [] } },
  'picking-selectiongizmo--with-undo': {
    constrain: { to: 'one unit at most', steps: drag([-1.3, 0.5, 1], [1.5, 0.5, 1]) },
    translationSnap: { steps: drag([-1.3, 0.5, 1], [-2, 0.5, 1]) },
    rotationSnap: { given: { mode: 'rotate' }, steps: drag([-2, 0.5, 1], [-1.5, 0.5, 1]) },
    scaleSnap: { given: { mode: 'scale' }, steps: drag([-2, 1.2, 1], [-2, 1.5, 1]) },
  },
  'picking-snapmarker--measuring': {
    size: { steps: hover([0.48, 0.48, 0.5]) },
    color: { steps: hover([0.48, 0.48, 0.5]) },
  },
  'voxels-voxels--depth-and-ray': {
    highlight: { steps: hover([2.6, 1.5, 2]) },
    reach: { to: 2, steps: hover([2.6, 1.5, 2]) },
  },
  'voxels-voxels--orbit-builder': { value: { steps: click(YARD) } },
  'voxels-voxels--playground': {
    tool: { steps: click(STEP) },
    value: { steps: click(STEP) },
    highlight: { steps: click(STEP) },
    secondaryTool: { steps: rightClick(STEP) },
  },
}
