// The transposition table, which a team shares without locks.
//
// An entry is four words: two of data, and the key's halves sealed with them. An entry torn by two writers, like one
// of another position, fails to match. The high half of the key picks the bucket, so the low 32 bits are pure check.
#pragma once

#include "chess/geometry.cl"
#include "platform/device.cl"
#include "zugwarp/shared/records.h"

enum { MY_ENTRIES = LANES == 1 ? BUCKET_ENTRIES : 1, AGE_WEIGHT = 4 };

// An entry's details are its depth, its bound and its age, and in the high half the evaluation, raised so that 0 is
// none.
enum { BOUND_SHIFT = 7, AGE_SHIFT = 9, AGE_MASK = 0x7F, EVAL_OFFSET = 0x8000 };

typedef struct {
    global uint4* entries;
    uint buckets;
    uint age;
} Table;

// What the table holds on a position, all zero if nothing, and where to write what is learnt.
typedef struct {
    uint move_and_score;
    uint details;
    uint index;
} Probe;

// This lane's part of a bucket.
typedef struct {
    EarlyRead entries[MY_ENTRIES];
    uint first;
} Bucket;

INLINE uint probe_move(Probe probe)
{
    return probe.move_and_score & 0xFFFF;
}

// Wins are stored as distances from the entry's position, and used as distances from the root.
INLINE int shift_by_plies(int score, int plies)
{
    return score >= SCORE_DECISIVE ? score + plies : score <= -SCORE_DECISIVE ? score - plies : score;
}

INLINE int probe_score(Probe probe)
{
    return (int)probe.move_and_score >> 16;
}

INLINE int probe_depth(Probe probe)
{
    return probe.details & DEPTH_MASK;
}

INLINE uint probe_bound(Probe probe)
{
    return probe.details >> BOUND_SHIFT & BOUND_EXACT;
}

INLINE bool has_eval(Probe probe)
{
    return probe.details > 0xFFFF;
}

INLINE int probe_eval(Probe probe)
{
    return (int)(probe.details >> 16) - EVAL_OFFSET;
}

// Whether the stored `score` is known to hold on the side of `reference` that it lies on.
INLINE bool probe_settles(Probe probe, int score, int reference)
{
    return (probe_bound(probe) & (score >= reference ? BOUND_LOWER : BOUND_UPPER)) != 0;
}

INLINE uint ages_since(const Table* table, uint details)
{
    return (table->age - (details >> AGE_SHIFT)) & AGE_MASK;
}

INLINE uint seal(uint move_and_score, uint details)
{
    return move_and_score ^ details * 0x9E3779B1U;
}

INLINE uint4 sealed_entry(Key key, uint move_and_score, uint details)
{
    const uint mask = seal(move_and_score, details);
    return (uint4)((uint)key ^ mask, (uint)(key >> 32) ^ mask, move_and_score, details);
}

INLINE Key key_in(uint4 entry)
{
    const uint mask = seal(entry.z, entry.w);
    return upsample(entry.y ^ mask, entry.x ^ mask);
}

INLINE uint first_of_bucket(const Table* table, Key key)
{
    return mul_hi((uint)(key >> 32), table->buckets) * BUCKET_ENTRIES;
}

// Starts the slow read. Other work can be done before `examine_bucket` needs it.
INLINE Bucket fetch_bucket(const Table* table, Key key)
{
    Bucket bucket;
    bucket.first = first_of_bucket(table, key);
    for (uint i = 0; i < MY_ENTRIES; ++i)
        bucket.entries[i] = start_read(table->entries + bucket.first + (lane_id() + i) % BUCKET_ENTRIES);
    return bucket;
}

