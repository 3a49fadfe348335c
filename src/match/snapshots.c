#include "match/snapshots.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "internal.h"

// It is no longer in the match's list.
static void discard(Match *match, MatchSnapshot *snapshot) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        free(snapshot->memories[seat]);
        match_release_bot(match, seat, snapshot->bots[seat]);
    }
    log_free(&snapshot->log);
    free(snapshot);
}

void match_forget_snapshots(Match *match) {
    while (match->snapshots != NULL) {
        MatchSnapshot *first = match->snapshots;
        match->snapshots = first->next;
        discard(match, first);
    }
}

// The link that leads to the snapshot of this name, or else the one at the list's end.
static MatchSnapshot **find(Match *match, const char *name, int32_t *position) {
    MatchSnapshot **link = &match->snapshots;
    for (*position = 0; *link != NULL && strcmp((*link)->name, name) != 0; (*position)++) {
        link = &(*link)->next;
    }
    return link;
}

static bool copy_log(MatchLog *copy, const MatchLog *log) {
    *copy = *log;
    copy->capacity = log->size;
    copy->bytes = malloc(log->size);
    if (copy->bytes != NULL) {
        memcpy(copy->bytes, log->bytes, log->size);
    }
    return copy->bytes != NULL;
}

static bool fill(MatchSnapshot *snapshot, const Match *match) {
    snapshot->header = match->header;
    sim_copy(&snapshot->state, &match->state);
    memcpy(snapshot->first_plays, match->first_plays, sizeof match->first_plays);
    snapshot->history = match->history;
    snapshot->first_cheat = match->first_cheat;
    snapshot->seating = match->seating;
    snapshot->queue = match->queue;
    bool whole = copy_log(&snapshot->log, &match->log);
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        snapshot->bots[seat] = match->bots[seat];
        if (match->bots[seat] != NULL) {
            snapshot->memories[seat] = bot_remember(match->bots[seat]);
            whole = whole && snapshot->memories[seat] != NULL;
        }
    }
    return whole;
}

bool match_snapshot_take(Match *match, const char *name, Error *error) {
    int32_t position = 0;
    MatchSnapshot **link = find(match, name, &position);
    if (match_kind_has_one_try(match->header.kind)) {
        return error_set(error, ONE_TRY_REFUSAL);
    }
    if (strlen(name) > MAX_SNAPSHOT_NAME) {
        return error_set(error, "a mark's name has at most %d bytes", MAX_SNAPSHOT_NAME);
    }
    if (position == MAX_SNAPSHOTS) {
        return error_set(error, "a match has at most %d marks; use a name again", MAX_SNAPSHOTS);
    }
    MatchSnapshot *snapshot = calloc(1, sizeof *snapshot);
    if (snapshot == NULL) {
        return error_set(error, "out of memory");
    }
    if (!fill(snapshot, match)) {
        discard(match, snapshot);
        return error_set(error, "out of memory");
    }
    memcpy(snapshot->name, name, strlen(name) + 1);
    MatchSnapshot *replaced = *link;
    *link = snapshot;
    if (replaced != NULL) {
        snapshot->next = replaced->next;
        discard(match, replaced);
    }
    return true;
}

static bool refuse_name(const Match *match, const char *name, Error *error) {
    Nearest nearest = nearest_to(name);
    for (const MatchSnapshot *known = match->snapshots; known != NULL; known = known->next) {
        nearest_offer(&nearest, known->name);
    }
    return error_set(error, "this match has no mark '%.60s'%s", name, nearest_hint(&nearest));
}

static void restore_seat(Match *match, const MatchSnapshot *snapshot, int32_t seat) {
    if (snapshot->seating.holders[seat] == HOLDER_PROGRAM) {
        return;
    }
    match_vacate(match, seat);
    match->seating.holders[seat] = snapshot->seating.holders[seat];
    match->seating.levels[seat] = snapshot->seating.levels[seat];
    match->bots[seat] = snapshot->bots[seat];
    if (match->bots[seat] != NULL) {
        bot_recall(match->bots[seat], snapshot->memories[seat]);
    }
}

bool match_snapshot_restore(Match *match, const char *name, Error *error) {
    int32_t position = 0;
    const MatchSnapshot *snapshot = *find(match, name, &position);
    MatchLog log;
    if (snapshot == NULL) {
        return refuse_name(match, name, error);
    }
    if (!copy_log(&log, &snapshot->log)) {
        return error_set(error, "out of memory");
    }
    log.revision = match->log.revision + 1;
    log_free(&match->log);
    match->log = log;
    match->header = snapshot->header;
    sim_copy(&match->state, &snapshot->state);
    memcpy(match->first_plays, snapshot->first_plays, sizeof match->first_plays);
    match->history = snapshot->history;
    match->first_cheat = snapshot->first_cheat;
    match->queue = snapshot->queue;
    keyframes_cut(&match->keyframes, 0);
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        restore_seat(match, snapshot, seat);
    }
    match_tell_of_jump(match);
    return true;
}
