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

typedef enum {
    CHECK_PLAYING,
    CHECK_RETURNING, // to the last sound tick, if it has run past that
    CHECK_DONE,
} Check;

struct Replay {
    int32_t holders;
    Check check;
    Ticks length; // that the log claims
    Rules rules;
    LogHeader header;
    CheckedLog log;
    LogVerdict verdict;
    SimState end;
    MatchStats stats;
    History history;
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
                (ReplayMark){REPLAY_MARK_PLAY, tick, event->side, event->subject, event->card};
        } else if (event->kind == EVENT_TOWER_FELL && replay->mark_count < MAX_REPLAY_MARKS) {
            replay->marks[replay->mark_count++] =
                (ReplayMark){REPLAY_MARK_TOWER, tick, event->side, NONE, NONE};
        }
    }
}

static void pass_verdict(Replay *replay, LogHealth health) {
    LogVerdict *verdict = &replay->verdict;
    verdict->health = health;
    verdict->ticks = replay->reader.tick - (health == LOG_DIVERGED ? 1 : 0);
    const bool faulty = health == LOG_DAMAGED || health == LOG_DIVERGED;
    verdict->bad_tick = faulty ? verdict->ticks + 1 : NONE;
    replay->check = CHECK_RETURNING;
    replay_jump(replay, verdict->ticks);
}

static void play_tick(Replay *replay) {
    LogReader *reader = &replay->reader;
    Error *fault = &replay->verdict.fault;
    LogTick tick;
    switch (log_read_tick(reader, replay->bytes, replay->log.size, &tick, fault)) {
    case LOG_READ_TICK:
        break;
    case LOG_READ_WAIT:
        pass_verdict(replay, reader->offset == replay->log.size ? LOG_UNFINISHED : LOG_TORN);
        return;
    case LOG_READ_END:
        pass_verdict(replay, LOG_COMPLETE);
        return;
    case LOG_READ_DAMAGED:
        pass_verdict(replay, LOG_DAMAGED);
        return;
    }
    sim_step(&replay->rules, &replay->state, &tick.commands, &replay->events);
    if (!log_check_tick(&tick, &replay->state, fault)) {
        pass_verdict(replay, LOG_DIVERGED);
        return;
    }
    stats_add_tick(&replay->stats, &replay->rules, &replay->state, &replay->events);
    history_add_tick(&replay->history, &replay->rules, &replay->state, &replay->events);
    add_marks(replay);
    keyframes_note(&replay->keyframes, &replay->state, reader);
}

bool replay_check_step(Replay *replay) {
    if (replay->check == CHECK_PLAYING) {
        play_tick(replay);
    } else if (replay->check == CHECK_RETURNING && !replay_step(replay)) {
        replay->verdict.hash = sim_hash(&replay->state);
        replay->verdict.result = replay->state.result;
        sim_copy(&replay->end, &replay->state);
        replay->check = CHECK_DONE;
        replay_jump(replay, 0);
    }
    return replay->check != CHECK_DONE;
}

Percent replay_check_progress(const Replay *replay) {
    return scale_i32(WHOLE, replay->reader.tick, max_i32(replay->length, 1));
}

Replay *replay_open_unchecked(const uint8_t *bytes, size_t size, Error *error) {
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
    replay->holders = 1;
    replay->log = (CheckedLog){&replay->rules, &replay->header.setup, replay->bytes, size,
                               log_header_size(bytes, size)};
    replay->reader = log_reader_start(replay->log.header_size);
    replay->length = log_reader_known(&replay->reader, bytes, size);
    sim_start(&replay->rules, &replay->header.setup, &replay->state);
    stats_start(&replay->stats, &replay->rules, &replay->state);
    return replay;
}

Replay *replay_load_unchecked(const char *path, Error *error) {
    OsBytes file;
    if (os_file_read(path, MAX_LOG_BYTES, &file, error) != OS_OK) {
        return NULL;
    }
    Error cause;
    Replay *replay = replay_open_unchecked(file.bytes, file.size, &cause);
    os_bytes_free(&file);
    if (replay == NULL) {
        error_set(error, "%s: %s", os_path_name(path), cause.message);
    }
    return replay;
}

static Replay *checked(Replay *replay) {
    while (replay != NULL && replay_check_step(replay)) {
    }
    return replay;
}

Replay *replay_load(const char *path, Error *error) {
    return checked(replay_load_unchecked(path, error));
}

Replay *replay_hold(Replay *replay) {
    replay->holders++;
    return replay;
}

void replay_close(Replay *replay) {
    if (replay != NULL && --replay->holders == 0) {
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

const SimState *replay_end(const Replay *replay) {
    return &replay->end;
}

const MatchStats *replay_stats(const Replay *replay) {
    return &replay->stats;
}

const History *replay_history(const Replay *replay) {
    return &replay->history;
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
    return log_is_secret(&replay->header, replay->verdict.result);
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

void replay_jump(Replay *replay, Ticks tick) {
    const Ticks target = clamp_i32(tick, 0, replay->verdict.ticks);
    const Ticks keyframe = keyframes_before(&replay->keyframes, target);
    if (replay->reader.tick < keyframe || replay->reader.tick > target) {
        keyframes_restore(&replay->keyframes, &replay->log, target, &replay->state,
                          &replay->reader);
    }
    replay->events.count = 0;
    replay->events.dropped = 0;
}
