// The listing of a loop's instructions, and the same summed by source line.

/**
 * A column is its heading, its class, and a function from an item to its cell. A column whose
 * cells are all empty is left out.
 */
class Table {
  constructor(className, columns, items, onPick) {
    const shown = columns
      .map(([heading, kind, cellOf]) => ({ heading, kind, cells: items.map(cellOf) }))
      .filter(({ cells }) => cells.some((cell) => cell !== ""));
    this.rows = items.map((_, index) =>
      element("tr", null, shown.map(({ kind, cells }) => element("td", kind, cells[index]))),
    );
    const headings = shown.map(({ heading, kind }) => element("th", kind, heading));
    const body = element("tbody", null, this.rows);
    const head = element("thead", null, element("tr", null, headings));
    this.node = element("div", `table ${className}`, element("table", null, head, body));
    this.node.tabIndex = 0;
    this.first = -1; // the first selected row

    body.addEventListener("click", ({ target }) => {
      const row = target.closest("tr");
      if (row) onPick(row.sectionRowIndex);
    });
    this.node.addEventListener("keydown", (key) => {
      const next = this.first + { ArrowUp: -1, ArrowDown: 1 }[key.key];
      if (!(next in this.rows)) return;
      key.preventDefault();
      onPick(next);
    });
  }

  /** Scrolls the table, though not the page, until a selected row can be seen. */
  select(isSelected) {
    const chosen = this.rows.filter((row, at) => row.classList.toggle("selected", isSelected(at)));
    this.first = chosen[0]?.sectionRowIndex ?? -1;
    const { scrollTop, clientHeight } = this.node;
    const isVisible = ({ offsetTop, offsetHeight }) =>
      offsetTop - offsetHeight >= scrollTop && offsetTop + offsetHeight <= scrollTop + clientHeight;
    if (chosen.length > 0 && !chosen.some(isVisible))
      this.node.scrollTop = chosen[0].offsetTop - clientHeight / 3;
  }
}

const unlessZero = (value) => (value ? number(value) : "");

function causeCell(cause) {
  if (!cause) return "";
  const cell = element("span", null, swatch(cause), cause);
  cell.title = capitalised(phrase(cause));
  return cell;
}

function liveColumns(loop) {
  const cellOf = (bank) => (item) => (loop.peak_live?.[bank] ? `${item.live[bank]}` : "");
  return banks.map(([bank, name]) => [name, "number", cellOf(bank)]);
}

function listingView(side) {
  const { loop } = side;
  const { listing } = loop;
  const awaited = ({ waits_for }) => (waits_for === null ? "" : placeOf(listing[waits_for]));
  const columns = [
    [loop.location ? "Line" : "Offset", "number muted", placeOf],
    ["Time", "number", (each) => number(each.time)],
    ["Stall", "number", (each) => unlessZero(each.stall)],
    ["Cause", null, (each) => causeCell(each.cause)],
    ["Waits for", "number", awaited],
    ["Instruction", "code", (each) => [swatch(each.unit), each.text]],
    ["Conflicts", "number", (each) => unlessZero(each.lds_conflicts)],
    ...liveColumns(loop),
    ["Source", "muted", (each) => (loop.source ? shortPlace(each.source) : "")],
  ];
  const table = new Table("listing", columns, listing, (index) => side.toggleInstruction(index));
  side.listeners.push(() => {
    table.select((index) => side.selected.has(index));
    const blamed = listing[side.current]?.waits_for;
    table.rows.forEach((row, index) => row.classList.toggle("awaited", index === blamed));
  });
  return table.node;
}

/** False if each instruction is a line of the input, so that the table would repeat the listing. */
const hasSource = (loop) =>
  loop.lines.length > 0 && (loop.source !== null || loop.lines.length < loop.instructions);

function sourceView(side) {
  const { loop } = side;
  if (!hasSource(loop)) return element("p", "muted", "The input has no line table.");
  const share = (line) => (line.issue + line.stall) / loop.cycles_per_trip;
  const largest = loop.lines.reduce((most, line) => Math.max(most, share(line)), 0);
  const shareCell = (line) => [barOf("accent", share(line) / largest), percent(share(line))];
  const columns = [
    ["Line", "muted", (line) => shortPlace(line.source) || "(no line)"],
    ["Share of a trip", "share", shareCell],
    ["Source", "code", (line) => line.text ?? ""],
    ["Instructions", "number", (line) => number(line.instructions)],
    ["Issue", "number", (line) => number(line.issue)],
    ["Stall", "number", (line) => unlessZero(line.stall)],
    ["Cause", null, (line) => causeCell(line.cause)],
    ...liveColumns(loop),
  ];
  const keyOf = (index) => placeKey(loop.lines[index].source);
  const table = new Table("source", columns, loop.lines, (index) => side.toggleLine(keyOf(index)));
  side.listeners.push(() => table.select((index) => keyOf(index) === side.line));
  return table.node;
}
