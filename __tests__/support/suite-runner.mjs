// Vitest reports a test that a tag filters out as skipped. This runner forgets it instead, so
// each suite lists only its own tests, and "skipped" always means that something did not run.
import { TestRunner } from 'vitest'

function keepOwnTests(suite) {
  suite.tasks = suite.tasks.filter((task) => {
    if (task.type === 'test') return TestRunner.matchesTags(task.tags ?? [])
    keepOwnTests(task)
    // A `describe` that failed while it was collected has no tests, but must be reported.
    return task.tasks.length > 0 || task.result?.state === 'fail'
  })
}

export default class SuiteRunner extends TestRunner {
  /** Vitest's own `onCollected` tells the reporters, so the tests must be gone before it runs. */
  onBeforeCollect() {
    const report = this.onCollected
    this.onCollected = (files) => {
      this.onCollected = report
      for (const file of files) keepOwnTests(file)
      return report(files)
    }
  }
}
