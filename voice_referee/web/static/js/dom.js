// Views return plain descriptions, and `patch` brings the page into line with them. Elements that keep their
// `key` keep their focus and running animations. Strings only ever become text nodes, never markup.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked", "disabled", "selected"]);
const described = new WeakMap();

/** h("button.big", {onclick}, "Start") */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const given = rest[0]?.constructor === Object && !rest[0].tag ? rest.shift() : {};
  const { key, class: flags = {}, ...props } = given;
  classes.push(...Object.keys(flags).filter((name) => flags[name]));
  if (classes.length) props.class = classes.join(" ");
  return { tag: tag || "div", key, props, children: flatten(rest) };
}

function flatten(children) {
  return [children]
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map((child) => (child.tag ? child : { tag: "#text", text: String(child) }));
}

// Siblings without a key are told apart by tag and first class, so one may come and go beside the others.
const identity = (node) => `${node.tag} ${node.key ?? ""} ${node.props?.class?.split(" ")[0] ?? ""}`;

export function patch(parent, children) {
  const spare = [...parent.childNodes];
  const wanted = flatten(children).map((node) => {
    const index = spare.findIndex(
      (old) => described.has(old) && identity(described.get(old)) === identity(node),
    );
    return [index < 0 ? create(parent, node) : spare.splice(index, 1)[0], node];
  });
  spare.forEach((old) => old.remove());
  wanted.forEach(([element, node], index) => {
    const isNew = !described.has(element);
    if (parent.childNodes[index] !== element) parent.insertBefore(element, parent.childNodes[index] ?? null);
    update(element, node);
    if (isNew) node.props?.mounted?.(element);
  });
}

function create(parent, { tag }) {
  if (tag === "#text") return document.createTextNode("");
  const drawn = tag === "svg" || parent.namespaceURI === SVG;
  return drawn ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

function update(element, node) {
  const before = described.get(element) ?? { props: {} };
  described.set(element, node);
  if (node.tag === "#text") {
    if (before.text !== node.text) element.data = node.text;
    return;
  }
  patch(element, node.children);
  for (const name of Object.keys({ ...before.props, ...node.props })) {
    const value = node.props[name];
    if (name === "mounted" || value === before.props[name]) continue;
    if (name === "vars")
      Object.entries(value ?? {}).forEach(([k, v]) => element.style.setProperty(`--${k}`, v));
    // A handler's result is dropped, because `false` would cancel the event.
    else if (name.startsWith("on")) element[name] = (event) => void value?.(event);
    else if (PROPERTIES.has(name)) element[name] = value ?? "";
    else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

export const range = (count) => Array.from({ length: Math.max(0, count) }, (_, index) => index);
