import { didYouMean, Mistake, type Doc, type Problem, type ReaderTools, type SourceFile } from 'tickwork';
import { COLUMNS, FIELD, ROWS, TILE } from './field.js';
import { LEGEND } from './Level.js';

const SYMBOLS = new Map(Object.entries(LEGEND).map(([symbol, tile]) => [tile.toUpperCase(), symbol]));
const MOST_PROBLEMS = 20;

/**
 * Reads a map of the Java course: a properties file of lines such as `BRICK=340,40;340,60`, where each point is a
 * tile's top-left corner. It becomes an ordinary level with no marks, so base, players and waves take their defaults.
 */
export default function readCourseMap(file: SourceFile, tools: ReaderTools): Doc {
  const cells = Array.from({ length: ROWS }, () => Array.from({ length: COLUMNS }, () => '.'));
  const lineOfKey = new Map<string, number>();
  const problems: Problem[] = [];

  for (const { key, value, line, column } of tools.properties(file)) {
    const name = key.toUpperCase();
    const symbol = SYMBOLS.get(name);
    let message: string | undefined;
    if (!symbol) message = `unknown key "${key.slice(0, 40)}"${didYouMean(name, SYMBOLS.keys())}`;
    else if (lineOfKey.has(name)) message = `${name} is already on line ${lineOfKey.get(name)}; join the two lines`;
    else {
      lineOfKey.set(name, line);
      message = lay(cells, symbol, value);
    }
    if (message && problems.push({ file: file.path, line, column, message }) === MOST_PROBLEMS) break;
  }

  if (problems.length > 0) throw new Mistake(problems);
  if (lineOfKey.size === 0) throw new Mistake({ file: file.path, message: 'has no line such as BRICK=340,40;340,60' });
  return { value: { map: cells.map((row) => row.join('')).join('\n') }, locate: () => undefined };
}

/** Lays one line's tiles, and says what is wrong with its first bad point. */
function lay(cells: string[][], symbol: string, points: string): string | undefined {
  for (const [index, text] of points.split(';').entries()) {
    const point = text.trim();
    if (point === '') continue;
    const bad = (cause: string): string => `point ${index + 1}, "${point.slice(0, 40)}", ${cause}`;
    const match = /^(-?\d+)\s*,\s*(-?\d+)$/.exec(point);
    if (!match) return bad('is not two whole numbers such as 340,40');
    const column = Number(match[1]) / TILE;
    const row = Number(match[2]) / TILE;
    if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS)
      return bad(`is outside the field of ${FIELD.w} by ${FIELD.h}`);
    if (!Number.isInteger(column) || !Number.isInteger(row)) return bad(`is off the grid; use multiples of ${TILE}`);
    if (cells[row][column] !== '.' && cells[row][column] !== symbol) return bad('is under another key too; keep one');
    cells[row][column] = symbol;
  }
  return undefined;
}
