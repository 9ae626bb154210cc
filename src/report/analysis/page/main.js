// Lists the loops, and lays out the views of the chosen one.

/** An entry is a loop, a loop in both inputs, or a function without loops. */
function listEntries() {
  const { functions, comparisons } = report;
  const version = (index, loop) => [functions[index], functions[index].loops[loop]];
  const compared = new Set(comparisons.flatMap(({ before, after }) => [before, after]));
  const pairs = comparisons.map(({ before, after, loop, speedup }) => ({
    versions: [version(before, loop), version(after, loop)],
    speedup,
  }));
  const rest = functions
    .filter((_, index) => !compared.has(index))
    .flatMap((func) =>
      (func.loops.length > 0 ? func.loops : [null]).map((loop) => ({ versions: [[func, loop]] })),
    );
  return [...pairs, ...rest];
}

/** The loop that took longest in the profile, or else the one with the longest trip. */
function hottestOf(entries) {
  const cycles = entries.map(
    ({ versions: [[, loop]] }) => loop?.profile?.cycles_per_wave ?? loop?.cycles_per_trip ?? -1,
  );
  return cycles.reduce((best, each, index) => (each > cycles[best] ? index : best), 0);
}

/** A heading over one card for each side. */
function section(title, hint, sides, viewOf, tools = null) {
  const heading = [element("h2", null, title), element("p", "muted", hint), tools];
  const cards = sides.map((side) => element("div", "card", viewOf(side)));
  return element("section", null, element("header", null, heading), element("div", "sides", cards));
}

function loopSections(sides) {
  const viewport = new Viewport(sides);
  const highest = Math.max(...sides.map(({ loop }) => highestPressure(loop)));
  const timelineView = (side) => {
    const timeline = new Timeline(side, viewport);
    return [timeline.node, timeline.legend()];
  };
  const timelineHint =
    "Two trips of wave 0, in cycles, with older waves going first. " +
    "Thin bars are stalls. Click to select, drag to pan, Ctrl and wheel to zoom.";
  const listingHint =
    "One wave's trip, with no other workgroup on the SIMD. " +
    "A selected instruction marks the instruction that it waits for.";
  return [
    section("Timeline", timelineHint, sides, timelineView, zoomButtons(viewport)),
    section("Listing", listingHint, sides, listingView),
    sides.some(({ loop }) => hasSource(loop))
      ? section("Source", "The listing, summed by source line.", sides, sourceView)
      : null,
    section("Register pressure", "Live registers after each instruction.", sides, (side) =>
      pressureView(side, highest),
    ),
  ];
}

let shownSides = [];

function redraw() {
  for (const side of shownSides) side.refresh();
}

function show({ versions }) {
  const sides = versions.map(([func, loop]) => new Side(func, loop));
  if (sides.length === 2) [sides[0].partner, sides[1].partner] = [sides[1], sides[0]];
  const longest = Math.max(...sides.map(({ loop }) => loop?.cycles_per_trip ?? 0));
  const roles = report.inputs.length === 2 ? ["Before", "After"] : [null];
  const cards = sides.map((side) =>
    element("div", "card summary", [
      element("div", "facts", summaryView(side, roles[side.func.input])),
      ...(side.loop ? breakdownView(side, longest) : []),
    ]),
  );
  const views = [element("div", "sides", cards), ...(sides[0].loop ? loopSections(sides) : [])];
  document.getElementById("detail").replaceChildren(...views.filter(Boolean));
  shownSides = sides;
  redraw();
}

function overviewOf(entries, onPick) {
  const change = (valueOf) => (entry) => {
    const values = entry.versions.map(([func, loop]) => `${valueOf(func, loop) ?? ""}`);
    return [...new Set(values)].join(" → ");
  };
  const hasManyFiles = new Set(report.functions.map((func) => func.file)).size > 1;
  const columns = [
    ["Function", "code", change((func) => func.name)],
    ["Loop", "code", change((_, loop) => loop?.label ?? "(none)")],
    ["Source", "muted", change((_, loop) => shortPlace(loop?.source))],
    ["Depth", "number", change((_, loop) => loop?.depth)],
    ["Cycles per trip", "number", change((_, loop) => loop && number(loop.cycles_per_trip))],
    ["Waves", "number", change((func) => func.waves)],
    ["Speed-up", "number gain", ({ speedup }) => (speedup ? `${speedup.toFixed(2)}×` : "")],
    ["Bound by", null, change((_, loop) => loop && phrase(loop.bound_by))],
    ["File", "muted", change((func) => (hasManyFiles ? baseName(func.file) : ""))],
  ];
  return new Table("overview", columns, entries, onPick);
}

function main() {
  const title = report.inputs.join(" → ");
  document.title = `${title} · wavehone analyze`;
  document.getElementById("inputs").textContent = title;
  const top = document.getElementById("overview");
  for (const { message } of report.messages) top.append(element("p", "caveat", message));
  const entries = listEntries();
  if (entries.length === 0) return top.append(element("p", "verdict", "The input has no code."));

  const pick = (chosen) => {
    overview.select((index) => index === chosen);
    show(entries[chosen]);
  };
  const overview = overviewOf(entries, pick);
  if (entries.length > 1 || entries[0].speedup) top.append(element("div", "card", overview.node));
  pick(hottestOf(entries));
  addEventListener("resize", redraw);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
}

main();
