import { IdTables } from '../../shared/IdTables.ts'
import { WindowTarget } from '../WindowTarget.ts'

/** What an ID pass draws into, and the id tables that it was last drawn with. */
export class IdTarget extends WindowTarget {
  readonly tables: IdTables = new IdTables()

  override dispose(): void {
    super.dispose()
    this.tables.dispose()
  }
}
