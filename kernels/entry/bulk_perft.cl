// The program of the bulk perft. A worker takes a run of positions, a lane's worth at a time: each lane lists the moves
// of one, and then each lane plays one move of the list.
#include "chess/geometry_setup.cl"
#include "perft/listing.cl"

// A worker's local memory.
typedef struct {
    Bitboard parents[PLANES][LANES]; // Turned.
    List list;
} Family;

// The positions that are left to a worker.
typedef struct {
    global const Block* blocks;
    uint next;
    uint end;
    uint width; // How many to take at a time.
} Run;

INLINE Run my_run(global const Block* blocks, uint first, uint count)
{
    const uint round = (uint)get_num_groups(0) * LANES;
    const uint length = (count + round - 1) / round * LANES;
    const uint start = (uint)get_group_id(0) * length;
    const Run run = {blocks, first + start, first + min(start + length, count), LANES};
    return run;
}

// Lists the moves of the run's next positions, and returns how many entries there are. All lanes enter.
INLINE uint list_family(Lanes lanes, local Family* family, global const Geometry* geometry, Run* run, bool merges_idle)
{
    lanes_sync();
    if (is_leader())
        family->list.length = 0;
    lanes_sync();
    const uint index = run->next + lane_id();
    if (lane_id() < run->width && index < run->end) {
        Planes planes;
        FOR_EACH_PLANE (i, PLANES)
            planes.of[i] = run->blocks[index / BLOCK_POSITIONS].planes[i][index % BLOCK_POSITIONS];
        const Planes parent = turned(planes);
        FOR_EACH_PLANE (i, PLANES)
            family->parents[i][lane_id()] = parent.of[i];
        list_position(&family->list, geometry, &planes, merges_idle);
    }
    lanes_sync();
    const uint length = lanes_broadcast(lanes, family->list.length, 0);
    if (length > LIST_ENTRIES) {
        run->width /= 2;
        return 0;
    }
    run->next += run->width;
    return length;
}

INLINE Planes child_of(local const Family* family, uint entry)
{
    Planes parent;
    FOR_EACH_PLANE (i, PLANES)
        parent.of[i] = family->parents[i][(entry >> LANE_SHIFT) % LANES];
    return after_move(parent, entry);
}

// Adds the children of `count` parents to the tally, which stood at `tallied`, and writes them if there is `room` for
// all, in no particular order.
WORKER_KERNEL void expand(global const Block* restrict parents, uint first, uint count, global Block* restrict children,
                          uint room, global Tally* tally, uint tallied, global const Geometry* restrict geometry)
{
    local Family family;
    START_LANES(lanes);
    for (Run run = my_run(parents, first, count); run.next < run.end;) {
        const uint length = list_family(lanes, &family, geometry, &run, false);
        const uint claimed = is_leader() ? atomic_add(&tally->children, length) : 0;
        const uint start = lanes_broadcast(lanes, claimed, 0) - tallied;
        FOR_MY_SHARE (entry, start + length <= room ? length : 0) {
            const Planes child = child_of(&family, family.list.entries[entry]);
            const uint index = start + entry;
            FOR_EACH_PLANE (i, PLANES)
                children[index / BLOCK_POSITIONS].planes[i][index % BLOCK_POSITIONS] = child.of[i];
        }
    }
}

// Tallies the leaves two plies below the children of the last `expand`, or none if it had no room for them. It reads
// their number from the tally, so the host can queue it without waiting.
WORKER_KERNEL void count_leaves(global const Block* restrict positions, uint room, global Tally* tally, uint tallied,
                                global const Geometry* restrict geometry)
{
    local Family family;
    START_LANES(lanes);
    const uint count = lanes_broadcast(lanes, tally->children - tallied, 0);
    ulong leaves = 0;
    for (Run run = my_run(positions, 0, count <= room ? count : 0); run.next < run.end;) {
        const uint length = list_family(lanes, &family, geometry, &run, true);
        FOR_MY_SHARE (i, length) {
            const uint entry = family.list.entries[i];
            const Planes child = child_of(&family, entry);
            leaves += (ulong)count_all_moves(geometry, &child) * (entry >> WEIGHT_SHIFT);
        }
    }
    lanes_sync();
    leaves = lanes_sum64(lanes, leaves);
    if (is_leader() && leaves != 0) {
        const uint low = (uint)leaves;
        const uint high = (uint)(leaves >> 32) + (atomic_add(&tally->leaves_low, low) > ~low);
        if (high != 0)
            atomic_add(&tally->leaves_high, high);
    }
}

WORKER_KERNEL void measure_geometry(global uint* bytes)
{
    if (is_leader())
        *bytes = sizeof(Geometry);
}

// Takes 64 * 64 work-items.
WORKER_KERNEL void prepare_geometry(global Geometry* geometry)
{
    fill_geometry(geometry, (uint)get_global_id(0));
}
