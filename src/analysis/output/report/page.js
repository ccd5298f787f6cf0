"use strict";
// Draws the records that follow this script. Their text only ever becomes text nodes.

const SUFFIXES = { inaccuracy: "?!", mistake: "?", blunder: "??" };
const SVG_TAGS = new Set(["svg", "rect", "use", "text", "line", "polygon", "circle"]);
const DRAWN_AT_ONCE = 24; // Later cards wait until they are scrolled near.

function make(tag, attributes = {}, ...children) {
  const node = SVG_TAGS.has(tag) ? document.createElementNS(document.querySelector("svg").namespaceURI, tag)
                                 : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else node.setAttribute(name, value);
  }
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

const isKnown = (value) => value && !value.startsWith("?");
const isWhites = (step) => step.fen.includes(" w ");
const nameOf = (game, side) => (isKnown(game[side]) ? game[side] : side);
const percent = (value) => (value === null ? "–" : `${value.toFixed(1)}%`);
const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const resultOf = (game) => game.result.replaceAll("1/2", "½").replace("-", "–");
const numberOf = (step) => step.fen.split(" ")[5] + (isWhites(step) ? "." : "...");
const judged = (step) => step.san + (SUFFIXES[step.judgement] ?? "");
const valueOf = (step) => (step.value === "#0" ? "Mate" : step.value);
const details = (game) => [game.Event, game.Site, game.Date.replaceAll(".??", "")].filter(isKnown).join(" · ");

// `moved` and `arrow` are moves in UCI notation.
function drawBoard(fen, { flipped, moved, judgement, arrow }) {
  const corner = (file, rank) => (flipped ? { x: 700 - 100 * file, y: 100 * rank } : { x: 100 * file, y: 700 - 100 * rank });
  const ends = (move) => [0, 2].map((at) => corner(move.charCodeAt(at) - 97, move[at + 1] - 1));
  const board = make("svg", { class: "board", viewBox: "0 0 800 800", role: "img", "aria-label": fen },
    make("rect", { width: 800, height: 800, fill: "url(#squares)" }));
  if (moved && moved !== "0000")
    for (const end of ends(moved)) board.append(make("rect", { ...end, width: 100, height: 100, class: `moved ${judgement ?? ""}` }));
  for (let index = 0; index < 8; index++) {
    const { x, y } = corner(index, index);
    board.append(make("text", { x: x + 84, y: 794 }, "abcdefgh"[index]), make("text", { x: 4, y: y + 21 }, `${index + 1}`));
  }
  const men = fen.split(" ")[0].replaceAll("/", "").replace(/\d/g, (run) => ".".repeat(run));
  [...men].forEach((man, index) => {
    const kind = man.toLowerCase();
    if (man !== ".")
      board.append(make("use", { href: `#${kind}`, class: man === kind ? "black" : "white", ...corner(index % 8, 7 - (index >> 3)) }));
  });
  if (arrow) {
    const [from, to] = ends(arrow);
    const reach = 1 - 33 / Math.hypot(to.x - from.x, to.y - from.y); // The head covers the rest.
    board.append(make("line", { class: "arrow", x1: from.x + 50, y1: from.y + 50,
      x2: from.x + 50 + (to.x - from.x) * reach, y2: from.y + 50 + (to.y - from.y) * reach }));
  }
  return board;
}

// White's expected share of the point after each move. Returns the graph, and a function that moves its cursor.
function drawGraph(steps, show) {
  const [width, height, margin] = [560, 130, 6];
  const last = Math.max(steps.length - 1, 1);
  const x = (ply) => (width * ply) / last;
  const y = (ply) => margin + (height - 2 * margin) * (1 - steps[ply].share);
  const outline = steps.map((_, ply) => `${x(ply)},${y(ply)}`).join(" ");
  const cursor = make("line", { class: "cursor", y2: height });
  const graph = make("svg", { class: "graph", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "Evaluation graph" },
    make("polygon", { points: `0,${height} ${outline} ${width},${y(steps.length - 1)} ${width},${height}` }),
    make("line", { x2: width, y1: height / 2, y2: height / 2, "stroke-dasharray": "3 4" }), cursor,
    steps.map((step, ply) => step.judgement && make("circle", { class: step.judgement, cx: x(ply + 1), cy: y(ply + 1), r: 4.5 })));
  graph.onpointerdown = graph.onpointermove = (event) => {
    const box = graph.getBoundingClientRect();
    if (event.buttons) show(Math.round((last * (event.clientX - box.left)) / box.width));
  };
  return [graph, (ply) => ["x1", "x2"].forEach((end) => cursor.setAttribute(end, x(ply)))];
}

