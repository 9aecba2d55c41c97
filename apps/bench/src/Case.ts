export interface Table {
  title: string
  /** How its figures were measured. */
  note: string
}

export interface Row {
  table: Table
  /** By column heading. */
  cells: Record<string, string>
}

export interface RunOptions {
  /** `false` leaves out the other libraries' pickers and outlines. */
  peers: boolean
}

export interface Case {
  /** `suite/case`. */
  name: string
  /** Run only on request. */
  large?: boolean
  run(options: RunOptions): Promise<Row[]>
}
