"""Which endings there are. Men are written as in a FEN, White's in capitals, one letter for each axis of an array."""

from itertools import combinations_with_replacement

WHITE, BLACK = SIDES = (0, 1)
KINDS = "KQRBNP"


def side_of(man: str) -> int:
    return BLACK if man.islower() else WHITE


def is_pawn(man: str) -> bool:
    return man in "Pp"


def table_names() -> list[str]:
    pairs = list(combinations_with_replacement(KINDS[1:], 2))
    names = [f"K{kind}vK" for kind in KINDS[1:]]
    return sorted(names + [f"K{a}{b}vK" for a, b in pairs] + [f"K{a}vK{b}" for a, b in pairs])


def men_of(name: str) -> str:
    """The kings come last, White's at the very end."""
    white, black = name.split("v")
    return white[1:] + black[1:].lower() + "kK"


def is_symmetric(name: str) -> bool:
    white, black = name.split("v")
    return white == black


def table_of(men: str) -> tuple[str, bool]:
    """The table that holds these men, and whether it has their colours swapped."""
    white, black = (sorted(KINDS.index(man.upper()) for man in men if side_of(man) == side) for side in SIDES)
    swapped = (-len(black), black) < (-len(white), white)
    armies = (black, white) if swapped else (white, black)
    return "v".join("".join(KINDS[kind] for kind in army) for army in armies), swapped


def axes_of(wanted: str, men: str) -> list[int]:
    """Where each wanted man stands among `men`. Two men of a kind get different places."""
    axes: list[int] = []
    for man in wanted:
        axes.append(next(axis for axis, other in enumerate(men) if other == man and axis not in axes))
    return axes
