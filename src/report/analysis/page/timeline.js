// The timeline: a row for each execution unit and each wave, with time from left to right.

/** The range of time that is shown, which both sides of a comparison share. */
class Viewport {
  static shortest = 32;

  constructor(sides) {
    this.sides = sides;
    const lastIssue = (loop) => loop.timeline.at(-1)?.[report.event_fields.indexOf("time")] ?? 0;
    this.end = Math.max(...sides.map(({ loop }) => lastIssue(loop))) + Viewport.shortest;
    this.start = 0;
    this.span = this.end;
  }

  show(start, span) {
    this.span = span;
    this.start = Math.max(0, Math.min(start, this.end - span));
    for (const side of this.sides) side.redrawTimeline();
  }

  /** Keeps in place the time at `anchor`, a fraction of the width. */
  zoom(factor, anchor) {
    const span = Math.max(Viewport.shortest, Math.min(this.span / factor, this.end));
    this.show(this.start + anchor * (this.span - span), span);
  }
}

/** Each row has a name and its spans. A span is an event's time on that row. */
function timelineRows({ func, loop }) {
  const units = new Map(Object.keys(loop.utilisation).map((unit) => [unit, []]));
  const waves = Array.from({ length: func.waves }, () => []);
  for (const values of loop.timeline) {
    const event = Object.fromEntries(report.event_fields.map((name, at) => [name, values[at]]));
    const { time, ready, issue, unit_start, unit_cycles } = event;
    const key = loop.listing[event.step].unit;
    if (time > ready) {
      const cause = report.causes[event.cause];
      // Time at a barrier is seen when the next instruction issues, but belongs to the barrier.
      const { length } = loop.listing;
      const step = cause === "barrier" ? (event.step + length - 1) % length : event.step;
      const stall = { key: cause, start: ready, end: time, isStall: true };
      waves[event.wave].push({ event: { ...event, step }, ...stall });
    }
    waves[event.wave].push({ event, key, start: time, end: time + issue });
    units.get(key)?.push({ event, key, start: unit_start, end: unit_start + unit_cycles });
  }
  const unitNames = { scalar: "Scalar", transcendental: "Trans.", matrix: "Matrix" };
  const unitRows = [...units]
    .filter(([, spans]) => spans.length > 0)
    .map(([unit, spans]) => ({ name: unitNames[unit] ?? unit.toUpperCase(), spans }));
  return [...unitRows, ...waves.map((spans, wave) => ({ name: `Wave ${wave}`, spans }))];
}

class Timeline {
  static axis = 22;
  static rowHeight = 22;

  constructor(side, viewport) {
    this.side = side;
    this.viewport = viewport;
    this.rows = timelineRows(side);
    this.canvas = element("canvas");
    this.canvas.style.height = `${Timeline.axis + this.rows.length * Timeline.rowHeight}px`;
    this.canvas.setAttribute("role", "img");
    this.canvas.setAttribute("aria-label", "Timeline of units and waves");
    const names = element("div", "rows", this.rows.map((row) => element("div", null, row.name)));
    this.node = element("div", "timeline", names, this.canvas);
    this.listen();
    side.redrawTimeline = () => this.draw();
    side.listeners.push(() => this.draw());
  }

  legend() {
    const stalls = this.rows.flatMap((row) => row.spans.filter((span) => span.isStall));
    const causes = [...new Set(stalls.map((span) => span.key))];
    return legend(causes.map((cause) => [cause, capitalised(phrase(cause))]));
  }

  /** Pixels per cycle. */
  get scale() {
    return this.canvas.clientWidth / this.viewport.span;
  }

  spanAt({ offsetX, offsetY }) {
    const row = this.rows[Math.floor((offsetY - Timeline.axis) / Timeline.rowHeight)];
    const time = this.viewport.start + offsetX / this.scale;
    return row?.spans.find((span) => span.start <= time && time < span.end);
  }

