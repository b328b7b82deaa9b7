import { didYouMean } from '../config/didYouMean.js';
import { Mistake } from '../config/Mistake.js';
import { ElementObj } from '../model/ElementObj.js';
import type { Elements, Target } from '../model/Elements.js';
import { GameFault } from '../model/GameFault.js';
import type { Box, Point } from '../model/math/geometry.js';
import { sourceOf, type Class } from '../model/savedAs.js';
import type { MaybeShaped } from '../model/shapes/ShapeTests.js';
import type { AnyVocabulary, LayerName, Vocabulary } from '../model/Vocabulary.js';
import type { World } from '../model/World.js';
import type { FormerLayers } from './FormerLayers.js';
import { BoxStore } from './spatial/BoxStore.js';
import { Group } from './spatial/Group.js';
import { Queries } from './spatial/Queries.js';
import type { Registry } from './state/Registry.js';

/** One layer's elements, and for each class met in it the groups that such an element belongs to. */
interface Layer {
  readonly group: Group;
  readonly memberships: Map<Class, Group[]>;
}

type Visit = (a: ElementObj, b: ElementObj) => void;

/** Holds every element of one game, by layer. Inject it, or reach it as `world.elements`. See `Elements` for each query. */
export class ElementManager<V extends Vocabulary = AnyVocabulary> implements Elements<V> {
  /** @internal */
  readonly store: BoxStore;
  /** @internal Each layer's group, in order. */
  readonly layerGroups: readonly Group[];
  /** @internal */
  lastId = 0;
  private readonly layers = new Map<string, Layer>();
  /** The layers' groups, and one for each class that a query has named. */
  private readonly groups = new Map<Target, Group>();
  /** @internal */
  readonly queries: Queries;

  /** @internal */
  constructor(
    world: World,
    layers: readonly string[],
    private readonly registry: Registry,
    private readonly formerLayers: Readonly<Record<string, FormerLayers>> = {},
  ) {
    this.store = new BoxStore(world);
    this.queries = new Queries(this.store);
    for (const layer of layers) this.layers.set(layer, { group: this.newGroup(layer), memberships: new Map() });
    this.layerGroups = [...this.groups.values()];
  }

  addElement<T extends ElementObj>(element: T, layer: LayerName<V>): T {
    if (!(element instanceof ElementObj)) throw new Mistake('addElement takes an ElementObj, made with new');
    if (element.id !== 0 || !element.live)
      throw new Mistake(`This ${element.constructor.name} was added or has died already; make a new one`);
    this.insert(element, layer, this.lastId + 1);
    (element as { id: number }).id = ++this.lastId;
    element.start();
    return element;
  }

  getElementsByKey(layer: LayerName<V>): readonly ElementObj[] {
    return this.all(layer);
  }

  getGameElements(): ReadonlyMap<string, readonly ElementObj[]> {
    return new Map([...this.layers].map(([name, { group }]) => [name, group.living()]));
  }

  all<T extends ElementObj>(target: Target<T, V>): readonly T[] {
    return this.group(target).living() as readonly T[];
  }

  first<T extends ElementObj>(target: Target<T, V>): T | undefined {
    return this.group(target).first() as T | undefined;
  }

  count(target: Target<ElementObj, V>): number {
    return this.group(target).count;
  }

  byId(id: number): ElementObj | undefined {
    return this.store.byId(id);
  }

  inBox<T extends ElementObj>(target: Target<T, V>, box: Box): T[] {
    return this.queries.inBox(this.group(target), box) as T[];
  }

  nearest<T extends ElementObj>(
    target: Target<T, V>,
    from: Point | Box,
    within = Infinity,
    accept?: (element: T) => boolean,
  ): T | undefined {
    return this.queries.nearest(this.group(target), from, within, accept as (one: ElementObj) => boolean) as T;
  }

  along<T extends ElementObj>(target: Target<T, V>, from: Point, to: Point): T[] {
    return this.queries.along(this.group(target), from, to) as T[];
  }

  overlaps<A extends ElementObj, B extends ElementObj>(
    a: Target<A, V>,
    b: Target<B, V>,
    visit: (a: A, b: B) => void,
  ): void {
    this.queries.overlaps(this.group(a), this.group(b), visit as Visit);
  }

