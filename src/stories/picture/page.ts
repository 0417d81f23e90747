import type { Style } from './theme.js';
import type { Line } from './wrap.js';

/** From the edge of the picture to the text, and the dark band at its foot. */
export const MARGIN = 124;
export const FOOT = 104;
export const COLUMN = 952;

/** Where everything goes, in pixels. */
export interface Layout {
  width: number;
  height: number;
  lines: Placed[];
  /** Drawn behind the lines. */
  boxes: Box[];
  /** The heights of the ornament under the title, and of the rule above the players. */
  ornament: number;
  rule?: number;
}

/** `y` is the baseline. */
export interface Placed {
  line: Line<Style>;
  x: number;
  y: number;
}

export interface Box {
  colour: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** For all corners, or for each, clockwise from the top left. */
  radius: number | number[];
  /** In radians, about its centre. */
  turn?: number;
}
