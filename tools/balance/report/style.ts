export const STYLE = `
:root { color-scheme: light dark; --page: #f3f5f9; --card: #fff; --ink: #1c2433; --soft: #5d687c; --line: #e1e5ed; --good: #1d7a5c; --bad: #c0362c; }
@media (prefers-color-scheme: dark) {
  :root { --page: #12161f; --card: #1b212e; --ink: #e6eaf2; --soft: #9aa5ba; --line: #2e3748; --good: #5fd0a9; --bad: #ff8a80; }
}
* { box-sizing: border-box; }
body { max-width: 1056px; margin: 0 auto; padding: 28px 20px 48px; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
h1 { margin: 0; font-size: 32px; line-height: 1.2; }
h2 { margin: 0 0 2px; font-size: 19px; }
h1, h2, p, li { overflow-wrap: anywhere; }
p { margin: 0; }
header p, .note, th, .faint { color: var(--soft); }
.note { font-size: 14px; }
section { margin-top: 16px; padding: 18px 24px; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.answer { border-left: 5px solid var(--good); }
.answer.bad { border-left-color: var(--bad); }
.answer p:first-child { font-size: 18px; font-weight: 600; }
figure { margin: 0; }
figcaption { margin-top: 8px; font-weight: 600; }
svg { width: 100%; height: auto; }
.panels { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 380px), 1fr)); gap: 4px 28px; }
.wide { grid-column: 1 / -1; }
ul { margin: 8px 0 0; padding: 0; list-style: none; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 18px; margin-bottom: 8px; font-size: 14px; }
.legend i { display: inline-block; width: 11px; height: 11px; margin-right: 6px; border-radius: 3px; }
.scroll { max-height: 620px; margin-top: 8px; overflow: auto; }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 10px; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap; }
th { position: sticky; top: 0; background: var(--card); font-weight: 600; }
.name { text-align: left; }
tr.bad, .loss, .crashed, .hung { color: var(--bad); font-weight: 600; }
.win { color: var(--good); }
.runs li { margin-bottom: 10px; font-size: 14px; }
code { display: block; margin-top: 2px; padding: 5px 10px; border-radius: 6px; background: var(--page); font: 13px/1.5 ui-monospace, monospace; user-select: all; }
@media print { .scroll { max-height: none; } section { break-inside: avoid; } }
`;
