// A player rejoins from a real journal that has been tampered with, and plays on if it can.
//
// Each three bytes of the input change one byte: a u16 that chooses it, near either end, and the
// bits to flip. An input of odd size also mends the checksums.
#include <stdlib.h>

#include "base/hash.h"
#include "fuzz/fixed_random.h"
#include "fuzz/fuzz.h"
#include "fuzz/small_content.h"
#include "net/journal.h"
#include "net/lan.h"

enum {
    REACH = 256 // from each end; the log's header between them has a fuzzer of its own
};

static void mend_checksums(uint8_t *bytes, size_t size) {
    ByteReader reader = reader_over(bytes, size);
    read_bytes(&reader, sizeof "GRJN" - 1 + sizeof(uint16_t));
    for (;;) {
        const size_t body_size = read_u32(&reader);
        const uint8_t *body = read_bytes(&reader, body_size);
        const size_t crc_at = reader.offset;
        read_u32(&reader);
        if (reader.failed) {
            return;
        }
        ByteWriter crc = writer_over(bytes + crc_at, sizeof(uint32_t));
        write_u32(&crc, hash_crc32(0, body, body_size));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fixed_random_start();
    Lan *lan = lan_create(1, (LinkShape){0});
    lan->content = small_content();
    lan_add(lan, (MachineOptions){.role = ROLE_HOST, .skip_lobby = true});
    lan_add(lan, (MachineOptions){.role = ROLE_GUEST, .skip_lobby = true});
    lan_run(lan, 2500);
    Machine *guest = lan->guest;
    machine_kill(guest, 0);
    uint8_t *journal = (uint8_t *)guest->journal.bytes;
    const size_t journal_size = guest->journal.size;
    for (ByteReader input = reader_over(data, size); reader_left(&input) >= 3;) {
        const size_t back = read_u16(&input) % (2 * REACH);
        journal[back < REACH ? journal_size - 1 - back : back - REACH] ^= read_u8(&input);
    }
    if (size % 2 == 1) {
        mend_checksums(journal, journal_size);
    }
    Error error = {0};
    if (machine_rejoin(guest, &error)) {
        lan_run(lan, 1500);
    } else if (error.message[0] == '\0') {
        abort();
    }
    lan_destroy(lan);
    return 0;
}
