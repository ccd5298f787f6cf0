// One player's play across all their games.

const PHASES = ["Opening", "Middlegame", "Ending"];
const TIMES = [[0.5, "Over half"], [0.25, "A quarter to half"], [0.1, "A tenth to a quarter"], [0, "Under a tenth"]];
const WINNING = 0.8; // A win percentage that a player should turn into a win.
const ENOUGH_MOVES = 30; // To draw a lesson from.
const ENOUGH_GAMES = 4;

const ownPoints = (game) => pointsOf(game, game.side);
const scoreOf = (games) => (games.some((game) => ownPoints(game) !== null) ? 100 * mean(games.map(ownPoints)) : null);
const errorRate = (moves) => (moves.length ? (100 * moves.filter((move) => move.isError).length) / moves.length : null);
const gamesLink = (filter, text) => make("a", { href: `#games?${new URLSearchParams(filter)}` }, text);

// The player's moves, each with its phase and with how much of the starting time was left.
function ownMoves(game) {
  const errors = new Set(game.mistakes.filter(({ judgement }) => judgement !== "inaccuracy").map(({ ply }) => ply));
  const plies = [...game.accuracies.keys()].filter((ply) => sideAt(game, ply) === game.side);
  const clocks = plies.map((ply) => game.clocks?.[ply] ?? null);
  const start = Number(/^(?:\d+\/)?(\d+)/.exec(game.control)?.[1]) || clocks.find(Boolean);
  return plies.map((ply, index) => ({ accuracy: game.accuracies[ply], isError: errors.has(ply), phase: PHASES[game.phases[ply]],
    time: clocks[index] !== null && start && TIMES.find(([least]) => clocks[index] >= least * start)[1] }));
}

// A group has a label, the games whose results it counts, its moves that have a score, and an accuracy.
const scoredMoves = (games) => games.flatMap((game) => game.moves).filter((move) => move.accuracy !== null);
const groupOfGames = (label, games) => ({ label, games, moves: scoredMoves(games), accuracy: mean(games.map(accuracyOf)) });

function groupsOfMoves(games, field, labels) {
  const byLabel = groupBy(scoredMoves(games), (move) => move[field]);
  const byEnd = groupBy(games, (game) => game.moves.at(-1)?.[field]);
  return labels.filter((label) => byLabel.has(label) || byEnd.has(label)).map((label) => {
    const moves = byLabel.get(label) ?? [];
    return { label, games: byEnd.get(label) ?? [], moves, accuracy: mean(moves.map((move) => move.accuracy)) };
  });
}

function groupsOfOpenings(games) {
  return [...groupBy(games, (game) => `${familyOf(game)}, as ${SIDES[game.side]}`)].map(([label, own]) =>
    ({ ...groupOfGames(label, own), filter: { opening: familyOf(own[0]), side: SIDES[own[0].side] } }))
    .sort((one, other) => other.games.length - one.games.length);
}

function drawResults(games) {
  const counts = [1, 0.5, 0].map((points) => games.filter((game) => ownPoints(game) === points).length);
  return [make("span", { class: "tally" }, `+${counts[0]} =${counts[1]} −${counts[2]}`),
    make("span", { class: "bar" }, counts.map((count, index) => make("i", { class: ["won", "drawn", "lost"][index], style: `flex: ${count}` })))];
}

function drawTable(headings, rows, drawCells) {
  const body = make("tbody");
  const more = paged(body, rows, 8, (row) => make("tr", {}, drawCells(row).map((cell) => make("td", {}, cell))));
  return [make("table", { class: "figures" }, make("thead", {}, make("tr", {}, headings.map((text) => make("th", {}, text)))), body), more];
}

const drawGroups = (title, groups, note) => card(title, drawTable(["", "Results", "Accuracy", "? and ?? in 100"], groups,
  ({ label, filter, games, moves, accuracy }) =>
    [filter ? gamesLink(filter, label) : label, drawResults(games), percent(accuracy), errorRate(moves)?.toFixed(1) ?? "–"]),
  note && make("p", { class: "faint note" }, note));

function kindsOf(mistakes) {
  const all = sum(mistakes.map(({ loss }) => loss)) || 1;
  return [...groupBy(mistakes, kindOf)].map(([kind, own]) => ({ kind, count: own.length, share: (100 * sum(own.map(({ loss }) => loss))) / all }))
    .sort((one, other) => (one.kind === "other") - (other.kind === "other") || other.share - one.share);
}

const drawKinds = (kinds) => card("Kinds of mistake", kinds.length ? drawTable(["", "Share of the loss", "Moves"], kinds,
  ({ kind, count, share }) => [gamesLink({ mistake: kind }, KINDS[kind]),
    [make("span", { class: "tally" }, percent(share, 0)), make("span", { class: "bar" }, make("i", { class: "lost", style: `width: ${share}%` }))],
    `${count}`]) : faint("None found."));

