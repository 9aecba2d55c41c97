import type { Row } from './Case.ts'
import { idle } from './timing.ts'

function suiteCheckbox(suite: string): HTMLLabelElement {
  const label = document.createElement('label')
  const box = Object.assign(document.createElement('input'), { type: 'checkbox', name: 'suite', checked: true })
  box.value = `${suite}/`
  label.append(box, ` ${suite}`)
  return label
}

async function runChosen(form: HTMLFormElement): Promise<void> {
  const { bench } = window
  const [status, button] = [form.querySelector('output')!, form.querySelector('button')!]
  const choice = new FormData(form)
  const suites = choice.getAll('suite').map(String)
  if (suites.length === 0) return void (status.value = 'Choose at least one suite.')
  const names = bench.names(suites, choice.has('large'))
  const rows: Row[] = []
  const failures: string[] = []
  button.disabled = true
  for (const [at, name] of names.entries()) {
    status.value = `Running ${name} (${at + 1} of ${names.length})`
    await idle(100)
    try {
      rows.push(...(await bench.run(name, { peers: true })))
    } catch (error) {
      failures.push(`${name} failed: ${String(error)}`)
    }
    document.querySelector('#results')!.textContent = bench.markdown(rows)
  }
  status.value = ['Done.', ...failures].join(' ')
  button.disabled = false
}

export function connectForm(): void {
  const form = document.querySelector('form')!
  const suites = new Set(window.bench.names([], false).map((name) => name.split('/')[0]!))
  document.querySelector('#machine')!.textContent = window.bench.machine()
  document.querySelector('#suites')!.append(...[...suites].map(suiteCheckbox))
  form.addEventListener('submit', (event) => {
    event.preventDefault()
    void runChosen(form)
  })
}
