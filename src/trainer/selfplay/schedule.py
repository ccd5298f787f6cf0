"""How generations share the time, and how the recipe changes as the network learns."""

GROWTH = 1.4  # each generation plays this much longer than the one before
TRAINING_PER_PLAY = 1 / 3
SHORTEST_PLAY = 0.5  # of the wanted length; with less time left, the run ends
EARLY_NODES = (300, 300, 500, 500, 1000, 1000, 1000)  # many rough games teach a novice more than a few good ones
MOST_EPOCHS = 30
FEWEST_STEPS = 4000
SMALLEST_BATCH = 256


def play_seconds(wanted: float, remaining: float, overhead: float) -> float | None:
    """The play time nearest to `wanted` from which growing generations fill `remaining` exactly.

    `overhead` is what a generation takes besides playing and training. Nothing if no useful generation fits.
    """
    lengths: list[float] = []
    cost = 0.0  # of all the generations planned so far, for each second that the first one plays
    while not lengths or lengths[-1] > wanted:
        cost += GROWTH ** len(lengths) * (1 + TRAINING_PER_PLAY)
        lengths.append((remaining - (len(lengths) + 1) * overhead) / cost)
    useful = [length for length in lengths if length >= SHORTEST_PLAY * wanted]
    return min(useful, key=lambda length: abs(length - wanted), default=None)


def nodes_per_move(lessons: int, final: int) -> int:
    """For a network that has been through `lessons` generations."""
    return min(EARLY_NODES[lessons], final) if lessons < len(EARLY_NODES) else final


def result_weight(lessons: int, final: float) -> float:
    """A random network's scores are noise, but a checkmate is a fact."""
    return max(0.7**lessons, final)


def epochs(weight_of_results: float) -> float:
    """A game has only one result, which is soon learnt by heart: the more it counts, the fewer the passes."""
    return 2 / max(weight_of_results**2, 2 / MOST_EPOCHS)


def batch_size(samples: float, largest: int) -> int:
    """Smaller batches where full ones would make too few steps to learn anything."""
    batch = largest
    while batch > SMALLEST_BATCH and samples / batch < FEWEST_STEPS:
        batch //= 2
    return batch