// Each game's accuracy in the order of play, and its mean over the latest few.
function drawTrend(games) {
  const played = sorted(games.filter((game) => accuracyOf(game) !== null), "date");
  if (played.length < 2) return card("Trend", faint("It takes two games with scores."));
  const [width, height, left] = [Math.min(innerWidth - 60, 490), 190, 30];
  const floor = 10 * Math.floor(Math.min(played.reduce((least, game) => Math.min(least, accuracyOf(game)), 100), 80) / 10);
  const x = (index) => left + ((width - left - 6) * index) / (played.length - 1);
  const y = (accuracy) => 8 + ((height - 32) * (100 - accuracy)) / (100 - floor);
  const span = Math.min(Math.ceil(played.length / 5), 100);
  const recent = (index) => mean(played.slice(index + 1 - span, index + 1).map(accuracyOf));
  const [earlier, later] = [played.slice(0, played.length >> 1), played.slice(played.length >> 1)];
  const change = (measure) => `${measure(earlier)} to ${measure(later)}`;
  return card("Trend",
    make("svg", { class: "trend", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "Accuracy in each game" },
      [floor, (floor + 100) / 2, 100].map((level) => [make("line", { x1: left, x2: width, y1: y(level), y2: y(level) }),
        make("text", { x: 0, y: y(level) + 4 }, `${level}`)]),
      played.map((game, index) => make("circle", { cx: x(index), cy: y(accuracyOf(game)), r: played.length > 200 ? 1.5 : 3,
        class: { 1: "won", 0: "lost" }[ownPoints(game)] ?? "drawn" })),
      make("polyline", { points: played.map((_, index) => (index + 1 < span ? "" : `${x(index)},${y(recent(index))}`)).join(" ") }),
      make("text", { x: left, y: height - 4 }, dateOf(played[0])),
      make("text", { x: width, y: height - 4, "text-anchor": "end" }, dateOf(played.at(-1)))),
    make("p", { class: "note" }, `From the earlier half of the games to the later, accuracy went from ${
      change((half) => percent(mean(half.map(accuracyOf))))} and the score from ${change((half) => percent(scoreOf(half), 0))}. `,
      faint(`The line is the mean of the last ${plural(span, "game")}.`)));
}

function drawRepeats(mistakes) {
  const repeats = [...groupBy(mistakes, ({ fen }) => fen.split(" ", 4).join(" ")).values()].filter((own) => own.length > 1)
    .sort((one, other) => sum(other.map(({ loss }) => loss)) - sum(one.map(({ loss }) => loss)));
  const box = make("div", { class: "diagrams" });
  const more = paged(box, repeats, 4, (own) => make("figure", {}, drawMistakeBoard(own[0], own[0].game.side === 1),
    make("figcaption", {}, make("b", {}, `${own.length} times`), own[0].better && ` · better is ${movesOf(own[0].better)[0].san}`,
      [...groupBy(own, labelOf)].map(([label, same]) => make("p", {}, `${label} in game `,
        same.map((mistake, index) => [index && ", ", make("a", { href: linkTo(mistake.game, mistake) }, `${mistake.game.number}`)]))))));
  return card("Positions that went wrong more than once", repeats.length ? [box, more] : faint("None."));
}

// A game teaches most if one move cost much, and the result fell far short of the best that the position promised.
function drawFirstGames(games) {
  const ranked = games.flatMap((game) => {
    const [mistake, peak] = [worstOf(mistakesOf(game, game.side)), game.peaks?.[game.side]];
    return mistake ? { game, mistake, peak, cost: mistake.loss + 100 * Math.max(peak - (ownPoints(game) ?? peak), 0) } : [];
  }).sort((one, other) => other.cost - one.cost);
  const fate = (game, peak) => [{ 1: "Won", 0.5: "Drawn", 0: "Lost" }[ownPoints(game)] ?? "Unfinished",
    ownPoints(game) !== 1 && peak > 0.6 ? ` from a win percentage of ${(100 * peak).toFixed(0)}` : "", ". "];
  return card("Games to look at first", ranked.length ? make("ol", { class: "first" }, ranked.slice(0, 5).map(({ game, mistake, peak }) =>
    make("li", {}, make("a", { href: linkTo(game, mistake) }, `Game ${game.number}, against ${nameOf(game, 1 - game.side)}`), make("br"),
      fate(game, peak), make("b", { class: mistake.judgement }, labelOf(mistake)), ` ${mistake.words || `loses ${mistake.loss.toFixed(0)} points`}.`)))
    : faint("No game has a mistake."));
}

