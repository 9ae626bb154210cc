// A loop's figures, its function's occupancy, and the bars of utilisation and lost time.

function figure(value, caption) {
  return element("div", "figure", element("b", null, value), element("span", null, caption));
}

function profileText({ trips_per_wave, cycles_per_wave, lds_cycles, lds_conflicts }) {
  if (trips_per_wave === 0) return "the loop never ran in the profile";
  const trips = `${number(trips_per_wave)} trips and ${number(cycles_per_wave)} cycles per wave`;
  if (lds_cycles === 0) return trips;
  return `${trips}; bank conflicts take ${percent(lds_conflicts / lds_cycles)} of the LDS's time`;
}

function factsOf({ func, loop }) {
  const { occupancy } = func;
  const resources =
    `${occupancy.vector_registers} vector registers, ${occupancy.sgprs} SGPRs, ` +
    `${number(occupancy.lds_bytes)} bytes of LDS, workgroups of ${occupancy.block}`;
  const facts = [
    ["Occupancy", occupancy.summary],
    ["Resources", resources],
    ["Next step", func.next_step],
    ["Ping-pong", loop?.is_ping_pong && "half of the waves run one barrier behind the others"],
    ["Profile", loop?.profile && profileText(loop.profile)],
  ];
  const rows = facts
    .filter(([, text]) => text)
    .flatMap(([name, text]) => [element("dt", null, name), element("dd", null, capitalised(text))]);
  return element("dl", null, rows);
}

function headingOf({ func, loop }, role) {
  const places = [
    `${func.file}, ${func.target}`,
    loop && `loop ${loop.label}` + (loop.location ? ` at line ${loop.location.line}` : ""),
    loop?.source && `from ${shortPlace(loop.source)}`,
  ];
  return [
    element("h2", "name", role ? element("span", "role", role) : null, func.name),
    element("p", "muted", places.filter(Boolean).join(" · ")),
  ];
}

/** `role` is "Before", "After" or null. */
function summaryView(side, role) {
  const { func, loop } = side;
  const heading = headingOf(side, role);
  if (!loop) return [...heading, element("p", "verdict", "No loops."), factsOf(side)];
  const figures = [
    figure(number(loop.cycles_per_trip), "cycles per trip"),
    figure(number(loop.lower_bound), "lower bound"),
    figure(number(loop.issue_cycles), "issue cycles"),
    figure(number(func.waves), "waves per SIMD"),
    figure(number(loop.instructions), "instructions"),
  ];
  return [
    ...heading,
    element("div", "figures", figures),
    element("p", "verdict", `${capitalised(loop.summary)}.`),
    func.caveat ? element("p", "caveat", `${capitalised(func.caveat)}.`) : null,
    factsOf(side),
  ];
}

function barOf(key, fraction) {
  const fill = element("span", "fill");
  fill.style.width = `${100 * Math.min(fraction, 1)}%`;
  fill.style.background = colourOf(key);
  return element("span", "track", fill);
}

/** Each row is a unit or cause, or null for the rest, the length of its bar, and its value. */
function barChart(title, rows) {
  const cells = rows.flatMap(([key, fraction, value]) => [
    element("span", null, key ? capitalised(phrase(key)) : "Other causes"),
    barOf(key, fraction),
    element("span", "value", value),
  ]);
  return element("div", "chart", element("h3", null, title), element("div", "bars", cells));
}

/** Bars of cycles are drawn against `scale`, so that two sides can be compared. */
function breakdownView({ loop }, scale) {
  const units = Object.entries(loop.utilisation)
    .filter(([, share]) => share > 0)
    .sort((first, second) => second[1] - first[1])
    .map(([unit, share]) => [unit, share, percent(share)]);
  const mostRows = 7;
  const parts = [["issue", loop.useful_cycles], ...Object.entries(loop.lost_cycles)];
  if (parts.length > mostRows) {
    const rest = parts.splice(mostRows - 1);
    parts.push([null, rest.reduce((sum, [, cycles]) => sum + cycles, 0)]);
  }
  const causes = parts.map(([cause, cycles]) => [cause, cycles / scale, number(cycles)]);
  return [barChart("One wave's trip, in cycles", causes), barChart("Utilisation", units)];
}
