// What every runner does, and the whole of an offline one.
#include <stdlib.h>

#include "internal.h"
#include "match/clock.h"
#include "match/summary_json.h"
#include "profile/record.h"
#include "replay/reader.h"

Runner *runner_assemble(Profile *profile, Match *match) {
    Runner *runner = calloc(1, sizeof *runner);
    if (runner == NULL) {
        match_destroy(match);
        return NULL;
    }
    runner->holders = 1;
    runner->profile = profile;
    runner->match = match;
    runner->status.ping_ms = NONE;
    runner->status.forfeiter = NONE;
    return runner;
}

static void keep_replay_path(Runner *runner) {
    const char *path = recorder_path(runner->recorder);
    runner->replay = (OsPath){0};
    os_path_format(&runner->replay, NULL, "%s", path != NULL ? path : "");
}

void runner_open_replay(Runner *runner, const char *path) {
    const Match *match = runner->match;
    runner->recorder =
        path != NULL ? recorder_resume(runner->profile, match_header(match), match_log(match), path)
                     : recorder_start(runner->profile, match_header(match), match_log(match));
    keep_replay_path(runner);
}

void runner_close_replay(Runner *runner) {
    if (runner->recorder != NULL) {
        recorder_update(runner->recorder);
        keep_replay_path(runner);
        recorder_finish(runner->recorder, match_state(runner->match));
        runner->recorder = NULL;
    }
}

const char *runner_replay_path(const Runner *runner) {
    if (runner->recorder != NULL) {
        return recorder_path(runner->recorder);
    }
    return runner->replay.text[0] != '\0' ? runner->replay.text : NULL;
}

// Once, and only for a person's honest match.
static void count_result(Runner *runner) {
    const Match *match = runner->match;
    const Seating *seating = match_seating(match);
    for (int32_t seat = 0; seat < seating->count && !runner->counted; seat++) {
        if (seating->holders[seat] == HOLDER_PERSON && !match_has_cheated(match)) {
            runner->counted = true;
            profile_count_match(runner->profile, match_rules(match), match_header(match),
                                match_state(match), seat);
        }
    }
    runner->counted = true;
}

// The state knows only the side.
int32_t runner_find_forfeiter(const Runner *runner) {
    const Match *match = runner->match;
    const MatchLog *log = match_log(match);
    LogReader reader = log_reader_start(log->header_size);
    LogTick tick;
    while (match_state(match)->ending == ENDING_FORFEIT &&
           log_read_tick(&reader, log->bytes, log->size, &tick, NULL) == LOG_READ_TICK) {
        for (int32_t i = 0; i < tick.commands.count; i++) {
            if (tick.commands.items[i].kind == COMMAND_FORFEIT) {
                return tick.commands.items[i].seat;
            }
        }
    }
    return NONE;
}

static void note_end(Runner *runner) {
    runner->status.ended = match_is_over(runner->match);
    runner->status.has_result = runner->status.ended;
    runner->status.forfeiter = runner_find_forfeiter(runner);
}

Runner *runner_start(Profile *profile, Match *match, const char *path) {
    Runner *runner = runner_assemble(profile, match);
    if (runner != NULL) {
        runner->status.can_pause = true;
        runner->counted = match_is_over(match); // when it was played
        runner_open_replay(runner, path);
        note_end(runner);
    }
    return runner;
}

Runner *runner_hold(Runner *runner) {
    runner->holders++;
    return runner;
}

void runner_release(Runner *runner) {
    if (runner != NULL && --runner->holders == 0) {
        runner_close_replay(runner);
        match_destroy(runner->match);
        free(runner);
    }
}

Match *runner_match(const Runner *runner) {
    return runner->match;
}

const RunnerStatus *runner_status(const Runner *runner) {
    return &runner->status;
}

void runner_count_down(Runner *runner, int32_t milliseconds) {
    if (runner->status.can_pause) {
        runner->status.countdown_ms = milliseconds;
    }
}

void runner_update(Runner *runner, int64_t now_us, bool paused) {
    RunnerStatus *status = &runner->status;
    if (!status->can_pause) {
        return;
    }
    // In whole milliseconds of the clock, so that no frame's remainder is lost.
    const int64_t elapsed_ms = runner->has_time ? now_us / 1000 - runner->last_us / 1000 : 0;
    runner->has_time = true;
    runner->last_us = now_us;
    if (!paused) {
        status->countdown_ms -=
            (int32_t)min_i64(min_i64(elapsed_ms, MAX_CLOCK_GAP_US / 1000), status->countdown_ms);
    }
    match_pause(runner->match, paused || status->countdown_ms > 0);
    match_advance(runner->match, now_us);
    recorder_update(runner->recorder);
    note_end(runner);
    if (status->ended) {
        status->countdown_ms = 0;
        count_result(runner);
    }
}

void runner_write_summary(const Runner *runner, Json *json) {
    match_write_summary(match_state(runner->match), runner->stalled_ms, runner->bytes_sent,
                        runner_replay_path(runner), json);
}

void runner_print_summary(const Runner *runner, FILE *out) {
    match_print_summary(match_state(runner->match), runner->stalled_ms, runner->bytes_sent,
                        runner_replay_path(runner), out);
}
