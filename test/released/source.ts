// All that these tests take from src/. When a file moves, only this one changes.
export { subcommands } from '../../src/cli/list.js';
export { parseSettings } from '../../src/support/config.js';
