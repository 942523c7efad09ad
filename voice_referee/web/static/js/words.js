// Keys to words, as `language/messages.py` does it. The server has parsed the Fluent files.

import language from "/games/messages.js";

export const { code, locale } = language;
const { topics, nouns } = language;
const plurals = new Intl.PluralRules(locale);
const numbers = new Intl.NumberFormat(locale, { useGrouping: false, roundingMode: "halfEven" });
const ESCAPE = /\\(?:u(\w{4})|U(\w{6})|(.))/g;

export const listed = (items, type = "conjunction") =>
  new Intl.ListFormat(locale, { type }).format(items.map(String));

const asInName = (word) =>
  nouns.capitals && !nouns.links.includes(word) ? word.replace(/^./u, (first) => first.toUpperCase()) : word;

/** The name of a card that is known by its id alone. */
export const nameFromId = (id) => id.split("-").map(asInName).join(" ");

const FUNCTIONS = { COUNT: (items) => items.length, OR: (items) => listed(items, "disjunction") };

/** An array is written with "and", and a boolean arrives as `yes` or `no`. */
export function worded(key, values = {}) {
  const [topic, name, attribute] = key.split(".");
  return entry(name, attribute, { key, entries: topics[topic], values });
}

function entry(name, attribute, scope) {
  const found = scope.entries?.[name];
  const pattern = attribute ? found?.attributes.find(({ id }) => id.name === attribute)?.value : found?.value;
  if (!pattern) throw new ReferenceError(scope.key);
  return resolve(pattern, scope);
}

const written = (value) =>
  Array.isArray(value) ? listed(value) : typeof value === "number" ? numbers.format(value) : String(value);

const resolve = (node, scope) => NODES[node.type](node, scope);

const NODES = {
  Pattern: ({ elements }, scope) => elements.map((element) => written(resolve(element, scope))).join(""),
  TextElement: ({ value }) => value,
  Placeable: ({ expression }, scope) => resolve(expression, scope),
  Identifier: ({ name }) => name,
  NumberLiteral: ({ value }) => Number(value),
  StringLiteral: ({ value }) =>
    value.replace(
      ESCAPE,
      (_, short, long, sign) => sign ?? String.fromCodePoint(parseInt(short ?? long, 16)),
    ),
  MessageReference: ({ id, attribute }, scope) => entry(id.name, attribute?.name, scope),
  FunctionReference: ({ id, arguments: { positional } }, scope) =>
    FUNCTIONS[id.name](...positional.map((argument) => resolve(argument, scope))),

  TermReference({ id, attribute, arguments: given }, scope) {
    const named = (given?.named ?? []).map(({ name, value }) => [name.name, resolve(value, scope)]);
    return entry(`-${id.name}`, attribute?.name, {
      ...scope,
      values: Object.fromEntries(named),
      inTerm: true,
    });
  },

  VariableReference({ id: { name } }, { key, values, inTerm }) {
    if (!(name in values || inTerm)) throw new ReferenceError(`${key} $${name}`);
    return typeof values[name] === "boolean" ? (values[name] ? "yes" : "no") : values[name];
  },

  SelectExpression({ selector, variants }, scope) {
    const value = resolve(selector, scope);
    const fitting = typeof value === "number" ? [value, plurals.select(value)] : [value];
    const chosen = variants.find(({ key }) => fitting.includes(resolve(key, scope)));
    return resolve((chosen ?? variants.find((variant) => variant.default)).value, scope);
  },
};
