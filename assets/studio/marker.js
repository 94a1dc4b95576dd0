// A picture on which a box or a line is dragged, or moved with the arrow keys.
// Positions are percentages of its width and height.
const ARROWS = { ArrowLeft: ["x", -2], ArrowRight: ["x", 2], ArrowUp: ["y", -2], ArrowDown: ["y", 2] };
const MARKUP = `<div class="marker" tabindex="0" role="application"
  aria-label="Arrow keys move the mark. With Shift they move only its far end" style="position:relative;display:inline-block;max-width:100%;outline-offset:2px;cursor:crosshair;touch-action:none">
  <img alt="The picture to mark" draggable="false" style="display:block;max-width:100%;max-height:46vh">
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" style="position:absolute;inset:0;width:100%;height:100%;filter:drop-shadow(0 0 1px #000)">
    <path fill="#ffc43d44" stroke="#ffc43d" stroke-width="3" vector-effect="non-scaling-stroke"/>
  </svg></div>`;

export default function ({ parentElement, data, setTriggerValue }) {
  if (!parentElement.querySelector(".marker")) {
    parentElement.appendChild(document.createElement("div")).innerHTML = MARKUP;
  }
  const area = parentElement.querySelector(".marker");
  area.querySelector("img").src = data.picture;

  const draw = ([x0, x1], [y0, y1]) => {
    const path = data.shape === "line" ? `M${x0} ${y0}L${x1} ${y1}` : `M${x0} ${y0}H${x1}V${y1}H${x0}Z`;
    area.querySelector("path").setAttribute("d", path);
  };
  // The sliders do not say which way a line slopes, so the last drag does.
  const redraw = ({ x, y }) => draw(x, area.rises ? [...y].reverse() : y);
  redraw(area.keyed ?? data);

  // The keys' mark is kept until the focus leaves, since the server's answer to one key may come after the next key.
  area.onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const isBlank = data.x[0] === data.x[1] && data.y[0] === data.y[1];
    area.keyed ??= isBlank ? { x: [30, 70], y: [30, 70] } : { x: data.x, y: data.y };
    const [axis, by] = ARROWS[event.key];
    const [near, far] = area.keyed[axis];
    const moved = [event.shiftKey ? near : near + by, far + by];
    if (0 <= moved[0] && moved[0] <= moved[1] && moved[1] <= 100) area.keyed[axis] = moved;
    redraw(area.keyed);
  };
  area.onkeyup = (event) => event.key in ARROWS && area.keyed && setTriggerValue("drag", { ...area.keyed });
  area.onblur = () => (area.keyed = null);

  const place = (event) => {
    const box = area.getBoundingClientRect();
    return [(100 * (event.clientX - box.left)) / box.width, (100 * (event.clientY - box.top)) / box.height];
  };
  const span = (event) => {
    const [x, y] = place(event);
    return { x: [area.start[0], x], y: [area.start[1], y] };
  };
  area.onpointerdown = (event) => {
    [area.start, area.keyed] = [place(event), null];
    area.setPointerCapture(event.pointerId);
  };
  area.onpointermove = (event) => area.start && draw(span(event).x, span(event).y);
  area.onpointerup = (event) => {
    if (!area.start) return;
    const drag = span(event);
    area.start = null;
    area.rises = (drag.x[1] - drag.x[0]) * (drag.y[1] - drag.y[0]) < 0;
    setTriggerValue("drag", drag);
  };
}
