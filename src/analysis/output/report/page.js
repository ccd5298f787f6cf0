// Reads the records that follow this script, and shows the view that the address names.
// A view has a `node`; `actions`, as for `drawControls`; and `onPaper`, which returns what is printed after it.

// A record's steps are most of the page, so they are parsed only when they are shown.
function readRecord(script) {
  const text = script.textContent;
  const record = JSON.parse(`${text.slice(0, text.indexOf(',"steps":'))}}`);
  let steps;
  for (const mistake of record.mistakes ?? []) mistake.game = record;
  return Object.defineProperty(record, "steps", { get: () => (steps ??= JSON.parse(script.textContent).steps) });
}

function readReport() {
  const [about, ...scripts] = document.querySelectorAll("script[type='application/json']");
  try {
    JSON.parse(scripts.at(-1)?.textContent);
  } catch {
    scripts.pop(); // A run that was killed can leave its last record torn.
  }
  const records = scripts.map(readRecord);
  const games = records.filter((record) => record.result);
  const report = { ...JSON.parse(about.textContent), games, listed: games, positions: records.filter((record) => !record.result) };
  report.puzzles = games.filter((game) => !report.player || game.side !== undefined)
    .flatMap((game) => mistakesOf(game, game.side)).filter((mistake) => mistake.choices);
  return report;
}

function drawHeader({ title, subtitle, games, positions }, tabs) {
  const problems = positions.filter(({ solved }) => solved !== undefined);
  const facts = dotted(games.length && plural(games.length, "game"), positions.length && plural(positions.length, "position"),
    problems.length && `${problems.filter(({ solved }) => solved).length} of ${problems.length} solved`, subtitle, "scores are White's");
  return make("header", { class: "top" }, make("div", {}, make("h1", {}, title), make("p", { class: "faint" }, facts)),
    tabs.length > 1 && make("nav", { class: "on-screen" }, tabs));
}

addEventListener("DOMContentLoaded", () => {
  const report = readReport();
  const views = Object.fromEntries([
    report.player && ["season", ["Season", viewSeason]],
    report.games.length && ["games", ["Games", report.games.length > 1 ? viewGames : () => viewGame(report.games[0])]],
    report.puzzles.length && ["puzzles", [`Puzzles (${report.puzzles.length})`, viewPuzzles]],
    (report.positions.length || !report.games.length) && ["positions", ["Positions", viewPositions]],
  ].filter(Boolean));
  const tabs = Object.entries(views).map(([name, [label]]) => make("a", { href: `#${name}`, "data-view": name }, label));
  const [content, paper] = [make("div", { tabindex: -1, class: "content" }), make("div", { class: "on-paper" })];
  let view;

  function route() {
    const [, path, search] = /^#?([^?]*)(.*)/.exec(location.hash);
    const query = new URLSearchParams(search);
    const game = report.games.find(({ number }) => path === `record-${number}`);
    const name = game ? "games" : Object.hasOwn(views, path) ? path : Object.keys(views)[0];
    view = game ? viewGame(game, Number.parseInt(query.get("ply"), 10), report.listed) : views[name][1](report, query);
    fill(content, view.node);
    for (const tab of tabs) {
      tab.setAttribute("aria-current", tab.dataset.view === name && "page");
      if (tab.dataset.view === "games") tab.href = game && report.listQuery ? `#games?${report.listQuery}` : "#games";
    }
    document.title = dotted(game && titleOf(game), report.title, "Zugwarp");
  }

  addEventListener("hashchange", () => {
    route();
    content.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
  addEventListener("keydown", (event) => {
    const isTyping = event.target.matches("input, select");
    if (isTyping && event.key === "Escape") content.focus({ preventScroll: true });
    const field = event.key === "/" && content.querySelector("input");
    const act = field ? () => field.focus() : view.actions?.find(([key]) => key === event.key)?.[3];
    const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
    if (!act || isTyping || isShortcut) return;
    event.preventDefault();
    act();
  });
  addEventListener("beforeprint", () => {
    for (const more of content.querySelectorAll(".more")) more.showAll();
    fill(paper, view.onPaper?.());
  });
  addEventListener("afterprint", () => fill(paper));
  fill(document.querySelector("main"), drawHeader(report, tabs), content, paper);
  route();
});
