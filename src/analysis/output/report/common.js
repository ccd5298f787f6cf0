// What all the views share. The records' text only ever becomes text nodes.

const SIDES = ["White", "Black"];
const SUFFIXES = { inaccuracy: "?!", mistake: "?", blunder: "??" };
const KINDS = {
  hanging_piece: "Hanging pieces", lost_material: "Material lost to tactics", missed_material: "Missed wins of material",
  allowed_mate: "Allowed mates", missed_mate: "Missed mates", spoilt_ending: "Spoilt endings", other: "Others",
};
const SVG_TAGS = new Set(["svg", "g", "rect", "use", "text", "line", "polygon", "polyline", "circle"]);

function make(tag, attributes = {}, ...children) {
  const node = SVG_TAGS.has(tag) ? document.createElementNS(document.querySelector("svg").namespaceURI, tag)
                                 : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else if (value !== undefined && value !== false) node.setAttribute(name, value);
  }
  return fill(node, children);
}

// Children may be nested in arrays, and those that are not truthy are left out.
function fill(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const mean = (numbers) => {
  const known = numbers.filter((number) => number !== null);
  return known.length ? sum(known) / known.length : null;
};

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

const isKnown = (value) => Boolean(value) && !value.startsWith("?");
const dotted = (...parts) => parts.filter(Boolean).join(" · ");
const percent = (value, digits = 1) => (value === null ? "–" : `${value.toFixed(digits)}%`);
const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const faint = (...children) => make("span", { class: "faint" }, children);
const searchable = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function clockText(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (number) => `${number}`.padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(rest)}`;
}

// A side is 0 for White and 1 for Black, and a ply counts from the start of its game.
const sideAt = (game, ply) => (game.first + ply) % 2;
const numberAt = (game, ply) => `${((game.first + ply) >> 1) + 1}${sideAt(game, ply) ? "..." : "."}`;
const nameOf = (game, side) => (isKnown(game[SIDES[side]]) ? game[SIDES[side]] : SIDES[side]);
const titleOf = (game) => `${nameOf(game, 0)} – ${nameOf(game, 1)}`;
const resultOf = (game) => game.result.replaceAll("1/2", "½").replace("-", "–");
const dateOf = (game) => (isKnown(game.Date) ? game.Date.replaceAll(".??", "") : "");
const openingOf = (game) => (game.opening ? `${game.opening.code} ${game.opening.name}` : "");
const familyOf = (game) => game.opening?.name.split(/[:,]/)[0] ?? "No named opening";
const pointsOf = (game, side) => ({ "1-0": 1 - side, "0-1": side, "1/2-1/2": 0.5 })[game.result] ?? null;
const mistakesOf = (game, side) => game.mistakes.filter(({ ply }) => side === undefined || sideAt(game, ply) === side);

// "Nf3:g1f3 d5:d7d5" as moves.
const movesOf = (text) => text.split(" ").filter(Boolean).map((pair) => ({ san: pair.split(":")[0], uci: pair.split(":")[1] }));
const playedIn = (mistake) => movesOf(mistake.refutation)[0];
const kindOf = (mistake) => mistake.kind ?? "other";
const labelOf = (mistake) => `${numberAt(mistake.game, mistake.ply)} ${playedIn(mistake).san}${SUFFIXES[mistake.judgement]}`;
const verdictOf = ({ judgement, words }) => `${judgement === "inaccuracy" ? "An" : "A"} ${judgement}${words && ` that ${words}`}.`;
const linkTo = (game, mistake) => `#record-${game.number}${mistake ? `?ply=${mistake.ply}` : ""}`;

const card = (title, ...children) => make("section", { class: "card" }, make("h2", {}, title), children);

// Fills `box` with a page of the items at a time. Returns the button for more, whose `showAll` is for printing.
function paged(box, items, size, draw) {
  let shown = 0;
  const button = make("button", { class: "more", onclick: () => add(size)?.querySelector("a")?.focus() });
  function add(count) {
    const nodes = items.slice(shown, shown += count).map(draw);
    for (const node of nodes) box.append(node);
    button.hidden = shown >= items.length;
    button.textContent = `Show more (${items.length - shown} left)`;
    return nodes[0];
  }
  fill(box);
  add(size);
  return Object.assign(button, { showAll: () => add(items.length) });
}

// A search field and menus whose values are kept in the address. `menus` maps a name to a label and the choices.
function drawFilters(query, hint, menus, update) {
  const form = make("form", { class: "filters", role: "search", onsubmit: (event) => event.preventDefault() },
    make("label", { class: "wide" }, make("span", {}, "Search"), make("input", { type: "search", name: "search", placeholder: hint })),
    Object.entries(menus).map(([name, [label, choices]]) => make("label", {}, make("span", {}, label),
      make("select", { name }, choices.map(([value, text]) => make("option", { value }, text))))));
  for (const field of form.elements) {
    field.value = query.get(field.name) ?? "";
    if (field.selectedIndex < 0) field.selectedIndex = 0;
  }
  form.read = () => Object.fromEntries(new FormData(form));
  form.oninput = form.onchange = () => {
    const chosen = new URLSearchParams(Object.entries(form.read()).filter(([, value]) => value));
    if (form.chosen === `${chosen}`) return;
    form.chosen = `${chosen}`;
    history.replaceState(null, "", `${location.hash.split("?")[0] || "#"}?${chosen}`);
    update();
  };
  return form;
}

const hasWords = (text, search) => searchable(search).split(/\s+/).every((word) => text.includes(word));

// Each action is a key, a sign, a name and what to do. Returns their buttons.
const drawControls = (actions) => make("div", { class: "controls" }, actions.filter(([, sign]) => sign).map(
  ([key, sign, name, act]) => make("button", { title: `${name} (${key})`, "aria-label": name, onclick: () => act() }, sign)));
