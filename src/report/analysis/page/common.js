// The report's data, and what all views share.
//
// Text from the input reaches the page only as text nodes, never as markup.
"use strict";

const report = JSON.parse(document.getElementById("report").textContent);

/** Children are nodes, strings, arrays of those, or null. */
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  for (const child of children.flat()) {
    if (child !== null) node.append(child);
  }
  return node;
}

const number = (value) => value.toLocaleString("en-US");
const percent = (fraction) => `${Math.round(100 * fraction)}%`;
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const phrase = (key) => report.phrases[key];
const baseName = (path) => path.slice(path.lastIndexOf("/") + 1);
const shortPlace = (place) => (place ? `${baseName(place.file)}:${place.line}` : "");
const placeKey = (place) => (place ? `${place.line}:${place.file}` : "");

/** An instruction's line in the input or, in a binary, its offset. */
const placeOf = (instruction) =>
  instruction.location ? `${instruction.location.line}` : `0x${instruction.offset.toString(16)}`;

/** Each unit and each cause of loss has a colour of its name in page.css. */
const colourOf = (key) => `var(--${key ?? "control"})`;

/** The same colours for a canvas, which does not resolve variables. */
function palette() {
  const style = getComputedStyle(document.documentElement);
  const known = new Map();
  return (key) => {
    if (!known.has(key)) known.set(key, style.getPropertyValue(`--${key ?? "control"}`));
    return known.get(key);
  };
}

function swatch(key) {
  const node = element("span", "swatch");
  node.style.background = colourOf(key);
  return node;
}

function legend(entries) {
  const items = entries.map(([key, text]) => element("span", null, swatch(key), text));
  return element("div", "legend", items);
}

/** A round distance between the ticks of an axis, of at least `least`. */
function tickStep(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return [1, 2, 5, 10].map((factor) => factor * power).find((step) => step >= least);
}

/** Gives the canvas one pixel for each of the screen's, and clears it. */
function contextOf(canvas) {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const context = canvas.getContext("2d");
  context.scale(devicePixelRatio, devicePixelRatio);
  context.font = `11px ${getComputedStyle(canvas).fontFamily}`;
  context.textBaseline = "middle";
  return context;
}

const tooltip = {
  node: document.getElementById("tooltip"),

  /** The first line is an instruction. */
  show(pointer, [code, ...lines]) {
    const rows = lines.filter(Boolean).map((line) => element("div", null, line));
    this.node.replaceChildren(element("code", null, code), ...rows);
    this.node.hidden = false;
    const left = Math.min(pointer.clientX + 14, innerWidth - this.node.offsetWidth - 24);
    const top = Math.min(pointer.clientY + 18, innerHeight - this.node.offsetHeight - 8);
    Object.assign(this.node.style, { left: `${Math.max(left, 0)}px`, top: `${top}px` });
  },

  hide() {
    this.node.hidden = true;
  },
};

/** One loop of one input, and the instructions that the reader has selected in it. */
class Side {
  constructor(func, loop) {
    this.func = func;
    this.loop = loop;
    this.selected = new Set();
    this.line = null; // the source line of the selection, as a `placeKey`
    this.listeners = [];
    this.partner = null; // the other input's side
  }

  /** The index of the selected instruction, if there is exactly one. */
  get current() {
    return this.selected.size === 1 ? [...this.selected][0] : null;
  }

  /** Selecting it again clears the selection. */
  toggleInstruction(index) {
    const clears = index === null || index === this.current;
    const line = clears ? null : placeKey(this.loop.listing[index].source);
    this.select(clears ? [] : [index], line);
    this.partner?.selectLine(line);
  }

  toggleLine(key) {
    const line = key === this.line ? null : key;
    this.selectLine(line);
    this.partner?.selectLine(line);
  }

  selectLine(line) {
    const { listing } = this.loop;
    const indices = [...listing.keys()].filter((index) => placeKey(listing[index].source) === line);
    this.select(indices, line);
  }

  select(indices, line) {
    this.selected = new Set(indices);
    this.line = line;
    this.refresh();
  }

  refresh() {
    for (const listener of this.listeners) listener();
  }
}
