import type { Box, Placed } from './page.js';
import type { Style } from './theme.js';
import { balanced, typeset } from './typeset.js';
import { type Measure, type Run, widthOf } from './wrap.js';

/** A part of a picture, laid out from its own top left corner. */
export interface Block {
  height: number;
  lines: Placed[];
  boxes: Box[];
}

/** Room for a highlighter on each line. */
const LEADING = 1.52;
const SHRINKING = [1, 0.9, 0.8, 0.7];

export const gap = (height: number): Block => ({ height, lines: [], boxes: [] });

export function moved({ height, lines, boxes }: Block, right: number, down = 0): Block {
  const move = <Item extends Placed | Box>(item: Item): Item => ({ ...item, x: item.x + right, y: item.y + down });
  return { height: height + down, lines: lines.map(move), boxes: boxes.map(move) };
}

export function overlaid(...blocks: Block[]): Block {
  return {
    height: Math.max(0, ...blocks.map(({ height }) => height)),
    lines: blocks.flatMap(({ lines }) => lines),
    boxes: blocks.flatMap(({ boxes }) => boxes),
  };
}

export function stacked(...blocks: Block[]): Block {
  return blocks.reduce((above, block) => overlaid(above, moved(block, 0, above.height)), gap(0));
}

/** Each of `blocks` starts `pitch` to the right of the last. */
export function sideBySide(blocks: Block[], pitch: number): Block {
  return overlaid(...blocks.map((block, index) => moved(block, index * pitch)));
}

export function centredIn(height: number, block: Block): Block {
  return { ...moved(block, 0, (height - block.height) / 2), height };
}

export function onBox(block: Block, box: Pick<Box, 'colour' | 'width' | 'radius'>): Block {
  return { ...block, boxes: [{ ...box, x: 0, y: 0, height: block.height }, ...block.boxes] };
}

export interface Setting {
  width: number;
  /** 0 is flush left and 1 flush right. By default it is centred. */
  align?: number;
  /** The type is made somewhat smaller to keep to so many lines. What still does not fit takes more. */
  lines?: number;
}

export function paragraph(runs: Run<Style>[], setting: Setting, measure: Measure<Style>): Block {
  const { width, align = 0.5, lines: most = Infinity } = setting;
  let rows: Placed['line'][] = [];
  for (const scale of SHRINKING) {
    const scaled = runs.map(({ text, style }) => ({ text, style: { ...style, size: style.size * scale } }));
    rows = balanced(typeset(scaled), width, measure);
    if (rows.length <= most) break;
  }
  return stacked(
    ...rows.map((line) => {
      const height = LEADING * Math.max(0, ...line.map(({ style }) => style.size));
      return { height, lines: [{ line, x: (width - widthOf(line)) * align, y: height * 0.72 }], boxes: [] };
    }),
  );
}
