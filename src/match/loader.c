#include "match/loader.h"

#include <stdlib.h>
#include <string.h>

#include "content/rules_text.h"
#include "internal.h"
#include "replay/summary.h"

// Playing the log again, where copying it would do, leaves out a seal or a torn tail and so gives
// the bytes that an unbroken match would have.
struct MatchLoader {
    Match *match;
    LogReader reader;
    Ticks length;
    bool taking_over;  // the new match allows cheats, so its hashes are its own
    bool drops_cheats; // that the old match refused
    bool stopped;
    bool failed;
    Error fault;
    size_t size;
    uint8_t bytes[];
};

static MatchLoader *deliver(MatchLoader *loader, bool ready) {
    if (!ready) {
        match_loader_free(loader);
        return NULL;
    }
    return loader;
}

static MatchLoader *read_header(const uint8_t *bytes, size_t size, Error *error) {
    MatchLoader *loader = calloc(1, sizeof *loader + (size > MAX_LOG_BYTES ? 0 : size));
    Match *match = loader != NULL ? calloc(1, sizeof *match) : NULL;
    if (match == NULL) {
        error_set(error, "out of memory");
        return deliver(loader, false);
    }
    loader->match = match;
    if (!log_read_header(bytes, size, &match->header, &match->rules, error)) {
        return deliver(loader, false);
    }
    memcpy(loader->bytes, bytes, size);
    loader->size = size;
    loader->reader = log_reader_start(log_header_size(bytes, size));
    return loader;
}

MatchLoader *match_loader_open(const uint8_t *bytes, size_t size, Error *error) {
    MatchLoader *loader = read_header(bytes, size, error);
    if (loader == NULL) {
        return NULL;
    }
    Match *match = loader->match;
    loader->length = log_reader_known(&loader->reader, bytes, size);
    sim_start(&match->rules, &match->header.setup, &match->state);
    return deliver(loader, log_start_like(&match->log, bytes, size, error));
}

MatchLoader *match_loader_take_over(const uint8_t *bytes, size_t size, Ticks tick,
                                    const LogPlayer *players, int64_t date, Error *error) {
    MatchLoader *loader = read_header(bytes, size, error);
    LogSummary old;
    if (loader == NULL || !log_read_summary(bytes, size, bytes, size, &old, error)) {
        return deliver(loader, false);
    }
    if (log_is_secret(&old.header, old.result)) {
        return deliver(loader, error_set(error, LOG_SECRET_REFUSAL));
    }
    Match *match = loader->match;
    LogHeader *header = &match->header;
    *header = (LogHeader){
        .setup = old.header.setup, .seed = old.header.seed, .date = date, .kind = MATCH_TAKE_OVER};
    header->setup.cheats = true;
    memcpy(header->players, players, sizeof *players * (size_t)header->setup.seat_count);
    loader->length = tick;
    loader->taking_over = true;
    loader->drops_cheats = !old.header.setup.cheats;
    sim_start(&match->rules, &header->setup, &match->state);
    return deliver(
        loader, rules_limit_work(&match->rules, error) &&
                    log_start(&match->log, &match->rules, log_looks(bytes, size), header, error));
}

static void drop_cheats(CommandList *commands) {
    int32_t kept = 0;
    for (int32_t i = 0; i < commands->count; i++) {
        if (!match_command_is_cheat(&commands->items[i])) {
            commands->items[kept++] = commands->items[i];
        }
    }
    commands->count = kept;
}

static bool stop(MatchLoader *loader, bool failed) {
    loader->stopped = true;
    loader->failed = failed;
    return false;
}

bool match_loader_step(MatchLoader *loader) {
    LogReader *reader = &loader->reader;
    if (loader->stopped || (loader->taking_over && reader->tick >= loader->length)) {
        return false;
    }
    LogTick tick;
    const LogRead read = log_read_tick(reader, loader->bytes, loader->size, &tick, &loader->fault);
    if (read != LOG_READ_TICK && loader->taking_over) {
        error_set(&loader->fault, "the replay stops at tick %d", (int)reader->tick);
        return stop(loader, true);
    }
    if (read != LOG_READ_TICK) {
        return stop(loader, read == LOG_READ_DAMAGED);
    }
    if (loader->drops_cheats) {
        drop_cheats(&tick.commands);
    }
    match_apply(loader->match, &tick.commands, NULL);
    return loader->taking_over || log_check_tick(&tick, &loader->match->state, &loader->fault) ||
           stop(loader, true);
}

Percent match_loader_progress(const MatchLoader *loader) {
    return scale_i32(WHOLE, loader->reader.tick, max_i32(loader->length, 1));
}

Match *match_loader_finish(MatchLoader *loader, Error *error) {
    while (match_loader_step(loader)) {
    }
    if (loader->failed) {
        error_set(error, "%s", loader->fault.message);
        return NULL;
    }
    Match *match = loader->match;
    if (!match_seat_header_bots(match, error)) {
        return NULL;
    }
    loader->match = NULL;
    return match;
}

void match_loader_free(MatchLoader *loader) {
    if (loader != NULL) {
        match_destroy(loader->match);
        free(loader);
    }
}

Match *match_open(const uint8_t *bytes, size_t size, Error *error) {
    MatchLoader *loader = match_loader_open(bytes, size, error);
    Match *match = loader != NULL ? match_loader_finish(loader, error) : NULL;
    match_loader_free(loader);
    return match;
}
