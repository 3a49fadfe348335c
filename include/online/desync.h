// What each side saves when a match goes out of step, and how two such states differ.
//
//     "GRDS", u16 version, first bad tick, the log's size, the log, the state, u32 CRC-32
#ifndef ONLINE_DESYNC_H
#define ONLINE_DESYNC_H

#include "match/match.h"
#include "sim/snapshot.h"

bool desync_save(const char *path, const Match *match, Ticks bad_tick, Error *error);

// About a megabyte.
typedef struct {
    Ticks bad_tick;
    LogHeader header;
    Rules rules;
    SimState saved;
    SimState replayed; // what the file's log gives on this machine, at the same tick
} DesyncReport;

bool desync_read(const uint8_t *bytes, size_t size, DesyncReport *report, Error *error);
bool desync_load(const char *path, DesyncReport *report, Error *error);

// Both sides of one desync differ only where it struck. Held against any other state, a secret
// match's would be laid open, and a spectator's may be of one that is still under way.
bool desync_hides_seats(const DesyncReport *first, const DesyncReport *second);

// One of the two is NULL for a unit or a shot that only one state has; it is reported once.
typedef void DesyncVisitor(const StateField *first, const StateField *second, void *context);

// Visits each field that differs. False when memory runs out.
bool desync_compare(const SimState *first, const SimState *second, DesyncVisitor *visit,
                    void *context);

#endif
