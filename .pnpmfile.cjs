const tools = require('./packages/tools/package.json')

// The tools are used from the root, but cannot be listed there: an install from a git URL would fetch them.
exports.hooks = {
  updateConfig: (config) => ({ ...config, publicHoistPattern: Object.keys(tools.devDependencies) }),
}
