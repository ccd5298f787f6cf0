// The list of games, to search, filter and sort.

const PRINTED_IN_FULL = 50; // A longer list is printed without its games.

const blundersOf = (game) => mistakesOf(game, game.side).filter(({ judgement }) => judgement === "blunder").length;
const accuracyOf = (game) => (game.side === undefined ? mean(game.accuracy) : game.accuracy[game.side]);
const momentOf = (game) => (game.when.trim().includes(" ") ? game.when : dateOf(game));
const compare = new Intl.Collator().compare;

// Each column has a heading, what it is sorted by, and its cell.
const COLUMNS = {
  number: ["Game", (game) => game.number, (game) => `${game.number}`],
  players: ["Players", titleOf, (game) => make("a", { href: linkTo(game) }, titleOf(game))],
  result: ["Result", (game) => pointsOf(game, game.side ?? 0), (game) =>
    make("span", { class: game.side !== undefined && { 1: "good", 0: "blunder" }[pointsOf(game, game.side)] }, resultOf(game))],
  accuracy: ["Accuracy", accuracyOf, (game) => game.accuracy.map((value, side) =>
    [side && " / ", make(side === game.side ? "b" : "span", {}, percent(value, 0))])],
  blunders: ["Blunders", blundersOf, (game) => `${blundersOf(game)} ??`],
  opening: ["Opening", (game) => game.opening?.name ?? null, (game) => faint(openingOf(game))],
  date: ["Date", (game) => momentOf(game) || null, (game) => faint(dateOf(game))],
};

// `order` is a column's name, after a minus to sort downwards. What is unknown comes last either way.
function sorted(games, order) {
  const sign = order.startsWith("-") ? -1 : 1;
  const keyOf = COLUMNS[order.replace("-", "") || "number"][1];
  return games.map((game) => [keyOf(game), game]).sort(([one], [other]) => (one === null || other === null
    ? (one === null) - (other === null) : sign * (typeof one === "string" ? compare(one, other) : one - other))).map(([, game]) => game);
}

function matches(game, { search, result, side, opening, mistake }, hasPlayer) {
  game.text ??= searchable([titleOf(game), game.Event, game.Site, game.Date, openingOf(game), game.control].join(" "));
  const own = hasPlayer ? game.side : 0;
  return hasWords(game.text, search) &&
    (!result || (own !== undefined && `${pointsOf(game, own)}` === result)) &&
    (!side || SIDES[game.side] === side) &&
    (!opening || familyOf(game) === opening) &&
    (!mistake || (own !== undefined && mistakesOf(game, game.side).some((one) => [kindOf(one), one.judgement].includes(mistake))));
}

function menusFor({ games, player }) {
  const any = ["", "Any"];
  const results = player ? ["Won", "Drawn", "Lost"] : ["1–0", "½–½", "0–1"];
  const orders = Object.entries(COLUMNS).flatMap(([name, [heading]]) => [[name === "number" ? "" : name, `${heading} ↑`], [`-${name}`, `${heading} ↓`]]);
  return {
    result: ["Result", [any, ...results.map((text, index) => [`${1 - index / 2}`, text])]],
    ...(player && { side: ["Colour", [any, ...SIDES.map((name) => [name, name])]] }),
    opening: ["Opening", [any, ...[...new Set(games.map(familyOf))].sort(compare).map((name) => [name, name])]],
    mistake: ["Mistakes", [any, ["blunder", "Blunders"], ...Object.entries(KINDS)]],
    order: ["Sort by", orders],
  };
}

function viewGames(report, query) {
  const [body, count, more] = [make("tbody"), make("p", { class: "faint count", role: "status" }), make("div")];
  const form = drawFilters(query, "Player, event, opening or date", menusFor(report), update);
  const headings = Object.entries(COLUMNS).map(([name, [heading]]) => make("th", { class: name }, make("button", { onclick: () => {
    const upwards = name === "number" ? "" : name;
    form.elements.order.value = form.elements.order.value === upwards ? `-${name}` : upwards;
    form.onchange();
  } }, heading)));
  const drawRow = (game) => make("tr", {}, Object.entries(COLUMNS).map(([name, [, , cell]]) => make("td", { class: name }, cell(game))));

  function update() {
    const filter = form.read();
    report.listed = sorted(report.games.filter((game) => matches(game, filter, Boolean(report.player))), filter.order);
    report.listQuery = new URLSearchParams(filter);
    count.textContent = `${report.listed.length.toLocaleString("en")} of ${plural(report.games.length, "game")}`;
    for (const heading of headings) {
      const isSorted = heading.className === (filter.order.replace("-", "") || "number");
      heading.setAttribute("aria-sort", !isSorted ? "none" : filter.order.startsWith("-") ? "descending" : "ascending");
    }
    fill(more, paged(body, report.listed, 100, drawRow));
  }
  update();

  const onPaper = () => report.listed.length <= PRINTED_IN_FULL && report.listed.map((game) => viewGame(game).node);
  const table = make("table", { class: "games" }, make("thead", {}, make("tr", {}, headings)), body);
  return { node: make("section", { class: "card" }, form, count, table, more), onPaper };
}
