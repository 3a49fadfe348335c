// A log from anywhere: listed, verified, sought in, continued and taken over.
//
// Each input also runs with its checksums mended.
//
// Must reach: log_check_tick keyframes_restore match_loader_take_over
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "fuzz/log_checksums.h"
#include "match/match.h"
#include "replay/at_once.h"
#include "replay/replay.h"
#include "replay/summary.h"
#include "sim/snapshot.h"

static void use(const uint8_t *bytes, size_t size) {
    LogSummary summary;
    log_read_summary(bytes, size, bytes, size, &summary, NULL);
    Replay *replay = replay_open(bytes, size, NULL);
    if (replay == NULL) {
        return;
    }
    const LogVerdict *verdict = replay_verdict(replay);
    replay_seek(replay, verdict->ticks);
    Match *match = match_open(bytes, size, NULL);
    if (sim_hash(replay_state(replay)) != verdict->hash ||
        (match != NULL &&
         (verdict->bad_tick != NONE || sim_hash(match_state(match)) != verdict->hash))) {
        abort();
    }
    match_destroy(match);
    match_destroy(
        match_take_over(bytes, size, verdict->ticks / 2, summary.header.players, 0, NULL));
    replay_close(replay);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *mended = malloc(size + 1);
    if (mended == NULL || size == 0) {
        free(mended);
        return 0;
    }
    memcpy(mended, data, size);
    log_mend_checksums(mended, size);
    use(mended, size);
    if (memcmp(mended, data, size) != 0) {
        replay_close(replay_open(data, size, NULL));
    }
    free(mended);
    return 0;
}
