import type { TouchLayout } from '../../model/menu/Menu.js';
import { html } from './html.js';

type Hold = (action: string, down: boolean) => void;

/** Past this share of its radius the stick is pushed. */
const DEAD_ZONE = 0.25;
/** The sine of 22.5 degrees, which cuts the circle into eight equal directions. */
const DIAGONAL = 0.383;

const STYLE = `
.tw-touch{position:absolute;inset:auto 0 0;display:none;align-items:end;justify-content:space-between;padding:0 max(4cqmin,env(safe-area-inset-right)) max(5cqmin,env(safe-area-inset-bottom)) max(4cqmin,env(safe-area-inset-left));pointer-events:none}
[data-screen=playing]>.tw-touch{display:flex}
.tw-stick,.tw-pad{display:grid;place-items:center;border-radius:50%;border:2px solid #fff6;background:#0005;color:#fff;pointer-events:auto;touch-action:none}
.tw-stick{width:min(36cqmin,170px);aspect-ratio:1}
.tw-stick>*{width:44%;aspect-ratio:1;border-radius:50%;background:#fffa;box-shadow:0 2px 8px #0008;pointer-events:none}
.tw-pads{display:flex;flex-flow:row-reverse wrap-reverse;gap:2.5cqmin;max-width:min(44cqmin,210px);margin-left:auto}
.tw-pad{width:min(20cqmin,92px);aspect-ratio:1;overflow:hidden;font-size:.85em;line-height:1;text-align:center}
.tw-pad:first-child{border-color:var(--tw-accent)}
.tw-pad.tw-down{background:var(--tw-accent);color:#000}
@container (max-aspect-ratio:4/5){.tickwork:has(.tw-touch)>canvas{margin-bottom:36cqmin}}`;

/** A stick for the left thumb and buttons for the right. Each follows its own finger. */
export function touchControls({ stick, buttons }: TouchLayout, hold: Hold): HTMLElement {
  return html(
    'div',
    { className: 'tw-touch', ariaHidden: 'true' },
    html('style', {}, STYLE),
    stick && stickControl(stick, hold),
    html('div', 'tw-pads', ...buttons.map((button) => buttonControl(button, hold))),
  );
}

function stickControl(actions: NonNullable<TouchLayout['stick']>, hold: Hold): HTMLElement {
  const knob = html('div');
  const base = html('div', 'tw-stick', knob);
  return follow(base, (finger) => {
    const { x, y, width } = base.getBoundingClientRect();
    const dx = finger ? ((finger.clientX - x) / width) * 2 - 1 : 0;
    const dy = finger ? ((finger.clientY - y) / width) * 2 - 1 : 0;
    const length = Math.hypot(dx, dy);
    const travel = (width * 0.3) / Math.max(length, 1);
    knob.style.translate = `${dx * travel}px ${dy * travel}px`;
    const leans = [
      [actions.left, -dx],
      [actions.right, dx],
      [actions.up, -dy],
      [actions.down, dy],
    ] as const;
    for (const [action, lean] of leans) {
      if (action) hold(action, length > DEAD_ZONE && lean > length * DIAGONAL);
    }
  });
}

function buttonControl({ action, label }: TouchLayout['buttons'][number], hold: Hold): HTMLElement {
  const button = html('div', 'tw-pad', label);
  button.dataset['action'] = action;
  return follow(button, (finger) => hold(action, button.classList.toggle('tw-down', !!finger)));
}

/** Reports where the finger on a control is, however far it strays, and `undefined` once it lifts. */
function follow(control: HTMLElement, report: (finger?: PointerEvent) => void): HTMLElement {
  control.onpointerdown = (event) => {
    control.setPointerCapture(event.pointerId);
    report(event);
  };
  control.onpointermove = (event) => control.hasPointerCapture(event.pointerId) && report(event);
  control.onlostpointercapture = () => report();
  control.oncontextmenu = (event) => event.preventDefault();
  return control;
}
