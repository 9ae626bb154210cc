// The plot of register pressure: the live registers after each instruction of a trip.

const banks = [
  ["vgprs", "VGPRs"],
  ["agprs", "AGPRs"],
  ["sgprs", "SGPRs"],
];

class PressurePlot {
  static margin = { left: 36, top: 8, bottom: 20 };

  /** The vertical axis reaches `highest`, so that two sides can be compared. */
  constructor(side, highest) {
    this.side = side;
    this.step = tickStep(highest / 4);
    this.top = Math.max(Math.ceil(highest / this.step), 1) * this.step;
    this.banks = banks.filter(([bank]) => side.loop.peak_live[bank] > 0);
    this.node = element("canvas", "pressure");
    this.node.setAttribute("role", "img");
    this.node.setAttribute("aria-label", "Live registers after each instruction");
    this.node.addEventListener("click", (pointer) => side.toggleInstruction(this.indexAt(pointer)));
    this.node.addEventListener("pointermove", (pointer) => this.hover(pointer));
    this.node.addEventListener("pointerleave", () => tooltip.hide());
    side.listeners.push(() => this.draw());
  }

  legend() {
    const peak = this.side.loop.peak_live;
    return legend(this.banks.map(([bank, name]) => [bank, `${name}, at most ${peak[bank]}`]));
  }

  x(index) {
    const { left } = PressurePlot.margin;
    return left + (index * (this.node.clientWidth - left)) / this.side.loop.listing.length;
  }

  y(count) {
    const { top, bottom } = PressurePlot.margin;
    return top + (1 - count / this.top) * (this.node.clientHeight - top - bottom);
  }

  indexAt({ offsetX }) {
    const index = Math.floor((offsetX - this.x(0)) / (this.x(1) - this.x(0)));
    return index in this.side.loop.listing ? index : null;
  }

  hover(pointer) {
    const instruction = this.side.loop.listing[this.indexAt(pointer)];
    if (!instruction) return tooltip.hide();
    const counts = this.banks.map(([bank, name]) => `${instruction.live[bank]} ${name}`);
    tooltip.show(pointer, [instruction.text, counts.join(", "), shortPlace(instruction.source)]);
  }

  draw() {
    const context = contextOf(this.node);
    const colour = palette();
    context.fillStyle = colour("mark");
    for (const index of this.side.selected) {
      const width = Math.max(this.x(1) - this.x(0), 2);
      context.fillRect(this.x(index), this.y(this.top), width, this.y(0) - this.y(this.top));
    }
    this.drawAxes(context, colour);
    context.lineWidth = 1.5;
    for (const [bank] of this.banks) {
      context.strokeStyle = colour(bank);
      context.beginPath();
      this.side.loop.listing.forEach(({ live }, index) => {
        context.lineTo(this.x(index), this.y(live[bank]));
        context.lineTo(this.x(index + 1), this.y(live[bank]));
      });
      context.stroke();
    }
  }

  drawAxes(context, colour) {
    const { clientWidth, clientHeight } = this.node;
    context.textAlign = "right";
    for (let count = 0; count <= this.top; count += this.step) {
      context.fillStyle = colour("line");
      context.fillRect(this.x(0), Math.round(this.y(count)), clientWidth, 1);
      context.fillStyle = colour("muted");
      context.fillText(count, this.x(0) - 6, this.y(count));
    }
    context.textAlign = "left";
    const { listing } = this.side.loop;
    const step = tickStep(70 / (this.x(1) - this.x(0)));
    for (let index = 0; index < listing.length && this.x(index) < clientWidth - 40; index += step)
      context.fillText(placeOf(listing[index]), this.x(index), clientHeight - 8);
  }
}

const highestPressure = ({ peak_live }) => Math.max(0, ...Object.values(peak_live ?? {}));

function pressureView(side, highest) {
  if (!side.loop.peak_live)
    return [element("p", "muted", "The operands do not name physical registers.")];
  const plot = new PressurePlot(side, highest);
  return [plot.node, plot.legend()];
}
