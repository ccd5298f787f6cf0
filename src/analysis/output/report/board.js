// Boards. The program sends only legal moves, so the page needs to know how men move but not when they may.

const squareOf = (name) => (name.charCodeAt(0) - 97) + 8 * (name[1] - 1);
const squareName = (square) => "abcdefgh"[square % 8] + ((square >> 3) + 1);
const isWhiteMan = (man) => man >= "A" && man <= "Z";

// By square, from a1, with "." where there is none.
const menOf = (fen) => fen.split(" ")[0].split("/").reverse().flatMap((rank) => [...rank.replace(/\d/g, (run) => ".".repeat(run))]);

function afterMove(men, { uci }) {
  const [from, to] = [squareOf(uci), squareOf(uci.slice(2))];
  const [man, rank, next] = [men[from], from & 56, [...men]];
  const own = (letter) => (isWhiteMan(man) ? letter.toUpperCase() : letter);
  next[from] = ".";
  if (man === own("k") && (men[to] === own("r") || Math.abs(to - from) === 2)) {
    const isShort = to > from;
    next[men[to] === own("r") ? to : rank + (isShort ? 7 : 0)] = ".";
    next[rank + (isShort ? 6 : 2)] = man;
    next[rank + (isShort ? 5 : 3)] = own("r");
    return next;
  }
  if (man === own("p") && men[to] === ".") next[rank + (to % 8)] = "."; // En passant.
  next[to] = uci[4] ? own(uci[4]) : man;
  return next;
}

function placementOf(men) {
  const ranks = [7, 6, 5, 4, 3, 2, 1, 0].map((rank) => men.slice(8 * rank, 8 * rank + 8).join(""));
  return ranks.join("/").replace(/\.+/g, (run) => run.length);
}

function drawArrow(from, to, kind) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const neck = length - 42;
  return make("polygon", { class: `arrow ${kind}`, transform: `translate(${from.x + 50} ${from.y + 50}) rotate(${degrees})`,
    points: `18,-8 ${neck},-8 ${neck},-24 ${length - 4},0 ${neck},24 ${neck},8 18,8` });
}

// `lit` is a move or a square, in UCI notation, and `tint` its class. `arrows` are pairs of a move and a class.
function drawBoard(men, { flipped, lit = "", tint = "", arrows = [] }) {
  const corner = (square) => {
    const seen = flipped ? 63 - square : square;
    return { x: 100 * (seen % 8), y: 700 - 100 * (seen >> 3) };
  };
  const ends = (move) => (move.match(/[a-h][1-8]/g) ?? []).map((name) => corner(squareOf(name)));
  const label = `${placementOf(men)}, from ${SIDES[flipped ? 1 : 0]}'s side`;
  return make("svg", { class: "board", viewBox: "0 0 800 800", role: "img", "aria-label": label },
    make("rect", { width: 800, height: 800, fill: "url(#squares)" }),
    ends(lit).map((end) => make("rect", { ...end, width: 100, height: 100, class: `lit ${tint}` })),
    [..."abcdefgh"].map((letter, index) => {
      const { x, y } = corner(9 * index);
      return [make("text", { x: x + 84, y: 794 }, letter), make("text", { x: 4, y: y + 21 }, `${index + 1}`)];
    }),
    men.map((man, square) => man !== "." &&
      make("use", { href: `#${man.toLowerCase()}`, class: isWhiteMan(man) ? "white" : "black", ...corner(square) })),
    arrows.filter(([move]) => move).map(([move, kind]) => drawArrow(...ends(move), kind)));
}

function squareUnder(event, board, flipped) {
  const box = board.getBoundingClientRect();
  const [column, row] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height].map((part) => Math.floor(8 * part));
  if (Math.min(column, row) < 0 || Math.max(column, row) > 7) return "";
  const seen = column + 8 * (7 - row);
  return squareName(flipped ? 63 - seen : seen);
}

// The position before a mistake, with the move played and the better one.
function drawMistakeBoard(mistake, flipped) {
  const arrows = [[playedIn(mistake).uci, mistake.judgement], [movesOf(mistake.better)[0]?.uci, "good"]];
  return drawBoard(menOf(mistake.fen), { flipped, arrows });
}

// The position after some moves of a line from that of a mistake.
const drawLineBoard = (mistake, line, count, flipped) =>
  drawBoard(line.slice(0, count).reduce(afterMove, menOf(mistake.fen)), { flipped, lit: line[count - 1]?.uci });

// Moves from a ply on, each a button that calls `go` with how many have been played. The arrow keys reach them.
function drawMoves(game, ply, moves, go, current) {
  return moves.map(({ san, judgement }, index) => [make("span", { class: "move" },
    (index === 0 || !sideAt(game, ply + index)) && make("small", { class: "faint" }, numberAt(game, ply + index)),
    make("button", { tabindex: -1, class: judgement, "aria-current": current === index + 1 && "step", onclick: () => go(index + 1) },
      san + (SUFFIXES[judgement] ?? ""))), " "]);
}
