import { appendFileSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkout, edit, scratch, tickwork } from '../../support/command.js';

const [GAME, EN, ZH] = ['src/game.ts', 'config/text/en.yaml', 'config/text/zh-Hans.yaml'];

async function check(change) {
  const folder = scratch();
  cpSync(join(checkout, 'examples/20-languages'), folder, { recursive: true });
  change((file) => join(folder, file));
  const { status, stderr } = await tickwork(['check'], folder);
  return [status, ...stderr.replaceAll('warning: ', '').split('\n').filter(Boolean)];
}

const lines = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test('keys that are missing or unused are named, and nothing else is', async () => {
  const result = await check((at) => {
    edit(at(ZH), '  sold:', '  solt:');
    edit(at(EN), "one: '{count} gem', ", '');
    appendFileSync(at(EN), 'old: Gone\n');
    edit(at(GAME), "g.sprite('hero', this);", "g.text('For sale', 0, 0); g.text('hud.gem', 0, 0);");
    writeFileSync(at('config/text/en-GB.yaml'), 'Play: Have a go\n');
  });
  expect(result).toEqual([
    0,
    ...lines(
      /src\/game.ts:\d+:\d+: .*no text for the key "hud.gem"; did you mean "hud.gems"/,
      /en.yaml:\d+:\d+: "hud.gems" lacks the plural form "one"/,
      /en.yaml:\d+:1: the key "old" is never used$/,
      /zh-Hans.yaml: "merchant.sold" is not translated/,
      /zh-Hans.yaml: "For sale" is not translated/,
      /zh-Hans.yaml:\d+:3: the key "merchant.solt" is never used; did you mean "merchant.sold"/,
    ),
  ]);
});

test('a key with no text, and a value that is not given, are errors', async () => {
  const result = await check((at) => {
    edit(at(GAME), "'merchant.greeting'", "'merchant.greting'");
    edit(at(ZH), '{gem}', '{jewel}');
  });
  expect(result).toEqual([
    1,
    ...lines(
      /^src\/game.ts:7:\d+: .*"merchant.greting"; did you mean "merchant.greeting"/,
      /^config\/text\/zh-Hans.yaml:\d+:3: "merchant.sold" needs \{jewel\}, but is given only \{gem\}/,
    ),
  ]);
});

test('a computed key with no text is an error once it is shown, in a menu too', async () => {
  const menu = `override menuFor() {
    const entries = ['ruby', 'jade'].map((id) => ({ id, label: msg(\`wares.\${id}\`), choose() {} }));
    return this.world.tick === 9 ? new Menu({ id: 'shop', title: 'For sale', text: 'Lv.' + 2, pause: false, entries }) : undefined;
  }`;
  const result = await check((at) => {
    edit(at(GAME), 'GameElement, Stage', 'GameElement, Menu, Stage');
    edit(at(GAME), 'override start()', `${menu} override start()`);
    edit(at(GAME), "['ruby', 'opal']", "['onyx']");
    for (const file of [EN, ZH]) appendFileSync(at(file), 'wares: { ruby: Ruby }\n');
  });
  expect([result[0], ...result.slice(1).sort()]).toEqual([
    1,
    ...lines(
      /zh-Hans.yaml: "For sale" is not translated/,
      /zh-Hans.yaml: "Lv.2" is not translated/,
      /^src\/game.ts:11:\d+: .*no text for the key "gems.onyx"/,
      /^src\/game.ts:24:\d+: .*no text for the key "wares.jade"/,
    ),
  ]);
});

test("a language that the framework lacks is told where the screens' keys are", async () => {
  const result = await check((at) => {
    cpSync(at(ZH), at('config/text/ja.yaml'));
    rmSync(at(ZH));
  });
  expect(result).toEqual([
    0,
    ...lines(/ja.yaml: \d+ of the framework's keys are not translated.*zh-Hans.yaml has them all/),
  ]);
});
