import { drei } from './drei.ts'
import { instancedMesh2 } from './instancedMesh2.ts'
import type { PackageAdapter } from './PackageAdapter.ts'
import { spark } from './spark.ts'
import { threeAddons } from './threeAddons.ts'
import { troika } from './troika.ts'
import { uikit } from './uikit.ts'
import { useGesture } from './useGesture.ts'

const ADAPTERS: readonly PackageAdapter[] = [drei, troika, threeAddons, instancedMesh2, useGesture, spark, uikit]

type Questions = Required<PackageAdapter>

/** The first answer that any package's adapter gives to a question, or `undefined` when none has one. */
export function askPackages<Name extends keyof Questions>(
  question: Name,
  subject: Parameters<Questions[Name]>[0],
): ReturnType<Questions[Name]> | undefined {
  for (const adapter of ADAPTERS) {
    const answer = adapter[question]?.(subject as never)
    if (answer) return answer as ReturnType<Questions[Name]>
  }
  return undefined
}
