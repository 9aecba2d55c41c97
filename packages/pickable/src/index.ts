// No 'use client' here: the components and hooks carry it, so that a server component can call the rest.
export {
  blendPoses,
  blit,
  boundsOf,
  createPickingStore,
  findJoint,
  findPickable,
  findTransform,
  frameBox,
  growFace,
  isIndexed,
  isLocked,
  isSelectable,
  jointTransform,
  jointValue,
  listIndices,
  listJoints,
  listPickables,
  parsePose,
  pickDrop,
  PickingError,
  registerPickable,
  registerPickAdapter,
  removePoseEntries,
  solveIk,
  subscribeToPickableChanges,
  subscribeToPickables,
  updatePickable,
} from './core/index.ts'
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
} from './core/index.ts'
export type { LayerPickEvent } from './core/input/options.ts'
export {
  useHovered,
  useIsSelected,
  useJoints,
  useJointValue,
  usePickable,
  usePickables,
  usePickingBackend,
  usePickingStore,
  usePickingStoreApi,
  useSelection,
} from './react/hooks.ts'
export { Appearance } from './react/Appearance.tsx'
export type { AppearanceProps } from './react/Appearance.tsx'
export { frameSelection } from './react/frameSelection.ts'
export type { FrameSelectionOptions } from './react/frameSelection.ts'
export { IdBufferView } from './react/IdBufferView.tsx'
export type { IdBufferViewProps } from './react/IdBufferView.tsx'
export { PickBounds } from './react/PickBounds.tsx'
export type { PickBoundsProps } from './react/PickBounds.tsx'
export { IdScope } from './react/IdScope.tsx'
export type { IdScopeProps } from './react/IdScope.tsx'
export { ImageEffect } from './react/ImageEffect.tsx'
export type { ImageEffectProps } from './react/ImageEffect.tsx'
export { Joint } from './react/Joint.tsx'
export type { JointProps } from './react/Joint.tsx'
export type { JointAxis, JointRange, JointType, JointValue, PerCoordinate } from './core/joints/shape.ts'
export type { JointDragEnd, JointDragStart } from './core/input/jointDrag.ts'
export { JointDragging } from './react/JointDragging.tsx'
export type { JointDraggingProps } from './react/JointDragging.tsx'
export { JointGizmo } from './react/JointGizmo.tsx'
export type { JointGizmoProps } from './react/JointGizmo.tsx'
export { Outline } from './react/Outline.tsx'
export type { OutlineProps } from './react/Outline.tsx'
export { Pickable } from './react/Pickable.tsx'
export type { LoadedGltf } from './core/models/gltf.ts'
export type { ModelPartInfo } from './core/models/ModelNode.ts'
export { PickableModel } from './react/PickableModel.tsx'
export type { PickableModelProps } from './react/PickableModel.tsx'
export { PickingLayer } from './react/PickingLayer.tsx'
export type { PickingLayerProps } from './react/PickingLayer.tsx'
export { PickingProvider } from './react/PickingProvider.tsx'
export type { PickingProviderProps } from './react/PickingProvider.tsx'
export { PickStatic } from './react/PickStatic.tsx'
export type { PickStaticProps } from './react/PickStatic.tsx'
export { PickThrough } from './react/PickThrough.tsx'
export type { PickThroughProps } from './react/PickThrough.tsx'
export type { PickableProps } from './react/registration.ts'
export { SnapMarker } from './react/SnapMarker.tsx'
export type { SnapMarkerProps } from './react/SnapMarker.tsx'
export { usePicker } from './react/usePicker.ts'
export { usePickingLayer } from './react/usePickingLayer.ts'
export type { PickingLayerOptions } from './react/usePickingLayer.ts'
