#include "replay/replay.h"

#include <stdlib.h>
#include <string.h>

#include "os/file.h"
#include "replay/keyframes.h"
#include "sim/snapshot.h"

enum {
    MAX_REPLAY_MARKS = 4096,
    MAX_PLAY_MARKS = MAX_REPLAY_MARKS - SIDE_COUNT * MAX_TOWERS,
};

struct Replay {
    Rules rules;
    LogHeader header;
    CheckedLog log;
    LogVerdict verdict;
    MatchStats stats;
    Keyframes keyframes;
    int32_t mark_count;
    ReplayMark marks[MAX_REPLAY_MARKS];

    LogReader reader;
    SimState state;
    EventList events;
    uint8_t bytes[];
};

static void add_marks(Replay *replay) {
    for (int32_t i = 0; i < replay->events.count; i++) {
        const Event *event = &replay->events.items[i];
        const Ticks tick = replay->state.tick;
        if (event->kind == EVENT_PLAYED && replay->mark_count < MAX_PLAY_MARKS) {
            replay->marks[replay->mark_count++] =
                (ReplayMark){REPLAY_MARK_PLAY, tick, event->side, event->card};
        } else if (event->kind == EVENT_TOWER_FELL && replay->mark_count < MAX_REPLAY_MARKS) {
            replay->marks[replay->mark_count++] =
                (ReplayMark){REPLAY_MARK_TOWER, tick, event->side, NONE};
        }
    }
}

// Runs until the log stops or is at fault, and says which.
static LogHealth play_through(Replay *replay) {
    LogReader *reader = &replay->reader;
    Error *fault = &replay->verdict.fault;
    for (;;) {
        LogTick tick;
        switch (log_read_tick(reader, replay->bytes, replay->log.size, &tick, fault)) {
        case LOG_READ_TICK:
            break;
        case LOG_READ_WAIT:
            return reader->offset == replay->log.size ? LOG_UNFINISHED : LOG_TORN;
        case LOG_READ_END:
            return LOG_COMPLETE;
        case LOG_READ_DAMAGED:
            return LOG_DAMAGED;
        }
        sim_step(&replay->rules, &replay->state, &tick.commands, &replay->events);
        if (!log_check_tick(&tick, &replay->state, fault)) {
            return LOG_DIVERGED;
        }
        stats_add_tick(&replay->stats, &replay->rules, &replay->state, &replay->events);
        add_marks(replay);
        keyframes_note(&replay->keyframes, &replay->state, reader);
    }
}

static void judge(Replay *replay) {
    sim_start(&replay->rules, &replay->header.setup, &replay->state);
    stats_start(&replay->stats, &replay->rules, &replay->state);
    replay->reader = log_reader_start(replay->log.header_size);

    LogVerdict *verdict = &replay->verdict;
    verdict->health = play_through(replay);
    verdict->ticks = replay->reader.tick - (verdict->health == LOG_DIVERGED ? 1 : 0);
    const bool faulty = verdict->health == LOG_DAMAGED || verdict->health == LOG_DIVERGED;
    verdict->bad_tick = faulty ? verdict->ticks + 1 : NONE;
    if (verdict->health == LOG_DIVERGED) {
        replay_seek(replay, verdict->ticks);
    }
    verdict->hash = sim_hash(&replay->state);
    verdict->result = replay->state.result;
    replay_seek(replay, 0);
}

Replay *replay_open(const uint8_t *bytes, size_t size, Error *error) {
    Replay *replay = calloc(1, sizeof *replay + (size > MAX_LOG_BYTES ? 0 : size));
    if (replay == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    if (!log_read_header(bytes, size, &replay->header, &replay->rules, error)) {
        free(replay);
        return NULL;
    }
    memcpy(replay->bytes, bytes, size);
    replay->log = (CheckedLog){&replay->rules, &replay->header.setup, replay->bytes, size,
                               log_header_size(bytes, size)};
    judge(replay);
    return replay;
}

Replay *replay_load(const char *path, Error *error) {
    OsBytes file;
    if (os_file_read(path, MAX_LOG_BYTES, &file, error) != OS_OK) {
        return NULL;
    }
    Error cause;
    Replay *replay = replay_open(file.bytes, file.size, &cause);
    os_bytes_free(&file);
    if (replay == NULL) {
        error_set(error, "%s: %s", os_path_name(path), cause.message);
    }
    return replay;
}

void replay_close(Replay *replay) {
    if (replay != NULL) {
        keyframes_cut(&replay->keyframes, 0);
        free(replay);
    }
}

const Rules *replay_rules(const Replay *replay) {
    return &replay->rules;
}

const LogHeader *replay_header(const Replay *replay) {
    return &replay->header;
}

const LogVerdict *replay_verdict(const Replay *replay) {
    return &replay->verdict;
}

const MatchStats *replay_stats(const Replay *replay) {
    return &replay->stats;
}

const uint8_t *replay_bytes(const Replay *replay, size_t *size) {
    *size = replay->log.size;
    return replay->bytes;
}

const ReplayMark *replay_marks(const Replay *replay, int32_t *count) {
    *count = replay->mark_count;
    return replay->marks;
}

bool replay_hides_hands(const Replay *replay) {
    return replay->header.network && replay->verdict.result == RESULT_NONE;
}

const SimState *replay_state(const Replay *replay) {
    return &replay->state;
}

const EventList *replay_events(const Replay *replay) {
    return &replay->events;
}

bool replay_step(Replay *replay) {
    LogTick tick;
    if (replay->reader.tick >= replay->verdict.ticks ||
        log_read_tick(&replay->reader, replay->bytes, replay->log.size, &tick, NULL) !=
            LOG_READ_TICK) {
        return false;
    }
    sim_step(&replay->rules, &replay->state, &tick.commands, &replay->events);
    return true;
}

void replay_seek(Replay *replay, Ticks tick) {
    keyframes_seek(&replay->keyframes, &replay->log, clamp_i32(tick, 0, replay->verdict.ticks),
                   &replay->state, &replay->reader);
    replay->events.count = 0;
    replay->events.dropped = 0;
}
