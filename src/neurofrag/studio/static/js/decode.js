// Turning a message from the wire into objects with named fields, by the shapes that protocol.py declares.

const PROBED = new Set(["toJSON", "then"]); // the language looks for these on any object

/** The prototype of all that is decoded. Reading a field that Python does not declare is an error. */
const declaredOnly = new Proxy({}, {
  get(plain, key) {
    if (typeof key === "symbol" || key in plain || PROBED.has(key)) return plain[key];
    throw new TypeError(`protocol.py declares no field called ${key} here`);
  },
});

function named(fields, valueOf) {
  const entries = Object.entries(fields).map(([name, shape], index) => [name, valueOf(name, shape, index)]);
  return Object.setPrototypeOf(Object.fromEntries(entries), declaredOnly);
}

/** Returns a value with its rows and flags made into objects. A declared field that was not sent is undefined. */
export function decode(value, shape) {
  if (!shape || value === undefined || value === null) return value;
  if (shape.list) return value.map((element) => decode(element, shape.list));
  if (shape.flags) return named(shape.flags, (name, bit) => Boolean(value & bit));
  if (shape.row) return named(shape.row, (name, inner, index) => decode(value[index], inner));
  return named(shape.object, (name, inner) => decode(value[name], inner));
}
