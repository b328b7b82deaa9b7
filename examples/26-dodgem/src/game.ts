// Drive with the right trigger or Up, steer with a stick or the arrows, and zoom with the wheel.
// A bump shakes the gamepad, as config/controls.yaml says, and is heard from the side where it happened.
import { ShapedElement, Stage, angleTo, clamp, contact, defineGame, drawArc, drawShape, dot, polar } from 'tickwork';
import { pushApart, reflect, stick, trigger, wheel, type Painter, type Point } from 'tickwork';
import { play } from 'tickwork/browser';

const actions = { steer: stick('Steer'), drive: trigger('Drive'), zoom: wheel('Zoom') };
type Words = { actions: typeof actions; events: { bumped: Point } };

class Post extends ShapedElement {
  override showElement(g: Painter): void {
    drawShape(g, this, '#ef6f6c');
  }
}
class Car extends ShapedElement<Words> {
  speed = 0;
  override update(): void {
    const { input, dt, camera } = this.world;
    this.speed += (400 * input.trigger('drive') - this.speed) * 2 * dt;
    this.angle += 3 * input.stick('steer').x * dt;
    const step = polar(this.angle, this.speed * dt);
    [this.cx, this.cy] = [this.cx + step.x, this.cy + step.y];
    for (const post of this.world.elements.inBox(Post, this)) this.bump(post, step);
    const zoom = clamp(camera.zoom + 0.1 * input.wheel('zoom'), 0.5, 2);
    camera.follow(this, { deadZoneWidth: 200, deadZoneHeight: 150, lag: 0.2, zoom }, dt);
  }
  private bump(post: Post, step: Point): void {
    const normal = contact(this, post)?.normal;
    pushApart(this, post, { share: 1 });
    if (!normal || dot(step, normal) > -1) return;
    this.angle = angleTo({ x: 0, y: 0 }, reflect(step, normal));
    this.world.emit('bumped', { x: post.cx, y: post.cy });
  }
  override showElement(g: Painter): void {
    drawShape(g, this, '#ffd166');
    g.screen();
    drawArc(g, { x: 80, y: 90, radius: 60, from: -3.2, to: -3.1 + this.speed / 125 }, '#7bdff2', { stroke: 16 });
  }
}
class Rink extends Stage {
  override start(): void {
    for (let i = 0; i < 80; i++)
      this.world.add(new Post({ type: 'circle', radius: 30 }, polar(i, 200 + 6 * i)), 'MAPS');
    this.world.add(new Car({ type: 'capsule', width: 60, height: 30 }, { x: 0, y: 0 }), 'PLAY');
  }
}
const game = defineGame({ id: 'dodgem', background: '#33406b', actions, stages: { Rink }, classes: { Car, Post } });
export default game;
play<Words>(game, { on: { bumped: (at, fx) => fx.sound('pop', { at }) } });
