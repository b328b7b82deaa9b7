import { H, LAST_X, LAST_Y, LIVE, W, WATCHED, X, Y, looseBox, Slot } from './boxLayout.js';
import { intersects, type Box, type Point } from './math/geometry.js';
import type { Painter } from './Painter.js';
import type { MaybeShaped } from './shapes/ShapeTests.js';
import type { AnyVocabulary, Vocabulary } from './Vocabulary.js';
import type { World } from './World.js';

/** A thing in the game: a box that is updated each tick and shows itself. Its own fields are its saved state. */
export class ElementObj<V extends Vocabulary = AnyVocabulary> implements Box {
  // These two are only declared, so that the constructor stores each once.
  /** Numbers elements in the order of their addition, from 1. It survives a load, which replaces the object. */
  declare readonly id: number;
  /** @internal */
  declare $slot: Slot;

  constructor(x = 0, y = 0, w = 0, h = 0) {
    this.id = 0;
    this.$slot = new Slot(looseBox(x, y, w, h, 1));
    if (x - x + (y - y) + (w - w) + (h - h) !== 0 || w < 0 || h < 0) refuse(this, 'box', [x, y, w, h].join(', '));
  }

  /** Runs once, when the element is added. `this.world` is there from now on. A restore skips it. */
  start(): void {}

  /** Runs every tick while the element lives. */
  update(): void {}

  /** Runs once, at the moment the element dies. */
  end(): void {}

  /** Draws the element. It must change nothing. */
  showElement(_g: Painter): void {}

  /** Takes the element out of the game, at once. Dying twice does nothing. */
  die(): void {
    const { boxes, at, home } = this.$slot;
    if (boxes[at + LIVE] === 0) return;
    boxes[at + LIVE] = 0;
    if (!home) return;
    home.died(at);
    this.end();
  }

  /** Moves without travelling: the jump is neither drawn as a smear nor swept for hits. */
  teleport(x: number, y: number): void {
    this.x = x;
    this.y = y;
    const { boxes, at } = this.$slot;
    boxes[at + LAST_X] = x;
    boxes[at + LAST_Y] = y;
  }

  /** Whether this element overlaps another element or a box. */
  pk(other: Box): boolean {
    const own = boxIn(this.$slot);
    // Two calls, so that the engine need not make a box of either element.
    const boxesMeet = other instanceof ElementObj ? intersects(own, boxIn(other.$slot)) : intersects(own, other);
    return boxesMeet && ((other as MaybeShaped).$shapes?.overlap(this, other) ?? true);
  }

  /** The box and the simple fields: what a failing test prints, in place of the whole world that an element leads to. */
  toJSON(): object {
    const simple = Object.entries(this).filter(([name, value]) => !name.startsWith('$') && typeof value !== 'object');
    return { class: this.constructor.name, x: this.x, y: this.y, w: this.w, h: this.h, ...Object.fromEntries(simple) };
  }

  /** Time, random numbers, input, the other elements and events. */
  get world(): World<V> {
    return (this.$slot.home ?? notAdded(this)).world;
  }

  get live(): boolean {
    return read(this.$slot, LIVE) !== 0;
  }

  /** The left edge, in pixels. */
  get x(): number {
    return read(this.$slot, X);
  }
  set x(value: number) {
    write(this, this.$slot, X, value);
  }

  /** The top edge, in pixels. */
  get y(): number {
    return read(this.$slot, Y);
  }
  set y(value: number) {
    write(this, this.$slot, Y, value);
  }

  get w(): number {
    return read(this.$slot, W);
  }
  set w(value: number) {
    write(this, this.$slot, W, checkSize(this, W, value));
  }

  get h(): number {
    return read(this.$slot, H);
  }
  set h(value: number) {
    write(this, this.$slot, H, checkSize(this, H, value));
  }

