#include "at_once.h"

#include "match/internal.h"
#include "match/loader.h"

Replay *replay_open(const uint8_t *bytes, size_t size, Error *error) {
    Replay *replay = replay_open_unchecked(bytes, size, error);
    while (replay != NULL && replay_check_step(replay)) {
    }
    return replay;
}

void replay_seek(Replay *replay, Ticks tick) {
    replay_jump(replay, tick);
    while (replay_state(replay)->tick < tick && replay_step(replay)) {
    }
}

Match *match_take_over(const uint8_t *bytes, size_t size, Ticks tick, const LogPlayer *players,
                       int64_t date, Error *error) {
    MatchLoader *loader = match_loader_take_over(bytes, size, tick, players, date, error);
    Match *match = loader != NULL ? match_loader_finish(loader, error) : NULL;
    match_loader_free(loader);
    return match;
}

const EventList *match_events(const Match *match) {
    return &match->events;
}
