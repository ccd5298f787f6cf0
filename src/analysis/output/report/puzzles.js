// The missed chances, to try on the board.

const PROMOTIONS = { q: "Queen", r: "Rook", b: "Bishop", n: "Knight" };

const solverOf = (puzzle) => sideAt(puzzle.game, puzzle.ply);
const sourceOf = ({ game, ply }) => `Game ${game.number}, ${titleOf(game)}, move ${Number.parseInt(numberAt(game, ply), 10)}`;

// SAN or coordinates, with or without their signs. Case counts only where it must, as between Bc4 and bc4.
function typedMove(choices, text) {
  const bare = (move) => move.replaceAll("0", "O").replace(/[-+#=x!?\s]/g, "");
  const fitting = (fold) => choices.filter(({ san, uci }) => [san, uci].some((name) => fold(bare(name)) === fold(bare(text))));
  return [fitting(String), fitting((name) => name.toLowerCase())].find((moves) => moves.length === 1)?.[0];
}

function drawWorksheet(puzzles) {
  return [
    make("div", { class: "diagrams" }, puzzles.map((puzzle, index) => make("figure", {},
      drawBoard(menOf(puzzle.fen), { flipped: solverOf(puzzle) === 1 }),
      make("figcaption", {}, make("b", {}, `${index + 1}. `), `${SIDES[solverOf(puzzle)]} to play`)))),
    card("Solutions", make("ol", {}, puzzles.map((puzzle) =>
      make("li", {}, drawMoves(puzzle.game, puzzle.ply, movesOf(puzzle.better)), faint(sourceOf(puzzle)))))),
  ];
}

function viewPuzzles({ puzzles }, query) {
  const index = Math.max(0, Math.min(Number.parseInt(query.get("number"), 10) || 1, puzzles.length) - 1);
  const puzzle = puzzles[index];
  const [men, choices, solution] = [menOf(puzzle.fen), movesOf(puzzle.choices), movesOf(puzzle.better)];
  const flipped = solverOf(puzzle) === 1;
  let [picked, count] = ["", 0]; // A square, and how much of the solution is on the board.
  let isOpen = true;
  const [board, answer, line] = [make("div", { class: "live" }), make("p", { class: "answer", role: "status" }), make("div")];
  const tally = make("p", { class: "faint" });

  function draw() {
    fill(board, isOpen ? drawBoard(men, { flipped, lit: picked }) : drawLineBoard(puzzle, solution, count, flipped));
    fill(line, !isOpen && [make("p", { class: "moves" }, drawMoves(puzzle.game, puzzle.ply, solution, play, count)),
      make("p", {}, "The game went ", make("a", { href: linkTo(puzzle.game, puzzle) }, labelOf(puzzle)), ` ${verdictOf(puzzle)}`)]);
    form.hidden = !isOpen;
    tally.textContent = `${puzzles.filter(({ isSolved }) => isSolved).length} solved at the first try`;
  }
  function play(plies) {
    if (isOpen) return;
    count = Math.max(0, Math.min(plies, solution.length));
    draw();
  }
  function close(isSolved, ...words) {
    puzzle.isSolved ??= isSolved;
    isOpen = false;
    fill(answer, words);
    play(1);
  }
  function attempt(move) {
    picked = "";
    if (move.uci === solution[0].uci) return close(true, make("b", { class: "good" }, `${move.san} is right.`));
    puzzle.isSolved ??= false;
    const why = move.uci === playedIn(puzzle).uci ? "is the game's move" : "is not the move";
    fill(answer, make("b", { class: "blunder" }, `${move.san} ${why}.`), " Try again.");
    return draw();
  }
  // A man moves by two clicks or by a drag.
  function touch(event, mayPick) {
    const square = isOpen && squareUnder(event, board, flipped);
    if (!square) return;
    const moves = choices.filter(({ uci }) => picked && uci.startsWith(picked + square));
    if (moves.length > 1) {
      fill(answer, "Promote to ", moves.map((move) => make("button", { class: "plain", onclick: () => attempt(move) }, PROMOTIONS[move.uci[4]])));
    } else if (moves.length) {
      attempt(moves[0]);
    } else if (mayPick) {
      picked = square !== picked && choices.some(({ uci }) => uci.startsWith(square)) ? square : "";
      draw();
    }
  }
  board.onpointerdown = (event) => {
    board.setPointerCapture(event.pointerId); // The men are drawn anew under the pointer.
    touch(event, true);
  };
  board.onpointerup = (event) => touch(event, false);

  const field = make("input", { name: "move", autocomplete: "off", autocapitalize: "off", spellcheck: "false", placeholder: "as in Nf3" });
  const giveUp = () => isOpen && close(false, `The move is ${solution[0].san}.`);
  const form = make("form", { class: "attempt", onsubmit: (event) => {
    event.preventDefault();
    const move = typedMove(choices, field.value);
    if (move) attempt(move);
    else fill(answer, `“${field.value}” is not a legal move here.`);
    field.select();
    if (!isOpen) field.blur();
  } }, make("label", {}, make("span", {}, "Move on the board, or type"), field),
    make("button", { class: "plain" }, "Try"), make("button", { class: "plain", type: "button", onclick: giveUp }, "Show the solution"));

  const visit = (offset) => puzzles[index + offset] && (location.hash = `#puzzles?number=${index + offset + 1}`);
  const actions = [
    ["p", "‹ Puzzle", "Previous puzzle", () => visit(-1)], ["ArrowLeft", "‹", "Back", () => play(count - 1)],
    ["ArrowRight", "›", "Forward", () => play(count + 1)], ["n", "Puzzle ›", "Next puzzle", () => visit(1)], ["s", "", "", giveUp],
  ];
  draw();
  const node = make("section", { class: "card puzzle on-screen" },
    make("header", {}, make("div", {}, make("h2", {}, `${SIDES[solverOf(puzzle)]} to play`),
      make("p", { class: "faint" }, dotted(`Puzzle ${index + 1} of ${puzzles.length}`, sourceOf(puzzle))))),
    make("div", { class: "columns" }, make("div", { class: "column" }, board, drawControls(actions)),
      make("div", { class: "column" }, answer, form, line, tally,
        make("p", { class: "faint keys" }, "Keys: / type a move · s solution · ← → its moves · n p puzzles"))));
  return { node, actions, onPaper: () => drawWorksheet(puzzles) };
}
