// A log opened for watching. Opening plays it through once, checking every hash and keeping a
// snapshot every few seconds, so that any seek afterwards is short.
#ifndef REPLAY_REPLAY_H
#define REPLAY_REPLAY_H

#include "replay/header.h"
#include "replay/stats.h"
#include "sim/history.h"

typedef enum {
    LOG_COMPLETE,   // whole, up to the match's end
    LOG_UNFINISHED, // whole records, and no end
    LOG_TORN,       // the same, and then part of a record
    LOG_DAMAGED,    // a record fails its checksum or makes no sense
    LOG_DIVERGED,   // the simulation does not reach a stored hash
} LogHealth;

typedef struct {
    LogHealth health;
    Ticks ticks;   // that can be played
    uint64_t hash; // after them
    Result result;
    Ticks bad_tick; // the first that is damaged or diverged, or NONE
    Error fault;    // in words, when there is a bad tick
} LogVerdict;

typedef enum {
    REPLAY_MARK_PLAY,
    REPLAY_MARK_TOWER,
} ReplayMarkKind;

typedef struct {
    ReplayMarkKind kind;
    Ticks tick;   // the first at which it shows
    Side side;    // that played, or that lost the tower
    int32_t seat; // that played; NONE for a tower
    int32_t card; // NONE for a tower
} ReplayMark;

typedef struct Replay Replay;

// Returns NULL only when the header cannot be read. Whatever is wrong after it is in the
// verdict, and the ticks before that can be watched. It opens at tick 0.
Replay *replay_load(const char *path, Error *error);

// The same for a window, since an old log's rules may make each tick slow. Until replay_check_step
// has returned false, only the rules and the header may be read. The bytes are copied.
Replay *replay_open_unchecked(const uint8_t *bytes, size_t size, Error *error);
Replay *replay_load_unchecked(const char *path, Error *error);
bool replay_check_step(Replay *replay); // one tick
Percent replay_check_progress(const Replay *replay);

// Each hold takes one more close. The holders share one present tick.
Replay *replay_hold(Replay *replay);
void replay_close(Replay *replay); // may be NULL

const Rules *replay_rules(const Replay *replay);
const LogHeader *replay_header(const Replay *replay);
const LogVerdict *replay_verdict(const Replay *replay);
const SimState *replay_end(const Replay *replay); // after the verdict's ticks
const MatchStats *replay_stats(const Replay *replay);
const History *replay_history(const Replay *replay); // to the end
const uint8_t *replay_bytes(const Replay *replay, size_t *size);
const ReplayMark *replay_marks(const Replay *replay, int32_t *count); // by rising tick

// By log_is_secret.
bool replay_hides_hands(const Replay *replay);

// These two pointers stay the same for the replay's life. A jump leaves no events.
const SimState *replay_state(const Replay *replay);
const EventList *replay_events(const Replay *replay);

// Runs one tick. Returns false at the end.
bool replay_step(Replay *replay);

// Gets as near to `tick` as it can without passing it or running any tick. Steps do the rest.
void replay_jump(Replay *replay, Ticks tick);

#endif
