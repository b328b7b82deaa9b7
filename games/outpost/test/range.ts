import { testGame } from 'tickwork/testing';
import outpost from '../src/game.js';
import { Hero } from '../src/model/Hero.js';

const TILE = 32;
const ROWS = 14;
const COLUMNS = 80;
/** The y of the ground in a drawing, whose last line is the map's last row. */
export const FLOOR = (ROWS - 1) * TILE;

const TILES = { '#': 3, '=': 26, '/': 9, '\\': 10 };
const soldier = (kind, patrol = 0) => ['Soldier', { kind, patrol }];
const OBJECTS = {
  H: ['Start'],
  k: soldier('knife'),
  r: soldier('rifle'),
  p: soldier('rifle', 500),
  b: soldier('rocket'),
  m: soldier('grenadier'),
  h: ['Hostage', { gift: 'machine-gun' }],
  c: ['Crate', { gift: 'rockets' }],
  o: ['Barrel'],
  F: ['Checkpoint'],
  '+': ['Gift', { kind: 'medkit' }],
  A: ['Ambush', { kind: 'knife', count: 2, side: 'behind' }],
  V: ['Bomber', { kind: 'bomber' }],
  L: [
    'Lift',
    { trip: 2 },
    {
      polyline: [
        { x: 0, y: 0 },
        { x: 4 * TILE, y: 0 },
      ],
    },
  ],
};

/**
 * Plays a Tiled map made from a drawing. The last line is the ground, which goes on to the right, and a boss's arena
 * fills the map's last screen.
 */
export async function range(lines, { boss = 'mudhog', ...options } = {}) {
  const data = Array(ROWS * COLUMNS).fill(0);
  const objects = [];
  const place = (type, properties = {}, shape = { point: true }) => ({
    id: objects.length + 1,
    type,
    ...shape,
    properties: Object.entries(properties).map(([name, value]) => ({
      name,
      value,
      type: typeof value === 'number' ? 'float' : 'string',
    })),
  });
  lines.forEach((line, i) => {
    const row = ROWS - lines.length + i;
    [...line.padEnd(COLUMNS, row === ROWS - 1 ? '#' : ' ')].forEach((symbol, column) => {
      data[row * COLUMNS + column] = TILES[symbol] ?? 0;
      if (symbol in OBJECTS)
        objects.push({ ...place(...OBJECTS[symbol]), x: (column + 0.5) * TILE, y: (row + 1) * TILE });
    });
  });
  objects.push(place('Boss', { kind: boss }, { x: COLUMNS * TILE - 800, y: FLOOR - 352, width: 800, height: 352 }));
  const size = { width: COLUMNS, height: ROWS };
  const map = {
    type: 'map',
    orientation: 'orthogonal',
    ...size,
    tilewidth: TILE,
    tileheight: TILE,
    tilesets: [{ firstgid: 1, source: 'tilesets/jungle.tsx' }],
    layers: [
      { type: 'tilelayer', name: 'ground', ...size, data },
      { type: 'objectgroup', name: 'actors', objects },
    ],
  };
  const game = await testGame(outpost, {
    ...options,
    level: 'range',
    files: { 'levels/range.tmj': JSON.stringify(map) },
  });
  return { game: game.run(2), hero: game.first(Hero) };
}
