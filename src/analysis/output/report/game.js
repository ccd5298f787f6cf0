// One game: the board, the graphs, the moves, and each mistake with its two lines.

const LINES = { better: "Better", refutation: "Refutation" };
const GRAPH_WIDTH = 560;

const valueOf = (step) => (step.value === "#0" ? "Mate" : step.value);

// White's win percentage, and below it the clocks. Returns them, and a function that moves their cursor.
function drawGraphs(game, show) {
  const last = Math.max(game.steps.length - 1, 1);
  const x = (ply) => (GRAPH_WIDTH * ply) / last;
  const cursors = [];
  function graph(name, label, height, ...children) {
    cursors.push(make("line", { class: "cursor", y2: height }));
    const node = make("svg", { class: `graph ${name}`, viewBox: `0 0 ${GRAPH_WIDTH} ${height}`, role: "img", "aria-label": label },
      children, cursors.at(-1));
    node.onpointerdown = node.onpointermove = (event) => {
      const box = node.getBoundingClientRect();
      if (event.buttons) show(Math.round((last * (event.clientX - box.left)) / box.width));
    };
    return node;
  }

  const y = (ply) => 120 * (1 - game.steps[ply].share);
  const scored = [...game.steps.keys()].filter((ply) => game.steps[ply].share !== null);
  const outline = scored.map((ply) => `${x(ply)},${y(ply)}`).join(" ");
  const chances = scored.length > 1 && graph("chances", "White's win percentage", 120,
    make("polygon", { points: `${x(scored[0])},120 ${outline} ${x(scored.at(-1))},120` }),
    make("line", { x2: GRAPH_WIDTH, y1: 60, y2: 60, "stroke-dasharray": "3 4" }),
    game.mistakes.map(({ ply, judgement }) => make("circle", { class: judgement, cx: x(ply + 1), cy: y(ply + 1), r: 4.5 })));

  const most = (game.clocks ?? []).reduce((one, other) => Math.max(one, other), 1);
  const clockLine = (side) => game.clocks.map((left, ply) =>
    (left === null || sideAt(game, ply) !== side ? "" : `${x(ply + 1)},${46 - (42 * left) / most}`)).join(" ");
  const clocks = game.clocks && graph("clocks", "The time left on each clock", 50,
    SIDES.map((name, side) => make("polyline", { class: name.toLowerCase(), points: clockLine(side) })),
    make("text", { x: 6, y: 43 }, "Time left"));
  return [[chances, clocks], (ply) => cursors.forEach((cursor) => ["x1", "x2"].forEach((end) => cursor.setAttribute(end, x(ply))))];
}

function drawPlayer(game, side) {
  const counts = Object.entries(SUFFIXES).map(([judgement, suffix]) => {
    const count = mistakesOf(game, side).filter((mistake) => mistake.judgement === judgement).length;
    return make("span", { class: count ? judgement : "faint", title: judgement }, `${count} ${suffix}`);
  });
  const rating = game[`${SIDES[side]}Elo`];
  return make("div", { class: "tile" }, make("h3", {}, dotted(SIDES[side], isKnown(rating) && rating)),
    make("p", {}, make("strong", {}, percent(game.accuracy[side])), faint(" accuracy")),
    game.accuracy[side] !== null && make("p", { class: "counts" }, counts));
}

const clockAt = (game, ply) => (game.clocks?.[ply] ?? null) !== null && `${clockText(game.clocks[ply])} left`;

// `open(mistake, line, count)` shows it on the board, and `place` is what the board shows.
function drawMistake(mistake, open, place = {}) {
  const { game, ply } = mistake;
  const drawLine = ([line, label]) => {
    const moves = movesOf(mistake[line]);
    const skipped = line === "refutation" ? 1 : 0; // The mistake itself.
    return moves.length > skipped && make("p", { class: `line ${line}` },
      make("button", { class: "label", onclick: () => open(mistake, line, skipped + 1) }, label),
      make("span", {}, drawMoves(game, ply + skipped, moves.slice(skipped), (count) => open(mistake, line, skipped + count),
        place.line === line && place.count - skipped)));
  };
  return make("div", { class: "explanation" },
    make("p", {}, make("button", { class: `name ${mistake.judgement}`, onclick: () => open(mistake) }, labelOf(mistake)), " ",
      verdictOf(mistake), " ", faint(dotted(`${mistake.from} → ${mistake.to}`, `${mistake.loss.toFixed(1)} points lost`, clockAt(game, ply)))),
    Object.entries(LINES).map(drawLine));
}

function describeStep(game, ply) {
  const [step, before] = [game.steps[ply], game.steps[ply - 1]];
  return [
    make("p", {}, make("b", {}, before ? `${numberAt(game, ply - 1)} ${before.san}` : "Start"), " ",
      dotted(valueOf(step), step.value !== "#0" && step.outcome?.replace("_", " "), clockAt(game, ply - 1),
        game.opening?.left === ply - 1 && "leaves the book")),
    step.lines.map(([, value, line]) => make("p", {}, faint(`${value} · ${line}`))),
  ];
}

function describeOpening(game, show) {
  const left = game.opening?.left;
  return game.opening && make("p", { class: "opening" }, openingOf(game), left !== undefined && [faint(" · left the book with "),
    make("button", { onclick: () => show(left + 1) }, `${numberAt(game, left)} ${game.steps[left].san}`)]);
}