// Finds the position's entry, or else the one that is least worth keeping: shallow and old. An empty entry is
// as old as can be.
INLINE Probe examine_bucket(Lanes lanes, const Table* table, const Bucket* bucket, Key key, int ply)
{
    enum { MATCH = 1 << 24, OLDEST = AGE_MASK << AGE_SHIFT, PLY_WEIGHT = (1 << AGE_SHIFT) / AGE_WEIGHT };
    uint choice = 0;
    uint2 found = 0;
    for (uint i = 0; i < MY_ENTRIES; ++i) {
        const uint4 entry = finish_read(bucket->entries[i]);
        const bool matches = key_in(entry) == key;
        const uint age = entry.w == 0 ? OLDEST : ((table->age << AGE_SHIFT | ~(~0U << AGE_SHIFT)) - entry.w) & OLDEST;
        const uint staleness = age + PLY_WEIGHT * (~entry.w & DEPTH_MASK);
        choice = max(choice, (matches ? MATCH : staleness) + (lane_id() + i) % BUCKET_ENTRIES);
        found = matches ? entry.zw : found;
    }
    const uint place = lanes_max(lanes, choice) % BUCKET_ENTRIES;
    const int score = (int)found.x >> 16;
    const Probe probe = {lanes_broadcast(lanes, found.x + (uint)(shift_by_plies(score, -ply) - score) * 0x10000, place),
                         lanes_broadcast(lanes, found.y, place), bucket->first + place};
    return probe;
}

// What the table holds on a position of this lane's own, or very rarely on another. A win counts from there, and the
// result has no index.
INLINE Probe look_alone(const Table* table, Key key)
{
    uint4 entries[BUCKET_ENTRIES];
    FOR_EACH_VALUE (i, BUCKET_ENTRIES)
        entries[i] = load_fresh(table->entries + first_of_bucket(table, key) + i);
    Probe probe = {0, 0, 0};
    FOR_EACH_VALUE (i, BUCKET_ENTRIES) {
        const bool matches = (uint)key_in(entries[i]) == (uint)key;
        probe.move_and_score = matches ? entries[i].z : probe.move_and_score;
        probe.details = matches ? entries[i].w : probe.details;
    }
    return probe;
}

// Writes where `probe` says, keeping its evaluation, and its move if there is no better one.
INLINE void store_entry(const Table* table, Probe probe, Key key, uint move, int score, int depth, uint bound)
{
    const uint move_and_score = (move != 0 ? move : probe_move(probe)) | (uint)score << 16;
    const uint details =
        (uint)depth | bound << BOUND_SHIFT | (table->age & AGE_MASK) << AGE_SHIFT | (probe.details & 0xFFFF0000U);
    lanes_sync();
    if (is_leader())
        table->entries[probe.index] = sealed_entry(key, move_and_score, details);
    lanes_rejoin();
}

// Keeps the evaluation of a position whose entry has none. A new entry is written at once, for the team and for the
// next iteration: most nodes end without a search, and store nothing else.
INLINE void keep_eval(const Table* table, Probe* probe, Key key, int eval)
{
    const bool is_new = probe->details == 0;
    probe->details |= (uint)(eval + EVAL_OFFSET) << 16;
    if (is_new)
        store_entry(table, *probe, key, 0, 0, 0, BOUND_NONE);
}

// Stores, unless the entry there is of this age and deeper by more than `allowance`.
INLINE void offer_entry(const Table* table, Probe probe, Key key, uint move, int score, int depth, uint bound,
                        int allowance)
{
    if (depth + allowance >= probe_depth(probe) || ages_since(table, probe.details) != 0)
        store_entry(table, probe, key, move, score, depth, bound);
}

// The same after a new look at the bucket. `details` has the evaluation. The score found is not used, so any ply will
// do.
RARE void probe_and_offer(Lanes lanes, Table table, Key key, uint details, uint move, int score, int depth, uint bound,
                          int allowance)
{
    lanes_sync();
    const Bucket bucket = fetch_bucket(&table, key);
    Probe probe = examine_bucket(lanes, &table, &bucket, key, 0);
    probe.details |= details & 0xFFFF0000U;
    offer_entry(&table, probe, key, move, score, depth, bound, allowance);
}

// Thousandths of a sample of the entries that were written within the last `ages` ages.
INLINE uint table_fullness(Lanes lanes, const Table* table, uint ages)
{
    const uint sample = min(table->buckets * BUCKET_ENTRIES, 256U);
    uint used = 0;
    FOR_MY_SHARE (i, sample)
        used += table->entries[i].w != 0 && ages_since(table, table->entries[i].w) <= ages;
    return lanes_sum(lanes, used) * 1000 / sample;
}