function drawPlayer(game, side, index) {
  const own = game.steps.filter((step) => isWhites(step) === (index === 0));
  const counts = Object.entries(SUFFIXES).map(([judgement, suffix]) => {
    const count = own.filter((step) => step.judgement === judgement).length;
    return make("span", { class: count ? judgement : "faint", title: judgement }, `${count} ${suffix}`);
  });
  const rating = game[`${side}Elo`];
  return make("div", { class: "player" }, make("h3", {}, isKnown(rating) ? `${side} · ${rating}` : side),
    make("p", {}, make("strong", {}, percent(game.accuracy[index])), make("span", { class: "faint" }, " accuracy")),
    make("p", { class: "counts" }, counts));
}

function drawMistakes(steps, show) {
  const rows = steps.flatMap((step, ply) => !step.judgement ? [] : make("button", { onclick: () => show(ply + 1) },
    make("b", { class: step.judgement }, `${numberOf(step)} ${judged(step)}`),
    make("span", {}, `${step.value} → ${valueOf(steps[ply + 1])}`), make("span", { class: "faint" }, step.lines[0][2])));
  return make("div", { class: "mistakes" }, rows.length ? rows : make("p", { class: "faint" }, "None found."));
}

const drawLines = (step) => step.lines.map(([, value, line]) => make("p", {}, make("b", {}, value), make("span", { class: "faint" }, line)));

function describe(step, before) {
  const verdict = before?.judgement ? ` ${before.judgement === "inaccuracy" ? "An" : "A"} ${before.judgement}. Better was:` : "";
  return [
    make("p", {}, make("b", { class: before?.judgement ?? "" }, before ? `${numberOf(before)} ${judged(before)}` : "Start"),
      make("b", {}, valueOf(step)), verdict, step.outcome && step.value !== "#0" && ` (${step.outcome.replace("_", " ")})`),
    ...drawLines(verdict ? before : step),
    make("p", {}, make("i", {}, step.comment?.replace(/\[%[^\]]*\]/g, ""))),
  ];
}

function drawGame(card, game) {
  const { steps } = game;
  let [ply, flipped] = [0, false];
  const [graph, moveCursor] = drawGraph(steps, show);
  const [board, status] = [make("div"), make("div", { class: "status" })];
  const buttons = steps.slice(0, -1).map((step, at) => make("button", { class: step.judgement ?? "", onclick: () => show(at + 1) }, judged(step)));
  const moves = make("div", { class: "moves" }, buttons.map((button, at) =>
    make("span", {}, (at === 0 || isWhites(steps[at])) && make("small", { class: "faint" }, numberOf(steps[at])), button)));

  function show(wanted) {
    buttons[ply - 1]?.removeAttribute("aria-current");
    ply = Math.max(0, Math.min(wanted, steps.length - 1));
    const [before, current] = [steps[ply - 1], buttons[ply - 1]];
    const arrow = before?.judgement && before.lines[0][0];
    board.replaceChildren(drawBoard(steps[ply].fen, { flipped, moved: before?.uci, judgement: before?.judgement, arrow }));
    status.replaceChildren(...describe(steps[ply], before));
    moveCursor(ply);
    current?.setAttribute("aria-current", "step");
    moves.scrollTop = (current?.offsetTop ?? 0) - moves.clientHeight / 2;
  }

  const actions = [
    ["Home", "«", "Start", () => show(0)], ["ArrowLeft", "‹", "Back", () => show(ply - 1)],
    ["ArrowRight", "›", "Forward", () => show(ply + 1)], ["End", "»", "End", () => show(Infinity)],
    ["f", "⇅", "Flip the board", () => { flipped = !flipped; show(ply); }],
  ];
  card.onkeydown = (event) => {
    const action = actions.find(([key]) => key === event.key);
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action[3]();
  };
  const controls = actions.map(([, sign, title, onclick]) => make("button", { title, "aria-label": title, onclick }, sign));
  card.append(
    make("header", {}, make("div", {}, make("h2", {}, `${nameOf(game, "White")} – ${nameOf(game, "Black")}`),
      make("p", { class: "faint" }, [`Game ${game.number}`, details(game)].filter(Boolean).join(" · "))),
      make("span", { class: "result" }, resultOf(game))),
    make("div", { class: "columns" },
      make("div", { class: "column" }, board, make("div", { class: "controls" }, controls), status),
      make("div", { class: "column" },
        make("div", { class: "players" }, ["White", "Black"].map((side, index) => drawPlayer(game, side, index))),
        graph, moves, make("h3", {}, "Mistakes, and better lines"), drawMistakes(steps, show))));

  // The game opens at its costliest move, or else at its end.
  const cost = (at) => (steps[at].judgement ? Math.abs(steps[at].share - steps[at + 1].share) : 0);
  show(steps.reduce((worst, _, at) => (cost(at) > cost(worst) ? at : worst), steps.length - 1) + 1);
}

