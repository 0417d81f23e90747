// All that it takes to declare a command.
export type { Call, Need, Needs, Reply, Route } from './call.js';
export { type Command, command, type Panel, type Subcommand, subcommand } from './command.js';
export { button, type Control, form, menu, multiMenu, type Use, wholeNumber } from './controls.js';
export { type Option, option, required, type Suggestion, type Upload } from './options.js';
