// Lint rules that keep a model deterministic and saveable. It is JavaScript because the linter loads it unbuilt.

const EXACT = new Set(['sin', 'cos', 'atan2', 'pow', 'exp', 'log', 'hypot']);
const INEXACT = /^(a?(sin|cos|tan)h?|atan2|pow|exp|expm1|log(2|10|1p)?|hypot|cbrt)$/;
const CLOCKS = new Set(['Date', 'performance', 'setTimeout', 'setInterval', 'requestAnimationFrame']);

const deterministic = {
  create(context) {
    const refuseClock = (node, name) => {
      if (CLOCKS.has(name)) context.report({ node, message: `${name} is the real clock; use world.time or a Timer.` });
    };
    const refusePower = (node) => {
      if (node.operator.startsWith('**'))
        context.report({ node, message: `** differs between browsers; multiply, or import pow from 'tickwork'.` });
    };
    return {
      MemberExpression(node) {
        refuseClock(node, node.object.name);
        if (node.object.name !== 'Math') return;
        const name = node.property.name;
        if (name === 'random') context.report({ node, message: 'Math.random has no seed; use world.random.' });
        else if (INEXACT.test(name)) {
          const mend = EXACT.has(name) ? `import ${name}` : `build it from ${[...EXACT].join(', ')}`;
          context.report({ node, message: `Math.${name} differs between browsers; ${mend} from 'tickwork'.` });
        }
      },
      CallExpression: (node) => refuseClock(node, node.callee.name),
      NewExpression: (node) => refuseClock(node, node.callee.name),
      BinaryExpression: refusePower,
      AssignmentExpression: refusePower,
    };
  },
};

const noPrivateFields = {
  create: (context) => ({
    PrivateIdentifier(node) {
      context.report({ node, message: `#${node.name} cannot be saved or restored; write "private ${node.name}".` });
    },
  }),
};

export default { meta: { name: 'tickwork' }, rules: { deterministic, 'no-private-fields': noPrivateFields } };
