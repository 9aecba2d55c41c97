import type { BrowserCommand } from 'vitest/node'
import { missingApis } from '../../packages/checks/src/browser-support/compat-data.ts'

/** What the oldest browsers lack, as paths in MDN's data, for a test to delete. */
export const listMissingApis: BrowserCommand = () => missingApis()
