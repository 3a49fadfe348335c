// The file that a desync leaves, with its checksums mended. Whatever loads can be compared, and no
// field of it differs from itself.
//
// Must reach: log_read_tick sim_read desync_compare
#include <string.h>

#include "base/hash.h"
#include "fuzz/fuzz.h"
#include "fuzz/log_checksums.h"
#include "online/desync.h"

enum {
    BEFORE_BAD_TICK = 6
};

static void mend(uint8_t *bytes, size_t size) {
    ByteReader head = reader_over(bytes, size);
    read_bytes(&head, BEFORE_BAD_TICK);
    read_varint(&head);
    const size_t log_size = read_varint(&head);
    if (reader_left(&head) >= log_size + sizeof(uint32_t)) {
        log_mend_checksums(bytes + head.offset, log_size);
        ByteWriter sum = writer_over(bytes + size - sizeof(uint32_t), sizeof(uint32_t));
        write_u32(&sum, hash_crc32(0, bytes, size - sizeof(uint32_t)));
    }
}

static void count_difference(const StateField *first, const StateField *second, void *count) {
    REQUIRE(first != NULL || second != NULL);
    ++*(int32_t *)count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static DesyncReport report;
    uint8_t *bytes = size > 0 ? malloc(size) : NULL;
    if (bytes == NULL) {
        return 0;
    }
    mend(memcpy(bytes, data, size), size);
    Error error = {{0}};
    int32_t differences = 0;
    if (desync_read(bytes, size, &report, &error)) {
        desync_compare(&report.saved, &report.saved, count_difference, &differences);
        REQUIRE(differences == 0);
        desync_compare(&report.saved, &report.replayed, count_difference, &differences);
    } else {
        REQUIRE(error.message[0] != '\0');
    }
    free(bytes);
    return 0;
}
