import * as Phaser from 'phaser';
import * as w from '../common.ts';
import { SCROLL, SHEETS, TILE, sheet, timeDrawing } from '../drawing.ts';

export async function scrolling(n) {
  const scene = await new Promise((done) => {
    const options = { type: Phaser.WEBGL, width: w.WIDTH, height: w.HEIGHT, banner: false, audio: { noAudio: true } };
    const create = function () {
      setTimeout(done, 50, this);
    };
    return new Phaser.Game({ ...options, render: { antialias: false, antialiasGL: false }, scene: { create } });
  });
  scene.game.loop.stop();
  scene.textures.addCanvas('tiles', sheet(SHEETS[1], TILE, 0));
  const r = w.rng(1);
  const data = Array.from({ length: n }, () => Array.from({ length: n }, () => Math.floor(r() * 4)));
  const map = scene.make.tilemap({ data, tileWidth: TILE, tileHeight: TILE });
  map.createLayer(0, map.addTilesetImage('tiles'));
  let tick = 0;
  return timeDrawing(scene.game.renderer.gl, () => {
    tick++;
    scene.cameras.main.setScroll(tick * SCROLL, tick * SCROLL);
    scene.game.step(tick * 16.7, 16.7);
  });
}
