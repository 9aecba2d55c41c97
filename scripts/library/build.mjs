import { join } from 'node:path'
import { libraryRoot } from '../workspace.mjs'
import { compileLibrary } from './compile.mjs'

compileLibrary(join(libraryRoot, 'dist'))