  hits<A extends ElementObj, B extends ElementObj>(
    a: Target<A, V>,
    b: Target<B, V>,
    visit: (a: A, b: B, time: number) => void,
  ): void {
    this.queries.hits(this.group(a), this.group(b), visit as Visit);
  }

  /** @internal Fills an empty manager with elements from a snapshot, without starting them. */
  load(layers: Readonly<Record<string, readonly ElementObj[]>>): void {
    const all: { element: ElementObj; layer: string; id: number }[] = [];
    for (const [saved, list] of Object.entries(layers)) {
      const layer = this.presentName(saved);
      for (const element of list) all.push({ element, layer, id: element.id });
    }
    for (const { element, layer, id } of all.sort((a, b) => a.id - b.id)) this.insert(element, layer, id);
    this.store.commit(true);
  }

  /**
   * @internal Updates and checksums each merged layer as if it were still the former ones.
   * @param recorded The layers that the game had then. If they are not known, it had all the former ones.
   */
  useFormerOrder(recorded?: readonly string[]): void {
    for (const [layer, { names, nameOf }] of Object.entries(this.formerLayers)) {
      const order = recorded?.filter((name) => name === layer || names.includes(name)) ?? names;
      if (!nameOf || order.length < 2) continue;
      this.group(layer).rankOf = (element): number => {
        const name = nameOf(element);
        if (order.includes(name)) return order.indexOf(name);
        throw new Mistake(`formerLayers.${layer}.nameOf gave "${name}", which is not one of ${order.join(', ')}`);
      };
    }
  }

  private presentName(saved: string): string {
    if (this.layers.has(saved)) return saved;
    for (const [layer, { names }] of Object.entries(this.formerLayers)) if (names.includes(saved)) return layer;
    throw new Mistake(
      `this was saved by another version of the game: the layer ${saved} is gone; the game must list it in formerLayers`,
    );
  }

  private insert(element: ElementObj, layer: string, id: number): void {
    const { group, memberships } = this.layers.get(layer) ?? this.noSuchLayer(layer);
    const type = element.constructor as Class;
    let groups = memberships.get(type);
    if (!groups) {
      this.registry.admit(element);
      this.queries.shapes ??= (element as MaybeShaped).$shapes;
      groups = [...this.groups].filter(([target]) => isKindOf(type, target)).map(([, ofClass]) => ofClass);
      groups.push(group);
      memberships.set(type, groups);
    }
    this.store.admit(element, id, groups);
  }

  /** @internal Updates the elements, layer by layer: of all layers, or only of these. */
  updateAll(only?: readonly string[]): void {
    for (const group of only?.map((layer) => this.group(layer)) ?? this.layerGroups) group.update(this.fault);
  }

  /** @internal Lets the dead go and the newly added in. */
  commit(): void {
    this.store.commit(false);
  }

  /** @internal An exception with its culprit and the tick. */
  readonly fault = (error: unknown, culprit: object): GameFault => {
    if (error instanceof GameFault) return error;
    const name = this.registry.nameOf(culprit) ?? culprit.constructor.name;
    return new GameFault(error, name, this.store.world.realTime.tick, sourceOf(culprit.constructor));
  };

  private group(target: Target): Group {
    return this.groups.get(target) ?? this.groupByClass(target);
  }

  private groupByClass(target: Target): Group {
    if (typeof target !== 'function') this.noSuchLayer(target);
    const group = this.newGroup(target);
    for (const { memberships } of this.layers.values())
      for (const [type, groups] of memberships) if (isKindOf(type, target)) groups.push(group);
    return group;
  }

  private newGroup(target: Target): Group {
    const group = new Group(this.store);
    this.groups.set(target, group);
    this.store.addGroup(group, (element) => typeof target === 'function' && element instanceof target);
    return group;
  }

  private noSuchLayer(layer: unknown): never {
    throw new Mistake(`There is no layer "${String(layer)}"${didYouMean(String(layer), this.layers.keys())}`);
  }
}

function isKindOf(type: Class, target: Target): boolean {
  return typeof target === 'function' && (type === target || type.prototype instanceof target);
}
