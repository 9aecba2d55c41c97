// No 'use client' here: the components and hooks carry it, so that a server component can call the rest.
export {
  blendPoses,
  blit,
  boundsOf,
  createPickingStore,
  findItem,
  findJoint,
  findPickable,
  findTransform,
  frameBox,
  growFace,
  isLocked,
  isSelectable,
  jointTransform,
  jointValue,
  listJoints,
  listPickables,
  parseObj,
  parsePose,
  parseSelection,
  pickDrop,
  PickingError,
  registerPickable,
  registerPickAdapter,
  removePoseEntries,
  solveIk,
  subscribeToPickableChanges,
  subscribeToPickables,
  updatePickable,
} from './core.ts'
export type {
  BoundsOptions,
  DrawnPart,
  Drop,
  DropOptions,
  Effect,
  FindTransformOptions,
  FrameBoxOptions,
  GrowFaceOptions,
  Hit,
  HitSnap,
  HitSurface,
  Hovered,
  IkOptions,
  IkResult,
  IndexBy,
  InitialPickingState,
  Item,
  JointCoordinate,
  JointInfo,
  LassoPoints,
  PickableInfo,
  PickableOptions,
  PickableTransform,
  PickAdapter,
  PickData,
  PickDragEndEvent,
  PickDragEvent,
  Picker,
  PickEvent,
  PickingBackend,
  PickingErrorCode,
  PickingState,
  PickingStore,
  PickOptions,
  PickSelection,
  Pose,
  RayOptions,
  Rect,
  RegionOptions,
  Register,
  SelectionEntry,
  SelectionTarget,
  SelectMode,
} from './core.ts'
export type { LayerPickEvent } from './core/input/options.ts'
export {
  useHovered,
  useIsSelected,
  usePickable,
  usePickables,
  usePickingBackend,
  usePickingStore,
  usePickingStoreApi,
  useSelection,
} from './react/hooks.ts'
export { useJoints, useJointValue } from './joints/hooks.ts'
export { Appearance } from './react/Appearance.tsx'
export type { AppearanceProps } from './react/Appearance.tsx'
export type { ByData } from './core/highlight/appearance/rule.ts'
export { Section } from './sections/Section.tsx'
export type { SectionProps } from './sections/Section.tsx'
export { frameSelection } from './framing/frameSelection.ts'
export type { FrameSelectionOptions } from './framing/frameSelection.ts'
export { IdBufferView } from './debug/IdBufferView.tsx'
export type { IdBufferViewProps } from './debug/IdBufferView.tsx'
export { PickBounds } from './debug/PickBounds.tsx'
export type { PickBoundsProps } from './debug/PickBounds.tsx'
export { IdScope } from './react/IdScope.tsx'
export type { IdScopeProps } from './react/IdScope.tsx'
export { ImageEffect } from './effects/ImageEffect.tsx'
export type { ImageEffectProps } from './effects/ImageEffect.tsx'
export { Joint } from './joints/Joint.tsx'
export type { JointProps } from './joints/Joint.tsx'
export type { JointAxis, JointRange, JointType, JointValue, PerCoordinate } from './joints/shape.ts'
export type { JointDragEnd, JointDragStart } from './joints/jointDrag.ts'
export { JointDragging } from './joints/JointDragging.tsx'
export type { JointDraggingProps } from './joints/JointDragging.tsx'
export { JointGizmo } from './joints/JointGizmo.tsx'
export type { JointGizmoProps } from './joints/JointGizmo.tsx'
export { KeyboardPicking } from './keyboard/KeyboardPicking.tsx'
export type { KeyboardPickingProps } from './keyboard/KeyboardPicking.tsx'
export { Outline } from './react/Outline.tsx'
export type { OutlineProps } from './react/Outline.tsx'
export { Pickable } from './react/Pickable.tsx'
export type { LoadedGltf } from './models/gltf.ts'
export type { ModelPartInfo } from './models/ModelNode.ts'
export { PickableModel } from './models/PickableModel.tsx'
export type { PickableModelProps } from './models/PickableModel.tsx'
export { PickingLayer } from './react/PickingLayer.tsx'
export type { PickingLayerProps } from './react/PickingLayer.tsx'
export { PickingProvider } from './react/PickingProvider.tsx'
export type { PickingProviderProps } from './react/PickingProvider.tsx'
export { PickStatic } from './react/PickStatic.tsx'
export type { PickStaticProps } from './react/PickStatic.tsx'
export { PickThrough } from './react/PickThrough.tsx'
export type { PickThroughProps } from './react/PickThrough.tsx'
export type { PickableProps } from './react/registration.ts'
export type { Anchor } from './pins/Anchor.ts'
export { anchorOf } from './pins/anchorOf.ts'
export { positionOf } from './pins/positionOf.ts'
export { Pin } from './pins/Pin.tsx'
export type { PinProps } from './pins/Pin.tsx'
export { SnapMarker } from './snapMarker/SnapMarker.tsx'
export type { SnapMarkerProps } from './snapMarker/SnapMarker.tsx'
export { usePicker } from './react/usePicker.ts'
export { usePickingLayer } from './react/usePickingLayer.ts'
export type { PickingLayerOptions } from './react/usePickingLayer.ts'
export { XRPicking } from './xr/XRPicking.tsx'
export type { XRPickingProps } from './xr/XRPicking.tsx'
export type { XRPointerEvent } from './xr/XRPointerEvent.ts'
