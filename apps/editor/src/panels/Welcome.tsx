import type { ReactElement } from 'react'

export function Welcome(): ReactElement {
  return (
    <section>
      <h2>Bring your own files</h2>
      <dl className="welcome">
        <dt>Inspect an assembly</dt>
        <dd>Open a glTF, GLB or OBJ with its side files. Pick, hide, move and measure its parts.</dd>
        <dt>Pose a robot</dt>
        <dd>Open a URDF folder. Drag its links, and export the pose.</dd>
        <dt>Build with voxels</dt>
        <dd>Open a .vox file, or choose Add voxels and then New patch. Add, remove and paint.</dd>
      </dl>
    </section>
  )
}