// `wanted` is the ply of a mistake to open with, and `list` the games among which this one is read.
function viewGame(game, wanted, list = []) {
  const { steps } = game;
  const mistakeAt = (ply) => game.mistakes.find((mistake) => mistake.ply === ply);
  let flipped = game.side === 1;
  let place; // A `ply`; and a `mistake` that is made there, with `count` moves of its `line` played.
  const [board, status, moves] = [make("div"), make("div", { class: "status", "aria-live": "polite" }), make("p", { class: "moves" })];
  const [graphs, moveCursor] = drawGraphs(game, show);

  function go(next) {
    place = next;
    const { ply, mistake, line, count } = place;
    const last = mistakeAt(ply - 1);
    fill(board, line ? drawLineBoard(mistake, movesOf(mistake[line]), count, flipped)
      : mistake ? drawMistakeBoard(mistake, flipped)
      : drawBoard(menOf(steps[ply].fen), { flipped, lit: steps[ply - 1]?.uci, tint: last?.judgement }));
    const hadFocus = status.contains(document.activeElement);
    const comment = steps[mistake ? ply + 1 : ply].comment;
    fill(status, mistake || last ? drawMistake(mistake ?? last, open, place) : describeStep(game, ply),
      comment && make("p", { class: "comment" }, comment));
    if (hadFocus) status.querySelector(`.${line ?? "explanation"} button`)?.focus({ preventScroll: true });
    fill(moves, drawMoves(game, 0, steps.slice(0, -1), (at) => reveal(show(at)), mistake ? ply + 1 : ply));
    entries.forEach((entry, index) => entry.classList.toggle("current", game.mistakes[index] === (mistake ?? last)));
    moveCursor(mistake ? ply + 1 : ply);
  }
  function show(ply) {
    go({ ply: Math.max(0, Math.min(ply, steps.length - 1)) });
  }
  function open(mistake, line, count = 1) {
    if (!mistake) return;
    const length = line ? movesOf(mistake[line]).length : 0;
    go({ ply: mistake.ply, mistake, ...(length && count > 0 && { line, count: Math.min(count, length) }) });
    reveal();
  }
  const reveal = () => board.scrollIntoView({ block: "nearest" });
  const stepBy = (plies) => (place.line ? open(place.mistake, place.line, place.count + plies) : show(place.ply + plies));
  const shownMistake = () => place.mistake ?? mistakeAt(place.ply - 1);
  const neighbour = (offset) => list[list.indexOf(game) + offset];
  const visit = (other) => other && (location.hash = linkTo(other));

  const actions = [
    ["Home", "«", "Start", () => show(0)], ["ArrowLeft", "‹", "Back", () => stepBy(-1)],
    ["ArrowRight", "›", "Forward", () => stepBy(1)], ["End", "»", "End", () => show(Infinity)],
    ["p", "‹?", "Previous mistake", () => open(game.mistakes.findLast(({ ply }) => ply < place.ply))],
    ["n", "?›", "Next mistake", () => open(game.mistakes.find(({ ply }) => ply >= place.ply + (place.mistake ? 1 : 0)))],
    ["f", "⇅", "Flip the board", () => { flipped = !flipped; go(place); }],
    ["b", "", "", () => open(shownMistake(), "better")], ["r", "", "", () => open(shownMistake(), "refutation", 2)],
    ["Escape", "", "", () => open(place.mistake)],
    ["[", "", "", () => visit(neighbour(-1))], ["]", "", "", () => visit(neighbour(1))],
  ];
  const entries = game.mistakes.map((mistake) => make("li", {},
    make("div", { class: "on-paper" }, drawMistakeBoard(mistake, flipped)), drawMistake(mistake, open)));
  const neighbours = [[-1, "‹ Previous game"], [1, "Next game ›"]].map(([offset, text]) =>
    list.includes(game) && neighbour(offset) && make("a", { href: linkTo(neighbour(offset)) }, text));

  const node = make("article", { class: "card game" },
    make("header", {}, make("div", {}, make("h2", {}, titleOf(game), " ", make("span", { class: "badge" }, resultOf(game))),
      make("p", { class: "faint" }, dotted(`Game ${game.number}`, ...[game.Event, game.Site, dateOf(game)].filter(isKnown))),
      describeOpening(game, show)), make("p", { class: "neighbours on-screen" }, neighbours)),
    make("div", { class: "columns" },
      make("div", { class: "column stage on-screen" }, board, drawControls(actions), status,
        make("p", { class: "faint keys" }, "Keys: ← → moves · n p mistakes · b better line · r refutation · Esc back · f flip · [ ] games")),
      make("div", { class: "column" }, make("div", { class: "tiles" }, drawPlayer(game, 0), drawPlayer(game, 1)), graphs, moves,
        make("h3", {}, "Mistakes"), make("ol", { class: "mistakes" }, entries),
        !entries.length && faint(game.accuracy.some(Number.isFinite) ? "None found." : "This game has no scores."))));

  // The game opens at its costliest mistake, the player's own if there is a player, or else at its end.
  const mistake = mistakeAt(wanted) ?? worstOf(mistakesOf(game, game.side));
  go({ ply: mistake?.ply ?? steps.length - 1, mistake });
  return { node, actions };
}

const worstOf = (mistakes) => mistakes.reduce((worst, mistake) => (mistake.loss > worst.loss ? mistake : worst), mistakes[0]);
