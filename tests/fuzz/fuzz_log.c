// A log from anywhere: listed, verified, sought in, continued and taken over.
//
// A mutation would nearly always stop at a checksum, so each input also runs with its records'
// checksums mended.
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "match/match.h"
#include "replay/at_once.h"
#include "replay/frame.h"
#include "replay/replay.h"
#include "replay/summary.h"
#include "sim/snapshot.h"

static void mend_checksums(uint8_t *bytes, size_t size) {
    size_t start = PREAMBLE_BYTES;
    while (start + FRAME_BYTES <= size) {
        ByteReader head = reader_over(bytes + start + 1, sizeof(uint32_t));
        const size_t length = read_u32(&head) & 0xFFFFFFU;
        if (length > size - start - FRAME_BYTES) {
            return;
        }
        ByteWriter writer = writer_over(bytes, size);
        writer.size = start + FRAME_HEAD_BYTES + length;
        frame_end(&writer, start);
        start = writer.size;
    }
}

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
    mend_checksums(mended, size);
    use(mended, size);
    if (memcmp(mended, data, size) != 0) {
        replay_close(replay_open(data, size, NULL));
    }
    free(mended);
    return 0;
}
