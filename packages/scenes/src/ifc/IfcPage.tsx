import { Fragment, type ReactElement } from 'react'
import type { IfcModel } from './loadIfc.ts'
import { officeIfc } from './officeIfc.ts'
import { useIfc } from './useIfc.ts'
import './building.css'

/** A page that opens IFC files. Its children start afresh with each, because the indices then mean other things. */
export function IfcPage({ children }: { children: (model: IfcModel) => ReactElement }): ReactElement {
  const { model, status, open } = useIfc(() => new File([officeIfc()], 'office.ifc'))
  return (
    <main className="building">
      <header>
        <label>
          Drop an IFC file, or <input type="file" accept=".ifc" onChange={({ target }) => open(target.files?.[0])} />
        </label>
        <output aria-label="File">{status}</output>
      </header>
      {model && <Fragment key={model.opaque.uuid}>{children(model)}</Fragment>}
    </main>
  )
}
