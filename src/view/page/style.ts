/**
 * The look of every screen. Sizes are in `em`, and the font follows the size of the game's own box,
 * so one sheet serves a phone, a small embed and a full screen. A game's `theme.css` comes after it.
 */
export const STYLE = `
.tickwork{--tw-accent:#ffc53d;--tw-panel:#1d2340;--tw-text:#fff;--tw-soft:color-mix(in srgb,var(--tw-text) 11%,transparent);--tw-deep:color-mix(in srgb,var(--tw-panel) 40%,#000);position:relative;display:grid;place-items:center;grid-template:100%/100%;width:100%;height:100%;container-type:size;overflow:hidden;outline:0;background:var(--tw-deep);color:var(--tw-text);font-weight:600;line-height:1.25;user-select:none;-webkit-user-select:none;-webkit-tap-highlight-color:transparent;touch-action:manipulation}
.tickwork.tw-whole{position:fixed;inset:0}
.tickwork *{box-sizing:border-box}
.tickwork>*{font-size:clamp(14px,2.9cqmin,26px)}
.tickwork>canvas{touch-action:none}
.tickwork:not(.tw-live)>canvas{visibility:hidden}
:where(.tickwork) button{border:0;font:inherit;color:inherit;cursor:pointer}
:where(.tickwork) :focus-visible{outline:.16em solid var(--tw-text);outline-offset:.14em}
:where(.tickwork) small{display:block;font-size:.7em;opacity:.8;white-space:pre-line}
.tw-screen{position:absolute;inset:0;display:flex;padding:1em;overflow:auto;background:color-mix(in srgb,var(--tw-deep) 68%,transparent)}
.tw-backdrop{position:absolute;inset:0;width:100%;height:100%;object-fit:cover;scale:1.15;filter:blur(1.6cqmax) saturate(1.5)}
[data-screen=playing]>.tw-screen,.tw-live>.tw-backdrop,.tw-menu :is(p,dl):empty,[data-screen=playing] .tw-tool,.tickwork:not([data-screen=playing]) .tw-pause{display:none}
.tw-menu,.tw-custom{margin:auto;max-width:100%}
.tw-menu{display:flex;width:23em;overflow:hidden;border-radius:1.4em;text-align:center;background:linear-gradient(#ffffff14,transparent 9em) var(--tw-panel);box-shadow:0 0 0 .14em #ffffff24,0 1.2em 3em #0009}
.tw-enter{animation:tw-enter .22s ease-out}
@keyframes tw-enter{from{opacity:0;translate:0 .8em}}
.tw-body{flex:1;min-width:0;display:grid;grid-template-columns:100%;gap:.8em;align-content:center;padding:1.5em 1.7em 1.7em}
.tw-cover{width:100%;object-fit:cover}
.tw-menu:has(.tw-cover){flex-direction:column;width:27em}
:is([data-screen=levels],[data-screen=settings],[data-screen=controls],[data-screen=saves],[data-screen=error]) .tw-menu{width:34em}
.tw-title{margin:0;font:inherit;font-size:2.1em;line-height:1;text-shadow:0 .07em #0004;overflow-wrap:anywhere}
:is([data-screen=title],[data-screen=won]) .tw-title{font-size:2.9em;color:var(--tw-accent)}
.tw-text{margin:0;opacity:.85;white-space:pre-line}
[data-screen=error] .tw-text,.tw-error span{font:.8em/1.5 ui-monospace,monospace;text-align:left;white-space:pre-wrap;overflow-wrap:anywhere;user-select:text}
.tw-facts,.tw-row{display:flex;flex-wrap:wrap;gap:.55em;margin:0}
.tw-facts>*,.tw-row>*{flex:1 0 auto}
.tw-facts>*{min-width:28%;padding:.45em .6em;border-radius:.8em;background:#0003}
.tw-facts dt{font-size:.75em;opacity:.8}
.tw-facts dd{margin:0;font-size:1.45em;color:var(--tw-accent)}
.tw-items,.tw-list,.tw-grid{display:grid;gap:.65em}
.tw-grid{grid-template-columns:repeat(auto-fit,minmax(5.4em,1fr))}
.tw-grid>.tw-button{min-height:3em;padding:.3em;font-size:1.4em;line-height:1}
.tw-grid small{font-size:.5em;margin-top:.2em}
.tw-button{position:relative;min-height:2.4em;padding:.4em .9em;border-radius:.75em;background:var(--tw-soft);box-shadow:inset 0 .08em #fff2,0 .18em #0004;transition:translate .1s,filter .1s}
.tw-button:enabled:hover{filter:brightness(1.15);translate:0 -.06em}
.tw-button:enabled:active{translate:0 .12em}
.tw-button:disabled{opacity:.35;cursor:default}
.tw-button.tw-primary,.tw-choice>[aria-pressed=true]{background:linear-gradient(#fff4,transparent) var(--tw-accent);color:#1b1405}
.tw-items>.tw-primary{font-size:1.3em;box-shadow:0 .18em color-mix(in srgb,var(--tw-accent) 55%,#000)}
.tw-done:after{content:"★"/"won";position:absolute;top:.25em;right:.35em;font-size:.65em;color:var(--tw-accent)}
.tw-field{display:flex;flex-wrap:wrap;align-items:center;justify-content:space-between;gap:.3em .8em;min-height:2.1em;text-align:left}
.tw-field .tw-button{min-height:2em;font-size:.9em}
.tw-field input{width:55%;accent-color:var(--tw-accent)}
.tw-choice{display:flex;flex-wrap:wrap;padding:.18em;border-radius:.75em;background:#0004}
.tw-choice>*{flex:auto;padding:.35em .75em;border-radius:.6em;background:none;font-size:.9em}
.tw-menu progress{width:100%;accent-color:var(--tw-accent)}
.tw-back{position:absolute;top:.6em;left:.6em}
.tw-tools{position:absolute;top:6px;right:6px;display:flex;gap:6px}
.tw-icon{flex:none;width:38px;height:38px;padding:8px;border-radius:50%;background:#0006;color:#fff;line-height:0}
.tw-icon:hover{background:#000a}
.tw-icon svg{fill:none;stroke:currentColor;stroke-width:2.4;stroke-linecap:round;stroke-linejoin:round}
.tw-notices{position:absolute;inset:.6em 50px auto;display:grid;gap:.4em;justify-items:center;pointer-events:none}
.tw-notice{display:flex;align-items:center;gap:.6em;max-width:46em;padding:.2em .2em .2em 1em;border-radius:.9em;background:#11131ff0;color:#fff;box-shadow:0 0 0 .12em var(--tw-accent),0 .4em 1em #0007;font-size:.9em}
.tw-notice span{max-height:50cqh;overflow:hidden}
.tw-notice>button,.tw-error span{pointer-events:auto}
.tw-error{--tw-accent:#ff6b6b}
.tw-calm *{animation:none!important;transition:none!important}
@container (min-aspect-ratio:5/4){.tickwork .tw-menu:has(.tw-cover){flex-direction:row;width:54em;min-height:min(21em,100%)}.tw-cover{width:57%}}
@container (max-height:430px){.tw-body{gap:.5em;padding:.9em 1.2em 1.1em}.tw-title{zoom:.8}}`;
