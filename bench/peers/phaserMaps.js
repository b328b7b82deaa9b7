import * as Phaser from 'phaser';
import { glFinish, timeFrames, timeJob } from '../timing.ts';
import { SCROLL, SHEET, loadsFor, mapJson } from '../mapWork.ts';
import { boot } from './phaser.js';

async function start() {
  const scene = await boot(Phaser.WEBGL);
  await new Promise((ok) => setTimeout(ok, 50));
  scene.game.loop.stop();
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(SHEET)}` });
  await image.decode();
  scene.textures.addImage('sheet', image);
  return scene;
}

function open(scene, text, gpu = false) {
  scene.cache.tilemap.add('map', { format: Phaser.Tilemaps.Formats.TILED_JSON, data: JSON.parse(text) });
  // Phaser at its best: no Tile objects for empty cells.
  const map = scene.make.tilemap({ key: 'map', insertNull: !gpu });
  return map.createLayer('ground', map.addTilesetImage('sheet'), 0, 0, gpu);
}

export async function mapLoad(n) {
  const scene = await start();
  const text = mapJson(n);
  let layer;
  const ms = await timeJob(() => {
    layer?.tilemap.destroy();
    layer = open(scene, text).setCollisionBetween(1, 16);
  }, loadsFor(n));
  return { ms, work: layer.layer.data.flat().filter((tile) => tile?.collides).length };
}

export async function mapScroll(n, gpu = false) {
  const scene = await start();
  open(scene, mapJson(n), gpu);
  const camera = scene.cameras.main;
  let now = 0;
  return timeFrames(() => {
    camera.setScroll(camera.scrollX + SCROLL.x, camera.scrollY + SCROLL.y);
    scene.game.step((now += 16.7), 16.7);
  }, glFinish(scene.game.renderer.gl));
}

export const mapScrollGpu = (n) => mapScroll(n, true);
