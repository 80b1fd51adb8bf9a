// Building the page. Strings always become text, never markup.

export const $ = (id) => document.getElementById(id);
export const all = (selector) => [...document.querySelectorAll(selector)];
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** Returns a new element with these properties and children. */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Sets a select's [value, label] options, and keeps its choice if that is still there. */
export function offer(select, options) {
  const key = JSON.stringify(options), chosen = select.value;
  if (select.offered === key) return;
  select.offered = key;
  select.replaceChildren(...options.map(([value, label]) => new Option(label, value)));
  if (options.some(([value]) => String(value) === chosen)) select.value = chosen;
}

export function table(head, rows) {
  const line = (tag, cells) => make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));
  return make("table", {}, line("th", head), ...rows.map((cells) => line("td", cells)));
}

/** Redraws an element's children only when `data` has changed. */
export function redraw(element, data, draw) {
  const key = JSON.stringify(data);
  if (element.drawn !== key) element.replaceChildren(...draw(data));
  element.drawn = key;
}

/** Returns a span of coloured text. */
export function tinted(text, colour) {
  const span = make("span", {}, text);
  span.style.color = colour;
  return span;
}

/** Returns a length of time as minutes and seconds. */
export function clock(ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

const told = new Set();

/** Shows a note, unless this page has shown it before. */
export function notifyOnce(text) {
  if (!told.has(text)) notify(text);
  told.add(text);
}

/** Shows a line over the viewport for a few seconds. */
export function notify(text, error = false) {
  const note = make("p", { className: error ? "error" : "" }, text);
  $("notices").append(note);
  setTimeout(() => note.remove(), error ? 8000 : 3500);
}