  /** The middle, across. Setting it moves the element. */
  get cx(): number {
    const slot = this.$slot;
    return read(slot, X) + read(slot, W) / 2;
  }
  set cx(value: number) {
    const slot = this.$slot;
    write(this, slot, X, value - read(slot, W) / 2);
  }

  /** The middle, down. Setting it moves the element. */
  get cy(): number {
    const slot = this.$slot;
    return read(slot, Y) + read(slot, H) / 2;
  }
  set cy(value: number) {
    const slot = this.$slot;
    write(this, slot, Y, value - read(slot, H) / 2);
  }

  /** @internal For `centre`, which would otherwise need four accessors. */
  get $middle(): Point {
    const slot = this.$slot;
    return { x: read(slot, X) + read(slot, W) / 2, y: read(slot, Y) + read(slot, H) / 2 };
  }

  get right(): number {
    const slot = this.$slot;
    return read(slot, X) + read(slot, W);
  }

  get bottom(): number {
    const slot = this.$slot;
    return read(slot, Y) + read(slot, H);
  }

  /** Where `x` was when this tick began. */
  get lastX(): number {
    return read(this.$slot, LAST_X);
  }

  /** Where `y` was when this tick began. */
  get lastY(): number {
    return read(this.$slot, LAST_Y);
  }
}

/** @internal The own fields of `ElementObj` itself. A save has the id and the box in their place. */
export const ELEMENT_FIELDS: readonly string[] = ['id', '$slot'];

/** @internal Gives an element from a save its id and its box. */
export function placeElement(element: ElementObj, [id, x, y, w, h, lastX, lastY, live]: readonly number[]): void {
  const boxes = looseBox(x, y, w, h, live);
  boxes[LAST_X] = lastX;
  boxes[LAST_Y] = lastY;
  (element as { id: number }).id = id;
  element.$slot = new Slot(boxes);
}

/** @internal A box that is cheap to read often: an element's as it is now, and any other as it stands. */
export function boxOf(box: Box): Box {
  return box instanceof ElementObj ? boxIn(box.$slot) : box;
}

function boxIn(slot: Slot): Box {
  return { x: read(slot, X), y: read(slot, Y), w: read(slot, W), h: read(slot, H) };
}

/** @internal Gives an element another size about the same middle, which is no move: nothing is smeared or swept. */
export function resize(element: ElementObj, w: number, h: number): void {
  const slot = element.$slot;
  const { boxes, at } = slot;
  const dx = (boxes[at + W] - w) / 2;
  const dy = (boxes[at + H] - h) / 2;
  if (dx === 0 && dy === 0) return;
  boxes[at + LAST_X] += dx;
  boxes[at + LAST_Y] += dy;
  boxes[at + X] += dx;
  boxes[at + Y] += dy;
  boxes[at + W] = w;
  write(element, slot, H, checkSize(element, H, h));
}

function read(slot: Slot, part: number): number {
  return slot.boxes[slot.at + part];
}

function write(element: object, slot: Slot, part: number, value: number): void {
  const { boxes, at } = slot;
  // One comparison says that a value is finite and that no index is watching, as both sides are then 0.
  if (value - value === boxes[at + WATCHED]) boxes[at + part] = value;
  else writeWatched(element, slot, part, value);
}

function writeWatched(element: object, { boxes, at, home }: Slot, part: number, value: number): void {
  if (value - value !== 0) refuse(element, 'xywh'[part], value);
  home?.moved(at);
  boxes[at + part] = value;
}

function checkSize(element: object, part: number, value: number): number {
  return value < 0 ? refuse(element, 'xywh'[part], value) : value;
}

function refuse(element: object, field: string, value: unknown): never {
  throw new RangeError(
    `${element.constructor.name}.${field} would become ${String(value)}. Places must be finite and sizes not negative: ` +
      'look for a field that was never given a value, or a division by zero.',
  );
}

function notAdded(element: object): never {
  throw new Error(
    `${element.constructor.name} used this.world before it was added to the game. ` +
      'Move that code from the constructor or field initialiser into start(), and add the element with addElement().',
  );
}
