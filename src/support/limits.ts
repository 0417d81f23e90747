/** Past these, Parlor refuses, names the limit and changes nothing. */
export const limits = {
  answerLength: 100,
  storyLength: 20_000,
  storyBlanks: 200,
  fileBytes: 5 * 1024 * 1024,
  storiesInFile: 1_000,
  storiesInServer: 500,
  players: 25,
  gamesInChannel: 5,
  gamesInServer: 100,
  treeNodes: 100_000,
} as const;