function drawPosition(card, { id, task, solved, points, steps: [step] }) {
  const facts = [`${isWhites(step) ? "White" : "Black"} to move`, task, step.outcome?.replace("_", " "),
    points !== undefined && plural(points, "point")];
  card.append(make("h2", {}, id), drawBoard(step.fen, { flipped: !isWhites(step), arrow: step.lines[0]?.[0] }),
    make("p", {}, solved !== undefined && make("b", { class: solved ? "good" : "blunder" }, solved ? "Solved" : "Not solved"),
      facts.filter(Boolean).join(" · ")), ...drawLines(step));
}

function drawIndex(games) {
  const row = (game) => [`${game.number}`,
    ...["White", "Black"].map((side) => make("a", { href: `#record-${game.number}` }, nameOf(game, side))),
    resultOf(game), game.accuracy.map(percent).join(" / "), make("span", { class: "faint" }, details(game))];
  return make("nav", { class: "card index" }, make("table", {},
    make("thead", {}, make("tr", {}, ["Game", "White", "Black", "Result", "Accuracy", "Event"].map((name) => make("th", {}, name)))),
    make("tbody", {}, games.map((game) => make("tr", {}, row(game).map((cell) => make("td", {}, cell)))))));
}

function drawCards(records, kind, draw) {
  const waiting = new Map();
  const observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting && waiting.has(entry.target))) {
      observer.unobserve(target);
      draw(target, waiting.get(target));
      waiting.delete(target);
    }
  }, { rootMargin: "1500px" });
  return records.map((record, index) => {
    const card = make("section", { id: `record-${record.number}`, class: `card ${kind}`, tabindex: -1 });
    if (index < DRAWN_AT_ONCE) {
      queueMicrotask(() => draw(card, record));
    } else {
      waiting.set(card, record);
      observer.observe(card);
    }
    return card;
  });
}

addEventListener("DOMContentLoaded", () => {
  // A run that was killed can leave its last record torn.
  const blocks = [...document.querySelectorAll("script[type='application/json']")].map((script) => script.textContent);
  const [about, ...records] = blocks.flatMap((block) => { try { return JSON.parse(block); } catch { return []; } });
  const games = records.filter((record) => record.result);
  const problems = records.filter((record) => record.solved !== undefined);
  const facts = [plural(records.length, games.length ? "game" : "position"),
    problems.length && `${problems.filter((problem) => problem.solved).length} of ${problems.length} solved`,
    about.subtitle, "scores are White's"];
  document.title = `${about.title} · Zugwarp`;
  document.querySelector("main").append(make("div", {},
    make("h3", {}, "Zugwarp analysis"), make("h1", {}, about.title), make("p", { class: "faint" }, facts.filter(Boolean).join(" · ")),
    games.length > 1 && drawIndex(games),
    games.length ? drawCards(games, "game", drawGame) : make("div", { class: "positions" }, drawCards(records, "position", drawPosition))));
  document.querySelector(".game")?.focus({ preventScroll: true });
});
