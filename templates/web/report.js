"use strict";
const byId = (id) => document.getElementById(id);

const orders = { "by-id": (card) => +card.dataset.order, "by-effect": (card) => -card.dataset.effect };
for (const [id, key] of Object.entries(orders)) {
  byId(id).onclick = () => {
    byId("cards").append(...[...byId("cards").children].sort((a, b) => key(a) - key(b)));
    for (const other in orders) byId(other).setAttribute("aria-pressed", other === id);
  };
}

const game = JSON.parse(byId("storyboard").textContent);
const [left, upper, right, bottom] = game.extent;
// A square view, with half a cell of margin.
const side = Math.max(right - left, bottom - upper) + 1;
const corner = [(left + right - side) / 2, (upper + bottom - side) / 2];
const map = byId("map");
const slider = byId("turn");
map.style.aspectRatio = 1;

function put(className, centre, width, height, rotation = 0) {
  const piece = document.createElement("span");
  const percent = (cells) => `${(100 * cells) / side}%`;
  piece.className = className;
  Object.assign(piece.style, {
    left: percent(centre[0] - corner[0]),
    top: percent(centre[1] - corner[1]),
    width: percent(width),
    height: percent(height),
    transform: `translate(-50%, -50%) rotate(${rotation}deg)`,
  });
  map.append(piece);
  return piece;
}

const onCell = (className, [x, y], size, shift = 0) => put(className, [x + 0.5 + shift, y + 0.5 - shift], size, size);

function describe(line) {
  const item = document.createElement("li");
  const dim = () => map.querySelectorAll(".lit").forEach((cell) => cell.remove());
  item.textContent = line.told;
  item.tabIndex = 0;
  item.onmouseenter = item.onfocus = () => (dim(), line.cells.forEach((cell) => onCell("lit", cell, 1)));
  item.onmouseleave = item.onblur = dim;
  return item;
}

function show() {
  const turn = slider.valueAsNumber;
  const step = game.steps[turn - 1];
  const over = turn === game.steps.length;
  const laid = [];
  for (const earlier of game.steps.slice(0, turn)) for (const card of earlier.cards) laid[card.card] = card;

  map.replaceChildren();
  for (const card of laid) {
    const [across, down] = card.rotation % 180 ? [1, 1.5] : [1.5, 1];
    const moved = step.cards.includes(card) ? "moved" : "";
    put(`face face-${card.face} ${moved}`, [card.at[0] + across, card.at[1] + down], 3, 2, card.rotation);
  }
  step.tokens.forEach((spots, seat) => spots.forEach((spot) => onCell(`token token-${seat + 1}`, spot, 0.62)));
  if (step.feather) onCell("token token-0", step.feather, 0.55, 0.25);

  byId("turn-title").textContent = `Turn ${turn} of ${game.steps.length}`;
  byId("told").textContent = over ? `${step.told} ${game.ending}` : step.told;
  document.querySelectorAll(".score").forEach((cell, seat) => (cell.textContent = step.scores[seat]));
  byId("lines").replaceChildren(...step.lines.map(describe));
  byId("back").disabled = turn === 1;
  byId("next").disabled = over;
}

slider.oninput = show;
byId("back").onclick = () => (slider.stepDown(), show());
byId("next").onclick = () => (slider.stepUp(), show());
show();