  describe({ event, start, end, isStall, key }) {
    const instruction = this.side.loop.listing[event.step];
    const cycles = `${number(end - start)} cycles from ${number(start)}`;
    return [
      instruction.text,
      `Wave ${event.wave}, ${cycles}` + (isStall ? `, ${phrase(key)}` : ""),
      shortPlace(instruction.source),
    ];
  }

  listen() {
    const { canvas, viewport } = this;
    const dragThreshold = 4;
    let press = null;
    canvas.addEventListener("pointerdown", (pointer) => {
      press = { x: pointer.clientX, start: viewport.start, isDrag: false };
      canvas.setPointerCapture(pointer.pointerId);
    });
    canvas.addEventListener("pointermove", (pointer) => {
      if (press) press.isDrag ||= Math.abs(pointer.clientX - press.x) > dragThreshold;
      if (press?.isDrag)
        viewport.show(press.start - (pointer.clientX - press.x) / this.scale, viewport.span);
      const span = press ? null : this.spanAt(pointer);
      if (span) tooltip.show(pointer, this.describe(span));
      else tooltip.hide();
    });
    canvas.addEventListener("pointerup", (pointer) => {
      if (press && !press.isDrag)
        this.side.toggleInstruction(this.spanAt(pointer)?.event.step ?? null);
    });
    canvas.addEventListener("lostpointercapture", () => (press = null));
    canvas.addEventListener("pointerleave", () => tooltip.hide());
    const zoom = (wheel) => {
      if (!wheel.ctrlKey && !wheel.metaKey) return;
      wheel.preventDefault();
      viewport.zoom(2 ** (-wheel.deltaY / 200), wheel.offsetX / canvas.clientWidth);
    };
    canvas.addEventListener("wheel", zoom, { passive: false });
  }

  draw() {
    const context = contextOf(this.canvas);
    const colour = palette();
    this.drawAxis(context, colour);
    const { scale } = this;
    const { start, span: shown } = this.viewport;
    const { selected, loop } = this.side;
    this.rows.forEach((row, index) => {
      const middle = Timeline.axis + (index + 0.5) * Timeline.rowHeight;
      for (const span of row.spans) {
        if (span.end <= start || span.start >= start + shown) continue;
        const isSelected = selected.has(span.event.step);
        const left = (span.start - start) * scale;
        const full = (span.end - span.start) * scale;
        const width = full > 4 ? full - 1 : Math.max(full, isSelected ? 2 : 0);
        const height = span.isStall ? 6 : 16;
        context.globalAlpha = isSelected || selected.size === 0 ? 1 : 0.25;
        context.fillStyle = colour(span.key);
        context.fillRect(left, middle - height / 2, width, height);
        if (span.isStall || width < 40) continue;
        const [mnemonic] = loop.listing[span.event.step].text.split(" ");
        context.fillStyle = colour("surface");
        if (context.measureText(mnemonic).width < width - 8)
          context.fillText(mnemonic, left + 4, middle);
      }
    });
  }

  drawAxis(context, colour) {
    const { start, span } = this.viewport;
    const step = tickStep(70 / this.scale);
    for (let time = Math.ceil(start / step) * step; time < start + span; time += step) {
      const x = Math.round((time - start) * this.scale);
      context.fillStyle = colour("line");
      context.fillRect(x, 4, 1, this.canvas.clientHeight);
      context.fillStyle = colour("muted");
      if (x + 40 < this.canvas.clientWidth) context.fillText(number(time), x + 4, 10);
    }
  }
}

function zoomButtons(viewport) {
  const button = (text, label, action) => {
    const node = element("button", null, text);
    node.setAttribute("aria-label", label);
    node.addEventListener("click", action);
    return node;
  };
  return element("div", "buttons", [
    button("−", "Zoom out", () => viewport.zoom(1 / 2, 0.5)),
    button("+", "Zoom in", () => viewport.zoom(2, 0.5)),
    button("Fit", "Show all", () => viewport.show(0, viewport.end)),
  ]);
}