// Only what enough games or moves bear out.
function lessonsOf(games, kinds, phases, times, openings) {
  const rate = (moves) => errorRate(moves).toFixed(1);
  const worst = (groups, measure) => [...groups].sort((one, other) => measure(other) - measure(one))[0];
  const others = (groups, group) => groups.filter((other) => other !== group).flatMap(({ moves }) => moves);
  const weakest = (groups) => {
    const group = worst(groups.filter(({ moves }) => moves.length >= ENOUGH_MOVES), ({ moves }) => errorRate(moves));
    return group && others(groups, group).length >= ENOUGH_MOVES && errorRate(group.moves) > 1.2 * errorRate(others(groups, group)) && group;
  };
  const [kind, phase, time] = [kinds[0]?.kind !== "other" && kinds[0], weakest(phases), weakest(times)];
  const shortfall = (group) => (group.games.length * (scoreOf(games) - (scoreOf(group.games) ?? 100))) / 100; // In game points.
  const opening = worst(openings.filter((group) => group.games.length >= ENOUGH_GAMES && shortfall(group) >= 1), shortfall);
  const winning = games.filter((game) => game.peaks?.[game.side] >= WINNING && ownPoints(game) !== null);
  const spoilt = winning.filter((game) => ownPoints(game) < 1);
  return [
    kind && [gamesLink({ mistake: kind.kind }, `${KINDS[kind.kind]}.`), `${plural(kind.count, "move")}, and ${percent(kind.share, 0)} of what mistakes cost.`],
    phase && [`The ${phase.label.toLowerCase()}.`, `${rate(phase.moves)} mistakes and blunders in 100 moves, against ${rate(others(phases, phase))} elsewhere.`],
    time && time.label !== TIMES[0][1] && ["The clock.",
      `${rate(time.moves)} mistakes and blunders in 100 moves with ${time.label.toLowerCase()} of the time left, against ${rate(others(times, time))} otherwise.`],
    opening && [gamesLink(opening.filter, `${opening.label}.`),
      `A score of ${percent(scoreOf(opening.games), 0)} in ${opening.games.length} games, against ${percent(scoreOf(games), 0)} in all.`],
    spoilt.length > 1 && ["Winning won games.", `${spoilt.length} of ${winning.length} got away after a win percentage of ${100 * WINNING} or more.`],
  ].filter(Boolean);
}

function viewSeason(report) {
  const games = report.games.filter((game) => game.side !== undefined);
  if (!games.length) return { node: card(report.player, faint("No game here has this player.")) };
  for (const game of games) game.moves ??= ownMoves(game);
  const mistakes = games.flatMap((game) => mistakesOf(game, game.side));
  const colours = SIDES.map((side) => ({ ...groupOfGames(side, games.filter((game) => SIDES[game.side] === side)), filter: { side } }));
  const [kinds, openings] = [kindsOf(mistakes), groupsOfOpenings(games)];
  const [phases, times] = [groupsOfMoves(games, "phase", PHASES), groupsOfMoves(games, "time", TIMES.map(([, label]) => label))];
  const lessons = lessonsOf(games, kinds, phases, times, openings);
  const tile = (heading, figure, note) => make("div", { class: "tile" }, make("h3", {}, heading), make("strong", {}, figure), make("p", { class: "faint" }, note));
  const scored = games.filter((game) => accuracyOf(game) !== null);

  return { node: make("div", { class: "season" },
    card(nameOf(games[0], games[0].side), make("div", { class: "tiles" },
      tile("Games", games.length.toLocaleString("en"), scored.length < games.length ? `${scored.length} with scores` : plural(scoredMoves(games).length, "move")),
      tile("Score", percent(scoreOf(games), 0), drawResults(games)[0]),
      tile("Accuracy", percent(mean(games.map(accuracyOf))), `opponents ${percent(mean(games.map((game) => game.accuracy[1 - game.side])))}`),
      tile("Blunders", mean(scored.map(blundersOf))?.toFixed(1) ?? "–", "a game"))),
    make("div", { class: "pairs" },
      card("What to work on", lessons.length ? make("ol", { class: "lessons" }, lessons.map(([head, text]) => make("li", {}, make("b", {}, head), " ", text)))
        : faint("Nothing stands out in these games.")),
      drawFirstGames(games), drawKinds(kinds), drawTrend(games),
      make("div", {}, drawGroups("By phase", phases, "Results are of the games that ended there, and accuracy is the mean of its moves."),
        times.length ? drawGroups("By time left", times, "As a share of the starting time. Results go by the clock at the last move.")
          : card("By time left", faint("These games have no clock times.")),
        drawGroups("By colour", colours.filter((group) => group.games.length))),
      drawGroups("By opening", openings)),
    drawRepeats(mistakes)) };
}
