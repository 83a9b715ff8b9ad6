// Describing elements, and bringing the document in line with a description. Elements are kept wherever they
// can be, so that focus, scrolling and typed text outlast a change. Text is only ever set as text.

/**
 * Attributes, `on…` handlers, and three of our own: `key` tells an element from its siblings, `style` sets
 * custom properties, and `after` is called with the element once it is up to date.
 * @typedef {Record<string, unknown>} Props
 * @typedef {{ tag: string, props: Props, children: Child[] }} Described
 * @typedef {Described | string | false | null | undefined} Leaf
 * @typedef {Leaf | Leaf[]} Child
 */

const SVG_TAGS = new Set(["svg", "path", "circle"]);

/** @type {WeakMap<Node, { key: string, props: Props }>} */
const known = new WeakMap();

/**
 * @param {string} tag
 * @param {Props} props
 * @param {Child[]} children
 * @returns {Described}
 */
export function h(tag, props, ...children) {
  return { tag, props, children };
}

/**
 * Joins the class names that are there.
 * @param {(string | false | null | undefined)[]} names
 */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function update(parent, children) {
  const wanted = keyed(children);
  /** @type {Map<string, ChildNode>} */
  const kept = new Map();
  // Those that go are taken out first. Otherwise the rest would be moved past them, and lose the focus.
  for (const node of [...parent.childNodes]) {
    const key = known.get(node)?.key;
    if (key !== undefined && wanted.has(key)) kept.set(key, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    const node = kept.get(key) ?? create(child);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    bringUpToDate(node, key, child);
  }
}

/**
 * A child without a key goes by its place, and one that is left out still counts, so that the others keep theirs.
 * @param {Child[]} children
 */
function keyed(children) {
  /** @type {Map<string, Described | string>} */
  const wanted = new Map();
  for (const [place, child] of children.entries()) {
    for (const [index, leaf] of [child].flat().entries()) {
      if (!leaf) continue;
      const name = typeof leaf === "string" ? index : `${leaf.tag} ${leaf.props.key ?? index}`;
      wanted.set(`${place} ${name}`, leaf);
    }
  }
  return wanted;
}

/** @param {Described | string} child */
function create(child) {
  if (typeof child === "string") return document.createTextNode("");
  if (SVG_TAGS.has(child.tag)) return document.createElementNS("http://www.w3.org/2000/svg", child.tag);
  return document.createElement(child.tag);
}

/**
 * @param {ChildNode} node
 * @param {string} key
 * @param {Described | string} child
 */
function bringUpToDate(node, key, child) {
  const before = known.get(node)?.props ?? {};
  known.set(node, { key, props: typeof child === "string" ? {} : child.props });
  if (typeof child === "string") {
    if (node.nodeValue !== child) node.nodeValue = child;
    return;
  }
  const element = /** @type {HTMLElement} */ (node);
  for (const name of Object.keys({ ...before, ...child.props })) {
    if (before[name] !== child.props[name]) set(element, name, child.props[name]);
  }
  update(element, child.children);
  if (typeof child.props.after === "function") child.props.after(element);
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 */
function set(element, name, value) {
  if (name === "key" || name === "after") return;
  if (name === "style") {
    // The content policy forbids the attribute, and allows this.
    for (const [property, setting] of Object.entries(value ?? {}))
      element.style.setProperty(property, setting);
  } else if (name.startsWith("on")) {
    // A handler that happened to return false would cancel its event.
    Reflect.set(
      element,
      name,
      typeof value === "function" ? (/** @type {Event} */ event) => void value(event) : null,
    );
  } else if (value === undefined || value === null) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, String(value));
  }
}
