export interface Table {
  title: string
  /** How its figures were measured. */
  note: string
}

export interface Row {
  table: Table
  /** By column heading. */
  cells: Record<string, string>
  /** How we did, where the table names our worst scene. `speed` is over the Raycaster's. */
  standing?: { scene: string; time: number; speed: number }
}

export interface RunOptions {
  /** `false` leaves out the other libraries' pickers and outlines, but not three's Raycaster. */
  peers: boolean
  /** Fewer samples, for tuning. */
  quick?: boolean
}

export interface Case {
  /** `suite/case`. */
  name: string
  /** Run only on request. */
  large?: boolean
  run(options: RunOptions): Promise<Row[]>
}
